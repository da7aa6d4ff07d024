"""Cards of WX10."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_EXTRA_TURN, ARM, ASSASSIN, ATTACKS_THIS_TURN, ATTACK_PHASE, BLACK,
    BLUE, CANNOT_ATTACK, CHARMED, COLORLESS, DOUBLE_CRUSH, DOWN, FREE, GEM, GREEN, LANCER,
    MAIN_PHASE, MULTI_ENER, NOTED, OPPONENT, OPPONENTS_LRIG, ORE, ORIGIN_SPIRIT, RED, SPACE, THAT,
    THIS, THIS_WAY, UP, WATER_BEAST, WEAPON, WHITE, YOU, YOUR_LRIG, YOUR_TURN_ENDS, G, K, R, U, W,
    Duration, Group, Likeness, Rule, SigniClass, Status, Zone, action, among, arrange, arrives,
    attack_cost, attacks, auto, base_level, base_power, bursts, cannot, caused_by, chain,
    change_level, charm, charms_of, choose, const, count, declare_lanes, declare_name,
    declare_number, discard, double_power, down, draw, during, either, end_phase, ener_charge,
    enter, enter_when, enters, exceed, exclude, facing, for_a_resona, found, grant, guards,
    if_you_do, in_zone, instead, is_crushed, is_selected, is_vanished, it_is, last_level_of,
    level_of, look_at, lower_cost, may, may_pay, negate_attack, note, note_name, one_of,
    places_signi_in_declared_lanes, power, power_of, put_on_field, redirect, reveal, rule, search,
    select_color, shuffle, some_of, target, then, there_is, there_is_no, this_turn, to_bottom,
    to_ener, to_hand, to_life, to_lrig_deck, to_top, top, trash, trash_charms, up, uses, vanish,
    when, you_use,
)
from ..definitions import define_card

define_card("WX10-001",  # Tamayorihime Five, the Flame
    action(exceed(1, WHITE), to_hand(target(OPPONENT.signi)), per_turn=1),
    action(exceed(1, RED), vanish(target(OPPONENT.signi.power(at_most=15000))), per_turn=1),
    action([exceed(1, WHITE), exceed(1, RED)],
        put_on_field(found(YOU.deck.signi.of(ARM))),
        put_on_field(found(YOU.deck.signi.of(WEAPON))),
        shuffle()),
    when=there_is(YOU.lrig.with_name_part("Tama", ja="タマ")))
define_card("WX10-002",  # Eldora×Mark IV SUPER
    const(power(YOU.signi.of(WATER_BEAST), +2000), when=count(YOU.hand) >= 5),
    auto(attacks(),
         may_pay(discard(1), look_at(seen := top(OPPONENT.life)),
                 when(there_is(among(seen)), may(trash(seen), to_life(top(OPPONENT.deck)))))))
define_card("WX10-003",  # Aiyai★JOKER
    auto(enters(YOU.signi.that_are(DOWN)), may_pay(G + ANY, up(THAT))),
    enter(to_ener(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()),
    action(down(THIS), put_on_field(target(YOU.ener.signi))))
define_card("WX10-004",  # Chain W Cannon
    chain(W + R),
    some_of(grant(target(OPPONENT.signi), CANNOT_ATTACK),
            vanish(target(OPPONENT.signi.power(at_most=7000))),
            grant(target(YOU.signi), DOUBLE_CRUSH), up_to=2))
define_card("WX10-005",  # Dragon Extinguishing Chain
    chain(R + G),
    some_of(
        vanish(target(OPPONENT.signi.power(at_most=12000))),
        when(count(OPPONENT.ener) >= 5,
             trash(choose(OPPONENT.ener, count(OPPONENT.ener) - 4, by=OPPONENT))),
        to_life(top(YOU.deck)), up_to=2))
define_card("WX10-006",  # Merrygoron, Green Fourth Play
    auto(attacks(), it := target(YOU.ener), may(to_hand(it))),
    auto(is_vanished(), to_hand(target(YOU.ener, up_to=2))),
    enter(to_ener(top(YOU.deck, 2))),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND), 3)),
    timing=MAIN_PHASE)
define_card("WX10-007",  # Sashe Moitié, Praying Messenger
    enter(look_at(seen := top(YOU.deck)),
          put_on_field(choose(among(seen).of(SPACE).level(at_most=3), up_to=1))))
define_card("WX10-008",  # Pluto, White Natural Star
    redirect(is_vanished(), Zone.LRIG_TRASH),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    cost=trash(choose(YOU.ener.of(SPACE), 3)),
    timing=ATTACK_PHASE)
define_card("WX10-009",  # Hanayo-Three, Binding Magic Flame
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    auto(you_use(ANY_CARD.spells), up(THIS)),
    action(down(THIS), declare_number(),
        this_turn(cannot(guards(OPPONENT, ANY_CARD.signi.level(NOTED))))))
define_card("WX10-010",  # Three of Tamayorihime, Fiery Gun Dance
    const(lower_cost(YOU.cards.lrigs.excluding(ANY_CARD.assists), R + W)))
define_card("WX10-011",  # Horse-Driving Flame Whip
    during(Duration.THIS_GAME, const(grant(YOUR_LRIG, DOUBLE_CRUSH))),
    during(Duration.THIS_GAME, cannot(enters(YOU.lrigs))),
    when=level_of(YOUR_LRIG) >= 3)
define_card("WX10-013",  # Eldora×Mark III+
    action(FREE, power(target(YOU.signi.of(WATER_BEAST)), +1000), timing=ATTACK_PHASE, per_turn=1))
define_card("WX10-014",  # Worst Condition
    vanish(target(OPPONENT.signi, up_to=2)),
    when=there_is_no(OPPONENT.hand))
define_card("WX10-015",  # Flash Back
    look_at(own := top(YOU.life)),
    may(if_you_do(trash(own), to_life(top(YOU.deck)))),
    look_at(opposing := top(OPPONENT.life)),
    may(if_you_do(trash(opposing), to_life(top(OPPONENT.deck)))),
    in_zone(Zone.LRIG_TRASH,
            auto(bursts(YOU), may_pay(U, to_lrig_deck(THIS.now_in(Zone.LRIG_TRASH))))),
    in_zone(Zone.LRIG_TRASH,
            auto(bursts(OPPONENT), may_pay(U, to_lrig_deck(THIS.now_in(Zone.LRIG_TRASH))))))
define_card("WX10-017",  # Aiyai★Rays
    auto(caused_by(enters(YOU.signi), ANY_CARD), to_ener(found(YOU.deck.of(SigniClass.PLAYGROUND))),
         shuffle(), per_turn=1))
define_card("WX10-018",  # Storm Warning
    this_turn(auto(attacks(OPPONENT.lrig_or_signi), negate_attack(),
                   when=ATTACKS_THIS_TURN <= 2)))
define_card("WX10-019",  # Cup, Green Third Play
    enter(put_on_field(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND), 2)),
    timing=MAIN_PHASE)
define_card("WX10-020",  # Spride, Green Third Play
    redirect(is_vanished(), Zone.LRIG_TRASH),
    enter(to_hand(target(YOU.ener)), cost=FREE),
    cost=trash(choose(YOU.ener.of(SigniClass.PLAYGROUND), 2)),
    timing=ATTACK_PHASE)
define_card("WX10-021",  # Myuu=Icro
    enter(look_at(seen := top(YOU.deck)),
          put_on_field(choose(among(seen).of(SigniClass.INSECT).level(at_most=3), up_to=1))))
define_card("WX10-022",  # Ut'ulls Chain
    chain(K + W),
    one_of(to_hand(target(OPPONENT.signi.level(at_most=3))),
           power(target(OPPONENT.signi), -12000),
           to_hand(target(YOU.trash.signi.of(WHITE, BLACK), up_to=2))))
define_card("WX10-023",  # Black Coffin
    one_of(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))),
           [note_name(excluded := target(OPPONENT.trash.spells)), exclude(excluded),
            during(Duration.THIS_GAME,
                   cannot(uses(OPPONENT, ANY_CARD.sharing(Likeness.NOTED_NAME))))]))
define_card("WX10-024",  # Kumamusu, Black Phantom Insect
    redirect(is_vanished(), Zone.LRIG_TRASH),
    enter(charm(foe := target(OPPONENT.signi), top(OPPONENT.deck)),
          this_turn(attack_cost(THAT, 3 * ANY), about=foe)),
    cost=trash(choose(YOU.ener.of(SigniClass.INSECT), 2)), timing=ATTACK_PHASE)
define_card("WX10-025",  # Five Rainbow
    select_color(YOU.ener, any_number=True),
    when(is_selected(WHITE), to_hand(target(ALL_SIGNI))),
    when(is_selected(RED), vanish(target(ALL_SIGNI.power(at_most=12000)))),
    when(is_selected(BLUE), draw(2)),
    when(is_selected(GREEN), to_ener(top(YOU.deck, 2))),
    when(is_selected(BLACK), power(target(ALL_SIGNI), -12000)))
define_card("WX10-026",  # Penalty Chance
    one_of(when(count(YOU.hand) <= 0, draw(2)),
           [card := target(OPPONENT.signi), when(there_is_no(YOU.signi), down(card))],
           when(AN_EXTRA_TURN, end_phase())))
define_card("WX10-027",  # Ring Draw
    draw(1),
    in_zone(
        Zone.LRIG_TRASH,
        auto(enters(YOU.signi.resonas), may_pay(ANY, to_lrig_deck(THIS.now_in(Zone.LRIG_TRASH))))))
define_card("WX10-028",  # Tansar Four, Natural Star Princess
    auto(enters(YOU.signi.resonas), up(THIS)),
    auto(is_crushed(OPPONENT, by=THIS), may_pay(W, up(target(ALL_SIGNI.resonas)))),
    action([down(THIS), trash(own := choose(YOU.signi.other.non_resonas))],
           to_hand(target(OPPONENT.signi.level(last_level_of(own))))),
    burst=put_on_field(choose(YOU.lrig_deck.resonas)))
define_card("WX10-029",  # Rokukei, Ultimate Sword
    const(power(THIS, 5000 * count(YOU.signi.of(WEAPON)))),
    auto(attacks(), to_hand(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2)))),
    enter(put_on_field(found(YOU.deck.of(WEAPON))), shuffle(), cost=R))
define_card("WX10-030",  # Iris Agate, Natural Stone
    auto(YOUR_TURN_ENDS, discard(1)),
    auto(you_use(ANY_CARD.spells), up(THIS)),
    action(down(THIS), grant(THIS, DOUBLE_CRUSH)),
    action([R, down(THIS)], vanish(target(OPPONENT.signi.power(at_most=power_of(THIS))))),
    burst=[draw(1), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ORE, GEM))])
define_card("WX10-031",  # Flame Cut of the Greatsword
    to_hand(first := target(OPPONENT.signi)),
    vanish(target(OPPONENT.signi.but(first))),
    price=const(lower_cost(THIS, W + R),
                when=there_is(YOU.signi.of(ARM)) & there_is(YOU.signi.of(WEAPON))),
    burst=[trash(discarded := choose(YOU.hand)),
           when(there_is(among(discarded).now_in(Zone.TRASH).of(ARM)),
                to_hand(target(OPPONENT.signi))),
           when(there_is(among(discarded).now_in(Zone.TRASH).of(WEAPON)),
                vanish(target(OPPONENT.signi)))])
define_card("WX10-032",  # Arowana, Water Phantom Princess
    auto(attacks(),
        signi_target := target(OPPONENT.signi), when(count(YOU.hand) >= 7, to_top(signi_target))),
    action(FREE, reveal(top(OPPONENT.deck))),
    burst=to_top(target(OPPONENT.signi)))
define_card("WX10-033",  # Code Heart SWT
    instead(is_vanished(), cost=trash(choose(YOU.hand.spells)), optional=True),
    enter(vanish(target(OPPONENT.signi)), cost=trash(choose(YOU.hand.spells))),
    action(trash(choose(YOU.hand.spells, 2)), vanish(target(OPPONENT.signi)), timing=ATTACK_PHASE),
    burst=[reveal(seen := top(YOU.deck, 5)), to_hand(among(seen).spells), to_bottom(seen)])
define_card("WX10-034",  # Beigoma, Fourth Play Princess
    auto(attacks(), them := target(YOU.signi.other, up_to=2),
         may(vanish(them), note(count(THIS_WAY)), then(to_hand(target(YOU.ener, NOTED))))),
    burst=ener_charge(2))
define_card("WX10-035",  # Luster
    this_turn(auto(attacks(YOU.signi), to_ener(top(YOU.deck)))),
    burst=to_ener(top(YOU.deck, count(YOU.signi) + 1)))
define_card("WX10-036",  # Vesper, Great Phantom Insect
    const(change_level(THIS, -count(OPPONENT.signi.that_are(CHARMED)))),
    const(grant(THIS, ASSASSIN), when=level_of(facing(THIS)) > level_of(THIS)),
    burst=during(Duration.NEXT_TURN,
        const(grant(YOU.signi.that_are(Status.IN_THE_CENTER_LANE)
        .where(lambda card: there_is(facing(card).that_are(CHARMED))), ASSASSIN))))
define_card("WX10-037",  # Shiva, Roaring Fang of Transgression
    const(base_power(THIS, 18000), when=there_is_no(YOU.hand)),
    action(down(THIS), power(target(OPPONENT.signi), -10000), when=there_is_no(YOU.hand)),
    action(trash(YOU.hand), when(count(THIS_WAY) >= 4, to_life(top(YOU.deck)))),
    burst=[trash(YOU.hand), then(to_hand(target(YOU.trash.signi.of(BLACK), up_to=3)))])
define_card("WX10-038",  # Claras, Ultimate Sword
    const(base_power(YOU.signi.of(RED), 15000)),
    const(base_power(THIS, 15000), when=there_is(YOU.signi.of(RED))))
define_card("WX10-039",  # Hachikyu, Greatsword
    enter(search(YOU.deck.of(ARM, WEAPON)), cost=trash(choose(YOU.hand.of(ARM)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))),
          cost=trash(choose(YOU.hand.of(WEAPON)))))
define_card("WX10-040",  # Resonance
    put_on_field(choose(YOU.lrig_deck.resonas)))
define_card("WX10-041",  # Hoiwas, Ballista
    enter(reveal(seen := top(YOU.deck, 2)), note(count(among(seen).of(ARM, WEAPON))),
          to_hand(choose(among(seen).of(ARM))), to_hand(choose(among(seen).of(WEAPON))),
          arrange(seen), when(NOTED <= 0, down(THIS))))
define_card("WX10-042",  # Guriana, Phantom Dragon
    const(base_power(THIS, 8000), when=count(OPPONENT.ener) <= 3),
    action(down(THIS), trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))
define_card("WX10-043",  # Shachi, Water Phantom
    action([down(THIS), down(choose(YOU.signi.other.of(WATER_BEAST).that_are(UP)))], draw(2)))
define_card("WX10-044",  # Pirarucu, Water Phantom
    action(down(THIS), draw(1)))
define_card("WX10-045",  # COOLING OFF
    to_top(target(OPPONENT.signi)),
    price=const(lower_cost(THIS, ANY, count(YOU.signi.of(WATER_BEAST)))),
    burst=search(YOU.deck.of(WATER_BEAST)))
define_card("WX10-047",  # Furami, Phantom Beast
    const(grant(YOU.signi, LANCER), when=there_is(YOU.signi.power(at_least=50000))),
    enter(power(target(ALL_SIGNI), +10000)),
    action(G, power(YOU.signi, +10000)),
    burst=during(Duration.NEXT_TURN, const(power(YOU.signi, +10000))))
define_card("WX10-048",  # Kisekae, Third Play
    auto(is_vanished(OPPONENT.signi, by=THIS),
         may(if_you_do(vanish(THIS), to_hand(target(YOU.ener))))),
    burst=one_of(to_ener(top(YOU.deck)), to_hand(target(YOU.ener))))
define_card("WX10-049",  # Oomakiri, Phantom Insect
    action([K, trash(choose(YOU.signi.non_resonas.other.of(SigniClass.INSECT)))],
           to_hand(target(YOU.trash.spells)), per_turn=1))
define_card("WX10-050",  # Code Anti Elechair
    enter(when(it_is(Status.FROM_THE_TRASH), vanish(target(OPPONENT.signi, by=OPPONENT)))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WX10-051",  # Close Zone
    declare_lanes(None),
    during(Duration.NEXT_TURN, cannot(places_signi_in_declared_lanes(OPPONENT))),
    burst=power(target(OPPONENT.signi), -7000))
define_card("WX10-052",  # Servant Y
    MULTI_ENER,
    enter(to_hand(target(YOU.trash.signi.with_guard()))),
    action(trash(choose(YOU.hand.of(ORIGIN_SPIRIT), 4).together(Group.DIFFERENT_NAMES)),
           trash(ALL_SIGNI.not_of(COLORLESS))),
    burst=to_hand(target(YOU.trash.signi.with_guard())))
define_card("WX10-053",  # Gathering Protection
    one_of(to_hand(target(YOU.trash.signi.with_name_part("Servant", ja="サーバント"), up_to=2)),
           [power(YOU.signi.with_name_part("Servant", ja="サーバント"), +5000),
            grant(YOU.signi.with_name_part("Servant", ja="サーバント"), LANCER)]),
    price=const(
        lower_cost(THIS, 2 * ANY, count(YOU.signi.with_name_part("Servant", ja="サーバント")))))
define_card("WX10-054",  # Nuadu, Greatsword
    const(power(YOU.signi.of(RED), +2000)),
    const(base_power(THIS, 12000), when=there_is(YOU.signi.of(RED))))
define_card("WX10-055",  # Tansar Three, Natural Star
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)), draw(1)),
    burst=draw(1))
define_card("WX10-056",  # Tansar Two, Natural Star
    const(base_power(THIS, 8000), when=there_is(YOU.signi.resonas)),
    action(FREE, base_level(THIS, 4)))
define_card("WX10-057",  # Sanju, Medium Sword
    action([down(THIS), trash(choose(YOU.hand.of(ARM)))],
           search(YOU.deck.of(ARM, WEAPON).level(at_most=3))),
    action([down(THIS), trash(choose(YOU.hand.of(WEAPON)))],
           vanish(target(OPPONENT.signi.power(at_most=7000)))))
define_card("WX10-058",  # Tansar One, Natural Star
    const(base_power(THIS, 5000), when=there_is(YOU.signi.resonas)),
    action(FREE, base_level(THIS, 3)))
define_card("WX10-059",  # M Five, Small Sword
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WEAPON))))
define_card("WX10-060",  # Cross Bounce
    to_hand(target(OPPONENT.signi.with_cross())),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WX10-061",  # Figate, Natural Stone
    const(power(YOU.signi.other.level(3), +3000)))
define_card("WX10-062",  # Amst, Roaring Gun
    enter(when(there_is(YOU.signi.other.of(WEAPON)) & there_is(YOU.signi.other.of(ARM)),
               vanish(target(OPPONENT.signi.power(at_most=7000))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=5000))))
define_card("WX10-063",  # Napolehou, Explosive Gun
    const(grant(THIS, auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=1000))))),
          when=there_is(YOU.lrig.of(RED)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX10-064",  # Sabaana, Phantom Dragon
    const(base_power(THIS, 5000), when=count(OPPONENT.ener) <= 2))
define_card("WX10-065",  # Budo, Small Gun
    enter(it := target(OPPONENT.signi.power(at_most=3000)),
          when(count(OPPONENT.signi) >= 3, vanish(it))),
    burst=draw(1))
define_card("WX10-066",  # Flame Rock of the Descending Star
    vanish(target(OPPONENT.signi.resonas)),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=10000))),
                 vanish(target(OPPONENT.signi.resonas))))
define_card("WX10-067",  # Code Art WGM
    const(base_power(THIS, 12000), when=count(YOU.trash.spells) >= 3),
    enter(trash(found(YOU.deck.spells)), shuffle(), cost=FREE))
define_card("WX10-068",  # Dugong, Water Phantom
    const(grant(THIS, auto(attacks(), declare_name(), reveal(seen := top(OPPONENT.deck)),
                           when(there_is(among(seen).sharing(Likeness.NOTED_NAME)), draw(2)))),
          when=there_is(YOU.lrig.of(BLUE)) & it_is(Status.IN_THE_CENTER_LANE)),
    burst=[draw(1), look_at(top(OPPONENT.deck)), look_at(top(OPPONENT.life))])
define_card("WX10-069",  # Erenozu, Water Phantom
    action(down(THIS), if_you_do(trash(top(OPPONENT.life)), to_life(top(OPPONENT.deck)))),
    burst=draw(1))
define_card("WX10-070",  # Beluga, Water Phantom
    auto(attacks(), either(look_at(top(OPPONENT.deck)), look_at(top(OPPONENT.life)))))
define_card("WX10-071",  # Iruka, Water Phantom
    auto(attacks(), look_at(top(OPPONENT.deck))))
define_card("WX10-072",  # Nafushu, Water Phantom
    action(down(THIS), if_you_do(trash(top(OPPONENT.life)), to_life(top(OPPONENT.deck)))),
    burst=draw(1))
define_card("WX10-073",  # EAT STAR
    this_turn(const(lower_cost(YOU.cards.spells, 2 * ANY), once=True)))
define_card("WX10-074",  # Tsunahiki, Fourth Play
    auto(enters(YOU.signi.that_are(DOWN)), up(THAT)))
define_card("WX10-076",  # Ohajiki, Third Play
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)), draw(1)),
    burst=draw(1))
define_card("WX10-077",  # Hashibiro, Phantom Beast
    enter(double_power(target(YOU.signi))))
define_card("WX10-078",  # Nawatobi, Third Play
    auto(enters(YOU.signi.that_are(DOWN)), up(THAT)))
define_card("WX10-080",  # Nagenawa, Second Play
    auto(caused_by(enters(YOU.signi.other), ANY_CARD), up(THIS)))
define_card("WX10-081",  # Buranko, Second Play
    enter_when(caused_by(enters(THIS), ANY_CARD), to_ener(top(YOU.deck))))
define_card("WX10-083",  # Ayatori, First Play
    auto(caused_by(enters(YOU.signi.other), ANY_CARD), up(THIS)))
define_card("WX10-084",  # Untei, First Play
    enter_when(caused_by(enters(THIS), ANY_CARD), to_ener(top(YOU.deck))))
define_card("WX10-085",  # Call
    reveal(seen := top(YOU.deck, 5)),
    to_hand(choose(among(seen).signi.of(GREEN), up_to=2)),
    trash(seen))
define_card("WX10-086",  # Karemakiri, Phantom Insect
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)), draw(1)),
    burst=draw(1))
define_card("WX10-087",  # Parva, Waterside of Transgression
    enter(to_hand(target(YOU.trash.signi.of(BLACK))), cost=discard(1)))
define_card("WX10-088",  # Jigabachi, Phantom Insect
    enter(if_you_do(trash(charms_of(choose(OPPONENT.signi.that_are(CHARMED)))),
                    to_hand(target(YOU.trash.of(BLACK).level(at_most=2)))),
          cost=FREE))
define_card("WX10-089",  # Ganesha, Joy of Transgression
    enter(charm(THIS, top(YOU.deck))))
define_card("WX10-090",  # Ashinaga, Phantom Insect
    auto(enters(YOU.signi.resonas), power(target(OPPONENT.signi), -2000)))
define_card("WX10-091",  # Bokumakiri, Phantom Insect
    enter(when(there_is(OPPONENT.signi.that_are(CHARMED)), to_ener(top(YOU.deck)))),
    burst=ener_charge(1))
define_card("WX10-092",  # Code Anti Hammerfake
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(THIS.now_in(Zone.TRASH)))),
    burst=draw(1))
define_card("WX10-093",  # Skanda, Skanda of Transgression
    enter(charm(THIS, top(YOU.deck))))
define_card("WX10-094",  # Hanamakiri, Phantom Insect
    enter(when(there_is(OPPONENT.signi.that_are(CHARMED)), draw(1))),
    burst=draw(1))
define_card("WX10-095",  # Mitsubachi, Phantom Insect
    auto(enters(YOU.signi.resonas), power(target(OPPONENT.signi), -1000)))
define_card("WX10-096",  # Violence Jealousy
    to_hand(target(YOU.trash.signi.of(BLACK))),
    action(trash_charms(1), to_hand(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WX10-097",  # Servant Q3
    burst=draw(1))
define_card("WX10-098",  # Servant T3
    burst=draw(1))
define_card("WX10-099",  # Servant D3
    burst=draw(1))
define_card("WX10-100",  # Servant O3
    burst=draw(1))
