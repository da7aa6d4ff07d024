"""Cards of WX24-P1."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATTACK_PHASE_STARTS, BLUE,
    CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, EARTH_BEAST, ELECTRIC_MACHINE, FREE, GEM, LANCER, NOTED,
    OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN, RED, S_LANCER, THAT,
    THE_OTHER, THIS, THIS_WAY, UP, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE,
    YOUR_TURN, YOUR_TURN_ENDS, K, R, W, Cause, Counter, Duration, Group, Keyword, Likeness, Rule,
    Status, Vanishing, Zone, action, among, any_number, arrives, attack_tax, attacks, auto, cannot,
    caused_by, choose, const, cost_of, count, crush, declare_class, depending, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, enters, facing, freeze, gain,
    gains_abilities, grant, instead, is_downed, is_targeted, is_vanished, lancer_against,
    last_level_of, leaves, level_of, look_at, lose_abilities, may, may_pay, mill, multiply, note,
    one_of, power, power_is_lowered, power_of, prevent_damage, put_on_field, recollect,
    remove_counters, reveal, rule, shadow_against, shuffle, shuffled_to_bottom, some_of, take,
    takes_damage, target, then, there_is, this_turn, through_opponents_turn, to_bottom, to_deck,
    to_ener, to_hand, to_hand_or_field, to_life, top, trash, under, unless, up, use_free, vanish,
    when, you_use, you_used_this_turn, your,
)
from ..definitions import define_card

define_card("WX24-P1-001",  # Sacred Force
    some_of(gain(Counter.LRIG_BARRIERS), to_hand(target(OPPONENT.signi)),
            dig(7, YOU.deck, up_to=2, found=to_hand, rest=shuffled_to_bottom), up_to=2))
define_card("WX24-P1-002",  # Shining Clock
    grant(target(OPPONENT.lrigs_or_signi), CANNOT_ATTACK),
    depending(recollect(4), lose_abilities(target(OPPONENT.signi, up_to=1))))
define_card("WX24-P1-003",  # Flowers Under the Crescend Moon
    some_of(grant(target(YOU.signi), ASSASSIN), [trash(YOU.hand), draw(4)],
            may_pay(discard(3), crush(1, burst=False)), up_to=2))
define_card("WX24-P1-004",  # Recollection of Bathing in Flames
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    depending(recollect(4), this_turn(auto(attacks(THAT), may_pay(ANY, vanish(THAT))),
        about=target(OPPONENT.signi))))
define_card("WX24-P1-005",  # Clear Mind
    some_of(freeze(target(OPPONENT.lrigs)), to_bottom(target(OPPONENT.signi.power(at_most=10000))),
            draw(3), up_to=2))
define_card("WX24-P1-006",  # Frozen Gear
    down(target(OPPONENT.lrigs_or_signi)),
    depending(recollect(4), unless(OPPONENT, discard(3, OPPONENT), down(target(OPPONENT.signi)))))
define_card("WX24-P1-007",  # Running at Full Speed
    some_of(ener_charge(3),
            [put_on_field(choose(YOU.ener.signi, up_to=3)),
             through_opponents_turn(power(YOU.signi, +5000))],
            during(Duration.THIS_GAME,
                   auto(YOUR_ATTACK_PHASE_STARTS, grant(target(YOU.signi), S_LANCER), once=True)),
            up_to=2))
define_card("WX24-P1-008",  # Learning from the Past
    vanish(target(OPPONENT.signi.power(at_least=10000))),
    when(recollect(4), prevent_damage(by=ANY_CARD.signi)))
define_card("WX24-P1-009",  # Dark Miasma
    some_of(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2)),
            power(target(OPPONENT.signi), -20000), mill(10, OPPONENT), up_to=2))
define_card("WX24-P1-010",  # Abyss Nostalgia
    put_on_field(target(YOU.trash.signi), enter=False),
    when(recollect(4),
         this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True))))
define_card("WX24-P1-011",  # Tamayorihime, Days Miko
    auto(attacks(),
         when(there_is(YOU.signi.of(ARM)),
              may_pay([discard(1), W], up(THIS), lose_abilities(THIS)))),
    action(FREE,
           this_turn(auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi), up(THE_OTHER),
                          lose_abilities(THE_OTHER), once=True)),
           per_game=True))
define_card("WX24-P1-012",  # Hanayo Three, Profuse Bloom of Flourishing Flowers
    auto(attacks(),
         when(there_is(YOU.signi.of(GEM)),
              may_pay(R + ANY,
                      during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD)))))),
    action(FREE, draw(4),
           during(Duration.THIS_GAME,
                  auto(YOUR_ATTACK_PHASE_STARTS, trash(YOU.hand), ener_charge(count(THIS_WAY)),
                       once=True)),
           per_game=True))
define_card("WX24-P1-013",  # Lost Code Piruluk
    auto(enters(YOU.signi.of(ELECTRIC_MACHINE)),
         to_hand(target(YOU.trash.spells.sharing(Likeness.COLOR, THAT))),
         when=YOUR_TURN, per_turn=1),
    action(FREE, draw(3), trash(any_number(YOU.hand.spells)), discard(count(THIS_WAY), OPPONENT),
           per_game=True))
define_card("WX24-P1-014",  # Midoriko, Type Appeal
    auto(YOUR_ATTACK_PHASE_STARTS, power(ally := target(YOU.signi.of(EARTH_BEAST)), +3000),
         grant(ally, auto(attacks(),
                          vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2)))))),
    action(FREE, to_hand(target(YOU.ener, up_to=3)),
           then(to_hand(target(OPPONENT.ener, up_to=count(THIS_WAY)))), per_game=True))
define_card("WX24-P1-015",  # Urith, Barrier Enma
    auto(caused_by(leaves(YOU.signi.of(DEVIL).level(at_most=2), Zone.TRASH), ANY_CARD, Cause.COST,
        Cause.EFFECT, Cause.LIFE_BURST),
        put_on_field(target(YOU.trash.of(DEVIL).level(at_least=last_level_of(THAT) + 1), up_to=1)),
        when=YOUR_MAIN_PHASE, per_turn=1),
    action(trash(choose(YOU.signi)), to_life(target(YOU.trash.with_life_burst(False))),
        per_game=True))
define_card("WX24-P1-016",  # Innocent Flash
    lose_abilities(OPPONENT.signi),
    then(to_hand(target(OPPONENT.signi))))
define_card("WX24-P1-017",  # Fighting Arm
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(ARM), up_to=1)),
    put_on_field(choose(among(seen).of(ARM), up_to=1)),
    grant(THIS_WAY,
          auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS), up(THIS),
               lose_abilities(THIS))),
    to_bottom(seen))
define_card("WX24-P1-018",  # Shining Sword
    trash(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P1-019",  # Blazing Straight Punch
    vanish(target(OPPONENT.signi)),
    then(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=3))))
define_card("WX24-P1-020",  # Gleaming Gems and Sparkling Stones
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    dig(5, YOU.deck.of(GEM), up_to=2))
define_card("WX24-P1-021",  # Flaming Sword Against the Adversary
    vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX24-P1-022",  # Snow Circle
    draw(4),
    discard_at_random())
define_card("WX24-P1-023",  # DonDon Vacuum
    unless(OPPONENT, discard(2, OPPONENT), vanish(target(OPPONENT.signi.power(at_most=10000)))),
    dig(5, YOU.deck.spells | YOU.deck.signi.of(ELECTRIC_MACHINE), up_to=2))
define_card("WX24-P1-024",  # Ice Arrow
    to_bottom(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P1-025",  # Jumping for Joy
    to_deck(YOU.trash),
    shuffle(),
    dig(3, YOU.deck, up_to=3, found=to_hand, rest=to_ener))
define_card("WX24-P1-026",  # Calm Strings, Clear Pipes
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(EARTH_BEAST), up_to=1)),
    put_on_field(choose(among(seen).of(EARTH_BEAST), up_to=1)),
    grant(THIS_WAY, LANCER),
    to_bottom(seen))
define_card("WX24-P1-027",  # Frightening Belligerence
    vanish(target(OPPONENT.signi.power(at_least=12000))))
define_card("WX24-P1-028",  # Evil Plan
    mill(3),
    then(put_on_field(target(YOU.trash.signi, up_to=3))))
define_card("WX24-P1-029",  # Demon Circle
    power(target(OPPONENT.signi), -8000),
    look_at(seen := top(YOU.deck, 5)),
    trash(choose(among(seen), up_to=1)),
    take(choose(among(seen).signi.of(DEVIL), up_to=2)),
    to_bottom(seen))
define_card("WX24-P1-030",  # Dark Sword
    power(target(OPPONENT.signi), -10000))
define_card("WX24-P1-031",  # Profit Enhance
    draw(1),
    ener_charge(1),
    gain(Counter.LIMIT_UPPERS))
define_card("WX24-P1-032",  # Seek Enhance
    look_at(seen := top(YOU.deck, 8)),
    to_hand(choose(among(seen), up_to=1)),
    shuffle(),
    gain(Counter.LIMIT_UPPERS))
define_card("WX24-P1-033",  # Smoke Stop
    grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX24-P1-034",  # Slip Stop
    grant(target(OPPONENT.signi), CANNOT_ATTACK))
define_card("WX24-P1-035",  # Class History
    declare_class(),
    look_at(seen := top(YOU.deck, 3)),
    take(any_number(among(seen).signi.sharing(Likeness.NOTED_CLASS))),
    to_ener(any_number(among(seen).signi.sharing(Likeness.NOTED_CLASS))),
    to_bottom(among(seen)))
define_card("WX24-P1-036",  # Tama, White
    enter(look_at(seen := top(YOU.deck, 5)),
          put_on_field(choose(among(seen).level(at_most=2), up_to=2), enter=False),
          to_bottom(seen)))
define_card("WX24-P1-037",  # Hanayo, Marguerite
    enter(grant(target(OPPONENT.signi.power(at_most=20000)), CANNOT_ATTACK)),
    enter(grant(target(OPPONENT.signi.power(at_most=20000), up_to=2), CANNOT_ATTACK),
          cost=R + 2 * ANY))
define_card("WX24-P1-038",  # Midoriko, Capability
    enter(ener_charge(2), then(to_hand(target(YOU.ener, up_to=2)))),
    enter(through_opponents_turn(
        grant(THIS, cannot(attacks(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)))))))
define_card("WX24-P1-039",  # Energe, Great Equipment
    const(power(THIS, +3000), grant(THIS, Keyword.SHOOT),
          when=there_is(YOU.lrigs.named("月日の巫女 タマヨリヒメ"))),
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS), look_at(seen := top(YOU.deck, 5)),
         reveal(card := choose(among(seen).of(ARM), up_to=1)),
         when(there_is(among(card)), either(to_hand(card), to_ener(card))), to_bottom(seen)))
define_card("WX24-P1-040",  # Curie, Holy Wisdom Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(first := choose(YOU.lrigs.that_are(UP))),
                 then(may_pay(ANY, to_hand(target(OPPONENT.signi.level(level_of(first)))))))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(second := choose(YOU.lrigs.that_are(UP))), note(level_of(second)),
                 through_opponents_turn(grant(THIS, shadow_against(ANY_CARD.signi.level(NOTED)))))))
define_card("WX24-P1-041",  # Code Ancients Sphinx
    const(power(THIS, +3000), when=OPPONENTS_TURN),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, attack_tax(target(OPPONENT.lrigs_or_signi), 1)),
    action([W + ANY, down(THIS)], to_hand(target(YOU.trash.signi.with_guard()))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P1-042",  # Adamasphere, Natural War Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("閃花繚乱 花代・参")),
              may_pay(trash(choose(YOU.hand.of(GEM))),
                      vanish(target(OPPONENT.signi.power(at_most=12000)))))),
    action(trash(choose(YOU.ener.of(GEM), 3)),
           grant(THIS, const(grant(THIS, DOUBLE_CRUSH), when=count(YOU.hand) <= 2))))
define_card("WX24-P1-043",  # Code Accel Dumpcar
    const(grant(THIS, cannot(caused_by(is_downed(THIS), OPPONENT))),
          when=there_is(under(THIS).signi.level(1))),
    const(grant(THIS, cannot(caused_by(gains_abilities(), OPPONENT))),
          when=there_is(under(THIS).signi.level(2))),
    const(grant(THIS, auto(attacks(), remove_counters(OPPONENT, Counter.SIGNI_BARRIERS, 1))),
          when=there_is(under(THIS).signi.level(3))),
    rise=choose(YOU.signi.of(RED), 3),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX24-P1-044",  # Code Heart V Acuum
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("ロストコード・ピルルク")),
              either(draw(1), discard(1, OPPONENT)))),
    action(trash(paid := any_number(YOU.ener.of(ELECTRIC_MACHINE), at_least=1)),
           use_free(choose(YOU.hand.spells.where(lambda card: cost_of(card) <= count(paid) + 1))),
           per_turn=1))
define_card("WX24-P1-045",  # Cordyceps, Natural Bacteria Princess
    auto(is_targeted(YOU.signi.of(BLUE)), discard(1, OPPONENT), per_turn=1),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, by=OPPONENT),
         when(count(YOU.hand) <= count(OPPONENT.hand) - 1, draw(1))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX24-P1-046",  # Osako, Phantom Beast Deity
    auto(enters(YOU.signi.other.of(EARTH_BEAST)), ener_charge(1), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("讃型 緑姫")),
              may(to_bottom(target(YOU.trash.of(EARTH_BEAST)))),
              then(through_opponents_turn(
                  power(target(YOU.signi.of(EARTH_BEAST)), power_of(THIS_WAY)))))))
define_card("WX24-P1-047",  # Catmi, Natural Star Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.level(1), 2)),
                 vanish(target(OPPONENT.signi.power(at_least=10000))))),
    enter(reveal(seen := top(YOU.deck)), when(there_is(among(seen).level(1)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX24-P1-048",  # Anna Mirage, Wicked Devil Princess
    auto(is_vanished(YOU.signi), mill(1, OPPONENT)),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("挟界の閻魔 ウリス")),
              vanish(choose(OPPONENT.signi, by=OPPONENT)))),
    enter(unless(YOU, trash(choose(YOU.signi.other.of(DEVIL), 2)), down(THIS))))
define_card("WX24-P1-049",  # Drei-Black Mamba
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(OPPONENT.signi), -1000 * count(YOU.lrig_trash.arts))),
    enter(this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 2),
                    about=target(OPPONENT.signi)),
          cost=ANY))
define_card("WX24-P1-050",  # Bell Cricket, Great Phantom Insect
    const(power(facing(THIS), -2000), when=AN_ATTACK_PHASE),
    auto(ATTACK_PHASE_STARTS, lose_abilities(OPPONENT.signi.power(at_most=10000))),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX24-P1-051",  # Round, Small Equipment
    auto(attacks(), through_opponents_turn(power(THIS, +7000))))
define_card("WX24-P1-052",  # Shichishito, Small Equipment
    auto(YOUR_ATTACK_PHASE_STARTS, grant(target(YOU.signi.other.of(ARM)), Keyword.SHOOT)),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX24-P1-053",  # Achroite, Natural Stone
    auto(YOUR_TURN_ENDS, when(your(Counter.DISCARDS_THIS_TURN) >= 1, dig(3, YOU.deck.of(GEM)))))
define_card("WX24-P1-054",  # Tlet, Medium Equipment
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi.other.of(ARM)), draw(1),
         per_turn=1))
define_card("WX24-P1-055",  # Raijo, Medium Equipment
    const(grant(THIS, Keyword.SHOOT), when=there_is(YOU.signi.other.of(ARM))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX24-P1-056",  # Alpaca, Phantom Beast
    const(grant(THIS, Keyword.SHOOT), when=power_of(THIS) >= 10000),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX24-P1-057",  # Muscle Arm
    grant(target(YOU.signi.of(ARM)),
          auto(attacks(), to_hand(target(OPPONENT.signi.power(at_most=8000))))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P1-058",  # Vanadinite, Natural Stone
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))), cost=trash(choose(YOU.hand.of(GEM)))))
define_card("WX24-P1-059",  # Vanadinite, Natural Stone
    auto(arrives(YOU.trash, Zone.HAND), through_opponents_turn(power(THIS, +4000)),
         when=YOUR_TURN, per_turn=1),
    burst=[discard(1), draw(3)])
define_card("WX24-P1-060",  # Code Art R Ice Cooker
    enter(when(there_is(THIS_WAY.spells), vanish(target(OPPONENT.signi.power(at_most=5000))),
               otherwise=vanish(target(OPPONENT.signi.power(at_most=3000)))),
          cost=discard(1)))
define_card("WX24-P1-061",  # Hisui, Natural War Stone
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))),
          cost=[R, trash(choose(YOU.hand.of(GEM)))]))
define_card("WX24-P1-062",  # Cherry Quartz, Natural Stone
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(your(Counter.DISCARDS_THIS_TURN) >= 1,
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX24-P1-063",  # Für, Crimson Devil
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))),
          cost=trash(choose(YOU.signi.other.of(DEVIL)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P1-064",  # Lava Surfing
    grant(target(YOU.signi.of(GEM)), const(grant(THIS, ASSASSIN), when=count(YOU.hand) <= 2)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P1-065",  # Code Art D Ishwasher
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(may_pay(discard(1), discard(1, OPPONENT)),
                may_pay(trash(choose(YOU.hand.spells)), discard_at_random()))))
define_card("WX24-P1-066",  # Code Art S Coreboard
    enter(reveal(seen := top(YOU.deck)), when(there_is(among(seen).spells), draw(1))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX24-P1-067",  # Furcas, Azure Devil
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         draw(1)))
define_card("WX24-P1-068",  # Code Art S Martphone
    auto(attacks(), when(you_used_this_turn(ANY_CARD.spells), discard(1, OPPONENT))))
define_card("WX24-P1-069",  # Code Art S Haver
    auto(you_use(ANY_CARD.spells), may_pay(down(THIS), draw(1))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX24-P1-070",  # Harpe, Medium Equipment
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi.other.of(ARM)),
         discard(1, OPPONENT), per_turn=1),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WX24-P1-071",  # UPDATE
    grant(target(YOU.signi.of(ELECTRIC_MACHINE)),
        auto(attacks(), foe := target(OPPONENT.signi),
        unless(OPPONENT, discard(2, OPPONENT), vanish(foe)))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX24-P1-072",  # Miao, Phantom War Beast
    enter(grant(THIS, lancer_against(OPPONENT.signi.power(at_most=5000))), cost=ANY))
define_card("WX24-P1-073",  # Beiar, Phantom War Beast
    auto(YOUR_ATTACK_PHASE_STARTS, power(YOU.signi.of(EARTH_BEAST), +3000)),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX24-P1-074",  # Jabou, Small Equipment
    const(power(THIS, +5000), when=there_is(YOU.ener.of(ARM))))
define_card("WX24-P1-075",  # Ring-Tailed Lemur, Phantom Beast
    auto(YOUR_ATTACK_PHASE_STARTS, when(power_of(THIS) >= 10000, ener_charge(1))))
define_card("WX24-P1-076",  # Prairie Dog, Phantom Beast
    enter(through_opponents_turn(power(target(YOU.signi.other.of(EARTH_BEAST)), +3000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX24-P1-077",  # Code Art T Oggle Switch
    auto(attacks(), when(you_used_this_turn(ANY_CARD.spells), ener_charge(1))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX24-P1-078",  # Beastly Fist
    power(ally := target(YOU.signi.of(EARTH_BEAST)), +5000),
    grant(ally, auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2))))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WX24-P1-079",  # Foras, Wicked Devil
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
        may_pay(K, to_hand(target(YOU.trash.of(DEVIL))))),
    action(down(THIS), mill(3)))
define_card("WX24-P1-080",  # Raum, Wicked Devil
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         power(target(OPPONENT.signi), -2000)),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX24-P1-081",  # Malayan Tapir, Phantom Beast
    auto(attacks(),
         when(power_of(THIS) >= 5000, foe := target(OPPONENT.signi),
              when(power_of(THIS) >= 10000, power(foe, -5000), otherwise=power(foe, -2000)))))
define_card("WX24-P1-082",  # Morriga, Wicked Devil
    enter(power(target(OPPONENT.signi), -8000), cost=[K, trash(choose(YOU.signi.other.of(DEVIL)))]))
define_card("WX24-P1-083",  # Bune, Wicked Devil
    action([K, down(THIS)], put_on_field(target(YOU.trash.of(DEVIL)))),
    burst=to_hand_or_field(target(YOU.trash.of(DEVIL))))
define_card("WX24-P1-084",  # Onyx, Natural Stone
    auto(arrives(YOU.trash.of(GEM), Zone.HAND), power(target(OPPONENT.signi), -2000),
         when=YOUR_TURN, per_turn=1),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX24-P1-085",  # Devil Summon
    put_on_field(target(YOU.trash.of(DEVIL), 2).together(Group.DIFFERENT_LEVELS)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
