"""The features of a card definition, by name, of which a rating is a weighted sum."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...cards import Card
from ...cards.model.abilities import (
    Ability,
    Conditional,
    EffectStep,
    ModalEffect,
    Operation,
    OptionalEffect,
    iterate_operations,
)
from ...cards.model.ener import Ener
from ...cards.model.expressions import CardChoice, CardSelector, get_selector
from ...engine.bots.ability_analysis import HOSTILE_VERBS, REMOVAL_VERBS
from ...engine.bytecode import CardSetRegister, Change, Op, RelativePlayer
from ...engine.vocabulary import (
    MAX_LEVEL,
    AbilityKind,
    CardType,
    Counter,
    Event,
    Keyword,
    Timing,
    Verb,
    Zone,
)

_HARMFUL_VERBS = REMOVAL_VERBS | HOSTILE_VERBS | 1 << Verb.DOWN | 1 << Verb.MILL
_CHEAP_DRAWBACKS = (Verb.DISCARD, Verb.DOWN)
_FREQUENT_EVENTS = (Event.ATTACKS, Event.ATTACK_PHASE_STARTS, Event.TURN_ENDS)
_ATTACK_KEYWORDS = (Keyword.LANCER, Keyword.S_LANCER, Keyword.ASSASSIN, Keyword.DOUBLE_CRUSH)
_MAX_POWER = 15000
"""Few SIGNI have more, so a bound or a change beyond this adds nothing."""
_MAX_CARD_COUNT = 3
_ALL_CARDS_SIZE = 2.5
_MAX_LIMIT = 12

# Rough probabilities that an effect applies, given each kind of obstacle.
_CONDITION_FACTOR = 0.5
_FILTER_FACTOR = 0.4
_RARE_EVENT_FACTOR = 0.3
_COST_FACTOR = 0.75
"""For each ener or other part of a cost that the player may decline."""


class CardFeatures(NamedTuple):
    printed: dict[str, float]
    """Its type, power, keywords and cost."""
    effects: dict[str, float]
    """By `context.effect`. They apply only as far as the deck meets the card's requirements."""


def _estimate_coverage(cards: CardSelector) -> float:
    """Return roughly the fraction of an opponent's SIGNI that `cards` selects."""
    (minimum, maximum), max_level = cards.power_bounds, cards.level_bounds[1]
    fractions = [1.0]
    if isinstance(maximum, int):
        fractions.append(maximum / _MAX_POWER)
    if isinstance(minimum, int):
        fractions.append(1 - minimum / _MAX_POWER)
    if isinstance(max_level, int):
        fractions.append(max_level / MAX_LEVEL)
    filters = (cards.statuses, cards.predicates, cards.colors, cards.keywords, cards.likeness)
    is_filtered = any((*filters, cards.alternatives, cards.conditions))
    return max(0, min(fractions)) * (_FILTER_FACTOR if is_filtered else 1)


def _measure_operation(operation: Operation) -> tuple[str, float]:
    """Return the name of the effect of `operation`, and its size: about 1 for each card."""
    verb, cards = operation.verb, get_selector(operation.cards) if operation.cards else None
    count = operation.cards.count if isinstance(operation.cards, CardChoice) else operation.amount
    size = float(min(count, _MAX_CARD_COUNT)) if isinstance(count, int) and count > 0 else 1
    if isinstance(operation.cards, CardSelector) and not operation.cards.card_sets:
        size = _ALL_CARDS_SIZE
    if verb in (Verb.WEAKEN, Verb.STRENGTHEN):
        power = abs(operation.amount) if isinstance(operation.amount, int) else _MAX_POWER // 3
        size = min(1, power / _MAX_POWER)
    if operation.op == Op.ADD_COUNTERS and verb in (Verb.GAIN, Verb.PROTECT):
        return Counter(operation.mode).name.lower(), size
    if verb == Verb.GRANT and operation.op == Op.CHANGE and operation.mode == Change.KEYWORD:
        return "attack_keyword" if operation.amount in _ATTACK_KEYWORDS else "grant", 1
    if not _HARMFUL_VERBS >> verb & 1:
        if verb in (Verb.DRAW, Verb.CHARGE) and operation.who == RelativePlayer.OPPONENT:
            return "opponent_gain", size
        return verb.name.lower(), size
    is_own = RelativePlayer.OPPONENT not in (cards.owners if cards else (operation.who,))
    if is_own or (cards and cards.card_sets == (CardSetRegister.THIS,)):
        if verb == Verb.MILL or (cards and Zone.TRASH in cards.zones):
            return "recycle", size
        if verb == Verb.CRUSH or (cards and Zone.LIFE in cards.zones):
            return "lose_life", size
        return f"own_{verb.name.lower()}" if verb in _CHEAP_DRAWBACKS else "own_removal", size
    if cards and REMOVAL_VERBS >> verb & 1:
        if Zone.FIELD not in cards.zones or len(cards.zones) > 1:
            return "disrupt", size
        return "weaken" if verb == Verb.WEAKEN else "remove", size * _estimate_coverage(cards)
    return verb.name.lower(), size


def _count_cost_parts(cost: Iterable[EffectStep]) -> float:
    return sum(
        len(step.symbols) if isinstance(step, Ener) else _measure_operation(step)[1]
        for step in cost
        if isinstance(step, Ener | Operation)
    )


def _iterate_effects(steps: Iterable[EffectStep], factor: float) -> Iterator[tuple[str, float]]:
    """Yield the name and the expected size of each effect in `steps`, times `factor`."""
    for step in steps:
        if isinstance(step, Operation):
            nested = [item for item in (step.amount, step.operand) if isinstance(item, Ability)]
            for ability in nested:
                yield from _iterate_ability_effects(ability, factor)
            if not nested and step.verb != Verb.NONE:
                name, size = _measure_operation(step)
                yield name, size * factor
        elif isinstance(step, Conditional):
            yield from _iterate_effects((*step.steps, *step.otherwise), factor * _CONDITION_FACTOR)
        elif isinstance(step, OptionalEffect):
            probability = _COST_FACTOR ** _count_cost_parts(step.cost)
            yield from _iterate_effects(step.steps, factor * probability)
            yield from _iterate_effects(step.otherwise, factor * (1 - probability))
        elif isinstance(step, ModalEffect):
            count = step.count if isinstance(step.count, int) else 1
            for option in step.options:
                yield from _iterate_effects(option, factor * min(1, count / len(step.options)))


def _iterate_ability_effects(ability: Ability, factor: float) -> Iterator[tuple[str, float]]:
    if ability.condition.sums and ability.kind != AbilityKind.PLAY:
        factor *= _CONDITION_FACTOR
    if ability.kind != AbilityKind.PLAY:
        factor *= _COST_FACTOR ** _count_cost_parts(ability.cost or ())
    if ability.is_queried:
        yield f"static_{ability.verb.name.lower()}", factor
    else:
        is_rare = ability.trigger and ability.trigger.event not in _FREQUENT_EVENTS
        is_auto = ability.kind == AbilityKind.AUTO
        factor *= _RARE_EVENT_FACTOR if is_auto and is_rare else 1
        yield from _iterate_effects(ability.steps, factor)


def _get_context(card: Card, ability: Ability) -> str:
    """Return a name for how often and when `ability` of `card` applies."""
    if ability.kind == AbilityKind.BURST:
        return "burst"
    if card.type == CardType.SPELL:
        return "spell"
    is_single_use = ability.kind in (AbilityKind.ENTER, AbilityKind.PLAY) or ability.per_game
    if card.type in (CardType.SIGNI, CardType.RESONA):
        return "signi_enter" if is_single_use else "signi"
    if not is_single_use:
        return "lrig"
    is_defensive = Timing.ATTACK_PHASE in (ability.timings or card.timings)
    return "attack_phase" if is_defensive else "main_phase"


@functools.cache
def extract_features(card: Card) -> CardFeatures:
    kind = card.type.name.lower()
    other_costs = iterate_operations(card.play.other_costs if card.play else ())
    printed = {
        f"{kind}.count": 1.0,
        f"{kind}.has_attack_timing": Timing.ATTACK_PHASE in card.timings,
        f"{kind}.has_main_timing": Timing.MAIN_PHASE in card.timings,
        f"{kind}.ener_cost": len(card.cost.symbols),
        f"{kind}.other_cost": _count_cost_parts(other_costs),
        f"{kind}.has_use_condition": bool(card.play and card.play.condition.sums),
        "lrig.limit": min(card.limit, _MAX_LIMIT) / _MAX_LIMIT,
        f"signi.power_at_level_{card.level}": min(1, card.power / _MAX_POWER),
        "signi.has_text": card.type == CardType.SIGNI and bool(card.abilities),
        "signi.rise": bool(card.rise),
        **{f"keyword.{keyword.name.lower()}": 1 for keyword in card.keywords},
    }
    effects: defaultdict[str, float] = defaultdict(float)
    for ability in (*card.abilities, *filter(None, (card.play, card.burst))):
        for name, size in _iterate_ability_effects(ability, 1):
            effects[f"{_get_context(card, ability)}.{name}"] += size
    return CardFeatures(
        {name: value for name, value in printed.items() if value},
        {name: min(size, _MAX_CARD_COUNT) for name, size in effects.items()},
    )
