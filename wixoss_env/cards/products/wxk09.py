"""Cards of WXK09."""

from .. import (
    ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ATTACK_PHASE, ATTACK_PHASE_STARTS, BEAUTIFUL_TECHNIQUE,
    BLACK, BLUE, COLORLESS, ELECTRIC_MACHINE, FREE, GREEN, LANCER, NOTED, NOT_A_GUARD_STEP,
    OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, RED, THAT, THIS, THIS_WAY, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, U, Counter, Duration,
    Group, Keyword, Likeness, Status, Step, Zone, action, add_craft, all_are, among, any_number,
    arrange, arrives, attacks, auto, both, cannot, caused_by, choose, coins, const, count,
    declare_color, declare_name, depending, discard, discard_at_random, down, draw, draws, during,
    ener_charge, enter, enters, exceed, exclude, found, freeze, gain, gain_lrig_type, grant,
    if_you_do, is_affected, is_downed, is_targeted, is_vanished, it_is, last_power_of, leaves,
    level_of, levels_among, linked_const, look_at, lower_cost, may, may_pay, mill, mill_either_deck,
    names_among, note, note_name, one_of, power, power_of, printed_power_of, puppet, put_on_field,
    put_under, raise_cost, redirect, remember, reveal, search, shuffle, shuffled_to_bottom,
    step_starts, target, then, there_is, there_is_no, this_turn, times_this_turn, to_bottom,
    to_deck, to_ener, to_hand, to_hand_or_field, to_top, top, trash, under, up, use_free, uses,
    vanish, when, you_use,
)
from ..definitions import define_card

REMODELING_MATERIAL = define_card("WXK09-TK-01A",  # Modding Material
    this_turn(cannot(uses(YOU, ANY_CARD.named("改造素材")))),
    one_of(power(target(YOU.signi.of(ELECTRIC_MACHINE)), +4000),
           may_pay(G, grant(target(YOU.signi.of(ELECTRIC_MACHINE)), action(
               down(THIS), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)))))),
           may_pay(2 * G, grant(target(YOU.signi.of(ELECTRIC_MACHINE)),
                                auto(attacks(), up(THIS), per_turn=1)))))
define_card("WXK09-002",  # Holy Grand Slam
    use_free(target(ANY_CARD.now_in(Zone.LRIG_TRASH).arts.costing(at_most=5)),
        ignore_limiting=True),
    price=const(lower_cost(THIS, 2 * U), when=there_is(YOU.lrig.of_lrig_type("Tama"))))
define_card("WXK09-003",  # Corridor Circuit
    to_ener(target(OPPONENT.signi)),
    when(there_is(OPPONENT.lrig.of(WHITE)), to_hand(target(OPPONENT.signi))),
    when(there_is(OPPONENT.lrig.of(RED)), to_ener(top(OPPONENT.life))),
    when(there_is(OPPONENT.lrig.of(BLUE)), discard(3, OPPONENT)),
    when(there_is(OPPONENT.lrig.of(GREEN)), draw(3), to_ener(target(YOU.trash.signi, up_to=3))),
    when(there_is(OPPONENT.lrig.of(BLACK)), put_on_field(target(YOU.trash.signi))),
    when(there_is(OPPONENT.lrig.of(COLORLESS)), trash(target(OPPONENT.signi))),
    price=const(lower_cost(THIS, 2 * G), when=there_is(YOU.lrig.of_lrig_type("Piruluk"))))
define_card("WXK09-004",  # Storyteller
    one_of(when(count(YOU.trash) >= 30, vanish(OPPONENT.signi)), depending(there_is_no(YOU.life),
        to_hand(card := target(YOU.trash.signi)),
        put_on_field(target(YOU.trash.signi.but(card)))), [cards := target(YOU.trash.signi, 6),
        when(there_is_no(YOU.hand), to_hand(cards))]),
    price=const(lower_cost(THIS, 2 * K), when=there_is(YOU.lrig.of_lrig_type("Alfou"))))
define_card("WXK09-005",  # Ut'ulls, Opened Key Gate
    const(gain_lrig_type(YOU.lrig.of_lrig_type("Tawil", "Umuru"), "Tawil", "Umuru")),
    const(grant(YOU.lrig, action(exceed(1), to_hand(target(YOU.trash.signi.of(WHITE, BLACK),
        up_to=2)), per_turn=1), action(exceed(4), put_on_field(target(YOU.trash.signi.of(WHITE,
        BLACK), up_to=3)), timing=ATTACK_PHASE))),
    enter(put_under(YOUR_LRIG, target(YOU.lrig_trash.keys.of(WHITE, BLACK)))))
define_card("WXK09-006",  # Tamayorihime, Heavenly Blue Miko
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(to_hand(target(YOU.trash.of(ANGEL))),
                during(Duration.OPPONENTS_NEXT_TURN,
                       const(raise_cost(OPPONENT.cards.arts, 2 * ANY),
                             raise_cost(OPPONENT.cards.spells, 2 * ANY))),
                [foe := target(OPPONENT.signi), when(count(OPPONENT.hand) <= 0, vanish(foe))])),
    action(coins(1), put_on_field(target(YOU.trash.signi.that_are(Status.WITHOUT_ABILITIES))),
           timing=ATTACK_PHASE, per_game=True))
define_card("WXK09-008",  # Tamayorihime, Sky Blue Miko
    enter(gain(Counter.COINS, 2)))
define_card("WXK09-009",  # Tamayorihime, Slate Blue Miko
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK09-011",  # Tamayorihime, Ultramarine Miko
    enter(draw(1), cost=coins(1)))
define_card("WXK09-012",  # Tamayorihime, Pale Blue Miko
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WXK09-014",  # Titan's Glove
    freeze(target(OPPONENT.lrig)),
    down(target(OPPONENT.signi)),
    trash(target(OPPONENT.ener)),
    discard(1, OPPONENT))
define_card("WXK09-015",  # Code Piruluk W
    auto(step_starts(YOU, Step.MAIN), add_craft(REMODELING_MATERIAL)),
    enter(to_ener(target(YOU.trash.of(ELECTRIC_MACHINE), up_to=2)),
          then(to_hand(target(YOU.ener.signi, up_to=2)))),
    action(coins(1), exclude(card := target(OPPONENT.signi)),
           when(there_is(THIS_WAY), note_name(card),
                during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
                       cannot(enters(OPPONENT.signi.sharing(Likeness.NOTED_NAME))))),
           per_game=True))
define_card("WXK09-016",  # Code Piruluk V
    enter(add_craft(REMODELING_MATERIAL)))
define_card("WXK09-017",  # Code Piruluk kV
    enter(add_craft(REMODELING_MATERIAL)),
    enter(gain(Counter.COINS), cost=G))
define_card("WXK09-018",  # Code Piruluk mV
    enter(add_craft(REMODELING_MATERIAL)),
    enter(draw(1)))
define_card("WXK09-019",  # Code Piruluk mA
    enter(add_craft(REMODELING_MATERIAL)))
define_card("WXK09-020",  # Code Piruluk μA
    enter(add_craft(REMODELING_MATERIAL)),
    enter(draw(1), cost=coins(1)))
define_card("WXK09-021",  # Code Piruluk F
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WXK09-023",  # Coasting Path
    put_on_field(target(YOU.ener.of(ELECTRIC_MACHINE), up_to=3).total_power(12000), enter=False))
define_card("WXK09-025",  # Alfou, Black-Robed Dancer
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK09-027",  # Alfou, Shadow-Beat Dancer
    enter(draw(1), cost=discard(1)))
define_card("WXK09-028",  # Arcgain, Battle-Ally Blue Sky
    const(grant(YOU.signi.of(ANGEL), Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=count(OPPONENT.hand) <= 1),
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.trash.of(ANGEL)) >= 15, draw(1))),
    enter(discard(1, OPPONENT), cost=trash(choose(YOU.hand.of(ANGEL)))),
    burst=[down(target(OPPONENT.signi)), to_hand(target(YOU.trash.of(ANGEL)))])
define_card("WXK09-029",  # Triton, Wave-Playing Blue Sky
    auto(you_use(ANY_CARD.spells), may_pay(U, discard(1, OPPONENT)), per_turn=1),
    action([ANY, exclude(choose(YOU.trash.spells, 3).together(Group.DIFFERENT_NAMES))],
        to_top(target(OPPONENT.signi)), per_turn=1),
    burst=[to_hand(card := target(YOU.trash.signi.not_of(COLORLESS))),
        then(to_hand(target(YOU.trash.spells.sharing(Likeness.COLOR, card))))])
define_card("WXK09-030",  # Sachiel, Water-Veiled Blue Sky
    auto(attacks(), foe := target(OPPONENT.signi), when(count(YOU.hand) >= count(OPPONENT.hand) +
        4, vanish(foe))),
    enter(draw(1), cost=U + ANY),
    enter(discard(1, OPPONENT), cost=U + ANY),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK09-031",  # Code Heart V ∀ C
    auto(attacks(), depending((count(YOU.ener.of(ELECTRIC_MACHINE).level(1)) >= 3) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(2)) >= 3) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(3)) >= 3) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(4)) >= 3), trash(OPPONENT.signi),
        otherwise=depending((count(YOU.ener.of(ELECTRIC_MACHINE).level(1)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(2)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(3)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(4)) >= 2), to_ener(target(OPPONENT.signi))))),
    auto(arrives(THIS.now_in(Zone.ENER), Zone.TRASH), may(to_hand(THIS.now_in(Zone.ENER)))),
    burst=to_hand_or_field(target(YOU.trash.of(ELECTRIC_MACHINE))))
define_card("WXK09-032",  # Code Heart O P A
    enter(to_ener(target(OPPONENT.signi.level(level_of(pair := choose(YOU.ener.signi,
        2).together(Group.SAME_COLOR))))), cost=trash(pair)),
    action(trash(cards := choose(YOU.ener.signi, 2)), search(YOU.deck.level(level_of(cards))),
        per_turn=1),
    burst=ener_charge(2))
define_card("WXK09-033",  # Code Heart H C P U
    auto(is_vanished(), may_pay(3 * G, put_on_field(found(YOU.deck.of(GREEN).level(at_most=3)),
        down=True), shuffle()), when=AN_ATTACK_PHASE),
    enter(to_ener(target(YOU.trash.not_of(COLORLESS)))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK09-034",  # Seyuragi, Wicked Evil of Wandering Variation
    auto(attacks(), mill_either_deck(3), then(power(target(OPPONENT.signi), -1000 *
        (count(ANY_CARD.now_in(Zone.TRASH)) // 3)))),
    enter(puppet(target(OPPONENT.trash.signi))),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WXK09-035",  # Yukijirohime, Snow White Fairy Tale
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), foe := target(OPPONENT.signi),
        when(YOUR_TURN, may_pay(K, power(foe, -2000 * level_of(OPPONENTS_LRIG))))),
    enter(mill(5), when(count(THIS_WAY) >= 5, if_you_do(to_deck(target(YOU.trash.signi.of(BLACK),
        5)), shuffle()))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXK09-036",  # Dark Knight, Darkness That Rules the Night
    enter(hosts := remember(YOU.signi), when(there_is(under(hosts)), ener_charge(1))),
    action(ANY, power(target(OPPONENT.signi),
        -1000 * names_among(YOU.trash.signi.not_of(COLORLESS))), per_turn=1),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK09-037",  # Arc Energe, Weaving Spear
    enter(declare_color(OPPONENT, colorless=False),
          trash(OPPONENT.ener.not_of(COLORLESS).excluding(ANY_CARD.sharing(Likeness.NOTED_COLOR))),
          linked_const(cannot(uses(OPPONENT, (ANY_CARD.arts | ANY_CARD.spells).not_of(COLORLESS)
                                   .excluding(ANY_CARD.sharing(Likeness.NOTED_COLOR))))),
          linked_const(redirect(leaves(OPPONENT.cards.not_of(COLORLESS)
                                       .excluding(ANY_CARD.sharing(Likeness.NOTED_COLOR)),
                                       Zone.ENER), Zone.TRASH))),
    auto(ATTACK_PHASE_STARTS, trash(target(OPPONENT.signi))),
    burst=to_hand(target(YOU.trash.of(COLORLESS), up_to=2)))
define_card("WXK09-038",  # Apsaras, Cloud-Dancing Blue Sky
    auto(arrives(YOU.trash, Zone.HAND) | arrives(OPPONENT.trash, Zone.HAND),
        power(target(OPPONENT.signi), -2000), when=NOT_A_GUARD_STEP),
    enter(draw(2), cost=discard(2)),
    burst=discard_at_random())
define_card("WXK09-039",  # Pontus, Ocean Blue Sky
    auto(attacks(), may_pay(U, declare_name(), look_at(OPPONENT.hand),
        trash(choose(OPPONENT.hand.sharing(Likeness.NOTED_NAME))))),
    enter(look_at(OPPONENT.hand), cost=to_ener(choose(YOU.hand.of(ANGEL)))),
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WXK09-040",  # Nereus, Calm Realm Blue Sky
    const(grant(THIS, auto(attacks(), draw(1), when(times_this_turn(caused_by(draws(YOU),
        ANY_CARD)) >= 3, up(target(YOU.signi))), per_turn=1)),
        when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXK09-041",  # Eurybia, Pale Foam Blue Sky
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(ANGEL))), discard_at_random())))
define_card("WXK09-042",  # Oceanus, Spreading Blue Sky
    auto(attacks(), foe := target(OPPONENT.signi), when(count(YOU.trash.of(ANGEL)) >= 5,
        may_pay(U, power(foe, -3000)))))
define_card("WXK09-043",  # Alpheus, Yearning Blue Sky
    enter(draw(1), cost=to_ener(choose(YOU.hand.of(ANGEL), 3))))
define_card("WXK09-044",  # Susanoo, Cleansing Blue Sky
    auto(attacks(), foe := target(OPPONENT.signi),
         when(count(YOU.trash.of(ANGEL)) >= 3, may_pay(U, power(foe, -2000)))),
    burst=draw(1))
define_card("WXK09-045",  # Haurvatat, Swelling Tide Blue Sky
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(ANGEL))),
    burst=ener_charge(1))
define_card("WXK09-046",  # FORCED
    one_of(during(Duration.THIS_GAME, auto(YOUR_ATTACK_PHASE_STARTS, draw(2), once=True)),
           during(Duration.THIS_GAME,
                  auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.trash.of(ANGEL)) >= 10, draw(3)),
                       once=True))))
define_card("WXK09-047",  # Code Art W S B
    auto(caused_by(is_targeted(THIS, by=YOU), ANY_CARD.named("改造素材")),
         when((count(YOU.ener.of(ELECTRIC_MACHINE).level(1)) >= 2)
              & (count(YOU.ener.of(ELECTRIC_MACHINE).level(2)) >= 2)
              & (count(YOU.ener.of(ELECTRIC_MACHINE).level(3)) >= 2)
              & (count(YOU.ener.of(ELECTRIC_MACHINE).level(4)) >= 2),
              grant(THIS, cannot(is_vanished()),
                    cannot(caused_by(is_affected(THIS, by=ANY_CARD.arts.costing(at_most=1)),
                                     OPPONENT))))),
    auto(you_use(ANY_CARD.named("改造素材")),
         to_hand(target(YOU.ener.of(ELECTRIC_MACHINE), up_to=1))),
    burst=to_hand(target(YOU.trash.of(ELECTRIC_MACHINE), up_to=2)))
define_card("WXK09-048",  # Code Art M T D
    auto(caused_by(is_targeted(THIS, by=YOU), ANY_CARD.named("改造素材")), ener_charge(1)),
    auto(is_vanished(OPPONENT.signi, by=THIS), draw(1), per_turn=1),
    action([2 * G, down(THIS)], vanish(target(OPPONENT.signi.power(at_least=13000)))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(1)))
define_card("WXK09-049",  # Code Art A C S
    auto(you_use(ANY_CARD.named("改造素材")), to_ener(found(YOU.deck.of(ELECTRIC_MACHINE))),
        shuffle()),
    action(down(THIS), to_ener(target(YOU.trash.of(ELECTRIC_MACHINE)))))
define_card("WXK09-050",  # Code Art R L C
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.ener.signi, up_to=1))),
    enter(one_of(grant(target(YOU.signi.of(ELECTRIC_MACHINE).where(lambda card: power_of(card) >
        printed_power_of(card))), cannot(caused_by(is_downed(THIS), OPPONENT))),
        grant(target(YOU.signi.of(ELECTRIC_MACHINE).where(lambda card: power_of(card) >
        printed_power_of(card))), cannot(caused_by(leaves(THIS, Zone.HAND), OPPONENT))))))
define_card("WXK09-051",  # Code Art T R S
    auto(attacks(), depending((levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1,
        at_most=4)) >= 4), to_ener(target(OPPONENT.signi.power(at_most=5000))),
        otherwise=to_ener(target(OPPONENT.signi.power(at_most=1000))))))
define_card("WXK09-052",  # Code Art U S S
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)),
        when(levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4)) >= 4,
        to_ener(foe))),
    enter(draw(2), power(THIS, +8000),
        cost=trash(choose(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4),
        4).together(Group.DIFFERENT_LEVELS))),
    burst=draw(1))
define_card("WXK09-053",  # Code Art S C M
    auto(YOUR_TURN_ENDS, when(power_of(THIS) >= 5000, ener_charge(1))))
define_card("WXK09-054",  # Code Art S S L
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(ELECTRIC_MACHINE))),
    burst=ener_charge(1))
define_card("WXK09-055",  # Refinement
    grant(ally := target(YOU.signi.of(ELECTRIC_MACHINE)), auto(attacks(), ener_charge(3))),
    when((levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4)) >= 4),
        grant(ally, auto(attacks(), draw(2)))),
    when((count(YOU.ener.of(ELECTRIC_MACHINE).level(1)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(2)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(3)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(4)) >= 2), grant(ally, auto(attacks(),
        to_ener(target(OPPONENT.signi))))))
define_card("WXK09-056",  # Poison Apple, Snow White Fairy Tale
    auto(caused_by(arrives(YOU.trash, Zone.DECK), ANY_CARD), power(target(OPPONENT.signi), -2000),
        grouped=True, per_turn=2),
    enter(mill(1)))
define_card("WXK09-057",  # Suyuragi, Great Evil of Wandering Variation
    auto(attacks(), mill_either_deck(3)),
    enter(foe := target(OPPONENT.signi), when(there_is(YOU.signi.that_are(Status.PUPPET)),
        power(foe, -7000), otherwise=power(foe, -3000))),
    burst=one_of(draw(1), power(target(OPPONENT.signi), -3000)))
define_card("WXK09-058",  # Prince Kiss, Snow White Fairy Tale
    enter(to_bottom(target(YOU.trash.of(BLACK).level(4)))),
    action([2 * K, trash(THIS)], put_on_field(found(YOU.deck.level(4))), shuffle()))
define_card("WXK09-059",  # Gretel, Candy Fairy Tale
    const(grant(THIS, auto(attacks(), power(OPPONENT.signi, -1000))), when=there_is(under(THIS))),
    enter(put_under(THIS, target(YOU.trash.named("菓子の童話 ヘンゼル")))))
define_card("WXK09-060",  # Kokekob, Band Fairy Tale
    auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -4000 * count(under(THIS)))),
    auto(leaves(), mill(4, OPPONENT), when=OPPONENTS_TURN),
    enter(put_under(THIS, both(target(YOU.trash.named("楽隊の童話 キャットレ")),
        target(YOU.trash.named("楽隊の童話 ドッグメ"))))),
    rise=YOU.signi.named("楽隊の童話 ロバン"))
define_card("WXK09-061",  # Rapunz, Tower Fairy Tale
    enter(foe := target(OPPONENT.signi),
          when(there_is(YOU.signi.that_are(Status.PUPPET)), power(foe, -3000))),
    burst=ener_charge(1))
define_card("WXK09-062",  # Lebkuchen, Candy Fairy Tale
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(BEAUTIFUL_TECHNIQUE))),
    burst=ener_charge(1))
define_card("WXK09-063",  # Puppet Show
    puppet(target(OPPONENT.trash.signi)),
    when(count(YOU.signi.that_are(Status.PUPPET)) >= 2, ener_charge(1)),
    when=there_is(THIS.now_in(Zone.HAND)))
define_card("WXK09-064",  # Neptunus, Wave-Soaring Blue Sky
    action([U, down(THIS)], foe := target(OPPONENT.signi), when(count(YOU.trash.of(ANGEL)) >= 15,
        to_top(foe))))
define_card("WXK09-065",  # Owatatsumi, Sea-Guarding Blue Sky
    enter(when(there_is_no(YOU.hand), discard(1, OPPONENT))),
    action(down(THIS), when(there_is_no(YOU.hand), draw(1))))
define_card("WXK09-066",  # Enki, Abyssal Blue Sky
    enter(foe := target(OPPONENT.signi.level(at_most=3)), when(count(YOU.trash.of(ANGEL)) >= 15,
        to_top(foe), otherwise=freeze(foe))))
define_card("WXK09-067",  # Ichikishima, Breathing Blue Sky
    enter(shuffled_to_bottom(target(YOU.trash.of(ANGEL),
        up_to=4).together(Group.DIFFERENT_LEVELS))),
    action(trash(card := choose(YOU.hand.of(ANGEL))),
        search(YOU.deck.of(ANGEL).level(level_of(card))), per_turn=1),
    burst=draw(1))
define_card("WXK09-068",  # Albion, Bulkhead Blue Sky
    enter(foe := target(OPPONENT.signi),
          when(there_is_no(OPPONENT.hand), power(foe, -8000), otherwise=power(foe, -4000)), cost=U),
    burst=ener_charge(1))
define_card("WXK09-069",  # Manannan, Seafaring Blue Sky
    const(power(THIS, +5000), when=count(OPPONENT.hand) <= 2),
    auto(arrives(YOU.trash, Zone.HAND), look_at(seen := top(YOU.deck, 2)),
        trash(any_number(among(seen))), arrange(seen), when=NOT_A_GUARD_STEP, per_turn=1))
define_card("WXK09-070",  # Aegir, Welcoming Blue Sky
    enter(when(count(YOU.hand) <= 1, ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK09-071",  # Ran, Ensnaring Blue Sky
    auto(YOUR_TURN_ENDS, draw(1)),
    enter(discard(1)))
define_card("WXK09-073",  # Apam, Lake Child Blue Sky
    const(power(THIS, +3000), when=count(OPPONENT.hand) <= 2),
    auto(arrives(YOU.trash, Zone.HAND), freeze(target(OPPONENT.signi)), when=NOT_A_GUARD_STEP,
        per_turn=1))
define_card("WXK09-074",  # Ixchel, Rainbow Blue Sky
    auto(YOUR_TURN_ENDS, draw(1)),
    enter(discard(1)))
define_card("WXK09-075",  # Vasuki, Serpent Blue Sky
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).of(ANGEL)), to_hand(seen)), cost=U))
define_card("WXK09-076",  # STRAIGHT
    one_of(if_you_do(trash(target(YOU.signi.of(ANGEL))), discard(1, OPPONENT)), ener_charge(1)))
define_card("WXK09-077",  # Code Art E M B
    auto(caused_by(is_targeted(THIS, by=YOU), ANY_CARD.named("改造素材")), ener_charge(2)),
    auto(attacks(),
         when(levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4)) >= 4,
              draw(1))))
define_card("WXK09-078",  # Code Art S P S
    enter(up(target(YOU.signi.of(ELECTRIC_MACHINE)))),
    action(FREE, to_ener(target(YOU.trash.of(ELECTRIC_MACHINE))), per_turn=1))
define_card("WXK09-079",  # Code Art T P S
    enter(to_hand(target(YOU.ener.of(ELECTRIC_MACHINE))),
        cost=to_ener(choose(YOU.hand.of(ELECTRIC_MACHINE)))))
define_card("WXK09-080",  # Code Art C I L
    const(grant(THIS, LANCER), when=(levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1,
        at_most=4)) >= 4)),
    auto(arrives(THIS.now_in(Zone.ENER), Zone.TRASH),
        power(target(YOU.signi.of(ELECTRIC_MACHINE)), +5000)),
    burst=draw(1))
define_card("WXK09-081",  # Code Art S D I
    enter(depending((count(YOU.ener.of(ELECTRIC_MACHINE).level(1)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(2)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(3)) >= 2) &
        (count(YOU.ener.of(ELECTRIC_MACHINE).level(4)) >= 2),
        to_ener(target(OPPONENT.signi.level(at_most=3))),
        otherwise=[foe := target(OPPONENT.signi.level(at_most=1)),
        when((levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4)) >= 4),
        to_ener(foe))])),
    auto(arrives(THIS.now_in(Zone.ENER), Zone.TRASH),
        power(target(YOU.signi.of(ELECTRIC_MACHINE)), +5000)))
define_card("WXK09-082",  # Code Art L T S
    const(power(THIS, +3000), when=there_is(YOU.ener.of(ELECTRIC_MACHINE).level(4))),
    enter(to_ener(target(YOU.trash.of(ELECTRIC_MACHINE), 2).together(Group.DIFFERENT_LEVELS)),
        cost=2 * G))
define_card("WXK09-083",  # Code Art M F R
    enter(when((levels_among(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4)) >= 4),
        ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK09-084",  # Code Art C R C
    auto(caused_by(is_targeted(YOU.signi.other, by=YOU), ANY_CARD.named("改造素材")),
         grant(THAT, LANCER)))
define_card("WXK09-086",  # Code Art V B R
    const(power(THIS, +3000), when=there_is(YOU.ener.of(ELECTRIC_MACHINE).level(4))),
    enter(to_ener(target(YOU.trash.of(ELECTRIC_MACHINE))), cost=G))
define_card("WXK09-087",  # Code Art B R B
    enter(power(target(YOU.signi.other.of(ELECTRIC_MACHINE)), +4000)))
define_card("WXK09-088",  # Code Art L E D
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ELECTRIC_MACHINE)), cost=G))
define_card("WXK09-089",  # Readout
    one_of(if_you_do(trash(ally := target(YOU.signi.of(ELECTRIC_MACHINE))),
        vanish(target(OPPONENT.signi.power(at_most=last_power_of(ally))))), ener_charge(1)))
define_card("WXK09-090",  # Seven Dwarfs, Snow White Fairy Tale
    action(trash(THIS),
        card := target(YOU.trash.of(BEAUTIFUL_TECHNIQUE).not_named("白雪の童話 ナナコビト")),
        if_you_do(
            to_deck(choose(YOU.trash.of(BEAUTIFUL_TECHNIQUE).not_named("白雪の童話 ナナコビト"),
        7).together(Group.DIFFERENT_NAMES)), shuffle(), put_on_field(card))))
define_card("WXK09-091",  # Hairim, Star Silver Fairy Tale
    enter(cards := target(YOU.trash.of(BEAUTIFUL_TECHNIQUE), 3),
        note(names_among(among(cards).named("星銀の童話 バズイール")
                         | among(cards).named("星銀の童話 ブロト"))),
        if_you_do(to_deck(cards), shuffle(), when(NOTED >= 2, power(target(OPPONENT.signi),
        -8000)))))
define_card("WXK09-093",  # Roban, Band Fairy Tale
    enter(card := target(YOU.trash.of(BLACK).level(1)), when(YOUR_TURN, put_on_field(card)),
        cost=K),
    burst=draw(1))
define_card("WXK09-094",  # Bazuil, Star Silver Fairy Tale
    action(trash(THIS), search(YOU.deck.of(BLACK).level(4))),
    burst=draw(1))
define_card("WXK09-096",  # Brot, Star Silver Fairy Tale
    enter(mill(1), mill(1, OPPONENT)),
    action(trash(THIS), puppet(target(OPPONENT.trash.signi))))
define_card("WXK09-097",  # Dogme, Band Fairy Tale
    enter(when(YOUR_TURN, trash(milled := top(YOU.deck, 3)),
        when(there_is(among(milled).now_in(Zone.TRASH)) &
        all_are(among(milled).now_in(Zone.TRASH), BLACK), may_pay(K,
        then(power(target(OPPONENT.signi), -5000)))))))
define_card("WXK09-098",  # Hansel, Candy Fairy Tale
    enter(search(YOU.deck.of(BLACK).level(2)), cost=K))
define_card("WXK09-099",  # Flynn, Tower Fairy Tale
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE)), cost=K))
define_card("WXK09-100",  # Catle, Band Fairy Tale
    enter(trash(own := top(YOU.deck, 2)), trash(other := top(OPPONENT.deck, 2)),
        when(levels_among(both(own, other).now_in(Zone.TRASH).signi) >= count(both(own,
        other).now_in(Zone.TRASH).signi), power(target(OPPONENT.signi), -1000))))
