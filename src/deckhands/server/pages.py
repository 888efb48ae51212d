"""Serves the browser client: one HTML page at several addresses, its files, icons and words."""

import hashlib
import json
import mimetypes
from functools import cache
from html import escape
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from deckhands.packs.icons import BRASS, WEB, icon_svg
from deckhands.text.catalogues import BROWSER_PARTS, browser_catalogue
from deckhands.text.languages import language_folders, language_names

_ADDRESSES: Final = (
    "/",
    "/t/{code}",
    "/tv",
    "/tv/{code}",
    "/learn/{game}",
    "/replay",
    "/retry",
    "/daily",
    "/logbook",
    "/cards/{game}",
)


def page_routes() -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # on Windows, the registry may say otherwise
    return [
        *(Route(address, page) for address in _ADDRESSES),
        Route("/icons/{name:path}.svg", _icon),
        Route("/locales/{language}/{part}.ftl", _catalogue),
        Mount("/static", StaticFiles(directory=WEB)),
    ]


async def page(request: Request) -> HTMLResponse:
    """Serves the page at any address. Its script allows for capitals or a stray ending there."""
    path: str = request.scope["path"]
    is_known = path.lower().split("/")[1] in (address.split("/")[1] for address in _ADDRESSES)
    # Relative, so that a proxy can put the whole site under a path.
    up = "../" * (request.scope["raw_path"].count(b"/") - 1)
    html = _html().replace('"static/', f'"{up}static/')
    if request.app.state.site().is_temporary:
        html = html.replace("<html ", "<html data-temporary ", 1)
    return HTMLResponse(html, 200 if is_known else 404)


@cache
def _html() -> str:
    languages = escape(json.dumps(language_names()))
    return (WEB / "index.html").read_text("utf-8").replace("LANGUAGES", languages)


async def _catalogue(request: Request) -> Response:
    """Like a static file, it is cached, and checked at each visit."""
    language, part = request.path_params["language"], request.path_params["part"]
    if language not in language_folders() or part not in BROWSER_PARTS:
        raise HTTPException(404)
    text = browser_catalogue(language, part)
    tag = f'"{hashlib.sha256(text.encode()).hexdigest()[:32]}"'
    headers = {"cache-control": "no-cache", "etag": tag}
    if tag in request.headers.get("if-none-match", ""):  # a proxy may have marked it as weak
        return Response(status_code=304, headers=headers)
    return PlainTextResponse(text, headers=headers)


async def _icon(request: Request) -> Response:
    """A pack may name any icon, so an unknown one gets the fallback in `?or=`, not an error."""
    picture = icon_svg(request.path_params["name"], request.query_params.get("or", ""))
    headers = {"cache-control": "max-age=86400"}
    return Response(
        picture.replace(b"currentColor", BRASS), headers=headers, media_type="image/svg+xml"
    )
