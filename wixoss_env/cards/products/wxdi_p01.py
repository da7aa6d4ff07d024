"""Cards of WXDi-P01."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, ASSASSIN, ATTACK_PHASE_STARTS, BLACK, BLUE, CANNOT_ATTACK,
    DEVIL, DOUBLE_CRUSH, FROZEN, GREEN, NOTED, OPPONENT, OPPONENTS_TURN, RED, THAT, THIS, THIS_WAY,
    TURN_ENDS, UP, VALOR, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, G, K, R, U, W,
    Cause, Counter, Likeness, Rule, Status, Zone, action, among, any_number, at_end_of_turn,
    attacks, auto, base_level, cannot, caused_by, changes_lane, choose, const, count, crush,
    depending, dig, discard, discard_at_random, down, draw, either, ener_charge, enter, facing,
    freeze, grant, guard_tax, highest_power, if_you_do, in_signi_zones, is_vanished, it_is, leaves,
    look_at, loses_all_power, may, may_pay, mill, mill_either_deck, negate_attack, note, one_of,
    power, power_of, prevent_damage, put_on_field, rearrange, redirect, reveal, rule,
    shadow_against, shuffle, shuffled_to_bottom, swap, target, team, then, there_is, there_is_no,
    this_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field, to_life, to_top, top, trash,
    turn_face_down, turn_face_up, unless, vanish, when, your,
)
from ..definitions import define_card

define_card("WXDi-P01-002",  # Silent Assassin
    grant(target(YOU.signi, up_to=2),
          const(grant(THIS, ASSASSIN), when=there_is(facing(THIS).power(at_least=12000)))),
    when=there_is(YOU.lrigs.of(RED)) & there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P01-003",  # Great! Re - ver - sal!
    trash(target(OPPONENT.signi.that_are(FROZEN), up_to=2)),
    when=there_is(YOU.lrigs.of(WHITE)) & there_is(YOU.lrigs.of(BLUE)))
define_card("WXDi-P01-004",  # Code: L/O
    when(there_is_no(YOU.life), shuffle(), to_life(top(YOU.deck))),
    when=there_is(YOU.lrigs.of(BLUE)) & there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P01-005",  # Nightmare■Step
    when(count(YOU.trash) >= 25, to_ener(OPPONENT.signi)),
    when=there_is(YOU.lrigs.of(GREEN)) & there_is(YOU.lrigs.of(BLACK)))
define_card("WXDi-P01-006",  # Never Surrender
    when(there_is_no(YOU.hand), to_hand(target(YOU.trash.signi.with_guard(False), up_to=2))))
define_card("WXDi-P01-007",  # ●Tap Down Tap●
    when(there_is_no(YOU.life), down(target(OPPONENT.lrigs_or_signi))))
define_card("WXDi-P01-008",  # Kyururi ☆ Kyururira
    draw(1),
    ener_charge(1))
define_card("WXDi-P01-009",  # Akino*Thumbs Up!
    enter(dig(7, YOU.deck.signi.of(WHITE), YOU.deck.signi.of(RED), rest=shuffled_to_bottom)))
define_card("WXDi-P01-010",  # Akino*Peace!
    enter(to_hand(target(OPPONENT.signi.level(1)))),
    enter(to_hand(target(OPPONENT.signi.level(2))), cost=[2 * ANY, discard(1)]),
    enter(to_hand(target(OPPONENT.signi.level(3))), cost=[2 * ANY, discard(2)]))
define_card("WXDi-P01-011",  # Akino*Bye - Bye!
    enter(to_hand(target(OPPONENT.signi))),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-P01-012",  # Rei*Lunar Blossom
    enter(draw(1), discard_at_random()))
define_card("WXDi-P01-013",  # Rei*Absolute Zero
    enter(foe := target(OPPONENT.signi), note(count(among(foe).level(at_most=2))),
          either(to_top(foe), to_bottom(foe)), when(NOTED >= 1, discard(1, OPPONENT))))
define_card("WXDi-P01-014",  # Rei*Rending Blade
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(down(target(OPPONENT.signi)), cost=U + 2 * ANY))
define_card("WXDi-P01-015",  # DJ LOVIT - SCRATCHx2
    enter(grant(target(YOU.signi), DOUBLE_CRUSH), cost=[ANY, discard(1)]))
define_card("WXDi-P01-016",  # DJ LOVIT - BEATJUG
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))), cost=R + 4 * ANY))
define_card("WXDi-P01-017",  # DJ LOVIT - CROSSFADE
    enter(vanish(target(OPPONENT.signi))),
    enter(crush(1), cost=R + 3 * ANY))
define_card("WXDi-P01-018",  # VJ WOLF - LASER
    enter(dig(5, YOU.deck.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2, found=to_ener)))
define_card("WXDi-P01-019",  # VJ WOLF - STREAM
    enter(vanish(OPPONENT.signi.power(at_least=13000))))
define_card("WXDi-P01-020",  # VJ WOLF - MIRAGE
    enter(power(YOU.signi, +5000)),
    enter(vanish(target(OPPONENT.signi.power(at_most=highest_power(YOU.signi) - 1))),
        cost=G + 2 * ANY),
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
        cost=4 * ANY))
define_card("WXDi-P01-021",  # Nova =Mute=
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK), cost=[ANY, discard(1)]))
define_card("WXDi-P01-022",  # Nova =Slash=
    enter(trash(target(OPPONENT.signi))),
    enter(dig(5, YOU.deck.signi), cost=W))
define_card("WXDi-P01-023",  # Nova =Supernova=
    enter(to_hand(OPPONENT.signi)))
define_card("WXDi-P01-024",  # Bang =Pianissimo=
    enter(vanish(target(OPPONENT.signi.level(3))), to_hand(target(YOU.ener.signi, up_to=1))))
define_card("WXDi-P01-025",  # Bang =Da Capo=
    enter(prevent_damage()),
    enter(prevent_damage(), cost=G + ANY))
define_card("WXDi-P01-026",  # Bang =Big Bang=
    enter(to_deck(in_signi_zones(YOU) | YOU.trash | in_signi_zones(OPPONENT) | OPPONENT.trash),
        shuffle(), shuffle(OPPONENT),
        look_at(seen := top(YOU.deck, 7)),
        look_at(their_seen := top(OPPONENT.deck, 7), by=OPPONENT),
        when(YOUR_TURN,
            first := any_number(among(seen).signi),
            second := any_number(among(their_seen).signi, by=OPPONENT),
            put_on_field(first, enter=False),
            put_on_field(second, enter=False, by=OPPONENT),
            otherwise=[first := any_number(among(their_seen).signi, by=OPPONENT),
                second := any_number(among(seen).signi),
                put_on_field(first, enter=False, by=OPPONENT),
                put_on_field(second, enter=False)]),
        trash(seen), trash(their_seen)))
define_card("WXDi-P01-027",  # Madoka//Slide
    enter(to_bottom(target(OPPONENT.signi.level(at_most=2))), cost=ANY))
define_card("WXDi-P01-028",  # Madoka//Break
    enter(foe := target(OPPONENT.signi), unless(OPPONENT, discard(2, OPPONENT), to_bottom(foe))),
    enter(foe := target(OPPONENT.signi), unless(OPPONENT, discard(2, OPPONENT), to_bottom(foe)),
          cost=U + 2 * ANY))
define_card("WXDi-P01-030",  # Sanga//Swing
    enter(to_ener(target(YOU.trash.with_guard(False), up_to=2))))
define_card("WXDi-P01-031",  # Sanga//Strike
    enter(vanish(target(OPPONENT.signi))),
    enter(prevent_damage(), cost=G + 3 * ANY))
define_card("WXDi-P01-032",  # Sanga//Parallel
    enter(put_on_field(target(YOU.ener.signi), enter=False)),
    enter(vanish(target(OPPONENT.signi.power(at_least=10000))), cost=G + 2 * ANY))
define_card("WXDi-P01-034",  # Libra, Natural Planet Queen
    enter(to_deck(target(YOU.trash.level(1).with_guard(False), up_to=4)), shuffle()),
    action(W, mill(4),
           when(count(THIS_WAY.level(1)) >= 2,
                this_turn(redirect(is_vanished(OPPONENT.signi), Zone.TRASH))),
           per_turn=1))
define_card("WXDi-P01-035",  # PRJ - MAP, Code: Heart
    const(guard_tax(OPPONENT, 2), when=team("Card Jockey")),
    enter(dig(3, YOU.deck.spells, YOU.deck.signi.of(WHITE)), cost=W))
define_card("WXDi-P01-037",  # Rose Quartz, Natural Crystal Brilliance
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))), cost=2 * R, when=team("No Limit")),
    auto(attacks(), may_pay(discard(2), draw(2))))
define_card("WXDi-P01-038",  # Fenrir, Azure Evil Queen
    auto(YOUR_ATTACK_PHASE_STARTS, discard(1, OPPONENT), when=team("Uchu no Hajimari")),
    enter(freeze(target(OPPONENT.signi, up_to=2))))
define_card("WXDi-P01-039",  # Saturne, Natural Planet Queen
    const(base_level(YOU.deck.or_in(Zone.TRASH).level(at_least=2, at_most=3), 1)),
    cannot(caused_by(is_vanished(YOU.signi.level(1)), OPPONENT), when=YOUR_TURN),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-P01-040",  # Robin Hood, Jade General Queen
    const(grant(THIS, auto(attacks(), may_pay(G + ANY, to_ener(OPPONENT.signi)))),
        when=there_is_no(YOU.signi.other)),
    auto(YOUR_ATTACK_PHASE_STARTS,
        may(turn_face_down(target(YOU.signi, up_to=2)),
            at_end_of_turn(turn_face_up(THAT.now_in(Zone.FACE_DOWN)), about=THIS_WAY))))
define_card("WXDi-P01-041",  # Quin, Code: Labyrinth
    auto(ATTACK_PHASE_STARTS, swap(target(OPPONENT.signi, 2))),
    auto(changes_lane(OPPONENT.signi), power(target(OPPONENT.signi), -2000), grouped=True),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P01-042",  # Osagitsune, Phantom Terra Beast God
    auto(attacks(),
         when(your(Counter.CHARGES_THIS_TURN) >= 1,
              may_pay(G + ANY, vanish(target(OPPONENT.signi.power(at_least=12000)))))),
    enter(power(target(ALL_SIGNI.other, up_to=2), +5000)))
define_card("WXDi-P01-043",  # Dark Energie, Full Armed
    auto(loses_all_power(OPPONENT.signi), ener_charge(1), per_turn=1),
    enter(power(target(OPPONENT.signi), -5000), cost=K))
define_card("WXDi-P01-044",  # Lanling Type: Drei
    auto(attacks(), mill_either_deck(5), when=team("DIAGRAM")),
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash) >= 20, power(foe, -10000), otherwise=power(foe, -5000)),
          cost=K))
define_card("WXDi-P01-046",  # Zhao Yun, Blessed General
    const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))), when=OPPONENTS_TURN))
define_card("WXDi-P01-047",  # Andras, Blessed Evil
    enter(dig(5, YOU.deck.of(DEVIL)), cost=discard(1)),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P01-048",  # Alphard, Natural Planet
    auto(attacks(), reveal(seen := top(YOU.deck)), when(there_is(among(seen).level(1)), draw(1))))
define_card("WXDi-P01-049",  # Ma Chao, Blessed General
    const(power(THIS, +3000), when=count(YOU.life) <= 2),
    const(grant(THIS, shadow_against(ANY_CARD.signi)),
          when=(count(YOU.life) <= 2) & OPPONENTS_TURN),
    enter(trash(target(OPPONENT.signi)), cost=2 * W + 3 * ANY))
define_card("WXDi-P01-051",  # Salangidae, Phantom Aquatic Beast
    const(power(THIS, +4000), when=count(YOU.hand) >= 4),
    burst=dig(3, YOU.deck.signi, up_to=2))
define_card("WXDi-P01-052",  # Stand Up
    to_hand(target(YOU.trash.signi.with_guard())),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P01-053",  # Sita, Crimson Angel
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P01-054",  # Yue Fei, Crimson General
    action(down(THIS),
           depending(power_of(THIS) >= 5000, vanish(target(OPPONENT.signi.power(at_most=5000))),
                     otherwise=vanish(target(OPPONENT.signi.power(at_most=2000))))))
define_card("WXDi-P01-055",  # Amethystal, Natural Crystal
    auto(attacks(), may_pay(discard(1), draw(1))))
define_card("WXDi-P01-056",  # C2H2, Natural Element
    action([3 * ANY, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=12000)))),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P01-057",  # Rama, Crimson Angel
    enter(power(YOU.signi, +3000)),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P01-058",  # Shokudai - kiri, High Armed
    enter(grant(target(YOU.signi.level(3)),
                auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=8000))))),
          cost=ANY))
define_card("WXDi-P01-059",  # Carina, Natural Planet
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)),
              may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WXDi-P01-060",  # Resonating Sound of Destruction
    vanish(OPPONENT.signi.power(at_most=12000)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P01-061",  # Charon, Azure Angel
    enter(draw(1), cost=ANY))
define_card("WXDi-P01-062",  # Bradamante, Azure General
    enter(grant(target(OPPONENT.signi.that_are(FROZEN)),
                auto(TURN_ENDS, if_you_do(vanish(THIS), discard(1))))))
define_card("WXDi-P01-063",  # Antila, Natural Planet
    enter(to_top(target(YOU.trash.signi.level(1).with_guard(False), up_to=1))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P01-064",  # Regalecus, Phantom Aquatic Beast
    enter(draw(1), discard(1)),
    burst=draw(2))
define_card("WXDi-P01-065",  # Cocytus, Azure Angel
    enter(freeze(target(OPPONENT.signi))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P01-067",  # Coelacanth, Phantom Aquatic Beast
    auto(attacks(), draw(1)))
define_card("WXDi-P01-068",  # Trouble
    draw(3),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WXDi-P01-069",  # Garmr, Jade Angel
    const(power(THIS, +4000), when=count(YOU.ener.of(ANGEL)) >= 3),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P01-070",  # Maid Marian, Jade General
    auto(is_vanished(), may_pay(ANY, to_hand(target(YOU.ener.of(VALOR))))),
    burst=may_pay(2 * G, vanish(target(OPPONENT.signi))))
define_card("WXDi-P01-071",  # Vassago, Jade Evil
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
         ener_charge(1)),
    enter(power(target(YOU.signi), +3000), mill(1)))
define_card("WXDi-P01-072",  # Hyakkoko, Phantom Terra Beast
    auto(attacks(), when(power_of(THIS) >= 5000, ener_charge(1))))
define_card("WXDi-P01-073",  # Skadi, Jade Angel
    enter(grant(target(YOU.signi.other.of(ANGEL)), auto(attacks(), ener_charge(1)))))
define_card("WXDi-P01-074",  # Pavo, Natural Planet
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)), to_hand(target(YOU.ener.signi, up_to=1)))))
define_card("WXDi-P01-075",  # Kiyosumi, Code: Maze
    const(power(THIS, +4000), when=it_is(Status.IN_THE_CENTER_LANE)),
    enter(rearrange(OPPONENT)),
    burst=[ener_charge(1), this_turn(auto(attacks(ALL_SIGNI), negate_attack(), once=True))])
define_card("WXDi-P01-076",  # Musuzaku, Phantom Terra Beast
    auto(attacks(), ener_charge(1)))
define_card("WXDi-P01-077",  # Great Snake
    vanish(target(OPPONENT.signi.power(at_least=15000))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P01-078",  # Azrael, Doomed Angel
    enter(to_hand(target(YOU.trash.of(ANGEL))), cost=2 * ANY),
    burst=to_hand_or_field(target(YOU.trash.of(ANGEL))))
define_card("WXDi-P01-079",  # Sgathaich, Doomed General
    auto(attacks(), when(count(YOU.trash) >= 20, power(target(OPPONENT.signi), -3000))))
define_card("WXDi-P01-080",  # Baal, Doomed Evil
    enter(mill(3)),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P01-081",  # Fragarach, Lightly Armed
    enter(power(target(OPPONENT.signi), -2000), cost=ANY))
define_card("WXDi-P01-082",  # Horologium, Natural Planet
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)),
              if_you_do(to_hand(target(YOU.trash.signi.with_guard(False))), discard(1)))))
define_card("WXDi-P01-083",  # Paimon, Doomed Evil
    auto(attacks(), may_pay(trash(choose(YOU.signi)), power(target(OPPONENT.signi), -5000))))
define_card("WXDi-P01-084",  # Gram, High Armed
    enter(power(target(OPPONENT.signi), -3000), cost=ANY))
define_card("WXDi-P01-085",  # Dagger Type: Zwei
    action(down(THIS), foe := target(OPPONENT.signi),
           when(count(YOU.trash) >= 15, power(foe, -5000), otherwise=power(foe, -2000))))
define_card("WXDi-P01-086",  # Corvus, Natural Planet
    burst=trash(choose(OPPONENT.signi, by=OPPONENT)))
define_card("WXDi-P01-087",  # Kawasaki, Code: Maze
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
         may_pay(ANY, put_on_field(target(YOU.trash.level(at_most=2).of(BLACK)), down=True))),
    enter(to_ener(target(YOU.trash.with_guard(False))), cost=ANY),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P01-088",  # Under Attractive
    this_turn(const(rule(YOU, Rule.SIGNI_WEAKEN_DOUBLY))),
    when(count(YOU.trash) >= 25, to_hand(target(YOU.trash.signi.with_guard(False)))),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
