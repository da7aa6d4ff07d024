"""Cards of WX25-P1."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, APPARITION, ATOM, BLACK, CANNOT_ATTACK,
    COLORLESS, FREE, GREEN, HEAVEN, NOTED, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA,
    STAYS_IN_LRIG_DECK, THAT, THIS, THIS_WAY, TURN_ENDS, UP, WEAPON, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, AttackVariant, Counter, Duration,
    Group, Likeness, Status, Step, Zone, action, activates, add_craft, all_together, among,
    any_targets, arrange, arrives, assassin_against, attack_ends, attacks, auto, base_power, both,
    can_attack, cannot, caused_by, choose, classes_among, colors_among, const, count, craft, crush,
    damage, declare_class, declare_number, depending, dig, discard, discard_at_random,
    does_not_block, down, draw, dream_team, during, either, ener_charge, enter, enters, exceed,
    exclude, freeze, gain, gain_class, grant, guard_by_paying, if_you_do, instead, is_crushed,
    is_vanished, it_is, lancer_against, leaves, level_of, look_at, lose_abilities, lose_classes,
    lower_cost, may, may_pay, mill, negate_attack, one_of, optional, pay_times, power, power_of,
    prevent_damage, printed_power_of, put_on_field, put_under, reaches_heaven, recollect, reveal,
    set_color, shadow_against, some_of, step_starts, swap, take, takes_damage, target, then,
    there_is, there_is_no, this_turn, through_opponents_turn, to_bottom, to_ener, to_hand,
    to_hand_or_field, top, trash, turn_ends, under, unless, uses, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

DARK_BOUNDARY = define_card("WX25-P1-TK1",  # Dark Boundary
    to_hand(target(OPPONENT.signi, up_to=2)),
    STAYS_IN_LRIG_DECK)
DARK_FORMATION = define_card("WX25-P1-TK2",  # Back Against the Darkness
    if_you_do(discard(3), vanish(OPPONENT.signi)),
    STAYS_IN_LRIG_DECK)
DARK_ANALYZE = define_card("WX25-P1-TK3",  # Dark Analyze
    declare_number(), look_at(OPPONENT.hand), trash(OPPONENT.hand.signi.level(NOTED)),
    STAYS_IN_LRIG_DECK)
DARK_SPIRITS = define_card("WX25-P1-TK4",  # Dark Triumph
    through_opponents_turn(power(YOU.signi, +5000)),
    STAYS_IN_LRIG_DECK)
DARK_OUT = define_card("WX25-P1-TK5",  # Dark Out
    to_hand(target(YOU.trash.signi.of(BLACK), up_to=3)),
    STAYS_IN_LRIG_DECK)
YAMINO_REMNANT = define_card("WX25-P1-TK6",  # Yaminozanshi, Phantom Apparition
    does_not_block(),
    auto(step_starts(YOU, Step.MAIN), card := target(YOU.trash.of(APPARITION), up_to=1),
         if_you_do(exclude(THIS), put_on_field(card))))
define_card("WX25-P1-001",  # Bubbles Bomber
    depending(recollect(4), grant(
        target(YOU.lrig),
        action(exceed(1), dig(5, YOU.deck, up_to=2, found=to_hand)),
        action(exceed(1), to_hand(target(OPPONENT.signi.power(at_most=12000)))),
        action(exceed(2), lose_abilities(OPPONENT.signi), then(trash(target(OPPONENT.signi)))))))
define_card("WX25-P1-002",  # Soap Bubble Reflection
    lose_abilities(foe := target(OPPONENT.signi)),
    when(PAID_EXTRA, to_hand(foe)),
    cost=optional(W + 2 * ANY))
define_card("WX25-P1-003",  # Dance of the Flame Sword
    depending(recollect(4), grant(
        target(YOU.lrig),
        action(exceed(1),
               when(level_of(OPPONENTS_LRIG) >= 3,
                    trash(both(first := target(OPPONENT.ener),
                               target(OPPONENT.ener.but(first).sharing(Likeness.NO_COLOR, first),
                                      up_to=1))))),
        action(exceed(1), vanish(target(OPPONENT.signi.power(at_most=12000)))),
        action(exceed(2), crush(1)))))
define_card("WX25-P1-004",  # Burning Reflex
    this_turn(auto(is_crushed(YOU, by=OPPONENT.lrigs), crush(1), once=True)),
    when(PAID_EXTRA,
         this_turn(auto(is_crushed(YOU, by=OPPONENT.cards.signi), crush(1), once=True))),
    cost=optional(R + 3 * ANY))
define_card("WX25-P1-005",  # Shooting Star
    depending(recollect(4), grant(
        target(YOU.lrig),
        action(exceed(1), draw(4), discard(2)),
        action(exceed(1), unless(OPPONENT, discard(3, OPPONENT), vanish(target(OPPONENT.signi)))),
        action(exceed(2), freeze(target(OPPONENT.lrigs)), discard(2, OPPONENT)))))
define_card("WX25-P1-006",  # Big Cat
    down(target(OPPONENT.signi.power(at_most=10000))),
    when(PAID_EXTRA, draw(4), discard(2)),
    cost=optional(U + ANY))
define_card("WX25-P1-007",  # Pure Heart, Righteous Spirit
    depending(recollect(4), grant(
        target(YOU.lrig),
        action(exceed(1), to_ener(target(YOU.trash.with_guard(False), up_to=2))),
        action(exceed(1), vanish(target(OPPONENT.signi.level(at_least=3)))),
        action(exceed(2), ener_charge(3), then(to_hand(target(YOU.ener, up_to=3)))))))
define_card("WX25-P1-008",  # World In Peace and Tranquility
    prevent_damage(by=OPPONENT.lrigs),
    when(PAID_EXTRA, prevent_damage(by=ANY_CARD.signi)),
    cost=optional(G + 2 * ANY))
define_card("WX25-P1-009",  # Recollection Create
    depending(recollect(4), grant(
        target(YOU.lrig),
        action(exceed(1), power(OPPONENT.signi, -3000), mill(3, OPPONENT)),
        action(exceed(1),
               vanish(target(OPPONENT.signi.where(
                   lambda card: ~power_of(card).equals(printed_power_of(card)))))),
        action(exceed(2), put_on_field(target(YOU.trash.signi, up_to=3))))))
define_card("WX25-P1-010",  # Ancient Slash
    this_turn(instead(takes_damage(YOU, by=ANY_CARD.signi), mill(3),
                      when=count(YOU.deck) >= 3, once=True)),
    when(PAID_EXTRA, mill(8, OPPONENT)),
    cost=optional(K + ANY))
define_card("WX25-P1-014",  # Tawil-Tre, Prolonged of Life Adventurer
    action(W, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANGEL), 3).together(Group.DIFFERENT_LEVELS)),
                     to_hand(foe)),
           per_turn=1),
    action(FREE,
           through_opponents_turn(
               grant(THIS, instead(takes_damage(YOU),
                                   cost=either(discard(1), trash(choose(YOU.ener))),
                                   optional=True, once=True))),
           per_game=True))
define_card("WX25-P1-018",  # Three of Tamayorihime, Strangely United Flames
    auto(enters(YOU.signi.of(WEAPON)),
         put_on_field(target(YOU.trash.of(WEAPON).with_cross(), up_to=1)),
         when=YOUR_MAIN_PHASE, per_turn=1),
    action(FREE,
           through_opponents_turn(
               base_power(YOU.signi.that_are(Status.CROSSED), 15000),
               grant(THIS, instead(caused_by(leaves(YOU.signi.that_are(Status.CROSSED)), OPPONENT),
                                   once=True))),
           per_game=True))
define_card("WX25-P1-026",  # At-Tre, The Spun Door of Adventure
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(all_together(YOU.signi, Group.DIFFERENT_CLASSES), ener_charge(2))),
    action(FREE, cards := any_targets(YOU.ener.signi),
           when(all_together(cards, Group.DIFFERENT_CLASSES), to_hand(cards),
                when(count(THIS_WAY) >= 5,
                     through_opponents_turn(
                         grant(THIS, cannot(caused_by(takes_damage(YOU), OPPONENT)))))),
           per_game=True))
define_card("WX25-P1-030",  # Umr-Tre, Wielder of The Key of Adventure
    action(K, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON), 3)
                               .together(Group.DIFFERENT_LEVELS)),
                     vanish(foe)),
           per_turn=1),
    action(trash(choose(YOU.signi, up_to=3)),
           put_on_field(target(YOU.trash.signi, count(THIS_WAY.now_in(Zone.TRASH)))),
           per_game=True))
define_card("WX25-P1-034",  # Yamino-III, Needle Princess of Creation
    auto(leaves(YOU.signi.of(APPARITION)), craft(YAMINO_REMNANT), when=OPPONENTS_TURN, per_turn=1),
    action(FREE, then(some_of(*map(add_craft, (DARK_BOUNDARY, DARK_FORMATION, DARK_ANALYZE,
                                               DARK_SPIRITS, DARK_OUT)), count=2)), per_game=True))
define_card("WX25-P1-035",  # Flapping Soap
    to_hand(target(OPPONENT.signi.power(at_most=8000))),
    look_at(seen := top(YOU.deck, 5)),
    trash(choose(among(seen), up_to=1)),
    take(choose(among(seen).signi.of(ANGEL), up_to=2)),
    to_bottom(seen))
define_card("WX25-P1-036",  # Bubble Wrap
    to_hand(target(OPPONENT.signi.level(at_most=2))))
define_card("WX25-P1-037",  # Absurd Cannon
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    dig(5, YOU.deck.of(WEAPON), up_to=2))
define_card("WX25-P1-038",  # Flaming Core Ejection
    unless(OPPONENT, 3 * ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P1-039",  # Star Formation
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(ATOM), up_to=1)),
    put_on_field(ally := choose(among(seen).of(ATOM), up_to=1)),
    to_bottom(seen),
    when(there_is(among(ally).now_in(Zone.FIELD)),
         vanish(target(OPPONENT.signi.level(at_most=level_of(ally))))))
define_card("WX25-P1-040",  # Upper Arrow
    unless(OPPONENT, discard(3, OPPONENT), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P1-041",  # In a Clear Voice
    to_ener(target(OPPONENT.signi.power(at_most=8000))),
    look_at(seen := top(YOU.deck, 4)),
    first := choose(among(seen).signi.of(GREEN), up_to=1),
    when(count(first) >= 1,
         take(both(first, choose(among(seen).signi.but(first).sharing(Likeness.NO_CLASS, first),
                                 up_to=1)))),
    to_bottom(among(seen)))
define_card("WX25-P1-042",  # Idiophone
    to_ener(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX25-P1-043",  # Ancient Blade
    power(target(OPPONENT.signi), -8000),
    look_at(seen := top(YOU.deck, 5)),
    trash(choose(among(seen), up_to=1)),
    take(choose(among(seen).signi.of(ANCIENT_WEAPON), up_to=2)),
    to_bottom(seen))
define_card("WX25-P1-044",  # Ghost of the Clock
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(APPARITION), up_to=1)),
    put_on_field(ally := choose(among(seen).of(APPARITION), up_to=1)),
    to_bottom(seen),
    grant(among(ally).now_in(Zone.FIELD), assassin_against(OPPONENT.signi.power(at_most=10000))))
define_card("WX25-P1-045",  # Black Spark
    vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WX25-P1-046",  # Exchange Enhance
    to_bottom(choose(YOU.hand, up_to=5)),
    draw(count(THIS_WAY) + 1),
    gain(Counter.LIMIT_UPPERS))
define_card("WX25-P1-047",  # Restart Temple
    trash(YOU.hand),
    draw(5))
define_card("WX25-P1-048",  # Calm before the gong
    this_turn(can_attack(YOU.lrigs.assists.level(at_least=1), AttackVariant.BY_AN_ASSIST)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WX25-P1-049",  # Ril Flame Shield
    enter(grant(target(OPPONENT.signi.power(at_most=20000)), CANNOT_ATTACK)),
    enter(grant(target(OPPONENT.signi.power(at_most=20000)), CANNOT_ATTACK), cost=2 * ANY))
define_card("WX25-P1-050",  # Mel Berserk
    enter(during(Duration.OPPONENTS_NEXT_TURN,
                 cannot(uses(OPPONENT, ANY_CARD.arts | ANY_CARD.spells))),
          during(Duration.OPPONENTS_NEXT_TURN, cannot(activates(OPPONENT.cards)))),
    enter(to_hand(target(YOU.ener, up_to=2))))
define_card("WX25-P1-051",  # Nanashi Spraying
    enter(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -10000)))),
    enter(lose_abilities(target(OPPONENT.signi.that_are(Status.INFECTED))), cost=ANY))
define_card("WX25-P1-052",  # Munkarun, Holy Angel Princess
    auto(leaves(YOU.signi.of(ANGEL)),
         when(there_is(YOU.lrigs.named("永らえし冒険者 タウィル=トレ")),
              look_at(seen := top(YOU.deck, 3)),
              put_on_field(choose(among(seen).of(ANGEL).level(at_most=2), up_to=1), enter=False),
              to_bottom(seen)),
         when=OPPONENTS_TURN, per_turn=1),
    action(down(THIS), dig(3, YOU.deck.of(ANGEL), found=put_on_field)))
define_card("WX25-P1-053",  # Block Toy, Third Play Princess
    auto(attack_ends(), reveal(card := top(YOU.deck)),
         when(there_is(among(card).signi),
              may_pay(to_hand(THIS), put_on_field(card, enter=False, down=True)))),
    enter(dig(4, YOU.deck.signi, found=put_on_field, rest=arrange), cost=W),
    burst=to_hand(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX25-P1-054",  # Heckler, Roaring Center Gun
    action(down(choose(YOU.signi.of(WEAPON))), ener_charge(1), per_turn=1),
    auto(HEAVEN,
        when(there_is(YOU.lrigs.named("合炎奇炎 タマヨリヒメ之参")),
            may_pay(trash(choose(YOU.ener.signi.of(WEAPON), 2)), damage())),
        when=it_is(Status.CROSSED), per_turn=1),
    right_of="爆左砲 コック", left_of="爆右砲 セイデル", either_side=True)
define_card("WX25-P1-055",  # Dynamite Tree, Natural Plant Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS), vanish(target(OPPONENT.signi.power(at_most=8000))))),
    auto(YOUR_TURN_ENDS, trash(target(OPPONENT.ener.of(COLORLESS)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX25-P1-056",  # Neon, Natural War Source Princess
    instead(caused_by(leaves(YOU.signi.of(ATOM)), OPPONENT), vanish(THAT), optional=True,
            except_vanish=True),
    action([U, down(choose(YOU.signi.of(ATOM).that_are(UP), 2))],
           when(there_is(YOU.lrigs.named("ミルルン・ケミストリー")),
                grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, vanish(target(OPPONENT.signi))))),
           per_turn=1))
define_card("WX25-P1-057",  # Sea Horse, Phantom Dragon Princess
    auto(attacks(), unless(OPPONENT, 2 * ANY, discard(2, OPPONENT))),
    enter(freeze(target(OPPONENT.signi))),
    burst=[draw(2), discard(1, OPPONENT)])
define_card("WX25-P1-058",  # Code Labyrinth Tabi-no-Tobira
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(ANY, declare_class(), lose_classes(victim := target(OPPONENT.signi)),
                 gain_class(victim, NOTED))),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("紡ぎし冒険の扉 アト=トレ")),
              may_pay(G, vanish(target(OPPONENT.signi.sharing(Likeness.CLASS, YOU.signi)))))))
define_card("WX25-P1-059",  # Troy, Great Trap
    action(FREE,
        signi_target := target(OPPONENT.signi),
        swap(signi_target, target(OPPONENT.ener.signi.level(level_of(signi_target))), enter=False),
        per_turn=1),
    action(G + ANY, grant(THIS, assassin_against(ALL_SIGNI.power(at_least=12000)))))
define_card("WX25-P1-060",  # Collagen, Natural Bacteria Princess
    auto(TURN_ENDS, ener_charge(1)),
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH)), OPPONENT),
        when(count(YOU.ener) <= 2, ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX25-P1-061",  # Code Antique Partheno
    auto(enters(YOU.signi, Zone.TRASH),
         when(there_is(YOU.lrigs.named("冒険の鍵主 ウムル=トレ")),
              grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -8000)))),
         per_turn=1),
    enter(mill(3),
          then(may_pay(K, put_on_field(target(THIS_WAY.of(ANCIENT_WEAPON).now_in(Zone.TRASH)))))))
define_card("WX25-P1-062",  # CARD LUCK, Phantom Apparition Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.arts),
              one_of(mill(4, OPPONENT),
                     may_pay(trash(choose(YOU.ener.of(APPARITION), 2)),
                             grant(THIS, assassin_against(OPPONENT.signi.power(at_most=12000))))))),
    enter(when(there_is(YOU.lrigs.named("創造の針姫 ヤミノ=III")),
               to_ener(target(YOU.trash.of(BLACK, APPARITION))))))
define_card("WX25-P1-063",  # Vermeer, Wicked Beauty Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(OPPONENT.signi.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)), -7000)),
    enter(set_color(target(OPPONENT.signi), COLORLESS), cost=ANY),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX25-P1-064",  # Aratron, Holy Angel
    enter(dig(5, YOU.deck, found=to_hand), cost=trash(choose(YOU.hand.of(ANGEL)))))
define_card("WX25-P1-065",  # Ophiel, Holy Angel
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(target(YOU.signi.other.of(ANGEL)), +4000))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX25-P1-066",  # Bootsknife, Small Gun
    enter(dig(5, YOU.deck.of(WEAPON)), cost=discard(1)))
define_card("WX25-P1-067",  # Bethor, Holy Angel
    enter(when(count(YOU.trash.of(ANGEL)) >= 5, to_hand(target(OPPONENT.signi.level(1)))),
          cost=trash(choose(YOU.hand.of(ANGEL)))))
define_card("WX25-P1-068",  # Nakirun, Holy Angel
    enter(dig(3, YOU.deck, found=to_hand), cost=trash(choose(YOU.ener.of(ANGEL)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX25-P1-069",  # Calcium, Natural Source
    auto(is_vanished(), dig(3, YOU.deck.of(ATOM))),
    auto(turn_ends(OPPONENT), may(vanish(THIS))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX25-P1-070",  # Och, Holy Angel
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(YOU.signi, +3000))))
define_card("WX25-P1-071",  # Angelic Shield
    through_opponents_turn(grant(target(YOU.lrig),
                                 guard_by_paying(either(trash(choose(YOU.hand.of(ANGEL))),
                                                        trash(choose(YOU.ener.of(ANGEL))))))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P1-072",  # USP, Small Left Gun
    auto(HEAVEN, vanish(target(OPPONENT.signi.power(at_most=5000))), when=it_is(Status.CROSSED),
         per_turn=1),
    left_of=["爆右砲 セイデル", "小右砲 エペナナ"])
define_card("WX25-P1-073",  # MP7, Small Right Gun
    auto(HEAVEN, trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))),
        per_turn=1),
    right_of=["爆左砲 コック", "小左砲 ウスピー"],
    burst=[discard(1), draw(3)])
define_card("WX25-P1-074",  # Phaleg, Crimson Angel
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))),
          cost=trash(choose(YOU.hand.of(ANGEL)))))
define_card("WX25-P1-075",  # Koch, Explosive Left Gun
    auto(HEAVEN,
         may_pay(trash(choose(YOU.ener.of(WEAPON))),
                 vanish(target(OPPONENT.signi.power(at_most=10000)))),
         when=it_is(Status.CROSSED), per_turn=1),
    left_of=["轟中砲 ヘッケラ", "小右砲 エペナナ"])
define_card("WX25-P1-076",  # Seidel, Explosive Right Gun
    auto(HEAVEN, when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT))),
         when=it_is(Status.CROSSED), per_turn=1),
    right_of=["轟中砲 ヘッケラ", "小左砲 ウスピー"],
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX25-P1-077",  # Code Anti Lead Spray
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), YOU.signi.of(ANCIENT_WEAPON)),
         may_pay(trash(choose(YOU.ener.of(ANCIENT_WEAPON))),
                 vanish(target(OPPONENT.signi.power(at_most=3000)))),
         when=YOUR_MAIN_PHASE),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P1-078",  # Python Gun, Roaring Gun
    enter(depending(there_is(YOU.signi.that_are(Status.CROSSED)), vanish(target(OPPONENT.signi)),
                    otherwise=vanish(target(OPPONENT.signi.power(at_most=12000)))),
          cost=R + ANY))
define_card("WX25-P1-079",  # Crossing Flight
    dig(5, YOU.deck.of(WEAPON), found=put_on_field),
    during(Duration.THIS_GAME,
           auto(YOUR_ATTACK_PHASE_STARTS,
                through_opponents_turn(power(YOU.signi.that_are(Status.CROSSED), +3000)),
                once=True)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P1-080",  # Promethium, Natural Source
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.hand.of(ATOM)))))
define_card("WX25-P1-081",  # Astatine, Natural Source
    auto(is_vanished(), draw(1)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX25-P1-082",  # Kelpie, Phantom Apparition
    auto(YOUR_TURN_ENDS,
         when(you_used_this_turn(ANY_CARD.arts), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(APPARITION)), draw(1)))))
define_card("WX25-P1-083",  # Hafnium, Natural Source
    auto(is_vanished(), discard(1, OPPONENT)),
    auto(TURN_ENDS, may(vanish(THIS)), when=OPPONENTS_TURN))
define_card("WX25-P1-084",  # Rhodium, Natural Source
    auto(is_vanished(YOU.signi.of(ATOM)), discard(1, OPPONENT), when=OPPONENTS_TURN, per_turn=1),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WX25-P1-085",  # Laser Gun, Explosive Gun
    auto(reaches_heaven(YOU.signi), draw(1), per_turn=1, grouped=True),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX25-P1-086",  # Niobium, Natural Source
    auto(is_vanished(YOU.signi), discard(1, OPPONENT), when=OPPONENTS_TURN, per_turn=1))
define_card("WX25-P1-087",  # LET FLY
    through_opponents_turn(grant(target(YOU.signi.of(ATOM)),
                                 auto(is_vanished(),
                                      one_of(discard_at_random(),
                                             may_pay(U, power(target(OPPONENT.signi), -8000)))))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX25-P1-088",  # Ogre Metal Club, Light Equipment
    const(power(THIS, +3000), when=YOUR_TURN & all_together(YOU.signi, Group.DIFFERENT_CLASSES)),
    enter(grant(THIS, lancer_against(ANY_CARD.power(at_most=5000))), cost=G))
define_card("WX25-P1-089",  # Code Eat Candy Apple
    auto(attacks(), card := target(under(THIS).signi),
         when(there_is_no(YOU.ener.signi.sharing(Likeness.CLASS, card)), to_ener(card))),
    enter(put_under(THIS, top(YOU.deck))))
define_card("WX25-P1-090",  # Code Ride Rice Harvester
    const(power(THIS, 2000 * count(under(THIS).signi))),
    enter(ener_charge(2),
          cost=put_under(THIS,
                         choose(YOU.hand.signi.of(GREEN), 2).together(Group.DIFFERENT_CLASSES))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX25-P1-091",  # Code Anti Cuneiform
    enter(look_at(seen := top(YOU.deck, 3)),
        to_ener(choose(among(seen), up_to=1)),
        trash(choose(among(seen), up_to=1)),
        to_bottom(seen),
        cost=trash(choose(YOU.hand.signi.of(ANCIENT_WEAPON)))))
define_card("WX25-P1-092",  # Hidenaga, Verdant General
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(all_together(YOU.signi, Group.DIFFERENT_CLASSES),
        foe := target(OPPONENT.signi.level(at_most=2)),
        may_pay(pay_times(G, level_of(foe)), vanish(foe)))))
define_card("WX25-P1-093",  # Euphonium, Verdant Beauty
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi.power(at_most=8000)),
         may_pay([trash(choose(YOU.ener.signi.sharing(Likeness.CLASS, foe))), down(THIS)],
                 vanish(foe))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX25-P1-094",  # Playground Slide, Second Play
    enter(when(classes_among(YOU.ener.signi) >= 3,
               put_on_field(target(YOU.ener.signi.of(GREEN), up_to=1)))),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WX25-P1-095",  # Banshee, Phantom Apparition
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts), ener_charge(1))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX25-P1-096",  # Triceratops, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.signi, 2).together(Group.DIFFERENT_CLASSES)),
                 vanish(target(OPPONENT.signi.power(at_least=10000))))))
define_card("WX25-P1-097",  # Orchestra
    one_of(put_on_field(target(YOU.ener.signi.of(GREEN))),
           put_on_field(target(YOU.ener.signi.of(GREEN), 2).together(Group.DIFFERENT_CLASSES))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX25-P1-098",  # Code Anti Sarcophagus
    enter(dig(3, YOU.deck, found=trash)),
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.of(ANCIENT_WEAPON).level(at_least=2)))))
define_card("WX25-P1-099",  # Code Old Texahammer
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), YOU.signi.of(ANCIENT_WEAPON)),
         may(put_on_field(THIS.now_in(Zone.TRASH))), when=YOUR_MAIN_PHASE),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX25-P1-100",  # Ghost, Phantom Apparition
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(APPARITION))),
                 grant(THIS, assassin_against(OPPONENT.signi.power(at_most=3000))))))
define_card("WX25-P1-101",  # Golem, Phantom Apparition
    const(grant(THIS, shadow_against(ANY_CARD.power(at_most=5000))),
          when=count(YOU.trash.of(APPARITION)) >= 3),
    auto(YOUR_TURN_ENDS, when(you_used_this_turn(ANY_CARD.arts), may(mill(3)))),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX25-P1-102",  # Lutetium, Natural Source
    auto(is_vanished(), may_pay(ANY, power(target(OPPONENT.signi), -5000))),
    auto(TURN_ENDS, may(vanish(THIS)), when=OPPONENTS_TURN))
define_card("WX25-P1-103",  # Code Anti Petroglyph
    enter(look_at(seen := top(YOU.deck, 3)), trash(trashed := choose(among(seen), up_to=1)),
          to_bottom(seen),
          when(there_is(among(trashed).now_in(Zone.TRASH).of(ANCIENT_WEAPON)),
               may_pay(trash(choose(YOU.ener.of(ANCIENT_WEAPON))),
                       power(target(OPPONENT.signi), -5000)))))
define_card("WX25-P1-104",  # Code Old Hammerfake
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), YOU.signi.of(ANCIENT_WEAPON)),
         may(put_on_field(THIS.now_in(Zone.TRASH))), when=YOUR_MAIN_PHASE),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WX25-P1-105",  # Reaper, Phantom Apparition
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.arts),
              may_pay(trash(choose(YOU.ener.of(APPARITION))),
                      grant(THIS, assassin_against(OPPONENT.signi.power(at_most=5000)))))))
define_card("WX25-P1-106",  # Franken, Phantom Apparition
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts), mill(3, OPPONENT))),
    burst=this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True)))
define_card("WX25-P1-107",  # Bicorn, Wicked Angel
    enter(through_opponents_turn(power(target(YOU.signi.of(ANGEL)), +3000)), cost=mill(3)),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX25-P1-108",  # Code Old Costaric
    enter(foe := target(OPPONENT.signi),
          when(it_is(Status.FROM_THE_TRASH), power(foe, -5000), otherwise=power(foe, -3000))))
define_card("WX25-P1-109",  # Dullahan, Phantom Apparition
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.arts), may_pay(K, power(target(OPPONENT.signi), -8000)))))
define_card("WX25-P1-110",  # Grave Appear
    put_on_field(target(YOU.trash.of(ANCIENT_WEAPON))),
    cost=optional(trash(choose(YOU.signi.of(ANCIENT_WEAPON).level(at_most=2)))),
    price=const(lower_cost(THIS, K), when=PAID_EXTRA),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WX25-P1-111",  # Clock Spiral
    ally := target(YOU.signi.of(APPARITION)),
    either(grant(ally, assassin_against(OPPONENT.signi.power(at_most=8000))),
           grant(ally, auto(attacks(), power(target(OPPONENT.signi), -8000)))),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
define_card("WX25-P1-112",  # Futakuchi, Phantom Apparition
    action(down(downed := choose(YOU.lrigs.that_are(UP))),
           lose_abilities(OPPONENT.signi.level(level_of(downed)))),
    burst=one_of(lose_abilities(OPPONENT.signi), draw(2)))
define_card("WX25-P1-113",  # Sumi-e, Wicked Beauty
    enter(to_bottom(card := target(OPPONENT.trash.signi)),
        then(one_of(power(target(OPPONENT.signi.sharing(Likeness.COLOR,
        among(card).now_in(Zone.DECK))), -2000),
        power(target(OPPONENT.signi.sharing(Likeness.NAME, among(card).now_in(Zone.DECK))),
        -3000)))))
define_card("WX25-P1-114",  # White Clover, Natural Plant
    const(power(THIS, 2000 * colors_among(YOU.ener)), when=OPPONENTS_TURN),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX25-P1-115",  # Dysprosium, Natural Source
    enter(reveal(seen := top(YOU.deck)),
        when(there_is(YOU.lrigs.sharing(Likeness.COLOR, seen)), ener_charge(1))))
