"""The board as text and as a picture."""

import gymnasium as gym
import numpy as np
import pytest
import wcwidth
from support.full_board import WHOLE_BOARD
from support.scenario import Scenario

from wixoss_env import BUNDLED_DECKS, Game
from wixoss_env.cards import ARM, WHITE, define, signi
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.presentation.board_view import build_board_view
from wixoss_env.presentation.image import fit_label
from wixoss_env.presentation.image_layout import HEIGHT, WIDTH, Label, lay_out_board

KUKRI, ROMAIL, VOLCANO = "Kukri, Small Sword", "Romail, Helmet Armor", "Volcano, Natural Stone"
JAPANESE = "コードXY 見習いの斥候"


def get_labels(game, viewer=0):
    shapes = lay_out_board(build_board_view(game.record[0], viewer))
    return [shape for shape in shapes if isinstance(shape, Label)]


def get_label_texts(game, viewer=0):
    return [label.text for label in get_labels(game, viewer)]


def create_crowded_board():
    cards = [card for card in get_card_registry() if card.in_main_deck and not card.is_craft]
    cards = [card for card in cards if card.power]
    longest = [card.number for card in sorted(cards, key=lambda card: -len(card.name))]
    lane = {"card": longest[0], "level": 1, "down": True, "frozen": True, "charm": KUKRI}
    side = {"signi": [lane | {"under": [KUKRI]}], "hand": longest[:19], "ener": longest[:20]}
    return Scenario.create(side, side)


@pytest.mark.parametrize("deck", BUNDLED_DECKS[::3])
def test_no_view_depends_on_cards_that_the_viewer_cannot_see(deck):
    game, rng = Game(deck, "red-ambition", seed=1), np.random.default_rng(0)
    while not game.over:
        viewer = int(rng.integers(2))
        resampled = game.resample(viewer, seed=2)
        assert build_board_view(resampled.record[0], viewer) == build_board_view(
            game.record[0], viewer
        )
        for _ in range(7):
            if not game.over:
                game.step(rng.choice(game.legal_actions()))


def test_each_player_sees_their_own_hand_only():
    game = Scenario.create({"hand": [KUKRI]}, {"hand": [VOLCANO]})
    for viewer, (mine, theirs) in enumerate([(KUKRI, VOLCANO), (VOLCANO, KUKRI)]):
        for view in (get_label_texts(game, viewer), game.render(viewer)):
            assert mine in view
            assert theirs not in view


def test_a_signi_stands_opposite_the_one_that_it_would_battle():
    game = Scenario.create({"signi": [None, None, KUKRI]}, {"signi": [None, None, ROMAIL]})
    places = {label.text: label.rect for label in get_labels(game)}
    assert places[KUKRI].x == places[ROMAIL].x
    assert places[ROMAIL].y < HEIGHT / 2 < places[KUKRI].y


def test_current_power_and_states_are_shown():
    lanes = [{"card": KUKRI, "power": 9000, "down": True}, {"card": ROMAIL, "frozen": True}]
    game = Scenario.create({"signi": lanes})
    assert {"9000 ▲", "DOWN", "FROZEN"} <= set(get_label_texts(game))
    assert all(text in game.render() for text in ("Lv1  9000", "[down]", "[frozen]"))


def test_the_attacker_is_marked_while_the_defender_decides():
    game = Scenario.create(opponent={"hand": ["Servant O", KUKRI]}, step="lrig_attack")
    game.make_move("attack")
    assert {"ATTACKING", game.question} <= set(get_label_texts(game, 1))
    assert "The opponent is deciding" in get_label_texts(game, 0)


def test_the_result_is_rendered_for_each_viewer():
    game = Scenario.create({"signi": [KUKRI]}, {"life": []}, step="signi_attack")
    game.make_move("attack", zone=0)
    assert "You won" in get_label_texts(game, 0)
    assert game.render(1).endswith("You lost.")


def test_a_crowded_board_stays_within_its_bounds():
    game = create_crowded_board()
    assert max(map(wcwidth.width, game.render().splitlines())) < 80
    assert {"and 10 more", "Charm · 1 under it"} <= set(get_label_texts(game))
    for label in get_labels(game):
        x, y, width, height = label.rect
        assert 0 <= x <= WIDTH - width
        assert 0 <= y <= HEIGHT - height
        font, lines = fit_label(label)
        assert max(map(font.getlength, lines)) <= width


def test_every_part_of_the_modern_board_is_shown():
    game = Scenario.create(WHOLE_BOARD)
    parts = [
        "Deus Drive",
        "Machina Zero",
        "Soui=Key",
        "Servant ZERO",
        "5 coins",
        "2 SIGNI Barriers",
    ]
    parts += ["400,000", "Awake", "Puppet", "Soul: Ex One", "Virus", "Hastalyk", "Seed", "Beat"]
    for view in (" ".join(get_label_texts(game, 1)), game.render(1)):
        assert [part for part in parts if part not in view] == []


def test_a_trap_is_visible_only_to_its_owner():
    game = Scenario.create({"signi": [{"trap": KUKRI}]})
    assert f"Trap: {KUKRI}" in get_label_texts(game, 0)
    assert "Trap" in get_label_texts(game, 1)
    assert "Kukri" not in game.render(1) + "".join(get_label_texts(game, 1))


@pytest.mark.usefixtures("forget_own_cards")
def test_a_japanese_name_has_glyphs_and_keeps_the_lanes_aligned():
    define(signi("MY-001", JAPANESE, WHITE, ARM, level=1, power=1000))
    game = Scenario.create({"signi": [JAPANESE, KUKRI]})
    font, lines = fit_label(next(label for label in get_labels(game) if label.text == JAPANESE))
    assert "".join(lines).replace(" ", "") == JAPANESE.replace(" ", "")
    assert bytes(font.getmask(JAPANESE[0])) != bytes(font.getmask(JAPANESE[1]))
    rows = [row for row in game.render().splitlines() if row.startswith(("|", "+"))]
    assert set(map(wcwidth.width, rows)) == {79}


def test_a_game_displays_itself_in_a_notebook():
    assert create_crowded_board()._repr_png_().startswith(b"\x89PNG")


def test_environments_render_newly_allocated_rgb_frames():
    env = gym.make("Wixoss-v0", render_mode="rgb_array")
    env.reset(seed=0)
    frame = env.render()
    assert (frame.shape, frame.dtype) == ((HEIGHT, WIDTH, 3), np.uint8)
    assert np.array_equal(frame, env.unwrapped.game.picture())
    envs = gym.make_vec("Wixoss-v0", num_envs=2, render_mode="rgb_array")
    envs.reset(seed=0)
    first, second = envs.render()
    assert np.array_equal(first, frame)
    assert not np.array_equal(first, second)
