"""The compiled policies."""
