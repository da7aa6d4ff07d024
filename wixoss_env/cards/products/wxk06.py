"""Cards of WXK06."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ATTACKS_THIS_TURN, ATTACK_PHASE, ATTACK_PHASE_STARTS,
    A_PLAYER_REFRESHES, BLACK, BLUE, CANNOT_ATTACK, COLORLESS, DRAGON_BEAST, FREE, LABYRINTH,
    LANCER, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN, THAT, THIS, THIS_WAY,
    TURN_ENDS, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN_ENDS, K,
    U, W, Counter, Keyword, Rule, SigniClass, Status, Zone, action, among, any_number, any_of,
    any_targets, arrives, attack_phase_ends, attacks, auto, both, cannot, caused_by, choose, const,
    count, counter_spell, damage, declare_number, discard, discard_at_random, down, draw, either,
    end_phase, ener_charge, enter, enter_triggers, exceed, exclude, extra_attack_phase, facing,
    found, freeze, gain, grant, happened_this_turn, if_you_do, in_signi_zones, is_crushed,
    is_vanished, it_is, level_of, look_at, lower_cost, max_signi, maximum, may, may_pay, mill,
    minimum, move_to_empty_lane, note, one_of, power, power_is_lowered, power_of, put_on_field,
    rearrange, redirect, reveal, rule, search, shuffle, some_of, target, then, there_is, this_turn,
    times_this_turn, to_bottom, to_deck, to_ener, to_hand, to_life, to_lrig_deck, to_top, top,
    top_until, trash, unless, up, use, uses, vanish, when,
)
from ..definitions import define_card

define_card("WXK06-001",  # Promise Freedom
    to_hand(target(OPPONENT.signi)),
    search(YOU.deck.signi.of(WHITE)),
    grant(target(OPPONENT.lrig), CANNOT_ATTACK),
    price=const(lower_cost(THIS, 2 * W), when=there_is(YOU.lrig.of_lrig_type("Ema"))))
define_card("WXK06-002",  # Ancient Groove
    down(target(OPPONENT.signi)),
    draw(2),
    discard(2, OPPONENT),
    price=const(lower_cost(THIS, 2 * U), when=there_is(YOU.lrig.of_lrig_type("Umuru"))))
define_card("WXK06-003",  # Lethal Black
    power(target(OPPONENT.signi), -12000),
    to_hand(target(YOU.trash.signi.of(BLACK))),
    to_life(top(YOU.deck)),
    price=const(lower_cost(THIS, 2 * K), when=there_is(YOU.lrig.of_lrig_type("Ulith"))))
define_card("WXK06-004",  # Iona, K Ultima/Maiden
    const(grant(YOU.lrig, action(exceed(2), this_turn(const(max_signi(YOU, 2), max_signi(OPPONENT,
        2))), timing=ATTACK_PHASE))),
    const(rule(YOU, Rule.DRAW_ONLY_ONE), rule(OPPONENT, Rule.DRAW_ONLY_ONE),
        when=level_of(YOUR_LRIG) >= 3))
define_card("WXK06-005",  # Code Piruluk APEX KEY
    const(grant(YOU.lrig,
        action(exceed(2), use(target(YOU.trash.spells), multiplier=2, then_exclude=True),
            timing=ATTACK_PHASE, per_turn=1),
        auto(uses(YOU, ANY_CARD.spells), foe := target(OPPONENT.signi), may_pay(ANY, vanish(foe)),
            per_turn=1))))
define_card("WXK06-006",  # Ema, Level 3'
    enter(gain(Counter.COINS, 2)))
define_card("WXK06-007",  # Ema, Level 3''
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK06-008",  # Ema, Level 2'
    enter(gain(Counter.COINS)))
define_card("WXK06-009",  # Ema, Level 1'
    enter(gain(Counter.COINS, 2), cost=discard(1)))
define_card("WXK06-010",  # Number Bind
    grant(any_targets(OPPONENT.signi).total_level(at_most=6), CANNOT_ATTACK),
    price=const(lower_cost(THIS, W, count(YOU.signi))))
define_card("WXK06-011",  # Donna SUPPORT
    enter(reveal(seen := top(YOU.deck, 4)), cards := choose(among(seen).of(WHITE), up_to=3),
        to_hand(any_number(among(cards))), to_ener(cards), trash(seen)),
    action(trash(THIS), grant(target(OPPONENT.lrig_or_signi), CANNOT_ATTACK), timing=ATTACK_PHASE))
define_card("WXK06-013",  # Umuru=Tre, Wielder of the Chanting Key
    enter(draw(1)))
define_card("WXK06-015",  # Umuru=Ett, Wielder of the Strumming Key
    enter(draw(1), cost=discard(1)))
define_card("WXK06-016",  # Counter Accent
    if_you_do(counter_spell(), draw(1), to_lrig_deck(THIS.now_in(Zone.CHECK))),
    price=const(lower_cost(THIS, U, count(YOU.signi))))
define_card("WXK06-017",  # Eldora×Good Job
    enter(reveal(seen := top(YOU.deck, 4)), cards := choose(among(seen).of(BLUE), up_to=3),
        to_hand(any_number(among(cards))), to_ener(cards), trash(seen)),
    action(trash(THIS), down(foe := target(OPPONENT.signi)), freeze(foe), timing=ATTACK_PHASE))
define_card("WXK06-019",  # Ulith, Enma of Scattered Scorn
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK06-021",  # Ulith, Enma of Bursting Despair
    enter(draw(1), cost=discard(1)))
define_card("WXK06-022",  # Wearable Dead
    power(target(OPPONENT.signi), -12000),
    to_hand(target(YOU.trash.signi)),
    price=const(lower_cost(THIS, K, count(YOU.signi))))
define_card("WXK06-023",  # GF House
    const(grant(THIS, auto(YOUR_TURN_ENDS, when(times_this_turn(attacks(ALL_SIGNI)) >= 4,
        damage()))), when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(attacks(), may(if_you_do(to_hand(THIS),
        put_on_field(choose(YOU.hand.level(4).not_named("GF ハウス")), enter=False)))),
    burst=[discard(1), trash(target(OPPONENT.signi))])
define_card("WXK06-024",  # GF The First Morning
    cannot(caused_by(power_is_lowered(YOU.signi.other), OPPONENT)),
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(4) & there_is(YOU.lrig.of_lrig_type("Ema")),
        one_of(put_on_field(target(YOU.trash.signi)), to_hand(target(OPPONENT.signi, up_to=2)),
        [draw(3), ener_charge(3)]))),
    burst=to_hand(target(YOU.trash.of(WHITE))))
define_card("WXK06-025",  # GF Compact
    cannot(enter_triggers(OPPONENT.signi.level(at_most=1))),
    auto(attacks(), foe := target(facing(THIS)), may(if_you_do(trash(foe),
        put_on_field(choose(OPPONENT.hand.signi, up_to=1, by=OPPONENT), by=OPPONENT)))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK06-026",  # Next Future
    extra_attack_phase(),
    this_turn(auto(attack_phase_ends(YOU),
                   this_turn(auto(ATTACK_PHASE_STARTS, up(YOU.signi), once=True)), once=True)),
    burst=one_of(draw(1), to_hand(target(OPPONENT.signi.level(at_most=3)))))
define_card("WXK06-027",  # Code Labyrinth Yog=Sothoth
    auto(attacks(), when(times_this_turn(caused_by(arrives(OPPONENT.deck), YOU)) >= 3,
        some_of(vanish(target(OPPONENT.signi)), discard(1, OPPONENT), draw(2), up_to=2),
        otherwise=when(happened_this_turn(caused_by(arrives(OPPONENT.deck), YOU)),
        one_of(vanish(target(OPPONENT.signi)), discard(1, OPPONENT), draw(2))))),
    burst=to_hand(target(YOU.trash.of(LABYRINTH), up_to=2)))
define_card("WXK06-028",  # Code Labyrinth Atlan
    auto(attacks(), to_top(target(OPPONENT.trash, up_to=2))),
    action(FREE, any_of([note(count(YOU.hand)), to_deck(YOU.hand), shuffle(), draw(minimum(NOTED,
        5))], [note(count(OPPONENT.hand)), to_deck(OPPONENT.hand), shuffle(OPPONENT),
        draw(minimum(NOTED, 5), OPPONENT)]), per_turn=1),
    burst=[draw(1), to_top(choose(OPPONENT.hand, by=OPPONENT))])
define_card("WXK06-030",  # Cifer, Phantom Dragon Princess
    auto(attacks(), card := target(in_signi_zones(OPPONENT)),
        trash(milled := top_until(YOU.deck.of(DRAGON_BEAST), 8)),
        when(count(among(milled).now_in(Zone.TRASH).of(DRAGON_BEAST)) >= 8, trash(card), draw(1))),
    enter(trash(both(target(OPPONENT.signi, by=OPPONENT), target(OPPONENT.ener, by=OPPONENT))),
        cost=trash(top(YOU.life))),
    burst=to_hand(target(YOU.trash.of(DRAGON_BEAST), up_to=2)))
define_card("WXK06-031",  # Fafnir, Phantom Dragon Princess
    enter(foe := target(OPPONENT.signi), trash(found(YOU.deck.of(BLACK).level(1))),
        note(count(THIS_WAY)), trash(found(YOU.deck.of(BLACK).level(2))), note(NOTED +
        count(THIS_WAY)), trash(found(YOU.deck.of(BLACK).level(3))), note(NOTED +
        count(THIS_WAY)), trash(found(YOU.deck.of(BLACK).level(4))), note(NOTED +
        count(THIS_WAY)), shuffle(), when(NOTED >= 4, vanish(foe)), cost=K),
    action([K, exclude(THIS)], to_deck(YOU.trash.of(BLACK)), shuffle()),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXK06-032",  # Death Rex, Death Metal Empire
    auto(attacks(), foes := target(OPPONENT.signi, up_to=2),
        when(happened_this_turn(A_PLAYER_REFRESHES), power(foes, -12000), otherwise=power(foes,
        -4000))),
    action(FREE, mill(3), per_turn=1),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK06-033",  # GF Tracker Breaker
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(4), up(THIS))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK06-034",  # GF Book of Myths
    auto(attacks(), may(if_you_do(to_hand(THIS),
        put_on_field(choose(YOU.hand.of(SigniClass.WISDOM).level(4)), enter=False)))))
define_card("WXK06-035",  # GF Bottle Rocket
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(4), up(THIS))),
    burst=draw(1))
define_card("WXK06-036",  # GF The Adventures of Ugo
    auto(attacks(), may(if_you_do(to_hand(THIS),
        put_on_field(choose(YOU.hand.of(SigniClass.WISDOM).level(3)), enter=False)))))
define_card("WXK06-037",  # GF Master Key
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(1), draw(1), discard(1))))
define_card("WXK06-038",  # GF Hanger
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(3), ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK06-039",  # GF Mechanical Engineering and Human History
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(SigniClass.WISDOM))),
    burst=ener_charge(1))
define_card("WXK06-040",  # Code Maze Thronis
    auto(attacks(), declare_number(), mill(1, OPPONENT), when(there_is(THIS_WAY.level(NOTED)),
        up(THIS)), per_turn=1),
    burst=one_of(draw(1), down(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXK06-041",  # Code Maze Baia
    auto(is_vanished(), to_top(choose(OPPONENT.hand, by=OPPONENT)), when=OPPONENTS_TURN),
    enter(to_bottom(target(OPPONENT.trash, up_to=2))))
define_card("WXK06-042",  # Code Maze Shishijo
    auto(arrives(OPPONENT.deck, by=YOU), ener_charge(1), per_turn=1))
define_card("WXK06-043",  # Code Maze Chaouen
    auto(OPPONENTS_ATTACK_PHASE_STARTS, rearrange(YOU)),
    burst=ener_charge(1))
define_card("WXK06-044",  # Code Maze Maritai
    enter(when(there_is(YOU.hand), to_bottom(choose(YOU.hand)), draw(1)),
        when(there_is(OPPONENT.hand), to_bottom(choose(OPPONENT.hand, by=OPPONENT)), draw(1,
        OPPONENT))))
define_card("WXK06-045",  # Code Maze Sandria
    enter(when(count(YOU.deck) >= 25, draw(1))),
    burst=draw(1))
define_card("WXK06-046",  # Code Maze Samaba
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(LABYRINTH))),
    burst=ener_charge(1))
define_card("WXK06-047",  # IN TEMPO
    draw(2),
    discard(1),
    then(foe := target(OPPONENT.signi, by=OPPONENT), unless(OPPONENT, to_top(foe),
        to_bottom(choose(OPPONENT.hand, by=OPPONENT)))))
define_card("WXK06-048",  # Hydra, Phantom Dragon
    enter(power(foe := target(OPPONENT.signi), -7000), this_turn(redirect(is_vanished(THAT),
        Zone.TRASH), about=foe), cost=2 * K),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK06-049",  # Dynamo, Phantom Dragon
    const(grant(THIS, Keyword.TRASHES_WHAT_IT_VANISHES), when=power_of(THIS) >= 8000),
    const(grant(THIS, LANCER), when=power_of(THIS) >= 12000),
    action(trash(discarded := choose(YOU.hand.of(DRAGON_BEAST))),
        power(THIS, power_of(discarded))))
define_card("WXK06-050",  # Raptor, Phantom Dragon
    auto(is_crushed(OPPONENT, by=THIS), may_pay(K,
        trash(milled := top_until(YOU.deck.of(DRAGON_BEAST), 3)),
        when(count(among(milled).now_in(Zone.TRASH).of(DRAGON_BEAST)) >= 3,
        to_hand(target(YOU.trash.of(DRAGON_BEAST).level(at_most=3))))), per_turn=1),
    burst=draw(1))
define_card("WXK06-051",  # Nidhogg, Phantom Dragon
    auto(attacks(), when(count(YOU.trash.of(DRAGON_BEAST)) >= 10, ener_charge(1))),
    enter(power(target(OPPONENT.signi), -1000)),
    burst=ener_charge(1))
define_card("WXK06-052",  # Garg, Phantom Dragon
    enter(draw(1), cost=trash(choose(YOU.hand.of(DRAGON_BEAST)))))
define_card("WXK06-053",  # Echidona, Phantom Dragon
    auto(TURN_ENDS, may_pay(trash(THIS), trash(target(OPPONENT.ener)))))
define_card("WXK06-054",  # Naga, Phantom Dragon
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(DRAGON_BEAST)), to_ener(seen))),
    burst=ener_charge(1))
define_card("WXK06-055",  # Black Dragon Wave
    one_of(to_hand(target(YOU.trash.of(DRAGON_BEAST), up_to=2)), vanish(OPPONENT.signi),
        trash(choose(OPPONENT.ener, maximum(count(OPPONENT.ener) - 6, 0), by=OPPONENT))),
    price=const(lower_cost(THIS, K, count(YOU.trash.of(DRAGON_BEAST)) // 5)))
define_card("WXK06-056",  # GF Ray's Fire
    enter(foe := target(OPPONENT.signi), when(count(YOU.signi.of(SigniClass.WISDOM)) >= 3,
        to_hand(foe)), cost=W))
define_card("WXK06-057",  # GF Book Messages
    action(down(THIS), search(YOU.deck.of(SigniClass.WISDOM).level(at_most=3))))
define_card("WXK06-059",  # GF Barcode Pen
    enter(search(YOU.deck.of(SigniClass.WISDOM).level(at_most=3)),
        cost=trash(choose(YOU.hand.of(SigniClass.WISDOM)))))
define_card("WXK06-060",  # GF Lantern
    auto(attacks(),
        may_pay(trash(card := choose(YOU.hand.of(SigniClass.WISDOM).level(at_most=3))),
        then(to_hand(target(OPPONENT.signi.level(level_of(card))))))),
    burst=one_of(to_hand(target(OPPONENT.signi.level(at_most=1))), ener_charge(1)))
define_card("WXK06-061",  # GF Instant Camera
    const(power(THIS, +3000), when=OPPONENTS_TURN))
define_card("WXK06-062",  # GF Game of Tag
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(3), draw(1))),
    burst=draw(1))
define_card("WXK06-063",  # GF Sheet Rope
    enter(to_hand(target(OPPONENT.signi.level(2))), cost=W))
define_card("WXK06-064",  # GF Rucksack
    const(power(THIS, +3000), when=OPPONENTS_TURN))
define_card("WXK06-065",  # GF Sketchbook
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SigniClass.WISDOM)), cost=W))
define_card("WXK06-066",  # GF Ray's Decoy
    enter(to_hand(target(OPPONENT.signi.level(1))), cost=W))
define_card("WXK06-067",  # Code Maze Atlit
    action([U, trash(THIS)], foe := target(OPPONENT.signi, by=OPPONENT),
        cards := target(OPPONENT.ener, up_to=2, by=OPPONENT), when(count(cards) +
        count(OPPONENT.hand) >= 2, either(to_top(both(cards, choose(OPPONENT.hand, 2 -
        count(cards), by=OPPONENT))), to_top(foe), by=OPPONENT), otherwise=to_top(foe))))
define_card("WXK06-068",  # Code Maze Dobam
    auto(YOUR_ATTACK_PHASE_STARTS, when(times_this_turn(caused_by(arrives(OPPONENT.deck), YOU)) >=
        3, ener_charge(2))))
define_card("WXK06-070",  # Code Maze Royal
    auto(attacks(), when(times_this_turn(caused_by(arrives(OPPONENT.deck), YOU)) >= 2,
                         search(YOU.deck.signi.of(BLUE)))))
define_card("WXK06-071",  # Code Maze Satorini
    auto(attacks(), foe := target(OPPONENT.signi),
         when(times_this_turn(caused_by(arrives(OPPONENT.deck), YOU)) >= 4, power(foe, -12000),
              otherwise=when(happened_this_turn(caused_by(arrives(OPPONENT.deck), YOU)),
                             power(foe, -5000)))),
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WXK06-073",  # Code Maze Georgia
    enter(look_at(OPPONENT.hand), card := choose(OPPONENT.hand.not_of(COLORLESS), up_to=1),
        when(there_is(among(card)), to_bottom(card), draw(1, OPPONENT))))
define_card("WXK06-074",  # Code Maze Monamu
    auto(attacks(), foe := target(OPPONENT.signi),
        when(happened_this_turn(caused_by(arrives(OPPONENT.deck), YOU)), may_pay(U, power(foe,
        -3000)))))
define_card("WXK06-075",  # Code Maze Burano
    enter(search(YOU.deck.of(LABYRINTH).level(2)), cost=discard(1)))
define_card("WXK06-076",  # Code Maze Bluemo
    auto(attacks(OPPONENT.signi), may(move_to_empty_lane(THIS))))
define_card("WXK06-077",  # Code Maze Mamapura
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(LABYRINTH)), cost=U))
define_card("WXK06-078",  # Dramy, Phantom Dragon
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK),
         when(there_is(YOU.lrig.of_lrig_type("Ulith")), may(ener_charge(1), end_phase())),
         when=YOUR_MAIN_PHASE),
    burst=draw(1))
define_card("WXK06-079",  # Drazon, Phantom Dragon
    action([K, down(THIS)], mill(1), when(there_is(THIS_WAY.of(DRAGON_BEAST)),
        discard_at_random())))
define_card("WXK06-081",  # Salaman, Phantom Dragon
    auto(is_vanished(), power(target(OPPONENT.signi), -8000)))
define_card("WXK06-082",  # Dramagi, Phantom Dragon
    enter(to_hand(target(YOU.trash.of(DRAGON_BEAST).level(at_most=3).not_named("幻竜 ドラマジ"))),
        cost=trash(choose(YOU.signi.other.of(DRAGON_BEAST)))))
define_card("WXK06-084",  # Guivre, Phantom Dragon
    enter(power(target(OPPONENT.signi), -3000), cost=[discard(1), mill(1)]))
define_card("WXK06-085",  # Black Dragon, Phantom Dragon
    enter(foe := target(OPPONENT.signi), when(count(OPPONENT.signi) >= 3, power(foe, -2000))))
define_card("WXK06-086",  # Chibidra, Phantom Dragon
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(DRAGON_BEAST)), cost=K))
define_card("WXK06-087",  # Babydra, Phantom Dragon
    const(power(THIS, +3000), when=count(YOU.trash) >= 3))
define_card("WXK06-088",  # Borago, Phantom Dragon
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK),
        vanish(target(OPPONENT.signi.power(at_most=1000)))),
    burst=draw(1))
