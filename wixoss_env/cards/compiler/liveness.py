"""Finds the last step that mentions each choice, after which its register can be reused."""

from collections.abc import Iterable, Iterator

from ..model.abilities import Conditional, EffectStep, ModalEffect, OptionalEffect
from ..model.expressions import CardChoice
from ..model.traversal import iterate_nodes


def _iterate_leaves(steps: Iterable[EffectStep]) -> Iterator[object]:
    """Yield the operations, choices and tests of `steps` in order. A loop follows its own body."""
    for step in steps:
        if isinstance(step, ModalEffect):
            yield step.count
            yield from _iterate_leaves(child for option in step.options for child in option)
        elif isinstance(step, OptionalEffect):
            yield from _iterate_leaves((*step.cost, *step.steps, *step.otherwise))
        elif isinstance(step, Conditional):
            yield step.condition
            yield from _iterate_leaves((*step.steps, *step.otherwise))
            if step.is_repeatable or step.repeat_count is not None:
                yield step
        else:
            yield step


class Liveness:
    """Tracks the compiler's progress through the steps of one ability."""

    def __init__(self, steps: Iterable[EffectStep]) -> None:
        self._leaves = list(_iterate_leaves(steps))
        self._position = 0

    def advance_to(self, step: EffectStep) -> None:
        """Record that `step` is being compiled, if it is one of the remaining steps."""
        for index, leaf in enumerate(self._leaves[self._position :], self._position):
            if leaf is step:
                self._position = index
                return

    def list_later_steps(self) -> list[object]:
        return self._leaves[self._position + 1 :]

    def is_dead(self, choice: CardChoice) -> bool:
        """Return whether an earlier step mentions `choice`, and no current or later step does."""
        earlier, remaining = self._leaves[: self._position], self._leaves[self._position :]
        return _mentions(earlier, choice) and not _mentions(remaining, choice)


def _mentions(leaves: list[object], choice: CardChoice) -> bool:
    return any(node is choice for node in iterate_nodes(tuple(leaves)))
