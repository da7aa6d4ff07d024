"""The card language: everything that a card definition needs can be imported from here.

A word is exported by listing it in the `__all__` of its module in `language`.
"""

import inspect as _inspect
import typing as _typing

from .card import Card as Card
from .errors import CardError as CardError
from .language.abilities import *
from .language.ability_changes import *
from .language.activations import *
from .language.arithmetic import *
from .language.attribute_changes import *
from .language.bonds import *
from .language.card_types import *
from .language.causes import *
from .language.choices import *
from .language.composite_effects import *
from .language.constants import *
from .language.control_flow import *
from .language.counters import *
from .language.declarations import *
from .language.effects import *
from .language.expressions import *
from .language.history import *
from .language.keywords import *
from .language.lane_declarations import *
from .language.lanes import *
from .language.linked_abilities import *
from .language.modifiers import *
from .language.optional_costs import *
from .language.player_rules import *
from .language.relations import *
from .language.selectors import *
from .language.static_abilities import *
from .language.triggers import *
from .language.turn_events import *
from .language.turn_rules import *
from .language.wisdom import *
from .registry import define as define

# Type checkers follow the imports above, but would read a computed `__all__` as empty.
if not _typing.TYPE_CHECKING:
    __all__ = [
        name
        for name, value in sorted(globals().items())
        if not name.startswith("_") and not _inspect.ismodule(value)
    ]
