"""Searching and filtering the playable cards, for `wixoss cards`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from wixoss_env import Card
from wixoss_env.cards.model.signi_classes import SigniClass
from wixoss_env.cards.names import normalize_card_name
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks import Format
from wixoss_env.decks.card_numbers import CARD_NUMBER_PATTERN
from wixoss_env.decks.entries import parse_entry
from wixoss_env.engine.vocabulary import CardType, Color
from wixoss_env.utils.input_files import format_suggestion

_SYNONYMS = {
    "vanish": "banish バニッシュ", "vanished": "banished", "vanishes": "banishes",
    "enter": "on-play onplay etb 出", "const": "constant 常", "auto": "triggered 自",
    "action": "activated 起", "ener": "energy mana エナ", "ener charge": "エナチャージ",
    "multi ener": "multiener マルチエナ", "life burst": "lb ライフバースト",
    "life cloth": "ライフクロス", "trash": "graveyard トラッシュ", "hand": "手札", "deck": "デッキ",
    "draw": "ドロー 引く", "discard": "捨てる ハンデス", "search": "tutor サーチ 探す",
    "crush": "クラッシュ", "freeze": "凍結", "down": "tap ダウン", "up": "untap アップ",
    "exclude": "exile 除外", "power": "パワー", "level": "lv レベル", "limit": "リミット",
    "attacks": "アタック", "damage": "ダメージ", "coin": "コイン", "exceed": "エクシード",
    "guard": "ガード", "lancer": "ランサー", "s lancer": "sランサー", "assassin": "アサシン",
    "double crush": "ダブルクラッシュ", "triple crush": "トリプルクラッシュ", "shadow": "シャドウ",
    "shoot": "シュート", "charm": "チャーム", "accessory": "acce アクセ", "soul": "ソウル",
    "trap": "トラップ", "seed": "シード", "bloom": "開花", "virus": "ウィルス", "gate": "ゲート",
    "rise": "ライズ", "cross": "クロス", "heaven": "ヘブン", "ride": "ライド", "drive": "ドライブ",
    "layer": "レイヤー", "chain": "チェイン", "bet": "ベット", "encore": "アンコール",
    "harmony": "ハーモニー", "recollect": "リコレクト", "team": "チーム", "awaken": "覚醒",
    "bond": "kizuna 絆", "magic box": "マジックボックス", "dissona": "ディソナ",
    "puppet": "傀儡", "barrier": "バリア", "beat": "ビート", "craft": "クラフト",
    "white": "白", "red": "赤", "blue": "青", "green": "緑", "black": "黒", "colorless": "無 無色",
    "lrig": "ルリグ", "assist": "アシスト アシストルリグ", "signi": "シグニ", "spell": "スペル",
    "arts": "アーツ", "resona": "レゾナ", "key": "キー", "piece": "ピース",
}  # fmt: skip
"""Words of the generated text, each with the other words that players use for it."""
_STANDARD_TERMS = {
    **{member.value.casefold(): member.name.replace("_", " ").lower() for member in SigniClass},
    **{synonym: term for term, synonyms in _SYNONYMS.items() for synonym in synonyms.split()},
}


def _standardize_terms(text: str) -> str:
    words = re.findall(r"\w+(?:-play)?", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(_STANDARD_TERMS.get(word, word) for word in words)


def _tokenize_text(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def search_cards(query: str) -> list[Card]:
    """Return the card numbered `query`, or matches by full name, substring, then all words."""
    registry = get_card_registry()
    if not query:
        return list(registry)
    if CARD_NUMBER_PATTERN.fullmatch(query) and (numbered := parse_entry(query).card):
        return [numbered]
    key = normalize_card_name(query)
    if not key:
        return []
    cards, matches = list(registry), registry.find_matches(query)
    for card in cards:
        labels = (card.number, *card.reprints, card.name, card.name_ja, *card.aliases)
        if any(key in normalize_card_name(label) for label in labels):
            matches.append(card)
    queries = _tokenize_text(query), _tokenize_text(_standardize_terms(query))
    for card in cards:
        tokens = _tokenize_text(f"{card.name} {card.name_ja} {card.summary} {card.text}")
        if any(words <= tokens for words in queries):
            matches.append(card)
    return list(dict.fromkeys(matches))


def _parse_members[Member](
    option: str, names: Iterable[str], members: Mapping[str, Member]
) -> set[Member]:
    """Return the `members` that `names` mean. Raise `ValueError` for a name that means none."""
    by_key = {normalize_card_name(name): member for name, member in members.items()}
    parsed = set()
    for name in names:
        keys = map(normalize_card_name, (name, _standardize_terms(name)))
        if not (found := [by_key[key] for key in keys if key in by_key]):
            hint = format_suggestion(name.casefold(), map(str.lower, members))
            raise ValueError(f"{option} has no value {name!r}; {hint}")
        parsed.add(found[0])
    return parsed


def filter_cards(
    cards: Iterable[Card],
    format_name: str,
    type_names: Sequence[str],
    color_names: Sequence[str],
    levels: Sequence[int],
    class_names: Sequence[str],
) -> list[Card]:
    """Return the `cards` that the format allows and that have one value of each nonempty list."""
    format = Format.from_name(format_name)
    types = _parse_members("--type", type_names, CardType.__members__)
    colors = _parse_members("--color", color_names, Color.__members__)
    lrig_types = {name: name for entry in get_card_registry().index for name in entry.lrig_types}
    classes = _parse_members("--class", class_names, {**SigniClass.__members__, **lrig_types})
    return [
        card
        for card in cards
        if format.allows(card)
        and (not types or card.type in types)
        and (not colors or colors.intersection(card.colors))
        and (not levels or (card.level in levels and (card.classes or card.lrig_types)))
        and (not classes or classes.intersection((*card.classes, *card.lrig_types)))
    ]
