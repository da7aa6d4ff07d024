"""Cards of WX25-P2."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, A_MAIN_PHASE, BLACK, BLUE, CANNOT_ATTACK, CHARMED,
    DOUBLE_CRUSH, ELECTRIC_MACHINE, FREE, FROZEN, GREEN, ITS_ATTACK_ENDS, MAIN_PHASE,
    NOT_A_GROW_PHASE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN,
    PAID_EXTRA, RED, SHADOW, SPACE, THAT, THIS, THIS_WAY, TURN_ENDS, UP, VALOR, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W,
    AbilityKind, CardType, Counter, Duration, Group, Likeness, Rule, SigniClass, Status, Step, Zone,
    action, add_craft, also_type, among, any_number, arrange, arrives, assassin_against,
    attack_cost, attack_ends, attacks, auto, awaken_this_turn, both, bursts, cannot, caused_by,
    change_hand_limit, change_limit, charm, choose, const, count, crush, depending, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, enters, freeze, gain,
    give_player, grant, grows, guard_by_paying, guard_tax, happened_this_turn, if_you_do, in_step,
    instead, is_crushed, is_targeted, is_vanished, it_is, lasting, leaves, level_of, look_at,
    lose_abilities, lose_abilities_of_kind, lose_this_ability, loses_abilities, lower_cost, may,
    may_pay, mill, moves_from, multiply, negate_attack, one_of, optional, pays_for_refresh, power,
    power_is_lowered, power_of, prevent_damage, printed_power_of, put_on_field, recollect, redirect,
    rule, set_aside, set_aside_cards, shuffle, shuffled_to_bottom, step_starts, swap, take,
    takes_damage, target, then, there_is, there_is_no, this_turn, through_opponents_turn, to_bottom,
    to_ener, to_hand, to_hand_or_field, to_life, top, trash, unless, up, use_free, vanish, when,
    you_use, you_used_this_turn,
)
from ..definitions import define_card

WICRONGER_VEHICLE = define_card("WX25-P2-TK03",  # Code Heat Wixonger Vehicle
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    enter(to_hand(target(YOU.trash.spells))),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).signi, 2)), timing=MAIN_PHASE)
WICRONGER_ROBO = define_card("WX25-P2-TK04",  # Code Heat Wixonger Robo
    instead(caused_by(leaves(), OPPONENT), lose_this_ability(until_end_of_turn=False), down(THIS)),
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=12000)))),
    cost=trash(choose(YOU.hand.signi.or_in(Zone.ENER), 3)))
NIFLHEIM = define_card("WX25-P2-TK05",  # Niflheim, Azure Sky General Princess
    const(rule(OPPONENT, Rule.DRAW_ONLY_ONE)),
    auto(leaves(), either(draw(2), discard(2, OPPONENT))),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).signi, 2)), timing=MAIN_PHASE)
YMIR = define_card("WX25-P2-TK06",  # Ymir, Azure Sky General Princess
    auto(YOUR_ATTACK_PHASE_STARTS, down(OPPONENT.signi.that_are(FROZEN)),
         freeze(OPPONENT.signi.excluding(OPPONENT.signi.that_are(FROZEN)))),
    enter(freeze(target(OPPONENT.lrigs))),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).signi, 3)), timing=MAIN_PHASE)
define_card("WX25-P2-001",  # Star Dust
    during(Duration.THIS_GAME, const(guard_tax(OPPONENT, 1))),
    during(Duration.THIS_GAME,
        const(give_player(YOU, action(trash(choose(YOU.hand.signi.with_guard())),
        gain(Counter.LRIG_BARRIERS), per_turn=1)))))
define_card("WX25-P2-002",  # White Hole
    lose_abilities(OPPONENT.signi),
    when(recollect(4), grant(target(OPPONENT.signi, up_to=2), CANNOT_ATTACK)),
    cost=optional(trash(choose(YOU.lrig_deck.arts.other))),
    price=const(lower_cost(THIS, 3 * ANY), when=PAID_EXTRA))
define_card("WX25-P2-003",  # Riding Through the Flames
    during(Duration.THIS_GAME, auto(bursts(OPPONENT), trash(target(OPPONENT.ener)))),
    during(Duration.THIS_GAME,
           const(give_player(YOU, action(crush(1, YOU), vanish(target(OPPONENT.signi)),
                                         per_turn=1)))))
define_card("WX25-P2-004",  # With All Guns Blazing
    grant(OPPONENT.signi, auto(attacks(), unless(YOU, 3 * ANY, vanish(THIS)))),
    when(recollect(4), this_turn(const(rule(OPPONENT, Rule.CANNOT_PAY_ENER),
                                       when=OPPONENTS_TURN & in_step(Step.SIGNI_ATTACK)))),
    cost=optional(trash(choose(YOU.lrig_deck.arts))),
    price=const(lower_cost(THIS, 3 * ANY), when=PAID_EXTRA))
define_card("WX25-P2-005",  # Blizzard Wing
    during(Duration.THIS_GAME, const(change_hand_limit(YOU, +2))),
    during(Duration.THIS_GAME, auto(step_starts(YOU, Step.ENER), draw(1))))
define_card("WX25-P2-006",  # Dancing Sword
    this_turn(instead(takes_damage(YOU, by=ANY_CARD.signi), cost=discard(1), optional=True)),
    when(recollect(4), grant(OPPONENT.signi, auto(attacks(), draw(1, OPPONENT), per_turn=1))),
    cost=optional(trash(choose(YOU.lrig_deck.arts.other))),
    price=const(lower_cost(THIS, 3 * ANY), when=PAID_EXTRA))
define_card("WX25-P2-007",  # One Form Divided into Many
    during(Duration.THIS_GAME, guard_by_paying(
        trash(choose(YOU.ener, 2).one_each(ANY_CARD, ANY_CARD.with_guard())))),
    during(Duration.THIS_GAME, auto(step_starts(YOU, Step.ENER), ener_charge(1))))
define_card("WX25-P2-008",  # The Transience of Life
    this_turn(cannot(takes_damage(YOU, by=ANY_CARD.power(at_least=12000)))),
    depending(recollect(4), power(target(ALL_SIGNI, up_to=2), +10000)),
    cost=optional(trash(choose(YOU.lrig_deck.arts.other))),
    price=const(lower_cost(THIS, 3 * ANY), when=PAID_EXTRA))
define_card("WX25-P2-009",  # Scissor Hands
    during(Duration.THIS_GAME, auto(
        moves_from(OPPONENT.cards, Zone.LIFE) | is_crushed(OPPONENT),
        during(Duration.THIS_GAME, instead(
            pays_for_refresh(OPPONENT, without_life=True),
            trash(choose(OPPONENT.lrig_deck, by=OPPONENT)), once=True)),
        when=count(OPPONENT.life) <= 0, once=True)),
    during(Duration.THIS_GAME, auto(
        arrives(YOU.trash, Zone.DECK) | arrives(OPPONENT.trash, Zone.DECK),
        power(target(OPPONENT.signi), -5000), when=YOUR_TURN, grouped=True, per_turn=1)))
define_card("WX25-P2-010",  # Trident Thunder
    power(target(OPPONENT.signi, up_to=2), -5000),
    when(recollect(4),
         this_turn(cannot(attacks(OPPONENT.signi.where(
             lambda card: ~power_of(card).equals(printed_power_of(card))))))),
    cost=optional(trash(choose(YOU.lrig_deck.arts.other))),
    price=const(lower_cost(THIS, 3 * ANY), when=PAID_EXTRA))
define_card("WX25-P2-014",  # Sashe Moitié, Morning Star Messanger
    attack_cost(OPPONENT.lrigs, 2 * ANY, when=OPPONENTS_TURN & there_is(YOU.signi.of(SPACE))),
    action(FREE, lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE, change_limit(THIS, +1)),
           during(Duration.OPPONENTS_NEXT_TURN,
                  const(change_limit(OPPONENT.lrig, -2), when=A_MAIN_PHASE)),
           per_game=True))
define_card("WX25-P2-017",  # Lalaru "Craft"
    enter(either(add_craft(WICRONGER_VEHICLE, revealed=False),
        add_craft(WICRONGER_ROBO, revealed=False))))
define_card("WX25-P2-018",  # Lalaru "Third"
    auto(YOUR_ATTACK_PHASE_STARTS, ally := target(YOU.signi.of(ELECTRIC_MACHINE)),
         then(one_of(awaken_this_turn(ally), may_pay(R + ANY, grant(ally, DOUBLE_CRUSH))))),
    action(down(THIS), through_opponents_turn(grant(target(YOU.signi.of(RED)), ASSASSIN, SHADOW)),
           per_game=True))
define_card("WX25-P2-021",  # Soui-Craft
    enter(either(add_craft(NIFLHEIM, revealed=False), add_craft(YMIR, revealed=False))))
define_card("WX25-P2-022",  # Soui-Three
    auto(attacks(YOU.signi),
        may_pay([discard(1), U],
            grant(target(YOU.signi.of(VALOR)), assassin_against(ALL_SIGNI.that_are(FROZEN)))),
        per_turn=1),
    action(FREE,
        pile := any_number(OPPONENT.hand, by=OPPONENT),
        either(trash(pile), trash(OPPONENT.hand.but(pile))),
        per_game=True))
define_card("WX25-P2-026",  # Aiyai★Queen
    auto(caused_by(enters(ALL_SIGNI.of(SigniClass.PLAYGROUND)), YOU),
        may_pay(G + ANY, to_ener(target(OPPONENT.signi))), when=YOUR_TURN, grouped=True),
    action(FREE, shuffle(), to_life(top(YOU.deck)), look_at(YOU.life), card := choose(YOU.life),
        may(put_on_field(among(card).signi)), to_ener(card), arrange(YOU.life, shuffled=True),
        per_game=True))
define_card("WX25-P2-030",  # Myu=Papillon
    auto(enters(YOU.signi.of(SigniClass.INSECT)),
         one_of(mill(2, OPPONENT), charm(target(OPPONENT.signi), choose(OPPONENT.trash))),
         when=YOUR_TURN, per_turn=2),
    action(FREE,
           through_opponents_turn(grant(THIS, auto(enters(OPPONENT.signi), lose_abilities(THAT)))),
           per_game=True))
define_card("WX25-P2-032",  # Code Piruluk π²
    cannot(grows(YOU.lrig.not_of(BLUE)) | grows(YOU.lrig.not_of(BLACK))))
define_card("WX25-P2-033",  # Code Piruluk φ²
    cannot(grows(YOU.lrig.not_of(BLUE)) | grows(YOU.lrig.not_of(BLACK))),
    when=there_is(YOU.lrig.of(BLUE).of(BLACK)))
define_card("WX25-P2-034",  # Code Piruluk APEX²
    auto(you_use(ANY_CARD.spells),
         when(there_is(YOU.signi.of(ELECTRIC_MACHINE)), power(target(OPPONENT.signi), -8000)),
         when=YOUR_TURN, per_turn=1),
    action(FREE, use_free(target(YOU.trash.spells.costing(at_most=2))), per_game=True),
    when=there_is(YOUR_LRIG.of(BLUE)) & there_is(YOUR_LRIG.of(BLACK)))
define_card("WX25-P2-035",  # Star Edge
    to_hand(target(OPPONENT.signi.power(at_most=10000))),
    dig(5, YOU.deck.of(SPACE), up_to=2))
define_card("WX25-P2-036",  # Bunny Moon
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    dig(3, YOU.deck, found=to_hand))
define_card("WX25-P2-037",  # Red Designs for Fiery Chariots
    vanish(target(OPPONENT.signi.power(at_most=8000))),
    dig(5, YOU.deck.spells | YOU.deck.of(ELECTRIC_MACHINE), up_to=2))
define_card("WX25-P2-038",  # Fuel for a Fiery Performance
    grant(target(OPPONENT.signi), auto(attacks(), unless(YOU, 4 * ANY, vanish(THIS)))),
    discard(1), draw(2))
define_card("WX25-P2-039",  # Bayonet Shot
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(VALOR), up_to=1)),
    put_on_field(ally := choose(among(seen).of(VALOR), up_to=1)),
    to_bottom(seen),
    grant(among(ally).now_in(Zone.FIELD),
          assassin_against(OPPONENT.signi.that_are(FROZEN).power(at_most=12000))))
define_card("WX25-P2-040",  # Flag Waving
    down(target(OPPONENT.signi)), draw(2), discard(1))
define_card("WX25-P2-041",  # Slalom
    look_at(seen := top(YOU.deck, 5)), take(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=1)),
    put_on_field(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=1)), to_bottom(seen),
    then(grant(target(YOU.signi.of(SigniClass.PLAYGROUND)),
               auto(attacks(), to_ener(target(OPPONENT.signi.power(at_most=10000)))))))
define_card("WX25-P2-042",  # High-Speed Takeoff
    this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
    to_hand(target(YOU.ener, up_to=3)))
define_card("WX25-P2-043",  # Butterfly Vision
    power(target(OPPONENT.signi), -10000),
    dig(5, YOU.deck.of(SigniClass.INSECT), up_to=2))
define_card("WX25-P2-044",  # Double Piton
    grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))),
    to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))))
define_card("WX25-P2-045",  # Ice Fingers
    look_at(seen := top(YOU.deck, 7)),
    take(taken := choose(among(seen).spells | among(seen).of(ELECTRIC_MACHINE), up_to=2)),
    shuffled_to_bottom(seen),
    when((count((added := among(taken).now_in(Zone.HAND)).of(BLUE, BLACK)) >= 2)
         & there_is(added.of(BLUE))
         & there_is(added.of(BLACK)),
         power(target(OPPONENT.signi), -10000)))
define_card("WX25-P2-046",  # Familiar Enhance
    dig(4, YOU.deck.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2),
    gain(Counter.LIMIT_UPPERS))
define_card("WX25-P2-047",  # Smoke Slip Stop
    grant(both(target(OPPONENT.lrigs), target(OPPONENT.signi)), CANNOT_ATTACK))
define_card("WX25-P2-048",  # Getting Ready
    when(there_is(YOUR_LRIG.that_are(UP)), draw(2)),
    up(YOU.lrigs))
define_card("WX25-P2-049",  # Dona "Send 'em Flying!"
    enter(grant(THIS, auto(leaves(YOU.signi), to_hand(target(OPPONENT.signi)), per_turn=1))))
define_card("WX25-P2-050",  # Carnival -Selection-
    auto(attacks(YOU.lrigs), one_of(draw(1), ener_charge(1), trash(target(OPPONENT.signi))),
         per_turn=1),
    enter(either(draw(1), ener_charge(1))))
define_card("WX25-P2-051",  # Aya's Flag-Raising Game!
    enter(draw(3)),
    enter(if_you_do(set_aside(choose(YOU.hand, up_to=1)),
        during(Duration.THIS_GAME,
            auto(OPPONENTS_ATTACK_PHASE_STARTS,
                trash(choose(set_aside_cards(YOU))),
                when(there_is(THIS_WAY.signi), down(OPPONENT.signi.level(level_of(THIS_WAY)))),
                once=True)))))
define_card("WX25-P2-052",  # Milky Way, Natural War Star Princess
    auto(attacks(),
         when(there_is(YOU.lrigs.named("明星の使者 サシェ・モティエ")),
              to_hand(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2))))),
    action(trash(choose(YOU.ener.of(SPACE), 2)),
           through_opponents_turn(power(THIS, +10000),
                                  grant(THIS, const(also_type(THIS, CardType.RESONA)))),
           per_turn=1))
define_card("WX25-P2-053",  # Óðr, Holy Angel Princess
    cannot(caused_by(loses_abilities(YOU.signi.other.of(WHITE)), OPPONENT)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(W, grant(target(YOU.signi.other),
                          auto(attacks(), to_hand(target(OPPONENT.signi.power(at_most=8000))))))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX25-P2-054",  # Code Heart E Lectricbi V2
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("ララ・ルー”Third”")),
              depending(it_is(Status.AWAKE), vanish(target(OPPONENT.signi.power(at_most=13000))),
                        otherwise=vanish(target(OPPONENT.signi.power(at_most=5000)))))),
    auto(attacks(),
         when(there_is(YOU.signi.other.of(ELECTRIC_MACHINE)) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT)))))
define_card("WX25-P2-055",  # Power Suit, Roaring Gun
    cannot(is_vanished()),
    auto(is_targeted(THIS), lose_abilities_of_kind(THIS, AbilityKind.CONST), per_turn=1),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX25-P2-056",  # Beowulf, Azure General Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("ソウイ=スリー")), freeze(OPPONENT.signi))),
    auto(attacks(),
         when(there_is(YOU.signi.other.of(VALOR)), either(draw(1), discard(1, OPPONENT)))))
define_card("WX25-P2-057",  # Platinum, Natural Source Princess
    auto(is_vanished(YOU.signi.of(BLUE)),
         one_of(draw(1), put_on_field(choose(YOU.hand.level(1)), enter=False, down=True)),
         per_turn=1),
    auto(TURN_ENDS, may(if_you_do(vanish(THIS), discard(1, OPPONENT))), when=OPPONENTS_TURN),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P2-058",  # Beigoma, Third Play Princess
    auto(attack_ends(THIS),
        when(there_is(YOU.lrigs.named("アイヤイ★クイーン")),
            may_pay(2 * G + ANY,
                swap(target(YOU.ener.signi.of(SigniClass.PLAYGROUND).level(at_most=2)), THIS,
                    enter=False)))),
    enter(to_ener(choose(YOU.hand.signi.of(SigniClass.PLAYGROUND), up_to=2))))
define_card("WX25-P2-059",  # Sphene, Natural Pyroxene
    instead(caused_by(leaves(YOU.signi.of(GREEN)), OPPONENT), cost=G + ANY, optional=True,
            when=OPPONENTS_TURN, per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS, through_opponents_turn(power(YOU.signi, +2000))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX25-P2-060",  # Herakabuto, Phantom Insect Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("ミュウ=パピヨン")), foe := target(OPPONENT.signi),
              when(there_is(among(foe).that_are(CHARMED)), power(foe, -10000),
                   otherwise=power(foe, -5000)))),
    action(trash(choose(YOU.ener.of(SigniClass.INSECT))),
           this_turn(redirect(is_vanished(THAT), Zone.TRASH), about=target(OPPONENT.signi)),
           per_turn=1))
define_card("WX25-P2-061",  # Code Ancients Tindalos
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(happened_this_turn(enters(THIS, Zone.TRASH)), mill(6, OPPONENT),
              otherwise=mill(4, OPPONENT))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK, by=YOU),
         may_pay(K, put_on_field(THIS.now_in(Zone.TRASH))), when=YOUR_MAIN_PHASE),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WX25-P2-062",  # Dark Beard, Phantom Apparition Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.arts),
              grant(THIS, assassin_against(OPPONENT.signi.power(at_most=5000))))),
    enter(power(target(OPPONENT.signi), -1000 * count(YOU.lrig_trash.arts)), cost=K),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX25-P2-063",  # Code Heart C Mera
    auto(caused_by(arrives(OPPONENT.hand), OPPONENT), discard(1, OPPONENT),
         when=OPPONENTS_TURN & NOT_A_GROW_PHASE, per_turn=1, grouped=True),
    action(U + K,
           when(there_is(YOU.lrigs.named("コード・ピルルク・APEX2")), foe := target(OPPONENT.signi),
                if_you_do(to_bottom(choose(YOU.trash.of(ELECTRIC_MACHINE), 3)
                                    .together(Group.DIFFERENT_LEVELS)),
                          vanish(foe))),
           per_turn=1))
define_card("WX25-P2-064",  # Space Cat, Natural Star
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(YOU.signi.of(SPACE), +2000))))
define_card("WX25-P2-065",  # Polaris, Natural War Star
    enter(dig(5, YOU.deck.level(1)), cost=trash(choose(YOU.hand.of(SPACE)))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX25-P2-066",  # Code Art L Ight Bulb
    enter(look_at(seen := top(YOU.deck, 7)), take(taken := choose(among(seen).spells, up_to=1)),
          shuffled_to_bottom(seen), when(there_is(among(taken).now_in(Zone.HAND)), discard(1))))
define_card("WX25-P2-067",  # Aquila, Natural Star
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SPACE))),
                 one_of(to_hand(target(OPPONENT.signi.power(at_most=3000))),
                        when(there_is(YOU.signi.resonas),
                             to_hand(target(OPPONENT.signi.power(at_most=8000))))))))
define_card("WX25-P2-068",  # Aldebaran, Natural War Star
    auto(YOUR_ATTACK_PHASE_STARTS, ally := target(YOU.signi.other.of(SPACE)),
         when(there_is(among(ally).resonas), through_opponents_turn(power(ally, +5000)),
              otherwise=through_opponents_turn(power(ally, +2000)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX25-P2-069",  # Scale Insect, Phantom Insect
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(THIS, 2000 * count(YOU.signi.other.of(SigniClass.INSECT))))),
    enter(lose_abilities(OPPONENT.signi.that_are(CHARMED))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX25-P2-070",  # Apus, Natural Star
    auto(YOUR_ATTACK_PHASE_STARTS, ally := target(YOU.signi.other),
         when(there_is(among(ally).resonas), through_opponents_turn(power(ally, +10000)),
              otherwise=through_opponents_turn(power(ally, +5000)))))
define_card("WX25-P2-071",  # Resonance Hoop
    through_opponents_turn(power(ally := target(YOU.signi.of(SPACE)), +5000)),
    when(there_is(among(ally).resonas),
         through_opponents_turn(grant(ally,
                                      instead(caused_by(leaves(), OPPONENT), down(THIS),
                                              once=True)))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P2-072",  # Code Art S Andwich Toaster
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(there_is(YOU.signi.other.of(ELECTRIC_MACHINE)),
                     vanish(target(OPPONENT.signi.power(at_most=2000)))),
                when(it_is(Status.AWAKE), vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WX25-P2-073",  # Code Art C Orn Dog Maker
    auto(attacks(),
         when(you_used_this_turn(ANY_CARD.spells),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=[discard(1), draw(3)])
define_card("WX25-P2-074",  # Japonica Lutea, Phantom Insect
    auto(attacks(),
         when(there_is(YOU.signi.other.of(SigniClass.INSECT)),
              vanish(target(OPPONENT.signi.power(at_most=2000))))))
define_card("WX25-P2-075",  # Code Art B Alloon Pump
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(you_used_this_turn(ANY_CARD.spells.of(RED)),
                     vanish(target(OPPONENT.signi.power(at_most=3000)))),
                when(it_is(Status.AWAKE), vanish(target(OPPONENT.signi.power(at_most=10000)))))))
define_card("WX25-P2-076",  # Code Art Y Akisoba Fryer
    auto(YOUR_ATTACK_PHASE_STARTS,
        one_of(when(count(OPPONENT.ener) >= 2,
        may_pay(trash(choose(YOU.ener.of(ELECTRIC_MACHINE))),
        trash(choose(OPPONENT.ener, by=OPPONENT)))),
        when(it_is(Status.AWAKE) & (count(OPPONENT.ener) >= 3),
        trash(choose(OPPONENT.ener, 2, by=OPPONENT))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX25-P2-077",  # Toy Fireworks, Second Play
    auto(caused_by(enters(YOU.signi.other.of(SigniClass.PLAYGROUND)), YOU),
         may_pay(trash(choose(YOU.ener.of(SigniClass.PLAYGROUND))),
                 vanish(target(OPPONENT.signi.power(at_most=5000)))),
         when=YOUR_TURN, per_turn=1),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX25-P2-078",  # Code Art R Ed Phone
    auto(YOUR_ATTACK_PHASE_STARTS,
         depending(it_is(Status.AWAKE),
                   trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=3)),
                   otherwise=trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR,
                                                                OPPONENTS_LRIG))))))
define_card("WX25-P2-079",  # Electric Heat Awakening
    awaken_this_turn(target(YOU.signi.of(ELECTRIC_MACHINE))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-P2-080",  # Isami, Azure General
    auto(YOUR_TURN_ENDS, draw(1), when(there_is_no(OPPONENT.signi.that_are(FROZEN)), discard(1))))
define_card("WX25-P2-081",  # Lady Sun, Azure General
    enter(freeze(target(OPPONENT.signi))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WX25-P2-082",  # Code Art F Oot Massager
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(ELECTRIC_MACHINE))),
                 when(there_is(THIS_WAY.of(BLACK)), discard_at_random(),
                      otherwise=discard(1, OPPONENT)))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WX25-P2-083",  # Vinyl Shark, First Play
    auto(YOUR_TURN_ENDS, when(happened_this_turn(caused_by(enters(THIS), YOU)), draw(1))))
define_card("WX25-P2-084",  # Wang Jian, Azure General
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(there_is(YOU.signi.other.of(VALOR)), freeze(target(OPPONENT.signi, up_to=2))),
                may_pay(trash(choose(YOU.ener.of(VALOR))),
                        grant(THIS, assassin_against(
                            OPPONENT.signi.that_are(FROZEN).power(at_most=3000)))))))
define_card("WX25-P2-085",  # Lu Shang, Azure General
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(VALOR)),
              one_of(freeze(target(OPPONENT.signi)), may_pay(down(THIS), discard(1, OPPONENT))))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX25-P2-086",  # Code Art N Eck Cooler
    auto(attacks(),
         one_of(when(there_is(YOU.signi.of(BLACK, ELECTRIC_MACHINE)), draw(1)),
                when(you_used_this_turn(ANY_CARD.spells), discard(1, OPPONENT)))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX25-P2-087",  # Pisces, Natural Star
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1), when(there_is_no(YOU.signi.resonas), discard(1))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX25-P2-088",  # Lian Po, Azure General
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(OPPONENT.signi.that_are(FROZEN)), discard_at_random(),
              otherwise=discard(1, OPPONENT))))
define_card("WX25-P2-089",  # Brave Stinger
    grant(target(YOU.signi.of(VALOR)),
          assassin_against(OPPONENT.signi.that_are(FROZEN).power(at_most=8000))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX25-P2-090",  # Katakata, First Play
    auto(ITS_ATTACK_ENDS,
         may_pay(to_ener(THIS),
                 put_on_field(target(YOU.ener.of(SigniClass.PLAYGROUND).level(1)), enter=False,
                              down=True))))
define_card("WX25-P2-091",  # Lion Dance, First Play
    enter(dig(5, YOU.deck.of(SigniClass.PLAYGROUND), found=to_ener),
          cost=trash(choose(YOU.hand.of(SigniClass.PLAYGROUND)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX25-P2-092",  # Kamehameha, Verdant General
    const(power(THIS, +5000), when=there_is(YOU.ener.of(VALOR))))
define_card("WX25-P2-093",  # Hula Hoop, Second Play
    auto(ITS_ATTACK_ENDS,
         may_pay(to_ener(THIS),
                 put_on_field(target(YOU.ener.of(SigniClass.PLAYGROUND).level(at_most=2)),
                              enter=False, down=True))))
define_card("WX25-P2-094",  # Buranko, Second War Play
    auto(YOUR_TURN_ENDS, when(happened_this_turn(caused_by(enters(THIS), YOU)), ener_charge(1))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX25-P2-095",  # Code Art E Lectric Saw
    const(power(THIS, +5000), when=there_is(YOU.trash.spells)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(Status.AWAKE),
              may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=12000)))))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX25-P2-096",  # Knöpfe, Third Play
    enter(dig(3, YOU.deck.level(at_most=2), found=to_ener)))
define_card("WX25-P2-097",  # Acrobatics
    one_of(dig(3, YOU.deck.of(SigniClass.PLAYGROUND), found=to_ener),
           put_on_field(target(YOU.ener.of(SigniClass.PLAYGROUND)))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX25-P2-098",  # Rice Grasshopper, Phantom Insect
    enter(foe := target(OPPONENT.signi),
          when(there_is(YOU.signi.other.of(SigniClass.INSECT)), power(foe, -5000),
               otherwise=power(foe, -3000)),
          cost=trash(choose(YOU.hand.of(SigniClass.INSECT)))))
define_card("WX25-P2-099",  # Pillbug, Phantom Insect
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.of(SigniClass.INSECT).level(at_least=2)))),
    burst=this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True)))
define_card("WX25-P2-100",  # Code Art M Ouse
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(trash(choose(YOU.hand.of(ELECTRIC_MACHINE))),
                 when(there_is(THIS_WAY.of(BLUE)), power(foe, -5000),
                      otherwise=power(foe, -3000)))))
define_card("WX25-P2-101",  # Columba, Natural Star
    enter(foe := target(OPPONENT.signi),
          when(there_is(THIS_WAY.level(1)), power(foe, -5000), otherwise=power(foe, -3000)),
          cost=trash(choose(YOU.hand.of(SPACE)))))
define_card("WX25-P2-102",  # Oomurasaki, Phantom War Insect
    enter(foe := target(OPPONENT.signi),
          when(there_is(among(foe).that_are(CHARMED)), power(foe, -8000),
               otherwise=power(foe, -5000)),
          cost=trash(choose(YOU.hand.of(SigniClass.INSECT)))))
define_card("WX25-P2-103",  # Evening Cicada, Phantom Insect
    enter(foe := target(OPPONENT.signi),
          either(this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 2), about=foe),
                 when(there_is(among(foe).that_are(CHARMED)),
                      this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 3), about=foe))),
          cost=trash(choose(YOU.ener.of(SigniClass.INSECT)))),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX25-P2-104",  # Code Art S Erver Cat
    enter(to_hand(target(YOU.trash.spells.of(BLACK))),
          cost=trash(choose(YOU.ener.of(ELECTRIC_MACHINE)))))
define_card("WX25-P2-105",  # Code Art K Eyboard
    auto(attacks(),
         one_of(when(there_is(YOU.signi.of(BLUE, ELECTRIC_MACHINE)), mill(4, OPPONENT)),
                when(you_used_this_turn(ANY_CARD.spells), power(target(OPPONENT.signi), -2000)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX25-P2-106",  # Lin Xiangru, Wicked General
    action([down(THIS), trash(choose(YOU.ener.of(VALOR)))],
           put_on_field(target(YOU.trash.of(VALOR)))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX25-P2-107",  # Mayfly, Phantom Insect
    enter(foe := target(OPPONENT.signi),
          when(there_is(among(foe).that_are(CHARMED)), power(foe, -15000),
               otherwise=power(foe, -12000)),
          cost=K + ANY))
define_card("WX25-P2-108",  # Code Art H Ead Phones
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         when(you_used_this_turn(ANY_CARD.spells), power(foe, -5000),
              otherwise=power(foe, -3000))))
define_card("WX25-P2-109",  # Beetle Blade
    grant(target(YOU.signi.of(SigniClass.INSECT)),
          auto(attacks(), foe := target(OPPONENT.signi),
               when(there_is(among(foe).that_are(CHARMED)), power(foe, -10000),
                    otherwise=power(foe, -8000)))),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
define_card("WX25-P2-110",  # Dark Fang
    put_on_field(target(YOU.trash.of(ELECTRIC_MACHINE))),
    grant(THIS_WAY,
          auto(attacks(), one_of(discard(2, OPPONENT), power(target(OPPONENT.signi), -5000)))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WX25-P2-112",  # Palamedes, Crimson General
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 2,
              may_pay(down(downed := choose(YOU.lrigs.that_are(UP))),
                      then(trash(target(OPPONENT.ener.sharing(Likeness.COLOR, downed))))))))
define_card("WX25-P2-113",  # Sutekai, Phantom Beast
    const(power(THIS, +5000), when=count(YOU.hand) >= 5),
    auto(YOUR_TURN_ENDS, when(power_of(THIS) >= 10000, draw(1))))
define_card("WX25-P2-114",  # Chironomid, Phantom Insect
    auto(attacks(), down(any_number(YOU.lrigs.that_are(UP))),
         mill(level_of(THIS_WAY) + 1, OPPONENT)),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX25-P2-115",  # Nipponosaurus, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS, unless(OPPONENT, ANY, ener_charge(1))))
