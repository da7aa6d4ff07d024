"""Errors planted in the source of real definitions, to measure what the comparison detects."""

import ast
import copy
import functools
import importlib
import random
from pathlib import Path

import wixoss_env.cards as language
from wixoss_env.cards import definitions, products
from wixoss_env.cards.errors import CardError
from wixoss_env.cards.model.signi_classes import SigniClass

from .mismatches import find_mismatches


def _swap_names(*cycles):
    """Return a mutator that replaces each name in one of `cycles` with the next one."""
    successors = {
        name: cycle[(index + 1) % len(cycle)]
        for cycle in map(str.split, cycles)
        for index, name in enumerate(cycle)
    }

    def swap_name(node):
        match node:
            case ast.Name(id=name) if name in successors:
                return ast.Name(successors[name], ast.Load())
            case ast.Attribute(attr=name) if name in successors:
                return ast.Attribute(node.value, successors[name], ast.Load())
        return None

    return swap_name


def _drop_arguments(*names):
    """Return a mutator that removes the keyword arguments `names` from a call."""

    def drop_arguments(node):
        if isinstance(node, ast.Call) and any(item.arg in names for item in node.keywords):
            keywords = [item for item in node.keywords if item.arg not in names]
            return ast.Call(node.func, node.args, keywords)
        return None

    return drop_arguments


def _parse_expression(source):
    return ast.parse(source, mode="eval").body


def _change_number(node):
    if isinstance(node, ast.Constant) and type(node.value) is int:
        return ast.Constant(node.value + (1000 if node.value >= 1000 else 1))
    return None


def _change_sign(node):
    match node:
        case ast.UnaryOp(op=ast.USub()):
            return node.operand
        case ast.Call(func=ast.Name(id="power"), args=[cards, ast.Constant(value=change)]):
            return ast.Call(node.func, [cards, ast.Constant(-change)], [])
    return None


def _reverse_bound(node):
    match node:
        case ast.keyword(arg="at_most" | "at_least" as name):
            return ast.keyword("at_least" if name == "at_most" else "at_most", node.value)
        case ast.Compare(ops=[ast.GtE() | ast.LtE() as operator]):
            reverse = ast.LtE() if isinstance(operator, ast.GtE) else ast.GtE()
            return ast.Compare(node.left, [reverse], node.comparators)
    return None


def _remove_up_to(node):
    match node:
        case ast.Call(func=ast.Name(id="target" | "choose"), keywords=[ast.keyword(arg="up_to")]):
            return ast.Call(node.func, [*node.args, node.keywords[0].value], [])
    return None


def _change_duration(node):
    match node:
        case ast.Call(func=ast.Name(id="through_opponents_turn")):
            return ast.List(node.args, ast.Load())
        case ast.Call(func=ast.Name(id="this_turn")):
            duration = _parse_expression("Duration.THIS_GAME")
            return ast.Call(_parse_expression("during"), [duration, *node.args], node.keywords)
        case ast.Attribute(value=ast.Name(id="Duration"), attr=name) if name != "THIS_TURN":
            return _parse_expression("Duration.THIS_TURN")
    return None


def _change_cost(node):
    if isinstance(node, ast.Name) and node.id == "FREE":
        return _parse_expression("ANY")
    return _swap_names("W R U G K ANY")(node) or _drop_arguments("cost")(node)


def _change_timing(node):
    if isinstance(node, ast.keyword) and node.arg == "timing":
        is_main_phase = ast.unparse(node.value) == "MAIN_PHASE"
        return ast.keyword(
            "timing", _parse_expression("ATTACK_PHASE" if is_main_phase else "MAIN_PHASE")
        )
    return None


def _remove_option(node):
    match node:
        case ast.Call(func=ast.Name(id="may")):
            return ast.List(node.args, ast.Load())
        case ast.Call(func=ast.Name(id="may_pay")):
            return ast.Call(_parse_expression("if_you_do"), node.args, node.keywords)
    return None


def _drop_ability(node):
    match node:
        case ast.Call(func=ast.Name(id="define_card"), args=[_, *_, _]):
            return ast.Call(node.func, node.args[:-1], node.keywords)
    return None


def _change_ability_kind(node):
    match node:
        case ast.Call(func=ast.Name(id="enter"), args=effects):
            return ast.Call(_parse_expression("action"), [_parse_expression("FREE"), *effects], [])
        case ast.Call(func=ast.Name(id="auto"), args=[_, *effects]):
            return ast.Call(_parse_expression("enter"), effects, [])
        case ast.Call(func=ast.Name(id="action"), args=[cost, *effects]):
            return ast.Call(_parse_expression("enter"), effects, [ast.keyword("cost", cost)])
        case ast.Call(func=ast.Name(id="const"), args=effects):
            return ast.Call(_parse_expression("enter"), effects, node.keywords)
    return None


MUTATORS = {
    "number": _change_number,
    "sign": _change_sign,
    "bound direction": _reverse_bound,
    "up to": _remove_up_to,
    "color": _swap_names("WHITE RED BLUE GREEN BLACK"),
    "class": _swap_names(" ".join(kind.name for kind in SigniClass)),
    "keyword": _swap_names("LANCER S_LANCER ASSASSIN DOUBLE_CRUSH TRIPLE_CRUSH SHADOW"),
    "duration": _change_duration,
    "player": _swap_names("YOU OPPONENT", "YOUR_TURN OPPONENTS_TURN", "YOUR_LRIG OPPONENTS_LRIG"),
    "zone": _swap_names("hand ener deck life"),
    "operation": _swap_names("vanish trash to_hand to_ener", "draw ener_charge", "freeze down"),
    "cost": _change_cost,
    "use limit": _drop_arguments("per_turn", "per_game"),
    "timing": _change_timing,
    "optional": _remove_option,
    "dropped condition": _drop_arguments("when"),
    "dropped ability": _drop_ability,
    "dropped Life Burst": _drop_arguments("burst"),
    "ability kind": _change_ability_kind,
}
"""For each kind of error: a function that returns a changed syntax node, or None if it has none."""


@functools.cache
def _list_definition_calls():
    """Return the module and the syntax tree of every `define_card` call."""
    return [
        (importlib.import_module(f"{products.__name__}.{path.stem}"), statement.value)
        for path in sorted(Path(products.__file__).parent.glob("[!_]*.py"))
        for statement in ast.parse(path.read_text("utf-8")).body
        if isinstance(statement, ast.Expr | ast.Assign)
        and isinstance(statement.value, ast.Call)
        and getattr(statement.value.func, "id", "") == "define_card"
    ]


def _create_card(number, *text, **options):
    """`define_card`, without registering the card."""
    return definitions._create_card(definitions.get_card_index().get_entry(number), text, options)


_NAMESPACE = {name: getattr(language, name) for name in language.__all__}
_NAMESPACE |= dict(SigniClass.__members__) | {"define_card": _create_card}


def _evaluate_call(module, call):
    return eval(ast.unparse(call), vars(module) | _NAMESPACE)


def _list_differences(card, reference):
    return {item.difference for item in find_mismatches(card, reference[card.number])}


def plant_errors(kind, reference, count, seed=0):
    """Plant one error of `kind` in each of `count` definitions; return `(source, is_detected)`s."""
    generator, results = random.Random(seed), []
    calls = _list_definition_calls()
    for module, call in generator.sample(calls, len(calls)):
        sites = [(node, new) for node in ast.walk(call) if (new := MUTATORS[kind](node))]
        if not sites:
            continue
        node, replacement = generator.choice(sites)
        changed_call = copy.deepcopy(call, {id(node): replacement})
        try:
            changed = _evaluate_call(module, changed_call)
        except (
            CardError,
            AttributeError,
            SyntaxError,
        ):  # Python or the language rejects this error.
            continue
        before = _list_differences(_evaluate_call(module, call), reference)
        results.append((ast.unparse(changed_call), _list_differences(changed, reference) != before))
        if len(results) == count:
            break
    return results
