"""Cards of WXK04."""

from .. import (
    ANCIENT_WEAPON, ANGEL, ANY, ASSASSIN, ATTACK_PHASE, BLUE, COLORLESS, COOKING, CRIMSON_LOTUS,
    DECORATE, DOUBLE_CRUSH, FREE, GREEN, LANCER, NOTED, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, PLANT,
    RED, THAT, THIS, TURN_ENDS, WATER_BEAST, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_SEEDS, YOUR_TURN,
    YOUR_TURN_ENDS, YOU_ENER_CHARGE, G, R, U, W, AttackVariant, Keyword, Likeness, Status, Step,
    Zone, accessories_of, action, also_attacks_adjacent_lanes, among, any_number, arrives,
    at_end_of_turn, attach_accessory, attacks, auto, base_power, become, becomes, becomes_true, bet,
    blood_crystal_arm, blooms, can_attack, cannot, caused_by, choose, coins, colors_among, const,
    count, crush, damage, declare_color, declare_number, dig, discard, discard_at_random, down,
    draw, either, ener_charge, enter, exceed, exclude, facing, found, gain_class, gets_an_accessory,
    grant, happened_this_turn, host_of, if_you_do, in_lane_of, in_zone, instead, is_crushed,
    is_downed, is_guarded, is_revealed, is_vanished, it_is, leaves, look_at, lose_abilities,
    lose_classes, lose_this_ability, may, may_pay, minimum, names_among, one_of, one_or_more_of,
    power, power_of, prevent_damage, put_on_field, repeat, reveal, search, set_seed, shuffle,
    shuffled_to_bottom, some_of, step_starts, take, target, then, there_is, this_turn, to_bottom,
    to_ener, to_hand, to_top, top, trash, turn_ends, turn_face_up, unless, up, vanish, when,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

define_card("WXK04-001",  # Yuki, Full Bloom Miko
    action(ANY, turn_face_up(target(YOUR_SEEDS)), per_turn=1),
    action(W, lose_abilities(target(OPPONENT.signi)), per_turn=1),
    action(coins(1), turn_face_up(target(YOUR_SEEDS)), timing=ATTACK_PHASE, per_game=True))
define_card("WXK04-002",  # Yuri Lv4 Prime, Vessel of Wisdom Blood
    const(grant(YOU.signi.that_are(Status.BLOOD_CRYSTAL_ARMED),
        Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS)),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)),
        YOU.hand.or_in(Zone.TRASH)), per_turn=1),
    action(coins(1), ally := target(YOU.signi), some_of(grant(ally, ASSASSIN), grant(ally,
        DOUBLE_CRUSH), grant(ally, Keyword.CANNOT_BE_VANISHED), grant(ally,
        cannot(caused_by(is_downed(THIS), OPPONENT))), grant(ally, cannot(caused_by(leaves(THIS,
        Zone.HAND), OPPONENT))), count=2), per_game=True))
define_card("WXK04-003",  # Eldora Overclock
    DECORATE,
    auto(gets_an_accessory(YOU.signi), one_of(down(target(OPPONENT.signi)), draw(1),
        power(target(OPPONENT.signi), -5000)), per_turn=1),
    action(coins(1), look_at(seen := top(YOU.deck, 4)),
        put_on_field(any_number(among(seen).of(COOKING))),
        repeat(4, card := choose(among(seen).of(COOKING), up_to=1),
               when(there_is(among(card)), attach_accessory(choose(YOU.signi.of(COOKING)), card))),
        trash(seen), per_game=True))
define_card("WXK04-004",  # Yuzuki Four Precepts, Claw and Fang
    auto(is_guarded(THIS), ener_charge(1)),
    enter(dig(5, YOU.deck.of(WATER_BEAST), up_to=2, rest=shuffled_to_bottom), cost=G),
    action(coins(1), this_turn(auto(caused_by(is_revealed(YOU.hand.of(WATER_BEAST)), YOU),
        to_ener(target(OPPONENT.signi)), grouped=True)), per_game=True))
define_card("WXK04-005",  # Carnival -K-
    const(grant(YOU.lrig, action(exceed(1), ally := target(YOU.signi),
        model := target(YOU.trash.signi), become(ally, model), timing=ATTACK_PHASE, per_turn=1))),
    enter(search(YOU.deck.level(4), up_to=2)),
    action(trash(THIS), become(OPPONENT.signi, SERVANT_ZERO), timing=ATTACK_PHASE))
define_card("WXK04-006",  # Liwat, Outreaching Messenger
    const(grant(YOU.lrig,
                action(exceed(2), vanish(target(OPPONENT.signi)), ener_charge(1), draw(1),
                       timing=ATTACK_PHASE),
                action(FREE, lose_classes(YOU.signi.of(RED, BLUE, GREEN)),
                       gain_class(YOU.signi.of(RED, BLUE, GREEN), ANGEL), per_turn=1),
                action(R + U + G, to_bottom(target(OPPONENT.signi)), per_turn=1))))
define_card("WXK04-007",  # Yuki, Flower Light Miko
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WXK04-008",  # Yuki, Flower Haze Miko
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WXK04-009",  # Yuki, Flower Wind Miko
    enter(draw(1), cost=discard(1)),
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WXK04-010",  # Encore Seed
    look_at(seen := top(YOU.deck, 4)),
    repeat(2, set_seed(choose(among(seen), up_to=1))),
    shuffled_to_bottom(seen),
    encore=coins(1))
define_card("WXK04-011",  # Yuri Lv3 Prime, Vessel of Wisdom Blood
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand),
           per_turn=1))
define_card("WXK04-012",  # Yuri Lv2 Prime, Vessel of Wisdom Blood
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand),
           per_turn=1))
define_card("WXK04-013",  # Yuri Lv1 Prime, Vessel of Wisdom Blood
    enter(draw(1), cost=discard(1)),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand),
           per_turn=1))
define_card("WXK04-014",  # Blood Crystal Control
    one_or_more_of(
        [draw(4), unless(YOU, trash(choose(YOU.hand.of(CRIMSON_LOTUS))),
         discard(2))],
        prevent_damage(by=OPPONENT.lrigs, once=False),
        blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.trash),
        up_to=2, when=PAID_EXTRA),
    cost=bet(1))
define_card("WXK04-015",  # Guarding the Realm from Calamity
    enter(some_of(vanish(target(OPPONENT.signi)),
        to_hand(target(YOU.trash.signi.not_of(COLORLESS))), discard_at_random(), ener_charge(1),
        count=2)),
    action(trash(THIS), grant(target(YOU.signi.of(RED)), DOUBLE_CRUSH)))
define_card("WXK04-016",  # Eldora TYPE×III/
    DECORATE)
define_card("WXK04-017",  # Eldora TYPE×II/
    DECORATE)
define_card("WXK04-018",  # Eldora TYPE×I/
    DECORATE,
    enter(draw(1), cost=discard(1)))
define_card("WXK04-019",  # Gelatin Body
    prevent_damage(),
    when(PAID_EXTRA, prevent_damage()),
    cost=bet(2))
define_card("WXK04-022",  # Yuzuki One Precept, Claw and Fang
    enter(draw(1), cost=discard(1)))
define_card("WXK04-023",  # Watching Like a Tiger
    to_ener(target(OPPONENT.signi)),
    power(target(YOU.signi), +10000))
define_card("WXK04-024",  # Guzuko, Worthless Princess of Concerto
    enter(power(target(OPPONENT.signi.odd_level), -3000)),
    action(trash(THIS), power(OPPONENT.signi.odd_level, -15000)))
define_card("WXK04-025-CB",  # E G UNION Isabella
    auto(step_starts(YOU, Step.MAIN), ener_charge(1)),
    action([trash(THIS), trash(cards := choose(YOU.ener, count(YOU.ener)))],
        foe := target(OPPONENT.signi), when(count(cards) >= 1, base_power(foe, 1)),
        when(count(cards) >= 5, base_power(OPPONENT.signi, 1)), when(count(cards) >= 9,
        grant(OPPONENT.signi, auto(is_vanished(), crush(1, YOU)))), timing=ATTACK_PHASE))
define_card("WXK04-026",  # Water Lily, Natural Plant Princess
    auto(attacks(), foe := target(OPPONENT.signi), when(names_among(YOU.ener.of(PLANT)) >= 5,
        may_pay(W, to_hand(foe)))),
    auto(blooms(), lose_abilities(choose(OPPONENT.signi))),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WXK04-027",  # Galanthus, Natural Plant Princess
    enter(declare_color(YOU, colorless=False), reveal(seen := top(YOU.deck)),
        to_ener(among(seen).sharing(Likeness.NOTED_COLOR))),
    auto(TURN_ENDS, when(colors_among(YOU.ener) >= 2, ener_charge(1)), when(colors_among(YOU.ener)
        >= 4, trash(target(OPPONENT.signi)))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK04-028",  # Red Riding Hood, Vermilion Familiar
    const(grant(THIS, DOUBLE_CRUSH), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(YOU_ENER_CHARGE, ener_charge(1), grouped=True, per_turn=1),
    auto(is_crushed(OPPONENT, by=THIS), may_pay(2 * R, damage()), per_turn=1),
    burst=vanish(target(OPPONENT.signi)))
define_card("WXK04-029",  # Musashi Miyamoto, Vermilion Familiar
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_least=power_of(THIS) + 1)))),
    enter(when(happened_this_turn(is_vanished(OPPONENT.signi)), ener_charge(1))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK04-030",  # Crimson Rain of Blood Crystal
    blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.deck),
    shuffle(),
    power(YOU.signi.that_are(Status.BLOOD_CRYSTAL_ARMED), +5000),
    grant(YOU.signi.that_are(Status.BLOOD_CRYSTAL_ARMED), auto(attacks(),
        vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=10000))),
        search(YOU.deck.of(CRIMSON_LOTUS))))
define_card("WXK04-031",  # Code Order Meledor
    const(grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, draw(1),
        may_pay(trash(choose(YOU.hand.of(COOKING))), then(vanish(target(OPPONENT.signi)))))),
        when=there_is(accessories_of(THIS).named("コードイート アイスケーキ"))),
    in_zone(Zone.ACCESSORY, instead(is_vanished(host_of(THIS)),
        trash(THIS.now_in(Zone.ACCESSORY)))),
    burst=to_hand(choose(YOU.trash.of(COOKING), up_to=2)))
define_card("WXK04-032",  # Code Order Ice Puffy
    auto(leaves(THIS),
        either(draw(2, OPPONENT),
            put_on_field(choose(OPPONENT.hand.signi, by=OPPONENT), by=OPPONENT), by=OPPONENT)),
    enter(to_top(target(OPPONENT.signi)), cost=U),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK04-033",  # ICE STORM
    first := target(YOU.trash.of(COOKING), up_to=3),
    hosts := target(YOU.signi.of(COOKING), up_to=3),
    repeat(minimum(count(first), count(hosts)),
        attach_accessory(
            choose(among(hosts).excluding(YOU.signi.that_are(Status.WITH_AN_ACCESSORY))),
        choose(among(first)))),
    at_end_of_turn(to_hand(THAT.now_in(Zone.ACCESSORY)),
        about=among(first).now_in(Zone.ACCESSORY)))
define_card("WXK04-034",  # Crocowani, Water Phantom Princess
    auto(attacks(), reveal(revealed := any_number(YOU.hand.of(WATER_BEAST))),
        when(count(revealed) >= 5, ener_charge(2),
        otherwise=when(count(revealed) >= 3, ener_charge(1)))),
    enter(look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))), to_ener(seen),
        cost=2 * G),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=10000))), to_hand(target(YOU.ener))))
define_card("WXK04-035",  # Mosasa, Water Phantom Princess
    auto(becomes_true(power_of(THIS) >= 25000), exclude(target(OPPONENT.signi)), per_turn=1),
    action(discard(1), power(THIS, +6000)),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK04-036",  # Akizakura, Natural Plant
    auto(blooms(), foe := target(OPPONENT.signi), may_pay(W, to_hand(foe))),
    auto(blooms(), foe := target(OPPONENT.signi), when(YOUR_TURN, to_hand(foe))),
    burst=one_of(to_hand(target(OPPONENT.signi.level(1))), ener_charge(1)))
define_card("WXK04-037",  # Baby's Breath, Natural Plant
    const(power(YOU.signi.of(PLANT), +1000)),
    auto(arrives(YOU.ener) | leaves(THIS, Zone.ENER), power(target(YOU.signi.of(PLANT)), +4000),
         per_turn=1))
define_card("WXK04-038",  # Yuri, Natural Plant
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=1)),
        when(happened_this_turn(arrives(YOU.ener.of(PLANT))),
        may_pay(trash(choose(YOU.ener.of(PLANT))), to_hand(foe))), per_turn=1))
define_card("WXK04-039",  # Hydrangea, Natural Plant
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(PLANT))),
    burst=ener_charge(1))
define_card("WXK04-040",  # Peony, Natural Plant
    const(power(THIS, +2000), when=count(YOU.ener.of(PLANT)) >= 3),
    auto(attacks(), when(names_among(YOU.ener.of(PLANT)) >= 5, draw(1))),
    burst=draw(1))
define_card("WXK04-041",  # White Garden
    one_of(search(YOU.deck.of(PLANT), up_to=2), [to_ener(found(YOU.deck.of(PLANT), 3)),
        shuffle()]))
define_card("WXK04-042",  # Ototachibana, Vermilion Familiar
    const(power(THIS, +2000), grant(THIS, auto(attacks(),
        vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))),
        when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(attacks(), when(power_of(THIS) >= 10000,
        vanish(target(OPPONENT.signi.power(at_most=7000))))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=3000))), ener_charge(1)))
define_card("WXK04-043",  # Eligos, Vermilion Familiar
    const(power(YOU.signi.of(CRIMSON_LOTUS, ANCIENT_WEAPON), +1000)),
    auto(becomes(YOU.signi, Status.BLOOD_CRYSTAL_ARMED), power(THAT, +5000), per_turn=1))
define_card("WXK04-044",  # Princess Ozma, Vermilion Familiar
    const(grant(THIS, auto(is_vanished(facing(THIS), by=THIS), up(THIS))),
        when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    enter(dig(5, YOU.deck.of(CRIMSON_LOTUS), rest=shuffled_to_bottom), cost=discard(1)))
define_card("WXK04-045",  # Mormo, Vermilion Familiar
    enter(look_at(seen := top(YOU.deck, 4)),
        then(ally := target(YOU.signi.other.of(CRIMSON_LOTUS, ANCIENT_WEAPON)),
        take(choose(among(seen).signi.sharing(Likeness.NAME, ally)))), shuffled_to_bottom(seen)),
    burst=draw(1))
define_card("WXK04-046",  # Milia, Vermilion Familiar
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(CRIMSON_LOTUS,
        ANCIENT_WEAPON))),
    burst=ener_charge(1))
define_card("WXK04-047",  # Blood Crystal Collection
    if_you_do(to_hand(card := target(YOU.trash.of(CRIMSON_LOTUS))),
        to_hand(target(YOU.trash.signi.sharing(Likeness.NAME, card)))))
define_card("WXK04-048",  # Code Eat Ice Cake
    const(grant(THIS, auto(attacks(), may_pay(U, discard(1, OPPONENT)))),
        when=it_is(Status.WITH_AN_ACCESSORY)),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).level(at_least=3), auto(attacks(),
        discard(1, OPPONENT))))),
    burst=one_of(discard(1, OPPONENT), ener_charge(1)))
define_card("WXK04-049",  # Code Eat Egg Ice
    const(power(YOU.signi.of(COOKING), +1000)),
    const(power(YOU.signi.that_are(Status.WITH_AN_ACCESSORY), +2000)))
define_card("WXK04-050",  # Code Eat Blue Jam
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS), Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS))))
define_card("WXK04-051",  # Code Eat Sticky Ice
    auto(gets_an_accessory(YOU.signi), draw(1), discard(1), per_turn=1),
    burst=draw(1))
define_card("WXK04-052",  # Code Eat Mochi Ice
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(COOKING))),
    burst=ener_charge(1))
define_card("WXK04-054",  # Plesio, Water Phantom
    const(grant(THIS, LANCER), when=power_of(THIS) >= 10000),
    auto(caused_by(is_revealed(), YOU), ally := target(YOU.signi.of(WATER_BEAST)), may_pay([G,
        trash(choose(YOU.hand.named("幻水 プレシオ")))], grant(ally, LANCER))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(1)))
define_card("WXK04-055",  # Tsunokero, Water Phantom
    const(power(YOU.signi.of(WATER_BEAST), +1000)),
    auto(caused_by(is_revealed(YOU.hand), YOU), power(YOU.signi.of(WATER_BEAST), +2000),
        grouped=True, per_turn=1))
define_card("WXK04-056",  # Osansho, Water Phantom
    auto(caused_by(is_revealed(), YOU),
         may_pay(trash(choose(YOU.hand.named("幻水 オオサンショウ"))),
        ener_charge(2))))
define_card("WXK04-057",  # Tiger Salaman, Water Phantom
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(WATER_BEAST))),
    burst=ener_charge(1))
define_card("WXK04-058",  # Otama, Water Phantom
    auto(caused_by(is_revealed(YOU.hand), YOU), may_pay(G, draw(1)), grouped=True, per_turn=1),
    burst=draw(1))
define_card("WXK04-059",  # Seizure
    to_ener(target(OPPONENT.signi)),
    to_hand(target(YOU.trash.of(WATER_BEAST))),
    draw(1))
define_card("WXK04-060",  # Gaura, Natural Plant
    auto(is_vanished(), look_at(seen := top(YOU.deck)), may(set_seed(seen)), when=OPPONENTS_TURN),
    in_zone(Zone.SEED,
        action([reveal(THIS.now_in(Zone.SEED)), trash(choose(YOU.ener.signi.of(PLANT), 2))],
            turn_face_up(THIS.now_in(Zone.SEED)),
            when=there_is(in_lane_of(THIS.now_in(Zone.SEED), YOUR_SEEDS)))),
    auto(blooms(), to_hand(target(OPPONENT.signi))))
define_card("WXK04-062",  # Ginger, Natural Plant
    auto(attacks(), declare_number(), reveal(seen := top(YOU.deck)),
        to_ener(among(seen).level(NOTED))),
    enter(declare_number(), reveal(seen := top(YOU.deck)), to_ener(among(seen).level(NOTED))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK04-064",  # Bellflower, Natural Plant
    cannot(caused_by(is_vanished(), OPPONENT.signi)),
    burst=draw(1))
define_card("WXK04-065",  # Chamomile, Natural Plant
    auto(is_vanished(), ener_charge(1), when=OPPONENTS_TURN))
define_card("WXK04-066",  # Obana, Natural Plant
    enter(to_ener(found(YOU.deck.of(PLANT))), shuffle(), cost=trash(choose(YOU.ener.of(PLANT)))),
    burst=ener_charge(1))
define_card("WXK04-067",  # Kinugasa, Natural Plant
    auto(is_vanished(), ener_charge(1), when=OPPONENTS_TURN))
define_card("WXK04-068",  # Ra, Vermilion Familiar
    const(power(THIS, 4000 * count(YOU.signi.other.of(CRIMSON_LOTUS)))),
    instead(is_vanished(), lose_this_ability(), when=OPPONENTS_TURN))
define_card("WXK04-070",  # Nasu no Yoichi, Vermilion Familiar
    also_attacks_adjacent_lanes(when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(attacks(), power(target(YOU.signi.of(CRIMSON_LOTUS)), +2000)),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK04-072",  # Mamariri, Vermilion Familiar
    const(power(THIS, +3000), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    can_attack(THIS, AttackVariant.FAR_LANE, when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    action(down(THIS), vanish(target(facing(THIS).power(at_most=3000)))))
define_card("WXK04-073",  # Judas, Vermilion Familiar
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(CRIMSON_LOTUS, ANCIENT_WEAPON)),
        cost=R))
define_card("WXK04-074",  # Snow White, Vermilion Familiar
    const(power(THIS, +5000), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(YOUR_TURN_ENDS, when(it_is(Status.BLOOD_CRYSTAL_ARMED), ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK04-076",  # Code Eat Ice Oran
    action(down(THIS), to_top(target(OPPONENT.signi)), when=it_is(Status.WITH_AN_ACCESSORY)))
define_card("WXK04-078",  # Code Eat Cola Float
    enter(to_hand(
        target(YOU.trash.of(COOKING).level(at_most=3).not_named("コードイート コーラフロート"))),
        cost=trash(choose(YOU.hand.of(COOKING)))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK04-080",  # Code Eat Arazan
    const(power(THIS, +3000), when=it_is(Status.WITH_AN_ACCESSORY)),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS), +3000))))
define_card("WXK04-081",  # Code Eat Kakigori
    auto(turn_ends(OPPONENT), when(it_is(Status.WITH_AN_ACCESSORY), discard(1, OPPONENT))))
define_card("WXK04-082",  # Code Eat Blue Waiha
    const(power(THIS, +3000), when=it_is(Status.WITH_AN_ACCESSORY)),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS), +3000))))
define_card("WXK04-083",  # Code Eat Mizuyokan
    auto(turn_ends(OPPONENT), when(it_is(Status.WITH_AN_ACCESSORY), ener_charge(1))))
define_card("WXK04-084",  # Malegavi, Water Phantom
    auto(caused_by(is_revealed(), YOU), may_pay([2 * G + ANY,
        trash(choose(YOU.hand.named("幻水 マレガビ")))],
        then(put_on_field(target(YOU.trash.of(WATER_BEAST).level(at_most=3)))))))
define_card("WXK04-086",  # Gamakero, Water Phantom
    auto(caused_by(is_revealed(YOU.hand), YOU), ener_charge(1), grouped=True, per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK04-088",  # Beavan, Water Phantom
    auto(attacks(), reveal(choose(YOU.hand.of(WATER_BEAST), up_to=1))))
define_card("WXK04-089",  # Madaramori, Water Phantom
    enter(to_hand(target(YOU.ener.of(WATER_BEAST))),
        cost=to_ener(choose(YOU.hand.of(WATER_BEAST)))))
define_card("WXK04-090",  # Kokekero, Water Phantom
    enter(unless(YOU, reveal(choose(YOU.hand.of(WATER_BEAST))), trash(THIS))))
define_card("WXK04-091",  # Uparupa, Water Phantom
    auto(caused_by(is_revealed(YOU.hand), YOU), power(THIS, +5000), grouped=True))
