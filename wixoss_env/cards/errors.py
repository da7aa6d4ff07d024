"""The exception for invalid card definitions and failed card lookups."""


class CardError(ValueError):
    """A card is unknown or not playable, or its definition is invalid."""
