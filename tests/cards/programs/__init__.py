"""Generated programs in the card language, checked against a reference interpreter."""
