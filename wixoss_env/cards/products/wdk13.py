"""Cards of WDK13."""

from .. import (
    ANY, ATTACK_PHASE, OPPONENT, PAID_EXTRA, SPACE, THIS, YOU, YOUR_LRIG, K, Counter, Likeness,
    Zone, action, among, any_number, attacks, auto, bet, choose, coins, depending, discard, down,
    draw, ener_charge, enter, exclude, found, gain, if_you_do, in_signi_zones, level_of, look_at,
    may, one_of, power, put_on_field, reveal, search, shuffle, shuffled_to_bottom, target, then,
    there_is, to_bottom, to_hand, top, top_until, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDK13-001",  # Myu=Butterfly
    enter(to_hand(target(YOU.trash.signi.of(SPACE), up_to=2))),
    action(trash(choose(YOU.hand.signi.of(SPACE))),
        one_of(vanish(target(OPPONENT.signi.level(at_most=2))), exclude(target(OPPONENT.trash))),
        per_turn=1),
    action(coins(2), trash(in_signi_zones(OPPONENT, face_down=False)), per_game=True))
define_card("WDK13-003",  # Myu=Back
    enter(draw(1), cost=coins(1)))
define_card("WDK13-004",  # Myu=Pull
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK13-007",  # Hydro Circle
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi, up_to=2).total_level(at_most=7)),
              otherwise=vanish(target(OPPONENT.signi, up_to=2).total_level(at_most=5))),
    cost=bet(1))
define_card("WDK13-008",  # Orion's Bubble
    one_of(to_hand(target(YOU.trash.of(SPACE), up_to=3).total_level(7)),
           [them := target(YOU.trash.of(SPACE), up_to=5).total_level(12),
            when(there_is(OPPONENT.cards.now_in(Zone.FIELD).keys), to_hand(them))]))
define_card("WDK13-009",  # Sashe, Messenger of Holy Support
    action(ANY, search(YOU.deck.signi.sharing(Likeness.COLOR, YOUR_LRIG)), per_turn=1),
    action(trash(THIS), put_on_field(found(YOU.deck.of(SPACE)), enter=False), shuffle(),
           timing=ATTACK_PHASE))
define_card("WDK13-011",  # Eskimo, Natural Star
    enter(seen := top_until(YOU.deck.signi, total_level=4),
          to_hand(choose(among(seen).signi, up_to=2)), trash(among(seen)), cost=2 * K),
    action(trash(paid := any_number(YOU.hand.of(SPACE), at_least=1)),
           vanish(target(OPPONENT.signi.level(level_of(paid)))), per_turn=1),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WDK13-012",  # Horsehead, Natural Star
    action(down(THIS), reveal(seen := top(YOU.deck, 4)),
           then(power(target(OPPONENT.signi), -1000 * level_of(among(seen).signi))),
           shuffled_to_bottom(seen)))
define_card("WDK13-013",  # Hubbla, Natural Star
    enter(search(YOU.deck.level(level_of(discarded := choose(YOU.hand.of(SPACE))) + 1)),
          cost=trash(discarded)))
define_card("WDK13-014",  # Witch Head, Natural Star
    action(down(THIS), power(target(OPPONENT.signi), -2000)),
    action(down(THIS), power(target(OPPONENT.signi.level(3)), -7000)),
    burst=draw(1))
define_card("WDK13-015",  # Seagull, Natural Star
    auto(attacks(), it := target(OPPONENT.signi),
         when(level_of(YOU.signi) <= level_of(OPPONENT.signi), power(it, -3000))),
    burst=ener_charge(1))
define_card("WDK13-017",  # Monkeyne, Natural Star
    auto(attacks(),
         may(seen := top_until(YOU.deck.signi, 2),
             when(level_of(among(seen).signi) >= 6, power(target(OPPONENT.signi), -1000)),
             trash(seen))),
    burst=draw(1))
define_card("WDK13-022",  # Cosmic Synchronize
    one_of(if_you_do(trash(own := target(YOU.signi.of(SPACE))),
                     look_at(seen := top(YOU.deck, level_of(own))), to_hand(choose(among(seen))),
                     to_bottom(seen)),
           ener_charge(1)))
