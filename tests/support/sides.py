"""Builders for the parts of one player's side of a position. Combine the dicts with `|`."""

from support.cards import CALIBURN, KUKRI, OTHER_TEAM_ASSIST, SERVANT, TAMA_0

_USED_ARTS = ["WD01-006", "WD01-007", "WD01-008", "WD02-008", "WD03-008"]


def make_signi(power, card=KUKRI, **state):
    """Return a lane whose SIGNI has `power` until the turn ends."""
    return {"card": card, "power": power} | state


def make_field(*powers):
    """Return a side with a level 1 SIGNI for each of `powers`."""
    return {"signi": [make_signi(power) for power in powers]}


def make_lanes(*powers):
    """Return lanes with a Caliburn for each of `powers`."""
    return [make_signi(power, CALIBURN) for power in powers]


def make_downed(card):
    return {"card": card, "down": True}


def make_ener(count):
    """Return a side with `count` ener that pays any color."""
    return {"ener": [SERVANT] * count}


def make_used_arts(count):
    """Return a LRIG trash with `count` ARTS, and a LRIG that Recollect must not count."""
    return {"lrig_trash": [*_USED_ARTS[:count], TAMA_0]}


def make_lrigs(center, left, right):
    return {"lrig": [center], "assists": [left, right]}


def make_team(deck, center=3, left=1, right=1):
    """Return the three LRIGs of `deck`, "D04" to "D08", at the given levels."""

    def make_stack(first, level):
        return [f"WXDi-{deck}-{number:03}" for number in range(first, first + level + 1)]

    return {"lrig": make_stack(1, center), "assists": [make_stack(5, left), make_stack(8, right)]}


def make_mixed_team(deck, center=3):
    """Return `make_team`, with the second assist replaced by `OTHER_TEAM_ASSIST`."""
    lrigs = make_team(deck, center)
    return lrigs | {"assists": [lrigs["assists"][0], OTHER_TEAM_ASSIST]}
