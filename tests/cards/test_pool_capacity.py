"""`define` either has room for its cards or changes nothing."""

import pytest

from wixoss_env import CardError
from wixoss_env.cards import ARM, WHITE, YOU, draw, enter, own_cards, search, signi
from wixoss_env.cards.compiler.table_builder import TableBuilder
from wixoss_env.cards.index.card_index import CardIndex, get_card_index
from wixoss_env.cards.registry import CardRegistry, get_card_registry


def create_seeker(number, **changes):
    name = f"Seeker {number}"
    values = {"level": 1, "power": 1000, "text": enter(search(YOU.deck.named(name)), draw(1))}
    return signi(f"MY-{number}", name, WHITE, ARM, **values | changes)


@pytest.mark.slow
def test_a_thousand_name_searches_fit_and_cost_linear_work(monkeypatch):
    registry = CardRegistry(get_card_index())
    romail = registry.find_card("Romail, Helmet Armor")
    code_before = registry.array[0].code[:5000].tobytes()
    registry.define_cards(create_seeker(0))
    evaluated, write_bit = [], TableBuilder._write_predicate_bit
    monkeypatch.setattr(
        TableBuilder, "_write_predicate_bit", lambda *args: (evaluated.append(1), write_bit(*args))
    )
    counts = []
    for number in range(1, 1000):
        registry.define_cards(create_seeker(number))
        counts.append(len(evaluated))
        evaluated.clear()
    assert counts[-1] == counts[0]
    assert len(registry) == len(get_card_registry()) + 1000
    assert registry[registry.get_definition_id(romail)] is romail
    assert registry.array[0].code[:5000].tobytes() == code_before


@pytest.mark.parametrize(
    "table", ["cards", "abilities", "code", "terms", "predicates", "LRIG types"]
)
@pytest.mark.slow
def test_a_full_table_refuses_a_definition_and_changes_nothing(table, monkeypatch):
    capacity, get_capacity = 120, TableBuilder.get_capacity
    monkeypatch.setattr(
        TableBuilder,
        "get_capacity",
        lambda self, name: capacity if name == table else get_capacity(self, name),
    )
    constants = {"predicates": "MAX_POOL_PREDICATES", "LRIG types": "MAX_POOL_LRIG_TYPES"}
    if table in constants:
        monkeypatch.setattr(own_cards, constants[table], capacity)
    registry = CardRegistry(CardIndex([]))
    registry.define_cards(first := create_seeker(0))
    contents, revision = registry.array.tobytes(), registry.revision
    with pytest.raises(CardError, match=f"the card pool is full: {capacity} {table} at most"):
        registry.define_cards(
            *(create_seeker(n, power=2000, only=f"Type {n}") for n in range(capacity + 1))
        )
    assert (registry.array.tobytes(), registry.revision) == (contents, revision)
    assert list(registry) == [first]
    registry.define_cards(create_seeker(1))
    assert len(registry) == 2


def test_only_changed_redefinitions_use_up_rows(monkeypatch):
    get_capacity = TableBuilder.get_capacity
    monkeypatch.setattr(
        TableBuilder,
        "get_capacity",
        lambda self, name: 5 if name == "cards" else get_capacity(self, name),
    )
    registry = CardRegistry(CardIndex([]))
    for power in [1000, 2000, 3000, 4000, 5000] * 4:
        registry.define_cards(card := create_seeker(0, power=power))
        assert registry[registry.get_definition_id(card)] is card
        assert registry.array[0].cards[registry.get_definition_id(card)].power == power
    with pytest.raises(CardError, match="the card pool is full: 5 cards"):
        registry.define_cards(create_seeker(0, power=6000))
    assert registry.find_card("MY-0").power == 5000
