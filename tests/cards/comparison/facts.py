"""Facts, the language-neutral statements that both texts of an ability are reduced to.

A fact is a short string such as "power <= 7000" or "opponent trash". A text *states* a fact if
the other text must have it too, and *implies* it if the other text may have it.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

_DIGITS = re.compile(r"\d+")
_DEFAULT_FACTS = {"count 1", "count >= 1", "bound >= 1", "draw 1", "charge 1"}
"""Either language may leave these out, so a changed value shows as the other value's fact."""


@dataclass(frozen=True)
class Facts:
    stated: Counter = field(default_factory=Counter)
    implied: Counter = field(default_factory=Counter)

    def __add__(self, other):
        return Facts(self.stated + other.stated, self.implied + other.implied)


@dataclass(frozen=True)
class Section:
    """One ability, or with the kind "card" all the text outside the abilities."""

    kind: str
    text: str
    facts: Facts
    cost_facts: Facts = field(default_factory=Facts)


class Extractor:
    """Reduces a text to facts, with three tables that have regular expressions as keys.

    The values of `literals` and `rules` are templates. A template lists facts separated by ";",
    with "?" before an implied one and `{0}` for the first group as translated by `terms`; or it is
    a function of the groups that returns such a list.

    `literals` run first and remove their matches. `rewrites` then replace one wording with an
    equivalent one. `rules` remove only digits, so each number belongs to the first rule for it.
    """

    def __init__(self, literals, rewrites, rules, terms):
        self._literals, self._rewrites, self._rules = (
            [(re.compile(pattern), value) for pattern, value in table.items()]
            for table in (literals, rewrites, rules)
        )
        self._terms = terms

    def _fill_template(self, template, matches):
        for match in matches:
            groups = [self._terms.get(group, group) for group in match.groups("")]
            facts = template(*groups) if callable(template) else template.format(*groups)
            yield from (" ".join(fact.split()) for fact in facts.split(";") if fact)

    def extract_facts(self, text):
        found = []
        for pattern, template in self._literals:
            if pattern.search(text):
                found += self._fill_template(template, pattern.finditer(text))
                text = pattern.sub("_", text)
        for pattern, replacement in self._rewrites:
            text = pattern.sub(replacement, text)
        for pattern, template in self._rules:
            if pattern.search(text):
                found += self._fill_template(template, pattern.finditer(text))
                if r"\d" in pattern.pattern:
                    text = pattern.sub(lambda match: _DIGITS.sub("#", match[0]), text)
        stated = [fact for fact in found if fact[0] != "?" and fact not in _DEFAULT_FACTS]
        return Facts(Counter(stated), Counter(fact[1:] for fact in found if fact[0] == "?"))
