"""Users' own cards."""

import pickle
import subprocess
import sys

import pytest
from support.actions import MY_LANE
from support.scenario import Scenario

from wixoss_env import CardError
from wixoss_env.cards import (
    ARM,
    DOWN,
    FREE,
    OPPONENT,
    THIS,
    WHITE,
    YOU,
    YOUR_LRIG,
    YOUR_TURN,
    Likeness,
    Rule,
    W,
    action,
    among,
    arrange,
    auto,
    choose,
    const,
    count,
    define,
    draw,
    enter,
    enters,
    grant,
    move_to_lane_of,
    one_of,
    power,
    put_on_field,
    registry,
    rule,
    search,
    set_trap,
    signi,
    spell,
    target,
    to_bottom,
    trash,
    vanish,
)

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def create_scout(**changes):
    values = {"level": 1, "power": 2000, "text": enter(draw(1))} | changes
    return signi(values.pop("number", "MY-001"), values.pop("name", "Scout"), WHITE, ARM, **values)


def test_a_defined_card_plays_without_a_recompile(caplog):
    Scenario.create()
    define(create_scout(text=enter(vanish(target(OPPONENT.signi.level(1))), draw(1))))
    caplog.clear()
    game = Scenario.create({"hand": ["scout"]}, {"signi": ["WD01-013"]})
    game.make_move("summon", "Scout", zone=0)
    assert (game.get_lane_cards(1)[0], len(game.get_side(0)["hand"])) == (None, 1)
    assert not caplog.records


def test_bundled_cards_see_its_class():
    define(create_scout(text=()))
    game = Scenario.create({"signi": ["WX04-056", "Scout"]})
    assert game.get_side(0)["signi"][1]["power"] == 4000


def test_defining_a_number_again_replaces_the_card_but_not_in_running_games():
    define(create_scout())
    earlier = Scenario.create({"signi": ["Scout"]})
    define(create_scout(power=5000))
    later = Scenario.create({"signi": ["Scout"]})
    assert [game.get_side(0)["signi"][0]["power"] for game in (earlier, later)] == [2000, 5000]


def test_a_card_cannot_move_the_center_lrig():
    define(create_scout(text=enter(trash(YOUR_LRIG), move_to_lane_of(YOUR_LRIG, THIS))))
    game = Scenario.create({"hand": ["Scout"]})
    game.make_move("summon", "Scout", zone=0)
    assert (game.get_side(0)["lrig"], game.get_lane_cards(0)[0]) == (["WD01-001"], "MY-001")


def test_a_resona_sent_to_the_bottom_of_the_deck_returns_to_the_lrig_deck():
    define(create_scout(text=enter(to_bottom(target(YOU.signi.resonas)))))
    game = Scenario.create({"lrig": ["WX13-007"], "hand": ["Scout"], "signi": ["WXEX1-26"]})
    game.make_move("summon", "Scout", zone=1)
    assert game.get_side(0)["lrig_deck"] == ["WXEX1-26"]


INVALID_DEFINITIONS = {
    "taken by WD01-013": lambda: create_scout(number="wd01-013"),
    "taken by WD01-012": lambda: create_scout(name="Flamber, Medium Sword"),
    "level must be a whole number from 0 to 5": lambda: create_scout(level=9),
    "expected abilities of type Ability": lambda: create_scout(text=draw(1)),
    "unexpected keyword argument 'brust'": lambda: create_scout(brust=draw(1)),
    "expected an effect": lambda: create_scout(text=enter("draw a card")),
    "does nothing": lambda: create_scout(text=enter()),
    "expected cards": lambda: create_scout(text=enter(vanish(3))),
    "needs cards on the field": lambda: create_scout(text=enter(vanish(target(YOU.hand)))),
    "cannot move a LRIG": lambda: create_scout(text=enter(trash(OPPONENT.lrig))),
    "have an order": lambda: create_scout(text=enter(arrange(YOU.hand))),
    "a Const can only make continuous": lambda: create_scout(text=const(draw(1))),
    "only a Const can say": lambda: create_scout(text=enter(rule(YOU, Rule.MUST_ATTACK))),
    "keywords, Const, Auto and Action": lambda: create_scout(
        text=enter(grant(THIS, enter(draw(1))))
    ),
    "join conditions with &": lambda: create_scout(
        text=const(power(THIS, 1), when=YOUR_TURN and YOUR_TURN)
    ),
    "no card's exact name": lambda: create_scout(text=enter(search(YOU.deck.named("Romale")))),
    "at most 4 choices": lambda: create_scout(
        text=enter(*(trash(target(YOU.ener)) for _ in range(5)))
    ),
    "before it is chosen": lambda: create_scout(text=enter(draw(count(among(choose(YOU.hand)))))),
    "your own cards": lambda: create_scout(text=enter(set_trap(choose(OPPONENT.trash)))),
    "at most 7 modes": lambda: create_scout(text=enter(one_of(*(draw(n + 1) for n in range(8))))),
    "is a cost, not an effect": lambda: spell("MY-002", "Gift", WHITE, cost=W, text=[W, draw(1)]),
}


@pytest.mark.parametrize("cause", INVALID_DEFINITIONS)
def test_an_invalid_card_is_refused_with_its_cause(cause):
    with pytest.raises(CardError, match=cause):
        define(INVALID_DEFINITIONS[cause]())
    assert not registry.get_card_registry().find_matches("MY-001")


@pytest.mark.slow
def test_the_command_line_takes_a_file_of_cards(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from wixoss_env.cards import ARM, WHITE, define, draw, enter, signi\n"
        "define(signi('MY-001', 'Scout', WHITE, ARM, level=1, power=2000, text=enter(draw(1))))\n"
    )
    command = [sys.executable, "-c", "from wixoss_app.cli import main; main()"]
    arguments = ["--cards", str(tmp_path / "mine.py"), "cards", "MY-001"]
    process = subprocess.run(command + arguments, capture_output=True, text=True, check=True)
    assert "[Enter] Draw 1 card." in process.stdout


def test_a_pickled_game_distinguishes_two_cards_that_share_an_ability():
    shared = action(FREE, draw(1), per_turn=1)
    define(create_scout(text=shared), create_scout(number="MY-002", name="Twin", text=shared))
    game = Scenario.create({"signi": ["Scout", "Twin"]})
    assert pickle.loads(pickle.dumps(game)).legal_moves() == game.legal_moves()


@pytest.mark.parametrize(
    ("likeness", "remaining"),
    [(Likeness.COLOR, [None, "WD02-013"]), (Likeness.NO_COLOR, ["WD01-013", None])],
)
def test_a_card_can_be_compared_with_one_of_the_other_player(likeness, remaining):
    define(create_scout(text=enter(vanish(OPPONENT.signi.sharing(likeness, YOUR_LRIG)))))
    game = Scenario.create(
        {"hand": ["Scout"]}, {"lrig": ["WD02-001"], "signi": ["WD01-013", "WD02-013"]}
    )
    game.make_move("summon", "Scout", zone=0)
    assert game.get_lane_cards(1)[:2] == remaining


def test_a_signi_that_is_placed_downed_is_down_as_it_enters():
    on_downed_entry = auto(enters(YOU.signi.that_are(DOWN)), draw(1))
    define(
        create_scout(
            text=[enter(put_on_field(target(YOU.trash.signi), down=True)), on_downed_entry]
        )
    )
    game = Scenario.create({"hand": ["Scout"], "trash": ["WD01-013"]})
    game.make_move("summon", "Scout", zone=0)
    game.choose(MY_LANE[1])
    assert len(game.get_side(0)["hand"]) == 1
