"""Saved games: recording, and the file format that `wixoss replay` opens."""

from .files import SavedGameError, load_game, save_game
from .recording import Recording
from .schema import SavedGame
from .wrapper import SaveGames

__all__ = ["Recording", "SaveGames", "SavedGame", "SavedGameError", "load_game", "save_game"]
