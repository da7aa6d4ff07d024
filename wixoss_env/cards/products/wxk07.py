"""Cards of WXK07."""

from .. import (
    ALL_SIGNI, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATOM, ATTACK_PHASE, ATTACK_PHASE_STARTS,
    BACTERIA, BLACK, BLUE, CHARMED, COLORLESS, DOUBLE_CRUSH, FREE, GREEN, LANCER, MAIN_PHASE, NOTED,
    OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, RED, SPACE,
    S_LANCER, THAT, THIS, THIS_WAY, TIMES_PAID, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG,
    YOUR_TURN, G, K, R, Cause, Counter, Duration, Keyword, Likeness, Rule, Status, Zone, action,
    among, any_number, any_targets, arrange, attacks, auto, base_level, bet, both, cannot,
    caused_by, change_level, charm, charms_of, choose, coins, const, count, crush, declare_number,
    depending, discard, draw, either, ener_charge, enter, erase_lane, exceed, facing, gain, grant,
    if_you_do, instead, is_vanished, it_is, last_level_of, lasting, leaves, level_of, levels_among,
    look_at, lower_cost, may, may_pay, note, one_of, pays_as, power, power_of, prevent_damage,
    printed_power_of, put_on_field, put_on_opponents_field, repeat, reveal, rule, set_color,
    shuffled_to_bottom, some_of, target, then, there_is, there_is_no, this_turn, to_bottom,
    to_check_zone, to_ener, to_hand, to_hand_or_field, to_top, top, top_until, trash, trash_charms,
    turn_ends, up, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WXK07-002",  # Endless Transformations
    some_of(vanish(target(OPPONENT.signi.power(at_least=12000))),
        vanish(target(ALL_SIGNI.having(ASSASSIN) | ALL_SIGNI.having(Keyword.NARROW_ASSASSIN) |
        ALL_SIGNI.having(DOUBLE_CRUSH))), [reveal(seen := top(YOU.deck, 3)),
        to_hand(among(seen).of(GREEN)), to_bottom(seen)], prevent_damage(), up_to=2),
    price=const(lower_cost(THIS, 2 * G), when=there_is(YOU.lrig.of_lrig_type("Mel"))))
define_card("WXK07-004",  # True Yuzuki Key
    enter(vanish(OPPONENT.signi), cost=coins(1)),
    enter(draw(2), ener_charge(2), cost=coins(1)),
    action(R + G, grant(target(YOU.signi), ASSASSIN), per_turn=1))
define_card("WXK07-005",  # Tamayorihime, Black Key Miko
    const(grant(YOUR_LRIG,
                action(exceed(2), victim := target(OPPONENT.signi),
                       when(there_is_no(YOU.life), power(victim, -12000),
                            otherwise=power(victim, -7000)),
                       timing=ATTACK_PHASE, per_turn=1))),
    const(set_color(YOU.cards.lrigs_or_signi, BLACK)),
    const(pays_as(black := YOU.ener.of(BLACK), WHITE), pays_as(black, RED), pays_as(black, BLUE),
          pays_as(black, GREEN)))
define_card("WXK07-006",  # Hanayo Two, Colored Flame
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    action(trash(choose(YOU.signi.of(ATOM))), draw(1), per_turn=1),
    action(3 * R, when(count(YOU.lrig_deck) <= 2, gain(Counter.COINS, 2)), per_game=True),
    action(trash(choose(YOU.signi.of(ATOM), 3)), crush(burst=False), per_game=True))
define_card("WXK07-007",  # Hanayo One, Broil
    enter(discard(1)))
define_card("WXK07-008",  # Hanayo One, Sear
    enter(draw(1), cost=discard(1)))
define_card("WXK07-009",  # Hanayo One, Burn
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WXK07-011",  # The Burning Shall Prevail
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    then(trash(target(OPPONENT.ener))),
    price=const(lower_cost(THIS, R, count(YOU.signi))))
define_card("WXK07-012",  # Explosive Turmoil
    one_of(to_hand(target(YOU.trash.of(ATOM), up_to=2)), grant(target(YOU.signi.of(ATOM)),
        ASSASSIN, DOUBLE_CRUSH)),
    encore=coins(2))
define_card("WXK07-013",  # Lalaru "Wheelie"
    enter(reveal(seen := top(YOU.deck, 4)), cards := choose(among(seen).of(RED), up_to=3),
        to_hand(any_number(among(cards))), to_ener(cards), trash(seen)),
    action(trash(THIS), vanish(target(OPPONENT.signi.power(at_most=5000))), timing=ATTACK_PHASE))
define_card("WXK07-015",  # Mel=Bellini
    enter(draw(1)))
define_card("WXK07-017",  # Mel=Shandy
    enter(draw(1), cost=discard(1)))
define_card("WXK07-018",  # Caught in One's Own Rope
    to_check_zone(both(ally := target(YOU.signi), enemy := target(OPPONENT.signi))),
    put_on_field(among(ally).now_in(Zone.CHECK), down=True),
    put_on_opponents_field(among(enemy).now_in(Zone.CHECK), down=True),
    price=const(lower_cost(THIS, G, count(YOU.signi))))
define_card("WXK07-019",  # Aiyai★Straight
    enter(reveal(seen := top(YOU.deck, 4)), cards := choose(among(seen).of(GREEN), up_to=3),
        to_hand(any_number(among(cards))), to_ener(cards), trash(seen)),
    action(trash(THIS), vanish(target(OPPONENT.signi.power(at_least=10000))),
        timing=ATTACK_PHASE))
define_card("WXK07-021",  # Myu=Stroke
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK07-023",  # Myu=Dive
    enter(draw(1), cost=discard(1)))
define_card("WXK07-024",  # Nanashi, Key Form
    enter(reveal(seen := top(YOU.deck, 4)), cards := choose(among(seen).of(BLACK), up_to=3),
        to_hand(any_number(among(cards))), to_ener(cards), trash(seen)),
    action(trash(THIS), put_on_field(target(YOU.trash.level(at_most=2)), enter=False),
        timing=ATTACK_PHASE))
define_card("WXK07-025",  # Mdia, Natural Source Princess
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=3000)),
        when(level_of(YOUR_LRIG) <= level_of(OPPONENTS_LRIG), vanish(foe))),
    auto(attacks(), when(level_of(YOUR_LRIG) < level_of(OPPONENTS_LRIG), draw(1),
        power(THIS, +7000))),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_most=7000)))))
define_card("WXK07-026",  # On, Natural Source Princess
    enter(discard(1), draw(1)),
    action(2 * R, grant(THIS, ASSASSIN)),
    burst=to_hand(target(YOU.trash.of(ATOM), up_to=2)))
define_card("WXK07-027",  # An, Natural Source Princess
    const(power(THIS, +7000), when=YOUR_TURN & (count(YOU.trash.of(ATOM)) >= 7)),
    auto(is_vanished(OPPONENT.signi, by=THIS), may_pay(R,
        then(vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK07-028",  # Weddi, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.signi.that_are(CHARMED)) >= 3,
        some_of([power(first := target(ALL_SIGNI), +3000), grant(first, LANCER)],
        grant(target(ALL_SIGNI), Keyword.CANNOT_BE_VANISHED), vanish(target(OPPONENT.signi)),
        up_to=2), otherwise=when(there_is(YOU.signi.that_are(CHARMED)),
        one_of([power(second := target(ALL_SIGNI), +3000), grant(second, LANCER)],
        grant(target(ALL_SIGNI), Keyword.CANNOT_BE_VANISHED), [foe := target(OPPONENT.signi),
        when(count(YOU.signi.that_are(CHARMED)) >= 3, vanish(foe))])))),
    burst=to_hand(target(YOU.trash.of(BACTERIA), up_to=2)))
define_card("WXK07-029",  # Protein, Bacteria Queen
    auto(ATTACK_PHASE_STARTS, grant(target(YOU.signi.of(BACTERIA).where(lambda card:
        ~power_of(card).equals(printed_power_of(card)))),
        Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS, cannot(caused_by(leaves(THIS, Zone.HAND),
        OPPONENT)))),
    enter(to_hand(target(YOU.ener.signi.not_of(COLORLESS))), cost=G),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_least=10000)))))
define_card("WXK07-030",  # Calci, Bacteria Queen
    auto(attacks(YOU.signi), foe := target(OPPONENT.signi.power(at_most=power_of(THAT) - 1)),
        may_pay(3 * G, vanish(foe))),
    auto(attacks(YOU.signi.power(at_least=15000)), draw(1), ener_charge(1), per_turn=1),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK07-031",  # Arachne, Natural Star Princess
    instead(caused_by(leaves(YOU.signi.of(SPACE)), OPPONENT), except_vanish=True,
            when=YOUR_TURN & AN_ATTACK_PHASE),
    auto(attacks(),
         may(reveal(seen := top_until(YOU.deck.of(SPACE).level(4), 4)),
             when(count(among(seen).of(SPACE).level(4)) >= 4, erase_lane(OPPONENT)), trash(seen))),
    burst=to_hand_or_field(target(YOU.trash.of(SPACE))))
define_card("WXK07-032",  # Black Hole, Natural Star Princess
    auto(attacks(), card := target(YOU.trash.of(BLACK).level(1)),
        when(there_is(YOU.lrig.of_lrig_type("Myu")), to_hand(card))),
    auto(is_vanished(), card := target(ALL_SIGNI), may(lasting(Duration.THROUGH_YOUR_NEXT_TURN,
        base_level(card, 1)))),
    enter(vanish(target(OPPONENT.signi.level(4))), cost=2 * K),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXK07-033",  # Orne, Natural Star Princess
    auto(attacks(), foe := target(OPPONENT.signi), declare_number(level_of(OPPONENTS_LRIG)),
        base_level(foe, NOTED)),
    enter(to_hand(target(YOU.trash.of(BLACK).level(at_most=3))), cost=K),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK07-034",  # Nebula Connect
    some_of(this_turn(const(base_level(YOU.deck.signi, 4))),
        [reveal(seen := top_until(YOU.deck.level(4), 2)), to_hand(among(seen).level(4)),
        shuffled_to_bottom(seen)], up_to=2),
    burst=to_hand(both(target(YOU.trash.signi.of(BLACK)), target(YOU.trash.spells.of(BLACK)))))
define_card("WXK07-035",  # Hni, Natural Source
    enter(foe := target(OPPONENT.signi.power(at_most=5000)), when(count(OPPONENT.signi) >= 3,
        may_pay(R, vanish(foe)))))
define_card("WXK07-036",  # Tan, Natural Source
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=2)), when(count(YOU.life) >
        count(OPPONENT.life), may_pay(R, vanish(foe)))),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_most=3000)))))
define_card("WXK07-037",  # Nig, Natural Source
    const(grant(THIS, auto(you_use(ANY_CARD.arts), grant(THIS, DOUBLE_CRUSH))),
        when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXK07-038",  # Tnt, Natural Source
    const(power(THIS, +1000), grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
        when=YOUR_TURN & (count(YOU.life) > count(OPPONENT.life))))
define_card("WXK07-039",  # Hxg, Natural Source
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), power(target(YOU.signi.of(ATOM), up_to=2), +5000)),
    burst=draw(1))
define_card("WXK07-040",  # Sk, Natural Source
    enter(vanish(
        target(OPPONENT.signi.level(last_level_of(ally := choose(YOU.signi.other.of(ATOM)))))),
        cost=trash(ally)))
define_card("WXK07-041",  # Lox, Natural Source
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(ATOM))),
    burst=ener_charge(1))
define_card("WXK07-042",  # Blazing Counterblow
    trash(any_targets(YOU.signi.of(ATOM))),
    note(count(THIS_WAY)),
    draw(1),
    when(NOTED >= 2, vanish(foe := target(OPPONENT.signi)), depending(NOTED >= 3,
        vanish(target(OPPONENT.signi.but(foe))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=7000))))
define_card("WXK07-043",  # Magne, Natural Bacteria
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        when(it_is(CHARMED), grant(THIS, Keyword.CANNOT_BE_VANISHED))),
    auto(turn_ends(OPPONENT), ener_charge(1), when(it_is(CHARMED), draw(1))))
define_card("WXK07-044",  # Vitamin D, Natural Bacteria
    const(grant(THIS, auto(attacks(), depending(it_is(CHARMED),
        vanish(target(OPPONENT.signi.power(at_least=12000))),
        otherwise=vanish(target(OPPONENT.signi.power(at_least=7000, at_most=7000)))))),
        when=it_is(Status.IN_THE_CENTER_LANE)),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(1)))
define_card("WXK07-045",  # Mangaan, Natural Bacteria
    enter(ener_charge(1), cost=trash_charms(1)),
    burst=ener_charge(1))
define_card("WXK07-046",  # Vitamin A, Natural Bacteria
    action(trash_charms(1), power(target(ALL_SIGNI), +2000), timing=ATTACK_PHASE, per_turn=1),
    action(FREE, card := target(YOU.trash.of(BACTERIA)), charm(target(YOU.signi.other), card),
        per_turn=1))
define_card("WXK07-047",  # Carotene, Natural Bacteria
    action([G, trash_charms(1)], draw(1), per_turn=1))
define_card("WXK07-048",  # Kalim, Natural Bacteria
    auto(is_vanished(THIS.that_are(CHARMED)), ener_charge(2), when=OPPONENTS_TURN),
    burst=ener_charge(1))
define_card("WXK07-049",  # Lipid, Natural Bacteria
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(BACTERIA))),
    burst=ener_charge(1))
define_card("WXK07-050",  # Perception
    charm(target(YOU.signi), target(YOU.trash.of(BACTERIA))),
    power(YOU.signi.that_are(CHARMED), +3000),
    grant(YOU.signi.power(at_least=10000), LANCER),
    grant(YOU.signi.power(at_least=15000), S_LANCER))
define_card("WXK07-051",  # Ghost Jupita, Natural Star
    const(grant(THIS, auto(attacks(), foe := target(facing(THIS)), reveal(seen := top(YOU.deck,
        3)), power(foe, -1000 * level_of(among(seen).signi)), shuffled_to_bottom(seen))),
        when=it_is(Status.IN_THE_CENTER_LANE)),
    burst=one_of(draw(1), power(target(OPPONENT.signi), -3000)))
define_card("WXK07-052",  # Eagla, Natural Star
    enter(vanish(target(OPPONENT.signi.sharing(Likeness.POWER, THIS)))))
define_card("WXK07-053",  # Megabyu, Natural Star
    auto(attacks(), when(level_of(YOU.signi).equals(level_of(OPPONENT.signi)), draw(1))),
    enter(change_level(target(ALL_SIGNI.other.level(at_least=2)), -1)))
define_card("WXK07-054-CB",  # Jinsei-san B, Natural Star
    const(power(THIS, +4000), when=there_is(YOU.signi.named("羅星 人生さんR"))),
    auto(attacks(), may_pay(K, reveal(seen := top_until(YOU.deck.signi, total_level=5)),
        then(power(target(OPPONENT.signi), -1000 * count(among(seen).signi))),
        shuffled_to_bottom(seen))))
define_card("WXK07-055-CB",  # Jinsei-san R, Natural Star
    auto(attacks(),
         when(there_is(YOU.signi.named("羅星 人生さんB")), look_at(seen := top(YOU.deck, 5)),
        trash(choose(among(seen))), arrange(seen))),
    enter(look_at(seen := top(YOU.deck, 2)), trash(choose(among(seen)))),
    burst=draw(1))
define_card("WXK07-056",  # Sanretsu, Natural Star
    enter(this_turn(const(base_level(YOU.deck.of(SPACE), 4)))))
define_card("WXK07-057",  # Orione, Natural Star
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(SPACE))),
    burst=ener_charge(1))
define_card("WXK07-059",  # Slb, Natural Source
    action([R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=3000)))),
    action([3 * R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXK07-060",  # Nce, Natural Source
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), foe := target(OPPONENT.signi.power(at_least=12000)), may_pay(2 * R,
        vanish(foe))))
define_card("WXK07-061",  # Anfo, Natural Source
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), foe := target(OPPONENT.signi.power(at_most=10000)), may_pay(R,
        vanish(foe))))
define_card("WXK07-062",  # Ddn, Natural Source
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))),
        cost=trash(choose(YOU.signi.other.of(ATOM), 2))))
define_card("WXK07-064",  # Fg, Natural Source
    enter(ener_charge(1), cost=trash(choose(YOU.signi.other.of(ATOM)))),
    burst=ener_charge(1))
define_card("WXK07-065",  # Rsg, Natural Source
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ATOM)), cost=R))
define_card("WXK07-066",  # Ka, Natural Source
    auto(caused_by(leaves(YOU.signi.of(ATOM), Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), draw(1), discard(1), per_turn=1))
define_card("WXK07-067",  # Otg, Natural Source
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), vanish(target(OPPONENT.signi.power(at_most=1000)))))
define_card("WXK07-068",  # Pab, Natural Source
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
        Cause.LIFE_BURST), may_pay(R, draw(1))),
    burst=draw(1))
define_card("WXK07-069",  # Great Success Blast
    one_of([ally := target(YOU.signi.of(ATOM)),
            foe := target(OPPONENT.signi.power(at_most=12000)),
            if_you_do(trash(ally), vanish(foe))],
           ener_charge(1)))
define_card("WXK07-070",  # Saikora, Natural Bacteria
    enter(hosts := target(YOU.signi, up_to=2), repeat(count(hosts),
        charm(choose(among(hosts).excluding(YOU.signi.that_are(CHARMED)), up_to=1),
        top(YOU.deck)))))
define_card("WXK07-071",  # Vitamin B6, Natural Bacteria
    auto(attacks(), when(it_is(CHARMED), may_pay(G, up(THIS))), per_turn=1))
define_card("WXK07-073",  # Vitamin B1, Natural Bacteria
    enter(charm(THIS, top(YOU.deck))),
    action(trash(choose(charms_of(THIS))), power(target(ALL_SIGNI), +7000),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXK07-074",  # Vitamin C, Natural Bacteria
    auto(is_vanished(YOU.signi.that_are(CHARMED)), either(draw(1), ener_charge(1)), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK07-076",  # Enbu, Natural Bacteria
    enter(charm(THIS, top(YOU.deck))))
define_card("WXK07-077",  # Vitamin B2, Natural Bacteria
    enter(power(ally := target(YOU.signi.that_are(CHARMED)), +1000), grant(ally, LANCER)))
define_card("WXK07-078",  # Vitamin K, Natural Bacteria
    enter(charm(THIS, top(YOU.deck))))
define_card("WXK07-079",  # Panto, Natural Bacteria
    const(power(THIS, +5000), when=it_is(CHARMED)))
define_card("WXK07-080",  # Nian, Natural Bacteria
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(BACTERIA)), cost=G))
define_card("WXK07-081",  # Cat's Eyene, Natural Star
    enter(base_level(target(ALL_SIGNI), 1)),
    action(2 * K, to_hand(target(YOU.trash.of(SPACE).not_named("羅星 キャッツアイネ"))),
           per_turn=1))
define_card("WXK07-082",  # Veil, Natural Star
    enter(to_top(target(YOU.trash.signi.level(4).with_life_burst(False).not_of(COLORLESS)))))
define_card("WXK07-084",  # Helix, Natural Star
    const(power(THIS, +5000), grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
        when=level_of(YOU.signi) <= level_of(OPPONENT.signi)))
define_card("WXK07-085",  # Satura, Natural Star
    auto(attacks(), declare_number(), reveal(seen := top(YOU.deck)),
        to_hand(among(seen).level(NOTED))),
    burst=draw(1))
define_card("WXK07-087",  # Crabula, Natural Star
    const(power(THIS, +5000), when=level_of(YOU.signi) <= level_of(OPPONENT.signi)),
    enter(when(levels_among(ALL_SIGNI.level(at_least=1, at_most=4)) >= 4, draw(1)), cost=K))
define_card("WXK07-088",  # Ring, Natural Star
    enter(foe := target(OPPONENT.signi), when(level_of(YOU.signi).equals(5), power(foe, -3000)),
        cost=K))
define_card("WXK07-089",  # Flaine, Natural Star
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SPACE)), cost=K))
define_card("WXK07-090",  # Dumbbella, Natural Star
    const(power(THIS, +3000), when=level_of(YOU.signi) <= level_of(OPPONENT.signi)))
define_card("WXK07-091",  # Lagoone, Natural Star
    enter(reveal(seen := top(YOU.deck)), then(power(target(OPPONENT.signi), -1000 *
        level_of(among(seen).signi))), trash(seen), cost=K),
    burst=ener_charge(1))
define_card("WXK07-104",  # Humpty Dumpty, Medium Trap
    auto(attacks(), foe := target(OPPONENT.signi), when(there_is_no(YOU.signi.odd_level),
        power(foe, -4000))),
    burst=draw(1))
define_card("WXK07-105",  # Swift Blade, Wild Flame
    put_on_field(choose(YOU.hand.of(ARM))),
    when(PAID_EXTRA, put_on_field(choose(YOU.hand.of(ARM)))),
    cost=bet(2))
define_card("WXK07-106",  # Hat Trick
    repeat(TIMES_PAID + 1, trash(milled := top(YOU.deck, 1)),
        when(there_is(among(milled).now_in(Zone.TRASH).odd_level),
        put_on_field(among(milled).now_in(Zone.TRASH)),
        otherwise=when(there_is(among(milled).now_in(Zone.TRASH).even_level),
        power(target(OPPONENT.signi), -12000)))),
    cost=bet(2))
