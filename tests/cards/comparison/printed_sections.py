"""The division of a card's Japanese text into abilities, and of those into cost and effect."""

import re

from .facts import Facts, Section
from .japanese_facts import extract_facts
from .terms import normalize_text

_KINDS = {
    "常": "const", "出": "enter", "自": "auto", "起": "action", "ハーモニー": "enter",
    "ライド": "action", "デコレ": "action", "レイヤー": "const", "トラップアイコン": "trap",
    "歌のカケラ": "song",
}  # fmt: skip
_REMINDER = re.compile(r"(【[^【】()]*\([^()]*\)】|《[^》]*》)|\((?:[^()]|\([^()]*\))*\)")
_PRINTED_VALUE = re.compile(r"^【ガード】|_kizuna|icon_txt_turn_02|2_黒(?=》)|2_black")
"""The text that the card index covers, and stray suffixes in the reference data."""
_TEAM = re.compile(r"(?<!【使用条件】)【チーム】(<[^>]*>)")
_CONVERT = re.compile(r"【常】:【コンバート《(.)》】")
_GRANT = re.compile(r"(以下の能力を得る。)(【.*?)(?=(?<!「)【常】|$)")
"""Granted abilities without quotation marks."""
_KEY_ABILITY = re.compile(r"(?<=[。】])((?:【出】(?!能力)|【起】[^:]*このキーを).*)』$")
"""A Key's own abilities, which the reference data puts in the quotation of those that it grants."""
_LAYER = re.compile(r"(?<=の能力を得る)。?《レイヤーアイコン》(【.*?。)(?=【|$)")
_OLD_AUTO = re.compile(
    r"【常】(?=:(?:(?!対象|このターン)[^。「【])*(?:たとき|ターン終了時|フェイズ開始時)、)"
)
"""The oldest wording prints a triggered ability as a Const."""
_MARKER = re.compile(
    r"「(?:[^「」]|「[^「」]*」)*」|『[^『』]*』"
    r"|【(?:チーム|クロス|ドライブ|絆)?(?P<kind>[常出自起])】(?!(?:【[出自起]】)*能力|[のとかを])"
    r"|【(?P<keyword>ハーモニー|ライド|デコレ|レイヤー|トラップアイコン|歌のカケラ)】(?![をのがと])"
)
_ICON = r"《[^》]*(?:回|ターン|(?:フェイズ|カットイン|ビート)アイコン)》"
_COST = re.compile(rf"(【[^】]*】(?:[^:《「。]*{_ICON}|\[.*?\]|英知=\d+)*)([^:「。]*):(.*)")
"""Three groups: the marker with its name, limits and timings; the cost; and the effect."""


def _normalize_rules(text):
    return _REMINDER.sub(r"\1", normalize_text(re.sub("[①-⑨]", "。", text or "")))


def _create_section(kind, text, team=""):
    if text in ("【ライド】", "【デコレ】"):
        return Section(kind, text, Facts())
    parts = _COST.match(text) if kind in ("enter", "action") else None
    head, cost, effect = parts.groups() if parts else ("", "", text)
    effect = re.sub("^(【[^】]*?)(?:[常出自起]|トラップアイコン)】", r"\1】", head + effect)
    if effect.startswith("【チーム】"):
        effect += team
    return Section(kind, text, extract_facts(effect), extract_facts(cost))


def list_printed_sections(data):
    """Return the sections of `data`, a card of the reference data."""
    text = _PRINTED_VALUE.sub("", _normalize_rules(data["text_ja"]))
    if data["token"]:
        text = re.sub("^『(.*)』$", r"\1", text)
    team = "".join(_TEAM.findall(text))
    text = "".join(_CONVERT.findall(text)) + _CONVERT.sub("", _TEAM.sub("", text))
    text = text.replace("《トラップアイコン》:", "【トラップアイコン】:")
    text = text.replace("フェイズ》", "フェイズアイコン》")
    text = _LAYER.sub(r"『\1』", text)
    text = _OLD_AUTO.sub("【自】", text)
    text = _GRANT.sub(r"\1『\2』", text)
    if data["type"] == "key":
        text = _KEY_ABILITY.sub(r"』\1", text)
    starts = {
        match.start(): _KINDS[match[match.lastgroup]]
        for match in _MARKER.finditer(text)
        if match.lastgroup
    }
    offsets = [*starts, len(text)]
    sections = [_create_section("card", text[: offsets[0]])]
    for (start, kind), end in zip(starts.items(), offsets[1:], strict=True):
        sections.append(_create_section(kind, text[start:end], team))
    if data["burst_ja"]:
        sections.append(_create_section("burst", _normalize_rules(data["burst_ja"])))
    return sections
