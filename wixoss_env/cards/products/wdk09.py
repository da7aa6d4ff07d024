"""Cards of WDK09."""

from .. import (
    ALL_SIGNI, ATTACK_PHASE, CANNOT_ATTACK, COLORLESS, FREE, LABYRINTH, MAIN_PHASE, NOTED, OPPONENT,
    OPPONENTS_ATTACK_PHASE_STARTS, THIS, THIS_WAY, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, U,
    Counter, Marker, Status, Zone, action, among, arrives, attacks, auto, cannot, change_hand_limit,
    choose, coins, const, declare_number, discard, down, draw, ener_charge, enter, exceed, gain,
    grant, happened_this_turn, if_you_do, it_is, look_at, mark_lane, may, mill, move_to_empty_lane,
    one_of, power, reveal, shuffle, target, there_is, this_turn, times_this_turn, to_bottom,
    to_deck, to_depth, to_hand, to_top, top, trash, when,
)
from ..definitions import define_card

define_card("WDK09-001",  # Umuru=Fyra, Wielder of the World Instrument Key
    enter(mark_lane(OPPONENT, Marker.GATE), draw(1)),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, reveal(seen := top(OPPONENT.deck)),
         when(there_is(among(seen).with_life_burst(False)),
              this_turn(cannot(attacks(OPPONENT.signi.that_are(Status.AT_A_GATE)))))),
    action(coins(1), to_deck(OPPONENT.signi.that_are(Status.AT_A_GATE)), shuffle(OPPONENT),
           per_game=True))
define_card("WDK09-002",  # Umuru=Tre, Wielder of the World Instrument Key
    enter(gain(Counter.COINS)))
define_card("WDK09-003",  # Umuru=Tva, Wielder of the World Instrument Key
    enter(draw(1), cost=coins(1)))
define_card("WDK09-004",  # Umuru=Ett, Wielder of the World Instrument Key
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK09-006",  # Brilliant Echo
    mark_lane(OPPONENT, Marker.GATE),
    encore=coins(2))
define_card("WDK09-008",  # Forte Baleno
    draw(2),
    when(there_is(OPPONENT.cards.now_in(Zone.FIELD).keys), discard(2, OPPONENT)))
define_card("WDK09-009",  # Tawil, the Dazzling
    const(grant(YOUR_LRIG, action(exceed(2), grant(target(OPPONENT.signi), CANNOT_ATTACK),
                                  timing=ATTACK_PHASE))),
    const(change_hand_limit(OPPONENT, -1)),
    enter(when(there_is(YOU.lrig.of_lrig_type("Umuru")), draw(1))))
define_card("WDK09-010",  # Rays of Edge
    trash(target(OPPONENT.signi)))
define_card("WDK09-011",  # Code Maze Ryujo
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        declare_number(), mill(1, OPPONENT), when(there_is(THIS_WAY.signi.level(NOTED)), draw(1))),
    enter(to_depth(target(OPPONENT.signi.that_are(Status.AT_A_GATE)), 3), cost=U),
    burst=[discard(1), to_top(target(OPPONENT.signi))])
define_card("WDK09-012",  # Code Maze Pabrope
    action([2 * U, down(THIS)], to_depth(target(OPPONENT.signi), 3)))
define_card("WDK09-013",  # Code Maze B Skyju
    auto(arrives(OPPONENT.deck, by=YOU), power(target(OPPONENT.signi), -2000), grouped=True),
    enter(to_bottom(target(OPPONENT.trash, up_to=2))))
define_card("WDK09-014",  # Code Maze Otaru
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(arrives(OPPONENT.deck, by=YOU)) >= 4, draw(1))),
    auto(attacks(), when(happened_this_turn(arrives(OPPONENT.deck, by=YOU)), draw(1))),
    burst=draw(1))
define_card("WDK09-015",  # Code Maze Vancouva
    action(FREE,
           if_you_do(to_bottom(target(OPPONENT.trash)), it := target(ALL_SIGNI),
                     may(move_to_empty_lane(it))),
           timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    burst=ener_charge(1))
define_card("WDK09-017",  # Code Maze Marinaka
    enter(when(it_is(Status.IN_THE_CENTER_LANE), look_at(OPPONENT.hand),
               if_you_do(to_bottom(choose(OPPONENT.hand.not_of(COLORLESS), up_to=1)),
                         draw(1, OPPONENT)))),
    burst=draw(1))
define_card("WDK09-022",  # BRIGHTNESS
    one_of([ally := target(YOU.signi.of(LABYRINTH)),
            card := target(YOU.trash.of(LABYRINTH)),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
