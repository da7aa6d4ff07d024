"""Cards of WX25-P3."""

from .. import (
    ANGEL, ANY, ANY_CARD, ANY_TEAM, ASSASSIN, ATTACK_PHASE_STARTS, BACTERIA, BLACK, BLUE,
    CANNOT_ATTACK, COLORLESS, DEVIL, DRAGON_BEAST, FREE, FROZEN, GREEN, ITS_ATTACK_ENDS, LABYRINTH,
    NOTED, NOT_A_GROW_PHASE, NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN,
    POISON_FANG, RED, S_LANCER, THAT, THIS, THIS_WAY, TURN_ENDS, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, AbilityKind,
    Cause, Counter, Duration, Group, Likeness, Rule, Status, Zone, action, among, arrange, arrives,
    assassin_against, attack_is_negated, attacks, auto, awaken, borrow_abilities, borrow_names,
    both, bursts, by_ability, cannot, caused_by, change_limit, choose, const, count, crush, damage,
    declare_lanes, declare_number, dig, discard, discard_at_random, down, draw, during, either,
    ener_charge, enter, enters, erase_lane, everywhere, exceed, facing, freeze, gain,
    gain_every_lrig_name, grant, grant_burst, grows, happened_this_turn, if_you_do,
    ignore_lrig_type, in_declared_lanes, instead, is_crushed, is_vanished, it_is, lancer_against,
    lasting, leaves, level_of, look_at, lose_abilities, loses_the_game, lower_cost, may_pay, mill,
    mill_either_deck, note_name, one_of, opponents, power, power_falls, power_of, prevent_damage,
    printed_power_of, put_on_field, put_under, recollect, redirect, refreshes, remove_counters,
    repeat, reveal, rule, set_color, shadow_against, shuffle, shuffled_to_bottom, take,
    takes_damage, target, then, there_is, this_turn, through_opponents_turn, to_bottom, to_ener,
    to_hand, to_hand_or_field, to_life, to_lrig_deck, top, trash, under, unless, up, use, vanish,
    when, with_hosted_cards, you_used_this_turn, your,
)
from ..definitions import define_card

define_card("WX25-P3-001",  # White Destruct
    dig(5, YOU.deck, found=to_hand), gain(Counter.LRIG_BARRIERS),
    when(recollect(4), may_pay(exceed(3), then(
        to_hand(card := target(OPPONENT.signi)), note_name(card),
        during(Duration.THROUGH_NEXT_TURN,
               cannot(enters(OPPONENT.signi.sharing(Likeness.NOTED_NAME))))))))
define_card("WX25-P3-002",  # Sparkle World
    grant(both(target(OPPONENT.lrigs), target(OPPONENT.signi)), CANNOT_ATTACK),
    price=const(lower_cost(THIS, 2 * W), when=count(YOU.life) - count(OPPONENT.life) >= 1))
define_card("WX25-P3-003",  # Equatorial Fire Cycle
    may_pay(discard(1), crush(1), otherwise=[draw(2), ener_charge(2)]),
    when(recollect(4),
         may_pay(exceed(3),
                 this_turn(cannot(bursts(OPPONENT,
                                         ANY_CARD.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))),
                 during(Duration.THIS_GAME,
                        auto(YOUR_ATTACK_PHASE_STARTS, grant(target(YOU.signi), ASSASSIN),
                             once=True)))))
define_card("WX25-P3-004",  # Turning Flame Offensive
    this_turn(instead(is_crushed(YOU, by=OPPONENT.cards.signi), crush(1), once=True)),
    price=const(lower_cost(THIS, 2 * R),
                when=count(YOU.lrig_trash.arts) > count(OPPONENT.lrig_trash.arts)))
define_card("WX25-P3-005",  # Blue Destruct
    draw(4), trash(choose(YOU.hand, up_to=2)), discard(count(THIS_WAY), OPPONENT),
    when(recollect(4), may_pay(exceed(3), then(to_bottom(target(OPPONENT.signi))))))
define_card("WX25-P3-006",  # Heart the Kiss
    down(both(target(OPPONENT.lrigs), target(OPPONENT.signi))),
    price=const(lower_cost(THIS, 2 * U), when=count(YOU.hand) - count(OPPONENT.hand) >= 2))
define_card("WX25-P3-007",  # Twists and Straights
    ener_charge(3), then(to_hand(target(YOU.ener, up_to=3))),
    when(recollect(4),
         may_pay(exceed(3),
                 during(Duration.THIS_GAME,
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             through_opponents_turn(power(ally := target(YOU.signi), +8000),
                                                    grant(ally, S_LANCER)),
                             once=True)))))
define_card("WX25-P3-008",  # Dragon Head, Snake Tail
    shuffle(), to_life(top(YOU.deck)),
    price=const(lower_cost(THIS, 2 * G), when=count(YOU.ener) - count(OPPONENT.ener) >= 2))
define_card("WX25-P3-009",  # Black Destruct
    to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=3)),
    when(recollect(4),
         may_pay(exceed(3), then(power(target(OPPONENT.signi), -30000)),
                 during(Duration.THROUGH_NEXT_TURN,
                        cannot(caused_by(enters(OPPONENT.signi),
                                         OPPONENT.cards.signi | OPPONENT.cards.spells))))))
define_card("WX25-P3-010",  # Unknown Surprise
    to_hand(target(YOU.trash.signi, up_to=1)),
    to_life(target(YOU.trash.with_life_burst(False))),
    price=const(lower_cost(THIS, 2 * K), when=count(YOU.trash) - count(OPPONENT.trash) >= 3))
define_card("WX25-P3-014",  # Yuki, Miko of Revelation
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.of(LABYRINTH)),
              foe := target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)),
              may_pay(W,
                      when(there_is(among(foe).level(at_most=2)), trash(foe),
                           otherwise=to_hand(foe))))),
    action(FREE, declare_lanes(OPPONENT, 2, up_to=True),
           during(Duration.THROUGH_NEXT_TURN,
                  const(lose_abilities(in_declared_lanes(OPPONENT.signi)))),
           per_game=True))
define_card("WX25-P3-015",  # Mayu, True Name Princess Miko
    action(exceed(5),
        when(there_is(YOU.lrig_trash.of_lrig_type("Tama"))
                & there_is(YOU.lrig_trash.of_lrig_type("Iona")),
            to_lrig_deck(target(YOU.lrig_trash.arts.not_of(COLORLESS), up_to=2)))),
    action(FREE, erase_lane(OPPONENT), per_game=True),
    cost=put_under(YOUR_LRIG,
        choose(YOU.lrig_deck.other.of_lrig_type("Tama", "Iona")
            .excluding(YOU.lrig_deck.of_lrig_type("Tama").of_lrig_type("Iona")))))
define_card("WX25-P3-019",  # Hirana, a Step Towards the Rainbow
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay([down(choose(YOU.signi.of(ANGEL).that_are(UP), 2)), R],
                 grant(THIS,
                       auto(attacks(),
                            unless(OPPONENT, trash(choose(OPPONENT.lrig_deck, by=OPPONENT)),
                                   damage()),
                            per_turn=1)))),
    action([trash(YOU.ener), trash(YOU.hand)], draw(3), ener_charge(3), per_game=True))
define_card("WX25-P3-023",  # Mikomiko☆Sunny Push Push
    auto(attacks(YOU.signi),
         when(there_is(YOU.signi.of(BACTERIA)),
              either(discard(1, OPPONENT),
                     gain(Counter.MIKOMIKO_BODYGUARDS, 1, OPPONENT))),
         per_turn=2),
    action(FREE,
           this_turn(watch := auto(arrives(OPPONENT.hand, by=OPPONENT),
                                   discard_at_random(), when=NOT_A_GROW_PHASE,
                                   grouped=True)),
           during(Duration.NEXT_TURN, watch), per_game=True))
define_card("WX25-P3-027",  # Ulith, Enma Princess of Hollow Joy
    auto(attacks(),
         when(count(YOU.trash.of(DEVIL)) >= 15,
              may_pay(K, during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD)))))),
    action(FREE,
           during(Duration.OPPONENTS_NEXT_TURN,
                  const(grant_burst(YOU.life.or_in(Zone.CHECK).with_life_burst(False),
                                    may_pay(ANY, vanish(target(OPPONENT.signi)))))),
           per_game=True))
define_card("WX25-P3-028",  # Ulith, Enma Queen of Hollow Joy
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Ulith").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(during(Duration.THROUGH_NEXT_TURN, cannot(refreshes(YOU))),
          repeat(3, mill_either_deck(6)), cost=exceed(4)),
    action(FREE, when(recollect(4), to_hand(target(YOU.trash.of(DEVIL), up_to=3))), per_game=True))
define_card("WX25-P3-032",  # Hanare, Dark One of Hollow Joy
    auto(caused_by(power_falls(OPPONENT.signi), YOU.signi.of(POISON_FANG)),
         one_of(discard(1, OPPONENT),
                when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))),
         when=YOUR_TURN, per_turn=2),
    action(FREE, this_turn(redirect(caused_by(is_crushed(OPPONENT), YOU, Cause.ATTACK), Zone.TRASH,
                                    once=True)), per_game=True))
define_card("WX25-P3-034",  # Yuzuki One, the Convicted
    cannot(grows(YOU.lrig.not_of(RED)) | grows(YOU.lrig.not_of(GREEN))))
define_card("WX25-P3-035",  # Yuzuki Two, Flower Bloom Rebellion
    cannot(grows(YOU.lrig.not_of(RED)) | grows(YOU.lrig.not_of(GREEN))),
    when=there_is(YOU.lrig.of(RED).of(GREEN)))
define_card("WX25-P3-036",  # True Yuzuki Three
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.of(DRAGON_BEAST)),
              one_of(if_you_do(crush(1, YOU), crush(1, burst=False)), ener_charge(1)))),
    action(trash(choose(YOU.lrig_deck.arts)), shuffle(), to_life(top(YOU.deck)), per_game=True),
    when=there_is(YOUR_LRIG.of(RED)) & there_is(YOUR_LRIG.of(GREEN)))
define_card("WX25-P3-037",  # Ena, the Weaver
    everywhere(const(ignore_lrig_type(THIS))),
    const(gain_every_lrig_name()),
    enter(to_hand(target(YOU.trash.signi))),
    action(exceed(1), lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE, change_limit(THIS, +1))))
define_card("WX25-P3-038",  # Summon Labyrinthe
    look_at(seen := top(YOU.deck, 5)), take(choose(among(seen).of(LABYRINTH), up_to=1)),
    put_on_field(choose(among(seen).of(LABYRINTH), up_to=1)), to_bottom(seen),
    grant(among(seen).now_in(Zone.FIELD),
          auto(attacks(), foe := target(OPPONENT.signi.power(at_most=8000)),
               when(there_is(among(foe).that_are(Status.WITHOUT_ABILITIES)), trash(foe),
                    otherwise=to_hand(foe)))))
define_card("WX25-P3-039",  # Holy Slash
    trash(target(OPPONENT.signi)),
    price=const(lower_cost(THIS, W, count(YOU.signi.of(WHITE)))))
define_card("WX25-P3-040",  # Red-Feathered Arrow
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    dig(5, YOU.deck.of(ANGEL), up_to=2))
define_card("WX25-P3-041",  # Hot Vessel Flight
    vanish(target(OPPONENT.signi.power(at_most=20000))),
    price=const(lower_cost(THIS, R, count(YOU.signi.of(RED)))))
define_card("WX25-P3-042",  # Witch Blend
    foe := target(OPPONENT.signi),
    unless(OPPONENT, discard(2, OPPONENT), power(foe, -12000)),
    dig(5, YOU.deck.of(BACTERIA), up_to=2))
define_card("WX25-P3-043",  # Witch Hat
    to_bottom(target(OPPONENT.signi)),
    price=const(lower_cost(THIS, U, count(YOU.signi.of(BLUE)))))
define_card("WX25-P3-044",  # Divine Craft, Demon Axe
    vanish(target(OPPONENT.signi.power(at_least=5000))),
    price=const(lower_cost(THIS, G, count(YOU.signi.of(GREEN)))))
define_card("WX25-P3-045",  # Big Viper
    look_at(seen := top(YOU.deck, 5)), take(choose(among(seen).of(POISON_FANG), up_to=1)),
    put_on_field(choose(among(seen).of(POISON_FANG), up_to=1)), to_bottom(seen),
    then(grant(target(YOU.signi.of(POISON_FANG)),
               auto(attacks(), power(target(OPPONENT.signi), -10000)))))
define_card("WX25-P3-046",  # Twisted Sword
    power(target(OPPONENT.signi), -20000),
    price=const(lower_cost(THIS, K, count(YOU.signi.of(BLACK)))))
define_card("WX25-P3-047",  # Fight Fire with Dragon Fire
    look_at(seen := top(YOU.deck, 7)), take(taken := choose(among(seen).of(DRAGON_BEAST), up_to=2)),
    shuffled_to_bottom(seen),
    when((count((added := among(taken).now_in(Zone.HAND)).of(RED, GREEN)) >= 2)
         & there_is(added.of(RED))
         & there_is(added.of(GREEN)),
         vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P3-048",  # Fresh Enhance
    trash(YOU.hand), draw(3),
    gain(Counter.LIMIT_UPPERS))
define_card("WX25-P3-049",  # One-Day Police
    one_of(this_turn(cannot(loses_the_game(YOU, by=OPPONENT.lrigs))),
           this_turn(cannot(loses_the_game(YOU, by=OPPONENT.cards.signi.level(at_most=2))))))
define_card("WX25-P3-050",  # Everybody!!!!!
    gain(Counter.LRIG_BARRIERS, count(YOU.lrigs.of(WHITE))),
    repeat(count(YOU.lrigs.of(RED)), foes := target(OPPONENT.signi, up_to=2),
           when(power_of(foes) <= 12000, vanish(foes))),
    draw(3 * count(YOU.lrigs.of(BLUE))),
    ener_charge(3 * count(YOU.lrigs.of(GREEN))),
    mill(10 * count(YOU.lrigs.of(BLACK)), OPPONENT),
    team=ANY_TEAM)
define_card("WX25-P3-051",  # Layla the Tornado
    enter(this_turn(cannot(takes_damage(YOU, by=OPPONENT.cards.power(at_most=15000))))))
define_card("WX25-P3-052",  # Mama♥Tutor
    enter(look_at(seen := top(YOU.deck, 4)), to_ener(charged := choose(among(seen).signi, up_to=2)),
          to_bottom(seen),
          when(level_of(charged) <= 4, to_hand(target(YOU.ener, up_to=2)), otherwise=draw(2))))
define_card("WX25-P3-053",  # Guzuko ~Shield~
    enter(repeat(2,
                 this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3,
                                   once=True)))),
    enter(this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True)),
          cost=discard(3)))
define_card("WX25-P3-054",  # Code Labyrinth Arc Louvre
    auto(ATTACK_PHASE_STARTS, power(THIS, +3000), lose_abilities(facing(THIS))),
    auto(leaves(OPPONENT.signi, Zone.TRASH),
        when(there_is(YOU.lrigs.named("解明の巫女 ユキ")), look_at(seen := top(YOU.deck, 5)),
        take(choose(among(seen).of(LABYRINTH))), to_bottom(seen)), when=YOUR_TURN, per_turn=1))
define_card("WX25-P3-055",  # Oort Cloud, Natural Star Princess
    const(power(THIS, +3000), when=OPPONENTS_TURN),
    instead(caused_by(leaves(), OPPONENT), when=OPPONENTS_TURN, per_turn=1),
    auto(TURN_ENDS, may_pay(W + ANY, to_hand(target(OPPONENT.signi.power(at_most=12000)))),
         when=OPPONENTS_TURN),
    burst=to_hand(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX25-P3-056",  # H Heart Arrow, Crimson Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(ANGEL)), one_of(up(THIS), power(THIS, +3000)))),
    action(trash(choose(YOU.ener.of(ANGEL))),
           when(there_is(YOU.lrigs.named("天弓へ一歩 ヒラナ")),
                grant(THIS,
                      auto(attacks(),
                           vanish(target(OPPONENT.signi.power(at_most=power_of(THIS))))))),
           per_turn=1))
define_card("WX25-P3-057",  # Code Heart O Il Heater
    const(grant(THIS, ASSASSIN, cannot(caused_by(attack_is_negated(THIS), OPPONENT)),
                auto(YOUR_TURN_ENDS, vanish(THIS))), when=it_is(Status.AWAKE)),
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.hand) <= 0, may_pay(R, awaken()))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX25-P3-058",  # M Death Scythe, Bacteria Queen
    auto(attacks(),
        weakened := target(OPPONENT.signi),
        declare_number(opponents(Counter.MIKOMIKO_BODYGUARDS)),
        remove_counters(OPPONENT, Counter.MIKOMIKO_BODYGUARDS, NOTED),
        power(weakened, -8000 * NOTED)),
    action(trash(choose(YOU.hand.signi.of(BACTERIA))),
        when(there_is(YOU.lrigs.named("みこみこ☆さんさんおせおせ")),
            gain(Counter.MIKOMIKO_BODYGUARDS, 1, OPPONENT)),
        per_turn=2))
define_card("WX25-P3-059",  # Zhou Yu, Azure General Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(U, grant(target(YOU.signi),
                          assassin_against(OPPONENT.signi.that_are(FROZEN).power(at_most=8000))))),
    action(down(THIS),
           grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, freeze(target(OPPONENT.signi, up_to=2))))),
    burst=[freeze(target(OPPONENT.lrigs)), freeze(target(OPPONENT.signi))])
define_card("WX25-P3-060",  # Live, Third Play Princess
    auto(leaves(),
         put_on_field(target(YOU.ener.of(GREEN).level(at_most=2), up_to=1), enter=False, down=True),
         when=NOT_YOUR_MAIN_PHASE),
    auto(ITS_ATTACK_ENDS, may_pay(to_ener(THIS), ener_charge(2))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX25-P3-061",  # Amonour, Wicked Devil Princess
    auto(leaves(YOU.signi.of(DEVIL)),
         when(there_is(YOU.lrigs.named("虚幸の閻魔姫 ウリス"))
              & ~happened_this_turn(caused_by(enters(YOU.signi), THIS)),
              may_pay(K, put_on_field(target(YOU.trash.of(DEVIL).level(1)), enter=False,
                                      down=True)))),
    action([K, ANY, trash(choose(YOU.signi.other.of(DEVIL), 2))], vanish(target(OPPONENT.signi)),
           per_turn=1))
define_card("WX25-P3-062",  # Drei=Cleopatra
    auto(caused_by(power_falls(OPPONENT.signi), YOU.signi.of(POISON_FANG).other),
         power(THIS, NOTED), when=YOUR_TURN),
    auto(attacks(), when(there_is(YOU.lrigs.named("虚幸の冥者 ハナレ")),
                         may_pay(trash(choose(YOU.ener.of(POISON_FANG))),
                                 power(both(target(OPPONENT.signi), THIS), -20000)))))
define_card("WX25-P3-063",  # Exploding Ant, Great Phantom Insect
    auto(attacks(),
         may_pay([K, ANY],
                 vanish(target(OPPONENT.signi.where(
                     lambda card: ~power_of(card).equals(printed_power_of(card))))))),
    enter(power(target(with_hosted_cards(OPPONENT.signi)), -2000)),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WX25-P3-064",  # Code Heart FPS
    auto(YOUR_ATTACK_PHASE_STARTS, use(target(YOU.trash.spells, up_to=1), then_exclude=True)),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX25-P3-065",  # Bahamut, Phantom Dragon Princess
    const(grant(THIS, shadow_against(ANY_CARD.level(at_least=3))),
          when=there_is(YOU.lrigs.named("真・遊月・参"))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.ener.of(DRAGON_BEAST)) >= 4, may_pay(R + G, grant(THIS, ASSASSIN)))))
define_card("WX25-P3-066",  # Code Palace Camposa
    const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
          when=OPPONENTS_TURN & it_is(Status.IN_THE_CENTER_LANE)),
    enter(when(there_is(YOU.signi.other.of(LABYRINTH)), lose_abilities(target(OPPONENT.signi)))))
define_card("WX25-P3-067",  # Code Maze Police Box
    auto(YOUR_TURN_ENDS, trash(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX25-P3-068",  # Nut, Blessed Angel
    action(down(THIS),
           through_opponents_turn(power(both(target(YOU.signi.other.of(ANGEL), up_to=1), THIS),
                                        +4000))))
define_card("WX25-P3-069",  # Code Maze City Hall
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(LABYRINTH)),
              foe := target(OPPONENT.signi.power(at_most=3000)),
              may_pay(W,
                      when(there_is(among(foe).that_are(Status.WITHOUT_ABILITIES)), trash(foe),
                           otherwise=to_hand(foe))))))
define_card("WX25-P3-070",  # Code Palace Seledu
    enter(lose_abilities(target(OPPONENT.signi))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX25-P3-071",  # Cerevisiae, Natural Bacteria
    enter(when(there_is(YOU.signi.of(BACTERIA).other), lose_abilities(target(OPPONENT.signi)))),
    auto(by_ability(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.signi.of(BACTERIA),
                              Cause.COST), AbilityKind.ENTER, AbilityKind.ACTION),
         lose_abilities(target(OPPONENT.signi))),
    burst=one_of(lose_abilities(OPPONENT.signi), draw(2)))
define_card("WX25-P3-072",  # Code Maze Courthouse
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi.power(at_most=8000)),
         may_pay(W + ANY,
                 when(there_is(among(foe).that_are(Status.WITHOUT_ABILITIES)), trash(foe),
                      otherwise=to_hand(foe)))))
define_card("WX25-P3-073",  # Flash Sphere
    grant(target(YOU.signi.of(LABYRINTH)),
          auto(attacks(), foe := target(OPPONENT.signi.power(at_most=5000)),
               when(there_is(among(foe).that_are(Status.WITHOUT_ABILITIES)), trash(foe),
                    otherwise=to_hand(foe)))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P3-074",  # Garuda, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay(down(THIS), grant(target(YOU.signi.other.of(ANGEL)),
        auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=3000))))))))
define_card("WX25-P3-075",  # Camael, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS, up(target(YOU.signi.other.of(ANGEL)))),
    burst=[discard(1), draw(3)])
define_card("WX25-P3-076",  # Ophion, Phantom Dragon
    enter(when(there_is(THIS_WAY.of(GREEN, DRAGON_BEAST)),
               vanish(target(OPPONENT.signi.power(at_most=5000))),
               otherwise=vanish(target(OPPONENT.signi.power(at_most=3000)))),
          cost=trash(choose(YOU.ener.of(DRAGON_BEAST)))),
    burst=unless(OPPONENT, 3 * ANY, vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX25-P3-077",  # Red Mold, Natural Bacteria
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))),
          cost=trash(choose(YOU.hand.of(BACTERIA)))),
    auto(by_ability(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.signi.of(BACTERIA),
                              Cause.COST), AbilityKind.ENTER, AbilityKind.ACTION),
         may_pay(trash(choose(YOU.ener.of(BACTERIA))),
                 vanish(target(OPPONENT.signi.power(at_most=3000))))))
define_card("WX25-P3-078",  # Anubis, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS),
                 grant(target(YOU.signi.other.of(ANGEL)),
                       auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=5000))))))))
define_card("WX25-P3-079",  # Set, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS, up(target(YOU.signi.other.of(ANGEL)))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P3-080",  # Tarasque, Phantom Dragon
    auto(attacks(),
         one_of(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))),
                when(there_is(YOU.signi.of(GREEN, DRAGON_BEAST)) & (count(OPPONENT.ener) >= 2),
                     trash(choose(OPPONENT.ener, by=OPPONENT))))),
    burst=[discard(1), draw(3)])
define_card("WX25-P3-081",  # Zwei=Fly Agaric
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(POISON_FANG)),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX25-P3-082",  # Seraphim, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))),
                up(target(YOU.signi.of(ANGEL), up_to=2)))))
define_card("WX25-P3-083",  # High-Altitude Kick
    one_of(grant(target(YOU.signi.of(ANGEL)),
                 auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=3000))))),
           during(Duration.THIS_GAME,
                  auto(YOUR_ATTACK_PHASE_STARTS, up(target(YOU.signi.of(ANGEL), up_to=2)),
                       once=True))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P3-084",  # Actino, Natural Bacteria
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand.of(BACTERIA), up_to=2))),
    auto(by_ability(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.signi.of(BACTERIA),
        Cause.COST), AbilityKind.ENTER, AbilityKind.ACTION),
        may_pay(trash(choose(YOU.ener.of(BACTERIA))), draw(1))))
define_card("WX25-P3-085",  # Euglena, Natural Bacteria
    auto(by_ability(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.signi.of(BACTERIA),
        Cause.COST), AbilityKind.ENTER, AbilityKind.ACTION),
        grant(target(YOU.signi.of(BACTERIA)),
        auto(is_crushed(OPPONENT, by=THIS), draw(1), per_turn=1))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX25-P3-086",  # Ein=Blue-Ringed Octopus
    auto(attacks(), when(there_is(YOU.signi.other.of(POISON_FANG)), discard(1, OPPONENT))))
define_card("WX25-P3-087",  # Flavo, Natural Bacteria
    enter(unless(OPPONENT, discard(2, OPPONENT), power(target(OPPONENT.signi), -5000)),
          cost=trash(choose(YOU.hand.of(BACTERIA)))))
define_card("WX25-P3-088",  # Spirogyra, Natural Bacteria
    enter(discard(1, OPPONENT), cost=trash(choose(YOU.hand.of(BACTERIA)))),
    auto(by_ability(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.signi.of(BACTERIA),
                              Cause.COST), AbilityKind.ENTER, AbilityKind.ACTION),
         may_pay(trash(choose(YOU.ener.of(BACTERIA))), discard(1, OPPONENT))),
    burst=[down(card := target(OPPONENT.signi)), freeze(card), discard(1, OPPONENT)])
define_card("WX25-P3-089",  # Code Palace Kaiyu
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS),
                 grant(target(YOU.signi.other.of(LABYRINTH)),
                       auto(attacks(), either(draw(1), discard(1, OPPONENT)))))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX25-P3-090",  # Volvox, Natural Bacteria
    auto(YOUR_ATTACK_PHASE_STARTS, when(your(Counter.DISCARDS_THIS_TURN) >= 1, draw(1))),
    enter(discard(1, OPPONENT), cost=discard(1)))
define_card("WX25-P3-091",  # WITCH CUT
    grant(target(YOU.signi.of(BACTERIA)),
          auto(attacks(), foe := target(OPPONENT.signi),
               unless(OPPONENT, discard(3, OPPONENT), power(foe, -8000)))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX25-P3-092",  # Niger, Phantom Dragon
    auto(attacks(),
         one_of([reveal(seen := top(YOU.deck)),
                 when(there_is(among(seen).of(DRAGON_BEAST)), ener_charge(1))],
                when(there_is(YOU.signi.of(RED, DRAGON_BEAST)), ener_charge(1)))))
define_card("WX25-P3-093",  # Code Maze Tent
    const(power(YOU.signi.of(LABYRINTH).in_left_lane, +3000)),
    const(power(YOU.signi.of(LABYRINTH).in_right_lane, +3000)))
define_card("WX25-P3-094",  # Psittaco, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(DRAGON_BEAST))),
                 grant(THIS, lancer_against(ANY_CARD.power(at_most=5000))))))
define_card("WX25-P3-095",  # Puerta, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of([reveal(seen := top(YOU.deck)),
                 when(there_is(among(seen).of(DRAGON_BEAST)), ener_charge(1))],
                when(there_is(YOU.signi.of(RED, DRAGON_BEAST)), ener_charge(1)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX25-P3-096",  # Geb, Jade Angel
    enter(when(count(YOU.ener.of(ANGEL)) >= 3, put_on_field(target(YOU.ener.of(ANGEL), up_to=1)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX25-P3-097",  # Tenonto, Phantom Dragon
    enter(when(count(YOU.ener) <= 3, ener_charge(1))))
define_card("WX25-P3-098",  # Dragon Cannon
    put_on_field(target(YOU.ener.of(DRAGON_BEAST), up_to=1)),
    then(grant(target(YOU.signi.of(DRAGON_BEAST)),
               auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=12000)))))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX25-P3-099",  # Anima, Doomed Evil
    enter(mill(2), then(power(target(OPPONENT.signi), -1000 * count(THIS_WAY.of(DEVIL))))))
define_card("WX25-P3-100",  # Ein=Solanine
    action([trash(THIS), trash(choose(YOU.ener.of(POISON_FANG), 2))],
           power(target(OPPONENT.signi), -12000)))
define_card("WX25-P3-101",  # Ein=Venom Dagger
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.ener.of(POISON_FANG)))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX25-P3-102",  # Belphego, Doomed Evil
    enter(mill(4), then(power(target(OPPONENT.signi), -2000 * count(THIS_WAY.of(DEVIL)))),
          cost=trash(choose(YOU.ener.of(DEVIL)))))
define_card("WX25-P3-103",  # Zwei=Poison Arrow
    enter(power(target(OPPONENT.signi), -5000), cost=trash(choose(YOU.ener.of(POISON_FANG)))))
define_card("WX25-P3-104",  # Zwei=Hemlock
    enter(when(there_is(YOU.signi.other.of(POISON_FANG)),
               this_turn(redirect(is_vanished(THAT.power(at_most=0)), Zone.TRASH),
                         about=target(OPPONENT.signi.level(at_most=2))))),
    burst=this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True)))
define_card("WX25-P3-105",  # Naberius, Doomed Evil
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash) >= 15, power(foe, -12000), otherwise=power(foe, -10000)),
          cost=K + ANY),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WX25-P3-106",  # Drei=Poison Bun
    enter(power(target(OPPONENT.signi), -8000), cost=K))
define_card("WX25-P3-107",  # Come On Snake
    put_on_field(target(YOU.trash.of(POISON_FANG), 2).together(Group.DIFFERENT_LEVELS)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WX25-P3-109",  # Vigenère, Small Trap
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH)), ANY_CARD), look_at(seen := top(YOU.deck, 3)),
         arrange(seen)),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX25-P3-110",  # Code Eat Water Jelly
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(YOU.lrigs.sharing(Likeness.COLOR, seen)), put_under(THIS, seen))),
    action(down(THIS), to_hand(choose(under(THIS)))))
define_card("WX25-P3-111",  # White Face Paint, Holy Beauty
    enter(set_color(target(OPPONENT.signi.level(at_most=2)), WHITE)),
    action([down(THIS), ANY],
           to_hand(target(OPPONENT.signi.power(at_most=5000).sharing(Likeness.COLOR, THIS_WAY)))))
define_card("WX25-P3-112",  # Will-o'-the-Wisp, Phantom Apparition
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.arts),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))))
define_card("WX25-P3-113",  # Bernoulli, Verdant Wisdom
    action(down(choose(YOU.lrigs.that_are(UP))), through_opponents_turn(power(THIS, +3000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX25-P3-116",  # Little Oni, Wicked Devil
    enter(foe := target(OPPONENT.signi),
          when(you_used_this_turn(ANY_CARD.arts.of(BLACK)), power(foe, -5000),
               otherwise=power(foe, -3000)),
          cost=trash(choose(YOU.hand.of(BLACK)))))
