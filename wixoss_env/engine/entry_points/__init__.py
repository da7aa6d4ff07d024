"""The compiled functions that Python calls."""
