"""The table and the replay viewer in Chromium."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser import (
    CHROMIUM,
    LAPTOP_VIEWPORT,
    click_choice,
    get_highlighted_elements,
    get_state_version,
    launch_chromium,
    open_page,
    start_game,
    wait_for_prompt,
)
from support.full_board import WHOLE_BOARD
from support.scenario import Scenario

from wixoss_agents.saved_games import load_game
from wixoss_app.table.lobby import Lobby
from wixoss_app.table.routes import create_replay_app, create_table_app
from wixoss_app.table.session import GameSession
from wixoss_env import Game, choose_action, load_agent, load_deck

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH"),
]

VERSION_1 = Path(__file__).parents[2] / "saved_games" / "version-1.json"
MARKUP = "<img src=x onerror=alert>"
WHOLE_GAMES = [("white-hope", "red-ambition"), ("no-limit", "red-alt-ambition")]


@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as launched:
        yield launched


@pytest.fixture
def table(browser):
    lobby = Lobby(seed=1)
    with open_page(browser, create_table_app(lobby)) as page:
        yield page, lobby


def play_until(page, lobby, is_reached):
    """Click the heuristic's actions, asserting that exactly the legal choices are clickable."""
    while not is_reached(game := lobby.session.game):
        actions = game.legal_actions()
        clickable = {
            choice
            for element in get_highlighted_elements(page)
            if element.get("spot")
            for choice in element["choices"]
        }
        assert clickable == set(range(len(actions))), game.question
        click_choice(page, actions.index(choose_action(load_agent("heuristic"), game, 0)))


def make_step_predicate(step):
    return lambda game: game.position()["step"] == step


def download_file(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def assert_fits_viewport(page):
    size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert size == list(page.viewport_size.values())


def load_session(page, lobby, game):
    decks = [load_deck("no-limit")] * 2
    lobby.set_session(
        GameSession(game, decks, game.to_move, load_agent("heuristic"), "Heuristic", 0)
    )
    page.reload()
    page.wait_for_selector("#prompt.asking")


@pytest.mark.parametrize(("deck", "opponent_deck"), WHOLE_GAMES)
def test_full_game_is_played_saved_and_reviewed(table, deck, opponent_deck):
    page, lobby = table
    start_game(page, deck, opponent_deck)
    play_until(page, lobby, lambda game: game.over)
    winner = lobby.session.game.winner
    expect(page.locator("#question")).to_have_text(["You win", "Heuristic wins"][winner])
    assert_fits_viewport(page)
    assert load_game(download_file(page, "#save"))["result"]["winner"] == winner
    with page.context.expect_page() as opened:
        page.click("a.button")
    opened.value.wait_for_selector(".track")
    opened.value.keyboard.press("End")
    assert opened.value.inner_text("#question") == page.inner_text("#question")


def test_full_board_fits_viewport_and_markers_show_details(table):
    page, lobby = table
    load_session(
        page, lobby, Scenario.create(WHOLE_BOARD | {"hand": ["WX24-D1-20"] * 4}, WHOLE_BOARD)
    )
    assert_fits_viewport(page)
    assert all(element.get("spot") for element in get_highlighted_elements(page))
    assert page.locator(".name.crowded").count() == 0
    for mark, expected_text in (("Virus", "infected"), ("5 coins", "Bets"), ("Trap", "Shpin")):
        page.hover(f".near .marker:text('{mark}')")
        expect(page.locator("#detail")).to_contain_text(expected_text)
    page.hover(".near .hand .card")
    page.hover(".far .marker:text('Trap')")
    expect(page.locator("#detail h2")).to_have_text("Romail, Great Equipment")


def test_click_activates_trap(table):
    page, lobby = table
    game = Scenario.create(
        {"signi": ["WD01-013"]}, {"signi": [{"trap": "WX15-085"}]}, "signi_attack"
    )
    game.make_move("attack", zone=0)
    load_session(page, lobby, game)
    expect(page.locator(".near .marker.picked")).to_have_text("Trap")
    with wait_for_prompt(page):
        page.click("#answers :text('Spring Shpin')")
    expect(page.locator("#log")).to_contain_text("You spring the Trap Shpin")


def test_double_click_applies_once_and_reload_keeps_state(table):
    page, lobby = table
    start_game(page)
    with wait_for_prompt(page):
        page.dblclick(".pass", delay=150)
    assert lobby.session.game.position()["step"] == "ener"
    before = page.inner_text("body")
    page.mouse.move(0, 0)
    page.reload()
    page.wait_for_selector("#prompt.asking")
    assert page.inner_text("#mat") in before
    assert page.inner_text("#log") in before


def test_stale_tab_reloads_without_applying_choice(table):
    page, lobby = table
    start_game(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("#prompt.asking")
    for tab in (page, other):
        with wait_for_prompt(tab):
            tab.click(".pass")
    assert get_state_version(other) == get_state_version(page)
    assert lobby.session.game.position()["step"] == "ener"


def test_keyboard_selects_passes_and_undoes(table):
    page, lobby = table
    page.wait_for_selector("#setup[open]")
    page.select_option("select[name=opponent]", "heuristic")
    with wait_for_prompt(page):
        page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    name = page.locator("#detail h2").inner_text()
    assert name in page.evaluate("document.activeElement.ariaLabel")
    for key, picked, step in (("Enter", 1, "mulligan"), ("u", 0, "mulligan"), ("p", 0, "ener")):
        with wait_for_prompt(page):
            page.keyboard.press(key)
        assert page.locator(".picked").count() == picked
        assert lobby.session.game.position()["step"] == step


def test_coach_and_export_work_in_attack_phase(table):
    page, lobby = table
    start_game(page, seat="1")
    play_until(page, lobby, make_step_predicate("signi_attack"))
    page.click("#coach")
    page.wait_for_selector("#advice th:text('Lethal')")
    assert page.locator("#advice tr").count() == 1 + len(lobby.session.game.legal_actions())
    assert page.locator(".odds.best").count() >= 1
    exported = Game.from_position(json.loads(download_file(page, "#export").read_text()))
    assert exported.legal_moves() == lobby.session.game.legal_moves()
    for size in (LAPTOP_VIEWPORT, {"width": 1280, "height": 600}, {"width": 1920, "height": 1000}):
        page.set_viewport_size(size)
        assert_fits_viewport(page)


def test_custom_decks_are_uploaded_and_names_are_escaped(table):
    page, _ = table
    deck = load_deck("blue-appli")
    deck_list = "\n".join(card.name for card in deck.main + deck.lrig)
    page.click("summary")
    page.fill("textarea", f"4 {MARKUP}")
    page.click("#add-deck")
    expect(page.locator("#setup-message.error")).to_contain_text(MARKUP)
    page.fill("textarea", deck_list)
    page.fill("input[name=title]", MARKUP)
    page.click("#add-deck")
    expect(page.locator("select[name=deck]")).to_have_value(MARKUP)
    page.select_option("select[name=target]", "opponent_deck")
    file = {"name": "青.txt", "mimeType": "text/plain", "buffer": deck_list.encode("utf-16")}
    page.set_input_files("input[type=file]", file)
    expect(page.locator("select[name=opponent_deck]")).to_have_value("青.txt")
    start_game(page, MARKUP, "青.txt")
    assert page.locator(".who small").all_inner_texts() == ["青.txt", MARKUP]
    assert page.locator("img").count() == 0


def test_replay_jumps_to_marked_attack_and_escapes_text(browser):
    saved = load_game(VERSION_1)
    for face in saved["cards"].values():
        face.update(name=MARKUP, text=MARKUP, colors=["url(x)"])
    with open_page(browser, create_replay_app(saved)) as page:
        page.wait_for_selector(".track")
        page.keyboard.press("End")
        expect(page.locator("#question")).to_have_text(saved["result"]["text"])
        page.keyboard.press("m")
        expect(page.locator("#prompt.marked #reason")).to_contain_text("Better: Attack with")
        assert [page.locator(f".card.{kind}").count() for kind in ("chosen", "better")] == [1, 1]
        page.hover(".card.better")
        expect(page.locator("#detail h2")).to_have_text(MARKUP)
        page.keyboard.press("f")
        assert page.locator(".near .who h2").inner_text().lower() == saved["players"][1]["name"]
        assert page.locator("img").count() == 0
