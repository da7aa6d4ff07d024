"""Cards of WXK02."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATTACK_PHASE, BLACK, COLORLESS,
    DOUBLE_CRUSH, FREE, FROZEN, MULTI_ENER, NOTED, OPPONENT, OPPONENTS_LRIG, PAID_EXTRA, RED, THIS,
    THIS_WAY, VALOR, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOU_DRAW, G, K, R, U, W,
    Group, Icon, Likeness, SigniClass, Status, Vanishing, Zone, action, among, any_number, arrange,
    arrives, at_end_of_turn, attacks, auto, both, bottom, caused_by, choose, coins, const, count,
    crush, declare_number, discard, down, draw, draws, ener_charge, enter, enters, exceed, facing,
    found, freeze, grant, happened_this_turn, is_risen_on, is_vanished, it_is, leaves, level_of,
    look_at, lose_abilities, lose_game, maximum, may, may_pay, mill, note, one_of, optional, power,
    power_of, prevent_damage, put_as_attacker, put_on_field, reveal, search, shuffle, target, then,
    there_is, times_this_turn, to_bottom, to_check_zone, to_deck, to_ener, to_hand, to_life, to_top,
    top, trash, use, uses, vanish, when,
)
from ..definitions import define_card

define_card("WXK02-002",  # Ril, Memory of True Feelings
    enter(card := target(YOU.trash.signi.with_icon(Icon.RISE)), to_hand(both(card,
        target(YOU.trash.of(ARM).but(card))))),
    action(FREE, grant(target(YOU.signi.with_icon(Icon.RISE)), DOUBLE_CRUSH), per_turn=1),
    action(coins(1), declare_number(player=OPPONENT),
        at_end_of_turn(when(~times_this_turn(uses(OPPONENT, ANY_CARD.arts)).equals(NOTED),
        lose_game(OPPONENT))), per_game=True))
define_card("WXK02-003",  # Remember Midnight, Next Dream Miko
    auto(YOUR_ATTACK_PHASE_STARTS, look_at(seen := top(YOU.deck, 3)),
        to_bottom(moved := any_number(among(seen))), arrange(among(seen).but(moved))),
    enter(freeze(target(OPPONENT.signi, up_to=2)), draw(2), cost=U),
    action(coins(1), look_at(OPPONENT.hand), look_at(top(OPPONENT.life)), draw(2), per_game=True))
define_card("WXK02-006",  # Yuki, Earnest Miko
    const(grant(YOUR_LRIG, action(exceed(2), lose_abilities(target(OPPONENT.signi)),
                                  timing=ATTACK_PHASE))),
    enter(search(YOU.deck.signi.that_are(Status.WITHOUT_ABILITIES), up_to=2)))
define_card("WXK02-009",  # Tamayorihime, Crescent Moon Miko
    enter(draw(1), cost=discard(1)))
define_card("WXK02-010",  # Xeno Kind
    search(YOU.deck.signi.not_of(COLORLESS), up_to=3))
define_card("WXK02-014",  # Ril, Revisited Memory
    enter(draw(1), cost=discard(1)))
define_card("WXK02-018",  # Remember Morni, Next Dream Miko
    enter(draw(1), cost=discard(1)))
define_card("WXK02-020",  # Soui=Key
    enter(draw(2)),
    action(trash(THIS), down(target(OPPONENT.signi)), timing=ATTACK_PHASE))
define_card("WXK02-022",  # Anne, Pilgrimage of Friendship
    const(grant(YOU.ener, MULTI_ENER)),
    action([W + R + U + G + K, trash(THIS)], trash(target(OPPONENT.signi)), draw(2),
        prevent_damage(by=OPPONENT.lrigs, once=False), timing=ATTACK_PHASE))
define_card("WXK02-026",  # Carnival †P†
    enter(draw(1), cost=discard(1)))
define_card("WXK02-027",  # Dead Gate
    trash(target(OPPONENT.signi.level(level_of(YOUR_LRIG) + 1))),
    when(PAID_EXTRA, put_on_field(target(YOU.trash.signi.level(level_of(YOUR_LRIG) - 1)))),
    cost=optional(K))
define_card("WXK02-028",  # Myuu=Velvet
    const(grant(YOU.lrig, auto(attacks(), card := target(YOU.trash.level(level_of(YOUR_LRIG))),
        may_pay(ANY, to_hand(card))), action(exceed(1), foe := target(OPPONENT.signi),
        trash(cards := found(YOU.deck.signi, 4).together(Group.DIFFERENT_LEVELS)), shuffle(),
        when(count(among(cards).now_in(Zone.TRASH)) >= 4, power(foe, -12000)), per_turn=1))))
define_card("WXK02-029",  # Become You
    one_of([when(level_of(YOUR_LRIG) <= level_of(OPPONENTS_LRIG),
        use(choose(YOU.lrig_deck.lrigs))), lose_abilities(YOU.cards.keys.now_in(Zone.FIELD))],
        [to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))), draw(1)]))
define_card("WXK02-030",  # Arcgain, Master Play Princess
    auto(attacks(), may_pay(W, reveal(seen := top(YOU.deck)),
        then(to_hand(target(OPPONENT.signi.sharing(Likeness.LEVEL, among(seen).signi)))))),
    enter(look_at(seen := top(YOU.deck, 3)), put_on_field(choose(among(seen).signi, up_to=1)),
        arrange(seen), cost=W),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WXK02-031",  # Yariho, Master Play Princess
    auto(leaves(), look_at(seen := top(YOU.deck, 3)), to_hand(choose(among(seen))), arrange(seen),
        when=AN_ATTACK_PHASE),
    enter(card := found(YOU.deck.signi), shuffle(), reveal(card), to_top(card)),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK02-032",  # Strategy Gale
    look_at(seen := top(YOU.deck, maximum(7 - count(YOU.life), 0))),
    to_hand(choose(among(seen))),
    to_bottom(moved := any_number(among(seen))),
    arrange(among(seen).but(moved)),
    burst=one_of(down(target(OPPONENT.lrig_or_signi)), draw(1)))
define_card("WXK02-033",  # Longinus, Ultimate Attire
    auto(attacks(), may_pay(discard(1), draw(2))),
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))), cost=R),
    rise=YOU.signi.of(RED),
    burst=vanish(target(OPPONENT.signi)))
define_card("WXK02-034",  # Balmung, Ultimate Attire
    auto(YOUR_ATTACK_PHASE_STARTS, when(times_this_turn(caused_by(is_vanished(OPPONENT.signi),
        YOU)) >= 2, draw(1))),
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), cost=R),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK02-035",  # Archimes, Discovery of Bath Wisdom
    auto(attacks(), foe := target(OPPONENT.signi.that_are(FROZEN)), may_pay(U, vanish(foe))),
    enter(to_check_zone(card := bottom(YOU.deck)),
        put_on_field(choose(among(card).now_in(Zone.CHECK).signi, up_to=1)),
        trash(among(card).now_in(Zone.CHECK)), cost=U),
    burst=[down(foe := target(OPPONENT.signi, up_to=2)), freeze(foe)])
define_card("WXK02-036",  # Smith Hands, Distribution of Wealth Wisdom
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
        when(times_this_turn(caused_by(draws(YOU), ANY_CARD)) >= 3, may_pay(U, vanish(foe)))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK02-037",  # Merlin, Prophecy of the Round Table
    enter(when(it_is(Status.FROM_THE_TRASH), power(OPPONENT.signi, -4000),
        otherwise=power(OPPONENT.signi, -2000))),
    action(2 * K + ANY, put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK02-038",  # Sima Yi, Strategist of the Wei Army
    const(power(THIS, +3000), when=(count(YOU.trash) >= 15) & (count(YOU.trash) <= 24)),
    const(power(THIS, +5000), when=count(YOU.trash) >= 25),
    auto(attacks(), foe := target(OPPONENT.signi), may_pay(2 * K, power(foe, -power_of(THIS)))),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WXK02-039",  # Mail Stream
    to_deck(YOU.trash.of(VALOR)),
    note(count(THIS_WAY)),
    shuffle(),
    when(NOTED >= 15, to_life(top(YOU.deck))),
    burst=to_hand(target(YOU.trash)))
define_card("WXK02-040",  # Takeuma, Praiseworthy Play
    auto(attacks(), when(times_this_turn(leaves(ALL_SIGNI, Zone.HAND)) >= 2, grant(THIS,
        ASSASSIN))),
    burst=one_of(to_hand(target(OPPONENT.signi.level(1))), ener_charge(1)))
define_card("WXK02-041",  # Drawing Board, Praiseworthy Play
    const(power(YOU.signi.of(SigniClass.PLAYGROUND), +1000)),
    auto(leaves(ALL_SIGNI, Zone.HAND), power(target(YOU.signi.of(SigniClass.PLAYGROUND)), +2000)))
define_card("WXK02-042",  # Yomifuda, Benevolent Play
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=2)),
        when(happened_this_turn(leaves(ALL_SIGNI, Zone.HAND)), to_hand(foe))))
define_card("WXK02-043",  # Yukiato, Great Knowledge Play
    enter(when(happened_this_turn(enters(THIS, Zone.DECK)), ener_charge(1))),
    burst=draw(1))
define_card("WXK02-044",  # Yubinin, Great Knowledge Play
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(SigniClass.PLAYGROUND))),
    burst=ener_charge(1))
define_card("WXK02-045",  # Get Charge
    look_at(seen := top(YOU.deck, 4)),
    to_ener(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=2)),
    arrange(seen))
define_card("WXK02-046",  # Sangansou, Great Attire
    auto(attacks(), when(level_of(YOUR_LRIG).equals(level_of(OPPONENTS_LRIG)), grant(THIS,
        DOUBLE_CRUSH))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=3000))), ener_charge(1)))
define_card("WXK02-047",  # Claíomh Solai, Great Attire
    const(power(YOU.signi.of(ARM), +1000)),
    auto(is_vanished(OPPONENT.signi), power(target(YOU.signi.of(ARM)), +2000)))
define_card("WXK02-048",  # Shishiou, Medium Attire
    action([down(THIS), trash(choose(YOU.hand.of(ARM)))],
        vanish(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WXK02-049",  # Jitte, Small Attire
    enter(foe := target(OPPONENT.signi.power(at_most=1000)),
        when(happened_this_turn(arrives(YOU.trash, Zone.HAND)), vanish(foe))),
    burst=draw(1))
define_card("WXK02-050",  # Ichihito, Small Attire
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(ARM))),
    burst=ener_charge(1))
define_card("WXK02-051",  # Arc of Spiritual Flame
    put_on_field(card := found(YOU.deck.signi.with_icon(Icon.RISE))),
    shuffle(),
    when(there_is(among(card).now_in(Zone.FIELD)),
        vanish(target(OPPONENT.signi.power(at_most=power_of(card))))))
define_card("WXK02-052",  # Risokita, Hypothesis of Sky Wisdom
    auto(attacks(), foe := target(OPPONENT.signi), when(there_is(among(foe).that_are(FROZEN)),
        draw(1), otherwise=freeze(foe))),
    burst=one_of([down(foe := target(OPPONENT.signi)), freeze(foe)], ener_charge(1)))
define_card("WXK02-053",  # Downforce, Aerodynamics of Running Wisdom
    const(power(YOU.signi.of(SigniClass.WISDOM), +1000)),
    const(power(YOU.signi.of(SigniClass.WISDOM), +2000),
        when=there_is(OPPONENT.signi.that_are(FROZEN))))
define_card("WXK02-054",  # Magnus, Lift of Floating Wisdom
    auto(is_vanished(OPPONENT.signi.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS), crush()))
define_card("WXK02-055",  # Air Cannon, Firing of Box Wisdom
    auto(attacks(), may_pay(U, trash(bottom(YOU.deck)), when(there_is(THIS_WAY.level(2)),
        vanish(target(OPPONENT.signi.level(at_most=2)))))),
    burst=draw(1))
define_card("WXK02-056",  # Engel, Coefficient of Food Wisdom
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(SigniClass.WISDOM))),
    burst=ener_charge(1))
define_card("WXK02-057",  # UNFORGETTABLE
    grant(target(YOU.signi, up_to=2), const(grant(THIS, ASSASSIN),
        when=there_is(facing(THIS).that_are(FROZEN)))))
define_card("WXK02-058",  # Akemitsu, Honnō-ji Rebellion
    auto(attacks(), foe := target(OPPONENT.signi), when(power_of(THIS) >= 12000, power(foe,
        -8000))),
    burst=one_of(power(target(OPPONENT.signi), -3000), ener_charge(1)))
define_card("WXK02-059",  # Kirizo, Concealment of the Ten Braves
    const(power(YOU.signi.of(VALOR), +1000)),
    auto(arrives(YOU.trash, Zone.DECK), power(target(YOU.signi.of(VALOR)), +4000), per_turn=1))
define_card("WXK02-060",  # Danzo, Kite Ninja of Genjutsu
    auto(attacks(), foe := target(OPPONENT.signi), when(count(YOU.trash.of(VALOR)) >= 5,
        may_pay(K, power(foe, -3000)))))
define_card("WXK02-061",  # Morgan, Apparition of the Round Table
    enter(power(target(OPPONENT.signi), -1000 * (count(YOU.trash.of(VALOR)) // 5))),
    burst=draw(1))
define_card("WXK02-062",  # Guinevere, Queen of the Round Table
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(VALOR))),
    burst=ener_charge(1))
define_card("WXK02-063",  # Melt Death Size
    foe := target(OPPONENT.signi),
    mill(5),
    when(count(THIS_WAY) >= 5, power(foe, -15000)))
define_card("WXK02-065",  # Kawarie, Master Play
    auto(attacks(), when(times_this_turn(leaves(ALL_SIGNI, Zone.HAND)) >= 2, ener_charge(2))))
define_card("WXK02-067",  # Bamboo-Copter, Praiseworthy Play
    const(power(THIS, +7000), when=happened_this_turn(leaves(ALL_SIGNI, Zone.HAND))))
define_card("WXK02-069",  # Rattle, Benevolent Play
    const(power(THIS, +5000), when=happened_this_turn(leaves(ALL_SIGNI, Zone.HAND))))
define_card("WXK02-070",  # Hengao, Benevolent Play
    enter(may(card := found(YOU.deck.level(at_most=2)), shuffle(), reveal(card), to_top(card))),
    burst=draw(1))
define_card("WXK02-071",  # Sanpoke, Great Knowledge Play
    auto(attacks(),
        may_pay(to_hand(THIS),
            reveal(revealed := top(YOU.deck)), put_as_attacker(among(revealed).signi))))
define_card("WXK02-072",  # Mojiawase, Great Knowledge Play
    const(power(THIS, +5000), when=happened_this_turn(leaves(ALL_SIGNI, Zone.HAND))))
define_card("WXK02-073",  # Get Avalon
    one_of(to_hand(target(OPPONENT.signi.level(at_most=3))), search(YOU.deck.signi.of(WHITE))))
define_card("WXK02-075",  # Lamberge, Ultimate Attire
    enter(draw(2), cost=[R, trash(choose(YOU.hand.of(ARM)))]))
define_card("WXK02-077",  # Kijinmaru, Great Attire
    auto(is_risen_on(), draw(1)))
define_card("WXK02-079",  # Nuadha, Medium Attire
    enter(grant(THIS, DOUBLE_CRUSH), cost=trash(choose(YOU.hand.of(ARM)))),
    burst=ener_charge(1))
define_card("WXK02-080",  # Kitsunesaki, Medium Attire
    auto(arrives(YOU.trash.of(ARM), Zone.HAND), ener_charge(1), per_turn=1))
define_card("WXK02-081",  # Fiax, Small Attire
    const(power(THIS, +5000), when=happened_this_turn(arrives(YOU.trash, Zone.HAND))))
define_card("WXK02-082",  # Hanayari, Small Attire
    enter(draw(1), cost=trash(choose(YOU.hand.of(ARM)))))
define_card("WXK02-084",  # Flask, Equipment of Experiment Wisdom
    enter(grant(target(YOU.signi), const(grant(THIS, ASSASSIN),
        when=there_is(facing(THIS).that_are(FROZEN)))), cost=U))
define_card("WXK02-086",  # Pipette, Equipment of Experiment Wisdom
    enter(when(there_is(OPPONENT.signi.that_are(FROZEN)), draw(1)), cost=U))
define_card("WXK02-088",  # Beaker, Equipment of Experiment Wisdom
    enter(freeze(target(OPPONENT.signi))))
define_card("WXK02-089",  # Table Salt, Concentration of Mixture Wisdom
    enter(draw(2), to_bottom(choose(YOU.hand, 2))),
    burst=draw(1))
define_card("WXK02-090",  # Flowing Water, Speed of Boat Wisdom
    auto(YOU_DRAW, power(THIS, +5000), per_turn=1))
define_card("WXK02-091",  # Suisoza, Faucet of Accumulating Wisdom
    auto(is_vanished(), freeze(target(OPPONENT.signi))))
define_card("WXK02-093",  # Mordred, Rebellion of the Round Table
    action(FREE, power(target(OPPONENT.signi), -15000), when=power_of(THIS) >= 15000, per_turn=1))
define_card("WXK02-095",  # Elizabeth, the Blood Countess
    enter(foe := target(OPPONENT.signi), when(it_is(Status.FROM_THE_TRASH), power(foe, -5000))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK02-097",  # Charlotte, Ruthless Daughter
    enter(when(it_is(Status.FROM_THE_TRASH), ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK02-098",  # Vlad, Prince of Impalement
    enter(trash(milled := top(YOU.deck, 3)), then(power(target(YOU.signi.of(VALOR)), 2000 *
        count(among(milled).now_in(Zone.TRASH).of(BLACK))))))
define_card("WXK02-099",  # Sanson, Executor of Executions
    const(power(THIS, +3000), when=count(YOU.trash.of(VALOR)) >= 2))
define_card("WXK02-100",  # Semiramis, Black Mage of Doves
    enter(trash(milled := top(YOU.deck, 3)), power(THIS, 2000 *
        count(among(milled).now_in(Zone.TRASH).of(BLACK)))))
