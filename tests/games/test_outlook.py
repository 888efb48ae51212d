"""The marks of who could win in a turn of Sea of Lies, and of whom a tale would hit."""

import pytest
from support.random_games import positions, random_match
from support.scenes import character, lies

from deckhands.core.rng import Rng
from deckhands.games.sea_of_lies.events import ByHandBegan
from deckhands.games.sea_of_lies.outlook import outlook


def test_no_win_comes_unmarked_and_no_mark_depends_on_a_hidden_card():
    wins, marked, seen = 0, 0, 0
    for seed in range(150):
        match, rng = random_match("sea-of-lies", seed)
        marks = {}
        for _ in positions(match, rng):
            view = match.view(None)
            if view.phase in ("tell", "contest") and (view.turns, view.phase) not in marks:
                marks[view.turns, view.phase] = found = outlook(match.state)
                seen, marked = seen + len(view.seats), marked + len(found.could_win)
                if view.turns % 9 == 0:
                    assert outlook(match.game.glance(match.state, 0, Rng(seed))) == found
        last = [found for (turn, _), found in marks.items() if turn == match.state.turns]
        if match.over and not any(isinstance(one, ByHandBegan) for one in match.all_events()):
            wins += 1
            assert all(match.winners[0] in found.could_win for found in last), seed
    assert wins > 50
    assert marked < seen / 5


@pytest.mark.parametrize(
    ("crew", "told", "could_win"),
    [
        ([10, 12, 12], "", ()),
        ([11, 12, 12], "", (0,)),  # 2 from a wrong contest, and 2 from the rumor
        ([11, 12, 12], "A plays feat as feat", ()),
        ([3, 13, 12], "A plays feat as feat", (1,)),
        ([1, 13, 12], "A plays feat as feat", ()),  # a liar with 1 crew can pay only that
    ],
)
def test_a_seat_is_marked_only_within_reach_of_the_goal(crew, told, could_win):
    own = character("own", "gain 1", "steal 2", "gain 1")
    scene = lies("own gambler parrot", cards=[own], crew=crew).play(f"card rumor; {told}")
    assert outlook(scene.match.state).could_win == could_win


@pytest.mark.parametrize(
    ("effect", "aim", "targets"),
    [
        ("gain 2", "", ()),
        ("steal 1", " at B", (1,)),
        ("steal 2 from the leader", "", (2,)),
        ("each loses 1", "", (1, 2)),
    ],
)
def test_a_tale_targets_those_whom_it_would_hit_though_nobody_chose_them(effect, aim, targets):
    scene = lies("own gambler parrot", cards=[character("own", effect)], crew=[3, 3, 5])
    scene.play(f"card rumor; A plays feat as feat{aim}")
    assert outlook(scene.match.state).targets == targets
