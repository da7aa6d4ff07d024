"""Cards of WX11."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATTACK_PHASE, A_MAIN_PHASE,
    BLACK, BLUE, CANNOT_ATTACK, CHANGES_LANE, CHARMED, COLORLESS, DEVIL, DOUBLE_CRUSH, EARTH_BEAST,
    FREE, GEM, HEAVEN, IS_EXCEEDED, LABYRINTH, LANCER, MAIN_PHASE, MULTI_ENER, NOTED, OPPONENT,
    OPPONENTS_TURN, ORE, ORIGIN_SPIRIT, PAID_EXTRA, RED, SKY_BEAST, SPACE, SPELL_CUT_IN, THAT,
    THE_SPELL, THIS, THIS_WAY, UP, WEAPON, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG,
    YOUR_MAIN_PHASE, YOUR_TURN_ENDS, YOU_DRAW, G, K, R, U, W, Cause, Duration, Group, Keyword,
    Likeness, Phase, Status, Vanishing, Zone, action, among, any_number, any_targets, arrange,
    attack_tax, attacks, auto, base_level, base_power, borrow_colors, both, bursts, cannot,
    caused_by, chain, change_level, changes_lane, charm, choose, colors_among, const, count,
    counter_spell, crush, damage, declare_name, discard, discard_at_random, down, draw, during,
    either, end_turn, ener_charge, enter, enter_triggers, enter_when, enters, exceed, exclude,
    found, freeze, grant, happened_this_turn, if_you_do, in_zone, instead, is_affected, is_crushed,
    is_vanished, it_is, last_level_of, last_power_of, leaves, level_of, levels_among, look_at,
    lose_abilities, lower_cost, may, may_pay, mill, note, one_of, optional, power, power_of,
    put_on_field, put_under, rearrange, redirect, refreshes, reveal, search, shuffle, some_of,
    subjects_this_turn, target, then, there_is, this_turn, times_this_turn, to_bottom, to_deck,
    to_ener, to_hand, to_life, to_lrig_deck, top, trash, turn_ends, under, unless, up, use, vanish,
    when,
)
from ..definitions import define_card

define_card("WX11-001",  # Tamayorihime, Eternal Miko
    enter(put_on_field(found(YOU.deck.of(ARM))), shuffle()),
    action(exceed(2), to_hand(target(OPPONENT.signi)), per_turn=1),
    action(exceed(2), grant(target(OPPONENT.lrig), CANNOT_ATTACK), timing=ATTACK_PHASE))
define_card("WX11-002",  # Yuki, Pure White Miko
    auto(caused_by(changes_lane(ALL_SIGNI), YOU), to_ener(top(YOU.deck)), per_turn=1),
    action(exceed(1), rearrange(OPPONENT), timing=(MAIN_PHASE, ATTACK_PHASE)),
    action(exceed(2), to_deck(target(OPPONENT.signi)), shuffle(OPPONENT), per_turn=1))
define_card("WX11-003",  # Hanayo-Four, Snow, Moon, Wind and Fire
    action([R, trash(choose(YOU.hand.signi.of(RED)))], grant(target(YOU.signi.of(RED)), ASSASSIN)),
    action([R, trash(choose(YOU.hand.of(ORE, GEM)))],
           vanish(target(OPPONENT.signi.power(at_most=12000)))),
    action(exceed(2), draw(3),
           during(Duration.THIS_GAME, auto(YOUR_ATTACK_PHASE_STARTS, trash(YOU.hand), once=True)),
           per_turn=1))
define_card("WX11-004",  # Code Piruluk Lambda
    enter(draw(1), discard(1, OPPONENT)),
    action(exceed(1), draw(2), per_turn=1),
    action(exceed(3), down(it := target(OPPONENT.signi)), freeze(it), timing=ATTACK_PHASE))
define_card("WX11-005",  # Midoriko, Piercing Woman Type Four
    enter(to_hand(target(YOU.ener, up_to=3))),
    action(exceed(1), to_ener(top(YOU.deck)), per_turn=1),
    action(exceed(2), grant(YOU.signi, LANCER)))
define_card("WX11-006",  # Ulith, Scorching Enma
    enter(trash(found(YOU.deck, 3)), shuffle()),
    action(exceed(1), if_you_do(vanish(target(ALL_SIGNI.of(DEVIL))), draw(2)), per_turn=1),
    action(exceed(1), it := target(YOU.trash.of(DEVIL)), if_you_do(discard(1), put_on_field(it)),
           timing=ATTACK_PHASE, per_turn=1))
define_card("WX11-007",  # Tamayorihime, Meek Miko
    auto(IS_EXCEEDED, up(target(YOU.signi))))
define_card("WX11-008",  # Yuki, Miko of Regret
    auto(IS_EXCEEDED, rearrange(OPPONENT)))
define_card("WX11-011",  # Summon Labyrinth
    when(there_is(YOU.lrig.of_lrig_type("Iona")),
         put_on_field(found(YOU.deck.of(WHITE).level(at_most=4))),
         otherwise=put_on_field(found(YOU.deck.of(WHITE).level(at_most=2)))),
    shuffle())
define_card("WX11-012",  # Byzant Defense
    it := target(OPPONENT.signi),
    when(there_is(YOU.lrig.of_lrig_type("Tama")), attack_tax(it, 4), otherwise=attack_tax(it, 3)))
define_card("WX11-013",  # Eris, White Natural Star
    redirect(is_vanished(), Zone.LRIG_TRASH),
    enter(grant(target(OPPONENT.signi.level(at_most=2)), CANNOT_ATTACK)),
    cost=trash(choose(YOU.hand.of(SPACE), 2)),
    timing=ATTACK_PHASE)
define_card("WX11-014",  # Hanayo-Three, Pure Love Fire
    auto(IS_EXCEEDED, grant(target(YOU.signi), DOUBLE_CRUSH)))
define_card("WX11-015",  # Absolute Extinction
    trash(YOU.hand),
    note(count(THIS_WAY)),
    then(vanish(target(OPPONENT.signi))),
    when(NOTED >= 3, vanish(target(OPPONENT.signi))),
    price=const(lower_cost(THIS, R), when=there_is(YOU.lrig.of_lrig_type("Hanayo"))))
define_card("WX11-016",  # Code Piruluk Delta
    auto(IS_EXCEEDED, discard(1, OPPONENT)))
define_card("WX11-017",  # Blue Punish
    some_of(when(there_is(THE_SPELL.costing(at_most=5)), counter_spell()),
            down(target(OPPONENT.signi)), discard_at_random(1), draw(1),
            up_to=2 + count(YOU.lrig.of_lrig_type("Piruluk"))))
define_card("WX11-018",  # Chain Blue and Black
    chain(U + K),
    some_of(power(target(OPPONENT.signi), -3000),
            to_hand(target(YOU.trash.signi.not_of(COLORLESS))),
            [look_at(OPPONENT.hand), look_at(top(OPPONENT.deck))], [draw(2), discard(1)], up_to=2))
define_card("WX11-019",  # Midoriko, Sowing Girl Type Three
    auto(IS_EXCEEDED, to_ener(top(YOU.deck))))
define_card("WX11-020",  # Retribution
    trash(OPPONENT.ener.not_of(COLORLESS) | OPPONENT.signi),
    when(there_is(YOU.lrig.of_lrig_type("Midoriko")), trash(OPPONENT.ener)),
    price=const(lower_cost(THIS, 2 * ANY, level_of(YOUR_LRIG))))
define_card("WX11-021",  # Pluralism Depiction
    chain(G + W),
    one_of(grant(target(OPPONENT.lrig), CANNOT_ATTACK),
           when(happened_this_turn(caused_by(is_crushed(YOU), OPPONENT)), to_life(top(YOU.deck))),
           [put_on_field(found(YOU.deck.level(at_most=2)), enter=False), shuffle()]))
define_card("WX11-022",  # Ulith, Three Paths Enma
    auto(IS_EXCEEDED, to_hand(target(YOU.trash.signi.of(BLACK)))))
define_card("WX11-023",  # Four Color Miasma
    some_of(power(target(OPPONENT.signi), -12000), put_on_field(target(YOU.trash.level(at_most=3))),
            to_hand(target(YOU.trash.signi)), [mill(7), mill(7, OPPONENT)],
            up_to=2 + count(YOU.lrig.of_lrig_type("Ulith"))))
define_card("WX11-024",  # Refresh End
    this_turn(auto(refreshes(OPPONENT), end_turn(), once=True)))
define_card("WX11-025",  # Code Labyrinth Pishato
    auto(leaves(), may_pay(2 * W, put_on_field(found(YOU.deck.of(LABYRINTH))), shuffle()),
         when=OPPONENTS_TURN),
    auto(attacks(OPPONENT.signi), may_pay(down(THIS), rearrange(YOU))),
    burst=[search(YOU.deck.of(LABYRINTH)), down(target(OPPONENT.signi))])
define_card("WX11-026",  # Hestia, Altar of Sacred Fire
    in_zone(Zone.TRASH, auto(is_crushed(YOU), may(put_on_field(THIS.now_in(Zone.TRASH))))),
    enter(when(count(YOU.life) <= 1, reveal(seen := top(YOU.deck, 3)),
               put_on_field(choose(among(seen).of(ANGEL), up_to=2)), arrange(seen))),
    burst=[reveal(it := found(YOU.deck.of(ANGEL))),
           when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()])
define_card("WX11-027",  # Goldaura, Natural Pyroxene
    cannot(caused_by(is_affected(YOU.signi, by=ANY_CARD), OPPONENT, Cause.LIFE_BURST)),
    auto(is_vanished(OPPONENT.signi), grant(target(YOU.signi), DOUBLE_CRUSH),
         when=YOUR_MAIN_PHASE),
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ORE, GEM))),
    burst=to_hand(both(first := target(YOU.trash.of(ORE)), target(YOU.trash.of(GEM).but(first)))))
define_card("WX11-028",  # Goldgun, Ballista
    auto(is_crushed(OPPONENT, by=YOU.signi.of(WEAPON)), draw(1)),
    enter(mill(3), when(count(THIS_WAY.signi)>levels_among(THIS_WAY.signi),
            vanish(target(OPPONENT.signi)))))
define_card("WX11-029",  # Code Heart MPP
    enter(put_under(THIS, target(YOU.trash.spells, up_to=3))),
    instead(is_vanished(YOU.signi), cost=trash(choose(under(THIS).spells, 2)), optional=True),
    action(trash(choose(under(THIS).spells)), counter_spell(), timing=SPELL_CUT_IN),
    burst=[trash(discarded := any_number(YOU.hand.spells)),
        then(vanish(target(OPPONENT.signi, count(discarded))))])
define_card("WX11-030",  # Gurehozame, Water Phantom Princess
    auto(bursts(YOU) | bursts(OPPONENT), draw(1)),
    auto(YOU_DRAW,
         chosen := target(ALL_SIGNI,
                          up_to=times_this_turn(YOU_DRAW, Phase.ATTACK, Phase.EARLIER_ATTACK)),
         up(upped := any_number(among(chosen))), down(among(chosen).but(upped)),
         when=AN_ATTACK_PHASE, per_turn=1, grouped=True))
define_card("WX11-031",  # Ultim, Phantom Beast Deity
    auto(is_vanished(OPPONENT.signi, by=THIS),
        when(times_this_turn(is_vanished(OPPONENT.signi,
                    by=YOU.signi.of(SKY_BEAST, EARTH_BEAST))).equals(3), up(THIS))),
    burst=during(Duration.NEXT_TURN,
        const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +5000),
            grant(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), LANCER))))
define_card("WX11-032",  # Snorop, Natural Plant Princess
    const(borrow_colors(YOU.ener)),
    const(power(THIS, 4000 * colors_among(THIS))),
    cannot(is_affected(THIS, by=OPPONENT.cards.signi.sharing(Likeness.COLOR, THIS))),
    auto(turn_ends(OPPONENT),
         when(power_of(THIS).equals(20000) & (count(YOU.life) <= 2), to_life(top(YOU.deck)))),
    burst=to_ener(target(YOU.trash, up_to=2)))
define_card("WX11-033",  # Diabolos, Mortality of the Weak
    auto(attacks(), vanish(target(OPPONENT.signi.level(at_most=3)))),
    enter(discard(2)),
    action(K, change_level(target(OPPONENT.signi), -1)),
    burst=vanish(any_targets(OPPONENT.signi).total_level(at_most=3)))
define_card("WX11-034",  # Nanahoshi, Great Phantom Insect
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=there_is(OPPONENT.signi.that_are(CHARMED))),
    action(FREE, power(target(ALL_SIGNI), -3000 * count(ALL_SIGNI.that_are(CHARMED))),
        timing=ATTACK_PHASE, per_turn=1),
    burst=[foe := target(OPPONENT.signi), may(charm(foe, top(OPPONENT.deck))),
        power(OPPONENT.signi.that_are(CHARMED), -8000)])
define_card("WX11-035",  # Mjolnir, Ultimate Hammer
    auto(leaves(YOU.signi.of(ARM)),
        put_on_field(choose(YOU.hand.signi.level(at_most=last_level_of(THAT) - 1), up_to=1))))
define_card("WX11-036",  # Code Maze Gojuu
    cannot(is_affected(THIS, by=OPPONENT.cards), when=OPPONENTS_TURN & it_is(UP)),
    auto(CHANGES_LANE, may_pay(W, to_hand(target(OPPONENT.signi)))))
define_card("WX11-037",  # Clotho, Left Thread of Fate
    enter(declare_name(), reveal(seen := top(YOU.deck, 5)),
        to_hand(choose(among(seen).sharing(Likeness.NOTED_NAME))), to_bottom(seen)),
    auto(HEAVEN, may_pay(2 * W, to_lrig_deck(target(YOU.lrig_trash.arts.of(WHITE)))),
        when=it_is(Status.CROSSED)),
    left_of="運命の右糸 ラケシス",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-038",  # Code Maze Kinkaku
    auto(YOUR_TURN_ENDS, up(YOU.signi.of(LABYRINTH))),
    auto(HEAVEN, during(Duration.NEXT_TURN,
            const(lose_abilities(OPPONENT.signi, regain=False), when=A_MAIN_PHASE)),
        when=it_is(Status.CROSSED)),
    right_of="コードメイズ ギンカク",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-039",  # Labyrinth Romance
    to_deck(OPPONENT.signi),
    shuffle(OPPONENT),
    put_on_field(choose(OPPONENT.hand.signi, up_to=3, by=OPPONENT), by=OPPONENT),
    price=const(lower_cost(THIS, W, count(YOU.signi.of(LABYRINTH)))),
    burst=[to_deck(target(OPPONENT.signi)), shuffle(OPPONENT)])
define_card("WX11-040",  # Kung Fu Kick
    put_on_field(found(YOU.deck.signi.of(WHITE), 2)),
    shuffle())
define_card("WX11-041",  # Auroaura, Natural Stone
    enter(mill(2), when(count(THIS_WAY.of(ORE, GEM)) >= 2, draw(1))),
    auto(HEAVEN, vanish(target(OPPONENT.signi.power(at_most=1000 * count(YOU.trash.of(ORE,
                    GEM))))), when=it_is(Status.CROSSED)),
    left_of="羅石 ロズオラ",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-042",  # Western Gunshot
    damage(),
    burst=may_pay(2 * R, crush(1)))
define_card("WX11-043",  # Code Art MKE
    enter(search(YOU.deck.spells.costing(at_least=4))),
    auto(HEAVEN, use(choose(YOU.hand.spells.of(BLUE), up_to=1), discount=2 * U),
        when=it_is(Status.CROSSED), per_turn=1),
    right_of="コードアート C・M・C",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-044",  # SHOOTING
    discard(3, OPPONENT),
    cost=optional(trash(choose(YOU.hand.spells.other, 3))),
    price=const(lower_cost(THIS, 3 * U), when=PAID_EXTRA),
    burst=unless(OPPONENT, trash(choose(OPPONENT.hand.of(COLORLESS), by=OPPONENT)),
        discard(2, OPPONENT)))
define_card("WX11-045",  # Takoage, Fourth Play
    auto(caused_by(enters(THIS), ANY_CARD), up(target(YOU.signi))),
    auto(is_vanished(THIS, Vanishing.BY_AN_EFFECT), to_ener(top(YOU.deck))),
    burst=one_of(to_hand(target(YOU.ener.signi, up_to=2)), ener_charge(1)))
define_card("WX11-046",  # Actilf, Phantom Beast
    enter(power(target(YOU.signi.of(SKY_BEAST, EARTH_BEAST)), +5000)),
    auto(HEAVEN, vanish(ally := target(YOU.signi)),
        when(count(ally) >= 1, vanish(target(OPPONENT.signi.power(at_most=last_power_of(ally))))),
        when=it_is(Status.CROSSED)),
    left_of="幻獣 アクティックス",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-047",  # Adventure
    to_ener(found(YOU.deck, 5)),
    shuffle())
define_card("WX11-048",  # 666, the Cursed Number
    enter(this_turn(cannot(enter_triggers(YOU.signi)))))
define_card("WX11-049",  # Kiiroten, Phantom Insect
    enter(trash(OPPONENT.cards.now_in(Zone.ATTACHED))),
    action(FREE, put_on_field(THIS.now_in(Zone.TRASH)), timing=ATTACK_PHASE,
        when=count(OPPONENT.signi.that_are(CHARMED)).equals(3), from_trash=True))
define_card("WX11-050",  # Alecto, Right Devil of Vengeance
    enter(change_level(target(OPPONENT.signi), -1)),
    auto(HEAVEN, vanish(OPPONENT.signi.level(at_most=1)), when=it_is(Status.CROSSED)),
    right_of="復讐の左魔 ティシポネ",
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX11-051",  # Level Down
    vanish(target(OPPONENT.signi.level(at_most=3))),
    base_level(target(OPPONENT.signi), 1),
    burst=one_of(to_hand(target(YOU.trash.of(DEVIL))),
        during(Duration.NEXT_TURN, const(base_level(OPPONENT.signi, 1)))))
define_card("WX11-052",  # Servant Z
    MULTI_ENER,
    enter(put_on_field(both(found(YOU.deck.named("サーバント X")),
                found(YOU.deck.named("サーバント Y")))), shuffle(), cost=3 * ANY),
    action(trash(choose(YOU.ener.of(ORIGIN_SPIRIT), 8).together(Group.DIFFERENT_NAMES)),
        exclude(OPPONENT.hand.or_in(Zone.ENER))))
define_card("WX11-053",  # Code Maze Sapidu
    const(base_power(THIS, 12000),
        grant(THIS, auto(attacks(), to_hand(target(OPPONENT.signi.power(at_most=3000))))),
        when=there_is(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))))
define_card("WX11-054",  # Aikuro, Large Claw
    auto(caused_by(enters(YOU.signi.of(ARM)), ANY_CARD), draw(1), per_turn=1))
define_card("WX11-055",  # Lachesis, Right Thread of Fate
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    right_of=["Clotho, Left Thread of Fate", "Atropos, Left Thread of Fate"])
define_card("WX11-056",  # Code Maze Ginkaku
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    left_of=["コードメイズ キンカク", "コードメイズ ヒウンカ"])
define_card("WX11-057",  # Code Maze Seredu
    enter(lose_abilities(target(OPPONENT.signi), regain=False)))
define_card("WX11-058",  # Bumeld, Medium Shield
    auto(caused_by(enters(YOU.signi.of(ARM)), ANY_CARD), draw(1), per_turn=1))
define_card("WX11-059",  # Atropos, Left Thread of Fate
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(when(it_is(Status.CROSSED),
               reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ANGEL)))),
    left_of="Lachesis, Right Thread of Fate")
define_card("WX11-060",  # Code Maze Hiunka
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(LABYRINTH)),
        when=it_is(Status.CROSSED)),
    right_of="コードメイズ ギンカク")
define_card("WX11-061",  # Code Maze Camposa
    enter(lose_abilities(target(OPPONENT.signi), regain=False)))
define_card("WX11-062",  # Battoka, Small Edge
    auto(caused_by(enters(YOU.signi.of(ARM)), ANY_CARD), draw(1), per_turn=1))
define_card("WX11-063",  # Araseb, Roaring Gun
    auto(is_vanished(), vanish(target(OPPONENT.signi.power(at_most=7000))), when=OPPONENTS_TURN))
define_card("WX11-064",  # M Iku, Explosive Gun
    auto(is_vanished(), vanish(target(OPPONENT.signi.power(at_most=3000))), when=OPPONENTS_TURN))
define_card("WX11-065",  # Roseaura, Natural Stone
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    right_of=["羅石 オロオラ", "羅石 アクアオラ"])
define_card("WX11-066",  # Wanisen, Small Gun
    auto(is_vanished(), vanish(target(OPPONENT.signi.power(at_most=2000))), when=OPPONENTS_TURN))
define_card("WX11-067",  # Aquaaura, Natural Stone
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))), when=it_is(Status.CROSSED)),
    left_of="羅石 ロズオラ")
define_card("WX11-068",  # Hatahata, Water Phantom
    action(trash(THIS), draw(2), timing=ATTACK_PHASE))
define_card("WX11-069",  # Kanburi, Water Phantom
    action(trash(THIS), draw(2), discard(1), timing=ATTACK_PHASE))
define_card("WX11-070",  # Code Art CMC
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    left_of=["コードアート M・K・E", "コードアート V・R・C"])
define_card("WX11-071",  # Wakasagi, Water Phantom
    action(trash(THIS), draw(1), timing=ATTACK_PHASE))
define_card("WX11-072",  # Code Art VRC
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(this_turn(const(lower_cost(YOU.cards.spells, U), once=True)),
        when=it_is(Status.CROSSED)),
    right_of="コードアート C・M・C")
define_card("WX11-073",  # Hagoita, Third Play
    auto(attacks(), may_pay(G, to_ener(found(YOU.deck.signi)), shuffle())),
    burst=ener_charge(1))
define_card("WX11-074",  # Suzubira, Natural Plant
    enter(reveal(seen := top(YOU.deck, 2)),
          some_of([white := choose(among(seen).signi.of(WHITE)),
                   either(to_hand(white), to_ener(white))],
                  [red := choose(among(seen).signi.of(RED)), either(to_hand(red), to_ener(red))],
                  [blue := choose(among(seen).signi.of(BLUE)),
                   either(to_hand(blue), to_ener(blue))],
                  [black := choose(among(seen).signi.of(BLACK)),
                   either(to_hand(black), to_ener(black))],
                  count=2),
          arrange(among(seen))))
define_card("WX11-075",  # Actics, Phantom Beast
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    right_of=["幻獣 アクティルフ", "幻獣 アクティヘア"])
define_card("WX11-076",  # Fukuwara, Second Play
    enter_when(caused_by(enters(THIS), ANY_CARD), draw(1)))
define_card("WX11-077",  # Sasanqua, Natural Plant
    action(down(THIS),
           one_of([reveal(seen := top(YOU.deck)), to_hand(among(seen).signi.of(WHITE))],
                  [reveal(seen := top(YOU.deck)), to_hand(among(seen).signi.of(RED))],
                  [reveal(seen := top(YOU.deck)), to_hand(among(seen).signi.of(BLUE))],
                  [reveal(seen := top(YOU.deck)), to_hand(among(seen).signi.of(BLACK))])))
define_card("WX11-078",  # Actihair, Phantom Beast
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(to_ener(top(YOU.deck)), when=it_is(Status.CROSSED)),
    left_of="幻獣 アクティックス")
define_card("WX11-079",  # Karuta, First Play
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD))), draw(1))))
define_card("WX11-080",  # Cyclamen, Natural Plant
    action(down(THIS), one_of([reveal(seen := top(YOU.deck)),
                to_ener(among(seen).signi.of(WHITE))],
            [reveal(seen := top(YOU.deck)), to_ener(among(seen).signi.of(RED))],
            [reveal(seen := top(YOU.deck)), to_ener(among(seen).signi.of(BLUE))],
            [reveal(seen := top(YOU.deck)), to_ener(among(seen).signi.of(BLACK))])))
define_card("WX11-081",  # Ninbaruf, Accompanying Devil Elephant
    enter(trash(target(YOU.signi.other))))
define_card("WX11-082",  # Haiten, Phantom Insect
    enter(power(target(OPPONENT.signi.that_are(CHARMED)), -5000)))
define_card("WX11-083",  # Medogira, Mysterious Blue Fire
    enter(trash(target(YOU.signi.other))))
define_card("WX11-084",  # Tisiphone, Left Devil of Vengeance
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    left_of=["復讐の右魔 アレークト", "復讐の右魔 メガイラ"])
define_card("WX11-085",  # Hockeymask, the 13th Friday
    enter(trash(target(YOU.signi.other))))
define_card("WX11-086",  # Megaera, Right Devil of Vengeance
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    enter(power(target(OPPONENT.signi), -2000), when=it_is(Status.CROSSED)),
    right_of="復讐の左魔 ティシポネ")
define_card("WX11-087",  # Himeaten, Phantom Insect
    enter(power(target(OPPONENT.signi.that_are(CHARMED)), -3000)))
