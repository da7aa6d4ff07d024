"""Cards of WX06."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ARM, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK,
    COLORLESS, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, ELECTRIC_MACHINE, FREE, GEM, GREEN,
    NOTED, OPPONENT, ORE, PLANT, POISON_FANG, RED, SKY_BEAST, THIS, THIS_WAY, TIMES_PAID, UP,
    WATER_BEAST, WEAPON, WHITE, YOU, YOUR_LRIG, U, W, Group, Keyword, Likeness, Status, action,
    among, any_number, arrange, attacks, auto, base_power, both, caused_by, choose, const, count,
    crush, declare_number, depending, discard, down, draw, either, ener_charge, enter, enters,
    exceed, found, grant, if_you_do, instead, is_vanished, it_is, leaves, level_of, look_at,
    lower_cost, may_pay, mill, note, one_of, optional_times, power, put_on_field, reveal, search,
    shuffle, take, target, there_is, there_is_no, this_turn, to_bottom, to_ener, to_hand, top,
    trash, turn_ends, up, vanish, when,
)
from ..definitions import define_card

define_card("WX06-001",  # Tawil=Fyra, Prolonged of Life
    const(power(YOU.signi.of(ANGEL), +1000)),
    action(FREE, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANGEL), 7)), vanish(foe), shuffle()),
           per_turn=1),
    action(FREE, foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANGEL), 7).together(Group.DIFFERENT_NAMES)),
                     trash(foe), shuffle()),
           per_turn=1))
define_card("WX06-002",  # Pinch Defense
    grant(target(OPPONENT.lrig), CANNOT_ATTACK),
    depending(there_is(YOU.lrig.of(WHITE)) & (count(YOU.life) <= 2),
              grant(target(OPPONENT.signi), CANNOT_ATTACK)))
define_card("WX06-003",  # Interwoven Fire and Fortune
    depending(there_is(YOU.lrig.of(RED)) & (count(YOU.life) <= 2),
              vanish(target(OPPONENT.signi.power(at_most=15000), up_to=2)),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX06-004",  # Don't Escape
    depending(there_is(YOU.lrig.of(BLUE)) & (count(YOU.life) <= 2),
              down(target(OPPONENT.signi, up_to=2)), otherwise=down(target(OPPONENT.signi))))
define_card("WX06-005",  # Vanish Like Mist
    depending(there_is(YOU.lrig.of(GREEN)) & (count(YOU.life) <= 2),
              vanish(target(OPPONENT.signi.power(at_least=10000), up_to=2)),
              otherwise=vanish(target(OPPONENT.signi.power(at_least=15000)))))
define_card("WX06-006",  # Ancient Gate
    depending(there_is(YOU.lrig.of(BLACK)) & (count(YOU.life) <= 2),
              power(target(OPPONENT.signi, up_to=2), -15000),
              otherwise=power(target(OPPONENT.signi), -12000)))
define_card("WX06-011",  # Soap Summon
    one_of(search(YOU.deck.of(ANGEL)), put_on_field(choose(YOU.hand.of(ANGEL)))))
define_card("WX06-012",  # Mirurun Atto
    enter(this_turn(const(lower_cost(YOU.cards.spells, U), once=True))))
define_card("WX06-013",  # Anne=Third, Public Repentance
    enter(reveal(seen := top(YOU.deck, 2)), to_hand(choose(among(seen).of(BEAUTIFUL_TECHNIQUE))),
          to_bottom(lower := any_number(among(seen))), arrange(among(seen).but(lower))))
define_card("WX06-014",  # Umuru=Fem, Wielder of the Key of Creation
    enter(declare_number(60), mill(NOTED)),
    action(exceed(1), foe := target(OPPONENT.signi),
           if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON), 5)), vanish(foe)), per_turn=1),
    when=there_is(YOUR_LRIG.with_name_part("Umuru", ja="ウムル")))
define_card("WX06-015",  # Spell Salvage
    to_hand(target(YOU.trash.spells.sharing(Likeness.COLOR, YOUR_LRIG))))
define_card("WX06-016",  # Munkarun, Elder Sister Deity of the Holy Tomb
    const(power(THIS, 1000 * count(YOU.signi.other.of(ANGEL)))),
    auto(caused_by(leaves(), OPPONENT), put_on_field(found(YOU.deck.of(ANGEL).level(at_most=3))),
         shuffle()),
    burst=[take(found(YOU.deck.of(ANGEL), 2).together(Group.SAME_LEVEL)), shuffle()])
define_card("WX06-017",  # Nyarobu, Ultimate Fist
    const(power(THIS, 1000 * count(YOU.signi.other.of(ARM)))),
    auto(is_vanished(YOU.signi.of(ARM)), chosen := target(ALL_SIGNI),
         either(up(chosen), down(chosen))),
    enter(search(YOU.deck.signi.with_name_part("Fist", ja="拳")), cost=W),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WX06-018",  # Colonel Flathro, Crossbow Flame
    auto(attacks(), mill(3), note(count(THIS_WAY.of(WEAPON))),
         when(NOTED.equals(1), vanish(target(OPPONENT.signi.power(at_most=3000)))),
         when(NOTED.equals(2), vanish(target(OPPONENT.signi.power(at_most=8000)))),
         when(NOTED.equals(3), vanish(target(OPPONENT.signi.power(at_most=15000))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=3000 * count(YOU.trash.of(WEAPON))))))
define_card("WX06-019",  # Shironakuji, Water Phantom
    instead(caused_by(leaves(YOU.signi.other.of(WATER_BEAST)), OPPONENT), power(THIS, -6000),
            optional=True),
    burst=[foe := target(OPPONENT.signi), reveal(shown := any_number(YOU.hand.of(WATER_BEAST))),
           power(foe, -3000 * count(shown))])
define_card("WX06-020",  # Rafflele, Natural Plant
    const(power(THIS, 4000 * count(OPPONENT.signi))),
    enter(to_ener(top(YOU.deck, count(YOU.signi.other.of(PLANT).with_life_burst())))),
    burst=ener_charge(2))
define_card("WX06-021",  # Vier=Dio Princess
    auto(enters(YOU.signi.other.of(POISON_FANG)), up(THIS)),
    action(down(THIS), power(target(OPPONENT.signi), -3000)),
    burst=power(it := target(OPPONENT.signi), -3000 * level_of(it)))
define_card("WX06-022",  # Tride, Greatspear
    const(base_power(THIS, 10000), grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
          when=there_is(YOU.lrig.of(WHITE)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX06-023",  # Nakirun, Younger Sister Deity of the Holy Tomb
    action(down(THIS), search(YOU.deck.of(ANGEL).not_named("聖墓の神妹 ナキールン"))))
define_card("WX06-024",  # Soap Sudden
    trash(target(OPPONENT.signi)),
    cost=optional_times(down(choose(YOU.signi.of(ANGEL).that_are(UP))), up_to=3),
    price=const(lower_cost(THIS, 2 * ANY, TIMES_PAID)),
    burst=[it := target(OPPONENT.signi),
           when(there_is(YOU.signi.of(ANGEL)), trash(it), otherwise=down(it))])
define_card("WX06-025",  # Lucky Three
    take(found(YOU.deck.signi.not_of(COLORLESS), 3).together(Group.DIFFERENT_LEVELS)),
    shuffle())
define_card("WX06-026",  # Kakusen, Natural Stone
    const(grant(THIS, DOUBLE_CRUSH),
          when=there_is(YOU.lrig.of(RED)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX06-027",  # Brazaus, Phantom Dragon
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))),
          cost=trash(choose(YOU.hand.of(DRAGON_BEAST))), when=count(OPPONENT.ener) <= 4),
    burst=ener_charge(1))
define_card("WX06-028",  # Gear of the Flame Machine
    vanish(both(first := target(OPPONENT.signi.power(at_most=10000)),
                target(OPPONENT.signi.power(at_most=12000).but(first)))),
    when=count(YOU.life) < count(OPPONENT.life),
    burst=[draw(2), crush(1, YOU)])
define_card("WX06-029",  # Code Art OSS
    const(grant(THIS, auto(attacks(), discard(1, OPPONENT))),
          when=there_is(YOU.lrig.of(BLUE)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX06-030",  # Argon, Natural Source
    enter(to_hand(target(YOU.trash.spells.costing(0)))),
    burst=search(YOU.deck.spells))
define_card("WX06-031",  # TRICK OR TREAT
    one_of(draw(2), discard(2, OPPONENT)))
define_card("WX06-032",  # Kuronyan, Phantom Beast
    const(grant(THIS, auto(attacks(), to_ener(top(YOU.deck)))),
          when=there_is(YOU.lrig.of(GREEN)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX06-034",  # One Throw
    vanish(target(OPPONENT.signi)),
    when=there_is(YOU.signi.power(at_least=20000)))
define_card("WX06-035",  # Cerberun, Three-Headed Barrage
    const(grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -3000))),
          when=there_is(YOU.lrig.of(BLACK)) & it_is(Status.IN_THE_CENTER_LANE)))
define_card("WX06-036",  # Code Anti Golspe
    enter(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON))),
          cost=trash(choose(YOU.lrig_deck.arts.of(BLACK)))))
define_card("WX06-037",  # Inhaling Hole
    power(it := target(OPPONENT.signi), -3000 * level_of(it)),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WX06-038",  # Merisa, Large Fist
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(ARM))))
define_card("WX06-039",  # Glova, Medium Fist
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(ARM))))
define_card("WX06-040",  # Fingu, Small Fist
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(ARM))))
define_card("WX06-041",  # Kakouga, Natural Stone
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(ORE, GEM))))
define_card("WX06-042",  # Serikuga, Natural Stone
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(ORE, GEM))))
define_card("WX06-043",  # Hareiga, Natural Stone
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(ORE, GEM))))
define_card("WX06-044",  # Code Art ACD
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))))
define_card("WX06-045",  # Code Art HMF
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))))
define_card("WX06-046",  # Code Art DMF
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(ELECTRIC_MACHINE))))
define_card("WX06-047",  # Kanruru, Phantom Beast
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST))))
define_card("WX06-048",  # Komorig, Phantom Beast
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST))))
define_card("WX06-049",  # Womba, Phantom Beast
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST))))
define_card("WX06-050",  # Saleos, Devil Rider
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(DEVIL))))
define_card("WX06-051",  # Saros, Devil Rider
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(DEVIL))))
define_card("WX06-052",  # Zaebos, Devil Rider
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(DEVIL))))
define_card("WX06-CB01",  # Cyua, Natural Stone
    auto(attacks(), may_pay(trash(THIS), vanish(target(OPPONENT.signi.power(at_most=3000))))),
    burst=draw(1))
define_card("WX06-CB02",  # Code Art TAP
    const(base_power(THIS, 10000), when=there_is_no(OPPONENT.hand)),
    enter(look_at(OPPONENT.hand)),
    burst=[look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))])
define_card("WX06-CB03",  # Kayappa, Natural Plant
    auto(turn_ends(OPPONENT), may_pay(trash(THIS), to_ener(top(YOU.deck, 2)))),
    burst=ener_charge(1))
define_card("WX06-CB04",  # Code Anti Doronjo
    auto(is_vanished(), power(target(OPPONENT.signi), -2000)),
    burst=draw(1))
