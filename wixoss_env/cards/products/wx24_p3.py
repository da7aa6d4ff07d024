"""Cards of WX24-P3."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, BEAUTIFUL_TECHNIQUE, BLACK, BLUE,
    CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, FREE, LANCER, MULTI_ENER, NOTED, NO_DAMAGE_WAS_DEALT,
    OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN, PAID_EXTRA, SPACE, S_LANCER, THAT,
    THE_SPELL, THIS, THIS_WAY, TIMES_PAID, TRICK, UP, WATER_BEAST, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAGIC_BOXES, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W,
    Counter, Duration, Keyword, Likeness, Step, Zone, action, among, any_number, arrange, arrives,
    at_end_of_attack, attack_cost, attacks, auto, base_power, both, cannot, caused_by, change_level,
    change_limit, choose, const, cost_of, count, counter_spell, craft, crush, damage, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, exclude, extra_burst, facing,
    freeze, gain, grant, guard_tax, if_you_do, in_lane_of, instead, is_targeted, is_vanished,
    lancer_against, lasting, leaves, level_of, look_at, lose_abilities, lose_this_ability,
    loses_the_game, lower_cost, may, may_pay, mill, mill_either_deck, negate_attack, note, one_of,
    optional, optional_times, pay_times, pays_for_refresh, power, power_of, prevent_damage,
    printed_power_of, put_on_field, recollect, reveal, set_aside, set_aside_cards, set_magic_box,
    shadow_against, shuffle, step_starts, take, takes_damage, target, then, there_is, there_is_no,
    this_turn, through_opponents_turn, times_this_turn, to_bottom, to_ener, to_hand,
    to_hand_or_field, to_life, to_lrig_deck, to_top, top, trash, turn_ends, turn_face_up, unless,
    up, uses, vanish, when,
)
from ..definitions import define_card

MAMA_HERO = define_card(
    "WX24-P3-TK1A",  # When I was Reincarnated as a Level 1 Mama Hero, I Tried to be Unparalleled
    const(power(THIS, 5000 * level_of(THIS))),
    auto(is_vanished(OPPONENT.signi, by=THIS),
        when(level_of(THIS) <= 2, lasting(Duration.THIS_GAME, change_level(THIS, 1)))),
    auto(turn_ends(OPPONENT),
        when(level_of(THIS) >= 3, exclude(both(target(OPPONENT.signi), THIS)))),
    action(R, vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))), per_turn=2))
define_card("WX24-P3-001",  # Crystal Explosion
    lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
            change_limit(center := target(YOU.lrig.level(at_least=2)), +1),
            grant(center, auto(YOUR_ATTACK_PHASE_STARTS, up(THIS)),
                  action(down(THIS), dig(4, YOU.deck, up_to=2, found=to_hand), per_turn=1))))
define_card("WX24-P3-002",  # Remember Me
    when(recollect(4), grant(OPPONENT.signi, CANNOT_ATTACK)),
    cost=optional_times(trash(choose(YOU.hand.signi.with_guard()))),
    price=const(lower_cost(THIS, 2 * W, TIMES_PAID)))
define_card("WX24-P3-003",  # Passionate Burst of Courage
    lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
            change_limit(center := target(YOU.lrig.level(at_least=2)), +1),
            grant(center, cannot(takes_damage(YOU, by=OPPONENT.lrigs), when=count(YOU.hand) <= 3),
                  action(down(THIS), either(draw(2), ener_charge(2)), per_turn=1))))
define_card("WX24-P3-004",  # Invincible Flaming Story
    when(recollect(4), this_turn(cannot(loses_the_game(YOU)))),
    cost=optional(trash(top(YOU.life))),
    price=const(lower_cost(THIS, 3 * R), when=PAID_EXTRA))
define_card("WX24-P3-005",  # Blue Overdrive
    lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
            change_limit(center := target(YOU.lrig.level(at_least=2)), +1),
            grant(center,
                  instead(takes_damage(YOU), lose_this_ability(until_end_of_turn=False),
                          cost=discard(1), optional=True),
                  action(down(THIS), draw(4), discard(2), per_turn=1))))
define_card("WX24-P3-006",  # Time Diver Down
    when(recollect(4), down(OPPONENT.signi)),
    cost=optional_times(trash(choose(YOU.hand.of(BLUE))), up_to=3),
    price=const(lower_cost(THIS, U, TIMES_PAID)))
define_card("WX24-P3-007",  # Wealth, Prosperity, and Arrogant Splendor
    lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
            change_limit(center := target(YOU.lrig.level(at_least=2)), +1),
            grant(center,
                  auto(arrives(YOU.trash, by=OPPONENT),
                       card := target(THIS_WAY.now_in(Zone.TRASH), up_to=1),
                       when(there_is(among(card)), either(to_hand(card), to_ener(card))),
                       grouped=True),
                  action(down(THIS), ener_charge(2), then(to_hand(target(YOU.ener, up_to=1))),
                         per_turn=1))))
define_card("WX24-P3-008",  # Recall the Past, Feel the Present
    when(recollect(4), this_turn(auto(attacks(OPPONENT.signi), negate_attack()))),
    cost=optional_times(trash(choose(YOU.hand.signi.power(at_least=10000))), up_to=3),
    price=const(lower_cost(THIS, G, TIMES_PAID)))
define_card("WX24-P3-009",  # Dark Bloom
    lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
            change_limit(center := target(YOU.lrig.level(at_least=2)), +1),
            grant(center,
                  instead(pays_for_refresh(YOU), lose_this_ability(until_end_of_turn=False)),
                  action(down(THIS), mill(5), then(to_hand(target(YOU.trash.signi))),
                         per_turn=1))))
define_card("WX24-P3-010",  # Purple Daze
    when(recollect(4), grant(OPPONENT.signi, auto(attacks(), power(THIS, -15000)))),
    cost=optional_times(trash(choose(YOU.signi))),
    price=const(lower_cost(THIS, K, TIMES_PAID)))
define_card("WX24-P3-014",  # Remember Dawn, Miko of Astrology
    auto(step_starts(YOU, Step.MAIN), dig(4, YOU.deck.signi.of(SPACE), rest=arrange)),
    action(FREE,
        look_at(seen := top(YOU.deck)),
        if_you_do(set_aside(seen),
            during(Duration.THIS_GAME,
                auto(OPPONENTS_ATTACK_PHASE_STARTS,
                    trash(choose(set_aside_cards(YOU))),
                    when(there_is(THIS_WAY.signi),
                        note(level_of(THIS_WAY)),
                        this_turn(cannot(attacks(OPPONENT.signi.level(NOTED))))),
                    once=True))),
        per_game=True))
define_card("WX24-P3-018",  # Chiyori, Chapter Three
    auto(step_starts(YOU, Step.MAIN),
        turn_face_up(choose(YOUR_MAGIC_BOXES.signi.of(TRICK), up_to=3)),
        dig(3, YOU.deck, found=set_magic_box)),
    action(FREE, craft(MAMA_HERO), per_game=True))
define_card("WX24-P3-022",  # Eldora×Mark III BURST
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.of(WATER_BEAST)), draw(1), reveal(seen := top(OPPONENT.deck)),
              when(there_is(among(seen).with_life_burst()), draw(1)))),
    action(FREE,
           during(Duration.THROUGH_NEXT_TURN,
                  const(extra_burst(YOU, draw(1),
                                    then(may_pay(discard(2), down(target(OPPONENT.signi))))))),
           per_game=True))
define_card("WX24-P3-026",  # Anne-Third, Hierarchy of Recollections
    auto(step_starts(YOU, Step.MAIN), to_hand(target(YOU.signi.of(BEAUTIFUL_TECHNIQUE), up_to=1)),
         when(there_is(THIS_WAY.now_in(Zone.HAND)),
              to_ener(target(OPPONENT.signi.level(at_most=level_of(THIS_WAY)))))),
    action(FREE, gain(Counter.LRIG_BARRIERS), through_opponents_turn(power(YOU.signi, +3000)),
           per_game=True))
define_card("WX24-P3-030",  # Alfou, Bride of Black Thoughts
    auto(caused_by(arrives(YOU.trash, Zone.DECK), YOU.cards.of(DEVIL)),
         chosen := target(THIS_WAY.now_in(Zone.TRASH)), either(to_hand(chosen), to_ener(chosen)),
         when=YOUR_TURN, per_turn=1, grouped=True),
    action(FREE,
           this_turn(auto(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK, by=YOU),
                          power(target(OPPONENT.signi), -5000), grouped=True)),
           per_game=True))
define_card("WX24-P3-031",  # Fortune Envision
    to_hand(target(OPPONENT.signi.power(at_most=8000))),
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).signi.of(SPACE), up_to=2)),
    to_bottom(sunk := any_number(among(seen))),
    arrange(among(seen).but(sunk)))
define_card("WX24-P3-032",  # Fortuna Defense
    one_of(grant(target(OPPONENT.signi), CANNOT_ATTACK),
           to_hand(target(OPPONENT.signi.having(ASSASSIN) | OPPONENT.signi.having(LANCER)
                          | OPPONENT.signi.having(Keyword.NARROW_ASSASSIN)
                          | OPPONENT.signi.having(Keyword.NARROW_LANCER)
                          | OPPONENT.signi.having(S_LANCER)
                          | OPPONENT.signi.having(DOUBLE_CRUSH)))))
define_card("WX24-P3-033",  # Fiery Selection
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    look_at(seen := top(YOU.deck, 5)),
    set_magic_box(choose(among(seen), up_to=1)),
    take(choose(among(seen).signi.of(TRICK), up_to=1)),
    to_bottom(seen))
define_card("WX24-P3-034",  # Phoenix of Authority
    one_of(vanish(target(OPPONENT.signi.power(at_most=8000))),
           when(there_is_no(YOU.hand), vanish(target(OPPONENT.signi)))))
define_card("WX24-P3-035",  # Treasure Fish
    power(target(OPPONENT.signi), -10000),
    dig(5, YOU.deck.of(WATER_BEAST), up_to=2))
define_card("WX24-P3-036",  # Anti Spell X
    one_of(down(target(OPPONENT.signi)),
        [when(there_is(THE_SPELL), may_pay(pay_times(ANY, cost_of(THE_SPELL)), counter_spell())),
         when(times_this_turn(uses(YOU, ANY_CARD.named("アンチ・スペル・バツ"))) <= 1,
             may(to_lrig_deck(THIS.now_in(Zone.CHECK))))]))
define_card("WX24-P3-037",  # Writing You a Brief Message
    to_ener(target(OPPONENT.signi.power(at_most=8000))),
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(BEAUTIFUL_TECHNIQUE), up_to=1)),
    put_on_field(choose(among(seen).of(BEAUTIFUL_TECHNIQUE), up_to=1)),
    through_opponents_turn(power(THIS_WAY, +3000)),
    to_bottom(seen))
define_card("WX24-P3-038",  # Everyday Occurrence
    one_of(prevent_damage(), when(there_is_no(YOU.life), shuffle(), to_life(top(YOU.deck)))))
define_card("WX24-P3-039",  # Bouquet Making
    power(target(OPPONENT.signi), -8000),
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).of(DEVIL), up_to=1)),
    put_on_field(choose(among(seen).of(DEVIL), up_to=1)),
    note(level_of(THIS_WAY)),
    to_bottom(seen),
    mill(NOTED, OPPONENT))
define_card("WX24-P3-040",  # Purple Storm
    one_of(power(target(OPPONENT.signi), -8000),
           vanish(target(OPPONENT.signi.where(
               lambda card: ~power_of(card).equals(printed_power_of(card)))))))
define_card("WX24-P3-041",  # Re-Stage Enhance
    put_on_field(target(YOU.trash.signi)), through_opponents_turn(power(THIS_WAY, +3000)),
    gain(Counter.LIMIT_UPPERS))
define_card("WX24-P3-042",  # Multi Charging
    ener_charge(3),
    this_turn(const(grant(YOU.ener, MULTI_ENER))))
define_card("WX24-P3-043",  # Assist Defense
    this_turn(instead(takes_damage(YOU), optional=True,
                      cost=down(choose(YOU.lrigs.but(YOUR_LRIG).level(at_least=1).that_are(UP),
                                       2)))))
define_card("WX24-P3-044",  # Eldora! Cross Life Cloth!
    enter(to_life(choose(YOU.hand)), cost=to_hand(top(YOU.life))))
define_card("WX24-P3-045",  # Anne Folding Fan
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True),
                    about=target(OPPONENT.signi, up_to=2))),
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
          cost=4 * ANY))
define_card("WX24-P3-046",  # Iona Crisis
    enter(put_on_field(target(YOU.trash.signi, up_to=2))),
    enter(when(there_is(YOU.signi.of(WHITE)) & there_is(YOU.signi.of(BLACK)),
               power(OPPONENT.signi, -5000))))
define_card("WX24-P3-047",  # Horoscope, Natural Star Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("占星術の巫女 リメンバ・ドウン")),
              change_level(target(ALL_SIGNI.level(at_least=2)), -1))),
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(SPACE)),
              may_pay(W + ANY, to_hand(target(OPPONENT.signi.level(at_most=2)))))))
define_card("WX24-P3-048",  # Raziel, Holy Angel Princess
    auto(YOUR_ATTACK_PHASE_STARTS, down(any_number(YOU.signi.of(WHITE).that_are(UP))),
         then(to_hand(target(OPPONENT.signi.level(at_most=count(THIS_WAY)))))),
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(target(YOU.signi.other), +2000))))
define_card("WX24-P3-049",  # Arioch, Holy Devil Princess
    auto(leaves(), may_pay(W, grant(target(OPPONENT.lrigs),
        attack_cost(THIS, trash(choose(YOU.signi)))))),
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        may_pay(trash(THIS), grant(target(OPPONENT.signi), CANNOT_ATTACK))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P3-050",  # Burning Chorizo, Great Trap
    auto(attacks(),
        when(there_is(YOU.lrigs.named("ちより 第三章")),
            trash(box := choose(in_lane_of(THIS, YOUR_MAGIC_BOXES), up_to=1)),
            when(there_is(among(box).now_in(Zone.TRASH).with_life_burst()),
                vanish(target(OPPONENT.signi))),
            when(there_is(among(box).now_in(Zone.TRASH).with_life_burst(False)),
                negate_attack(), unless(OPPONENT, 5 * ANY, damage())))),
    enter(when(there_is_no(YOU.signi.other.of(TRICK)), down(THIS))))
define_card("WX24-P3-051",  # Vritra, Phantom Dragon Princess
    auto(is_targeted(THIS), trash(choose(OPPONENT.ener, by=OPPONENT)), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX24-P3-052",  # Namakozu, Water War Phantom Princess
    const(power(THIS, -2000 * count(YOU.life))),
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.lrigs.named("エルドラ×マークIII BURST")),
            weakened := target(OPPONENT.signi),
            trash(any_number(YOU.hand.signi.of(WATER_BEAST))),
            power(weakened, -8000 * count(THIS_WAY)))),
    enter(draw(1), cost=crush(1, YOU)))
define_card("WX24-P3-053",  # Fountain Show, Third Play Princess
    auto(leaves(), draw(1),
         put_on_field(choose(YOU.hand.level(at_most=2), up_to=1), enter=False, down=True),
         when=AN_ATTACK_PHASE),
    auto(attacks(), may_pay(to_bottom(THIS), discard(2, OPPONENT))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX24-P3-054",  # Yamato Takeru, Azure General Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(recollect(4), discard_at_random(), otherwise=discard(1, OPPONENT))),
    action(down(THIS), draw(1)))
define_card("WX24-P3-055",  # Suiboku, Verdant Beauty Princess
    const(grant(YOU.signi.of(BEAUTIFUL_TECHNIQUE),
                shadow_against(ANY_CARD.signi.level(at_least=3))),
          when=there_is(YOU.lrigs.named("回想の階層 アン=サード"))),
    auto(attacks(YOU.lrigs | OPPONENT.lrigs),
         at_end_of_attack(when(NO_DAMAGE_WAS_DEALT, ener_charge(1))), per_turn=1))
define_card("WX24-P3-056",  # Flower Stand, Natural Plant Princess
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.ener) <= 4, ener_charge(1))),
    enter(put_on_field(target(YOU.ener.signi, up_to=1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX24-P3-057",  # Sayuragi, Wicked Devil Princess
    auto(YOUR_ATTACK_PHASE_STARTS, mill_either_deck(3)),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("黒想の花嫁 アルフォウ")),
              may_pay(K + ANY, power(target(OPPONENT.signi), -1000 * count(YOU.trash.of(DEVIL)))))))
define_card("WX24-P3-058",  # Code Labyrinth Great Wall
    auto(attacks(), may_pay(2 * K, grant(THIS, const(base_power(facing(THIS), 0))))),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX24-P3-059",  # Boötes, Natural Star
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)),
              through_opponents_turn(power(target(YOU.signi.of(SPACE), up_to=2), +4000)))))
define_card("WX24-P3-060",  # Space Debris, Natural Star
    enter(dig(3, YOU.deck.signi, rest=arrange), cost=trash(choose(YOU.hand.of(SPACE)))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX24-P3-061",  # Drawing Bread, Holy Beauty
    auto(YOUR_TURN_ENDS, through_opponents_turn(
        grant(target(YOU.signi.other.of(BEAUTIFUL_TECHNIQUE)),
        shadow_against(ANY_CARD.signi.level(at_most=2))))),
    action(down(THIS), through_opponents_turn(grant(THIS,
        shadow_against(ANY_CARD.signi.level(at_most=2))))))
define_card("WX24-P3-062",  # South Dipper, Natural Star
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)),
              may_pay(trash(choose(YOU.ener.of(SPACE))),
                      to_hand(target(OPPONENT.signi.level(1)))))))
define_card("WX24-P3-063",  # Lunar Cruiser, Natural Star
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).signi), lose_abilities(OPPONENT.signi.level(level_of(seen))))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX24-P3-064",  # Abaddon, Holy Devil
    const(power(THIS, +5000), when=OPPONENTS_TURN & (count(YOU.trash.of(DEVIL)) >= 5)),
    enter(mill(3)),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX24-P3-065",  # Get Tarot
    dig(5, YOU.deck.of(SPACE), up_to=2, rest=arrange),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P3-066",  # Fire Torch, Small Trap
    auto(attacks(),
        when(there_is(in_lane_of(THIS, YOUR_MAGIC_BOXES)),
            one_of(vanish(target(OPPONENT.signi.power(at_most=2000))),
                may_pay(trash(in_lane_of(THIS, YOUR_MAGIC_BOXES)),
                    vanish(target(OPPONENT.signi.power(at_most=5000))))))))
define_card("WX24-P3-067",  # Parasol Spinning, Small Trap
    action(trash(choose(YOU.hand.of(TRICK))), dig(3, YOU.deck, found=set_magic_box), per_turn=1),
    burst=[discard(1), draw(3)])
define_card("WX24-P3-068",  # Telescope Eye, Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay(trash(choose(YOU.hand.of(WATER_BEAST))),
        vanish(target(OPPONENT.signi.power(at_most=5000))))))
define_card("WX24-P3-069",  # Ring of Fire Diver, Medium Trap
    auto(attacks(),
        trash(box := choose(in_lane_of(THIS, YOUR_MAGIC_BOXES), up_to=1)),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst()),
            vanish(target(OPPONENT.signi.power(at_most=8000)))),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst(False)),
            negate_attack(), grant(target(YOU.lrigs), const(guard_tax(OPPONENT, 3))))))
define_card("WX24-P3-070",  # Trapeze, Medium Trap
    action(trash(choose(YOU.ener.signi.of(TRICK))), dig(3, YOU.deck, found=set_magic_box),
        per_turn=1),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX24-P3-071",  # Tourou, Crimson Beauty
    action([down(THIS), trash(choose(YOU.ener.of(BEAUTIFUL_TECHNIQUE)))],
           vanish(target(OPPONENT.signi.power(at_most=8000)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P3-072",  # Prank Prep
    dig(3, YOU.deck, found=set_magic_box),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P3-073",  # Spotted Seal, Water Phantom
    auto(attacks(), when(there_is(YOU.signi.other.of(WATER_BEAST)), draw(1))))
define_card("WX24-P3-074",  # Sea Otter, Water Phantom
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand.of(WATER_BEAST), up_to=2))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX24-P3-075",  # Mermaid, Azure Devil
    enter(mill(3), when(count(THIS_WAY.of(DEVIL)) >= 3, draw(1))))
define_card("WX24-P3-076",  # Saw Shark, Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(trash(choose(YOU.ener.of(WATER_BEAST))),
                 when(count(YOU.hand) >= 5, power(foe, -5000), otherwise=power(foe, -3000)))))
define_card("WX24-P3-077",  # Ocean Sunfish, Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX24-P3-078",  # Pyxis, Natural Star
    enter(look_at(seen := top(YOU.deck, 3)), to_top(kept := choose(among(seen))),
          to_bottom(among(seen).but(kept))),
    burst=[draw(3), discard(1)])
define_card("WX24-P3-079",  # SEA SPRAY
    draw(3),
    unless(YOU, trash(choose(YOU.hand.of(WATER_BEAST))), discard(2)),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WX24-P3-080",  # Monet, Verdant Beauty
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.ener.of(BEAUTIFUL_TECHNIQUE)),
              through_opponents_turn(power(THIS, +5000)))))
define_card("WX24-P3-081",  # Glaze, Verdant Beauty
    action(down(THIS),
           through_opponents_turn(power(target(YOU.signi.of(BEAUTIFUL_TECHNIQUE)), +5000))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX24-P3-082",  # Little Grey, Natural Star
    enter(reveal(seen := top(YOU.deck)), when(there_is(among(seen).level(1)), ener_charge(1))))
define_card("WX24-P3-083",  # Etching, Verdant Beauty
    const(power(THIS, +2000), when=there_is(YOU.ener.of(BEAUTIFUL_TECHNIQUE))),
    action([down(THIS), trash(choose(YOU.ener.of(BEAUTIFUL_TECHNIQUE)))],
           to_ener(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WX24-P3-084",  # Tempera, Verdant Beauty
    auto(YOUR_TURN_ENDS, to_bottom(target(YOU.trash.of(BEAUTIFUL_TECHNIQUE), up_to=1)),
         then(through_opponents_turn(
             power(target(YOU.signi.sharing(Likeness.NAME, THIS_WAY)), +5000)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX24-P3-085",  # Leg Knot, Medium Trap
    auto(attacks(),
        trash(box := choose(in_lane_of(THIS, YOUR_MAGIC_BOXES), up_to=1)),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst()),
            grant(THIS, lancer_against(ALL_SIGNI.power(at_most=5000)))),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst(False)),
            negate_attack(), ener_charge(3))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX24-P3-086",  # Transcription
    put_on_field(target(YOU.ener.of(BEAUTIFUL_TECHNIQUE))),
    through_opponents_turn(power(THIS_WAY, +2000)),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX24-P3-087",  # Grimhilde, Wicked Devil
    auto(caused_by(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK), YOU.cards.of(DEVIL)),
         power(target(OPPONENT.signi), -2000), when=YOUR_TURN, per_turn=1))
define_card("WX24-P3-088",  # Stolas, Wicked Devil
    auto(attacks(), may(mill(3), when(there_is(THIS_WAY.of(DEVIL)), mill(3, OPPONENT)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX24-P3-089",  # Opposing Mirrors, Small Trap
    enter(look_at(seen := top(YOU.deck)), may(trash(seen))),
    action(trash(THIS), look_at(seen := top(YOU.deck)), may(set_magic_box(seen))))
define_card("WX24-P3-090",  # Bluebeard, Wicked Devil
    auto(attacks(),
         may(mill(3),
             when(there_is(THIS_WAY.of(DEVIL)), may_pay(K, power(target(OPPONENT.signi), -5000))))))
define_card("WX24-P3-091",  # Dantalion, Wicked Devil
    auto(attacks(), when(there_is(YOU.signi.other.of(DEVIL)), mill_either_deck(3))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX24-P3-092",  # Merlucciidae, Water Phantom
    action([down(THIS), trash(choose(YOU.ener.of(WATER_BEAST)))],
        put_on_field(target(YOU.trash.of(WATER_BEAST)))),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX24-P3-093",  # Devil Hole
    put_on_field(target(YOU.trash.of(DEVIL))),
    price=auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), ANY_CARD),
               may_pay(trash(choose(YOU.ener.of(DEVIL))), to_hand(THIS.now_in(Zone.TRASH)))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
