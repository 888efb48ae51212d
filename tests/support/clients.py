"""Clients for tests: a bare one that knows only JSON, and a player on the package's own."""

import asyncio
import json
import random
import urllib.error
import urllib.request
from itertools import count

from rigs.plays import any_play
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from deckhands.client.remote import RemoteConnection
from deckhands.protocol.commands import EditPerson
from deckhands.protocol.messages import Ack, MatchBegan, Notice, TableState, Update
from support.servers import PATIENCE, eventually

_IDS = count()


def http(url, body=None, method=None, token=None, **headers):
    """The status, the body (decoded if it is JSON) and the headers."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if token:
        headers["authorization"] = f"Bearer {token}"
    request = urllib.request.Request(url, data, headers, method=method)
    try:
        reply = urllib.request.urlopen(request, timeout=PATIENCE)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        content = reply.read()
    is_json = reply.headers.get("content-type") == "application/json"
    return reply.status, json.loads(content) if is_json else content, reply.headers


def socket_url(url, code):
    return f"ws{url.removeprefix('http')}/api/v1/tables/{code}/socket"


class Bare:
    """It reads all the time, and answers pings unless told not to."""

    def __init__(self, url, ticket, answers_pings=True):
        self.url, self.ticket, self.answers_pings = url, ticket, answers_pings

    async def connect(self, **options):
        self.socket = await connect(socket_url(self.url, self.ticket["code"]), **options)
        self.frames, self.closed = [], False
        self._reading = asyncio.create_task(self._read())
        await self.say(type="hello", token=self.ticket["token"])
        await eventually(lambda: self.latest("table") or self.closed)
        return self

    async def _read(self):
        try:
            async for text in self.socket:
                self.frames.append(frame := json.loads(text))
                if frame["type"] == "ping" and self.answers_pings:
                    await self.say(type="pong", number=frame["number"])
        except ConnectionClosed:
            pass
        finally:
            self.closed = True

    async def close(self):
        await self.socket.close()
        await self._reading

    async def say(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def ask(self, kind, **fields):
        """The ack or the refusal."""
        fields, sent = {"id": f"test {next(_IDS)}", **fields}, len(self.frames)
        await self.say(type=kind, **fields)
        return await eventually(
            lambda: next((one for one in self.frames[sent:] if one.get("id") == fields["id"]), None)
        )

    async def do(self, kind, **fields):
        assert (answer := await self.ask(kind, **fields))["type"] == "ack", answer

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    def move(self, ending=""):
        """The fields of a `play` command for the first offer that ends so."""
        update = self.latest("update")
        move = next(
            one["move"] for one in update["offers"] if one["move"] and one["move"].endswith(ending)
        )
        return {"seat": update["seat"], "prompt": update["prompt"], "move": move}

    @property
    def must_answer(self):
        return bool(self.latest("update")) and self.latest("update")["must_answer"]


class Gathering:
    """Opens tables of bare clients, and closes them all at the end."""

    def __init__(self, url):
        self.url, self.clients = url, []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(client.close() for client in self.clients))

    async def post(self, path, body):
        status, ticket, _ = await asyncio.to_thread(http, f"{self.url}/api/v1{path}", body)
        assert status == 201, ticket
        return ticket

    async def enter(self, ticket, answers_pings=True, **options):
        self.clients.append(await Bare(self.url, ticket, answers_pings).connect(**options))
        return self.clients[-1]

    async def table(self, *names, answers_pings=True, **settings):
        settings = {"clocks": "off", **settings}
        tickets = [await self.post("/tables", {"name": names[0], "settings": settings})]
        for name in names[1:]:
            tickets.append(await self.post(f"/tables/{tickets[0]['code']}/join", {"name": name}))
        return [await self.enter(ticket, answers_pings) for ticket in tickets]

    async def match(self, *names, **settings):
        """The clients, with the one whose move it is first."""
        clients = await self.table(*names, **settings)
        await clients[0].do("start", match=0)
        await eventually(lambda: all(client.latest("update") for client in clients))
        return sorted(clients, key=lambda client: not client.must_answer)

    async def told_tale(self, **options):
        """The two who may contest it."""
        teller, *others = await self.match("Ann", "Bob", "Cy", **options)
        await teller.do("play", **teller.move())
        await eventually(lambda: all(client.must_answer for client in others))
        return others


class Autoplayer:
    """Plays at random, and keeps what it was told and which of its moves were acknowledged."""

    def __init__(self, ticket, seed=0, **options):
        self.ticket, self.connection = ticket, RemoteConnection(ticket, **options)
        self.rng = random.Random(seed)
        self.table = self.update = None
        self.events, self.acknowledged, self.notices = [], [], []
        self.is_playing = True
        self._sent, self._answered = {}, None

    async def __aenter__(self):
        self._running = asyncio.create_task(self._run())
        await eventually(lambda: self.table or self._running.done())
        await self.connection.send(EditPerson(self.table.you[0], auto_pass=False, auto_end=False))
        return self

    async def __aexit__(self, *_):
        await self.connection.close()
        if not self._running.cancel():
            self._running.result()

    @property
    def is_done(self):
        return self._running.done() or (self.update is not None and self.update.view.over)

    async def move(self):
        update = self.update
        if update.must_answer and update.prompt != self._answered:
            self._answered, play = update.prompt, any_play(update, self.rng)
            self._sent[await self.connection.send(play)] = play

    async def _run(self):
        while True:
            message = await self.connection.receive()
            if isinstance(message, TableState):
                self.table = message
            elif isinstance(message, MatchBegan):
                del self.events[message.first :]
            elif isinstance(message, Notice):
                self.notices.append(message.topic)
            elif isinstance(message, Ack) and message.id in self._sent:
                play = self._sent.pop(message.id)
                self.acknowledged += [play.move, *play.payment]
            elif isinstance(message, Update):
                assert message.first == len(self.events), "events were skipped or repeated"
                self.events += message.events
                self.update = message
                if self.is_playing:
                    await self.move()
