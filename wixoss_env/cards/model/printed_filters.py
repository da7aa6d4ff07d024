"""The selector methods that filter on a card's type and printed values."""

import unicodedata
from abc import ABC, abstractmethod
from typing import Self

from ...engine.bytecode import Attribute
from ...engine.vocabulary import UNBOUNDED, CardType, Keyword, Timing
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from .class_families import Family
from .predicates import CardPredicate
from .printed_values import LRIG_TYPES, SIGNI_TYPES, Icon, PrintedValues


class PrintedFilters(ABC):
    """A base class of `CardSelector`. Each method returns a selector with one more filter."""

    @abstractmethod
    def _restrict_types(self, *types: CardType) -> Self: ...

    @abstractmethod
    def _add_predicate(self, predicate: CardPredicate) -> Self: ...

    @property
    def signi(self) -> Self:
        """Only SIGNI, including Resonas."""
        return self._restrict_types(*SIGNI_TYPES)

    @property
    def resonas(self) -> Self:
        """Only Resonas."""
        return self._restrict_types(CardType.RESONA)

    @property
    def non_resonas(self) -> Self:
        """Only SIGNI that are not Resonas."""
        return self._restrict_types(CardType.SIGNI)

    @property
    def spells(self) -> Self:
        """Only spells."""
        return self._restrict_types(CardType.SPELL)

    @property
    def arts(self) -> Self:
        """Only ARTS."""
        return self._restrict_types(CardType.ARTS)

    @property
    def lrigs(self) -> Self:
        """Only LRIGs."""
        return self._restrict_types(CardType.LRIG)

    @property
    def lrigs_or_signi(self) -> Self:
        """Only cards with a level: LRIGs, assists and SIGNI."""
        return self._restrict_types(*LRIG_TYPES, *SIGNI_TYPES)

    @property
    def pieces(self) -> Self:
        """Only PIECEs."""
        return self._restrict_types(CardType.PIECE)

    @property
    def keys(self) -> Self:
        """Only Keys."""
        return self._restrict_types(CardType.KEY)

    @property
    def assists(self) -> Self:
        """Only assist LRIGs above level 0."""
        return self._restrict_types(CardType.ASSIST)

    @property
    def crafts(self) -> Self:
        """Only Crafts."""
        return self._add_predicate(
            CardPredicate("[Craft]", lambda card: card.is_craft, "adjective")
        )

    @property
    def dissona(self) -> Self:
        """With the Dissona icon."""
        return self.with_icon(Icon.DISSONA)

    def with_icon(self, icon: Icon, has_it: bool = True) -> Self:
        """With `icon`, such as `Icon.RISE`, or without it if `has_it` is false."""
        if not isinstance(icon, Icon):
            raise CardError(f"icon must be an Icon such as Icon.RISE, got {icon!r}")
        text = f"{'with' if has_it else 'without'} [{format_enum_name(icon)}]"
        return self._add_predicate(CardPredicate(text, lambda card: card.has_icon(icon) == has_it))

    def limited_to(self, lrig_type: str) -> Self:
        """Whose limiting condition names `lrig_type`."""
        text = f"limited to <{lrig_type}>"
        return self._add_predicate(CardPredicate(text, lambda card: lrig_type in card.limiting))

    def of_family(self, family: Family) -> Self:
        """SIGNI from before the Diva era whose class is of `family`."""

        def is_member(card: PrintedValues) -> bool:
            return not (card.has_diva_classes or family.value.isdisjoint(card.classes))

        text = f"<{format_enum_name(family)}>"
        return self.signi._add_predicate(CardPredicate(text, is_member, "adjective"))

    def of_team(self, name: str) -> Self:
        """LRIGs of the team `name`."""
        return self._add_predicate(
            CardPredicate(f"<{name}>", lambda card: card.team == name, "adjective")
        )

    def with_guard(self, has_it: bool = True) -> Self:
        """With the Guard icon, or without it if `has_it` is false."""
        text = f"{'with' if has_it else 'without'} [Guard]"
        return self._add_predicate(
            CardPredicate(
                text,
                lambda card: (Keyword.GUARD in card.keywords) == has_it,
                attribute=Attribute.GUARD,
                is_negated=not has_it,
            )
        )

    def of_lrig_type(self, *names: str) -> Self:
        """LRIGs with one of the LRIG types in `names`."""
        text = join_words([f"<{name}>" for name in names], "or")
        return self.lrigs._add_predicate(
            CardPredicate(
                text,
                lambda card: bool({*names} & {*card.lrig_types}),
                "adjective",
                attribute=Attribute.LRIG_TYPE,
                values=names,
            )
        )

    def named(self, name: str, *others: str) -> Self:
        """Whose English or Japanese name is `name`, or one of `others`."""
        names = (name, *others)
        text = join_words([f'"{item}"' for item in names], "or")
        return self._add_predicate(
            CardPredicate(
                text,
                lambda card: not card.names.isdisjoint(names),
                "noun",
                names,
                attribute=Attribute.NAME,
            )
        )

    def with_cross(self) -> Self:
        """With the Cross icon."""
        return self.with_icon(Icon.CROSS)

    def not_named(self, name: str) -> Self:
        """Whose name is not `name`."""
        text = f'other than "{name}"'
        return self._add_predicate(
            CardPredicate(
                text,
                lambda card: name not in card.names,
                "clause",
                (name,),
                attribute=Attribute.NAME,
                is_negated=True,
            )
        )

    def with_name_part(self, part: str, *, ja: str = "") -> Self:
        """Whose name contains `part`; with `ja`, whose Japanese name contains that instead."""
        japanese = unicodedata.normalize("NFKC", ja)

        def has_part(card: PrintedValues) -> bool:
            if ja and card.name_ja:
                return japanese in unicodedata.normalize("NFKC", card.name_ja)
            return part in card.name

        text = f'with "{part}"{f" ({ja})" if ja else ""} in its name'
        return self._add_predicate(CardPredicate(text, has_part, attribute=Attribute.NAME))

    def costing(self, exactly: int | None = None, *, at_most: int = 0, at_least: int = 0) -> Self:
        """Whose printed ener cost totals `exactly`, or else `at_least` or `at_most`."""
        if at_least and at_most:
            raise CardError("costing() takes at_least or at_most; call it twice for both")
        totals, text = range(at_most + 1), f"costing {at_most} or less"
        if exactly is not None:
            totals, text = range(exactly, exactly + 1), f"costing {exactly}"
        elif at_least:
            totals, text = range(at_least, UNBOUNDED), f"costing {at_least} or more"
        return self._add_predicate(
            CardPredicate(text, lambda card: len(card.cost.symbols) in totals)
        )

    def usable_in(self, timing: Timing, *, or_gained: bool = False) -> Self:
        """Whose use timings include `timing`; if `or_gained`, also under a use condition."""
        text = f"with the use timing {format_enum_name(timing)}"
        if or_gained:
            text = f"with the printed or gained use timing {format_enum_name(timing)}"
            return self._add_predicate(CardPredicate(text, lambda card: card.allows_timing(timing)))
        return self._add_predicate(CardPredicate(text, lambda card: timing in card.timings))
