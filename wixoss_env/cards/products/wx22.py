"""Cards of WX22."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, ATOM, ATTACK_PHASE, ATTACK_PHASE_STARTS,
    A_PLAYER_REFRESHES, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, COLORLESS, COOKING,
    DRAGON_BEAST, FREE, GREEN, MAIN_PHASE, MULTI_ENER, NOTED, OPPONENT, OPPONENTS_LRIG,
    OPPONENTS_TURN, ORIGIN_SPIRIT, POISON_FANG, RED, SHADOW, SPELL_CUT_IN, THAT, THE_SPELL, THIS,
    THIS_WAY, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, G, K, R, W, Cause, Duration, Group,
    Icon, Likeness, SigniClass, Status, Zone, action, among, any_number, arrives, attach_accessory,
    attack_phase_ends, attacks, auto, base_power, becomes, cannot, caused_by, change_limit, choose,
    classes_shared_by, coins, const, count, counter_spell, damage, declare_name, depending, dig,
    discard, down, draw, during, either, ener_charge, enter, enters, exceed, exclude,
    extra_attack_phase, found, gain_color, gain_lrig_type, grant, host_of, if_you_do, in_zone,
    instead, is_downed, is_revealed, is_vanished, it_is, last_level_of, last_power_of, leaves,
    level_of, loses_all_power, lower_cost, may, may_pay, mill, multiply, names_among, note, one_of,
    power, power_is_lowered, power_is_raised, power_of, printed_power_of, put_on_field, put_under,
    remember, reveal, search, set_color, shuffle, shuffled_to_bottom, some_of, target, then,
    there_is, this_turn, to_bottom, to_check_zone, to_deck, to_ener, to_hand, to_hand_or_field,
    to_life, top, top_until, trash, under, unless, up, use_exceed_ability, uses, vanish, when,
)
from ..definitions import define_card

define_card("WX22-001",  # Guzuko, Useless Princess of the Dearest Wish
    enter(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND), up_to=2))),
    action(FREE, foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.signi.of(SigniClass.PLAYGROUND))), power(foe, -12000)),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    action(coins(2), during(Duration.THIS_ATTACK_PHASE,
            auto(leaves(YOU.signi.of(SigniClass.PLAYGROUND)),
                put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND)
                    .level(at_most=last_level_of(THAT) - 1))))), timing=ATTACK_PHASE))
define_card("WX22-002",  # Liwat=Ener, Messenger Prolonged of Life
    const(change_limit(OPPONENT.lrig, -1), when=OPPONENTS_TURN),
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.signi.of(WHITE, ANGEL)), to_hand(target(OPPONENT.signi))),
        when(there_is(YOU.signi.of(RED, ANGEL)), vanish(target(OPPONENT.signi))),
        when(there_is(YOU.signi.of(BLUE, ANGEL)), discard(1, OPPONENT)),
        when(there_is(YOU.signi.of(GREEN, ANGEL)), to_ener(top(YOU.deck))),
        when(there_is(YOU.signi.of(BLACK, ANGEL)), to_hand(target(YOU.trash.signi)))))
define_card("WX22-003",  # Cthulhu Abyss
    trash(target(OPPONENT.signi)),
    grant(target(OPPONENT.lrig), CANNOT_ATTACK),
    put_on_field(target(YOU.trash.signi), enter=False))
define_card("WX22-004",  # Burning Down Every Battle
    vanish(OPPONENT.signi),
    price=const(lower_cost(THIS, R + ANY, count(YOU.lrig_trash.arts))))
define_card("WX22-005",  # Grand Cross
    one_of([put_on_field(found(YOU.deck.signi.of(RED, BLUE, GREEN, ANGEL), 3)), shuffle()],
        draw(6),
        [ener_target := target(OPPONENT.ener),
         if_you_do(counter_spell(), trash(ener_target), to_life(top(YOU.deck)))]))
define_card("WX22-006",  # Tawil, Who Reaches Out
    const(grant(YOU.lrig, action(exceed(2),
                put_on_field(found(YOU.deck.level(at_most=4)), enter=False), shuffle(),
                timing=ATTACK_PHASE, per_turn=1),
            action(exceed(2), cards := target(YOU.trash.signi.not_of(ORIGIN_SPIRIT),
                    7).together(Group.DIFFERENT_NAMES), foe := target(OPPONENT.signi),
                when(classes_shared_by(cards) >= 1,
                    if_you_do(to_deck(cards), shuffle(), trash(foe), otherwise=shuffle()),
                    otherwise=[to_deck(cards), shuffle()]), timing=ATTACK_PHASE, per_turn=1))))
define_card("WX22-008",  # Milulun Mole
    enter(reveal(seen := top(YOU.deck, 4)),
          to_hand(any_number(among(seen).of(ATOM)).together(Group.DIFFERENT_NAMES)), trash(seen)),
    action(FREE, when(there_is(THE_SPELL.costing(at_most=1)), if_you_do(counter_spell(), draw(1))),
           timing=SPELL_CUT_IN, per_turn=2),
    action(exceed(1), foe := target(OPPONENT.signi),
           if_you_do(trash(choose(YOU.hand.of(ATOM))), vanish(foe)), timing=ATTACK_PHASE))
define_card("WX22-010",  # Aiyai★Royal Flush
    auto(ATTACK_PHASE_STARTS,
         put_on_field(choose(YOU.lrig_deck.resonas.of(SigniClass.PLAYGROUND)))),
    action(G, to_hand(target(YOU.ener.signi, up_to=3)), per_turn=1),
    action(exceed(2), extra_attack_phase(),
           this_turn(auto(attack_phase_ends(YOU), this_turn(auto(
               ATTACK_PHASE_STARTS,
               to_check_zone(cards := remember(YOU.signi.of(SigniClass.PLAYGROUND))),
               put_on_field(among(cards).now_in(Zone.CHECK)), up(THIS), once=True)), once=True)),
           per_turn=1))
define_card("WX22-011",  # Anne=Fourth, Eradicator of All the More
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
        when(there_is(YOU.signi.of(GREEN, BEAUTIFUL_TECHNIQUE))
            & there_is(YOU.signi.of(WHITE, BEAUTIFUL_TECHNIQUE)), to_hand(foe))),
    auto(is_vanished(YOU.signi.of(BEAUTIFUL_TECHNIQUE)), to_ener(top(YOU.deck)), per_turn=1),
    action(exceed(4), to_hand(OPPONENT.signi), timing=ATTACK_PHASE))
define_card("WX22-013",  # Hanare, Dark One of True Happiness
    cannot(caused_by(power_is_raised(ALL_SIGNI), OPPONENT)),
    auto(loses_all_power(OPPONENT.signi), either(to_ener(top(YOU.deck)), draw(1)), per_turn=1),
    enter(to_hand(target(YOU.trash.of(POISON_FANG), up_to=2))),
    action(exceed(1), base_power(target(OPPONENT.signi), 0), timing=ATTACK_PHASE))
define_card("WX22-014",  # Umr=Fyra, Wielder of the Key of Joint Struggle
    const(change_limit(THIS, +1), gain_color(THIS, WHITE), gain_lrig_type(THIS, "Tawil"),
          when=there_is(partner := YOU.cards.now_in(Zone.FIELD).named("差し伸べし者 タウィル"))),
    auto(arrives(YOU.deck, Zone.TRASH, by=YOU), power(target(OPPONENT.signi), -8000), at_least=4,
         per_turn=1),
    action(exceed(1), use_exceed_ability(), timing=ATTACK_PHASE, when=there_is(partner),
           per_turn=1))
define_card("WX22-017",  # Purple Splash
    some_of(power(target(OPPONENT.signi), -8000),
        to_hand(target(YOU.trash.of(BLACK).level(at_most=2), up_to=2)),
        [mill(3 * level_of(YOUR_LRIG)), mill(3 * level_of(OPPONENTS_LRIG), OPPONENT)],
        [foe := target(OPPONENT.signi), when(count(YOU.trash) >= 25, trash(foe))], up_to=2))
define_card("WX22-018",  # Nekomatar, Phantom Apparition Princess
    cannot(uses(YOU, ANY_CARD.spells.costing(0))),
    cannot(uses(OPPONENT, ANY_CARD.spells.costing(0))),
    auto(attacks(),
         may_pay([exclude(target(ANY_CARD.now_in(Zone.TRASH).spells.costing(0))), ANY],
                 then(to_hand(target(OPPONENT.signi))))),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WX22-019",  # ≡Apolloshin≡, Master of Far-Reaching Arrows
    const(power(YOU.signi.of(ANGEL), +2000)),
    cannot(caused_by(is_downed(THIS), OPPONENT)),
    auto(is_vanished(), foe := target(OPPONENT.signi.power(at_most=last_power_of(THIS) - 1)),
        may(vanish(foe))),
    enter(foe := target(OPPONENT.signi), when(count(YOU.signi.of(ANGEL)) >= 3, vanish(foe))),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WX22-020",  # Code Accel Fitru
    auto(becomes(THIS, Status.IN_DRIVE), may_pay(2 * R, vanish(target(OPPONENT.signi)))),
    auto(attacks(), depending(it_is(Status.IN_DRIVE),
            vanish(target(OPPONENT.signi.power(at_most=12000))),
            otherwise=vanish(target(OPPONENT.signi.power(at_most=7000))))),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX22-021",  # Urataro, Water Phantom Princess
    auto(ATTACK_PHASE_STARTS, when(count(OPPONENT.hand) >= 5, discard(1, OPPONENT))),
    enter(declare_name(ANY_CARD.signi),
        reveal(seen := top_until(YOU.deck.sharing(Likeness.NOTED_NAME))),
        to_hand(among(seen).sharing(Likeness.NOTED_NAME)), shuffled_to_bottom(seen),
        when(count(seen) >= 7, discard(1)), cost=ANY),
    burst=[draw(3), unless(YOU, trash(choose(YOU.hand.of(COLORLESS))), discard(2))])
define_card("WX22-023",  # Fünf=Jörmugan
    multiply(power_is_lowered(OPPONENT.signi), 2),
    auto(enters(YOU.signi.of(POISON_FANG)) | attacks(YOU.signi.of(POISON_FANG)),
        power(target(OPPONENT.signi), -2000)),
    action(K, put_on_field(target(YOU.trash.of(POISON_FANG).level(at_most=4))),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.signi)))
define_card("WX22-024",  # †Blajack†, Time Play Princess Ruler
    cannot(caused_by(enters(OPPONENT.signi, Zone.DECK, Zone.LIFE, Zone.LRIG_DECK, Zone.ENER,
                Zone.TRASH, Zone.UNDER, Zone.CHECK, Zone.LRIG_TRASH, Zone.ACCESSORY, Zone.ATTACHED,
                Zone.BEAT, Zone.OUTSIDE), OPPONENT)),
    auto(attacks(), may(vanish(YOU.signi.other), note(count(THIS_WAY)),
            then(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=4),
                    NOTED)))), per_turn=1),
    enter(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=4)))),
    burst=[vanish(foe := target(OPPONENT.signi)),
        when(count(foe) >= 1, to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND)
                    .level(last_level_of(foe)))))])
define_card("WX22-025",  # Zeusias, Chief Deity of the Sky
    MULTI_ENER,
    SHADOW,
    const(gain_color(THIS, WHITE, RED, BLUE, GREEN, BLACK)),
    auto(attacks(), unless(OPPONENT,
            either(trash(choose(OPPONENT.signi, by=OPPONENT)), discard(2, OPPONENT),
                trash(choose(OPPONENT.ener, 3, by=OPPONENT)), by=OPPONENT), damage()), per_turn=1))
define_card("WX22-026",  # ⁑Kaminendo⁑, Handicraft of Drawing
    enter(reveal(seen := top(YOU.deck, 2)),
        to_hand(choose(among(seen).of(WHITE, BEAUTIFUL_TECHNIQUE))),
        to_hand(choose(among(seen).of(GREEN, BEAUTIFUL_TECHNIQUE))), to_bottom(seen)),
    burst=search(YOU.deck.of(BEAUTIFUL_TECHNIQUE)))
define_card("WX22-027",  # Naomasa, Red Ogre of Ii
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.UNDER), ANY_CARD, Cause.COST,
            Cause.EFFECT, Cause.LIFE_BURST), chosen := target(ALL_SIGNI),
        either(up(chosen), down(chosen))),
    enter(foe := target(OPPONENT.signi.power(at_most=12000)), reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).signi.with_icon(Icon.RISE)), vanish(foe))))
define_card("WX22-028",  # Oganesson, Natural Source
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(ATOM), 2)),
            then(one_of(draw(3), vanish(target(OPPONENT.signi)))))),
    burst=search(YOU.deck.of(ATOM)))
define_card("WX22-029",  # Hanspi, Third Play
    auto(attacks(), if_you_do(to_hand(choose(YOU.ener.signi)), to_ener(choose(YOU.hand))),
        per_turn=1))
define_card("WX22-030",  # Code Eat Hishimochi
    enter(dig(3, YOU.deck.signi.with_icon(Icon.ACCESSORY))),
    burst=draw(1))
define_card("WX22-031",  # Shiyuragi, Medium Sin of Wandering Fluctuation
    auto(attacks(), foe := target(OPPONENT.signi),
        when(there_is(YOU.trash.with_name_part("Sayuragi", ja="サユラギ")),
            power(foe, -1000 * (count(ANY_CARD.now_in(Zone.TRASH)) // 4)))),
    enter(mill(3), mill(3, OPPONENT)),
    burst=draw(1))
define_card("WX22-032",  # Drei=Hydra
    action(trash(choose(YOU.signi.other.of(POISON_FANG))), power(target(OPPONENT.signi), -2000),
        draw(1), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX22-033",  # Code Anti Oynich
    enter(mill(3), when(names_among(YOU.trash.of(ANCIENT_WEAPON)) >= 7,
            to_hand(target(YOU.trash.of(ANCIENT_WEAPON).level(4))))),
    burst=draw(1))
define_card("WX22-034",  # Artemis, Moonlight Hunting
    enter(put_under(THIS, target(YOU.trash.of(ANGEL))), cost=ANY),
    instead(is_vanished(), cost=trash(choose(under(THIS)))))
define_card("WX22-035",  # ≡Hephaes≡, Blacksmith Craftsman
    enter(card := target(YOU.trash.of(ANGEL).level(at_most=4)),
        put_under(target(YOU.signi.of(ANGEL)), card)))
define_card("WX22-036",  # Python, Phantom Dragon
    auto(caused_by(is_revealed(), YOU.signi.of(DRAGON_BEAST)),
        put_on_field(choose(YOU.hand.named("幻竜 ピュートン"), up_to=1))))
define_card("WX22-037",  # §Hermes§, Crested Ibis of Delivery
    enter(trash(any_number(YOU.hand.of(ANGEL)).together(Group.DIFFERENT_COLORS)),
        draw(count(THIS_WAY))))
define_card("WX22-038",  # Moscovium, Natural Source
    enter(when(names_among(YOU.trash.of(ATOM)) >= 7, search(YOU.deck.spells.costing(at_least=2)))))
define_card("WX22-039",  # Nihonium, Natural Source
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ATOM).level(at_least=2))),
    action([down(THIS), trash(choose(YOU.hand.spells))],
        vanish(target(OPPONENT.signi.level(at_most=2)))),
    burst=draw(1))
define_card("WX22-040",  # Bonbori, Dancing Fire of Seasonal Festivals
    enter(when(there_is(YOU.signi.of(WHITE, BEAUTIFUL_TECHNIQUE)), to_ener(top(YOU.deck)))))
define_card("WX22-041",  # Event Pop, Introduction to Special Events
    enter(reveal(seen := top(YOU.deck)),
        to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE).level(at_least=2))),
    action([W, down(THIS), trash(discarded := choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE)))],
        to_hand(target(OPPONENT.signi.level(level_of(discarded))))),
    burst=draw(1))
define_card("WX22-042",  # #Dionyso#, Grape Pine Cone
    action(FREE, either(set_color(THIS, WHITE), set_color(THIS, RED), set_color(THIS, BLUE),
            set_color(THIS, GREEN), set_color(THIS, BLACK)), per_turn=1))
define_card("WX22-043",  # Code Eat Kugini
    enter(to_ener(choose(YOU.hand.signi.with_icon(Icon.ACCESSORY), up_to=2)),
        when(count(THIS_WAY) >= 2, draw(1))),
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(gain_color(host_of(THIS).of(COOKING), WHITE, RED, BLUE, GREEN,
                BLACK))))
define_card("WX22-044",  # #Ladon#, Phantom Dragon
    auto(attacks(), ally := target(YOU.signi),
        may(if_you_do(reveal(choose(YOU.hand.of(DRAGON_BEAST))), power(ally, +5000)))))
define_card("WX22-045",  # Cinderella, Unhappy Bean Picker
    auto(A_PLAYER_REFRESHES, to_ener(top(YOU.deck)), draw(1), per_turn=1),
    burst=draw(1))
define_card("WX22-046",  # †Persephone†, Daffodil Pomegranate
    action([down(THIS), trash(discarded := choose(YOU.hand.of(ANGEL)))],
        to_hand(target(YOU.trash.of(ANGEL).level(at_most=level_of(discarded))))))
define_card("WX22-047",  # Zwei=Ravona
    enter(power(target(OPPONENT.signi.where(
        lambda card: ~power_of(card).equals(printed_power_of(card)))), -5000)))
define_card("WX22-048",  # Ein=Basilisk
    enter(foe := target(OPPONENT.signi),
        when(it_is(Status.FROM_THE_TRASH), power(foe, -2000),
            when(there_is(among(foe).power(at_most=0)), vanish(THIS)))))
define_card("WX22-049",  # Death Blossom
    if_you_do(vanish(target(YOU.signi)), mill(3), mill(3, OPPONENT),
        then(to_hand(target(YOU.trash.level(1).not_of(COLORLESS))))))
define_card("WX22-050",  # Angel Awake
    reveal(seen := top(YOU.deck, 3)),
    chosen := any_number(among(seen).of(ANGEL)).together(Group.DIFFERENT_COLORS),
    to_ener(any_number(among(chosen))),
    to_hand(any_number(among(chosen))),
    trash(seen))
