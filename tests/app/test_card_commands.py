"""`wixoss deck check` and `wixoss cards`."""

import json

import pytest

from wixoss_app.cli import main
from wixoss_env import load_deck
from wixoss_env.cards import ARM, WHITE
from wixoss_env.cards.registry import get_card_registry


@pytest.fixture
def run_command(capsys):
    def run_command(*arguments):
        with pytest.raises(SystemExit) as exit_info:
            main([str(argument) for argument in arguments])
        return exit_info.value.code, *capsys.readouterr()

    return run_command


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize("name", ["blue-appli", "nijisanji-sanbaka", "white-alt-hope"])
def test_check_output_for_a_legal_deck_round_trips(run_command, tmp_path, name, options):
    status, stdout, stderr = run_command("deck", "check", name, *options)
    (tmp_path / "deck").write_text(stdout, "utf-8")
    assert (status, stderr) == (0, "")
    assert load_deck(tmp_path / "deck") == load_deck(name)


def test_an_illegal_deck_fails_and_still_prints_json(run_command, tmp_path):
    (tmp_path / "deck.txt").write_text("1 WD01-005\n2 WD01-013\n4 Nonesuch\n")
    status, stdout, stderr = run_command("deck", "check", tmp_path / "deck.txt", "--json")
    report = json.loads(stdout)
    assert (status, report["legal"]) == (1, False)
    assert (report["lrig"], report["main"]) == (["WD01-005"], ["WD01-013"] * 2)
    assert [problem["lines"] for problem in report["problems"]] == [[3], []]
    assert "line 3: 'Nonesuch'" in stderr
    assert "has 6 cards" in stderr


def test_check_takes_a_format(run_command):
    status, stdout, _ = run_command("deck", "check", "dxm", "--format", "Diva", "--json")
    report = json.loads(stdout)
    assert (status, report["format"]) == (0, "diva-selection")
    assert report["starting_lrigs"] == ["WXDi-D07-001", "WXDi-D07-005", "WXDi-D07-008"]
    status, _, stderr = run_command("deck", "check", "white-hope", "--format", "key-selection")
    assert status == 1
    assert "WD01-013 Kukri, Small Sword is not in the card pool of Key Selection" in stderr
    status, _, stderr = run_command("deck", "check", "dxm", "--format", "allstars")
    assert status == 2
    assert "did you mean 'all-star'" in stderr


def test_a_missing_file_is_one_message(run_command, tmp_path):
    status, stdout, stderr = run_command("deck", "check", tmp_path / "none.txt")
    assert (status, stdout, stderr.count("\n")) == (2, "", 1)


def load_cards(numbers):
    return list(map(get_card_registry().find_card, numbers.split()))


def search_numbers(run_command, *query):
    return [card["number"] for card in json.loads(run_command("cards", *query, "--json")[1])]


def test_cards_lists_the_whole_pool(run_command):
    assert search_numbers(run_command) == [card.number for card in get_card_registry()]


def test_cards_finds_by_number_name_and_text(run_command):
    assert search_numbers(run_command, "wx01-101") == ["WD01-016"]
    assert search_numbers(run_command, "servant", "o")[0] == "WD01-017"
    assert "WD01-013" in search_numbers(run_command, "ククリ")
    assert "WD01-017" in search_numbers(run_command, "guard", "colorless")
    assert "WD01-013" not in search_numbers(run_command, "guard")


@pytest.mark.parametrize(
    ("synonym", "term"),
    [("banish", "vanish"), ("ランサー", "lancer"), ("ﾀﾞﾌﾞﾙｸﾗｯｼｭ", "double crush"), ("天使", "angel")],
)
def test_cards_finds_by_synonym(run_command, synonym, term):
    found = set(search_numbers(run_command, synonym))
    with_term = [
        card.number
        for card in load_cards("WD02-011 WD04-009 WX01-029 WX01-035")
        if term in f"{card.summary} {card.text}".casefold()
    ]
    assert with_term
    assert found.issuperset(with_term)


def test_cards_filters_by_printed_values(run_command):
    filters = ["--type", "SIGNI", "--color", "白", "--level", "1", "--level", "2", "--class", "arm"]
    found = load_cards(" ".join(search_numbers(run_command, *filters)))
    assert {card.level for card in found} == {1, 2}
    assert all(WHITE in card.colors and ARM in card.classes for card in found)
    assert search_numbers(run_command, "kukri", "--format", "diva") == ["WX24-D1-11"]
    assert "WD01-001" in search_numbers(run_command, "--class", "tama", "--type", "lrig")
    assert "did you mean 'green'" in run_command("cards", "--color", "gren")[2]


def test_cards_prints_the_generated_text(run_command):
    assert get_card_registry().find_card("Avon").text in run_command("cards", "Avon")[1]


def test_cards_suggests_a_near_match(run_command):
    assert "did you mean WD01-013" in run_command("cards", "Kukry, Small Sword")[2]
    assert search_numbers(run_command, "Kukry, Small Sword") == []
