"""The facts of the English text that is generated from a definition."""

import functools
import re

from .facts import Extractor
from .terms import KEYWORDS, find_card_number, join_alternatives, normalize_text

_TERMS = {
    "your opponent's": "opponent", "at least": ">=", "at most": "<=", "or more": ">=",
    "or less": "<=", "life cloth": "life", "ener zone": "ener", "check zone": "check",
}  # fmt: skip
_PLAYER = "(your opponent's|your)"
_OWNER = "(?:the|their|its owner's|either player's|your opponent's|your)"
_ZONE_NAMES = "lrig deck|lrig trash|hand|deck|ener zone|trash|life cloth|check zone|field"
_ZONE = f"({_ZONE_NAMES})"
_BOUND = "(at least|at most)"
_MEASURE = r"(?:the|its|their) (?:total )?(power|level)(?: (?:of|that) (?:(?! is | minus )[^.:])*)?"


def _list_name_parts(english, japanese):
    return f"name part {normalize_text(japanese or english)}"


def _list_ener(colors, count):
    return f"ener {'/'.join(sorted(colors.split('/')))} x{count}"


def _list_complements(bound, value):
    complement = f">= {int(value) + 1}" if bound == "<=" else f"<= {int(value) - 1}"
    return ";".join(f"?{measure} {complement}" for measure in ("count", "level", "power"))


def _expand_mode_count(match):
    """Rewrite a mode count that adds an amount of 0 or 1 as a condition with two branches."""
    bound, factor, amount, base = match.groups("")
    larger = int(base) + int(factor or 1)
    return f"if {amount}, choose {bound}{larger}, or else choose {bound}{base} of"


def _count_modes(match):
    mode_count = max(re.findall(r"\((\d)\) ", match[0]))
    return match[0].replace("choose any of", f"choose up to {mode_count} of")


def _mark_names(text):
    """Replace each quoted card name, which may hold quotes or be in quotes, with its number."""
    offsets = [match.start() for match in re.finditer('"', text)]
    for index, start in enumerate(offsets):
        for end in offsets[index + 1 : index + 4]:
            number = find_card_number(text[start + 1 : end])
            if number and not re.match(r" (\(.*?\) )?in its name", text[end + 1 :]):
                return f"{text[:start]}@{number}@{_mark_names(text[end + 1 :])}"
    return text


_LITERALS = {
    r'"([^"]*)"(?: \(([^)]*)\))? in its name': _list_name_parts,
    r"\[craft\] @(.*?)@": "?name {0}",
    r"@(.*?)@": "name {0}",
    r"<([^>]*)> (?=cards?\b)": "subtype {0}; ?class of any card",
    r"<([^>]*)>": "subtype {0}",
    r"face up as a signi": "?keyword bloom",
    r"\bturn up\b(?! to)|rises by|rounded (?:down|up)|face.(?:down|up)": "",
    r"each attack of": "cannot attack",
    r"cost, effect or life burst": "",
    r"without (?:its |their )?enter abilities": "no enter abilities",
    r"to your opponent's hand": "to hand; ?opponent hand; opponent",
    r"exchange this card with": "?target; ?up to 1",
    r"your next arts this turn costs": "",
    r"your (?:stacks on the field|ener\b(?! zone| phase))": "?your field; ?your ener",
}

_REWRITES = {
    r"only if": "if",
    r"(to|at most|at least) (?=\d+ times)": r"\1 +",
    r"attached to your signi as (?=an \[accessory|a \[soul)": "as ",
    r"(?<=\d),(?=\d{3})": "",
    r"your lrig trash holds (\d+) or more arts": r"\1 or more",
    r"your opponent cannot target this card with": "",
    r"(\[(?:lancer|assassin)\]) only against (.*?) on your opponent's field": r"\1 \2",
    r"at the end of the turn, if it is (your opponent's|your) turn": r"at the end of \1 turn",
    r"(?:put )?into (your opponent's|your) trash from the hand": r"discarded from \1 hand",
    r"there are (\d+) ": r"there are at least \1 ",
    r"the power of ((?:(?!power).)*?) falls to 0 or less": r"\1 has power at most 0",
    r"choose (up to )?(?:\+(\d) times )?"
    r"(the times that you paid [\w ]+?|the number of _ (?:center )?lrig.*?)"
    r" plus (\d) of": _expand_mode_count,
    r"the largest of \(([^;()]*); 0\)": r"\1",
    r"enters \[drive\]": "[drive]",
    r"divided by 2\b": "halved",
    r"less than (\d+)": lambda match: f"at most {int(match[1]) - 1}",
    r"is put into (your opponent's|your) (trash|deck|hand|ener zone)"
    r" from the (field|ener zone|deck)": (r"from \1 \3 is put into the \2"),
    r"other (cards among them|[\w ]*?(?:arts|spells?)\b)": r"\1",
    r"(?s)choose any of: .*": _count_modes,
    r"(minus|plus) 1\b": "",
    r"\(\d\) ": "",
    r"this turn, (you have .*) during the next turn, \1": r"until the next turn ends, \1",
    r"as long as the number of cards in your deck is at least (\d+), (.*top \1 cards)": r"\2",
    r"(\[ener charge\]|draw) cards equal to \+(\d) times": r"\1 \2 cards times",
    r"(?<!\w)[+-](\d\d?) (?=(?:power )?times)": r"\1 ",
    r"(\d) times, you may": r"up to \1 times,",
    r"(remove a \[virus\][^,]*)((?:, (?:then )?\1)+)": lambda match: (
        f"{match[0].count('remove')} times {match[1]}"
    ),
    r"( field), up to 3 times": r"\1, any number of times",
    r"(\d+) times, (give 1 signi among them) ([+-])1000": r"\2 \3\g<1>000",
    r"is not another card": "is this card",
    r"can have only": "can put onto the field only",
    r"(\d) times, set up to 1": r"set up to \1",
    r"is at least (the number of [\w' ]+) plus (\d+)": r"minus \1 is at least \2",
    r"at least (.+?) and at most \1": r"equal to \1",
    r"put the top (\d) cards of your deck into the ener zone": r"[ener charge] \1 cards",
    r"all white, red, blue, green or black": "all non-colorless",
    r"(up to \d+) \(or (\d+) if": r"\1 (or up to \2 if",
    r"three lrigs are of one": "3 lrigs are of one",
    r"a (signi on your field) and a \1": r"2 \1",
    r"reveal (the cards from the top [^.]*?as far as [^.]*?)\(at least (\d+)\)": r"\1 \2",
    r"as level 1, (?:\d, )*\d or (\d)": r"as level at least 1 and at most \1",
    r"multiplied by -1\b": "",
    r"take the const abilities": "take all abilities",
    r"lose a life cloth": "lose your life cloth",
    r"plus (\d+) is at most": r"is at least \1 less than",
    r"\[accessories\]": "[accessory]",
    r"put the top card of your deck into the ener zone": "[ener charge] 1 card",
    r"put (cards equal to [^.]*?) from the top of your (opponent's )?deck into the ener zone": (
        lambda match: f"{'your opponent does ' if match[2] else ''}[ener charge] {match[1]}"
    ),
    r"can have (\d)": r"can have up to \1",
    r"at its timing, or in an attack phase": "[use, attack phase]",
    r"(\d) times, choose up to 1 of": r"choose up to \1 of",
}

_RULES = {
    # Limits, timings and costs.
    r"(\d) per (turn|game)": "limit {0} per {1}",
    r", (main|attack) phase(?=[],])": "timing {0}",
    r", spell cut in": "timing cut-in",
    r"\[(?:\w+, )?(enter|auto|action)[],]": "ability {0}",
    r"\[([a-z/]+) x(\d+)\]": _list_ener,
    r"exceeds? (\d+)": "exceed {0}",
    # Numbers. A lookahead leaves its digits for the later rules.
    r"choose up to 1 of": "may choose no mode",
    r"(?=top (\d+) cards.*? up to \1 [^.]*among them)": "?any number",
    rf"(?=is {_BOUND} (\d+), [^.]*; otherwise)": _list_complements,
    r"\[ener charge\]": "charge; ?to ener",
    r"\[ener charge\]s? (\d+) card": "charge {0}; ?count {0}",
    r"draws? (\d+) card": "draw {0}",
    r"([+-])(\d+)": "change {0}{1}",
    r"(?=level at least (\d) and at most (\d))": lambda lowest, highest: ";".join(
        f"?level = {level}" for level in range(int(lowest), int(highest) + 1)
    ),
    r"(power|level) at least (\d+) and at most (\d+)": "{0} >= {1}; {0} <= {2}",
    rf"(power|level) {_BOUND} (\d+)": "{0} {1} {2}",
    r"(power|level) (\d+) (or more|or less)": "{0} {2} {1}",
    rf"{_MEASURE} is {_BOUND} (\d+)": "{0} {1} {2}",
    rf"{_MEASURE} is (\d+)": "{0} = {1}",
    r"that number is (\d+)": "value {0}; ?count {0}; ?level = {0}; ?power = {0}",
    rf"that number is {_BOUND} (\d+)": (
        "bound {0} {1}; ?count {0} {1}; ?level {0} {1}; ?power {0} {1}; ?count {1}"
    ),
    rf"(?:with|and) (?:power|level) {_BOUND} [a-z(]": "variable bound {0}",
    r"base (power|level) of .*? to (\d+)": "{0} = {1}",
    r"(power|level) (\d+)": "{0} = {1}",
    r"(?:them|those cards|the cards paid) is at least (\d+)": ("count >= {0}; ?count {0}"),
    r"field is at least 3\b": "?count 3",
    r"field is 3\b": "?count >= 3",
    r"there are at least 3\b": "?count 3",
    rf"{_BOUND} (\d+)": "count {0} {1}",
    r"(\d+) (or more|or less)": "count {1} {0}",
    r"up to 1\b": "?optional",
    r"up to (\d+)": "up to {0}; ?count {0}",
    r"(\d+)": "count {0}",
    r"halved": "?count 2",
    # Choices.
    r"\bsearch": "search; ?your deck",
    r"any number of": "any number",
    r"\bmay\b|if (?:you|they) wish": "optional",
    r"\bunless\b|they choose whether": "?optional",
    r"(?<!the )(?<!first )(?<!second )(?<!third )\btarget\b": "target",
    r"counter that spell": "?target",
    r"(?<!the )\b(?:an)?other\b(?! lane)": "other",
    r"random(?! order)": "random",
    r"their choice": "opponent chooses",
    r"your opponent chooses": "?opponent chooses",
    r"\b(?:all|each|every|the rest)\b|there is no|rearrange|form a set": "?all",
    r"(?:\(|at least )the number of": "?all",
    r"if you do|unless|instead|otherwise|whether to": "?if you do",
    r"(?:those cards|the cards paid|them) is": "?if you do",
    r"you paid|moved any card|is still there|discard all": "?if you do",
    r"different (name|level)s": "different {0}",
    r"sharing (?:a|no) color|all of one color": "shared color",
    r"(?:without|has no) (?:\[guard\]|(?:a )?life burst)": "without icon",
    r"with a life burst[^.]*otherwise": "?without icon",
    r"in front of|facing|that it (?:faces|does not face)": "in front",
    r"center lane": "center lane",
    r"# (?:[^ ]+ ){0,5}?signi (?:(?!on )[^ .,]+ )*?(?:in your (?!lrig)|among)": "signi card",
    r"signi": "?signi card",
    r"up to [(a-z]": "?up to variable",
    r"\bif (?!you do)|next time|as long as|unless|such that": "?condition",
    r"\[heaven\]|otherwise|would|instead|\bcannot\b": "?condition",
    r"you may [^.;]*, then": "?if you do",
    # Colors and keywords.
    r"(?<![\[/])\b(white|red|blue|green|black|colorless)\b": "color {0}",
    rf"\b({join_alternatives(KEYWORDS.values())})(?:s|es|n|ns|ed)?\b(?! cut in)": "keyword {0}",
    r"\[heaven\]": "?keyword cross",
    # Durations and turns.
    r"until the turn ends": "duration this turn",
    r"this turn, (?:you have|for)": "duration this turn",
    r"this turn": "?duration this turn",
    r"until this attack ends": "duration this attack",
    r"next turn|rest of the game": "?later turn",
    rf"until {_PLAYER} next turn ends": "duration through {0} next turn",
    r"until the next turn ends": "duration through next turn",
    rf"{_PLAYER} next turn(?! ends)": "duration {0} next turn",
    r"the next turn(?! ends)": "duration next turn",
    r"rest of the game": "duration game",
    rf"(?<!end of ){_PLAYER} turn": "{0} turn",
    rf"start of {_PLAYER} (\w+) phase": "start of {0} {1} phase",
    rf"end of {_PLAYER} turn": "end of {0} turn",
    rf"until {_PLAYER} next (\w+) phase ends": "duration through {0} next {1} phase",
    r"until this attack phase ends": "duration this attack phase",
    rf'during {_PLAYER} next turn, you have "\[auto\] at the end of the turn': "?end of {0} turn",
    # Owners and zones.
    rf"{_PLAYER} {_ZONE}": "{0} {1}",
    rf"{_PLAYER} (?:(?:{_ZONE_NAMES})(?:,| or) )+?(?:(?<=or )|(?=[\w ]+ or )){_ZONE}": "{0} {1}",
    rf"{_PLAYER} (?:(?:{_ZONE_NAMES}), )+(?:{_ZONE_NAMES}) or {_ZONE}": "{0} {1}",
    rf"{_PLAYER} (?:vanished )?signi(?! attack step)": "{0} field",
    rf"{_PLAYER} (?:center lrig|center lane|lanes|lrigs?\b(?! deck| trash| attack))": "{0} field",
    r"of yours": "?your field",
    r"of your opponent's|opposing|by opponent's": "?opponent field",
    rf"(?:the|its owner's) {_ZONE}": "?your {0}; ?opponent {0}",
    r"opponent (?:may )?discard": "opponent hand",
    r"\bdiscard\b": "?your hand",
    r"in front of|that it (?:faces|does not face)|by your opponent's attack": "?opponent field",
    r"opponent|opposing": "opponent",
    r"their|either player|in front of|face|damage|unseen": "?opponent",
    r"random": "?opponent",
    rf"{_PLAYER} (?:\[charms\]|stacks)": "{0} field",
    rf"{_PLAYER} (?:signi|lrig) attack step": "?{0} field",
    rf"# target (?:(?! the | under )[^.,;])*? [oi]n {_PLAYER} ": "{0} target",
    r"opponent (?:may |does )?(discard|draw|\[ener charge)": lambda verb: (
        f"opponent {verb.removeprefix('[ener ')}s"
    ),
    r'(?:also paying|its player pays) "discard': "?opponent discards",
    # Operations.
    r"vanish": "vanish",
    r"freeze|frozen": "freeze",
    r"\bdown": "down",
    r"\bup(?:s|ped)?\b(?! to)": "up",
    r"(?<!double )(?<!triple )crush": "crush",
    r"discard": "discard; ?to trash",
    r"\bdraw(?! phase)": "draw",
    r"shuffle": "shuffle",
    r"random order": "?shuffle",
    rf"(?:to|for) {_OWNER} hand": "to hand",
    r"(?<!your )(?<!'s )(?<!the )(?<!lrig )\btrash(?:es|ed)? (?!or |is |to |under |as )": (
        "to trash"
    ),
    rf"(?:to|for) {_OWNER} (?:lrig )?trash": "to trash",
    rf"(?:to|for) {_OWNER} ener zone": "to ener",
    rf"onto {_OWNER} field": "to field",
    rf"to {_OWNER} life cloth": "to life",
    r"bottom": "deck bottom",
    r"exclude": "exclude",
    r"cannot attack": "cannot attack",
    r"^down [#a-z]": "?up",
    r"base (power|level)": "base {0}",
    r"when [^,]*\b(?:attacks|attack\b[^,]* ends)\b": "attacks",
    r"leaves? the field": "leaves",
    r"from the field": "?leaves",
    r"\benters\b": "enters",
    r"take all abilities": "lose abilities",
    r"look at": "look",
    r"reveal": "reveal",
    r"battle": "battle",
    rf"by {_PLAYER} effect": "{0} effect",
    rf"{_PLAYER} (?:effects|_)": "?{0} effect",
    r"only the next time": "next time",
    r"trash all cards in your (?:hand|ener zone or hand)": "?discard",
    r"as far as": "?reveal",
    r"are trashed": "to trash",
}

_EXTRACTOR = Extractor(_LITERALS, _REWRITES, _RULES, _TERMS)


@functools.cache
def extract_facts(text):
    return _EXTRACTOR.extract_facts(_mark_names(text.lower()))
