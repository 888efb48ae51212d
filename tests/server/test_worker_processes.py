"""The bots and the coach work in processes, which can be killed, hang or crash without harm."""

import asyncio
import gc
import json
import os
import sys
import time
from contextlib import asynccontextmanager, suppress
from functools import partial

import psutil
import pytest
import tomli_w
from support.clients import Gathering, http
from support.scenes import CASES
from support.servers import PATIENCE, Clock, eventually, server_here
from support.tables import Party

import deckhands
from deckhands.core.record import record_of
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack
from deckhands.packs.record_files import record_data
from deckhands.protocol import commands
from deckhands.protocol.refusals import RefusedError
from deckhands.server import workers
from deckhands.server.bot_pool import BotPool
from deckhands.server.work_queues import ProcessQueue
from deckhands.server.workers import Worker, WorkerLostError
from deckhands.service import coach

CRASH, HANG = partial(os._exit, 1), partial(time.sleep, 10 * PATIENCE)


@asynccontextmanager
async def closing(thing):
    try:
        yield thing
    finally:
        await thing.close()


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def workers_of(pid=None):
    children = (one for one in psutil.Process(pid).children() if not has_ended(one))
    return [one for one in children if "deckhands.server.worker_main" in one.cmdline()]


def losses(caplog):
    return [one.facts for one in caplog.records if getattr(one, "event", "") == "worker_lost"]


def bots_alone(game, level, **settings):
    party = Party("Ann", game=game, seats=3, bots=(level,), **settings)
    (ann,) = party
    party.bots_think = False
    ann.do(commands.EditPerson, ann.person, plays=False)
    ann.start()
    return party


async def play_on(party, moves, pool=None):
    """Each job is finished, in the pool or here, before the table's time moves on."""
    while len(party.moves) < moves and not party.match.over:
        job = party.table.referee.bot_runner.job
        await pool.run(job, lambda: None) if pool else job.run()
        party.wait(party.table.due - party.now)
    return party.moves


def harm_next(monkeypatch, step, harms):
    """The next calls for that step of a job each do one of `harms` in the worker instead."""
    harms = list(harms)

    async def harmed(worker, work, seconds, call=Worker.call):
        if harms and work.args[0].step == step:
            return await call(worker, harm := harms.pop(0), 0.01 if harm is HANG else seconds)
        return await call(worker, work, seconds)

    monkeypatch.setattr(Worker, "call", harmed)


@pytest.mark.parametrize(
    ("harm", "seconds"), [(CRASH, PATIENCE), (partial(divmod, 1, 0), PATIENCE), (HANG, 0.01)]
)
async def test_only_the_call_in_hand_is_blamed_for_a_death(harm, seconds, caplog):
    async with closing(Worker("test", "os", 0)) as worker:
        process = psutil.Process(await worker.call(os.getpid, PATIENCE))
        calls = worker.call(harm, seconds), worker.call(int, PATIENCE)
        errors = await asyncio.gather(*calls, return_exceptions=True)
        assert [error.had_begun for error in errors] == [True, False]
        await eventually(lambda: has_ended(process))
    assert len(losses(caplog)) == 1


async def test_a_worker_that_prints_or_refuses_goes_on():
    async with closing(Worker("test", "os", 0)) as worker:
        await worker.call(partial(print, "hello", flush=True), PATIENCE)
        with pytest.raises(RefusedError, match="no such file") as refused:
            await worker.call(partial(deckhands.load_match, "no-such-file.toml"), PATIENCE)
        assert (refused.value.reason, await worker.call(int, PATIENCE)) == ("illegal", 0)


async def test_a_worker_that_ignores_its_own_time_limit_is_killed(caplog):
    async with closing(Worker("test", "os", 0)) as worker:
        (process := psutil.Process(await worker.call(os.getpid, PATIENCE))).suspend()
        with pytest.raises(WorkerLostError):
            await worker.call(int, 0.01)
        await eventually(lambda: has_ended(process))
    assert losses(caplog) == [{"worker": "test", "cause": "hung"}]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
async def test_seeded_bots_play_the_same_in_workers(game, level):
    async with closing(BotPool(1)) as pool:
        there = await play_on(party := bots_alone(game, level), 60, pool)
    assert there == await play_on(bots_alone(game, level), 60)
    assert party.table.take_overruns() == 0


async def test_one_worker_follows_matches_with_different_house_rules():
    usual = house_pack(GAMES["sunken-crown"]).house_rules
    async with closing(BotPool(1)) as pool:
        for rules in (usual, {rule: not is_on for rule, is_on in usual.items()}):
            there, here = (bots_alone("sunken-crown", "normal", house_rules=rules) for _ in "ab")
            assert await play_on(there, 200, pool) == await play_on(here, 200)


@pytest.mark.parametrize("harms", [[CRASH], [HANG], [CRASH, CRASH]], ids=["crash", "hang", "twice"])
async def test_normal_bots_lose_nothing_when_their_worker_dies(harms, monkeypatch, caplog):
    party = bots_alone("sunken-crown", "normal")
    async with closing(BotPool(1)) as pool:
        await play_on(party, 30, pool)
        harm_next(monkeypatch, "prepare", harms)
        await play_on(party, 60, pool)
    assert party.moves == await play_on(bots_alone("sunken-crown", "normal"), 60)
    assert len(losses(caplog)) == len(harms)


async def test_a_position_that_kills_every_worker_does_not_stop_the_table(monkeypatch):
    party = bots_alone("sea-of-lies", "normal")
    harm_next(monkeypatch, "prepare", [CRASH] * 3)
    async with closing(BotPool(1)) as pool:
        assert len(await play_on(party, 20, pool)) >= 20


@pytest.mark.parametrize("harm", [CRASH, HANG], ids=["crash", "hang"])
async def test_a_slow_bots_death_costs_one_stand_in_move(harm, monkeypatch):
    party = bots_alone("sea-of-lies", "hard")
    harm_next(monkeypatch, "search", [harm])
    async with closing(BotPool(1)) as pool:
        await play_on(party, 30, pool)
    assert party.table.take_overruns() == 1


async def test_bots_wait_while_no_worker_can_start(monkeypatch, caplog):
    monkeypatch.setattr(workers, "_SECONDS_BETWEEN_STARTS", 0.01)
    async with closing(BotPool(1)) as pool:
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", "no-such-python")
            playing = asyncio.create_task(play_on(bots_alone("sea-of-lies", "easy"), 20, pool))
            await eventually(lambda: len(losses(caplog)) > 5)
        assert await playing == await play_on(bots_alone("sea-of-lies", "easy"), 20)


async def test_a_worker_forgets_a_match_that_no_table_has():
    kept = partial(
        eval, "len(__import__('sys').modules['deckhands.server.bot_worker']._matches)", {}
    )
    async with closing(BotPool(1)) as pool:
        for _ in range(3):
            await play_on(bots_alone("sea-of-lies", "easy"), 30, pool)
            gc.collect()
        assert await pool._quick.start().call(kept, PATIENCE) == 1


async def test_at_a_daily_table_nobody_is_asked_before_the_bots_have_chosen_their_boons(
    database, monkeypatch
):
    held, clock = [], Clock()

    async def noted(pool, job, on_answers, run=BotPool.run):
        await run(pool, job, on_answers)
        if job.optional:
            held.append(room._working is not None and not job.dropped)

    monkeypatch.setattr(BotPool, "run", noted)
    async with server_here(database, clock) as (server, url), Gathering(url) as gathering:
        wish = {"settings": {"game": "sunken-crown"}, "daily": {"date": "2027-03-14"}}
        ticket = await gathering.post("/tables", {"name": "Ann", **wish})
        room = await server.service.rooms.find(ticket["code"])
        ann = await gathering.enter(ticket)
        while len(held) < 3 and not room.table.match.over:
            if ann.must_answer:
                await ann.ask("play", **ann.move())
            clock.now += 1
            await room.read(lambda _: None)
            await asyncio.sleep(0.001)
    assert held[:3] == [True] * 3


async def test_a_report_whose_worker_dies_is_refused_in_words_and_the_next_is_made():
    async with closing(ProcessQueue(1, "reports", coach.__name__, PATIENCE)) as queue:
        with pytest.raises(RefusedError, match="the coach stopped"):
            await queue.run(CRASH)
        assert await queue.run(os.getpid) != os.getpid()


async def test_workers_start_when_first_needed_and_end_with_a_clean_stop(database):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-3.toml")
    record = tomli_w.dumps(record_data(record_of(match))).encode()
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        await gathering.told_tale()
        assert workers_of() == []
        status, *_ = await asyncio.to_thread(http, f"{url}/api/v1/analyses?seat=0", record)
        assert (status, len(workers_of())) == (200, 1)
    assert workers_of() == []


async def watch_hard_bots(gathering):
    (ann,) = await gathering.table("Ann", bots=["hard"], seats=3, speed="instant")
    await ann.do("edit_person", person=ann.latest("table")["you"][0], plays=False)
    await ann.do("start", match=0)
    await eventually(lambda: ann.latest("update") and ann.latest("update")["first"])
    return ann


@pytest.mark.slow
async def test_killed_workers_are_replaced_and_the_log_says_so(serve):
    server = serve("--log-format", "json")
    async with Gathering(server.url) as gathering:
        ann = await watch_hard_bots(gathering)
        for process in (killed := workers_of(server.process.pid)):
            process.kill()
        events = ann.latest("update")["first"]
        await eventually(lambda: ann.latest("update")["first"] > events + 10)
        replacements = workers_of(server.process.pid)
    assert len(killed) == len(replacements) == 2
    assert not set(killed) & set(replacements)
    await eventually(lambda: "".join(server.log).count("worker_lost") == 2)
    lost = {line.get("worker") for line in map(json.loads, server.log)}
    assert lost == {None, "quick bots", "slow bots"}


@pytest.mark.slow
async def test_a_killed_server_leaves_no_worker_behind(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        await watch_hard_bots(gathering)
        orphans = workers_of(server.process.pid)
        if sys.platform == "linux":
            orphans[0].suspend()
        server.process.send_signal(9)
        await eventually(lambda: all(map(has_ended, orphans)))
    assert len(orphans) == 2
