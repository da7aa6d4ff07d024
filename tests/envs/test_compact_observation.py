"""The compact observation, and the feature table that its card ids index."""

from collections import defaultdict

import gymnasium as gym
import numpy as np
import pytest

from wixoss_env import Action, Game, decode, get_card_features
from wixoss_env.batch import Batch
from wixoss_env.cards import (
    ARM,
    ASSASSIN,
    LANCER,
    OPPONENT,
    THIS,
    WHITE,
    YOU,
    YOUR_TURN,
    R,
    W,
    const,
    define,
    draw,
    enter,
    grant,
    power,
    signi,
    target,
    through_opponents_turn,
    to_hand,
    vanish,
)
from wixoss_env.cards.feature_table import PRINTED_COLUMNS
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks import generate_deck
from wixoss_env.engine.bytecode import Role
from wixoss_env.engine.vocabulary import Event
from wixoss_env.pettingzoo import WixossAECEnv

DECKS = ["white-hope", "dxm", "red-alt-ambition", "diagram"]


def get_card_id(name):
    return 1 + get_card_registry().get_definition_id(get_card_registry().find_card(name))


def sample_actions(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(1)


def assert_shared_fields_equal(compact, default):
    for name in set(compact.dtype.names) & set(default.dtype.names) - {"cards"}:
        if compact[name].dtype.names:
            assert_shared_fields_equal(compact[name], default[name])
        else:
            assert np.array_equal(compact[name], default[name]), name


def test_compact_observation_agrees_with_the_default():
    batches = [Batch(16, DECKS, DECKS, None, observation=name) for name in ("compact", "default")]
    results, rng = [batch.reset(0) for batch in batches], np.random.default_rng(0)
    assert results[0].observations.shape[1] <= 1280
    faces = get_card_registry().array[0].cards["features"]
    for _ in range(200):
        compact, default = (decode(result.observations) for result in results)
        assert_shared_fields_equal(compact, default)
        rows = compact.cards[:, : default.cards.shape[1]]
        assert_shared_fields_equal(rows, default.cards)
        is_used = rows.id > 0
        assert faces[rows.id[is_used] - 1].tobytes() == default.cards.face[is_used].tobytes()
        actions = sample_actions(rng, results[0].masks)
        results = [batch.step(actions) for batch in batches]


def test_moves_and_restrictions_are_shown():
    me = {"lrig": ["WD01-001"], "hand": ["Kukri, Small Sword"]}
    position = {"turn": 3, "step": "main", "players": [me, {"lrig": ["WD02-001"]}]}
    env = gym.make("wixoss_env:Wixoss-v0", observation="compact")
    observation, info = env.reset(seed=0, options={"position": position})
    assert not decode(observation).moves.action.any()
    summon = Action.CARD + np.flatnonzero(info["action_mask"][Action.CARD :])[0]
    move = decode(env.step(summon)[0]).moves[0]
    assert (move.id, move.mine, move.action) == (get_card_id("Kukri, Small Sword"), 1, Action.CARD)


@pytest.mark.slow
def test_timed_prohibitions_are_shown():
    decks = [generate_deck(seed) for seed in range(16)]
    batch, rng = Batch(64, decks, decks, None, observation="compact"), np.random.default_rng(0)
    results, seen = batch.reset(0), set()
    for _ in range(600):
        results = batch.step(sample_actions(rng, results.masks))
        abilities = decode(results.observations).timed_abilities
        seen |= {*abilities.event[abilities.role == Role.PROHIBITION].tolist()}
    assert Event.ATTACKS in seen


@pytest.mark.slow
def test_hidden_cards_do_not_change_the_compact_observation():
    decks = [generate_deck(seed, "all-star") for seed in range(8)]
    batch, rng = Batch(8, decks, decks, None, observation="compact"), np.random.default_rng(0)
    results = batch.reset(0)
    for step in range(150):
        results = batch.step(sample_actions(rng, results.masks))
        originals = batch.records.copy()
        for index, viewer in enumerate(results.outcomes["to_move"].tolist()):
            resampled = Game.from_record(originals[[index]]).resample(viewer, step)
            batch.records[index] = resampled.record[0]
        assert np.array_equal(batch.observe().observations, results.observations)
        batch.records[:] = originals


def test_agent_opponent_plays_the_same_with_either_layout():
    class FirstActionAgent:
        def act(self, decisions):
            assert decode(decisions.observations).cards.face.type.any()
            return decisions.masks.argmax(1)

    envs = [
        gym.make_vec("wixoss_env:Wixoss-v0", 4, opponent=FirstActionAgent(), observation=name)
        for name in ("compact", "default")
    ]
    masks = [env.reset(seed=0)[1]["action_mask"] for env in envs]
    for _ in range(30):
        assert np.array_equal(*masks)
        masks = [env.step(masks[0].argmax(1))[4]["action_mask"] for env in envs]


def test_pettingzoo_takes_the_layout():
    env = WixossAECEnv(observation="compact")
    env.reset(seed=0)
    for agent in env.agents:
        assert env.observation_space(agent).contains(env.observe(agent))
        assert env.observe(agent)["observation"].size <= 1280


def test_unknown_layout_is_refused():
    with pytest.raises(ValueError, match="observation must be 'default' or 'compact', got 'small'"):
        gym.make("wixoss_env:Wixoss-v0", observation="small")


@pytest.mark.slow
def test_cards_that_behave_differently_have_different_rows():
    table, behaviors = get_card_features(), defaultdict(set)
    for card in get_card_registry():
        row = table[1 + get_card_registry().get_definition_id(card)]
        behaviors[row.tobytes()].add((card.text, card.summary))
    assert [group for group in behaviors.values() if len(group) > 1] == []
    assert not table[0].any()
    assert table[get_card_id("Kukri, Small Sword"), PRINTED_COLUMNS.index("power")] == 3


@pytest.mark.slow
@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize(
    ("first", "second"),
    [
        (enter(vanish(target(YOU.signi))), enter(vanish(target(OPPONENT.signi)))),
        (enter(to_hand(target(YOU.trash))), enter(to_hand(target(YOU.ener)))),
        (
            enter(vanish(OPPONENT.signi.level(at_most=2))),
            enter(vanish(OPPONENT.signi.level(at_least=2))),
        ),
        (const(grant(THIS, LANCER)), const(grant(THIS, ASSASSIN))),
        (enter(power(THIS, 1000)), enter(through_opponents_turn(power(THIS, 1000)))),
        (enter(draw(1), cost=W), enter(draw(1), cost=R)),
        (const(power(THIS, 1000)), const(power(THIS, 1000), when=YOUR_TURN)),
    ],
)
def test_own_cards_that_differ_in_one_respect_have_near_rows(first, second):
    cards = [
        signi(f"MY-00{index}", f"Scout {index}", WHITE, ARM, level=1, power=1000, text=ability)
        for index, ability in enumerate((first, second))
    ]
    define(*cards)
    rows = get_card_features()[[get_card_id(card.number) for card in cards]].astype(bool)
    assert 4 < (rows[0] ^ rows[1]).sum() < (rows[0] & rows[1]).sum()
