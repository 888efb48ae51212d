"""The rules, laid out for a terminal."""

import re

from rich.console import RenderableType
from rich.markdown import Markdown


def rules_page(markdown: str) -> RenderableType:
    return Markdown(markdown, hyperlinks=False)


def plain_rules(markdown: str) -> str:
    """Without marks or layout, for screen readers and pipes."""
    return re.sub(r"^#+ |[*`]", "", markdown, flags=re.MULTILINE).rstrip()
