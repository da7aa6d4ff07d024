"""Cards of WXK08."""

from .. import (
    ALL_SIGNI, ANY, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE, BLACK, CANNOT_ATTACK, DEVIL,
    DOUBLE_CRUSH, ELECTRIC_MACHINE, FREE, NOTED, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, RED,
    SPELL_CUT_IN, THIS, THIS_WAY, TURN_ENDS, UP, WEAPON, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG,
    YOUR_TURN, K, R, U, W, AbilityKind, Counter, Duration, Group, Keyword, Status, Zone, action,
    among, any_targets, arrange, arrives, attacks, auto, base_power, borrow_abilities, bursts,
    cannot, caused_by, choose, coins, const, count, counter_spell, crush, depending, discard, down,
    draw, during, ener_charge, enter, everywhere, exceed, found, freeze, gain, gain_timing, grant,
    host_of, if_you_do, in_signi_zones, in_zone, is_crushed, is_downed, is_vanished, it_is, lasting,
    leaves, level_of, levels_among, look_at, lose_abilities, lower_cost, may, may_pay, moves_from,
    multiply, note, one_of, power, power_is_lowered, prevent_damage, put_on_field, put_under,
    repeat, reveal, search, shuffle, some_of, target, then, there_is, there_is_no, to_beat,
    to_bottom, to_ener, to_hand, to_hand_or_field, to_life, to_lrig_deck, to_top, top, trash, under,
    up, vanish, when, your,
)
from ..definitions import define_card

define_card("WXK08-001",  # Dream Triangle
    some_of([foes := target(OPPONENT.signi, up_to=2), may_pay(W, lose_abilities(foes))],
        [first := target(ALL_SIGNI), may_pay(R, vanish(first))], [second := target(ALL_SIGNI),
        may_pay(U, down(second), draw(1))], up_to=2),
    price=const(lower_cost(THIS, 2 * W), when=there_is(YOU.lrig.of_lrig_type("Nijisanji"))))
define_card("WXK08-004",  # Tamayorihime, Eternal Key
    const(grant(YOU.lrig, action(exceed(2), to_hand(target(OPPONENT.signi)), timing=ATTACK_PHASE),
        action(exceed(2), grant(target(OPPONENT.lrig), CANNOT_ATTACK), timing=ATTACK_PHASE))),
    action([coins(2), trash(THIS)], to_lrig_deck(target(YOU.lrig_trash.arts))))
define_card("WXK08-005",  # Blitz Aya!
    everywhere(const(gain_timing(THIS, ATTACK_PHASE),
                     when=AN_ATTACK_PHASE & (level_of(YOUR_LRIG) < level_of(OPPONENTS_LRIG)))),
    const(grant(YOUR_LRIG, action(exceed(1), counter_spell(), timing=SPELL_CUT_IN),
                action(exceed(2), down(victim := target(OPPONENT.signi)), freeze(victim),
                       timing=ATTACK_PHASE))),
    enter(to_top(target(OPPONENT.signi))))
define_card("WXK08-006",  # Mito Tsukino, Level 3'
    enter(gain(Counter.SUBSCRIBERS, 20)),
    enter(ener_charge(1)))
define_card("WXK08-007",  # Mito Tsukino, Level 3''
    enter(gain(Counter.SUBSCRIBERS, 20)),
    enter(draw(1)))
define_card("WXK08-008",  # Mito Tsukino, Level 2'
    enter(gain(Counter.SUBSCRIBERS, 10)),
    enter(when(your(Counter.SUBSCRIBERS) >= 50, draw(1))))
define_card("WXK08-009",  # Mito Tsukino, Level 1'
    enter(gain(Counter.SUBSCRIBERS, 10)),
    enter(ener_charge(1), cost=discard(1)))
define_card("WXK08-010",  # Ace Spike
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    may_pay(trash(choose(YOU.cards.keys.now_in(Zone.FIELD))),
        then(trash(target(OPPONENT.signi)))))
define_card("WXK08-012",  # Tawil=Tre, the Resounder
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK08-014",  # Tawil=Ett, the Beat Keeper
    enter(draw(1), cost=discard(1)))
define_card("WXK08-015",  # Fire Arrow in Return
    vanish(target(OPPONENT.signi.power(at_most=8000))),
    may_pay(trash(choose(YOU.cards.keys.now_in(Zone.FIELD))),
        then(vanish(target(OPPONENT.signi)))))
define_card("WXK08-016",  # Occultic Sign
    down(foe := target(OPPONENT.signi)),
    freeze(foe),
    may_pay(trash(choose(YOU.cards.keys.now_in(Zone.FIELD))),
        then(to_top(target(OPPONENT.signi)))))
define_card("WXK08-017",  # Miracle Generation
    prevent_damage(),
    may_pay(trash(choose(YOU.cards.keys.now_in(Zone.FIELD))),
        then(to_ener(target(OPPONENT.signi)))))
define_card("WXK08-019",  # Nanashi, Third Hearing
    enter(draw(1)),
    enter(gain(Counter.COINS), cost=K))
define_card("WXK08-021",  # Nanashi, First Hearing
    enter(draw(1), cost=discard(1)))
define_card("WXK08-022",  # Nonfiction Comic
    vanish(target(OPPONENT.signi.level(at_most=3))),
    may_pay(trash(choose(YOU.cards.keys.now_in(Zone.FIELD))),
        then(put_on_field(target(YOU.trash.signi), enter=False))))
define_card("WXK08-023",  # Code VL Alice Mononobe
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=(your(Counter.SUBSCRIBERS) >= 100) &
        it_is(Status.IN_THE_CENTER_LANE) & YOUR_TURN),
    enter(to_hand(target(OPPONENT.signi)), cost=W),
    action(W + ANY,
           put_on_field(found(YOU.deck.of(ELECTRIC_MACHINE).not_named("コードVL 物述有栖"))),
        shuffle(), per_turn=1),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WXK08-024",  # Code VL Elu
    cannot(caused_by(leaves(THIS, Zone.HAND), OPPONENT),
        when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))),
    cannot(caused_by(is_downed(THIS), OPPONENT),
        when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))),
    auto(TURN_ENDS, card := target(in_signi_zones(OPPONENT)), may(to_hand(card))),
    burst=[reveal(card := found(YOU.deck.of(ELECTRIC_MACHINE))), to_hand_or_field(card),
        shuffle()])
define_card("WXK08-026",  # Shub=Niggura, Flame Demon Fertility
    auto(attacks(), crush(), when=levels_among(YOU.beat.level(at_least=1, at_most=4)) >= 4),
    action(to_beat(choose(YOU.signi.other)), one_of(grant(THIS, ASSASSIN), grant(THIS,
        DOUBLE_CRUSH)), when=count(YOU.beat) <= 4, per_turn=1),
    burst=to_hand(target(YOU.trash.of(DEVIL), up_to=2)))
define_card("WXK08-027",  # Amy, Flame Demon President
    enter(foe := target(OPPONENT.signi.power(at_most=8000)), when(levels_among(YOU.signi) >= 3,
        vanish(foe))),
    action([discard(1), trash(choose(YOU.signi.other)), trash(choose(YOU.ener))],
        reveal(seen := top(YOU.deck, 4)), to_hand(choose(among(seen).signi,
        up_to=4).together(Group.DIFFERENT_LEVELS)), trash(seen), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXK08-028",  # Surtr, Flame Demon Giant
    auto(moves_from(YOU.cards, Zone.LIFE) | is_crushed(YOU),
         may_pay(R, vanish(target(OPPONENT.signi))), per_turn=1),
    enter(to_hand(YOU.life),
          repeat(count(THIS_WAY), to_life(choose(YOU.hand, up_to=1))),
          during(Duration.THIS_GAME, cannot(bursts(YOU))), cost=ANY),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK08-029",  # Flight of Flame Wings
    card := target(YOU.trash.of(DEVIL)),
    when(count(YOU.beat) <= 4, if_you_do(to_beat(card), when(count(YOU.beat).equals(4), draw(2)))),
    burst=to_hand(target(YOU.trash.of(DEVIL))))
define_card("WXK08-030",  # Zeroigona, Crossbow Tome
    auto(attacks(), foe := target(OPPONENT.signi), when(count(under(THIS)) >= 5, trash(foe),
        otherwise=when(count(under(THIS)) >= 2, vanish(foe)))),
    enter(first := choose(YOU.signi.of(WEAPON)), put_under(first, choose(YOU.trash.signi)),
        second := choose(YOU.signi.of(WEAPON).but(first)), when(there_is(among(second)),
        put_under(second, choose(YOU.trash.signi))),
        third := choose(YOU.signi.of(WEAPON).but(first).but(second)), when(there_is(among(third)),
        put_under(third, choose(YOU.trash.signi)))),
    rise=YOU.signi.of(WEAPON),
    burst=power(target(OPPONENT.signi), -13000))
define_card("WXK08-031",  # The Law, Crossbow Tome
    action(trash(choose(under(THIS))), power(target(OPPONENT.signi), -4000), timing=ATTACK_PHASE),
    action(ANY, to_hand(target(YOU.trash.signi)), per_turn=1),
    rise=[YOU.signi, YOU.signi],
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXK08-032",  # B of the Dead, Crossbow Tome
    auto(attacks(), when(count(in_signi_zones(YOU)) >= 7, crush())),
    enter(power(target(OPPONENT.signi), -2000 * count(in_signi_zones(YOU))), cost=K),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK08-033",  # Code VL Moruru Yamiyono
    auto(attacks(), reveal(seen := top(YOU.deck)), when(there_is(among(seen).level(at_most=2)) |
        ((your(Counter.SUBSCRIBERS) >= 100) & there_is(among(seen).signi)),
        may(put_on_field(seen)))))
define_card("WXK08-034",  # Code VL Youko Akabane
    const(grant(THIS,
                auto(attacks(), when(there_is_no(YOU.signi.that_are(UP)), may_pay(W, up(THIS))),
                     per_turn=1)),
          when=your(Counter.SUBSCRIBERS) >= 80),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK08-035",  # Code VL Dola
    enter(depending(your(Counter.SUBSCRIBERS) >= 100,
        to_hand(target(OPPONENT.signi.level(at_most=3))),
        otherwise=to_hand(target(OPPONENT.signi.level(at_most=2)))), cost=W),
    burst=one_of(draw(1), to_hand(target(OPPONENT.signi.level(at_most=1)))))
define_card("WXK08-036",  # Code VL Setsuna
    cannot(caused_by(is_vanished(), OPPONENT.signi),
        when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))))
define_card("WXK08-037",  # Code VL Mikoto Rindou
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=1)), may_pay(W, to_hand(foe),
        when(your(Counter.SUBSCRIBERS) >= 70, ener_charge(1)))))
define_card("WXK08-038",  # Code VL Mugi Ienaga
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS), when=your(Counter.SUBSCRIBERS) >=
        100))
define_card("WXK08-039",  # Code VL Rion Takamiya
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(ELECTRIC_MACHINE))),
    burst=ener_charge(1))
define_card("WXK08-040",  # Water Bomber
    some_of(search(YOU.deck.signi), to_hand(target(OPPONENT.signi)),
        when(your(Counter.SUBSCRIBERS) >= 100, to_hand(THIS.now_in(Zone.CHECK))), up_to=2),
    burst=[reveal(card := found(YOU.deck.of(ELECTRIC_MACHINE))), to_hand_or_field(card),
        shuffle()])
define_card("WXK08-041",  # Promethe, Flame Demon Taboo
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=5000))), when=there_is(YOU.beat)),
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=12000))),
        when=count(YOU.beat.level(at_least=3)) >= 4),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=3000))), ener_charge(1)))
define_card("WXK08-042",  # Amon, Flame Demon Serpent Owl
    auto(YOUR_ATTACK_PHASE_STARTS, to_hand(target(YOU.trash.signi)), when=count(YOU.beat) >= 7),
    auto(attacks(), ener_charge(1), when=there_is(YOU.beat.level(1)) &
        there_is(YOU.beat.level(2))),
    burst=draw(1))
define_card("WXK08-043",  # Samael, Flame Demon Malice
    enter(draw(1), cost=to_beat(choose(YOU.signi.not_named("炎魔の悪意 サマエル"))),
          when=count(YOU.beat)
        <= 4))
define_card("WXK08-044",  # Helios, Flame Demon Charioteer
    enter(vanish(target(OPPONENT.signi.power(at_most=2000))), when=count(YOU.beat) >= 1))
define_card("WXK08-045",  # Ukobach, Flame Demon Red Cauldron
    auto(arrives(THIS.now_in(Zone.BEAT)), ally := target(YOU.signi.of(DEVIL)),
        when(count(YOU.beat).equals(3), may_pay(R, grant(ally, DOUBLE_CRUSH)))))
define_card("WXK08-046",  # Agni, Flame Demon Running Bull
    action(to_beat(THIS), put_on_field(target(YOU.trash.level(2).of(RED, DEVIL))),
           when=count(YOU.beat) <= 4))
define_card("WXK08-047",  # Flauros, Flame Demon Red Leopard
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(DEVIL))),
    burst=ener_charge(1))
define_card("WXK08-048",  # Enochian, Roaring Tome
    const(borrow_abilities(under(THIS).of(BLACK, WEAPON).level(at_most=3), AbilityKind.AUTO),
        when=YOUR_TURN & AN_ATTACK_PHASE),
    action(K, put_under(target(YOU.signi.of(WEAPON)), target(YOU.trash.signi)), per_turn=1))
define_card("WXK08-049",  # Kyori, Roaring Tome
    auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000)),
    action(FREE, grant(target(OPPONENT.signi), multiply(power_is_lowered(), 2)), per_turn=1),
    burst=one_of(draw(1), power(target(OPPONENT.signi), -3000)))
define_card("WXK08-050",  # Oui, Roaring Tome
    action(K, to_hand(target(YOU.cards.now_in(Zone.UNDER).of(WEAPON))), per_turn=1),
    in_zone(Zone.UNDER, const(grant(host_of(THIS).of(WEAPON), action(2 * K,
        to_hand(target(YOU.cards.now_in(Zone.UNDER).of(WEAPON))), per_turn=1)))))
define_card("WXK08-051",  # Darichu, Erupting Tome
    enter(ener_charge(1), cost=trash(choose(YOU.cards.now_in(Zone.UNDER).signi |
        YOU.cards.now_in(Zone.UNDER).spells))))
define_card("WXK08-052",  # Grang, Erupting Tome
    auto(attacks(), foe := target(OPPONENT.signi), may_pay(trash(choose(under(THIS))), power(foe,
        -3000))))
define_card("WXK08-053",  # Thirty, Small Book
    auto(attacks(), foe := target(OPPONENT.signi),
        may_pay(K, when(there_is(under(THIS)), power(foe, -3000), otherwise=power(foe, -1000)))),
    burst=draw(1))
define_card("WXK08-054",  # Sozo, Small Book
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(WEAPON))),
    burst=ener_charge(1))
define_card("WXK08-055",  # Dark Flash
    trash(any_targets(YOU.cards.now_in(Zone.UNDER).signi | YOU.cards.now_in(Zone.UNDER).spells)),
    note(count(THIS_WAY)),
    when(NOTED >= 1, power(target(OPPONENT.signi), -5000), when(NOTED >= 2, draw(1)),
        depending(NOTED >= 3, power(target(OPPONENT.signi), -10000)), depending(NOTED >= 4,
        to_hand(target(YOU.trash.signi.of(BLACK))))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXK08-056",  # Code VL Hina Asuka
    enter(look_at(seen := top(YOU.deck, 3)), to_hand(choose(among(seen))),
        to_top(kept := choose(among(seen))), to_bottom(among(seen).but(kept)), cost=W),
    action([W + ANY, trash(THIS)], ally := target(YOU.signi), when(your(Counter.SUBSCRIBERS) >=
        100, grant(ally, auto(attacks(), up(THIS), per_turn=1)))))
define_card("WXK08-057",  # Code VL Rine Yaguruma
    enter(depending(your(Counter.SUBSCRIBERS) >= 80, lose_abilities(OPPONENT.signi),
        otherwise=lose_abilities(target(OPPONENT.signi)))))
define_card("WXK08-059",  # Code VL Kyoko Todoroki
    auto(is_vanished(), put_on_field(choose(YOU.hand.of(ELECTRIC_MACHINE).level(1), up_to=1)),
        when=OPPONENTS_TURN))
define_card("WXK08-060",  # Code VL Chima Machita
    enter(search(YOU.deck.of(ELECTRIC_MACHINE).level(4)), cost=discard(1)))
define_card("WXK08-061",  # Code VL Shizuku Tsukimi
    const(power(THIS, +5000), when=your(Counter.SUBSCRIBERS) >= 40))
define_card("WXK08-062",  # Code VL Momo Azuchi
    enter(search(YOU.deck.of(ELECTRIC_MACHINE).level(3)), cost=W))
define_card("WXK08-063",  # Code VL Ritsuki Sakura
    enter(reveal(seen := top(YOU.deck)), put_on_field(choose(among(seen).level(1), up_to=1))),
    burst=draw(1))
define_card("WXK08-064",  # Code VL Sayo Amemori
    const(power(THIS, +3000), when=your(Counter.SUBSCRIBERS) >= 40))
define_card("WXK08-065",  # Code VL Chinami Achikita
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ELECTRIC_MACHINE)), cost=W))
define_card("WXK08-066",  # Code VL Riri Yuhi
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen), when(your(Counter.SUBSCRIBERS) >= 100,
        ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK08-067",  # Aim, Flame Demon Torch
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=10000))),
        when=there_is(YOU.beat)))
define_card("WXK08-068",  # Aitvaras, Flame Demon Tail Fire
    enter(vanish(target(OPPONENT.signi)), cost=[to_beat(choose(YOU.signi.other)), to_beat(THIS)],
        when=count(YOU.beat) <= 4))
define_card("WXK08-070",  # Hellhound, Flame Demon Red Dog
    auto(arrives(THIS.now_in(Zone.BEAT)), foe := target(OPPONENT.signi),
        when(count(YOU.beat).equals(5), may_pay(R, vanish(foe)))),
    burst=ener_charge(1))
define_card("WXK08-071",  # Ignis, Flame Demon Foolish Fire
    enter(card := target(YOU.trash.of(DEVIL).level(at_most=3)), when(YOUR_TURN,
        put_on_field(card)), cost=discard(1)),
    burst=draw(1))
define_card("WXK08-073",  # Anpiel, Flame Demon Flogging
    const(power(THIS, +5000), when=there_is(YOU.beat)))
define_card("WXK08-074",  # Kau, Flame Demon Three Legs
    auto(arrives(THIS.now_in(Zone.BEAT)), may_pay(R, draw(1))))
define_card("WXK08-075",  # Riel, Flame Demon Chronicle
    enter(lasting(Duration.UNTIL_YOUR_NEXT_TURN, power(THIS, +8000)),
        cost=to_beat(choose(YOU.signi.other)), when=count(YOU.beat) <= 4))
define_card("WXK08-076",  # Taugo, Flame Demon Ghost Fire
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(DEVIL)), cost=R))
define_card("WXK08-077",  # Hele, Flame Demon Envy
    auto(arrives(THIS.now_in(Zone.BEAT)), vanish(target(OPPONENT.signi.power(at_most=1000)))))
define_card("WXK08-078",  # Emusho, Crossbow Tome
    in_zone(Zone.UNDER, const(grant(host_of(THIS).of(WEAPON), action(down(THIS),
        power(target(OPPONENT.signi), -2000 * level_of(THIS)))))))
define_card("WXK08-079",  # Daiyon, Crossbow Tome
    enter(put_under(THIS, target(YOU.trash.signi, 2))))
define_card("WXK08-081",  # Koute, Roaring Tome
    enter(put_under(THIS, top(YOU.deck, 2))))
define_card("WXK08-082",  # Genda, Roaring Tome
    enter(base_power(target(OPPONENT.signi), 0),
        cost=trash(choose((YOU.cards.now_in(Zone.UNDER).signi |
        YOU.cards.now_in(Zone.UNDER).spells), 2))))
define_card("WXK08-084",  # Armade, Erupting Tome
    enter(ally := target(YOU.signi.of(WEAPON)), look_at(seen := top(YOU.deck, 2)), put_under(ally,
        choose(among(seen))), to_bottom(seen)))
define_card("WXK08-085",  # Senji, Erupting Tome
    const(power(THIS, +5000), when=there_is(under(THIS))))
define_card("WXK08-086",  # Albel, Small Book
    in_zone(Zone.UNDER, const(power(host_of(THIS).of(WEAPON), +2000))))
define_card("WXK08-087",  # Goetia, Small Book
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WEAPON)), cost=K))
define_card("WXK08-088",  # Kinugi, Small Book
    enter(put_under(target(YOU.signi.of(WEAPON)), top(YOU.deck))))
