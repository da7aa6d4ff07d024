"""Cards of PR."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, APPARITION, ARM, ATTACK_PHASE,
    ATTACK_PHASE_STARTS, A_MAIN_PHASE, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, CHARMED,
    COLORLESS, COOKING, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, ELECTRIC_MACHINE, FREE,
    FROZEN, GREEN, LABYRINTH, LANCER, MAIN_PHASE, MODES_CHOSEN, MULTI_ENER, NOTED, OPPONENT,
    OPPONENTS_LRIG, OPPONENTS_TURN, ORIGIN_SPIRIT, PAID_EXTRA, PLANT, POISON_FANG, RED, SPACE,
    SPELL_CUT_IN, THAT, THE_OTHER, THIS, THIS_WAY, TIMES_PAID, TURN_ENDS, UP, VALOR, WEAPON, WHITE,
    YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Counter,
    Duration, Family, Group, Icon, Keyword, Likeness, Marker, Rule, SigniClass, Status, Step, Zone,
    action, all_are, among, any_number, any_of, any_targets, arrange, arrives, arts_per_turn,
    at_end_of_turn, at_random, attach_accessory, attack_tax, attacks, auto, awaken, base_power,
    battles, bet, both, bottom, by_damage, cannot, caused_by, change_level, change_limit, charm,
    choose, const, count, crush, damage, declare_color, declare_kind, declare_name, declare_number,
    depending, discard, discard_at_random, distribute_power, down, draw, draws, during, either,
    ener_charge, enter, enters, exceed, exclude, facing, found, freeze, gain, gain_class, grant,
    happened_this_turn, if_you_do, in_zone, is_affected, is_crushed, is_selected, is_vanished,
    it_is, lasting, leaves, level_of, levels_among, look_at, lose_abilities, lose_game,
    loses_all_power, lower_cost, lrig_types_of, marked_lanes, maximum, may, may_pay, mill,
    moves_from, not_caused_by, note, of_declared_kind, one_of, optional, pays_as, power,
    power_is_lowered, power_of, put_on_field, put_under, raise_cost, reaches_heaven, redirect,
    refreshes, remember, remove_marker, repeat, reveal, rule, search, select_color, set_cost,
    shuffle, shuffled_to_bottom, shuffles, skip, some_of, step_starts, subjects_this_turn, take,
    takes_damage, target, then, there_are, there_is, there_is_no, this_turn, through_opponents_turn,
    times_this_turn, to_bottom, to_deck, to_ener, to_hand, to_lrig_deck, top, trash, under, up,
    use_exceed_ability, use_free, uses, vanish, when, you_use, you_used_this_turn,
)
from ..definitions import define_card

define_card("PR-017",  # Hastall, Medium Spear
    const(base_power(THIS, 10000), when=there_is(YOU.lrigs.of_lrig_type("Tama").level(4))))
define_card("PR-018",  # Mithril, Natural Stone
    enter(discard(1)),
    const(base_power(THIS, 18000), when=YOUR_TURN),
    burst=draw(1))
define_card("PR-019",  # TREASURE
    trash(any_number(YOU.hand)),
    draw(count(THIS_WAY) + 1),
    burst=[discard(2), draw(3)])
define_card("PR-020",  # Reinforcement
    one_of(search(YOU.deck.power(at_least=10000)), to_ener(top(YOU.deck, 2))))
define_card("PR-030",  # Get Index
    if_you_do(vanish(target(YOU.signi)), search(YOU.deck.signi.of(WHITE))))
define_card("PR-031",  # Gun Smoke Flame Aura
    ally := target(YOU.signi),
    foe := target(OPPONENT.signi.power(at_most=10000)),
    if_you_do(vanish(ally), vanish(foe)))
define_card("PR-032",  # Code Art MGT
    enter(to_hand(target(YOU.trash.of(ELECTRIC_MACHINE).level(1)))),
    burst=to_hand(target(YOU.trash.of(ELECTRIC_MACHINE))))
define_card("PR-033",  # Rosary, Natural Plant
    action(down(THIS), search(YOU.deck.of(PLANT).level(2))))
define_card("PR-034",  # Alma, Lesser Sin of Gravekeepers
    const(power(THIS, +2000), when=count(YOU.trash) >= 5),
    const(base_power(THIS, 10000), when=there_is(YOU.lrigs.of_lrig_type("Ulith").level(4))))
define_card("PR-040",  # Xeno Multiple
    some_of(this_turn(cannot(attacks(THAT)), about=target(OPPONENT.lrig)), freeze(OPPONENT.signi),
            to_hand(target(OPPONENT.signi)), draw(2), up_to=2))
define_card("PR-045",  # Miria, Vermilion Messenger
    enter(when(there_is(YOU.lrig.of(BLACK)), mill(10),
               when(count(THIS_WAY) >= 10, to_deck(target(YOU.trash.signi.of(BLACK), 5)),
                    shuffle()))),
    burst=grant(target(OPPONENT.lrig_or_signi), CANNOT_ATTACK))
define_card("PR-046",  # Remember Night, Star-Reading Miko
    const(raise_cost(OPPONENT.lrigs, ANY)),
    enter(freeze(target(OPPONENT.signi))),
    action([2 * ANY, trash(choose(YOU.hand.signi.of(WHITE, BLUE)))], freeze(target(ALL_SIGNI))),
    action(down(THIS), vanish(target(OPPONENT.signi.that_are(FROZEN)))))
define_card("PR-047",  # Remember Dawn, Star-Reading Miko
    enter(freeze(target(OPPONENT.signi.level(at_most=2)))))
define_card("PR-053",  # Fracturing Lust
    trash(both(choose(YOU.ener, maximum(count(YOU.ener) - 4, 0)),
        choose(OPPONENT.ener, maximum(count(OPPONENT.ener) - 4, 0), by=OPPONENT))))
define_card("PR-055",  # Next Ready
    trash(any_targets(under(YOUR_LRIG))),
    note(count(THIS_WAY)),
    then(some_of(lose_abilities(target(OPPONENT.signi)), draw(1), to_ener(top(YOU.deck)),
                 [mill(4), mill(4, OPPONENT)], up_to=NOTED)))
define_card("PR-057",  # Death Bouquet Toss
    this_turn(auto(refreshes(YOU), when(times_this_turn(refreshes(YOU)) <= 1, crush(1)))))
define_card("PR-070",  # Yaekiri, Large Bow
    const(base_power(THIS, 10000),
          grant(THIS,
                auto(caused_by(leaves(), OPPONENT),
                     put_on_field(found(YOU.deck.of(ARM, WEAPON).level(at_most=3))), shuffle())),
          when=count(YOU.signi.of(ARM, WEAPON)) >= 3),
    burst=search(YOU.deck.of(ARM, WEAPON)))
define_card("PR-071",  # Ammolite, Natural Stone
    auto(you_use(ANY_CARD.spells.of(RED)), grant(THIS, DOUBLE_CRUSH)))
define_card("PR-072",  # Lock You
    this_turn(const(raise_cost(OPPONENT.cards.spells, 3 * ANY))),
    when(there_is(YOU.lrig.of_lrig_type("Piruluk")),
         this_turn(const(raise_cost(OPPONENT.cards.arts, 3 * ANY)))))
define_card("PR-073",  # Miao, Phantom Beast
    const(grant(THIS, LANCER), when=count(OPPONENT.signi) >= 3))
define_card("PR-074",  # Death by Death
    ally := target(YOU.signi),
    foe := target(OPPONENT.signi),
    if_you_do(vanish(ally), power(foe, -8000)))
define_card("PR-096",  # Aegis Shield
    when(OPPONENTS_TURN, power(YOU.signi, +5000)))
define_card("PR-098",  # Jealousy Gaze
    during(Duration.OPPONENTS_NEXT_TURN,
           cannot(enters(OPPONENT.signi.power(at_least=12000), Zone.HAND))))
define_card("PR-100",  # Idol Defense
    one_of(this_turn(skip(OPPONENT, Step.SIGNI_ATTACK)),
           this_turn(skip(OPPONENT, Step.LRIG_ATTACK))),
    price=[const(set_cost(THIS, W + 4 * ANY),
                 when=(happened_this_turn(uses(OPPONENT, ANY_CARD.arts))
                           | happened_this_turn(uses(OPPONENT, ANY_CARD.spells)))
                     & ~(happened_this_turn(uses(OPPONENT, ANY_CARD.arts))
                             & happened_this_turn(uses(OPPONENT, ANY_CARD.spells)))),
           const(set_cost(THIS, FREE),
                 when=happened_this_turn(uses(OPPONENT, ANY_CARD.arts))
                     & happened_this_turn(uses(OPPONENT, ANY_CARD.spells)))])
define_card("PR-102",  # Remember Dead Night, Star-Reading Miko
    const(lose_abilities(OPPONENT.signi.that_are(FROZEN))),
    action(exceed(1), it := target(OPPONENT.signi),
           when(there_is(among(it).that_are(FROZEN)), vanish(it), otherwise=freeze(it))),
    action(exceed(2), draw(count(OPPONENT.signi.that_are(FROZEN))), per_turn=1),
    when=there_is(YOU.lrig.with_name_part("Remember", ja="リメンバ")))
define_card("PR-105",  # Duranda, Greatsword
    const(base_power(THIS, 15000), when=there_are(3, YOU.signi, Group.DIFFERENT_COLORS)),
    cannot(is_affected(THIS, by=OPPONENT.cards),
           when=there_are(3, YOU.signi, Group.DIFFERENT_COLORS)),
    burst=search(YOU.deck.level(at_most=3)))
define_card("PR-106",  # Ruriru, Natural Stone
    enter(reveal(seen := top(YOU.deck)), when(there_is_no(among(seen).of(RED)), trash(THIS))),
    burst=draw(1))
define_card("PR-107",  # CRYSTAL SEAL
    if_you_do(vanish(target(YOU.signi)), discard_at_random(1)))
define_card("PR-108",  # Sacrifice
    ally := target(YOU.signi),
    foe := target(OPPONENT.signi.power(at_least=12000)),
    if_you_do(vanish(ally), vanish(foe)))
define_card("PR-109",  # Belphego, Lustful Sinner
    enter(trash(found(YOU.deck.of(DEVIL))), shuffle()))
define_card("PR-120",  # Rainbow Art
    to_hand(both(first := target(YOU.trash.signi), second := target(YOU.trash.spells))),
    select_color(among(first).now_in(Zone.HAND)),
    select_color(among(second).now_in(Zone.HAND)),
    when(is_selected(RED), vanish(target(OPPONENT.signi.power(at_most=10000)))),
    when(is_selected(GREEN), vanish(target(OPPONENT.signi.power(at_least=12000)))),
    when(is_selected(BLUE), draw(1)))
define_card("PR-138",  # Aglaea, Innocent Brightness
    enter(reveal(seen := top(YOU.deck, 3)),
          when(count(among(seen).of(ANGEL)) >= 3, to_hand(choose(among(seen))), arrange(seen))),
    burst=draw(1))
define_card("PR-139",  # Rising Fist of the Flame Dragon
    one_of([ally := target(YOU.signi),
            victim := target(ALL_SIGNI.power(at_most=8000)),
            if_you_do(vanish(ally), vanish(victim))],
           [ally := target(YOU.signi),
            card := target(OPPONENT.ener.having(MULTI_ENER)),
            if_you_do(vanish(ally), trash(card))]))
define_card("PR-140",  # Code Art DTP
    enter(when(there_is(OPPONENT.signi.that_are(FROZEN)), draw(1))))
define_card("PR-141",  # Tsubaki, Natural Plant
    action([G, trash(THIS)], to_hand(target(YOU.trash.of(COLORLESS)))),
    burst=draw(1))
define_card("PR-142",  # Torchen Whip
    one_of(if_you_do(vanish(target(YOU.signi.of(WHITE))), search(YOU.deck.signi.of(WHITE))),
           [ally := target(YOU.signi.of(BLACK)),
            foe := target(OPPONENT.signi),
            if_you_do(vanish(ally), power(foe, -7000))]))
define_card("PR-151",  # Halo Effect
    vanish(target(OPPONENT.signi)),
    price=const(lower_cost(THIS, 2 * ANY, count(YOU.lrig_trash.arts))))
define_card("PR-153",  # Resonance March
    put_on_field(choose(YOU.lrig_deck.resonas, up_to=2), enter=False),
    at_end_of_turn(to_lrig_deck(THAT), about=THIS_WAY))
define_card("PR-154",  # Neptune, White Natural Star
    enter(put_on_field(found(YOU.deck.signi.level(1))), shuffle()),
    enter(during(Duration.OPPONENTS_NEXT_TURN,
                 const(change_limit(OPPONENTS_LRIG, -1), when=A_MAIN_PHASE))),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE).level(at_most=2), 2)), timing=MAIN_PHASE)
define_card("PR-173",  # Code Art IZRH
    auto(TURN_ENDS, freeze(target(OPPONENT.signi))),
    enter(vanish(target(OPPONENT.signi.that_are(FROZEN)))),
    burst=draw(1))
define_card("PR-174",  # Star Festival
    one_of(if_you_do(vanish(target(YOU.signi.non_resonas)), search(YOU.deck.of(SPACE))),
           [ally := target(YOU.signi.resonas),
            foe := target(OPPONENT.signi.level(at_most=3)),
            if_you_do(vanish(ally), to_hand(foe))]))
define_card("PR-175",  # Captain Flathro, Roaring Flame
    enter(declare_number(5), mill(NOTED),
          when(all_are(THIS_WAY, WEAPON), vanish(target(ALL_SIGNI.level(NOTED))))))
define_card("PR-176",  # MAGIC HAND
    if_you_do(vanish(target(YOU.signi)), search(YOU.deck.spells.not_named("MAGIC HAND"))))
define_card("PR-177",  # Extravaganza
    if_you_do(vanish(target(YOU.signi)), reveal(seen := top(YOU.deck, 4)),
              it := choose(among(seen).of(BEAUTIFUL_TECHNIQUE)),
              when(there_is(among(it)), either(to_hand(it), to_ener(it))), to_bottom(seen)))
define_card("PR-178",  # Heike, Phantom Insect
    auto(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.ATTACHED), power(target(OPPONENT.signi), -4000)))
define_card("PR-195",  # Remember Midnight, Star-Reading Miko
    auto(enters(YOU.signi.with_cross()), freeze(target(OPPONENT.signi)), per_turn=1),
    auto(reaches_heaven(YOU.signi), draw(1), grouped=True),
    action(down(THIS), discard(count(OPPONENT.signi.that_are(FROZEN)), OPPONENT),
           when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("PR-201",  # Furious Gambling
    card := choose(YOU.hand),
    declare_color(OPPONENT),
    matching := remember(among(card).sharing(Likeness.NOTED_COLOR)),
    declare_kind(kinds := (ANY_CARD.signi, ANY_CARD.spells), OPPONENT),
    reveal(card),
    note(count(matching) + count(of_declared_kind(among(card), kinds))),
    when(count(card) >= 1,
         when(NOTED.equals(0), trash(OPPONENT.signi)),
         when(NOTED.equals(1), vanish(target(OPPONENT.signi))),
         when(NOTED.equals(2), trash(YOU.hand))))
define_card("PR-204",  # Arc Destruct
    grant(YOU.lrig,
          auto(attacks(),
               when(~you_used_this_turn(ANY_CARD.arts.not_named("アーク・ディストラクト")),
                    may_pay(trash(choose(under(THIS), 2)), up(THIS))))),
    when=level_of(YOUR_LRIG) <= 4)
define_card("PR-205",  # Alfou, Bride of Usurpation
    auto(refreshes(YOU), it := target(OPPONENT.signi),
         when(times_this_turn(refreshes(YOU)) <= 1, vanish(it))))
define_card("PR-206",  # Alfou, Bride of Karma
    auto(is_crushed(OPPONENT, by=THIS), mill(5), mill(5, OPPONENT)))
define_card("PR-207",  # Three Swords
    to_ener(top(YOU.deck, 3)),
    this_turn(const(arts_per_turn(YOU, 0), rule(YOU, Rule.CANNOT_USE_SPELLS))))
define_card("PR-208",  # Grave Rush
    revived := target(YOU.trash.signi, 3),
    when(there_is_no(YOU.signi),
        put_on_field(revived, abilities=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY)),
    attack_phase_when=count(YOU.life) <= 2)
define_card("PR-212",  # Code Anti Mage
    action(2 * K + ANY, if_you_do(
        to_bottom(choose(YOU.trash.signi.not_of(COLORLESS), 4).together(Group.DIFFERENT_LEVELS)),
        put_on_field(THIS.now_in(Zone.TRASH)), shuffle()), timing=ATTACK_PHASE, from_trash=True),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi.not_of(COLORLESS))))])
define_card("PR-213",  # Mikamune, Small Sword
    const(base_power(THIS, 5000), when=there_is(YOU.signi.not_of(WHITE))),
    *(in_zone(Zone.ENER, const(pays_as(THIS.now_in(Zone.ENER), color),
        when=there_is(YOU.lrig.of(color)))) for color in (RED, BLUE, GREEN, BLACK)))
define_card("PR-214",  # Urban, Roaring Gun
    auto(by_damage(is_crushed(OPPONENT), 2), up(THIS), at_least=2, per_turn=1))
define_card("PR-215",  # SPADE WORK
    if_you_do(vanish(target(YOU.signi)), search(YOU.deck.with_life_burst().not_of(COLORLESS))))
define_card("PR-216",  # Moisturizer
    power(it := target(YOU.signi), +3000),
    grant(it, cannot(is_affected(THIS, by=OPPONENT.cards), when=OPPONENTS_TURN)),
    encore=ANY)
define_card("PR-217",  # Catch Release
    one_of([ally := target(YOU.signi.non_resonas),
            card := target(YOU.trash.of(SigniClass.INSECT)),
            if_you_do(vanish(ally), to_hand(card))],
           [ally := target(YOU.signi.resonas),
            foe := target(OPPONENT.signi),
            if_you_do(vanish(ally), power(foe, -10000))]))
define_card("PR-238",  # Destruct Out
    grant(YOU.lrig,
          auto(attacks(), them := any_targets(under(THIS)),
               when(~you_used_this_turn(ANY_CARD.arts.not_named("ディストラクト・アウト")),
                    trash(them), note(5 * count(THIS_WAY)), mill(NOTED), mill(NOTED, OPPONENT)),
               when(there_is_no(YOU.deck), up(THIS)))))
define_card("PR-240",  # Akazukin, Phantom Beast
    const(change_level(THIS, count(YOU.ener) // 5), power(THIS, 3000 * level_of(THIS))),
    const(grant(THIS, auto(attacks(), vanish(facing(THIS)))), when=level_of(THIS) >= 4),
    cannot(is_affected(THIS, by=OPPONENT.cards), when=level_of(THIS) >= 5),
    auto(step_starts(YOU, Step.MAIN), to_ener(top(YOU.deck))))
define_card("PR-242",  # Common Destiny
    one_of([to_ener(found(YOU.deck, 2)), shuffle()],
           [it := choose(YOU.ener.signi, by=OPPONENT), put_on_field(it)]))
define_card("PR-245",  # Soap Succeed
    if_you_do(vanish(target(YOU.signi.of(ANGEL))), reveal(it := found(YOU.deck.of(ANGEL))),
              when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()))
define_card("PR-246",  # Apato, Phantom Dragon
    const(base_power(THIS, 12000), when=count(YOU.trash.of(DRAGON_BEAST)) >= 5),
    enter(vanish(target(OPPONENT.signi.power(at_most=1000 * count(YOU.trash.of(DRAGON_BEAST)))))),
    action([down(THIS), trash(choose(YOU.hand.of(DRAGON_BEAST)))],
           put_on_field(found(YOU.deck.of(DRAGON_BEAST).not_named("幻竜 アパト"))), shuffle()))
define_card("PR-247",  # Code Art BBQ
    enter(to_hand(target(YOU.trash.spells.of(BLUE).costing(at_least=4)))),
    burst=search(YOU.deck.spells))
define_card("PR-248",  # Superb Performance
    one_of(if_you_do(vanish(target(YOU.signi)),
                     to_ener(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()),
           [ally := target(YOU.signi),
            card := target(YOU.ener.of(SigniClass.PLAYGROUND)),
            if_you_do(vanish(ally), to_hand(card))]))
define_card("PR-249",  # Charm Tactics
    one_of([them := target(YOU.signi, up_to=2),
            repeat(2,
                   charm(choose(among(them).excluding(ALL_SIGNI.that_are(CHARMED))),
                         top(YOU.deck)))],
           [them := target(OPPONENT.signi, up_to=2),
            repeat(2,
                   charm(choose(among(them).excluding(ALL_SIGNI.that_are(CHARMED))),
                         top(OPPONENT.deck)))]),
    encore=ANY)
define_card("PR-255",  # Code Art †ALCA†
    enter(one_of(power(target(OPPONENT.signi, 2), -2000),
                 [mill(2),
                  then(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))))],
                 [mill(3), then(to_hand(target(YOU.trash.spells.of(BLACK))))]),
          cost=trash(choose(YOU.hand.of(ELECTRIC_MACHINE)))))
define_card("PR-257",  # Destruct Through
    grant(YOU.lrig, action(exceed(1), draw(1)), action(exceed(1), freeze(target(OPPONENT.signi))),
          action(exceed(2), declare_name(), look_at(OPPONENT.hand),
                 trash(OPPONENT.hand.sharing(Likeness.NOTED_NAME)))))
define_card("PR-258",  # Twists and Turns
    grant(YOU.lrig, action(exceed(1), vanish(target(OPPONENT.signi.power(at_least=12000)))),
          action(exceed(1), to_hand(target(YOU.ener))), action(exceed(1), to_ener(top(YOU.deck)))))
define_card("PR-260",  # Sekiei, Natural Stone
    enter(vanish(target(OPPONENT.signi.of(COLORLESS)))))
define_card("PR-261",  # #Yamori#, Phantom Dragon
    auto(is_vanished(), may_pay(G, search(YOU.deck.of(DRAGON_BEAST).level(2)))),
    burst=draw(1))
define_card("PR-262",  # Drei=Lacquer
    auto(loses_all_power(OPPONENT.signi), to_ener(top(YOU.deck)), per_turn=1))
define_card("PR-266",  # Aldebaran, Natural Star
    const(base_power(THIS, 12000), when=there_is(YOU.signi.resonas)),
    auto(YOUR_TURN_ENDS,
         may_pay(trash(THIS),
                 lasting(Duration.UNTIL_YOUR_NEXT_TURN,
                         grant(YOUR_LRIG,
                               action(FREE,
                                      grant(target(OPPONENT.signi.level(at_most=3)), CANNOT_ATTACK),
                                      timing=ATTACK_PHASE, per_turn=1))))))
define_card("PR-277",  # Victorian Boundary
    to_hand(target(OPPONENT.signi.level(at_most=level_of(YOUR_LRIG)))),
    encore=W + ANY)
define_card("PR-284",  # Pure Treasured Sword
    depending(
        there_is((trashed := among(paid := any_number(YOU.ener, at_least=2)).now_in(Zone.TRASH))
                 .of(WHITE)),
        to_hand(target(OPPONENT.signi))),
    depending(there_is(trashed.of(RED)), vanish(target(OPPONENT.signi.power(at_most=12000)))),
    when(there_is(trashed.of(BLUE)), draw(2), discard(1)),
    depending(there_is(trashed.of(GREEN)), vanish(target(OPPONENT.signi.power(at_least=12000)))),
    when(there_is(trashed.of(BLACK)), to_hand(target(YOU.trash.signi))),
    cost=trash(paid))
define_card("PR-288",  # Armile, Small Gun
    const(base_power(THIS, 1000), when=level_of(YOUR_LRIG) >= 2),
    const(grant(THIS,
                auto(attacks(), it := target(OPPONENT.signi.power(at_most=2000)),
                     when(level_of(YOUR_LRIG).equals(level_of(OPPONENTS_LRIG)), vanish(it)))),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    burst=ener_charge(1))
define_card("PR-292",  # Get Nostalgia
    search(YOU.deck.of(LABYRINTH), up_to=2),
    price=const(lower_cost(THIS, W, count(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)))))
define_card("PR-293",  # Suzumeda, Water Phantom
    const(base_power(THIS, 8000), when=count(YOU.hand) > count(OPPONENT.hand)),
    enter(when(count(YOU.hand) <= 3, draw(1))))
define_card("PR-294",  # Wasabi, Natural Plant
    const(gain_class(THIS, EARTH_BEAST)),
    const(base_power(THIS, 7000), when=count(YOU.ener) >= 7),
    auto(is_crushed(YOU), to_ener(top(YOU.deck)), per_turn=1),
    burst=ener_charge(1))
define_card("PR-305",  # †Ayase Kamiyugi†, Angel Killer
    auto(battles(THIS, ALL_SIGNI), may_pay(discard(1), to_bottom(THE_OTHER)), when=YOUR_TURN),
    enter(card := target(OPPONENT.signi.of(ANGEL)),
          when(there_is(YOU.lrig.of(BLACK)), vanish(card))),
    enter(vanish(target(OPPONENT.signi.level(3))), cost=K))
define_card("PR-307",  # Revival Exceed
    use_exceed_ability(3),
    price=const(set_cost(THIS, 3 * ANY), when=OPPONENTS_TURN))
define_card("PR-308",  # Alexand, Peerless Conquest
    auto(ATTACK_PHASE_STARTS, grant(target(YOU.signi.other.of(RED)), Keyword.CANNOT_BE_VANISHED)),
    rise=YOU.signi.of(RED).level(1),
    burst=draw(1))
define_card("PR-309",  # Code Anti Kaizuka
    in_zone(
        Zone.TRASH,
        auto(enters(YOU.signi, Zone.TRASH),
             may(if_you_do(put_on_field(THIS.now_in(Zone.TRASH)),
                           at_end_of_turn(exclude(THAT), about=THIS),
                           this_turn(redirect(leaves(THAT), Zone.EXCLUDED), about=THIS))))),
    enter(it := target(OPPONENT.signi), when(it_is(Status.FROM_THE_TRASH), power(it, -5000))))
define_card("PR-315",  # Waning Moon of the Battlefield
    some_of(power(target(OPPONENT.signi), -2000 * level_of(YOUR_LRIG)),
            attack_tax(OPPONENT.signi, 1),
            put_under(YOUR_LRIG, target(YOU.lrig_trash.lrigs.level(at_most=2), up_to=2)), up_to=2))
define_card("PR-316",  # Saturate Gut
    one_of(to_hand(target(YOU.trash.of(POISON_FANG), up_to=2)),
           [trash(YOU.hand), then(put_on_field(target(YOU.trash.of(POISON_FANG), up_to=2)))]))
define_card("PR-317",  # Succeed Destruct
    grant(YOU.lrig,
          action(exceed(4), vanish(target(OPPONENT.signi)), timing=(MAIN_PHASE, ATTACK_PHASE)),
          action(exceed(4), draw(2), timing=(MAIN_PHASE, ATTACK_PHASE)),
          action(exceed(4), to_ener(top(YOU.deck, 2)), timing=(MAIN_PHASE, ATTACK_PHASE))))
define_card("PR-318",  # Spinning Knowledge
    search(YOU.deck.sharing(Likeness.COLOR, YOUR_LRIG)),
    burst=draw(1))
define_card("PR-319",  # Oomurasaki, Phantom Insect
    const(base_power(THIS, 12000), when=there_is(YOU.signi.resonas)),
    auto(YOUR_TURN_ENDS,
         may_pay(
             trash(THIS),
             through_opponents_turn(
                 grant(YOU.lrig,
                       action(FREE, power(target(OPPONENT.signi), -7000), timing=ATTACK_PHASE,
                              per_turn=1))))))
define_card("PR-322",  # Ultum, Wielder of the Key of Chalk
    action(FREE, it := target(OPPONENT.signi),
           when(there_is(YOU.trash.of(BLACK, ANGEL))
                    & there_is(YOU.trash.of(BLACK, ANCIENT_WEAPON))
                    & (count(YOU.trash.of(BLACK, ANGEL, ANCIENT_WEAPON)) >= 2),
                to_bottom(
                    both(angel := choose(YOU.trash.of(BLACK, ANGEL)),
                         choose(YOU.trash.of(BLACK, ANCIENT_WEAPON).but(angel)))),
                when(count(THIS_WAY) >= 2, trash(it))),
           per_turn=1),
    action(exceed(2),
           either(put_on_field(target(YOU.trash.signi.of(BLACK)), enter=False),
                  put_on_field(choose(YOU.hand.signi.of(BLACK)), enter=False)),
           timing=ATTACK_PHASE))
define_card("PR-328",  # Liliana, Pirate of Aesthetics
    auto(attacks(), trash(choose(YOU.hand.of(VALOR), up_to=2)), note(count(THIS_WAY)),
         when(NOTED >= 1,
              some_of(
                  vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))),
                  put_on_field(
                      target(YOU.trash.of(VALOR).level(at_most=2).with_icon(Icon.RISE, False))),
                  count=NOTED))),
    burst=draw(1))
define_card("PR-330",  # Perry, Black Ship of the Foreign Country
    auto(enters(YOU.signi.with_icon(Icon.RISE)), power(THIS, +4000), per_turn=2),
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)))),
    burst=draw(1))
define_card("PR-332",  # Code Eat Unadon
    auto(attacks(),
         when(power_of(THIS) >= 10000, to_ener(found(YOU.deck.with_icon(Icon.ACCESSORY))),
              shuffle())),
    enter(attach_accessory(THIS, target(YOU.ener.of(COOKING).with_icon(Icon.ACCESSORY))),
          cost=FREE))
define_card("PR-359",  # Ghost Party
    one_of(if_you_do(vanish(target(YOU.signi.of(APPARITION))), search(YOU.deck.of(APPARITION))),
           [trash(target(YOU.signi.of(APPARITION), 2)),
            when(count(THIS_WAY) >= 2, to_hand(target(OPPONENT.signi)))]))
define_card("PR-360",  # #Ukaro#, Cheering of Testing Wisdom
    enter(one_of(grant(THIS,
                       cannot(caused_by(power_is_lowered(YOU.signi.other.of(SigniClass.WISDOM)),
                                        OPPONENT))),
                 grant(THIS,
                       cannot(caused_by(leaves(YOU.signi.other.of(SigniClass.WISDOM), Zone.HAND),
                                        OPPONENT))),
                 grant(THIS,
                       cannot(caused_by(is_vanished(YOU.signi.other.of(SigniClass.WISDOM)),
                                        OPPONENT))))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("PR-361",  # Nyuusa, Natural Bacteria
    enter(power(OPPONENT.signi.that_are(Status.INFECTED), -2000)),
    action(trash(THIS), power(OPPONENT.signi.that_are(Status.INFECTED), -5000),
           repeat(marked_lanes(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS))))
define_card("PR-370",  # Valkyrie, Greatspear
    auto(attacks(),
         may_pay(trash(choose(YOU.hand.signi.with_name_part("Spear", ja="槍"))),
                 trash(target(OPPONENT.signi.level(at_most=3))))),
    enter(reveal(seen := top(YOU.deck, 4)),
          to_hand(choose(among(seen).signi.with_name_part("Spear", ja="槍"))),
          shuffled_to_bottom(seen)),
    burst=trash(target(OPPONENT.signi.level(at_most=2))))
define_card("PR-372",  # ≡Denecy≡, Natural Star
    enter(declare_number(), reveal(seen := top(YOU.deck)), put_on_field(among(seen).level(NOTED))),
    burst=ener_charge(1))
define_card("PR-378",  # Selecting Story
    one_of(if_you_do(vanish(target(YOU.signi)), draw(1), exclude(THIS.now_in(Zone.CHECK))),
           if_you_do(vanish(target(YOU.signi)), to_ener(top(YOU.deck)),
                     exclude(THIS.now_in(Zone.CHECK)))))
define_card("PR-380",  # Stared Salvage
    to_lrig_deck(both(target(YOU.lrig_trash.arts.other.sharing(Likeness.COLOR, THIS_WAY), up_to=1),
                      target(YOU.lrig_trash.resonas.sharing(Likeness.COLOR, THIS_WAY), up_to=1))))
define_card("PR-384",  # Code Eat Kiritan
    enter(to_ener(found(YOU.deck.signi.with_icon(Icon.ACCESSORY))), shuffle(), cost=G),
    action(trash(THIS), vanish(target(OPPONENT.signi.power(at_least=12000))), timing=ATTACK_PHASE,
           when=there_is(YOU.signi.that_are(Status.WITH_AN_ACCESSORY))))
define_card("PR-387",  # Live Start
    put_on_field(card := found(YOU.deck.of(WHITE, BLACK).level(at_most=4)), down=True),
    shuffle(),
    when(PAID_EXTRA & there_is(among(card).now_in(Zone.FIELD)),
         put_on_field(target(YOU.trash.signi.sharing(Likeness.CROSS_PARTNER, card)))),
    cost=bet(1))
define_card("PR-402",  # Belphegor, Demon King of Sloth
    cannot(attacks(), when=count(YOU.trash) <= 14),
    auto(attacks(), it := target(OPPONENT.signi),
         if_you_do(to_deck(choose(YOU.trash.signi.of(BLACK), 7)), shuffle(), power(it, -7000))),
    burst=power(target(OPPONENT.signi), -1000 * count(YOU.trash.of(BLACK))))
define_card("PR-422",  # §Takara Tomy-taso§, 3-Play
    auto(is_vanished(THIS.power(at_most=0)), lose_game(YOU)),
    auto(YOUR_TURN_ENDS, when(power_of(THIS) >= 10000, trash(THIS), draw(3))))
define_card("PR-423",  # Regular Time-ho and Kou-taso, Phantom Beast
    auto(caused_by(draws(OPPONENT), OPPONENT), damage(), vanish(THIS),
         when=A_MAIN_PHASE | AN_ATTACK_PHASE),
    burst=ener_charge(1))
define_card("PR-426",  # Elze, Gauntlet
    const(power(THIS, +4000), grant(THIS, auto(attacks(), vanish(target(facing(THIS))))),
          when=(count(YOU.life) <= 1) & it_is(Status.IN_THE_CENTER_LANE)),
    auto(is_crushed(YOU), vanish(target(OPPONENT.signi.level(at_most=3))), per_turn=1),
    burst=search(YOU.deck.of(WHITE).level(at_most=3)))
define_card("PR-427",  # Linze, Natural Star
    auto(attacks(),
         during(Duration.UNTIL_YOUR_NEXT_TURN,
                const(arts_per_turn(OPPONENT, 0), rule(OPPONENT, Rule.CANNOT_USE_SPELLS)))),
    auto(YOUR_TURN_ENDS, may(trash(YOU.hand), when(there_is(THIS_WAY), draw(count(THIS_WAY) + 1)))),
    enter(it := target(YOU.trash.named("篭手 エルゼ")),
          when(count(YOU.life) <= 1, put_on_field(it))))
define_card("PR-431",  # Servant A
    MULTI_ENER,
    enter(declare_kind(families := [ANY_CARD.of_family(family) for family in Family]),
          reveal(seen := top(YOU.deck, 4)),
          to_hand(choose(of_declared_kind(among(seen), families))),
          trash(among(seen))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("PR-434",  # Confusing Reason
    declare_number(),
    reveal(seen := top(YOU.deck, 5)),
    to_hand(choose(among(seen).signi.level(NOTED), up_to=2)),
    shuffled_to_bottom(seen),
    burst=[declare_number(), reveal(revealed := top(YOU.deck, 5)),
        to_hand(choose(among(revealed).signi.level(NOTED), up_to=2)),
        shuffled_to_bottom(revealed)])
define_card("PR-442",  # Bic Came Girl
    const(power(THIS, 4000 * (count(YOU.deck) // 10))),
    auto(attacks(), mill(10), when(count(THIS_WAY) >= 10, draw(2))),
    auto(leaves(THIS, Zone.TRASH), discard(1)),
    burst=draw(count(YOU.deck) // 10))
define_card("PR-457",  # Code Eat Yae
    enter(reveal(seen := top(YOU.deck, 2)), to_ener(among(seen).sharing(Likeness.COLOR, YOUR_LRIG)),
          to_bottom(seen), cost=discard(1)),
    action(2 * ANY, search(YOU.deck.signi), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("PR-459A",  # Try Luck
    reveal(it := at_random(OPPONENT.hand)),
    when(there_is(among(it).level(1)), to_ener(top(YOU.deck, 3))),
    when(there_is(among(it).level(2)), draw(3)),
    when(there_is(among(it).level(3)), vanish(target(OPPONENT.signi))),
    when(there_is(among(it).level(4)), trash(target(OPPONENT.signi))),
    when(there_is(among(it).level(5)), discard(1)),
    trash(among(it).spells))
define_card("PR-460",  # Spinning Fate
    grant(target(OPPONENT.lrig), CANNOT_ATTACK),
    power(target(OPPONENT.signi), -15000),
    price=[const(lower_cost(THIS, K), when=there_is(YOU.lrig.of_lrig_type("Tawil"))),
           const(lower_cost(THIS, W), when=there_is(YOU.lrig.of_lrig_type("Umuru")))])
define_card("PR-461",  # Tamayorihime, Miko of Nature's Beauty
    DOUBLE_CRUSH,
    auto(attacks(), may_pay(trash(choose(YOU.signi)), up(THIS))),
    enter(put_on_field(found(YOU.deck.signi, 3)), shuffle()),
    when=there_is_no(YOU.life))
define_card("PR-464",  # Elina, Pursuer That Severs Shadows
    const(power(THIS, +5000), grant(THIS, DOUBLE_CRUSH),
          when=there_is(YOU.lrig.of(RED).level(at_least=4))),
    enter(it := target(OPPONENT.signi.power(at_most=3000)),
          when(count(OPPONENT.signi) >= 3, vanish(it))),
    burst=draw(1))
define_card("PR-466",  # Tamayorihime, Old-Fashioned Miko
    const(power(YOU.signi.of(WHITE), +1000)),
    auto(enters(YOU.cards.now_in(Zone.FIELD).named("新鋭の巫女 タマヨリヒメ")),
         to_hand(OPPONENT.signi)),
    action(FREE, use_free(choose(YOU.hand.spells.costing(at_most=5))), per_turn=1,
           when=there_is(YOU.cards.now_in(Zone.FIELD).named("新鋭の巫女 タマヨリヒメ"))))
define_card("PR-470A",  # Tama, Escape from Reality
    auto(shuffles(YOU), power(THIS, +5000)),
    auto(YOUR_ATTACK_PHASE_STARTS, when(power_of(THIS) >= 10000, draw(1)),
         when(power_of(THIS) >= 25000, to_lrig_deck(THIS),
              put_on_field(choose(YOU.lrig_deck.resonas.named("進化する筋肉 紗倉ひびき"))))),
    cost=trash(any_number(YOU.ener.signi).total_power(at_least=10000)))
define_card("PR-470B",  # Hibiki Sakura, Evolving Muscle
    cannot(not_caused_by(enters(THIS), ANY_CARD.named("現実からの逃避 タマ"))),
    auto(attacks(), trash(OPPONENT.ener)),
    enter(trash(OPPONENT.signi)))
define_card("PR-472",  # Tamayorihime, SIGNI for a Day
    const(power(THIS, 2000 * lrig_types_of(YOUR_LRIG))),
    const(rule(OPPONENT, Rule.CANNOT_USE_SPELLS), when=lrig_types_of(YOUR_LRIG) >= 2),
    MULTI_ENER)
define_card("PR-474",  # Lucky Punch
    look_at(seen := top(YOU.life)),
    put_on_field(choose(among(seen).signi, up_to=1)),
    use_free(choose(among(seen).spells, up_to=1)))
define_card("PR-Di007",  # We Are WIXOSS!
    either([draw(3), draw(3, OPPONENT)], [draw(1), ener_charge(1)], by=OPPONENT))
define_card("PR-Di013",  # Rapid Accumulation
    some_of(grant(YOUR_LRIG, auto(attacks(), draw(1), per_turn=1)),
        grant(YOUR_LRIG, auto(attacks(), ener_charge(1), per_turn=1)),
        grant(YOUR_LRIG, auto(attacks(), trash(target(OPPONENT.signi)), per_turn=1)),
        count=TIMES_PAID + 1),
    cost=optional(exceed(4)))
define_card("PR-Di035",  # OPEN DREAM LAND!
    to_hand(target(YOU.trash.of(SigniClass.PRIPARA), up_to=3)),
    during(Duration.THIS_GAME,
           auto(YOUR_ATTACK_PHASE_STARTS,
                when(levels_among(YOU.signi.of(WHITE, SigniClass.PRIPARA)) >= 3,
                     gain(Counter.SIGNI_BARRIERS), gain(Counter.LRIG_BARRIERS)),
                when(levels_among(YOU.signi.of(RED, SigniClass.PRIPARA)) >= 3,
                     trash(top(OPPONENT.life))),
                when(levels_among(YOU.signi.of(BLUE, SigniClass.PRIPARA)) >= 3,
                     draw(3), discard(3, OPPONENT)),
                when(levels_among(YOU.signi.of(GREEN, SigniClass.PRIPARA)) >= 3,
                     to_ener(OPPONENT.signi)),
                when(levels_among(YOU.signi.of(BLACK, SigniClass.PRIPARA)) >= 3,
                     mill(20, OPPONENT)),
                once=True)))
define_card("PR-Di038",  # Code Art Convoy
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(Status.AWAKE), through_opponents_turn(power(YOU.signi, +2000)))),
    action(discard(1), awaken()),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("PR-Di039",  # Code Art Megatron
    auto(YOUR_ATTACK_PHASE_STARTS, when(it_is(Status.AWAKE), power(target(OPPONENT.signi), -3000))),
    action(ANY, awaken()))
define_card("PR-K019",  # Eternal Key, LRIG of the Beginning
    const(power(YOU.signi.of(ORIGIN_SPIRIT), +2000)),
    enter(to_hand(target(YOU.trash.of(ORIGIN_SPIRIT), up_to=2))),
    action(trash(THIS), this_turn(cannot(takes_damage(YOU, by=OPPONENT.lrigs))),
           timing=ATTACK_PHASE))
define_card("PR-K021",  # Shinkalion E6 Komachi, Praiseworthy Play
    auto(ATTACK_PHASE_STARTS,
         when(there_is(facing(THIS)), base_power(THIS, power_of(facing(THIS))))),
    auto(attacks(), when(power_of(THIS).equals(8000), ener_charge(1))),
    auto(attacks(), it := target(ALL_SIGNI),
         when(power_of(THIS).equals(12000), may_pay(2 * W + 2 * ANY, to_hand(it)))))
define_card("PR-K022",  # Tamayorihime, Modern Miko
    const(grant(YOUR_LRIG,
                action(exceed(2), declare_number(), reveal(seen := top(YOU.deck, 3)),
                       when(there_is(among(seen).level(NOTED)), to_hand(target(OPPONENT.signi))),
                       arrange(seen), timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))))
define_card("PR-K026",  # Umr, Wielder of the Key of Compliance
    const(grant(YOU.lrig,
                action(exceed(1), power(target(OPPONENT.signi), -7000), timing=ATTACK_PHASE,
                       per_turn=1),
                action(exceed(2), them := target(OPPONENT.signi, up_to=2), mill(9),
                       when(count(THIS_WAY) >= 9, distribute_power(them, -18000)),
                       timing=ATTACK_PHASE, per_turn=1))),
    action(trash(THIS), to_hand(target(YOU.trash.signi))))
define_card("PR-K038",  # Felicia, Full Armed
    const(power(THIS, +3000), when=count(YOU.life) <= 2),
    auto(moves_from(YOU.cards, Zone.LIFE) | is_crushed(YOU), vanish(target(OPPONENT.signi)),
         when=count(YOU.life) <= 0),
    enter(trash(YOU.hand), when(there_is(THIS_WAY), draw(2))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("PR-K043",  # Wind Sisters, Loyalty of Claw Wisdom
    auto(attacks(),
         may_pay(trash(any_number(YOU.hand.signi).total_level(7)),
                 to_bottom(target(OPPONENT.signi.level(at_most=3))))),
    enter(take(found(YOU.deck.signi.not_of(COLORLESS), up_to=2).total_level(5)), shuffle(),
          cost=3 * ANY),
    burst=one_of(draw(1), ener_charge(1)))
define_card("PR-K044",  # Hanayo & Midoriko, Flame Type Combat Girls
    const(grant(YOU.lrig,
                action(exceed(2), vanish(target(OPPONENT.signi)), ener_charge(1),
                       timing=ATTACK_PHASE))),
    enter(some_of(grant(target(YOU.signi.of(RED, GREEN)), DOUBLE_CRUSH),
                  to_ener(target(OPPONENT.signi)),
                  to_hand(target(YOU.trash.of(RED, GREEN), up_to=2)), up_to=2)))
define_card("PR-K046",  # Yuria Chardet
    action(ANY, declare_name(ANY_CARD.spells),
           during(Duration.OPPONENTS_NEXT_TURN,
                  cannot(uses(OPPONENT, ANY_CARD.spells.sharing(Likeness.NOTED_NAME)))),
           per_turn=1),
    action(trash(THIS), vanish(target(OPPONENT.signi)), then(exclude(target(OPPONENT.trash))),
           timing=(MAIN_PHASE, ATTACK_PHASE, SPELL_CUT_IN)))
define_card("PR-K048",  # 5th Anniv. Heroines
    const(set_cost(THIS, 3 * (W | R | U))),
    const(grant(YOU.lrig,
        action(exceed(3), put_on_field(found(YOU.deck.signi, 3)), shuffle(), timing=ATTACK_PHASE))),
    enter(to_hand(target(OPPONENT.signi)), discard_at_random(1), search(YOU.deck.signi)))
define_card("PR-K049",  # Seira, Elf Saint
    auto(attacks(), trash(both(bottom(YOU.deck), bottom(OPPONENT.deck))),
        when(level_of(THIS_WAY.signi) >= 6, power(facing(THIS), -5000))),
    burst=draw(1))
define_card("PR-K054",  # Phi, High Armed
    enter(ener_charge(1), lasting(Duration.UNTIL_YOUR_NEXT_TURN, power(THIS, +5000)),
          cost=discard(1)),
    enter(it := target(OPPONENT.signi), when(YOUR_TURN, to_ener(it)), cost=[2 * ANY, discard(2)]),
    burst=ener_charge(1))
define_card("PR-K056",  # Memorial Five
    any_of(down(target(OPPONENT.signi.level(at_most=3))),
           down(target(OPPONENT.signi.level(at_least=4))),
           freeze(OPPONENT.signi), discard(1, OPPONENT), draw(1)),
    price=const(raise_cost(THIS, U, MODES_CHOSEN)))
define_card("PR-K064",  # Code Anti Latina
    enter(one_of(search(YOU.deck.signi.sharing(Likeness.COLOR, YOUR_LRIG)),
                 to_hand(target(OPPONENT.signi.level(at_most=3))), discard_at_random(1)),
          cost=down(choose(YOU.lrig.that_are(UP)))),
    burst=draw(1))
define_card("PR-K070",  # Mei, Card-Seeking Blue Sky
    enter(search(YOU.deck.signi.level(at_most=3).not_of(COLORLESS).sharing(Likeness.CLASS,
                                                                           paid := choose(
                                                                               YOU.ener))),
          cost=trash(paid)),
    action(FREE, reveal(OPPONENT.hand), reveal(at_random(YOU.lrig_deck)), per_turn=1),
    burst=draw(1))
define_card("PR-K072",  # Power of Heroines
    some_of(
        [down(target(OPPONENT.signi)), draw(1)],
        [put_on_field(choose(YOU.hand.of(COOKING))), lose_abilities(THIS_WAY),
         then(attach_accessory(target(YOU.signi.of(COOKING)), found(YOU.deck.of(COOKING))),
              shuffle())],
        count=1 + TIMES_PAID),
    cost=bet(1))
define_card("PR-K073",  # Code VL Chaika Hanabatake
    enter(when(there_is(YOU.signi.level(2))
                   & there_is(YOU.signi.level(3))
                   & there_is(YOU.signi.level(4)),
               one_of(power(target(OPPONENT.signi), -8000),
                      search(YOU.deck.of(ELECTRIC_MACHINE).not_named("コードVL 花畑チャイカ"))))),
    burst=put_on_field(target(YOU.trash.of(ELECTRIC_MACHINE).level(2))))
define_card("PR-K076",  # Nemesis, Full Armed
    auto(is_vanished(), may_pay(K, vanish(target(OPPONENT.signi)))),
    action([K, trash(THIS)], power(it := target(YOU.signi), +3000),
           grant(it, auto(attacks(), power(target(OPPONENT.signi), -1 * power_of(THIS))))),
    burst=vanish(target(subjects_this_turn(attacks(OPPONENT.signi)))))
define_card("PR-K077",  # Weaving Key
    const(grant(YOU.lrig,
                action(exceed(1),
                       during(Duration.NEXT_TURN, cannot(takes_damage(YOU, by=OPPONENT.lrigs)))),
                action(exceed(3),
                       grant(THIS,
                             auto(attacks(OPPONENT.signi),
                                  may_pay(
                                      trash(choose(YOU.hand.signi.sharing(Likeness.LEVEL, THAT))),
                                      during(Duration.THIS_ATTACK,
                                             cannot(takes_damage(YOU, by=THAT)), about=THAT)))),
                       timing=ATTACK_PHASE))))
define_card("PR-K078",  # Airi, Flame Demon Maid
    auto(is_crushed(OPPONENT, by=THIS), reveal(seen := top(YOU.deck, 3)),
         to_hand(choose(among(seen).level(at_most=2))), to_bottom(seen)),
    enter(reveal(it := at_random(YOU.hand)),
          when(there_is(among(it).of(DEVIL)) | there_is(among(it).level(at_least=3)),
               grant(THIS, LANCER))),
    burst=to_hand(target(YOU.trash.of(DEVIL) | YOU.trash.level(3))))
