"""The words of the card language, which build `model` nodes. Each module lists its own."""
