"""The catalogues agree with one another, and with the code that uses them."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import serialize
from support.languages import REAL_LANGUAGES
from support.paths import ROOT

from deckhands.text import catalogues
from deckhands.text.catalogues import BROWSER_PARTS, entries, file_names, file_of, variables_in
from deckhands.text.languages import LOCALES
from deckhands.text.message import message

SOURCE = ROOT / "src" / "deckhands"
TRANSLATIONS = [one for one in REAL_LANGUAGES if one != "en"]

each_file = pytest.mark.parametrize("file", sorted(file_names()))
each_language = pytest.mark.parametrize("language", REAL_LANGUAGES)


def arguments_of(entry):
    return {variable.partition("-")[0] for variable in variables_in(entry)}


@cache
def python_nodes():
    trees = {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]


@cache
def scripts():
    return "\n".join(
        path.read_text("utf-8")
        for path in (SOURCE / "web").rglob("*.js")
        if "vendor" not in path.parts
    )


@cache
def ids_in_the_code():
    """Those that are written out, and a pattern for those that are put together."""
    written = set(re.findall(r'"([a-z][a-z0-9-]+)"', scripts()))
    shapes = [re.sub(r"\$\{[^}]*\}", "*", one) for one in re.findall(r"`(\w+-[^`\s]*)`", scripts())]
    for _, node in python_nodes():
        if isinstance(node, ast.Constant):
            written.add(node.value)
        elif isinstance(node, ast.JoinedStr):
            shapes.append("".join(p.value if type(p) is ast.Constant else "*" for p in node.values))
    # Either a file's name and a word, or what follows a game's id in `text/names`.
    narrow = r"[a-z]+-[a-z][a-z*-]*|\*-(title|house-pack|card-\*|role-\*)"
    patterns = [one.replace("*", ".+") for one in shapes if re.fullmatch(narrow, one)]
    return written, re.compile("|".join(patterns))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_each_language_has_the_same_files(language):
    names = [{path.name for path in (LOCALES / one).iterdir()} for one in ("en", language)]
    assert names[0] == names[1]


@each_language
@each_file
def test_a_file_has_no_mistake_and_holds_each_of_its_own_messages_once(language, file):
    body = catalogues.resource(language, file).body
    assert [one.content for one in body if isinstance(one, ftl.Junk | ftl.Term)] == []
    ids = [one.id.name for one in body if isinstance(one, ftl.Message)]
    assert [one for one in ids if file_of(one) != file or ids.count(one) > 1] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
@each_file
def test_each_language_has_the_same_ids_and_variables(language, file):
    english, translated = (
        {name: arguments_of(entry) for name, entry in entries(one, file).items()}
        for one in ("en", language)
    )
    assert translated == english


@each_file
def test_no_message_is_unused(file):
    written, built = ids_in_the_code()
    assert [
        one for one in entries("en", file) if not (one in written or built.fullmatch(one))
    ] == []


def test_each_message_that_python_makes_is_there_and_is_given_its_variables():
    calls, wrong = 0, []
    for path, node in python_nodes():
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "message":
            first, given = node.args[0], {one.arg for one in node.keywords}
            if isinstance(first, ast.Constant) and None not in given:
                calls += 1
                entry = entries("en", file_of(first.value)).get(first.value)
                if entry is None or arguments_of(entry) != given:
                    wrong.append(f"{path.name}:{node.lineno} {first.value}")
    assert (wrong, calls > 10) == ([], True)


def test_each_message_that_the_page_asks_for_is_one_that_it_is_sent():
    asked = set(re.findall(r'\b(?:t|withElements)\(\s*"([^"]+)"', scripts()))
    files = [file for file in file_names() if file.partition("-")[0] in BROWSER_PARTS]
    assert asked
    assert asked <= {name for file in files for name in entries("en", file)}


@each_language
@each_file
def test_every_message_can_be_worded_and_asks_only_for_forms_that_any_name_has(language, file):
    forms = {one.id.name for one in entries(language, "grammar")["grammar-name"].attributes}
    is_for_the_page = file.partition("-")[0] in BROWSER_PARTS
    for name, entry in entries(language, file).items():
        asked = {one.partition("-")[2] for one in variables_in(entry)} - {""}
        assert asked <= (set() if is_for_the_page else forms), name
        for number in (0, 1, 2):
            one = message(name, **dict.fromkeys(arguments_of(entry), number))
            assert catalogues.own_wording(one, "", language), name


@each_file
def test_zero_takes_the_plural_in_brazil(file):
    """The standard category `one` includes zero there, so only `[1]` will do."""
    assert "[one]" not in serialize(ftl.Resource(list(entries("pt-BR", file).values())))
