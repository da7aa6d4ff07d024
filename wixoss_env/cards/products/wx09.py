"""Cards of WX09."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ATTACK_PHASE,
    BEAUTIFUL_TECHNIQUE, BLACK, BLUE, DEVIL, DOUBLE_CRUSH, DOWN, ELECTRIC_MACHINE, FROZEN, GEM,
    GREEN, HEAVEN, LANCER, MAIN_PHASE, OPPONENT, OPPONENTS_TURN, ORE, PLANT, POISON_FANG, RED, THAT,
    THIS, UP, WHITE, YOU, YOUR_LRIG, G, K, R, U, W, Group, Keyword, Status, Zone, action, among,
    amount_if, arrives, attacks, auto, base_power, becomes_true, cannot, caused_by, choose, const,
    count, depending, discard, discard_at_random, down, draw, either, ener_charge, enter, enters,
    exceed, facing, found, grant, if_you_do, is_affected, is_crushed, is_vanished, it_is,
    last_level_of, level_of, lower_cost, may, may_pay, multiply, one_of, pay_times, power,
    power_is_raised, power_of, put_on_field, put_under, reveal, search, set_cost, shuffle, take,
    target, then, there_are, there_is, this_turn, times_this_turn, to_ener, to_hand,
    to_hand_or_field, top, trash, up, use_free, uses, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WX09-001",  # Ut'ulls, the Opened Ultimate Gate
    enter(to_hand(target(YOU.trash.signi.of(WHITE, BLACK), up_to=2))),
    action(exceed(5), trash(YOU.signi),
           then(put_on_field(target(YOU.trash.of(ANGEL, ANCIENT_WEAPON), up_to=3))),
           timing=ATTACK_PHASE),
    cost=put_under(YOUR_LRIG, choose(YOU.lrig_deck.other.of_lrig_type("Tawil", "Umuru"))))
define_card("WX09-002",  # Art Boundary
    to_hand(target(OPPONENT.signi)),
    price=const(set_cost(THIS, 3 * W), when=OPPONENTS_TURN))
define_card("WX09-003",  # Melting Turmoil
    vanish(target(OPPONENT.signi.power(at_most=10000), 2)),
    price=const(set_cost(THIS, 4 * R), when=OPPONENTS_TURN))
define_card("WX09-004",  # Thrilling Draw
    draw(3),
    price=const(set_cost(THIS, 3 * U), when=OPPONENTS_TURN))
define_card("WX09-005",  # All of Nature
    vanish(OPPONENT.signi.power(at_least=15000)),
    price=const(set_cost(THIS, 3 * G), when=OPPONENTS_TURN))
define_card("WX09-006",  # Grave Awake
    put_on_field(target(YOU.trash.signi)),
    price=const(set_cost(THIS, 3 * K), when=OPPONENTS_TURN))
define_card("WX09-008",  # Tawil=Tre, the Guide
    enter(search(YOU.deck.of(ANGEL).level(at_most=3)), cost=W))
define_card("WX09-010",  # Rotlet, White Sub-Armor
    const(power(YOU.signi, +1000)),
    auto(is_vanished(), put_on_field(found(YOU.deck.named("篭手 トレット"))), shuffle()),
    enter(to_hand(found(YOU.deck)), shuffle()),
    cost=[trash(choose(YOU.signi.named("甲冑 ローメイル"))),
          trash(choose(YOU.signi.named("篭手 トレット")))],
    timing=MAIN_PHASE)
define_card("WX09-011",  # Kakuya, Red Explosive Perseverance
    auto(is_vanished(facing(THIS)), may_pay(R, up(THIS))),
    enter(grant(THIS, DOUBLE_CRUSH), cost=pay_times(R, amount_if(level_of(YOU.lrig) >= 4, 0, 2))),
    cost=[trash(choose(YOU.signi.named("手剣 カクマル"))),
          trash(choose(YOU.signi.named("手弾 アヤボン")))])
define_card("WX09-012",  # Blue Code Heart V@C
    auto(uses(YOU, ANY_CARD.spells.of(BLUE)), up(target(ALL_SIGNI))),
    enter(may(use_free(target(YOU.trash.spells.of(BLUE).costing(at_most=3))))),
    cost=[trash(choose(YOU.signi.named("コードハート V・A・C"))),
        trash(choose(YOU.signi.non_resonas.of(ELECTRIC_MACHINE)))],
    timing=MAIN_PHASE)
define_card("WX09-013",  # Momo, Green Phantom Beast
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=AN_ATTACK_PHASE),
    enter(to_ener(top(YOU.deck, 3))),
    action(G, grant(THIS, LANCER)),
    cost=[trash(choose(YOU.signi.named("幻獣 ハチ"))),
          trash(choose(YOU.signi.named("幻獣 モンキ"))),
          trash(choose(YOU.signi.named("幻獣 キジ")))],
    timing=MAIN_PHASE)
define_card("WX09-014",  # Anna Stanley, Black Demonic Princess
    auto(enters(YOU.signi.of(DEVIL)),
         vanish(target(OPPONENT.signi.level(at_most=last_level_of(THAT) - 1)))),
    auto(is_vanished(YOU.signi.of(DEVIL)),
         vanish(target(OPPONENT.signi.level(last_level_of(THAT))))),
    cost=[trash(choose(YOU.signi.named("悪魔姫 アンナ・ミラージュ"))),
        trash(choose(YOU.signi.non_resonas.of(DEVIL)))],
    timing=MAIN_PHASE)
define_card("WX09-015",  # Murakumo, Ultimate Sword
    auto(attacks(), it := target(facing(THIS)),
         if_you_do(vanish(choose(YOU.signi.with_name_part("Sword", ja="剣").that_are(UP), up_to=1)),
                   to_hand(it))),
    enter(search(YOU.deck.signi.with_name_part("Sword", ja="剣")), cost=W),
    burst=search(YOU.deck.of(WHITE)))
define_card("WX09-016",  # Shub-Niggura, Fertility of Chaos
    const(grant(YOU.signi.that_are(DOWN), Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI)),
    auto(HEAVEN, trash(OPPONENT.signi.power(at_most=10000))),
    right_of="コードアンチ ヨグソトス",
    burst=[reveal(it := found(YOU.deck.signi.of(WHITE, BLACK))),
           when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()])
define_card("WX09-017",  # Malachite, Natural Pyroxene
    const(base_power(THIS, 15000), grant(THIS, DOUBLE_CRUSH), when=count(YOU.trash.of(ORE)) >= 5),
    cannot(is_affected(THIS, by=OPPONENT.cards.excluding(ANY_CARD.arts)),
           when=count(YOU.trash.of(GEM)) >= 5),
    burst=vanish(target(OPPONENT.signi.power(at_most=3000 * count(YOU.trash.of(ORE, GEM))))))
define_card("WX09-018",  # Code Heart AMS
    const(base_power(THIS, 15000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
          when=count(YOU.trash.spells) >= 5),
    auto(attacks(), it := target(OPPONENT.signi),
         when(times_this_turn(you_use(ANY_CARD.spells)) >= 3, vanish(it))),
    action(down(THIS), this_turn(const(lower_cost(YOU.cards.spells, 2 * ANY), once=True))),
    burst=to_hand(target(YOU.trash.spells, up_to=2)))
define_card("WX09-019",  # Akinana, Natural Plant Princess
    const(power(THIS, 2000 * count(YOU.ener))),
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS), when=power_of(THIS) >= 14000),
    const(grant(THIS, LANCER,
                auto(is_crushed(OPPONENT, by=THIS), vanish(target(OPPONENT.signi, up_to=2)))),
          when=power_of(THIS) >= 18000),
    auto(becomes_true(power_of(THIS) >= 20000), trash(THIS)),
    burst=ener_charge(1))
define_card("WX09-020",  # Code Anti Yog-Sothoth
    auto(caused_by(arrives(YOU.deck, Zone.TRASH), ANY_CARD), power(target(OPPONENT.signi), -2000)),
    auto(HEAVEN, power(OPPONENT.signi, -10000)),
    left_of="混沌の豊穣 シュブニグラ",
    burst=to_hand_or_field(target(YOU.trash.signi.of(WHITE, BLACK))))
define_card("WX09-021",  # Vier=VX
    multiply(caused_by(power_is_raised(OPPONENT.signi), OPPONENT), -1),
    action(trash(paid := choose(YOU.signi.of(POISON_FANG))),
           power(target(OPPONENT.signi), -2000 * last_level_of(paid))),
    burst=[to_hand(target(YOU.trash.of(POISON_FANG))), power(target(OPPONENT.signi), -8000)])
define_card("WX09-022",  # Ranerge, Original Spear
    const(grant(THIS, Keyword.TRASHES_WHAT_IT_VANISHES),
          when=there_is(YOU.trash.with_name_part("Energe", ja="エナジェ"))),
    action(W + R + U + G + K, vanish(target(OPPONENT.signi, up_to=2))))
define_card("WX09-023",  # Habakiri, Greatsword
    enter(when(count(YOU.signi.of(ARM)) >= 3, search(YOU.deck.of(WHITE))), cost=W),
    burst=search(YOU.deck.of(ARM)))
define_card("WX09-024",  # Metatron, Secretary of Heaven's Left
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="天右の書記 サンダルフォン",
    burst=draw(1))
define_card("WX09-025",  # Chalco, Natural Stone
    enter(it := target(OPPONENT.signi.power(at_most=8000)),
          when(count(YOU.signi.of(ORE, GEM)) >= 3, vanish(it)), cost=R),
    burst=search(YOU.deck.of(ORE, GEM)))
define_card("WX09-026",  # Ankylo, Phantom Dragon
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="幻竜 パキケロ",
    burst=draw(1))
define_card("WX09-028",  # Code Art CL
    auto(caused_by(arrives(OPPONENT.trash, Zone.HAND), YOU.signi),
         may_pay(U, vanish(target(OPPONENT.signi)))),
    enter(it := target(YOU.trash.spells),
          when(there_is(YOU.trash.with_name_part("VAC", ja="V・A・C")), to_hand(it))))
define_card("WX09-029",  # Code Art SMS
    enter(when(count(YOU.signi.of(ELECTRIC_MACHINE)) >= 3, discard_at_random(1)), cost=U),
    burst=search(YOU.deck.of(ELECTRIC_MACHINE)))
define_card("WX09-030",  # Risebon, Water Phantom
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="幻水 ウニ",
    burst=draw(1))
define_card("WX09-031",  # Kiku, Natural Plant
    enter(when(count(YOU.signi.of(PLANT)) >= 3, to_ener(top(YOU.deck)))),
    burst=search(YOU.deck.of(PLANT)))
define_card("WX09-033",  # Asagao, Natural Plant
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="羅植 ユウガオ",
    burst=draw(1))
define_card("WX09-034",  # Code Anti Ropolis
    *(const(power(THIS, +5000),
            when=there_is(cards.with_name_part("Partheno", ja="パルテノ")
                          | cards.with_name_part("Palbek", ja="パルベック")))
      for cards in (YOU.signi, YOU.trash.signi)),
    auto(attacks(), foe := target(OPPONENT.signi), when(power_of(THIS) >= 20000, vanish(foe))))
define_card("WX09-035",  # Drei=Somana
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.signi.of(POISON_FANG)) >= 3, power(foe, -7000)), cost=K),
    burst=search(YOU.deck.of(POISON_FANG)))
define_card("WX09-036",  # Code Anti Nyarlatho
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    right_of="コードアンチ クトガ",
    burst=draw(1))
define_card("WX09-037",  # Ut'ulls Gate
    trash(target(OPPONENT.signi.level(at_most=level_of(YOUR_LRIG) - 1))),
    put_on_field(target(YOU.trash.level(at_most=level_of(YOUR_LRIG) - 1))),
    price=const(lower_cost(THIS, 2 * ANY), when=level_of(YOUR_LRIG) >= 5))
define_card("WX09-038",  # Raikiri, Medium Sword
    action([down(THIS), trash(choose(YOU.hand.of(ARM)))],
           search(YOU.deck.of(WHITE).level(at_most=3))))
define_card("WX09-039",  # Kotetsu, Small Sword
    action([down(THIS), trash(choose(YOU.hand.of(ARM)))],
           search(YOU.deck.of(WHITE).level(at_most=2))))
define_card("WX09-040",  # Sandalphon, Secretary of Heaven's Right
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="天左の書記 メタトロン")
define_card("WX09-041",  # Get Brilliant
    take(found(YOU.deck.signi.of(WHITE))),
    when(there_are(3, YOU.signi.of(WHITE), Group.SAME_CLASS),
         take(found(YOU.deck.signi.of(WHITE)))),
    shuffle())
define_card("WX09-042",  # Borni, Natural Stone
    action([down(THIS), trash(choose(YOU.hand.of(ORE, GEM)))],
           vanish(target(OPPONENT.signi.power(at_most=6000)))))
define_card("WX09-043",  # Pachycero, Phantom Dragon
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="幻竜 アンキロ")
define_card("WX09-044",  # Kyalco, Natural Stone
    action([down(THIS), trash(choose(YOU.hand.of(ORE, GEM)))],
           vanish(target(OPPONENT.signi.power(at_most=3000)))))
define_card("WX09-045",  # Gem of Three Flames
    depending(there_are(3, YOU.signi.of(RED), Group.SAME_CLASS),
              vanish(target(OPPONENT.signi.power(at_most=15000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX09-046",  # Code Art HMS
    action([down(THIS), trash(choose(YOU.hand.of(ELECTRIC_MACHINE)))], discard(1, OPPONENT)))
define_card("WX09-047",  # Uni, Water Phantom
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="幻水 リセボン")
define_card("WX09-048",  # Code Art FMS
    action([down(THIS), trash(choose(YOU.hand.of(ELECTRIC_MACHINE)))], discard(1, OPPONENT)))
define_card("WX09-049",  # THREE SWITCH
    when(there_are(3, YOU.signi.of(BLUE), Group.SAME_CLASS), draw(4), otherwise=draw(3)))
define_card("WX09-050",  # Cosmos, Natural Plant
    action([down(THIS), trash(choose(YOU.hand.of(PLANT)))], to_ener(top(YOU.deck))))
define_card("WX09-051",  # Higanbana, Natural Plant
    action([down(THIS), trash(choose(YOU.hand.of(PLANT)))], to_ener(top(YOU.deck))))
define_card("WX09-052",  # Yuugao, Natural Plant
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="羅植 アサガオ")
define_card("WX09-053",  # Euphoria
    power(YOU.signi, +5000),
    when(there_are(3, YOU.signi.of(GREEN), Group.SAME_CLASS),
         grant(YOU.signi, auto(attacks(), to_ener(top(YOU.deck))))))
define_card("WX09-054",  # Zwei=Tabune
    action([down(THIS), trash(choose(YOU.hand.of(POISON_FANG)))],
           power(target(OPPONENT.signi), -5000)))
define_card("WX09-055",  # Ein=Hosugu
    action([down(THIS), trash(choose(YOU.hand.of(POISON_FANG)))],
           power(target(OPPONENT.signi), -2000)))
define_card("WX09-056",  # Code Anti Cthogha
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    left_of="コードアンチ ニャルラト")
define_card("WX09-057",  # Bad Medicine
    to_hand(target(YOU.trash.signi.of(BLACK))),
    when(there_are(3, YOU.signi.of(BLACK), Group.SAME_CLASS),
         to_hand(target(YOU.trash.signi.of(BLACK)))))
define_card("WX09-CB01",  # Code Art HTR
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(ELECTRIC_MACHINE))),
        then(one_of(draw(2), vanish(target(OPPONENT.signi.that_are(FROZEN))),
        discard_at_random(1))))),
    burst=draw(1))
define_card("WX09-CB02",  # Cellon, Rotation of the End
    const(grant(YOU.signi.of(BEAUTIFUL_TECHNIQUE).with_cross(),
                Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS)),
    auto(is_vanished(),
         may_pay(
             G,
             reveal(it := found(
                        YOU.deck.of(
                            BEAUTIFUL_TECHNIQUE).level(at_most=3).not_named(
                                "終末の回旋 チェロン"))),
             when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle())))
