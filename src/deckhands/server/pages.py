"""The browser client: one page at several addresses, its files, and the icons."""

import mimetypes
from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from deckhands.packs.art import WEB, icon_svg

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
    page = (WEB / "index.html").read_text("utf-8")

    async def show(request: Request) -> HTMLResponse:
        # Relative, so that a proxy can put the whole site under a path.
        up = "../" * (request.scope["path"].count("/") - 1)
        return HTMLResponse(page.replace('"static/', f'"{up}static/'))

    return [
        *(Route(address, show) for address in _ADDRESSES),
        Route("/icons/{name:path}.svg", _icon),
        Mount("/static", StaticFiles(directory=WEB)),
    ]


async def _icon(request: Request) -> Response:
    """A pack may name any icon, so an unknown one gets the page's second choice, not an error."""
    picture = icon_svg(request.path_params["name"], request.query_params.get("or", ""))
    headers = {"cache-control": "max-age=86400"}
    return Response(
        picture.replace(b"currentColor", _BRASS), headers=headers, media_type="image/svg+xml"
    )
