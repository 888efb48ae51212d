"""Hints, and the coach's look back at a match."""

import asyncio
import gc
import json
import re
import threading
import weakref

import pytest
import tomli_w
from support.clients import http
from support.languages import PSEUDO, plain_words, texts_in
from support.marks import mostly_slow
from support.random_games import positions, random_match
from support.scenes import CASES, character, crown, lies, offers_of
from support.tables import at

import deckhands
from deckhands.bots import new_coach
from deckhands.bots.seat import Seat
from deckhands.client import http_requests
from deckhands.client.connection import AskHint
from deckhands.client.online_player import OnlinePlayer
from deckhands.core.moves import NOTHING
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.packs.record_files import record_data
from deckhands.protocol.commands import Start
from deckhands.protocol.messages import Notice, Update
from deckhands.protocol.refusals import RefusedError
from deckhands.server.work_queues import ThreadQueue
from deckhands.service.coach import analysis_of, analysis_within, hint_for
from deckhands.service.replays import replay_of
from deckhands.text.grammar import Voice
from deckhands.text.wording import all_worded

both_games = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def hint_at(scene, seats, device=0, language="en"):
    party = at(scene, seats)
    return all_worded(hint_for(party.table.solo_position(party.devices[device].token)), language)


def analysed(scene):
    return all_worded(analysis_of(record_of(scene.match), "ABCDEFG"), "en")


def test_a_hint_counts_the_cards_in_sight():
    def hint(discarded):
        scene = lies(crew=[6, 6, 1], hands=["rumor", "feat", "rumor"], discards={"feat": discarded})
        return hint_at(scene.play("card rumor; A plays rumor as feat"), "easy 0 easy")

    assert hint(9).move == "B contests"
    assert hint(9).reason == "All ten Great Feats are in sight, so it must be a lie."


def test_a_hint_is_given_in_portuguese():
    scene = lies(crew=[6, 6, 1], hands=["rumor", "feat", "rumor"], discards={"feat": 9})
    hint = hint_at(scene.play("card rumor; A plays rumor as feat"), "easy 0 easy", language="pt-BR")
    assert hint.label == "Mentira!"
    assert hint.reason == "Todos os dez Grandes Feitos estão à vista, então só pode ser mentira."


@pytest.mark.parametrize("seed", mostly_slow(range(6)))
def test_no_reason_in_sea_of_lies_is_untranslated(seed):
    reasons = []
    for match in positions(*random_match("sea-of-lies", seed), most=80):
        for seat in match.waiting if not match.state.bots_move else ():
            coach, moves = new_coach(match.game), match.legal_moves(seat)
            reasons.append(
                coach.advise(Seat(match, seat, Rng(0)), moves, Voice("ABCDEFG", seat)).reason
            )
    assert reasons
    assert plain_words(" ".join(reason.worded(PSEUDO) for reason in reasons)) == []


def test_a_mistake_names_a_seat_after_its_role_in_each_language():
    scene = lies(crew=[10, 6, 1], hands=["feat"] * 3, main_deck=5, discards={"feat": 6})
    record = record_of(scene.play("card rumor; A plays feat as feat; B passes; card rumor").match)
    slips = [slip for slip in analysis_of(record, record.names()).slips if slip.seat == 1]
    words = texts_in(slips, {"situation", "played", "better", "reason"})
    assert plain_words(" ".join(words)) == []
    assert slips[0].situation.worded("pt-BR").startswith("O Saqueador diz que é um Grande Feito")


def test_a_hint_gives_exact_odds():
    scene = crown("A1 explores island 1; card crown; A stops", rules={"sunsets": 1})
    scene.play("A equips A1 with crown; A ends the turn")
    hint, odds = hint_at(scene, "easy 0"), {one.move: one.odds for one in offers_of(scene.match, 1)}
    assert hint.move == "B1 robs A1"
    assert f"{odds[hint.move]:.0%} of the time, which takes 10 points off" in hint.reason


@pytest.mark.parametrize(
    ("seats", "device", "words"),
    [
        ("0 1 easy", 0, "plays alone"),
        ("0 0 easy", 0, "plays alone"),
        ("easy 0 easy", 0, "no move just now"),
    ],
)
def test_a_hint_is_only_for_a_lone_player_with_a_move(seats, device, words):
    with pytest.raises(RefusedError, match=words):
        hint_at(lies().play("card rumor"), seats, device)


def test_an_onlooker_gets_no_hint():
    party = at(lies().play("card rumor"), "0 easy easy")
    with pytest.raises(RefusedError, match="plays alone"):
        party.table.solo_position(party.join().token)


def test_the_coach_admits_that_it_cannot_read_a_card_by_hand():
    scene = lies("own pillager parrot", cards=[character("own", feat="by hand: sing")])
    with pytest.raises(RefusedError, match="cannot read"):
        hint_at(scene.believed("card feat; A plays feat as feat"), "0 easy easy")


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_every_position_has_a_legal_hint_with_a_reason(game, seed):
    given = 0
    for match in positions(*random_match(game.id, seed)):
        for seat in range(len(match.seats)):
            if (moves := match.legal_moves(seat)) and not match.state.bots_move:
                moves = (NOTHING,) * (seat not in match.waiting) + moves
                move, reason = new_coach(game).advise(
                    Seat(match, seat, Rng(0)), moves, Voice(match.pack.short_names(match.seats))
                )
                assert move in moves
                assert len(str(reason).split()) > 3
                given += 1
        if given > 50:
            break
    assert given


def test_a_thrown_win_is_the_costliest_move():
    scene = lies(crew=[14, 12, 12]).play("card hogwash; A plays hogwash as feat; B contests")
    (slip,) = analysed(scene).slips
    assert (slip.seat, slip.step, slip.cost > 0.3) == (0, 0, True)
    assert slip.better.startswith("Play Great Feat as a Great Feat")
    assert slip.reason == "It is true, and it wins the game."


def test_a_move_is_judged_on_what_the_seat_could_know():
    def slips(card):
        hands = [card, "feat", "feat"]
        scene = lies(crew=[10, 6, 1], hands=hands, main_deck=5, discards={"feat": 6})
        scene.play(f"card rumor; A plays {card} as feat; B passes")
        scene.play("" if scene.match.over else "card rumor")
        return [slip for slip in analysed(scene).slips if slip.seat == 1]

    assert slips("feat") == slips("hogwash") != []


def test_ending_the_game_from_behind_is_a_slip():
    scene = crown("A ends the turn; B1 explores island 1; card crab;", rules={"sunsets": 1})
    scene.play("die 1; die 8; B ends the turn; A1 explores island 1; card spyglass; A flips")
    scene.play("card crown; A plays spyglass; card sunset;" + "card crab;" * 3 + "card bats;" * 2)
    analysis = analysed(scene.play("A flips"))
    last = max(analysis.slips, key=lambda slip: slip.step)
    assert (last.played, last.better, last.cost > 0.2) == ("Flip another", "Stop", True)
    assert analysis.moments[-1].chances == (0, 1)


@pytest.mark.parametrize("game", mostly_slow(GAMES.values()), ids=GAMES)
def test_the_chances_follow_the_replay_turn_by_turn(game):
    record = record_of(deckhands.load_match(CASES / game.id / "whole-game-3.toml"))
    analysis, updates = analysis_of(record, "ABC"), replay_of(record, "all").updates
    *moments, last = analysis.moments
    assert [moment.turn for moment in moments] == list(range(1, updates[-1].view.turns + 1))
    assert all(updates[moment.step].view.turns == moment.turn for moment in moments)
    assert all(sum(moment.chances) == pytest.approx(1, abs=0.01) for moment in moments)
    assert (last.step, last.chances[updates[-1].view.winners[0]]) == (len(updates) - 1, 1)
    assert 0 < len(analysis.slips) <= 9


def test_replay_prints_the_coachs_report(run):
    path = CASES / "sea-of-lies" / "whole-game-4.toml"
    told, report = run("replay", path, "--coach"), run("replay", path, "--coach", "--json")
    slip = json.loads(report.stdout)["coach"]["slips"][0]
    assert "Chance of winning" in told.stdout
    assert f'Better: {slip["better"]}\n  Coach: "{slip["reason"]}' in told.stdout


def test_plain_mode_gives_a_hint_and_asks_again(run):
    result = run("play", "sea-of-lies", "--plain", "--seed", 3, typed="h\nh\n")
    before, first, second = result.stdout.split("\nHint: ")
    assert "Type h for a hint." in before
    assert first.splitlines()[0] == second.splitlines()[0]
    assert "  1. " in first


async def test_a_server_gives_hints_and_analyses(serve):
    server = serve()
    visit = OnlinePlayer(http_requests.open_table(server.url, "Ann", speed="instant"))
    await visit.send(Start(0))
    while not (isinstance(update := await visit.receive(), Update) and update.must_answer):
        pass
    await visit.send(AskHint())
    while not isinstance(notice := await visit.receive(), Notice):
        pass
    await visit.close()
    assert any(notice.text.startswith(f"Hint: {offer.label}") for offer in update.offers)

    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml")
    record = tomli_w.dumps(record_data(record_of(match))).encode()
    status, analysis, _ = http(f"{server.url}/api/v1/analyses", record)
    assert (status, analysis["moments"][-1]["chances"][match.winners[0]]) == (200, 1)
    assert http(f"{server.url}/api/v1/analyses", b"moves = 3")[0] == 422
    outline = http(f"{server.url}/api/v1/analyses?only=moments", record)[1]
    assert outline == analysis | {"slips": []} != analysis


async def test_reports_that_would_queue_too_long_are_refused():
    work, release = ThreadQueue(most_at_once=1), threading.Event()
    first = asyncio.create_task(work.run(release.wait))
    await asyncio.sleep(0)
    with pytest.raises(RefusedError, match="busy"):
        await work.run(int)
    release.set()
    assert (await first, await work.run(int)) == (True, 0)


async def test_work_whose_caller_leaves_is_let_go_of_unless_it_has_begun():
    class Job:
        def __call__(self):
            raise AssertionError("nobody is waiting for this")

    work, release, job = ThreadQueue(most_at_once=2), threading.Event(), Job()
    begun, waiting = (asyncio.create_task(work.run(one)) for one in (release.wait, job))
    kept = weakref.ref(job)
    try:
        await asyncio.sleep(0)
        begun.cancel()
        waiting.cancel()
        await asyncio.wait([waiting])
        del job, waiting
        gc.collect()
        assert kept() is None
        later = asyncio.create_task(work.run(int))
        await asyncio.sleep(0)
        with pytest.raises(RefusedError, match="busy"):
            await work.run(int)
    finally:
        release.set()
    assert (await later, begun.cancelled()) == (0, True)


def test_a_report_that_takes_too_long_is_given_up():
    record = record_of(deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml"))
    with pytest.raises(RefusedError, match="deckhands replay FILE --coach"):
        analysis_within(0, record, 400)


@pytest.mark.slow
def test_a_reason_never_argues_against_its_move():
    reasons = []
    for seed in range(4):
        for match in positions(*random_match("sea-of-lies", seed)):
            for seat in match.waiting if not match.state.bots_move else ():
                coach, moves = new_coach(match.game), match.legal_moves(seat)
                move, reason = coach.advise(
                    Seat(match, seat, Rng(0)), moves, Voice(match.pack.short_names(match.seats))
                )
                reasons.append(f"{move.text.split()[1]}: {reason}")
    seldom = "(less than 1|about [1-4]) times? in 10"
    assert any(re.match(f"contests: it is a lie only {seldom}, but", one) for one in reasons)
    assert not [one for one in reasons if re.search(f"so it [a-z ]+ {seldom}", one)]
