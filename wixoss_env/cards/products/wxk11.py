"""Cards of WXK11."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE, ATTACK_PHASE_STARTS, BLACK,
    BLUE, CANNOT_ATTACK, CHARMED, COLORLESS, COOKING, DOUBLE_CRUSH, FREE, FROZEN, GREEN,
    ITS_ATTACK_ENDS, LANCER, MAIN_PHASE, MULTI_ENER, NOTED, NOT_A_GROW_PHASE, NO_DAMAGE_WAS_DEALT,
    OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, RED, THAT, THE_OTHER, THIS, THIS_WAY, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LIFE_BURSTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS,
    YOU_ENER_CHARGE, G, K, R, U, W, Cause, Group, Keyword, Likeness, Status, Step, Zone, action,
    activate_burst, all_together, among, amount_if, any_targets, arrange, arrives, attach_accessory,
    attacks, auto, battles, become, both, bottom, bursts, cannot, caused_by, change_limit, charm,
    choose, coins, colors_among, const, count, crush, damage, depending, discard, discard_at_random,
    distribute_power, down, draw, either, ener_charge, enter, enter_triggers, enters, exceed,
    exclude, facing, found, freeze, grant, grows, happened_this_turn, highest_level, if_you_do,
    in_signi_zones, in_zone, instead, is_affected, is_crushed, is_downed, is_revealed, is_vanished,
    it_is, last_level_of, last_power_of, leaves, level_of, levels_among, look_at, lose_abilities,
    lose_classes, lose_gained_abilities, lose_keywords, lower_cost, max_signi, maximum, may,
    may_pay, mill, mill_either_deck, minimum, note, one_of, one_or_more_of, power, power_of,
    put_on_field, put_under, raise_cost, rearrange, redirect, remember, reveal, search, set_color,
    set_cost, shuffle, skip, some_of, subjects_this_turn, takes_damage, target, then, there_is,
    there_is_no, this_turn, times_this_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field,
    to_life, to_lrig_deck, to_top, top, trash, turn_ends, under, up, use, uses, vanish, when,
    you_use,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

define_card("WXK11-001",  # Princess Defense
    when(happened_this_turn(uses(OPPONENT, ANY_CARD.arts)) | happened_this_turn(uses(OPPONENT,
        ANY_CARD.spells)), this_turn(skip(YOU, Step.LRIG_ATTACK)), this_turn(skip(OPPONENT,
        Step.LRIG_ATTACK))),
    may_pay(exclude(choose(YOU.lrig_deck.arts.costing(at_least=2))), this_turn(skip(YOU,
        Step.SIGNI_ATTACK)), this_turn(skip(OPPONENT, Step.SIGNI_ATTACK))))
define_card("WXK11-002",  # Flames on All Sides
    trash(target(OPPONENT.signi)),
    trash(top(OPPONENT.life)),
    trash(target(OPPONENT.ener)),
    trash(target(under(OPPONENTS_LRIG))),
    when=level_of(YOUR_LRIG) >= 4)
define_card("WXK11-003",  # Lock Your Heart
    one_of([this_turn(const(raise_cost(OPPONENT.cards.arts, 3 * ANY),
        raise_cost(OPPONENT.cards.spells, 3 * ANY))), to_lrig_deck(THIS.now_in(Zone.CHECK))],
        this_turn(cannot(attacks(OPPONENT.signi.level(at_most=level_of(OPPONENTS_LRIG) - 1))))),
    when=OPPONENTS_TURN)
define_card("WXK11-004",  # Great Talent Ripens Late
    cards := target(OPPONENT.ener, up_to=level_of(YOUR_LRIG)),
    exclude(OPPONENT.signi),
    exclude(cards))
define_card("WXK11-005",  # Original Surprise
    mill(5),
    mill(5, OPPONENT),
    then(one_or_more_of(
        put_on_field(target(YOU.trash.level(at_most=3))),
        power(OPPONENT.signi, -2000 * level_of(OPPONENTS_LRIG)),
        up_to=2, when=count(YOU.trash) >= 25)))
define_card("WXK11-007",  # Cthulhu Hail
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    center := target(OPPONENT.lrig),
    may_pay(W, grant(center, CANNOT_ATTACK)),
    card := target(YOU.trash.signi),
    may_pay(2 * K, put_on_field(card, enter=False)))
define_card("WXK11-008",  # Dragon-Slaying Hot Chain
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    may_pay(R, trash(choose(OPPONENT.ener, maximum(count(OPPONENT.ener) - 7, 0), by=OPPONENT))),
    may_pay(3 * G, to_life(top(YOU.deck))))
define_card("WXK11-009",  # Ice Flame Shot
    down(target(OPPONENT.lrig)),
    foe := target(OPPONENT.signi),
    may_pay(2 * R, vanish(foe)),
    center := target(OPPONENT.lrig),
    may_pay(U, freeze(center)))
define_card("WXK11-010",  # Twin Blues of Sea and Sky
    draw(3),
    foes := target(OPPONENT.signi, up_to=2),
    may_pay(3 * U, down(foes)),
    may_pay(G, ener_charge(2)))
define_card("WXK11-011",  # Four Color My Aura
    some_of(vanish(target(OPPONENT.signi.power(at_most=12000))),
        put_on_field(target(YOU.trash.level(at_most=3))), to_hand(target(YOU.ener.signi)),
        [mill(7), mill(7, OPPONENT)], up_to=4))
define_card("WXK11-012",  # Meiji & Alice & Era, Supporters
    cannot(takes_damage(YOU, by=OPPONENT.lrigs.level(at_most=2))),
    auto(grows(YOU.lrig), ener_charge(1)),
    action(trash(THIS), to_hand(target(OPPONENT.signi)), to_hand(target(YOU.trash.signi)),
           put_on_field(found(YOU.deck.signi)), shuffle()),
    coin_cost=amount_if(there_is(YOU.lrig.of_lrig_type("Nijisanji")), 0, 1))
define_card("WXK11-013",  # Ultum VS Liwat, Balance of Karma
    const(grant(YOU.lrig, action(exceed(2), trash(allies := remember(YOU.signi)),
        then(put_on_field(target(YOU.trash.signi, up_to=count(allies) - count(among(allies))))),
        timing=ATTACK_PHASE))),
    const(change_limit(YOU.lrig, -1), change_limit(OPPONENT.lrig, -1)))
define_card("WXK11-014",  # Ril VS Carnival, Memory of Strife
    const(set_cost(ANY_CARD.lrigs.not_of(COLORLESS), FREE), when=~NOT_A_GROW_PHASE),
    action(coins(1), put_on_field(choose(YOU.hand.signi), enter=False),
           become(THIS_WAY.now_in(Zone.FIELD), SERVANT_ZERO), timing=ATTACK_PHASE, per_turn=1),
    action(coins(1), vanish(target(OPPONENT.signi)), damage(YOU), timing=ATTACK_PHASE, per_turn=1))
define_card("WXK11-015",  # Piruluk VS Remember, Recurring Thoughts
    const(grant(YOU.lrig, action(exceed(2), down(target(OPPONENT.signi, up_to=2)), discard(3),
        timing=ATTACK_PHASE))),
    auto(is_downed(ALL_SIGNI), freeze(THAT)))
define_card("WXK11-016",  # Alfou VS Haity, Profuse Bouquet
    cannot(is_crushed(YOU), when=times_this_turn(is_crushed(YOU)) >= 2),
    cannot(is_crushed(OPPONENT), when=times_this_turn(is_crushed(OPPONENT)) >= 2),
    enter(mill(3), then(to_hand(target(YOU.trash.signi)))),
    action(trash(THIS), chosen := target(OPPONENT.lrig_trash.arts),
        when(AN_ATTACK_PHASE,
            use(choose(among(chosen).usable_in(ATTACK_PHASE, or_gained=True), up_to=1),
                any_colors=True, then_exclude=True),
            otherwise=use(choose(among(chosen).usable_in(MAIN_PHASE), up_to=1),
                any_colors=True, then_exclude=True)),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXK11-017",  # Rikabuto, Natural Plant Princess
    auto(caused_by(leaves(OPPONENT.signi), ANY_CARD), ener_charge(1), when=YOUR_TURN, per_turn=1),
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=count(in_signi_zones(YOU)))),
        may_pay(discard(1), trash(foe))),
    burst=trash(target(OPPONENT.signi.level(at_most=3))))
define_card("WXK11-018",  # Code VL Kana Sukoya
    auto(is_vanished(YOU.signi), may(put_on_field(THAT.now_in(Zone.ENER))),
         when=last_level_of(THAT) <= last_level_of(THIS) - 1, per_turn=1),
    auto(ITS_ATTACK_ENDS, ally := target(YOU.signi.level(at_most=level_of(THIS) - 1)),
         when(NO_DAMAGE_WAS_DEALT, up(ally)), per_turn=1),
    enter(put_on_field(target(YOU.trash.level(at_most=3))), cost=W + ANY),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=3))))
define_card("WXK11-019",  # Diabride, Natural Blessing Stone
    const(grant(THIS, auto(attacks(), may_pay(2 * ANY, up(THIS)), per_turn=1)),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(is_affected(YOU.signi, by=OPPONENT.cards.arts), up(THAT), lose_gained_abilities(THAT),
         per_turn=1),
    burst=depending(count(YOU.life) <= 2, trash(target(OPPONENT.signi)),
                    otherwise=to_hand(target(OPPONENT.signi.level(at_most=3)))))
define_card("WXK11-020",  # Code Anti Helboros
    const(lose_keywords(OPPONENT.ener, MULTI_ENER)),
    cannot(caused_by(is_affected(OPPONENT.ener, by=ANY_CARD), OPPONENT)),
    auto(is_vanished(OPPONENT.signi),
         vanish(target(OPPONENT.signi.power(at_most=last_power_of(THAT) - 1))), per_turn=1),
    action(R, put_on_field(target(YOU.trash.of(RED).level(at_most=3))), per_turn=1),
    burst=to_hand(target(YOU.trash.signi, 2).together(Group.SAME_COLOR)))
define_card("WXK11-021",  # Arcgain, Flame Demon Pioneer
    cannot(caused_by(is_affected(YOU.signi, by=OPPONENT.cards.signi), OPPONENT, Cause.EFFECT),
        when=YOUR_TURN),
    auto(attacks(), foe := target(OPPONENT.signi),
        when(levels_among(ALL_SIGNI) >= 3, vanish(foe))),
    enter(put_on_field(found(YOU.deck.signi.level(at_most=3))), shuffle(), cost=R + ANY),
    burst=vanish(target(OPPONENT.signi)))
define_card("WXK11-022",  # Code Labyrinthe Quin
    auto(attacks(ALL_SIGNI.other), rearrange(YOU), per_turn=1),
    auto(battles(THIS, OPPONENT.signi), to_bottom(THE_OTHER), draw(1)),
    burst=[reveal(chosen := found(YOU.deck.level(at_most=3))),
        to_hand_or_field(chosen), shuffle()])
define_card("WXK11-023",  # Munkarun, Holy Tomb Blue Sky
    auto(caused_by(leaves(), OPPONENT), discard_at_random()),
    auto(attacks(), look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))),
    burst=to_hand(target(YOU.trash.signi, 2).together(Group.SAME_LEVEL)))
define_card("WXK11-024",  # Osagitsune, Phantom Apparition Princess
    auto(you_use(ANY_CARD.arts.of(GREEN)) | you_use(ANY_CARD.spells.of(GREEN)),
        card := target(YOU.ener.signi), either(to_hand(card), ener_charge(1)), per_turn=1),
    auto(attacks(), may(to_deck(YOU.trash), note(count(THIS_WAY)), shuffle(), when(NOTED >= 15,
        to_ener(target(OPPONENT.signi))))),
    burst=ener_charge(2))
define_card("WXK11-025",  # Colossal Squid, Green Water Phantom Princess
    auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1)),
    auto(attacks(), may_pay(ANY, grant(THIS, LANCER))),
    auto(YOUR_TURN_ENDS, trash(target(YOU.ener))),
    burst=[ener_charge(1), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WXK11-026",  # Contempora, Mysterious Hyperbole
    const(set_color(OPPONENT.trash, COLORLESS), lose_classes(OPPONENT.trash), when=YOUR_TURN),
    instead(caused_by(leaves(THIS), OPPONENT), except_vanish=True),
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK), ANY_CARD),
         when(YOUR_TURN, may(put_on_field(THIS.now_in(Zone.TRASH))))),
    burst=[mill(3), to_life(choose(YOU.trash, by=OPPONENT))])
define_card("WXK11-027",  # Sayuragi, Little Evil of the Dance
    const(grant(THIS, CANNOT_ATTACK), when=count(YOU.trash) <= 17),
    auto(attacks(), trash(target(OPPONENT.signi, by=OPPONENT))),
    action(down(THIS), mill(3), mill(3, OPPONENT)))
define_card("WXK11-028",  # Beigoma, Benevolent Play
    auto(attacks(), to_hand(target(YOU.signi.other, up_to=2)), note(count(THIS_WAY)),
        reveal(seen := top(YOU.deck, NOTED)), card := choose(among(seen).signi.of(WHITE)),
        when(there_is(among(card)), either(to_hand(card), put_on_field(card, down=True))),
        arrange(seen), per_turn=1))
define_card("WXK11-029",  # Louvre, Appreciation of Beautiful Wisdom
    cannot(enter_triggers(facing(THIS))),
    action(ANY, lose_abilities(target(facing(THIS))), timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXK11-030",  # Code VL So Hayase
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=3)), may(if_you_do(vanish(THIS),
        to_hand(foe)))),
    enter(when(there_is(subjects_this_turn(caused_by(enters(THIS), ANY_CARD.signi))),
        ener_charge(1))))
define_card("WXK11-031",  # Code Ride Cosmorocke
    auto(is_crushed(OPPONENT, by=THIS), foe := target(OPPONENT.signi.power(at_most=5000)),
        when(count(OPPONENT.life) > count(YOU.life), may_pay(discard(1), vanish(foe))),
        per_turn=1),
    enter(when(count(OPPONENT.hand) >= 6, discard(1, OPPONENT))))
define_card("WXK11-032",  # Energe, Lightly Armed
    redirect(is_vanished(OPPONENT.signi, by=THIS), Zone.TRASH),
    action(discard(1), power(THIS, +6000)),
    burst=draw(1))
define_card("WXK11-033",  # Aml, Natural Source
    auto(you_use(ANY_CARD.spells.of(RED)), grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
        when(level_of(OPPONENTS_LRIG) >= 4, grant(THIS, DOUBLE_CRUSH))))
define_card("WXK11-034",  # Tendo, Natural Star Theory
    auto(is_crushed(YOU), vanish(target(OPPONENT.signi)), per_turn=1),
    action(ANY, search(YOU.deck.level(4).not_of(COLORLESS)), crush(1, YOU), timing=ATTACK_PHASE,
        per_turn=1),
    burst=[draw(1), when(there_is_no(YOU.life), to_life(top(YOU.deck)))])
define_card("WXK11-035",  # Vacuum, Suction of Hell
    auto(attacks(), discard(1), discard(1, OPPONENT)),
    enter(this_turn(const(lower_cost(YOU.cards.spells, U), once=True))),
    burst=discard(1, OPPONENT))
define_card("WXK11-036",  # Dr. Demeni, Professor of Fish Wisdom
    auto(YOUR_LIFE_BURSTS, down(foe := target(OPPONENT.signi)), freeze(foe)),
    auto(attacks(), may(trash(card := bottom(YOU.deck)),
        when(there_is(among(card).now_in(Zone.TRASH).level(at_most=level_of(YOUR_LRIG))),
        may(activate_burst(among(card).now_in(Zone.TRASH)))))))
define_card("WXK11-037",  # Code Eat Wedding
    auto(YOUR_ATTACK_PHASE_STARTS, when(power_of(THIS) >= 10000, draw(1))),
    enter(attach_accessory(THIS, choose(YOU.hand.of(COOKING), up_to=1))),
    max_accessories=2,
    burst=draw(1))
define_card("WXK11-038",  # Triaina, Ultimate Attire
    auto(attacks(), to_top(target(OPPONENT.signi.sharing(Likeness.COLOR, under(THIS))))),
    action(ANY, draw(2), discard(1), per_turn=1),
    rise=choose(YOU.signi.where(lambda card: all_together(THIS_WAY, Group.DIFFERENT_COLORS)), 2),
    burst=down(target(OPPONENT.lrig_or_signi)))
define_card("WXK11-039",  # Shark Liver Oil, Natural Bacteria
    auto(bursts(YOU) | bursts(OPPONENT), ener_charge(1), per_turn=1),
    auto(YOU_ENER_CHARGE, card := target(ALL_SIGNI.level(at_most=3)), either(up(card),
        down(card)), when=AN_ATTACK_PHASE, grouped=True, per_turn=1))
define_card("WXK11-040",  # Code Art Trett R O B
    auto(attacks(),
        to_ener(any_targets(OPPONENT.signi).total_level(
            at_most=count(YOU.ener.signi.with_name_part("Tlet",
        ja="トレット"))))),
    action(trash(card := choose(YOU.ener.signi)), search(YOU.deck.signi.sharing(Likeness.NAME,
        card)), per_turn=1))
define_card("WXK11-041",  # Arachne Pider, Phantom Insect
    const(power(THIS, 1000 * count(ALL_SIGNI.that_are(CHARMED)))),
    auto(ATTACK_PHASE_STARTS, charm(target(OPPONENT.signi), target(OPPONENT.trash))),
    auto(is_vanished(ALL_SIGNI.that_are(CHARMED)),
        to_ener(target(OPPONENT.signi.power(at_most=last_power_of(THAT) - 1))), per_turn=1))
define_card("WXK11-042",  # Blackjack, Medium Trap
    cannot(caused_by(enters(OPPONENT.signi), OPPONENT.cards.signi), when=YOUR_TURN),
    auto(attacks(), allies := target(YOU.signi.other.of(BLACK), 2).together(Group.SAME_LEVEL),
        note(highest_level(allies)), may(if_you_do(vanish(allies),
        vanish(target(OPPONENT.signi.level(NOTED))))), per_turn=1))
define_card("WXK11-043",  # Odanobu, Great Demon of Vengeance
    const(power(THIS, +3000), when=it_is(Status.IN_THE_CENTER_LANE)),
    action(K, power(target(OPPONENT.signi), -power_of(THIS)), per_turn=1))
define_card("WXK11-044",  # Kokuryu, Phantom Dragon
    const(grant(THIS, LANCER), when=count(YOU.trash) >= 15),
    auto(attacks(), foe := target(OPPONENT.signi), when(count(YOU.trash) >= 30, vanish(foe))))
define_card("WXK11-045",  # Lucifastar, Natural Star
    auto(is_crushed(OPPONENT, by=THIS), power(target(OPPONENT.signi), -1000 *
        level_of(OPPONENTS_LRIG))),
    burst=draw(1))
define_card("WXK11-046",  # Ayabon, Explosive Gun
    const(power(THIS, +5000), when=count(YOU.lrig_trash) >= 7),
    auto(is_vanished(facing(THIS)), may_pay(K + ANY, up(THIS))))
define_card("WXK11-047",  # Servant ZZ
    auto(attacks(), to_hand(target(YOU.trash.signi.with_name_part("Servant", ja="サーバント")))),
    enter(to_ener(found(YOU.deck.signi.with_name_part("Servant", ja="サーバント"))), shuffle()),
    action(trash(choose(YOU.ener.signi.with_name_part("Servant", ja="サーバント"),
        15).together(Group.DIFFERENT_NAMES)), trash(OPPONENT.signi), trash(OPPONENT.hand),
        trash(OPPONENT.ener)))
define_card("WXK11-048",  # Snowboard Queen, Praiseworthy Play
    auto(is_vanished(), reveal(seen := top(YOU.deck)),
        put_on_field(choose(among(seen).power(at_most=last_power_of(THIS) - 1), up_to=1))),
    enter(to_hand(target(OPPONENT.signi.level(at_most=3))), cost=[W, discard(1)]),
    burst=to_hand(target(YOU.trash.signi.of(WHITE))))
define_card("WXK11-049",  # Haruzakura, Natural Plant
    auto(caused_by(leaves(OPPONENT.signi, Zone.HAND), YOU), ener_charge(1), when=YOUR_TURN,
        per_turn=1),
    burst=ener_charge(1))
define_card("WXK11-050",  # Schrode, White Box of Scientific Wisdom
    auto(attacks(), may_pay(W, put_on_field(choose(YOU.hand.of(WHITE).level(at_most=2))))))
define_card("WXK11-051",  # Code VL Luis Cammy
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=2)),
        when(colors_among(YOU.signi.other) >= 2, to_hand(foe))),
    enter(search(YOU.deck.level(at_most=3).not_of(COLORLESS)), cost=W + ANY))
define_card("WXK11-052",  # Arc Order
    grant(target(YOU.lrig.of(WHITE)), auto(attacks(), may_pay(trash(choose(YOU.signi, 2)),
        up(THIS)))),
    burst=down(both(target(OPPONENT.lrig), target(OPPONENT.signi))))
define_card("WXK11-053",  # Code Ride Train Cannon
    ASSASSIN,
    DOUBLE_CRUSH,
    rise=[choose(YOU.signi.of(RED), 3).together(Group.DIFFERENT_LEVELS)],
    burst=vanish(target(OPPONENT.signi)))
define_card("WXK11-054",  # Adamasphere, High Armed
    auto(arrives(YOU.trash, Zone.HAND), power(YOU.signi.of(RED), +2000)),
    enter(vanish(target(OPPONENT.signi.power(at_most=7000))), cost=[R, discard(1)]))
define_card("WXK11-055",  # Code Anti Mushus
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)),
        when(power_of(THIS) >= 10000, vanish(foe))),
    auto(caused_by(is_vanished(OPPONENT.signi), YOU), power(THIS, +4000)))
define_card("WXK11-056",  # Gt, Natural Source
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=1000)))),
    action([down(THIS), down(choose(YOU.signi.other.of(RED).that_are(UP)))],
        vanish(target(OPPONENT.signi.power(at_most=5000)))),
    action([down(THIS), down(choose(YOU.signi.other.of(RED).that_are(UP), 2))],
        vanish(target(OPPONENT.signi.power(at_most=10000)))),
    burst=draw(1))
define_card("WXK11-057",  # Code VL Ema★August
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=8000)),
        when(colors_among(YOU.signi.other) >= 2, vanish(foe))),
    enter(card := target(YOU.trash.level(at_most=2)), when(YOUR_TURN, put_on_field(card)),
        cost=discard(1)),
    burst=to_hand(target(YOU.trash.level(at_most=2))))
define_card("WXK11-058",  # Rending of the Blazing Sun
    trash(choose(OPPONENT.ener, maximum(count(OPPONENT.ener) - 7, 0), by=OPPONENT)),
    burst=trash(target(OPPONENT.ener, by=OPPONENT)))
define_card("WXK11-059",  # Code VL Mao Matsukai
    auto(attacks(), when(colors_among(YOU.signi.other) >= 2, discard(1, OPPONENT))),
    enter(discard(1), ener_charge(1), cost=FREE))
define_card("WXK11-060",  # Astronomica, Star Arts of Divining Wisdom
    auto(attacks(), vanish(target(OPPONENT.signi.level(at_most=3).that_are(FROZEN)))))
define_card("WXK11-061",  # Code Eat Tapasaki
    auto(attacks(), look_at(OPPONENT.hand), when(there_is_no(OPPONENT.hand), draw(1))))
define_card("WXK11-062",  # Code Maze Aztecalendar
    enter(put_on_field(target(YOU.trash.level(1))), cost=discard(1)))
define_card("WXK11-063",  # Matsuyuki, Hopeful Blue Sky
    const(power(THIS, 1000 * (colors_among(YOU.ener) - minimum(count(YOU.ener.of(BLUE)), 1)))),
    auto(turn_ends(OPPONENT), draw(1), when(colors_among(YOU.ener) >= 3, discard(1, OPPONENT))),
    burst=ener_charge(1))
define_card("WXK11-064",  # THREE OUTSIDE
    reveal(seen := top(YOU.deck, 3)),
    trash(choose(among(seen), by=OPPONENT)),
    to_hand(seen),
    burst=[draw(3), discard(1)])
define_card("WXK11-065",  # Nihoningyo, Phantom Apparition
    auto(attacks(), power(ally := target(YOU.signi.other.of(GREEN)), +4000), when(power_of(ally)
        >= 10000, grant(ally, LANCER))),
    burst=draw(1))
define_card("WXK11-066",  # Otagame, Water Phantom
    enter(power(target(YOU.signi.of(GREEN)), +3000)),
    auto(caused_by(is_revealed(), YOU), may(put_on_field(choose(YOU.hand.named("幻水 オタガメ"))))))
define_card("WXK11-067",  # Baobaboon, Natural Bacteria
    in_zone(Zone.HAND, action(trash(THIS.now_in(Zone.HAND)), ener_charge(1), timing=ATTACK_PHASE)),
    burst=ener_charge(1))
define_card("WXK11-068",  # Code Art C M R
    cannot(caused_by(leaves(OPPONENT.deck, Zone.ENER), OPPONENT), when=OPPONENTS_TURN),
    action(trash(cards := choose(YOU.ener, count(YOU.ener))),
        foe := target(OPPONENT.signi.level(at_most=3)), when(count(cards) >= 1, to_ener(foe)),
        per_turn=1))
define_card("WXK11-069",  # Drei=Influ
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=3)), hosts := remember(ALL_SIGNI),
        when(count(under(hosts)) + count(ANY_CARD.now_in(Zone.ATTACHED).or_in(Zone.ACCESSORY)
        .or_in(Zone.SOUL)) >= 3, to_ener(foe))),
    enter(card := target(OPPONENT.trash),
        put_under(target(OPPONENT.signi.where(lambda host: there_is_no(under(host)))), card)),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(1)))
define_card("WXK11-070",  # Rebuilding
    trash(YOU.ener),
    note(count(THIS_WAY)),
    when(NOTED >= 5, to_deck(YOU.trash), shuffle()),
    when(NOTED >= 10, to_life(top(YOU.deck))),
    exclude(THIS.now_in(Zone.CHECK)),
    burst=when(count(YOU.life) <= 2, to_life(top(YOU.deck))))
define_card("WXK11-071",  # Houdina, Large Trap
    auto(enters(OPPONENT.signi), may(if_you_do(trash(THIS), trash(THAT)))),
    action(2 * K, put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WXK11-072",  # Metsuma, Fallen Cannon Girl
    enter(mill(3), mill(3, OPPONENT)),
    burst=draw(1))
define_card("WXK11-073",  # Bahamut, Phantom Dragon
    LANCER,
    burst=distribute_power(any_targets(OPPONENT.signi), -3000))
define_card("WXK11-074",  # Satan, Natural Star
    enter(this_turn(const(max_signi(OPPONENT, 2))), cost=K + ANY))
define_card("WXK11-075",  # Gabrielt, Roaring Tome
    auto(attacks(), foe := target(OPPONENT.signi),
         when(count(YOU.lrig_trash) >= 8, power(foe, -12000),
              otherwise=when(count(YOU.lrig_trash) >= 4, power(foe, -7000)))),
    burst=one_of(power(target(OPPONENT.signi), -3000), draw(1)))
define_card("WXK11-076",  # Beia, Bird King Fairy Tale
    auto(is_crushed(OPPONENT, by=YOU.signi), mill_either_deck(3), per_turn=1),
    enter(power(target(YOU.signi.of(BLACK)), +3000)))
define_card("WXK11-077",  # Enigma Order
    grant(target(YOU.lrig.of(BLACK)), auto(attacks(), allies := target(YOU.signi, 3),
        may(if_you_do(trash(allies), to_life(choose(YOU.trash, by=OPPONENT)))), per_turn=1)),
    burst=put_on_field(target(YOU.trash.signi.of(BLACK)), enter=False))
