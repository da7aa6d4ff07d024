"""The terms of both languages: keywords, classes, LRIG types, teams and card names."""

import re
import runpy
import unicodedata
from pathlib import Path

from wixoss_env.cards.formatting import format_enum_name
from wixoss_env.cards.index.card_index import get_card_index
from wixoss_env.cards.model.signi_classes import SigniClass

_GENERATOR = runpy.run_path(str(Path(__file__).parents[3] / "scripts" / "generate_card_index.py"))


def normalize_text(text):
    """Return `text` in NFKC form, without white space."""
    return "".join(unicodedata.normalize("NFKC", text).split())


def join_alternatives(words):
    """Return a regular expression for the longest of `words`."""
    return "|".join(sorted(words, key=len, reverse=True))


KEYWORDS = {
    "ランサー": "lancer", "Sランサー": "s lancer", "アサシン": "assassin", "シャドウ": "shadow",
    "ダブルクラッシュ": "double crush", "トリプルクラッシュ": "triple crush", "シュート": "shoot",
    "マルチエナ": "multi ener", "チャーム": "charm", "ウィルス": "virus", "アクセ": "accessory",
    "トラップ": "trap", "ビート": "beat", "ゲート": "gate", "シード": "seed", "ソウル": "soul",
    "マジックボックス": "magic box", "ルリグバリア": "lrig barrier", "ライズ": "rise",
    "シグニバリア": "signi barrier", "リミットアッパー": "limit upper", "チェイン": "chain",
    "ハーモニー": "harmony", "ライフバースト": "life burst", "ガード": "guard", "絆": "bond",
    "コイン": "coin", "リコレクト": "recollect", "ディソナ": "dissona", "ヘブン": "heaven",
    "アンコール": "encore", "ベット": "bet", "レゾナ": "resona", "スペル": "spell",
    "アーツ": "arts", "ドライブ": "drive", "クロス": "cross", "覚醒": "awake", "傀儡": "puppet",
    "血晶武装": "blood crystal arm", "開花": "bloom",
}  # fmt: skip
_CLASS_FAMILIES = {
    "精像": "image spirit", "精武": "war spirit", "精羅": "nature spirit",
    "精械": "machine spirit", "精生": "living spirit",
}  # fmt: skip
SUBTYPES = {
    normalize_text(japanese): english.lower()
    for japanese, english in (
        _GENERATOR["LRIG_TYPES"] | _GENERATOR["TEAMS"] | _CLASS_FAMILIES
    ).items()
} | {kind.value: format_enum_name(kind).lower() for kind in SigniClass}
"""The English for each name that the Japanese writes in angle brackets."""


def _normalize_name(name):
    """Rules text omits the quotation marks in a card name."""
    return re.sub('["”]', "", normalize_text(name).lower())


_NUMBERS_BY_NAME = {
    _normalize_name(name): entry.number
    for entry in get_card_index()
    for name in (entry.name, entry.name_ja)
}


def find_card_number(name):
    """Return one main number for all cards with `name` in either language, or None."""
    return _NUMBERS_BY_NAME.get(_normalize_name(name))
