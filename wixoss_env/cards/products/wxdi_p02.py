"""Cards of WXDi-P02."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, ASSASSIN, ATTACK_PHASE_STARTS, BLACK, BLUE, CANNOT_ATTACK,
    COLORLESS, DOUBLE_CRUSH, EARTH_BEAST, FREE, FROZEN, GREEN, LANCER, NOTED, OPPONENT,
    OPPONENTS_LRIG, OPPONENTS_TURN, RED, SHADOW, THAT, THE_SPELL, THIS, THIS_WAY, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAGIC_BOXES, YOUR_SEEDS, YOUR_TRAPS, YOUR_TURN,
    YOUR_TURN_ENDS, YOU_GUARD, G, K, R, U, W, Cause, Counter, Group, Likeness, Status, Step,
    Vanishing, Zone, action, among, arrives, attacks, auto, base_power, both, caused_by, choose,
    const, count, counter_spell, crush, dig, discard, discard_at_random, down, draw, either,
    ener_charge, enter, enters, face_down_signi, facing, freeze, grant, happened_this_turn, harmony,
    is_crushed, is_targeted, is_vanished, it_is, last_level_of, leaves, level_of, look_at,
    lose_abilities, may, may_pay, mill, move_to_empty_lane, move_to_lane_of, names_among,
    negate_attack, note, one_of, power, power_of, put_on_field, put_under, remember, reveal,
    shadow_against, some_of, step_starts, target, team, then, there_is, there_is_no, this_turn,
    through_opponents_turn, times_this_turn, to_bottom, to_ener, to_hand, to_hand_or_field,
    to_lrig_deck, to_top, top, trash, turn_ends, under, unless, up, uses, vanish, when, your,
)
from ..definitions import define_card

define_card("WXDi-P02-001",  # Illusions and Lightning
    one_of(power(target(YOU.signi), +5000), when(OPPONENTS_TURN, grant(target(YOU.signi), SHADOW))),
    when=there_is(YOU.lrigs.of(WHITE)) & there_is(YOU.lrigs.of(GREEN)))
define_card("WXDi-P02-002",  # ITTEN - TOPPA
    some_of(vanish(target(OPPONENT.signi.power(at_most=8000))),
            trash(choose(OPPONENT.ener, by=OPPONENT)), discard_at_random(), draw(1), up_to=2),
    when=there_is(YOU.lrigs.of(RED)) & there_is(YOU.lrigs.of(BLUE)))
define_card("WXDi-P02-003",  # Azure Black GAIA
    discard_at_random(2),
    note(level_of(THIS_WAY.signi)),
    then(to_hand(target(YOU.trash.signi.with_guard(False), up_to=2).total_level(NOTED))),
    when=there_is(YOU.lrigs.of(BLUE)) & there_is(YOU.lrigs.of(BLACK)))
define_card("WXDi-P02-004",  # Heaven's Door
    trash(target(OPPONENT.signi)),
    draw(2),
    when=names_among(YOU.trash.of(ANGEL)) >= 7)
define_card("WXDi-P02-005",  # Zeno Cluster
    one_of(when(happened_this_turn(caused_by(arrives(YOU.trash, Zone.HAND), OPPONENT)), draw(3),
                otherwise=draw(1)),
           when(happened_this_turn(caused_by(arrives(YOU.trash, Zone.ENER), OPPONENT)),
                ener_charge(3), otherwise=ener_charge(1))))
define_card("WXDi-P02-006",  # End of the Turn
    one_of(when(there_is(THE_SPELL.costing(at_most=3)), counter_spell()),
           to_hand(target(YOU.trash.signi.with_guard(False)))))
define_card("WXDi-P02-009",  # Akino, Bound for Valor
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +2000),
          when=team("No Limit") & OPPONENTS_TURN),
    enter(draw(1), ener_charge(1)),
    action(down(choose(YOU.lrigs.level(2).that_are(UP), 2)),
           may_pay(trash(choose(YOU.hand.with_guard())), to_hand(target(OPPONENT.signi, up_to=2))),
           per_game=True))
define_card("WXDi-P02-010",  # Hirana*On - Stage
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P02-011",  # Hirana*Glowing
    enter(either(draw(1), ener_charge(1))),
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))
define_card("WXDi-P02-012",  # Hirana*Honest and Earnest
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))),
    enter(vanish(target(OPPONENT.signi.level(3))), cost=5 * ANY))
define_card("WXDi-P02-013",  # Hirana*Power On
    enter(either(draw(2), ener_charge(2))),
    enter(vanish(target(OPPONENT.signi))))
define_card("WXDi-P02-016",  # DJ LOVIT - 3rd Verse
    action(down(THIS), when(level_of(OPPONENTS_LRIG) >= 3, trash(target(OPPONENT.ener))),
        when=team("Card Jockey")),
    enter(vanish(target(OPPONENT.signi))),
    action(FREE, grant(THIS, action(down(choose(YOU.lrigs.level(2).that_are(UP))), up(THIS))),
        per_game=True))
define_card("WXDi-P02-017",  # MC LION - DIG
    enter(dig(5, YOU.deck.signi.sharing(Likeness.COLOR, YOUR_LRIG),
              YOU.deck.signi.sharing(Likeness.COLOR, YOU.lrigs.but(YOUR_LRIG)))))
define_card("WXDi-P02-018",  # MC LION - STANDUP
    enter(grant(target(YOU.signi.level(1)),
                auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), up(THIS),
                     per_turn=1))))
define_card("WXDi-P02-019",  # MC LION - DISRESPECT
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK), cost=discard(2)),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK), cost=W + 2 * ANY))
define_card("WXDi-P02-020",  # MC LION - DOPE
    enter(look_at(seen := top(YOU.deck, 5)), to_hand(choose(among(seen), up_to=1)),
          put_on_field(choose(among(seen).signi, up_to=2), enter=False), to_bottom(seen)))
define_card("WXDi-P02-023",  # Bang, Read to Fight
    enter(to_ener(choose(OPPONENT.signi, by=OPPONENT)), when=team("Uchu no Hajimari")),
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(under(THIS)) >= 5, ener_charge(1)),
         when(count(under(THIS)) >= 7, grant(target(YOU.signi.level(3).of(GREEN)), LANCER))),
    action(FREE, put_under(THIS, under(remember(YOU.lrigs.other))), per_game=True))
define_card("WXDi-P02-024",  # Tamago =Double Stroke Roll=
    enter(draw(2)))
define_card("WXDi-P02-025",  # Tamago =Beating=
    enter(to_bottom(target(OPPONENT.signi.level(1)))))
define_card("WXDi-P02-026",  # Tamago =Jet Stick=
    enter(down(target(OPPONENT.signi))),
    enter(draw(2), cost=ANY))
define_card("WXDi-P02-027",  # Tamago =Drumroll=
    enter(down(OPPONENT.signi)))
define_card("WXDi-P02-030",  # Madoka, Vogue 3
    auto(caused_by(arrives(OPPONENT.trash, Zone.HAND), YOU), either(draw(1), ener_charge(1)),
         when=team("DIAGRAM"), per_turn=1),
    enter(draw(3), discard(2)),
    action(FREE, to_lrig_deck(target(YOU.lrigs.of_team("DIAGRAM").level(1))), per_game=True))
define_card("WXDi-P02-031",  # Muzica//Dolphin
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.not_of(COLORLESS), 2)
                       .together(Group.DIFFERENT_COLORS)))))
define_card("WXDi-P02-032",  # Muzica//Power Move
    enter(power(target(OPPONENT.signi), -8000)))
define_card("WXDi-P02-033",  # Muzica//Splits
    enter(power(target(OPPONENT.signi), -10000)),
    enter(power(target(OPPONENT.signi), -8000), cost=K + 3 * ANY))
define_card("WXDi-P02-034",  # Muzica//Groovy
    enter(grant(OPPONENT.signi, auto(is_vanished(), mill(2 * last_level_of(THIS))))),
    enter(vanish(foe := target(OPPONENT.signi)),
          then(put_on_field(target(YOU.trash.level(last_level_of(foe))))), cost=3 * ANY))
define_card("WXDi-P02-035",  # Yaekiri, Full Armed
    harmony(YOU.lrigs.of(RED)),
    auto(YOU_GUARD, draw(1), per_turn=1),
    auto(attacks(), may_pay(W + ANY, to_hand(target(YOU.trash.signi.with_guard())))))
define_card("WXDi-P02-036",  # Casseopeia, Natural Planet Queen
    auto(attacks(), reveal(seen := top(YOU.deck, 4)),
         when(count(among(seen).level(1)) >= 3,
              through_opponents_turn(power(THIS, +3000),
                                     grant(THIS, shadow_against(ANY_CARD.signi)))),
         to_bottom(seen)),
    auto(step_starts(YOU, Step.MAIN), may_pay(W + ANY, to_hand(target(OPPONENT.signi)))))
define_card("WXDi-P02-037",  # Daji, Crimson Evil Queen
    auto(is_crushed(YOU), draw(1), per_turn=1),
    auto(caused_by(leaves(YOU.signi, Zone.TRASH), YOU, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
         ener_charge(1), per_turn=1),
    enter(may(crush(1, YOU))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P02-038",  # Phoenix, Natural Planet Queen
    harmony(YOU.lrigs.of(WHITE)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(UP), trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    auto(YOUR_TURN_ENDS,
         when(times_this_turn(caused_by(arrives(OPPONENT.trash, Zone.ENER), YOU)) >= 2, draw(1))))
define_card("WXDi-P02-039",  # Buffalo, Phantom Terra Beast God
    auto(enters(YOU.signi.other.of(EARTH_BEAST)), power(THAT, +4000), power(THIS, +4000)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         grant(YOU.signi.power(at_least=20000),
               auto(attacks(),
                    may_pay(R + ANY, vanish(target(facing(THIS).power(at_most=12000))))))))
define_card("WXDi-P02-040",  # Amabie, Azure Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.signi.of(ANGEL)) >= 3, draw(1))),
    auto(attacks(),
         when(count(YOU.trash.of(ANGEL)) >= 15, may_pay(U + ANY, freeze(target(OPPONENT.lrigs))))),
    burst=[to_hand(target(YOU.trash.of(ANGEL).level(2))),
           put_on_field(target(YOU.trash.of(ANGEL).level(1)))])
define_card("WXDi-P02-041",  # Royal Blue, Natural Crystal Brilliance
    action(FREE,
           grant(target(OPPONENT.signi.that_are(FROZEN)),
                 auto(ATTACK_PHASE_STARTS, unless(YOU, 2 * ANY, vanish(THIS)))),
           per_turn=1),
    burst=freeze(both(target(OPPONENT.lrigs), target(OPPONENT.signi))))
define_card("WXDi-P02-042",  # ZrO2, Natural Element Queen
    harmony(YOU.lrigs.of(BLACK)),
    auto(attacks(), foe := target(OPPONENT.signi),
         may_pay(ANY,
                 when(times_this_turn(arrives(OPPONENT.trash, Zone.HAND)) >= 2, power(foe, -8000),
                      otherwise=power(foe, -3000)))),
    enter(either(draw(1), discard_at_random()), cost=U))
define_card("WXDi-P02-043",  # Influen D Type: Drei
    harmony(YOU.lrigs.of(BLUE)),
    auto(attacks(), may_pay(3 * G + 3 * ANY,
        vanish(target(OPPONENT.signi.power(at_least=10000), up_to=2)))),
    auto(is_targeted(THIS), draw(1), ener_charge(1), per_turn=1))
define_card("WXDi-P02-044",  # Gauche Agnese, Natural Plant Queen
    auto(is_vanished(),
         may_pay(to_bottom(THIS.now_in(Zone.ENER)), reveal(seen := top(YOU.deck)),
                 put_on_field(choose(among(seen).level(3), up_to=1), down=True))),
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.ener.signi, up_to=1))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P02-045",  # Valkyrie, Doomed Angel Queen
    auto(attacks(), to_hand(target(YOU.trash.of(ANGEL).level(1)))),
    auto(is_vanished(),
         may_pay(trash(choose(YOU.hand.of(ANGEL), 2)),
                 put_on_field(THIS.now_in(Zone.ENER), down=True))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P02-046",  # Phalaris, Code: Ancients
    harmony(YOU.lrigs, YOU.lrigs),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), mill(10, OPPONENT)))
define_card("WXDi-P02-047",  # Pele, Blessed Angel
    action([ANY, down(THIS)], to_hand(target(YOU.signi.other.of(ANGEL)))))
define_card("WXDi-P02-048",  # Kogitsunemaru, Lightly Armed
    const(power(THIS, +4000), when=there_is(YOU.signi.other)),
    burst=may_pay(W, to_hand(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WXDi-P02-049",  # Totorisa, Code: Maze
    auto(leaves(OPPONENT.signi, Zone.TRASH), ener_charge(1), per_turn=1))
define_card("WXDi-P02-050",  # Circe, Blessed Angel
    burst=[to_hand(target(YOU.trash.signi.with_guard())), draw(1)])
define_card("WXDi-P02-051",  # Circinus, Natural Planet
    enter(dig(5, YOU.deck.level(1)), cost=ANY))
define_card("WXDi-P02-052",  # Symphorce, Code: Maze
    auto(attacks(OPPONENT.signi),
         when(there_is_no(facing(THAT)), may(move_to_lane_of(THAT, THIS)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P02-053",  # Dekasanbashi, Code: Maze
    auto(attacks(facing(THIS)), may(move_to_empty_lane(THIS))),
    auto(turn_ends(OPPONENT), may_pay(2 * W, to_hand(target(OPPONENT.signi)))))
define_card("WXDi-P02-054",  # White Betta, Phantom Aquatic Beast
    const(power(THIS, +2000), grant(THIS, shadow_against(ANY_CARD.signi)),
          when=OPPONENTS_TURN & (count(YOU.hand) >= 4)))
define_card("WXDi-P02-055",  # A Shade of Bravery
    through_opponents_turn(power(ally := target(YOU.signi), +5000), lose_abilities(ally),
                           grant(ally, SHADOW, CANNOT_ATTACK)))
define_card("WXDi-P02-056",  # Kamuy - huci, Crimson Angel
    auto(is_vanished(YOU.signi.of(ANGEL)), power(target(YOU.signi), +5000)))
define_card("WXDi-P02-057",  # Zepar, Crimson Evil
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))),
          cost=trash(choose(YOU.signi.other.of(RED)))))
define_card("WXDi-P02-058",  # Mensah, Natural Planet
    action(down(THIS), to_top(THIS)),
    burst=may_pay(R, vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WXDi-P02-059",  # Nuncha, High Armed
    burst=[trash(target(OPPONENT.ener)), draw(1)])
define_card("WXDi-P02-060",  # S - Tove, Code: Art
    const(power(THIS, +3000), when=there_is(YOU.trash.spells)),
    enter(when(count(YOU.trash.spells) >= 5, grant(THIS, ASSASSIN)), cost=3 * R))
define_card("WXDi-P02-061",  # Hamster, Phantom Terra Beast
    auto(attacks(),
         when(power_of(THIS) >= 12000, vanish(target(OPPONENT.signi.power(at_most=8000))),
              otherwise=when(power_of(THIS) >= 8000,
                             vanish(target(OPPONENT.signi.power(at_most=3000)))))))
define_card("WXDi-P02-062",  # Boudica, Crimson General
    const(power(THIS, +5000), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-P02-063",  # In Perfect Harmony
    grant(target(YOU.signi.level(3).of(RED)), DOUBLE_CRUSH))
define_card("WXDi-P02-065",  # Snow Myu, Code: Maze
    auto(YOUR_TURN_ENDS,
         when(count(OPPONENT.signi.that_are(FROZEN)) >= 2,
              to_bottom(target(OPPONENT.signi.that_are(FROZEN))))),
    enter(freeze(target(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)))))
define_card("WXDi-P02-066",  # Hassi, Phantom Aquatic Beast
    const(power(THIS, +4000), when=count(YOU.hand) >= 4),
    burst=when(count(YOU.hand) >= 4, vanish(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P02-067",  # Gaghiel, Azure Angel
    auto(attacks(), draw(1), discard(1)),
    enter(draw(1), discard(1)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P02-068",  # Hijikata, Azure General
    const(power(THIS, +3000), when=your(Counter.DISCARDS_THIS_TURN) >= 1),
    const(grant(THIS,
                auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
                     discard_at_random())),
          when=your(Counter.DISCARDS_THIS_TURN) >= 2))
define_card("WXDi-P02-069",  # Dorado, Natural Planet
    burst=[draw(2), discard(1, OPPONENT)])
define_card("WXDi-P02-070",  # Con Aqua, Master Trickster
    enter(when(there_is(face_down_signi(YOU) | YOUR_TRAPS | YOUR_SEEDS | YOUR_MAGIC_BOXES
                        | YOU.cards.now_in(Zone.ATTACHED)), draw(1))))
define_card("WXDi-P02-071",  # Spinning Harmony
    freeze(target(OPPONENT.signi)),
    draw(1),
    when(count(OPPONENT.signi.that_are(FROZEN)) >= 3, discard_at_random()))
define_card("WXDi-P02-072",  # Kamapua'a, Jade Angel
    auto(attacks(), may_pay(trash(choose(YOU.ener.of(ANGEL), 2)), ener_charge(3))))
define_card("WXDi-P02-073",  # Ophiuchus, Natural Planet
    enter(to_ener(choose(YOU.hand.level(1), up_to=1))),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P02-074",  # Parajulis, Phantom Aquatic Beast
    auto(attacks(),
         when(your(Counter.CHARGES_THIS_TURN) >= 1,
              may_pay(G + ANY, vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WXDi-P02-075",  # Sitri, Jade Evil
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P02-076",  # Cicuta Virosa Type: Zwei
    action([G + K + ANY, trash(THIS)], vanish(target(OPPONENT.signi))))
define_card("WXDi-P02-077",  # Palustre, Phantom Aquatic Beast
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.hand) >= 6, may_pay(G, grant(THIS, LANCER)))))
define_card("WXDi-P02-078",  # Fujisapa, Code: Maze
    action(G + 2 * ANY, to_bottom(target(OPPONENT.signi.power(at_least=10000))), to_bottom(THIS)))
define_card("WXDi-P02-079",  # Fennec, Phantom Terra Beast
    auto(ATTACK_PHASE_STARTS, model := target(ALL_SIGNI), base_power(THIS, power_of(model))),
    auto(attacks(YOU.signi.power(at_least=15000)), ener_charge(1), per_turn=1),
    burst=[ener_charge(1), this_turn(auto(attacks(ALL_SIGNI), negate_attack(), once=True))])
define_card("WXDi-P02-080",  # Heterophony
    ener_charge(3))
define_card("WXDi-P02-081",  # Nyx, Doomed Angel
    enter(when(count(YOU.signi.of(ANGEL)) >= 3, power(target(OPPONENT.signi), -2000))))
define_card("WXDi-P02-082",  # Gamigin, Doomed Evil
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK),
         when(YOUR_TURN, may_pay(K, power(target(OPPONENT.signi), -3000)))))
define_card("WXDi-P02-083",  # Mo, Natural Element
    auto(enters(facing(THIS).level(at_most=2)), may_pay(trash(THIS), trash(THAT))),
    burst=may_pay(K, power(target(OPPONENT.signi), -8000)))
define_card("WXDi-P02-084",  # Erebus, Doomed Angel
    enter(power(OPPONENT.signi, -1000)))
define_card("WXDi-P02-085",  # Chen Gong, Doomed General
    burst=to_hand(target(YOU.trash.signi.with_guard(False), up_to=2)))
define_card("WXDi-P02-086",  # Agares, Doomed Evil
    action(mill(2), power(THIS, +2000), per_turn=1),
    burst=[to_hand(target(YOU.trash.signi.of(BLACK))), power(target(OPPONENT.signi), -3000)])
define_card("WXDi-P02-087",  # Tucana, Natural Planet
    enter(power(target(OPPONENT.signi), -8000), cost=2 * ANY))
define_card("WXDi-P02-088",  # E - Fone, Code: Art
    auto(uses(YOU, ANY_CARD.spells) | uses(OPPONENT, ANY_CARD.spells), ener_charge(1), per_turn=1),
    enter(to_hand(target(YOU.trash.spells.of(BLACK))), cost=2 * K))
define_card("WXDi-P02-089",  # Search Light
    mill(3),
    mill(3, OPPONENT),
    when(count(YOU.trash) >= 25, to_hand(target(YOU.trash.signi.with_guard(False)))))
