"""Decides whether a name declaration must offer names that the declarer has not seen."""

from ...engine.bytecode import Likeness
from ...engine.vocabulary import Prompt
from ..model.abilities import Ability, Operation
from ..model.expressions import CardSelector
from ..model.traversal import iterate_nodes


def needs_unknown_names(ability: Ability, declaration: Operation) -> bool:
    """Return whether `ability` compares the name of `declaration` with the other player's cards.

    `note_name` takes the name of a chosen card, so it never offers another.
    """
    cards = declaration.cards
    if declaration.mode != Prompt.NAME or (isinstance(cards, CardSelector) and cards.card_sets):
        return False
    return any(
        isinstance(node, CardSelector)
        and node.owners != (declaration.who,)
        and Likeness.NOTED_NAME in (node.likeness, *dict(node.comparisons))
        for node in iterate_nodes(ability.steps)
    )
