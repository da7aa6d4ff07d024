"""Cards of SPDi44."""

from .. import (
    ANCIENT_WEAPON, ANGEL, FREE, OPPONENT, THIS, THIS_WAY, WEAPON, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_MAIN_PHASE, K, W, Group, Status, Zone, action, all_together, any_targets, auto, base_power,
    cannot, caused_by, choose, count, discard, either, ener_charge, enters, grant, if_you_do,
    instead, leaves, put_on_field, takes_damage, target, through_opponents_turn, to_bottom, to_hand,
    trash, vanish, when,
)
from ..definitions import define_card

define_card("SPDi44-04",  # Zundamon, Level 3
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(all_together(YOU.signi, Group.DIFFERENT_CLASSES), ener_charge(2))),
    action(FREE, cards := any_targets(YOU.ener.signi),
           when(all_together(cards, Group.DIFFERENT_CLASSES), to_hand(cards),
                when(count(THIS_WAY) >= 5,
                     through_opponents_turn(
                         grant(THIS, cannot(caused_by(takes_damage(YOU), OPPONENT)))))),
           per_game=True))
define_card("SPDi44-08",  # Akane & Aoi Kotonoha, Level 3
    auto(enters(YOU.signi.of(WEAPON)),
         put_on_field(target(YOU.trash.of(WEAPON).with_cross(), up_to=1)),
         when=YOUR_MAIN_PHASE, per_turn=1),
    action(FREE,
           through_opponents_turn(
               base_power(YOU.signi.that_are(Status.CROSSED), 15000),
               grant(THIS, instead(caused_by(leaves(YOU.signi.that_are(Status.CROSSED)), OPPONENT),
                                   once=True))),
           per_game=True))
define_card("SPDi44-12",  # GUMI, Level 3
    action(W, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANGEL), 3).together(Group.DIFFERENT_LEVELS)),
                     to_hand(foe)),
           per_turn=1),
    action(FREE,
           through_opponents_turn(grant(THIS, instead(
               takes_damage(YOU), cost=either(discard(1), trash(choose(YOU.ener))), optional=True,
               once=True))),
           per_game=True))
define_card("SPDi44-16",  # Yukari Yuzuki, Level 3
    action(K, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON), 3)
                               .together(Group.DIFFERENT_LEVELS)),
                     vanish(foe)),
           per_turn=1),
    action(trash(choose(YOU.signi, up_to=3)),
           put_on_field(target(YOU.trash.signi, count(THIS_WAY.now_in(Zone.TRASH)))),
           per_game=True))
