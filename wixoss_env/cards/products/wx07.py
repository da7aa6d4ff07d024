"""Cards of WX07."""

from .. import (
    ALL_SIGNI, ASSASSIN, ATOM, CHARMED, COLORLESS, DEVIL, DOUBLE_CRUSH, EARTH_BEAST, FROZEN, GREEN,
    HEAVEN, IS_VANISHED_FACING_THE_OTHER, LANCER, MAIN_PHASE, OPPONENT, SKY_BEAST, SPACE, THAT,
    THE_OTHER, THIS, THIS_WAY, TIMES_PAID, UP, WEAPON, WHITE, YOU, YOUR_TURN, G, K, R, U, W, Group,
    Keyword, Status, Vanishing, Zone, action, among, any_number, any_targets, arrives,
    at_end_of_turn, auto, base_power, by_lancer, charm, charms_of, choose, const, count,
    counter_spell, crush, discard, double_power, down, draw, either, ener_charge, enter, enters,
    exclude, facing, for_a_resona, found, grant, if_you_do, is_crushed, is_vanished, it_is, look_at,
    lose_abilities, lower_cost, max_signi, may, may_pay, mill_either_deck, one_of, optional_times,
    power, put_on_field, reaches_heaven, repeat, reveal, search, shuffle, subjects_this_turn,
    target, then, there_are, there_is, to_ener, to_hand, to_life, to_lrig_deck, to_lrig_trash, top,
    trash, trash_charms, use_free, vanish, when,
)
from ..definitions import define_card

define_card("WX07-001",  # Sashe Pleine, Benevolent Messenger
    auto(enters(YOU.signi.resonas), may_pay(W, to_hand(target(OPPONENT.signi))), when=YOUR_TURN),
    action([W, to_lrig_trash(choose(YOU.signi.resonas))], trash(target(OPPONENT.signi))))
define_card("WX07-002",  # Four of Tamayorihime, Strangely United Flames
    auto(enters(YOU.signi.with_cross()), power(target(ALL_SIGNI), +2000)),
    auto(reaches_heaven(YOU.signi), grant(target(YOU.signi), DOUBLE_CRUSH), grouped=True),
    action([R, down(THIS)], vanish(target(OPPONENT.signi.power(at_most=12000))),
           when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX07-003",  # Mirurun Union
    auto(enters(YOU.signi.with_cross()), may(draw(1), discard(1))),
    auto(reaches_heaven(YOU.signi), to_hand(target(YOU.trash.spells)), grouped=True),
    action(down(THIS), draw(2), when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX07-004",  # Midoriko, Fourth Connecting Beast Girl
    auto(enters(YOU.signi.with_cross()), power(YOU.signi, +2000)),
    auto(reaches_heaven(YOU.signi), grant(target(YOU.signi), LANCER), grouped=True),
    action(down(THIS), to_ener(top(YOU.deck, 2)),
           when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX07-005",  # Ulith, Enma of the Sin Gate
    auto(enters(YOU.signi.with_cross()), power(target(OPPONENT.signi), -2000)),
    auto(reaches_heaven(YOU.signi), mill_either_deck(5), grouped=True),
    action([K, down(THIS)], power(target(OPPONENT.signi), -10000),
           when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX07-006",  # Saturn, White Natural Star
    const(max_signi(OPPONENT, 2)),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE), 3).total_level(at_least=7)),
    timing=MAIN_PHASE)
define_card("WX07-007",  # Sashe Moitié, Benevolent Messenger
    const(power(YOU.signi.resonas, +2000)))
define_card("WX07-008",  # Res Hope
    lose_abilities(target(OPPONENT.signi)))
define_card("WX07-009",  # Jupiter, White Natural Star
    enter(when(there_are(2, subjects_this_turn(for_a_resona(arrives(YOU.trash.signi), THIS)),
                         Group.SAME_NAME), to_ener(top(YOU.deck, 2)))),
    enter(lose_abilities(OPPONENT.signi)),
    cost=trash(choose(YOU.signi.non_resonas.of(WHITE), 2)), timing=MAIN_PHASE)
define_card("WX07-010",  # Three of Tamayorihime, Cross Flame
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX07-011",  # Flaming Stubbornness
    grant(target(YOU.signi), ASSASSIN))
define_card("WX07-012",  # Explosive Solidarity
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX07-013",  # Mirurun Micro
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX07-014",  # Cross Scramble
    counter_spell(),
    use_free(choose(THIS_WAY.now_in(Zone.TRASH).spells, up_to=1), ignore_limiting=True),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX07-015",  # Peeping Choice
    look_at(OPPONENT.hand),
    trash(choose(OPPONENT.hand.not_of(COLORLESS))))
define_card("WX07-016",  # Midoriko, Supportive Girl Type Three
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX07-017",  # Calm After the Typhoon
    trash(YOU.hand | YOU.ener | YOU.signi | OPPONENT.hand | OPPONENT.ener | OPPONENT.signi),
    then(put_on_field(target(YOU.trash.signi, up_to=3)),
         put_on_field(target(OPPONENT.trash.signi, up_to=3, by=OPPONENT), by=OPPONENT)),
    then(to_hand(target(YOU.trash.signi, up_to=3)),
         to_hand(target(OPPONENT.trash.signi, up_to=3, by=OPPONENT))),
    then(to_ener(target(OPPONENT.trash, up_to=3, by=OPPONENT))))
define_card("WX07-018",  # One Time, One Meeting
    vanish(target(OPPONENT.signi.power(at_least=10000))),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX07-019",  # Ulith, Enma of Purgatory
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX07-020",  # Blood Dance
    power(target(OPPONENT.signi), -10000),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX07-021",  # Attrac Punish
    trash(charms_of(any_number(YOU.signi.that_are(CHARMED)))),
    power(target(OPPONENT.signi), -8000 * count(THIS_WAY)))
define_card("WX07-022",  # Exclude
    exclude(target(OPPONENT.trash, up_to=3)))
define_card("WX07-023",  # Milky Way, Natural Star Princess
    enter(it := target(OPPONENT.signi), when(there_is(YOU.signi.resonas), to_hand(it)), cost=2 * W),
    enter(grant(target(YOU.signi.resonas), Keyword.UNAFFECTED_BY_OPPONENTS_ARTS)),
    burst=one_of(
        down(target(OPPONENT.lrig)),
        [reveal(it := found(YOU.deck.of(SPACE))),
         when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()]))
define_card("WX07-024",  # Meteo Advantage
    trash(target(OPPONENT.signi)),
    search(YOU.deck.of(SPACE)),
    cost=optional_times(down(choose(YOU.signi.of(SPACE).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * W, TIMES_PAID)),
    burst=search(YOU.deck))
define_card("WX07-025",  # Firerage, Ballista
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    enter(vanish(target(OPPONENT.signi.power(at_most=7000))), cost=R),
    auto(HEAVEN, may_pay(R, vanish(target(OPPONENT.signi.power(at_most=15000))))),
    left_of="轟砲 マスケッタ",
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX07-026",  # Fissure of Conflagration
    may(either(crush(1), crush(2))),
    cost=optional_times(down(choose(YOU.signi.of(WEAPON).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * R, TIMES_PAID)),
    burst=vanish(any_targets(OPPONENT.signi, total_power=8000)))
define_card("WX07-027",  # Hydrogen, Natural Source
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    action(either(3 * U, [2 * U, trash(choose(YOU.hand.of(ATOM)))],
                  [U, trash(choose(YOU.hand.of(ATOM), 2))], trash(choose(YOU.hand.of(ATOM), 3))),
           vanish(target(ALL_SIGNI))),
    auto(HEAVEN, to_hand(choose(YOU.trash.of(ATOM)))),
    left_of="羅原 O",
    burst=vanish(target(ALL_SIGNI, up_to=count(YOU.signi.of(ATOM)))))
define_card("WX07-028",  # JACKPOT
    search(YOU.deck.of(ATOM), up_to=3),
    cost=optional_times(down(choose(YOU.signi.of(ATOM).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * U, TIMES_PAID)),
    burst=one_of(
        draw(1),
        [them := target(OPPONENT.signi, up_to=2),
         if_you_do(trash(choose(YOU.hand.of(ATOM), 3)), vanish(them))]))
define_card("WX07-029",  # Usa, Phantom Beast
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    action(G, to_hand(target(YOU.ener)), per_turn=1),
    auto(HEAVEN, double_power(YOU.signi)),
    left_of="幻獣 カメ",
    burst=vanish(target(OPPONENT.signi.power(at_least=8000))))
define_card("WX07-030",  # Perforation
    grant(target(YOU.signi), LANCER),
    then(vanish(target(OPPONENT.signi.power(at_least=12000)))),
    cost=optional_times(down(choose(YOU.signi.of(SKY_BEAST, EARTH_BEAST).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * G, TIMES_PAID)),
    burst=when(count(YOU.life) <= 3, to_life(top(YOU.deck))))
define_card("WX07-031",  # Ungyou, Right Image of Destruction
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    const(power(YOU.signi.that_are(CHARMED), +2000)),
    auto(HEAVEN, may_pay(trash_charms(1), power(target(OPPONENT.signi), -8000))),
    right_of="破戒の左像 アギョウ",
    burst=[it := target(OPPONENT.signi),
           when(there_is(YOU.signi.that_are(CHARMED)), power(it, -20000),
                otherwise=power(it, -10000))])
define_card("WX07-032",  # Death Parade
    ally := target(YOU.signi),
    foe := target(OPPONENT.signi),
    if_you_do(
        vanish(ally), vanish(foe),
        then(put_on_field(first := target(YOU.trash.of(DEVIL))),
             to_life(target(YOU.trash.of(DEVIL).but(first))))),
    cost=optional_times(down(choose(YOU.signi.of(DEVIL).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * K, TIMES_PAID)),
    burst=vanish(target(OPPONENT.signi)))
define_card("WX07-034",  # Alphecca, Natural Star
    enter(to_hand(target(OPPONENT.signi.level(at_most=3))), cost=2 * W),
    burst=to_hand(target(OPPONENT.signi.level(at_most=2))))
define_card("WX07-035",  # Mimosa, Natural Star
    action(down(THIS), search(YOU.deck.of(SPACE).level(at_most=3).not_named("羅星 ミモザ"))))
define_card("WX07-036",  # Major Flathro, Crossbow Flame
    auto(is_vanished(OPPONENT.signi, Vanishing.BY_AN_EFFECT, by=YOU.signi.of(WEAPON)),
         grant(THIS, DOUBLE_CRUSH)))
define_card("WX07-037",  # Musketta, Roaring Gun
    enter(one_of(base_power(THIS, 15000), vanish(target(OPPONENT.signi.power(at_most=5000)))),
          when=it_is(Status.CROSSED)),
    right_of="弩砲 ファイヤレイジ")
define_card("WX07-038",  # Gunsword, Explosive Gun
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="盾砲 シールドミサイル",
    burst=draw(1))
define_card("WX07-039",  # Ununoctium, Natural Source
    auto(IS_VANISHED_FACING_THE_OTHER, may_pay(2 * U, vanish(target(THE_OTHER)))),
    action(2 * U, it := target(OPPONENT.signi),
           if_you_do(vanish(choose(YOU.signi.of(ATOM), 3)), vanish(it))))
define_card("WX07-040",  # Oxygen, Natural Source
    enter(draw(1), when=it_is(Status.CROSSED)),
    right_of="羅原 H")
define_card("WX07-041",  # Nitrogen, Natural Source
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="Carbon, Natural Source",
    burst=draw(1))
define_card("WX07-042",  # Rakuda, Phantom Beast
    auto(by_lancer(is_crushed(OPPONENT, by=YOU.signi)), draw(1)),
    action(power(THIS, -5000), grant(THIS, LANCER), per_turn=1))
define_card("WX07-043",  # Kame, Phantom Beast
    enter(to_ener(top(YOU.deck)), when=it_is(Status.CROSSED)),
    right_of="幻獣 ウサ")
define_card("WX07-044",  # Cheetah, Phantom Beast
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="幻獣 ヒョウ",
    burst=draw(1))
define_card("WX07-045",  # Daewa, Flickering Sinful Elegance
    enter(power(target(OPPONENT.signi),
                -7000 * count(charmed := any_number(YOU.signi.that_are(CHARMED)))),
          cost=trash(charms_of(charmed))),
    action([K, down(THIS)], them := target(YOU.trash, up_to=3),
           hosts := any_targets(YOU.signi.of(DEVIL)),
           repeat(count(them),
                  charm(choose(among(hosts).excluding(ALL_SIGNI.that_are(CHARMED))),
                        choose(among(them))))))
define_card("WX07-046",  # Agyou, Left Image of Transgression
    enter(charm(THIS, top(YOU.deck)), then(power(target(OPPONENT.signi), -5000)),
          when=it_is(Status.CROSSED)),
    left_of="破滅の右像 ウンギョウ")
define_card("WX07-047",  # Faust, Fallen Left Sin
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="堕落の右罪 フェレス",
    burst=draw(1))
define_card("WX07-049",  # Regulus, Natural Star
    const(base_power(THIS, 14000), when=count(YOU.signi.of(SPACE)) >= 3))
define_card("WX07-050",  # Alhena, Natural Star
    enter(put_on_field(choose(YOU.lrig_deck.resonas.of(WHITE).level(at_most=3))),
          at_end_of_turn(to_lrig_deck(THAT), about=THIS_WAY),
          cost=trash(choose(YOU.hand.of(SPACE)))),
    burst=ener_charge(1))
define_card("WX07-051",  # Arcturus, Natural Star
    const(power(YOU.signi, +2000), when=count(YOU.signi.of(SPACE)) >= 3))
define_card("WX07-052",  # Hadar, Natural Star
    const(base_power(THIS, 9000), when=count(YOU.signi.of(SPACE)) >= 3))
define_card("WX07-053",  # Spica, Natural Star
    auto(is_vanished(), may_pay(W, search(YOU.deck.named("羅星 アクトゥルス")))),
    burst=draw(1))
define_card("WX07-054",  # Antares, Natural Star
    const(base_power(THIS, 6000), when=count(YOU.signi.of(SPACE)) >= 3))
define_card("WX07-055",  # Get Out
    to_hand(target(OPPONENT.signi, up_to=2)))
define_card("WX07-056",  # Kalaniko, Roaring Gun
    const(base_power(THIS, 14000), when=count(YOU.signi.of(WEAPON)) >= 3))
define_card("WX07-057",  # Uzi, Explosive Gun
    const(base_power(THIS, 9000), when=count(YOU.signi.of(WEAPON)) >= 3))
define_card("WX07-058",  # Shield Missile, Shield Gun
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="爆砲 ガンソード")
define_card("WX07-059",  # Glock, Small Gun
    const(base_power(THIS, 6000), when=count(YOU.signi.of(WEAPON)) >= 3))
define_card("WX07-060",  # Absolute Flame War
    vanish(target(OPPONENT.signi.power(at_most=2000))))
define_card("WX07-061",  # Ununseptium, Natural Source
    const(base_power(THIS, 14000), when=count(YOU.signi.of(ATOM)) >= 3))
define_card("WX07-062",  # Ununpentium, Natural Source
    const(base_power(THIS, 9000), when=count(YOU.signi.of(ATOM)) >= 3))
define_card("WX07-063",  # Carbon, Natural Source
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="Nitrogen, Natural Source")
define_card("WX07-064",  # Ununtrium, Natural Source
    const(base_power(THIS, 6000), when=count(YOU.signi.of(ATOM)) >= 3))
define_card("WX07-065",  # FREEZE THROUGH
    grant(YOU.signi, const(grant(THIS, ASSASSIN), when=there_is(facing(THIS).that_are(FROZEN)))),
    price=const(lower_cost(THIS, U, count(OPPONENT.signi.that_are(FROZEN)))))
define_card("WX07-066",  # CROSS RUSH
    discard(1, OPPONENT),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), draw(1)),
    burst=search(YOU.deck.signi.with_cross()))
define_card("WX07-067",  # Hyena, Phantom Beast
    const(base_power(THIS, 14000), when=count(YOU.signi.of(SKY_BEAST, EARTH_BEAST)) >= 3))
define_card("WX07-068",  # Hagetaka, Phantom Beast
    const(base_power(THIS, 9000), when=count(YOU.signi.of(SKY_BEAST, EARTH_BEAST)) >= 3))
define_card("WX07-069",  # Hyou, Phantom Beast
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="幻獣 チータ")
define_card("WX07-070",  # Harinezu, Phantom Beast
    const(base_power(THIS, 6000), when=count(YOU.signi.of(SKY_BEAST, EARTH_BEAST)) >= 3))
define_card("WX07-071",  # Unification
    reveal(seen := top(YOU.deck, 5)),
    to_ener(among(seen).of(GREEN)),
    trash(seen))
define_card("WX07-072",  # Explosive Strike
    power(it := target(ALL_SIGNI), +5000),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), grant(it, LANCER)),
    burst=search(YOU.deck.signi.with_cross()))
define_card("WX07-073",  # Druj, Abundant Woman of Collapse
    const(base_power(THIS, 14000), when=count(YOU.signi.of(DEVIL)) >= 3))
define_card("WX07-074",  # Apaosha, Dream Woman of Collapse
    const(base_power(THIS, 9000), when=count(YOU.signi.of(DEVIL)) >= 3))
define_card("WX07-075",  # Pheles, Fallen Right Sin
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="堕落の左罪 ファウスト")
define_card("WX07-076",  # Azidaha, Designation of Failure
    const(base_power(THIS, 6000), when=count(YOU.signi.of(DEVIL)) >= 3))
define_card("WX07-077",  # Death Like Death
    it := target(OPPONENT.signi),
    if_you_do(discard(1), vanish(it)))
define_card("WX07-078",  # Dead Cross
    it := target(OPPONENT.signi),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), power(it, -10000),
         otherwise=power(it, -3000)),
    burst=search(YOU.deck.signi.with_cross()))
