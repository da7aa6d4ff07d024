"""Doty-Humphrey's SFC32 random number generator, with its state in a record."""

from .jit.decorators import kernel
from .jit.records import Int64, Record
from .types import Seed

_WORD_MASK = 2**32 - 1
_WARM_UP_ROUNDS = 12


class RngState(Record):
    a: Int64
    b: Int64
    c: Int64
    counter: Int64


@kernel
def draw_random_word(generator: RngState) -> int:
    """Return 32 random bits."""
    word = generator.a + generator.b + generator.counter & _WORD_MASK
    generator.counter = generator.counter + 1 & _WORD_MASK
    generator.a = generator.b ^ generator.b >> 9
    generator.b = generator.c * 9 & _WORD_MASK
    generator.c = (generator.c << 21 | generator.c >> 11) + word & _WORD_MASK
    return word


@kernel
def draw_random_int(generator: RngState, bound: int) -> int:
    """Return a random integer in `range(bound)`."""
    return draw_random_word(generator) * bound >> 32


@kernel
def draw_seed(generator: RngState) -> Seed:
    return draw_random_word(generator) << 31 ^ draw_random_word(generator)


@kernel
def seed_generator(generator: RngState, seed: Seed) -> None:
    generator.a = 0
    generator.b = seed & _WORD_MASK
    generator.c = seed >> 32 & _WORD_MASK
    generator.counter = 1
    for _ in range(_WARM_UP_ROUNDS):
        draw_random_word(generator)
