"""English sentences for the steps of an effect."""

import re
from collections.abc import Iterable, Sequence
from typing import cast

from ...engine.bytecode import Duration, Op, PickMode, RelativePlayer
from ...engine.state import MAX_CARDS
from ...engine.vocabulary import Verb
from ..formatting import capitalize_first, join_words
from ..model.abilities import (
    Conditional,
    EffectStep,
    ModalEffect,
    Operation,
    OptionalEffect,
    get_early_targets,
)
from ..model.ener import Ener
from ..model.expressions import CardChoice, CardOperand, get_selector, iterate_choices
from .noun_phrases import (
    THOSE_CARDS,
    describe_choice,
    describe_selector,
    format_pronoun,
    format_reference,
    format_verb_phrase,
)

DURATION_ENDS = {
    Duration.THIS_TURN: "until the turn ends",
    Duration.THROUGH_OPPONENTS_NEXT_TURN: "until your opponent's next turn ends",
    Duration.THROUGH_YOUR_NEXT_TURN: "until your next turn ends",
    Duration.THROUGH_NEXT_TURN: "until the next turn ends",
    Duration.UNTIL_YOUR_NEXT_TURN: "until your next turn",
    Duration.THIS_ATTACK: "until this attack ends",
    Duration.THIS_ATTACK_PHASE: "until this attack phase ends",
    Duration.THROUGH_YOUR_NEXT_ENER_PHASE: "until your next ener phase ends",
    Duration.UNTIL_YOUR_NEXT_MAIN_PHASE: "until your next main phase",
    Duration.THIS_GAME: "for the rest of the game",
}
"""The phrase for each duration that starts at once."""
_CHOICE_NOUNS = {
    "target": "target",
    "top": "seen card",
    "bottom": "bottom card",
    "until": "seen card",
    "search": "found card",
}
_CHOICE_VERBS = {
    "search": "search for",
    "until": "reveal",
    "all": "note",
    "top": "take",
    "bottom": "take",
}
_ORDINALS = ("first ", "second ", "third ", "last ")
_MOVING_OPS = (Op.MOVE, Op.PUT_ON_FIELD, Op.ARRANGE, Op.SET_FACE_DOWN)


def _join_sentences(clauses: Iterable[str]) -> str:
    sentences: list[str] = []
    for clause in clauses:
        follows_modes = sentences and " of: (1) " in sentences[-1].partition('"')[0]
        text = f"in any case, {clause.removeprefix('then, ')}" if follows_modes else clause
        sentences.append(capitalize_first(text) + ("" if text.endswith((".", '."')) else "."))
    return " ".join(sentences)


def _conjugate_for_opponent(clause: str) -> str:
    """Give the imperative `clause` the subject "your opponent"."""
    if clause.startswith("your opponent"):
        return clause
    verb, _, complement = clause.partition(" ")
    return f"your opponent {verb}{'es' if verb.endswith('sh') else 's'} {complement}"


def _has_open_scope(step: EffectStep, is_followed: bool) -> bool:
    """Return whether the nested `step` needs parentheses; `is_followed`: more clauses follow."""
    if isinstance(step, ModalEffect):
        return is_followed and step.is_chosen_early
    if not isinstance(step, Conditional | OptionalEffect):
        return False
    is_plain_block = isinstance(step, Conditional) and not step.condition.text
    has_two_branches = bool(step.steps and step.otherwise)
    return not is_plain_block and (has_two_branches or is_followed)


def _shorten_discard(text: str, choice: CardChoice) -> str:
    """Remove the defaults of a discard from `text`: the player's own hand, and their own choice."""
    if "equal to" not in text:  # An amount can refer to a hand itself.
        text = re.sub(r" in your (opponent's )?hand", "", text)
    text = text.replace(" (their choice)", "")
    is_chosen_by_you = (
        choice.method in ("choose", "target") and choice.chooser == RelativePlayer.YOU
    )
    is_from_opponent = choice.cards.owners == (RelativePlayer.OPPONENT,)
    return f"{text} (your choice)" if is_chosen_by_you and is_from_opponent else text


class EffectFormatter:
    """Formats steps in order: a choice in full at its first mention, and later as a pronoun."""

    def __init__(
        self,
        show_durations: bool = True,
        mentioned: Iterable[CardChoice] = (),
        has_cost: bool = False,
    ) -> None:
        """`mentioned` holds the choices already described; `has_cost` says a payment came first."""
        self._mentioned = list(mentioned)
        self._last_mentioned: CardChoice | None = None
        self._partly_moved: set[CardChoice] = set()
        self._show_durations = show_durations
        self._affected_text = "the cards paid" if has_cost else THOSE_CARDS

    def format_sentences(self, steps: Iterable[EffectStep]) -> str:
        return _join_sentences(self.format_clauses(steps))

    def format_clauses(self, steps: Iterable[EffectStep]) -> list[str]:
        return [clause for step in steps for clause in self._format_step(step) if clause]

    def _format_sequence(self, steps: Sequence[EffectStep], is_followed: bool = False) -> str:
        """Format `steps` as one clause. `is_followed` says that an "otherwise" comes next."""
        clauses = []
        for index, step in enumerate(steps, 1):
            has_open_scope = _has_open_scope(step, is_followed or index < len(steps))
            texts = [text.removeprefix("then, ") for text in self.format_clauses([step])]
            clauses += [f"({text})" for text in texts] if has_open_scope else texts
        text = ", then ".join(clauses)
        return text.replace(", then if you do", "; if you do")

    def _format_step(self, step: EffectStep) -> list[str]:
        if isinstance(step, Ener):
            return [f"pay {step}"]
        if isinstance(step, CardChoice) and step.method == "search" and step in self._mentioned:
            return []
        if isinstance(step, CardChoice):
            return [*self._format_dependencies(step.cards), self._format_choice(step)]
        if isinstance(step, Operation):
            return self._format_operation(step)
        if isinstance(step, ModalEffect):
            return [self._format_modes(step)]
        if isinstance(step, Conditional) and not step.steps:
            return [f"unless {step.condition}, {self._format_sequence(step.otherwise)}"]
        if isinstance(step, OptionalEffect) and step.otherwise and not step.steps:
            return [f"unless {self._format_payment(step)}, {self._format_sequence(step.otherwise)}"]
        mentioned = list(self._mentioned)
        text = (
            self._format_if(step) if isinstance(step, Conditional) else self._format_optional(step)
        )
        if step.otherwise:
            if isinstance(step, Conditional):  # The other branch makes its own choices.
                self._mentioned = mentioned
            otherwise = self._format_sequence(step.otherwise)
            text = f"{text.removesuffix('.')}; otherwise {otherwise}"
        return [text]

    def _format_modes(self, modes: ModalEffect) -> str:
        options = [self._format_mode(steps) for steps in modes.options]
        are_operations = all(
            len(steps) == 1 and isinstance(steps[0], Operation | Ener) for steps in modes.options
        )
        are_imperative = all(
            len(clauses) == 1 and not clauses[0].startswith("your opp") for clauses in options
        )
        is_own_choice = modes.chooser == RelativePlayer.YOU
        if are_operations and are_imperative and is_own_choice and not modes.is_chosen_early:
            return join_words([clause for (clause,) in options], "or")
        numbered = (
            f"({number}) {_join_sentences(clauses)}" for number, clauses in enumerate(options, 1)
        )
        if modes.is_up_to:
            quantity = "any" if modes.count == len(options) else f"up to {modes.count}"
        else:
            quantity = "one" if modes.count == 1 else str(modes.count)
        quantity = modes.quantity_text or quantity
        verb = "choose" if is_own_choice else "your opponent chooses"
        return f"{verb} {quantity} of: {' '.join(numbered)}"

    def _format_mode(self, steps: Iterable[EffectStep]) -> list[str]:
        """Format `steps` without leaving their choices marked as mentioned for other modes."""
        mentioned = list(self._mentioned)
        clauses, self._mentioned = self.format_clauses(steps), mentioned
        return clauses

    def _format_if(self, step: Conditional) -> str:
        prefix = f"if {step.condition}" if step.condition.text else "then"
        prefix = str(step.condition) if step.repeat_count is not None else prefix
        prefix = "as one effect" if step.is_repeatable else prefix
        prefix = prefix.replace(THOSE_CARDS, self._affected_text)
        body = self._format_sequence(step.steps, is_followed=bool(step.otherwise))
        return f"{prefix}, {body}" if body else ""

    def _format_payment(self, step: OptionalEffect) -> str:
        is_either = len(step.cost) == 1 and isinstance(step.cost[0], ModalEffect)
        options = cast(ModalEffect, step.cost[0]).options if is_either else (step.cost,)
        payments = []
        for option in options:
            clauses = self.format_clauses(option)
            if step.who == RelativePlayer.OPPONENT:
                clauses = list(map(_conjugate_for_opponent, clauses))
            payments.append(join_words(clauses, "and"))
        text = join_words(payments, "or")
        return f"you {text}" if step.who == RelativePlayer.YOU else text

    def _format_optional(self, step: OptionalEffect) -> str:
        if step.who == RelativePlayer.OPPONENT and step.cost:
            payment = self._format_payment(step)
            return f"if {payment} (they choose whether to), {self._format_sequence(step.steps)}"
        if step.who == RelativePlayer.OPPONENT:
            body = self._format_sequence(step.steps)
            text, match_count = re.subn(r"^your opponent (?:does |(\w+)s\b)", r"\1", body)
            return f"your opponent may {text}" if match_count else f"if they wish, {body}"
        if not step.cost:
            body = self._format_sequence(step.steps)
            return "you may " + re.sub(r"^your opponent (\w+)s\b", r"have your opponent \1", body)
        targeting = [
            self._format_choice(target)
            for target in dict.fromkeys(get_early_targets(step.steps))
            if isinstance(target, CardChoice) and target not in self._mentioned
        ]
        payment = join_words(self.format_clauses(step.cost), "and")
        payment = f"{payment} if you can" if step.is_forced else f"you may {payment}"
        if step.max_count > 1:
            times = "any number of" if step.max_count == MAX_CARDS else f"up to {step.max_count}"
            payment += f", {times} times"
        text = "; ".join([*targeting, payment])
        return text + (f"; if you do, {self._format_sequence(step.steps)}" if step.steps else "")

    def _format_operation(self, operation: Operation) -> list[str]:
        cards, host = operation.cards, operation.host
        dependencies = [*self._format_dependencies(host), *self._format_dependencies(cards)]
        text = operation.text.replace("{host}", self._format_operand(host) if host else "")
        unquoted, quote, granted_text = text.partition('"')
        text = unquoted.replace(THOSE_CARDS, self._affected_text) + quote + granted_text
        if cards and "{}" in text:
            text = self._fill_template(text, cards)
        if isinstance(cards, CardChoice) and operation.verb == Verb.DISCARD:
            text = _shorten_discard(text, cards)
        is_chosen_by_you = isinstance(cards, CardChoice) and cards.chooser == RelativePlayer.YOU
        if operation.op == Op.PUT_ON_FIELD and operation.who != RelativePlayer.YOU:
            text += " (your choice)" if is_chosen_by_you else ""
        if operation.op in _MOVING_OPS:
            self._partly_moved |= {
                choice for choice in iterate_choices(cards) if choice is not cards
            }
        if operation.op == Op.CHANGE and text and self._show_durations:
            text += f" {DURATION_ENDS[cast(Duration, operation.operand)]}"
        self._affected_text = THOSE_CARDS
        return [*dependencies, text]

    def _fill_template(self, template: str, cards: CardOperand) -> str:
        """Put `cards` into `template`. Filters on one known card become a leading "if" clause."""
        selector, is_first_mention = get_selector(cards), cards not in self._mentioned
        operand = self._format_operand(cards)
        if not (is_first_mention and selector.is_single_reference):
            return template.replace("{}", operand)
        if selector.is_plain_reference:
            prefix, operand = "", describe_selector(selector)
        else:
            operand = format_reference(selector.card_sets)
            prefix = f"if {operand} {format_verb_phrase(selector)}, "
        if isinstance(cards, CardChoice) and cards.pick_mode == PickMode.UP_TO:
            prefix += "you may "
        return prefix + template.replace("{}", operand)

    def _format_choice(self, choice: CardChoice) -> str:
        if choice.method == "target" and choice.cards.is_single_reference:
            return f"target {self._format_operand(choice)}"
        return f"{_CHOICE_VERBS.get(choice.method, 'choose')} {self._format_operand(choice)}"

    def _format_dependencies(self, cards: CardOperand | None) -> list[str]:
        """Return clauses for the new choices that `cards` depends on, and for a search itself."""
        is_search = isinstance(cards, CardChoice) and cards.method in ("search", "until")
        choices = [choice for choice in iterate_choices(cards) if choice is not cards or is_search]
        return [self._format_choice(choice) for choice in choices if choice not in self._mentioned]

    def _format_operand(self, cards: CardOperand) -> str:
        if not isinstance(cards, CardChoice):
            is_remainder = cards.is_plain_reference and self._partly_moved >= set(cards.card_sets)
            is_single = cards.is_single_reference
            return "the rest" if is_remainder and not is_single else describe_selector(cards)
        if cards in self._mentioned:
            return self._format_back_reference(cards)
        self._mentioned.append(cards)
        self._last_mentioned = cards
        return describe_choice(cards)

    def _format_back_reference(self, choice: CardChoice) -> str:
        if choice in self._partly_moved and not choice.is_single:
            return "the rest"
        is_unambiguous = self._mentioned[-1] is choice is self._last_mentioned
        self._last_mentioned = choice
        if is_unambiguous:
            return format_pronoun(choice)
        similar = [other for other in self._mentioned if other.method == choice.method]
        index = min(similar.index(choice), len(_ORDINALS) - 1)
        ordinal = _ORDINALS[index] if len(similar) > 1 else ""
        noun = _CHOICE_NOUNS.get(choice.method, "chosen card")
        return f"the {ordinal}{noun}{'' if choice.is_single else 's'}"
