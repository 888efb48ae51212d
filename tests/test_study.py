"""Replays, summaries and the guided first games, and the files that the browser is served."""

import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from rigs.plays import any_play
from support.clients import http
from support.scenes import CASES, lies

from deckhands.core.errors import DeckhandsError
from deckhands.core.record import record_of
from deckhands.core.story import Honour
from deckhands.games import GAMES
from deckhands.packs.art import WEB
from deckhands.packs.pack_files import faces, house_pack
from deckhands.packs.record_files import read_record
from deckhands.protocol.bodies import Choice
from deckhands.study import lesson
from deckhands.study.replay import replay_of
from deckhands.study.summary import summary_of


@pytest.fixture(params=GAMES)
def record(request):
    return read_record(CASES / request.param / "whole-game-4.toml")


def test_a_replay_through_one_seats_eyes_tells_what_that_seat_saw(record):
    match, updates = record.replay(), replay_of(record, "2").updates
    assert [event for update in updates for event in update.events] == match.events(2)
    assert updates[-1].view == match.state.view(2, brief=True)
    assert len(replay_of(record, "all").updates) == len(updates)


def test_a_replay_can_show_every_card():
    scene = lies(hands=["feat", "secret", "hogwash"]).play("card rumor; A plays rumor as feat")
    view = replay_of(record_of(scene.match), "all").updates[-1].view
    assert (view.hands, view.face_down) == ((("feat",), ("secret",), ("hogwash",)), "rumor")


def test_a_summary_follows_the_scores_turn_by_turn(record):
    match, scores = record.replay(), summary_of(record).scores
    assert (len(scores), list(scores[-1])) == (
        match.state.turns + 1,
        match.game.scores(match.state),
    )


def test_honours_go_to_whoever_did_most():
    scene = lies().believed("card rumor; A plays rumor as feat")
    scene.play("card rumor; B plays rumor as feat; C contests")
    assert summary_of(record_of(scene.match)).honours == (
        Honour("Boldest liar", (0,), "1 lie got by"),
        Honour("Sharpest eye", (2,), "1 lie caught"),
    )


def test_a_replay_that_cannot_be_made_says_why(record):
    for changes, eyes, words in [
        ({}, "9", "no seat"),
        ({"moves": (), "result": {}}, "all", "before its first turn"),
        ({"moves": ("A mutinies",)}, "all", "move 1"),
        ({"moves": ("A passes",) * 5001}, "all", "5,000 moves"),
    ]:
        with pytest.raises(DeckhandsError, match=words):
            replay_of(replace(record, **changes), eyes)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_keeps_to_its_script_and_is_short_whatever_the_learner_picks(game):
    script, _ = lesson._script(game)
    guided = [beat for beat in script.beats if beat.do != "*"]
    for seed in range(10):
        choices, rng = [], random.Random(seed)
        while not (update := lesson.lesson_after(game, choices).updates[-1]).view.over:
            if len(choices) < len(guided):
                assert all(offer.obvious for offer in update.offers if offer.move)
            play = any_play(update, rng)
            choices.append(Choice(play.move, play.payment))
        assert len(guided) < len(choices) < 16
        assert lesson.lesson_after(game, choices).tip == script.closing


def test_a_lesson_refuses_a_move_that_it_has_barred():
    with pytest.raises(DeckhandsError, match="follow the tip"):
        lesson.lesson_after(GAMES["sunken-crown"], [Choice("A ends the turn")])


def test_the_server_reads_no_file_that_an_uploaded_record_names(serve):
    record = (CASES / "sea-of-lies" / "window.toml").read_bytes()
    named = record.replace(b"pack.toml", bytes(CASES / "sea-of-lies" / "pack.toml"))
    status, refusal, _ = http(f"{serve().url}/api/v1/replays", named)
    assert (status, "in another file" in refusal["text"]) == (422, True)


def test_every_house_icon_is_there_and_an_unknown_one_gets_its_stand_in(serve):
    icons = f"{serve().url}/icons"
    stand_in = http(f"{icons}/pig.svg")[1]
    assert http(f"{icons}/no-such.svg?or=pig")[:2] == (200, stand_in)
    names = {face.icon for game in GAMES.values() for face in faces(house_pack(game))}
    assert all(http(f"{icons}/{name}.svg?or=pig")[1] != stand_in for name in names)


def test_the_browsers_types_are_those_of_the_protocol():
    script = Path(__file__).parent.parent / "scripts" / "protocol_types.py"
    made = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (WEB / "app" / "protocol.d.ts").read_text("utf-8") == made.stdout
