"""Allocation of a frame's card set registers and local variables."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

from ...engine.bytecode import CHOICE_REGISTERS, MAX_LOCALS, CardSetRegister
from ..errors import CardError
from ..model.expressions import CardChoice, Condition
from ..text.noun_phrases import describe_choice
from .liveness import Liveness

type BranchPath = dict[object, int]
"""The outcome of each enclosing condition and each enclosing choice of modes."""


class _Binding(NamedTuple):
    choice: CardChoice
    register: int
    branch: BranchPath
    is_reused: bool = False
    """Whether the register holds an earlier choice's cards unless `branch` is taken."""


def _are_exclusive(first: BranchPath, second: BranchPath, only_if_certain: bool = False) -> bool:
    """Return whether the branches differ in an outcome.

    With `only_if_certain`, ignore the condition of a `depending`, which is evaluated twice.
    """
    return any(
        second.get(key, outcome) != outcome
        for key, outcome in first.items()
        if not (only_if_certain and isinstance(key, Condition))
    )


class RegisterAllocator:
    """Tracks which register holds each choice, in the branch that is being compiled."""

    def __init__(self) -> None:
        self._branch: BranchPath = {}
        self._bindings: list[_Binding] = []
        self._local_count = 0
        self._reused_registers: set[int] = set()
        self.liveness = Liveness(())

    @contextlib.contextmanager
    def enter_branch(self, outcomes: BranchPath) -> Iterator[None]:
        """Compile the body of the `with` statement as code that runs only given `outcomes`."""
        outer_branch, self._branch = self._branch, self._branch | outcomes
        yield
        self._branch = outer_branch

    @contextlib.contextmanager
    def allocate_local(self) -> Iterator[int]:
        """Reserve a local variable for the body of the `with` statement."""
        if self._local_count == MAX_LOCALS:
            raise CardError(f"loops and modes can be nested at most {MAX_LOCALS} deep")
        self._local_count += 1
        yield self._local_count - 1
        self._local_count -= 1

    def _list_live_bindings(self) -> list[_Binding]:
        return [item for item in self._bindings if not _are_exclusive(item.branch, self._branch)]

    def _find_bindings(self, choice: CardChoice) -> list[_Binding]:
        """Return the bindings of `choice` that can hold here. Those of a mode end with it."""
        return [
            binding
            for binding in self._list_live_bindings()
            if binding.choice is choice
            and all(key in self._branch for key in binding.branch if isinstance(key, tuple))
        ]

    def list_choices(self) -> tuple[CardChoice, ...]:
        """Return the choices that may have been made before this point, in order."""
        choices = dict.fromkeys(binding.choice for binding in self._bindings)
        return tuple(filter(self.is_chosen, choices))

    def is_chosen(self, choice: CardChoice) -> bool:
        return bool(self._find_bindings(choice))

    def get_register(self, choice: CardChoice) -> int:
        """Return the register of `choice`. It is empty if the choice's branch was not taken."""
        registers = {binding.register for binding in self._find_bindings(choice)}
        if not registers:
            raise CardError(f"{describe_choice(choice)} is mentioned before it is chosen")
        holders = {item.choice for item in self._list_live_bindings() if item.register in registers}
        may_be_stale = any(
            binding.is_reused and not binding.branch.items() <= self._branch.items()
            for binding in self._find_bindings(choice)
        )
        if len(registers) > 1 or len(holders) > 1 or may_be_stale:
            raise CardError(
                f"{describe_choice(choice)} is mentioned after the branch that chooses it; "
                "choose it before the branch"
            )
        return registers.pop()

    def find_free_register(self) -> int:
        """Return an unused register. Mutually exclusive branches can share one."""
        in_use = {
            binding.register
            for binding in self._bindings
            if not _are_exclusive(binding.branch, self._branch, only_if_certain=True)
        }
        for register in range(CardSetRegister.CHOICE, CardSetRegister.THIS):
            if register not in in_use:
                return register
        for register in range(CardSetRegister.CHOICE, CardSetRegister.THIS):
            holders = [item for item in self._list_live_bindings() if item.register == register]
            if holders and all(self.liveness.is_dead(item.choice) for item in holders):
                self._bindings = [
                    item for item in self._bindings if all(item is not other for other in holders)
                ]
                self._reused_registers.add(register)
                return register
        raise CardError(f"an ability can remember at most {CHOICE_REGISTERS} choices at once")

    def bind_choice(self, choice: CardChoice) -> int:
        """Reserve and return a register for `choice`."""
        register = self.find_free_register()
        self._bindings.append(
            _Binding(choice, register, self._branch, register in self._reused_registers)
        )
        return register
