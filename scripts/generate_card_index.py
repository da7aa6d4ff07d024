"""Write the package's card index from a cards.jsonl file.

python scripts/generate_card_index.py PATH/cards.jsonl
"""

import argparse
import html
import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from wixoss_env.cards.index.card_index import INDEX_PATH
from wixoss_env.cards.index.entry import HEADER, IndexEntry, format_line
from wixoss_env.cards.model.printed_values import MAX_POWER, UNLIMITED
from wixoss_env.cards.model.signi_classes import SigniClass
from wixoss_env.cards.names import normalize_card_name

RESERVED_NUMBERS = frozenset(Path(__file__).with_name("reserved_numbers.txt").read_text().split())
"""The cards that version 0.1 could play."""
RESERVED_NAMES = {
    "PR-340": ("Aya! 0",),
    "WD01-004": ("Tamayorihime, Crescent Moon Miko",),
    "WD02-005": ("Hanayo-Zero",),
    "WD04-002": ("Midoriko, Third Girl",),
    "WD04-003": ("Midoriko, Second Girl",),
    "WD04-004": ("Midoriko, First Girl",),
    "WD04-005": ("Midoriko, Combat Girl", "Midoriko, Battle Girl"),
    "WD04-006": ("In High Spirits",),
    "WX01-022": ("Midoriko, Dancing Combat Girl Type One",),
    "WX04-043": ("Obsidian, Natural Stone",),
}
"""Names that identified these cards in version 0.1, and would not by the data alone."""


def read_names(file_name: str) -> dict[str, str]:
    """Read the lines of card number, tab and name in `file_name`, beside this script."""
    lines = Path(__file__).with_name(file_name).read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


TRANSLATED_NAMES = read_names("translated_names.tsv")
"""Model-labelled names of the cards for which the data has none, or has another card's."""
TRANSLATED_KEYS = set(map(normalize_card_name, TRANSLATED_NAMES.values()))
MATCHED_ALIASES = read_names("matched_aliases.tsv")
"""Names in the Cockatrice plugin's decks that the data lacks. Their cards are model-labelled."""
RULEBOOK_NAMES = {"WX20-019": "Myu-Exarate", "WXEX1-26": "The Earth"}
"""English names that the rule documents give, for when the data has none."""

LRIG_TYPES = {
    "タマ": "Tama", "花代": "Hanayo", "ピルルク": "Piruluk", "緑子": "Midoriko", "ウリス": "Ulith",
    "エルドラ": "Eldora", "イオナ": "Iona", "ウムル": "Umuru", "ユヅキ": "Yuzuki", "アン": "Anne",
    "ミルルン": "Mirurun", "サシェ": "Sashe", "ミュウ": "Myu", "あや": "Aya", "リル": "Ril",
    "ナナシ": "Nanashi", "ドーナ": "Donna", "レイラ": "Layla", "とこ": "Toko", "アト": "At",
    "アルフォウ": "Alfou", "タウィル": "Tawil", "みこみこ": "Mikomiko", "リゼ": "Lize",
    "アンジュ": "Ange", "ヒラナ": "Hirana", "アキノ": "Akino", "レイ": "Rei", "タマゴ": "Tamago",
    "ノヴァ": "Nova", "バン": "Bang", "ムジカ": "Muzica", "マドカ": "Madoka", "サンガ": "Sanga",
    "エクス": "Ex", "デウス": "Deus", "マキナ": "Machina", "にじさんじ": "Nijisanji",
    "リメンバ": "Remember", "カーニバル": "Carnival", "メル": "Mel", "グズ子": "Guzuko",
    "ママ": "Mama", "アイヤイ": "Aiyai", "ハナレ": "Hanare", "ゆかゆか": "Yukayuka",
    "まほまほ": "Mahomaho", "美兎": "Mito", "アザエラ": "Azaela", "ミカエラ": "Michaela",
    "ガブリエラ": "Gabriela", "エマ": "Ema", "夢限": "Mugen", "ネージュ": "Neige", "ジール": "Zeal",
    "リップル": "Ripple", "ミーティア": "Meteor", "ヴィオラ": "Viola", "るう子": "Ruko",
    "あきら": "Akira", "ひとえ": "Hitoe", "ちより": "Chiyori", "ララ・ルー": "Lalaru",
    "ソウイ": "Soui", "ホシノ": "Hoshino", "サオリ": "Saori", "ミヤコ": "Miyako",
    "ユカリ": "Yukari", "シュン": "Shun", "ヤミノ": "Yamino", "アズサ": "Azusa", "ネル": "Neru",
    "シロコ": "Shiroko", "ヒナ": "Hina", "補習授業部": "Make-Up Work Club",
    "対策委員会": "Foreclosure Task Force", "風紀委員会": "Prefect Team",
}  # fmt: skip
TEAMS = {
    "アンシエント・サプライズ": "Ancient Surprise", "さんばか": "Sanbaka", "NoLimit": "No Limit",
    "CardJockey": "Card Jockey", "うちゅうのはじまり": "Uchu no Hajimari",
    "デウス・エクス・マキナ": "Deus Ex Machina", "きゅるきゅるーん☆": "Kyurukyurun",
    "夢限少女": "Mugen Shoujo",
}  # fmt: skip

# Parentheses can also hold a rule of one card, so only these reminders are known to add nothing.
REMINDER = re.compile(
    "（エナコストを支払う際、このカードは(.か.|好きな色)１つとして支払える）"
    "|（このカードを手札から捨てることで、[^（）]*）"
    "|（ゲームを開始する際に、[^（）]*《コインアイコン》を得る）"
    "|（右下に【コイン】を持つ[^（）]*）"
)
KEYWORDS_ONLY = re.compile("(【ガード】)?(?P<multi_ener>【常】：【マルチエナ】)?")
ICON_MARKERS = {
    "ACCESSORY": "このカードをエナゾーンからそれの【アクセ】にする",
    "RECOLLECT": "《リコレクトアイコン》［",
    "TEAM": "【チーム】＜",
}
"""The text that marks a card as having each icon."""


def list_icons(card: dict[str, Any]) -> tuple[str, ...]:
    icons = [name for name, marker in ICON_MARKERS.items() if marker in (card["text_ja"] or "")]
    return (*icons, "DISSONA") if card["dissona"] else tuple(icons)


def normalize_width(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.replace("\N{ACUTE ACCENT}", "'")).split())


def unescape_name(name: str) -> str:
    """Decode the HTML entities and the JSON escapes that some sources left in `name`."""
    return re.sub(r"\\u(\w{4})", lambda match: chr(int(match[1], 16)), html.unescape(name))


def translate_term(term: str, translations: dict[str, str]) -> str:
    """Return the English form of `term`. Raise `KeyError` if it needs a missing translation."""
    term = normalize_width(term)
    return translations.get(term, term) if term.isascii() else translations[term]


def get_english_name(card: dict[str, Any]) -> str:
    number = card["number"]
    return TRANSLATED_NAMES.get(number) or unescape_name(card["name_en"] or RULEBOOK_NAMES[number])


def has_guard(card: dict[str, Any]) -> bool:
    """The text decides: the data flags SPDi01-131 and SPDi01-132, whose text has no Guard."""
    return bool(card["guard"]) and card["text_ja"].startswith("【ガード】")


def list_aliases(card: dict[str, Any]) -> list[str]:
    """Return the aliases of `card`, less those that the data has taken from an adjacent card."""
    aliases = [*map(unescape_name, card["aliases_en"]), MATCHED_ALIASES.get(card["number"], "")]
    return [
        alias
        for alias in dict.fromkeys(aliases)
        if alias and normalize_card_name(alias) not in TRANSLATED_KEYS
    ]


def create_entry(card: dict[str, Any]) -> IndexEntry:
    """Convert one object of cards.jsonl."""
    number, name_ja = card["number"], normalize_width(card["name_ja"])
    is_lrig = card["type"] in ("lrig", "assist_lrig")
    classes = [name.split("：")[-1] for name in card["classes"] or ()]
    cost = dict(card["cost"] or card["grow_cost"] or {})
    coin_cost = cost.pop("coin", 0)
    keywords_only = KEYWORDS_ONLY.fullmatch(REMINDER.sub("", card["text_ja"] or ""))
    keywords = {
        "GUARD": has_guard(card),
        "MULTI_ENER": keywords_only and keywords_only["multi_ener"],
    }
    return IndexEntry(
        number=number,
        name=get_english_name(card),
        name_ja=name_ja,
        aliases=tuple(list_aliases(card)),
        type=card["type"].removesuffix("_lrig").upper(),
        colors=tuple(color.upper() for color in card["colors"] or ()),
        classes=tuple(SigniClass(name).value for name in classes if not is_lrig),
        lrig_types=tuple(translate_term(name, LRIG_TYPES) for name in classes if is_lrig),
        level=card["level"] or 0,
        limit=UNLIMITED if card["limit"] == "inf" else card["limit"] or 0,
        power=MAX_POWER if card["power"] == "inf" else card["power"] or 0,
        cost=tuple(colors.upper() for colors, count in cost.items() for _ in range(count)),
        coin_cost=coin_cost,
        coins=card["coins"] or 0,
        limiting=tuple(translate_term(name, LRIG_TYPES) for name in card["limiting"] or ()),
        timings=tuple(timing.upper() for timing in card["timing"] or ()),
        team=translate_term(card["team"] or "", TEAMS),
        keywords=tuple(keyword for keyword, is_present in keywords.items() if is_present),
        has_text=not keywords_only,
        has_burst=card["life_burst"],
        icons=list_icons(card),
        is_relay=card["subtype"] == "relay",
        is_token=card["token"],
        formats=tuple(card.get("formats", ())),
        is_reserved=number in RESERVED_NUMBERS,
        reserved_names=RESERVED_NAMES.get(number, ()),
        webxoss_ids=tuple(map(str, card["webxoss_ids"])),
        reprints=tuple(card["reprints"]),
        is_name_model_labelled=number in TRANSLATED_NAMES,
    )


def render_index(source_path: Path) -> str:
    """Return the contents of the index for the cards.jsonl at `source_path`."""
    with source_path.open(encoding="utf-8") as source:
        entries = sorted(create_entry(json.loads(line)) for line in source)
    return "\n".join([HEADER, *map(format_line, entries), ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source_path", type=Path, help="the cards.jsonl to read")
    contents = render_index(parser.parse_args().source_path)
    temporary_path = INDEX_PATH.with_suffix(".tmp")
    temporary_path.write_text(contents, "utf-8", newline="\n")
    temporary_path.replace(INDEX_PATH)


if __name__ == "__main__":
    main()
