"""Cards of WXDi-P05."""

from .. import (
    ANGEL, ANY, ANY_CARD, ASSASSIN, ATOM, ATTACK_PHASE, ATTACK_PHASE_STARTS, BLACK, BLUE,
    CANNOT_ATTACK, DEVIL, FREE, GREEN, LANCER, MULTI_ENER, NOTED, NOT_A_DRAW_PHASE, OPPONENT,
    OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN, RED, SHADOW, SPACE, THAT, THIS, THIS_WAY, UP,
    WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, YOU_DRAW, G, K, R,
    U, W, CardType, Duration, Group, Likeness, Marker, Rule, Status, Vanishing, Zone, action,
    also_levels, also_type, among, any_number, arrives, at_end_of_turn, attach_soul, attack_cost,
    attack_is_negated, attack_tax, attacks, auto, awaken, base_level, before_attacking, cannot,
    caused_by, change_limit, changes_lane, choose, const, count, counter_spell, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, everywhere, exceed, exclude,
    facing, freeze, grant, grows, guard_cost, host_of, if_you_do, in_zone, instead, is_even,
    is_risen_on, is_vanished, it_is, lasting, leaves, level_of, look_at, lose_abilities, mark_lane,
    max_signi, may, may_pay, mill, mill_either_deck, move_to_lane_of, must_pay, names_among,
    negate_attack, note, one_of, pay_times, power, prevent_damage, put_on_field, put_under, repeat,
    reveal, rule, shadow_against, shuffle, shuffled_to_bottom, swap, target, team, then, there_are,
    there_is, there_is_no, this_turn, through_opponents_turn, to_bottom, to_deck, to_ener, to_hand,
    to_hand_or_field, to_lrig_deck, to_top, top, trash, turn_face_down, turn_face_up, turn_starts,
    under, unless, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WXDi-P05-001",  # RED ZONE
    grant(target(YOU.signi.of(RED)), ASSASSIN),
    trash(discarded := choose(YOU.hand, up_to=3)),
    draw(count(discarded) + 2),
    when=count(YOU.lrigs.of(RED)) >= 2)
define_card("WXDi-P05-002",  # DANCE IN THE LANCE
    one_of([ener_charge(4), then(to_hand(target(YOU.ener, up_to=2)))],
           grant(target(YOU.signi.of(GREEN), up_to=2), LANCER)),
    when=count(YOU.lrigs.of(GREEN)) >= 2)
define_card("WXDi-P05-003",  # Machina Guardian Dragon
    one_of([attacker := target(OPPONENT.lrigs), note(0),
            repeat(3, either(trash(choose(YOU.ener)), discard(1)), note(NOTED + count(THIS_WAY))),
            when(NOTED >= 3, this_turn(auto(attacks(THAT), negate_attack()), about=attacker))],
           draw(1)))
define_card("WXDi-P05-004",  # Paradise Universe
    during(Duration.THIS_GAME,
           const(also_levels(YOU.deck.or_in(Zone.TRASH).of(SPACE).level(at_most=3), 1))))
define_card("WXDi-P05-005",  # Don't STOP!
    during(Duration.THIS_GAME, guard_cost(OPPONENT, either(discard(1), ANY))))
define_card("WXDi-P05-006",  # Eternal♡Immortal Kyurukyurun☆
    one_of(counter_spell(), [draw(1), ener_charge(1)]),
    team=team("Kyurukyurun"), cuts_in=True)
define_card("WXDi-P05-007",  # Hirana, a Step Towards the Glimmer
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +3000), when=YOUR_TURN),
    enter(draw(1), ener_charge(1)),
    action(FREE, draw(2), ener_charge(2), at_end_of_turn(trash(YOU.hand), trash(YOU.ener)),
           per_game=True))
define_card("WXDi-P05-008",  # VJ WOLF - 3rd Verse - ALT
    enter(ener_charge(level_of(YOU.lrigs.but(YOUR_LRIG)))),
    action(2 * G + ANY, vanish(target(OPPONENT.signi.power(at_least=10000))), per_turn=1),
    action(FREE, this_turn(const(grant(YOU.ener, MULTI_ENER))), per_game=True))
define_card("WXDi-P05-009",  # Nova, Destiny Imperial
    auto(attacks(), may_pay(trash(choose(under(THIS))), to_top(target(YOU.trash)))),
    enter(look_at(seen := top(YOU.deck, 3)), to_top(kept := choose(among(seen), up_to=1)),
          to_bottom(among(seen).but(kept))),
    action(FREE, to_top(target(YOU.trash.signi.of(WHITE))), at_end_of_turn(draw(2)), per_game=True))
define_card("WXDi-P05-010",  # Muzica, Vogue 3 - EX
    auto(grows(YOU.lrigs.other), power(target(OPPONENT.signi), -5000), when=YOUR_TURN, per_turn=1),
    auto(grows(YOU.lrigs.other), to_hand(target(YOU.trash.signi.of(BLACK))), when=OPPONENTS_TURN,
         per_turn=1),
    action(ANY,
           to_lrig_deck(target(YOU.lrigs.assists.costing(at_least=1)
                               .excluding(ANY_CARD.usable_in(ATTACK_PHASE)))),
           per_game=True))
define_card("WXDi-P05-014",  # Mikomiko☆Threee
    auto(attacks(), when(count(OPPONENT.hand) <= 3, draw(1), otherwise=discard(1, OPPONENT))),
    enter(unless(OPPONENT, discard(1, OPPONENT), draw(2))),
    action(FREE, look_at(OPPONENT.hand), exclude(choose(OPPONENT.hand)), per_game=True))
define_card("WXDi-P05-015",  # Tawil =Tre=, Heralding One
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.signi.of(RED)) >= 3, ener_charge(1))),
    action(FREE, look_at(seen := top(YOU.deck, 6)), reveal(face_up := choose(among(seen), 3)),
           may(trash(face_up), by=OPPONENT),
           when(there_is(among(face_up)), trash(among(seen).but(face_up))), to_hand(among(seen)),
           per_game=True))
define_card("WXDi-P05-016",  # Umr =Tre=, Key to Uproar
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi) >= 2,
              may(move_to_lane_of(ally := target(YOU.signi),
                                  target(YOU.signi.but(ally)))))),
    enter(look_at(OPPONENT.hand), to_bottom(choose(OPPONENT.hand))),
    action(FREE, mark_lane(OPPONENT, Marker.HASTALYK), per_game=True))
define_card("WXDi-P05-017",  # Ex Trap
    enter(grant(target(OPPONENT.signi, up_to=2),
                auto(attacks(), unless(YOU, 3 * ANY, vanish(THIS))))))
define_card("WXDi-P05-018",  # Deus Thunder
    enter(mill(1, OPPONENT),
          when(there_is(THIS_WAY.signi),
               put_on_field(target(YOU.trash.level(level_of(THIS_WAY)))))),
    enter(power(target(OPPONENT.signi), -10000), cost=K + 4 * ANY))
define_card("WXDi-P05-019",  # Machina Nebula
    enter(attach_soul(target(YOU.signi), choose(YOU.lrig_trash.lrigs | YOU.lrig_trash.assists))),
    enter(foe := target(OPPONENT.signi),
          if_you_do(to_deck(choose(YOU.trash, 10).together(Group.SAME_COLOR)), shuffle(),
                    vanish(foe)),
          cost=2 * ANY))
define_card("WXDi-P05-021",  # Yukayuka☆Pon
    enter(dig(3, YOU.deck.with_guard(False), up_to=2)))
define_card("WXDi-P05-022",  # Yukayuka☆Zubaan
    enter(grant(target(OPPONENT.signi), attack_cost(THIS, discard(1)))))
define_card("WXDi-P05-023",  # Yukayuka☆BooBoo
    enter(foe := target(OPPONENT.signi),
          unless(OPPONENT, discard(3, OPPONENT), grant(foe, CANNOT_ATTACK))),
    enter(foe := target(OPPONENT.signi), unless(OPPONENT, 3 * ANY, grant(foe, CANNOT_ATTACK))),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK), cost=W + 2 * ANY))
define_card("WXDi-P05-024",  # Yukayuka☆Zubaba
    enter(this_turn(const(max_signi(OPPONENT, 2)))),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-P05-025",  # Yukayuka☆Piihyara
    enter(dig(5, YOU.deck.signi, up_to=2)),
    enter(lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE, change_limit(YOUR_LRIG, +2))))
define_card("WXDi-P05-027",  # Mahomaho☆Jajaan
    enter(power(target(OPPONENT.signi), -8000)))
define_card("WXDi-P05-028",  # Mahomaho☆Zugagaan
    enter(foe := target(OPPONENT.signi),
          unless(OPPONENT, discard(2, OPPONENT), power(foe, -12000))))
define_card("WXDi-P05-029",  # Mahomaho☆Dogaan
    enter(to_hand(target(YOU.trash.signi.with_guard(False), up_to=2)), cost=3 * ANY),
    enter(power(target(OPPONENT.signi), -3000 * count(YOU.hand))))
define_card("WXDi-P05-030",  # Mahomaho☆Zudodon
    auto(YOUR_ATTACK_PHASE_STARTS, mill(4, OPPONENT)))
define_card("WXDi-P05-031",  # Mahomaho☆Been
    enter(this_turn(cannot(attacks(OPPONENT.signi.power(at_most=10000))))),
    enter(power(target(OPPONENT.signi, count(THIS_WAY)), -5000),
        cost=trash(choose(YOU.hand, up_to=3))))
define_card("WXDi-P05-032",  # Gae Bolg, Full Armed
    const(grant(YOUR_LRIG, auto(attacks(), trash(target(OPPONENT.signi)), per_turn=1))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(choose(YOU.signi.of(WHITE).that_are(UP))), draw(1))))
define_card("WXDi-P05-033",  # Tamamozen, Phantom Spirit Queen
    const(grant(THIS, SHADOW), when=OPPONENTS_TURN),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, attack_tax(target(OPPONENT.signi), 1)),
    rise=YOU.signi,
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P05-034",  # Hyahha, Code: Accel
    const(power(THIS, +5000),
          grant(THIS,
                auto(attacks(),
                     may_pay(2 * R, vanish(target(OPPONENT.signi.power(at_most=8000)))))),
          when=there_is(under(THIS))),
    enter(ally := target(YOU.signi.level(3)), may(put_under(THIS, ally))))
define_card("WXDi-P05-035",  # Draco, Natural Planet Queen
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck, 5)),
         note(6 - count(among(seen).level(1))), shuffled_to_bottom(seen),
         may_pay(pay_times(ANY, NOTED), then(vanish(target(OPPONENT.signi.power(at_most=12000)))))))
define_card("WXDi-P05-037",  # Hameln, Master Trickster
    auto(attacks(), may_pay(discard(2, OPPONENT), negate_attack(), by=OPPONENT)),
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay(2 * U, turn_face_down(target(facing(THIS))),
            at_end_of_turn(turn_face_up(THAT.now_in(Zone.FACE_DOWN)),
                           trash(THAT.now_in(Zone.FACE_DOWN)),
                about=THIS_WAY))))
define_card("WXDi-P05-038",  # H2O, Natural Element Queen
    instead(caused_by(leaves(THIS), OPPONENT), cost=trash(under(THIS)), optional=True,
            when=OPPONENTS_TURN & there_is(under(THIS))),
    auto(attacks(), either(draw(1), discard(1, OPPONENT))),
    rise=YOU.signi.of(ATOM),
    burst=[draw(2), put_on_field(choose(YOU.hand.of(ATOM), up_to=1))])
define_card("WXDi-P05-039",  # Honeyto Ice, Code: Order
    auto(turn_starts(OPPONENT),
         when(count(OPPONENT.hand) >= 2, this_turn(const(rule(OPPONENT, Rule.DRAW_ONLY_ONE)))),
         when=team("Kyurukyurun")),
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1), draw(1, OPPONENT), look_at(OPPONENT.hand),
         to_bottom(choose(OPPONENT.hand.with_guard(False)))))
define_card("WXDi-P05-040",  # Gaia, Jade Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.signi.of(ANGEL)) >= 3, ener_charge(1))),
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.ener.of(ANGEL), up_to=1))),
    auto(YOUR_TURN_ENDS, may_pay(2 * ANY, put_on_field(target(YOU.trash.of(ANGEL)), enter=False))))
define_card("WXDi-P05-041",  # Tiger, Roaring Cannon
    const(power(THIS, +1000), grant(THIS, LANCER, shadow_against(ANY_CARD.power(at_most=10000))),
          when=it_is(Status.AWAKE)),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), awaken()))
define_card("WXDi-P05-042",  # Eclipse, Natural Planet Queen
    enter(mill(3),
          when(there_is(THIS_WAY) & (count(THIS_WAY.level(1)) >= count(THIS_WAY)),
               may_pay(ANY, power(target(OPPONENT.signi), -10000)))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK),
         may_pay(ANY, to_hand(target(YOU.trash.level(1).with_guard(False))))))
define_card("WXDi-P05-043",  # M - Odem, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         exclude(choose(YOU.trash.spells, up_to=2)), power(foe, -3000 * count(THIS_WAY))),
    auto(you_use(ANY_CARD.spells), mill_either_deck(2), per_turn=1))
define_card("WXDi-P05-044",  # Tokiyuki, Blessed General
    const(power(THIS, +5000), when=OPPONENTS_TURN & there_is(YOUR_LRIG.of(WHITE))))
define_card("WXDi-P05-045",  # Yaekori, Lightly Armed
    const(power(THIS, +5000),
          grant(THIS, auto(ATTACK_PHASE_STARTS, lose_abilities(target(OPPONENT.signi)))),
          when=there_is(YOU.signi.named("大装 ヤエキリ"))),
    enter(through_opponents_turn(power(target(YOU.signi.of(WHITE)), +2000))))
define_card("WXDi-P05-046",  # S - Unbed, Code: Art
    enter(to_hand(target(YOU.trash.signi.with_guard())),
          cost=[W + ANY, trash(choose(YOU.hand.spells))]),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P05-047",  # Crius, Blessed Angel
    const(power(THIS, +5000), when=count(YOU.trash.of(ANGEL)) >= 5),
    const(grant(THIS, auto(attacks(), draw(1))), when=count(YOU.trash.of(ANGEL)) >= 10))
define_card("WXDi-P05-048",  # Lynx, Natural Planet
    burst=may_pay(ANY, to_hand(target(OPPONENT.signi))))
define_card("WXDi-P05-049",  # Luvdabi, Code: Maze
    const(power(THIS, 2000 * count(YOU.lrigs.of(WHITE)))),
    burst=when(count(YOU.lrigs.of(WHITE)) >= 2,
               to_hand(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-P05-050",  # Bigfoot, Code: Anti
    enter(dig(3, YOU.deck.signi.of(WHITE)), cost=W),
    in_zone(Zone.UNDER, const(power(host_of(THIS).signi, +1000))))
define_card("WXDi-P05-051",  # Mathdrill, Blessed Wisdom
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(is_even(level_of(YOU.signi)), may_pay(2 * W + ANY, to_hand(target(OPPONENT.signi))))))
define_card("WXDi-P05-052",  # Get Bolg
    dig(5, YOU.deck.signi.of(WHITE)),
    grant(YOUR_LRIG,
          auto(attacks(),
               when(there_is(YOU.signi.named("大装 ゲイヴォルグ")),
                    trash(target(OPPONENT.signi))))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P05-053",  # Hemera, Crimson Angel
    enter(when(count(YOU.signi.of(ANGEL)) >= 3, vanish(target(OPPONENT.signi.power(at_most=5000))),
               otherwise=when(count(YOU.signi.of(ANGEL)).equals(2),
                              vanish(target(OPPONENT.signi.power(at_most=3000))))),
          cost=R))
define_card("WXDi-P05-054",  # Heihachiro, Crimson General
    const(power(THIS, +5000), when=it_is(Status.AWAKE)),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), awaken()),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P05-055",  # Buffa, Phantom Beast
    const(power(THIS, +7000), when=there_is(YOU.signi.named("幻獣神 バッファロー"))),
    enter(power(THIS, 1000 * level_of(YOU.lrigs))))
define_card("WXDi-P05-056",  # Nabeno - Tsuna, Crimson General
    auto(YOUR_ATTACK_PHASE_STARTS,
         when((names_among(YOU.signi.of(RED)) >= 3) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT)))))
define_card("WXDi-P05-058",  # Jasper, Natural Crystal
    auto(is_vanished(), trash(choose(OPPONENT.ener, by=OPPONENT)), when=OPPONENTS_TURN),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P05-059",  # R - Unning, Code: Art
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 2,
              may_pay(trash(choose(YOU.hand.spells.of(RED))),
                      trash(choose(OPPONENT.ener, by=OPPONENT))))),
    auto(attacks(), may_pay(R, to_hand(target(YOU.trash.spells.of(RED))))))
define_card("WXDi-P05-060",  # Apocalypse Drift
    host := target(YOU.signi.of(RED)),
    when(there_is_no(under(host)), put_under(host, THIS.now_in(Zone.CHECK))),
    in_zone(Zone.UNDER, const(grant(host_of(THIS).signi.of(RED),
        auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1))))),
    in_zone(Zone.UNDER, const(power(host_of(THIS).named("コードアクセル ヒャッハー"), 2000))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P05-062",  # Benitoite, Natural Crystal
    auto(YOU_DRAW, may_pay(discard(1), draw(1)), when=NOT_A_DRAW_PHASE, per_turn=1),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P05-063",  # CZ, Natural Element
    auto(attacks(), draw(1, OPPONENT), discard_at_random()),
    enter(when(there_is(YOU.signi.named("羅原姫 ZrO2")), power(target(OPPONENT.signi), -4000)),
          cost=U))
define_card("WXDi-P05-064",  # Hauynite, Natural Crystal
    auto(YOUR_ATTACK_PHASE_STARTS, when(names_among(YOU.signi.of(BLUE)) >= 3, draw(1))))
define_card("WXDi-P05-065",  # Muscari, Natural Plant
    burst=may_pay(discard(2), to_bottom(target(OPPONENT.signi))))
define_card("WXDi-P05-066",  # Anahaze, Phantom Aquatic Beast
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.hand) >= 7,
              may_pay(trash(choose(YOU.hand.of(BLUE), 2)),
                      vanish(target(OPPONENT.signi.level(at_most=2)))))))
define_card("WXDi-P05-067",  # H2, Natural Element
    auto(is_risen_on(), discard_at_random()),
    enter(draw(1), cost=U))
define_card("WXDi-P05-068",  # HAMELN STEP
    draw(2),
    put_on_field(choose(YOU.hand.named("大罠 ハーメルン"), up_to=1)),
    then(grant(target(YOU.signi.named("大罠 ハーメルン")),
               cannot(caused_by(attack_is_negated(THIS), THIS)))),
    burst=may_pay(discard(1), to_bottom(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P05-069",  # Little John, Jade General
    const(power(THIS, +5000),
          when=there_is(YOU.signi.or_in(Zone.ENER).named("翠将姫 ロビンフッド"))),
    const(grant(YOU.signi.named("翠将姫 ロビンフッド"), before_attacking(
        turn_face_down(choose(YOU.signi, up_to=2)),
        at_end_of_turn(turn_face_up(THAT.now_in(Zone.FACE_DOWN)), about=THIS_WAY)))))
define_card("WXDi-P05-070",  # William Tell, Jade General
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), ener_charge(1)))
define_card("WXDi-P05-071",  # Tocho, Code: Maze
    auto(changes_lane(OPPONENT.signi), power(target(YOU.signi), +2000), grouped=True),
    enter(swap(target(OPPONENT.signi, 2))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P05-072",  # Orthrus, Jade Evil
    auto(is_vanished(), ener_charge(1)),
    enter(may(ener_charge(1, OPPONENT), by=OPPONENT)),
    burst=may_pay(2 * ANY, vanish(target(OPPONENT.signi))))
define_card("WXDi-P05-073",  # Nettle Type: Zwei
    burst=may_pay(ANY, to_ener(target(OPPONENT.signi.power(at_least=5000)))))
define_card("WXDi-P05-074",  # Passionflower, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS,
        to_hand(target(YOU.ener.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=1))))
define_card("WXDi-P05-075",  # Polypterus, Water Phantom
    enter(to_hand(target(YOU.ener.signi)), cost=exceed(3)))
define_card("WXDi-P05-076",  # Chameleon, Phantom Beast
    const(power(THIS, +2000),
          when=there_are(2, YOU.lrigs, Group.SAME_COLOR)
          & ~there_are(3, YOU.lrigs, Group.SAME_COLOR)),
    const(power(THIS, +3000), when=there_are(3, YOU.lrigs, Group.SAME_COLOR)),
    auto(attacks(), when(there_is(YOU.signi.power(at_least=15000)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P05-077",  # Edenify
    one_of([foe := target(OPPONENT.signi.power(at_least=8000)),
            must_pay([trash(choose(YOU.ener.of(ANGEL))), trash(choose(YOU.hand.of(ANGEL)))],
                     vanish(foe))],
           to_hand(target(YOU.ener.named("翠天姫 ガイア")))),
    burst=vanish(target(OPPONENT.signi.level(at_least=2))))
define_card("WXDi-P05-078",  # Walkure, Doomed Angel
    auto(attacks(YOU.signi.named("凶天姫 ヴァルキリー")), foe := target(OPPONENT.signi),
         trash(any_number(YOU.hand.of(ANGEL))), power(foe, -4000 * count(THIS_WAY)), per_turn=1),
    action([K, down(THIS)], to_hand(target(YOU.trash.of(BLACK, ANGEL)))))
define_card("WXDi-P05-079",  # Malphas, Doomed Evil
    auto(is_vanished(),
         may_pay(trash(choose(YOU.hand.of(DEVIL), 2)),
                 put_on_field(THIS.now_in(Zone.ENER), down=True))))
define_card("WXDi-P05-080",  # Timer Bomb, Natural Erupting Planet
    enter(to_hand(target(YOU.trash.of(SPACE))), cost=2 * ANY),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P05-081",  # Caesar, Wicked General
    enter(when(count(YOU.trash) >= 7,
               grant(THIS,
                     const(grant(THIS, ASSASSIN),
                           when=there_is(facing(THIS).power(at_most=5000))))),
          cost=K))
define_card("WXDi-P05-082",  # Typhon, Doomed Evil
    const(power(THIS, +7000), when=it_is(Status.AWAKE)),
    enter(awaken(), cost=exceed(3)),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P05-083",  # Buckler, High Armed
    burst=may_pay(ANY, power(target(OPPONENT.signi), -15000)))
define_card("WXDi-P05-084",  # BP, Natural Element
    enter(power(target(OPPONENT.signi), -10000),
        cost=[trash(choose(YOU.ener.of(ATOM))), trash(choose(YOU.hand.of(ATOM)))]))
define_card("WXDi-P05-085",  # Tartarus, Doomed Angel
    auto(YOUR_TURN_ENDS, to_deck(target(YOU.trash.signi.with_guard(False), 3)), shuffle()),
    action(down(THIS), mill(5)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P05-086",  # Moon Bites
    to_hand(target(YOU.trash.of(SPACE))),
    when(there_is(THIS_WAY.named("羅星姫 イクリプス")), power(target(OPPONENT.signi), -2000)),
    everywhere(const(also_type(this_card := THIS.now_in(Zone.DECK).or_in(Zone.TRASH),
                               CardType.SIGNI),
                     base_level(this_card, 1))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
