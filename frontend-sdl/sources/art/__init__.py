"""The vector art, and what bakes it into an atlas."""
