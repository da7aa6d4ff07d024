"""Conversion between the engine's records and Python objects."""
