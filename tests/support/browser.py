"""Serve the browser table and drive it in Chromium with mouse clicks."""

import contextlib
import shutil
import threading

import uvicorn
from playwright.sync_api import expect, sync_playwright

from wixoss_app.table.server import open_listener

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
LAPTOP_VIEWPORT = {"width": 1366, "height": 657}
"""The viewport of a browser on a 1366 by 768 screen."""
TIMEOUT_MS = 300_000


@contextlib.contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


@contextlib.contextmanager
def open_page(browser, app, viewport=LAPTOP_VIEWPORT):
    """Yield a page that shows `app`. Assert that it raises no error and calls no other server."""
    listener = open_listener(0)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off"))
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    storage_state = {
        "origins": [{"origin": url[:-1], "localStorage": [{"name": "pace", "value": "0"}]}]
    }
    context = browser.new_context(
        viewport=viewport, reduced_motion="reduce", storage_state=storage_state
    )
    errors = []
    context.set_default_timeout(TIMEOUT_MS)
    context.on("weberror", lambda event: errors.append(event.error))
    context.on("request", lambda request: url[:-1] in request.url or errors.append(request.url))
    try:
        page = context.new_page()
        page.goto(url)
        yield page
    finally:
        context.close()
        server.should_exit = True
        thread.join()
    assert errors == [], errors


def get_state_version(page):
    return page.evaluate("document.body.dataset.version")


@contextlib.contextmanager
def wait_for_prompt(page):
    """Wait until the game has changed and the player is asked again, or it is over."""
    before = get_state_version(page)
    yield
    page.wait_for_selector(
        f"body:not([data-version='{before}']) #prompt:is(.asking, .won, .lost)", state="attached"
    )


def start_game(
    page, deck="white-hope", opponent_deck="red-ambition", opponent="heuristic", seat="0"
):
    fields = {"deck": deck, "opponent_deck": opponent_deck, "opponent": opponent, "seat": seat}
    for name, value in fields.items():
        page.select_option(f"select[name={name}]", value)
    with wait_for_prompt(page):
        page.click("#start")
    expect(page.locator("#setup")).to_be_hidden()


_FIND_HIGHLIGHTED = """() => [...document.querySelectorAll('#mat .legal')].map((element) => {
    const box = element.getBoundingClientRect();
    const spots = [0.5, 0.15].map((across) => [box.x + across * box.width, box.y + box.height / 2]);
    const spot = spots.find(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    return {choices: element.dataset.choices.split(' ').map(Number), spot};
})"""


def get_highlighted_elements(page):
    """Return the choices and a clickable point of each highlighted element."""
    return page.evaluate(_FIND_HIGHLIGHTED)


def click_choice(page, choice):
    """Click the card or button that offers a choice, and then its menu's entry if it has one."""
    spots = [one.get("spot") for one in get_highlighted_elements(page) if choice in one["choices"]]
    assert any(spots), f"choice {choice} cannot be clicked: {page.inner_text('#prompt')}"
    with wait_for_prompt(page):
        page.mouse.click(*next(filter(None, spots)))
        entry = page.locator(f"#menu:popover-open [data-choices='{choice}']")
        if entry.count():
            entry.click()
