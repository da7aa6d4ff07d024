"""Cards of SPDi47."""

from .. import (
    ANY_CARD, ASSASSIN, FREE, NOTED, OPPONENT, THIS_WAY, YOU, Zone, action, any_number, any_targets,
    choose, const, count, depending, distribute_power, draw, grant, is_vanished, lose_abilities,
    note, power, put_on_field, recollect, redirect, shadow_against, target, then, this_turn,
    through_opponents_turn, to_bottom, to_hand, top, trash, use_song, when, with_song,
)
from ..definitions import define_card

define_card("SPDi47-01",  # Princess Neige: Circle of Life
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(FREE,
           when(recollect(4),
                this_turn(const(lose_abilities(
                    OPPONENT.signi.or_in(Zone.HAND).or_in(Zone.ENER).or_in(Zone.TRASH)))),
                then(to_hand(target(OPPONENT.signi)))),
           per_game=True))
define_card("SPDi47-02",  # Princess Zeal: Circle of Life
    action(trash(song_card := choose(with_song(YOU.ener))), use_song(song_card), per_turn=1),
    action(FREE,
        depending(recollect(4),
            grant(target(YOU.signi), ASSASSIN), trash(target(OPPONENT.ener, up_to=3))),
        per_game=True))
define_card("SPDi47-03",  # Princess Ripple: Circle of Life
    action(trash(chosen := choose(with_song(YOU.ener))), use_song(chosen), per_turn=1),
    action(FREE,
           when(recollect(4), draw(3), trash(any_number(YOU.hand)), note(count(THIS_WAY)),
                when(NOTED >= 1, to_bottom(target(OPPONENT.signi))),
                when(NOTED >= 8, to_bottom(top(OPPONENT.life)))),
           per_game=True))
define_card("SPDi47-04",  # Princess Meteor: Circle of Life
    action(trash(song_card := choose(with_song(YOU.ener))), use_song(song_card), per_turn=1),
    action(FREE,
           depending(recollect(4), put_on_field(target(YOU.ener.signi, up_to=3)),
                     through_opponents_turn(
                         power(YOU.signi, +10000),
                         grant(YOU.signi, shadow_against(ANY_CARD.signi.power(at_most=10000))))),
           per_game=True))
define_card("SPDi47-05",  # Princess Viola: Circle of Life
    action(trash(song_card := choose(with_song(YOU.ener))), use_song(song_card), per_turn=1),
    action(FREE,
        depending(recollect(4),
            this_turn(redirect(is_vanished(OPPONENT.signi), Zone.EXCLUDED)),
            distribute_power(any_targets(OPPONENT.signi), -20000)),
        per_game=True))
