"""Cards of SP38."""

from .. import (
    ANY, ATTACK_PHASE, BLUE, CANNOT_ATTACK, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, THIS,
    TIMES_PAID, YOU, YOUR_LRIG, YOUR_TURN, K, R, U, Duration, Rule, Status, Step, Zone, action,
    among, attack_cost, attacks, auto, change_level, choose, const, count, discard, during, exceed,
    extra_turn, grant, grow, level_of, look_at, lose_abilities, lower_cost, optional,
    optional_times, power, put_on_field, raise_cost, rule, shuffle, skip, some_of, target, then,
    this_turn, to_bottom, to_deck, to_ener, to_hand, to_life, top, trash, when,
)
from ..definitions import define_card

define_card("SP38-001",  # Cross Tenth Grow!
    when(level_of(YOUR_LRIG) < level_of(OPPONENTS_LRIG), grow(enter=False)),
    then(grant(target(OPPONENT.lrigs_or_signi.level(level_of(YOUR_LRIG))), CANNOT_ATTACK)))
define_card("SP38-002",  # Scorching Sky Art
    this_turn(
        const(rule(YOU, Rule.LIFE_CANNOT_BE_CRUSHED), when=count(YOU.life) < count(OPPONENT.life))),
    price=const(lower_cost(THIS, 3 * ANY), when=count(YOU.life) > count(OPPONENT.life)))
define_card("SP38-003",  # Lock Ten Count
    this_turn(attack_cost(OPPONENT.signi, discard(3))),
    cost=optional_times(trash(choose(YOU.hand.of(BLUE))), up_to=3),
    price=const(lower_cost(THIS, U, TIMES_PAID)))
define_card("SP38-004",  # A Decade Gone By
    some_of([to_deck(YOU.trash), shuffle(), to_life(top(YOU.deck))],
            [to_deck(OPPONENT.trash), shuffle(OPPONENT), to_ener(top(OPPONENT.life))],
            count=1 + TIMES_PAID),
    cost=optional(3 * ANY))
define_card("SP38-005",  # Dark Tempest
    change_level(target(OPPONENT.lrigs), -1),
    attack_phase_when=OPPONENTS_TURN & (level_of(YOUR_LRIG) < level_of(OPPONENTS_LRIG)),
    price=const(raise_cost(THIS, 2 * K + 2 * ANY),
        when=OPPONENTS_TURN & (level_of(YOUR_LRIG) < level_of(OPPONENTS_LRIG))))
define_card("SP38-006",  # Mayu, Creation Key Miko
    const(grant(YOUR_LRIG,
                action(exceed(1), this_turn(const(lose_abilities(
                    OPPONENT.signi | OPPONENT.cards.keys.now_in(Zone.FIELD), regain=False)))),
                action(exceed(2), trash(target(OPPONENT.signi)),
                       look_at(seen := top(OPPONENT.deck, 3), by=OPPONENT),
                       put_on_field(choose(among(seen).signi, up_to=1, by=OPPONENT), by=OPPONENT),
                       to_bottom(seen), timing=ATTACK_PHASE))),
    action(trash(THIS), extra_turn(),
           during(Duration.THIS_GAME, skip(YOU, Step.PRE_ATTACK, once=True)),
           during(Duration.THIS_GAME, skip(YOU, Step.GROW, once=True))))
define_card("SP38-007",  # Victim Memories
    look_at(seen := top(YOU.deck, 10)),
    to_hand(choose(among(seen), up_to=1)),
    shuffle(),
    burst=[look_at(seen := top(YOU.deck, 10)), to_hand(choose(among(seen), up_to=1)), shuffle()])
define_card("SP38-008",  # Hanayo Two Altered, Roaring Flame
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +5000), when=YOUR_TURN),
    action(3 * R,
           this_turn(
               auto(attacks(YOU.lrig),
                    during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD))),
                    once=True)),
           per_game=True))
