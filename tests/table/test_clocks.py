"""Time at a table: clocks, automatic moves, absences, pauses and the bots' pace."""

import pytest
from support.scenes import crown, lies
from support.tables import Party, at

from deckhands.bots import new_bot
from deckhands.protocol import commands
from deckhands.table.bot_runner import BotJob, Bots

TOLD = "card rumor; A plays rumor as feat"
# C holds a challenge boon, and so does B, whom A robs.
ROBBERY = (
    "A ends the turn; B1 explores island 1; card grog; B stops; B ends the turn;"
    "C1 explores island 1; card grog; C stops; C ends the turn; A1 robs B; die 5; die 5"
)


def robbery(seats="0 1 2", **settings):
    return at(crown(ROBBERY, "scout bruiser rover"), seats, **settings)


def tale(seats="0 1 2", **settings):
    return at(lies().play("card rumor"), seats, **settings)


def test_a_bot_makes_the_move_of_someone_whose_minute_runs_out():
    party = tale()
    ann, bob, _ = party
    assert ann.update.clock == bob.update.clock
    party.wait(59.9)
    assert (ann.update.clock.total, ann.update.must_answer, len(party.moves)) == (60, True, 1)
    party.wait(0.3)
    assert party.moves[1].startswith("A plays")
    assert (ann.notices("timed-out"), bob.notices("timed-out")) == (["Your time ran out."], [])


@pytest.mark.parametrize("contests", ["race", "relaxed"])
@pytest.mark.parametrize(("clocks", "seconds"), [("normal", 10), ("slow", 30)])
def test_running_out_passes_in_a_window(contests, clocks, seconds):
    party = at(lies().play(TOLD), "0 1 2", contests=contests, clocks=clocks)
    party.wait(seconds - 0.1)
    assert len(party.moves) == 2
    party.wait(0.1)
    assert party.moves[2:4] == ["B passes", "C passes"]


@pytest.mark.parametrize(
    ("seats", "clocks"), [("0 1 2", "off"), ("0 0 0", "normal"), ("0 easy easy", "normal")]
)
def test_there_are_no_clocks_if_the_host_says_so_or_one_device_plays(seats, clocks):
    party = tale(seats, clocks=clocks)
    party.wait(10**6)
    assert (party.devices[0].update.clock, len(party.moves)) == (None, 1)


@pytest.mark.parametrize("late", [-0.01, 0, 0.05, 0.2])
def test_a_move_that_arrives_as_its_clock_runs_out_is_made_once(late):
    party = tale()
    ann = party.devices[0]
    prompt = ann.update.prompt
    party.wait(min(60 + late, 60.0) - 0.001)
    party.now = 60 + late  # the timer has not fired yet
    refusal = ann.send(commands.Play, 0, prompt, "A plays rumor as feat")
    party.wait(1)
    assert [move for move in party.moves if move[0] == "A"] == ["A plays rumor as feat"]
    assert refusal is None


@pytest.mark.parametrize(("late", "counts"), [(-0.01, True), (0, False), (0.01, False)])
def test_a_contest_that_arrives_as_the_window_runs_out_counts_or_is_refused(late, counts):
    party = at(lies().play(TOLD), "0 1 2")
    bob = party.devices[1]
    prompt, party.now = bob.update.prompt, 10 + late
    refusal = bob.send(commands.Play, 1, prompt, "B contests")
    party.wait(1)
    answers = [move for move in party.moves if move[0] == "B"]
    assert (answers, refusal is None) == (["B contests" if counts else "B passes"], counts)


def test_a_bystander_passes_by_itself_which_is_no_time_out():
    party = robbery(clocks="off")
    _, bob, cy = party
    assert (cy.update.auto.left, bob.update.auto) == (3, None)
    party.wait(3)
    assert (party.moves[-1], cy.notices("timed-out")) == ("C passes", [])
    party.wait(100)
    assert bob.update.must_answer


def test_a_bystander_who_taps_wait_has_the_whole_window():
    party = robbery()
    cy = party.devices[2]
    party.wait(2)
    cy.do(commands.Wait, 2, cy.update.prompt)
    party.wait(7.9)
    assert (cy.update.auto, cy.update.must_answer) == (None, True)


def test_a_reload_does_not_cancel_a_wait():
    party = at(crown("A1 explores island 1; card sunset"), "0 easy")
    (ann,) = party
    ann.do(commands.Wait, 0, ann.update.prompt)
    ann.drop()
    assert ann.connect().update.auto is None


def test_a_boon_restarts_the_windows_clock():
    party = robbery()
    party.wait(9)
    party.devices[1].play("B plays grog on defender")
    update = party.devices[2].update
    assert (update.clock.left, update.must_answer) == (10 + sum(update.durations), True)


def test_a_turn_with_nothing_left_ends_by_itself():
    party = at(crown("A1 explores island 1; card sunset"), "0 easy")
    party.wait(3)
    assert party.moves[-1] == "A ends the turn"


def test_a_turn_with_a_boon_left_to_play_does_not():
    party = at(crown("A1 explores island 1; card spyglass; A stops"), "0 easy")
    party.wait(100)
    assert party.moves[-1] == "A stops"


def test_a_player_can_turn_both_off():
    for party, device in [
        (robbery(clocks="off"), 2),
        (at(crown("A1 explores island 1; card sunset"), "0 easy"), 0),
    ]:
        player, before = party.devices[device], party.moves
        player.do(commands.EditPerson, player.person, auto_pass=False, auto_end=False)
        party.wait(100)
        assert party.moves == before


def test_the_bot_that_hires_for_someone_also_pays(monkeypatch):
    monkeypatch.setattr("deckhands.bots.sunken_crown.EasyBot.choose", lambda _, __, moves: moves[0])
    scene = crown("A1 explores island 1; card lantern; A flips; card cook", "rover scout")
    party = at(scene, "0 1")
    party.wait(63)
    assert party.moves[-2:] == ["A hires cook", "A pays lantern"]
    assert party.devices[0].update.must_answer


def test_two_time_outs_in_a_row_make_a_player_away_until_they_tap():
    party = at(lies().play(TOLD), "0 1 2")
    ann, bob, cy = party
    cy.play("C passes")
    party.wait(10)
    assert ann.table.players[1].bot is None
    party.wait(ann.update.clock.left)
    assert (ann.table.players[1].bot, ann.table.people[1].away) == ("normal", True)
    assert ann.notices("away") == ["Bob is away, and a bot covers the seat."]
    bob.do(commands.Back, bob.person)
    assert (ann.table.players[1].bot, ann.table.people[1].away) == (None, False)


def test_a_move_between_two_time_outs_breaks_the_row():
    party = at(lies().play(TOLD), "0 1 2")
    ann, bob, cy = party
    party.wait(10)
    bob.play(next(offer.move for offer in bob.update.offers if offer.move))
    party.wait(10)
    assert [person.away for person in ann.table.people] == [False, False, True]
    assert len(cy.notices("timed-out")) == 2


def test_a_bot_covers_after_thirty_seconds_without_a_connection():
    party = tale(clocks="off")
    ann, bob, _ = party
    ann.drop()
    party.wait(29.9)
    assert (bob.table.people[0].connected, bob.table.players[0].bot) == (False, None)
    party.wait(0.3)
    assert (bob.table.players[0].bot, len(party.moves)) == ("normal", 2)
    ann.connect()
    assert bob.table.players[0].bot is None


def test_a_second_tab_keeps_a_player_present():
    party = tale(clocks="off")
    party.devices[0].tab()
    party.devices[0].drop()
    party.wait(100)
    assert len(party.moves) == 1


def test_a_bots_answer_is_dropped_when_its_player_returns():
    party = tale()
    ann = party.devices[0]
    ann.drop()
    party.wait(30.05)
    ann.connect()
    party.wait(59)
    assert (len(party.moves), ann.update.must_answer) == (1, True)


def test_the_match_waits_for_a_week_when_no_player_is_there():
    party = tale("easy 0 easy")
    (bob,) = party
    onlooker = party.join()
    bob.drop()
    party.wait(7 * 86400)
    assert (len(party.moves), party.table.due) == (1, None)
    assert onlooker.update.status == "The game waits for its players to come back."
    bob.connect()
    party.wait(1)
    assert bob.update.must_answer


def test_a_pause_freezes_clocks_and_refuses_moves_and_they_start_afresh():
    party = tale()
    ann, _, _ = party
    party.wait(50)
    ann.do(commands.Pause, True)
    party.wait(1000)
    assert (ann.update.clock, ann.update.offers, ann.table.phase) == (None, (), "paused")
    assert ann.attempt("A plays rumor as feat").text == "The game is paused."
    party.restart()
    assert ann.table.phase == "paused"
    ann.do(commands.Pause, False)
    assert (ann.update.clock.left, len(party.moves)) == (60, 1)


def test_a_bots_answer_is_dropped_by_a_pause():
    party = tale("easy 0 1")
    party.wait(0.7)
    party.devices[0].do(commands.Pause, True)
    party.wait(100)
    party.devices[0].do(commands.Pause, False)
    party.wait(0.7)
    assert len(party.moves) == 1


def test_clocks_start_afresh_after_a_restart():
    party = tale()
    party.wait(50)
    party.restart()
    assert party.devices[0].update.clock.left == 60


@pytest.mark.parametrize(
    ("speed", "seconds"), [("slow", 1.6), ("normal", 0.8), ("fast", 0.32), ("instant", 0.1)]
)
def test_a_bot_moves_when_its_time_has_come_and_no_sooner(speed, seconds):
    party = tale("easy 0 easy", speed=speed)
    party.wait(seconds - 0.01)
    assert party.devices[0].update.status == "Waiting for the Pillager."
    party.wait(0.011)
    assert party.devices[0].update.must_answer


def test_the_bots_wait_longer_when_there_is_more_to_read():
    party = at(lies().play(TOLD), "easy 0 easy")
    (bob,) = party
    bob.play("B contests")
    party.wait(0.5)
    bob.play(next(offer.move for offer in bob.update.offers if offer.move))
    assert party.table.due - party.now == 2
    party.wait(2)
    assert party.table.due - party.now == pytest.approx(sum(bob.update.durations) + 0.8)


@pytest.mark.parametrize("hand", ["feat", "hogwash"])
@pytest.mark.parametrize("answer", ["B passes", "B contests"])
def test_the_bots_take_as_long_whatever_they_hold_or_answer(hand, answer):
    party = at(
        lies(hands=["rumor", "rumor", hand], discards={"feat": 9}).play("card rumor"), "0 0 easy"
    )
    party.devices[0].play("A plays rumor as feat")
    party.wait(5)
    party.devices[0].play(answer)
    assert party.table.due == 5.5


@pytest.mark.parametrize("fault", ["raises", "cheats"])
@pytest.mark.parametrize(("level", "answer"), [("easy", "contests"), ("normal", "passes")])
def test_a_bot_that_fails_is_replaced_for_that_move(fault, level, answer, monkeypatch):
    """The normal bot stands in, and sees through the lie, unless it is the one that is broken."""
    scene = lies(crew=[9, 6, 6], hands=["rumor", "feat", "feat"], discards={"feat": 8})
    party = at(scene.play("card rumor"), f"0 {level} {level}")
    with monkeypatch.context() as patch:
        broken = {"raises": lambda *_: 1 / 0, "cheats": lambda *_: party.match.moves[0]}
        patch.setattr(type(new_bot(party.match.game, level)), "choose", broken[fault])
        party.devices[0].play("A plays rumor as feat")
        party.wait(8)
    assert any(move.endswith("contests") for move in party.moves[2:4]) == (answer == "contests")
    assert any(move.startswith("B plays") for move in party.moves)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_that_has_not_begun_to_think_is_waited_for(level):
    party = at(lies().play("card rumor"), f"0 {level} {level}")
    party.bots_think = False
    party.devices[0].play("A plays rumor as feat")
    party.wait(20)
    assert party.moves[-1] == "A plays rumor as feat"
    party.table.referee.bot_runner.job.run()
    party.wait(0)
    assert party.moves[-1] != "A plays rumor as feat"


@pytest.mark.parametrize("game", ["sea-of-lies", "sunken-crown"])
def test_hard_bots_that_never_get_to_search_play_just_as_normal_ones(game, monkeypatch):
    monkeypatch.setattr(BotJob, "search", lambda _: None)
    played = {}
    for level in ("hard", "normal"):
        party = Party("Ann", game=game, seats=3, bots=(level,))
        (ann,) = party
        ann.do(commands.EditPerson, ann.person, plays=False)
        ann.start()
        party.wait(120)
        played[level] = party.moves, party.table.take_overruns()
    assert played["hard"][0] == played["normal"][0]
    assert played["hard"][1] > 40
    assert played["normal"][1] == party.table.take_overruns() == 0


def test_a_hard_bot_that_answers_in_time_is_not_replaced(monkeypatch):
    scene = lies(crew=[9, 6, 6], hands=["rumor", "feat", "secret"], discards={"feat": 9})
    match, seen = scene.play("card rumor; A plays rumor as feat").match, []

    class Slow:
        def choose(self, seat, moves):
            seen.append(([move.text for move in job.answers()], job.overruns()))
            return next(move for move in moves if move.is_pass)

    monkeypatch.setattr(Bots, "at", lambda *_: Slow())
    job = BotJob(match, {1: "hard"}, Bots(match.game), (), seed=1)
    job.run()
    assert seen == [(["B contests"], 1)]
    assert ([move.text for move in job.answers()], job.overruns()) == (["B passes"], 0)


@pytest.mark.parametrize("first", ["B", "C"])
def test_two_who_share_a_phone_have_a_whole_clock_each(first):
    party = at(lies("pillager gambler parrot navigator").play(TOLD), "0 1 1 2")
    ann, phone, di = party
    clocks = [update.clock.left for update in (phone.update_of(1), di.update, ann.update)]
    assert clocks == [10, 10, 20]
    party.wait(9)
    told = len(ann.frames)
    phone.play(f"{first} passes")
    assert len(ann.frames) == told
    party.wait(9)
    assert (len(phone.notices("timed-out")), len(di.notices("timed-out"))) == (0, 1)
    phone.play(f"{'C' if first == 'B' else 'B'} contests")
    assert any(move.endswith("contests") for move in party.moves)


def test_one_who_runs_out_of_time_on_a_shared_phone_does_not_use_up_the_others():
    party = at(lies().play(TOLD), "0 1 1")
    _, phone = party
    party.wait(19)
    assert (len(phone.notices("timed-out")), phone.update_of(2).must_answer) == (1, True)
    party.wait(1)
    assert len(phone.notices("timed-out")) == 2


def test_after_a_stall_the_clocks_start_afresh_and_nobody_is_away():
    party = at(lies().play(TOLD), "0 1 2")
    ann, bob, cy = party
    cy.drop()
    party.now += 45
    party.table.restart_clocks(party.now)
    party.wait(0)
    party.settle()
    assert (bob.update.clock.left, ann.notices("away")) == (10, [])
    party.wait(9)
    bob.play("B contests")
    party.wait(1)
    assert "B contests" in party.moves


def test_a_lone_player_can_hold_the_bots_but_one_of_several_cannot():
    for seats, moves in [("easy 0 easy", 1), ("easy 0 1", 2)]:
        party = tale(seats)
        party.devices[0].do(commands.Hold, True)
        party.wait(2)
        assert len(party.moves) == moves
        party.devices[0].do(commands.Hold, False)
        party.wait(1)
        assert len(party.moves) == 2


@pytest.mark.parametrize("person_is_quicker", [True, False])
def test_a_bots_boon_lands_unless_a_persons_move_comes_first(person_is_quicker):
    scene = crown("A1 explores island 1; card net; A stops; A ends the turn")
    party = at(scene.play("B1 explores island 1; card crown"), "easy 0")
    before = len(party.moves)
    if person_is_quicker:
        party.devices[0].play("B stops")
    party.wait(1)
    assert party.moves[before] == ("B stops" if person_is_quicker else "A plays net on B")
