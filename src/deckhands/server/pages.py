"""What a browser sees at the server's address, or at a table's link."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from deckhands.server.addresses import Site
from deckhands.table.codes import tidy_code


def page_routes(site: Site) -> list[Route]:
    async def home(request: Request) -> HTMLResponse:
        return _page("To open a table here, run this in a terminal:", f"deckhands host {site.base}")

    async def table(request: Request) -> HTMLResponse:
        # It does not look the code up, so it tells nothing to someone who guesses.
        if (code := tidy_code(request.path_params["code"])) is None:
            return _page(
                "That is not the code of a table. A link looks like:", site.link("BKTRM"), 404
            )
        return _page(
            f"To join table {code}, run this in a terminal:", f"deckhands join {site.link(code)}"
        )

    return [Route("/", home), Route("/t/{code}", table)]


def _page(sentence: str, command: str, status: int = 200) -> HTMLResponse:
    return HTMLResponse(
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Deckhands</title><main><h1>Deckhands</h1><p>{escape(sentence)}</p>"
        f"<p><code>{escape(command)}</code></p>"
        "<p>Sea of Lies and The Sunken Crown, unofficially.</p></main></html>",
        status,
    )
