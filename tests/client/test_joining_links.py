"""The links that `deckhands join` takes, and its way to the table on a poor line."""

import asyncio
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from rigs.nginx import certificate, nginx
from rigs.programs import reserved_port
from support.servers import PATIENCE, Clock, server_here

import deckhands
from deckhands.client import http_requests
from deckhands.client.connection import AskMoveLink
from deckhands.client.links import link_in, move_secret_in
from deckhands.client.online_player import OnlinePlayer
from deckhands.client.remote import RemoteConnection, _Socket
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.messages import Notice, TableState, Update
from deckhands.protocol.refusals import RefusedError
from deckhands.table.persistence import Occupant

LINK = "https://cards.example.org/t/BKTRM"


@pytest.mark.parametrize(
    "typed",
    [
        f"{LINK}?utm_source=chat",
        f"{LINK}/?utm_source=chat&x=/t/ZZZZZ",
        "https://cards.example.org/T/bktrm",
        f"{LINK}.",
        f"({LINK}),",
        f"[{LINK}]",
        f"\u201c{LINK}\u201d!",
        f"  {LINK}\u00a0\n",
        f"Come and play: {LINK} (any time)",
        f"{LINK}#move=abc",
    ],
)
def test_a_link_is_taken_from_a_message(typed):
    assert str(link_in(typed)) == LINK


def test_the_secret_of_a_link_ends_where_a_message_goes_on():
    assert [move_secret_in(f"{LINK}{end}") for end in ("", "#move=a-b_.", "#move=a-?utm=x")] == [
        None,
        "a-b_",
        "a-",
    ]


async def first(connection, kind):
    async with asyncio.timeout(PATIENCE):
        while not isinstance(message := await connection.receive(), kind):
            pass
    return message


async def table_seen_by(link, name=None):
    visit = await asyncio.to_thread(OnlinePlayer.join, link, name, False)
    table = await first(visit, TableState)
    await visit.close()
    return table


@contextmanager
def redirecting(target):
    """As the server on port 80 in deploy/nginx.conf. Gives its address, and what it was sent."""
    sent = []

    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self):
            sent.append((self.command, self.headers["authorization"]))
            self.send_response(308)
            self.send_header("location", target + self.path)
            self.end_headers()

        do_POST = do_GET  # noqa: N815

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Redirect) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{server.server_port}", sent
        finally:
            server.shutdown()


async def test_a_bare_address_is_followed_up_to_https_with_no_secret_in_the_clear(
    serve, tmp_path, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate(tmp_path)))
    with (
        reserved_port() as port,
        nginx(tmp_path, port, [serve().port]),
        redirecting(secure := f"https://127.0.0.1:{port}") as (bare, sent),
    ):
        host = http_requests.open_table(bare, "Ann")
        assert host.link.startswith(secure)
        tables = [await table_seen_by(f"{bare}/t/{host.code}", "Bob") for _ in range(2)]
    assert [[person.name for person in table.people] for table in tables] == [["Ann", "Bob"]] * 2
    assert set(sent) == {("GET", None)}


@pytest.mark.parametrize("target", ["http://127.0.0.1:{}", "https://localhost:{}"])
def test_no_other_redirect_is_followed(run, target):
    with (
        redirecting("") as (there, arrived),
        redirecting(target := target.format(there.partition(":")[2])) as (here, _),
    ):
        result = run("join", f"{here}/t/BKTRM#move=secret")
        with pytest.raises(RefusedError, match="sends its visitors"):
            http_requests.check_ticket(Ticket("BKTRM", f"http://{here}/t/BKTRM", "token"))
    assert (result.exit_code, f"to {target}. If you trust" in result.stderr) == (1, True)
    assert arrived == []


async def test_a_join_whose_answer_is_lost_seats_one_person(serve, monkeypatch):
    link, request, lost = (
        http_requests.open_table(serve().url, "Ann").link,
        http_requests._request,
        [],
    )

    def lose_the_first_answer(method, *others):
        reply = request(method, *others)
        if method == "POST" and not lost:
            lost.append(reply)
            raise http_requests._UnreachableError("unavailable", "cut off")
        return reply

    monkeypatch.setattr(http_requests, "_request", lose_the_first_answer)
    table = await table_seen_by(link, "Bob")
    assert (len(lost), [person.name for person in table.people]) == (1, ["Ann", "Bob"])


async def test_a_seat_moves_to_another_terminal_by_its_link(serve, run, tmp_path, monkeypatch):
    old = OnlinePlayer.host(serve().url, "Ann", None)
    (ann,) = (await first(old, TableState)).you

    async def new_link():
        await old.send(AskMoveLink(ann))
        return (await first(old, Notice)).text.splitlines()[-1]

    cancelled = await new_link()
    await old.send(AskMoveLink(ann, cancel=True))
    await first(old, Notice)
    monkeypatch.setenv("DECKHANDS_HOME", str(tmp_path / "elsewhere"))
    assert run("join", cancelled).exit_code == 1
    link = await new_link()
    assert "moves a person's seat" in run("join", link, "--bot", "easy").stderr
    for typed, name in [(f"{link}.", None), (link, None), (str(link_in(link)), "ann")]:
        table = await table_seen_by(typed, name)
        assert (table.you, len(table.people)) == ((ann,), 1)
    await old.close()


def long_match_with_a_large_pack():
    data = dict(house_pack(GAMES["sea-of-lies"]).data)
    card = {"swords": 1, "feat": "steal 1", "rumor": "steal 1", "secret": "steal 1"}
    data["cards"] = [card | {"id": f"c{at}", "name": f"Card {at}"} for at in range(500)]
    data["rules"] = {"goal": 999}
    match = deckhands.new_match("sea-of-lies", 7, pack=pack_from(data), seed=1)
    while len(match.moves) < 8_000:
        moves = match.legal_moves(match.waiting[0])
        match.play(next((move for move in moves if move.is_pass), moves[0]))
    return match


@pytest.mark.slow
@pytest.mark.parametrize("is_bot", [False, True])
async def test_a_long_match_with_a_large_pack_can_be_rejoined(database, is_bot):
    match = long_match_with_a_large_pack()
    async with server_here(database, Clock()) as (server, url):
        host = await asyncio.to_thread(http_requests.open_table, url, "Ann")
        room = await server.service.rooms.find(host.code)
        occupants = [Occupant(person=room.table.data.host), *[Occupant(bot="easy")] * 6]
        await room.ask(lambda table, now: table.resume(match, occupants, now))
        async with RemoteConnection(host, bot=is_bot, silence=PATIENCE) as ann:
            update = await first(ann, Update | Notice)
    assert len(update.events) == len(match.events(0)) > 8_000


async def test_a_frame_that_keeps_coming_is_no_silence():
    """No time is measured: each look at the socket finds one more piece, or none."""

    class Line:
        pieces, sent = 0, ()

        def __init__(self, pieces_to_come):
            self.to_come = pieces_to_come

        async def recv(self, decode):
            if self.pieces == 20:
                return b"whole"
            self.pieces += self.pieces < self.to_come
            raise TimeoutError

        async def send(self, frame, text):
            self.sent += (frame,)

    assert await _Socket.next_frame(slow := Line(20), PATIENCE) == b"whole"
    assert len(slow.sent) == 20  # or the server would take this end for silent
    with pytest.raises(TimeoutError):
        await _Socket.next_frame(Line(10), PATIENCE)
