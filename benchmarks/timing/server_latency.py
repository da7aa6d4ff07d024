"""Response latency of the table's server, in a typical game and in one ten times as long."""

import http.client
import json
import sys
import threading
import time
from collections import defaultdict
from typing import Any

import numpy as np
import torch

from wixoss_app.table.lobby import Lobby
from wixoss_app.table.routes import create_table_app
from wixoss_app.table.server import open_listener, run_server
from wixoss_env import Action, Decisions, choose_action, load_agent
from wixoss_env.engine.vocabulary import Prompt, Step

from .report import format_table

COACH_INTERVAL = 5
DECKS = {"deck": "white-alt-hope", "opponent_deck": "red-alt-ambition"}


class PassiveAgent:
    """The heuristic bot with its attacks replaced by passes, which prolongs the game."""

    def act(self, decisions: Decisions) -> Any:
        actions = np.array(load_agent("heuristic").act(decisions))
        is_attack = (actions >= Action.ATTACK) & (actions < Action.REMOVE)
        return np.where(is_attack & decisions.masks[:, Action.PASS], Action.PASS, actions)


class TimingClient:
    """Sends the table page's requests over one connection, and times each."""

    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port)
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.version = self.send_request("table")["version"]

    def send_request(self, endpoint: str, payload: dict[str, Any] | None = None) -> Any:
        body = None if payload is None else json.dumps({"version": self.version} | payload)
        start = time.perf_counter()
        self._connection.request("POST" if body else "GET", f"/api/{endpoint}", body)
        data = self._connection.getresponse().read()
        self.seconds[endpoint].append(time.perf_counter() - start)
        response = json.loads(data)
        self.version = response.get("version") or self.version
        return response


def play_game(client: TimingClient, lobby: Lobby, opponent: str, max_turns: int) -> int:
    """Play until the game ends or reaches `max_turns`, and return the last turn number."""
    player = PassiveAgent() if opponent == "passive" else load_agent("heuristic")
    payload = DECKS | {"opponent": opponent, "seat": 0}
    page_state = client.send_request("start", payload)["game"]
    while not page_state["result"] and page_state["turn"] < max_turns:
        game = lobby.session.game
        if not page_state["question"]:
            page_state = client.send_request("advance", {})["game"]
            continue
        state = game.record[0]
        is_attack = state.step == Step.SIGNI_ATTACK and state.decision.prompt == Prompt.MOVE
        if is_attack or len(client.seconds["choose"]) % COACH_INTERVAL == 0:
            client.send_request("coach", {})
        choice = game.legal_actions().index(choose_action(player, game, 0))
        page_state = client.send_request("choose", {"choice": choice})["game"]
    client.send_request("table")
    client.send_request("saved-game")
    client.send_request("undo", {})
    return int(page_state["turn"])


def benchmark_latency() -> str:
    torch.set_num_threads(1)  # As in `wixoss play`.
    lobby, listener = Lobby({"passive": PassiveAgent()}, seed=0), open_listener(0)
    app = create_table_app(lobby)
    sys.stdout = sys.stderr  # The server prints its address, and this process prints nothing else.
    threading.Thread(target=lambda: run_server(app, listener, browser=False), daemon=True).start()
    port = listener.getsockname()[1]
    play_game(TimingClient(port), lobby, "policy", 100)  # Compiling is not timed.
    turns = play_game(typical := TimingClient(port), lobby, "policy", 100)
    lengths = turns, play_game(long := TimingClient(port), lobby, "passive", 10 * turns)

    def format_latency(seconds: list[float]) -> str:
        return "{:.1f} ({:.0f})".format(*np.percentile(seconds, [50, 100]) * 1000)

    return format_table(
        ("Request", *(f"{length} turns" for length in lengths)),
        *(
            (
                f"`{endpoint}`",
                format_latency(typical.seconds[endpoint]),
                format_latency(long.seconds[endpoint]),
            )
            for endpoint in typical.seconds
        ),
    )
