"""English for the options of a declaration, which can take several digits."""

from ..cards.formatting import format_enum_name, join_words
from ..cards.index.card_index import get_card_index
from ..cards.model.signi_classes import SigniClass
from ..engine.interpreter.declarations import RADIX
from ..engine.state import State
from ..engine.vocabulary import Action, Color, Prompt

DECLARATION_PROMPTS = (Prompt.NUMBER, Prompt.COLOR, Prompt.CLASS, Prompt.NAME)


def is_partial_declaration(game: State, action: int) -> bool:
    """Return whether a later decision will complete the declaration that `action` is part of."""
    is_partial = action == Action.YES or game.decision.remaining_count > 0
    return game.decision.prompt in DECLARATION_PROMPTS and bool(is_partial)


def describe_declared_value(game: State, action: int) -> str:
    """Return the value or range of values that `action`, YES or an OPTION, declares."""
    if action == Action.YES:
        return "another name, by its card number"
    prompt, width = game.decision.prompt, RADIX ** int(game.decision.remaining_count)
    prefix = int(game.frames[game.depth - 1].stored_value)
    first = (prefix * RADIX + int(action) - Action.OPTION) * width
    if prompt == Prompt.COLOR:
        return Color(action - Action.OPTION).name.lower()
    if prompt == Prompt.CLASS:
        classes = list(SigniClass)[first : first + width]
        return join_words([f"<{format_enum_name(kind)}>" for kind in classes], "or")
    if prompt == Prompt.NUMBER:
        return str(first) if width == 1 else f"a number in the range {first}-{first + width - 1}"
    index = get_card_index()
    last_entry = index[min(first + width, len(index)) - 1]
    if width == 1:
        return last_entry.name
    return f"a card from {index[first].number} to {last_entry.number}"
