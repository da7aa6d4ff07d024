"""Cards of WX15."""

from .. import (
    ANY, ANY_CARD, AN_ATTACK_PHASE, APPARITION, BACTERIA, BLACK, COLORLESS, COOKING, DOUBLE_CRUSH,
    FREE, GREEN, LANCER, NOTED, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, RED, SHADOW, SPACE, THIS,
    THIS_WAY, TIMES_PAID, TRIPLE_CRUSH, UP, VALOR, YOU, YOUR_LRIG, YOUR_TRAPS, YOUR_TURN, G, K, R,
    U, AttackVariant, Cause, Counter, Duration, Icon, Keyword, Likeness, Marker, Rule, SigniClass,
    Status, Step, Zone, accessories_of, action, activate_trap, activates, among, arrives,
    arts_per_turn, attach_accessory, attacks, auto, base_power, bet, can_attack, cannot, caused_by,
    choose, coins, const, count, declare_kind, depending, discard, discard_at_random, down, draw,
    during, either, ener_charge, enter, enters, facing, found, freeze, gain, gets_an_accessory,
    grant, host_of, if_you_do, in_lane_of, in_zone, instead, is_affected, is_crushed, is_risen_on,
    is_vanished, it_is, lasting, layer, look_at, lower_cost, mark_lane, marked_lanes, may, may_pay,
    mill, must_pay, negate_attack, not_caused_by, note, of_declared_kind, one_of, one_or_more_of,
    optional_times, power, power_of, put_on_field, remove_marker, repeat, reveal, rule, search,
    set_trap, shuffle, some_of, step_starts, subjects_this_turn, takes_damage, target, then,
    there_is, there_is_no, this_turn, to_bottom, to_ener, to_hand, to_life, top, trash, unless,
    vanish, when,
)
from ..definitions import define_card

define_card("WX15-001",  # Ril, Memory of Truth
    const(power(YOU.signi.of(VALOR).with_icon(Icon.RISE), +3000)),
    auto(step_starts(YOU, Step.MAIN), look_at(seen := top(YOU.deck)),
        put_on_field(choose(among(seen).signi.of(RED), up_to=1))),
    action(coins(1), reveal(OPPONENT.hand), reveal(choose(OPPONENT.lrig_deck, 3, by=OPPONENT))))
define_card("WX15-002",  # Miracle Aya! IV
    auto(step_starts(YOU, Step.MAIN), look_at(seen := top(YOU.deck, 2)),
         set_trap(choose(among(seen), up_to=1)), to_bottom(among(seen))),
    enter(lasting(Duration.THIS_GAME, grant(THIS, auto(
        attacks(OPPONENT.lrig),
        declare_kind(kinds := (ANY_CARD.with_icon(Icon.TRAP),
                               ANY_CARD.with_icon(Icon.TRAP, False)), OPPONENT),
        reveal(card := top(YOU.deck)),
        when(there_is(among(card)) & there_is_no(of_declared_kind(among(card), kinds)),
             during(Duration.THIS_ATTACK,
                    cannot(caused_by(takes_damage(YOU), OPPONENT, Cause.ATTACK))))))),
          cost=coins(2)))
define_card("WX15-003",  # Mel=Martini
    auto(not_caused_by(is_vanished(YOU.signi.that_are(Status.WITH_AN_ACCESSORY)), YOU),
        may(draw(1))),
    auto(step_starts(YOU, Step.MAIN),
        may(reveal(seen := top(YOU.deck, 3)),
            to_ener(choose(among(seen).with_icon(Icon.ACCESSORY))), to_bottom(seen))),
    action(coins(3), during(Duration.NEXT_TURN,
            const(arts_per_turn(OPPONENT, 0), rule(OPPONENT, Rule.CANNOT_USE_SPELLS),
                rule(OPPONENT, Rule.MUST_ATTACK))),
        during(Duration.NEXT_TURN, cannot(activates(OPPONENT.cards)))))
define_card("WX15-004",  # Nanashi, That Four Another
    const(power(OPPONENT.signi.that_are(Status.INFECTED), -1000)),
    auto(step_starts(YOU, Step.MAIN), mark_lane(OPPONENT, Marker.VIRUS)),
    action(coins(2), during(Duration.OPPONENTS_NEXT_TURN, const(grant(YOU.signi, SHADOW)))))
define_card("WX15-005",  # Finishing Touches on the Fire Dragon
    put_on_field(card := found(YOU.deck.signi.with_icon(Icon.RISE)), enter=False),
    note(power_of(THIS_WAY)),
    shuffle(),
    when(there_is(among(card).now_in(Zone.FIELD)),
        when(PAID_EXTRA, vanish(OPPONENT.signi.power(at_most=NOTED)),
            otherwise=vanish(target(OPPONENT.signi.power(at_most=NOTED))))),
    cost=bet(2))
define_card("WX15-006",  # Painful Separation from Loved Ones
    this_turn(auto(not_caused_by(is_vanished(YOU.signi), YOU), vanish(target(OPPONENT.signi)))),
    when(PAID_EXTRA, this_turn(auto(not_caused_by(is_vanished(YOU.signi), YOU),
                to_life(top(YOU.deck))))),
    cost=bet(1),
    when=OPPONENTS_TURN)
define_card("WX15-009",  # Ril, Memory of Mutual Favor
    enter(gain(Counter.COINS)))
define_card("WX15-010",  # Your Flame, Martyred Name
    grant(YOU.signi.of(VALOR), instead(is_vanished(), once=True)))
define_card("WX15-011",  # Flame-Awned Flash
    vanish(OPPONENT.signi.power(at_most=1000)))
define_card("WX15-014",  # Powerful Aya! I
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX15-015",  # Task Draw
    when(PAID_EXTRA, draw(4), otherwise=draw(2)),
    cost=bet(2))
define_card("WX15-016",  # Slip Knot
    grant(YOUR_LRIG, auto(attacks(OPPONENT.signi),
            may(mill(1), when(there_is(THIS_WAY.with_life_burst()), negate_attack())))))
define_card("WX15-017",  # Trip Trap
    activate_trap(target(YOUR_TRAPS)))
define_card("WX15-020",  # Mel=Kalua
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX15-021",  # Thundering Earthenware
    vanish(first := target(OPPONENT.signi.power(at_least=15000))),
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi.power(at_least=12000).but(first)))),
    cost=bet(1))
define_card("WX15-022",  # Adapting to Changed Circumstances
    to_ener(found(YOU.deck.signi.with_icon(Icon.ACCESSORY))),
    shuffle())
define_card("WX15-025",  # Nanashi, That One Remodeled
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX15-026",  # Bio Hazard
    depending(PAID_EXTRA, put_on_field(target(YOU.trash.signi.of(BLACK), 2)),
        otherwise=put_on_field(target(YOU.trash.signi.of(BLACK)))),
    cost=bet(2))
define_card("WX15-027",  # Spread Death
    foe := target(OPPONENT.signi),
    when(there_is(among(foe).that_are(Status.INFECTED)), power(foe, -12000),
        otherwise=power(foe, -7000)))
define_card("WX15-028",  # Abnormal Lover
    note(marked_lanes(OPPONENT, Marker.VIRUS)),
    repeat(NOTED, may(remove_marker(OPPONENT, Marker.VIRUS))),
    then(to_hand(target(YOU.trash.signi.of(BLACK), NOTED - marked_lanes(OPPONENT, Marker.VIRUS)))))
define_card("WX15-029",  # More Coin Salvage
    depending(PAID_EXTRA, to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), 2)),
        otherwise=to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG)))),
    cost=bet(2))
define_card("WX15-030",  # Invest Charging
    when(PAID_EXTRA, to_ener(top(YOU.deck, 2)), otherwise=to_ener(top(YOU.deck))),
    cost=bet(2))
define_card("WX15-031",  # Nurari, Phantom Apparition Princess
    layer(APPARITION, cannot(is_affected(THIS, by=OPPONENT.cards.arts.costing(at_least=5)
                | OPPONENT.cards.spells.costing(at_least=5)))),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WX15-032",  # Odanobu, Great Demon of Pride
    const(grant(THIS, TRIPLE_CRUSH), when=it_is(Status.IN_THE_CENTER_LANE)),
    enter(vanish(target(OPPONENT.signi.power(at_most=power_of(THIS))))),
    rise=YOU.signi.of(VALOR),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=10000))),
                 search(YOU.deck.of(VALOR))))
define_card("WX15-033",  # ≡Garnet Star≡, Natural Star Princess
    auto(is_crushed(OPPONENT, by=THIS), may_pay(ANY, to_hand(found(YOU.deck)), shuffle())),
    enter(foe := target(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)),
        when(count(OPPONENT.life)>count(YOU.life), vanish(foe))),
    burst=unless(OPPONENT, either(discard(2, OPPONENT),
            trash(choose(OPPONENT.ener, 2, by=OPPONENT)), by=OPPONENT),
        then(trash(target(OPPONENT.signi, by=OPPONENT)))))
define_card("WX15-034",  # Ark of Fighting Spirit
    some_of(search(YOU.deck.of(VALOR)),
        [foe := target(OPPONENT.signi),
            when(there_is(YOU.signi.with_icon(Icon.RISE)), vanish(foe))], up_to=2),
    price=const(lower_cost(THIS, 2 * R), when=there_is(YOU.signi.power(at_least=15000))))
define_card("WX15-035",  # Honeytra, Super Trap
    auto(attacks(), activate_trap(target(in_lane_of(THIS, YOUR_TRAPS)))),
    enter(look_at(seen := top(YOU.deck, 2)), set_trap(choose(among(seen), up_to=1)),
        to_bottom(seen)),
    burst=[discard(1, OPPONENT), depending(there_is(YOUR_TRAPS), down(target(OPPONENT.signi)))])
define_card("WX15-036",  # §Otagame§, Great Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), may(put_on_field(THIS.now_in(Zone.TRASH)))),
    enter(foe := target(OPPONENT.signi),
        when(there_is(YOU.signi.other.of(SigniClass.INSECT)), down(foe), freeze(foe))),
    burst=[draw(3), discard(2)])
define_card("WX15-037",  # #Nobel#, Treasure of Colorful Wisdom
    const(power(THIS, 3000 * count(YOU.signi.other.of(SigniClass.WISDOM)))),
    can_attack(THIS, AttackVariant.FAR_LANE),
    burst=[reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).of(SigniClass.WISDOM)), draw(2), otherwise=draw(1))])
define_card("WX15-038",  # Code Order Steak
    const(grant(THIS, LANCER), when=it_is(Status.WITH_AN_ACCESSORY)),
    const(power(THIS, +3000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=there_is(accessories_of(THIS).named("コードイート テキソス"))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(2)))
define_card("WX15-039",  # †Nihoningyo†, Death Play Princess
    auto(attacks(), foe := target(OPPONENT.signi),
        card := target(YOU.trash.of(SigniClass.PLAYGROUND)), power(foe, -4000),
        when(there_is(among(foe).power(at_most=0)),
            may(if_you_do(vanish(THIS), put_on_field(card))))),
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD.signi))),
            to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND))))),
    burst=to_hand(target(YOU.trash.signi.not_of(COLORLESS))))
define_card("WX15-040",  # Oigona, Natural Bacteria Princess
    auto(is_vanished(), when(marked_lanes(OPPONENT, Marker.VIRUS) >= 2,
            may(remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS),
                put_on_field(THIS.now_in(Zone.ENER))))),
    enter(power(target(OPPONENT.signi.that_are(Status.INFECTED)), -10000)),
    burst=[foe := target(OPPONENT.signi),
        when(there_is(among(foe).that_are(Status.INFECTED)), power(foe, -12000),
            otherwise=power(foe, -8000))])
define_card("WX15-041",  # Akechi, Ruler of Three Days
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=7000)))),
    rise=YOU.signi.of(RED).level(at_most=2),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WX15-042",  # Ranma, Two Swords Attendant
    enter(search(YOU.deck.of(VALOR)), cost=trash(choose(YOU.hand.signi.with_icon(Icon.RISE)))),
    burst=draw(1))
define_card("WX15-043",  # Nohime, Returning Butterfly of Earnestness
    auto(is_risen_on(), draw(1)),
    burst=draw(1))
define_card("WX15-044",  # ≡Regulus≡, Natural Star
    action(down(THIS), draw(1), when=there_is(OPPONENT.signi.level(at_least=3))))
define_card("WX15-045",  # ≡Hadar≡, Natural Star
    enter(when(count(OPPONENT.hand) <= 2, draw(1))),
    burst=draw(1))
define_card("WX15-046",  # ≡Antares≡, Natural Star
    enter(when(there_is(OPPONENT.signi.power(at_least=1000, at_most=1000)), draw(1))),
    burst=draw(1))
define_card("WX15-047",  # Oneclick, Large Trap
    action(down(THIS), either(draw(1), set_trap(choose(YOU.hand)))))
define_card("WX15-048",  # Comrus, Medium Trap
    enter(when(there_is(YOUR_TRAPS), draw(1))))
define_card("WX15-049",  # Browcra, Small Trap
    enter(when(there_is_no(YOUR_TRAPS), look_at(seen := top(YOU.deck, 2)),
            set_trap(choose(among(seen), up_to=1)), to_bottom(seen))))
define_card("WX15-050",  # §Tonosama§, Phantom Insect
    action(down(THIS), draw(1), when=there_is(YOU.signi.other.of(SigniClass.INSECT))))
define_card("WX15-051",  # §Kurumaba§, Phantom Insect
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.INSECT)))], draw(2), discard(1)),
    burst=draw(1))
define_card("WX15-052",  # §Shouryou§, Phantom Insect
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.INSECT)))], draw(1)),
    burst=draw(1))
define_card("WX15-053",  # SLASH OUT
    draw(3),
    discard(1),
    trap=may_pay([trash(choose(YOUR_TRAPS.other)), U], vanish(target(OPPONENT.signi))),
    burst=one_of(draw(1), [look_at(seen := top(YOU.deck, 2)),
            repeat(2, set_trap(choose(among(seen), up_to=1))), trash(seen)]))
define_card("WX15-054",  # #Multip#, Multiplication of Four Wisdoms
    const(grant(THIS, auto(is_crushed(OPPONENT, by=THIS), to_ener(top(YOU.deck, 2)))),
          when=there_is(YOU.lrig.of(GREEN)) & it_is(Status.IN_THE_CENTER_LANE)),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX15-055",  # #Minu#, Subtraction of Four Wisdoms
    auto(is_vanished(facing(THIS)), when(it_is(UP), draw(1)), when=YOUR_TURN & AN_ATTACK_PHASE),
    burst=draw(1))
define_card("WX15-056",  # #Plus#, Addition of Four Wisdoms
    auto(is_vanished(facing(THIS)), when(it_is(UP), to_ener(top(YOU.deck))), when=YOUR_TURN
        & AN_ATTACK_PHASE),
    burst=ener_charge(1))
define_card("WX15-057",  # Code Eat Burger
    action(down(THIS), to_ener(top(YOU.deck)),
        when(there_is(THIS_WAY.signi.with_icon(Icon.ACCESSORY)), draw(1))))
define_card("WX15-058",  # Code Eat Teaksauce
    enter(to_ener(top(YOU.deck, 2)), cost=trash(choose(YOU.hand.of(COOKING)))),
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                auto(attacks(), to_ener(top(YOU.deck)))))),
    burst=ener_charge(1))
define_card("WX15-059",  # Code Eat Fripota
    auto(gets_an_accessory(YOU.signi), may_pay(to_ener(choose(YOU.hand.of(COOKING))), draw(1)),
        per_turn=1),
    burst=ener_charge(1))
define_card("WX15-060",  # Extreme Food
    ally := target(YOU.signi),
    if_you_do(vanish(target(OPPONENT.signi.power(at_most=power_of(ally) - 1))),
              to_ener(top(YOU.deck))),
    price=const(lower_cost(THIS, G,
            count(YOU.signi.of(COOKING).that_are(Status.WITH_AN_ACCESSORY)))))
define_card("WX15-061",  # †Annabelle†, Wretched Play
    auto(is_vanished(OPPONENT.signi, by=THIS),
        may_pay(ANY, trash(THIS), then(put_on_field(target(YOU.trash.signi), down=True)))))
define_card("WX15-062",  # †Chucky†, Imitating Play
    enter(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=3)), down=True),
        cost=ANY),
    burst=ener_charge(1))
define_card("WX15-063",  # †Waranin†, Different Blood Play
    enter(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=2)), down=True),
        cost=ANY),
    burst=ener_charge(1))
define_card("WX15-064",  # Madcow, Natural Bacteria
    action(down(THIS), foe := target(OPPONENT.signi.that_are(Status.INFECTED)),
           remove_marker(OPPONENT, Marker.VIRUS, lane_of=foe), power(among(foe), -7000),
           when(there_is(among(foe).power(at_most=0)), draw(1))))
define_card("WX15-065",  # Rabies, Natural Bacteria
    enter(power(target(OPPONENT.signi.that_are(Status.INFECTED)), -3000)),
    burst=draw(1))
define_card("WX15-066",  # Echinoco, Natural Bacteria
    const(power(OPPONENT.signi.that_are(Status.INFECTED), -1000)),
    burst=draw(1))
define_card("WX15-067",  # Melt Fact
    one_or_more_of(
        to_hand(target(YOU.trash.signi.of(BLACK))),
        power(target(OPPONENT.signi), -7000),
        up_to=2, when=TIMES_PAID >= 2),
    cost=optional_times(remove_marker(OPPONENT, Marker.VIRUS), up_to=3),
    price=const(lower_cost(THIS, 2 * K), when=TIMES_PAID >= 1))
define_card("WX15-068",  # Meng Huo, Southern King of the Four Prefectures
    action([down(THIS), trash(choose(YOU.ener.of(VALOR)))],
        vanish(target(OPPONENT.signi.power(at_most=10000)))),
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=12000))),
        when=there_is(YOU.signi.with_icon(Icon.RISE))))
define_card("WX15-069",  # Zhurong, Flaming Body of the Four Prefectures
    auto(is_vanished(), may_pay(R, search(YOU.deck.of(VALOR)))))
define_card("WX15-070",  # Bors, Holy Body of the Round Table
    action(down(THIS), grant(target(YOU.signi.with_icon(Icon.RISE)), DOUBLE_CRUSH)))
define_card("WX15-071",  # Kay, Broken Sword of the Round Table
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=5000))),
        when=there_is(YOU.signi.with_icon(Icon.RISE))))
define_card("WX15-072",  # Zhang Jiao, Yellow Leader of Talisman Arts
    auto(is_vanished(), may_pay(R, search(YOU.deck.of(VALOR).level(1)))))
define_card("WX15-073",  # Arthra, Victory of the Round Table
    enter(vanish(target(OPPONENT.signi.power(at_most=1000)))),
    enter(draw(1)),
    rise=YOU.signi.of(RED).level(1))
define_card("WX15-074",  # Gareth, White Spear of the Round Table
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=2000))),
        when=there_is(YOU.signi.with_icon(Icon.RISE))))
define_card("WX15-075",  # Yellow Turban, Yellow Soldier of Uprising
    auto(is_vanished(), may_pay(R, search(YOU.deck.of(VALOR).level(2)))))
define_card("WX15-076",  # ≡Almach≡, Natural Star
    action([down(THIS), trash(choose(YOU.ener.of(SPACE)))],
        vanish(OPPONENT.signi.power(at_most=7000))))
define_card("WX15-077",  # ≡Betelgeuse≡, Natural Star
    const(base_power(THIS, 12000), when=count(OPPONENT.signi) >= 3))
define_card("WX15-078",  # ≡Sirius≡, Natural Star
    const(base_power(THIS, 8000), when=count(OPPONENT.signi).equals(3)))
define_card("WX15-079",  # ≡Procyon≡, Natural Star
    const(base_power(THIS, 5000), when=count(OPPONENT.signi).equals(3)))
define_card("WX15-080",  # Differing Thoughts
    vanish(first := target(OPPONENT.signi.power(at_most=5000))),
    depending(there_is(YOU.signi.with_icon(Icon.RISE)),
        vanish(target(OPPONENT.signi.power(at_most=7000).but(first)))))
define_card("WX15-081",  # Bananan, Super Trap
    trap=down(target(OPPONENT.signi, up_to=2)),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX15-082",  # Kabuto Honey, Large Trap
    enter(look_at(seen := top(YOU.deck, 2)), set_trap(choose(among(seen), up_to=1)),
        to_bottom(seen)))
define_card("WX15-083",  # Slichair, Large Trap
    trap=[look_at(seen := top(YOU.deck, 2)), set_trap(choose(among(seen))), to_hand(seen)],
    burst=[look_at(seen := top(YOU.deck)), either(to_hand(seen), set_trap(seen))])
define_card("WX15-084",  # Katori, Medium Trap
    auto(is_vanished(), look_at(seen := top(YOU.deck)),
        may(either(set_trap(seen), set_trap(choose(YOU.hand))))))
define_card("WX15-085",  # Shpin, Medium Trap
    trap=freeze(OPPONENT.signi),
    burst=ener_charge(1))
define_card("WX15-086",  # Roach Motel, Small Trap
    auto(is_vanished(), look_at(seen := top(YOU.deck)), may(set_trap(seen))))
define_card("WX15-087",  # Itete, Small Trap
    trap=discard_at_random(1),
    burst=ener_charge(1))
define_card("WX15-088",  # §Queen Ant§, Phantom Insect
    action([down(THIS), trash(choose(YOU.ener.of(SigniClass.INSECT)))], draw(2)))
define_card("WX15-089",  # §Soldier Ant§, Phantom Insect
    const(base_power(THIS, 12000), when=there_is(OPPONENT.signi.power(at_least=10000))))
define_card("WX15-090",  # §Work Ant§, Phantom Insect
    const(base_power(THIS, 8000), when=there_is(OPPONENT.signi.power(at_least=7000))))
define_card("WX15-091",  # §Child Ant§, Phantom Insect
    const(base_power(THIS, 5000), when=there_is(OPPONENT.signi.power(at_least=3000))))
define_card("WX15-092",  # HOLE OUT
    look_at(seen := top(YOU.deck, 4)),
    set_trap(choose(among(seen), up_to=1)),
    to_bottom(seen))
define_card("WX15-093",  # #Fibonacci#, Formula of True Wisdom
    action(down(THIS), grant(target(YOU.signi.of(SigniClass.WISDOM)),
            can_attack(THIS, AttackVariant.FAR_LANE))))
define_card("WX15-094",  # #Pascal#, Formula of Propagating Wisdom
    can_attack(THIS, AttackVariant.ADJACENT_LANE, when=count(YOU.signi.of(SigniClass.WISDOM)) >= 3))
define_card("WX15-095",  # #Descartes#, Formula of Sage Wisdom
    can_attack(THIS, AttackVariant.ADJACENT_LANE,
        when=count(YOU.signi.of(SigniClass.WISDOM)) >= 3))
define_card("WX15-096",  # #Fermat#, Formula of Theoretical Wisdom
    can_attack(THIS, AttackVariant.ADJACENT_LANE, when=count(YOU.signi.of(SigniClass.WISDOM)) >= 3))
define_card("WX15-097",  # Code Eat Yakisanma
    action([down(THIS), trash(choose(YOU.ener.with_icon(Icon.ACCESSORY)))],
        vanish(target(OPPONENT.signi.power(at_least=12000)))))
define_card("WX15-098",  # Code Eat Kurikin
    auto(attacks(), when(it_is(Status.WITH_AN_ACCESSORY), to_ener(top(YOU.deck)), draw(1))))
define_card("WX15-099",  # Code Eat Shiumai
    const(base_power(THIS, 12000), when=it_is(Status.WITH_AN_ACCESSORY)))
define_card("WX15-100",  # Code Eat Shoropo
    const(base_power(THIS, 8000), when=it_is(Status.WITH_AN_ACCESSORY)))
define_card("WX15-101",  # Code Eat Hoshigaki
    auto(attacks(), when(it_is(Status.WITH_AN_ACCESSORY), draw(1))))
define_card("WX15-102",  # Code Eat Fried Egg
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI))))
define_card("WX15-103",  # Code Eat Gyoz
    const(base_power(THIS, 5000), when=it_is(Status.WITH_AN_ACCESSORY)))
define_card("WX15-104",  # Code Eat Sweet Potato
    auto(attacks(), when(it_is(Status.WITH_AN_ACCESSORY), to_ener(top(YOU.deck)))))
define_card("WX15-105",  # Code Eat Torochee
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS))))
define_card("WX15-106",  # Strict Attire
    to_ener(top(YOU.deck, 2)),
    when(there_is(THIS_WAY.with_icon(Icon.ACCESSORY)), to_ener(top(YOU.deck))))
define_card("WX15-107",  # †Yoyo†, Death Play
    action([down(THIS), trash(choose(YOU.ener.of(SigniClass.PLAYGROUND)))],
        power(target(OPPONENT.signi), -10000)))
define_card("WX15-108",  # †Saramawa†, Wretched Play
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD.signi))),
            power(target(OPPONENT.signi), -7000))))
define_card("WX15-109",  # †Shigabosu†, Imitating Play
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD.signi))),
            power(target(OPPONENT.signi), -3000))))
define_card("WX15-110",  # †Kendama†, Different Blood Play
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD.signi))),
            power(target(OPPONENT.signi), -1000))))
define_card("WX15-111",  # Lactis, Natural Bacteria
    auto(is_vanished(), one_of(repeat(3, mark_lane(OPPONENT, Marker.VIRUS)),
            power(OPPONENT.signi.that_are(Status.INFECTED), -5000))))
define_card("WX15-112",  # Previs, Natural Bacteria
    auto(is_vanished(), repeat(2, may(mark_lane(OPPONENT, Marker.VIRUS)))))
define_card("WX15-113",  # Mentagro, Natural Bacteria
    enter(draw(1), mark_lane(OPPONENT, Marker.VIRUS), cost=trash(choose(YOU.hand.of(BACTERIA)))),
    burst=ener_charge(1))
define_card("WX15-114",  # Plantam, Natural Bacteria
    auto(is_vanished(), mark_lane(OPPONENT, Marker.VIRUS)))
define_card("WX15-115",  # Giftero, Natural Bacteria
    action(down(THIS), foe := target(OPPONENT.signi.that_are(Status.INFECTED)),
        remove_marker(OPPONENT, Marker.VIRUS, lane_of=foe), power(among(foe), -5000)))
define_card("WX15-116",  # Yogurti, Natural Bacteria
    auto(is_vanished(), mark_lane(OPPONENT, Marker.VIRUS)))
define_card("WX15-117",  # Acnes, Natural Bacteria
    action(down(THIS), must_pay(remove_marker(OPPONENT, Marker.VIRUS), draw(1))))
define_card("WX15-118",  # Black Tie Up
    power(OPPONENT.signi, -2000),
    power(OPPONENT.signi.that_are(Status.INFECTED), -3000))
