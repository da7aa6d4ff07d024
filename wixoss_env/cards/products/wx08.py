"""Cards of WX08."""

from .. import (
    ALL_SIGNI, ANY_CARD, ASSASSIN, ATTACK_PHASE, ATTACK_PHASE_STARTS, BEAUTIFUL_TECHNIQUE, BLACK,
    CHARMED, DOUBLE_CRUSH, ELECTRIC_MACHINE, FROZEN, GEM, HEAVEN, LANCER, MAIN_PHASE, NOTED,
    OPPONENT, OPPONENTS_LRIG, ORE, RED, SPACE, THAT, THIS, THIS_WAY, UP, WHITE, YOU, YOUR_TURN, G,
    K, R, U, W, Duration, Icon, Keyword, SigniClass, Status, Zone, action, activates, among,
    attacks, auto, base_power, cannot, charm, choose, const, count, crush, damage, declare_lanes,
    declare_number, discard, down, draw, during, either, ener_charge, enter, enters, exclude, found,
    freeze, grant, if_you_do, in_declared_lanes, in_zone, is_affected, is_crushed, is_frozen,
    is_vanished, it_is, leaves, level_of, look_at, lower_cost, lowest_power, may, may_pay, mill,
    note, note_lane_of, one_of, pays_as, places_signi_in_declared_lanes, power, put_on_field,
    raise_cost, reaches_heaven, repeat, reveal, search, set_color, shuffle, takes_damage, target,
    then, there_is, there_is_no, this_turn, to_bottom, to_ener, to_hand, to_life, to_lrig_deck,
    to_lrig_trash, top, trash, up, uses, vanish, when,
)
from ..definitions import define_card

define_card("WX08-001",  # Hanayo-Four, Golden Orchid Pledge
    auto(enters(YOU.signi.with_cross()), may_pay(2 * R, grant(target(YOU.signi), ASSASSIN))),
    auto(reaches_heaven(YOU.signi), up(THIS), grouped=True),
    action([R, down(THIS)], crush(1), when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX08-002",  # Code Piruluk Zeta
    auto(enters(YOU.signi.with_cross()), may_pay(U, draw(1))),
    auto(reaches_heaven(YOU.signi), down(it := target(OPPONENT.lrig)), freeze(it), grouped=True),
    action(down(THIS), discard(2, OPPONENT), when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX08-003",  # Anne=Fourth, Connected Integrity
    auto(enters(YOU.signi.with_cross()), may_pay(G, to_ener(found(YOU.deck)), shuffle())),
    auto(reaches_heaven(YOU.signi), to_ener(top(YOU.deck, 2)), grouped=True),
    action([W, down(THIS)], to_hand(target(OPPONENT.signi)),
           when=there_is(YOU.signi.that_are(Status.CROSSED))))
define_card("WX08-004",  # Myuu=Flap
    auto(enters(YOU.signi.resonas), power(target(OPPONENT.signi), -7000), when=YOUR_TURN),
    action(to_lrig_trash(choose(YOU.signi.resonas)), vanish(target(OPPONENT.signi))))
define_card("WX08-005",  # Uranus, White Natural Star
    const(set_color(ANY_CARD.not_in(Zone.ENER), WHITE)),
    cannot(is_affected(THIS, by=OPPONENT.cards.of(WHITE))),
    cost=[to_lrig_trash(choose(YOU.signi.resonas)),
          trash(choose(YOU.signi.non_resonas.level(at_least=3)))],
    timing=MAIN_PHASE)
define_card("WX08-006",  # Arachne Pider, Black Phantom Insect
    cannot(activates(OPPONENT.signi.that_are(CHARMED))),
    auto(enters(OPPONENT.signi), charm(THAT, top(OPPONENT.deck))),
    auto(ATTACK_PHASE_STARTS, vanish(target(OPPONENT.signi.that_are(CHARMED), by=OPPONENT))),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.INSECT), 2)),
    timing=MAIN_PHASE)
define_card("WX08-007",  # Reverse Mode
    to_hand(target(YOU.signi.level(at_most=3), up_to=3)))
define_card("WX08-008",  # Mars, White Natural Star
    enter(put_on_field(found(YOU.deck.signi)), shuffle()),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE), 2)),
    timing=MAIN_PHASE)
define_card("WX08-009",  # Hanayo-Three, Combined Flaming Elegance
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX08-010",  # Tenacity
    crush(2, YOU, burst=False),
    note(count(THIS_WAY)),
    then(vanish(target(OPPONENT.signi, NOTED))))
define_card("WX08-011",  # Fiery Harmony
    vanish(target(OPPONENT.signi.that_are(Status.CROSSED))),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX08-012",  # Code Piruluk Theta
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX08-013",  # Rob Move
    down(OPPONENT.signi),
    freeze(OPPONENT.signi),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX08-014",  # Don't Grow
    during(Duration.NEXT_TURN, cannot(enters(OPPONENT.lrigs))),
    when=level_of(OPPONENTS_LRIG) >= 4)
define_card("WX08-015",  # Hammer Chance
    to_life(top(YOU.deck, 2)),
    during(Duration.THIS_GAME, cannot(uses(YOU, ANY_CARD.named("Hammer Chance")))),
    when=there_is_no(YOU.life))
define_card("WX08-016",  # Anne=Third, Converging Exercise
    const(power(YOU.signi.with_cross(), +1000)))
define_card("WX08-017",  # Rapid Advance
    power(YOU.signi, +5000),
    grant(YOU.signi.power(at_least=30000), Keyword.UNAFFECTED_BY_OPPONENTS_ARTS))
define_card("WX08-018",  # Most Humbly Pleased
    grant(YOU.signi.of(BEAUTIFUL_TECHNIQUE), Keyword.CANNOT_BE_VANISHED),
    when=there_is(YOU.signi.that_are(Status.CROSSED)))
define_card("WX08-019",  # Myuu=Ysalis
    const(power(YOU.signi.resonas, +2000)))
define_card("WX08-020",  # Grave Curse
    when(there_is(YOU.lrig.of(BLACK)), mill(10, OPPONENT), otherwise=mill(5, OPPONENT)))
define_card("WX08-021",  # Sasoris, Black Phantom Insect
    enter(declare_lanes(OPPONENT),
          during(Duration.THROUGH_NEXT_TURN, const(power(in_declared_lanes(), -7000)))),
    cost=trash(choose(YOU.hand.of(SigniClass.INSECT), 2)), timing=MAIN_PHASE)
define_card("WX08-022",  # Pay Charging
    if_you_do(discard(1), to_ener(top(YOU.deck, 2))))
define_card("WX08-023",  # Fout, Natural Star Princess
    auto(is_vanished(),
         may_pay(trash(choose(YOU.hand.of(SPACE), 2)), put_on_field(THIS.now_in(Zone.ENER)))),
    enter(exclude(target(OPPONENT.trash)), cost=W),
    action([W, down(THIS)], to_lrig_deck(target(YOU.lrig_trash.resonas))),
    burst=[reveal(it := found(YOU.deck.of(SPACE))),
           when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()])
define_card("WX08-024",  # Sunst, Natural Stone
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    action(trash(choose(YOU.hand.of(ORE, GEM), 3)), crush(1, YOU), crush(1)),
    auto(HEAVEN, grant(THIS, ASSASSIN)),
    right_of="羅石 ムンスト",
    burst=vanish(target(OPPONENT.signi.power(at_most=lowest_power(OPPONENT.signi)))))
define_card("WX08-025",  # Timerbomb, Trap Gun
    cannot(enters(THIS), when=there_is_no(YOU.signi.that_are(Status.CROSSED))),
    auto(leaves(YOU.signi.that_are(Status.CROSSED)), trash(THIS)),
    auto(reaches_heaven(YOU.signi.of(RED)), damage(), grouped=True),
    burst=[draw(1), reveal(card := top(YOU.deck)), to_hand(among(card).signi.with_cross())])
define_card("WX08-026",  # Gorgeous Fissure
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    crush(1),
    price=const(raise_cost(THIS, R, count(YOU.life)),
                lower_cost(THIS, R, count(YOU.signi.of(ORE, GEM)))),
    burst=[it := target(OPPONENT.signi),
           if_you_do(trash(choose(YOU.hand.of(ORE, GEM))), vanish(it))])
define_card("WX08-027",  # Code Art HI
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    action(trash(choose(YOU.hand.of(ELECTRIC_MACHINE))), freeze(target(OPPONENT.signi))),
    auto(HEAVEN, vanish(target(OPPONENT.signi.that_are(FROZEN)))),
    right_of="コードアート D・Y",
    burst=[down(OPPONENT.signi), then(freeze(target(OPPONENT.signi)))])
define_card("WX08-028",  # RECKLESS
    vanish(target(OPPONENT.signi.that_are(FROZEN))),
    draw(3),
    price=const(
        lower_cost(THIS, U,
                   count(YOU.signi.of(ELECTRIC_MACHINE)) + count(OPPONENT.signi.that_are(FROZEN)))),
    burst=[it := target(OPPONENT.signi),
           when(there_is(YOU.signi.of(ELECTRIC_MACHINE)), vanish(it),
                otherwise=[down(it), freeze(it)])])
define_card("WX08-029",  # To'on, Right Rhythm of the Scale
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    action(G, grant(THIS, Keyword.CANNOT_BE_VANISHED), timing=ATTACK_PHASE),
    auto(HEAVEN, it := target(YOU.ener), may(to_hand(it))),
    right_of="音階の左巧 ヘオン",
    burst=this_turn(cannot(takes_damage(YOU))))
define_card("WX08-030",  # Destruction Spirit
    to_hand(OPPONENT.signi),
    price=const(lower_cost(THIS, G, count(YOU.signi.of(BEAUTIFUL_TECHNIQUE))),
                lower_cost(THIS, W, count(YOU.ener.of(BEAUTIFUL_TECHNIQUE)))),
    burst=ener_charge(2))
define_card("WX08-031",  # Herakabuto, Great Phantom Insect
    const(power(OPPONENT.signi, -2000 * count(OPPONENT.signi.that_are(CHARMED)))),
    auto(enters(YOU.signi.resonas), power(OPPONENT.signi.that_are(CHARMED), -5000)),
    burst=[to_hand(target(YOU.trash.of(SigniClass.INSECT))),
           when(there_is(OPPONENT.signi.that_are(CHARMED)), to_hand(target(YOU.trash)))])
define_card("WX08-032",  # Worm Hole
    card := target(OPPONENT.signi), note_lane_of(card), vanish(card),
    during(Duration.THROUGH_NEXT_TURN, cannot(places_signi_in_declared_lanes(OPPONENT))),
    price=const(lower_cost(THIS, K, count(YOU.signi.of(SigniClass.INSECT))
                           + count(OPPONENT.signi.that_are(CHARMED)))),
    burst=[victim := target(OPPONENT.signi),
           when(there_is(among(victim).that_are(CHARMED)), power(victim, -15000),
                otherwise=power(victim, -8000))])
define_card("WX08-033",  # Capella, Natural Star
    const(base_power(THIS, 18000), when=there_is(YOU.signi.resonas)))
define_card("WX08-034",  # Diadem, Natural Star
    auto(attacks(), it := target(OPPONENT.signi),
         when(there_is(YOU.signi.named("羅星 アルシャ"))
                  & there_is(YOU.signi.named("羅星 コロカロ")),
              trash(it))))
define_card("WX08-035",  # Torpedo, Ballista
    const(power(THIS, 2000 * count(YOU.signi.with_cross()))),
    auto(reaches_heaven(YOU.signi), may_pay(2 * R, up(THIS)), grouped=True))
define_card("WX08-036",  # Spinel, Natural Stone
    action(down(THIS), it := target(OPPONENT.signi.power(at_most=10000)),
           if_you_do(to_bottom(choose(YOU.trash.of(ORE, GEM), 5)), vanish(it))),
    action([R, trash(THIS)], mill(5), note(count(THIS_WAY.of(ORE, GEM))),
           then(vanish(target(ALL_SIGNI.level(at_most=NOTED))))))
define_card("WX08-037",  # Moonst, Natural Stone
    enter(one_of(vanish(OPPONENT.signi.power(at_most=3000)), base_power(THIS, 15000)),
        when=it_is(Status.CROSSED)),
    left_of="羅石 サンスト")
define_card("WX08-038",  # Tieye, Natural Stone
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="羅石 キャッチャイ",
    burst=draw(1))
define_card("WX08-039",  # Code Art MM
    auto(is_frozen(OPPONENT.signi), discard(1, OPPONENT), per_turn=1),
    action([U, down(THIS)], vanish(target(OPPONENT.signi)), when=there_is_no(OPPONENT.hand)))
define_card("WX08-040",  # Code Art DY
    enter(discard(1, OPPONENT), when=it_is(Status.CROSSED)),
    left_of="コードアート H・I")
define_card("WX08-041",  # Code Art FM
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="コードアート D・P",
    burst=draw(1))
define_card("WX08-042",  # Contra, Beautiful Symphony
    in_zone(Zone.ENER, const(pays_as(THIS.now_in(Zone.ENER), WHITE))),
    auto(enters(YOU.signi, Zone.ENER), to_ener(top(YOU.deck))))
define_card("WX08-043",  # Heon, Left Technique of the Scale
    enter(reveal(seen := top(YOU.deck, 2)), it := choose(among(seen).of(BEAUTIFUL_TECHNIQUE)),
          when(there_is(among(it)), either(to_ener(it), to_hand(it))), to_bottom(seen),
          when=it_is(Status.CROSSED)),
    left_of="音階の右律 トオン")
define_card("WX08-044",  # Flute, Left Sound of the Musical Performance
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, draw(1)),
    left_of="奏演の右音 クラリネ",
    burst=draw(1))
define_card("WX08-045",  # Nokokuwa, Phantom Insect
    action([K, down(THIS)], vanish(target(OPPONENT.signi.that_are(CHARMED)))))
define_card("WX08-046",  # Tamamushi, Phantom Insect
    enter(it := target(OPPONENT.signi), may(charm(it, top(OPPONENT.deck)))),
    burst=one_of(
        repeat(count(OPPONENT.signi),
               charm(choose(OPPONENT.signi.excluding(ALL_SIGNI.that_are(CHARMED)), by=OPPONENT),
                     top(OPPONENT.deck))),
        power(target(OPPONENT.signi), -5000)))
define_card("WX08-047",  # Kogane, Phantom Insect
    action(down(THIS), power(target(OPPONENT.signi.that_are(CHARMED)), -8000)))
define_card("WX08-048",  # Gruid, Natural Star
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(SPACE))))
define_card("WX08-049",  # Cor Caro, Natural Star
    const(base_power(THIS, 8000),
          when=there_is(YOU.signi.named("羅星 アルシャ", "羅星 ディアデム"))),
    enter(search(YOU.deck.named("羅星 ディアデム")), cost=W))
define_card("WX08-050",  # Sadalme, Natural Star
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(SPACE))))
define_card("WX08-051",  # Alscha, Natural Star
    const(base_power(THIS, 5000),
          when=there_is(YOU.signi.named("羅星 コロカロ", "羅星 ディアデム"))),
    enter(search(YOU.deck.named("羅星 コロカロ")), cost=W))
define_card("WX08-052",  # Sulocin, Natural Star
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(SPACE))))
define_card("WX08-053",  # White Out
    ally := target(YOU.signi.resonas.that_are(UP)),
    foe := target(OPPONENT.signi),
    if_you_do(down(ally), trash(foe)))
define_card("WX08-054",  # Chrysoco, Natural Stone
    const(base_power(THIS, 14000), when=count(YOU.signi.of(ORE, GEM)) >= 3))
define_card("WX08-055",  # Plasbomb, Roaring Gun
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))),
          cost=trash(choose(YOU.hand.signi.with_cross()))))
define_card("WX08-056",  # Chrysobe, Natural Stone
    const(base_power(THIS, 9000), when=count(YOU.signi.of(ORE, GEM)) >= 3))
define_card("WX08-057",  # Mine, Explosive Gun
    action([down(THIS), trash(choose(YOU.hand.signi.with_cross()))],
           vanish(target(OPPONENT.signi.power(at_most=7000)))))
define_card("WX08-058",  # Chrysop, Natural Stone
    const(base_power(THIS, 6000), when=count(YOU.signi.of(ORE, GEM)) >= 3))
define_card("WX08-059",  # Cateye, Natural Stone
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="羅石 タイアイ")
define_card("WX08-060",  # Tuning of Mutual Love
    vanish(target(OPPONENT.signi.power(at_most=5000))),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), grant(target(YOU.signi), DOUBLE_CRUSH)),
    burst=search(YOU.deck.signi.with_cross()))
define_card("WX08-061",  # Twin Attack of the Revolving Storm
    grant(target(YOU.signi.having(DOUBLE_CRUSH)), ASSASSIN))
define_card("WX08-062",  # Code Art MX
    const(base_power(THIS, 14000), when=count(YOU.signi.of(ELECTRIC_MACHINE)) >= 3))
define_card("WX08-063",  # Code Art SZ
    const(base_power(THIS, 9000), when=count(YOU.signi.of(ELECTRIC_MACHINE)) >= 3))
define_card("WX08-064",  # Code Art WS
    const(base_power(THIS, 6000), when=count(YOU.signi.of(ELECTRIC_MACHINE)) >= 3))
define_card("WX08-065",  # Code Art DP
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="コードアート F・M")
define_card("WX08-066",  # BEAUTIFUL
    down(foes := target(OPPONENT.signi, up_to=2)),
    freeze(foes),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), draw(1)),
    burst=search(YOU.deck.signi.with_icon(Icon.CROSS)))
define_card("WX08-067",  # PEEPING DECIDE
    declare_number(),
    look_at(OPPONENT.hand),
    trash(choose(OPPONENT.hand.level(NOTED))))
define_card("WX08-068",  # Radabura, Suspicion of the String Scale
    const(base_power(THIS, 14000), when=count(YOU.signi.of(BEAUTIFUL_TECHNIQUE)) >= 3))
define_card("WX08-069",  # Viola, Temptation of the String Scale
    const(base_power(THIS, 9000), when=count(YOU.signi.of(BEAUTIFUL_TECHNIQUE)) >= 3))
define_card("WX08-070",  # Violi, Captivation of the String Scale
    const(base_power(THIS, 6000), when=count(YOU.signi.of(BEAUTIFUL_TECHNIQUE)) >= 3))
define_card("WX08-071",  # Clarine, Right Sound of the Musical Performance
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    right_of="奏演の音左 フルート")
define_card("WX08-072",  # Resolution
    to_ener(found(YOU.deck)),
    when(there_is(YOU.signi.that_are(Status.CROSSED)), to_ener(found(YOU.deck))),
    shuffle(),
    burst=search(YOU.deck.signi.with_cross()))
define_card("WX08-073",  # Rush
    power(it := target(YOU.signi.having(LANCER) | YOU.signi.having(Keyword.NARROW_LANCER)), +10000),
    grant(it, auto(is_crushed(OPPONENT, by=THIS), to_ener(top(YOU.deck, 2)), grouped=True)))
define_card("WX08-075",  # Tonosama, Phantom Insect
    const(base_power(THIS, 14000), when=count(YOU.signi.of(SigniClass.INSECT)) >= 3))
define_card("WX08-076",  # Kumaze, Phantom Insect
    enter(power(target(OPPONENT.signi.that_are(CHARMED)), -10000),
          cost=trash(choose(YOU.hand.of(SigniClass.INSECT)))),
    burst=ener_charge(1))
define_card("WX08-077",  # Kurumaba, Phantom Insect
    const(base_power(THIS, 9000), when=count(YOU.signi.of(SigniClass.INSECT)) >= 3))
define_card("WX08-078",  # Minmin, Phantom Insect
    auto(leaves(), may(charm(target(OPPONENT.signi), target(OPPONENT.trash)))))
define_card("WX08-079",  # Shouryou, Phantom Insect
    const(base_power(THIS, 6000), when=count(YOU.signi.of(SigniClass.INSECT)) >= 3))
define_card("WX08-080",  # Tsukutsuku, Phantom Insect
    auto(leaves(), may(charm(target(OPPONENT.signi), target(OPPONENT.trash)))))
define_card("WX08-081",  # Dead Make
    repeat(count(OPPONENT.signi),
           charm(choose(OPPONENT.signi.excluding(ALL_SIGNI.that_are(CHARMED)), by=OPPONENT),
                 top(OPPONENT.deck))))
