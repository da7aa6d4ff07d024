"""Cards of WX17."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, APPARITION, ASSASSIN, ATTACKS_THIS_TURN, ATTACK_PHASE,
    ATTACK_PHASE_STARTS, CANNOT_ATTACK, COLORLESS, COOKING, DOUBLE_CRUSH, FREE, MAIN_PHASE, NOTED,
    OPPONENT, OPPONENTS_TURN, ORIGIN_SPIRIT, PAID_EXTRA, RED, SPACE, SPELL_CUT_IN, THAT, THE_OTHER,
    THE_SPELL, THIS, THIS_WAY, TIMES_PAID, TRICK, TURN_ENDS, VALOR, WHITE, YOU, YOUR_TRAPS, G, R, U,
    W, Counter, Duration, Group, Icon, Keyword, Marker, SigniClass, Status, Vanishing, Zone,
    accessories_of, action, activate_trap, activate_trap_of, also_levels, among, any_number,
    any_targets, arrange, arrives, at_random, attach_accessory, attacks, auto, become, bet, cannot,
    caused_by, choose, coins, const, count, counter_spell, declare_number, depending, dig, discard,
    distribute_power, down, draw, during, either, ener_charge, enter, enters, everywhere, exclude,
    facing, found, freeze, gain, grant, grant_burst, grows, host_of, if_you_do, in_zone, instead,
    is_affected, is_risen_on, is_vanished, it_is, last_level_of, last_power_of, last_under, lasting,
    layer, leaves, level_of, look_at, lose_abilities, mark_lane, marked_lanes, may, may_pay,
    must_pay, negate_attack, note, one_of, one_or_more_of, power, power_of, put_on_field,
    rearrange_traps, remove_marker, repeated_modes, reveal, search, set_cost, set_trap, shuffle,
    shuffled_to_bottom, some_of, take, takes_damage, target, then, there_is, there_is_no, this_turn,
    to_bottom, to_deck, to_ener, to_hand, to_hand_or_field, to_life, to_top, top, top_until, trash,
    under, up, vanish, when, wisdom,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

define_card("WX17-001",  # Carnival -Q-
    cannot(is_affected(THIS, by=ANY_CARD.other)),
    auto(attacks(),
         one_of(draw(1), to_ener(top(YOU.deck)), grant(THIS, DOUBLE_CRUSH),
                trash(target(OPPONENT.signi)))),
    action(coins(1), ally := target(YOU.signi), model := target(YOU.trash.signi),
           become(ally, model), timing=ATTACK_PHASE))
define_card("WX17-002",  # Allos Piruluk N
    cannot(grows(YOU.lrig.excluding(ANY_CARD.with_name_part("Allos", ja="アロス")))),
    enter(draw(2)),
    action(discard(2), vanish(target(OPPONENT.signi)), per_turn=1),
    action(trash(choose(YOU.hand.of(SigniClass.INSECT), 3)), vanish(target(OPPONENT.signi)),
           timing=ATTACK_PHASE, per_turn=1),
    action(coins(2), look_at(OPPONENT.hand), declare_number(),
           trash(OPPONENT.hand.signi.not_of(COLORLESS).level(NOTED))))
define_card("WX17-003",  # Nameless Fear
    repeated_modes([to_hand(target(OPPONENT.signi)), discard(1)],
        grant(target(OPPONENT.lrig), CANNOT_ATTACK),
        [take(found(YOU.deck.signi.of(APPARITION), 2).together(Group.DIFFERENT_LEVELS)), shuffle()],
        up_to=2 * TIMES_PAID + 2),
    cost=bet(2))
define_card("WX17-004",  # Falling Splendor, Flowing Essence
    one_or_more_of(
        vanish(target(OPPONENT.signi.power(at_most=12000))),
        vanish(target(OPPONENT.signi.power(at_least=12000))),
        [grant(ally := target(YOU.signi), DOUBLE_CRUSH),
            when(level_of(ally) >= 4, grant(ally, ASSASSIN))],
        [to_life(top(YOU.deck)), discard(2)],
        up_to=2, when=there_is(YOU.lrig.of_lrig_type("Ril", "Mel"))))
define_card("WX17-005",  # One Touch, Armor's End
    depending(PAID_EXTRA, become(OPPONENT.signi, SERVANT_ZERO),
              otherwise=become(target(OPPONENT.signi), SERVANT_ZERO)),
    cost=bet(1))
define_card("WX17-006",  # Evacuation Advice
    if_you_do(trash(choose(YOU.signi)),
        this_turn(auto(attacks(OPPONENT.signi), negate_attack(), when=ATTACKS_THIS_TURN <= 2))),
    when(PAID_EXTRA, this_turn(auto(attacks(OPPONENT.lrig), negate_attack()))),
    cost=bet(1))
define_card("WX17-007",  # Donna THIRD+
    enter(gain(Counter.COINS), cost=W))
define_card("WX17-008",  # Donna SECOND+
    enter(gain(Counter.COINS)))
define_card("WX17-009",  # Donna FIRST+
    enter(dig(2, YOU.deck.of(APPARITION)), cost=coins(1)))
define_card("WX17-010",  # Xeno Express
    search(YOU.deck.signi.of(WHITE)),
    when(PAID_EXTRA, search(YOU.deck.signi)),
    cost=bet(1))
define_card("WX17-013",  # Carnival -P-
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX17-014",  # Unimpeded Roaring Advance
    to_hand(found(YOU.deck, 2)),
    trash(at_random(YOU.hand)),
    shuffle())
define_card("WX17-015",  # Power over Life and Flame
    look_at(cards := top(YOU.deck, 4)),
    arrange(cards),
    reveal(seen := top(YOU.deck)),
    when(there_is(among(seen).signi), vanish(target(OPPONENT.signi.level(level_of(seen))))))
define_card("WX17-019",  # Refuse Spell
    counter_spell(),
    cost=bet(1),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WX17-020",  # Any Choice
    one_of([draw(2), discard(1)], [down(target(OPPONENT.signi)), discard(1)],
        [freeze(target(OPPONENT.lrig)), discard(1)]))
define_card("WX17-021",  # Splendid Banquet
    distribute_power(any_targets(ALL_SIGNI), +20000))
define_card("WX17-022",  # Tidying Up
    either([to_deck(YOU.trash), shuffle()], [to_deck(OPPONENT.trash), shuffle(OPPONENT)]))
define_card("WX17-023",  # Bloody Out
    first := target(OPPONENT.signi.level(at_most=4)),
    second := target(OPPONENT.signi.but(first), TIMES_PAID),
    if_you_do(trash(choose(YOU.signi)), vanish(first), vanish(second)),
    cost=bet(2))
define_card("WX17-024",  # Bad Number
    vanish(target(OPPONENT.signi.level(3))))
define_card("WX17-025",  # Oware, Phantom Apparition Princess
    layer(APPARITION, const(power(THIS, +3000), when=OPPONENTS_TURN)),
    action(trash(choose(YOU.hand.of(APPARITION), 3)), to_hand(target(OPPONENT.signi, 2))),
    action(FREE, must_pay(to_deck(choose(YOU.trash.of(APPARITION),
                    4).together(Group.DIFFERENT_LEVELS)), shuffle(),
            lasting(Duration.UNTIL_YOUR_NEXT_TURN,
                grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI))), per_turn=1),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WX17-026",  # Gilgamej, Omniscience of Arms
    const(power(THIS, 1000 * count(under(THIS)))),
    auto(attacks(), trash(any_targets(under(THIS).signi)), note(level_of(THIS_WAY)),
        then(trash(any_targets(OPPONENT.signi).total_level(NOTED)))),
    enter(put_on_field(target(YOU.trash.level(at_most=3)))),
    rise=[YOU.signi.with_icon(Icon.RISE), choose(YOU.signi.of(VALOR), 2)],
    burst=to_hand_or_field(target(YOU.trash.of(VALOR))))
define_card("WX17-027",  # ≡Impact≡, Natural Star Princess
    auto(is_vanished(), may_pay(discard(2), put_on_field(THIS.now_in(Zone.ENER)))),
    enter(when(there_is_no(YOU.hand), draw(2))),
    enter(vanish(target(OPPONENT.signi.power(at_most=4000 * count(YOU.hand)))), cost=R),
    burst=vanish(target(OPPONENT.signi.power(at_most=4000 * count(YOU.hand)))))
define_card("WX17-028",  # ≡Solar Flare≡, Natural Star Princess
    auto(attacks(), may_pay(to_deck(choose(YOU.trash.of(SPACE),
                    4).together(Group.DIFFERENT_LEVELS)), shuffle(), grant(THIS, DOUBLE_CRUSH))),
    enter(reveal(seen := top(YOU.deck, 4)),
        then(vanish(target(OPPONENT.signi.power(at_most=1000 * level_of(among(seen).signi))))),
        trash(seen), cost=FREE),
    burst=to_hand(target(YOU.trash.of(SPACE), up_to=2)))
define_card("WX17-029",  # Trainbomb, Small Trap
    auto(TURN_ENDS, may(if_you_do(vanish(THIS), look_at(seen := top(YOU.deck, 4)),
                set_trap(choose(among(seen))), to_bottom(seen))), when=OPPONENTS_TURN),
    trap=[card := target(YOU.trash), may_pay(ANY, activate_trap_of(card))],
    burst=ener_charge(1))
define_card("WX17-030",  # §Snowsec§, Great Phantom Insect
    auto(ATTACK_PHASE_STARTS, may(if_you_do(draw(1), discard(1)))),
    auto(caused_by(enters(YOU.signi), ANY_CARD), down(target(OPPONENT.signi))),
    enter(to_hand(target(YOU.trash.of(SigniClass.INSECT).level(at_most=3), up_to=2)),
        when(there_is(THIS_WAY), discard(1)), cost=U))
define_card("WX17-031",  # §Yashiganira§, Great Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
        may_pay(2 * U + ANY, vanish(target(OPPONENT.signi)))),
    auto(ATTACK_PHASE_STARTS, may(to_hand(THIS))),
    in_zone(Zone.HAND, action(trash(THIS.now_in(Zone.HAND)),
            when(there_is(YOU.signi.of(SigniClass.INSECT)) & there_is(THE_SPELL.costing(0)),
                counter_spell()), timing=SPELL_CUT_IN)),
    burst=[draw(1), when(there_is(YOU.signi.of(SigniClass.INSECT)), discard(1, OPPONENT))])
define_card("WX17-032",  # Pythagorage, Square of Defining Wisdom
    auto(is_vanished(ALL_SIGNI.excluding(facing(THE_OTHER)), Vanishing.IN_BATTLE, by=YOU.signi),
         up(THE_OTHER), per_turn=1),
    auto(attacks(YOU.signi.of(SigniClass.WISDOM)), power(target(ALL_SIGNI), +1000)),
    auto(attacks(), to_ener(target(OPPONENT.signi.power(at_least=15000))),
         when=wisdom(11)),
    burst=vanish(ALL_SIGNI.power(at_least=10000)))
define_card("WX17-033",  # Code Eat Caviarra
    enter(look_at(seen := top(YOU.deck, 3)),
        attach_accessory(THIS, choose(among(seen).signi.with_icon(Icon.ACCESSORY), up_to=1)),
        to_bottom(seen)),
    in_zone(Zone.ENER, action(2 * G + ANY,
            attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)),
            timing=(MAIN_PHASE, ATTACK_PHASE))),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS).of(COOKING), +1000))),
    auto(arrives(THIS.now_in(Zone.ACCESSORY)),
        when(there_is(host_of(THIS).of(COOKING)),
            to_ener(target(OPPONENT.signi.power(at_most=power_of(host_of(THIS)) - 1))))))
define_card("WX17-035",  # Pigsie, Phantom Apparition
    layer(APPARITION, auto(attacks(), lose_abilities(target(facing(THIS)), regain=False))),
    layer(APPARITION, auto(is_vanished(), lose_abilities(target(OPPONENT.signi), regain=False))))
define_card("WX17-036",  # Brownie, Phantom Apparition
    const(grant_burst(YOU.cards.of(APPARITION), trash(target(OPPONENT.signi)))))
define_card("WX17-037",  # Enkid, Wild Clay Body
    enter(draw(1), cost=trash(choose(YOU.hand.signi.with_icon(Icon.RISE)))),
    enter(must_pay(to_deck(choose(YOU.trash.signi.with_icon(Icon.RISE), 3)), shuffle(), draw(1)),
        cost=FREE),
    burst=draw(1))
define_card("WX17-038",  # ≡Taitotsu≡, Natural Star
    const(grant(THIS, auto(attacks(), reveal(seen := top_until(YOU.deck.of(SPACE))),
                when(there_is(among(seen).of(SPACE)),
                    vanish(target(OPPONENT.signi.level(level_of(among(seen).of(SPACE)))))),
                shuffled_to_bottom(seen))), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX17-039",  # ≡Costrin≡, Natural Star
    action(down(THIS), either(note(0), note(1), note(2), note(4), note(5)),
        reveal(seen := top_until(YOU.deck.of(SPACE).level(NOTED))),
        to_hand(among(seen).of(SPACE).level(NOTED)), shuffled_to_bottom(seen)))
define_card("WX17-040",  # Victory Song of Connected Destruction
    some_of(when(count(OPPONENT.hand)>count(YOU.hand), draw(1)),
        when(count(OPPONENT.ener)>count(YOU.ener), to_ener(top(YOU.deck))),
        [foe := target(OPPONENT.signi), when(count(OPPONENT.life)>count(YOU.life), vanish(foe))],
        up_to=3))
define_card("WX17-041",  # Timerbomb, Super Trap
    action(down(THIS), look_at(seen := top(YOU.deck, 3)), set_trap(choose(among(seen), up_to=1)),
        to_bottom(seen)),
    trap=may_pay(3 * U + 3 * ANY, to_hand(OPPONENT.signi)),
    burst=[foe := target(OPPONENT.signi), if_you_do(to_hand(choose(YOUR_TRAPS)), to_hand(foe))])
define_card("WX17-042",  # §Sakurae§, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
        may_pay(U, put_on_field(THIS.now_in(Zone.TRASH)))),
    enter(when(it_is(Status.FROM_THE_TRASH), look_at(OPPONENT.hand))),
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WX17-043",  # §Shirae§, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
        may_pay(U, put_on_field(THIS.now_in(Zone.TRASH)))),
    burst=ener_charge(1))
define_card("WX17-044",  # ARROW RAIN
    look_at(seen := top(YOU.deck, 5)), set_trap(any_number(among(seen))), trash(seen),
    price=action(U + ANY, trap := target(YOUR_TRAPS),
                 if_you_do(exclude(THIS.now_in(Zone.TRASH)), activate_trap(trap)),
                 timing=(MAIN_PHASE, ATTACK_PHASE), from_trash=True),
    trap=[attacker := target(ALL_SIGNI.that_are(Status.ATTACKING)),
          when(count(YOU.life) <= 2,
               may_pay(U,
                       during(Duration.THIS_ATTACK, cannot(takes_damage(YOU, by=THAT)),
                              about=attacker),
                       during(Duration.THIS_ATTACK, cannot(takes_damage(OPPONENT, by=THAT)),
                              about=attacker)))],
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WX17-045",  # FLASH
    draw(1),
    discard(1),
    in_zone(Zone.TRASH, auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
            down(target(OPPONENT.signi)))))
define_card("WX17-046",  # #Bisection#, Half-Cut of Dividing Wisdom
    enter(put_on_field(target(YOU.ener.of(SigniClass.WISDOM).level(at_most=3))),
        when=wisdom(3)),
    auto(is_vanished(ALL_SIGNI, by=THIS),
        vanish(target(OPPONENT.signi.power(at_least=last_power_of(THAT),
                    at_most=last_power_of(THAT)))),
        when=wisdom(7)),
    auto(attacks(), vanish(ALL_SIGNI.other.power(at_least=power_of(THIS), at_most=power_of(THIS))),
        when=wisdom(11)))
define_card("WX17-047",  # #Congruence#, Twins of Equal Wisdom
    enter(to_ener(top(YOU.deck)), when=wisdom(2)),
    enter(draw(1), when=wisdom(3)),
    burst=ener_charge(1))
define_card("WX17-048",  # Code Eat Baguette
    instead(is_vanished(YOU.signi.of(COOKING)), cost=trash(choose(accessories_of(THAT))),
            optional=True, when=OPPONENTS_TURN))
define_card("WX17-049",  # Spore, Natural Bacteria
    enter(power(target(OPPONENT.signi), -2000)),
    action([remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS)],
        put_on_field(THIS.now_in(Zone.TRASH)), when=marked_lanes(OPPONENT, Marker.VIRUS) >= 2,
        from_trash=True),
    burst=[mark_lane(OPPONENT, Marker.VIRUS),
        then(power(target(OPPONENT.signi.that_are(Status.INFECTED)), -5000))])
define_card("WX17-050",  # Kobold, Phantom Apparition
    enter(to_deck(target(YOU.trash.of(APPARITION), up_to=4)), shuffle()),
    burst=search(YOU.deck.of(APPARITION)))
define_card("WX17-051",  # Dwarf, Phantom Apparition
    layer(APPARITION, action([W, trash(THIS)],
            to_hand(target(OPPONENT.signi.level(last_level_of(THIS)))))),
    burst=to_hand(target(OPPONENT.signi.level(at_most=2))))
define_card("WX17-052",  # Troll, Phantom Apparition
    layer(APPARITION, auto(is_vanished(), may(to_hand(THIS.now_in(Zone.ENER))),
            when=OPPONENTS_TURN)))
define_card("WX17-053",  # Ishtaro, Vengeful Bull Raiser
    auto(attacks(), power(THIS, 3000 * count(YOU.signi.with_icon(Icon.RISE)))),
    auto(attacks(), foe := target(facing(THIS)),
        when(count(YOU.signi.with_icon(Icon.RISE)) >= 2, vanish(foe))))
define_card("WX17-054",  # Gugalanne, Heavenly Bull Wrapped in Flames
    auto(is_risen_on(), power(YOU.signi, +2000)))
define_card("WX17-055",  # Humbaba, Hybrid Monster
    auto(leaves(), card := target(last_under(THIS).now_in(Zone.TRASH).signi.with_icon(Icon.RISE,
                False)), may(put_on_field(card, enter=False)), when=OPPONENTS_TURN),
    rise=YOU.signi.of(RED).level(at_most=2))
define_card("WX17-057",  # ≡Albedo≡, Natural Star
    enter(search(YOU.deck.level(level_of(discarded := choose(YOU.hand.of(SPACE))))),
        cost=trash(discarded)),
    burst=draw(1))
define_card("WX17-059",  # ≡Ecliptic≡, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 1, 2, 3, 4))))
define_card("WX17-061",  # ≡Equinox≡, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 1, 2, 3))))
define_card("WX17-062",  # Claymore, Medium Trap
    action(trash(THIS), rearrange_traps(), draw(1), timing=ATTACK_PHASE))
define_card("WX17-063",  # Plasbomb, Medium Trap
    enter(to_deck(target(YOU.trash.signi.with_icon(Icon.TRAP).not_named("中罠 プラスボム"),
                up_to=3)), shuffle(), cost=FREE),
    trap=[to_deck(OPPONENT.trash), note(count(THIS_WAY)), shuffle(OPPONENT),
        when(NOTED >= 10, may_pay(U, then(vanish(target(OPPONENT.signi)))))],
    burst=draw(1))
define_card("WX17-064",  # Mine, Small Trap
    auto(is_vanished(), may_pay(U, search(YOU.deck.of(TRICK).level(2)))))
define_card("WX17-065",  # §Takaashi§, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), freeze(target(OPPONENT.signi, up_to=2))),
    burst=[down(foes := target(OPPONENT.signi, up_to=2)), freeze(foes)])
define_card("WX17-066",  # §Yakouchi§, Phantom Insect
    enter(draw(1), discard(1)),
    action(down(THIS), draw(1), discard(1)))
define_card("WX17-067",  # §Yunohana§, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
        when((count(YOU.hand) <= 3) & there_is(YOU.signi.of(SigniClass.INSECT)), draw(1))),
    burst=draw(1))
define_card("WX17-068",  # §Umihota§, Phantom Insect
    auto(attacks(), draw(1), discard(1)),
    auto(is_vanished(), draw(1), discard(1)))
define_card("WX17-069",  # §Shiomaneki§, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), look_at(OPPONENT.hand)),
    burst=ener_charge(1))
define_card("WX17-070",  # §Yago§, Phantom Insect
    enter(draw(1), discard(1)))
define_card("WX17-071",  # FAKE DOLL
    to_top(target(OPPONENT.signi.of(ORIGIN_SPIRIT))),
    trap=one_of(to_hand(target(YOU.trash.of(COLORLESS))),
        [look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.of(COLORLESS)))]),
    burst=one_of(to_hand(target(YOU.trash.of(COLORLESS))),
        [look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.of(COLORLESS)))]))
define_card("WX17-072",  # #Venndia#, Set of Circular Wisdom
    enter(grant(THIS, Keyword.CANNOT_BE_VANISHED),
        when=wisdom(7)))
define_card("WX17-073",  # #Rounding#, Disposal of Ending Wisdom
    const(power(YOU.signi, +3000), when=wisdom(5)),
    const(power(YOU.signi, +5000), when=wisdom(8)))
define_card("WX17-074",  # #Line#, Line of Opportune Wisdom
    const(grant(THIS, ASSASSIN), when=wisdom(8)))
define_card("WX17-075",  # Code Eat Tartar
    auto(enters(facing(THIS).level(at_most=2)), may(vanish(THAT))),
    in_zone(Zone.ENER, action(G, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                auto(enters(facing(THIS).level(at_most=level_of(THIS) - 1)), may(vanish(THAT)))))),
    burst=[ally := target(YOU.signi),
        vanish(target(OPPONENT.signi.level(at_most=level_of(ally) - 1)))])
define_card("WX17-076",  # Code Eat Tunamayo
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    auto(arrives(THIS.now_in(Zone.ACCESSORY)),
        when(there_is(host_of(THIS).of(COOKING).level(at_most=2)), draw(1))),
    auto(arrives(THIS.now_in(Zone.ACCESSORY)),
        when(there_is(host_of(THIS).of(COOKING).level(at_least=3)), to_ener(top(YOU.deck)))))
define_card("WX17-077",  # Code Eat Salsauce
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                auto(TURN_ENDS, may_pay(trash(THIS), either(to_ener(top(YOU.deck, 3)), draw(3))),
                    when=OPPONENTS_TURN)))))
define_card("WX17-078",  # Pylori, Natural Bacteria
    action(trash(THIS), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -10000),
        timing=ATTACK_PHASE))
define_card("WX17-079",  # Salmonella, Natural Bacteria
    action(trash(THIS), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -7000),
        timing=ATTACK_PHASE))
define_card("WX17-080",  # Vibrio, Natural Bacteria
    action(trash(THIS), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -3000),
        timing=ATTACK_PHASE))
