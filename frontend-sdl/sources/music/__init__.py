"""The scores, and what turns them into sound."""
