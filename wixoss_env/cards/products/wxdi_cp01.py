"""Cards of WXDi-CP01."""

from .. import (
    AGAIN, ANY, ANY_CARD, BLACK, CANNOT_ATTACK, DOWN, FREE, NOTED, OPPONENT, OPPONENTS_TURN,
    PAID_EXTRA, SHADOW, THAT, THIS, THIS_WAY, UP, VIRTUAL, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, K, W, Cause, Counter, Duration, Group, SigniClass, Zone,
    action, among, any_number, attacks, auto, base_power, both, bottom, cannot, caused_by, choose,
    const, count, damage, dig, discard, down, draw, dream_team, during, either, ener_charge, enter,
    enters, exceed, gain, gain_guard, grant, guard_by_paying, guard_tax, if_you_do, instead,
    is_crushed, is_vanished, it_is, leaves, level_of, look_at, lose_abilities, loses_all_power,
    lower_cost, lowest_power, may, may_pay, mill, names_among, note, one_of, optional, power,
    power_of, put_on_field, remember, repeat, repeatable, reveal, shadow_against, shuffle,
    shuffled_to_bottom, some_of, spend, target, then, there_is, there_is_no, this_turn,
    through_opponents_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field, top, top_until,
    trash, unless, up, vanish, when, your,
)
from ..definitions import define_card

define_card("WXDi-CP01-001",  # SELENE Girls' Academy, After School
    dig(5, YOU.deck.of(VIRTUAL), up_to=2),
    when(PAID_EXTRA, ener_charge(1)),
    cost=optional(exceed(4)))
define_card("WXDi-CP01-002",  # SELENE Girls' Academy, Moon Night
    when(level_of(YOUR_LRIG) >= 3, mill(2434, OPPONENT)),
    team=dream_team(there_is(YOU.lrigs.of(BLACK))),
    when=your(Counter.RELAY_PIECES_USED) >= 1)
define_card("WXDi-CP01-003",  # OBSYDIA SALVAGE
    mill(2),
    then(to_hand(target(YOU.trash.of(VIRTUAL), up_to=2))),
    when(PAID_EXTRA, to_hand(target(YOU.trash.of(VIRTUAL)))),
    cost=optional(exceed(4)))
define_card("WXDi-CP01-004",  # LazuLight FLASH
    some_of(gain(Counter.COLLABOLIVERS, 2), to_hand(target(OPPONENT.signi)),
            [look_at(seen := top(YOU.deck, 3)), to_hand(any_number(among(seen))), to_ener(seen)],
            up_to=2),
    team=dream_team(there_is(YOU.lrigs.of(WHITE))),
    when=your(Counter.RELAY_PIECES_USED) >= 1)
define_card("WXDi-CP01-005",  # [Center] Lize, Level 3'
    guard_by_paying([ANY, spend(Counter.COLLABOLIVERS)]),
    enter(gain(Counter.COLLABOLIVERS, 2)),
    action(FREE, dig(5, YOU.deck.signi, found=put_on_field),
           during(Duration.OPPONENTS_NEXT_TURN,
                  const(grant(YOU.signi, shadow_against(ANY_CARD.signi)))), per_game=True))
define_card("WXDi-CP01-006",  # [Center] Ange, Level 3'
    enter(gain(Counter.COLLABOLIVERS, 2)),
    action([ANY, spend(Counter.COLLABOLIVERS)],
           to_hand(target(OPPONENT.signi.power(at_most=12000)))),
    action(FREE,
           grant(THIS, auto(
               attacks(),
               unless(OPPONENT,
                      either(4 * ANY, trash(choose(OPPONENT.hand.with_guard(), by=OPPONENT))),
                      damage()),
               per_turn=1)),
           per_game=True))
define_card("WXDi-CP01-007",  # [Center] Toko, Level 3'
    enter(gain(Counter.COLLABOLIVERS, 2)),
    action(spend(Counter.COLLABOLIVERS), power(target(OPPONENT.signi), -8000)),
    action(FREE, power(target(OPPONENT.signi), -5000),
           then(vanish(both(small := target(OPPONENT.signi.level(1)),
                            target(OPPONENT.signi.but(small).power(at_most=8000))))),
           per_game=True))
define_card("WXDi-CP01-008",  # [Center] Mito, Level 3
    enter(gain(Counter.COLLABOLIVERS, 2)),
    action(spend(Counter.COLLABOLIVERS), put_on_field(target(YOU.trash.signi.of(BLACK)))),
    action(FREE, mill(10), mill(10, OPPONENT),
           then(to_deck(target(YOU.trash, 3).together(Group.DIFFERENT_NAMES)), shuffle()),
           per_game=True))
define_card("WXDi-CP01-012",  # [Assist] Lize, Level 1 [Sword]
    enter(to_hand(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-CP01-013",  # [Assist] Lize, Level 2 [Ice Wall]
    enter(grant(target(OPPONENT.signi, up_to=2), CANNOT_ATTACK)),
    enter(dig(5, YOU.deck.signi, up_to=2), cost=3 * ANY))
define_card("WXDi-CP01-014",  # [Assist] Ange, Level 1 [Love]
    enter(dig(7, YOU.deck.signi.of(WHITE), YOU.deck.signi.of(BLACK), rest=shuffled_to_bottom)))
define_card("WXDi-CP01-015",  # [Assist] Ange, Level 2 [Alchemy]
    enter(trashed := target(OPPONENT.signi.level(at_least=2)),
        when(there_is(among(trashed)),
            note(level_of(trashed)),
            trash(trashed),
            revealed := top_until(OPPONENT.deck.signi.level(at_most=NOTED - 1)),
            put_on_field(among(revealed).signi.level(at_most=NOTED - 1), enter=False, by=OPPONENT),
            shuffled_to_bottom(revealed))),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-CP01-016",  # [Assist] Toko, Level 1 [Cudgel]
    enter(power(target(OPPONENT.signi), -2000)),
    enter(to_hand(target(YOU.trash.signi.with_guard(False)))))
define_card("WXDi-CP01-017",  # [Assist] Toko, Level 2 [Ranbu]
    enter(power(target(OPPONENT.signi), -5000)),
    enter(this_turn(cannot(attacks(OPPONENT.signi.power(at_most=10000)))), cost=5 * ANY))
define_card("WXDi-CP01-018",  # [Assist] Mito, Level 1 [Hatchet]
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-CP01-019",  # [Assist] Mito, Level 1 [Mallet]
    enter(vanish(target(OPPONENT.signi.level(1)))),
    enter(put_on_field(target(YOU.trash.of(VIRTUAL)))))
define_card("WXDi-CP01-020",  # [Assist] Mito, Level 1 [Sin]
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.with_guard(False), 2).together(Group.SAME_CLASS)))))
define_card("WXDi-CP01-021",  # [Assist] Mito, Level 2 [Eternity]
    enter(to_deck(YOU.trash), shuffle(), mill(16)),
    enter(put_on_field(target(YOU.trash.signi, up_to=2))))
define_card("WXDi-CP01-022",  # [Assist] Mito, Level 2 [Strike]
    enter(vanish(target(OPPONENT.signi.level(1)))),
    enter(vanish(target(OPPONENT.signi.level(3))), cost=K + 5 * ANY))
define_card("WXDi-CP01-023",  # [Assist] Mito, Level 2 [Concealment]
    enter(grant(THIS, instead(caused_by(is_crushed(YOU), OPPONENT.signi, Cause.ATTACK),
                              cost=mill(5), optional=True))))
define_card("WXDi-CP01-024",  # [Assist] Mito, Level 2 [Diagnosis]
    enter(repeat(3,
        opposing := choose(OPPONENT.signi),
        then(put_on_field(
            target(YOU.trash.signi.of(VIRTUAL)
                .power(at_least=power_of(opposing), at_most=power_of(opposing)), up_to=1),
            enter=False, lane=opposing)))))
define_card("WXDi-CP01-025",  # Shiina Yuika, Code 2434
    const(power(YOU.signi.of(VIRTUAL), +3000), when=it_is(DOWN)),
    enter(look_at(seen := top(YOU.deck)), may(to_bottom(seen))),
    action(down(THIS), reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).of(VIRTUAL)), draw(1))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-CP01-026",  # Amamiya Kokoro, Code 2434
    auto(YOUR_TURN_ENDS, ally := target(YOU.signi.power(at_most=lowest_power(YOU.signi))),
         when(count(YOU.life) <= count(OPPONENT.life), through_opponents_turn(grant(ally, SHADOW)),
              otherwise=through_opponents_turn(
                  grant(ally, shadow_against(ANY_CARD.signi.level(at_most=2)))))),
    enter(to_hand(target(YOU.trash.signi.with_guard())),
          cost=trash(choose(YOU.ener.of(VIRTUAL), 2))),
    burst=to_hand(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-CP01-027",  # Furen E Lustario, Code 2434
    const(lower_cost(YOU.cards.named("フレン・スラッシュ"), 3 * ANY)),
    auto(caused_by(leaves(OPPONENT.signi, Zone.HAND), YOU), either(draw(1), ener_charge(1)),
         when=count(YOU.signi.of(VIRTUAL)) >= 3, per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.signi.with_guard())),
                 to_hand(target(OPPONENT.signi.power(at_most=10000))))))
define_card("WXDi-CP01-028",  # Nishizono Chigusa, Code 2434
    auto(attacks(YOU.lrigs),
         when(count(YOU.signi.of(VIRTUAL)) >= 3, may_pay(2 * W, up(THAT), lose_abilities(THAT))),
         per_turn=1),
    enter(dig(3, YOU.deck.of(VIRTUAL)), cost=W))
define_card("WXDi-CP01-029",  # Sasaki Saku, Code 2434
    const(power(THIS, 1000 * (count(YOU.trash.of(VIRTUAL)) // 5)), when=YOUR_TURN),
    auto(attacks(), foe := target(OPPONENT.signi), may_pay(K, power(both(foe, THIS), -12000))),
    enter(mill(1), when(there_is_no(THIS_WAY.of(VIRTUAL)), down(THIS))))
define_card("WXDi-CP01-030",  # Takamiya Rion, Code 2434
    auto(YOUR_ATTACK_PHASE_STARTS,
        power(target(OPPONENT.signi), -3000 * count(YOU.signi.other.of(VIRTUAL)))),
    enter(put_on_field(target(YOU.trash.of(VIRTUAL).level(1))), cost=K))
define_card("WXDi-CP01-031",  # Suo Sango, Code 2434
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(names_among(YOU.signi.or_in(Zone.ENER).of(SigniClass.SELENE_ACADEMY)) >= 5,
              through_opponents_turn(base_power(THIS, 35000)))),
    enter(mill(3), then(put_on_field(target(YOU.trash.of(VIRTUAL)))), cost=K),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-CP01-032",  # Lain Paterson, Code 2434
    instead(is_vanished(YOU.signi.other), vanish(THIS), optional=True, when=OPPONENTS_TURN),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(VIRTUAL)), mill(3, OPPONENT),
              when(level_of(THIS_WAY.signi).equals(7), mill(7, OPPONENT)))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-CP01-033",  # Machita Chima, Code 2434
    enter(repeatable(trash(bottom(YOU.deck)),
        trashed := remember(THIS_WAY),
        when(there_is(among(trashed).signi.of(VIRTUAL)), through_opponents_turn(power(THIS, 5000))),
        when(there_is(among(trashed).named("コード2434 町田ちま")), AGAIN))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-CP01-034",  # Sorahoshi Kirame, Code 2434
    const(power(THIS, +2000), grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(1))),
          when=OPPONENTS_TURN & there_is(YOU.signi.other.of(VIRTUAL))))
define_card("WXDi-CP01-035",  # Asahina Akane, Code 2434
    const(power(YOU.signi.of(VIRTUAL), +2000),
          when=OPPONENTS_TURN & there_is(YOU.signi.other.of(VIRTUAL))),
    const(power(THIS, +2000), when=there_is(YOU.signi.other.of(SigniClass.SELENE_ACADEMY))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-CP01-036",  # Elira Pendora, Code 2434
    enter(one_of(when(there_is(YOU.signi.other.of(VIRTUAL)),
                      lose_abilities(target(OPPONENT.signi))),
                 [look_at(seen := top(YOU.deck, 2)), kept := choose(among(seen)),
                  to_bottom(among(seen).but(kept))])))
define_card("WXDi-CP01-037",  # Suzuka Utako, Code 2434
    const(power(THIS, +5000), when=there_is(YOU.signi.of(VIRTUAL).level(1))),
    enter(dig(5, YOU.deck.of(VIRTUAL).level(1)), cost=ANY),
    burst=[lose_abilities(OPPONENT.signi), draw(1)])
define_card("WXDi-CP01-038",  # Sukoya Kana, Code 2434
    enter(through_opponents_turn(grant(
        target(YOU.signi.other.of(VIRTUAL)),
        cannot(caused_by(is_vanished(), OPPONENT.cards.lrigs_or_signi.level(at_most=2)),
               when=OPPONENTS_TURN)))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-CP01-039",  # Todo Kohaku, Code 2434
    enter(when(there_is(YOU.signi.other.of(VIRTUAL)), to_hand(target(OPPONENT.signi.level(1)))),
          cost=W))
define_card("WXDi-CP01-040",  # Pomu Rainpuff, Code 2434
    auto(attacks(YOU.lrigs),
         may_pay(down(THIS), reveal(seen := top(YOU.deck)),
                 when(there_is(among(seen).of(VIRTUAL)), draw(1)))))
define_card("WXDi-CP01-041",  # Finana Ryugu, Code 2434
    const(guard_tax(OPPONENT, 1), when=there_is(YOU.signi.other.of(VIRTUAL))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-CP01-042",  # Hanabatake Chaika, Code 2434
    enter(mill(1),
          when(count(YOU.trash.of(VIRTUAL)) >= 10,
               may_pay(2 * ANY, then(to_hand(target(YOU.trash.of(VIRTUAL))))))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXDi-CP01-043",  # Debidebi Debiru, Code 2434
    enter(foe := target(OPPONENT.signi),
          when(there_is(YOU.signi.named("コード2434 鷹宮リオン")), power(foe, -5000),
               otherwise=power(foe, -2000)),
          cost=K))
define_card("WXDi-CP01-044",  # Kitakoji Hisui, Code 2434
    auto(attacks(), when(there_is(YOU.signi.other.of(VIRTUAL)), mill(2, OPPONENT))),
    enter(to_ener(target(YOU.trash.of(SigniClass.SELENE_ACADEMY))), cost=ANY))
define_card("WXDi-CP01-045",  # Amagase Muyu, Code 2434
    auto(YOUR_TURN_ENDS, when(it_is(UP), mill(2), when(count(THIS_WAY.of(VIRTUAL)) >= 2, draw(1)))))
define_card("WXDi-CP01-046",  # Umise Yotsuha, Code 2434
    enter(if_you_do(to_bottom(target(YOU.trash.of(VIRTUAL))),
                    through_opponents_turn(power(THIS, +4000)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-CP01-047",  # Ponto Nei, Code 2434
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash.of(VIRTUAL)) >= 10, power(foe, -5000), otherwise=power(foe, -3000)),
          cost=ANY))
define_card("WXDi-CP01-048",  # Ruco, Code 2434
    const(lower_cost(YOU.cards.named("ダークネス・イーター"), 2 * ANY)),
    auto(loses_all_power(OPPONENT.signi), mill(count(YOU.signi.other.of(VIRTUAL)), OPPONENT),
         per_turn=1))
define_card("WXDi-CP01-049",  # Petra Gurin, Code 2434
    enter(mill(3),
          when(count(THIS_WAY.of(VIRTUAL)) >= 3, through_opponents_turn(power(THIS, +4000)))),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-CP01-050",  # Rosemi Lovelock, Code 2434
    auto(enters(YOU.signi, Zone.TRASH), draw(1), discard(1), per_turn=1),
    action(trash(choose(YOU.hand.of(VIRTUAL), 2)), put_on_field(THIS.now_in(Zone.TRASH)),
           from_trash=True),
    burst=to_hand_or_field(target(YOU.trash.of(VIRTUAL))))
define_card("WXDi-CP01-051",  # Selen Tatsuki, Code 2434
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash.of(VIRTUAL)) >= 10, power(foe, -10000), otherwise=power(foe, -8000)),
          cost=K))
