"""A Craft that is added to the LRIG deck unseen stays hidden from the opponent."""

from support.scenario import Scenario

from wixoss_env import Action
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.presentation.event_text import describe_declaration

LRIG = "WX25-P2-021"


def grow_into_the_crafter():
    crafter = get_card_registry().find_card(LRIG)
    previous = next(
        card
        for card in get_card_registry()
        if card.level == crafter.level - 1 and card.lrig_types == crafter.lrig_types
    )
    me = {"lrig": [previous.number], "lrig_deck": [LRIG], "ener": ["WD01-017"] * 3}
    game = Scenario.create(me, step="grow")
    game.make_move("grow", LRIG)
    while Action.OPTION not in game.legal_actions():
        game.step(game.legal_actions()[-1])
    return game


def test_the_chosen_mode_is_not_logged():
    assert describe_declaration(grow_into_the_crafter().record, Action.OPTION, ["A", "B"]) == []


def test_resampling_chooses_the_craft_anew_only_for_the_opponent():
    game = grow_into_the_crafter()
    game.step(Action.OPTION)

    def list_sampled_crafts(viewer):
        samples = (game.resample(viewer, seed) for seed in range(20))
        return {sample.position()["players"][0]["lrig_deck"][0] for sample in samples}

    assert len(list_sampled_crafts(0)) == 1
    assert len(list_sampled_crafts(1)) == 2


def test_resampling_a_craft_leaves_no_pending_recomputation():
    game = grow_into_the_crafter().choose(Action.OPTION).resolve_choices().pass_to_next_turn()
    assert not game.resample(1, 0).record[0].stale
