"""Batches of games with torch tensors in and out. Importing this package imports torch."""
