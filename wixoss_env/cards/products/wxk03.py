"""Cards of WXK03."""

from .. import (
    ANY, ANY_CARD, ARM, ASSASSIN, ATTACK_PHASE, ATTACK_PHASE_STARTS, BLACK, CANNOT_ATTACK,
    CHANGES_LANE, COLORLESS, DEVIL, DOUBLE_CRUSH, FREE, FROZEN, IS_EXCEEDED, LANCER, MULTI_ENER,
    NOTED, NOT_A_DRAW_PHASE, NOT_A_GUARD_STEP, OPPONENT, OPPONENTS_TURN, ORIGIN_SPIRIT, RED,
    RIDING_MACHINE, S_LANCER, THAT, THIS, THIS_WAY, TIMES_PAID, TRICK, TURN_ENDS, UP, VALOR, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, K, R, U, W, Cause, Counter,
    Duration, Group, Icon, Keyword, SigniClass, Status, Zone, action, add_craft, among, any_number,
    arrange, arrives, at_end_of_turn, attacks, auto, becomes, bottom, cannot, caused_by,
    change_level, changes_lane, choose, const, count, damage, declare_number, depending, discard,
    discard_at_random, dismount, down, draw, draws, either, ener_charge, enter, enters, erase_lane,
    exceed, found, freeze, gain, grant, happened_this_turn, if_you_do, instead, is_downed,
    is_vanished, last_level_of, last_power_of, lasting, leaves, level_of, levels_among, look_at,
    may, may_pay, mill, move_to_empty_lane, note, one_of, one_or_more_of, optional_times, power,
    power_is_lowered, power_is_raised, power_of, put_on_field, reveal, ride, search, set_color,
    set_cost, shuffle, swap, takes_damage, target, then, there_is, there_is_no, this_turn,
    times_this_turn, to_bottom, to_depth, to_ener, to_hand, to_hand_or_field, to_life, to_top, top,
    trash, turn_ends, under, unless, up, vanish, when, you_use, your,
)
from ..definitions import define_card
from .wxk01 import THORNY_MAZE

define_card("WXK03-001",  # Piruluk TELOS
    cannot(takes_damage(YOU, by=ANY_CARD.lrigs), when=there_is_no(YOU.hand)),
    action(FREE, look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)), per_turn=1),
    action(FREE,
        lasting(Duration.THIS_GAME,
            grant(target(OPPONENT.lrig),
                instead(draws(YOU), draw(2), when=~NOT_A_DRAW_PHASE),
                auto(YOUR_TURN_ENDS,
                     unless(YOU, trash(choose(YOU.hand.of(COLORLESS))), damage(YOU))))),
        per_game=True))
define_card("WXK03-005",  # Fractal Cage
    erase_lane(OPPONENT), to_hand(target(YOU.trash.of(ORIGIN_SPIRIT))),
    auto(IS_EXCEEDED, put_on_field(target(YOU.trash.of(ORIGIN_SPIRIT)))),
    price=const(set_cost(THIS, 5 * ANY), when=OPPONENTS_TURN))
define_card("WXK03-006",  # Ulith, Enma of Attachment
    const(grant(YOU.lrig, action(exceed(1), if_you_do(trash(ally := target(YOU.signi)),
        then(vanish(target(OPPONENT.signi.level(last_level_of(ally)))))), timing=ATTACK_PHASE,
        per_turn=1))),
    const(set_color(YOU.lrig, BLACK)),
    action(FREE, change_level(target(OPPONENT.signi), -1), timing=ATTACK_PHASE, per_turn=1))
define_card("WXK03-007",  # Tamayorihime, Twilight Moon Miko
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK03-008",  # Remember, Miko of Forgotten Feelings
    const(grant(YOU.lrig, action(exceed(2), down(target(OPPONENT.signi)), timing=ATTACK_PHASE))),
    auto(turn_ends(OPPONENT), freeze(target(OPPONENT.signi))))
define_card("WXK03-009",  # Layla=Grip
    enter(draw(1)))
define_card("WXK03-010",  # Ril, Memory of Relief
    enter(draw(1)),
    enter(gain(Counter.COINS), cost=R))
define_card("WXK03-011",  # Layla=Credit
    cannot(caused_by(takes_damage(YOU), OPPONENT)),
    cannot(caused_by(leaves(YOU.hand.or_in(Zone.DECK).or_in(Zone.LIFE).or_in(Zone.ENER).or_in(
        Zone.TRASH).or_in(Zone.CHECK),
        Zone.TRASH, Zone.DECK), OPPONENT)))
define_card("WXK03-012",  # Allos Piruluk Gamma
    enter(draw(1)))
define_card("WXK03-013",  # Remember Lomi, Next Dream Miko
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK03-015",  # Midoriko, Feminine Girl Type Three (Lostorage)
    enter(draw(1)))
define_card("WXK03-016",  # Guzuko, Worthless Princess of Delusion
    enter(draw(1)))
define_card("WXK03-017",  # Carnival †TN†
    enter(draw(1)))
define_card("WXK03-018",  # Hanare, Adjoining Dark One
    const(grant(YOU.lrig, action(exceed(1), foe := target(OPPONENT.signi),
        if_you_do(vanish(ally := choose(YOU.signi)), power(foe, -last_power_of(ally))),
        per_turn=1))),
    cannot(caused_by(power_is_raised(OPPONENT.signi), OPPONENT)),
    action(FREE, power(target(YOU.signi.of(BLACK)), +5000), per_turn=1))
define_card("WXK03-020",  # Pricas, Master Play Princess
    auto(attacks(), may(if_you_do(to_hand(choose(YOU.signi.that_are(UP))),
        put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(at_most=3))))), per_turn=1),
    enter(when(happened_this_turn(caused_by(enters(THIS), ANY_CARD)), may_pay(2 * W + 2 * ANY,
        up(YOU.signi.of(SigniClass.PLAYGROUND))))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXK03-021",  # EXcaliburn, Ultimate Attire
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(your(Counter.DISCARDS_THIS_TURN) >= 3,
            foe := target(OPPONENT.signi), card := target(OPPONENT.ener, by=OPPONENT),
            if_you_do(vanish(foe), trash(card)))),
    action(trash(choose(under(THIS))), grant(THIS, DOUBLE_CRUSH), per_turn=1),
    rise=choose(YOU.signi.of(RED), 2).together(Group.DIFFERENT_LEVELS),
    burst=to_hand_or_field(target(YOU.trash.signi.of(ARM))))
define_card("WXK03-022",  # Code Accel Bucket Wheel Excavator
    auto(becomes(THIS, Status.IN_DRIVE), draw(2), discard(1)),
    auto(attacks(), ally := target(YOU.signi.of(RIDING_MACHINE)), may(ride(ally))),
    auto(is_vanished(), ally := target(YOU.signi.of(RIDING_MACHINE)), may(ride(ally))),
    burst=to_hand(target(YOU.trash.of(RIDING_MACHINE), up_to=2)))
define_card("WXK03-023",  # Rondo of Holy Flame
    discard(1),
    draw(1),
    when(TIMES_PAID >= 2, draw(1)),
    depending(TIMES_PAID >= 4, vanish(target(OPPONENT.signi))),
    cost=optional_times(trash(choose(YOU.cards.now_in(Zone.UNDER).excluding(
        YOU.cards.lrigs_or_signi.excluding(YOU.cards.signi)).excluding(under(YOUR_LRIG)))),
        up_to=4),
    burst=draw(1))
define_card("WXK03-024",  # Shahraza, Thousand Nights of Hell
    const(power(THIS, +2000), when=there_is_no(YOU.hand)),
    auto(ATTACK_PHASE_STARTS, discard(1)),
    auto(arrives(YOU.trash, Zone.HAND), power(target(OPPONENT.signi), -6000),
        when=NOT_A_GUARD_STEP, per_turn=2),
    burst=[discard(1), at_end_of_turn(draw(2))])
define_card("WXK03-025",  # Holmes, Detective of Greatest Wisdom
    auto(attacks(), trash(bottom(YOU.deck, 4)), when(levels_among(THIS_WAY.signi) >= 4, discard(2,
        OPPONENT))),
    enter(draw(count(OPPONENT.signi.that_are(FROZEN))), note(count(THIS_WAY)),
        to_bottom(choose(YOU.hand, NOTED))),
    burst=[freeze(OPPONENT.signi), draw(1)])
define_card("WXK03-026",  # Nemurihime, Phantom Apparition Princess
    cannot(caused_by(power_is_lowered(), OPPONENT)),
    const(grant(THIS, S_LANCER), when=power_of(THIS) >= 20000),
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=times_this_turn(you_use(ANY_CARD.arts)) >=
        3),
    auto(CHANGES_LANE, add_craft(THORNY_MAZE), per_turn=1),
    burst=[add_craft(THORNY_MAZE), add_craft(THORNY_MAZE)])
define_card("WXK03-027",  # Hanzo, Ninja Boss
    auto(is_vanished(OPPONENT.signi), mill(3), per_turn=1),
    auto(caused_by(arrives(YOU.trash, Zone.DECK), ANY_CARD), power(target(OPPONENT.signi), -5000),
        at_least=3),
    burst=[mill(3), then(to_hand_or_field(target(YOU.trash.of(VALOR))))])
define_card("WXK03-028",  # Moriarty, Super Trap
    const(grant(OPPONENT.signi.odd_level, CANNOT_ATTACK)),
    auto(enters(YOU.signi.even_level), power(target(OPPONENT.signi), -3000)),
    enter(trash(milled := top(YOU.deck)),
        put_on_field(among(milled).now_in(Zone.TRASH).signi.even_level), cost=K),
    burst=vanish(OPPONENT.signi.odd_level))
define_card("WXK03-029",  # Servant F
    auto(attacks(), foe := target(OPPONENT.signi), when(there_is(YOU.lrig.of_lrig_type("Mugen")),
        may_pay(trash(choose(YOU.hand.of(ORIGIN_SPIRIT), 2)), trash(foe)))),
    enter(search(YOU.deck.signi.with_guard()), cost=ANY),
    burst=to_hand(target(YOU.trash.of(ORIGIN_SPIRIT), up_to=2)))
define_card("WXK03-030",  # Ball Pool, Praiseworthy Play
    auto(attacks(YOU.signi.of(SigniClass.PLAYGROUND).level(4)), may_pay(W, to_hand(THIS),
        put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(at_most=2))))))
define_card("WXK03-031",  # Spring, Benevolent Play
    enter(draw(1), to_top(choose(YOU.hand))),
    burst=draw(1))
define_card("WXK03-032-CB",  # White Pearl Hope, Benevolent Play
    const(power(THIS, +3000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=there_is(YOU.signi.named("2-遊 サイクロンインターセプター"))),
    enter(when(YOUR_TURN, when(there_is(YOU.signi.named("2-遊 サイクロンインターセプター")),
        to_hand(target(OPPONENT.signi)),
        otherwise=to_hand(target(OPPONENT.signi.level(at_most=2))))), cost=W + ANY))
define_card("WXK03-033",  # Gadiva, Great Attire
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.UNDER), ANY_CARD, Cause.COST,
        Cause.EFFECT, Cause.LIFE_BURST), may_pay(discard(1), draw(1))),
    action(2 * R, put_on_field(found(YOU.deck.signi.with_icon(Icon.RISE))), shuffle(), per_turn=1))
define_card("WXK03-034",  # Ruyi Bang, Medium Attire
    const(power(THIS, +2000), grant(THIS, auto(attacks(),
        foe := target(OPPONENT.signi.power(at_most=power_of(THIS))), may_pay(R, vanish(foe)))),
        when=times_this_turn(arrives(YOU.trash, Zone.HAND)) >= 2),
    burst=draw(1))
define_card("WXK03-035",  # Code Ride Tankrolly
    enter(this_turn(cannot(caused_by(is_downed(THAT), OPPONENT)),
        about=target(YOU.signi.that_are(Status.IN_DRIVE)))))
define_card("WXK03-036",  # Code Ride Fork Loader
    auto(attacks(), target(YOU.lrig), may(dismount())),
    burst=draw(1))
define_card("WXK03-037",  # Solomon, Thousand Nights of Hell
    auto(turn_ends(OPPONENT), when(count(YOU.hand) <= 1, search(YOU.deck.of(DEVIL)))))
define_card("WXK03-038",  # Yaksini, Fierce God of Hell
    enter(ener_charge(1), cost=discard(1)),
    burst=ener_charge(1))
define_card("WXK03-039",  # Watson, Partner of Greatest Wisdom
    auto(attacks(), foe := target(OPPONENT.signi), trash(bottom(YOU.deck, 4)),
        when(levels_among(THIS_WAY.signi) >= 4, vanish(foe))))
define_card("WXK03-040",  # Simon, Collection of Fingerprint Wisdom
    enter(when(YOUR_TURN, trash(card := bottom(YOU.deck)),
        put_on_field(among(card).now_in(Zone.TRASH).level(1)))),
    burst=ener_charge(1))
define_card("WXK03-041-CB",  # Cyclone Interceptor, 2-Play
    const(power(THIS, +3000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS),
        when=there_is(YOU.signi.named("仁の遊 ホワイトパールホープ"))),
    enter(when(YOUR_TURN,
               when(there_is(YOU.signi.named("仁の遊 ホワイトパールホープ")), discard_at_random(),
        otherwise=discard(1, OPPONENT))), cost=U + ANY))
define_card("WXK03-042",  # Leshy, Phantom Apparition
    auto(you_use(ANY_CARD.arts), may(either(move_to_empty_lane(THIS), swap(THIS,
        choose(YOU.signi.other))))),
    auto(CHANGES_LANE, power(ally := target(YOU.signi), +2000), grant(ally,
        Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI), per_turn=1))
define_card("WXK03-043",  # Sylph, Phantom Apparition
    action(FREE, swap(target(YOU.signi.other), THIS), per_turn=1),
    burst=draw(1))
define_card("WXK03-044",  # Jiraiya, Ninja of Oil Frogs
    enter(when(count(YOU.trash).equals(15), draw(1), ener_charge(1), mill(3))))
define_card("WXK03-045",  # Chunhua, Cruel Wife of the Wei Army
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=2)),
        when(count(YOU.trash.of(VALOR)) >= 10, may_pay(K, vanish(foe)))),
    auto(attacks(), other_foe := target(OPPONENT.signi.level(at_most=3)),
        when(count(YOU.trash.of(VALOR)) >= 20, vanish(other_foe))),
    burst=draw(1))
define_card("WXK03-046",  # Kennomi, Large Trap
    enter(foe := target(OPPONENT.signi), when(count(YOU.signi.odd_level) >= 3, may_pay(K,
        power(foe, -12000)))))
define_card("WXK03-047",  # March Hare, Small Trap
    enter(search(YOU.deck.of(TRICK).level(3)), cost=trash(choose(YOU.hand.level(1)))),
    enter(search(YOU.deck.of(TRICK).level(4)), cost=trash(choose(YOU.hand.level(2)))),
    burst=draw(1))
define_card("WXK03-048",  # Bowpin, Master Play
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay([2 * W + 2 * ANY, trash(THIS)], to_hand(YOU.signi),
        when(count(THIS_WAY.now_in(Zone.HAND).of(SigniClass.PLAYGROUND)) >= 2,
        look_at(seen := top(YOU.deck, 4)),
        put_on_field(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=3)),
        to_bottom(moved := any_number(among(seen))), arrange(among(seen).but(moved))))))
define_card("WXK03-049",  # Rubber Shot, Praiseworthy Play
    enter(may(searched := found(YOU.deck.signi.of(SigniClass.PLAYGROUND)),
        shuffle(),
        when(there_is(among(searched)),
            reveal(searched), either(to_top(searched), to_depth(searched, 2))))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK03-050",  # Toy Block, Benevolent Play
    enter(when(YOUR_TURN, reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).of(SigniClass.PLAYGROUND).level(at_most=2)), put_on_field(seen),
        otherwise=may(to_bottom(seen)))), cost=W))
define_card("WXK03-051",  # Pacifi, Great Knowledge Play
    action(down(THIS), ener_charge(1), to_top(THIS)),
    burst=ener_charge(1))
define_card("WXK03-052",  # Lavateinn, Ultimate Attire
    enter(foe := target(OPPONENT.signi), card := target(OPPONENT.ener.having(MULTI_ENER)),
          if_you_do(vanish(foe), trash(card)), cost=trash(choose(YOU.hand.of(ARM), 2))))
define_card("WXK03-053",  # Vajra, Great Attire
    const(grant(THIS, ASSASSIN), when=times_this_turn(arrives(YOU.trash, Zone.HAND)) >= 3),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK03-054-CB",  # Ena Toyosaki, Great Attire
    auto(ATTACK_PHASE_STARTS, vanish(target(OPPONENT.signi.power(at_most=2000)))))
define_card("WXK03-055-CB",  # Maria Teruyasu, Medium Attire
    auto(TURN_ENDS, vanish(target(OPPONENT.signi))))
define_card("WXK03-056",  # Joyeu, High Armed
    const(grant(THIS, auto(attacks(), foe := target(OPPONENT.signi.power(at_most=3000)),
        may_pay(R, vanish(foe)))), when=happened_this_turn(arrives(YOU.trash, Zone.HAND))))
define_card("WXK03-057",  # Ascalon, Small Attire
    enter(search(YOU.deck.of(ARM).level(level_of(card := choose(YOU.hand.of(ARM))))),
        cost=trash(card)),
    burst=ener_charge(1))
define_card("WXK03-058",  # Code Ride Boring
    auto(becomes(THIS, Status.IN_DRIVE), may_pay(R, vanish(OPPONENT.signi.power(at_most=7000)))))
define_card("WXK03-060",  # Code Ride Mail Truck
    auto(YOUR_TURN_ENDS, when(~happened_this_turn(attacks(YOU.lrig)), ener_charge(1))),
    burst=draw(1))
define_card("WXK03-061",  # Code Ride Unicycle
    auto(becomes(THIS, Status.IN_DRIVE), grant(target(YOU.signi.of(RIDING_MACHINE)),
        DOUBLE_CRUSH)),
    burst=ener_charge(1))
define_card("WXK03-062",  # Roberts, Plunderer of the Demonic Seas
    const(power(THIS, +4000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=count(OPPONENT.hand) >= count(YOU.hand) + 2))
define_card("WXK03-063",  # Marid, Thousand Nights of Hell
    auto(YOUR_ATTACK_PHASE_STARTS, when(there_is_no(YOU.hand), may_pay(2 * U, grant(THIS,
        ASSASSIN)))))
define_card("WXK03-064",  # Crocell, Duke of Hell
    auto(arrives(YOU.trash, Zone.HAND), power(target(OPPONENT.signi), -2000),
        when=NOT_A_GUARD_STEP, per_turn=1),
    burst=ener_charge(1))
define_card("WXK03-065",  # Kagami, Fragment of Hell
    auto(arrives(YOU.trash, Zone.HAND), power(target(OPPONENT.signi), -1000),
        when=NOT_A_GUARD_STEP, per_turn=1),
    burst=ener_charge(1))
define_card("WXK03-066",  # Bubbly, Price Jump of Market Wisdom
    enter(if_you_do(trash(top(YOU.life)), to_life(bottom(YOU.deck))), cost=2 * U))
define_card("WXK03-067",  # Reynolds, Viscosity of Flow Wisdom
    auto(TURN_ENDS, freeze(target(OPPONENT.signi))),
    enter(freeze(target(OPPONENT.signi))))
define_card("WXK03-068",  # Inbound, Consumption of Outside Wisdom
    auto(attacks(), trash(bottom(YOU.deck, 2)), when(level_of(THIS_WAY.signi).equals(5), draw(1))),
    burst=draw(1))
define_card("WXK03-069",  # Loupe, Magnification of Lens Wisdom
    auto(attacks(), draw(1), to_bottom(choose(YOU.hand))),
    burst=draw(1))
define_card("WXK03-070",  # Momotaro, Phantom Apparition
    enter(to_ener(foe := target(OPPONENT.signi)), to_hand(target(OPPONENT.signi.but(foe))),
        cost=[trash(choose(YOU.ener.named("幻怪 モモイヌ"))),
              trash(choose(YOU.ener.named("幻怪 モモザル"))),
        trash(choose(YOU.ener.named("幻怪 モモキジ")))]))
define_card("WXK03-072",  # Momozaru, Phantom Apparition
    auto(changes_lane(YOU.signi), power(YOU.signi, +2000), per_turn=1),
    enter(swap(target(YOU.signi.other), THIS)))
define_card("WXK03-073",  # Momoinu, Phantom Apparition
    auto(CHANGES_LANE, power(THIS, +2000), grant(THIS, LANCER), per_turn=1),
    burst=ener_charge(1))
define_card("WXK03-074",  # Ywain, Lion Knight of the Round Table
    enter(trash(milled := top(YOU.deck, 5)),
        then(vanish(
            target(OPPONENT.signi.level(count(among(milled).now_in(Zone.TRASH).of(VALOR)))))),
        cost=K))
define_card("WXK03-075",  # Momochi, Elite Ninja of Gales
    action(trash(ally := choose(YOU.signi.other)), power(target(OPPONENT.signi), -2000 *
        last_level_of(ally)), per_turn=1),
    burst=draw(1))
define_card("WXK03-076",  # Brutus, Member of the Senate
    enter(declare_number(5), mill(NOTED)))
define_card("WXK03-077",  # Kagemusha, Leader's Double
    auto(is_vanished(), mill(3), then(power(target(OPPONENT.signi), -2000))),
    burst=draw(1))
define_card("WXK03-078",  # Moran, Super Trap
    enter(vanish(target(OPPONENT.signi.odd_level)), cost=K))
define_card("WXK03-079",  # Dying Message, Large Trap
    enter(when(YOUR_TURN, trash(milled := top(YOU.deck, 1)),
        put_on_field(among(milled).now_in(Zone.TRASH).of(TRICK).odd_level))))
define_card("WXK03-080",  # Watch Rabbit, Medium Trap
    enter(foes := target(OPPONENT.signi, up_to=2), mill(1),
        when(there_is(THIS_WAY.signi.even_level), power(foes, -1000))),
    burst=draw(1))
define_card("WXK03-081",  # Dormouse, Small Trap
    enter(foe := target(OPPONENT.signi), trash(milled := top(YOU.deck, 1)),
        when(there_is(among(milled).now_in(Zone.TRASH).odd_level), power(foe, -1000))),
    burst=draw(1))
define_card("WXK03-TK-01B",  # Falling Flowers, Flowing Grace
    one_or_more_of(
        vanish(target(OPPONENT.signi.power(at_most=12000))),
        vanish(target(OPPONENT.signi.power(at_least=12000))),
        [grant(first := target(YOU.signi),
         DOUBLE_CRUSH), when(level_of(first) >= 4, grant(first, ASSASSIN))],
        [to_life(top(YOU.deck)), discard(2)],
        up_to=2, when=there_is(YOU.lrig.of_lrig_type("Ril", "Mel"))))
