"""Evaluation of selectors, expressions, ener costs and choice constraints."""
