"""Cards of WXDi-P00."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, BLACK, BLUE, CANNOT_ATTACK, CHANGES_LANE, COLORLESS,
    DOUBLE_CRUSH, FREE, FROZEN, GREEN, LANCER, NOTED, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, RED,
    SHADOW, THAT, THIS, THIS_WAY, UP, VIRTUAL, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, G,
    K, R, U, W, Duration, Group, Keyword, Likeness, Step, Vanishing, Zone, action, all_are, among,
    any_number, any_targets, at_random, attacks, auto, both, bottom, cannot, caused_by, choose,
    classes_among, const, count, declare_number, dig, discard, down, draw, during, ener_charge,
    enter, enters, erase_lane, freeze, grant, if_you_do, instead, is_vanished, last_power_of,
    leaves, level_of, look_at, lose_keywords, may, may_pay, mill, move_to_empty_lane,
    move_to_lane_of, next_to, pays_for_refresh, power, power_of, prevent_damage, put_on_field,
    reveal, shadow_against, shuffle, step_starts, take, target, team, then, there_is, to_bottom,
    to_deck, to_ener, to_hand, to_hand_or_field, to_life, top, trash, turn_face_down, turn_face_up,
    up, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-P00-001",  # Super Helesta Saber
    to_hand(both(target(YOU.trash.signi.of(WHITE), up_to=1),
                 target(YOU.trash.signi.of(BLACK), up_to=1),
                 target(YOU.trash.signi.of(COLORLESS), up_to=1))),
    when=there_is(YOU.lrigs.of(WHITE)) & there_is(YOU.lrigs.of(BLACK)))
define_card("WXDi-P00-002",  # Counter Alchemy
    lose_keywords(target(OPPONENT.signi), ASSASSIN, LANCER, DOUBLE_CRUSH),
    when=there_is(YOU.lrigs.of(WHITE)))
define_card("WXDi-P00-003",  # Ancient Echo
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    draw(2),
    power(YOU.signi, +3000),
    when=there_is(YOU.lrigs.of(RED)) & there_is(YOU.lrigs.of(BLUE)) & there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P00-004",  # Future Code
    grant(target(YOU.signi.power(at_least=15000), up_to=2), LANCER),
    when=there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P00-006",  # Assault Cerberus
    look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.with_guard(False))))
define_card("WXDi-P00-009",  # Tawil =Tre=, Awakened One
    action(trash(choose(YOU.hand.of(RED), 2)), draw(2), when=team("Ancient Surprise"), per_turn=1),
    enter(dig(3, YOU.deck.of(RED), up_to=3)))
define_card("WXDi-P00-010",  # Tawil =Eibon=
    enter(dig(3, YOU.deck.signi.of(RED), YOU.deck.signi.of(BLUE), YOU.deck.signi.of(GREEN))))
define_card("WXDi-P00-011",  # Tawil =Bubbles=
    enter(vanish(target(OPPONENT.signi.power(at_most=12000)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), cost=5 * ANY))
define_card("WXDi-P00-012",  # Tawil =Burst=
    enter(vanish(any_targets(OPPONENT.signi).total_level(at_most=level_of(OPPONENTS_LRIG)))))
define_card("WXDi-P00-015",  # Umr =Tre=, Key to Salvation
    action(FREE, move_to_empty_lane(target(YOU.signi)), when=team("Ancient Surprise"), per_turn=1),
    enter(erase_lane(OPPONENT)))
define_card("WXDi-P00-016",  # Umr =Freeze=
    enter(freeze(target(OPPONENT.signi, up_to=2)), discard(1, OPPONENT)))
define_card("WXDi-P00-017",  # Umr =Shatter=
    enter(vanish(target(OPPONENT.signi.that_are(FROZEN), up_to=2))))
define_card("WXDi-P00-018",  # Umr =Clear=
    enter(trash(YOU.hand), draw(count(THIS_WAY) + 1), trash(OPPONENT.hand),
          when(count(THIS_WAY) >= 2, draw(count(THIS_WAY) - 1, OPPONENT))),
    enter(freeze(target(OPPONENT.lrigs)), cost=ANY))
define_card("WXDi-P00-019",  # At =Charge=
    enter(ener_charge(2)))
define_card("WXDi-P00-020",  # At =Forte=
    enter(vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-P00-021",  # At =Reminder=
    enter(vanish(target(OPPONENT.signi))),
    enter(if_you_do(to_ener(target(OPPONENT.signi.sharing(Likeness.CLASS, YOU.signi))),
                    ener_charge(1))))
define_card("WXDi-P00-022",  # At =Discovery=
    enter(prevent_damage()),
    enter(vanish(target(OPPONENT.signi.power(at_least=10000))),
          cost=trash(choose(YOU.ener.signi, 3).together(Group.DIFFERENT_CLASSES))))
define_card("WXDi-P00-023",  # At =Repair=
    enter(if_you_do(to_deck(target(YOU.trash.signi.with_guard(False),
                                   7).together(Group.DIFFERENT_CLASSES)),
                    shuffle(), to_life(top(YOU.deck)))))
define_card("WXDi-P00-024",  # [Assist] Lize, Level 1'
    enter(dig(7, YOU.deck.of(BLACK, VIRTUAL), up_to=2)))
define_card("WXDi-P00-025",  # [Assist] Lize, Level 2'
    enter(to_hand(target(OPPONENT.signi))),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-P00-026",  # [Assist] Lize, Level 2''
    enter(grant(target(YOU.lrigs.of_team("Sanbaka")), auto(attacks(), up(THIS), per_turn=1))))
define_card("WXDi-P00-027",  # [Assist] Ange, Level 1'
    enter(trash(target(OPPONENT.signi.power(at_most=10000))), cost=ANY))
define_card("WXDi-P00-028",  # [Assist] Ange, Level 2'
    enter(put_on_field(choose(YOU.hand.of(VIRTUAL)), enter=False)),
    enter(put_on_field(choose(YOU.hand.of(VIRTUAL)), enter=False), cost=2 * ANY))
define_card("WXDi-P00-029",  # [Assist] Ange, Level 2''
    enter(to_hand(target(OPPONENT.signi))),
    enter(to_hand(target(YOU.trash.signi.of(BLACK))), cost=K))
define_card("WXDi-P00-030",  # [Assist] Toko, Level 1'
    enter(power(target(OPPONENT.signi), -8000)))
define_card("WXDi-P00-031",  # [Assist] Toko, Level 2'
    enter(power(target(OPPONENT.signi), -12000)),
    enter(to_hand(target(YOU.trash.signi.of(WHITE))), cost=W))
define_card("WXDi-P00-032",  # [Assist] Toko, Level 2''
    enter(put_on_field(target(YOU.trash.of(VIRTUAL)))))
define_card("WXDi-P00-033",  # Ars Almal, Code 2434
    auto(attacks(),
         when(power_of(THIS) >= 20000, may_pay(discard(1), to_hand(target(OPPONENT.signi)))),
         when=team("Sanbaka")),
    action(W, reveal(any_number(YOU.hand.of(VIRTUAL))), power(THIS, 1000 * count(THIS_WAY)),
           per_turn=1))
define_card("WXDi-P00-034",  # Himawari Honma, Code 2434
    auto(step_starts(OPPONENT, Step.MAIN), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(VIRTUAL)), grant(THIS, SHADOW))),
    action(W, look_at(seen := top(YOU.deck, 3)), take(choose(among(seen).signi, up_to=1)),
           kept := choose(among(seen)), to_bottom(among(seen).but(kept)), per_turn=1))
define_card("WXDi-P00-035",  # Mars, Crimson Angel Queen
    auto(is_vanished(OPPONENT.signi, by=THIS),
         trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))),
    enter(grant(THIS, ASSASSIN), cost=trash(choose(YOU.hand.of(RED), 3))))
define_card("WXDi-P00-036",  # Shub-Niggura, Crimson Evil Queen
    auto(attacks(),
         when(all_are(YOU.signi, RED),
              may_pay(2 * R, vanish(target(OPPONENT.signi.power(at_most=12000))))),
         when=team("Ancient Surprise")),
    enter(grant(THIS, DOUBLE_CRUSH), cost=3 * R))
define_card("WXDi-P00-037",  # Yog-Sothoth, Code: Labyrinth
    auto(CHANGES_LANE,
         may_pay(2 * U, declare_number(3), look_at(cards := at_random(OPPONENT.hand, NOTED)),
                 to_bottom(choose(among(cards)))),
         when=team("Ancient Surprise"), per_turn=1),
    action(2 * U, trash(card := bottom(OPPONENT.deck)),
           then(vanish(target(OPPONENT.signi.sharing(Likeness.NAME, card)))), per_turn=1))
define_card("WXDi-P00-038",  # Parthenos, Code: Ancients
    instead(leaves(THIS),
        turn_face_down(THIS),
        during(Duration.THIS_GAME,
            auto(step_starts(YOU, Step.MAIN),
                during(Duration.YOUR_NEXT_TURN,
                    auto(step_starts(YOU, Step.MAIN),
                        if_you_do(turn_face_up(THAT.now_in(Zone.FACE_DOWN)), discard(2, OPPONENT))),
                    about=THAT.now_in(Zone.FACE_DOWN)),
                once=True),
            about=THIS_WAY),
        optional=True, when=OPPONENTS_TURN),
    burst=may_pay(2 * U, to_bottom(target(OPPONENT.signi))))
define_card("WXDi-P00-039",  # Amino Acid, Natural Bacteria Queen
    const(grant(THIS, Keyword.TURNS_WEAKENING)),
    const(power(YOU.signi.other, +5000), when=YOUR_TURN),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P00-040",  # Azathoth, Phantom Spirit Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(power_of(THIS) >= 15000,
              may_pay(2 * G, vanish(target(OPPONENT.signi.power(at_least=10000))))),
         when=team("Ancient Surprise")),
    auto(attacks(), when(classes_among(YOU.trash.signi) >= 7, ener_charge(1))))
define_card("WXDi-P00-041",  # Lulu Suzuhara, Code 2434
    cannot(pays_for_refresh(YOU), when=team("Sanbaka")),
    action(K + ANY, power(target(OPPONENT.signi), -10000), mill(10), per_turn=1))
define_card("WXDi-P00-042",  # Nui Sociere, Code 2434
    auto(enters(YOU.signi.other.of(VIRTUAL)), look_at(seen := top(YOU.deck)), may(trash(seen))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.trash.of(VIRTUAL)) >= 20,
              may_pay(K + ANY, vanish(target(OPPONENT.signi))))))
define_card("WXDi-P00-043",  # Roa Yuzuki, Code 2434
    enter(dig(2, YOU.deck.named("コード2434 アルス・アルマル"))),
    burst=dig(3, YOU.deck.signi, up_to=2))
define_card("WXDi-P00-044",  # Sister Claire, Code 2434
    enter(up(target(YOU.signi.of(VIRTUAL)))),
    enter(when(there_is(YOU.signi.named("コード2434 緑仙"))
               & there_is(YOU.signi.named("コード2434 ドーラ")),
               draw(1))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P00-045",  # Meiji Warabeda, Code 2434
    enter(dig(3, YOU.deck.of(VIRTUAL)), cost=W),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P00-046",  # Ryushen, Code 2434
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.named("コード2434 シスター・クレア"))
              & there_is(YOU.signi.named("コード2434 ドーラ")),
              may_pay(2 * W + ANY, to_hand(target(OPPONENT.signi))))))
define_card("WXDi-P00-047",  # Mikoto Rindou, Code 2434
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P00-048",  # Furen Slash
    to_hand(target(OPPONENT.signi)),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WXDi-P00-049",  # Eyris, Crimson Angel
    auto(attacks(), power(target(YOU.signi.of(RED)), +2000)),
    burst=[draw(1), ener_charge(1)])
define_card("WXDi-P00-050",  # Imagawa, Crimson General
    const(power(THIS, +7000), when=YOUR_TURN))
define_card("WXDi-P00-051",  # Byleth, Crimson Evil
    enter(vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1))), cost=R + ANY),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P00-053",  # Hotarumaru, High Armed
    const(power(next_to(YOU.signi, THIS), +3000), when=YOUR_TURN))
define_card("WXDi-P00-054",  # Calydon, Phantom Terra Beast
    auto(is_vanished(), draw(1)),
    enter(discard(1)),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P00-055",  # Tadakatsu, Crimson General
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P00-056",  # Nelian, Natural Crystal
    enter(dig(3, YOU.deck.signi.of(RED)), cost=2 * ANY),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P00-057",  # Battle Beat
    vanish(target(OPPONENT.signi.power(at_most=13000))),
    burst=vanish(target(OPPONENT.signi.power(at_most=13000))))
define_card("WXDi-P00-058",  # Njord, Azure Angel
    auto(attacks(), draw(1), discard(1)))
define_card("WXDi-P00-059",  # Clepsydra, Code: Maze
    auto(caused_by(CHANGES_LANE, YOU), discard(1, OPPONENT), per_turn=1))
define_card("WXDi-P00-060",  # Neon Tetra, Phantom Aquatic Beast
    enter(freeze(target(OPPONENT.signi))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P00-061",  # Hypnos, Azure Angel
    auto(is_vanished(ALL_SIGNI.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS),
         discard(1, OPPONENT)))
define_card("WXDi-P00-062",  # Slime Mage, Azure Evil
    enter(to_bottom(target(OPPONENT.signi)),
        cost=[2 * U + ANY, trash(choose(YOU.signi.other, 2))]),
    burst=draw(2))
define_card("WXDi-P00-063",  # High Circus, Code: Maze
    enter(move_to_lane_of(target(YOU.signi.other), THIS)),
    auto(caused_by(CHANGES_LANE, YOU), reveal(seen := top(OPPONENT.deck)), may(to_bottom(seen)),
         per_turn=1),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P00-064",  # Gan Ning, Azure General
    const(power(THIS, +3000), grant(THIS, shadow_against(ANY_CARD.spells)),
          when=count(YOU.hand) >= 4),
    auto(is_vanished(OPPONENT.signi, by=THIS), draw(1)))
define_card("WXDi-P00-065",  # Vela, Natural Planet
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P00-066",  # Blue Opener
    to_bottom(target(OPPONENT.signi.level(at_most=2))),
    burst=to_bottom(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-P00-067",  # Skanda, Jade Evil
    enter(vanish(target(OPPONENT.signi.power(
              at_most=last_power_of(trashed := choose(YOU.signi)) - 1))),
          cost=[2 * G + ANY, trash(trashed)]),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P00-068",  # Kawanii, Code: Maze
    enter(moved := target(YOU.signi),
          may(if_you_do(move_to_empty_lane(moved), power(moved, 3000)))),
    burst=may_pay(2 * G, vanish(target(OPPONENT.signi))))
define_card("WXDi-P00-069",  # Sloth, Phantom Terra Beast
    auto(attacks(), when(there_is(YOU.signi.power(at_least=10000)), ener_charge(1))))
define_card("WXDi-P00-070",  # Buer, Jade Evil
    burst=vanish(target(OPPONENT.signi.power(at_least=5000))))
define_card("WXDi-P00-071",  # Blacksaddle, Phantom Aquatic Beast
    enter(ener_charge(1)))
define_card("WXDi-P00-072",  # Creation Tone
    to_ener(target(OPPONENT.signi)),
    burst=to_ener(target(OPPONENT.signi)))
define_card("WXDi-P00-073",  # Ratna Petit, Code 2434
    action(down(THIS), foe := target(OPPONENT.signi),
           when(count(YOU.signi.of(VIRTUAL)) >= 3, power(foe, -2000),
                otherwise=power(foe, -1000))))
define_card("WXDi-P00-074",  # Fuyuki Hakase, Code 2434
    enter(power(target(OPPONENT.signi), -1000)))
define_card("WXDi-P00-075",  # Melissa Kinrenka, Code 2434
    const(power(THIS, +5000), when=count(YOU.trash.of(VIRTUAL)) >= 5),
    enter(mill(3)),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P00-076",  # Mirei Gundo, Code 2434
    enter(mill(3), then(put_on_field(target(YOU.trash.of(VIRTUAL).level(1)))), cost=K))
define_card("WXDi-P00-077",  # Tamaki Fumino, Code 2434
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P00-078",  # Rena Yorumi, Code 2434
    auto(attacks(), power(OPPONENT.signi, -1000 * count(YOU.signi.of(VIRTUAL)))),
    enter(when(there_is(YOU.signi.named("コード2434 葉加瀬冬雪")),
               power(target(OPPONENT.signi), -4000))),
    burst=to_hand(target(YOU.trash.of(VIRTUAL), up_to=2)))
define_card("WXDi-P00-079",  # Dola, Code 2434
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXDi-P00-080",  # Darkness Eater
    power(target(OPPONENT.signi), -12000),
    burst=power(target(OPPONENT.signi), -12000))
