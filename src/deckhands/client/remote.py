"""The WebSocket connection to a table on a server, which reconnects by itself."""

import asyncio
import random
import secrets
from collections import deque
from contextlib import suppress
from itertools import count
from typing import Final, Self

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from deckhands.client.http_requests import refused
from deckhands.client.links import in_language, link_in
from deckhands.core.errors import DeckhandsError
from deckhands.protocol import SILENCE
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.codec import decode_from_server
from deckhands.protocol.commands import Command, Hello, Pong
from deckhands.protocol.messages import (
    Ack,
    Frame,
    Goodbye,
    MatchBegan,
    Notice,
    Ping,
    TableMessage,
    Update,
    Welcome,
)
from deckhands.protocol.refusals import TEMPORARY, Refusal
from deckhands.text.grammar import sentences
from deckhands.text.languages import best_language
from deckhands.text.message import ENGLISH, Text, message, worded
from deckhands.text.wording import encode

_FIRST_WAIT: Final = 0.2
_LONGEST_WAIT: Final = 3.0
_BEFORE_RESENDING: Final = 0.5
_LARGEST_FRAME: Final = 64 * 2**20
_TOO_BIG: Final = 1009
_LOOKS_IN_A_SILENCE: Final = 4


class _Socket(ClientConnection):
    """Counts incoming chunks, so that a large frame on a slow line is not taken for silence."""

    pieces = 0

    def data_received(self, data: bytes) -> None:
        self.pieces += 1
        super().data_received(data)

    async def next_frame(self, silence: float) -> bytes:
        """Raises `TimeoutError` only if not a byte comes for `silence` seconds."""
        quiet_looks = 0
        while quiet_looks < _LOOKS_IN_A_SILENCE:
            pieces = self.pieces
            with suppress(TimeoutError):
                async with asyncio.timeout(silence / _LOOKS_IN_A_SILENCE):
                    return await self.recv(decode=False)
            quiet_looks = quiet_looks + 1 if pieces == self.pieces else 0
            if not quiet_looks:  # the server's pings are stuck behind this frame
                await self.send(encode(Pong(0)), text=True)
        raise TimeoutError


class RemoteConnection:
    """Reconnects, catches up and resends by itself, for as long as it takes.

    Commands go one at a time, so they take effect in order, and each ends in an `Ack` or a
    `Refusal`. A temporary refusal is not handed on: the command is sent again. All text is a `str`
    in `language`, if the server has that language.
    """

    def __init__(
        self,
        ticket: Ticket,
        *,
        public: bool = False,
        bot: bool = False,
        silence: float = SILENCE,
        language: str = ENGLISH,
    ) -> None:
        self._url = link_in(ticket.link).socket
        self._hello = Hello(ticket.token, public=public, bot=bot)
        self._silence = silence
        self._language = language
        self._events_seen: dict[int | None, int] = {}
        self._id_prefix, self._id_numbers = secrets.token_urlsafe(9), count(1)
        self._unanswered: deque[Command] = deque()
        self._inbox: asyncio.Queue[TableMessage | Exception] = asyncio.Queue()
        self._socket: ClientConnection | None = None  # once welcomed
        self._running: asyncio.Task[None] | None = None
        self._is_offline = False

    async def __aenter__(self) -> Self:
        self._start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def receive(self) -> TableMessage:
        """Raises a `DeckhandsError` once the server has turned this device away for good."""
        self._start()
        news = await self._inbox.get()
        if isinstance(news, Exception):
            self._inbox.put_nowait(news)
            raise news
        return news

    async def send(self, command: Command) -> str:
        """Returns at once, with the id that the answer will carry."""
        self._start()
        command = replace(command, id=command.id or f"{self._id_prefix}{next(self._id_numbers)}")
        self._unanswered.append(command)
        if len(self._unanswered) == 1:
            await self._send_next()
        return command.id

    async def switch_language(self, language: str) -> None:
        """Connects afresh, since the server words the whole match only for a new connection."""
        self._language = language
        if self._running is not None and not self._running.done():
            await self.close()
            self._running, self._socket, self._events_seen = None, None, {}
            self._start()

    @property
    def has_news(self) -> bool:
        return not self._inbox.empty()

    def tell(self, message: TableMessage) -> None:
        """Puts a message of the client's own among those that `receive` gives."""
        self._inbox.put_nowait(message)

    async def close(self) -> None:
        if self._running is not None:
            self._running.cancel()
            await asyncio.wait([self._running])

    def _start(self) -> None:
        if self._running is None:
            self._running = asyncio.create_task(self._keep_connected())

    async def _keep_connected(self) -> None:
        wait = _FIRST_WAIT
        while True:
            why: Text = message("client-connection-lost")
            try:
                why = await self._talk()
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == _TOO_BIG and self._unanswered:
                    too_large = self._unanswered.popleft()
                    text = self._worded(message("client-too-long"))
                    self._inbox.put_nowait(Refusal("too_large", text, too_large.id))
            except (OSError, WebSocketException):
                pass
            except Exception as error:
                self._inbox.put_nowait(error)
                return
            wait = _FIRST_WAIT if self._socket else min(2 * wait, _LONGEST_WAIT)
            self._socket = None
            if not self._is_offline:
                self._is_offline = True
                text = self._worded(sentences(why, message("client-trying-again")))
                self._inbox.put_nowait(Notice("offline", text))
            await asyncio.sleep(wait * random.uniform(0.5, 1))  # so that a crowd does not rush

    async def _talk(self) -> str:
        """Runs one connection. Returns the server's explanation if its goodbye is temporary."""
        async with connect(
            in_language(self._url, self._language),
            compression=None,
            ping_interval=None,
            open_timeout=self._silence,
            close_timeout=0.5,
            max_size=_LARGEST_FRAME,
            create_connection=_Socket,
        ) as socket:
            assert isinstance(socket, _Socket)
            since = min(self._events_seen.values(), default=0)
            await socket.send(encode(replace(self._hello, since=since)), text=True)
            while True:
                frame = decode_from_server(await socket.next_frame(self._silence))
                if isinstance(frame, Goodbye):
                    error: DeckhandsError = refused(frame.reason, frame.text)
                    if frame.reason not in TEMPORARY:
                        raise error
                    return str(error)
                if frame is not None:
                    await self._take(frame, socket)

    async def _take(self, frame: Frame, socket: ClientConnection) -> None:
        if isinstance(frame, Ping):
            await socket.send(encode(Pong(frame.number)), text=True)
            return
        assert not isinstance(frame, Goodbye)
        answers_ours = isinstance(frame, Ack | Refusal) and self._is_in_flight(frame.id)
        if isinstance(frame, Refusal) and frame.reason in TEMPORARY:
            if answers_ours:
                await asyncio.sleep(_BEFORE_RESENDING)
                await self._send_next()
            return
        self._inbox.put_nowait(frame)
        if answers_ours:
            self._unanswered.popleft()
            await self._send_next()
        elif isinstance(frame, Update):
            self._events_seen[frame.seat] = frame.first + len(frame.events)
        elif isinstance(frame, MatchBegan):
            self._hello = replace(self._hello, match=frame.match)
            self._events_seen = dict.fromkeys(frame.seats, frame.first)
        elif isinstance(frame, Welcome):
            if self._is_offline:
                self._inbox.put_nowait(Notice("online", self._worded(message("client-connected"))))
            self._socket, self._is_offline = socket, False
            await self._send_next()

    def _worded(self, text: Text) -> str:
        return worded(text, best_language([self._language]))

    def _is_in_flight(self, command_id: str | None) -> bool:
        return bool(self._unanswered) and self._unanswered[0].id == command_id

    async def _send_next(self) -> None:
        if self._socket is not None and self._unanswered:
            with suppress(ConnectionClosed):
                await self._socket.send(encode(self._unanswered[0]), text=True)
