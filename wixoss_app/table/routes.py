"""The HTTP API of the table page and the replay page."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from numba.core import event
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wixoss_agents.saved_games import SavedGame
from wixoss_agents.saved_games.files import serialize_game
from wixoss_env import Game, choose_action, load_agent

from .lobby import Lobby, StaleRequestError
from .server import create_app, make_constant_route
from .session import GameSession

_JSON_MEDIA_TYPE = "application/json"


class _VersionedRequest(BaseModel):
    model_config = ConfigDict(strict=True)
    version: str


class _ChoiceRequest(_VersionedRequest):
    choice: int


class _NewGameRequest(_VersionedRequest):
    deck: str
    opponent_deck: str
    opponent: str
    seat: Literal[0, 1] | None = None


class _CompileListener(event.Listener):
    depth = 0

    def on_start(self, _: event.Event) -> None:
        self.depth += 1

    def on_end(self, _: event.Event) -> None:
        self.depth -= 1


_compile_listener = _CompileListener()
event.register("numba:compile", _compile_listener)


def _warm_up_engine() -> None:
    """Compile or load the engine while the user selects decks."""
    choose_action(load_agent("heuristic"), Game(seed=0))


async def _handle_request_error(_: Request, error: Exception) -> Response:
    if isinstance(error, StaleRequestError):
        return JSONResponse({"error": "The request's version is out of date."}, 409)
    if isinstance(error, ValidationError):
        details = error.errors()[0]
        return JSONResponse({"error": f"Bad request: {details['loc']} {details['msg']}"}, 400)
    return JSONResponse({"error": str(error)}, 400)


def create_table_app(lobby: Lobby) -> Starlette:
    worker = ThreadPoolExecutor(1, "wixoss-table")  # Serializes access to the game.
    coach_worker = ThreadPoolExecutor(1, "wixoss-coach")
    worker.submit(_warm_up_engine)

    async def run_in_executor[Result](
        task: Callable[[], Result], executor: ThreadPoolExecutor = worker
    ) -> Result:
        return await asyncio.wrap_future(executor.submit(task))

    def make_post_route[Body: _VersionedRequest](
        path: str, model: type[Body], handler: Callable[[Body], Any]
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            body = model.model_validate_json(await request.body())
            return JSONResponse(await run_in_executor(lambda: handler(body)))

        return Route(path, endpoint, methods=["POST"])

    def make_get_route(path: str, handler: Callable[[], str]) -> Route:
        async def endpoint(_: Request) -> Response:
            return Response(await run_in_executor(handler), media_type=_JSON_MEDIA_TYPE)

        return Route(path, endpoint)

    async def add_deck(request: Request) -> Response:
        name, data = request.query_params.get("name", ""), await request.body()
        return JSONResponse(await run_in_executor(lambda: lobby.add_deck(name, data)))

    async def get_advice(request: Request) -> Response:
        version = _VersionedRequest.model_validate_json(await request.body()).version
        game = await run_in_executor(lambda: lobby.clone_game(version))
        return JSONResponse(
            await run_in_executor(lambda: lobby.get_advice(version, game), coach_worker)
        )

    async def get_status(_: Request) -> Response:
        return JSONResponse({"compiling": _compile_listener.depth > 0})

    async def get_table(_: Request) -> Response:
        # Without a game, bypass `worker`, which may be busy compiling the engine.
        state = await run_in_executor(lobby.get_state) if lobby.has_game else lobby.get_state()
        return JSONResponse(state | lobby.get_options())

    def apply_choice(body: _ChoiceRequest) -> Any:
        return lobby.update_session(body.version, lambda session: session.apply_choice(body.choice))

    routes = [
        Route("/api/status", get_status),
        Route("/api/table", get_table),
        Route("/api/decks", add_deck, methods=["POST"]),
        make_post_route(
            "/api/start", _NewGameRequest, lambda body: lobby.start_game(**body.model_dump())
        ),
        make_post_route("/api/choose", _ChoiceRequest, apply_choice),
        make_post_route(
            "/api/advance",
            _VersionedRequest,
            lambda body: lobby.update_session(body.version, GameSession.advance_game),
        ),
        make_post_route(
            "/api/undo",
            _VersionedRequest,
            lambda body: lobby.update_session(body.version, GameSession.undo_choice),
        ),
        Route("/api/coach", get_advice, methods=["POST"]),
        make_get_route("/api/position", lambda: json.dumps(lobby.session.to_position(), indent=1)),
        make_get_route("/api/saved-game", lambda: serialize_game(lobby.session.to_saved_game())),
    ]
    return create_app(
        "table.html",
        routes,
        {ValueError: _handle_request_error, StaleRequestError: _handle_request_error},
    )


def create_replay_app(saved: SavedGame) -> Starlette:
    return create_app(
        "replay.html",
        [make_constant_route("/api/saved-game", serialize_game(saved), _JSON_MEDIA_TYPE)],
    )
