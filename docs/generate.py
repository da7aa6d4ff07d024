"""Regenerates the documentation blocks that are derived from the code: `make docs`."""

import ast
import inspect
import itertools
import re
import typing
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wixoss_env import cards
from wixoss_env.cards import Card
from wixoss_env.cards.compiler.table_builder import compile_standalone
from wixoss_env.cards.definitions import get_product_code
from wixoss_env.cards.index.unsupported import get_missing_mechanisms
from wixoss_env.cards.model.expressions import CardChoice, CardSelector
from wixoss_env.cards.model.printed_filters import PrintedFilters
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine import bytecode, card_tables, vocabulary
from wixoss_env.engine.bytecode import CardSetRegister, Measure, Op, RelativePlayer
from wixoss_env.engine.encoding import compact, observation
from wixoss_env.engine.jit.records import Record, get_dtype
from wixoss_env.engine.vocabulary import Action, CardType, Color, Symbol, Zone
from wixoss_env.spaces import ACTIONS, OBSERVATION_SIZE

DOCS_DIRECTORY = Path(__file__).parent
ACTION_DESCRIPTIONS = {
    Action.PASS: "End the step, decline, or pick no more",
    Action.YES: "Use an optional ability or a Life Burst, spring a Trap, or pay",
    Action.MY_SPOT: "Your card, or lane, in that `Spot`: charge it, pick it, or place there",
    Action.THEIR_SPOT: "The opponent's card, or lane, in that `Spot`",
    Action.ATTACK: "Attack with the card in that `Spot`",
    Action.REMOVE: "Remove the SIGNI in that `Spot`",
    Action.ACTIVATE: "Use an Action ability of the card in that `Spot`",
    Action.ACTIVATE_ELSEWHERE: "Use an Action ability of a card in your trash",
    Action.OPTION: "That ability, trigger, mode, prevention, number, color or face-down card",
    Action.CARD: "The card in that row of `cards`: play, charge, grow, pay, pick or Guard with it",
}
HEADINGS_BY_MODULE = {
    "card_types": "Cards",
    "abilities": "Abilities",
    "triggers": "Triggers",
    "turn_events": "Events of turns, attacks and lanes",
    "causes": "Causes of events",
    "static_abilities": "Prohibitions and replacements",
    "turn_rules": "Skipped steps, and required or allowed attacks",
    "history": "History",
    "choices": "Choices",
    "effects": "Effects",
    "composite_effects": "Composite effects",
    "keywords": "Keywords",
    "bonds": "Bonds",
    "lanes": "Lanes and face-down cards",
    "optional_costs": "Repeated and forced payments",
    "activations": "Other cards' abilities",
    "counters": "Coins and counters",
    "modifiers": "Continuous changes",
    "control_flow": "Control flow",
    "expressions": "Amounts and conditions",
}

EXAMPLE_COUNT = 3
EXAMPLE_ABILITY = """enter(
    vanish(target(OPPONENT.signi.power(at_most=3000))),
    when(count(YOU.hand) <= 2, draw(1)),
    cost=R,
)"""


class SupportStatus(NamedTuple):
    """The implemented and the missing behavior of a keyword or a card type."""

    supported: str
    missing: str = ""


KEYWORDS = {
    "Accessory": SupportStatus(
        "Attached face up, whatever its level; one to a SIGNI unless that allows more"
    ),
    "Assassin": SupportStatus("Damage through a blocker, with no battle"),
    "Awaken": SupportStatus("Lasts until the SIGNI leaves the field"),
    "Barrier": SupportStatus("LRIG and SIGNI Barriers; the player picks among preventions"),
    "Beat": SupportStatus("Cards set aside and counted, then trashed in the end phase"),
    "Bet": SupportStatus(
        "Coins paid on use change the effect or the cost", "No card: any number of coins"
    ),
    "Blood Crystal Arm": SupportStatus("A namesake from the hand", "No card: from another zone"),
    "Chain": SupportStatus("The next ARTS of the turn costs less"),
    "Charm": SupportStatus("Attached face down, one to a SIGNI, seen by nobody"),
    "Cheer Girl": SupportStatus(
        "Outside the limit; battles any lane and deals no damage; rearranging can return it"
    ),
    "CollaboLiver": SupportStatus("Called, and spent as a cost or in place of a Guard"),
    "Convert": SupportStatus("Pays a second color as ener"),
    "Cross": SupportStatus(
        "Two or three partners side by side, by several names or on either side"
    ),
    "Heaven": SupportStatus("On the attack that leaves all partners down"),
    "Decorate": SupportStatus("Once a turn, from the hand"),
    "Double Crush": SupportStatus("For SIGNI and LRIGs"),
    "Encore": SupportStatus("Paid with coins, ener or cards"),
    "Gate": SupportStatus("One to a lane; it stays when the SIGNI leaves"),
    "Guard": SupportStatus("Also forbidden, or with an added or substitute cost"),
    "Harmony": SupportStatus("Down one or several LRIGs"),
    "Hastalyk": SupportStatus("Each attack phase: pay, discard or lose the SIGNI"),
    "Lancer": SupportStatus("Also only against some SIGNI"),
    "Layer": SupportStatus("Each Layer adds to the others"),
    "Mikomiko Bodyguard": SupportStatus("Each costs its holder a discard, and stays until it has"),
    "Multi Ener": SupportStatus("Pays one symbol of any color"),
    "Puppet": SupportStatus("Taken from the opponent's trash, and it leaves only to there"),
    "Recollect": SupportStatus("Counts the ARTS in the LRIG trash"),
    "Ride": SupportStatus(
        "Once a turn, or by an effect, which can change the SIGNI; the LRIG cannot attack"
    ),
    "Drive": SupportStatus("Until the turn ends or the SIGNI leaves"),
    "Rise": SupportStatus("On up to three SIGNI, and on cards of the trash or the ener zone"),
    "Seed": SupportStatus("Face down, one to a lane, seen by its owner"),
    "Bloom": SupportStatus("No Enter, but its own triggers; level and limit are checked after"),
    "Shadow": SupportStatus("Also only against some cards"),
    "S Lancer": SupportStatus("Lancer, or damage against no Life Cloth"),
    "Soul": SupportStatus("Lends its text; one to a SIGNI; ends in the LRIG trash"),
    "Subscriber": SupportStatus("Counted in ten thousands, up to 1,270,000"),
    "Trap": SupportStatus(
        "Face down, one to a lane; sprung by an attack on its empty lane, or by an effect"
    ),
    "Triple Crush": SupportStatus("Overrides Double Crush"),
    "Virus": SupportStatus(
        "One to a lane, which infects its SIGNI; removed as an effect or a cost"
    ),
}
CARD_TYPES = {
    "LRIG": SupportStatus("The center grows and attacks, and may bring coins"),
    "Assist": SupportStatus("Grows at its timing and adds to the limit"),
    "SIGNI": SupportStatus("Of one or two colors"),
    "ARTS": SupportStatus("At all three timings"),
    "Spell": SupportStatus("With the Spell Cut-In window"),
    "Key": SupportStatus(
        "One at a time, paid for or put there by an effect", "Engine: several at once"
    ),
    "PIECE": SupportStatus(
        "Team, Dream Team and other conditions", "No card: at attack phase timing"
    ),
    "Relay": SupportStatus("Its use is remembered for the game"),
    "Resona": SupportStatus("Played from the LRIG deck, where it returns"),
    "Craft": SupportStatus(
        "Made on the field, under a SIGNI or in the LRIG deck; also a back face"
    ),
}


def format_table(*rows: tuple[Any, ...]) -> str:
    heading, *body = ("| " + " | ".join(map(str, row)) + " |" for row in rows)
    return "\n".join([heading, "|---" * len(rows[0]) + "|", *body])


def render_actions() -> str:
    rows = [("Actions", "`Action`", "Meaning")]
    for first, end in zip(Action, [*list(Action)[1:], ACTIONS], strict=True):
        span = f"{first:d}-{end - 1:d}" if end - first > 1 else f"{first:d}"
        rows.append((span, f"`{first.name}`", ACTION_DESCRIPTIONS[first]))
    return f"There are {ACTIONS} actions.\n\n{format_table(*rows)}"


def _unwrap_annotation(annotation: Any) -> tuple[Any, str]:
    """Return the innermost type of `annotation`, and its outermost description."""
    notes = [note for note in typing.get_args(annotation)[1:] if isinstance(note, str)]
    inner = typing.get_args(annotation)
    if not inner:
        return annotation, ""
    base, note = _unwrap_annotation(inner[0])
    return base, notes[-1] if notes else note


def _render_record_tables(record: type, visited: set[type]) -> Iterator[str]:
    visited.add(record)
    rows, nested_records = [("Offset", "Field", "Meaning")], []
    for name, annotation in typing.get_type_hints(record, include_extras=True).items():
        (dtype, offset), (base, note) = (
            get_dtype(record).fields[name],
            _unwrap_annotation(annotation),
        )
        if issubclass(base, Record):
            nested_records.append(base)
            note = ": ".join(filter(None, (f"`{base.__name__}`", note)))
        rows.append((offset, f"`{name}{''.join(f'[{size}]' for size in dtype.shape)}`", note))
    yield f"### {record.__name__} ({get_dtype(record).itemsize} bytes)\n\n{format_table(*rows)}"
    for nested in nested_records:
        if nested not in visited:
            yield from _render_record_tables(nested, visited)


def render_observations() -> str:
    layout = "\n\n".join(_render_record_tables(observation.Observation, set()))
    return f"It has {OBSERVATION_SIZE} bytes. Offsets count from each record's start.\n\n{layout}"


def render_compact_observations() -> str:
    shared = {observation.SeenUnit, observation.SeenLane, observation.SeenOption}
    return "\n\n".join(_render_record_tables(compact.CompactObservation, shared))


def _format_enum_member(index: int, member: Any) -> str:
    shows_value = isinstance(member, int) and member != index
    return f"`{member.name}` = {member.value}" if shows_value else f"`{member.name}`"


def _format_enum_table(*enums: Any) -> str:
    rows = (
        (
            f"`{enum.__name__}`",
            ", ".join(_format_enum_member(*indexed) for indexed in enumerate(enum)),
        )
        for enum in enums
    )
    return format_table(("Enum", "Members, from 0"), *rows)


def render_enums() -> str:
    names = "Step Prompt Verb Spot CardType Color Keyword Timing AbilityKind Event"
    names += " Status Rule Counter Marker"
    return _format_enum_table(
        *(getattr(vocabulary, name) for name in names.split()), card_tables.Trait, cards.SigniClass
    )


def _format_reference_row(name: str, member: Any) -> tuple[str, str]:
    summary = (inspect.getdoc(member) or "").partition("\n")[0]
    if isinstance(member, property):
        return f"`{name}`", summary
    parameters = []
    for parameter in inspect.signature(member).parameters.values():
        is_keyword_only = parameter.kind == parameter.KEYWORD_ONLY
        prefix = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(
            parameter.kind, ""
        )
        text = prefix + parameter.name + ("=" if is_keyword_only else "")
        parameters.append(text if parameter.default is parameter.empty else f"[{text}]")
    return f"`{name}({', '.join(item for item in parameters if item != 'self')})`", summary


def render_language() -> str:
    public = {name: getattr(cards, name) for name in cards.__all__}
    sections = []
    for module, heading in HEADINGS_BY_MODULE.items():
        functions = [function for function in public.values() if inspect.isfunction(function)]
        module_functions = [
            function
            for function in functions
            if function.__module__ == f"{cards.__name__}.language.{module}"
        ]
        module_functions.sort(key=lambda function: function.__code__.co_firstlineno)
        rows = (_format_reference_row(function.__name__, function) for function in module_functions)
        sections.append(f"## {heading}\n\n{format_table(('Word', 'Meaning'), *rows)}")
    internal_prefixes = ("_", "is_", "has_", "picked")
    methods = [
        _format_reference_row(f".{name}", member)
        for name, member in (
            item
            for kind in (PrintedFilters, CardSelector, CardChoice)
            for item in vars(kind).items()
        )
        if isinstance(member, property) or inspect.isfunction(member)
        if not name.startswith(internal_prefixes) and member.__doc__
    ]
    sections.append(f"## Selector filters\n\n{format_table(('Word', 'Meaning'), *methods)}")
    constants = ", ".join(f"`{name}`" for name in public if name.isupper())
    kinds = (
        cards.Keyword,
        cards.Rule,
        cards.Status,
        cards.Counter,
        cards.Marker,
        cards.Icon,
        cards.Family,
        cards.Phase,
        cards.Vanishing,
        cards.Targeter,
        cards.Cause,
        bytecode.Duration,
        bytecode.Group,
        bytecode.Likeness,
    )
    return "\n\n".join(
        [*sections, f"## Constants\n\n{constants}\n\n{_format_enum_table(*kinds, cards.Zone)}"]
    )


def find_cards_with_term(term: str) -> list[Card]:
    """Return the cards of the type `term`, or whose text mentions the keyword `term`."""
    if term in KEYWORDS:
        pattern = re.compile(rf"(?<!\[S )\b{term}s?\b(?! Zone)")
        return [
            card
            for card in get_card_registry()
            if term in card.text and pattern.search(re.sub('"[^"[]*"', "", card.text))
        ]
    if term in ("Relay", "Craft"):
        return [card for card in get_card_registry() if getattr(card, f"is_{term.lower()}")]
    return [card for card in get_card_registry() if card.type == CardType[term.upper()]]


def _format_support_table(heading: str, terms: dict[str, SupportStatus]) -> str:
    rows = [(heading, "Cards", "Such as", "What works", "What is missing")]
    for name, status in terms.items():
        numbers = [card.number for card in find_cards_with_term(name)]
        rows.append((name, str(len(numbers)), ", ".join(numbers[:EXAMPLE_COUNT]), *status))
    return format_table(*rows)


def render_keywords() -> str:
    return _format_support_table("Keyword", KEYWORDS)


def render_card_types() -> str:
    return _format_support_table("Type", CARD_TYPES)


def render_coverage() -> str:
    registry, missing = get_card_registry(), get_missing_mechanisms()
    numbers = [entry.number for entry in registry.index if entry.type != "TOKEN"]
    totals = Counter(map(get_product_code, numbers))
    rows = [("Product", "Playable", "Not playable")]
    for product, group in itertools.groupby(missing, get_product_code):
        suffixes = [number.removeprefix(f"{product}-") for number in group]
        playable = f"{totals[product] - len(suffixes)} of {totals[product]}"
        rows.append((product, playable, ", ".join(suffixes)))
    return (
        f"{len(numbers) - len(missing):,} of {len(numbers):,} cards are playable, not counting "
        f"{len(registry.index) - len(numbers)} markers that are printed as cards. "
        f"Products that are not listed are complete.\n\n{format_table(*rows)}"
    )


def get_member_docstrings(enum: type) -> dict[str, str]:
    """Return the docstring that follows each member of `enum`, which Python does not keep."""
    (definition,) = ast.parse(inspect.getsource(enum)).body
    return {
        statement.targets[0].id: " ".join(following.value.value.split())
        for statement, following in itertools.pairwise(definition.body)
        if isinstance(statement, ast.Assign) and isinstance(following, ast.Expr)
    }


def render_opcodes() -> str:
    docstrings = get_member_docstrings(Op)
    return format_table(("`Op`", "Effect"), *((f"`{op.name}`", docstrings[op.name]) for op in Op))


def _format_bitmask(enum: Any, bitmask: int) -> str:
    return " or ".join(member.name for member in enum if int(bitmask) >> member & 1)


def _format_selector(selector: bytecode.Selector) -> str:
    """Format the fields of `selector` that EXAMPLE_ABILITY uses."""
    fields = [
        _format_bitmask(CardSetRegister, selector.registers),
        _format_bitmask(RelativePlayer, selector.owners),
        _format_bitmask(Zone, selector.zones),
        _format_bitmask(CardType, selector.types),
        f"power <= {selector.max_power}" if selector.has_filters else "",
    ]
    return ", ".join(filter(None, fields))


def _format_term(term: bytecode.AmountTerm) -> str:
    if term.measure == Measure.ONE:
        return str(term.factor)
    return f"{term.factor} * {Measure(term.measure).name}({_format_selector(term.cards)})"


def _format_operands(pool: card_tables.CardPool, instruction: bytecode.Instruction) -> str:
    """Format the operands of the opcodes that EXAMPLE_ABILITY compiles to."""
    terms = pool.terms[instruction.terms.start : instruction.terms.stop]
    symbol_counts = zip(
        [*list(Color)[: Symbol.EITHER], *Symbol], instruction.cost.symbols, strict=True
    )
    operands = {
        "cost": " + ".join(f"{count} {symbol.name}" for symbol, count in symbol_counts if count),
        "cards": _format_selector(instruction.cards),
        "terms": " + ".join(map(_format_term, terms)),
    }
    if instruction.op in (Op.MAY, Op.JUMP_UNLESS):
        operands["operand"] = f"address {instruction.operand}"
    elif instruction.op == Op.CHOOSE:
        operands["output_register"] = CardSetRegister(instruction.output_register).name
    elif instruction.op == Op.MOVE_TOP:
        operands["operand"] = Zone(instruction.operand).name
        operands["mode"] = Zone(instruction.mode).name
    return "; ".join(f"`{name}`: {value}" for name, value in operands.items() if value)


def render_compiled_example() -> str:
    ability = eval(EXAMPLE_ABILITY, dict(vars(cards)))
    card = cards.signi("MY-001", "Example", cards.RED, cards.ARM, level=1, power=1000, text=ability)
    pool = compile_standalone(card).array[0]
    rows = (
        (address, f"`{Op(pool.code[address].op).name}`", _format_operands(pool, pool.code[address]))
        for address in range(pool.abilities[0].code.stop)
    )
    listing = format_table(("Address", "`Op`", "Operands"), *rows)
    return (
        f"For example, this ability:\n\n```py\n{EXAMPLE_ABILITY}\n```\n\n"
        f"has this text and code:\n\n> {card.text}\n\n{listing}"
    )


RENDERERS: dict[str, Callable[[], str]] = {
    renderer.__name__.removeprefix("render_"): renderer
    for renderer in (
        render_actions,
        render_observations,
        render_compact_observations,
        render_enums,
        render_language,
        render_keywords,
        render_card_types,
        render_coverage,
        render_opcodes,
        render_compiled_example,
    )
}


def regenerate_blocks(text: str) -> str:
    """Return `text` with each `<!-- name -->` ... `<!-- end -->` block regenerated."""
    return re.sub(
        rf"<!-- ({'|'.join(RENDERERS)}) -->.*?<!-- end -->",
        lambda block: f"<!-- {block[1]} -->\n{RENDERERS[block[1]]()}\n<!-- end -->",
        text,
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    for page in DOCS_DIRECTORY.glob("*.md"):
        page.write_text(regenerate_blocks(page.read_text("utf-8")), "utf-8")
