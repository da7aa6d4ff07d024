"""Cards of WD19."""

from .. import (
    BACTERIA, BLACK, FREE, NOTED, OPPONENT, PAID_EXTRA, YOU, Counter, Marker, Status, action, among,
    attacks, auto, bet, coins, declare_lanes, draw, enter, gain, if_you_do, in_declared_lanes,
    mark_declared_lane, mark_lane, marked_lanes, marker_is_removed, may, mill, note, one_of, power,
    remove_marker, repeat, target, then, to_hand, vanish, when,
)
from ..definitions import define_card

define_card("WD19-001",  # Nanashi, That Four
    enter(to_hand(target(YOU.trash.signi.of(BLACK), up_to=2)), cost=coins(1)),
    action(FREE, note(marked_lanes(OPPONENT, Marker.VIRUS)),
        repeat(NOTED, may(remove_marker(OPPONENT, Marker.VIRUS))),
        then(power(target(OPPONENT.signi),
        -10000 * (NOTED - marked_lanes(OPPONENT, Marker.VIRUS)))), per_turn=1))
define_card("WD19-002",  # Nanashi, That Three Remodeled
    enter(gain(Counter.COINS)))
define_card("WD19-003",  # Nanashi, That Two Remodeled
    enter(gain(Counter.COINS)))
define_card("WD19-004",  # Nanashi, That One
    enter(mill(2), then(to_hand(target(YOU.trash.of(BLACK)))), cost=coins(1)))
define_card("WD19-006",  # Fatal Punish
    when(PAID_EXTRA, power(OPPONENT.signi, -12000), otherwise=power(OPPONENT.signi, -7000)),
    cost=bet(2))
define_card("WD19-007",  # Sickness Love
    infected := target(OPPONENT.signi.that_are(Status.INFECTED)),
    remove_marker(OPPONENT, Marker.VIRUS, lane_of=infected),
    when(PAID_EXTRA, power(among(infected), -15000), otherwise=power(among(infected), -8000)),
    cost=bet(1))
define_card("WD19-008",  # Black Salvage
    to_hand(target(YOU.trash.signi.of(BLACK).level(at_most=3))))
define_card("WD19-009",  # Nihokokabi, Natural Bacteria
    auto(marker_is_removed(OPPONENT, Marker.VIRUS), power(target(OPPONENT.signi), -5000),
         per_turn=1),
    auto(attacks(), repeat(3, mark_lane(OPPONENT, Marker.VIRUS))),
    burst=[declare_lanes(OPPONENT),
        mark_declared_lane(Marker.VIRUS),
        power(in_declared_lanes(OPPONENT.signi), -8000)])
define_card("WD19-011",  # Shoukokabi, Natural Bacteria
    auto(attacks(), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -4000)))
define_card("WD19-013",  # Natto, Natural Bacteria
    enter(mark_lane(OPPONENT, Marker.VIRUS)),
    burst=draw(1))
define_card("WD19-015",  # Kurokouji, Natural Bacteria
    enter(when(marked_lanes(OPPONENT, Marker.VIRUS) <= 0, mark_lane(OPPONENT, Marker.VIRUS))),
    burst=draw(1))
define_card("WD19-018",  # Lovely Bio
    one_of(if_you_do(vanish(target(YOU.signi.of(BACTERIA))), mark_lane(OPPONENT, Marker.VIRUS)),
           [ally := target(YOU.signi.of(BACTERIA)),
            foe := target(OPPONENT.signi),
            if_you_do(vanish(ally), power(foe, -7000))]))
