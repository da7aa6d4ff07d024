"""The network and its input encoding."""

import numpy as np
import pytest
import torch
from support.cards import DXM, FILLER, GLORY_GROW, SHIELD, SMASH, TRIGGER_OF_VICTORY
from support.scenario import Scenario

from wixoss_agents.network import model_files
from wixoss_agents.network.encoding import SparseTerm, encode_batch
from wixoss_agents.network.features import (
    BITS_PER_BYTE,
    ENUM_CAPACITY,
    FIRST_OTHER_KEYWORD,
    WHEN_CAPACITY,
)
from wixoss_agents.network.model import Network, NetworkShape, _SparseSum
from wixoss_agents.policy_agent import PolicyAgent
from wixoss_env import Action, Game, decode
from wixoss_env.agent import choose_action
from wixoss_env.cards import SigniClass
from wixoss_env.engine import vocabulary
from wixoss_env.engine.card_tables import CardFeatures, Trait
from wixoss_env.engine.encoding.observation import COUNTER_CAPACITY
from wixoss_env.engine.jit.records import allocate_records, get_dtype
from wixoss_env.spaces import ACTIONS, OBSERVATION_SIZE
from wixoss_env.tensors.records import upload_records


def build_position(lanes):
    own_lanes = [{"card": "WD01-009"}, {}, {"card": "WD01-012"}]
    opposing_lanes = [{}, {"card": "WD02-009"}, {"card": "WD02-012"}]
    players = [
        {
            "lrig": ["WD01-001"],
            "signi": [own_lanes[lane] for lane in lanes],
            "deck": ["WD01-010"] * 4,
        },
        {
            "lrig": ["WD02-001"],
            "signi": [opposing_lanes[lane] for lane in lanes],
            "deck": ["WD02-010"] * 4,
        },
    ]
    return {"turn": 8, "turn_player": 0, "step": "signi_attack", "players": players}


def get_value(network, observation):
    masks = np.arange(ACTIONS) == Action.PASS
    return PolicyAgent(network).evaluate(observation[np.newaxis], masks[np.newaxis])[1].item()


def test_only_legal_actions_have_probability(network, decisions):
    probabilities, values = PolicyAgent(network).evaluate(*decisions)
    assert np.array_equal(probabilities > 0, decisions[1])
    assert np.allclose(probabilities.sum(1), 1)
    assert values.shape == (len(probabilities),)


def test_samples_are_legal_and_match_probabilities(network, decisions):
    with torch.no_grad():
        network.score.weight *= 20
        output = network(*decisions)
    samples = torch.stack([output.sample() for _ in range(400)], 1)
    counts = torch.zeros(len(samples), ACTIONS).scatter_add_(1, samples, torch.ones(samples.shape))
    assert not counts[~decisions[1]].any()
    assert torch.allclose(counts / 400, output.get_dense_probabilities(), atol=0.12)
    expected = output.get_dense_probabilities().gather(1, samples[:, :1])[:, 0]
    assert torch.allclose(output.get_log_probability(samples[:, 0]).exp(), expected)


def test_output_is_independent_of_batch(network, decisions):
    observations, masks = decisions
    agent = PolicyAgent(network)
    together = agent.evaluate(observations, masks)
    for rows in (slice(0, 0), slice(77, 78), slice(100, 137), slice(None, None, -3)):
        for part, whole in zip(
            agent.evaluate(observations[rows], masks[rows]), together, strict=True
        ):
            assert np.allclose(part, whole[rows], atol=1e-5)


def test_each_distinct_card_is_encoded_once(decisions):
    observations, masks = decisions
    seen = decode(observations)
    faces = {
        game.cards[row].face.tobytes() for game in seen[masks.any(1)] for row in range(game.rows)
    }
    card_masks = masks & (np.arange(ACTIONS) >= Action.CARD)
    cards = encode_batch(*map(torch.from_numpy, (observations, card_masks))).cards
    assert cards.any(1).sum() == len(faces)


def test_lane_permutation_permutes_actions_and_keeps_value(network):
    def evaluate_lanes(lanes):
        game, masks = Game.from_position(build_position(lanes), 0), np.zeros((1, ACTIONS), bool)
        masks[0, game.legal_actions()] = True
        probabilities, values = PolicyAgent(network).evaluate(game.observe(0)[np.newaxis], masks)
        return probabilities[0, Action.ATTACK : Action.ATTACK + 3], values

    (attacks, value), (swapped, same_value) = evaluate_lanes([0, 1, 2]), evaluate_lanes([2, 0, 1])
    assert np.allclose(attacks[[2, 0, 1]], swapped)
    assert np.allclose(value, same_value)


def test_enum_values_above_capacity_share_last_embedding(network, decisions):
    values = []
    for verb in (ENUM_CAPACITY - 2, ENUM_CAPACITY - 1, 255):
        observations = decisions[0][:1].copy()
        decode(observations).decision.verb[:] = verb
        values.append(PolicyAgent(network).evaluate(observations, decisions[1][:1])[1])
    assert values[0] != values[1] == values[2]


def test_enum_sizes_fit_observation_capacity():
    """An enum that exceeds its capacity requires a new observation or model format."""
    seen = decode(np.zeros(OBSERVATION_SIZE, np.uint8)).players[0]
    capacities = {
        vocabulary.Step: ENUM_CAPACITY,
        vocabulary.Prompt: ENUM_CAPACITY,
        vocabulary.Verb: ENUM_CAPACITY,
        vocabulary.Event: ENUM_CAPACITY,
        vocabulary.AbilityKind: WHEN_CAPACITY - ENUM_CAPACITY - 1,
        vocabulary.Keyword: FIRST_OTHER_KEYWORD + BITS_PER_BYTE * len(seen.units[0].other_keywords),
        vocabulary.Status: vocabulary.Status.AWAKE + BITS_PER_BYTE,
        vocabulary.Rule: BITS_PER_BYTE * len(seen.rules),
        vocabulary.Counter: COUNTER_CAPACITY,
        vocabulary.Marker: BITS_PER_BYTE,
        vocabulary.Timing: BITS_PER_BYTE,
        vocabulary.CardType: 2 * BITS_PER_BYTE - 1,
        Trait: BITS_PER_BYTE,
    }
    assert [enum for enum, capacity in capacities.items() if max(enum) >= capacity] == []
    assert len(SigniClass) < ENUM_CAPACITY


def test_model_format_fixes_parameter_shapes():
    """Saved models would stop loading if these changed."""
    sizes = {
        name: tuple(weights.shape) for name, weights in Network(NetworkShape()).named_parameters()
    }
    inputs = [sizes[f"{name}_input.weight"][1] for name in ("card", "state", "action")]
    assert (model_files.MODEL_FORMAT_VERSION, OBSERVATION_SIZE, ACTIONS) == (2, 3086, 183)
    assert (sizes["words"], inputs) == ((448, 16), [646, 615, 98])


@pytest.mark.parametrize("field", ["rules", "counters", "other_keywords"])
def test_reserved_input_has_no_effect_until_trained(network, field):
    baseline = Scenario.create({"signi": [FILLER]}).observe(0)
    marked = baseline.copy()
    me = decode(marked).players[0]
    (me.units[0] if field == "other_keywords" else me)[field][-1] = 128
    assert get_value(network, marked) != get_value(network, baseline)
    untrained = Network(network.shape)
    assert get_value(untrained, marked) == get_value(untrained, baseline)


@pytest.mark.parametrize(
    "addition",
    [
        {"assists": DXM["assists"]},
        {"key": "WXK02-020"},
        {"cheer": FILLER},
        {"coins": 1},
        {"signi_barriers": 1},
        {"limit_uppers": 1},
        {"subscribers": 100_000},
        {"signi": [{"card": FILLER, "keywords": ["shadow"]}]},
        {"signi": [{"card": FILLER, "statuses": ["awake"]}]},
        {"signi": [{"card": FILLER, "markers": ["virus"]}]},
        {"signi": [FILLER, {"trap": "WX15-085"}]},
    ],
    ids=str,
)
@pytest.mark.parametrize("viewer", [0, 1])
def test_value_depends_on_modern_board(network, addition, viewer):
    baseline, extended = (
        Scenario.create({"signi": [FILLER]} | more).observe(viewer) for more in ({}, addition)
    )
    assert get_value(network, baseline) != get_value(network, extended)


def test_value_distinguishes_assists_and_pieces(network):
    cards = (SHIELD, SMASH, GLORY_GROW, TRIGGER_OF_VICTORY, "WXDi-D05-011", "WXDi-D06-011")
    values = {
        get_value(network, Scenario.create({"lrig_deck": [card]}).observe(0)) for card in cards
    }
    assert len(values) == len(cards)


def test_every_card_feature_byte_is_encoded():
    size, masks = get_dtype(CardFeatures).itemsize, np.zeros((1, ACTIONS), bool)
    observations = np.zeros((1 + size, OBSERVATION_SIZE), np.uint8)
    seen = decode(observations)
    seen.rows[:] = 1
    faces = 1 + np.eye(1 + size, size) * (1 + np.arange(size) % 2)  # One byte differs per row.
    seen.cards.face[:, 0] = faces.astype(np.uint8).view(get_dtype(CardFeatures))[:, 0]
    cards = encode_batch(
        *map(torch.from_numpy, (observations, masks.repeat(1 + size, 0)))
    ).cards.numpy()
    assert len(np.unique(cards[cards.any(1)], axis=0)) == len(observations)


def test_arbitrary_observation_bytes_give_valid_probabilities(network):
    observations = np.random.default_rng(0).integers(0, 256, (200, OBSERVATION_SIZE), np.uint8)
    probabilities, _ = PolicyAgent(network).evaluate(observations, np.ones((200, ACTIONS), bool))
    assert np.allclose(probabilities.sum(1), 1)


def test_wrong_input_shape_raises(network, decisions):
    with pytest.raises(ValueError, match="expected observations of shape"):
        network(decisions[0][:5], decisions[1])


def test_sparse_sum_and_gradient_match_dense_product():
    terms = allocate_records(SparseTerm, 4)
    terms["target"], terms["source"], terms["weight"] = [0, 0, 2, 2], [1, 3, 1, 1], [1, 2, 3, 4]
    dense = torch.tensor([[0.0, 1, 0, 2], [0, 0, 0, 0], [0, 7, 0, 0]])
    table, upstream = torch.randn(4, 5, requires_grad=True), torch.randn(3, 5)
    summed = _SparseSum.apply(table, upload_records(terms, table.device), 3)
    assert torch.allclose(summed, dense @ table, atol=1e-5)
    assert torch.allclose(
        *torch.autograd.grad(summed, table, upstream), dense.T @ upstream, atol=1e-5
    )


def test_bundled_policy_attacks_open_lane_for_lethal():
    game = Game.from_position(build_position([0, 1, 2]), 0)
    while not game.over and game.position()["turn"] == 8:
        game.step(choose_action(PolicyAgent.load(), game))
    assert game.winner == 0
