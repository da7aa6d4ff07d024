"""Cards of SPDi43."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, BLACK, BLUE, FREE, GREEN, ITS_ATTACK_ENDS,
    NOTED, NO_DAMAGE_WAS_DEALT, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, S_LANCER,
    THAT, THIS, THIS_WAY, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, YOUR_TURN_ENDS, G, K,
    R, W, Counter, Duration, Icon, Likeness, Rule, Status, Vanishing, Zone, action, among, arrives,
    assassin_against, at_end_of_turn, attach_soul, attacks, auto, auto_cost, both, choose,
    colors_among, const, count, crush, damage, declare_color, declare_number, dig, discard, down,
    draw, during, either, ener_charge, enter, freeze, gain, gain_color, grant, if_you_do, is_downed,
    is_guarded, is_vanished, it_is, level_of, look_at, lose_abilities, may, may_pay, mill,
    move_to_lane_of, negate_attack, note, one_of, power, power_of, put_on_field, raise_cost,
    rearrange, reveal, rule, set_aside, set_aside_cards, shadow_against, target, then, there_is,
    there_is_no, this_turn, through_opponents_turn, to_bottom, to_ener, to_hand, to_lrig_deck,
    to_lrig_trash, to_top, top, trash, under, unless, up, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("SPDi43-01",  # Yukayuka☆Three Three Kira Kira
    auto(YOUR_TURN_ENDS, unless(OPPONENT, 2 * ANY, trash(choose(OPPONENT.signi, 2, by=OPPONENT)))),
    action(FREE, through_opponents_turn(grant(THIS, auto_cost(OPPONENT.cards.signi, ANY))),
           per_game=True))
define_card("SPDi43-02",  # Mahomaho☆Three Three Sting Sting
    auto(YOUR_ATTACK_PHASE_STARTS,
        unless(OPPONENT, discard(2, OPPONENT),
            either(mill(8, OPPONENT),
                   when(there_is_no(OPPONENT.life), power(target(OPPONENT.signi), -10000))))),
    action(FREE,
        set_aside(OPPONENT.hand),
        note(count(THIS_WAY)),
        at_end_of_turn(to_hand(choose(set_aside_cards(OPPONENT), NOTED, by=OPPONENT))),
        per_game=True))
define_card("SPDi43-03",  # Ex Three NEO
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(trash(choose(YOU.lrig_deck.arts)), crush(1),
           grant(THIS, auto(ITS_ATTACK_ENDS, when(NO_DAMAGE_WAS_DEALT, may_pay(R, up(THIS))))),
           per_game=True))
define_card("SPDi43-04",  # Deus Three NEO
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(trash(choose(YOU.lrig_deck.arts)), to_hand(target(YOU.trash.with_guard(False), up_to=3)),
           this_turn(const(rule(YOU, Rule.EFFECTS_WEAKEN_DOUBLY))), per_game=True))
define_card("SPDi43-05",  # Machina Three NEO
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(trash(choose(YOU.lrig_deck.arts)),
           through_opponents_turn(grant(THIS, auto(
               attacks(OPPONENT.lrigs_or_signi),
               may(if_you_do(trash(choose(YOU.signi.or_in(Zone.ENER).level(level_of(THAT)))),
                             negate_attack()))))),
           per_game=True))
define_card("SPDi43-06",  # Y Recorder Gun, Great Trap
    auto(attacks(), may_pay(2 * ANY, negate_attack(), by=OPPONENT)),
    action(down(choose(YOU.signi.other.that_are(UP))),
           when(there_is(YOU.lrigs.named("ゆかゆか☆さんさんきらきら")),
                either(through_opponents_turn(
                           grant(THIS, assassin_against(OPPONENT.signi.level(at_most=2)))),
                       through_opponents_turn(
                           grant(THIS, shadow_against(ANY_CARD.signi.level(at_least=3))))))))
define_card("SPDi43-07",  # M Randoseru, Natural Source Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("まほまほ☆さんさんちくちく")),
              unless(OPPONENT, discard(2, OPPONENT),
                     one_of(mill(8, OPPONENT),
                            when(there_is_no(OPPONENT.life),
                                 power(target(OPPONENT.signi), -8000)))))),
    enter(unless(OPPONENT, discard(1, OPPONENT), power(target(OPPONENT.signi), -5000)), cost=K))
define_card("SPDi43-08",  # X Human, Phantom Apparition Princess
    const(power(THIS, +5000), when=YOUR_TURN & ~it_is(Status.WITHOUT_A_SOUL)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("エクス・スリーNEO")),
              may_pay(R, one_of(vanish(target(OPPONENT.signi.power(at_most=12000))),
                                when(power_of(THIS) >= 15000, vanish(target(OPPONENT.signi))))))))
define_card("SPDi43-09",  # D Kraken, Great Equipment
    const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
          when=~it_is(Status.WITHOUT_A_SOUL)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("デウス・スリーNEO")),
              lose_abilities(foe := target(OPPONENT.signi)), power(foe, -5000))))
define_card("SPDi43-10",  # Code Accel M Dragon
    const(grant(THIS, shadow_against(ANY_CARD.arts.costing(at_most=1))),
          when=~it_is(Status.WITHOUT_A_SOUL)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("マキナ・スリーNEO")),
              one_of(mill(6, OPPONENT),
                     may_pay(K, this_turn(auto(
                         attacks(YOU.lrigs),
                         during(Duration.THIS_ATTACK,
                                const(rule(OPPONENT, Rule.CANNOT_GUARD),
                                      when=there_is_no(OPPONENT.life))),
                         once=True)))))))
define_card("SPDi43-11",  # MC.LION 3rd Verse-ULT
    action(down(THIS), to_hand(target(OPPONENT.signi))),
    action(FREE, grant(THIS, auto(arrives(YOU.hand, by=YOU), up(THIS), per_turn=2, grouped=True)),
           per_game=True))
define_card("SPDi43-12",  # DJ.LOVIT 3rd Verse-ULT
    action(down(THIS), grant(target(YOU.signi), ASSASSIN)),
    action(FREE,
           grant(THIS, auto(arrives(OPPONENT.trash, Zone.ENER, by=YOU), up(THIS), per_turn=2,
                            grouped=True)),
           per_game=True))
define_card("SPDi43-13",  # VJ.WOLF 3rd Verse-ULT
    action(down(THIS), grant(target(YOU.signi), S_LANCER)),
    action(FREE, grant(THIS, auto(arrives(YOU.ener, by=YOU), up(THIS), per_turn=2, grouped=True)),
           per_game=True))
define_card("SPDi43-14",  # Muzica, VOGUE 3-EXTREME
    const(power(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE), -5000),
          when=YOUR_TURN & AN_ATTACK_PHASE),
    action(FREE,
           to_lrig_deck(target(YOU.lrig_trash.arts.of(BLACK).costing(at_most=3)
                               .with_icon(Icon.RECOLLECT, False))),
           per_game=True))
define_card("SPDi43-15",  # Madoka, VOGUE 3-EXTREME
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(BLUE), 2)), vanish(target(OPPONENT.signi)))),
    action(FREE,
           to_lrig_deck(target(YOU.lrig_trash.arts.of(BLUE).costing(at_most=3)
                               .with_icon(Icon.RECOLLECT, False))),
           per_game=True))
define_card("SPDi43-16",  # Sanga, VOGUE 3-EXTREME
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(colors_among(YOU.signi) >= 3, to_ener(target(YOU.trash.signi.with_guard(False))))),
    action(FREE,
           to_lrig_deck(target(YOU.lrig_trash.arts.of(GREEN).costing(at_most=3)
                               .with_icon(Icon.RECOLLECT, False))),
           per_game=True))
define_card("SPDi43-17",  # Code Heart L Musical Note Amp
    auto(is_downed(YOU.lrigs.named("MC.LION 3rdVerse-ULT")), dig(5, YOU.deck.spells), per_turn=1),
    auto(attacks(), when(you_used_this_turn(ANY_CARD.spells), may_pay(W, up(target(YOU.lrigs))))))
define_card("SPDi43-18",  # L Turntable, Phantom Beast Deity
    auto(is_downed(YOU.lrigs.named("DJ.LOVIT 3rdVerse-ULT")), trash(target(OPPONENT.ener)),
         when(there_is(THIS_WAY.sharing(Likeness.COLOR, OPPONENTS_LRIG)),
              may(ener_charge(1, OPPONENT), by=OPPONENT)),
         per_turn=1),
    auto(attacks(), when(count(OPPONENT.ener) <= 4, may_pay(R, up(target(YOU.lrigs))))))
define_card("SPDi43-19",  # W Projector, Roaring Gun
    auto(is_downed(YOU.lrigs.named("VJ.WOLF 3rdVerse-ULT")),
         when(power_of(YOU.signi) >= 30000, ener_charge(1)), per_turn=1),
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS), may_pay(G, up(target(YOU.lrigs)))))
define_card("SPDi43-20",  # Code Labyrinth M Crystal Ball
    auto(attacks(),
         when(there_is(YOU.lrigs.named("VOGUE3-EXTREME ムジカ")),
              may_pay(K + ANY, move_to_lane_of(target(YOU.signi.other.level(at_least=2)), THIS)))),
    enter(rearrange(OPPONENT)))
define_card("SPDi43-21",  # Code Ancients M Drill Arm
    auto(YOUR_ATTACK_PHASE_STARTS, may(if_you_do(draw(1), draw(1, OPPONENT)))),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("VOGUE3-EXTREME マドカ")),
              one_of(discard(2, OPPONENT),
                     when(there_is_no(OPPONENT.hand), power(target(OPPONENT.signi), -5000))))))
define_card("SPDi43-22",  # Drei-S Tessen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("VOGUE3-EXTREME サンガ")),
              declare_color(YOU, colorless=False),
              may_pay(trash(choose(YOU.ener.sharing(Likeness.NOTED_COLOR))),
                      through_opponents_turn(
                          grant(THIS, shadow_against(ANY_CARD.signi.sharing(Likeness.NOTED_COLOR))),
                          gain_color(THIS, NOTED))))),
    auto(attacks(), may_pay(ANY, vanish(target(OPPONENT.signi.sharing(Likeness.COLOR, THIS))))))
define_card("SPDi43-23",  # Akino, Advancing to Ambition
    auto(YOUR_ATTACK_PHASE_STARTS, down(choose(YOU.signi.of(WHITE).that_are(UP), up_to=2)),
         then(to_hand(target(OPPONENT.signi.level(at_most=count(THIS_WAY)))))),
    action(FREE, gain(Counter.SIGNI_BARRIERS),
           during(Duration.OPPONENTS_NEXT_TURN, const(power(YOU.signi, +4000))), per_game=True))
define_card("SPDi43-24",  # Rei, Soaring to Daybreak
    auto(YOUR_ATTACK_PHASE_STARTS, down(choose(YOU.signi.of(BLUE).that_are(UP), up_to=2)),
         either(draw(count(THIS_WAY)), discard(count(THIS_WAY), OPPONENT))),
    action(FREE,
           during(Duration.OPPONENTS_NEXT_TURN,
                  auto(OPPONENTS_ATTACK_PHASE_STARTS,
                       this_turn(auto(attacks(THAT),
                                      unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                                 about=target(OPPONENT.lrigs_or_signi)),
                       once=True)),
           per_game=True))
define_card("SPDi43-25",  # Unstoppable Dr. Tamago
    auto(attacks(), down(OPPONENT.signi), freeze(OPPONENT.signi)),
    action(FREE,
        reveal(both(top(YOU.deck), top(OPPONENT.deck))),
        note(level_of(THIS_WAY.signi)),
        when(NOTED <= 3, draw(4)),
        when(NOTED.equals(4), to_lrig_trash(choose(OPPONENT.lrig_deck, by=OPPONENT))),
        when(NOTED >= 5, discard(4, OPPONENT)),
        per_game=True))
define_card("SPDi43-26",  # Nova, Solemn Fate
    auto(attacks(),
         may(if_you_do(to_top(choose(YOU.ener.signi.of(WHITE))), gain(Counter.LRIG_BARRIERS)))),
    action(FREE, dig(5, YOU.deck, up_to=2, found=to_hand),
           then(may_pay(trash(choose(YOU.hand.signi.with_guard())),
                        to_hand(target(OPPONENT.signi)))),
           per_game=True))
define_card("SPDi43-27",  # Bang, Last One Standing
    auto(is_guarded(THIS), may_pay(G + ANY, damage())),
    action(FREE, look_at(OPPONENT.hand),
           then(put_on_field(target(YOU.ener.signi, up_to=3))), declare_number(99_999),
           through_opponents_turn(
               grant(YOU.signi, shadow_against(ANY_CARD.power(at_least=NOTED, at_most=NOTED)))),
           per_game=True))
define_card("SPDi43-28",  # A Knuckle, Water Phantom Princess
    auto(attacks(YOU.lrigs.named("大志へ前進 アキノ")),
         may_pay(trash(choose(YOU.hand.of(WHITE), 3)), up(THAT), lose_abilities(THAT)), per_turn=1),
    enter(dig(5, YOU.deck, found=to_hand), cost=W))
define_card("SPDi43-29",  # R Pier, Natural Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("黎明へ飛翔 レイ")),
              foe := target(OPPONENT.signi.level(at_most=2)),
              may_pay(trash(choose(YOU.hand.of(BLUE), level_of(foe))), to_bottom(foe)))),
    enter(freeze(target(OPPONENT.signi))))
define_card("SPDi43-30",  # T Hydrum, Natural Star Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("アンストッパブル Dr.タマゴ")),
              one_of(may_pay(down(THIS), discard(2, OPPONENT)),
                     when(there_is_no(OPPONENT.hand),
                          may_pay(trash(choose(YOU.hand.of(BLUE), 2)), grant(THIS, ASSASSIN)))))),
    enter(look_at(seen := top(YOU.deck)), may(to_bottom(seen))))
define_card("SPDi43-31",  # N Flying Guitar, Natural Star Princess
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)), trash(choose(OPPONENT.signi, by=OPPONENT))),
         when(there_is(among(seen).level(2)),
              during(Duration.OPPONENTS_NEXT_TURN,
                     const(raise_cost(OPPONENT.cards.arts, 2 * ANY),
                           raise_cost(OPPONENT.cards.spells, 2 * ANY)))),
         when(there_is(among(seen).level(3)), through_opponents_turn(power(YOU.signi, +3000)))),
    action([W, down(THIS)],
           when(there_is(YOU.lrigs.named("粛命 ノヴァ")),
                to_hand(target(OPPONENT.signi.power(at_most=8000))))))
define_card("SPDi43-32",  # B Greatsword, Jade Evil Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         may(either(draw(1, OPPONENT), ener_charge(1, OPPONENT), by=OPPONENT), by=OPPONENT)),
    action(G, when(there_is(YOU.lrigs.named("サイゴニタツ バン")), grant(THIS, S_LANCER))))
