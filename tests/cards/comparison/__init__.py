"""A mechanical comparison of each card's definition with its Japanese text."""
