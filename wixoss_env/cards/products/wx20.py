"""Cards of WX20."""

from .. import (
    ALL_LRIGS_AND_SIGNI, ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, APPARITION, ARM, ASSASSIN, ATOM,
    ATTACK_PHASE, ATTACK_PHASE_STARTS, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, CHARMED,
    COLORLESS, COOKING, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, FREE, GEM, GREEN,
    MAIN_PHASE, NOTED, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, ORE, PAID_EXTRA, PLANT,
    POISON_FANG, RED, SKY_BEAST, SPACE, THAT, THE_OTHER, THIS, THIS_WAY, TIMES_PAID, TURN_ENDS,
    UNLIMITED, VALOR, WEAPON, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE,
    YOUR_TRAPS, YOUR_TURN_ENDS, YOU_DRAW, G, K, R, U, W, Cause, Counter, Family, Group, Icon,
    Keyword, Likeness, Marker, Rule, SigniClass, Status, Zone, accessories_of, action, among,
    any_targets, arrange, arrives, at_end_of_turn, attach_accessory, attacks, auto, base_power,
    both, cannot, caused_by, changes_lane, charm, choose, coins, const, count, crush, damage,
    depending, dig, discard, discard_at_random, down, draw, either, ener_charge, enter, exclude,
    facing, found, gain, gain_timing, gains_abilities, grant, happened_this_turn, host_of,
    if_you_do, in_zone, instead, is_affected, is_crushed, is_downed, is_risen_on, is_upped,
    is_vanished, it_is, last_power_of, leaves, level_of, look_at, lose_abilities, lower_cost,
    mark_lane, marked_lanes, may, may_pay, mill, must, must_pay, note, one_of, one_or_more_of,
    optional, optional_times, power, power_of, put_on_field, put_under, rearrange, remove_marker,
    repeat, reveal, rule, search, set_cost, set_trap, shuffle, shuffled_to_bottom, some_of, target,
    then, there_is, there_is_no, this_turn, to_deck, to_ener, to_hand, to_hand_or_field, to_top,
    top, top_until, trash, turn_ends, turn_starts, under, up, use_free, uses, vanish, when, wisdom,
    wisdom_levels,
)
from ..definitions import define_card

define_card("WX20-001",  # Ril, Memory of the Future
    auto(turn_starts(YOU), gain(Counter.COINS, 2)),
    enter(put_on_field(target(YOU.trash.of(VALOR), up_to=3), enter=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY)),
    action(coins(1), put_on_field(found(YOU.deck.of(VALOR))), shuffle(), per_turn=2),
    action(coins(4), vanish(target(OPPONENT.signi, 2)), timing=ATTACK_PHASE))
define_card("WX20-002",  # Mel=Spiritus
    enter(to_ener(target(YOU.trash.signi.with_icon(Icon.ACCESSORY),
        up_to=3).together(Group.DIFFERENT_NAMES))),
    action(FREE, card := target(YOU.ener.with_icon(Icon.ACCESSORY)),
        attach_accessory(target(YOU.signi), card), timing=ATTACK_PHASE, per_turn=1),
    action(coins(1), put_on_field(target(YOU.ener.of(COOKING))),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX20-003",  # Class Crisis
    some_of([put_on_field(found(YOU.deck.of_family(Family.MACHINE_SPIRIT)), enter=False),
             shuffle()],
            when(OPPONENTS_TURN, lose_abilities(OPPONENTS_LRIG)), up_to=2),
    cost=optional(trash(choose(YOU.hand.of_family(Family.MACHINE_SPIRIT)))),
    price=const(lower_cost(THIS, 2 * W), when=PAID_EXTRA))
define_card("WX20-004",  # One Mind, Roaring Body
    vanish(target(OPPONENT.signi, up_to=2)),
    cost=optional_times(trash(choose(YOU.hand.of_family(Family.WAR_SPIRIT))), up_to=2),
    price=const(lower_cost(THIS, R + ANY, TIMES_PAID)))
define_card("WX20-005",  # Lace Tornado
    when(count(YOU.hand) < count(OPPONENT.hand), draw(3)),
    when((count(YOU.hand) >= 6) | (count(OPPONENT.hand) >= 6), to_top(target(OPPONENT.signi))),
    price=const(lower_cost(THIS, U), when=there_is(YOU.signi.of_family(Family.LIVING_SPIRIT))))
define_card("WX20-006",  # Mutual Prosperity
    one_of([to_ener(found(YOU.deck.of_family(Family.NATURE_SPIRIT), up_to=3)), shuffle()],
           vanish(target(OPPONENT.signi.power(at_least=12000)))),
    price=const(lower_cost(THIS, 2 * G), when=there_is(YOU.signi.of_family(Family.NATURE_SPIRIT))))
define_card("WX20-007",  # Dark Cognate
    some_of(vanish(target(OPPONENT.signi.level(at_most=3))), power(target(OPPONENT.signi), -12000),
            put_on_field(target(YOU.trash.of_family(Family.IMAGE_SPIRIT)), enter=False), up_to=2),
    cost=optional_times(trash(choose(YOU.hand.of_family(Family.IMAGE_SPIRIT))), up_to=2),
    price=const(lower_cost(THIS, K + ANY, TIMES_PAID)))
define_card("WX20-008",  # Dona THIRD++
    enter(search(YOU.deck.of(APPARITION)), cost=discard(1)))
define_card("WX20-009",  # Sashe Quartier, Red Orchid Messenger
    auto(attacks(), when(there_is(YOU.signi.of(WHITE)) & there_is(YOU.signi.of(RED)), draw(1),
            discard(1))))
define_card("WX20-010",  # Ril, Memory of Fate
    enter(search(YOU.deck.signi.with_icon(Icon.RISE)), cost=discard(1)))
define_card("WX20-011",  # Carnival -TN-
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).level(4))))
define_card("WX20-012",  # Anytime Aya! III
    enter(look_at(seen := top(YOU.deck, 4)), set_trap(choose(among(seen), up_to=1)), arrange(seen),
        cost=discard(1)))
define_card("WX20-013",  # Mel=Gimlet
    enter(to_ener(found(YOU.deck.with_icon(Icon.ACCESSORY))), shuffle(), cost=G))
define_card("WX20-014",  # Mama♥3 MODE3
    enter(to_ener(top(YOU.deck))))
define_card("WX20-015",  # Aiyai★Fall
    auto(attacks(), when(there_is(YOU.signi.of(GREEN)) & there_is(YOU.signi.of(BLACK)), draw(1),
            discard(1))))
define_card("WX20-016",  # Iona, Corona/Maiden
    enter(gain(Counter.COINS, 2)))
define_card("WX20-017",  # Nanashi, That Three Another
    enter(repeat(2, may(mark_lane(OPPONENT, Marker.VIRUS)))))
define_card("WX20-018",  # Guzuko, Useless Princess of Resurrection
    enter(mill(2), then(put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND)))), cost=K))
define_card("WX20-019",  # Myu-Exarate
    auto(attacks(),
         when(there_is(YOU.signi.of(BLACK)) & there_is(YOU.signi.of(BLUE)), draw(1),
              discard(1))))
define_card("WX20-020",  # Satisfaction
    some_of(vanish(target(OPPONENT.signi)), draw(2), to_ener(top(YOU.deck, 2)),
        put_on_field(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG)), enter=False),
        up_to=2),
    price=const(set_cost(THIS, ANY), when=(level_of(YOUR_LRIG) <= 4)
        & (level_of(OPPONENTS_LRIG) >= 5)))
define_card("WX20-021",  # By the Way
    some_of(when(count(OPPONENT.hand) >= 7, discard_at_random(4)),
        [cards := target(OPPONENT.ener, 5, by=OPPONENT),
            when(count(OPPONENT.ener) >= 10, trash(cards))], to_ener(top(YOU.deck)), up_to=2),
    when=OPPONENTS_TURN)
define_card("WX20-022",  # Arc Egis, Ultimate Shield
    auto(attacks(YOU.lrig), foe := target(OPPONENT.signi),
        may(if_you_do(trash(choose(YOU.signi.of(ARM, WEAPON))), trash(foe)))),
    auto(TURN_ENDS, card := target(YOU.trash.of(ARM, WEAPON)),
        may(put_on_field(card, enter=False))),
    burst=to_hand_or_field(target(YOU.trash.signi.of(WHITE, RED))))
define_card("WX20-024",  # Lu Bu, Rook General of Resolution
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS,
            Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI), when=there_is(YOU.signi.with_icon(Icon.RISE))),
    auto(attacks(), damage()),
    burst=search(YOU.deck.of(VALOR), up_to=2))
define_card("WX20-025",  # ≡Erakis≡, Natural Star
    cannot(caused_by(is_downed(YOU.signi.other), OPPONENT)),
    auto(is_vanished(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)), to_ener(top(YOU.deck)),
        when=YOUR_MAIN_PHASE),
    enter(foe := target(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE).power(at_most=12000)),
        when(there_is(YOU.trash.with_name_part("Garnet Star", ja="ガーネットスター")),
            vanish(foe))))
define_card("WX20-026",  # §Anomaris§, Great Phantom Insect
    auto(attacks(), draw(1), discard(1)),
    auto(attacks(), when(there_is(YOU.signi.other.of(SigniClass.INSECT)), draw(1))),
    auto(caused_by(YOU_DRAW, YOU.signi.of(SigniClass.INSECT)),
        power(target(OPPONENT.signi), -4000), when=there_is(THE_OTHER.now_in(Zone.FIELD))),
    burst=[draw(1), may_pay(discard(1), then(down(target(ALL_LRIGS_AND_SIGNI))))])
define_card("WX20-028",  # Code Delicious Buffet
    auto(attacks(),
        when(count(accessories_of(THIS)) >= 3,
            trash(accessories_of(THIS) | OPPONENT.ener | OPPONENT.signi))),
    enter(to_ener(top(YOU.deck, 2))),
    max_accessories=UNLIMITED,
    burst=[to_ener(found(YOU.deck.with_icon(Icon.ACCESSORY), 2)), shuffle()])
define_card("WX20-029",  # Barbaato, March of the Hunting Devils
    auto(attacks(), to_deck(any_targets(YOU.trash.of(DEVIL))), note(count(THIS_WAY)), shuffle(),
        then(power(target(OPPONENT.signi), -1000 * NOTED))),
    enter(mill(6), when(count(THIS_WAY.of(DEVIL)) >= 5, draw(2))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WX20-030",  # Mypla, Natural Bacteria
    auto(YOUR_TURN_ENDS, when(marked_lanes(OPPONENT, Marker.VIRUS) <= 0, trash(THIS))),
    action(remove_marker(OPPONENT, Marker.VIRUS), power(target(OPPONENT.signi), -4000),
           timing=ATTACK_PHASE))
define_card("WX20-031",  # Quickening Covenant
    trash(found(YOU.deck.signi)),
    shuffle(),
    then(to_hand(target(YOU.trash.signi.not_of(COLORLESS)))),
    this_turn(const(rule(YOU, Rule.CANNOT_USE_SPELLS))))
define_card("WX20-032",  # Hashmal, Authority of the Holy Scepter
    cannot(is_crushed(YOU), when=happened_this_turn(is_crushed(YOU))))
define_card("WX20-033",  # ⁑Subcals⁑, Design of Twin Performance
    auto(attacks(), may_pay(W + G, to_hand(target(OPPONENT.signi)))),
    auto(is_vanished(), to_ener(top(YOU.deck))),
    burst=search(YOU.deck.of(WHITE, BEAUTIFUL_TECHNIQUE), YOU.deck.of(GREEN, BEAUTIFUL_TECHNIQUE)))
define_card("WX20-034-CB",  # ⁑Hacka Doll No. 1⁑, Great Knowledge Play
    enter(if_you_do(put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).not_of(WHITE)
                    .level(at_most=3), up_to=1)), draw(1))))
define_card("WX20-035",  # Yukinko, Phantom Apparition
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(foe := target(OPPONENT.signi),
        when(there_is(YOU.trash.with_name_part("Snow Queen", ja="スノークイーン")), to_hand(foe)),
        cost=W))
define_card("WX20-036-CB",  # Yuina Kusatsu, Banquet of Hot Springs
    const(grant(THIS,
                cannot(caused_by(is_affected(YOU.signi.other, by=OPPONENT.cards.signi), OPPONENT,
                                 Cause.EFFECT)),
                const(power(YOU.signi.other, +3000))),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(is_vanished(), may_pay(2 * R, put_on_field(THIS.now_in(Zone.ENER), down=True))))
define_card("WX20-037",  # Dong Zhuo, Gluttonous Tyrant
    enter(dig(3, YOU.deck.signi.of(RED), up_to=2, found=put_on_field, rest=trash)),
    action(trash(choose(under(THIS), 2)), grant(THIS, DOUBLE_CRUSH)),
    rise=choose(YOU.signi.of(RED), 2), burst=draw(1))
define_card("WX20-038",  # Guskru, Attacking Ballista
    ASSASSIN, DOUBLE_CRUSH,
    cannot(caused_by(is_vanished(THIS), OPPONENT)),
    cannot(caused_by(is_downed(THIS), OPPONENT)),
    auto(is_crushed(OPPONENT, by=THIS), damage(), per_turn=1),
    rise=[YOU.signi.named("轟左砲 ドーラ"), YOU.signi.named("弩中砲 グスタフト"),
        YOU.signi.named("轟右砲 ドスラフ")],
    burst=vanish(target(OPPONENT.signi)))
define_card("WX20-039-CB",  # ≡Hacka Doll No. 2≡, Vermilion Play
    enter(foe := target(OPPONENT.signi.power(at_most=5000)),
        if_you_do(put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).not_of(RED)
                    .level(at_most=3), up_to=1)), vanish(foe))))
define_card("WX20-040",  # Guruguru, Medium Trap
    const(power(THIS, +2000), when=there_is(YOUR_TRAPS)),
    auto(attacks(), when(count(YOUR_TRAPS) >= 3, to_ener(top(YOU.deck)))))
define_card("WX20-041-CB",  # §Hacka Doll No. 3§, 3-Play
    enter(seen := top_until(YOU.deck.of(SigniClass.PLAYGROUND).not_of(BLUE)),
          to_hand(among(seen).of(SigniClass.PLAYGROUND).not_of(BLUE)), shuffled_to_bottom(seen)))
define_card("WX20-042-CB",  # Aluminium, Natural Source
    enter(put_under(THIS, both(target(YOU.trash.of(ATOM), up_to=3),
                target(YOU.trash.spells.of(BLUE), up_to=1)))),
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(trash(choose(under(THIS))), draw(1))),
    auto(attacks(), may_pay(trash(choose(under(THIS), 2)), vanish(target(ALL_SIGNI)))),
    burst=[chosen := target(ALL_SIGNI), when(there_is(YOU.signi.of(ATOM)), vanish(chosen))])
define_card("WX20-043",  # Hinanigisu, Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.trash.with_name_part("Demenigisu", ja="デメニギス")),
            may(crush(1, YOU, recycled=True)))),
    enter(card := target(YOU.trash),
        when(there_is(YOU.signi.with_name_part("Demenigisu", ja="デメニギス")), to_top(card)),
        cost=U + ANY))
define_card("WX20-044-CB",  # #WebMoney#, Face Value of Strange Wisdom
    const(wisdom_levels(THIS, 1, 3)))
define_card("WX20-045",  # Code Eat Marroncream
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING), must(attacks(facing(THIS)))))))
define_card("WX20-046",  # Zougame, Phantom Beast
    const(base_power(THIS, 20000), when=it_is(Status.CROSSED)),
    auto(arrives(YOU.hand, Zone.ENER), to_ener(top(YOU.deck)), per_turn=1),
    auto(attacks(YOU.signi.of(GREEN)), foe := target(OPPONENT.signi),
        when(last_power_of(THAT) >= 20000, to_ener(foe))),
    right_of="幻獣 ウサ",
    burst=vanish(target(OPPONENT.signi.power(at_least=8000))))
define_card("WX20-047-CB",  # Sukunahiko, Myriad Source
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG)))),
    enter(mill(3)),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi.not_of(COLORLESS))))])
define_card("WX20-048",  # Drei=Arisaema
    enter(put_on_field(target(YOU.trash.of(POISON_FANG).level(at_most=3)
                .not_named("ドライ=アリサエマ"))), at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WX20-049",  # †Okiku Doll†, Imitating Play
    auto(attacks(), may_pay(K, trash(THIS),
            put_on_field(found(YOU.deck.signi.with_name_part("Nihoningyo", ja="ニホニンギョ"))),
            shuffle())),
    enter(foe := target(OPPONENT.signi),
        when(there_is(YOU.trash.with_name_part("Nihoningyo", ja="ニホニンギョ")),
            base_power(foe, 4000))))
define_card("WX20-050",  # Nyacle, Large Fist
    auto(attacks(),
         may(if_you_do(vanish(choose(YOU.signi.with_name_part("Nyarobe", ja="ニャローブ"))),
        up(THIS)))),
    auto(leaves(),
         to_hand_or_field(found(YOU.deck.signi.with_name_part("Nyarobe", ja="ニャローブ"))),
        shuffle(), when=OPPONENTS_TURN))
define_card("WX20-051",  # Scutum, Medium Shield
    auto(is_upped(YOU.lrig_or_signi), up(target(YOU.signi)), when=AN_ATTACK_PHASE, per_turn=1))
define_card("WX20-052",  # Mira, Natural Star
    const(gain_timing(YOU.lrig_deck.resonas, ATTACK_PHASE)),
    cannot(is_affected(THIS, by=OPPONENT.cards.signi),
           when=OPPONENTS_TURN & there_is(YOU.signi.other.of(SPACE))))
define_card("WX20-053",  # Code Maze Liberty
    auto(ATTACK_PHASE_STARTS, rearrange(YOU)),
    action(exclude(THIS.now_in(Zone.TRASH)),
        either(put_on_field(choose(YOU.hand.signi.with_name_part("Quin", ja="クイン"), up_to=1)),
            [put_on_field(found(YOU.deck.signi.with_name_part("Quin", ja="クイン"))), shuffle()]),
        timing=ATTACK_PHASE, when=there_is_no(YOU.signi), from_trash=True))
define_card("WX20-054",  # Code Maze Cornmaze
    auto(changes_lane(ALL_SIGNI), may_pay(W, to_hand(target(OPPONENT.signi.level(at_most=3)))),
        per_turn=1),
    burst=draw(1))
define_card("WX20-055",  # Yuan Shu, Indomitable Usurper
    instead(is_vanished(YOU.signi.with_icon(Icon.RISE)), cost=vanish(THIS), optional=True))
define_card("WX20-056",  # Oichi, the One Flower in the War
    auto(is_risen_on(), power(host_of(THIS), +3000)),
    auto(is_risen_on(by=ANY_CARD.with_name_part("Odanobu", ja="オダノブ")),
        grant(host_of(THIS), cannot(caused_by(leaves(THIS, Zone.HAND), OPPONENT)),
            cannot(caused_by(is_downed(THIS), OPPONENT)),
            cannot(caused_by(gains_abilities(THIS), OPPONENT)))),
    enter(search(YOU.deck.signi.with_name_part("Odanobu", ja="オダノブ")), cost=R))
define_card("WX20-057",  # Barrelbomb, Explosive Gun
    const(grant(THIS, DOUBLE_CRUSH), when=there_is(YOU.lrig.having(DOUBLE_CRUSH))))
define_card("WX20-058",  # Imoishi, Natural Stone
    enter(draw(3), cost=[trash(choose(YOU.hand.of(ORE))), trash(choose(YOU.hand.of(GEM)))]),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX20-059",  # Nijimenou, Natural Stone
    enter(card := target(YOU.trash.spells.of(RED)),
        when(there_is(YOU.signi.with_name_part("Iris Agate", ja="イリスアゲート")), to_hand(card)),
        cost=R),
    enter(use_free(choose(YOU.hand.spells.of(RED).costing(at_most=1), up_to=1))))
define_card("WX20-060",  # Sirrush, Phantom Dragon
    auto(attacks(), reveal(seen := top(YOU.deck, 2)),
        to_hand(choose(among(seen).of(DRAGON_BEAST))), trash(seen)),
    enter(cards := target(OPPONENT.ener, up_to=2),
        when(there_is(YOU.trash.with_name_part("Mušḫuššu", ja="ムシュフシュ")), trash(cards),
            to_ener(top(OPPONENT.deck, count(THIS_WAY))))))
define_card("WX20-061",  # Tsuchinoko, Phantom Dragon
    auto(attacks(YOU.signi.of(DRAGON_BEAST).power(at_least=10000)), draw(1), per_turn=1),
    burst=draw(1))
define_card("WX20-062",  # Honeygirl, Medium Trap
    enter(search(YOU.deck.signi.with_name_part("Honeytra", ja="ハニトラ"))),
    trap=grant(target(ALL_SIGNI.named("超罠 ハニトラ")), ASSASSIN))
define_card("WX20-063",  # Xenon, Natural Source
    auto(uses(OPPONENT, ANY_CARD.spells), discard(1, OPPONENT)),
    enter(search(YOU.deck.spells.costing(0)), cost=trash(choose(YOU.signi.other.of(ATOM)))),
    action(FREE, when(there_is(THIS) & there_is(YOU.signi.with_name_part("Ne", ja="Ne")),
            vanish(both(choose(YOU.signi.with_name_part("Ne", ja="Ne")), THIS)),
            when(count(THIS_WAY) >= 2, vanish(OPPONENT.signi))), timing=ATTACK_PHASE))
define_card("WX20-064-CB",  # Code Art NAISEN
    auto(YOUR_TURN_ENDS, draw(1)),
    auto(turn_ends(OPPONENT), discard(1, OPPONENT)))
define_card("WX20-065",  # Code Art DC
    auto(YOUR_TURN_ENDS, when(count(YOU.hand) <= 1,
            when(there_is(YOU.trash.with_name_part("CMR", ja="C・M・R")), draw(2),
                otherwise=draw(1)))),
    enter(vanish(target(OPPONENT.signi.level(at_most=3))), cost=discard(2)))
define_card("WX20-066",  # Ginkuchi, Water Phantom
    auto(is_vanished(OPPONENT.signi, by=THIS), may(if_you_do(to_hand(THIS), draw(1)))))
define_card("WX20-067",  # Modern, Offense and Defense of Context
    auto(arrives(ANY_CARD.now_in(Zone.HAND)),
        may_pay([W, down(THIS)], to_hand(target(OPPONENT.signi))), when=AN_ATTACK_PHASE),
    enter(when(there_is(YOU.trash.with_name_part("Contempora", ja="コンテンポラ")),
            to_ener(found(YOU.deck.of(BEAUTIFUL_TECHNIQUE))), shuffle())))
define_card("WX20-068",  # #Wigner#, Observation of Future Wisdom
    enter(put_on_field(target(YOU.ener.of(SigniClass.WISDOM))),
        when=wisdom(7)),
    auto(attacks(), up(YOU.signi.with_name_part("Schrode", ja="シュレデ")),
        when=wisdom(11), per_turn=1))
define_card("WX20-069",  # Tamaire, Third Play
    auto(is_vanished(OPPONENT.signi, by=THIS),
        may_pay([trash(choose(YOU.hand.of(SigniClass.PLAYGROUND), 3)), trash(THIS)],
            put_on_field(choose(YOU.lrig_deck.resonas.of(SigniClass.PLAYGROUND))))))
define_card("WX20-070",  # Susuki, Natural Plant
    enter(when(count(YOU.ener.of(PLANT)) >= 7, to_ener(top(YOU.deck)))),
    enter(search(YOU.deck.of(PLANT).level(at_most=3)), cost=G),
    burst=ener_charge(1))
define_card("WX20-071",  # Code Eat Tsukimi Dango
    auto(leaves(THIS.that_are(Status.WITH_AN_ACCESSORY)), to_ener(top(YOU.deck)), draw(1),
        put_on_field(choose(YOU.hand.of(COOKING))), when=OPPONENTS_TURN))
define_card("WX20-072",  # Code Eat Chocoplate
    enter(look_at(seen := top(YOU.deck, 5)),
        reveal(card := choose(among(seen).signi.with_name_part("Wedding", ja="ウェディング"))),
        either(to_hand(card), to_ener(card)), shuffled_to_bottom(seen)),
    in_zone(Zone.ENER, action(G, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY,
            const(power(host := host_of(THIS).named("コードオーダー ウェディング"), +1000),
        grant(host, auto(attacks(),
        vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))))))
define_card("WX20-073",  # Shantaku, Phantom Beast
    auto(TURN_ENDS, search(YOU.deck.of(SKY_BEAST, EARTH_BEAST)), when=OPPONENTS_TURN),
    burst=ener_charge(1))
define_card("WX20-074",  # Lucifero, Fallen Talented Daughter
    enter(base_power(target(ALL_SIGNI.other), 10000)),
    enter(foe := target(OPPONENT.signi),
        when(there_is(YOU.signi.or_in(Zone.TRASH).with_name_part("Luciferl", ja="ルシファル")),
            power(foe, -7000),
             when(there_is(among(foe).power(at_most=0)), to_ener(top(YOU.deck))))))
define_card("WX20-075",  # Gusion, Purple Indefinite Shape
    enter(mill(3), when(count(THIS_WAY.of(DEVIL)) >= 3, draw(1))))
define_card("WX20-076",  # †Arcfraud†, Revolutionary Banner of Love
    auto(is_vanished(), depending(there_is(YOU.signi.with_name_part("Arcgain", ja="アークゲイン")),
            power(target(OPPONENT.signi, up_to=2), -7000),
            otherwise=power(target(OPPONENT.signi), -7000))))
define_card("WX20-077",  # Drei=Aconitine
    auto(attacks(), when(there_is(YOU.signi.with_name_part("Rikabuto", ja="リカブト")),
            power(OPPONENT.signi, -3000), otherwise=power(OPPONENT.signi, -1000))),
    enter(when(there_is(YOU.trash.with_name_part("Rikabuto", ja="リカブト")),
            card := found(YOU.deck.spells.named("バイオレンス・スプラッシュ")), shuffle(),
            when(there_is(among(card)), either(use_free(card), trash(card))))))
define_card("WX20-078",  # Enza, Natural Bacteria
    enter(one_or_more_of(
        must_pay(remove_marker(OPPONENT, Marker.VIRUS),
         either(to_ener(top(YOU.deck)), draw(1))),
        mark_lane(OPPONENT, Marker.VIRUS),
        [foe := target(OPPONENT.signi),
            power(among(foe).that_are(Status.INFECTED), -5000)],
        up_to=2, when=there_is(YOU.trash.with_name_part("Influ", ja="インフル")))))
define_card("WX20-079",  # Code Anti Sothoth
    action(FREE, foe := target(OPPONENT.signi),
        if_you_do(shuffled_to_bottom(choose(YOU.trash.signi.of(BLACK),
                    4).together(Group.DIFFERENT_LEVELS)), power(foe, -7000)), timing=ATTACK_PHASE,
        when=there_is(YOU.trash.with_name_part("Yog-Sothoth", ja="ヨグソトス")), per_turn=1),
    action(2 * K, put_on_field(THIS.now_in(Zone.TRASH)), timing=ATTACK_PHASE,
        when=there_is(YOU.signi.with_name_part("Yog-Sothoth", ja="ヨグソトス")), from_trash=True))
define_card("WX20-080",  # Code Anti Dagon
    enter(when(it_is(Status.FROM_THE_TRASH), draw(1))))
define_card("WX20-081",  # Tarantula, Phantom Insect
    const(grant(YOU.signi.resonas, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS)),
    auto(attacks(), foe := target(OPPONENT.signi.that_are(CHARMED)),
        when(there_is(YOU.signi.with_name_part("Arachne Pider", ja="アラクネ・パイダ")),
            power(foe, -7000))))
define_card("WX20-082",  # Karehachou, Phantom Insect
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK), card := target(OPPONENT.trash),
        foe := target(OPPONENT.signi), may(charm(foe, card))))
