"""What the lab says of the cards that changed, and the numbers that it suggests."""

import json
import random

import msgspec
import pytest
import tomli_w
from support.lab_packs import equal_characters, equal_loot
from support.scenes import character

from deckhands.games import GAMES
from deckhands.lab.experiment import Experiment
from deckhands.lab.nearby import Series, Variant, nearby
from deckhands.lab.plan import Baseline, ExperimentPlan, can_be_baseline
from deckhands.lab.ratings import Rating, rate_cards
from deckhands.lab.report import ReportRow, ReportTable
from deckhands.lab.report_html import page_of
from deckhands.lab.search import outcome_of
from deckhands.lab.simulate import roles_dealt, simulate
from deckhands.lab.statistics import Z
from deckhands.lab.variants import changed
from deckhands.lab.workers import Workers
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack, pack_from
from deckhands.service import balance
from deckhands.text.wording import all_worded

LOOT, CHARACTERS = equal_loot(), equal_characters()
TREASURE = changed(LOOT, ["carry0.value=40"])


class WithoutSkill(ExperimentPlan):
    rungs = ()


def played(pack, before=None, games=120, workers=None):
    baseline = before and Baseline("start", before)
    plan = WithoutSkill((pack,), (3,), "random", games, 1, baseline=baseline)
    experiment = Experiment(plan, workers or Workers())
    experiment.play()
    return experiment


def reported(pack, before=None, games=120):
    return all_worded(played(pack, before, games).suggest(), "en")


def values(pack, card, way_back=None):
    found = nearby(pack, card, way_back)
    return [[(one.field, one.value) for one in series.variants] for series in found]


# What counts as off


def boon(card, value, error, verdict=""):
    ends = value - Z * error, value + Z * error
    return ReportRow((card, "boon"), value, *ends, 500, 0, verdict, cards=(card,))


def tables(*rows):
    def table(name, rows=()):
        return ReportTable(name, "base", "", "", (), "number", rows)

    return {"cards": table("cards", rows), "uses": table("uses"), "roles": table("roles")}


def verdict_on(worth, peers, error=0.1, change=""):
    rows = [boon(f"b{at}", value, error) for at, value in enumerate(peers)]
    changes = tables(boon("mine", 0, error, change))
    rating = rate_cards(tables(boon("mine", worth, error), *rows), {"mine"}, changes).get("mine")
    return rating and rating.verdict


def test_a_card_is_off_only_if_it_is_clearly_outside_the_range_of_its_kind():
    alike, varied = [1, 1, 1, 1], [-2, 0, 2, 4]
    assert [verdict_on(worth, alike) for worth in (-2, 2.5, 3, 4)] == [
        *("low", "fair", "unclear", "high")
    ]
    assert [verdict_on(worth, varied) for worth in (7, 10)] == ["fair", "high"]
    assert verdict_on(50, [1]) is None


def test_a_clear_change_that_takes_a_card_out_of_range_is_enough():
    found = [verdict_on(4, [1, 1, 1], 1, change) for change in ("", "low", "high")]
    assert found == ["unclear", "unclear", "high"]
    assert verdict_on(2.5, [1, 1, 1], 1, "high") == "unclear"


@pytest.mark.parametrize("error", [0.05, 0.5, 2])
def test_a_kind_with_a_prize_among_its_cards_raises_few_false_alarms(error):
    rng, alarms = random.Random(1), 0
    for _ in range(200):
        worths = enumerate([0, 0, 0.5, 0.5, 1, 1, 1.5, 2, 2.5])
        rows = [boon(f"b{at}", rng.gauss(worth, error), error) for at, worth in worths]
        alarms += any(one.is_off for one in rate_cards(tables(*rows), {"b8"}, {}).values())
    assert alarms <= 10


@pytest.mark.parametrize(
    ("now", "fresh", "change", "outcome"),
    [
        (9, 1, -8, "fixes"),
        (-9, -1, 8, "fixes"),
        (3, -1, -4, "fixes"),
        (9, 4, -5, "helps"),
        (9, -3, -12, "helps"),
        (9, 1, -1, "none"),  # lucky deals, on which the card itself looks fair too
        (9, 8, -1, "none"),
        (9, -9, -18, "none"),  # as far off the other way
    ],
)
def test_a_version_must_beat_the_card_itself_on_the_same_fresh_deals(now, fresh, change, outcome):
    off, best = (Rating(None, boon("mine", value, 1), 0, 2) for value in (now, fresh))
    assert outcome_of(off, best, boon("mine", change, 1)) == outcome


def test_a_range_keeps_its_width_on_other_deals():
    def rows(*peers):
        return tables(boon("mine", 20, 0.1), *(boon(f"b{one}", one, 0.1) for one in peers))

    rating = rate_cards(rows(0, 2, 4), {"mine"}, {})["mine"]
    alike = [boon(f"b{one}", 1, 0.1) for one in (0, 2, 4)]
    assert rating.again(tables(boon("mine", 5, 0.1), *alike)["cards"]).reach == rating.reach > 2


# Nearby numbers


def test_each_number_of_a_card_is_tried_both_ways_and_never_its_copies():
    found = values(LOOT, "boon0")
    assert [("value", "1"), ("value", "0")] in found
    assert [("value", "3"), ("value", "4")] in found
    assert [("effect", "add 1 to a roll")] in found
    assert {field for series in found for field, _ in series} == {"value", "effect"}


def test_a_number_that_would_be_played_as_another_is_not_tried():
    assert [("draw", "1")] in values(LOOT, "captain0")


def test_number_words_stay_words_and_what_cannot_be_read_is_skipped():
    cards = [character("odd", "never", "Steal two from the poorest", "flip a card then gain 1")]
    pack = pack_from({**CHARACTERS.data, "cards": [*CHARACTERS.data["cards"], *cards]})
    assert sorted(value for series in values(pack, "odd") for _, value in series) == [
        *("flip a card then gain 2", "flip a card then gain 3"),
        *(f"steal {word} from the poorest" for word in ("four", "one", "three")),
    ]


def test_a_changed_number_steps_back_first_and_no_further_than_it_was():
    pack = changed(LOOT, ["carry0.value=12"])
    first = values(changed(pack, ["carry0.value=40"]), "carry0", way_back=pack)[0]
    assert [value for _, value in first] == ["30", "26", "20", "12"]


def test_an_effects_numbers_are_tried_together_too_and_down_to_one():
    pack = changed(LOOT, ["boon0.effect=take 4 cards from each rival, then stow 80 cards"])
    found = nearby(pack, "boon0", way_back=LOOT)
    largest = [series.variants[-1].value for series in found]
    assert "take 1 card from each rival, then stow 1 card" in largest
    assert "take 4 cards from each rival, then stow 1 card" in largest
    assert not any(series.leads_back for series in found)  # the 2 was in other words


def test_two_changed_numbers_of_an_effect_step_back_together():
    was, now = (
        changed(LOOT, [f"boon0.effect=add {a} then stow {b} cards"]) for a, b in ("23", "89")
    )
    assert values(now, "boon0", was)[0][-1] == ("effect", "add 2 then stow 3 cards")


def test_a_role_is_tried_only_in_the_deals_that_it_plays():
    matches = []
    simulate(CHARACTERS, ["random"] * 3, 1, range(9), matches.append)
    assert [one.seats for one in matches] == [roles_dealt(CHARACTERS, 3, 1, at) for at in range(9)]
    deals = WithoutSkill((CHARACTERS,), (3,), "random", 9, 1).deals_with("c2")
    expected = [at for at, match in enumerate(matches) if "c2" in match.seats]
    assert [next(deals) for _ in expected] == expected != list(range(9))


# Reports


def test_a_report_begins_with_the_changed_card_and_its_suggestion_works():
    report = reported(TREASURE, LOOT)
    (card,), worth = report.cards, report.cards[0].figures[0]
    assert (card.id, card.status, card.verdict) == ("carry0", "changed", "high")
    assert (card.before, card.after) == ("Worth 2, Skill +1.", "Worth 40, Skill +1.")
    assert [figure.table for figure in card.figures] == ["cards", "uses"]
    assert worth.before.high < worth.after.low
    assert report.findings[0].text.startswith("Carry0 is clearly worth too much")
    assert report.findings[0].cards == ("carry0",)
    assert "fresh deals" in report.findings_on(card)[1].text
    said = " ".join(one.text for one in report.findings_on(card))
    assert (said.count("For its kind"), said.count(f"{worth.after.value:.1f}")) == (1, 1)
    best = card.suggestion
    assert best.change.high < 0
    assert (best.outcome, best.field) == ("fixes", "value")
    mended = reported(changed(TREASURE, [f"carry0.value={best.value}"]), TREASURE)
    assert mended.cards[0].verdict in ("fair", "unclear")
    assert mended.cards[0].suggestion is None


@pytest.mark.parametrize("change", ["boon0.copies=3", "boon0.effect=add 3 to a roll"])
def test_a_harmless_change_is_reported_and_raises_no_alarm(change):
    report = reported(changed(LOOT, [change]), LOOT)
    (card,) = report.cards
    assert (card.id, card.verdict, card.suggestion) == ("boon0", "fair", None)
    assert card.before != card.after
    assert "alert" not in {one.tone for one in report.findings_on(card)}


def test_a_new_card_needs_no_games_of_the_baseline_and_an_absent_one_has_no_verdict():
    new, ghost = {"kind": "carry", "value": 2}, {"id": "ghost", "name": "Ghost", "copies": 0}
    pack = equal_loot(new | {"id": "gem", "name": "<b>Gem</b>"}, new | ghost)
    report = played(pack, LOOT, games=80).suggest()
    assert [(card.status, card.has_before) for card in report.cards] == [("new", False)] * 2
    assert "of each version" not in str(report.about)
    assert str(report.findings_on(report.cards[1])[0].text).startswith("Ghost did not come up")
    page = page_of(report)
    assert page.index("&lt;b&gt;Gem") < page.index("Findings")
    assert "<b>Gem" not in page


def test_an_off_character_in_a_plain_run_gets_a_suggestion_within_the_games_promised():
    experiment, counted = played(changed(CHARACTERS, ["c2.feat=gain nine"]), games=600), []
    due = experiment.searches_due()
    card = experiment.suggest(counted.append).cards[0]
    assert (card.id, card.status, card.suggestion.field) == ("c2", "same", "feat")
    assert due == {"c2": 600}
    assert 599 <= sum(counted) <= 600  # a deal that is played both ways counts twice
    assert experiment.searches_due() == {}


def test_crew_that_nobody_can_afford_is_dead_and_a_lower_cost_is_suggested():
    crew = {"id": "cook", "name": "Cook", "kind": "crew", "copies": 3, "draw": 2, "skill": 2}
    report = reported(equal_loot(crew | {"value": 16}), equal_loot(crew | {"value": 2}), games=80)
    (card,) = report.cards
    assert (card.verdict, report.findings[0].faults) == ("dead", ("Cook dead",))
    best = card.suggestion
    assert (best.outcome, best.field, best.table) == ("fixes", "value", "uses")
    assert int(best.value) < 16


def test_a_far_larger_step_is_tried_when_small_ones_do_nothing():
    best = reported(changed(CHARACTERS, ["c2.feat=gain 900"]), games=250).cards[0].suggestion
    assert (best.field, best.value) == ("feat", "gain 1")


@pytest.mark.parametrize("seed", range(4))
def test_a_number_that_changes_nothing_is_never_suggested(monkeypatch, seed):
    """No hand is ever that large, and in so few games the card may look fair by luck."""
    pack, same = (
        changed(LOOT, ["boon0.value=14", f"boon0.effect=stow {n} cards"]) for n in (90, 45)
    )
    idle = Series((Variant(same, "effect", "stow 45 cards", -45),), leads_back=False)
    monkeypatch.setattr("deckhands.lab.experiment.nearby", lambda *_: [idle])
    plan = WithoutSkill((pack,), (3,), "random", 120, seed, baseline=Baseline("start", LOOT))
    experiment = Experiment(plan, Workers())
    experiment.play()
    report = experiment.suggest()
    (card,) = report.cards
    assert (card.suggestion.outcome, card.suggestion.field) == ("none", "")
    assert str(report.findings_on(card)[1].text).startswith("No nearby number was shown to help")


def test_a_card_with_no_number_needs_another_kind_of_change():
    pack = changed(CHARACTERS, [f"c2.{tale}=never" for tale in ("feat", "rumor")])
    pack = changed(pack, ["c2.secret=swap hands"])
    card = reported(pack, games=300).cards[0]
    assert (card.id, card.verdict, card.suggestion.outcome) == ("c2", "low", "no-numbers")


def test_a_search_that_is_stopped_suggests_nothing_and_keeps_the_verdict():
    workers = Workers()
    experiment = played(TREASURE, LOOT, workers=workers)
    report = experiment.suggest(lambda games: setattr(workers, "stopped", True))
    (card,) = report.cards
    assert (card.verdict, card.suggestion.outcome, card.suggestion.field) == ("high", "stopped", "")
    assert report.stopped


def test_a_run_that_pauses_plays_the_same_games_in_the_end():
    plan = ExperimentPlan((LOOT,), (3,), "random", 20, 1)
    paused = Experiment(plan, Workers())
    assert paused.play(pauses=lambda: True).games < 20
    assert paused.play() == Experiment(plan, Workers()).play()


# Baselines


def test_only_a_pack_that_shares_most_of_its_cards_can_be_a_baseline():
    def with_changes(count):
        return changed(CHARACTERS, [f"c{at}.feat=gain 2" for at in range(count)] or ["c0.name=X"])

    found = [can_be_baseline(CHARACTERS, with_changes(count), [3]) for count in (0, 1, 3, 4)]
    assert found == [False, True, True, False]
    assert not can_be_baseline(CHARACTERS, equal_characters(7), [3, 7])
    assert not can_be_baseline(CHARACTERS, LOOT, [3])


def checked(monkeypatch, pack, games, **earlier):
    monkeypatch.setattr(balance, "DEFAULT_LEVEL", "random")
    request, lines = msgspec.to_builtins(draft_of(pack.data)) | earlier, []
    balance.check_balance(msgspec.json.encode(request), "en", games, 600, lines.append)
    return [json.loads(line) for line in lines]


def test_the_editors_check_links_its_findings_and_offers_its_suggestion(monkeypatch):
    monkeypatch.setattr(balance, "_SECONDS_BETWEEN_NEWS", 0)
    news = checked(monkeypatch, TREASURE, 100, start=draft_of(LOOT.data))
    found = news[-1]["balance"]
    (card,) = found["cards"]
    assert found["remarks"][0]["cards"] == [card["id"]] == ["carry0"]
    assert found["links"]["carry0"] == {"name": "Carry0", "card": 8}
    assert {one for remark in found["remarks"] for one in remark["cards"]} <= set(found["links"])
    assert [len(figure["cells"]) for figure in card["figures"]] == [2, 2]
    assert (card["suggestion"]["field"], len(found["standings"])) == ("value", 3)
    progress = [one["progress"] for one in news]
    assert progress == sorted(progress)
    counts = [one["games"] for one in news if one["trying"]]
    assert counts[0] < counts[-1] <= news[-1]["games"]
    assert next(one for one in news if one["trying"])["so_far"]["cards"][0]["id"] == "carry0"


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (draft_of(changed(LOOT, ["carry0.value=9"]).data), "you last checked"),
        (draft_of(TREASURE.data), "this draft started from"),
        ({"game": "sunken-crown"}, "this draft started from"),
        ({"game": "chess"}, "this draft started from"),
    ],
)
def test_the_editor_compares_with_the_latest_version_that_will_do(monkeypatch, last, words):
    news = checked(monkeypatch, TREASURE, 1, checked=last, start=draft_of(LOOT.data))
    assert words in news[-1]["balance"]["compared_with"]


def test_a_draft_that_shares_little_with_any_version_is_reported_on_its_own(monkeypatch):
    found = checked(monkeypatch, TREASURE, 1)[-1]["balance"]
    assert (found["compared_with"], found["cards"], found["other_changes"]) == ("", [], [])


# The command


def test_a_lightly_changed_house_pack_is_compared_with_it_and_stays_the_base(run, tmp_path):
    house = house_pack(GAMES["sea-of-lies"])
    mine = changed(house, ["parrot.rumor=steal 7", "parrot.name=Polly", "goal=11"])
    (tmp_path / "mine.toml").write_text(tomli_w.dumps(mine.data))
    command = "lab", "lies", "--pack", tmp_path / "mine.toml", "--bots", "random", "--games", 12
    report = json.loads(run(*command, "--seed", 1, "--json").stdout)
    assert (report["baseline"], len(report["packs"]), report["changes"]) == ("house", 1, [])
    assert {table["version"] for table in report["tables"]} == {"base"}
    assert "Polly" in report["roles"]
    assert (report["findings"][0]["cards"], len(report["other_changes"])) == (["parrot"], 1)
    alone = json.loads(run(*command, "--seed", 1, "--json", "--alone").stdout)
    assert (alone["baseline"], alone["tables"]) == (None, report["tables"])


def test_the_command_prints_the_changed_card_first_and_can_leave_out_suggestions(run, tmp_path):
    (tmp_path / "mine.toml").write_text(tomli_w.dumps(LOOT.data))
    command = "lab", "crown", "--pack", tmp_path / "mine.toml", "--set", "carry0.value=40"
    command += "--bots", "random", "--games", 120, "--players", 3, "--seed", 1, "--jobs", 1
    said = run(*command, "--out", tmp_path / "a.html").stdout
    order = "Carry0 (changed)", "Before: Worth 2,", "After:  Worth 40,", "! Carry0 is", "Try this"
    places = [said.index(words) for words in (*order, "captain")]
    assert places == sorted(places)
    assert "Try this" in (tmp_path / "a.html").read_text("utf-8")
    report = json.loads(run(*command, "--json", "--no-suggestions").stdout)
    assert (report["cards"][0]["verdict"], report["cards"][0]["suggestion"]) == ("high", None)


def test_the_interval_of_a_change_in_a_share_is_never_wider_than_a_share_can_change(run):
    command = "lab", "sea-of-lies", "--set", "goal=12", "--games", 20, "--seed", 458785719
    tables = json.loads(run(*command, "--jobs", 1, "--json").stdout)["tables"]
    changes = [one for one in tables if (one["version"], one["unit"]) == ("change", "share")]
    ends = [row[end] for one in changes for row in one["rows"] for end in ("low", "high")]
    assert max(abs(end) for end in ends if end is not None) == 1
