"""Every move of the recorded games, against the differences that docs/rules.md lists."""

import itertools
import os
import subprocess
import sys
from collections import Counter

import pytest
from support.recorded_games import read_recordings, replay_game
from support.reference_data import needs_shared

from wixoss_env import Game
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import RuleAbility

pytestmark = needs_shared


def uses_card(mismatch, card):
    """Whether the move resolved this card's text."""
    record = mismatch.record
    choices = [choice for choice in record["choices"] if choice["prompt"] != "pay_ener"]
    named = [choice["source"] for choice in choices]
    named += [
        item["card"] for choice in choices for item in choice["picked"] if "lrig_deck" in str(item)
    ]
    return card in (record["move"].get("card"), *named)


def get_signi_targets(mismatch, card):
    choices = [
        c for c in mismatch.record["choices"] if c["source"] == card and c["prompt"] == "target"
    ]
    return [item for choice in choices for item in choice["picked"] if item["zone"] == "signi"]


def differs_only_in(mismatch, *zones):
    """Whether the position differs in nothing but these zones."""
    return bool(mismatch.zones) and all(key[2:] in zones for key in mismatch.zones)


def has_only_extra_moves(mismatch, card):
    return not mismatch.missing and {dict(move).get("card") for move in mismatch.extra} == {card}


def get_mover_side(mismatch):
    return mismatch.before["players"][mismatch.record["player"]]


def resolves_without_a_target(mismatch):
    fallen = (
        uses_card(mismatch, "WD04-018")
        and len(get_signi_targets(mismatch, "WD04-018")) == 1
        and differs_only_in(mismatch, "signi")
    )
    slash = uses_card(mismatch, "WX02-045") and not get_signi_targets(mismatch, "WX02-045")
    return fallen or (slash and differs_only_in(mismatch, "signi", "ener"))


def fallen_needs_an_up_signi(mismatch):
    own = [
        item
        for item in get_signi_targets(mismatch, "WD04-018")
        if item["owner"] == mismatch.record["player"]
    ]
    return (
        own
        and get_mover_side(mismatch)["signi"][own[0]["lane"]]["down"]
        and differs_only_in(mismatch, "signi", "ener")
    )


def must_target_any_signi(mismatch):
    cards = ("WX02-032", "WX03-001", "WX03-046", "WX04-032")
    return differs_only_in(mismatch, "signi", "ener") and any(
        uses_card(mismatch, one) and not get_signi_targets(mismatch, one) for one in cards
    )


def free_grow_needs_the_same_types(mismatch):
    grown = [dict(move) for move in mismatch.missing] or [mismatch.record["move"]]
    center = get_card_registry().find_card(get_mover_side(mismatch)["lrig"][-1])
    return (mismatch.missing or differs_only_in(mismatch, "ener", "trash")) and all(
        move["do"] == "grow"
        and get_card_registry().find_card(move["card"]).lrig_types != center.lrig_types
        for move in grown
    )


def trigger_resolves_after_its_card_left(mismatch):
    move, after = (
        mismatch.record["move"],
        mismatch.record["after"]["players"][mismatch.record["player"]],
    )
    return (
        move["do"] == "summon"
        and not after["signi"][move["zone"]]
        and differs_only_in(mismatch, "trash", "deck")
    )


def battle_triggers_come_after(mismatch):
    lane = mismatch.record["move"].get("zone")
    blockers = mismatch.before["players"][1 - mismatch.record["player"]]["signi"]
    is_attack = mismatch.record["move"]["do"] == "attack" and lane is not None
    return (
        is_attack
        and blockers[lane].get("card") == "WX05-047"
        and differs_only_in(mismatch, "signi", "ener")
    )


def borrowed_spell_keeps_its_condition(mismatch):
    picked = [str(item) for choice in mismatch.record["choices"] for item in choice["picked"]]
    return (
        uses_card(mismatch, "WX04-003")
        and "WX01-046" in picked[-1]
        and differs_only_in(mismatch, "hand", "trash")
    )


def usable_to_no_effect(mismatch):
    is_level_four = any(
        lane.get("card") == "WX10-056" and lane["level"] == 4
        for lane in get_mover_side(mismatch)["signi"]
    )
    has_no_hand = not get_mover_side(mismatch)["hand"]
    return (has_only_extra_moves(mismatch, "WX10-056") and is_level_four) or (
        has_only_extra_moves(mismatch, "WX05-006") and has_no_hand
    )


def simulator_shuffles_the_wrong_deck(mismatch):
    return (
        mismatch.zones
        and uses_card(mismatch, "WX04-015")
        and mismatch.record["player"] in mismatch.record["shuffled"]
    )


def simulator_leaves_the_revealed_cards(mismatch):
    deck, after = (
        get_mover_side(mismatch)["deck"],
        mismatch.record["after"]["players"][mismatch.record["player"]]["deck"],
    )
    return (
        uses_card(mismatch, "WX05-012")
        and after in (deck, deck[1:])
        and differs_only_in(mismatch, "deck")
    )


DIFFERENCES = {
    "starters": {fallen_needs_an_up_signi: 1, resolves_without_a_target: 30},
    "boosters": {
        fallen_needs_an_up_signi: 2,
        resolves_without_a_target: 7,
        must_target_any_signi: 10,
        free_grow_needs_the_same_types: 4,
        trigger_resolves_after_its_card_left: 1,
        battle_triggers_come_after: 4,
        borrowed_spell_keeps_its_condition: 2,
        usable_to_no_effect: 33,
        simulator_shuffles_the_wrong_deck: 28,
        simulator_leaves_the_revealed_cards: 64,
    },
}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "moves"), [("starters", 31_756), ("boosters", 108_888)])
def test_every_recorded_move_matches_or_is_a_listed_difference(name, moves, capsys):
    checked, listed, unlisted = 0, Counter(), []
    for line in read_recordings(name):
        count, mismatches = replay_game(line)
        checked += count
        for mismatch in mismatches:
            difference = next((test for test in DIFFERENCES[name] if test(mismatch)), None)
            listed[difference] += 1
            unlisted += [mismatch] * (difference is None)
    with capsys.disabled():
        print(f"\n{name}: {checked} moves checked, {listed.total()} mismatches", file=sys.stderr)
    assert unlisted == []
    assert checked == moves
    assert {test.__name__: count for test, count in listed.items()} == {
        test.__name__: count for test, count in DIFFERENCES[name].items()
    }


def has_mismatch_in_first_games():
    return any(replay_game(line)[1] for line in itertools.islice(read_recordings("starters"), 15))


@pytest.fixture
def tables():
    """The engine's tables, which a test may break."""
    Game("white-hope", "red-ambition")
    assert not has_mismatch_in_first_games()
    tables = get_card_registry().array[0]
    kept = {name: tables[name].copy() for name in ("cards", "terms")}
    yield tables
    for name, rows in kept.items():
        tables[name][:] = rows


@pytest.mark.slow
def test_the_replay_detects_a_wrong_card(tables):
    romail = tables.cards[
        get_card_registry().get_definition_id(get_card_registry().find_card("Romail, Helmet Armor"))
    ]
    raising = tables.code[tables.abilities[romail.abilities.start].code.start]
    tables.terms[raising.terms.start].factor = 2000
    assert has_mismatch_in_first_games()


@pytest.mark.slow
def test_the_replay_detects_a_wrong_hand_limit(tables):
    discarding = tables.code[tables.abilities[RuleAbility.HAND_LIMIT].code.start]
    tables.terms[discarding.terms.stop - 1].factor = -7
    assert has_mismatch_in_first_games()


@pytest.mark.slow
def test_the_replay_detects_a_wrong_battle_rule():
    script = (
        "import wixoss_env.engine.rules.attack as attack\n"
        "from support.recorded_games import read_recordings, replay_game\n"
        "attack.filter_vanishable = lambda *arguments: 0\n"
        "_, mismatches = replay_game(next(read_recordings('starters')))\n"
        "assert mismatches[0].record['move']['do'] == 'attack'"
    )
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
