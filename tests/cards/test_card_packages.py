"""The exports of `wixoss_env.cards`, and the text of its argument errors."""

import importlib
import inspect
import pkgutil

import pytest

from wixoss_env import cards
from wixoss_env.cards import THIS, YOU, CardError, language

LANGUAGE_MODULES = [
    importlib.import_module(module.name)
    for module in pkgutil.iter_modules(language.__path__, f"{language.__name__}.")
]


def test_package_exports_each_language_word_once():
    words = [word for module in LANGUAGE_MODULES for word in module.__all__]
    assert cards.__all__ == sorted([*words, "Card", "CardError", "define"])


def test_every_exported_function_has_a_docstring_for_the_reference():
    functions = [value for name in cards.__all__ if inspect.isfunction(value := vars(cards)[name])]
    assert [function.__name__ for function in functions if not function.__doc__] == []


@pytest.mark.parametrize(
    ("make_node", "expected"),
    [
        (lambda: cards.top(YOU.hand), "got all cards in your hand"),
        (lambda: cards.at_random(cards.ALL_SIGNI), "got all SIGNI on either player's field"),
        (lambda: cards.last_power_of(THIS.signi), "got this card (if it is a SIGNI)"),
        (lambda: cards.this_turn(cards.enter(cards.draw(1))), "got [Enter] Draw 1 card."),
        (lambda: cards.grant(THIS, cards.enter(cards.draw(1))), "got [Enter] Draw 1 card."),
    ],
)
def test_errors_describe_invalid_nodes_in_english(make_node, expected):
    with pytest.raises(CardError) as error:
        make_node()
    assert expected in str(error.value)
