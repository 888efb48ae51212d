"""What a real server process survives. The faults that need no socket are in test_table_*."""

import asyncio
import json
import random
import tomllib
from contextlib import AsyncExitStack, contextmanager

import pytest
from support.clients import Autoplayer, Gathering, http, socket_url
from support.databases import on_both
from support.evenings import assert_kept, finish, three_players
from support.marks import mostly_slow
from support.scenes import CASES
from support.servers import FLAT_OUT, Clock, Relay, eventually, server_here
from websockets.asyncio.client import connect

import deckhands
from deckhands.client.http_requests import open_table
from deckhands.games import GAMES


@on_both
@pytest.mark.parametrize("game", mostly_slow(GAMES))
async def test_kill_9_loses_no_acknowledged_move_and_the_clients_finish(serve, tmp_path, game):
    server, moments = serve(*FLAT_OUT), random.Random(game)
    async with Relay(server) as relay, AsyncExitStack() as stack:
        ticket, players = await three_players(stack, relay.url, game, playing=False)
        for player in players:
            player.is_playing = True
            await player.move()
        for _ in range(3):
            enough = sum(len(player.acknowledged) for player in players) + moments.randint(1, 8)
            while sum(len(one.acknowledged) for one in players) < enough and not players[0].is_done:
                await asyncio.sleep(0)
            await asyncio.sleep(moments.random() / 300)
            server.stop(9)
            for player in players:
                assert_kept(player, server.database.moves(ticket.code))
            await asyncio.to_thread(server.start)
        await finish(players, ticket, tmp_path)
    assert all({"offline", "online"} <= set(player.notices) for player in players)


def locked(server):
    return server.database.locked()


@contextmanager
def file_size_limit(server, size):
    resource = pytest.importorskip("resource")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


def full(server):
    return file_size_limit(server, server.database.path.with_suffix(".sqlite3-wal").stat().st_size)


def down(server):
    return file_size_limit(server, 0)


@contextmanager
def crashed(server):
    server.database.cluster.crash()
    try:
        yield
    finally:
        server.database.cluster.start()


FAULTS = {"sqlite": [locked, full, down], "postgresql": [locked, crashed]}


@pytest.mark.parametrize(
    ("database", "fault"),
    [
        pytest.param(kind, fault, marks=[] if fault is full else pytest.mark.slow)
        for kind in FAULTS
        for fault in FAULTS[kind]
    ],
    indirect=["database"],
)
async def test_nothing_is_acknowledged_while_the_database_fails_and_play_resumes(
    serve, tmp_path, fault
):
    server = serve(*FLAT_OUT)
    async with AsyncExitStack() as stack:
        ticket, players = await three_players(stack, server.url, playing=False)
        stored, told = (
            server.database.moves(ticket.code),
            [len(player.events) for player in players],
        )
        with fault(server):
            for player in players:
                await player.move()
            await eventually(lambda: all("not-saving" in player.notices for player in players))
            assert (await asyncio.to_thread(http, f"{server.url}/healthz"))[0] == 503
            assert [len(player.events) for player in players] == told
            assert not any(player.acknowledged for player in players)
            assert fault is crashed or server.database.moves(ticket.code) == stored
        await finish(players, ticket, tmp_path)
        assert all("saving" in player.notices for player in players)
        await eventually(lambda: http(f"{server.url}/healthz")[0] == 200)


async def test_the_sender_of_an_unsaved_move_is_told_and_bots_go_on_by_themselves(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        (ann,) = await gathering.table("Ann", speed="instant")
        await ann.do("edit_person", person=ann.latest("table")["you"][0], plays=False)
        await ann.do("start", match=0)
        with down(server):
            assert (await ann.ask("pause", on=True))["reason"] == "not_saved"
            stored = len(server.database.moves(ann.ticket["code"]))
        await eventually(lambda: len(server.database.moves(ann.ticket["code"])) > stored)
        assert ann.latest("table")["phase"] == "playing"


@on_both
async def test_a_command_whose_ack_was_lost_is_resent_and_takes_effect_once(serve, tmp_path):
    server = serve(*FLAT_OUT)
    async with Relay(server) as relay, AsyncExitStack() as stack:
        ticket, players = await three_players(stack, relay.url, playing=False)
        mover = next(player for player in players if player.update.must_answer)
        before = len(server.database.moves(ticket.code))
        relay.swallows_replies = True
        await mover.move()
        made = await eventually(lambda: server.database.moves(ticket.code)[before:])
        assert mover.acknowledged == []
        relay.cut()
        assert await eventually(lambda: mover.acknowledged) == made[:1]
        assert server.database.moves(ticket.code)[before:] == made
        await finish(players, ticket, tmp_path)


async def test_a_half_open_connection_is_noticed_at_both_ends(serve):
    """With three seconds of silence for the usual ten. Each end is left to notice by itself."""
    server = serve("--limit", "silence=3")
    async with Relay(server) as relay, Gathering(server.url) as gathering:
        ticket = await asyncio.to_thread(open_table, relay.url, "Ann")
        bob = await gathering.enter(
            await gathering.post(f"/tables/{ticket.code}/join", {"name": "Bob"})
        )
        async with Autoplayer(ticket, silence=10**6):
            await eventually(lambda: bob.latest("table")["people"][0]["connected"])
            relay.silence()
            await eventually(lambda: not bob.latest("table")["people"][0]["connected"])
        async with Autoplayer(ticket, silence=3) as ann:
            relay.silence()
            await eventually(lambda: ann.notices[-2:] == ["offline", "online"])


async def test_of_two_contests_at_once_exactly_one_counts(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        rivals = await gathering.told_tale()
        contests = [client.ask("play", **client.move("contests")) for client in rivals]
        answers = await asyncio.gather(*contests)
        code = rivals[0].ticket["code"]
        await eventually(lambda: any("contests" in move for move in server.database.moves(code)))
        assert sum("contests" in move for move in server.database.moves(code)) == 1
        too_late = sum(answer["type"] == "refusal" for answer in answers)
        await eventually(
            lambda: (
                too_late
                + sum(frame.get("topic") == "lost-race" for one in rivals for frame in one.frames)
                == 1
            )
        )


async def test_a_far_seat_that_reacts_sooner_wins_by_the_round_trip_of_its_pongs(
    database, monkeypatch
):
    monkeypatch.setattr("deckhands.server.websocket.PING_EVERY", 10**6)
    clock = Clock()
    async with (
        server_here(database, clock, silence=10**6) as (_, url),
        Gathering(url) as gathering,
    ):
        near, far = await gathering.told_tale(answers_pings=False)
        for client, round_trip in ((near, 0.02), (far, 0.17)):
            await client.close()
            await client.connect()
            clock.now += round_trip
            await client.say(type="pong", number=1)
            await client.do("hold", on=False)  # by now the pong has been read
        for client, arrival in ((near, 0.55 + 0.02), (far, 0.50 + 0.17)):
            clock.now = arrival
            await client.do("play", **client.move("contests"))
        await eventually(lambda: near.latest("notice"))
        assert near.latest("notice")["topic"] == "lost-race"


async def test_another_tables_token_an_onlookers_move_and_a_guests_order_change_nothing(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        mover, *others = await gathering.match("Ann", "Bob", "Cy")
        (stranger,) = await gathering.table("Di")
        code = mover.ticket["code"]
        onlooker = await gathering.enter(await gathering.post(f"/tables/{code}/join", {}))
        guest = next(
            one for one in others if one.latest("table")["host"] not in one.latest("table")["you"]
        )
        before = server.database.sql("SELECT * FROM tables")

        intruder = await gathering.enter({"code": code, "token": stranger.ticket["token"]})
        assert [(frame["type"], frame["reason"]) for frame in intruder.frames] == [
            ("goodbye", "bad_token")
        ]
        for client, kind, fields in [
            (onlooker, "play", mover.move()),
            (guest, "play", mover.move()),
            (guest, "abandon", {"match": 1}),
        ]:
            assert (await client.ask(kind, **fields))["reason"] == "forbidden"
        api = f"{server.url}/api/v1/tables/{code}"
        assert http(f"{api}/pack", method="DELETE", token=guest.ticket["token"])[0] == 403
        assert http(f"{api}/matches/1/record", token=stranger.ticket["token"])[0] == 401
        assert http(f"{api}/matches/1/record", token=mover.ticket["token"])[0] == 404
        assert server.database.sql("SELECT * FROM tables") == before


MALFORMED = [
    "",
    "{",
    "[]",
    "null",
    "[" * 5000,
    b"\xff\xfe",
    '{"type": "play"}',
    '{"type": "pause", "on": true}',
    '{"type": "pause", "on": true, "id": ""}',
    '{"type": "pause", "on": 1, "id": "a"}',
    '{"type": "pause", "on": true, "id": "a", "x": ' + "[" * 5000 + "]" * 5000 + "}",
    '{"type": "mutiny", "id": "a"}',
    '{"type": "hello", "token": ""}',
    '{"type": "add_person", "name": "\\ud800", "id": "a"}',
    '{"type": "back", "person": -1, "id": "a"}',
    '{"type": "back", "person": 1' + "0" * 400 + ', "id": "a"}',
    '{"type": "configure", "settings": {"bots": []}, "id": "a"}',
]


async def test_malformed_oversized_and_flooding_input_is_refused_and_others_play_on(
    serve, tmp_path
):
    server = serve("--limit", "commands=200")
    async with Gathering(server.url) as gathering, AsyncExitStack() as stack:
        ticket, players = await three_players(stack, server.url)
        (rogue,) = await gathering.table("Rogue")

        def reasons(client):
            return [frame["reason"] for frame in client.frames if "reason" in frame]

        for frame in [*MALFORMED, " " * 16_385]:
            await rogue.socket.send(frame)
        await eventually(lambda: len(reasons(rogue)) > len(MALFORMED))
        assert reasons(rogue) == ["malformed"] * len(MALFORMED) + ["too_large"]
        assert "`$.on`" in (await rogue.ask("pause", on="yes"))["text"]

        await asyncio.gather(rogue.socket.send(" " * 2**20), return_exceptions=True)
        await eventually(lambda: rogue.closed)

        flooder = await gathering.enter(rogue.ticket)
        flood = [flooder.say(type="pong", number=0) for _ in range(5000)]
        await asyncio.gather(*flood, return_exceptions=True)
        await eventually(lambda: flooder.closed)
        assert flooder.latest("goodbye")["reason"] == "too_fast"

        await finish(players, ticket, tmp_path)
        assert not any("offline" in player.notices for player in players)


async def test_a_client_that_stops_reading_is_dropped(serve):
    server = serve(*FLAT_OUT, "--limit", "backlog=50000,silence=1000")
    async with Gathering(server.url) as gathering:
        (ann,) = await gathering.table("Ann")
        ticket = await gathering.post(f"/tables/{ann.ticket['code']}/join", {"name": "Bob"})
        deaf = await connect(
            socket_url(server.url, ticket["code"]), max_queue=1, ping_interval=None
        )
        await deaf.send(json.dumps({"type": "hello", "token": ticket["token"]}))
        await eventually(
            lambda: (
                ann.latest("table")["people"][-1]["name"] == "Bob"
                and ann.latest("table")["people"][-1]["connected"]
            )
        )
        for game in list(GAMES)[::-1] * 1500:  # each change sends every card
            await ann.do("configure", settings={"game": game})
            if not ann.latest("table")["people"][1]["connected"]:
                break
            del ann.frames[:-5]
        assert not ann.latest("table")["people"][1]["connected"]
        deaf.transport.abort()


async def test_markup_control_codes_and_formulas_stay_text(serve, tmp_path, run):
    server, names = serve(), ["=1+1", "<b>[red]\x1b[2J", '"]\n[x']
    async with Gathering(server.url) as gathering:
        host, *_ = await gathering.table(*names)
        await host.do("start", match=0)
        await host.do("abandon", match=1)
        url = f"{server.url}/api/v1/tables/{host.ticket['code']}/matches/1/record"
        _, record, headers = http(url, token=host.ticket["token"])
    shown = ["=1+1", "<b>[red]\ufffd[2J", '"] [x']
    assert [person["name"] for person in host.latest("table")["people"]] == shown
    assert sorted(tomllib.loads(record.decode())["names"]) == sorted(shown)
    assert (headers["content-disposition"][:10], headers["x-content-type-options"]) == (
        "attachment",
        "nosniff",
    )
    assert b"<b>" not in http(f"{server.url}/t/%3Cb%3E")[1]
    (tmp_path / "record.toml").write_bytes(record)
    assert run("replay", tmp_path / "record.toml").exit_code == 0


DAMAGE = {
    "move": "UPDATE moves SET text = 'A mutinies' WHERE code = ? AND number = 3",
    "last moves": "DELETE FROM moves WHERE code = ? AND number > 3",
    "rules": "UPDATE matches SET rules_version = 99 WHERE code = ?",
    "older rules": "UPDATE matches SET rules_version = 0 WHERE code = ?",
    "seats": "UPDATE matches SET seats = '{' WHERE code = ?",
    "pack": "UPDATE matches SET game = 'sunken-crown' WHERE code = ?",
    "ledger": "UPDATE tables SET ledger = 'x' WHERE code = ?",
}


@on_both
async def test_a_table_that_cannot_be_read_says_so_and_the_others_play_on(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        tables = {what: await gathering.match("A", "B", "C") for what in [*DAMAGE, "sound"]}
    server.stop()
    for what, statement in DAMAGE.items():
        server.database.sql(statement, tables[what][0].ticket["code"])
    rows = [server.database.rows()[name] for name in ("matches", "moves")]
    server.start()
    async with Gathering(server.url) as gathering:
        back = {what: await gathering.enter(clients[0].ticket) for what, clients in tables.items()}
        assert back.pop("ledger").latest("goodbye")["reason"] == "unreadable"
        assert "later version" in back.pop("rules").latest("goodbye")["text"]
        assert "rules of another version" in back["older rules"].latest("table")["trouble"]
        sound = back.pop("sound")
        assert all("Its data is kept" in one.latest("table")["trouble"] for one in back.values())
        assert 'move 3, "A mutinies"' in back["move"].latest("table")["trouble"]
        assert [server.database.rows()[name] for name in ("matches", "moves")] == rows

        await eventually(lambda: sound.must_answer)
        await sound.do("play", **sound.move())
        for client in tables["move"]:
            await (await gathering.enter(client.ticket)).ask("start", match=1)
        await eventually(lambda: back["move"].latest("table")["phase"] == "playing")
        assert set(rows[1]) < set(server.database.sql("SELECT * FROM moves"))


@on_both
@pytest.mark.parametrize("pack", ["own", "house"])
async def test_a_match_keeps_its_cards_when_their_file_changes(
    database, tmp_path, monkeypatch, pack
):
    text = (CASES / "sea-of-lies" / "pack.toml").read_text("utf-8")
    (changed := tmp_path / "pack.toml").write_text(
        text.replace("gain 2", "gain 9").replace("Cases", "New")
    )
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        (ann,) = await gathering.table("Ann")
        path, token = f"/api/v1/tables/{ann.ticket['code']}/pack", ann.ticket["token"]
        if pack == "own":
            assert (await asyncio.to_thread(http, url + path, text.encode(), "PUT", token))[
                0
            ] == 204
        await ann.do("start", match=0)
        upload = await asyncio.to_thread(http, url + path, changed.read_bytes(), "PUT", token)
        assert upload[0] == 409
    for module in ("table.lobby", "service.saved_tables", "packs.loading"):
        monkeypatch.setattr(
            f"deckhands.{module}.house_pack", lambda _: deckhands.load_pack(changed)
        )
    async with server_here(database, Clock()) as (_, url), Gathering(url) as gathering:
        again = await gathering.enter(ann.ticket)
        await eventually(lambda: again.latest("update"))
        assert again.latest("match") == ann.latest("match")
        await again.do("abandon", match=1)
        await eventually(lambda: again.latest("cards"))
        assert again.latest("cards")["pack"] == ("Cases" if pack == "own" else "New")
