"""Ability nodes, and the effect steps that they consist of.

The types are mutually recursive: an ability holds steps, and a step can grant an ability.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ...engine.bytecode import CardSetRegister, InstructionFlag, Op, RelativePlayer, Role
from ...engine.vocabulary import AbilityKind, Event, Keyword, Timing, Verb, Zone
from ..errors import CardError
from ..formatting import format_enum_name
from .ener import FREE, Ener
from .expressions import (
    ALWAYS,
    Amount,
    CardChoice,
    CardOperand,
    CardSelector,
    Condition,
    Number,
    get_selector,
    iterate_choices,
)
from .printed_values import PrintedValues
from .triggers import EventFilter

type EffectStep = Operation | Conditional | OptionalEffect | ModalEffect | CardChoice | Ener
type Effect = EffectStep | Iterable[Effect]

_STATIC_VERBS = {
    Event.ATTACKS: Verb.STOP_ATTACK,
    Event.WOULD_TAKE_DAMAGE: Verb.PREVENT_DAMAGE,
    Event.WOULD_LOSE_GAME: Verb.PREVENT_DAMAGE,
    Event.IS_CRUSHED: Verb.PREVENT_DAMAGE,
    Event.IS_VANISHED: Verb.PROTECT,
    Event.IS_AFFECTED: Verb.PROTECT,
    Event.IS_TARGETED: Verb.PROTECT,
    Event.LOSES_ABILITY: Verb.PROTECT,
    Event.LEAVES: Verb.PROTECT,
}
"""The verb of an ability that prohibits, replaces or taxes each event."""
_AUXILIARY_VERBS = (Verb.DISCARD, Verb.DOWN, Verb.TRASH, Verb.MILL, Verb.SPEND)


@dataclass(frozen=True, eq=False)
class Operation:
    """A step that compiles to one instruction."""

    op: Op
    verb: Verb
    text: str
    """An English template, with the placeholders `{}` for `cards` and `{host}` for `host`."""
    cards: CardOperand | None = None
    amount: int | Amount | Ability | PrintedValues | str = 0
    """A number, or what a change gives: an ability, a Craft's values or a LRIG type."""
    who: RelativePlayer = RelativePlayer.YOU
    mode: int = 0
    operand: int | Ability | PrintedValues = 0
    """An integer operand, a timed ability, or the Craft card to create."""
    host: CardOperand | None = None
    """A second card operand, such as the SIGNI that receives a Charm."""
    flags: tuple[InstructionFlag, ...] = ()
    ener: Ener = FREE
    group: int = 0
    """The `Instruction.group` operand."""
    is_all_or_none: bool = False
    """Whether its own choice picks nothing unless enough cards can be acted on."""

    def __post_init__(self) -> None:
        if "{}" in self.text and not isinstance(self.cards, CardSelector | CardChoice):
            raise CardError(f"expected cards such as target(OPPONENT.signi), got {self.cards!r}")

    @property
    def choices(self) -> list[CardChoice]:
        """The choices that its operands depend on, in evaluation order."""
        return [
            choice for operand in (self.host, self.cards) for choice in iterate_choices(operand)
        ]

    @property
    def crafts(self) -> list[PrintedValues]:
        """The Crafts that it creates, or turns cards into."""
        return [item for item in (self.operand, self.amount) if isinstance(item, PrintedValues)]

    @property
    def is_auxiliary(self) -> bool:
        """Whether it may only pay or prepare for another step; downing an opposing SIGNI is not."""
        is_on_opponent = self.cards is not None and get_selector(self.cards).owners == (
            RelativePlayer.OPPONENT,
        )
        return self.verb in _AUXILIARY_VERBS and (self.verb == Verb.MILL or not is_on_opponent)


@dataclass(frozen=True, eq=False)
class Conditional:
    """A step that runs `steps` if `condition` is true, and else `otherwise`."""

    condition: Condition
    steps: tuple[EffectStep, ...]
    otherwise: tuple[EffectStep, ...] = ()
    has_early_targets: bool = False
    """Whether its targets are chosen when the card is used."""
    repeat_count: Number | None = None
    """For a loop: how many times `steps` run. `condition` then only supplies the text."""
    is_repeatable: bool = False
    """Whether an `AGAIN` in `steps` restarts them."""


@dataclass(frozen=True, eq=False)
class OptionalEffect:
    """A step that runs `steps` if a player accepts and pays `cost`, and else `otherwise`."""

    cost: tuple[EffectStep, ...]
    steps: tuple[EffectStep, ...]
    otherwise: tuple[EffectStep, ...] = ()
    who: RelativePlayer = RelativePlayer.YOU
    keyword: str = ""
    """The display name, such as "Bet", if this is an optional part of a card's cost."""
    max_count: int = 1
    """How many times an optional part of a card's cost can be paid."""
    is_forced: bool = False
    """Whether `cost` must be paid if it can be."""


@dataclass(frozen=True, eq=False)
class ModalEffect:
    """A step that runs the `count` of `options` that the player chooses, in printed order."""

    options: tuple[tuple[EffectStep, ...], ...]
    count: Number
    is_up_to: bool
    """Whether the player may choose fewer than `count`."""
    is_chosen_early: bool
    """Whether the modes are chosen when the card is used, and not when this step is reached."""
    chooser: RelativePlayer = RelativePlayer.YOU
    min_count: Number | None = None
    """With `is_up_to`: the number of modes that must be chosen."""
    quantity_text: str = ""
    """The English for the number of modes, if `count` alone does not give it."""


@dataclass(frozen=True, eq=False)
class Ability:
    """An ability of a card or of the rules. Invalid values raise `CardError`."""

    kind: AbilityKind
    steps: tuple[EffectStep, ...]
    cost: tuple[EffectStep, ...] | None = None
    """None if nothing is printed before the colon; a free cost still makes an Enter optional."""
    condition: Condition = ALWAYS
    trigger: EventFilter | None = None
    timings: tuple[Timing, ...] = ()
    gained_timings: tuple[Timing, ...] = ()
    """The timings that are not printed, and that only `condition` restricts."""
    uses_per_turn: int = 0
    once: bool = False
    zone: Zone | None = None
    """The zone in which it is active instead of the field."""
    is_everywhere: bool = False
    """Whether it is a Const that is active in every zone."""
    role: Role = Role.TRIGGER
    factor: int = 1
    """The multiplier of a scaling."""
    destination: Zone = Zone.DECK
    """Where a redirection sends the card."""
    is_optional: bool = False
    """Whether a replacement may be declined."""
    is_timed: bool = False
    is_unsuppressible: bool = False
    """Whether it triggers on entering even if Enter abilities do not."""
    answers_team_pieces: bool = False
    precedes_spell: bool = False
    """Whether this Enter resolves at once, before the spell that its card cut in on."""
    has_priced_option: bool = False
    """Whether its optional cost changes its ener cost, and so is declared before the payment."""
    has_priced_modes: bool = False
    """Whether its ener cost rises with the number of chosen modes."""
    per_game: bool = False
    grouped: bool = False
    is_immediate: bool = False
    """Whether it resolves before all other queued triggers, since it stands for a cost."""
    min_events: int = 1
    """If `grouped`: how many events of one effect it needs."""
    is_soul_ability: bool = False
    """Whether it belongs to the SIGNI that has its card as a Soul, and not to the card itself."""
    is_granted: bool = False
    has_layer_icon: bool = False
    ends_with_source: bool = False
    displayed_keywords: tuple[Keyword, ...] = ()
    keyword: str = ""
    """The game's name for the ability, if it has one."""
    prior_choices: tuple[CardChoice, ...] = ()
    """For the label of a mode: the choices that the enclosing effect has already made."""

    def __post_init__(self) -> None:
        if not isinstance(self.condition, Condition):
            raise CardError(f"when= takes a condition such as YOUR_TURN, got {self.condition!r}")
        if self.uses_per_turn not in (0, 1, 2):
            raise CardError(f"per_turn must be 1 or 2, got {self.uses_per_turn!r}")
        if not self.steps and not self.is_queried:
            raise CardError(
                f"effects is empty, so this {format_enum_name(self.kind)} ability does nothing"
            )
        if invalid := [timing for timing in self.timings if not isinstance(timing, Timing)]:
            raise CardError(f"expected a timing such as ATTACK_PHASE, got {invalid[0]!r}")

    @property
    def is_queried(self) -> bool:
        """Whether the rules query it before an event, so that it is never queued as a trigger."""
        is_query = self.trigger is not None and self.trigger.event >= Event.CHANGES_POWER
        return is_query or self.role != Role.TRIGGER

    @property
    def is_continuous(self) -> bool:
        """Whether its steps are continuous changes."""
        return self.kind == AbilityKind.CONST and self.role == Role.TRIGGER

    @property
    def ener(self) -> Ener:
        return sum((step for step in self.cost or () if isinstance(step, Ener)), FREE)

    @property
    def other_costs(self) -> tuple[EffectStep, ...]:
        return tuple(step for step in self.cost or () if not isinstance(step, Ener))

    @property
    def exceed_count(self) -> int:
        """The size of the Exceed in the cost of an Action, or 0."""
        costs = self.other_costs if self.kind == AbilityKind.ACTION else ()
        return sum(
            cost.cards.count
            for cost in costs
            if isinstance(cost, Operation)
            and InstructionFlag.KEYWORD_ACTION in cost.flags
            and cost.mode == Zone.LRIG_TRASH
            and isinstance(cost.cards, CardChoice)
            and isinstance(cost.cards.count, int)
        )

    @property
    def main_effect(self) -> Operation | None:
        """The first operation with a verb, ranking auxiliary operations and `Verb.LOOK` last."""
        operations = iterate_operations(self.steps, include_costs=False)
        return min(
            (operation for operation in operations if operation.verb != Verb.NONE),
            key=lambda operation: (operation.verb == Verb.LOOK, operation.is_auxiliary),
            default=None,
        )

    @property
    def secondary_effects(self) -> list[Operation]:
        """One non-auxiliary operation for each verb other than that of `main_effect`."""
        excluded_verbs = (Verb.NONE, Verb.LOOK, self.verb)
        by_verb = {
            operation.verb: operation
            for operation in iterate_operations(self.steps, include_costs=False)
            if not operation.is_auxiliary and operation.verb not in excluded_verbs
        }
        return list(by_verb.values())

    @property
    def verb(self) -> Verb:
        if self.role in (Role.REQUIREMENT, Role.PERMISSION):
            return Verb.GRANT if self.role == Role.PERMISSION else Verb.CHANGE_RULES
        if self.trigger and self.role != Role.TRIGGER:
            return _STATIC_VERBS.get(self.trigger.event, Verb.CHANGE_RULES)
        return self.main_effect.verb if self.main_effect else Verb.NONE

    @property
    def works_off_field(self) -> bool:
        """Whether it is active in another `zone`, or concerns its card's own moves or cost."""
        variants = self.trigger.variants if self.trigger else ()
        operands: list[CardOperand | None] = [variant.subject for variant in variants]
        if self.is_continuous:
            operands = [operation.cards for operation in iterate_operations(self.steps)]
        return (
            self.zone is not None
            or self.is_everywhere
            or any(
                isinstance(cards, CardSelector)
                and cards.card_sets == (CardSetRegister.THIS,)
                and cards.is_plain_reference
                and cards.zones != (Zone.FIELD,)
                for cards in operands
            )
        )

    @property
    def nested_abilities(self) -> list[Ability]:
        """The abilities that its steps grant or create as timed abilities."""
        operands = (
            operand
            for step in iterate_operations([*self.other_costs, *self.steps])
            for operand in (step.amount, step.operand)
        )
        return list(dict.fromkeys(operand for operand in operands if isinstance(operand, Ability)))

    def list_subtree(self) -> list[Ability]:
        """Return this ability and those nested in it at any depth, in pre-order."""
        return [
            self,
            *(ability for child in self.nested_abilities for ability in child.list_subtree()),
        ]


def flatten_effects(*effects: Effect) -> tuple[EffectStep, ...]:
    """Return the steps in `effects`, with nested lists and tuples expanded."""
    steps: list[EffectStep] = []
    for effect in effects:
        if isinstance(
            effect, Operation | Conditional | OptionalEffect | ModalEffect | CardChoice | Ener
        ):
            steps.append(effect)
        elif isinstance(effect, list | tuple):
            steps += flatten_effects(*effect)
        else:
            raise CardError(f"expected an effect such as draw(1), got {effect!r}")
    return tuple(steps)


def iterate_conditions(steps: Iterable[EffectStep]) -> Iterator[Condition]:
    """Yield the conditions in `steps` at any depth."""
    for step in steps:
        if isinstance(step, ModalEffect):
            yield from iterate_conditions(child for option in step.options for child in option)
        elif isinstance(step, Conditional | OptionalEffect):
            if isinstance(step, Conditional):
                yield step.condition
            yield from iterate_conditions((*step.steps, *step.otherwise))


def iterate_operations(
    steps: Iterable[EffectStep], include_costs: bool = True
) -> Iterator[Operation]:
    """Yield the operations in `steps` at any depth; of optional costs only if `include_costs`."""
    for step in steps:
        if isinstance(step, Operation):
            yield step
        elif isinstance(step, ModalEffect):
            yield from iterate_operations(
                (child for option in step.options for child in option), include_costs
            )
        elif isinstance(step, Conditional | OptionalEffect):
            cost_steps = step.cost if include_costs and isinstance(step, OptionalEffect) else ()
            yield from iterate_operations(
                (*cost_steps, *step.steps, *step.otherwise), include_costs
            )


def get_early_targets(steps: Iterable[EffectStep]) -> list[EffectStep]:
    """Return the targets chosen before `steps` run. A conditional defers its own by default."""
    targets: list[EffectStep] = []
    for step in steps:
        if isinstance(step, OptionalEffect):
            targets += get_early_targets([*step.steps, *step.otherwise])
        elif isinstance(step, Conditional) and step.has_early_targets:
            if_true, if_false = get_early_targets(step.steps), get_early_targets(step.otherwise)
            targets.append(replace(step, steps=tuple(if_true), otherwise=tuple(if_false)))
        elif isinstance(step, Operation | CardChoice):
            choices = step.choices if isinstance(step, Operation) else iterate_choices(step)
            targets += [choice for choice in choices if choice.method == "target"]
    return targets
