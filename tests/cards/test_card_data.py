"""Every bundled card against the reference data, and what holds for the pool as a whole."""

import html
import re
import runpy
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from support.reference_data import SHARED, load_reference_cards, needs_shared

from wixoss_env import BUNDLED_DECKS, load_deck
from wixoss_env.cards import UNLIMITED, Keyword
from wixoss_env.cards.compiler.table_builder import TableBuilder
from wixoss_env.cards.model.abilities import iterate_operations
from wixoss_env.cards.model.printed_values import MAX_POWER
from wixoss_env.cards.names import normalize_card_name
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks.bundled import CLASSIC_DECKS, MODERN_DECKS
from wixoss_env.engine.bytecode import Op
from wixoss_env.engine.vocabulary import CardType

CARDS = list(get_card_registry())
CLASSIC = re.compile(r"WD0[1-8]-|WX0[1-5]-")
GENERATOR = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "generate_card_index.py"))
LRIG_TYPES = GENERATOR["LRIG_TYPES"] | {"ＬｏＶ": "LoV", "C＆C": "C&C", "？": "?"}
TEAMS = GENERATOR["TEAMS"] | {None: ""}


@pytest.fixture(scope="module")
def reference():
    return load_reference_cards()


def get_cost(card):
    names = ("/".join(color.name.lower() for color in symbol) for symbol in card.cost.symbols)
    costs = card.play.other_costs if card.play else ()
    coins = -sum(
        operation.amount
        for operation in iterate_operations(costs, include_costs=False)
        if operation.op == Op.ADD_COUNTERS
    )
    if not isinstance(coins, int):  # Its text changes the printed coin cost.
        coins = get_card_registry().index.get_entry(card.number).coin_cost
    return Counter(name or "colorless" for name in names) + Counter(coin=coins)


def get_values(card):
    is_timed = card.type in (CardType.ARTS, CardType.ASSIST, CardType.PIECE)
    return {
        "type": card.type.name.lower(),
        "name": normalize_card_name(card.name),
        "name_ja": normalize_card_name(card.name_ja),
        "reprints": list(card.reprints),
        "aliases_en": list(card.aliases),
        "colors": [color.name.lower() for color in card.colors],
        "classes": [kind.value for kind in card.classes] or list(card.lrig_types),
        "limiting": list(card.limiting),
        "level": card.level,
        "limit": card.limit,
        "power": card.power,
        "cost": get_cost(card),
        "timing": [timing.name.lower() for timing in card.play.timings] if is_timed else None,
        "team": card.team,
        "coins": card.coins,
        "guard": Keyword.GUARD in card.keywords,
        "life_burst": card.burst is not None,
        "token": card.is_craft,
        "relay": card.is_relay,
        "team_piece": card.is_team_piece,
    }


def get_reference_values(data):
    classes = [name.split("：")[-1] for name in data["classes"] or []]
    classes += re.findall("このカードはすべての領域で＜(.*?)＞として扱う", data["text_ja"] or "")
    name = GENERATOR["get_english_name"](data)
    limit = None if data["type"] == "signi" else data["limit"]  # A few SIGNI have a stray value.
    unconverted_keys = ("reprints", "colors", "timing", "life_burst", "token")
    return {key: data[key] for key in unconverted_keys} | {
        "type": data["type"].removesuffix("_lrig"),
        "name": normalize_card_name(name),
        "name_ja": normalize_card_name(data["name_ja"]),
        "aliases_en": GENERATOR["list_aliases"](data),
        "classes": [LRIG_TYPES.get(name, name) for name in classes],
        "limiting": [LRIG_TYPES.get(name, name) for name in data["limiting"] or []],
        "guard": GENERATOR["has_guard"](data),
        "level": data["level"] or 0,
        "limit": UNLIMITED if limit == "inf" else limit or 0,
        "power": MAX_POWER if data["power"] == "inf" else data["power"] or 0,
        "cost": +Counter(data["cost"] or data["grow_cost"] or {}),
        "team": TEAMS.get(data["team"], data["team"]),
        "coins": data["coins"] or 0,
        "relay": data["subtype"] == "relay",
        "team_piece": bool(re.search("【使用条件】【(ドリーム)?チーム】", data["text_ja"] or "")),
    }


@needs_shared
def test_the_whole_classic_pool_is_playable(reference):
    classic = {number for number in reference if CLASSIC.match(number)}
    assert len(classic) == 534
    assert classic | {"WD15-005", "SP07-005", "SP06-005"} <= {card.number for card in CARDS}


@needs_shared
def test_every_card_has_its_printed_values(reference):
    for card in CARDS:
        data = reference[card.number]
        assert get_values(card) == get_reference_values(data), card


@needs_shared
def test_exactly_the_names_that_no_source_gives_are_model_labelled(reference):
    for entry in get_card_registry().index:
        source_name = reference[entry.number]["name_en"]
        source_name = source_name or GENERATOR["RULEBOOK_NAMES"].get(entry.number, "")
        assert entry.is_name_model_labelled == (entry.name != html.unescape(source_name)), entry


def test_every_card_has_a_name_in_latin_letters():
    names = [entry.name for entry in get_card_registry().index]
    assert [name for name in names if re.search("[ぁ-んァ-ン一-龥]", name)] == []


def test_a_model_labelled_name_identifies_one_card():
    index = get_card_registry().index
    for entry in index:
        if entry.is_name_model_labelled:
            assert index.find_entries(entry.name) == [entry]


@needs_shared
def test_a_part_of_a_name_finds_the_same_released_cards_in_both_languages(reference):
    """The bundled definitions do not rely on it: they give the Japanese part."""
    parts = {"Servant": "サーバント", "Hanayo": "花代", "Piruluk": "ピルルク", "Midoriko": "緑姫"}
    parts |= {"Yuzuki": "遊月", "Eldora": "エルドラ", "Mirurun": "ミルルン", "Anne": "アン"}
    index = get_card_registry().index
    for english, japanese in parts.items():
        for card in (card for card in CARDS if index.get_entry(card.number).is_reserved):
            if english == "Servant" or (card.level == 4 and card.lrig_types):
                assert (english in card.name) == (japanese in card.name_ja), card


def read_published_lists():
    """By the deck's name. WXDi-D08 shares its name with WD01."""
    paths = {path.stem: path for path in (SHARED / "decks").glob("*.txt")}
    paths["WXDi-D08-white-hope-diva"] = paths.pop("WXDi-D08-white-hope")
    return {re.sub(r"^\w+(-D\d+)?-", "", stem): path for stem, path in paths.items()}


@needs_shared
def test_every_published_list_is_bundled():
    assert sorted(read_published_lists()) == sorted(CLASSIC_DECKS + MODERN_DECKS)
    assert len(BUNDLED_DECKS) == 36


@needs_shared
@pytest.mark.parametrize("name", CLASSIC_DECKS + MODERN_DECKS)
def test_a_bundled_deck_is_the_published_list(name):
    published, bundled = load_deck(read_published_lists()[name]), load_deck(name)
    assert Counter(published.main + published.lrig) == Counter(bundled.main + bundled.lrig)


@pytest.mark.slow
def test_every_referenced_card_name_exists():
    tables = TableBuilder({card: index for index, card in enumerate(CARDS)})
    for card in CARDS:
        tables.add_card(card)
    assert "Romail, Helmet Armor" in tables.get_referenced_names()
    index = get_card_registry().index
    name_counts = Counter(name for entry in index for name in {entry.name, entry.name_ja})
    assert [name for name in tables.get_referenced_names() if name_counts[name] != 1] == []


def is_reserved_name(name):
    (entry,) = get_card_registry().index.find_entries(name)
    return normalize_card_name(name) in map(normalize_card_name, entry.reserved_names)


def test_every_name_and_number_finds_its_card():
    for card in CARDS:
        for text in (card.number, *card.reprints):
            assert get_card_registry().find_card(text) is card
        assert card in get_card_registry().find_candidates(card.name_ja)
        assert card in get_card_registry().find_candidates(card.name) or is_reserved_name(card.name)


@pytest.mark.slow
def test_released_cards_with_different_behavior_have_different_features():
    """The 31 bytes of layout 1 cannot separate the whole pool; `get_card_features` does."""
    texts, index = defaultdict(set), get_card_registry().index
    for card in (card for card in CARDS if index.get_entry(card.number).is_reserved):
        features = (
            get_card_registry().array[0].cards[get_card_registry().get_definition_id(card)].features
        )
        texts[features.tobytes()].add((card.text, card.cost, card.level, card.power))
    assert [sorted(group, key=str) for group in texts.values() if len(group) > 1] == []


@pytest.mark.parametrize(
    ("number", "text"),
    [
        ("WD01-006", "Return up to 2 target SIGNI on your opponent's field to the hand."),
        ("WD02-007", "Discard 3 cards. If you do, vanish all SIGNI on either player's field."),
        ("WXDi-P01-067", "[Auto] When this card attacks, draw 1 card."),
    ],
)
def test_text_is_generated_from_the_definition(number, text):
    assert get_card_registry().find_card(number).text == text


@pytest.mark.parametrize(
    ("number", "words"),
    [
        ("WD03-011", "Your opponent discards 1 level 1 SIGNI (your choice)."),
        ("WX02-028", "the number of those cards"),
        ("WXDi-D01-004", "If there are no classes shared by those cards,"),
        ("WXDi-D03-004", "unless your opponent discards 1 card with [Guard], deal"),
        ("WXDi-D03-015", "add it to your hand or put it onto the field."),
        ("WXDi-D06-015", "colors of the cards paid"),
        ("WXDi-D07-013", "; if you do, your opponent may [Ener Charge] 1 card."),
        ("WXDi-P08-062", 'Code: Maze", you may put it onto the field.'),
        ("WXEX2-55", "on your opponent's field with level at most the number of"),
        ("WXK04-007", "Put the rest at the bottom"),
        ("WXK08-008", "is at least 500,000"),
    ],
)
def test_generated_text_names_the_chooser_and_the_selected_cards(number, words):
    assert words in get_card_registry().find_card(number).text
