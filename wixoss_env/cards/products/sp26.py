"""Cards of SP26."""

from .. import (
    APPARITION, ASSASSIN, DOUBLE_CRUSH, NOTED, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, RED, SPACE,
    THIS, YOU, YOUR_LRIG, YOUR_TRAPS, K, R, W, Icon, Marker, Zone, activate_trap, among,
    any_targets, arrange, attacks, auto, auto_triggers, cannot, choose, const, count,
    distribute_power, draw, enter_triggers, grant, layer, leaves, level_of, look_at, lower_cost,
    marked_lanes, note, one_of, one_or_more_of, optional, put_on_field, reveal, set_cost, set_trap,
    shuffle, target, then, there_is_no, this_turn, to_hand, to_lrig_deck, top, trap_activates, up,
    when,
)
from ..definitions import define_card

define_card("SP26-001",  # Twirling
    one_of([look_at(seen := top(YOU.deck, 5)), set_trap(choose(among(seen), up_to=1)),
            arrange(seen), then(activate_trap(target(YOUR_TRAPS)))],
           [draw(2), set_trap(choose(YOU.hand))]))
define_card("SP26-002",  # Anti-Ability
    this_turn(cannot(auto_triggers(OPPONENT.cards.signi) | enter_triggers(OPPONENT.signi)
                     | trap_activates(OPPONENT.cards.signi))),
    when=OPPONENTS_TURN)
define_card("SP26-003",  # Countless Bullet
    distribute_power(any_targets(OPPONENT.signi), -20000),
    price=const(lower_cost(THIS, 2 * K, marked_lanes(OPPONENT, Marker.VIRUS))))
define_card("SP26-005",  # Peace Sign
    one_or_more_of(put_on_field(choose(YOU.hand.of(APPARITION))),
        grant(YOU.signi.of(APPARITION).with_icon(Icon.LAYER),
        layer(APPARITION, auto(leaves(), to_hand(target(OPPONENT.signi))))), up_to=2,
        when=PAID_EXTRA),
    cost=optional(W))
define_card("SP26-007",  # Might of Heaven and Earth
    shuffle(),
    reveal(seen := top(YOU.deck)),
    note(count(among(seen).of(SPACE))),
    put_on_field(among(seen).signi),
    when(NOTED >= 1, to_lrig_deck(THIS.now_in(Zone.CHECK))),
    price=const(set_cost(THIS, 3 * R), when=OPPONENTS_TURN))
define_card("SP26-008",  # Blazing Fury
    grant(it := target(YOU.signi.of(RED)), ASSASSIN),
    when(count(YOU.life) <= 2, grant(it, DOUBLE_CRUSH)),
    when(there_is_no(YOU.life), grant(it, auto(attacks(), up(THIS), per_turn=1))),
    price=const(lower_cost(THIS, R, level_of(YOUR_LRIG))))
