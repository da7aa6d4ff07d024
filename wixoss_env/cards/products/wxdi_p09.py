"""Cards of WXDi-P09."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATOM, ATTACK_PHASE, BLACK, BLUE,
    CANNOT_ATTACK, DEVIL, DOWN, EARTH_BEAST, FREE, FROZEN, GEM, LANCER, MAIN_PHASE, NOTED,
    NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN,
    PAID_EXTRA, RED, THAT, THIS, THIS_WAY, TURN_ENDS, UP, VALOR, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Counter, Duration, Group,
    Icon, Keyword, Likeness, Marker, Rule, Status, Step, Vanishing, Zone, action, activates,
    add_craft, among, arrives, at_end_of_turn, attach_accessory, attacks, auto, awaken, base_power,
    become, bet, both, cannot, caused_by, choose, coins, colors_among, const, count, declare_class,
    dig, discard, discard_at_random, down, draw, dream_team, during, ener_charge, enter, enters,
    erase_lane, exclude, freeze, gain, give_player, grant, happened_this_turn, host_of, if_you_do,
    in_zone, instead, is_risen_on, is_targeted, is_vanished, it_is, leaves, levels_among, look_at,
    lose_abilities, lower_cost, mark_lane, maximum, may, may_pay, mill, negate_attack, note, one_of,
    power, power_of, prevent_damage, put_on_field, put_under, reveal, rule, set_aside,
    set_aside_cards, shadow_against, skip, spends, takes_damage, target, then, there_is, this_turn,
    through_opponents_turn, times_this_turn, to_bottom, to_hand, to_hand_or_field, to_top, top,
    trash, turn_face_down, turn_face_up, under, unless, up, uses, vanish, when, you_use,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

KETCHACHA = define_card("WXDi-P09-TK01A",  # Ketchacha, Code: Eat
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS), +10000))))
SEABURA_MASHIMASHI = define_card("WXDi-P09-TK02A",  # Back Fat Mashimashi, Code: Eat
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS), LANCER))))
ONTAMA = define_card("WXDi-P09-TK03A",  # Soft-Boiled Egg, Code: Eat
    in_zone(Zone.ACCESSORY, instead(leaves(host_of(THIS)), down(THAT),
                                    cost=exclude(THIS.now_in(Zone.ACCESSORY)), optional=True)))
define_card("WXDi-P09-001",  # Bravery Heroines
    this_turn(const(lower_cost(YOU.cards.lrigs | YOU.cards.assists, 4 * ANY), once=True)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P09-002",  # Space Mother
    to_top(OPPONENT.signi),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P09-003",  # Twinkling Eyes of Doom
    erase_lane(OPPONENT, duration=Duration.THROUGH_OPPONENTS_NEXT_TURN),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P09-004",  # Countdown Heels
    declare_class(),
    then(to_hand(target(YOU.trash.signi.with_guard(False).sharing(Likeness.NOTED_CLASS)
                        .level(at_least=1, at_most=3), up_to=3).together(Group.DIFFERENT_LEVELS))))
define_card("WXDi-P09-005",  # Carnival -TI-
    action(discard(1),
           grant(THIS, auto(attacks(),
                            one_of(draw(1), ener_charge(1), trash(target(OPPONENT.signi))),
                            per_turn=1)),
           per_turn=1),
    action(FREE, become(target(OPPONENT.signi, up_to=2), SERVANT_ZERO), per_game=True))
define_card("WXDi-P09-006",  # Layla =Overtake=
    action(down(THIS),
           grant(target(YOU.signi.of(RED)),
                 auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=8000))), per_turn=1))),
    action(trash(YOU.hand),
           this_turn(auto(attacks(THAT),
                          during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD))),
                          once=True),
                     about=THIS),
           per_game=True))
define_card("WXDi-P09-007",  # Mel - Cheers
    enter(add_craft(KETCHACHA), add_craft(SEABURA_MASHIMASHI), add_craft(ONTAMA)),
    action(ANY, attach_accessory(target(YOU.signi), choose(YOU.lrig_deck.signi.crafts))),
    action(FREE,
           during(Duration.OPPONENTS_NEXT_TURN,
                  cannot(uses(OPPONENT, ANY_CARD.spells) | activates(OPPONENT.cards))),
           per_game=True))
define_card("WXDi-P09-008",  # Mama ♥ 3 MODE Love
    action(trash(choose(YOU.ener.signi, 3).together(Group.DIFFERENT_LEVELS)),
           vanish(target(OPPONENT.signi.level(at_least=3))),
           when=levels_among(YOU.ener.signi) >= 3, per_turn=1),
    action(FREE, during(Duration.OPPONENTS_NEXT_TURN, instead(takes_damage(YOU), once=True)),
           per_game=True))
define_card("WXDi-P09-009",  # Nanashi, Part Three Dance
    const(power(OPPONENT.signi.that_are(Status.INFECTED), -3000), when=YOUR_TURN & AN_ATTACK_PHASE),
    enter(mark_lane(OPPONENT, Marker.VIRUS)),
    action(FREE,
           at_end_of_turn(turn_face_down(YOU.signi),
                          during(Duration.OPPONENTS_NEXT_TURN,
                                 auto(OPPONENTS_ATTACK_PHASE_STARTS,
                                      turn_face_up(THAT.now_in(Zone.FACE_DOWN))),
                                 about=THIS_WAY)),
           per_game=True))
define_card("WXDi-P09-010",  # Guzuko, Worthless Queen of Triumph
    enter(look_at(seen := top(YOU.deck, 5)), trash(choose(among(seen))), to_bottom(seen)),
    action(K + ANY, put_on_field(target(YOU.trash.signi)), per_turn=1),
    action(FREE,
           this_turn(auto(caused_by(enters(YOU.signi), ANY_CARD),
                          power(target(OPPONENT.signi), -8000))),
           per_game=True))
define_card("WXDi-P09-027",  # Dona "Go For It!"
    enter(dig(4, YOU.deck.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2)))
define_card("WXDi-P09-030",  # Dona "Glittering!"
    enter(put_on_field(choose(YOU.hand.signi, up_to=1), enter=False)),
    enter(put_on_field(choose(YOU.hand.signi, up_to=1), enter=False), cost=W + ANY),
    enter(dig(5, YOU.deck.signi, up_to=2), cost=3 * ANY))
define_card("WXDi-P09-031",  # Dona "Escape!"
    enter(this_turn(skip(OPPONENT, Step.SIGNI_ATTACK)), this_turn(skip(YOU, Step.SIGNI_ATTACK)),
          cost=discard(2)))
define_card("WXDi-P09-032",  # Aya's Turn!
    enter(to_bottom(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WXDi-P09-033",  # Aya's Dancing with the Stars!
    enter(draw(1)),
    enter(gain(Counter.COINS, 2)))
define_card("WXDi-P09-034",  # Aya's Tatami Flip!
    enter(turn_face_down(target(OPPONENT.signi)),
        at_end_of_turn(turn_face_up(THAT.now_in(Zone.FACE_DOWN)),
                       trash(THAT.now_in(Zone.FACE_DOWN)),
            about=THIS_WAY)))
define_card("WXDi-P09-035",  # Aya's Enchantment!
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(to_bottom(target(OPPONENT.signi.that_are(DOWN))), cost=4 * ANY))
define_card("WXDi-P09-036",  # Aya's Holograph!
    enter(grant(THIS, auto(attacks(OPPONENT.lrigs_or_signi),
        reveal(revealed := both(top(YOU.deck), top(OPPONENT.deck))),
        note(maximum(count(THIS_WAY.with_life_burst()), count(THIS_WAY.with_life_burst(False)))),
        to_bottom(revealed), when(NOTED >= 2, negate_attack())))))
define_card("WXDi-P09-038",  # LION//Memoria, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(Status.AWAKE),
              may_pay(2 * W,
                      grant(THIS, auto(attacks(), up(THIS), lose_abilities(THIS), per_turn=1))))),
    auto(you_use(ANY_CARD.spells), awaken(),
         when=times_this_turn(you_use(ANY_CARD.spells)).equals(3)))
define_card("WXDi-P09-039",  # Ril//Memoria, Crimson Warlord
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 1,
              vanish(target(OPPONENT.signi.power(at_most=8000))))),
    enter(put_on_field(target(YOU.trash.signi.with_icon(Icon.RISE))), cost=R + ANY),
    action(coins(1), reveal(choose(OPPONENT.lrig_deck, by=OPPONENT))))
define_card("WXDi-P09-041",  # Indigolite, Natural Pyroxene
    const(power(THIS, +3000), when=count(YOU.trash.of(GEM)) >= 5),
    auto(is_vanished(YOU.signi.of(GEM)), discard(1, OPPONENT), per_turn=1),
    action(discard(1), look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))), trash(seen),
           per_turn=1),
    burst=[draw(2), put_on_field(choose(YOU.hand.of(GEM), up_to=1))])
define_card("WXDi-P09-043",  # Contempora, Jade Beauty Queen
    const(grant(YOU.signi,
                shadow_against(ANY_CARD.lrigs_or_signi.level(at_least=1, at_most=2))),
          when=OPPONENTS_TURN),
    auto(arrives(THIS.now_in(Zone.TRASH), by=OPPONENT),
         may_pay(ANY, to_hand(THIS.now_in(Zone.TRASH)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P09-044",  # Mel//Memoria, Code: Order
    enter(put_under(THIS, top(YOU.deck, 2))),
    action(G, look_at(seen := top(YOU.deck, 2)), put_under(THIS, choose(among(seen))),
           to_bottom(seen)),
    action(trash(choose(under(THIS), 2).together(Group.SAME_NAME)), grant(THIS, LANCER)),
    action(coins(1), power(THIS, +5000)))
define_card("WXDi-P09-045",  # Werewolf, Wretched Play Queen
    auto(attacks(),
         when(happened_this_turn(enters(YOU.signi, Zone.TRASH)),
              may_pay(K, power(target(OPPONENT.signi), -10000)))),
    action(discard(3), put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WXDi-P09-046",  # Nanashi//Memoria, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS, put_under(THIS, top(YOU.deck))),
    auto(attacks(), power(target(OPPONENT.signi, up_to=2), -3000 * count(under(THIS)))),
    action(coins(2), power(target(OPPONENT.signi), -5000), per_turn=1))
define_card("WXDi-P09-047",  # True Yuzuki//Memoria, Dragon Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when((count(YOU.life) <= 1) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT)))),
    auto(attacks(),
         when(happened_this_turn(arrives(OPPONENT.trash, Zone.ENER, by=YOU)),
              may_pay(R + G + ANY, grant(THIS, ASSASSIN)))))
define_card("WXDi-P09-048",  # Piruluk APEX//Memoria, Code: Heart
    const(grant(THIS, shadow_against(ANY_CARD.spells))),
    auto(you_use(YOU.cards.spells),
         may_pay(U | K, power(target(OPPONENT.signi), -8000)), per_turn=1),
    enter(dig(3, YOU.deck.spells, rest=trash)))
define_card("WXDi-P09-049",  # Driver's Ed, Code: Maze
    const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(1))), when=OPPONENTS_TURN))
define_card("WXDi-P09-050",  # G-Lab, Code: Art
    enter(look_at(seen := top(YOU.deck, 2)), to_top(kept := choose(among(seen))),
          to_bottom(among(seen).but(kept))),
    auto(YOUR_TURN_ENDS,
         when(it_is(UP),
              may(reveal(seen := top(YOU.deck)), when(there_is(among(seen).spells), draw(1))))))
define_card("WXDi-P09-051",  # Dona//Memoria, Phantom Spirit
    enter(model := target(ALL_SIGNI),
          when(there_is(among(model)), through_opponents_turn(base_power(THIS, power_of(model)))),
          cost=W),
    action(coins(3), dig(3, YOU.deck.signi), per_turn=1),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P09-052",  # Yukayuka//Memoria, Medium Trickster
    auto(YOUR_ATTACK_PHASE_STARTS, unless(OPPONENT, ANY, lose_abilities(OPPONENT.signi))),
    burst=[lose_abilities(OPPONENT.signi), draw(1)])
define_card("WXDi-P09-053",  # Scutum, Natural Planet
    enter(through_opponents_turn(grant(target(YOU.signi.level(1), up_to=2),
                                       const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
                                             when=OPPONENTS_TURN)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P09-054",  # Fionn mac Cumhaill, Blessed General
    auto(YOUR_TURN_ENDS, may_pay(down(THIS), one_of(trash(target(OPPONENT.signi)), draw(1)))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P09-055",  # Howling Shout
    through_opponents_turn(power(ally := target(YOU.signi), +5000)),
    when(there_is(among(ally).named("コードハート LION//メモリア", "幻獣 LOVIT//メモリア",
                                    "爆砲 WOLF//メモリア")),
         awaken(ally)),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P09-056",  # Mata Hari, Crimson General
    enter(vanish(target(OPPONENT.signi.power(at_most=3000))), cost=coins(2)))
define_card("WXDi-P09-058",  # LOVIT//Memoria, Phantom Beast
    const(grant(THIS,
                auto(YOUR_TURN_ENDS,
                     trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
          when=it_is(Status.AWAKE)),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), awaken()))
define_card("WXDi-P09-059",  # KikunoJoe, Natural Planet
    action(trash(choose(YOU.hand.level(1))), vanish(target(OPPONENT.signi.power(at_most=5000))),
           per_turn=1))
define_card("WXDi-P09-060",  # Meerkat, Phantom Terra Beast
    auto(is_vanished(YOU.signi.of(EARTH_BEAST).power(at_least=10000)),
         trash(choose(OPPONENT.ener, by=OPPONENT)), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(YOU.signi), 2000 * count(YOU.signi.of(EARTH_BEAST)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P09-061",  # Diabolos, Crimson Evil
    auto(attacks(), may_pay(R, vanish(target(OPPONENT.signi.power(at_most=10000))))),
    enter(trash(YOU.hand)))
define_card("WXDi-P09-062",  # Divine Dance
    one_of(may_pay(R, to_hand(target(YOU.trash.of(VALOR)))),
           [foe := target(OPPONENT.signi.power(at_most=10000)),
            if_you_do(trash(choose(YOU.hand.of(VALOR))), vanish(foe))]))
define_card("WXDi-P09-063",  # Kimaris, Azure Evil
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(DEVIL)), draw(1)))))
define_card("WXDi-P09-064",  # Volans, Natural Planet
    enter(trash(choose(OPPONENT.hand, up_to=2, by=OPPONENT)), draw(count(THIS_WAY), OPPONENT)))
define_card("WXDi-P09-065",  # Cream Soda, Code: Eat
    enter(when(there_is(OPPONENT.signi.that_are(FROZEN)), look_at(OPPONENT.hand),
               if_you_do(to_bottom(choose(OPPONENT.hand.with_guard(False), up_to=1)),
                         draw(1, OPPONENT)))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P09-066",  # Aya//Memoria, Medium Trickster
    action(FREE,
        if_you_do(set_aside(choose(YOU.hand)),
            during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
                const(give_player(YOU,
                    action(FREE, to_hand(choose(set_aside_cards(YOU))),
                        timing=(MAIN_PHASE, ATTACK_PHASE), when=there_is(set_aside_cards(YOU)))))),
            during(Duration.OPPONENTS_NEXT_TURN,
                auto(TURN_ENDS, to_hand(choose(set_aside_cards(YOU)))))),
        per_turn=1),
    action(coins(2), draw(1), per_turn=1),
    burst=[down(stopped := target(OPPONENT.signi)), freeze(stopped), draw(1)])
define_card("WXDi-P09-067",  # Sazanami, Code: Ride
    auto(is_risen_on(), look_at(OPPONENT.hand)),
    action(down(THIS), draw(2), discard(2)),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P09-068",  # Fuji Aoi, Natural Planet
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).level(1)), draw(1), otherwise=to_bottom(seen))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-P09-069",  # LIVELY LIVE
    through_opponents_turn(grant(target(YOU.signi.named("羅菌姫 みこみこ//メモリア",
                                                        "中罠 ゆかゆか//メモリア",
                                                        "羅原 まほまほ//メモリア")
                                        | YOU.signi.of(BLUE)),
                                 auto(is_targeted(THIS), discard_at_random(), per_turn=1))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-P09-070",  # Kasuga no Kami, Jade Angel
    const(power(THIS, +4000), when=colors_among(YOU.ener) >= 2))
define_card("WXDi-P09-071",  # Marbling, Jade Beauty
    auto(is_vanished(), grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED),
         when=NOT_YOUR_MAIN_PHASE),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-P09-072",  # Fleming, Jade Wisdom
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.life).equals(5), ener_charge(1)),
         when(count(YOU.life).equals(4), draw(1))))
define_card("WXDi-P09-073",  # WOLF//Memoria, Explosive Gun
    const(grant(THIS, auto(YOUR_TURN_ENDS, ener_charge(1))), when=it_is(Status.AWAKE)),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), awaken()))
define_card("WXDi-P09-074",  # Moray, Phantom Aquatic Beast
    enter(ally := target(YOU.signi),
          when(count(YOU.hand) >= 5, power(ally, +5000), otherwise=power(ally, +3000))),
    enter(to_hand(target(YOU.ener.signi)), cost=coins(2)),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P09-075",  # Skunk Type: Drei
    auto(TURN_ENDS, may_pay(G, vanish(target(OPPONENT.signi.power(at_least=10000))))),
    auto(is_vanished(), vanish(target(OPPONENT.signi.power(at_least=10000))),
         when=AN_ATTACK_PHASE))
define_card("WXDi-P09-076",  # Nourishment
    when(PAID_EXTRA, ener_charge(3), otherwise=ener_charge(2)),
    cost=bet(2),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P09-077",  # Gefjon, Doomed Angel
    action(down(THIS), mill(3)),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P09-078",  # Oigona, Natural Bacteria
    auto(enters(YOU.signi.named("羅菌姫 ナナシ//メモリア")), may_pay(ANY, put_under(THAT, THIS))),
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.hand.of(BLACK)))))
define_card("WXDi-P09-079",  # Voyni, Code: Old
    auto(arrives(YOU.trash.level(1), Zone.DECK), put_on_field(THAT.now_in(Zone.TRASH)),
         at_end_of_turn(trash(THAT), about=THIS_WAY), when=YOUR_MAIN_PHASE, per_turn=1),
    enter(mill(3), cost=coins(1)))
define_card("WXDi-P09-080",  # Jacques de Molay, Doomed General
    auto(enters(YOU.signi, Zone.TRASH), through_opponents_turn(power(THIS, +4000)), per_turn=1),
    action(coins(3), put_on_field(target(YOU.trash.signi.of(BLACK))), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WXDi-P09-081",  # Mahomaho//Memoria, Natural Element
    auto(attacks(), unless(OPPONENT, discard(1, OPPONENT), mill(4, OPPONENT))))
define_card("WXDi-P09-082",  # Fe, Natural Element
    enter(when(count(YOU.trash.of(ATOM)) >= 7, power(target(OPPONENT.signi), -12000)),
          cost=2 * ANY))
define_card("WXDi-P09-083",  # Prison Please
    foe := target(OPPONENT.signi),
    when(PAID_EXTRA, power(foe, -12000), otherwise=power(foe, -7000)),
    cost=bet(2),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
