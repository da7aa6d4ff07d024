"""Cards of WX24-D5."""

from .. import (
    BLACK, FREE, OPPONENT, THIS, UP, YOU, YOUR_ATTACK_PHASE_STARTS, K, Rule, action, attacks, auto,
    const, count, depending, dig, draw, enter, grant, loses_all_power, mill, one_of, power,
    recollect, rule, target, this_turn, to_hand, when,
)
from ..definitions import define_card

define_card("WX24-D5-04",  # Urith, Enma of Infinite Hell
    action(K, power(target(OPPONENT.signi), -10000), per_turn=1),
    action(FREE, to_hand(target(YOU.trash.signi.of(BLACK), up_to=2)), per_game=True))
define_card("WX24-D5-05",  # Dark Whip
    this_turn(const(rule(YOU, Rule.EFFECTS_WEAKEN_DOUBLY))),
    this_turn(auto(loses_all_power(OPPONENT.signi), mill(2, OPPONENT))))
define_card("WX24-D5-06",  # Momentary Punish
    power(target(OPPONENT.signi), -8000),
    dig(4, YOU.deck.of(BLACK), up_to=2))
define_card("WX24-D5-07",  # Thousand-Eyes Punish
    foe := target(OPPONENT.signi),
    when(recollect(4), power(foe, -20000), otherwise=power(foe, -8000)))
define_card("WX24-D5-08",  # Dark Beartrap
    grant(target(OPPONENT.signi, up_to=2), auto(attacks(), power(THIS, -20000))))
define_card("WX24-D5-15",  # Cosmo, Wicked Devil
    auto(attacks(),
         when(count(YOU.trash.of(BLACK)) >= 10, mill(4, OPPONENT),
              otherwise=mill(2, OPPONENT))))
define_card("WX24-D5-19",  # Beelze, Wicked Devil
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.trash.of(BLACK)) >= 15, power(target(OPPONENT.signi), -2000))),
    enter(power(target(OPPONENT.signi), -8000), cost=K))
define_card("WX24-D5-20",  # Metsume, Wicked Devil Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(recollect(5), mill(5, OPPONENT), otherwise=mill(3, OPPONENT))),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX24-D5-25",  # Hole Darkness
    power(target(OPPONENT.signi), -7000),
    depending(recollect(5), power(target(OPPONENT.signi), -2000)),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
