"""The action and observation encodings."""
