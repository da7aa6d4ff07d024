"""Cards of WXK01."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, APPARITION, ASSASSIN, ATTACK_PHASE, BLACK, CANNOT_ATTACK, DEVIL,
    DOUBLE_CRUSH, GREEN, LANCER, NOTED, NOT_A_DRAW_PHASE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    ORIGIN_SPIRIT, PAID_EXTRA, RED, RIDE, RIDING_MACHINE, SPELL_CUT_IN, S_LANCER, THE_OTHER, THIS,
    THIS_WAY, TRICK, YOU, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U,
    Duration, Keyword, Rule, Status, Step, Zone, action, add_craft, among, any_targets, arrives,
    at_end_of_turn, at_random, attacks, auto, base_limit, base_power, becomes, bet, both, cannot,
    caused_by, choose, coins, const, count, counter_spell, crush, declare_number, depending,
    discard, discard_at_random, down, draw, draws, during, ener_charge, enter, enters, exceed,
    found, freeze, grant, if_you_do, in_zone, instead, is_affected, is_crushed, is_vanished, it_is,
    level_of, look_at, lose_this_ability, lower_cost, may, may_pay, mill, negate_attack, next_to,
    note, one_of, power, power_of, put_on_field, repeat, repeats_damage, reveal, ride, rule, search,
    set_cost, shuffle, shuffled_to_bottom, skip, step_starts, subjects_this_turn, takes_damage,
    target, then, there_is, there_is_no, this_turn, times_this_turn, to_ener, to_hand, to_life,
    to_lrig_deck, to_top, top, top_until, trash, turn_ends, use_free, uses, vanish, when, you_use,
    you_used_this_turn,
)
from ..definitions import define_card

THORNY_MAZE = define_card("WXK01-TK-01A",  # Thorny Maze
    power(target(ALL_SIGNI), +2000))
define_card("WXK01-001",  # Layla=Dead End
    RIDE,
    const(power(YOU.signi.that_are(Status.IN_DRIVE), +3000),
        grant(YOU.signi.that_are(Status.IN_DRIVE), DOUBLE_CRUSH)),
    action(coins(2), discard(2), when(count(THIS_WAY) >= 2, grant(THIS, cannot(is_affected(THIS,
        by=OPPONENT.cards))), this_turn(const(rule(OPPONENT, Rule.CANNOT_GUARD)))), per_game=True))
define_card("WXK01-002",  # Allos Piruluk TETRA
    instead(takes_damage(YOU, by=OPPONENT.lrigs), lose_this_ability(), when=there_is_no(YOU.hand)),
    action(coins(1), during(Duration.UNTIL_YOUR_NEXT_MAIN_PHASE, const(base_limit(YOU, 12))),
        during(Duration.UNTIL_YOUR_NEXT_MAIN_PHASE, cannot(takes_damage(YOU, by=OPPONENT.lrigs))),
        during(Duration.YOUR_NEXT_TURN, instead(draws(YOU), draw(2), when=~NOT_A_DRAW_PHASE)),
        per_game=True))
define_card("WXK01-003",  # Midoriko, Golden Girl Type Four
    const(power(YOU.signi.of(APPARITION).that_are(Status.IN_THE_CENTER_LANE), +2000)),
    enter(to_lrig_deck(target(YOU.lrig_trash.arts.of(GREEN))), cost=G),
    action(coins(1), during(Duration.THIS_GAME,
        auto(OPPONENTS_ATTACK_PHASE_STARTS,
        grant(both(target(OPPONENT.lrig), target(OPPONENT.signi)), CANNOT_ATTACK), once=True)),
        per_game=True))
define_card("WXK01-004",  # Guzuko, Useless Princess of Cheering
    enter(reveal(card := top(YOU.deck)), when(there_is(among(card).signi.odd_level), draw(2))),
    action(down(THIS), to_top(target(YOU.trash.of(TRICK)))),
    action(coins(2), this_turn(repeats_damage(THIS, 3)), per_game=True))
define_card("WXK01-005",  # Insider Salvage
    to_hand(card := target(YOU.trash.signi)),
    when(there_is(THIS_WAY.of(BLACK)), to_lrig_deck(THIS.now_in(Zone.CHECK)),
        this_turn(cannot(uses(YOU, ANY_CARD.named("インサイダー・サルベージ"))))))
define_card("WXK01-007",  # Dona CHEER
    const(grant(YOU.lrig, action(exceed(4), this_turn(skip(YOU, Step.SIGNI_ATTACK)),
        this_turn(skip(OPPONENT, Step.SIGNI_ATTACK)), timing=ATTACK_PHASE), action(exceed(4),
        this_turn(skip(YOU, Step.LRIG_ATTACK)), this_turn(skip(OPPONENT, Step.LRIG_ATTACK)),
        timing=ATTACK_PHASE))),
    enter(grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED)),
    action(trash(THIS), search(YOU.deck.signi)))
define_card("WXK01-008",  # Layla-Drift
    RIDE)
define_card("WXK01-009",  # Layla-Curve
    RIDE)
define_card("WXK01-010",  # Layla=Accel
    RIDE,
    enter(draw(1), cost=discard(1)))
define_card("WXK01-011",  # Mighty Flash
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi.power(at_most=20000))),
        otherwise=vanish(target(OPPONENT.signi.power(at_most=7000)))),
    cost=bet(1))
define_card("WXK01-012",  # Thunderclap of Violent Supremacy
    vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WXK01-013",  # Burn for a Righteous Cause
    draw(4),
    trash(at_random(YOU.hand)))
define_card("WXK01-014",  # Lalaru "Start"
    action(R + ANY, vanish(target(OPPONENT.signi)), per_turn=1),
    action(trash(THIS), vanish(target(OPPONENT.signi, 2))))
define_card("WXK01-017",  # Allos Piruluk Alpha
    enter(draw(1), cost=discard(1)))
define_card("WXK01-019",  # Draw Four
    draw(4))
define_card("WXK01-020",  # Better Condition
    vanish(target(OPPONENT.signi)),
    when=count(YOU.hand) <= 1)
define_card("WXK01-021",  # Milulun Add
    const(grant(YOU.lrig, action(exceed(2), use_free(choose(YOU.hand.spells.costing(at_most=3))),
        per_turn=1))),
    enter(to_hand(target(YOU.trash.spells))),
    action(U + ANY, counter_spell(), timing=SPELL_CUT_IN))
define_card("WXK01-024",  # Midoriko, Dancing Combat Girl Type One (Lostorage)
    enter(draw(1), cost=discard(1)))
define_card("WXK01-025",  # Small Gain, Big Loss
    vanish(target(OPPONENT.signi.power(at_least=10000))))
define_card("WXK01-026",  # Three Orders, Five Explanations
    to_hand(target(YOU.ener, up_to=3)))
define_card("WXK01-028",  # Mama♥MODE LOVE
    const(grant(YOU.lrig, action(exceed(2), ener_charge(2), per_turn=1))),
    enter(to_life(top(YOU.deck)), cost=G + ANY),
    action(trash(THIS), this_turn(auto(attacks(OPPONENT.signi), negate_attack(), once=True)),
        timing=ATTACK_PHASE))
define_card("WXK01-031",  # Guzuko, Useless Princess of Secrecy
    enter(draw(1), cost=discard(1)))
define_card("WXK01-032",  # Tornado Salvage
    to_hand(target(YOU.trash.signi.of(BLACK), up_to=3)))
define_card("WXK01-033",  # Blind Punish
    vanish(target(OPPONENT.signi.level(at_most=3))))
define_card("WXK01-034",  # Dark Twinkle
    power(target(OPPONENT.signi), -15000),
    cost=bet(1),
    price=const(set_cost(THIS, K), when=PAID_EXTRA))
define_card("WXK01-035",  # Iona, Save/Maiden
    const(grant(YOU.lrig, action(exceed(3), this_turn(const(rule(OPPONENT, Rule.MUST_ATTACK))),
        at_end_of_turn(vanish(subjects_this_turn(attacks(ALL_SIGNI)))), timing=ATTACK_PHASE))),
    enter(to_hand(target(YOU.trash.signi))),
    action(K, power(target(OPPONENT.signi), -3000), per_turn=1))
define_card("WXK01-036",  # Code Accel F1
    const(grant(THIS, ASSASSIN), when=it_is(Status.IN_DRIVE)),
    const(power(YOU.signi.of(RED), +2000), when=YOUR_TURN),
    enter(put_on_field(found(YOU.deck.of(RIDING_MACHINE).not_named("コードアクセル エフワン"))),
          shuffle(),
        cost=2 * R),
    burst=vanish(target(OPPONENT.signi)))
define_card("WXK01-037",  # Code Accel Road Roller
    auto(is_crushed(OPPONENT, by=YOU.signi), may(if_you_do(vanish(THE_OTHER), draw(2))),
        per_turn=1),
    auto(YOUR_TURN_ENDS, may_pay(discard(1), reveal(seen := top_until(YOU.deck.signi)),
        put_on_field(among(seen).signi), trash(seen))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK01-038",  # Ark of Robbery
    ride(YOU.signi.of(RIDING_MACHINE)),
    grant(YOUR_LRIG, auto(step_starts(YOU, Step.LRIG_ATTACK), trash(any_targets(YOU.signi)),
        note(count(THIS_WAY)), repeat(NOTED, discard_at_random()))),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WXK01-039",  # Captain Hook, Claw of Demonic Seas
    const(grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS), when=there_is_no(YOU.hand)),
    enter(reveal(seen := top(YOU.deck, 5)), put_on_field(choose(among(seen).of(DEVIL), up_to=2)),
        trash(seen), cost=discard(2)),
    burst=[down(foe := target(OPPONENT.signi, up_to=2)), freeze(foe)])
define_card("WXK01-040",  # Shutendo, Alcoholic Oni of Hell
    enter(foe := target(OPPONENT.signi), when(there_is_no(YOU.hand) & YOUR_TURN, vanish(foe)),
        cost=U),
    action(U, draw(1), per_turn=1),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK01-041",  # MIRACLE
    one_of(draw(1), discard(1, OPPONENT), freeze(OPPONENT.signi)),
    in_zone(Zone.TRASH, auto(turn_ends(OPPONENT), when(there_is_no(YOU.hand), may_pay(U,
        to_hand(THIS.now_in(Zone.TRASH)))))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK01-042",  # Ibarahime, Phantom Apparition Princess
    auto(you_use(ANY_CARD.arts), foe := target(OPPONENT.signi),
        when(times_this_turn(you_use(ANY_CARD.arts)).equals(2), to_ener(foe)), when=YOUR_TURN),
    enter(add_craft(THORNY_MAZE)),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=8000))), ener_charge(1)))
define_card("WXK01-043",  # Unicarn, Phantom Apparition Princess
    auto(you_use(ANY_CARD.arts.of(GREEN)), ener_charge(1), per_turn=1),
    auto(is_vanished(OPPONENT.signi, by=THIS), card := target(YOU.lrig_trash.arts.of(GREEN)),
        may_pay(2 * G, to_lrig_deck(card))),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK01-044",  # J Ripper, Super Trap
    auto(attacks(), declare_number(), trash(milled := top(YOU.deck, 1)),
        when(there_is(among(milled).now_in(Zone.TRASH).level(NOTED)),
        power(target(OPPONENT.signi), -10000))),
    enter(power(choose(OPPONENT.signi.even_level), -5000)),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WXK01-045",  # Yamigane, Super Trap
    auto(attacks(), foe := target(subjects_this_turn(enters(OPPONENT.signi))), may_pay(K,
        vanish(foe))),
    enter(foe := target(OPPONENT.signi), when(there_is(among(foe)), note(level_of(foe)),
        trash(foe), reveal(seen := top_until(OPPONENT.deck.level(at_most=NOTED))),
        put_on_field(among(seen).level(at_most=NOTED), enter=False, by=OPPONENT),
        shuffled_to_bottom(seen)), cost=K),
    burst=[draw(1), when(count(YOU.life) <= 4, ener_charge(1))])
define_card("WXK01-046",  # Code Ride Zero Fighter
    auto(attacks(), when(power_of(THIS) >= 10000,
        vanish(target(OPPONENT.signi.power(at_most=7000))))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=3000))), ener_charge(1)))
define_card("WXK01-047",  # Code Ride Fubuki
    const(power(YOU.signi.of(RIDING_MACHINE), +1000)),
    auto(becomes(YOU.signi, Status.IN_DRIVE), power(YOU.signi.of(RIDING_MACHINE), +2000),
        per_turn=1))
define_card("WXK01-048",  # Code Ride Autobi
    auto(attacks(), vanish(OPPONENT.signi.power(at_most=1000)), when=it_is(Status.IN_DRIVE)))
define_card("WXK01-049",  # Code Ride Segway
    enter(grant(target(YOU.signi.that_are(Status.IN_DRIVE)), DOUBLE_CRUSH), cost=R),
    burst=draw(1))
define_card("WXK01-050",  # Code Ride Shopping
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(RIDING_MACHINE))),
    burst=ener_charge(1))
define_card("WXK01-051",  # Powerful Claw of Severance
    when(count(OPPONENT.life) >= 2, when(there_is(YOU.signi.that_are(Status.IN_DRIVE)),
        crush(burst=False), otherwise=crush())))
define_card("WXK01-052",  # Rackham, Sailor of Demonic Seas
    auto(attacks(), foe := target(OPPONENT.signi), may_pay(discard(1), power(foe, -4000))),
    enter(when(there_is_no(YOU.hand), draw(1))),
    burst=one_of([down(foe := target(OPPONENT.signi)), freeze(foe)], ener_charge(1)))
define_card("WXK01-053",  # Anne Bonny, Sailor of Demonic Seas
    const(power(YOU.signi.of(DEVIL), +1000)),
    const(power(YOU.signi.of(DEVIL), +2000), when=there_is_no(YOU.hand)))
define_card("WXK01-054",  # Drake, Sailor of Demonic Seas
    enter(at_end_of_turn(draw(2)), cost=discard(2)))
define_card("WXK01-055",  # Teach, Sailor of Demonic Seas
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
         when((count(YOU.hand) <= 2) & YOUR_MAIN_PHASE,
              may(put_on_field(THIS.now_in(Zone.TRASH))))),
    burst=draw(1))
define_card("WXK01-056",  # Forneus, Marquis of Demonic Seas
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(DEVIL))),
    burst=ener_charge(1))
define_card("WXK01-057",  # CIRCLE
    look_at(seen := top(YOU.deck, 5)),
    put_on_field(choose(among(seen).signi, up_to=3)),
    trash(seen))
define_card("WXK01-058",  # Chiron, Phantom Apparition
    auto(attacks(), when(power_of(THIS) >= 10000, draw(1), grant(THIS, LANCER))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))), ener_charge(1)))
define_card("WXK01-059",  # Daidara, Phantom Apparition
    const(power(YOU.signi.of(APPARITION), +1000)),
    auto(you_use(ANY_CARD.arts), power(YOU.signi.of(APPARITION), +2000), per_turn=1))
define_card("WXK01-060",  # Alraune, Phantom Apparition
    enter(one_of(this_turn(const(lower_cost(YOU.cards.arts.of(GREEN), ANY), once=True)),
        power(target(next_to(YOU.signi, THIS), up_to=2), +3000))))
define_card("WXK01-061",  # Yamabiko, Phantom Apparition
    auto(attacks(), when(power_of(THIS) >= 3000, ener_charge(1))),
    burst=draw(1))
define_card("WXK01-062",  # Kodama, Phantom Apparition
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(APPARITION))),
    burst=ener_charge(1))
define_card("WXK01-063",  # Pierce
    power(ally := target(YOU.signi.of(GREEN)), +2000),
    grant(ally, S_LANCER))
define_card("WXK01-064",  # Hariten, Large Trap
    auto(attacks(), trash(milled := top(YOU.deck, 2)), then(power(target(OPPONENT.signi), -1000 *
        level_of(among(milled).now_in(Zone.TRASH).signi)))),
    burst=one_of(power(target(OPPONENT.signi), -3000), ener_charge(1)))
define_card("WXK01-065",  # Tamanori, Large Trap
    const(power(YOU.signi.of(TRICK), +1000)),
    auto(arrives(YOU.trash, Zone.DECK), power(YOU.signi.of(TRICK), +2000), per_turn=1))
define_card("WXK01-066",  # Tsunawata, Medium Trap
    enter(base_power(target(OPPONENT.signi.level(at_most=3)), 2000)))
define_card("WXK01-067",  # Oreore, Small Trap
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), foe := target(OPPONENT.signi),
        when(YOUR_TURN, power(foe, -2000))),
    burst=draw(1))
define_card("WXK01-068",  # Kakuzuke, Small Trap
    auto(attacks(), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(TRICK))),
    burst=ener_charge(1))
define_card("WXK01-069",  # Pandora Box
    look_at(seen := top(YOU.deck, 3)),
    to_hand(choose(among(seen))),
    trash(choose(among(seen))))
define_card("WXK01-072",  # Code Ride Shiropato
    action(2 * R, foe := target(OPPONENT.signi.power(at_most=12000)),
        when(there_is(YOU.signi.that_are(Status.IN_DRIVE)), vanish(foe)), per_turn=1))
define_card("WXK01-074",  # Code Ride Taxi
    const(grant(THIS, DOUBLE_CRUSH), when=it_is(Status.IN_DRIVE)),
    auto(becomes(THIS, Status.IN_DRIVE), power(target(YOU.signi), +5000)))
define_card("WXK01-076",  # Code Ride Assist
    auto(becomes(YOU.signi, Status.IN_DRIVE), foe := target(OPPONENT.signi.power(at_most=3000)),
        may_pay(R, vanish(foe))))
define_card("WXK01-077",  # Code Ride Mamacha
    auto(becomes(THIS, Status.IN_DRIVE), reveal(seen := top(YOU.deck)),
        to_hand(among(seen).of(RIDING_MACHINE))))
define_card("WXK01-078",  # Code Ride Pockebi
    auto(becomes(THIS, Status.IN_DRIVE), draw(1), discard(1)))
define_card("WXK01-079",  # Code Ride Tachisuku
    auto(becomes(YOU.signi, Status.IN_DRIVE), foe := target(OPPONENT.signi.power(at_most=1000)),
        may_pay(R, vanish(foe))))
define_card("WXK01-080",  # Destructive Flame of Insane Thoughts
    one_of(vanish(target(OPPONENT.signi.power(at_most=10000))), power(YOU.signi, +3000)))
define_card("WXK01-082",  # Kraken, Suction Cups of Demonic Seas
    auto(arrives(YOU.trash, Zone.HAND), foe := target(OPPONENT.signi), when(YOUR_TURN, power(foe,
        -4000)), per_turn=2))
define_card("WXK01-084",  # Octopus, Suction Cups of Demonic Seas
    auto(YOUR_TURN_ENDS, when((count(YOU.hand) <= 1) & it_is(Status.IN_THE_CENTER_LANE), draw(1))))
define_card("WXK01-086",  # Rahab, Noise of Demonic Seas
    enter(power(target(OPPONENT.signi), -3000), cost=discard(1)))
define_card("WXK01-087",  # Aspidochelone, Snake Turtle of Demonic Seas
    auto(attacks(), foe := target(OPPONENT.signi), when(count(YOU.hand) <= 1, power(foe, -2000))))
define_card("WXK01-088",  # Blue Oni, Village Attacker of Hell
    const(power(THIS, +3000), when=count(YOU.hand) <= 1))
define_card("WXK01-089",  # Leviathan, Sea Snake of Demonic Seas
    enter(at_end_of_turn(draw(1)), cost=discard(1)))
define_card("WXK01-090",  # PRAYING
    one_of([draw(2), discard(1)], discard(1, OPPONENT)))
define_card("WXK01-092",  # Behemoth, Phantom Apparition
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts), may_pay(3 * G,
        to_life(top(YOU.deck))))))
define_card("WXK01-094",  # Piskie, Phantom Apparition
    const(power(THIS, +2000), when=it_is(Status.IN_THE_CENTER_LANE)),
    cannot(caused_by(is_vanished(), OPPONENT.signi), when=there_is(THIS.in_right_lane)))
define_card("WXK01-096",  # Kobol, Phantom Apparition
    const(power(THIS, +2000), when=it_is(Status.IN_THE_CENTER_LANE)),
    cannot(caused_by(is_vanished(), OPPONENT.signi), when=there_is(THIS.in_left_lane)))
define_card("WXK01-097",  # Doarf, Phantom Apparition
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts), draw(1), ener_charge(1))))
define_card("WXK01-098",  # Dryad, Phantom Apparition
    const(power(THIS, +5000), when=there_is(YOU.lrig_trash.arts)))
define_card("WXK01-099",  # Trolled, Phantom Apparition
    const(power(THIS, +1000), when=it_is(Status.IN_A_SIDE_LANE)),
    cannot(caused_by(is_vanished(), OPPONENT.signi), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXK01-100",  # Germination
    one_of(to_hand(target(YOU.ener.signi)), ener_charge(2)))
define_card("WXK01-102",  # Mimic, Super Trap
    enter(draw(3), to_top(choose(YOU.hand, 3))))
define_card("WXK01-104",  # Ishigoe, Large Trap
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), when(YOUR_MAIN_PHASE,
        may(put_on_field(THIS.now_in(Zone.TRASH))))))
define_card("WXK01-106",  # Alu Baba, Medium Trap
    enter(mill(2), when(count(THIS_WAY.signi.even_level).equals(2),
        put_on_field(target(YOU.trash.signi.level(at_most=2))))))
define_card("WXK01-107",  # Pianosen, Medium Trap
    enter(trash(milled := top(YOU.deck, 1)),
        when(there_is(among(milled).now_in(Zone.TRASH).even_level), may_pay(K,
        then(vanish(target(OPPONENT.signi.level(at_most=2))))))))
define_card("WXK01-108",  # Antlio, Small Trap
    enter(mill(2)))
define_card("WXK01-109",  # Nezumiko, Small Trap
    enter(to_top(target(YOU.trash.of(TRICK).level(at_most=2), up_to=1))))
define_card("WXK01-110",  # Bad Switch
    one_of(to_hand(target(YOU.trash.signi.of(BLACK))), power(target(OPPONENT.signi), -7000)))
define_card("WXK01-119",  # Servant Q4
    burst=to_hand(target(YOU.trash.of(ORIGIN_SPIRIT))))
define_card("WXK01-120",  # Servant T4
    burst=to_hand(target(YOU.trash.of(ORIGIN_SPIRIT))))
define_card("WXK01-121",  # Servant D4
    burst=to_hand(target(YOU.trash.of(ORIGIN_SPIRIT))))
define_card("WXK01-122",  # Servant O4
    burst=to_hand(target(YOU.trash.of(ORIGIN_SPIRIT))))
