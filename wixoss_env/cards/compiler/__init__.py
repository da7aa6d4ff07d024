"""Compilation of card definitions into the tables that the engine reads."""
