"""Fixtures that several test modules share."""

import pytest

from wixoss_env.cards import (
    ATTACK_PHASE,
    FREE,
    OPPONENT,
    RED,
    define,
    piece,
    registry,
    target,
    vanish,
)


@pytest.fixture
def forget_own_cards():
    yield
    registry.get_card_registry().remove_own_cards()


@pytest.fixture
def ambush():
    """A free PIECE that vanishes a SIGNI in the attack phase, as none in the pool does."""
    text = vanish(target(OPPONENT.signi))
    define(piece("MY-001", "Ambush", RED, cost=FREE, text=text, timing=ATTACK_PHASE))
    yield "Ambush"
    registry.get_card_registry().remove_own_cards()
