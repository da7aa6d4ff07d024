"""Cards of WXDi-P03."""

from .. import (
    AGAIN, ALL_SIGNI, ANGEL, ANY, ANY_CARD, ARM, ASSASSIN, ATOM, ATTACK_PHASE_STARTS, BLACK, BLUE,
    CANNOT_ATTACK, COLORLESS, DEVIL, DOWN, EARTH_BEAST, FREE, FROZEN, GEM, GREEN, LANCER, NOTED,
    NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN, PAID_EXTRA, RED,
    THAT, THE_OTHER, THIS, THIS_WAY, TURN_ENDS, UP, VALOR, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Cause, Counter, Duration, Keyword,
    Likeness, Rule, Status, Zone, action, among, any_number, arrives, at_end_of_turn, attack_tax,
    attacks, auto, cannot, caused_by, changes_lane, choose, colors_among, const, count,
    declare_color, depending, dig, discard, down, draw, draws, during, either, ener_charge, enter,
    enters, exceed, facing, freeze, gain_color, grant, grows, harmony, host_of, if_you_do, in_zone,
    is_downed, is_targeted, is_vanished, it_is, leaves, level_of, look_at, lose_abilities,
    lower_cost, may, may_pay, mill, must, must_pay, names_among, one_of, optional, power, power_of,
    prevent_damage, put_on_field, put_under, remember, repeatable, rule, shadow_against, shuffle,
    take, target, team, then, there_is, there_is_no, this_turn, through_opponents_turn,
    times_this_turn, to_bottom, to_ener, to_hand, to_hand_or_field, to_life, to_lrig_deck, to_top,
    top, trash, under, up, uses, vanish, when, you_used_this_turn, your,
)
from ..definitions import define_card

define_card("WXDi-P03-001",  # SONG OF WIXOSS
    draw(3),
    during(Duration.THIS_GAME, auto(YOUR_TURN_ENDS, discard(2), once=True)),
    when=there_is(YOU.lrigs.of(BLUE)))
define_card("WXDi-P03-002",  # G - G - G
    during(Duration.THIS_GAME,
           auto(grows(YOU.lrigs), ener_charge(1),
                when=YOUR_TURN & (times_this_turn(grows(YOU.lrigs)) <= 1))),
    when=there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P03-003",  # Apex Warriors
    during(Duration.THIS_GAME,
           const(power(center := YOU.signi.of(VALOR).that_are(Status.IN_THE_CENTER_LANE), +1000),
                 grant(center, auto(is_vanished(), ener_charge(1), when=NOT_YOUR_MAIN_PHASE)))),
    when=level_of(YOUR_LRIG) >= 2)
define_card("WXDi-P03-004",  # LIFE LOOP RESPECTS
    look_at(top(YOU.life)),
    either(draw(1),
        must_pay(5 * ANY, if_you_do(to_hand(top(YOU.life)), shuffle(), to_life(top(YOU.deck))))))
define_card("WXDi-P03-005",  # RHAPSODY PARTY
    when(PAID_EXTRA, dig(5, YOU.deck.signi.with_guard(False), up_to=2),
         otherwise=dig(5, YOU.deck.signi.with_guard(False))),
    cost=optional(exceed(4)))
define_card("WXDi-P03-009",  # Rei, On the Wings of Supremacy
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(caused_by(draws(YOU), ANY_CARD)) >= 2,
              may_pay(U + ANY, to_bottom(target(ALL_SIGNI.level(at_most=2))))),
         when=team("No Limit")),
    enter(draw(1), ener_charge(1)),
    action(down(choose(YOU.lrigs.level(2).that_are(UP), 2)), trash(YOU.hand),
           discard(count(THIS_WAY.of(BLUE)), OPPONENT), per_game=True))
define_card("WXDi-P03-010",  # Akino*Clap
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(when(OPPONENTS_TURN, grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED)),
        cost=2 * ANY))
define_card("WXDi-P03-011",  # Hirana*Kaboom
    enter(vanish(target(OPPONENT.signi.power(at_most=8000)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))), cost=discard(3)),
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))), cost=4 * R + 2 * ANY))
define_card("WXDi-P03-012",  # Hirana*Stamp
    enter(vanish(target(OPPONENT.signi.power(at_most=12000)))),
    enter(when(OPPONENTS_TURN, this_turn(const(rule(OPPONENT, Rule.CANNOT_PAY_ENER)))),
          cost=5 * ANY))
define_card("WXDi-P03-013",  # Rei*Divine Majesty
    enter(down(target(OPPONENT.signi))),
    enter(down(target(OPPONENT.signi)), cost=U + ANY),
    enter(to_bottom(target(OPPONENT.signi.that_are(DOWN))), cost=discard(3)))
define_card("WXDi-P03-016",  # VJ WOLF - 3rd Verse
    action(down(THIS), ener_charge(2), when=team("Card Jockey")),
    enter(grant(THIS, const(power(YOU.signi, +5000)))),
    action(FREE, grant(THIS, action(down(choose(YOU.lrigs.level(2).that_are(UP))), up(THIS))),
           per_game=True))
define_card("WXDi-P03-017",  # MC LION - BUILD UP
    enter(grant(target(OPPONENT.signi.level(at_most=2)), CANNOT_ATTACK)),
    enter(trash(target(OPPONENT.signi.level(3))), cost=6 * ANY),
    enter(dig(5, YOU.deck, up_to=2, found=to_hand), cost=2 * W))
define_card("WXDi-P03-018",  # MC LION - DROP
    enter(through_opponents_turn(grant(target(YOU.signi),
                                       cannot(is_vanished(), when=OPPONENTS_TURN)))),
    enter(trash(target(OPPONENT.signi)), cost=2 * ANY))
define_card("WXDi-P03-019",  # DJ LOVIT - RE: EDIT
    enter(vanish(OPPONENT.signi), cost=[trash(YOU.signi), trash(YOU.hand), trash(YOU.ener)]))
define_card("WXDi-P03-020",  # VJ WOLF - REVERB
    enter(prevent_damage()),
    enter(vanish(target(OPPONENT.signi.power(at_least=10000))), cost=G + 3 * ANY))
define_card("WXDi-P03-023",  # Nova, Skyfeather
    enter(to_hand(target(OPPONENT.signi)), when=team("Uchu no Hajimari")),
    auto(attacks(),
         when(count(under(THIS)) >= 5, to_top(target(YOU.trash.signi.with_guard(), up_to=1))),
         when(count(under(THIS)) >= 7, draw(1))),
    action(FREE, put_under(THIS, under(remember(YOU.lrigs.other))), per_game=True))
define_card("WXDi-P03-024",  # Nova =Outro=
    enter(lose_abilities(target(OPPONENT.signi, up_to=2))),
    enter(to_hand(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))), cost=W + 2 * ANY),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK), cost=discard(3)))
define_card("WXDi-P03-025",  # Tamago =Cymbal Roll=
    enter(draw(2), look_at(OPPONENT.hand)),
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)), cost=discard(1)))
define_card("WXDi-P03-026",  # Tamago =Accents=
    enter(down(target(OPPONENT.signi))),
    enter(to_bottom(target(OPPONENT.signi)), cost=4 * U + 2 * ANY))
define_card("WXDi-P03-027",  # Bang =Solo=
    enter(grant(target(YOU.signi), LANCER)),
    enter(through_opponents_turn(
              grant(THIS, cannot(attacks(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE))))),
          cost=ANY))
define_card("WXDi-P03-030",  # Sanga, Vogue 3
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.of(BLUE)) & there_is(YOU.signi.of(GREEN))
              & there_is(YOU.signi.of(BLACK)),
              ener_charge(1), then(to_hand(target(YOU.ener.signi, up_to=1)))),
         when=team("DIAGRAM")),
    enter(ener_charge(2)),
    action(FREE, to_lrig_deck(target(YOU.lrigs.of_team("DIAGRAM").level(1))), per_game=True))
define_card("WXDi-P03-031",  # Madoka//Arrangement
    enter(when(colors_among(YOU.ener) >= 3, down(target(OPPONENT.signi)))),
    enter(when(count(YOU.trash) >= 15, down(target(OPPONENT.signi)))))
define_card("WXDi-P03-032",  # Sanga//Reboot
    enter(vanish(target(OPPONENT.signi.power(at_least=10000)))),
    enter(ener_charge(3), then(to_hand(target(YOU.ener, up_to=2)))))
define_card("WXDi-P03-033",  # Muzica//Stomping
    enter(vanish(target(OPPONENT.signi))),
    enter(power(target(OPPONENT.signi), -12000), cost=4 * K + ANY))
define_card("WXDi-P03-034",  # Muzica//Power Bomb
    enter(put_on_field(target(YOU.trash.signi, up_to=2), abilities=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WXDi-P03-035",  # Koumei, Blessed General Queen
    harmony(YOU.lrigs.of(GREEN)),
    auto(attacks(YOU.lrigs.of(WHITE)),
         may_pay([down(choose(YOU.signi.that_are(UP), 2)), W + ANY], up(THAT),
                 lose_abilities(THAT))),
    auto(is_vanished(THIS.that_are(UP)),
         may_pay(W + 2 * ANY, put_on_field(THIS.now_in(Zone.ENER), down=True))))
define_card("WXDi-P03-036",  # P-Nlight, Code: Heart
    auto(OPPONENTS_ATTACK_PHASE_STARTS, attack_tax(target(OPPONENT.lrigs), 2)),
    auto(YOUR_TURN_ENDS,
         when(you_used_this_turn(ANY_CARD.spells),
              through_opponents_turn(grant(THIS, shadow_against(ANY_CARD.signi))))),
    burst=one_of(draw(1), to_hand(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P03-037",  # Blue Whaleen, Aquatic Phantom Queen
    const(power(THIS, 1000 * (count(YOU.hand) - count(OPPONENT.hand))),
          when=count(YOU.hand) - count(OPPONENT.hand) >= 1),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, when(count(YOU.hand).equals(6), draw(1))),
    action([2 * W, discard(2)], trash(target(OPPONENT.signi)), per_turn=1))
define_card("WXDi-P03-038",  # Zeusias, Crimson Angel Queen
    auto(attacks(),
         when(there_is(under(THIS).of(WHITE, ANGEL)),
              through_opponents_turn(power(THIS, +3000),
                                     grant(THIS, shadow_against(ANY_CARD.signi)))),
         when(there_is(under(THIS).of(BLUE, ANGEL)), draw(2)),
         when(there_is(under(THIS).of(GREEN, ANGEL)), ener_charge(2))),
    enter(put_under(THIS, target(YOU.trash.of(ANGEL))), cost=ANY),
    rise=YOU.signi.of(ANGEL))
define_card("WXDi-P03-039",  # Cocco Lupico, Phantom Beast Deity
    const(lower_cost(YOU.cards.lrigs | YOU.cards.assists, ANY),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(grows(YOU.lrigs), may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=8000)))),
         when=YOUR_TURN, per_turn=1))
define_card("WXDi-P03-040",  # Waffle Ice, Code: Order
    auto(leaves(OPPONENT.signi.that_are(FROZEN)), put_under(THIS, top(YOU.deck))),
    auto(ATTACK_PHASE_STARTS,
         when(there_is(under(THIS)), kept := choose(under(THIS)),
              either(to_hand(kept), to_ener(kept)))),
    enter(freeze(target(OPPONENT.signi, up_to=2))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P03-042",  # Demeter, Jade Angel Queen
    harmony(YOU.lrigs.of(BLUE)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when((colors_among(YOU.signi) >= 3) & it_is(UP),
              may_pay(G + ANY, grant(target(YOU.signi.other), LANCER)))),
    auto(is_vanished(YOU.signi.other), ener_charge(1), when=YOUR_TURN, per_turn=1))
define_card("WXDi-P03-043",  # Giroppon, Code: Labyrinth
    const(grant(THIS, Keyword.LURE)),
    cannot(caused_by(leaves(THIS, Zone.DECK, Zone.LIFE, Zone.HAND, Zone.TRASH, Zone.CHECK,
                            Zone.LRIG_DECK, Zone.LRIG_TRASH, Zone.EXCLUDED),
                     OPPONENT),
           when=YOUR_TURN),
    auto(enters(facing(THIS)) | changes_lane(facing(THIS)), may(power(THAT, -3000))))
define_card("WXDi-P03-044",  # Saber Tiger, Phantom Beast Deity
    harmony(YOU.lrigs.of(RED)),
    const(power(YOU.signi.other, +3000)),
    auto(attacks(), ener_charge(1),
         when(your(Counter.CHARGES_THIS_TURN) >= 3,
              may_pay(G + R + ANY, then(vanish(target(OPPONENT.signi)))))))
define_card("WXDi-P03-046",  # Ac, Natural Element Queen
    auto(grows(OPPONENT.lrigs), to_hand(target(YOU.trash.signi.of(BLACK))), when=YOUR_TURN),
    action(K, mill(5), then(put_on_field(target(YOU.trash.signi.of(BLACK)))), per_turn=1))
define_card("WXDi-P03-048",  # Aquiel, Blessed Evil
    enter(dig(3, YOU.deck.of(DEVIL)), cost=ANY))
define_card("WXDi-P03-049",  # Typo, Natural Planet
    const(power(THIS, +4000), when=OPPONENTS_TURN & there_is(YOU.ener.level(1))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P03-050",  # Ishikirimaru, High Armed
    const(power(THIS, +4000), when=OPPONENTS_TURN),
    auto(enters(YOU.signi.other), look_at(seen := top(YOU.deck)), may(to_bottom(seen)),
         per_turn=1),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P03-051",  # R-Mlight, Code: Art
    burst=[grant(target(OPPONENT.signi, up_to=2), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P03-052",  # Elena, Code: Anti
    cannot(uses(YOU, ANY_CARD.spells.excluding(ANY_CARD.of(WHITE)))),
    cannot(uses(OPPONENT, ANY_CARD.spells.excluding(ANY_CARD.of(WHITE)))))
define_card("WXDi-P03-053",  # Himejijo, Code: Maze
    must(caused_by(is_targeted(THIS), OPPONENT.signi), when=OPPONENTS_TURN))
define_card("WXDi-P03-054",  # Miracle Draw
    when(PAID_EXTRA, dig(5, YOU.deck, up_to=2, found=to_hand),
         otherwise=dig(5, YOU.deck, found=to_hand)),
    cost=optional(exceed(4)))
define_card("WXDi-P03-055",  # Bifrons, Crimson Evil
    auto(caused_by(leaves(YOU.signi, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         draw(1), discard(1), per_turn=1),
    burst=may_pay(R, vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WXDi-P03-056",  # Rubellite, Natural Crystal
    auto(caused_by(is_targeted(THIS), OPPONENT.signi), vanish(THE_OTHER), per_turn=1))
define_card("WXDi-P03-057",  # Truck Mixer, Code: Ride
    action(down(THIS), put_under(choose(YOU.signi.other.of(RED)), THIS)),
    in_zone(Zone.UNDER, const(power(host_of(THIS).signi.of(RED), +2000))),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P03-058",  # Iris, Crimson Angel
    auto(attacks(),
         when(names_among(YOU.signi.of(ANGEL)) >= 3,
              may_pay(trash(choose(YOU.hand.of(ANGEL))),
                      vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WXDi-P03-059",  # Globaeia, Natural Planet
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P03-060",  # Tengu Zaru, Phantom Terra Beast
    const(grant(THIS, cannot(caused_by(is_downed(THIS), OPPONENT))), when=power_of(THIS) >= 12000),
    action(R + 2 * ANY, when(power_of(THIS) >= 15000, grant(THIS, ASSASSIN))))
define_card("WXDi-P03-061",  # B-Lanket, Code: Art
    const(power(THIS, +3000), when=there_is(YOU.trash.spells)),
    enter(look_at(seen := top(YOU.deck, 5)), take(taken := any_number(among(seen).spells)),
          to_bottom(seen), discard(count(taken))),
    burst=to_hand(target(YOU.trash.spells, up_to=2)))
define_card("WXDi-P03-062",  # Mandrill, Phantom Terra Beast
    action([R + ANY, down(THIS)], when(power_of(THIS) >= 12000, vanish(target(OPPONENT.signi)))))
define_card("WXDi-P03-063",  # Eternal Influence
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi)),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
    cost=optional(exceed(4)))
define_card("WXDi-P03-065",  # Ronove, Azure Evil
    auto(YOUR_TURN_ENDS, when(times_this_turn(arrives(YOU.trash, Zone.DECK)) >= 3, draw(1))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P03-066",  # Hydras, Natural Planet
    const(power(THIS, +4000), when=count(YOU.trash.level(1)) >= 2),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P03-067",  # Apatite, Natural Crystal
    auto(is_targeted(THIS), draw(1), per_turn=1))
define_card("WXDi-P03-068",  # Primora, Code: Maze
    auto(TURN_ENDS, freeze(target(OPPONENT.signi)), when=OPPONENTS_TURN),
    auto(is_vanished(), down(foe := target(OPPONENT.signi)), freeze(foe)))
define_card("WXDi-P03-069",  # Tobijei, Phantom Aquatic Beast
    burst=to_bottom(choose(OPPONENT.signi, by=OPPONENT)))
define_card("WXDi-P03-070",  # Lu Xun, Azure General
    enter(when(count(OPPONENT.hand) >= 5, discard(1, OPPONENT))),
    action(2 * U + ANY, when(there_is_no(OPPONENT.hand), grant(THIS, ASSASSIN))))
define_card("WXDi-P03-071",  # Lapis Lazuli, Natural Crystal
    auto(is_vanished(), put_on_field(choose(YOU.hand.of(RED, GEM), up_to=1), enter=False),
         when=OPPONENTS_TURN),
    burst=one_of([down(target(OPPONENT.signi)), discard(1, OPPONENT)], draw(2)))
define_card("WXDi-P03-072",  # THRILLING
    when(PAID_EXTRA, draw(3), otherwise=[draw(2), discard(1)]),
    cost=optional(exceed(4)))
define_card("WXDi-P03-073",  # Wutugu, Jade General
    auto(arrives(THIS.now_in(Zone.ENER), Zone.FIELD), when(count(YOU.ener) <= 2, ener_charge(1))))
define_card("WXDi-P03-074",  # Marai, Jade Beauty
    cannot(caused_by(is_vanished(), OPPONENT.cards.signi.level(1))),
    enter(model := target(YOU.lrigs),
          when(there_is(among(model).not_of(COLORLESS)),
               repeatable(declare_color(YOU, colorless=False),
                          when(there_is(among(model).sharing(Likeness.NOTED_COLOR)),
                               gain_color(THIS, NOTED), otherwise=AGAIN)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.signi)])
define_card("WXDi-P03-075",  # Orangutan, Phantom Terra Beast
    enter(power(target(YOU.signi.other), +5000)),
    burst=may_pay(2 * G, vanish(target(OPPONENT.signi))))
define_card("WXDi-P03-076",  # Churin, Natural Plant
    enter(when(it_is(Status.IN_THE_CENTER_LANE), ener_charge(1))))
define_card("WXDi-P03-077",  # Akufuku, Code: Maze
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.cards.level(at_most=3), once=False)])
define_card("WXDi-P03-078",  # Octodon, Phantom Terra Beast
    auto(YOUR_TURN_ENDS,
         put_on_field(target(YOU.ener.of(EARTH_BEAST).power(at_most=power_of(THIS) - 1)),
                      enter=False)))
define_card("WXDi-P03-079",  # Solenostomus, Phantom Aquatic Beast
    const(power(THIS, +3000), when=count(YOU.hand) >= 4),
    enter(draw(1), cost=G),
    burst=[draw(1), ener_charge(2)])
define_card("WXDi-P03-080",  # Affection
    depending(PAID_EXTRA, power(YOU.signi, +5000),
              grant(YOU.signi, auto(attacks(), ener_charge(1))),
              otherwise=[power(ally := target(YOU.signi), +5000),
                         grant(ally, auto(attacks(), ener_charge(1)))]),
    cost=optional(exceed(4)))
define_card("WXDi-P03-081",  # Reticulum, Natural Planet
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK),
         may_pay(discard(1), to_hand(THIS.now_in(Zone.TRASH)))),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P03-082",  # Pa, Natural Element
    enter(power(target(OPPONENT.signi), -8000), cost=trash(choose(YOU.hand.of(ATOM), 2))))
define_card("WXDi-P03-083",  # U-Selessbo, Code: Art
    enter(mill(2), when(there_is(THIS_WAY.spells), power(target(OPPONENT.signi), -2000))))
define_card("WXDi-P03-084",  # Sabnock, Doomed Angel
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P03-085",  # Luca, Doomed Evil
    enter(vanish(OPPONENT.signi.power(at_most=3000).excluding(ANY_CARD.of(BLACK))), cost=K + ANY),
    rise=YOU.signi.of(DEVIL))
define_card("WXDi-P03-086",  # Tyrfing, High Armed
    auto(enters(YOU.signi.other.of(ARM)), power(target(OPPONENT.signi), -2000), per_turn=1))
define_card("WXDi-P03-087",  # Izo, Doomed General
    enter(power(target(OPPONENT.signi), -2000)),
    action(discard(2), put_on_field(THIS.now_in(Zone.TRASH), lane=1), from_trash=True),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P03-088",  # Telescopium, Natural Planet
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash.level(1)) >= 10, power(foe, -10000),
               otherwise=when(count(YOU.trash.level(1)) >= 5, power(foe, -5000))),
          cost=ANY))
define_card("WXDi-P03-089",  # Reticle Digger
    foe := target(OPPONENT.signi),
    when(PAID_EXTRA, power(foe, -12000), otherwise=power(foe, -5000)),
    cost=optional(exceed(4)))
