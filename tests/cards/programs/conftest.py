"""`pytest tests/cards/programs --hypothesis-profile=thorough` checks many more programs."""

from hypothesis import settings

settings.register_profile("thorough", max_examples=2000)
