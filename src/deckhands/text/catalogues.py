"""Loads the Fluent catalogues, and words messages from them. docs/translating.md has the format.

A message is in the file whose name begins its id, and a file is read when it is first needed.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any, Final

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import FluentParser, ast, serialize
from fluent.syntax.visitor import Visitor

from deckhands.text.english import capitalised
from deckhands.text.languages import language_folders
from deckhands.text.message import ENGLISH, Argument, Message, message, worded
from deckhands.text.user_text import clipped

# The limit guards against hostile catalogues. Ours are trusted, and a long card passes it.
resolver.MAX_PART_LENGTH = sys.maxsize

BROWSER_PARTS: Final = "web", "editor"
"""The first words of the files that the page words for itself. The editor's are fetched with it."""

_FUNCTIONS: Final[dict[str, Any]] = {
    "BEGINS": lambda text, like: "yes" if re.match(str(like), str(text), re.IGNORECASE) else "no",
    "CAP": lambda text: capitalised(str(text)),
    "CLIP": lambda text, longest: clipped(str(text), int(longest)),
    "NO_STOP": lambda text: str(text).rstrip("."),
    "SENTENCE": lambda text: capitalised(str(text)).removesuffix(".") + ".",
}
_NAME: Final = "grammar-name"


class CatalogueError(LookupError):
    """A bug: English lacks a message, or the code did not give one of its variables."""


def format_message(one: Message, language: str) -> str:
    """In English, if that language lacks the message or has a mistake in it."""
    if one.id.endswith(".md"):
        return _document(one, language)
    try:
        words = own_wording(one, "", language)
    except RecursionError:  # a form that is made of itself
        words = None
    if words is None and language == ENGLISH:
        raise CatalogueError(f"English cannot word {one!r}")
    return str(one) if words is None else words


def has_message(message_id: str) -> bool:
    return _bundle(ENGLISH, file_of(message_id)).has_message(message_id)


def own_wording(one: Message, attribute: str, language: str) -> str | None:
    """The message, or one of its attributes, if that language can word it."""
    if (found := _pattern(language, one.id, attribute)) is None:
        return None
    bundle, pattern, variables = found
    args = {
        variable: _form(one.args[name], form, language)
        for variable, name, form in variables
        if name in one.args
    }
    words, errors = bundle.format_pattern(pattern, args)
    return None if errors else str(words)


def _form(value: Argument, form: str, language: str) -> str | int | float:
    """`$card` is an argument's words, and `$card-gender` is its attribute `.gender`."""
    if isinstance(value, tuple):
        separator = message("grammar-separator").worded(language)
        return separator.join(str(_form(item, form, language)) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    if (
        form
        and isinstance(value, Message)
        and (own := own_wording(value, form, language)) is not None
    ):
        return own
    words = worded(value, language)
    return (form and own_wording(message(_NAME, name=words), form, language)) or words


@cache
def _pattern(
    language: str, message_id: str, attribute: str
) -> tuple[FluentBundle, Any, list[tuple[str, str, str]]] | None:
    """With each of its variables, split into an argument's name and a form."""
    file = file_of(message_id)
    if (entry := entries(language, file).get(message_id)) is None:
        return None
    source = {"": entry.value} | {one.id.name: one.value for one in entry.attributes}
    if (pattern := source.get(attribute)) is None:
        return None
    bundle = _bundle(language, file)
    compiled = bundle.get_message(message_id)
    variables = [(one, *one.partition("-")[::2]) for one in variables_in(pattern)]
    return bundle, compiled.attributes[attribute] if attribute else compiled.value, variables


def variables_in(node: ast.BaseNode) -> set[str]:
    found: set[str] = set()

    class Finder(Visitor):
        def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
            found.add(node.id.name)

    Finder().visit(node)
    return found


@cache
def file_names() -> list[str]:
    """Without their endings, and with the longest first."""
    return sorted((one.stem for one in language_folders()[ENGLISH].glob("*.ftl")), key=len)[::-1]


def file_of(message_id: str) -> str:
    return next((one for one in file_names() if message_id.startswith(f"{one}-")), "")


@cache
def resource(language: str, file: str) -> ast.Resource:
    return FluentParser(with_spans=False).parse(_read(language, f"{file}.ftl"))


@cache
def entries(language: str, file: str) -> dict[str, ast.Message]:
    body = resource(language, file).body
    return {one.id.name: one for one in body if isinstance(one, ast.Message)}


@cache
def _bundle(language: str, file: str) -> FluentBundle:
    bundle = FluentBundle([language, ENGLISH], _FUNCTIONS, use_isolating=False)
    bundle.add_resource(resource(language, file))
    return bundle


def _read(language: str, name: str) -> str:
    path = language_folders()[language] / name
    return path.read_text("utf-8-sig", "replace") if path.is_file() else ""


def _document(one: Message, language: str) -> str:
    """A whole Markdown file, with any `notice` under its title."""
    text = _read(language, one.id) or _read(ENGLISH, one.id)
    if "notice" not in one.args:
        return text
    title, _, body = text.partition("\n")
    return f"{title}\n\n{_form(one.args['notice'], '', language)}\n{body}"


@cache
def browser_catalogue(language: str, part: str) -> str:
    """The files of one part of the page as one, with English for any that is missing or wrong."""
    files = [one for one in file_names() if one.partition("-")[0] == part]
    return serialize(ast.Resource([one for file in files for one in _filled_in(language, file)]))


def _filled_in(language: str, file: str) -> Iterator[ast.Message]:
    for name, english in entries(ENGLISH, file).items():
        own = entries(language, file).get(name, english)
        is_sound = own.value and variables_in(own) <= variables_in(english)
        yield ast.Message(own.id, (own if is_sound else english).value)  # without its comment
