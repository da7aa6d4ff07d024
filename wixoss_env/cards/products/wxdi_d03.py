"""Cards of WXDi-D03."""

from .. import (
    ANY, ASSASSIN, CANNOT_ATTACK, DOUBLE_CRUSH, FREE, OPPONENT, RED, THIS, UP, YOU, YOUR_TURN, R,
    Rule, Status, action, among, attacks, auto, choose, const, damage, depending, discard,
    discard_at_random, down, draw, ener_charge, enter, grant, may_pay, one_of, power, put_on_field,
    reveal, rule, target, team, there_is, to_hand, to_hand_or_field, top, trash, unless, vanish,
    when,
)
from ..definitions import define_card

define_card("WXDi-D03-004",  # Hirana, a Step Towards the Top
    const(power(YOU.signi.that_are(Status.ATTACKING), +2000), when=team("No Limit")),
    enter(draw(1), ener_charge(1)),
    action(FREE,
           grant(THIS,
                 auto(attacks(),
                      may_pay(down(choose(YOU.lrigs.level(2).that_are(UP), 2)),
                              unless(OPPONENT,
                                     trash(choose(OPPONENT.hand.with_guard(),
                                                  by=OPPONENT)),
                                     damage())))),
           per_game=True))
define_card("WXDi-D03-006",  # Akino*Rock
    enter(to_hand(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-D03-007",  # Akino*Paper
    enter(to_hand(target(OPPONENT.signi.power(at_most=12000)))),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)))
define_card("WXDi-D03-009",  # Rei*Flash Blade
    enter(draw(2)))
define_card("WXDi-D03-010",  # Rei*Empty Blade
    enter(draw(2), discard_at_random(2)))
define_card("WXDi-D03-011",  # Glory Grow
    grant(target(YOU.lrigs.level(3)), DOUBLE_CRUSH,
          const(rule(OPPONENT, Rule.CANNOT_GUARD))),
    team=team("No Limit", level=1))
define_card("WXDi-D03-012",  # Romail, Lightly Armed
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))), cost=ANY))
define_card("WXDi-D03-013",  # Lancelot, Crimson General
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))), cost=ANY))
define_card("WXDi-D03-014",  # Volcanic, Natural Crystal
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-D03-015",  # Kagutsuchi, Crimson Angel
    const(power(YOU.signi, +2000), when=YOUR_TURN),
    enter(put_on_field(target(YOU.trash.level(3))), cost=discard(2)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-D03-016",  # Letti, Heavy Armed
    enter(to_hand(target(YOU.trash.level(1).of(RED))), cost=R + ANY),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-D03-017",  # Adamanthia, Natural Crystal
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(3)), may_pay(2 * R, grant(THIS, ASSASSIN)))))
define_card("WXDi-D03-021",  # Deafening Inferno
    depending(team("No Limit"), vanish(target(OPPONENT.signi.power(at_most=10000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
