"""A module of `define_card` calls per product, imported when one of its cards is first used."""
