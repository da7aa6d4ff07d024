"""Procedures of the rules that are written in the card language, and not as engine kernels."""

from dataclasses import replace

from ...engine.bytecode import InstructionFlag, Op
from ...engine.vocabulary import (
    AbilityKind,
    AttackVariant,
    Counter,
    Keyword,
    Rule,
    RuleAbility,
    Step,
    Vanishing,
    Verb,
    Zone,
)
from ..language.ability_changes import multiply, power_is_lowered
from ..language.causes import caused_by
from ..language.choices import any_number, charms_of
from ..language.constants import ANY
from ..language.control_flow import if_you_do, repeat, unless, when
from ..language.counters import spend, your
from ..language.effects import (
    crush,
    damage,
    discard,
    draw,
    shuffle,
    to_deck,
    to_ener,
    trash,
    vanish,
)
from ..language.expressions import (
    NOT_A_DRAW_PHASE,
    NOT_A_GROW_PHASE,
    YOUR_TURN,
    count,
    get_local,
    there_is,
)
from ..language.history import happened_this_turn
from ..language.lane_declarations import in_declared_lanes
from ..language.selectors import ALL_SIGNI, ANY_CARD, OPPONENT, THIS, THIS_WAY, YOU
from ..language.static_abilities import cannot, instead, redirect
from ..language.triggers import draws, is_crushed, is_vanished, leaves, uses
from ..language.turn_events import places_signi
from ..language.turn_rules import can_attack, must, skip
from ..model.abilities import Ability, Effect, Operation, flatten_effects


def _make_rule_ability(*effects: Effect) -> Ability:
    return Ability(AbilityKind.AUTO, flatten_effects(*effects))


_BODYGUARDS = Counter.MIKOMIKO_BODYGUARDS
_AT_HASTALYK = in_declared_lanes(OPPONENT.signi)
_HASTALYK_EFFECT = unless(
    OPPONENT, ANY, unless(OPPONENT, discard(1, OPPONENT), vanish(_AT_HASTALYK))
)

RULE_DEFINITIONS = {
    RuleAbility.MULLIGAN: _make_rule_ability(
        to_deck(any_number(YOU.hand)), when(there_is(THIS_WAY), shuffle(), draw(count(THIS_WAY)))
    ),
    RuleAbility.HAND_LIMIT: _make_rule_ability(discard(count(YOU.hand) - get_local(0))),
    RuleAbility.LANCER: _make_rule_ability(crush(1)),
    RuleAbility.S_LANCER: _make_rule_ability(
        when(there_is(OPPONENT.life), crush(1), otherwise=damage())
    ),
    RuleAbility.TAX: _make_rule_ability(
        Operation(
            Op.PAY,
            Verb.NONE,
            "pay the extra ener",
            flags=(InstructionFlag.AS_A_COST, InstructionFlag.STORED_AMOUNT),
        ),
        Operation(Op.PAY_TAXES, Verb.NONE, "pay the other costs"),
    ),
    RuleAbility.PREVENTION: _make_rule_ability(
        Operation(Op.PREVENT, Verb.PREVENT_DAMAGE, "prevent the damage")
    ),
    RuleAbility.BARRIER: _make_rule_ability(Operation(Op.PREVENT, Verb.PROTECT, "spend a Barrier")),
    RuleAbility.HASTALYK: replace(
        _make_rule_ability(when(there_is(_AT_HASTALYK), _HASTALYK_EFFECT)), is_timed=True
    ),  # It starts with its lane noted.
    RuleAbility.MIKOMIKO_BODYGUARD: _make_rule_ability(
        repeat(your(_BODYGUARDS), if_you_do(discard(1), spend(_BODYGUARDS)))
    ),
    RuleAbility.BATTLE_VANISH: _make_rule_ability(
        replace(vanish(THIS_WAY), mode=Vanishing.IN_BATTLE, flags=(InstructionFlag.IN_BATTLE,))
    ),
    RuleAbility.ZERO_POWER_VANISH: _make_rule_ability(
        replace(vanish(THIS_WAY), mode=Vanishing.FOR_WANT_OF_POWER)
    ),
    RuleAbility.TRASHING: _make_rule_ability(trash(THIS_WAY)),
    RuleAbility.CHARGING: _make_rule_ability(to_ener(THIS_WAY)),
}

SHORTHAND_DEFINITIONS = {
    (Keyword, Keyword.CANNOT_BE_VANISHED): cannot(is_vanished(THIS)),
    (Keyword, Keyword.CHARM_SHIELD): instead(
        is_vanished(THIS), cost=trash(charms_of(THIS)), optional=True
    ),
    (Keyword, Keyword.LURE): must(places_signi(OPPONENT, facing=THIS)),
    (Keyword, Keyword.ATTACKS_WHILE_DOWN): can_attack(THIS, AttackVariant.WHILE_DOWN),
    (Keyword, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS): cannot(
        caused_by(is_vanished(THIS), OPPONENT)
    ),
    (Keyword, Keyword.TURNS_WEAKENING): multiply(caused_by(power_is_lowered(THIS), OPPONENT), -1),
    (Keyword, Keyword.TRASHES_WHAT_IT_VANISHES): redirect(
        is_vanished(ALL_SIGNI, by=THIS), Zone.TRASH
    ),
    (Keyword, Keyword.VANISHES_TO_THE_TRASH): redirect(is_vanished(THIS), Zone.TRASH),
    (Keyword, Keyword.SHOOT): redirect(
        replace(is_vanished(ALL_SIGNI, by=THIS), qualifiers=(Vanishing.IN_BATTLE,)), Zone.TRASH
    ),
    (Rule, Rule.SKIP_ENER_PHASE): skip(YOU, Step.ENER),
    (Rule, Rule.SKIP_GROW_PHASE): skip(YOU, Step.GROW),
    (Rule, Rule.DRAW_ONLY_ONE): cannot(
        draws(YOU), when=~NOT_A_DRAW_PHASE & happened_this_turn(draws(YOU))
    ),
    (Rule, Rule.CANNOT_USE_SPELLS): cannot(uses(YOU, ANY_CARD.spells)),
    (Rule, Rule.CANNOT_GAIN_CARDS): cannot(
        leaves(YOU.cards, Zone.HAND), when=YOUR_TURN & NOT_A_DRAW_PHASE & NOT_A_GROW_PHASE
    ),
    (Rule, Rule.LIFE_CANNOT_BE_CRUSHED): cannot(is_crushed(YOU)),
    (Rule, Rule.VANISHED_SIGNI_ARE_TRASHED): redirect(is_vanished(YOU.signi), Zone.TRASH),
    (Rule, Rule.POWERLESS_SIGNI_ARE_TRASHED): redirect(
        is_vanished(YOU.signi.power(at_most=0)), Zone.TRASH
    ),
}
"""The ability that each of SHORTHAND_KEYWORDS and SHORTHAND_RULES names, in that order."""
