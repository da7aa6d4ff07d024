"""Triggered abilities, timed effects and continuous effects."""
