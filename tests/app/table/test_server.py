"""The table's HTTP API: responses, validation and idempotence."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from starlette.testclient import TestClient
from support.scenario import Scenario

from wixoss_agents.network.model_files import POLICY_DIRECTORY
from wixoss_agents.policy_agent import PolicyAgent
from wixoss_agents.saved_games import load_game
from wixoss_agents.saved_games.views import ViewSerializer
from wixoss_agents.solver import solve
from wixoss_app.cli import main
from wixoss_app.table.coach import evaluate_decision
from wixoss_app.table.lobby import Lobby
from wixoss_app.table.routes import create_table_app
from wixoss_app.table.server import open_listener
from wixoss_env import choose_action, load_agent, load_deck
from wixoss_env.cards.registry import get_card_registry

BASE_URL = "http://127.0.0.1:8730"
GAME_OPTIONS = {
    "deck": "white-hope",
    "opponent_deck": "red-ambition",
    "opponent": "heuristic",
    "seat": 0,
}
KUKRI, VOLCANO = "Kukri, Small Sword", "Volcano, Natural Stone"


class TableClient:
    """Sends the table page's requests without a browser."""

    def __init__(self, **options):
        self.lobby = Lobby(**{"seed": 1} | options)
        self.client = TestClient(create_table_app(self.lobby), BASE_URL)
        self.reply = self.client.get("/api/table").json()

    @property
    def state(self):
        return self.reply["game"]

    def send(self, endpoint, **payload):
        return self.client.post(
            f"/api/{endpoint}", json={"version": self.reply["version"]} | payload
        )

    def send_update(self, endpoint, **payload):
        response = self.send(endpoint, **payload)
        assert response.status_code == 200, response.text
        self.reply = response.json()
        return self

    def start(self, **payload):
        return self.send_update("start", **GAME_OPTIONS | payload)

    def iterate_states(self):
        """Play the heuristic's actions to the end, yielding each response's game state."""
        while not self.state["result"]:
            yield self.state
            if self.state["question"]:
                game = self.lobby.session.game
                action = choose_action(load_agent("heuristic"), game, 0)
                self.send_update("choose", choice=game.legal_actions().index(action))
            else:
                self.send_update("advance")

    def play_until(self, step, turn=3):
        for state in self.iterate_states():
            if state["question"] and state["step"] == step and state["turn"] >= turn:
                return self
        raise AssertionError(f"the game never reached {step}")

    def reload_state(self):
        return self.client.get("/api/table").json()["game"]


def format_deck_list(name):
    deck = load_deck(name)
    return "\n".join(card.number for card in deck.main + deck.lrig)


def get_known_numbers(game, seat):
    """The cards that the engine counts as known to a seat, which include their whole deck."""
    return {
        get_card_registry()[index].number
        for owner, player in enumerate(game.record[0].players)
        for slot, index in enumerate(player.definition_ids)
        if (player.card_index.cards if owner == seat else player.known[seat]) >> slot & 1
    }


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "seat"), [("blue-appli", 0), ("card-jockey", 1)])
def test_responses_contain_no_hidden_card(deck, seat):
    table, seen = TableClient().start(opponent_deck=deck, seat=seat), set()
    opponent_deck = load_deck(deck)
    for count, state in enumerate(table.iterate_states()):
        game = table.lobby.session.game
        assert state["view"] == ViewSerializer().serialize_view(game.resample(seat, count), seat)
        seen |= get_known_numbers(game, seat) | {
            card for line in state["log"] for card in line.get("cards", ())
        }
        sent = json.dumps(state, ensure_ascii=False)
        if state["can_export"] and count % 10 == 0:
            sent += table.client.get("/api/position").text
        if count in (5, 25, 60):
            sent += table.client.get("/api/saved-game").text
        assert [
            card
            for card in opponent_deck.main + opponent_deck.lrig
            if card.number not in seen and card.number in sent
        ] == []


@pytest.mark.slow
def test_saved_game_has_one_seat_until_game_ends(tmp_path):
    def download_game():
        (tmp_path / "game.json").write_bytes(table.client.get("/api/saved-game").content)
        return load_game(tmp_path / "game.json")

    table = TableClient().start(seat=1).play_until("main")
    assert (download_game()["seats"], download_game()["result"]) == ([1], None)
    list(table.iterate_states())
    assert (download_game()["seats"], download_game()["result"]) == ([0, 1], table.state["result"])


def test_duplicate_request_is_applied_once():
    table = TableClient().start()
    statuses = [table.send("choose", choice=1).status_code for _ in range(2)]
    assert statuses == [200, 409]
    assert len(table.reload_state()["question"]["picked"]) == 1


def test_reload_returns_accumulated_log():
    table, log = TableClient().start(), []
    for state in table.iterate_states():
        log[state["log_start"] :] = state["log"]
        if state["turn"] == 5:
            break
    reload_state = table.reload_state()
    assert (reload_state["log"], reload_state["view"]) == (log, table.state["view"])


def test_undo_restores_state_and_replays_deterministically():
    table = TableClient().start(opponent="random").play_until("lrig_attack")
    before, ends = table.reload_state(), []
    for _ in range(2):
        table.send_update("choose", choice=1)
        while not table.state["question"]:
            table.send_update("advance")
        ends.append(table.reload_state())
        assert table.send_update("undo").reload_state() == before
    assert ends[0] == ends[1] != before


@pytest.mark.slow
@pytest.mark.parametrize(("deck", "other"), [("white-hope", "red-ambition"), ("dxm", "no-limit")])
def test_exported_position_has_same_solution(deck, other, tmp_path):
    table = TableClient()
    table.client.post("/api/decks?name=mine", content=format_deck_list(other))
    table.start(deck=deck, opponent_deck="mine").play_until("signi_attack", turn=5)
    (tmp_path / "position.json").write_bytes(table.client.get("/api/position").content)
    exported, real = solve(tmp_path / "position.json"), solve(table.lobby.session.game)
    assert [line.to_dict() for line in exported.lines] == [line.to_dict() for line in real.lines]


@pytest.mark.parametrize(("step", "turn_player"), [("signi_attack", 0), ("defense", 1)])
def test_coach_is_independent_of_hidden_cards(step, turn_player):
    def get_advice(hand, life, deck):
        me = {"signi": [KUKRI], "life": [], "lrig_deck": ["Baroque Defense"], "ener": [KUKRI] * 2}
        opponent = {"signi": [None, KUKRI], "hand": [hand], "life": [life], "deck": [deck] * 2}
        return evaluate_decision(
            Scenario.create(me, opponent, step, turn_player=turn_player), PolicyAgent.load()
        )

    with_guard = get_advice("Servant O", VOLCANO, KUKRI)
    assert with_guard == get_advice(VOLCANO, "Servant O", KUKRI)
    assert sum(with_guard["preference"]) == pytest.approx(1, abs=1e-4)
    assert len(set(with_guard["solver"]["lethal"])) > 1 or turn_player


def test_coach_runs_solver_only_in_attack_phase():
    table = TableClient().start().play_until("main")
    assert table.send("coach").json()["solver"] is None
    advice = table.play_until("signi_attack").send("coach").json()
    lines = sorted(solve(table.lobby.session.game).lines, key=lambda line: line.actions)
    assert np.allclose(advice["solver"]["crushed"], [line.crushed for line in lines])


def test_coach_does_not_block_moves(monkeypatch):
    table, has_started, has_moved = TableClient().start(), threading.Event(), threading.Event()

    def block_until_move(*_):
        has_started.set()
        return {"in_time": has_moved.wait(60)}

    monkeypatch.setattr("wixoss_app.table.lobby.evaluate_decision", block_until_move)
    with ThreadPoolExecutor(1) as other_tab:
        advice = other_tab.submit(table.send, "coach")
        assert has_started.wait(60)
        table.send_update("choose", choice=0)
        has_moved.set()
    assert advice.result().json() == {"in_time": True}


def test_custom_opponent_is_listed_first_and_plays():
    table = TableClient(opponents={str(POLICY_DIRECTORY): load_agent(POLICY_DIRECTORY)})
    assert table.reply["opponents"][0] == str(POLICY_DIRECTORY)
    table.start(opponent=str(POLICY_DIRECTORY), seat=1).play_until("main", turn=2)
    assert table.state["players"][0]["name"] == POLICY_DIRECTORY.name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_uploaded_deck_is_played_under_its_name(encoding):
    table, data = TableClient(), format_deck_list("blue-appli").encode(encoding)
    added = table.client.post("/api/decks?name=white-hope", content=data).json()["added"]
    assert added == "white-hope (2)"
    assert table.start(deck=added).state["players"][0]["deck"] == added


def test_illegal_deck_is_rejected_with_violations():
    response = TableClient().client.post("/api/decks?name=mine", content="4 Servant 0o\n")
    assert response.status_code == 400
    assert response.json()["error"].startswith("mine cannot be played:\n  line 1:")


def test_paths_in_requests_are_not_opened(tmp_path):
    table, path = TableClient(), tmp_path / "deck.txt"
    path.write_text(format_deck_list("white-hope"))
    for named in ({"deck": str(path)}, {"opponent": str(POLICY_DIRECTORY)}):
        assert table.send("start", **GAME_OPTIONS | named).json()["error"].startswith("Unknown ")
    assert table.client.post("/api/decks", content=str(path)).status_code == 400
    for page in ("/..%2fserver.py", "/static/table.js", "/server.py"):
        assert table.client.get(page).status_code == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:8730", "origin": "http://localhost:8730"}, 200),
        ({"host": "other.example"}, 400),
        ({"host": "127.0.0.1.other.example:8730"}, 400),
        ({"origin": "http://other.example"}, 403),
        ({"origin": "http://127.0.0.1:8731"}, 403),
        ({"origin": "null"}, 403),
        ({"sec-fetch-site": "cross-site"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_rejected(headers, status):
    table = TableClient()
    table.client.headers.update(headers)
    assert table.client.get("/api/table").status_code == status
    assert table.send("start", **GAME_OPTIONS).status_code == status
    assert table.lobby.has_game == (status == 200)


def test_oversized_upload_is_rejected_with_or_without_content_length():
    client, data = TableClient().client, b"#" * 70_000
    assert client.post("/api/decks", content=data).status_code == 413
    assert client.post("/api/decks", content=iter([data])).status_code == 413


def test_invalid_request_leaves_state_unchanged():
    table = TableClient().start()
    before = table.reload_state()
    responses = [
        *(table.send("choose", choice=choice) for choice in (-1, 99, "0", None, 10**30)),
        table.send("undo"),
        table.send("start", **GAME_OPTIONS | {"seat": 2}),
        table.client.post("/api/choose", content=b"\xff{"),
        table.client.get("/api/position"),
    ]
    assert {response.status_code for response in responses} == {400}
    assert table.reload_state() == before


def test_server_binds_loopback_and_reports_port_in_use(capsys):
    with open_listener(0) as listener:
        host, port = listener.getsockname()
        assert (host, listener.family) == ("127.0.0.1", socket.AF_INET)
        with pytest.raises(SystemExit):
            main(["play", "--no-browser", "--port", str(port)])
    assert "try another --port" in capsys.readouterr().err
