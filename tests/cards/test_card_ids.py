"""A card has the same table rows in every process, and a game keeps the cards that it holds."""

import copy
import dataclasses
import hashlib
import pickle
import subprocess
import sys

import cloudpickle
import gymnasium as gym
import numpy as np
import pytest
from own_decks import CARDS_SOURCE, define_cards, get_deck_mapping
from support.actions import MY_LANE, SECOND_OPTION
from support.scenario import Scenario

from wixoss_env import Game, load_deck
from wixoss_env.cards import ARM, WHITE, YOU, define, draw, enter, search, signi
from wixoss_env.cards.compiler.table_builder import TableBuilder
from wixoss_env.cards.index.card_index import CardIndex
from wixoss_env.cards.own_cards import AddressConflictError, inspect_card
from wixoss_env.cards.registry import CardRegistry, get_card_registry

pytestmark = pytest.mark.usefixtures("forget_own_cards")
COPIERS = [copy.deepcopy, lambda original: pickle.loads(pickle.dumps(original))]


def create_scout(text, number="MY-001", name="Scout"):
    return signi(number, name, WHITE, ARM, level=1, power=2000, text=text)


def run_program(source, stdin=b""):
    return subprocess.check_output([sys.executable, "-c", source], input=stdin)


def finish_game(game):
    """Play seeded random actions to the end, and return a hash of what both players saw."""
    rng, digest = np.random.default_rng(0), hashlib.sha256()
    while not game.over:
        action = rng.choice(game.legal_actions())
        digest.update(game.describe(action).encode() + game.observe(game.to_move).tobytes())
        game.step(action)
    return digest.hexdigest()


@pytest.mark.slow
def test_a_record_does_not_depend_on_the_order_of_first_use():
    program = """
import sys
from wixoss_env import Game
from wixoss_env.cards import *
Game({first!r}, {first!r})
{prelude}
exec({cards!r})
game = Game({deck!r}, "dxm", seed=1)
while not game.over:
    game.step(game.legal_actions()[-1 if game.record["iteration_count"] < 200 else 0])
    sys.stdout.buffer.write(game.record.tobytes())
"""
    preludes = {
        "dxm": "",
        "black-will": "define(signi('MY-9', 'X', RED, ARM, level=1, power=1, text=enter(draw(1))))",
    }
    records = [
        run_program(
            program.format(
                first=first, prelude=prelude, cards=CARDS_SOURCE, deck=get_deck_mapping()
            )
        )
        for first, prelude in preludes.items()
    ]
    assert records[0]
    assert records[0] == records[1]


@pytest.mark.slow
def test_cached_tables_equal_freshly_compiled_ones():
    cards = list(get_card_registry())
    rows = {card: get_card_registry().get_definition_id(card) for card in cards}
    compiled = TableBuilder(rows)
    for card in cards:
        compiled.add_card(card)
    loaded = TableBuilder(rows)
    loaded.load_bytes(compiled.to_bytes())
    loaded.restore_symbols(cards)
    assert loaded.array.tobytes() == compiled.array.tobytes()
    assert loaded.predicate_ids == compiled.predicate_ids
    assert all(get_card_registry().index[row].number == card.number for card, row in rows.items())
    for index, ability in compiled.abilities.items():
        assert get_card_registry().get_ability(index).steps == ability.steps


def test_revision_changes_exactly_when_the_tables_do():
    registry = get_card_registry()
    array, contents, revision = registry.array, registry.array.tobytes(), registry.revision
    Game("diagram", "blue-request")
    assert (registry.array.tobytes(), registry.revision) == (contents, revision)
    define(create_scout(enter(draw(1)), name="Scout of a New Revision"))
    assert registry.array is array
    assert registry.array.tobytes() != contents
    assert registry.revision > revision


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("change", ["redefine", "forget"])
def test_copies_keep_a_card_that_is_no_longer_defined(copier, change):
    define_cards()
    deck = load_deck(get_deck_mapping())
    game = Scenario.create({"hand": ["Scout"] * 2, "deck": ["Scout"] * 9}, {"hand": ["Scout"]})
    game.make_move("summon", "Scout", zone=0)
    env = gym.make("wixoss_env:Wixoss-v0", deck=deck).unwrapped
    env.reset(seed=0)
    if change == "redefine":
        define(create_scout(()))
    else:
        get_card_registry().remove_own_cards()
    playable = list(get_card_registry())
    game_copy, env_copy, deck_copy = copier((game, env, deck))
    assert deck_copy == deck
    assert finish_game(game_copy) == finish_game(game)
    assert finish_game(env_copy.game) == finish_game(env.game)
    assert np.array_equal(env_copy.reset(seed=1)[0], env.reset(seed=1)[0])
    assert list(get_card_registry()) == playable


@pytest.mark.slow
def test_a_pickled_game_keeps_its_card_in_a_process_that_defines_another():
    define(create_scout(enter(draw(2))))
    program = """
import pickle, sys
from wixoss_env import Game
from wixoss_env.cards import *
define(signi("MY-001", "Scout", WHITE, ARM, level=1, power=9000, text=enter(draw(1))))
Game.from_position({"players": [{"hand": ["Scout"]}, {}]})
game = pickle.load(sys.stdin.buffer)
game.play({"do": "summon", "card": "Scout", "zone": 0})
print(len(game.position()["players"][0]["hand"]))
"""
    assert (
        int(
            run_program(
                program, pickle.dumps(Game.from_record(Scenario.create({"hand": ["Scout"]}).record))
            )
        )
        == 2
    )


@pytest.mark.slow
def test_a_pickled_deck_carries_its_cards_and_their_crafts():
    define_cards()
    program = """
import pickle, sys
from wixoss_env import Game
sys.stdout.buffer.write(Game(pickle.load(sys.stdin.buffer), seed=0).record.tobytes())
"""
    deck = load_deck(get_deck_mapping())
    assert run_program(program, pickle.dumps(deck)) == Game(deck, seed=0).record.tobytes()


@pytest.mark.slow
def test_every_definition_survives_pickling_by_value():
    for card in get_card_registry():
        unregistered = dataclasses.replace(card)
        restored = pickle.loads(cloudpickle.dumps(unregistered))
        assert inspect_card(restored).digest == inspect_card(card).digest, card


@pytest.mark.slow
def test_raw_records_with_a_card_that_the_process_lacks_are_refused():
    define_cards()
    records = Scenario.create({"signi": ["Scout"]}, step="signi_attack").record
    program = """
import pickle, sys, gymnasium, wixoss_env
from wixoss_env.cards import *
define(signi("MY-001", "Scout", WHITE, ARM, level=1, power=9000))
try:
    gymnasium.make("WixossAttack-v0", positions=pickle.load(sys.stdin.buffer))
except CardError as error:
    print(error)
"""
    assert b"not defined in this process" in run_program(program, pickle.dumps(records))


def test_an_export_whose_rows_are_taken_is_refused_unless_it_is_relocatable():
    sender, receiver = CardRegistry(CardIndex([])), CardRegistry(CardIndex([]))
    scout, occupant = create_scout(enter(draw(1))), create_scout(enter(draw(2)), "MY-002", "Other")
    sender.define_cards(scout)
    receiver.define_cards(occupant)
    (taken,) = receiver.export_cards([receiver.get_definition_id(occupant)])
    export = sender.export_cards([sender.get_definition_id(scout)])[0]._replace(
        address=taken.address
    )
    with pytest.raises(AddressConflictError, match="MY-001 Scout comes from another process"):
        receiver.import_card(export)
    assert receiver.import_card(export, relocatable=True).text == scout.text
    assert receiver[taken.address.cards] is occupant


def test_a_deck_list_is_read_with_the_current_definitions():
    define_cards()
    load_deck(get_deck_mapping())
    define(scout := create_scout(()))
    assert load_deck(get_deck_mapping()).main.count(scout) == 4


def test_a_new_card_can_make_a_craft_that_is_defined_again_unchanged():
    define_cards()
    namespace = {}
    exec(CARDS_SOURCE.replace("power=2000", "power=2500"), namespace)
    game = Scenario.create({"hand": ["Scout"]})
    game.make_move("summon", "Scout", zone=0)
    game.choose(SECOND_OPTION, MY_LANE[1])
    assert [lane.get("power") for lane in game.get_side(0)["signi"]] == [2500, 1000, None]


def test_name_searches_work_at_every_bit_of_a_predicate_word():
    names = [f"Seeker {number}" for number in range(64)]
    define(*(create_scout(enter(search(YOU.deck.named(n))), f"MY-{n}", n) for n in names))
    for name in names:
        game = Scenario.create({"hand": [name], "deck": ["WD01-010", name, "WD01-010"]})
        game.make_move("summon", name, zone=0)
        assert len(game.legal_actions()) == 2
        game.choose(name)
        assert game.get_side(0)["hand"] == [f"MY-{name}"]
