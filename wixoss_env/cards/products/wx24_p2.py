"""Cards of WX24-P2."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE_STARTS, BLACK, BLUE,
    CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, FREE, GREEN, LABYRINTH, NOTED, OPPONENT,
    OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, PLANT, RED, THAT, THIS, THIS_WAY, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W,
    Cause, Counter, Keyword, Likeness, Phase, SigniClass, Status, Step, Vanishing, Zone, action,
    among, any_number, any_targets, arrives, attack_cost, attack_phase_ends, attack_tax, attacks,
    auto, both, by_lancer, cannot, caused_by, changes_lane, choose, const, count, crush, damage,
    declare_lanes, depending, dig, discard, discard_at_random, down, draw, either, ener_charge,
    enter, enters, exchange, exclude, facing, freeze, gain, grant, guard_by_paying, guard_tax,
    happened_this_turn, ignore_lrig_type, in_declared_lanes, in_signi_zones, is_crushed,
    is_vanished, it_is, last_power_of, leaves, level_of, levels_among, look_at, lose_abilities,
    lower_cost, may, may_pay, mill, move_to_empty_lane, note, one_of, optional, pay_times, power,
    power_of, prevent_damage, put_on_field, put_under, rearrange, recollect, repeat, shadow_against,
    shuffle, shuffled_to_bottom, step_starts, take, takes_damage, target, then, there_is, this_turn,
    through_opponents_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field, to_life, top,
    trash, under, unless, up, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WX24-P2-001",  # Infinite Force
    dig(3, YOU.deck.signi, found=put_on_field),
    then(grant(target(YOU.signi), auto(attacks(), up(THIS), lose_abilities(THIS))),
         depending(recollect(4), to_hand(target(OPPONENT.signi)))))
define_card("WX24-P2-002",  # White Wish
    foe := target(OPPONENT.signi),
    when(there_is(among(foe)),
         grant(both(foe, target(OPPONENT.lrigs.level(level_of(foe)))), CANNOT_ATTACK)),
    cost=optional(trash(choose(YOU.lrig_deck.arts.of(WHITE).other))),
    price=const(lower_cost(THIS, 3 * W), when=PAID_EXTRA))
define_card("WX24-P2-003",  # Concentrated Crimson Flames
    trash(YOU.hand),
    note(count(THIS_WAY.of(RED))),
    draw(5),
    then(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=NOTED))),
    when(recollect(4) & (level_of(OPPONENTS_LRIG) >= 3), trash(target(OPPONENT.ener, up_to=2))))
define_card("WX24-P2-004",  # Burning Desire for Fiery Truths
    grant(target(OPPONENT.signi, up_to=2), auto(attacks(), unless(YOU, 4 * ANY, vanish(THIS)))),
    cost=optional(trash(choose(YOU.lrig_deck.arts.of(RED).other))),
    price=const(lower_cost(THIS, 3 * R), when=PAID_EXTRA))
define_card("WX24-P2-005",  # Lock-On
    draw(2),
    then(power(target(OPPONENT.signi), -2000 * count(YOU.hand))),
    when(recollect(4), discard_at_random(2)))
define_card("WX24-P2-006",  # Azure Wish
    down(target(OPPONENT.signi, up_to=2).total_level(at_most=5)),
    cost=optional(trash(choose(YOU.lrig_deck.arts.of(BLUE).other))),
    price=const(lower_cost(THIS, 3 * U), when=PAID_EXTRA))
define_card("WX24-P2-007",  # With a Calm and Open Mind
    put_on_field(target(YOU.ener.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=3)),
    grant(YOU.signi,
          auto(attacks(), foe := target(OPPONENT.signi),
               may_pay(pay_times(ANY, level_of(foe)), to_ener(foe)))),
    when(recollect(4), grant(YOU.signi, auto(ATTACK_PHASE_STARTS, ener_charge(1)))))
define_card("WX24-P2-008",  # Prayer for Divine Blessings
    repeat(2, prevent_damage()),
    cost=optional(trash(choose(YOU.lrig_deck.arts.of(GREEN).other))),
    price=const(lower_cost(THIS, 3 * G), when=PAID_EXTRA))
define_card("WX24-P2-009",  # Deadly Portal
    may(mill(3)),
    then(foes := any_targets(OPPONENT.signi),
        repeat(count(YOU.trash), power(choose(foes.picked), -1000))),
    when(recollect(4), to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG),
        up_to=2))))
define_card("WX24-P2-010",  # Black Wish
    grant(target(OPPONENT.signi, up_to=2), attack_cost(THIS, trash(choose(YOU.signi.other, 2)))),
    cost=optional(trash(choose(YOU.lrig_deck.arts.of(BLACK).other))),
    price=const(lower_cost(THIS, 3 * K), when=PAID_EXTRA))
define_card("WX24-P2-014",  # Ruuko Kominato, Full Moon Apostle
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.signi.of(DEVIL)), draw(1)),
        when(there_is(YOU.signi.of(ANGEL)), ener_charge(1))),
    action(down(THIS),
        when(level_of(OPPONENTS_LRIG) >= 3,
            exclude(ALL_SIGNI.crafts),
            to_deck(in_signi_zones(YOU) | YOU.hand.or_in(Zone.ENER).or_in(Zone.TRASH)
                | in_signi_zones(OPPONENT) | OPPONENT.hand.or_in(Zone.ENER).or_in(Zone.TRASH)),
            shuffle(), shuffle(OPPONENT), draw(6), draw(6, OPPONENT)),
        this_turn(cannot(takes_damage(OPPONENT))),
        per_game=True))
define_card("WX24-P2-018",  # Yuzuki Three, Incandescent Dance
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(R, grant(target(YOU.signi.of(DRAGON_BEAST)),
                          auto(attacks(), unless(OPPONENT, 3 * ANY, grant(THIS, ASSASSIN)))))),
    action(FREE,
           one_of(trash(choose(OPPONENT.ener, 3, by=OPPONENT)),
                  grant(target(YOU.signi), DOUBLE_CRUSH)),
           per_game=True))
define_card("WX24-P2-022",  # Akira☆Lucky
    auto(attacks(),
         may_pay(to_bottom(choose(YOU.signi.of(SigniClass.PLAYGROUND))), draw(1),
                 unless(OPPONENT, discard(3, OPPONENT), damage()))),
    action(FREE, when(count(YOU.hand) >= count(OPPONENT.hand) + 1, vanish(target(OPPONENT.signi))),
           when(count(YOU.hand) <= count(OPPONENT.hand) - 1, discard(3, OPPONENT)), per_game=True))
define_card("WX24-P2-026",  # Hitoe, Third Formula
    guard_by_paying(trash(choose(YOU.ener.of(PLANT)))),
    action(FREE, to_ener(YOU.hand), to_ener(OPPONENT.hand),
           then(to_hand(target(YOU.ener.signi, up_to=1))), per_game=True))
define_card("WX24-P2-030",  # Iona, Enigma/Maiden
    auto(enters(YOU.signi.of(LABYRINTH)), declare_lanes(OPPONENT),
         this_turn(const(power(in_declared_lanes(), -5000))), when=YOUR_TURN, per_turn=1),
    action(FREE,
           through_opponents_turn(grant(THIS, const(power(OPPONENT.signi, -2000 * count(YOU.signi)),
                                                    when=AN_ATTACK_PHASE))),
           per_game=True))
define_card("WX24-P2-031",  # Chaos Crown
    to_hand(target(OPPONENT.signi.power(at_most=10000))),
    dig(7, YOU.deck.of(ANGEL), YOU.deck.of(DEVIL), rest=shuffled_to_bottom))
define_card("WX24-P2-032",  # Unstable Shield
    lose_abilities(target(OPPONENT.lrigs_or_signi, up_to=2)),
    when=OPPONENTS_TURN)
define_card("WX24-P2-033",  # Crouching Dragon, Hidden Claws
    unless(OPPONENT, 2 * ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))),
    dig(5, YOU.deck.of(DRAGON_BEAST), up_to=2))
define_card("WX24-P2-034",  # One Flaming Strike
    vanish(target(OPPONENT.signi.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))
define_card("WX24-P2-035",  # Stationery One
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=1)),
    put_on_field(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=1)),
    note(level_of(THIS_WAY)),
    to_bottom(seen),
    then(power(target(OPPONENT.signi), -5000 * NOTED)))
define_card("WX24-P2-036",  # Please Stop
    trash(discarded := any_number(YOU.hand.signi)),
    then(first := target(OPPONENT.signi.sharing(Likeness.LEVEL,
        cards := among(discarded).now_in(Zone.TRASH))),
        second := target(OPPONENT.signi.sharing(Likeness.LEVEL,
        cards).but(first).where(lambda card: ~level_of(card).equals(level_of(first))
        | (count(cards.sharing(Likeness.LEVEL, first)) >= 2))),
        third := target(OPPONENT.signi.sharing(Likeness.LEVEL,
        cards).but(first).but(second)
        .where(lambda card: (~level_of(card).equals(level_of(first))
        | (count(cards.sharing(Likeness.LEVEL, first)) + levels_among(both(first, second)) >= 4))
        & (~level_of(card).equals(level_of(second))
        | (count(cards.sharing(Likeness.LEVEL, second))
        + levels_among(both(first, second)) >= 4)))), down(both(first, second, third))))
define_card("WX24-P2-037",  # Spiral Thorn
    to_ener(target(OPPONENT.signi.power(at_most=10000))),
    dig(5, YOU.deck.of(PLANT), up_to=2))
define_card("WX24-P2-038",  # A Well-Lit and Clean Study
    to_deck(YOU.trash),
    shuffle(),
    to_life(top(YOU.deck)))
define_card("WX24-P2-039",  # Grave Evening
    declare_lanes(OPPONENT), this_turn(const(power(in_declared_lanes(), -5000))),
    dig(5, YOU.deck.of(LABYRINTH), up_to=2))
define_card("WX24-P2-040",  # Shadow Cage
    trash(target(OPPONENT.signi.sharing(Likeness.NAME, OPPONENT.trash))))
define_card("WX24-P2-041",  # Charge Enhance
    ener_charge(2),
    gain(Counter.LIMIT_UPPERS))
define_card("WX24-P2-042",  # Vacation Charging
    dig(3, YOU.deck, up_to=3, found=to_hand, rest=to_ener))
define_card("WX24-P2-043",  # Kaleidoscope
    this_turn(const(ignore_lrig_type(YOU.cards.assists), lower_cost(YOU.cards.assists, ANY),
                    once=True)))
define_card("WX24-P2-044",  # Yuzuki Red Jasper
    enter(grant(target(OPPONENT.signi), auto(attacks(), unless(YOU, 3 * ANY, vanish(THIS))))),
    enter(grant(target(OPPONENT.signi, up_to=2),
                auto(attacks(), unless(YOU, 3 * ANY, vanish(THIS)))),
          cost=R + 4 * ANY))
define_card("WX24-P2-045",  # Piruluk/Any Choice
    enter(down(both(target(OPPONENT.lrigs), target(OPPONENT.signi)))),
    enter(freeze(both(target(OPPONENT.lrigs), target(OPPONENT.signi))), cost=discard(3)))
define_card("WX24-P2-046",  # Urith Curse
    enter(grant(THIS, auto(attacks(OPPONENT.lrigs_or_signi), mill(10, OPPONENT)))))
define_card("WX24-P2-047",  # Adam, Holy Angel Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("満月の使徒 小湊るう子")),
              may_pay(W, one_of(this_turn(const(guard_tax(OPPONENT, 2))),
                                through_opponents_turn(attack_tax(target(OPPONENT.lrigs), 2)))))),
    action(down(THIS), when(there_is(YOU.signi.of(DEVIL)), draw(1))))
define_card("WX24-P2-048",  # Eve, Holy Devil Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("満月の使徒 小湊るう子")),
              one_of([foe := target(OPPONENT.signi),
                      may_pay(trash(choose(YOU.hand.of(WHITE), level_of(foe))), to_hand(foe))],
                     may(trash(YOU.hand),
                         when(count(THIS_WAY) >= 6, to_hand(top(OPPONENT.life))))))),
    action(down(THIS), when(there_is(YOU.signi.of(ANGEL)), draw(1))))
define_card("WX24-P2-049",  # Tsurumaru, Great Equipment
    const(grant(THIS, Keyword.SHOOT)),
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
         through_opponents_turn(power(target(YOU.signi.of(WHITE)), last_power_of(THAT)))),
    enter(dig(3, YOU.deck, found=to_hand), cost=W),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P2-050",  # Svarog, Phantom War Dragon Princess
    auto(arrives(OPPONENT.ener),
         when((count(OPPONENT.ener) >= 3)
              & ~happened_this_turn(caused_by(arrives(OPPONENT.trash, Zone.ENER), THIS)),
              trash(THAT.now_in(Zone.ENER))),
         when=AN_ATTACK_PHASE),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("熾炎舞 遊月・参")),
              may_pay(trash(choose(YOU.ener.of(DRAGON_BEAST), 2)),
                      vanish(target(OPPONENT.signi.power(at_most=12000)))))))
define_card("WX24-P2-051",  # Drago Agate, Natural Pyroxene
    auto(caused_by(arrives(YOU.trash.with_guard(False), Zone.HAND), ANY_CARD, Cause.COST,
                   Cause.EFFECT, Cause.LIFE_BURST),
         to_ener(THAT.now_in(Zone.TRASH)), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(3 * R, grant(THIS, ASSASSIN))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX24-P2-052",  # Pen Spinning, Third Play Princess
    auto(leaves(YOU.signi.of(SigniClass.PLAYGROUND)),
         put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(at_most=2), up_to=1),
                      enter=False, down=True),
         when=AN_ATTACK_PHASE, per_turn=1),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("あきら☆らっきー")),
              may_pay(to_bottom(choose(YOU.signi.other.of(SigniClass.PLAYGROUND))),
                      power(target(OPPONENT.signi), -12000)))))
define_card("WX24-P2-053",  # Code Heart D Rone
    auto(YOUR_ATTACK_PHASE_STARTS, when(you_used_this_turn(ANY_CARD.spells), discard(1, OPPONENT))),
    auto(attacks(), discard(1, OPPONENT)),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX24-P2-054",  # Jackbeans, Natural Plant Princess
    auto(leaves(YOU.signi.of(PLANT).level(at_least=2)),
         put_on_field(target(YOU.ener.of(PLANT).level(1), up_to=1), enter=False),
         when=OPPONENTS_TURN, per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("参式 一衣")), foes := target(OPPONENT.signi, up_to=3),
              may_pay(pay_times(G, level_of(foes)), to_ener(foes)))))
define_card("WX24-P2-055",  # Porcupine, Phantom Beast Deity
    auto(YOUR_ATTACK_PHASE_STARTS,
         grant(target(YOU.signi), auto(by_lancer(is_crushed(OPPONENT, by=THIS), s_lancer=True),
                                       may_pay(2 * G + ANY, crush(1)), per_turn=1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX24-P2-056",  # Code Order Melon Parfait
    const(power(THIS, 1000 * count(under(THIS)))),
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(trash(choose(under(THIS), 3)), ener_charge(2))),
    enter(put_under(THIS, target(YOU.trash, up_to=count(YOU.lrig_trash.arts)))))
define_card("WX24-P2-057",  # Code Labyrinthe Louvre
    const(power(facing(THIS), -3000),
          when=AN_ATTACK_PHASE & there_is(YOU.lrigs.named("エニグマ/メイデン イオナ"))),
    const(power(facing(THIS), -4000),
          when=YOUR_TURN & AN_ATTACK_PHASE & there_is(YOU.signi.other.of(LABYRINTH))),
    enter(rearrange(OPPONENT)))
define_card("WX24-P2-058",  # Hades, Wicked Devil Princess
    auto(caused_by(leaves(), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST), mill(3),
         then(chosen := target(THIS_WAY.signi.now_in(Zone.TRASH), up_to=1),
              either(to_hand(chosen),
                     may_pay(pay_times(ANY, level_of(chosen)),
                             put_on_field(chosen, enter=False, down=True))))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WX24-P2-059",  # Víðófnir, Holy Angel
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(
             grant(target(YOU.signi.other), shadow_against(ANY_CARD.level(at_most=2))))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX24-P2-060",  # Shax, Holy Devil
    auto(step_starts(YOU, Step.MAIN),
         may_pay(trash(THIS), to_hand(target(OPPONENT.signi.power(at_most=5000))))),
    action(down(THIS), through_opponents_turn(power(THIS, +4000))))
define_card("WX24-P2-061",  # Japanese Gecko, Phantom Dragon
    auto(attacks(), unless(OPPONENT, ANY, dig(3, YOU.deck.of(DRAGON_BEAST)))))
define_card("WX24-P2-062",  # Shamshiel, Holy Angel
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(target(YOU.signi.other), +2000))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX24-P2-063",  # Seere, Holy Devil
    auto(step_starts(YOU, Step.MAIN),
         may_pay([trash(THIS), ANY], to_hand(target(OPPONENT.signi.power(at_most=10000))))),
    action(down(THIS), through_opponents_turn(power(THIS, +4000))))
define_card("WX24-P2-064",  # Paper Theater, Second Play
    auto(YOUR_TURN_ENDS,
         when(happened_this_turn(caused_by(enters(THIS), YOU)),
              through_opponents_turn(power(THIS, +5000)))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX24-P2-065",  # Imagine Bicker
    dig(3, YOU.deck.of(ANGEL, DEVIL), found=put_on_field),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P2-066",  # Yamayosaurus, Phantom Dragon
    enter(when(there_is(YOU.signi.other.of(DRAGON_BEAST)),
               unless(OPPONENT, ANY, vanish(target(OPPONENT.signi.power(at_most=2000)))))))
define_card("WX24-P2-067",  # Guita, Phantom Dragon
    const(power(THIS, +4000), when=count(OPPONENT.ener) <= 3),
    burst=[discard(1), draw(3)])
define_card("WX24-P2-068",  # Maple, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(PLANT))),
                 vanish(target(OPPONENT.signi.power(at_most=5000))))))
define_card("WX24-P2-069",  # Panjan, Small Gun
    enter(vanish(target(OPPONENT.signi.power(at_most=3000).sharing(Likeness.COLOR, THIS_WAY))),
          cost=down(choose(YOU.lrigs.that_are(UP)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P2-070",  # Zmei, Phantom Dragon
    enter(when(there_is(YOU.signi.other.of(DRAGON_BEAST)),
               unless(OPPONENT, 2 * ANY, vanish(target(OPPONENT.signi.power(at_most=8000))))),
          cost=R))
define_card("WX24-P2-071",  # Greeana, Phantom War Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(DRAGON_BEAST)),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=unless(OPPONENT, 3 * ANY, vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX24-P2-072",  # Code Maze Red Brick
    auto(enters(facing(THIS)) | changes_lane(facing(THIS)), vanish(THAT.power(at_most=3000)),
        when=YOUR_TURN, per_turn=1),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX24-P2-073",  # Explosive Dragon Impact
    grant(target(YOU.signi.of(DRAGON_BEAST)),
          auto(attacks(),
               unless(OPPONENT, 3 * ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P2-074",  # Wind Chime, First Play
    auto(attacks(),
         may_pay(to_bottom(choose(YOU.signi.other.of(SigniClass.PLAYGROUND))),
                 power(target(OPPONENT.signi), -5000))))
define_card("WX24-P2-075",  # Goldfish Scooping, First Play
    auto(attack_phase_ends(YOU),
         when(happened_this_turn(leaves(YOU.signi.of(SigniClass.PLAYGROUND)), Phase.ATTACK),
              may_pay(to_bottom(THIS), draw(1),
                      put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(at_most=2),
                                          up_to=1), enter=False, down=True)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX24-P2-076",  # Acheron, Azure Angel
    const(power(YOU.signi, +2000), when=OPPONENTS_TURN & (count(YOU.hand) >= 4)))
define_card("WX24-P2-077",  # Water Balloon, Second Play
    auto(leaves(),
         put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(1), up_to=1), enter=False,
                      down=True),
         when=YOUR_TURN & AN_ATTACK_PHASE),
    auto(YOUR_TURN_ENDS,
         when(happened_this_turn(caused_by(enters(THIS), YOU)),
              either(draw(1), discard(1, OPPONENT)))))
define_card("WX24-P2-078",  # Water Gun, Second Play
    auto(leaves(),
         put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(1), up_to=1), enter=False,
                      down=True),
         when=AN_ATTACK_PHASE),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WX24-P2-079",  # Sea Snake, Phantom Dragon
    auto(attacks(), unless(OPPONENT, ANY, discard(1, OPPONENT))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX24-P2-080",  # BUNNY CHARGE
    draw(2),
    may_pay(discard(1), this_turn(auto(
        attack_phase_ends(YOU),
        put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(at_most=2), up_to=1),
                     enter=False),
        once=True))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX24-P2-081",  # Bonsai, Natural Plant
    auto(attacks(), when(there_is(YOU.signi.other.of(PLANT)), ener_charge(1))))
define_card("WX24-P2-082",  # Rosary, Natural War Plant
    const(power(THIS, +3000), when=there_is(YOU.ener.of(PLANT))),
    auto(step_starts(YOU, Step.MAIN), may(exchange(YOU.ener.of(PLANT).level(2)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX24-P2-083",  # Code Maze Flower Arch
    const(power(THIS, +4000), when=it_is(Status.IN_THE_CENTER_LANE)),
    enter(rearrange(OPPONENT)))
define_card("WX24-P2-084",  # Ikebana, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS, when(there_is(YOU.signi.other.of(PLANT)), ener_charge(1))))
define_card("WX24-P2-085",  # Mistletoe, Natural Plant
    const(power(THIS, +3000), when=there_is(YOU.ener.of(PLANT))),
    auto(step_starts(YOU, Step.MAIN), may(exchange(YOU.ener.of(PLANT).level(3)))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX24-P2-086",  # Ishikuma-Douji, Verdant Devil
    auto(step_starts(YOU, Step.MAIN),
         may_pay([trash(THIS), ANY], to_ener(choose(OPPONENT.signi, by=OPPONENT)))),
    action(down(THIS), through_opponents_turn(power(THIS, +4000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX24-P2-087",  # Leaf Blade
    grant(target(YOU.signi.of(PLANT)),
          auto(YOUR_ATTACK_PHASE_STARTS,
               may_pay(down(THIS), to_ener(target(OPPONENT.signi.power(at_most=power_of(THIS))))))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX24-P2-088",  # Code Maze Shutter Gai
    auto(changes_lane(OPPONENT.signi), power(target(OPPONENT.signi), -2000),
         when=YOUR_TURN, per_turn=1))
define_card("WX24-P2-089",  # Code Maze Haunted House
    enter(power(foe := target(OPPONENT.signi), -3000), may(move_to_empty_lane(foe)),
          cost=trash(choose(YOU.ener.of(LABYRINTH)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX24-P2-090",  # Shadow Puppetry, First Play
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_least=2)))))
define_card("WX24-P2-091",  # Code Maze Okayama Castle
    auto(changes_lane(OPPONENT.signi),
         may_pay(trash(choose(YOU.ener.of(LABYRINTH))),
                 power(target(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)), -8000)),
         when=YOUR_TURN, per_turn=1))
define_card("WX24-P2-092",  # Code Maze Abakei
    auto(enters(YOU.signi.other.of(LABYRINTH)), rearrange(OPPONENT), when=YOUR_MAIN_PHASE,
         per_turn=1),
    enter(to_hand(target(YOU.trash.of(LABYRINTH))), cost=K + ANY),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX24-P2-093",  # Dead Leaves, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), to_ener(target(YOU.trash.of(PLANT))))),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX24-P2-094",  # Slashing Miracle
    one_of([declare_lanes(OPPONENT), this_turn(const(power(in_declared_lanes(), -3000)))],
           to_hand(target(YOU.trash.of(LABYRINTH)))),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
