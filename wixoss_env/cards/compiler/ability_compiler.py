"""Compiles one ability into the instructions that the engine interprets."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from ...engine import bytecode, card_tables
from ...engine.bytecode import (
    CardSetRegister,
    Change,
    Group,
    InstructionFlag,
    Layer,
    Measure,
    Op,
    PickMode,
    RelativePlayer,
    Role,
)
from ...engine.state import MAX_CARDS
from ...engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    AbilityKind,
    Event,
    Verb,
    Zone,
)
from ..bitmasks import make_bitmask
from ..card import Card
from ..errors import CardError
from ..index.card_index import get_card_index
from ..language.choices import among
from ..language.constants import ANY
from ..language.expressions import get_local, make_mode_condition
from ..language.optional_costs import TIMES_PAID
from ..model.abilities import (
    Ability,
    Conditional,
    EffectStep,
    ModalEffect,
    Operation,
    OptionalEffect,
    get_early_targets,
    iterate_operations,
)
from ..model.ener import FREE, Ener
from ..model.expressions import (
    Amount,
    CardChoice,
    CardSelector,
    Condition,
    Number,
    Summand,
    get_card_sets,
    get_selector,
    iterate_choices,
)
from ..model.printed_values import PrintedValues
from ..model.traversal import iterate_nodes
from ..text.noun_phrases import describe_choice
from .declared_names import needs_unknown_names
from .event_filters import starts_with_value, write_event_filters
from .layers import get_change_layer, get_layer_mask
from .liveness import Liveness
from .lowering import lower_operation
from .object_identity import can_return_card, list_mentions
from .operands import OperandCompiler, write_cost
from .payability import (
    check_distinct_resources,
    check_is_countable,
    depends_on_hidden_cards,
    filter_eligible,
    get_resources,
    make_complete_condition,
    make_full_condition,
    make_paid_condition,
    make_payable_condition,
    needs_minimum_total,
    reserve_cards,
)
from .registers import BranchPath
from .table_writer import TableWriter
from .validation import check_change_zones, check_operation

_PICK_OPS = {
    "random": Op.PICK_AT_RANDOM,
    "top": Op.PICK_TOP,
    "bottom": Op.PICK_TOP,
    "until": Op.PICK_UNTIL,
    "all": Op.STORE_CARDS,
}
_CONSTANT_REGISTERS = {CardSetRegister.THIS, CardSetRegister.LRIG, CardSetRegister.OPPONENTS_LRIG}
_ORDERING_OPS = (Op.ARRANGE, Op.SET_FACE_DOWN, Op.CREATE)
"""The opcodes that keep the cards still to be handled in a temporary register."""


def _set_jump_targets(instructions: Iterable[bytecode.Instruction | None], address: int) -> None:
    for instruction in instructions:
        if instruction is not None:
            instruction.operand = address


def _depends_on_payment(number: Number) -> bool:
    """Return whether `number` reads the optional cost, or the cards that were paid."""
    nodes = list(iterate_nodes(number))
    return any(
        isinstance(node, Summand) and node.measure == Measure.PAID_EXTRA for node in nodes
    ) or any(
        isinstance(node, CardSelector) and CardSetRegister.AFFECTED in node.card_sets
        for node in nodes
    )


class AbilityCompiler:
    """Compiles one ability into rows of a `TableBuilder`."""

    def __init__(self, builder: TableWriter, ability: Ability, card: int) -> None:
        self.builder, self.ability, self.card = builder, ability, card
        self.operands = OperandCompiler(builder)
        self.operations = list(iterate_operations([*ability.other_costs, *ability.steps]))
        # Nested abilities are compiled first, so that this ability's code is contiguous.
        self.rows: dict[Ability | PrintedValues, int] = {
            nested: builder.add_abilities([nested], card) for nested in ability.nested_abilities
        }
        for craft in (craft for operation in self.operations for craft in operation.crafts):
            self.rows[craft] = builder.get_index(cast(Card, craft))
        self.registers = self.operands.registers
        self.registers.liveness = Liveness([*ability.other_costs, *ability.steps])
        self.flags: tuple[InstructionFlag, ...] = ()
        self.is_paying = False
        self.later_costs: Sequence[EffectStep] = ()
        """The parts of a cost after the operation that is being compiled."""
        self.compiled_operations: list[Operation] = []
        self.loop_starts: list[int] = []
        """The address of each enclosing `repeatable` block."""
        self.measured_choices = {
            choice
            for node in iterate_nodes(ability.steps)
            if isinstance(node, Summand)
            for choice in iterate_choices(node.cards)
        }
        """The choices that an amount or a condition reads, which therefore need a register."""

    @property
    def _next_address(self) -> int:
        return self.builder.lengths["code"]

    def write_ability(self, row: card_tables.AbilityRecord, is_spell: bool) -> None:
        """Append the code of the ability, and fill in its record `row`."""
        ability, operands = self.ability, self.operands
        row.timings, row.uses_per_turn = (
            make_bitmask(ability.timings + ability.gained_timings),
            ability.uses_per_turn,
        )
        row.once, row.off_field = ability.once, ability.works_off_field
        row.per_game, row.grouped = ability.per_game, ability.grouped
        row.answers_team_pieces = ability.answers_team_pieces
        row.is_soul_ability, row.is_optional = ability.is_soul_ability, ability.is_optional
        row.role, row.destination = ability.role, ability.destination
        row.zones = 0 if ability.zone is None else 1 << ability.zone
        row.zones |= make_bitmask(Zone) * ability.is_everywhere
        row.factor = ability.factor
        row.has_layer_icon, row.ends_with_source = ability.has_layer_icon, ability.ends_with_source
        row.is_unsuppressible, row.precedes_spell = (
            ability.is_unsuppressible,
            ability.precedes_spell,
        )
        row.keywords = make_bitmask(ability.displayed_keywords)
        # A timed ability starts with the value that its creator had stored.
        operands.has_stored_value = ability.is_timed or (
            ability.is_granted and bool(ability.displayed_keywords)
        )
        self._write_requirements(row)
        operands.has_stored_value = starts_with_value(ability)
        write_cost(row.cost, ability.ener)
        row.code.start = self._next_address
        if ability.role == Role.TAX:
            self._compile_tax(row.payable)
        else:
            self._compile_body(row, is_spell)
        row.code.stop = self._next_address
        row.dependency_mask, row.needs_subjects = (
            operands.dependency_mask,
            operands.uses_affected_cards,
        )
        row.reads_stored_value = operands.reads_stored_value
        self._write_layers(row)
        operands.has_stored_value = True
        self._write_targets(row.targets)

    def _write_requirements(self, row: card_tables.AbilityRecord) -> None:
        """Write to `row` the event filter, the condition and the payability of the ability."""
        ability, operands = self.ability, self.operands
        condition = ability.condition
        if ability.role == Role.REPLACEMENT:  # The event is cancelled before the cost is paid.
            check_distinct_resources(ability.cost or (), "the cost of a replacement")
        if not ability.role:
            if ability.kind != AbilityKind.ENTER:  # An Enter triggers even if it is unpayable.
                condition &= make_payable_condition(ability.cost or ())
        else:
            payable = make_full_condition(ability.cost or ())
            operands.write_condition(row.payable, payable)
            row.has_secret_cost = depends_on_hidden_cards(payable)
        if ability.trigger:
            is_action = ability.kind == AbilityKind.ACTION
            row.kind = AbilityKind.AUTO if is_action else ability.kind
            write_event_filters(self.builder, operands, row, ability, condition, self.card)
        else:
            operands.write_condition(row.condition, condition)

    def _write_layers(self, row: card_tables.AbilityRecord) -> None:
        ability = self.ability
        row.layers = get_layer_mask(ability)
        if ability.is_continuous:
            for granted in ability.nested_abilities:
                granted_row = self.builder.array[0].abilities[self.rows[granted]]
                row.layers |= granted_row.layers
                if granted_row.reads_stored_value and granted.displayed_keywords:
                    raise CardError("a keyword that a Const grants cannot read NOTED")
        elif ability.role == Role.PROHIBITION and row.event in (Event.ATTACKS, Event.GUARDS):
            row.layers = 1 << Layer.RESTRICTION
        if row.layers and self.operands.reads_transient_value:
            raise CardError("a Const cannot depend on an attack's damage or on last-known values")

    def _compile_tax(self, payable: bytecode.Span) -> None:
        """Pay the tax, or report that it was declined or that another has made it unpayable."""
        self.flags = (InstructionFlag.AS_A_COST,)
        if self.ability.is_optional:
            is_up = self.ability.trigger and self.ability.trigger.event == Event.IS_UPPED
            verb = Verb.UP if is_up else Verb.USE
            test = self._emit_optional_prompt(self.ability.cost or (), verb, True)
        else:
            test = self._emit_instruction(Op.JUMP_UNLESS)
            test.terms.start, test.terms.stop = payable.start, payable.stop
        payment = self._compile_payment(self.ability.cost or (), RelativePlayer.YOU)
        jump = self._emit_instruction(Op.JUMP)
        _set_jump_targets([test, *payment], self._next_address)
        self._emit_instruction(Op.PAY_TAXES).mode = 1
        jump.operand = self._next_address

    def _compile_priced_option(self, row: card_tables.AbilityRecord) -> list[bytecode.Instruction]:
        """Compile the whole cost with its option first. The option's ener joins the price."""
        costs = self.ability.cost or ()
        options = [cost for cost in costs if isinstance(cost, OptionalEffect)]
        if len(options) != 1:
            raise CardError(f"a price with PAID_EXTRA needs 1 optional cost, got {len(options)}")
        (option,) = options
        row.price_option = self._next_address
        prompt = self._emit_optional_prompt(option.cost, Verb.NONE, True)
        prompt.flag_mask |= 1 << InstructionFlag.EXTRA_COST | 1 << InstructionFlag.CHANGES_PRICE
        other_parts = [cost for cost in option.cost if not isinstance(cost, Ener)]
        jumps = self._compile_payment(other_parts, RelativePlayer.YOU)
        prompt.group = option.max_count
        if option.max_count > 1:
            check_is_countable(option.cost)
            self._emit_instruction(Op.JUMP).operand = row.price_option
        prompt.operand = self._next_address
        mandatory = [cost for cost in costs if cost is not option]
        return jumps + self._compile_payment(mandatory, RelativePlayer.YOU, is_modifiable=True)

    def _compile_body(self, row: card_tables.AbilityRecord, is_spell: bool) -> None:
        ability = self.ability
        is_chosen = ability.kind in (AbilityKind.PLAY, AbilityKind.ACTION) and not ability.trigger
        is_optional = not (is_chosen or ability.role) and (
            ability.kind == AbilityKind.BURST or ability.cost is not None
        )
        prompt = (
            self._emit_optional_prompt(ability.cost or (), ability.verb, True)
            if is_optional
            else None
        )
        early_modes = [
            step for step in ability.steps if isinstance(step, ModalEffect) and step.is_chosen_early
        ]
        mode_flags = [InstructionFlag.CHANGES_PRICE] * ability.has_priced_modes
        if mode_flags and [modes.is_up_to for modes in early_modes] != [True]:
            raise CardError("a price with MODES_CHOSEN needs one some_of() with up_to")
        with contextlib.ExitStack() as stack:

            def compile_mode_choices(is_after_payment: bool) -> dict[ModalEffect, int]:
                return {
                    modes: stack.enter_context(
                        self._compile_mode_choice(modes, RelativePlayer.YOU, *mode_flags)
                    )
                    for modes in dict.fromkeys(early_modes)
                    if _depends_on_payment(modes.count) == is_after_payment
                }

            mode_locals = compile_mode_choices(is_after_payment=False)
            self.flags = (InstructionFlag.AS_A_COST,)
            row.exceed = ability.exceed_count
            waiver = self._emit_instruction(Op.SKIP_COST) if row.exceed else None
            if ability.has_priced_option:
                payment = self._compile_priced_option(row)
            else:
                payment = self._compile_payment(ability.cost or (), RelativePlayer.YOU, is_chosen)
            _set_jump_targets([waiver], self._next_address)
            self.flags, row.effect_start = (), self._next_address
            mode_locals |= compile_mode_choices(is_after_payment=True)
            self._compile_steps(get_early_targets(ability.steps))
            for modes, local in mode_locals.items():
                self._compile_modes(modes, local, list(map(get_early_targets, modes.options)))
            if is_spell:
                self._emit_instruction(Op.CUT_IN)
            self._compile_steps(ability.steps, mode_locals)
        _set_jump_targets([prompt, *payment], self._next_address)

    def _write_targets(self, selector: bytecode.Selector) -> None:
        """Write to `selector` the cards that the main effect could act on, for the bots."""
        operation = self.ability.main_effect
        cards = get_selector(operation.cards) if operation and operation.cards else None
        if (
            cards
            and not cards.has_clauses
            and not {*cards.card_sets, *cards.excluded_sets, *cards.reference_sets}
            - _CONSTANT_REGISTERS
        ):
            levels, powers = (
                (None, None) if any(isinstance(bound, Amount) for bound in bounds) else bounds
                for bounds in (cards.level_bounds, cards.power_bounds)
            )
            self.operands.write_selector(
                selector, replace(cards, level_bounds=levels, power_bounds=powers)
            )

    def _emit_instruction(
        self,
        op: Op,
        cards: CardSelector | None = None,
        *flags: InstructionFlag,
        has_measured_total: bool = False,
    ) -> bytecode.Instruction:
        bounds = (*cards.level_bounds, *cards.power_bounds) if cards else ()
        variable_bounds = {bound for bound in bounds if isinstance(bound, Amount)}
        # One variable bound is evaluated once. Otherwise each is evaluated for every candidate.
        is_measured = len(variable_bounds) == 1 and not self.ability.is_continuous
        is_measured &= not has_measured_total
        for bound in variable_bounds if is_measured else ():
            self.operands.write_amount(self._emit_instruction(Op.MEASURE).terms, bound)
        operands = cards.alternatives if cards else ()
        if operands and all(item.card_sets or Zone.DECK not in item.zones for item in operands):
            flags += (InstructionFlag.NOT_A_SEARCH,)
        instruction: bytecode.Instruction = self.builder.allocate_row("code")
        instruction.op, instruction.flag_mask = op, make_bitmask(self.flags + flags)
        self.operands.write_selector(instruction.cards, cards, is_measured)
        return instruction

    def _compile_payment(
        self, costs: Sequence[EffectStep], payer: RelativePlayer, is_modifiable: bool = False
    ) -> list[bytecode.Instruction]:
        """Compile `costs` in order, with all ener paid at the first ener cost.

        Colorless ener is paid last if a later part needs cards of the ener zone. Return the
        instructions that jump if a part has become unpayable or was prohibited.
        """
        ener = sum((cost for cost in costs if isinstance(cost, Ener)), FREE)
        index = next((index for index, cost in enumerate(costs) if isinstance(cost, Ener)), 0)
        later = [cost for cost in costs[index:] if not isinstance(cost, Ener)]
        is_ener_last = set(ener.symbols) == set(ANY.symbols) and Zone.ENER in get_resources(later)
        parts = [*costs[:index], *([*later, ener] if is_ener_last else [ener, *later])]
        are_costs = InstructionFlag.AS_A_COST in self.flags
        jumps, has_paid, was_paying, self.is_paying = [], False, self.is_paying, True
        for part_count, part in enumerate(parts, 1):
            if isinstance(part, ModalEffect):
                jumps += self._compile_alternative_costs(part, payer)
            elif not isinstance(part, Ener):
                if has_paid and self._is_independent(part):
                    jumps.append(
                        self._emit_jump_unless(make_payable_condition([part], are_costs, payer))
                    )
                self.later_costs = parts[part_count:] if isinstance(part, Operation) else ()
                self._compile_steps([part])
                self.later_costs = ()
                if not are_costs and (paid := make_paid_condition(part)).sums:
                    # This test of THIS_WAY does not read the subjects of a grouped trigger.
                    uses_affected_cards = self.operands.uses_affected_cards
                    jumps.append(self._emit_jump_unless(paid))
                    self.operands.uses_affected_cards = uses_affected_cards
            elif is_modifiable or ener != FREE:
                flags = [InstructionFlag.MODIFIABLE_COST] * is_modifiable
                jumps.append(self._emit_instruction(Op.PAY, None, *flags))
                jumps[-1].who = payer
                write_cost(jumps[-1].cost, ener)
            has_paid |= part != FREE
        self.is_paying = was_paying
        return jumps

    def _compile_alternative_costs(
        self, modes: ModalEffect, payer: RelativePlayer
    ) -> list[bytecode.Instruction]:
        """Have `payer` pay one of the payable options of `modes`. Return the failure jumps."""
        are_costs = InstructionFlag.AS_A_COST in self.flags
        conditions = [make_full_condition(option, are_costs, payer) for option in modes.options]
        with self.registers.allocate_local() as local:
            self._emit_instruction(Op.RESET_MODES).output_register = local
            for mode, condition in enumerate(conditions):
                jump = self._emit_jump_unless(condition)
                self._emit_store_local(local, get_local(local) + (1 << mode))
                jump.operand = self._next_address
            self.operands.write_amount(self._emit_instruction(Op.MEASURE).terms, get_local(local))
        flags = [InstructionFlag.FILTERED_MODES]
        flags += [InstructionFlag.SECRET] * any(map(depends_on_hidden_cards, conditions))
        with self._compile_mode_choice(modes, payer, *flags) as local:
            failures = [self._emit_jump_unless(get_local(local) >= 1)]
            for mode, option in enumerate(modes.options):
                jump = self._emit_jump_unless(make_mode_condition(local, mode))
                with self.registers.enter_branch({modes: mode, (modes, mode): True}):
                    failures += self._compile_payment(option, payer)
                jump.operand = self._next_address
        return failures

    def _is_independent(self, part: EffectStep) -> bool:
        """Return whether the cost `part` makes its own choices, and uses none made earlier."""
        choices = part.choices if isinstance(part, Operation) else []
        return bool(choices) and not any(map(self.registers.is_chosen, choices))

    def _compile_steps(
        self, steps: Iterable[EffectStep], mode_locals: dict[ModalEffect, int] | None = None
    ) -> None:
        """Compile `steps`. `mode_locals` holds the local of each list of modes already chosen."""
        for step in steps:
            if isinstance(step, Operation):
                self._compile_operation(step)
            elif isinstance(step, CardChoice):
                self._compile_choice(step)
            elif isinstance(step, ModalEffect) and mode_locals and step in mode_locals:
                self._compile_modes(step, mode_locals.pop(step), step.options)
            elif isinstance(step, ModalEffect):
                with self._compile_mode_choice(step) as local:
                    self._compile_modes(replace(step), local, step.options)
            elif isinstance(step, Ener):
                raise CardError(f"{step} is a cost, not an effect; offer it with may_pay()")
            elif isinstance(step, Conditional) and step.repeat_count is not None:
                self._compile_loop(step.repeat_count, step.steps)
            elif isinstance(step, Conditional) and step.is_repeatable:
                self.loop_starts.append(self._next_address)
                self._compile_block(step.steps)
                self.loop_starts.pop()
            else:
                self._compile_branch(step)

    def _compile_block(self, steps: Sequence[EffectStep]) -> None:
        """Compile `steps`, with their targets chosen before the first of them."""
        self._compile_steps([*get_early_targets(steps), *steps])

    def _emit_jump_unless(self, condition: Condition) -> bytecode.Instruction:
        instruction = self._emit_instruction(Op.JUMP_UNLESS)
        self.operands.write_condition(instruction.terms, condition)
        return instruction

    def _emit_store_local(self, local: int, value: Number) -> None:
        instruction = self._emit_instruction(Op.STORE_LOCAL)
        instruction.output_register = local
        self.operands.write_amount(instruction.terms, value)

    def _compile_loop(self, repeat_count: Number, steps: Sequence[EffectStep]) -> None:
        with self.registers.allocate_local() as local:
            self._emit_store_local(local, repeat_count)
            start_address = self._next_address
            exit_jump = self._emit_jump_unless(get_local(local) >= 1)
            self._compile_block(steps)
            self._emit_store_local(local, get_local(local) - 1)
            self._emit_instruction(Op.JUMP).operand = start_address
            exit_jump.operand = self._next_address

    def _compile_branch(self, step: Conditional | OptionalEffect) -> None:
        # Only the two halves of `depending` share a key: any other test can have a new outcome.
        branch_key = object()
        payment: list[bytecode.Instruction] = []
        if isinstance(step, Conditional):
            branch_key = step.condition if step.has_early_targets else branch_key
            branch_instruction = self._emit_jump_unless(step.condition)
        elif step.is_forced:
            branch_instruction = self._emit_jump_unless(
                make_full_condition(step.cost, False, step.who)
            )
            payment = self._compile_payment(step.cost, step.who)
        else:
            start_address = self._next_address
            verbs = (
                operation.verb for operation in iterate_operations(step.steps or step.otherwise)
            )
            branch_instruction = self._emit_optional_prompt(
                step.cost, next(verbs, Verb.NONE), bool(step.keyword), step.who
            )
            branch_instruction.who = step.who
            branch_instruction.flag_mask |= bool(step.keyword) << InstructionFlag.EXTRA_COST
            payment = self._compile_payment(step.cost, step.who)
            if step.max_count > 1:
                payment.append(self._emit_jump_unless(step.max_count - 1 >= TIMES_PAID))
                self._emit_instruction(Op.JUMP).operand = start_address
        with self.registers.enter_branch({branch_key: True}):
            self._compile_block(step.steps)
        jump = self._emit_instruction(Op.JUMP) if step.otherwise else None
        _set_jump_targets([branch_instruction, *payment], self._next_address)
        with self.registers.enter_branch({branch_key: False}):
            self._compile_block(step.otherwise)
        if jump is not None:
            jump.operand = self._next_address

    def _emit_optional_prompt(
        self,
        costs: Sequence[EffectStep],
        verb: Verb,
        are_costs: bool,
        payer: RelativePlayer = RelativePlayer.YOU,
    ) -> bytecode.Instruction:
        condition = make_payable_condition(costs, are_costs, payer)
        selectors = [term.cards for amount in condition.sums for term in amount.terms if term.cards]
        is_secret = any(zone < FIRST_PUBLIC_ZONE for cards in selectors for zone in cards.zones)
        instruction = self._emit_instruction(Op.MAY, None, *[InstructionFlag.SECRET] * is_secret)
        instruction.verb = verb
        write_cost(instruction.cost, sum((cost for cost in costs if isinstance(cost, Ener)), FREE))
        self.operands.write_condition(instruction.terms, condition)
        return instruction

    @contextlib.contextmanager
    def _compile_mode_choice(
        self, modes: ModalEffect, who: RelativePlayer = RelativePlayer.YOU, *flags: InstructionFlag
    ) -> Iterator[int]:
        """Emit the choice among `modes`, and yield the local that holds the result."""
        prior_choices = self.registers.list_choices()
        labels = [
            Ability(AbilityKind.PLAY, option, prior_choices=prior_choices)
            for option in modes.options
        ]
        if modes.min_count is not None:
            self.operands.write_amount(self._emit_instruction(Op.MEASURE).terms, modes.min_count)
            flags += (InstructionFlag.MEASURED_MINIMUM,)
        instruction = self._emit_instruction(Op.MODES, None, *flags)
        instruction.who = who or modes.chooser
        instruction.mode = PickMode.UP_TO if modes.is_up_to else PickMode.ALL_OR_NONE
        instruction.operand = self.builder.add_labels(labels, self.card)
        instruction.group = len(labels)
        self.operands.write_amount(instruction.terms, modes.count)
        with self.registers.allocate_local() as local:
            instruction.output_register = local
            yield local

    def _compile_modes(
        self, modes: ModalEffect, local: int, options: Sequence[Sequence[EffectStep]]
    ) -> None:
        for mode, steps in enumerate(options):
            outcomes: BranchPath = {modes: mode} if modes.count == 1 else {}
            if steps:
                jump = self._emit_jump_unless(make_mode_condition(local, mode))
                with self.registers.enter_branch(outcomes | {(modes, mode): True}):
                    self._compile_block(steps)
                jump.operand = self._next_address

    def _compile_choice(self, choice: CardChoice, consumer: Operation | None = None) -> None:
        """Compile `choice` unless it is already made. `consumer` acts on exactly its cards."""
        if self.registers.is_chosen(choice):
            return
        for dependency in list(iterate_choices(choice))[:-1]:
            self._compile_choice(dependency)
        if choice.group and len(choice.cards.owners) > 1 and not choice.cards.card_sets:
            raise CardError(f"together() takes one player's cards, got {describe_choice(choice)}")
        op = _PICK_OPS.get(choice.method, Op.CHOOSE)
        is_cost = (
            InstructionFlag.AS_A_COST in self.flags and self._get_choice_verb(choice) == Verb.TRASH
        )
        targeting = [InstructionFlag.TARGETING] * (choice.method == "target")
        cards, pick_mode = replace(choice.cards, is_cost=is_cost), choice.pick_mode
        if consumer and (self.is_paying or consumer.is_all_or_none):
            cards = filter_eligible(cards, consumer)
        is_partial = pick_mode == PickMode.AS_MANY_AS_POSSIBLE and not choice.is_single
        if consumer and consumer.is_all_or_none and is_partial:
            pick_mode = PickMode.ALL_OR_NONE
        totals = {bound for bound in choice.constraint.total_bounds if isinstance(bound, Amount)}
        if len(totals) > 1:
            raise CardError(f"a total takes one variable bound, got {describe_choice(choice)}")
        for bound in totals:
            self.operands.write_amount(self._emit_instruction(Op.MEASURE).terms, bound)
        register = self.registers.bind_choice(choice)
        if consumer and op == Op.CHOOSE:
            cards = reserve_cards(cards, consumer, self.later_costs)
        instruction = self._emit_instruction(op, cards, *targeting, has_measured_total=bool(totals))
        self.operands.write_amount(
            instruction.terms, MAX_CARDS if choice.count is None else choice.count
        )
        instruction.output_register = register
        self.operands.write_constraint(instruction.constraint, choice.constraint)
        if op == Op.CHOOSE:
            instruction.who, instruction.mode = choice.chooser, pick_mode
            instruction.constraint.is_required = needs_minimum_total(choice) and (
                self.is_paying or choice.group == Group.TOTAL_COUNT
            )
            instruction.verb = self._get_choice_verb(choice)
        else:
            instruction.who, instruction.operand = choice.cards.owners[0], choice.cards.zones[0]
            if choice.method == "bottom":
                instruction.flag_mask |= 1 << InstructionFlag.AT_THE_BOTTOM
            elif consumer and consumer.op == Op.MOVE:
                instruction.mode = consumer.mode

    def _get_choice_verb(self, choice: CardChoice) -> Verb:
        """Return the first verb other than NONE and LOOK that acts on `choice`."""
        verbs = [operation.verb for operation in self.operations if choice in operation.choices]
        return next((verb for verb in verbs if verb not in (Verb.NONE, Verb.LOOK)), Verb.NONE)

    def _compile_operation(self, operation: Operation) -> None:
        is_const = self.ability.is_continuous
        if operation.op == Op.CHANGE and operation.mode >= Change.ADD_NAME and not is_const:
            raise CardError(f"only a Const can say that {operation.text}; wrap one in this_turn()")
        check_operation(operation)
        if operation.op == Op.CHANGE:
            operation = check_change_zones(operation, is_const)
        self.registers.liveness.advance_to(operation)
        is_implicit_choice = operation.text and "{}" not in operation.text
        if is_implicit_choice and self.operations.count(operation) > 1:
            # Each occurrence of one `draw(1)` object draws a new card.
            cards = operation.cards and replace(operation.cards)
            operation = replace(operation, cards=cards)
            self.operations.append(operation)
        self._forget_departed_cards(operation)
        operation, *followers = lower_operation(operation)
        self._emit_operation(self._fuse_choice(operation))
        # These only order the cards just moved, and do not read the subjects of a trigger.
        uses_affected_cards = self.operands.uses_affected_cards
        for follower in followers:
            self._emit_operation(follower)
        self.operands.uses_affected_cards = uses_affected_cards

    def _forget_departed_cards(self, operation: Operation) -> None:
        """Drop from each choice the cards that have left, if `operation` could return them."""
        for choice in self.registers.list_choices():
            if not can_return_card(operation, choice, self.compiled_operations):
                continue
            mentions = list_mentions(self.registers.liveness.list_later_steps(), choice)
            if len(mentions) > 1:
                raise CardError(
                    f"{describe_choice(choice)} may leave its zone and return, so it cannot be "
                    "both acted on and measured afterwards; note() the value first"
                )
            if mentions == {False}:
                instruction = self._emit_instruction(Op.STORE_CARDS, among(choice))
                instruction.output_register = self.registers.get_register(choice)
        self.compiled_operations.append(operation)

    def _emit_full_count_test(self, operation: Operation) -> bytecode.Instruction | None:
        """Emit a jump past the all-or-none `operation` if too few of its cards are left for it."""
        is_complete = make_complete_condition(operation)
        if not is_complete.sums:
            return None
        test = self._emit_jump_unless(~is_complete)
        self._emit_instruction(Op.STORE_CARDS).output_register = CardSetRegister.AFFECTED
        skip = self._emit_instruction(Op.JUMP)
        test.operand = self._next_address
        return skip

    def _emit_operation(self, operation: Operation) -> None:
        is_const = self.ability.is_continuous
        if operation.op == Op.JUMP and not self.loop_starts:
            raise CardError("AGAIN is allowed only inside repeatable()")
        if operation.op == Op.JUMP:
            operation = replace(operation, operand=self.loop_starts[-1])
        for choice in operation.choices:
            self._compile_choice(choice, operation if choice is operation.cards else None)
        if isinstance(operation.cards, CardSelector) and len(operation.cards.card_sets) > 1:
            for choice in operation.choices:  # Each target must still match its own selector.
                self._emit_instruction(
                    Op.STORE_CARDS, choice.picked
                ).output_register = self.registers.get_register(choice)
        cards = (
            operation.cards.picked if isinstance(operation.cards, CardChoice) else operation.cards
        )
        skip = self._emit_full_count_test(operation)
        instruction = self._emit_instruction(operation.op, cards, *operation.flags)
        _set_jump_targets([skip], self._next_address)
        instruction.who, instruction.mode, instruction.verb = (
            operation.who,
            operation.mode,
            operation.verb,
        )
        instruction.group = operation.group
        instruction.operand = (
            operation.operand
            if isinstance(operation.operand, int)
            else self.rows[operation.operand]
        )
        if operation.host is not None:
            instruction.operand = self.operands.get_register_mask(get_card_sets(operation.host))
        if operation.op in _ORDERING_OPS and cards:
            instruction.output_register = self.registers.find_free_register()
        instruction.layer = get_change_layer(self.ability, operation) if is_const else 0
        write_cost(instruction.cost, operation.ener)
        amount = operation.amount
        if isinstance(amount, Ability | PrintedValues):  # A definition id is offset by 1.
            amount = self.rows[amount] + isinstance(amount, PrintedValues)
        elif isinstance(amount, str):
            amount = self.builder.get_lrig_type_id(amount)
        elif operation.op == Op.DECLARE and needs_unknown_names(self.ability, operation):
            amount = len(get_card_index()) - 1
        is_per_card = InstructionFlag.PER_CARD in operation.flags
        self.operands.write_amount(instruction.terms, amount, is_per_card)
        self.operands.has_stored_value |= operation.op in (Op.STORE_VALUE, Op.DECLARE)

    def _fuse_choice(self, operation: Operation) -> Operation:
        """Fuse the choice of `operation` into its instruction, if that selects cards one by one."""
        choice = operation.cards
        is_exclusive = isinstance(choice, CardChoice) and not self.registers.is_chosen(choice)
        is_exclusive = (
            is_exclusive
            and not (isinstance(choice, CardChoice) and choice.group)
            and choice not in self.measured_choices
            and sum(choice in other.choices for other in self.operations) == 1
        )
        if operation.op in (Op.PUT_ON_FIELD, Op.USE):
            if (
                isinstance(choice, CardChoice)
                and is_exclusive
                and choice.method in ("choose", "search")
                and choice.chooser == operation.who
            ):
                number = MAX_CARDS if choice.count is None else choice.count
                return replace(operation, cards=choice.cards, amount=number, mode=choice.pick_mode)
            return replace(operation, amount=MAX_CARDS, mode=PickMode.AS_MANY_AS_POSSIBLE)
        if (
            isinstance(choice, CardChoice)
            and is_exclusive
            and choice.method == "top"
            and operation.op == Op.MOVE
            and not (operation.host or operation.mode == Zone.SEED)
            and set(operation.flags) <= {InstructionFlag.KEYWORD_ACTION}
        ):
            owner, pile = choice.cards.owners[0], choice.cards.zones[0]
            number = choice.count or 0
            return Operation(
                Op.MOVE_TOP,
                operation.verb,
                "",
                amount=number,
                who=owner,
                mode=operation.mode,
                operand=pile,
                flags=operation.flags,
                is_all_or_none=operation.is_all_or_none,
            )
        return operation
