"""The coach's report for one seat, and trying a move again."""

import random

import pytest
from msgspec.structs import replace
from rigs.plays import any_play
from support.marks import mostly_slow
from support.random_games import positions, random_match
from support.scenes import CASES, character, lies

import deckhands
from deckhands.bots import new_coach
from deckhands.bots.seat import Seat
from deckhands.core.errors import DeckhandsError
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.record_files import record_bytes
from deckhands.protocol.bodies import LessonChoice, TryAgain
from deckhands.service.coach import analysis_of, is_a_choice
from deckhands.service.replays import replay_of, steps_of
from deckhands.service.retries import retry_of
from deckhands.text.wording import all_worded

THROWN_WIN = "card hogwash; A plays hogwash as feat; B contests"


def wish_for(match, seat, step, seed=1):
    return TryAgain(record_bytes(record_of(match)).decode(), seat, step, seed)


def tried(wish, move):
    return all_worded(retry_of(replace(wish, choice=LessonChoice(move))), "en")


def report(match, seat):
    return all_worded(analysis_of(record_of(match), "ABCDEFG", you=seat), "en")


def choices_in(match):
    """Each step and seat that had one."""
    record = record_of(match)
    replayed = record.set_up()
    for step, moves in enumerate(steps_of(record), -1):
        yield from [(move.seat, step) for move in moves if is_a_choice(replayed, move)]
        for move in moves:
            replayed.advance(move)


def test_a_seats_report_has_its_own_part_of_the_whole_report():
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml")
    whole = analysis_of(record_of(match), "ABC")
    assert whole.best is None
    for seat in range(3):
        own = [(one.step, one.cost) for one in whole.slips if one.seat == seat]
        assert [(one.step, one.cost) for one in report(match, seat).slips] == own
    assert whole.slips


def test_a_seats_report_speaks_to_it():
    scene = lies(crew=[6, 6, 1], hands=["feat", "rumor", "feat"], discards={"rumor": 9})
    match = scene.play("card feat; A plays feat as rumor at B; B passes; card feat").match
    (slip,) = report(match, 1).slips
    assert " you" in slip.situation


def test_the_best_move_is_a_sound_one_that_gained():
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-7.toml")
    reports = {seat: report(match, seat) for seat in range(3)}
    praised = {seat: one.best for seat, one in reports.items() if one.best}
    assert praised
    for seat, best in praised.items():
        (move,) = (one for one in steps_of(record_of(match))[best.step + 1] if one.seat == seat)
        again = tried(wish_for(match, seat, best.step), move.text).comparison
        assert (again.verdict, again.cost, again.chosen) == ("same", 0, best.played)
        assert (best.gain >= 0.02, best.other != best.played) == (True, True)


def test_a_new_choice_is_compared_with_the_old_as_the_report_judged_it():
    match = lies(crew=[14, 12, 12]).play(THROWN_WIN).match
    (slip,) = report(match, 0).slips
    wish = wish_for(match, 0, slip.step)
    same, mended = (tried(wish, f"A plays {card} as feat") for card in ("hogwash", "feat"))
    assert (same.comparison.verdict, same.comparison.cost) == ("same", slip.cost)
    assert (mended.comparison.verdict, mended.comparison.cost) == ("sound", 0)
    assert (mended.comparison.cost_before, mended.comparison.best) == (slip.cost, slip.better)
    assert mended.updates[-1].view.winners == (0,)


def test_the_verdict_follows_the_costs():
    def scene():
        return lies(crew=[9, 12, 5], main_deck=4).play("card hogwash")

    def comparison(played, chosen):
        return tried(wish_for(scene().play(played).match, 0, 0), chosen).comparison

    costs = {move.text: 0 for move in scene().match.legal_moves(0)}
    costs = {move: cost for move in costs if (cost := comparison(move, move).cost)}
    least, *_, most = sorted(costs, key=costs.get)
    better, worse = comparison(most, least), comparison(least, most)
    assert (better.verdict, better.cost, better.cost_before) == (
        "better",
        costs[least],
        costs[most],
    )
    assert (worse.verdict, worse.cost, worse.cost_before) == ("worse", costs[most], costs[least])


def test_luck_has_no_part_in_the_comparison_but_the_cards_are_drawn_afresh():
    scene = lies(crew=[6, 6, 6], hands=["feat", "rumor", "secret"], discards={"feat": 7})
    match = scene.play("card rumor; A plays feat as feat; B contests; card feat").match
    tries = [tried(wish_for(match, 1, 1, seed), "B contests") for seed in range(30)]
    assert len({one.comparison for one in tries}) == 1
    events = [event for one in tries for event in one.updates[0].events]
    assert len({one.card for one in events if type(one).__name__ == "Revealed"}) > 2


def test_a_tale_is_redrawn_as_a_lie_as_often_as_the_coach_says():
    match = lies(crew=[6, 6, 6]).play("card rumor; A plays feat as feat").match
    coach = new_coach(match.game)
    states = [coach.redraw(Seat(match, 1, Rng(seed))).state for seed in range(300)]
    said = coach._bot.weigh(Seat(match, 1, Rng(0))).risks[0]
    assert said < 0.6  # by the cards alone it would be about 0.75
    assert sum(one.played != one.tale for one in states) / 300 == pytest.approx(said, abs=0.08)


def test_what_the_seat_could_not_know_changes_nothing():
    def after(hidden):
        scene = lies(crew=[6, 6, 6], hands=[hidden, "rumor", hidden])
        match = scene.play(f"card {hidden}; A plays {hidden} as feat; B contests; card feat").match
        return tried(wish_for(match, 1, 1), "B passes")

    assert after("feat") == after("hogwash")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", mostly_slow([0, *range(2, 10)]))
def test_any_choice_can_be_tried_from_the_same_view_and_played_on(game, seed):
    match, rng = random_match(game, seed)
    *_, match = positions(match, rng, most=120)
    found = list(choices_in(match))
    for seat, step in rng.sample(found, min(4, len(found))):
        wish = wish_for(match, seat, step, seed)
        (first,) = (reply := retry_of(wish)).updates
        then = replay_of(record_of(match), str(seat)).updates[: step + 1]
        assert first.view == then[-1].view
        assert list(first.events) == [event for one in then for event in one.events]
        told = len(first.events)
        for number in range(6):
            if reply.updates[-1].view.winners:
                break
            play = any_play(reply.updates[-1], rng, command_id="1")
            waits = reply.may_wait and rng.random() < 0.5
            choice = LessonChoice("nothing") if waits else LessonChoice(play.move, play.payment)
            reply = retry_of(replace(wish, moves=reply.moves, choice=choice))
            assert (reply.comparison is not None, reply.updates[0].first) == (not number, told)
            told += sum(len(one.events) for one in reply.updates)
        (reloaded,) = retry_of(replace(wish, moves=reply.moves)).updates
        assert (reloaded.view, len(reloaded.events)) == (reply.updates[-1].view, told)
    assert found


def test_a_pack_in_which_a_bot_keeps_the_turn_for_ever_ends_the_request(monkeypatch):
    greedy = character("greedy", feat="take an extra turn", rumor="never", secret="never")
    scene = lies(
        "pillager greedy parrot",
        cards=[greedy],
        crew=[0, 0, 0],
        rules={"main_deck_cap": 0, "main_deck_start": 0},
        main_deck=0,
    )
    wish = wish_for(scene.play("card rumor; A plays feat as feat; card feat").match, 0, 0)
    monkeypatch.setattr("deckhands.service.retries._MOST_STEPS", 50)
    with pytest.raises(DeckhandsError, match="your turn does not come"):
        tried(wish, "A plays feat as feat")


def test_bots_that_run_out_of_time_end_the_request():
    wish = wish_for(lies(crew=[14, 12, 12]).play(THROWN_WIN).match, 0, 0)
    with pytest.raises(DeckhandsError, match="your turn does not come"):
        retry_of(replace(wish, choice=LessonChoice("A plays hogwash as feat")), seconds=0)


def test_a_very_long_match_is_redrawn_without_solving_its_whole_history(monkeypatch):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml")
    *_, (seat, step) = choices_in(match)
    monkeypatch.setattr("deckhands.bots.sea_of_lies.coach._LONGEST_TRAIL", 10)
    monkeypatch.setattr("deckhands.bots.sea_of_lies.coach.sample", None)
    (update,) = retry_of(wish_for(match, seat, step)).updates
    assert update.view == replay_of(record_of(match), str(seat)).updates[step].view


def test_a_try_can_be_played_to_its_end():
    match, rng = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml"), random.Random(1)
    reply = retry_of(wish := wish_for(match, 0, 0))
    while not reply.updates[-1].view.winners:
        choice = LessonChoice(any_play(reply.updates[-1], rng, command_id="1").move)
        reply = retry_of(replace(wish, moves=reply.moves, choice=choice))
    assert [player.bot for player in reply.players] == [None, "normal", "normal"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seat": 3}, "no seat"),
        ({"seat": -1}, "no seat"),
        ({"step": 99}, "steps 0 to"),
        ({"seat": 1}, "no choice to make"),
        ({"step": 1}, "no choice to make"),
        ({"record": "hello"}, "not the record"),
        ({"moves": ("B contests",)}, "no tale|turn"),
        ({"choice": LessonChoice("nothing")}, "not a move"),
        ({"choice": LessonChoice("B passes")}, "not a move of your"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(change, words):
    wish = wish_for(lies(crew=[14, 12, 12]).play(THROWN_WIN).match, 0, 0)
    with pytest.raises(DeckhandsError, match=words):
        retry_of(replace(wish, **change))
