"""The rules, laid out for a terminal."""

from rich.console import RenderableType
from rich.markdown import Markdown


def rules_page(markdown: str) -> RenderableType:
    return Markdown(markdown, hyperlinks=False)
