"""The cases of `speed.py`. Each `prepare_*` returns a function to time, which returns a count."""
