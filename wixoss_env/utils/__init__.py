"""File, thread and array utilities that do not depend on the game."""
