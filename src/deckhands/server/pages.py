"""Serves the browser client: one HTML page at several addresses, its static files, and icons."""

import mimetypes
from functools import cache
from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from deckhands.packs.icons import WEB, icon_svg

_ADDRESSES: Final = (
    "/",
    "/t/{code}",
    "/tv",
    "/tv/{code}",
    "/learn/{game}",
    "/replay",
    "/cards/{game}",
)
_BRASS: Final = b"#c9962e"  # for the tab's icon; the page uses only their shapes


def page_routes() -> list[BaseRoute]:
    mimetypes.add_type("text/javascript", ".js")  # on Windows, the registry may say otherwise
    return [
        *(Route(address, page) for address in _ADDRESSES),
        Route("/icons/{name:path}.svg", _icon),
        Mount("/static", StaticFiles(directory=WEB)),
    ]


async def page(request: Request) -> HTMLResponse:
    """Serves the page at any address. Its script allows for capitals or a stray ending there."""
    path: str = request.scope["path"]
    is_known = path.lower().split("/")[1] in (address.split("/")[1] for address in _ADDRESSES)
    # Relative, so that a proxy can put the whole site under a path.
    up = "../" * (request.scope["raw_path"].count(b"/") - 1)
    return HTMLResponse(_html().replace('"static/', f'"{up}static/'), 200 if is_known else 404)


@cache
def _html() -> str:
    return (WEB / "index.html").read_text("utf-8")


async def _icon(request: Request) -> Response:
    """A pack may name any icon, so an unknown one gets the fallback in `?or=`, not an error."""
    picture = icon_svg(request.path_params["name"], request.query_params.get("or", ""))
    headers = {"cache-control": "max-age=86400"}
    return Response(
        picture.replace(b"currentColor", _BRASS), headers=headers, media_type="image/svg+xml"
    )
