"""A balance report in each language: its findings, its numbers and its page."""

import html
import json
import re

import pytest
from msgspec.json import encode
from msgspec.structs import replace
from support.languages import PSEUDO, plain_words

from deckhands.games import GAMES
from deckhands.lab import findings
from deckhands.lab.experiment import Experiment
from deckhands.lab.figures import decimal, exact, percent, signed
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.plan import ExperimentPlan
from deckhands.lab.report import ReportRow, ReportTable
from deckhands.lab.report_html import page_of
from deckhands.lab.variants import changed, differences
from deckhands.lab.workers import Workers
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack
from deckhands.service.balance import check_balance
from deckhands.text.message import message
from deckhands.text.names import card_name

LIES = house_pack(GAMES["sea-of-lies"])


def words_on(page):
    """With those that only a pointer or a screen reader finds."""
    body = re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL)
    hidden = re.findall(r'(?:title|aria-label)="([^"]*)"', body)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", body), *hidden]))


def table(*rows):
    return ReportTable("", "base", "", "", (), "share", rows)


def first_finding(name, verdict, language):
    value = {"low": 0.125, "high": 0.5}[verdict]
    row = ReportRow((name,), value, value - 0.01, value + 0.01, 1000, 0.25, verdict)
    tables = {"unfinished": table(replace(row, value=0)), "roles": table(row), "takings": table()}
    said = findings.of_a_pack(tables, "character", OBSERVERS["sea-of-lies"])
    return next(said).text.worded(language)


@pytest.mark.parametrize(
    ("card", "name", "verdict", "words"),
    [
        ("parrot", "The Parrot", "low", "O Papagaio está fraco demais"),
        ("siren", "Sirena, the Siren", "low", "Sirena, a Sereia está fraca demais"),
        ("parrot", "Capivara", "low", "Capivara é uma carta fraca demais"),
        ("parrot", "Capivara", "high", "Capivara está forte demais"),
    ],
)
def test_a_finding_agrees_with_its_card_or_needs_no_gender(card, name, verdict, words):
    wins = {"low": "12,5% (11,5% a 13,5%)", "high": "50,0% (49,0% a 51,0%)"}[verdict]
    said = first_finding(card_name("sea-of-lies", card, name), verdict, "pt-BR")
    assert said == f"{words}: vence {wins} das partidas, quando o esperado é 25,0%."


def test_a_card_that_is_told_apart_keeps_its_gender():
    name = message("lab-told-apart", name=message("sea-of-lies-card-parrot"), by="parrot")
    assert first_finding(name, "low", "pt-BR").startswith("O Papagaio (parrot) está fraco demais")


@pytest.mark.parametrize(
    ("figure", "english", "portuguese"),
    [
        (percent(0.125, 1), "12.5%", "12,5%"),
        (percent(1, 1), "100.0%", "100,0%"),
        (decimal(1234.5, 2), "1234.50", "1.234,50"),
        (decimal(2.675, 2), "2.67", "2,67"),
        (signed(-0.004, 2), "+0.00", "+0,00"),
        (signed(-0.5, 1), "-0.5", "-0,5"),
        (exact(0.0001 * 3), "0.0003", "0,0003"),
    ],
)
def test_numbers_are_written_as_each_language_writes_them(figure, english, portuguese):
    assert (str(figure), figure.worded("pt-BR")) == (english, portuguese)


def test_no_games_take_the_plural_and_a_seed_is_not_grouped():
    report = Experiment(ExperimentPlan((LIES,), (3, 4), "easy", 4000, 2029), Workers()).report()
    assert report.about.worded("pt-BR").startswith(
        "Os bots de nível fácil jogaram 0 partidas em mesas de 3 ou 4 lugares, com a semente 2029. "
        "O teste parou antes de chegar ao total de 4.000."
    )


def test_a_changed_line_is_shown_in_the_readers_language_without_its_full_stop():
    before, after = (changed(LIES, [f"parrot.feat=gain {crew}"]) for crew in (1, 2))
    (change,) = differences(before, after)
    assert re.fullmatch(r"O Papagaio, Grande Feito: [^.]+ → [^.]+", change.worded("pt-BR"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "games", "changes"),
    [
        ("sea-of-lies", 1, []),
        ("sea-of-lies", 150, ["parrot.feat=gain 9", "goal=14"]),
        ("sunken-crown", 60, ["bruiser.skill=20", "lantern.value=60"]),
    ],
)
def test_a_page_has_no_word_that_missed_the_catalogues(game, games, changes):
    pack = house_pack(GAMES[game])
    packs = (pack, changed(pack, changes)) if changes else (pack,)
    experiment = Experiment(ExperimentPlan(packs, (3, 4), "random", games, 1), Workers())
    experiment.play()
    page = page_of(experiment.suggest(), PSEUDO)
    assert f'<html lang="{PSEUDO}">' in page
    assert plain_words(words_on(page), changes) == []


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_editors_check_is_all_in_the_owners_language(game):
    draft, lines = encode(draft_of(house_pack(GAMES[game]).data)), []
    check_balance(draft, PSEUDO, 20, 600, lines.append)
    balance = json.loads(lines[-1])["balance"]
    said = [one["text"] for one in balance["remarks"]]
    said += [one["name"] for one in balance["standings"]]
    assert plain_words(" ".join([*said, balance["about"], words_on(balance["page"])])) == []


def test_the_commands_language_is_only_the_pages(run, tmp_path):
    command = "lab", "lies", "--games", 5, "--bots", "easy", "--seed", 1, "--json", "--out"
    english = run(*command, tmp_path / "a.html").stdout
    assert run(*command, tmp_path / "b.html", "--language", "pt").stdout == english
    pages = [(tmp_path / name).read_text("utf-8") for name in ("a.html", "b.html")]
    assert '<html lang="pt-BR">' in pages[1]
    assert "<h1>Mar de Mentiras: o equilíbrio de" in pages[1]
    charts = [re.findall(r'style="[^"]*"', page) for page in pages]
    assert charts[0] == charts[1]
