"""Replays, summaries and the guided first games, and the files that the browser is served."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest
from rigs.plays import any_play
from support.clients import http
from support.languages import PSEUDO, plain_words, texts_in
from support.long_match import long_crown
from support.paths import ROOT
from support.scenes import CASES, lies

from deckhands.core.errors import DeckhandsError
from deckhands.core.problems import Problem
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.games.presenter import Honour
from deckhands.packs.icons import WEB
from deckhands.packs.loading import faces, house_pack
from deckhands.packs.record_files import read_record
from deckhands.protocol.bodies import LessonChoice
from deckhands.service import lessons, replays
from deckhands.service.coach import analysis_of
from deckhands.service.replays import replay_of, summary_of
from deckhands.text.catalogues import entries
from deckhands.text.wording import all_worded

WORDS = {
    "name",
    "tip",
    "text",
    "status",
    "story",
    "question",
    "label",
    "detail",
    "stakes",
    "barred",
}


@pytest.fixture(params=GAMES)
def record(request):
    return read_record(CASES / request.param / "whole-game-4.toml")


def test_a_replay_through_one_seats_eyes_tells_what_that_seat_saw(record):
    match, updates = record.replay(), replay_of(record, "2").updates
    assert [event for update in updates for event in update.events] == match.events(2)
    assert updates[-1].view == match.state.view(2, brief=True)
    assert len(replay_of(record, "all").updates) == len(updates)


@pytest.mark.parametrize("step", [0, 20])
def test_a_part_of_a_replay_agrees_with_the_whole(record, step, monkeypatch):
    monkeypatch.setattr(replays, "_BYTES_TO_A_PART", 3000)
    monkeypatch.setattr(replays, "_STEPS_BEFORE", 5)
    whole, part = replay_of(record, "1"), replay_of(record, "1", str(step))
    end = part.first + len(part.updates)
    assert (part.first <= step < end, part.steps) == (True, len(whole.updates))
    assert len(part.updates) < part.steps
    assert part.updates[1:] == whole.updates[part.first + 1 : end]
    assert [event for one in part.updates for event in one.events] == [
        event for one in whole.updates[:end] for event in one.events
    ]


@pytest.mark.parametrize("step", ["", "-1", "1.5", "²", "9" * 5000])
def test_a_step_that_a_replay_lacks_is_refused(record, step):
    with pytest.raises(DeckhandsError, match="has steps 0 to"):
        replay_of(record, "all", step)


@pytest.mark.slow
def test_a_match_of_8000_moves_is_replayed_and_charted():
    record = record_of(long_crown(8000))
    whole = replay_of(record, "all")
    assert whole.updates[-1].view == record.replay().state.open_view()
    assert len(analysis_of(record, record.names(), 0).moments) in range(100, 303)


def test_a_replay_passes_on_the_remarks_about_its_file(record):
    remarked = replace(record, remarks=(Problem("its encoding was a guess"),))
    assert replay_of(remarked, "all").remarks == ("its encoding was a guess",)


def test_a_replay_can_show_every_card():
    scene = lies(hands=["feat", "secret", "hogwash"]).play("card rumor; A plays rumor as feat")
    view = replay_of(record_of(scene.match), "all").updates[-1].view
    assert (view.hands, view.face_down) == ((("feat",), ("secret",), ("hogwash",)), "rumor")


def test_a_summary_follows_the_scores_turn_by_turn(record):
    match, scores = record.replay(), summary_of(record).scores
    assert (len(scores), list(scores[-1])) == (
        match.state.turns + 1,
        match.state.scores(),
    )


def test_honours_go_to_whoever_did_most():
    scene = lies().believed("card rumor; A plays rumor as feat")
    scene.play("card rumor; B plays rumor as feat; C contests")
    assert all_worded(summary_of(record_of(scene.match)), "en").honours == (
        Honour("Boldest liar", (0,), "1 lie got by"),
        Honour("Sharpest eye", (2,), "1 lie caught"),
    )


def test_a_replay_that_cannot_be_made_says_why(record):
    for changes, eyes, words in [
        ({}, "9", "no seat"),
        ({"moves": (), "result": {}}, "all", "before its first turn"),
        ({"moves": ("A mutinies",)}, "all", "move 1"),
        ({"moves": ("A passes",) * 100_001}, "all", "100,000 moves"),
    ]:
        with pytest.raises(DeckhandsError, match=words):
            replay_of(replace(record, **changes), eyes)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_keeps_to_its_script_and_is_short_whatever_the_learner_picks(game):
    script, _ = lessons._script(game)
    guided = [section for section in script.sections if section.do != "*"]
    for seed in range(10):
        choices, rng = [], random.Random(seed)
        while not (update := lessons.lesson_after(game, choices).updates[-1]).view.over:
            if len(choices) < len(guided):
                assert all(offer.obvious for offer in update.offers if offer.move)
            play = any_play(update, rng)
            choices.append(LessonChoice(play.move, play.payment))
        assert len(guided) < len(choices) < 18
        assert lessons.lesson_after(game, choices).tip == lessons.tip_named(script.closing)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_beat_of_a_lesson_happens_as_it_is_written(game, monkeypatch):
    script, _ = lessons._script(game)
    play_the_others, tips = lessons._play_the_others, set()

    def play_all_of_it(match, moves, *rest):
        played = play_the_others(match, moves, *rest)
        assert match.over or moves == []
        return played

    monkeypatch.setattr(lessons, "_play_the_others", play_all_of_it)
    for seed in range(10):
        choices, rng = [], random.Random(seed)
        while not (taken := lessons.lesson_after(game, choices)).updates[-1].view.over:
            tips.add(taken.tip)
            play = any_play(taken.updates[-1], rng)
            choices.append(LessonChoice(play.move, play.payment))
    assert tips == {lessons.tip_named(section.tip) for section in script.sections}


def test_the_crowns_lesson_explains_the_tie_and_the_tide_where_they_happen():
    choices, told = [], []
    while not (taken := lessons.lesson_after(GAMES["sunken-crown"], choices)).updates[-1].view.over:
        taken = all_worded(taken, "en")
        told.append((" ".join(line.text for one in taken.updates for line in one.lines), taken.tip))
        choices.append(LessonChoice(next(one.move for one in taken.updates[-1].offers if one.move)))
    for word in (" tie", " tide"):
        (tip,) = (tip for story, tip in told if word in story)
        assert word in tip


def test_the_scripts_name_every_tip_of_the_catalogue():
    scripts = [lessons._script(game)[0] for game in GAMES.values()]
    names = [
        name
        for one in scripts
        for name in (one.closing, *(section.tip for section in one.sections))
    ]
    tips = {one for one in entries("en", "lesson") if one.startswith("lesson-tip-")}
    assert {lessons.tip_named(name).id for name in names} == tips


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nothing_in_a_lesson_is_untranslated(game):
    choices, rng = [], random.Random(1)
    while True:
        taken = lessons.lesson_after(game, choices)
        said = [taken.tip.worded(PSEUDO), *texts_in([taken.players, taken.updates], WORDS)]
        assert plain_words(" ".join(said)) == []
        if taken.updates[-1].view.over:
            break
        play = any_play(taken.updates[-1], rng)
        choices.append(LessonChoice(play.move, play.payment))


def test_a_replay_names_bots_in_the_readers_language_and_people_as_they_are():
    names = ["the Pillager", "Ana", "the Parrot"]
    record = record_of(lies().play("card rumor").match, {"names": names})
    replay = all_worded(replay_of(record, "1"), "pt-BR")
    assert [player.name for player in replay.players] == ["O Saqueador", "Ana", "O Papagaio"]
    assert replay.updates[-1].lines[-1].text == "Vez do Saqueador."


def test_a_lesson_refuses_a_move_that_it_has_barred():
    with pytest.raises(DeckhandsError, match="follow the tip"):
        lessons.lesson_after(GAMES["sunken-crown"], [LessonChoice("A ends the turn")])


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
    script = ROOT / "scripts" / "protocol_types.py"
    made = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (WEB / "app" / "protocol.d.ts").read_text("utf-8") == made.stdout


@pytest.mark.parametrize("answers", list(product(["A passes", "A contests"], repeat=2)))
def test_the_script_of_sea_of_lies_fits_the_house_cards_however_it_is_answered(
    answers, monkeypatch
):
    scripts, play = [], lessons._play_the_others

    def watch(match, script, *rest):
        scripts.append(script)
        return play(match, script, *rest)

    monkeypatch.setattr(lessons, "_play_the_others", watch)
    moves = "A plays feat as feat", "A contests", "A passes", "A plays hogwash as feat", *answers
    lessons.lesson_after(GAMES["sea-of-lies"], [LessonChoice(move) for move in moves])
    assert scripts == [[]] * 7
