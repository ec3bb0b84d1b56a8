"""Turns the public headers into declarations for other languages, and into the API reference."""
