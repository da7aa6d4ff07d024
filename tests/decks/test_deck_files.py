"""Deck lists in each layout that players exchange, and the diagnostics for invalid ones."""

import json
from collections import Counter
from xml.sax.saxutils import quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.reference_data import SHARED, needs_shared

from wixoss_env import BUNDLED_DECKS, DeckError, Game, load_deck
from wixoss_env.cards.index.card_index import CardIndex, list_names
from wixoss_env.cards.index.entry import format_line
from wixoss_env.cards.registry import CardRegistry, get_card_registry
from wixoss_env.decks import check_deck
from wixoss_env.decks.entries import parse_entry
from wixoss_env.decks.headings import is_heading

DECK = load_deck("white-hope")
KUKRI = get_card_registry().find_card("WD01-013")
FUZZ_SETTINGS = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def format_lines(cards, form):
    counts = Counter(cards).items()
    return "".join(
        form.format(n=n, card=card, xml=quoteattr(card.name)) + "\n" for card, n in counts
    )


def format_list(form, lrig="LRIG Deck\n", main="\nMain Deck\n"):
    return lrig + format_lines(DECK.lrig, form) + main + format_lines(DECK.main, form)


def list_numbers(cards, suffix=""):
    return [card.number + suffix for card in cards]


def list_ids(cards):
    return [int(get_card_registry().index.get_entry(card.number).webxoss_ids[0]) for card in cards]


def format_zone(name, cards):
    entries = format_lines(cards, '<card number="{n}" name={xml}/>')
    return f'<zone name="{name}">\n{entries}</zone>\n'


PLAIN = format_list("{n} {card.name}")
COCKATRICE = (
    '<?xml version="1.0" encoding="UTF-8"?>\n<cockatrice_deck version="1">\n'
    f"{format_zone('side', DECK.lrig)}{format_zone('main', DECK.main)}</cockatrice_deck>"
)
LAYOUTS = {
    "names": PLAIN,
    "upper case": PLAIN.upper(),
    "no headings": format_list("{n}x {card.name}", "", ""),
    "one heading": format_list("{card.name} x{n}", "LRIG:\n", "\n"),
    "title": "Tama for 2024\n"
    + format_list("- {n} {card.name}", "## LRIG deck (8)\n", "[Main] 40 cards\n"),
    "groups": format_list("{n} {card.name}", "LRIG Deck\nARTS\n", "SIGNI (32)\n"),
    "comments": format_list(
        "{n} {card.number} {card.name}  # why", "# LRIG deck\n", "// 40 Maindeck\n"
    ),
    "article": format_list(
        "★《{card.name_ja}》 ×{n}", "ルリグデッキ\n", "■メインデッキ（４０枚）\n"
    ),
    "webxoss text": format_list("{n} {card.name_ja}（大会景品）", "", "——————————\n"),
    "cockatrice": COCKATRICE,
    "cockatrice text": format_lines(DECK.main, "{n} {card.name}")
    + format_lines(DECK.lrig, "SB: 1 {card.name}"),
    "spreadsheet": format_list(
        '{n}.0;{card.number};"{card.name}"', "sep=;\nqty;number;name;notes\n", ""
    ),
    "deckeditor": ",".join(["ldeck", *list_numbers(DECK.lrig)])
    + "\npdeck\n"
    + ",".join(["sdeck", *list_numbers(DECK.main)]),
    "open batoru": "\n".join(list_numbers(DECK.lrig + DECK.main)),
    "blog": format_list(
        "×{n} {card.name_ja} ※メモ", "【ルリグデッキ】\n※メモ\n", "【メインデッキ:LB有】\n無LB\n"
    ),
    "dashed headings": format_list("{card.name_ja}×{n}★ (+3)", "-LRIG\n", "レベル1 (10枚)\n"),
    "markdown table": format_list(
        "| {card.name} | {card.level} | {n} | 3 |", "| Name | Level | Qty | Cost |\n|---|---|\n", ""
    ),
    "table with no header": format_list(
        "{card.name_ja} ({card.number}) | {card.level} | ★ | {n}", "", ""
    ),
    "tabs": format_list("{card.name_ja}\t{n}枚\t○", "カード名\t枚数\tライフバースト\n", ""),
    "webxoss": json.dumps(
        {
            "format": "WEBXOSS Deck",
            "version": "1",
            "content": {"mainDeck": list_ids(DECK.main), "lrigDeck": list_ids(DECK.lrig)},
        }
    ),
    "webxoss ids": json.dumps(list_ids(DECK.main + DECK.lrig)),
    "one row": ", ".join(list_numbers(DECK.lrig + DECK.main)),
    "tabletop": json.dumps(list_numbers(DECK.lrig + DECK.main, "[EN]")),
    "mapping": json.dumps({"main": list_numbers(DECK.main), "lrig": list_numbers(DECK.lrig)}),
}


@pytest.fixture(scope="module")
def write_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "my deck.dat"

    def write_file(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


def list_problems(path):
    return [str(problem) for problem in check_deck(path).problems]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")]
)
def test_every_layout_gives_the_same_deck(write_file, layout, encoding, newline):
    assert load_deck(write_file(LAYOUTS[layout].replace("\n", newline).encode(encoding))) == DECK


@pytest.mark.parametrize(
    "text",
    [
        "3 kukri small sword",
        "3xKukri, Small Sword",
        "x3 Kukri, Small Sword",
        "Kukri, Small Sword\t3",
        "Kukri, Small Sword (3)",
        "Kukri, Small Sword (alt) x3",
        "Kukri, Small Sword ×3 [foil]",
        "3  Kukri,&#32;Small Sword (WD01 (2))",
        "小剣　ククリ ３枚",
        "《小剣 ｸｸﾘ》×３",
        "３ ＷＤ０１－０１３",
        "3xwd01-013",
        "WD01-013x3",
        "WD01-013,Kukri,3",
        "3 WXD-01-013",
        "3 WD01-013P[EN]",
        "3 Some Fan Name [WD01-013]",
        "3 Kukri, Small Sword (WDi-08)",
        "3 Kukri, Small Sword (WXDi-D02)",
        "3x《小剣 ククリ》*",
        "小剣 ククリ×3★",
        "• ★《小剣 ククリ》 ×3",
        "小剣　ククリ3",
        "小剣 ククリ ×3 (+2)",
        "小剣 ククリ (WD01-013) | 1 | ★ | 3",
        "3 | Kukri, Small Sword | 1 | 3000",
    ],
)
def test_entry_variants_parse_to_the_same_card(text):
    assert parse_entry(text) == (3, KUKRI, "")


@pytest.mark.parametrize(
    ("text", "copies", "number"),
    [
        ("4 Servant # (alt)", 4, "WXDi-D01-020"),
        ("サーバント　Ｏ２", 1, "WD04-017"),
        ("サーバントO24", 4, "WD04-017"),
        ("Midoriko, Battle Girl", 1, "WD04-005"),
        ("Midoriko, Battle Girl (WDK03)", 1, "WDK03-005"),
    ],
)
def test_digits_marks_and_product_tags_select_the_card(text, copies, number):
    parsed = parse_entry(text)
    assert (parsed.copies, parsed.card.number) == (copies, number)


def test_no_card_name_is_a_heading():
    names = [name for entry in get_card_registry().index for name in list_names(entry)]
    assert list(filter(is_heading, names)) == []


@pytest.mark.slow
def test_every_playable_card_is_found_by_its_numbers_and_names(write_file):
    registry = get_card_registry()
    for card in registry:
        names = [
            name for name in (card.name, card.name_ja) if registry.find_candidates(name) == [card]
        ]
        assert names or card.number == "WXK07-058", card  # Only case separates Bp from BP.
        for label in (card.number, *card.reprints, *names):
            for copies, form in ((1, "{}"), (2, "2 {}"), (2, "{} x2")):
                assert parse_entry(form.format(label))[:2] == (copies, card)


def test_the_number_decides_over_the_name(write_file):
    report = check_deck(write_file(PLAIN.replace("4 Kukri, Small Sword", "4 WD01-013 Servant O")))
    assert report.deck == DECK
    assert [note.lines for note in report.notes] == [(16,)]


def test_loading_warns_of_a_number_with_the_name_of_another_card():
    main = [card.number.replace("WD01-013", "WD01-013 Servant O") for card in DECK.main]
    with pytest.warns(UserWarning, match="WD01-013 is Kukri, Small Sword, not 'Servant O'"):
        deck = load_deck({"main": main, "lrig": list_numbers(DECK.lrig)})
    assert deck == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4 Kukry, Smal Sword", "did you mean WD01-013 Kukri, Small Sword"),
        ("4 WX24-D1-TK1", "is not playable"),
        ("4 WX24-D1-TK1 Kukri, Small Sword", "not playable as a card; did you mean WD01-013"),
        ("4 WD01-019", "WD01 has no such number"),
        ("4 WD77-001", "no product has that code"),
        ("4 WXDi-P00-024[EN]", "English edition"),
        ("4 PR-001[EN]", "English edition"),
        ("2 WD01-013 2 WD01-014", "several cards"),
        ("2 WD01-013 x2", "two counts"),
        ("2 | Kukri, Small Sword | 3", "two counts"),
        ("4 ククリ", "did you mean WD01-013 Kukri, Small Sword or WDK06-R16 Kukri, Lightly Armed"),
        ("4 Kukri, Small Sword (Lostorage)", "unknown card"),
        ("-4 Kukri, Small Sword", "unknown card"),
        ("0 Kukri, Small Sword", "count from 1 to 99"),
        ("4000000000 Kukri, Small Sword", "count from 1 to 99"),
        ("4 " + "Kukri " * 99, "longer than"),
    ],
)
def test_a_bad_entry_is_reported_on_its_line(write_file, text, cause):
    first = list_problems(write_file(PLAIN.replace("4 Kukri, Small Sword", text)))[0]
    assert first.startswith("line 16: ")
    assert cause in first


def test_an_entry_that_fits_two_cards_is_never_guessed(monkeypatch):
    names = {"PR-901": "Twin", "PR-902": "Twin", "PR-903": "Unit", "PR-904": "Unit2"}
    template = get_card_registry().index.get_entry(KUKRI.number)._replace(reprints=())
    entries = [template._replace(number=number, name=name) for number, name in names.items()]
    registry = CardRegistry(CardIndex(list(map(format_line, entries))))
    monkeypatch.setattr("wixoss_env.decks.entries.get_card_registry", lambda: registry)
    assert "give the number of PR-901 Twin or PR-902 Twin" in parse_entry("4 Twin").message
    assert "write 2x PR-903 Unit or 1x PR-904 Unit2" in parse_entry("Unit 2").message
    assert parse_entry("3 Unit 2")[:2] == (3, registry[3])


def test_all_problems_are_reported_together(write_file):
    text = PLAIN.replace("1 Tamayorihime, New Moon Miko", "2 Avon")
    text += "1 Kukri, Small Sword\n1 Baroque Defense\n2 Nonesuch\n"
    assert list_problems(write_file(text)) == [
        "line 24: 'Nonesuch' is an unknown card",
        "the LRIG deck has no level 0 LRIG",
        "the main deck has 44 cards and needs exactly 40",
        "lines 16, 22: WD01-013 Kukri, Small Sword has 5 copies; the main deck allows 4",
        "lines 9, 23: WD01-008 Baroque Defense belongs in the LRIG deck",
        "lines 9, 23: WD01-008 Baroque Defense has 2 copies; the LRIG deck allows 1",
        "lines 6, 8: WD01-007 Avon has 3 copies; the LRIG deck allows 1",
    ]


def test_reprints_share_the_limit_of_copies(write_file):
    text = PLAIN.replace("4 Servant O", "3 Servant O\n1 WX01-101")
    assert list_problems(write_file(text)) == [
        "lines 19, 21: WD01-016 Servant D has 5 copies; the main deck allows 4"
    ]


def test_too_many_life_bursts_or_lrig_deck_cards():
    bursts = [card for card in get_card_registry() if card.burst][:10]
    arts = [card for card in load_deck("red-ambition").lrig if not card.lrig_types]
    assert list_problems({"main": list_numbers(bursts) * 4, "lrig": [*DECK.lrig, *arts]}) == [
        "the LRIG deck has 11 cards; at most 10 are allowed",
        "40 cards have a Life Burst; at most 20 are allowed",
    ]


@pytest.mark.parametrize("headings", [("LRIG Deck\n", "Main Deck\n"), ("", "")])
@pytest.mark.parametrize("name", ["Avon", "Kukri, Small Sword", "Tamayorihime, Full Moon Miko"])
def test_one_unknown_card_is_one_problem(write_file, headings, name):
    text = format_list("{n} {card.name}", *headings).replace(name, "Nonesuch")
    assert len(list_problems(write_file(text))) == 1


def test_a_line_that_may_be_a_card_is_never_skipped(write_file):
    bare = format_list("{n} {card.name}", "", "")
    assert "start the line with #" in list_problems(write_file("Nonesuch\n" + bare))[0]
    assert "Nonesuch" in list_problems(write_file("1 Nonesuch\n" + PLAIN))[0]
    assert "has 41 cards" in list_problems(write_file(PLAIN + "#Cobra#, Phantom Dragon"))[0]
    assert load_deck(write_file(bare.replace("1 Avon", "#VALUE!,WD01-007"))) == DECK


def test_a_signi_in_the_sideboard_does_not_fill_the_main_deck(write_file):
    text = LAYOUTS["cockatrice text"].replace("4 Kukri", "SB: 4 Kukri")
    assert "line 5: WD01-013 Kukri, Small Sword belongs in the main deck" in list_problems(
        write_file(text)
    )


def test_cockatrice_problems_have_lines(write_file):
    assert list_problems(write_file(COCKATRICE.replace("Avon", "Avno")))[0].startswith(
        "line 10: 'Avno'"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "lists no cards"),
        ("[116, 99999]", "no card has the WEBXOSS id 99999"),
        ('{"mian": []}', "did you mean 'main'"),
        ('{"main": [], "main": []}', "given twice"),
        ('{"main": "WD01-013"}', "must be a list"),
        ('{"legal": false, "main": []}', "illegal deck"),
        ('["WD01-013", null]', "not None"),
        ('["WD01-013",', "not valid JSON"),
        ("[" * 50_000, "nested"),
        ("<cockatrice_deck>" + "<a>" * 9_000, "nested"),
        ("<html></html>", "not a <cockatrice_deck>"),
        (COCKATRICE[:-5], "not valid XML"),
        (COCKATRICE.replace('number="4"', 'number="WD01-009"'), "is its count"),
        (COCKATRICE.replace('"side"', '"tokens"'), "neither 'main' nor 'side'"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><cockatrice_deck/>', "DOCTYPE"),
        ("WD01-013\n" * 201, "at most 200"),
        ("#" * 70_000, "larger than 64 KiB"),
        (LAYOUTS["article"].encode("cp932", "ignore"), "save it as UTF-8"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_unreadable_file_is_refused_with_its_cause(write_file, content, cause):
    with pytest.raises(DeckError, match=cause):
        load_deck(write_file(content))


def test_a_deck_is_a_name_a_path_or_a_mapping(write_file):
    mapping = {"main": [card.name for card in DECK.main], "lrig": list_numbers(DECK.lrig)}
    expected = Game("white-hope", seed=1).position()
    for deck in ("White Hope", "WHITE_HOPE", write_file(PLAIN), str(write_file(PLAIN)), mapping):
        assert Game(deck, seed=1).position() == expected
    with pytest.raises(DeckError, match="no such file; did you mean 'white-hope'"):
        load_deck("white-hop")
    with pytest.raises(DeckError, match="not 7"):
        load_deck(7)


FRAGMENTS = st.sampled_from(
    [*'\n\n \t,;x×#()[]{}《》"<>:-.041', "SB:", "Main", "sdeck", "WD01-013", "[EN]", "Avon"]
) | st.text(max_size=3)


@pytest.mark.slow
@FUZZ_SETTINGS
@given(st.sampled_from(sorted(LAYOUTS.values())), st.data())
def test_a_damaged_file_is_a_legal_deck_or_has_problems(write_file, text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        text = text[:start] + data.draw(FRAGMENTS) + text[start + data.draw(st.integers(0, 9)) :]
    report = check_deck(write_file(text))
    assert not (report.legal and report.deck.problems())


@pytest.mark.slow
@FUZZ_SETTINGS
@given(st.binary(max_size=40) | st.lists(FRAGMENTS, max_size=30).map("".join))
def test_random_input_is_refused(write_file, content):
    with pytest.raises(DeckError):
        load_deck(write_file(content))


@pytest.mark.slow
@FUZZ_SETTINGS
@given(
    st.dictionaries(st.sampled_from(list(get_card_registry())), st.integers(1, 9), min_size=1),
    st.sampled_from(["{n} {card.number} {card.name}", "{card.name_ja} ×{n} ({card.number})"]),
)
def test_no_card_is_dropped_from_any_list(write_file, counts, form):
    deck = check_deck(write_file(format_lines(counts, form))).deck
    assert Counter(deck.main + deck.lrig) == counts


@pytest.mark.slow
@needs_shared
def test_real_files_load_whole_or_are_refused_with_their_cause():
    def get_contents(deck):
        return frozenset(Counter(deck.main + deck.lrig).items()), deck.starting_lrigs

    listed = {get_contents(load_deck(path)) for path in (SHARED / "decks").iterdir()}
    samples = SHARED / "deck-samples"
    reports = {path.stem: check_deck(path) for path in (samples / "cockatrice").iterdir()}
    assert "'Super Helesta Saber' is ambiguous" in reports.pop("Wixoss_WXDi-D02").error_message
    assert [name for name, report in reports.items() if not report.legal] == []
    listed |= {get_contents(report.deck) for report in reports.values()}
    # The file calls WDK08-Y16 by the name of WXDi-D01-018.
    unlisted = [name for name in BUNDLED_DECKS if get_contents(load_deck(name)) not in listed]
    assert unlisted == ["key-yuzuki"]
    assert "the LRIG deck allows 1" in check_deck(samples / "RED_FISH.json").error_message
    for path in (SHARED / "player-decks").iterdir():
        assert check_deck(path).legal, path
    assert get_contents(load_deck(samples / "Diva Debut.xml")) == get_contents(
        load_deck("ancient-surprise")
    )
    for name in ("typed-blog.txt", "typed-table.txt"):
        assert get_contents(load_deck(samples / name)) == get_contents(DECK)
    assert "the main deck has 0 cards and needs exactly 40" in list_problems(samples / "export.csv")


@pytest.mark.slow
@needs_shared
def test_no_card_of_the_whole_game_is_taken_for_another():
    playable, mistaken = {card.number for card in get_card_registry()}, set()
    with (SHARED / "cards" / "cards.jsonl").open(encoding="utf-8") as file:
        cards = [json.loads(line) for line in file]
    for card in cards:
        parsed = parse_entry(card["number"])
        if card["number"] in playable:
            assert parsed.card.number == card["number"]
        else:
            assert "is not playable" in parsed.message
        for name in filter(None, (card["name_ja"], card["name_en"])):
            if get_card_registry().find_candidates(name):
                taken = parse_entry(name).card
                if taken and taken.number != card["number"]:
                    mistaken.add(card["number"])
    # Each English name meant another card in version 0.1, or the data gives it to the wrong card.
    assert mistaken == {
        *("SP19-004", "SP20-003", "WDK03-005", "WX13-018", "WX24-P4-065"),
        *("WXK01-022", "WXK01-023", "WXK02-009", "WXK07-010", "WX24-P1-058"),
    }
