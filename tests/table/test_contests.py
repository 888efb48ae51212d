"""Who gets to contest: by a race, or by lot."""

from collections import Counter

import pytest
from support.scenes import lies
from support.tables import at

from deckhands.protocol import commands

FOUR = "pillager gambler parrot lookout"


def window(seats="0 1 2 3", **settings):
    """Every feat is in sight of the last seat, so a bot there is sure to contest."""
    scene = lies(FOUR, hands=["rumor", "rumor", "rumor", "feat"], discards={"feat": 9})
    return at(scene.play("card rumor; A plays rumor as feat"), seats, **settings)


def answers(party):
    return [move for move in party.moves if move.endswith(("contests", "passes"))]


@pytest.mark.parametrize(
    ("seats", "mode"),
    [("0 1 easy easy", "race"), ("easy 0 easy easy", "relaxed"), ("0 0 1 2", "relaxed")],
)
def test_it_is_a_race_when_several_people_each_have_a_device(seats, mode):
    assert window(seats).devices[0].update.window == mode


def test_of_two_contests_at_once_one_counts_and_the_loser_is_told():
    party = window()
    _, bob, cy, _ = party
    bob.play("B contests")
    cy.play("C contests")
    party.wait(0.3)
    assert answers(party) == ["B contests"]
    assert cy.notices("lost-race") == ["Bob contested faster. You lose nothing."]
    assert (bob.notices("lost-race"), cy.update.view.crew[2]) == ([], 3)


def race(lags, reactions):
    party = window()
    racers = party.devices[1:3]
    for device, lag in zip(racers, lags, strict=True):
        for round_trip in (lag + 1, lag, lag + 2):
            device.subscriber.measure(round_trip)
    arrivals = [lag + reaction for lag, reaction in zip(lags, reactions, strict=True)]
    for arrival, device, letter in sorted(zip(arrivals, racers, "BC", strict=True)):
        party.wait(arrival - party.now)
        device.attempt(f"{letter} contests")
    party.wait(1)
    return answers(party)


def test_a_seat_with_150_ms_more_round_trip_that_reacts_50_ms_sooner_wins():
    assert race(lags=(0.02, 0.17), reactions=(0.55, 0.5)) == ["C contests"]
    assert race(lags=(0.02, 0.17), reactions=(0.5, 0.55)) == ["B contests"]


def test_no_more_than_250_ms_of_round_trip_is_forgiven():
    assert race(lags=(0, 0.32), reactions=(0.55, 0.5)) == ["B contests"]


def test_a_contest_after_the_grace_period_is_refused():
    party = window()
    _, bob, cy, _ = party
    prompt = cy.update.prompt
    bob.play("B contests")
    party.now = 0.31
    assert cy.send(commands.Play, 2, prompt, "C contests").reason == "stale"
    assert answers(party) == ["B contests"]


def test_a_reaction_counts_from_when_the_prompt_was_first_sent_to_that_seat():
    party = at(lies(FOUR).play("card rumor"), "0 1 2 3")
    ann, bob, cy, _ = party
    cy.drop()
    ann.play("A plays rumor as feat")
    party.wait(2)
    cy.connect()
    party.wait(0.5)
    bob.tab().play("B contests")
    party.wait(0.1)
    cy.play("C contests")
    party.wait(1)
    assert answers(party) == ["C contests"]


def test_a_racing_contest_is_shown_to_nobody_and_ends_when_all_have_answered():
    party = window()
    ann, bob, cy, di = party
    told = [len(device.frames) for device in (ann, cy, di)]
    bob.play("B contests")
    assert [len(device.frames) for device in (ann, cy, di)] == told
    assert bob.attempt("B passes").reason == "stale"
    cy.play("C passes")
    di.play("D passes")
    assert answers(party) == ["C passes", "D passes", "B contests"]


@pytest.mark.parametrize("upset", ["pause", "restart"])
def test_a_pause_or_a_restart_settles_a_grace_period(upset):
    party = window()
    ann, bob, cy, _ = party
    cy.subscriber.measure(0.2)
    party.wait(1)
    bob.play("B contests")
    cy.play("C contests")
    if upset == "pause":
        ann.do(commands.Pause, True)
    else:
        party.restart(reconnect=False)
    assert answers(party) == ["C contests"]


def test_bots_answer_once_every_person_present_has():
    party = window("0 1 2 easy")
    _, bob, cy = party
    cy.drop()
    party.wait(2)
    assert answers(party) == []
    bob.play("B passes")
    party.wait(0.5)
    assert answers(party) == ["B passes", "D contests"]


def test_bots_answer_after_four_seconds():
    party = window("0 1 2 easy")
    party.wait(3.99)
    assert answers(party) == []
    party.wait(0.01)
    assert answers(party) == ["D contests"]


def test_no_bot_cuts_into_a_grace_period():
    party = window("0 1 2 easy")
    party.wait(3.9)
    party.devices[1].play("B contests")
    party.wait(1)
    assert answers(party) == ["B contests"]


@pytest.mark.parametrize("answer", ["B contests", "B passes"])
def test_a_relaxed_answer_is_private_and_survives_a_restart(answer):
    party = window(contests="relaxed")
    ann, bob, cy, di = party
    told = [len(device.frames) for device in (ann, cy, di)]
    bob.play(answer)
    assert [len(device.frames) for device in (ann, cy, di)] == told
    party.restart()
    assert (answers(party), bob.update.offers, cy.update.answer) == ([], (), None)
    assert bob.update.answer in answer
    cy.play("C passes")
    di.play("D passes")
    assert sorted(answers(party)) == [answer, "C passes", "D passes"]


def test_a_relaxed_contest_is_drawn_among_people_before_bots():
    drawn = Counter()
    for seed in range(30):
        party = window("0 1 2 easy", contests="relaxed", seed=seed)
        _, bob, cy = party
        bob.play("B contests")
        party.wait(8)
        cy.play("C contests")
        party.wait(0.5)
        drawn.update(answers(party))
        loser = cy if answers(party) == ["B contests"] else bob
        assert len(loser.notices("lost-draw")) == 1
    assert drawn.keys() == {"B contests", "C contests"}
    assert drawn.total() == 30


def test_a_window_keeps_its_mode_when_the_host_changes_the_setting():
    party = window(contests="relaxed")
    ann, bob, cy, di = party
    bob.play("B contests")
    ann.configure(contests="race")
    cy.play("C passes")
    assert answers(party) == []
    di.play("D passes")
    assert answers(party)[-1] == "B contests"
