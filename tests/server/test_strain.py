"""A server that stalls, has more bots than it can carry, or meets a slow link or a whole class."""

import asyncio
import logging
import signal

import pytest
from support.clients import Gathering, http
from support.servers import Clock, eventually, server_here

from deckhands.protocol.messages import Notice
from deckhands.server.websocket import Outbox
from deckhands.server.workers import Worker


def topics(client):
    return [frame["topic"] for frame in client.frames if frame["type"] == "notice"]


@pytest.mark.parametrize("monotonic_clock_runs", [True, False])
async def test_a_stall_restarts_the_clocks(database, monotonic_clock_runs):
    clock, wall_clock = Clock(), Clock()
    async with (
        server_here(database, clock, wall_clock) as (server, url),
        Gathering(url) as gathering,
    ):
        first, second = await gathering.told_tale(clocks="normal")
        told = second.latest("update")
        clock.now += 12 if monotonic_clock_runs else 9
        wall_clock.now += 12
        await eventually(lambda: second.latest("update") is not told)
        assert second.latest("update")["clock"] == {"left": 10, "total": 10}
        clock.now += 9
        await first.do("play", **first.move("contests"))
        assert "timed-out" not in topics(first) + topics(second)

        clock.now += 1  # and time that passes with the server awake still counts
        server.service.rooms.wake_all()
        await eventually(lambda: second.latest("update")["prompt"] != told["prompt"])


async def test_a_database_that_stalls_takes_nobodys_time(database, monkeypatch):
    clock = Clock()
    async with server_here(database, clock, clock) as (server, url), Gathering(url) as gathering:
        write = server.store.write

        async def write_slowly(*arguments):
            for _ in range(24):  # the loop itself stays awake
                clock.now += 0.5
                server.service.clock.stalls()
            await write(*arguments)

        monkeypatch.setattr(server.store, "write", write_slowly)
        first, _ = await gathering.told_tale(clocks="normal")
        assert (server.service.clock.stalls(), first.latest("update")["clock"]["left"]) == (0, 10)


@pytest.mark.slow
async def test_a_contest_sent_to_a_frozen_server_counts(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        first, second = await gathering.told_tale(clocks="normal")
        server.process.send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(1)
            answer = asyncio.create_task(first.ask("play", **first.move("contests")))
            await asyncio.sleep(11)
        finally:
            server.process.send_signal(signal.SIGCONT)
        assert (await answer)["type"] == "ack"
        assert (first.closed, second.closed, topics(first).count("timed-out")) == (False, False, 0)


async def test_with_the_slow_bots_queue_stuck_normal_answers_and_the_log_counts_it(
    database, monkeypatch, caplog
):
    async def stuck_in_searches(worker, work, seconds, call=Worker.call):
        if work.args[0].step == "search":
            await asyncio.Event().wait()
        return await call(worker, work, seconds)

    clock = Clock()
    monkeypatch.setattr(Worker, "call", stuck_in_searches)
    caplog.set_level(logging.WARNING)
    played = {}
    async with server_here(database, clock) as (server, url), Gathering(url) as gathering:
        for level in ("hard", "normal"):
            (ann,) = await gathering.table("Ann", bots=[level], seats=3)
            await ann.do("edit_person", person=ann.latest("table")["you"][0], plays=False)
            await ann.do("start", match=0)
            match = server.service.rooms.loaded[ann.ticket["code"]].table.match

            def has_played(match=match):
                clock.now += 1
                server.service.rooms.wake_all()
                return len(match.moves) >= 40

            await eventually(has_played)
            played[level] = [move.text for move in match.moves[:40]]
    assert played["hard"] == played["normal"]
    reports = [record.facts for record in caplog.records if record.event == "bots_behind"]
    assert sum(facts["replaced"] for facts in reports) > 10


class SlowSocket:
    """It takes one frame each time that it is allowed to."""

    def __init__(self):
        self.frames, self.allowed = [], asyncio.Semaphore(0)

    async def send_text(self, text):
        await self.allowed.acquire()
        self.frames.append(text[:30])

    async def close(self, code):
        pass


async def test_a_long_catch_up_is_not_falling_behind_and_has_pings_between_its_frames():
    socket, catch_up = SlowSocket(), [Notice("x", "x" * 400_000)] * 8
    outbox = Outbox(socket, 2**20, "en", write_now=lambda frames: False)
    delivering = asyncio.create_task(outbox.deliver())
    outbox.send(catch_up)
    for _ in range(16):
        outbox.send([Notice("move", "")])
        socket.allowed.release()
        await asyncio.sleep(0)
    await eventually(lambda: len(socket.frames) == 16)
    assert not outbox.closed
    assert ["ping" in frame for frame in socket.frames] == [False, True] * 8
    for _ in range(3):  # one that reads nothing is still dropped
        outbox.send(catch_up)
    assert outbox.closed
    await delivering


async def test_frames_that_could_go_at_once_never_pass_those_that_wait():
    def write_now(frames):
        if keeps_up:
            writes.append(len(frames))
            socket.frames += [frame.decode()[:30] for frame in frames]
        return keeps_up

    socket, writes = SlowSocket(), []
    outbox = Outbox(socket, 2**20, "en", write_now)
    delivering = asyncio.create_task(outbox.deliver())
    for keeps_up, topics_sent in [(True, "ab"), (False, "c"), (True, "d")]:  # noqa: B007
        for topic in topics_sent:
            outbox.send([Notice(topic, "")])
        for _ in range(3):
            await asyncio.sleep(0)
    for _ in "cd":
        socket.allowed.release()
    await eventually(lambda: len(socket.frames) == 4)
    outbox.close()
    await delivering
    assert [frame.split('"')[7] for frame in socket.frames] == [*"abcd"]
    assert writes == [2]


async def test_a_good_token_gets_in_when_its_address_has_used_up_every_ration(database):
    async with (
        server_here(database, Clock(), requests=6, wrong_codes=2) as (_, url),
        Gathering(url) as gathering,
    ):
        (ann,) = await gathering.table("Ann")
        table = f"{url}/api/v1/tables/{ann.ticket['code']}"

        async def status(address, **options):
            return (await asyncio.to_thread(http, address, **options))[0]

        assert [await status(f"{table}/ticket", token="x") for _ in range(3)] == [401, 401, 429]
        assert [await status(f"{url}/api/v1/games") for _ in range(3)] == [200, 200, 429]
        assert await status(f"{table}/ticket", token=ann.ticket["token"]) == 204
        assert (await gathering.enter(ann.ticket)).latest("table")
        stranger = await gathering.enter(ann.ticket | {"token": "x"})
        assert stranger.latest("goodbye")["reason"] == "too_fast"


@pytest.mark.parametrize("minutes_ago", [1, 11])
async def test_who_was_seen_when_outlasts_a_restart(database, minutes_ago):
    clock = Clock()
    async with (
        server_here(database, clock, idle=10**6) as (server, url),
        Gathering(url) as gathering,
    ):
        ann, bob = await gathering.table("Ann", "Bob")
        await bob.close()
        await eventually(lambda: not ann.latest("table")["people"][1]["connected"])
        clock.now += 60 * minutes_ago
        await server.service.rooms.store_last_seen()
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        people = (await gathering.enter(ann.ticket)).latest("table")["people"]
        assert [person["dealt_in"] for person in people] == [True, minutes_ago < 10]
