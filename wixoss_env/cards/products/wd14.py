"""Cards of WD14."""

from .. import (
    ANY_CARD, DEVIL, NOTED, OPPONENT, THAT, THIS, THIS_WAY, YOU, K, Rule, Zone, action, among,
    any_targets, auto, cannot, caused_by, choose, const, count, discard, draw, enter,
    enter_triggers, exceed, grant_burst, if_you_do, is_vanished, last_level_of, leaves, look_at,
    lower_cost, may, note, one_of, power, put_on_field, rule, target, then, this_turn, to_hand,
    to_life, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WD14-001",  # Ulith, Enma of Empty Fortune
    const(lower_cost(THIS, K, count(YOU.trash.of(DEVIL)) // 6)),
    const(rule(OPPONENT, Rule.CANNOT_GUARD), when=count(YOU.trash.of(DEVIL)) >= 18),
    const(grant_burst(YOU.cards.with_life_burst(False), vanish(target(OPPONENT.signi)))))
define_card("WD14-002",  # Ulith, Enma of Immorality
    const(power(YOU.signi.of(DEVIL), +1000)),
    action(exceed(2), look_at(seen := top(YOU.deck, 4)), to_hand(choose(among(seen))), trash(seen)))
define_card("WD14-007",  # Demon Tomb
    if_you_do(vanish(choose(YOU.signi.of(DEVIL))), to_life(top(YOU.deck))))
define_card("WD14-008",  # Grave Gut
    one_of(to_hand(target(YOU.trash.of(DEVIL), up_to=2)),
           [trash(YOU.hand), then(put_on_field(target(YOU.trash.of(DEVIL), up_to=2)))]))
define_card("WD14-009",  # Devil to Devil
    them := any_targets(YOU.ener.of(DEVIL)),
    may(trash(them), note(count(THIS_WAY)), then(put_on_field(target(YOU.trash.of(DEVIL), NOTED)))))
define_card("WD14-010",  # Silent Clap
    this_turn(cannot(enter_triggers(YOU.signi))),
    encore=K)
define_card("WD14-011",  # Amonowl, Marquis of Toying with Life
    auto(is_vanished(YOU.signi.of(DEVIL)),
         put_on_field(target(YOU.trash.level(at_most=last_level_of(THAT) - 1)))),
    enter(trash(YOU.signi.other), note(count(THIS_WAY)),
          then(vanish(target(OPPONENT.signi, NOTED)))),
    burst=one_of([discard(2), when(count(THIS_WAY) >= 2, to_life(top(YOU.deck)))],
                 to_hand(target(YOU.trash.of(DEVIL)))))
define_card("WD14-012",  # Astaruth, Flower of Poisonous Snakes
    auto(is_vanished(), may(put_on_field(THIS.now_in(Zone.ENER)))),
    enter(if_you_do(discard(1), otherwise=trash(THIS))))
define_card("WD14-015",  # Azazela, Round Trip of the Three Paths
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD), draw(1)))
