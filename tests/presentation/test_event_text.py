"""The English text of the event log, and of the prompts that go with its events."""

import numpy as np
import pytest
from support.actions import NO, YES
from support.scenario import Scenario

from wixoss_agents.saved_games import Recording
from wixoss_env import BUNDLED_DECKS, Action, Game
from wixoss_env.engine.vocabulary import Marker, Prompt, RuleAbility, Spot, Zone
from wixoss_env.presentation import descriptions, labels, prompts
from wixoss_env.presentation.event_text import describe_log

KUKRI, ROMAIL, VOLCANO = "Kukri, Small Sword", "Romail, Helmet Armor", "Volcano, Natural Stone"
NAMES = ("you", "Bob")


def get_event_lines(game, viewer=0):
    """The lines of the last step."""
    return [line.text for line in describe_log(game.record[0], game.last_log, viewer, NAMES)]


def test_every_engine_enum_member_has_a_label():
    assert set(labels.ZONE_NAMES) == set(Zone)
    assert set(labels.MARKER_LABELS) == set(Marker)
    assert set(labels.RULE_ABILITY_LABELS) == set(RuleAbility)
    assert set(Prompt) - set(descriptions._PROMPT_TEMPLATES) == {
        Prompt.NONE,
        Prompt.MOVE,
        Prompt.MAY,
    }


def test_setup_log_is_short():
    recording = Recording(Game("no-limit", "dxm", seed=0), ("Bob", "you"))
    recording.step(Action.PASS)
    recording.step(Action.PASS)
    lines = [line.text for stop in recording.history for line in stop.logs[1]]
    assert lines == ["Bob's turn starts", "Bob draws 1 card"]


def test_drawn_cards_are_logged_only_for_the_drawing_player():
    game = Scenario.create(opponent={"deck": [KUKRI, KUKRI, ROMAIL]}, step="lrig_attack")
    game.make_move("pass")
    assert get_event_lines(game, 0)[-1] == "Bob draws 2 cards"
    assert get_event_lines(game, 1)[-1] == f"Bob draws {KUKRI} ×2"


def test_a_vanish_is_one_line():
    game = Scenario.create({"signi": [ROMAIL]}, {"signi": [KUKRI]}, "signi_attack")
    game.make_move("attack", zone=0)
    assert get_event_lines(game) == [
        f"{ROMAIL} attacks",
        f"{ROMAIL} battles {KUKRI}",
        f"{KUKRI} is vanished",
    ]


def test_spending_a_barrier_is_logged():
    game = Scenario.create({"signi": [KUKRI]}, {"signi_barriers": 1}, "signi_attack")
    game.make_move("attack", zone=0)
    assert get_event_lines(game)[1:] == [
        f"The damage from {KUKRI} is prevented",
        "Bob spends 1 SIGNI Barrier",
    ]


def test_each_prevention_option_has_a_description():
    assists = ["WXDi-D08-009", "WXDi-D01-005"]
    defender = {"assists": assists, "lrig_deck": ["WXDi-D08-010"], "ener": [KUKRI]}
    game = Scenario.create({"signi": [KUKRI]}, defender | {"signi_barriers": 1}, "defense")
    game.make_move("grow", "WXDi-D08-010")
    game.choose(Action.OPTION)
    game.make_move("pass")
    game.make_move("attack", zone=0)
    assert game.question == f"Choose what prevents the damage from {KUKRI}"
    assert (
        prompts.explain_decision(game.record[0]) == "One of these stops it, and the others remain."
    )
    assert game.describe_actions() == [
        "Only the next time, when you would take damage, you take none.",
        "Spend a Barrier",
    ]


def test_a_trap_is_offered_by_name_and_named_to_the_attacker_only_once_it_is_activated():
    game = Scenario.create({"signi": [KUKRI]}, {"signi": [{"trap": "WX15-085"}]}, "signi_attack")
    game.make_move("attack", zone=0)
    assert game.question == f"You may spring your Trap on {KUKRI}"
    assert game.describe_actions() == ["Leave the Trap set", "Spring Shpin, Medium Trap"]
    assert prompts.explain_decision(game.record[0]).startswith("[Trap]")
    declined = game.clone()
    declined.step(NO)
    game.step(YES)
    assert get_event_lines(game)[0] == "Bob springs the Trap Shpin, Medium Trap"
    assert "Shpin" not in "".join(get_event_lines(declined))


def test_a_cost_imposed_by_the_opponent_is_described_as_a_payment():
    defender = {"signi": [{"card": KUKRI, "markers": ["hastalyk"]}], "ener": [VOLCANO]}
    game = Scenario.create(opponent=defender)
    game.make_move("pass")
    assert (game.to_move, game.question) == (1, "You may pay what Hastalyk demands")
    assert game.describe_actions() == ["Do not pay", "Pay"]


def test_a_cheer_girl_is_asked_for_a_lane():
    game = Scenario.create({"cheer": KUKRI}, {"signi": [VOLCANO]}, "signi_attack")
    game.choose(Action.ATTACK + Spot.CHEER)
    assert game.question == f"{KUKRI}: choose a lane to attack"
    assert game.describe_actions() == [f"Choose the opponent's lane {lane}" for lane in range(3)]


def test_a_multiple_pick_prompt_shows_the_remaining_count():
    game = Scenario.create({"hand": [KUKRI] * 4 + [ROMAIL] * 4}, step="lrig_attack")
    game.make_move("pass")
    assert (
        prompts.format_heading(game.record[0]) == "Hand limit: choose a card to discard (2 to go)"
    )


@pytest.mark.slow
@pytest.mark.parametrize("deck", BUNDLED_DECKS[1::4])
def test_no_log_line_depends_on_a_card_hidden_from_the_viewer(deck):
    """Every card that a line names was visible to the viewer just before its step or just after."""
    recording, rng = Recording(Game(deck, "card-jockey", seed=0)), np.random.default_rng(0)

    def in_sight(viewer):
        return str(recording.game.position(viewer)["players"])

    while not recording.game.over:
        before = [in_sight(viewer) for viewer in (0, 1)]
        recording.step(rng.choice(recording.game.legal_actions()))
        for viewer, lines in enumerate(recording.history[-1].logs):
            named = {card.number for line in lines for card in line.cards}
            seen = before[viewer] + in_sight(viewer) if named else ""
            assert {number for number in named if number not in seen} == set()
