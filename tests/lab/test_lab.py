"""The balance lab, on packs whose answers are known."""

import csv
import io
import json
import random
import re

import pytest
import tomli_w
from support.lab_packs import equal_characters
from support.scenes import crown, lies

from deckhands.games import GAMES
from deckhands.lab.experiment import Experiment
from deckhands.lab.metrics import Metric, common_metrics, measure_match
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.plan import ExperimentPlan
from deckhands.lab.report_html import page_of
from deckhands.lab.report_tables import Tabulator
from deckhands.lab.simulate import WIN, simulate
from deckhands.lab.statistics import GameCounts, Totals, holm
from deckhands.lab.variants import changed
from deckhands.lab.workers import Workers
from deckhands.packs.loading import house_pack, pack_from
from deckhands.text.wording import all_worded

ROLES = common_metrics("character")[0]
MEANS = Metric("means", "", "", ("Row",), "number")


def alike(game):
    if game == "sea-of-lies":
        return equal_characters()
    data = house_pack(GAMES[game]).data
    same = {"draw": 3, "skill": 2}
    cards = [card | same if card["kind"] == "captain" else card for card in data["cards"]]
    return pack_from({**data, "cards": cards})


def surveyed(*packs, games=600, players=(3, 4)):
    class WithoutSkill(ExperimentPlan):
        rungs = ()

    report = Experiment(WithoutSkill(packs, players, "random", games, seed=1), Workers()).play()
    return all_worded(report, "en")


def rows(report, name, version="base"):
    (table,) = (one for one in report.tables if (one.id, one.version) == (name, version))
    return {row.labels[0] if len(row.labels) == 1 else row.labels: row for row in table.rows}


def noted(game, scene):
    notes, match = GameCounts(), scene.match
    OBSERVERS[game].observe(notes, match, match.all_events())
    return {key: one[:2] for key, one in notes.by_key.items()}


def tabulated(*versions):
    """Each version is a list of games, and each game a list of what is noted."""
    sums = Totals()
    for game in zip(*versions, strict=True):
        all_notes = [GameCounts() for _ in game]
        for notes, entries in zip(all_notes, game, strict=True):
            for entry in entries:
                notes.add(*entry)
        sums.add_game(all_notes)
    return Tabulator(sums, {})


# The statistics


def test_holm_stops_at_the_first_that_fails():
    assert holm([0.03, 0.012, 0.04, 0.016]) == [False, True, False, True]


def test_among_twelve_equals_false_alarms_are_at_most_1_in_20():
    rng, alarms = random.Random(1), 0

    def game():
        seats = rng.sample(range(12), rng.choice([3, 7]))
        return [(("roles", role), WIN * (role == seats[0]), WIN // len(seats)) for role in seats]

    for _ in range(200):
        table = tabulated([game() for _ in range(80)]).table(ROLES, 0)
        alarms += any(row.verdict for row in table.rows)
    assert 0 < alarms <= 14


def test_an_interval_allows_for_cases_of_one_game_that_go_together():
    rng, held = random.Random(1), 0
    for _ in range(300):
        games = [[(("means", 0), rng.randrange(11))] * rng.randint(1, 6) for _ in range(40)]
        (row,) = tabulated(games).table(MEANS, 0).rows
        held += row.low <= 5 <= row.high
    assert 0.92 < held / 300 < 0.98


def test_a_change_on_the_same_deals_has_a_narrow_interval_that_holds():
    rng, held = random.Random(1), 0
    for _ in range(300):
        luck = [rng.randrange(1000) for _ in range(40)]
        before, after = ([[(("means", 0), one + rng.randrange(n))] for one in luck] for n in (1, 5))
        (row,) = tabulated(before, after).changes([MEANS])["means"].rows
        held += row.low <= 2 <= row.high
        assert row.high - row.low < 2
    assert 0.92 < held / 300 < 0.98


# Known answers


@pytest.mark.parametrize("game", GAMES)
def test_identical_roles_are_reported_as_even(game):
    report = surveyed(alike(game), games=300)
    assert not any(
        row.verdict for name in ("roles", "counts") for row in rows(report, name).values()
    )
    assert report.findings[0].text.startswith(f"No {GAMES[game].role} is clearly too strong")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "change"), [("sea-of-lies", "c2.feat=gain 9"), ("sunken-crown", "bruiser.skill=20")]
)
def test_a_planted_stronger_one_is_found_and_so_is_the_change(game, change):
    pack, role = alike(game), change.partition(".")[0]
    report, name = surveyed(pack, changed(pack, [change]), games=300), pack.roles[role]
    high = [label for label, row in rows(report, "roles", "other").items() if row.verdict == "high"]
    assert high == [name]
    assert report.findings[0].text.startswith(f"With the change: {name} is too strong")
    assert report.findings[1].text.startswith(f"{name} wins more: from ")


def test_a_pack_beside_itself_differs_in_nothing():
    report = surveyed(*[alike("sea-of-lies")] * 2, games=50)
    changes = [row for one in report.tables if one.version == "change" for row in one.rows]
    assert {(row.value, row.low, row.high) for row in changes} == {(0, 0, 0)}
    assert (report.changes, "did nothing" in report.findings[0].text) == ((), True)


def test_a_change_that_few_games_cannot_show_is_not_called_sound():
    pack = alike("sea-of-lies")
    report = surveyed(pack, changed(pack, ["c2.feat=gain 2"]), games=20)
    assert report.changes == ("C2, Great Feat: Gain 1 crew \u2192 Gain 2 crew",)
    assert report.findings[1].text.startswith("C2 wins no more or less")
    assert "sound" not in {finding.tone for finding in report.findings}
    assert all(row.low < row.high for row in rows(report, "roles", "change").values())


def test_an_old_fault_is_not_blamed_on_the_change():
    pack = changed(alike("sea-of-lies"), ["c2.feat=gain 9"])
    said = [one.text for one in surveyed(pack, changed(pack, ["goal=16"]), games=300).findings]
    (fault,) = (text for text in said if text.startswith("With or without the change: C2 is too"))
    assert "Look at its Great Feat" in fault


def test_a_changed_card_is_judged_first_and_may_be_called_by_its_name():
    pack = alike("sunken-crown")
    report = surveyed(pack, changed(pack, ["Storm Lantern.value=60"]), games=100)
    assert report.findings[1].text.startswith("Storm Lantern is worth more than before")
    assert changed(pack, ["ironjaw.skill=9"])["bruiser"].skill == 9


def test_equal_cards_come_out_equal():
    data = alike("sunken-crown").data
    twins = [{"id": f"t{at}", "name": f"T{at}", "kind": "carry", "value": 3} for at in range(20)]
    cards = [card for card in data["cards"] if card["kind"] in ("captain", "sunset")]
    found = rows(surveyed(pack_from({**data, "cards": cards + twins}), games=200), "cards")
    bars = [row for (name, _), row in found.items() if name.startswith("T")]
    usual = sum(row.value for row in bars) / len(bars)
    assert sum(row.low <= usual <= row.high for row in bars) >= 17


def test_a_character_called_all_is_told_from_the_totals():
    report = surveyed(changed(alike("sea-of-lies"), ["c2.name=All"]), games=20)
    assert {"All", "All (c2)"} <= {name for name, _ in rows(report, "told")}


def test_a_planted_treasure_is_the_best_card():
    pack = changed(alike("sunken-crown"), ["lantern.value=60"])
    name, row = next(iter(rows(surveyed(pack, games=200), "cards").items()))
    assert (name, row.verdict) == (("Storm Lantern", "carry"), "high")


def test_games_that_never_end_are_counted_apart():
    pack = changed(alike("sea-of-lies"), ["goal=1000000"])
    report = surveyed(pack, games=2)
    assert [table.id for table in report.tables] == ["unfinished"]
    assert "100.0%" in report.findings[0].text
    assert "cut off" in page_of(report)


# What is noted


def test_a_tale_is_noted_with_what_it_earned():
    scene = lies(crew=[2, 3, 3], hands=["rumor", "feat", "feat"])
    scene.believed("card hogwash; A plays hogwash as feat")
    scene.play("card feat; B plays feat as feat; C contests")
    notes, crew = noted("sea-of-lies", scene), scene.match.state.crew
    assert notes["lied", "all", "feat"] == notes["contested", "all", "feat"] == (2, 1)
    assert notes["told", "all", "rumor"] == (2, 0)
    assert notes["earnings", 1, "lie"] == (1, crew[0] - 2)
    assert notes["earnings", 0, "truth"] == (1, crew[1] - 3)


def test_a_stop_counts_only_while_exploring():
    scene = crown("A1 explores island 1; card crown; A flips; card spyglass; A stops")
    scene.play("A ends the turn; B ends the turn; A1 stows crown; A stops")
    notes = noted("sunken-crown", scene)
    assert notes["choices", "stop"] == (2, 1)


def test_a_stop_of_stowing_is_not_counted_after_an_effect_that_stowed_less_than_it_might():
    sack = {"id": "sack", "name": "Sack", "kind": "boon", "effect": "stow two cards"}
    scene = crown("A1 explores island 1; card sack; A flips; card rope", cards=[sack])
    scene.play("A flips; card hook; A ends the turn; B ends the turn")
    scene.play("A1 explores island 1; card crown; A plays sack on rope; A stops")
    assert noted("sunken-crown", scene)["choices", "stop"] == (2, 0)
    scene.play("A stops; A ends the turn; B ends the turn; A1 stows crown; A stops")
    assert noted("sunken-crown", scene)["choices", "stop"] == (2, 1)


def test_a_card_that_was_seen_before_it_was_flipped_is_not_valued():
    scene = crown("A1 explores island 1; card spyglass; A plays spyglass")
    scene.play("card crown; " + "card rope; " * 4 + "card hook; A flips; A flips; card sabre")
    assert set(worth(scene, [[0, 0], [0, 0]])) == {"#spyglass", "#sabre"}


def worth(scene, scores, metric="cards"):
    notes, match = GameCounts(), scene.match
    OBSERVERS["sunken-crown"].value(notes, match.pack, match.all_events(), scores)
    return {key[1]: one[1] / WIN for key, one in notes.by_key.items() if key[0] == metric}


def test_a_cards_worth_leaves_out_the_lead_that_its_finder_had_already():
    scene = crown("A1 explores island 1; card crown; A stops; A ends the turn")
    scene.play("B1 explores island 1; card rope")
    scores = [[0, 0], [10, 0], [10, 0], [10, 1], [12, 1], [12, 4], [20, 4]]
    assert worth(scene, scores) == {"#crown": 16, "#rope": -6}
    assert worth(scene, scores, "early") == {"#crown": 11, "#rope": 2}


def test_the_points_and_the_places_add_up():
    matches = []
    simulate(alike("sunken-crown"), ["easy"] * 3, 1, range(5), matches.append)
    for match in matches:
        notes = measure_match(match, OBSERVERS[match.game.id]).by_key
        points = sum(total for key, (_, total, _) in notes.items() if key[0] == "points")
        first = next(move.seat for move in match.moves if move.seat >= 0)
        assert points == sum(match.state.scores())
        assert bool(notes["seats", 1, 3][1]) == (first in match.winners)


# The command


def test_the_lab_prints_its_findings_and_writes_one_page(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = run("lab", "lies", "--games", 20, "--players", "3,5-6", "--seed", 1).stdout
    page = (tmp_path / "sea-of-lies-lab.html").read_text("utf-8")
    for text in (said, page):
        assert "The normal bots played 20 games with 3, 5 or 6 players" in text
        assert "People play differently" in " ".join(text.split())
    assert page.index("could be noise") < page.index("<table")
    assert not re.search(r"<script|src=|href=.[^#]|url\(", page)


def test_json_and_csv_give_the_same_numbers_and_names_stay_text(run, tmp_path):
    data = alike("sea-of-lies").data
    cards = [data["cards"][0] | {"name": "=<b>x</b>"}, *data["cards"][1:]]
    (tmp_path / "mine.toml").write_text(tomli_w.dumps({**data, "cards": cards}))
    command = ["lab", "lies", "--pack", tmp_path / "mine.toml", "--games", 19, "--seed", 2]
    report = json.loads(run(*command, "--json", "--out", tmp_path / "a.html").stdout)
    sheet = list(csv.DictReader(io.StringIO(run(*command, "--csv").stdout.lstrip("\ufeff"))))
    values = [row["value"] for table in report["tables"] for row in table["rows"]]
    assert (report["format"], report["players"]) == (1, [3, 4, 5, 6])
    assert [float(row["value"]) for row in sheet] == pytest.approx(values, abs=1e-5)
    assert "'=<b>x</b>" in {row["label"] for row in sheet}
    assert "<b>x" not in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--players 7-3", "a number, a range or a list"),
        ("--players 2-4", "3 to 7 players, not 2"),
        ("--bots hadr", 'did you mean "hard"'),
        ("--set gaol=12", 'did you mean "goal"'),
        ("--set goal", "RULE=NUMBER"),
        ("--set goal=1", "must be below the goal"),
        ("--set parot.feat=never", 'did you mean "parrot"'),
        ("--set parrot.rumor=steel", "with the change"),
        ("--against none.toml", "none.toml"),
        ("--out none/a.html", "cannot be written"),
        (f"--out {'a' * 300}.html", "cannot be written"),
        (f"--out {__file__}/a.html", "cannot be written"),
        ("--set parrot.rumor=steal 3", "in quotes"),
        ("--set the.swords=1", "could be several cards"),
        ("--out mine.xlsx", "must end in .html"),
        ("--language xx", "pt-BR"),
        ("--json --csv", "not both"),
        ("--jobs 2 --scheduler x", "not both"),
    ],
)
def test_a_mistake_is_refused_before_any_game(run, options, words):
    result = run("lab", "lies", *options.split())
    assert (result.exit_code != 0, result.stdout) == (True, "")
    assert words in result.stderr
