"""A Hypothesis strategy for the source of programs that nest the card language's constructs."""

import functools
from dataclasses import dataclass, replace

from hypothesis import strategies as st

MAX_DEPTH = 3
MAX_CHOICES = 4  # The documented capacity of an ability.
PLAYERS = ("YOU", "OPPONENT")
COLORS = ("WHITE", "RED", "BLUE", "GREEN", "BLACK")
CLASSES = ("ARM", "DEVIL", "ANGEL")
VERBS_BY_ZONE = {
    "signi": ("down", "up", "freeze", "vanish", "to_hand", "trash", "to_ener", "exclude"),
    "hand": ("trash", "to_ener", "reveal"),
    "ener": ("trash", "to_hand"),
    "trash": ("to_hand", "to_ener", "exclude"),
    "deck": ("reveal", "to_hand", "trash", "to_ener"),
}

_get_index_strategy = functools.cache(lambda count: st.integers(0, count - 1))


@dataclass(frozen=True)
class Variable:
    """A choice that is bound to `name`."""

    name: str
    zone: str
    is_target: bool


@dataclass(frozen=True)
class Scope:
    """What a step may refer to, and the constructs that enclose it."""

    depth: int = 0
    variables: tuple[Variable, ...] = ()
    has_noted: bool = False
    has_this_way: bool = False
    is_const: bool = False
    allows_targets: bool = True

    def get_variables(self, zone):
        return [variable for variable in self.variables if variable.zone == zone]

    def restrict_to_use_time(self):
        """Return the scope of an expression that is evaluated before the effect starts."""
        targets = tuple(variable for variable in self.variables if variable.is_target)
        return replace(self, variables=targets, has_noted=False, has_this_way=False)


class ProgramGenerator:
    """Each `draw_*` method returns source text. The first alternative is always the simplest."""

    def __init__(self, draw):
        self._draw = draw
        self._choice_count = 0

    def pick(self, *options):
        """Return one of `options`, or its result if it is a function. False ones are skipped."""
        options = [option for option in options if option is not False]
        option = options[self._draw(_get_index_strategy(len(options)))]
        return option() if callable(option) else option

    def reserve_choice(self):
        """Return whether the ability has room for another choice, and count that choice."""
        self._choice_count += 1
        return self._choice_count <= MAX_CHOICES

    # Selectors, amounts and conditions

    def draw_filter(self, scope, zone, can_nest):
        bound = self.pick("at_most", "at_least")
        can_nest = can_nest and not scope.is_const
        return self.pick(
            lambda: f".level({bound}={self.pick(2, 3)})",
            lambda: f".level({self.pick(1, 2, 3)})",
            lambda: f".of({self.pick(*COLORS)}, {self.pick(*COLORS, *CLASSES)})",
            lambda: f".not_of({self.pick(*CLASSES)})",
            can_nest and (lambda: f".level({bound}={self.draw_measure(scope)})"),
            bool(scope.variables) and (lambda: f".but({self.pick(*scope.variables).name})"),
            not scope.is_const and (lambda: f".power({bound}={self.pick(7000, 3000, 10000)})"),
            zone == "signi" and ".other",
            zone == "signi" and (lambda: f".that_are({self.pick('UP', 'DOWN', 'FROZEN')})"),
        )

    def add_filters(self, selector, scope, zone, can_nest=True):
        for index in range(self.pick(0, 0, 1, 1, 2)):
            selector += self.draw_filter(scope, zone, can_nest and index == 0)
        return selector

    def draw_selector(self, scope, zone, can_nest=True):
        selector = self.pick(
            zone != "deck" and f"YOU.{zone}",
            zone not in ("deck", "hand") and f"OPPONENT.{zone}",
            zone == "signi" and "ALL_SIGNI",
            *(f"among({variable.name})" for variable in scope.get_variables(zone)),
        )
        return self.add_filters(selector, scope, zone, can_nest)

    def draw_zone(self, scope):
        zones = (variable.zone for variable in scope.variables)
        return self.pick("signi", "signi", "hand", "ener", "trash", *zones)

    def draw_measured_cards(self, scope):
        return self.pick(
            lambda: self.draw_selector(scope, self.draw_zone(scope), False),
            scope.has_this_way and "THIS_WAY",
            scope.has_this_way and (lambda: self.add_filters("THIS_WAY", scope, "trash", False)),
        )

    def draw_measure(self, scope):
        measure = self.pick(
            "count", "count", "level_of", "levels_among", "colors_among", "classes_among"
        )
        return self.pick(
            lambda: f"{measure}({self.draw_measured_cards(scope)})",
            lambda: f"count({self.draw_measured_cards(scope)})",
            "your(Counter.COINS)",
            *["NOTED"] * 3 * scope.has_noted,
            *(f"{measure}({variable.name})" for variable in scope.variables),
        )

    def draw_amount(self, scope):
        left = self.draw_measure(scope)
        return self.pick(
            left,
            left,
            lambda: f"({left} {self.pick('+', '-')} {self.pick(1, 2)})",
            lambda: f"({self.pick(3, 5)} - {left})",
            lambda: f"({left} {self.pick('+', '-')} {self.draw_measure(scope)})",
            lambda: f"(2 * ({left} - 1))",
        )

    def draw_number(self, scope):
        return self.pick(
            "1", "2", lambda: self.draw_amount(scope), "3", lambda: self.draw_amount(scope)
        )

    def draw_power(self, scope):
        factor = self.pick(1000, -1000, 3000, -4000)
        return self.pick(
            str(factor),
            lambda: f"{factor} * {self.draw_amount(scope)}",
            not scope.is_const
            and (lambda: f"power_of({self.draw_selector(scope, 'signi', False)})"),
        )

    def draw_condition(self, scope, depth=0):
        def draw_operand():
            return self.draw_condition(scope, depth + 1)

        return self.pick(
            lambda: self.pick("YOUR_TURN", "OPPONENTS_TURN"),
            lambda: (
                f"({self.draw_amount(scope)} {self.pick('>=', '<=')} {self.draw_number(scope)})"
            ),
            lambda: f"{self.draw_amount(scope)}.equals({self.draw_number(scope)})",
            lambda: f"{self.pick('there_is', 'there_is_no')}({self.draw_measured_cards(scope)})",
            lambda: f"all_are({self.draw_measured_cards(scope)}, {self.pick(*COLORS)})",
            depth < 2 and (lambda: f"({draw_operand()} {self.pick('&', '|')} {draw_operand()})"),
            depth < 2 and (lambda: f"(~{draw_operand()})"),
        )

    # Operations

    def draw_choice(self, scope, zone):
        """Return a new choice of cards in `zone`, and whether it is a target."""
        if zone == "deck" and not (scope.get_variables(zone) and self.pick(0, 1)):
            return f"top(YOU.deck, {self.draw_number(scope)})", False
        is_target = zone not in ("deck", "hand") and scope.allows_targets and bool(self.pick(0, 1))
        scope = scope.restrict_to_use_time() if is_target else scope
        word, cards = "target" if is_target else "choose", self.draw_selector(scope, zone)
        choice = self.pick(
            f"{word}({cards})",
            lambda: f"{word}({cards}, {self.draw_number(scope)})",
            lambda: f"{word}({cards}, up_to={self.draw_number(scope)})",
            f"any_targets({cards})" if is_target else f"any_number({cards})",
            zone == "signi" and f"{word}({cards}, by=OPPONENT)",
            not is_target and f"remember({cards})",
        )
        return choice, is_target

    def draw_operand(self, scope, zone):
        """Return cards in `zone` for an operation, and the scope after that operation."""
        variables = scope.get_variables(zone)
        kind = self.pick("selector", "choice", "choice", *["variable"] * 2 * bool(variables))
        if kind == "variable":
            return self.pick(*variables).name, scope
        if (kind == "choice" or (zone == "deck" and not variables)) and self.reserve_choice():
            name = f"cards_{self._choice_count}"
            choice, is_target = self.draw_choice(scope, zone)
            variables = (*scope.variables, Variable(name, zone, is_target))
            return f"({name} := {choice})", replace(scope, variables=variables)
        if zone == "deck" and not variables:
            return "top(YOU.deck)", scope
        return self.pick(zone == "signi" and "THIS", lambda: self.draw_selector(scope, zone)), scope

    def draw_card_operation(self, scope):
        zone = self.pick(
            lambda: self.draw_zone(scope), lambda: self.draw_zone(scope), "signi", "deck"
        )
        cards, scope = self.draw_operand(scope, zone)
        return f"{self.pick(*VERBS_BY_ZONE[zone])}({cards})", replace(scope, has_this_way=True)

    def draw_player_operation(self, scope, is_constant=False):
        verb = self.pick("draw", "ener_charge", "mill", "discard")
        verb = verb if verb != "discard" or self.reserve_choice() else "draw"
        number = self.pick(1, 2, 3) if is_constant else self.draw_number(scope)
        source = f"{verb}({number}{self.pick('', '', ', OPPONENT')})"
        return source, replace(scope, has_this_way=True)

    def draw_power_change(self, scope):
        cards, next_scope = self.draw_operand(scope, "signi")
        change = self.pick(
            lambda: f"power({cards}, {self.draw_power(scope)})",
            lambda: f"power({cards}, {self.draw_power(scope)})",
            lambda: f"base_power({cards}, {self.pick(1000, 12000)})",
            f"double_power({cards})",
        )
        source = self.pick(change, f"through_opponents_turn({change})")
        return source, replace(next_scope, has_this_way=True)

    def draw_attempt(self, scope):
        """Return the first argument of `if_you_do`, and the scope of its branches."""
        next_scope = replace(scope, has_this_way=True)
        kind = self.pick("player", "choice", "choice", "this")
        if kind == "player":  # `if_you_do` refuses a variable number of top cards.
            return self.draw_player_operation(scope, is_constant=True)
        if kind == "this" or not self.reserve_choice():
            return f"{self.pick(*VERBS_BY_ZONE['signi'])}(THIS)", next_scope
        zone, count = self.pick("signi", "hand", "ener", "trash"), self.pick(1, 2)
        is_target = zone != "hand" and scope.allows_targets and bool(self.pick(0, 1))
        cards = self.draw_selector(scope.restrict_to_use_time() if is_target else scope, zone)
        variable = Variable(f"cards_{self._choice_count}", zone, is_target)
        next_scope = replace(next_scope, variables=(*scope.variables, variable))
        choice = f"{'target' if is_target else 'choose'}({cards}, {count})"
        return f"{self.pick(*VERBS_BY_ZONE[zone])}({variable.name} := {choice})", next_scope

    def draw_number_operation(self, scope):
        source = self.pick(
            lambda: f"note({self.draw_number(scope)})",
            lambda: f"declare_number({self.pick(2, 5)})",
            lambda: f"gain(Counter.COINS, {self.pick(1, 2)}, {self.pick(*PLAYERS)})",
        )
        has_noted = scope.has_noted or not source.startswith("gain")
        return source, replace(scope, has_noted=has_noted, has_this_way=False)

    def draw_cost(self, payer="YOU"):
        """Return a cost whose parts draw on different resources."""
        parts = {}
        for _ in range(self.pick(1, 1, 2)):
            resource = self.pick("ener", "hand", payer == "YOU" and "coins", "signi")
            if resource in ("hand", "signi") and not self.reserve_choice():
                resource = "ener"
            parts[resource] = {
                "ener": lambda: self.pick("ANY", "2 * ANY", "W", "R", "U"),
                "hand": lambda: f"discard({self.pick(1, 2)}, {payer})",
                "coins": lambda: f"coins({self.pick(1, 2)})",
                "signi": lambda: self.pick(
                    f"down(choose({payer}.signi.that_are(UP), by={payer}))",
                    f"trash(choose({payer}.signi.other, 2, by={payer}))",
                    payer == "YOU" and "down(THIS)",
                    payer == "YOU" and "trash(THIS)",
                ),
            }[resource]()
        return f"[{', '.join(parts.values())}]"

    # Control flow

    def draw_block(self, scope, step_counts=(1, 1, 2, 3)):
        steps = []
        for _ in range(self.pick(*step_counts)):
            step, scope = self.draw_step(scope)
            steps.append(step)
        return ", ".join(steps)

    def draw_step(self, scope):
        """Return one step, and the scope of the step after it."""
        return self.pick(
            lambda: self.draw_player_operation(scope),
            lambda: self.draw_card_operation(scope),
            lambda: self.draw_card_operation(scope),
            lambda: self.draw_power_change(scope),
            lambda: self.draw_number_operation(scope),
            *[lambda: (self.draw_construct(scope), replace(scope, has_this_way=False))]
            * (0, 1, 3, 5)[MAX_DEPTH - scope.depth],
        )

    def draw_construct(self, scope):
        inner = replace(scope, depth=scope.depth + 1)
        later = replace(inner, has_this_way=False)

        def defer(scope):
            return replace(scope, allows_targets=True)

        def draw_branches(scope, otherwise_scope=None):
            block = self.draw_block(scope)
            if self.pick(0, 1):
                block += f", otherwise=[{self.draw_block(otherwise_scope or scope)}]"
            return block

        def draw_modes(scope):
            scope = replace(scope, allows_targets=True)
            blocks = [self.draw_block(scope, (1, 1, 2)) for _ in range(self.pick(2, 2, 3))]
            return ", ".join(f"[{block}]" for block in blocks)

        def draw_some_of():
            modes, keyword = draw_modes(later), self.pick("count", "up_to")
            return f"some_of({modes}, {keyword}={self.draw_number(Scope())})"

        def draw_depending():
            condition = self.draw_condition(scope.restrict_to_use_time())
            return f"depending({condition}, {draw_branches(inner)})"

        def draw_if_you_do():
            first, next_scope = self.draw_attempt(inner)
            return f"if_you_do({first}, {draw_branches(defer(next_scope))})"

        def draw_unless():
            payer = self.pick(*PLAYERS)
            return f"unless({payer}, {self.draw_cost(payer)}, {self.draw_block(later)})"

        return self.pick(
            lambda: f"then({self.draw_block(defer(inner))})",
            lambda: f"when({self.draw_condition(scope)}, {draw_branches(defer(inner))})",
            lambda: f"repeat({self.draw_number(scope)}, {self.draw_block(defer(later))})",
            lambda: f"repeat(2, {self.draw_block(defer(later))})",
            lambda: f"may({self.draw_block(inner)}{self.pick('', ', by=OPPONENT')})",
            lambda: f"either({draw_modes(defer(later))})",
            lambda: f"{self.pick('one_of', 'any_of')}({draw_modes(later)})",
            draw_some_of,
            lambda: f"may_pay({self.draw_cost()}, {draw_branches(later, later)})",
            draw_depending,
            draw_if_you_do,
            draw_unless,
        )

    # Abilities

    def draw_const(self):
        scope = Scope(is_const=True)
        cards = self.pick("THIS", lambda: self.draw_selector(scope, "signi"))
        condition = self.pick("", lambda: f", when={self.draw_condition(scope)}")
        return f"const(power({cards}, {self.draw_power(scope)}){condition})"

    def draw_program(self):
        template = self.pick(
            "action(FREE, {})",
            "enter({})",
            lambda: f"action({self.draw_cost()}, {{}})",
            lambda: f"enter({{}}, cost={self.draw_cost()})",
            "action(FREE, {})",
        )
        abilities = [template.format(self.draw_block(Scope(), (1, 2, 3, 4)))]
        abilities += [self.draw_const() for _ in range(self.pick(0, 0, 0, 1))]
        return f"[{', '.join(abilities)}]"


@st.composite
def programs(draw):
    return ProgramGenerator(draw).draw_program()
