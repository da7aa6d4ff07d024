"""Changing what a player cannot know changes nothing that they are shown."""

import random
from collections import Counter

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from support.actions import NO
from support.cards import (
    ANTI_SPELL,
    AVON,
    BLACK,
    BLUE,
    BONYA,
    CALIBURN,
    FLAMBER,
    GET_BIBLE,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    PIRULUK_4,
    ROCOCO_BOUNDARY,
    ROMAIL,
    SASHE,
    SERVANT,
    SMP,
    TAMA_2,
    TAMA_3,
    TAMA_4,
    TRETT,
    WHITE,
)
from support.game_pairs import (
    TRAPS,
    create_random_game,
    generate_game_pairs,
    get_player_view,
    sample_action,
)
from support.scenario import Scenario, get_prompt

from wixoss_env import Action, Game, decode, load_agent, pettingzoo
from wixoss_env.agent import choose_action
from wixoss_env.engine.vocabulary import Prompt, Spot
from wixoss_env.fuzzing.compiled.faults import Fault
from wixoss_env.fuzzing.compiled.playout_loop import find_fault
from wixoss_env.sb3 import WixossVecEnv


@pytest.fixture(scope="module")
def pairs():
    return [pair for seed in range(48) for pair in generate_game_pairs(seed)]


@pytest.fixture(scope="module")
def choices(pairs):
    """A sample, with every kind of prompt, of the pairs in which the viewer has a real choice."""
    by_kind = {}
    for pair in pairs:
        if pair.one.to_move == pair.viewer and len(pair.one.legal_actions()) > 1:
            by_kind.setdefault((pair.viewer, get_prompt(pair.one)), []).append(pair)
    return [pair for kind in by_kind.values() for pair in kind[:: len(kind) // 6 + 1]]


@pytest.mark.slow
def test_game_pairs_differ_and_reach_nested_decisions(pairs):
    assert np.mean([one.position() != other.position() for _, one, other, _ in pairs[::20]]) > 0.95
    for viewer in range(2):
        for mover in range(2):
            games = (one for seat, one, *_ in pairs if (seat, one.to_move) == (viewer, mover))
            nested = {Prompt.PICK, Prompt.PAY_ENER, Prompt.GUARD, Prompt.LIFE_BURST, Prompt.LANE}
            assert nested <= set(map(get_prompt, games))


@pytest.mark.slow
def test_game_pairs_include_assists_and_differing_face_down_cards(pairs):
    def get_opposing_values(game, viewer, key):
        return [lane.get(key) for lane in game.get_side(1 - viewer)["signi"]]

    for key in ("trap", "seed"):
        assert any(
            get_opposing_values(one, viewer, key) != get_opposing_values(other, viewer, key)
            for viewer, one, other, _ in pairs[::20]
        )
    assert np.mean(["assists" in one.get_side(0) for _, one, *_ in pairs[::20]]) > 0.2
    assert any(
        get_prompt(one) == Prompt.TRAP and one.to_move != viewer for viewer, one, *_ in pairs
    )


@pytest.mark.slow
def test_player_view_is_independent_of_hidden_cards(pairs):
    for viewer, one, other, _ in pairs:
        assert get_player_view(one, viewer) == get_player_view(other, viewer)


@pytest.mark.slow
def test_rendering_is_independent_of_hidden_cards(pairs):
    for viewer, one, other, _ in pairs[::5]:
        assert one.render(viewer) == other.render(viewer)
    for viewer, one, other, _ in pairs[::200]:
        assert one.picture(viewer) == other.picture(viewer)


def _observe_gymnasium(env, game):
    result = env.reset(seed=0, options={"position": game})
    return result, env.unwrapped.action_masks(), env.render()


def _observe_sb3(env, game):
    env.set_options({"position": game})
    return env.reset(), env.action_masks(), env.render()


def _observe_pettingzoo(env, game):
    env.reset(seed=0, options={"position": game})
    return env.last(), env.render()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "look"),
    [
        (lambda: gym.make("Wixoss-v0", render_mode="ansi"), _observe_gymnasium),
        (lambda: gym.make_vec("Wixoss-v0", opponent=None, render_mode="ansi"), _observe_gymnasium),
        (lambda: WixossVecEnv(render_mode="ansi"), _observe_sb3),
        (lambda: pettingzoo.env(render_mode="ansi"), _observe_pettingzoo),
    ],
    ids=["env", "vector", "sb3", "pettingzoo"],
)
def test_environment_output_is_independent_of_hidden_cards(choices, make, look):
    env = make()
    for _, one, other, _ in choices:
        assert data_equivalence(look(env, one), look(env, other), exact=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_bot_action_is_independent_of_hidden_cards(pairs, name):
    agent = load_agent(name)
    for viewer, one, other, _ in pairs:
        if one.to_move == viewer and not one.over:
            assert choose_action(agent, one, 0) == choose_action(agent, other, 0)


@pytest.mark.slow
def test_search_action_is_independent_of_hidden_cards(choices):
    """It takes both deck lists as known."""
    agent = load_agent("ismcts:16")
    for _, one, other, same_lists in choices:
        assert not same_lists or choose_action(agent, one, 0) == choose_action(agent, other, 0)


def drop_copy_indices(value):
    """Return a position without the numbers that only tell equal copies of a card apart."""
    if isinstance(value, dict):
        return {
            key: drop_copy_indices(item) for key, item in value.items() if "copy_ind" not in key
        }
    return list(map(drop_copy_indices, value)) if isinstance(value, list) else value


@pytest.mark.slow
def test_resample_depends_on_neither_the_hidden_cards_nor_the_games_generator(pairs):
    for seed, (viewer, one, other, same_lists) in enumerate(pairs[::2]):
        if same_lists:
            reseeded = other.clone()
            reseeded.record["generator"]["a"] = seed
            first, second = one.resample(viewer, seed), reseeded.resample(viewer, seed)
            assert drop_copy_indices(first.position()) == drop_copy_indices(second.position())
            assert first.record["generator"] == second.record["generator"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(16))
def test_resample_preserves_invariants_and_the_observation_at_every_decision(seed):
    rng, game = random.Random(seed), create_random_game(seed)
    while not game.over:
        for viewer in range(2):
            resampled = game.resample(viewer, rng.getrandbits(32))
            assert find_fault(resampled) == Fault.NONE
            assert resampled.observe(viewer).tobytes() == game.observe(viewer).tobytes()
            assert resampled.to_move != viewer or resampled.legal_actions() == game.legal_actions()
        game.step(sample_action(rng, game.legal_actions()))


def get_views(viewer, games):
    return [(get_player_view(game, viewer), game.render(viewer)) for game in games]


def test_the_attacker_cannot_distinguish_a_declined_guard_from_none():
    games = [
        Scenario.create(None, {"hand": [card]}, step="lrig_attack") for card in (SERVANT, KUKRI)
    ]
    for action in (Action.ATTACK + Spot.LRIG, NO):
        for game in games:
            game.step(action)
        with_guard, without = get_views(0, games)
        assert with_guard == without


def test_the_caster_cannot_distinguish_a_declined_cut_in_from_none():
    opponents = [{"lrig_deck": [card], "ener": [BLUE] * 2} for card in (ANTI_SPELL, AVON)]
    games = [Scenario.create({"hand": [JETTING_KNOWLEDGE]}, opponent) for opponent in opponents]
    for game in games:
        game.play({"do": "use", "card": JETTING_KNOWLEDGE})
    with_cut_in, without = get_views(0, games)
    assert with_cut_in == without


def test_the_attacker_cannot_distinguish_a_declined_trap_from_a_set_non_trap():
    opponents = [{"signi": [{"trap": card}]} for card in (TRAPS[0], KUKRI)]
    games = [
        Scenario.create({"signi": [IRON]}, opponent, step="signi_attack") for opponent in opponents
    ]
    for action in (Action.ATTACK, NO):
        for game in games:
            game.step(action)
        with_trap, without_trap = get_views(0, games)
        assert with_trap == without_trap


def test_an_effect_prompts_even_if_the_hand_has_too_few_matching_cards():
    short, chlorine, sulfur = "WX04-034", "Chlorine, Natural Source", "Sulfur, Natural Source"
    games = []
    for hand in ([chlorine, sulfur], [chlorine, KUKRI]):
        games.append(game := Scenario.create({"hand": [short, *hand]}, {"signi": [IRON]}))
        game.make_move("use", short)
        game.step(Action.OPTION)
        assert get_prompt(game) == Prompt.PICK
    one, other = get_views(1, games)
    assert one == other


@pytest.mark.parametrize("decks", [("white-hope", "red-ambition"), ("no-limit", "card-jockey")])
def test_a_mulligan_shows_neither_the_cards_put_back_nor_the_starting_lrigs(decks):
    games = [Game(deck, "blue-appli", seed=0) for deck in decks]
    for rank in (1, -1, 0):
        for game in games:
            game.step(game.legal_actions()[rank])
        one, other = get_views(1, games)
        assert one == other


def test_playing_a_bounced_card_does_not_leak_whether_it_was_that_copy():
    games = []
    for hand_card in (KUKRI, IRON):
        me = {"lrig": [TAMA_4, SASHE], "signi": [KUKRI], "hand": [hand_card]}
        games.append(game := Scenario.create(me))
        game.make_move("activate", SASHE, ability=0)
        game.make_move("summon", KUKRI, zone=0)
    one, other = get_views(1, games)
    assert one == other


MIXED = [ROMAIL, CALIBURN, TRETT, FLAMBER, KUKRI, BONYA, SERVANT, IRON]


def sample_zone_contents(game, viewer, owner, zone):
    """Return the distinct contents of `owner`'s `zone` over 25 determinizations."""
    return {tuple(game.resample(viewer, seed).get_side(owner)[zone]) for seed in range(25)}


def test_resample_permutes_hidden_cards_within_the_deck_list():
    hidden = {"hand": MIXED[:2], "life": MIXED[2:4], "deck": MIXED[4:]}
    game = Scenario.create(hidden, hidden)
    assert len(sample_zone_contents(game, 0, 0, "hand")) == 1
    assert {card for life in sample_zone_contents(game, 0, 0, "life") for card in life} == set(
        MIXED[2:]
    )
    assert {card for hand in sample_zone_contents(game, 0, 1, "hand") for card in hand} == set(
        MIXED
    )
    resampled = game.resample(0, 0).get_side(1)
    assert Counter(resampled["hand"] + resampled["life"] + resampled["deck"]) == Counter(MIXED)


def test_resample_changes_only_the_opponents_traps_and_seeds():
    game = Scenario.create({"signi": [{"trap": IRON, "seed": BLACK}], "deck": MIXED[:4]})

    def sample_lanes(viewer):
        games = (game.resample(viewer, seed) for seed in range(40))
        return [resampled.get_side(0)["signi"][0] for resampled in games]

    assert all(lane == {"trap": IRON, "seed": BLACK} for lane in sample_lanes(0))
    for key in ("trap", "seed"):
        assert {lane[key] for lane in sample_lanes(1)} >= {IRON, BLACK, ROMAIL}


def test_resample_keeps_a_card_that_was_searched_for_and_revealed():
    game = Scenario.create({"hand": [GET_BIBLE, BLACK], "ener": [WHITE], "deck": MIXED})
    game.make_move("use", GET_BIBLE)
    game.choose(ROMAIL)
    hands = sample_zone_contents(game, 1, 0, "hand")
    assert len(hands) > 1
    assert all(ROMAIL in hand for hand in hands)


def test_a_searcher_knows_what_their_deck_holds_but_not_its_order():
    game = Scenario.create({"hand": [GET_BIBLE], "ener": [WHITE], "deck": MIXED, "life": [BLACK]})
    game.make_move("use", GET_BIBLE)
    game.choose(NO)
    decks = sample_zone_contents(game, 0, 0, "deck")
    assert len(decks) > 1
    assert all(sorted(deck) == sorted(MIXED) for deck in decks)


def test_resample_keeps_the_picks_of_a_search_in_progress():
    game = Scenario.create({"lrig_deck": [AVON], "ener": [WHITE] * 3, "deck": MIXED})
    game.make_move("use", AVON)
    game.choose(ROMAIL)
    for seed in range(5):
        resampled = game.resample(0, seed)
        resampled.choose(NO)
        assert resampled.get_side(0)["hand"] == [ROMAIL]


def test_resample_keeps_a_bounced_card():
    me = {"lrig_deck": [ROCOCO_BOUNDARY], "ener": [WHITE] * 5}
    game = Scenario.create(me, {"signi": [BLACK], "hand": [BLUE], "deck": MIXED})
    game.make_move("use", ROCOCO_BOUNDARY)
    game.choose(BLACK)
    hands = sample_zone_contents(game, 0, 1, "hand")
    assert len(hands) > 1
    assert all(BLACK in hand for hand in hands)


def test_resample_keeps_a_hand_that_was_looked_at():
    me = {"lrig": [PIRULUK_4], "hand": [SMP]}
    game = Scenario.create(me, {"hand": [ROMAIL, FLAMBER], "deck": MIXED})
    game.make_move("summon", SMP, zone=0)
    assert sample_zone_contents(game, 0, 1, "hand") == {(ROMAIL, FLAMBER)}


def test_only_the_player_who_arranged_the_top_of_their_deck_keeps_it():
    game = Scenario.create({"hand": [BONYA], "deck": MIXED})
    game.make_move("summon", BONYA, zone=0)
    game.choose(TRETT, ROMAIL)
    assert {deck[:3] for deck in sample_zone_contents(game, 0, 0, "deck")} == {
        (TRETT, ROMAIL, CALIBURN)
    }
    assert len({deck[0] for deck in sample_zone_contents(game, 1, 0, "deck")}) > 3
    assert np.count_nonzero(decode(game.observe(0)).players.tops) == 3
    assert not decode(game.observe(1)).players.tops.any()


def test_a_player_sees_which_cards_they_have_picked_so_far():
    hand = [KUKRI, KUKRI, IRON, IRON]
    games = [
        Scenario.create({"hand": hand, "life": []}, {"life": []}, "mulligan", turn=1)
        for _ in range(2)
    ]
    for game, card in zip(games, (KUKRI, IRON), strict=True):
        game.choose(card)
    assert games[0].observe(0).tobytes() != games[1].observe(0).tobytes()
    assert get_player_view(games[0], 1) == get_player_view(games[1], 1)


def test_a_card_that_a_search_reveals_does_not_leak_its_deck_index():
    vermilion_miko = "WX04-001"
    games = []
    for deck in (MIXED, MIXED[::-1]):
        games.append(
            game := Scenario.create({"lrig": [TAMA_2, TAMA_3, vermilion_miko], "deck": deck})
        )
        game.make_move("activate", vermilion_miko, ability=1)
        game.choose(TAMA_2, KUKRI)
        assert get_prompt(game) == Prompt.LANE
    for viewer in range(2):
        one, other = get_views(viewer, games)
        assert one == other


def test_choosing_an_ability_does_not_leak_whether_the_hand_could_pay_for_another():
    me = {"lrig": [TAMA_2, TAMA_3, "WX04-001"]}
    games = [Scenario.create(me | {"hand": hand}) for hand in ([KUKRI] * 2, [IRON] * 2)]
    for game in games:
        game.step(Action.ACTIVATE + Spot.LRIG)
    assert [len(game.legal_actions()) for game in games] == [2, 1]
    one, other = get_views(1, games)
    assert one == other


def test_a_search_does_not_distinguish_a_charm_from_the_life_cloth():
    signi = [{"card": KUKRI, "charm": BLACK}]
    game = Scenario.create({"hand": [GET_BIBLE], "ener": [WHITE], "signi": signi, "life": [IRON]})
    game.make_move("use", GET_BIBLE)
    game.choose(NO)
    assert sample_zone_contents(game, 0, 0, "life") == {(BLACK,), (IRON,)}
