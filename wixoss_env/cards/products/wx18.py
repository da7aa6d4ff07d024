"""Cards of WX18."""

from .. import (
    ALL_SIGNI, ANY_CARD, AN_ATTACK_PHASE, APPARITION, ASSASSIN, ATTACK_PHASE, BACTERIA, BLACK, BLUE,
    CANNOT_ATTACK, CHARMED, COOKING, DEVIL, DOUBLE_CRUSH, DOWN, EARTH_BEAST, FREE, GEM, GREEN,
    IS_VANISHED_FACING_THE_OTHER, LANCER, MAIN_PHASE, NOTED, OPPONENT, OPPONENTS_TURN, ORE,
    PAID_EXTRA, RED, SKY_BEAST, SPACE, THE_OTHER, THIS, THIS_WAY, TIMES_PAID, TRICK, TRIPLE_CRUSH,
    TURN_ENDS, VALOR, WHITE, YOU, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TRAPS, G, K, R, U, W, Cause,
    Counter, Duration, Icon, Keyword, Likeness, Phase, SigniClass, Status, Zone, accessories_of,
    action, also_levels, among, any_number, arrives, attach_accessory, attacks, auto, becomes_true,
    bet, cannot, caused_by, charm, charms_of, choose, coins, const, cost_of, count, crush,
    declare_name, depending, discard, down, draw, during, either, ener_charge, enter, enters,
    everywhere, exceed, exclude, found, gain, grant, guards, happened_this_turn, host_of, if_you_do,
    in_zone, is_crushed, is_vanished, it_is, leaves, level_of, lose_abilities, lowest_guard, may,
    may_pay, mill, note, one_of, one_or_more_of, power, power_of, put_on_field, redirect, repeat,
    reveal, search, set_cost, shuffle, some_of, subjects_this_turn, takes_damage, target, then,
    there_is, this_turn, to_ener, to_hand, to_hand_or_field, to_life, top, top_until, trash, under,
    up, uses, vanish, when, wisdom,
)
from ..definitions import define_card

define_card("WX18-001",  # Ulith, Enma of Scattering Petals
    enter(reveal(seen := top(YOU.deck, 3)), to_hand(any_number(among(seen).of(DEVIL))),
        trash(seen)),
    action(exceed(2), put_on_field(found(YOU.deck.of(DEVIL))),
        then(put_on_field(target(YOU.trash.of(DEVIL)))), shuffle(), timing=ATTACK_PHASE),
    action(coins(1), foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.hand.of(DEVIL))), vanish(foe)), timing=ATTACK_PHASE))
define_card("WX18-002",  # Guzuko, Useless Princess of Pitiful Sin
    auto(is_vanished(YOU.signi.of(SigniClass.PLAYGROUND)), reveal(seen := top(YOU.deck)),
        put_on_field(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=1)), when=OPPONENTS_TURN
        & AN_ATTACK_PHASE, per_turn=1),
    enter(put_on_field(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()),
    action(coins(2), this_turn(auto(takes_damage(OPPONENT), crush(1))), per_turn=1))
define_card("WX18-003",  # Gold Defense
    one_or_more_of(
        grant(target(OPPONENT.lrig), CANNOT_ATTACK),
        grant(target(OPPONENT.signi), CANNOT_ATTACK),
        up_to=2, when=PAID_EXTRA),
    cost=bet(1))
define_card("WX18-004",  # Don't Act
    depending(PAID_EXTRA, down(target(OPPONENT.signi, 3)), draw(3),
        otherwise=[down(target(OPPONENT.signi)), draw(1)]),
    cost=bet(3))
define_card("WX18-005",  # Firm and Solid
    some_of(vanish(ALL_SIGNI.power(at_least=15000)),
        vanish(target(OPPONENT.signi.power(at_least=12000))), to_ener(top(YOU.deck, 3)),
        to_life(top(YOU.deck)), up_to=TIMES_PAID + 2),
    cost=bet(2))
define_card("WX18-006",  # ≡Golden Sun≡, Red Natural Star
    auto(attacks(), mill(3), note(level_of(THIS_WAY.signi)),
        when(NOTED >= 7, discard(1, OPPONENT)), when(NOTED >= 10, grant(THIS, ASSASSIN)),
        when(NOTED >= 12, grant(THIS, TRIPLE_CRUSH))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).non_resonas.of(SPACE), 3)),
    timing=MAIN_PHASE)
define_card("WX18-007",  # Tamayorihime, Thunder Miko
    enter(gain(Counter.COINS, 2)))
define_card("WX18-008",  # Sashe Moitié, Golden Love Messenger
    enter(gain(Counter.COINS, 2)))
define_card("WX18-009",  # Positive Defense
    grant(target(OPPONENT.signi, up_to=2), CANNOT_ATTACK),
    price=const(set_cost(THIS, 2 * W), when=there_is(OPPONENT.lrig.of(RED, BLUE))))
define_card("WX18-010",  # Reverse Boundary
    to_hand(target(OPPONENT.signi)),
    encore=coins(2))
define_card("WX18-011",  # Hanayo Three, Phoenix's Elegant Flame
    enter(gain(Counter.COINS, 3), cost=R))
define_card("WX18-012",  # Act According to Phosphorescent Mind
    vanish(target(OPPONENT.signi.power(at_most=10000), up_to=2)),
    price=const(set_cost(THIS, 2 * R), when=there_is(OPPONENT.lrig.of(BLUE, GREEN))))
define_card("WX18-013",  # Hundred-Training Roar
    grant(target(YOU.signi), DOUBLE_CRUSH),
    encore=coins(2))
define_card("WX18-014",  # Code Piruluk Ⅹ
    enter(gain(Counter.COINS, 2), cost=2 * U))
define_card("WX18-015",  # Heart Access
    discard(2, OPPONENT),
    draw(2),
    price=const(set_cost(THIS, 2 * U), when=there_is(OPPONENT.lrig.of(GREEN, BLACK))))
define_card("WX18-016",  # Another Draw
    draw(3),
    discard(2),
    encore=coins(2))
define_card("WX18-017",  # Midoriko, Golden Girl Type Three
    enter(gain(Counter.COINS, 4), cost=2 * G))
define_card("WX18-018",  # End with Severance
    vanish(target(OPPONENT.signi.power(at_least=12000), up_to=2)),
    price=const(set_cost(THIS, 2 * G), when=there_is(OPPONENT.lrig.of(WHITE, BLACK))))
define_card("WX18-019",  # Strenuous Effort
    to_ener(found(YOU.deck, 2)),
    shuffle(),
    encore=coins(2))
define_card("WX18-020",  # Myuu=Free
    cannot(uses(OPPONENT, ANY_CARD.spells.where(
                lambda card: cost_of(card) <= count(ALL_SIGNI.that_are(CHARMED))))),
    auto(attacks(), to_hand(target(YOU.trash.of(SigniClass.INSECT)))),
    enter(put_on_field(choose(YOU.lrig_deck.resonas.of(SigniClass.INSECT)))),
    action(exceed(1), vanish(target(OPPONENT.signi.that_are(CHARMED))), timing=ATTACK_PHASE))
define_card("WX18-021",  # Umr=Tre, Wielder of the Alluring Orchid Key
    enter(gain(Counter.COINS)))
define_card("WX18-022",  # Myuu=Shed
    enter(gain(Counter.COINS, 2)))
define_card("WX18-023",  # Guzuko, Useless Princess of the Next Dream
    enter(gain(Counter.COINS), cost=K))
define_card("WX18-024",  # Guzuko, Useless Princess of Remaining Regrets
    enter(gain(Counter.COINS)))
define_card("WX18-025",  # Guzuko, Useless Princess of Earnestness
    enter(mill(3), draw(1), cost=coins(1)))
define_card("WX18-026",  # Bad Choice
    put_on_field(target(YOU.trash.signi.of(BLACK), up_to=2), enter=False),
    price=const(set_cost(THIS, 2 * K), when=there_is(OPPONENT.lrig.of(WHITE, RED))))
define_card("WX18-027",  # Repeat End
    vanish(target(OPPONENT.signi)),
    encore=coins(2))
define_card("WX18-028",  # Depress Scale
    declare_name(ANY_CARD.signi),
    reveal(seen := top_until(YOU.deck.sharing(Likeness.NOTED_NAME))),
    put_on_field(among(seen).sharing(Likeness.NOTED_NAME)),
    trash(seen))
define_card("WX18-029",  # Satorina, Phantom Apparition Princess
    enter(foe := choose(OPPONENT.signi),
        trash(charms_of(foe) | accessories_of(foe) | under(foe) | under(foe).now_in(Zone.SOUL))),
    in_zone(Zone.HAND, action([W, trash(THIS.now_in(Zone.HAND))],
            lose_abilities(target(OPPONENT.signi), regain=False), timing=ATTACK_PHASE,
            when=there_is(YOU.lrig.of_lrig_type("Donna")))),
    burst=[draw(1), during(Duration.YOUR_NEXT_TURN,
            const(lose_abilities(OPPONENT.signi, regain=False)))])
define_card("WX18-030",  # Fumakota, Head of the Fuuma
    const(grant(THIS, ASSASSIN), when=count(YOU.signi.with_icon(Icon.RISE)) >= 2),
    auto(is_crushed(OPPONENT, by=THIS),
        when(there_is(YOU.signi.with_icon(Icon.RISE)),
            may_pay(3 * R, put_on_field(choose(YOU.hand.signi.with_icon(Icon.RISE))))), per_turn=1),
    burst=to_hand(target(YOU.trash.signi.with_icon(Icon.RISE), up_to=2)))
define_card("WX18-031",  # Kinshachi, Natural Pyroxene
    auto(attacks(), when(count(YOU.trash.of(ORE, GEM)) >= 20, crush(1))),
    action(trash(choose(YOU.signi.of(ORE))), draw(1), per_turn=1),
    action(trash(choose(YOU.signi.of(GEM))), to_ener(top(YOU.deck)), per_turn=1),
    burst=to_hand(target(YOU.trash.of(GEM), up_to=2)))
define_card("WX18-032",  # ≡Cosmouse≡, Natural Star Princess
    auto(is_crushed(OPPONENT, by=THIS), when(count(OPPONENT.life)>count(YOU.life), up(THIS)),
        per_turn=2),
    enter(when(count(OPPONENT.hand) >= 6, discard(count(OPPONENT.hand) - 3, OPPONENT))),
    burst=one_of(when(count(OPPONENT.hand)>count(YOU.hand), draw(2)),
        [foe := target(OPPONENT.signi), when(count(OPPONENT.life)>count(YOU.life), vanish(foe))]))
define_card("WX18-033",  # Gijidou, Super Trap
    auto(attacks(), may_pay(trash(choose(YOU.hand.signi.with_icon(Icon.TRAP), 2)),
            vanish(target(OPPONENT.signi)))),
    enter(to_hand(target(YOU.trash.signi.with_icon(Icon.TRAP).not_named("超罠 ギジドウ")))),
    trap=may_pay(2 * U, put_on_field(target(YOU.ener.of(TRICK)))),
    burst=when(there_is(YOUR_TRAPS), draw(2)))
define_card("WX18-034",  # Code Order Motsuna
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS), when=it_is(Status.WITH_AN_ACCESSORY)),
    enter(reveal(seen := top(YOU.deck, 3)), to_ener(among(seen).signi.with_icon(Icon.ACCESSORY)),
        trash(seen)),
    action(3 * G, grant(YOU.signi.of(COOKING), LANCER)),
    burst=ener_charge(2))
define_card("WX18-035",  # Stork, Phantom Beast Deity
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=count(YOU.trash.of(SKY_BEAST)) >= 7),
    auto(uses(OPPONENT, ANY_CARD.arts), may(to_ener(top(YOU.deck, 2))), per_turn=1),
    enter(foe := target(OPPONENT.signi), when(count(YOU.signi.of(SKY_BEAST)) >= 3, vanish(foe))),
    burst=to_hand(choose(YOU.trash.of(SKY_BEAST), up_to=2)))
define_card("WX18-036",  # Dreamy, Invitation to Dreamland
    auto(attacks(), foe := target(OPPONENT.signi),
        when(count(YOU.trash.of(DEVIL)) >= 13, trash(foe))),
    enter(vanish(target(OPPONENT.signi)), cost=2 * K),
    in_zone(Zone.HAND, action([reveal(THIS.now_in(Zone.HAND)),
                trash(choose(YOU.signi.of(DEVIL), 2))], put_on_field(THIS.now_in(Zone.HAND)),
            timing=ATTACK_PHASE)),
    burst=to_hand_or_field(target(YOU.trash.of(DEVIL))))
define_card("WX18-037",  # †Kuidoll†, Death Play Princess
    auto(uses(OPPONENT, ANY_CARD.spells), mill(5, OPPONENT)),
    auto(attacks(), put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=3)))),
    enter(when(there_is(subjects_this_turn(enters(THIS, Zone.DECK))),
            to_hand(target(YOU.trash.of(BLACK))))),
    burst=to_hand_or_field(target(YOU.trash.of(SigniClass.PLAYGROUND))))
define_card("WX18-038",  # Yorozuhatahime, Special Great Phantom Insect
    const(lose_abilities(OPPONENT.signi.that_are(CHARMED), regain=False)),
    redirect(is_vanished(OPPONENT.signi.that_are(CHARMED)), Zone.TRASH),
    enter(repeat(count(OPPONENT.signi) - count(OPPONENT.signi.that_are(CHARMED)),
            charm(choose(OPPONENT.signi.excluding(OPPONENT.signi.that_are(CHARMED)), by=OPPONENT),
                top(OPPONENT.deck)))),
    burst=draw(count(OPPONENT.signi.that_are(CHARMED)) + 1))
define_card("WX18-039",  # Itsukutomo, Ultimate Sword
    cannot(guards(OPPONENT, ANY_CARD.level(at_least=2, at_most=3))))
define_card("WX18-040",  # Inarikagi, Greatsword
    const(lowest_guard(OPPONENT, 2)))
define_card("WX18-041",  # Code Maze Saisuper
    action([W, exclude(THIS.now_in(Zone.TRASH))],
        lose_abilities(target(OPPONENT.signi), regain=False), timing=ATTACK_PHASE,
        when=there_is(YOU.lrig.of_lrig_type("Iona")), from_trash=True),
    burst=[lose_abilities(target(OPPONENT.signi), regain=False), draw(1)])
define_card("WX18-042",  # Code Maze Clocktower
    action(down(THIS), lose_abilities(target(OPPONENT.signi), regain=False),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX18-043",  # Sanen, Phantom Apparition
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(APPARITION))),
    burst=draw(1))
define_card("WX18-044",  # Kibitsuhiko, Peach General of Bitchu
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(VALOR))),
    burst=draw(1))
define_card("WX18-045",  # Lovesto, Natural Stone
    enter(search(YOU.deck.of(GEM)), cost=trash(choose(YOU.signi.of(ORE)))))
define_card("WX18-046",  # Fujiyoga, Natural Stone
    action(trash(THIS), reveal(seen := top(YOU.deck, level_of(YOUR_LRIG))),
        to_hand(choose(among(seen).of(GEM))), trash(seen)),
    burst=draw(1))
define_card("WX18-047",  # ≡Tsukuspa≡, Natural Star
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SPACE))),
    burst=draw(1))
define_card("WX18-048",  # Dungeon, Small Trap
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(TRICK))),
    burst=draw(1))
define_card("WX18-049",  # §Biwakomu§, Phantom Insect
    enter(put_on_field(target(YOU.trash.of(SigniClass.INSECT).level(1))), cost=discard(1)))
define_card("WX18-050",  # Sugamichi, Essence of Character Wisdom
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SigniClass.WISDOM))))
define_card("WX18-051",  # Code Eat Akashiyaki
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(COOKING))),
    burst=draw(1))
define_card("WX18-052",  # Mozu, Phantom Beast
    auto(enters(YOU.signi.of(SKY_BEAST, EARTH_BEAST)), up(THIS), when=YOUR_MAIN_PHASE
        & it_is(DOWN), per_turn=1),
    action(down(THIS), power(target(YOU.signi), +4000)))
define_card("WX18-053",  # Toki, Phantom Beast
    in_zone(Zone.HAND, action([2 * G, trash(THIS.now_in(Zone.HAND))],
            vanish(target(OPPONENT.signi.power(at_least=15000))), timing=ATTACK_PHASE,
            when=there_is(YOU.lrig.of_lrig_type("Midoriko")))),
    burst=draw(1))
define_card("WX18-054",  # Nanan, Wondrous White Smoke
    auto(attacks(YOU.signi.of(DEVIL)), power(target(OPPONENT.signi), -2000)),
    enter(mill(5)))
define_card("WX18-055",  # Kiragou, Traditional Oni Dance
    in_zone(Zone.HAND, action([2 * K, trash(THIS.now_in(Zone.HAND))],
            power(target(OPPONENT.signi), -7000), timing=ATTACK_PHASE,
            when=there_is(YOU.lrig.of_lrig_type("Ulith")))),
    burst=draw(1))
define_card("WX18-056",  # †Shigarayaki†, Wretched Play
    auto(attacks(), foe := target(OPPONENT.signi),
         when(happened_this_turn(arrives(YOU.trash.signi, Zone.FIELD), Phase.ATTACK),
              power(foe, -7000))))
define_card("WX18-057",  # †Miyakokeshi†, Different Blood Play
    action(down(THIS), reveal(seen := top(YOU.deck)),
        to_hand(among(seen).of(SigniClass.PLAYGROUND))),
    burst=draw(1))
define_card("WX18-058",  # Drug Seller, Natural Bacteria
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(BACTERIA))),
    burst=draw(1))
define_card("WX18-059",  # Ipodara, Phantom Apparition
    auto(arrives(YOU.trash.of(APPARITION), Zone.HAND, by=OPPONENT), may(draw(1))))
define_card("WX18-060",  # Ishinagenjo, Phantom Apparition
    enter(search(YOU.deck.signi.with_icon(Icon.LAYER)), cost=W))
define_card("WX18-061",  # Kurokan, the Zhang Liang of This Generation
    action(trash(choose(under(THIS))), either(to_ener(top(YOU.deck)), draw(1)), per_turn=1),
    rise=YOU.signi.level(at_most=2).with_icon(Icon.RISE))
define_card("WX18-062",  # Katokiyo, Tiger General of Higo
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.UNDER), ANY_CARD, Cause.COST,
            Cause.EFFECT, Cause.LIFE_BURST), either(to_ener(top(YOU.deck)), draw(1))))
define_card("WX18-063",  # Nishiki, Natural Stone
    auto(TURN_ENDS, when(happened_this_turn(is_crushed(YOU)), to_ener(top(YOU.deck)))))
define_card("WX18-064",  # Tosango, Natural Stone
    auto(TURN_ENDS, when(happened_this_turn(is_crushed(YOU)), draw(1))))
define_card("WX18-065",  # ≡Volibian≡, Natural Star
    action(down(THIS), this_turn(const(also_levels(YOU.deck.of(SPACE), 4)))))
define_card("WX18-066",  # ≡Nobean≡, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 1, 2, 3, 4))),
    enter(reveal(seen := top(YOU.deck)),
          then(victim := target(OPPONENT.signi.power(at_most=8000)),
               when(there_is(among(seen).level(4)), vanish(victim)))))
define_card("WX18-067",  # ≡Konipla≡, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 4))),
    enter(reveal(seen := top(YOU.deck)), to_ener(among(seen).level(4))))
define_card("WX18-068",  # ≡Ikesun≡, Natural Star
    auto(attacks(), reveal(seen := top(YOU.deck)),
        then(foe := target(OPPONENT.signi.power(at_most=5000)),
            when(there_is(among(seen).level(4)), vanish(foe)))),
    burst=draw(1))
define_card("WX18-069",  # ≡Tanegaspa≡, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 4))),
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).level(4))))
define_card("WX18-070",  # ≡Spacespa≡, Natural Star
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(4)), either(to_ener(seen), to_hand(seen)))),
    burst=draw(1))
define_card("WX18-071",  # §Ibarakan§, Phantom Insect
    auto(enters(YOU.signi.of(SigniClass.INSECT), Zone.TRASH), to_ener(top(YOU.deck)), per_turn=1))
define_card("WX18-072",  # §Kameari§, Phantom Insect
    auto(enters(YOU.signi.of(SigniClass.INSECT), Zone.TRASH), draw(1), per_turn=1))
define_card("WX18-073",  # #Akihaba#, Mixing of Enjoyable Wisdom
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SigniClass.WISDOM)),
        when=wisdom(5)),
    auto(attacks(), reveal(revealed := top(YOU.deck)),
        when(there_is(among(revealed).of(SigniClass.WISDOM)), to_hand(revealed),
        to_ener(top(YOU.deck))), when=wisdom(8)))
define_card("WX18-074",  # #Okuma#, Education Reform
    auto(is_vanished(), may_pay(G, search(YOU.deck.of(SigniClass.WISDOM).level(2)))))
define_card("WX18-075",  # Code Eat Sanuudo
    cannot(enters(THIS), when=count(YOU.cards.now_in(Zone.ACCESSORY)) <= 1),
    LANCER)
define_card("WX18-076",  # Code Eat Mikaja
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                auto(IS_VANISHED_FACING_THE_OTHER, vanish(target(THE_OTHER)),
                    when=OPPONENTS_TURN)))))
define_card("WX18-077",  # Shirochi, Phantom Beast
    auto(becomes_true(power_of(THIS) >= 7000),
        put_on_field(found(YOU.deck.of(SKY_BEAST).level(at_most=3).not_named("幻獣 シロチ"))),
        shuffle(), when=YOUR_MAIN_PHASE, per_turn=1))
define_card("WX18-078",  # Golden Eagle, Phantom Beast
    auto(becomes_true(power_of(THIS) >= 5000), draw(1), when=YOUR_MAIN_PHASE, per_turn=1))
define_card("WX18-079",  # Namahage, Folklore of Oga
    enter(when(count(YOU.trash.of(DEVIL)) >= 6, to_ener(top(YOU.deck)))))
define_card("WX18-080",  # Senbero, Drunk Devil of Downtown
    auto(caused_by(arrives(YOU.trash, Zone.DECK), ANY_CARD),
         either(to_ener(top(YOU.deck)), draw(1)), at_least=5, per_turn=1))
define_card("WX18-081",  # †Jomokaru†, Wretched Play
    auto(caused_by(leaves(YOU.signi, Zone.TRASH), YOU), draw(1), per_turn=1),
    enter(to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=3)
                .not_named("惨之遊 †ジョモカル†"))), cost=K),
    burst=draw(1))
define_card("WX18-082",  # †Kirijishi†, Wretched Play
    auto(caused_by(leaves(YOU.signi, Zone.TRASH), YOU), to_ener(top(YOU.deck)), per_turn=1),
    enter(to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_least=4))), cost=K),
    burst=ener_charge(1))
define_card("WX18-083",  # †Uzuragu†, Wretched Play
    auto(attacks(), foe := target(OPPONENT.signi),
        may(if_you_do(trash(choose(YOU.signi)), draw(1), power(foe, -8000)))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX18-084",  # †Oouchi†, Wretched Play
    auto(is_crushed(OPPONENT, by=THIS),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=3)), down=True),
        per_turn=1))
define_card("WX18-085",  # †Urushiruma†, Imitating Play
    auto(attacks(), foe := target(OPPONENT.signi),
        may(if_you_do(trash(choose(YOU.signi)), draw(1), power(foe, -5000)))),
    burst=ener_charge(1))
define_card("WX18-086",  # †Mayokemen†, Imitating Play
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD), power(target(OPPONENT.signi), -7000)))
define_card("WX18-087",  # †Yamahari†, Imitating Play
    auto(is_crushed(OPPONENT, by=THIS),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=2)), down=True),
        per_turn=1))
define_card("WX18-088",  # †Akabeko†, Different Blood Play
    auto(attacks(), foe := target(OPPONENT.signi),
        may(if_you_do(trash(choose(YOU.signi)), draw(1), power(foe, -2000)))),
    burst=draw(1))
define_card("WX18-089",  # †Onigawara†, Different Blood Play
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD), power(target(OPPONENT.signi), -3000)))
define_card("WX18-090",  # †Awaodoll†, Different Blood Play
    auto(is_crushed(OPPONENT, by=THIS),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(1)), down=True), per_turn=1))
