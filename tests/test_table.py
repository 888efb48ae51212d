"""A table, with a clock that the test holds."""

import pytest
from support.scenes import crown, lies

import deckhands
from deckhands.core.errors import MoveError
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.table.seating import Sitter, first_seating, rematch_seating
from deckhands.table.table import Table


def seated(scene, levels, seed=1):
    scene.match.play_chance_with(Rng(seed))
    return Table(scene.match, levels, now=0, seed=seed)


def window(levels=("easy", None, "easy"), seed=1, **start):
    return seated(lies(**start).play("card rumor; A plays rumor as feat"), levels, seed)


def test_a_bot_moves_when_its_time_has_come_and_no_sooner():
    table = seated(lies(), ["easy", None, "easy"])
    assert (table.due, table.tick(0.9), table.update(1, 0).status) == (
        1,
        False,
        "Waiting for the Pillager.",
    )
    assert table.tick(1)
    assert (table.due, table.update(1, 0).must_answer) == (None, True)


def test_the_bots_wait_longer_when_there_is_more_to_read():
    table = window()
    table.submit(1, table.prompt, "B contests", now=0)
    table.tick(table.due)
    table.submit(1, table.prompt, table.update(1, 0).offers[0].move, now=10)
    table.tick(table.due)
    assert table.due - 10 > 2


def test_the_bots_take_as_long_whatever_they_hold_or_answer():
    waits = set()
    for hand in ("feat", "hogwash"):
        for answer in ("B passes", "B contests"):
            table = window(hands=["rumor", "rumor", hand], discards={"feat": 9})
            table.submit(1, table.prompt, answer, now=5)
            waits.add(table.due)
    assert waits == {5.5}


def test_a_held_table_waits_and_then_goes_on():
    table = seated(lies(), ["easy", None, "easy"])
    table.hold(True, now=0.5)
    assert not table.tick(100)
    table.hold(False, now=100)
    table.set_pace(3, now=100)
    assert (table.tick(102), table.tick(103)) == (False, True)


@pytest.mark.parametrize("seed", range(5))
def test_a_persons_contest_counts_before_a_bots(seed):
    table = window(seed=seed, hands=["rumor", "rumor", "feat"], discards={"feat": 9})
    table.submit(1, table.prompt, "B contests", now=0)
    table.tick(table.due)
    assert [move.text for move in table.match.moves if "contests" in move.text] == ["B contests"]


def test_an_answer_stays_private_until_the_window_closes():
    table = window(["easy", None, None])
    before = table.update(2, 0)
    table.submit(1, table.prompt, "B contests", now=0)
    assert table.update(2, 0) == before
    assert (table.due, table.update(1, 0).offers) == (None, ())


@pytest.mark.parametrize(
    ("seat", "prompt", "move"),
    [(1, 0, "B contests"), (1, 1, "C contests"), (1, 1, "card feat"), (1, 1, "B flips")],
)
def test_a_stale_foreign_or_wrong_move_changes_nothing(seat, prompt, move):
    table = window()
    before = table.update(seat, 0)
    with pytest.raises(MoveError):
        table.submit(seat, prompt, move, now=0)
    assert table.update(seat, 0) == before


def test_a_double_tap_flips_one_card():
    table = seated(crown("A1 explores island 1; card rope", "rover scout"), [None, "easy"])
    prompt = table.prompt
    table.submit(0, prompt, "A flips", now=0)
    with pytest.raises(MoveError, match="moved on"):
        table.submit(0, prompt, "A flips", now=0)


def test_a_person_can_play_a_boon_on_a_bots_turn():
    scene = crown("A1 explores island 1; card spyglass; A stops; A ends the turn")
    table = seated(scene, [None, "easy"])
    update = table.update(0, 0)
    assert (update.must_answer, [offer.move for offer in update.offers]) == (
        False,
        ["A plays spyglass"],
    )
    table.submit(0, update.prompt, "A plays spyglass", now=0.5)
    assert table.update(0, 0).view.islands[0].top is not None
    assert table.due >= 1.5


def test_a_bot_can_play_a_boon_before_a_person_decides():
    scene = crown("A1 explores island 1; card net; A stops; A ends the turn")
    table = seated(scene.play("B1 explores island 1; card crown"), ["easy", None])
    assert table.update(1, 0).offers == ()
    table.tick(table.due)
    assert (scene["hands"], table.update(1, 0).must_answer) == ([["crown"], []], True)


@pytest.mark.parametrize("game", GAMES)
def test_a_seeded_table_plays_the_same_game_at_any_pace(game):
    def played(pace):
        match = deckhands.new_match(game, 4, seed=5)
        table = Table(match, ["random", None, "easy", "random"], 0, seed=5, pace=pace)
        while not match.over:
            update = table.update(1, 0)
            if update.must_answer:
                table.submit(1, update.prompt, next(o.move for o in update.offers if o.move), 0)
            else:
                table.hold(bool(pace), 0)
                table.hold(False, 0)
                assert table.tick(table.due)
        return match.moves

    assert played(0) == played(2)


def test_the_first_seating_is_random():
    sitters = [Sitter(), Sitter("easy"), Sitter("random")]
    assert len({tuple(first_seating(sitters, Rng(seed))) for seed in range(60)}) == 6


def test_in_a_rematch_the_winner_plays_last_and_the_circle_keeps_its_order():
    assert rematch_seating(list("abcd"), winner=1) == list("cdab")
