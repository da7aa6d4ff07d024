"""Cards of WD15."""

from .. import (
    ANY_CARD, ASSASSIN, DOUBLE_CRUSH, DRAGON_BEAST, NOTED, OPPONENT, OPPONENTS_LRIG, THE_OTHER,
    THIS, THIS_WAY, YOU, YOUR_LRIG, R, Likeness, Status, Zone, arrives, arts_per_turn, auto, cannot,
    caused_by, const, count, draw, enter, enters, facing, found, grant, guards, in_zone,
    is_vanished, level_of, lower_cost, may, may_pay, mill, note, power_of, put_on_field, shuffle,
    target, there_is, this_turn, to_hand, trash, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WD15-001",  # Yuzuki-Four, Indomitable Light
    auto(enters(YOU.signi.of(DRAGON_BEAST)), may_pay(2 * R, vanish(target(OPPONENT.signi)))),
    enter(it := target(OPPONENT.signi), mill(2), note(count(THIS_WAY.of(DRAGON_BEAST))),
          when(NOTED >= 1, vanish(it)), when(NOTED >= 2, grant(THIS, DOUBLE_CRUSH))))
define_card("WD15-002",  # Yuzuki-Three, Crimson Maiden
    enter(this_turn(
              const(grant(YOU.signi.of(DRAGON_BEAST).that_are(Status.IN_THE_CENTER_LANE),
                          DOUBLE_CRUSH)))))
define_card("WD15-006",  # Patience and Fiery Butterflies
    grant(YOU.signi.of(DRAGON_BEAST), ASSASSIN),
    this_turn(const(arts_per_turn(YOU, 0))),
    price=const(lower_cost(THIS, R, level_of(YOUR_LRIG))),
    when=~you_used_this_turn(ANY_CARD.arts))
define_card("WD15-007",  # See Through the Fiery Ambition
    this_turn(
        const(grant(YOU.signi.where(lambda card: power_of(facing(card)) >= 12000), ASSASSIN))))
define_card("WD15-008",  # Dragon Descent to Solid Earth
    trash(YOU.ener),
    put_on_field(found(YOU.deck.of(DRAGON_BEAST), 2)),
    shuffle())
define_card("WD15-010",  # One Rule, Two Birds
    grant(YOU.lrig, DOUBLE_CRUSH),
    this_turn(cannot(guards(OPPONENT, ANY_CARD.level(1)))))
define_card("WD15-013",  # Phoenix, Phantom Dragon
    in_zone(Zone.TRASH, auto(caused_by(arrives(OPPONENT.trash, Zone.ENER), YOU),
        may(put_on_field(THIS.now_in(Zone.TRASH))))),
    auto(is_vanished(), foe := target(OPPONENT.signi.power(at_most=10000)), may(vanish(foe))),
    burst=to_hand(target(YOU.trash.of(DRAGON_BEAST), up_to=2)))
define_card("WD15-014",  # Vouivre, Phantom Dragon
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))
define_card("WD15-015",  # America Wani, Phantom Dragon
    auto(arrives(OPPONENT.trash, Zone.ENER, by=YOU), grant(THIS, DOUBLE_CRUSH)),
    burst=draw(1))
define_card("WD15-018",  # Nile Wani, Phantom Dragon
    enter(it := target(OPPONENT.signi.power(at_most=5000)),
          when(there_is(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)), vanish(it))))
define_card("WD15-023",  # Wild Dance of the Pendulum
    this_turn(
        auto(is_vanished(OPPONENT.signi, by=YOU.signi.of(DRAGON_BEAST)),
             vanish(target(OPPONENT.signi.level(at_most=level_of(THE_OTHER) - 1))))))
