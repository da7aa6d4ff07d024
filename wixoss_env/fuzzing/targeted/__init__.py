"""Targeted fuzzing: short games from mid-game states that are built around one ability."""
