"""A loopback-only HTTP server that rejects cross-site requests."""

import contextlib
import socket
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import PurePath
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wixoss_env.utils.input_files import MAX_FILE_BYTES

LOOPBACK = "127.0.0.1"
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# On Windows, `mimetypes` often maps `.js` to the wrong media type.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def _is_cross_site(request: Request) -> bool:
    """Return whether `request` comes from another site, other than by a link to `/`."""
    own_origin, headers = f"http://{request.headers['host']}", request.headers
    is_external = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    is_link = request.scope["path"] == "/"
    return headers.get("origin", own_origin) != own_origin or (is_external and not is_link)


def _enforce_same_origin(app: ASGIApp) -> ASGIApp:
    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        forbidden = PlainTextResponse("Requests from other sites are refused", 403)
        handler = forbidden if _is_cross_site(Request(scope)) else app
        await handler(scope, receive, send_with_headers)

    return middleware


def make_constant_route(path: str, content: bytes | str, media_type: str) -> Route:
    async def endpoint(_: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, endpoint)


def _make_static_routes(index_file: str) -> list[Route]:
    """Return a route per static file, read once, so that no request path is ever opened."""
    routes = []
    for file in (files(__package__) / "static").iterdir():
        if media_type := _MEDIA_TYPES.get(PurePath(file.name).suffix):
            paths = [f"/{file.name}", "/"] if file.name == index_file else [f"/{file.name}"]
            routes += [make_constant_route(path, file.read_bytes(), media_type) for path in paths]
    return routes


def create_app(
    index_file: str, routes: Sequence[Route], handlers: Mapping[Any, Any] | None = None
) -> Starlette:
    """Return an app of `routes` and the static files, behind the host and origin checks.

    `index_file` is served at `/`.
    """
    middleware = [
        Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
        Middleware(_enforce_same_origin),
    ]
    return Starlette(
        routes=[*routes, *_make_static_routes(index_file)],
        middleware=middleware,
        exception_handlers=handlers,
        max_body_size=MAX_FILE_BYTES,
    )


def open_listener(port: int) -> socket.socket:
    """Listen on `port` of the loopback interface. Port 0 selects any free port."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise OSError(f"cannot use port {port} ({error.strerror}); try another --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Avoids a 40 ms delay.
    return listener


def run_server(app: Starlette, listener: socket.socket, *, browser: bool) -> None:
    """Serve `app` on `listener` until Ctrl-C."""
    url = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    print(f"Open {url} in a browser. Ctrl-C stops the server.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    config = uvicorn.Config(
        app, log_level="warning", ws="none", proxy_headers=False, lifespan="off"
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
