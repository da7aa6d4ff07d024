"""The `state` key of a position: what it covers, and what it refuses."""

import re

import pytest
from support.scenario import Scenario

from wixoss_env import Game, PositionError
from wixoss_env.engine import state
from wixoss_env.engine.jit.records import get_dtype

# By record: the saved fields, the derived fields, and the fields that are unused at a top-level
# decision or are not part of the game, such as logging.
FIELD_GROUPS = {
    state.State: (
        "turn turn_limit turn_player step winner extra_turn extra_turn_count attack repetitions "
        "players timed_effects history use_counts",
        "decision ending stale dependency_mask subscribed_events queried_events tracking layers "
        "overrides override_count scale_factor "
        "needs_full_reset needs_field_check timed_effect_count use_count_length history_length",
        "iteration_count pending_move removal_spots declined_trash_mask rise_lane is_step_over "
        "has_attack_phase_ended "
        "overflowed cause cause_code cause_source halts_at_shuffles shuffled_mask logging depth "
        "trigger_count departure_count replacement_count log_count generator scratch frames "
        "triggers departures replacements script log",
    ),
    state.PlayerState: (
        "known tracked spent arts_used has_removed refreshes markers counters units "
        "definition_ids zone spot stack_heights piles",
        "zones permitted guards rules max_signi hand_limit limit guard_tax arts_per_turn "
        "has_changed_colors occupied modified_spots silenced ability_spots card_index",
        "crushed recycled",
    ),
    state.Unit: (
        "card down frozen origin crushes attacks has_no_power use_count condition_mask timestamp "
        "statuses",
        "level checked_level ability_count attacks_allowed attack_tax original silenced_at power "
        "chosen_zone abilities keywords under",
    ),
    state.TimedEffect: (
        "card change source controller subject start_turn_mask end_turn_mask amount timestamp "
        "stored_value last_step",
        "",
        "ended",
    ),
    state.UseCount: ("card count ability",),
    state.HistoryEntry: ("event player qualifier cause source owner_and_repeats zone flags cards",),
    state.Attack: (
        "count",
        "",
        "attacker negated lane is_preparing is_trap_resolved dealt_damage is_guarded "
        "is_guard_unpaid is_ending hit_count",
    ),
    state.Repetitions: (
        "attack_counts use_counts",
        "exhausted_cards exhausted_spots",
        "choice_count",
    ),
}
SIGNI = {"player": 0, "card": "WD01-009", "zone": "field", "spot": "lane_0"}
HAND_CARD = {"player": 0, "card": "WD01-010", "zone": "hand"}
CONST = {"card": "WD01-009", "index": 0}


@pytest.mark.parametrize("record", FIELD_GROUPS, ids=lambda record: record.__name__)
def test_every_state_field_is_saved_or_listed_as_derived(record):
    assert sorted(" ".join(FIELD_GROUPS[record]).split()) == sorted(get_dtype(record).names)


def load_state(**keys):
    me = {"lrig": ["WD01-001"], "signi": ["WD01-009"], "hand": ["WD01-010"], "deck": ["WD01-010"]}
    return Game.from_position({"players": [me, {}], "state": keys})


def create_effect(change, **keys):
    return {"effects": [{"controller": 0, "change": change, "target": SIGNI} | keys]}


def create_player(**keys):
    return {"players": [keys, {}]}


def test_a_position_with_default_state_has_no_state_key():
    assert list(load_state().position()) == ["turn", "turn_player", "step", "players"]


def test_a_stated_effect_applies_and_is_exported():
    keys = create_effect("base_level", value=1, until="end_of_player_1_turn")
    position = load_state(**keys).position()
    assert position["players"][0]["signi"][0]["level"] == 1
    assert (position["format_version"], position["state"]) == (2, keys)


def test_a_signi_that_has_attacked_keeps_its_attack_count():
    game = Scenario.create({"signi": ["WD01-009", "WD01-010"]}, step="signi_attack")
    exported = game.make_move("attack", zone=0).resolve_choices().position()["state"]
    assert exported["attacks"] == 1
    assert exported["players"][0]["spots"] == [
        {"spot": "lane_0", "attacks_from_spot": 1, "attacks": 1, "crushes": 1}
    ]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (create_effect("ability", ability=CONST | {"index": 9}), "effects[0].ability: 'index'"),
        (create_effect("ability", ability=CONST | {"index": -1}), "effects[0].ability.index"),
        (create_effect("ability", ability={"card": "WD01-015", "index": 0}), "must be a Const"),
        (create_effect("ability"), "effects[0]: 'ability' is required"),
        (create_effect("ability", ability=CONST, target=None), "effects[0]: an effect needs"),
        (create_effect("keyword", value=70), "effects[0]: 70 is not a valid 'value'"),
        (create_effect("set_color", value=9), "effects[0]: 9 is not a valid 'value'"),
        (create_effect("base_level", value=200), "effects[0]: 'value' must be"),
        (create_effect("rule"), "effects[0].change"),
        (create_effect("power", until="never"), "effects[0].until"),
        (create_effect("power", target=HAND_CARD), "effects[0]: 'target' must have"),
        (create_effect("power", target=SIGNI | {"spot": "lane_1"}), "effects[0].target: player"),
        (create_effect("power", target=SIGNI | {"player": 2}), "effects[0].target.player"),
        ({"effects": create_effect("power")["effects"] * 25}, "state.effects: "),
        ({"ability_uses": [{"card": SIGNI, "ability": CONST}] * 25}, "state.ability_uses: "),
        ({"history": [{"event": "draws", "count": 1}] * 16}, "state.history[15]"),
        ({"history": [{"event": "draws", "count": 1, "qualifier": 64}]}, "'qualifier' must"),
        (create_player(spots=[{"spot": "key", "attacks": 1}]), "spots[0]: 'attacks' needs"),
        (create_player(spent_copies=[SIGNI]), "spent_copies: must match"),
        (create_player(card_uses=[{"card": "WD02-009"}]), "card_uses[0]"),
        (create_player(created_cards=[{"card": "WD01-009", "zone": "field"}]), "created_cards[0]"),
        (
            create_player(tracked_cards=[HAND_CARD | {"zone": "deck", "index": 1}]),
            "tracked_cards[0]",
        ),
        (
            create_player(known_contents=[{"player": 1, "zone": "hand", "cards": ["WD01-010"]}]),
            "known_contents[0]",
        ),
    ],
)
def test_an_invalid_state_is_refused_with_its_key(keys, expected):
    with pytest.raises(PositionError, match=re.escape(expected)):
        load_state(**keys)
