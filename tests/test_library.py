"""The public API as a programmer meets it."""

import pickle
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from support.paths import ROOT

import deckhands
from deckhands import NOTHING, sea_of_lies, sunken_crown
from deckhands.core.build import COMPILED
from deckhands.core.rng import Rng
from deckhands.games import GAMES

EXAMPLES = ROOT / "examples"
both_games = pytest.mark.parametrize("game", GAMES)


def played(game, seed=1):
    match = deckhands.new_match(game, 4, seed=seed)
    deckhands.play_out(match, ["easy", "random", "easy", "random"], seed=seed)
    return match


def cells(html):
    found, parser = [], HTMLParser()
    parser.handle_data = found.append
    parser.feed(html)
    return found


def test_every_public_name_has_a_docstring():
    names = set(deckhands.__all__) - {"NOTHING"}
    compiled = {name for name in names if not getattr(deckhands, name).__doc__}
    assert compiled <= ({"Match", "Move", "Pack", "Seat"} if COMPILED else set())


def test_a_match_prints_every_card_and_a_view_only_its_own():
    match = deckhands.new_match("lies", seats=["parrot", "gambler", "pillager"], seed=1)
    hands = [", ".join(match.view(seat).hand) for seat in range(3)]
    title, _, *rows = str(match).splitlines()[:5]
    assert title == "Turn 1, A's: waiting for A"
    assert [row.split(maxsplit=3) for row in rows] == [
        ["A", "parrot", "2", hands[0]],
        ["B", "gambler", "3", hands[1]],
        ["C", "pillager", "3", hands[2]],
    ]
    assert [row.split()[-1] for row in str(match.view("B")).splitlines()[2:5]] == [
        "?",
        hands[1],
        "?",
    ]
    assert cells(match._repr_html_())[5:9] == ["A", "parrot", "2", hands[0]]


@both_games
def test_every_position_prints_and_every_move_has_the_same_facts(game):
    whole = played(game)
    match = deckhands.Match(whole.game, whole.pack, whole.seats)
    for move in whole.moves:
        match.play(move)
        assert cells(match._repr_html_())[0] == str(match).splitlines()[0]
        assert move.facts.keys() == whole.moves[0].facts.keys()
        assert move.facts["card"] is None or move.facts["card"] in move.text
    assert str(match.view(0)).startswith("Won by")
    assert match.scores[match.winners[0]] == max(match.scores)


def test_a_moves_facts_name_its_parts():
    lies, crown = (deckhands.new_match(game, 4, seed=1).state for game in GAMES)
    facts = lies.parse("A plays hogwash as rumor choosing 2 at B D").facts
    assert [*facts.values()] == ["plays", "hogwash", "rumor", (1, 3), (2,)]
    assert [*crown.parse("A2 robs C1").facts.values()] == ["robs", 1, None, 2, 0]
    assert crown.parse("B plays grog on defender").facts["target"] == "defender"
    assert crown.parse("A plays pigeon on rope").facts["target"] == "rope"


@both_games
def test_a_seed_repeats_the_bots_play(game):
    assert played(game).moves == played(game).moves != played(game, 2).moves


@both_games
def test_a_sample_agrees_with_the_seat_and_plays_on_by_itself(game, tmp_path):
    match = deckhands.new_match(game, 4, seed=3)
    seat, before = deckhands.Seat(match, match.waiting[0], Rng(1)), match.moves.copy()
    worlds = [seat.sample() for _ in range(10)]
    assert all(world.view(seat.number) == seat.view() for world in worlds)
    for world in worlds:
        deckhands.play_out(world, ["random"] * 4, seed=1)
    assert len({world.winners for world in worlds}) > 1
    assert worlds[0].events(0)
    assert match.moves == before
    with pytest.raises(deckhands.DeckhandsError, match="sampled match"):
        deckhands.save_match(worlds[0], tmp_path / "world.toml")


def test_a_bot_can_be_asked_about_a_position_without_changing_it():
    class Last:
        def choose(self, seat, moves):
            assert all(move.facts["card"] is None or move.facts["card"] for move in moves)
            return moves[-1]

    match, offered = deckhands.new_match("crown", 3, seed=2), 0
    while not match.over:
        seat, before = match.waiting[0], match.moves.copy()
        assert deckhands.ask(Last, match, seat) == match.legal_moves(seat)[-1]
        for other in set(range(3)) - set(match.waiting):
            assert deckhands.ask(Last(), match, other) == (NOTHING, *match.legal_moves(other))[-1]
            offered += bool(match.legal_moves(other))
        match.play(NOTHING)
        assert match.moves == before
        match.play(deckhands.ask("easy", match, seat, seed=len(before)))
    assert offered


def test_events_can_be_told_apart_by_their_public_classes():
    for game, types in zip(GAMES, (sea_of_lies, sunken_crown), strict=True):
        assert all(
            type(one) is getattr(types.events, type(one).__name__) for one in played(game).events(0)
        )


def test_no_two_matches_share_their_notes():
    match = deckhands.new_match("lies")
    twin = match.copy()
    match.notes["who"] = "me"
    assert twin.notes == deckhands.new_match("lies").notes == {}


def test_a_failure_carries_a_match_that_repeats_it(tmp_path):
    class Clumsy:
        def choose(self, seat, moves):
            return moves[len(moves)]

    match = deckhands.new_match("lies", 3, seed=1)
    with pytest.raises(deckhands.BotError, match="Clumsy, in seat B in turn 1") as failure:
        deckhands.play_out(match, ["easy", Clumsy(), deckhands.new_bot("lies", "easy")])
    assert isinstance(failure.value.__cause__, IndexError)
    deckhands.save_match(pickle.loads(pickle.dumps(failure.value)).match, tmp_path / "it.toml")
    loaded = deckhands.load_match(tmp_path / "it.toml")
    assert (loaded.moves, loaded.notes["failure"]["seat"]) == (match.moves, 1)
    for bots, words in [
        ("easy", "list of 3"),
        ([Clumsy] * 3, "IndexError"),
        (["bots.py:Clumsy"] * 3, "only on the command line"),
        ([1] * 3, "no bot"),
    ]:
        with pytest.raises(deckhands.DeckhandsError, match=words):
            deckhands.play_out(match, bots)


def test_a_simulations_records_are_its_games_and_the_example_reads_them(run, tmp_path):
    folder, options = (
        tmp_path / "games",
        ("--bots", "easy,random,random", "--games", 12, "--seed", 1),
    )
    result = run("simulate", "lies", *options, "--records", folder)
    matches = [deckhands.load_match(folder / f"{number:02}.toml") for number in range(1, 13)]
    wins = sum(match.notes["played_by"][match.winners[0]] == "easy" for match in matches)
    assert f"1 easy {wins}.0" in " ".join(result.stdout.split())
    assert "is not empty" in run("simulate", "lies", "--records", folder).stderr
    assert "cannot be written" in run("simulate", "lies", "--records", folder / "01.toml").stderr
    output = subprocess.check_output([sys.executable, EXAMPLES / "analyse.py", folder], text=True)
    assert f"{sum(match.view(None).turns for match in matches)} tales in 12 games" in output


def test_the_ppo_example_trains_and_plays(tmp_path):
    pytest.importorskip("sb3_contrib", reason="PyTorch is too large for the dev extra")
    command = [sys.executable, EXAMPLES / "train_ppo.py", "--steps", "1", "--games", "4"]
    assert "of 4 games" in subprocess.check_output(command, text=True, cwd=tmp_path)
