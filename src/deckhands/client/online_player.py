"""A person's `Connection` to an online table. It saves their ticket and their match records."""

import asyncio
import getpass
from typing import Final

from deckhands.client import http_requests, saves, tickets
from deckhands.client.connection import AskHint, AskMoveLink, Request, UsePack, hint_notice
from deckhands.client.links import link_in, move_secret_in
from deckhands.client.remote import RemoteConnection
from deckhands.core.errors import DeckhandsError, FileError
from deckhands.core.pack import Pack
from deckhands.packs.exporting import exported
from deckhands.packs.loading import read_pack_with_remarks
from deckhands.packs.notes import without_notes
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.messages import Notice, TableMessage, TableState
from deckhands.protocol.refusals import refusal_for
from deckhands.text.english import capitalised
from deckhands.text.user_text import printable

LONGEST_USUAL_NAME: Final = 12


class OnlinePlayer:
    def __init__(self, ticket: Ticket, name: str | None = None, secret: str | None = None) -> None:
        """With `name`, the ticket is new, and is remembered under that name.

        With the `secret` that moved a seat here, the table has yet to say whose it is.
        """
        self._ticket, self._secret = ticket, secret
        self._remote = RemoteConnection(ticket)
        self._records: dict[int, asyncio.Task[str]] = {}
        self._way_back = f"Come back to the table with: deckhands join {ticket.link}"
        if name is not None:
            self._remember(name)

    @classmethod
    def host(
        cls, server: str, name: str | None, pack: Pack | None, **settings: object
    ) -> "OnlinePlayer":
        name = _usual_name() if name is None else name
        ticket = http_requests.open_table(server, name, plays=True, **settings)
        if pack is not None:
            http_requests.send_pack(ticket, _for_sending(pack))
        return cls(ticket, name)

    @classmethod
    def join(cls, link: str, name: str | None, watch: bool) -> "OnlinePlayer":
        if watch:
            return cls(http_requests.join_table(link))
        table, secret = http_requests.settled(link), move_secret_in(link)
        if (ticket := tickets.recall(table, name, secret=secret)) is not None:
            return cls(ticket)
        if secret is not None:
            return cls(http_requests.move_here(table, secret), "", secret)
        name = _usual_name() if name is None else name
        return cls(http_requests.join_table(str(table), name), name)

    async def receive(self) -> TableMessage:
        try:
            message = await self._remote.receive()
        except DeckhandsError as error:
            self._way_back = refusal_for(error).text
            raise
        if isinstance(message, TableState) and self._secret is not None:
            self._remember(next((one.name for one in message.people if one.id in message.you), ""))
            self._secret = None
        if isinstance(message, TableState) and message.phase == "over":
            played = any(player.person in message.you for player in message.players)
            if played and message.match not in self._records:
                keeping = asyncio.to_thread(self._keep_record, message.match)
                self._records[message.match] = asyncio.create_task(keeping)
        return message

    async def send(self, request: Request) -> None:
        if not isinstance(request, UsePack | AskHint | AskMoveLink):
            await self._remote.send(request)
            return
        try:
            self._remote.tell(await asyncio.to_thread(self._over_http, request))
        except DeckhandsError as error:
            self._remote.tell(refusal_for(error))

    async def close(self) -> str:
        await self._remote.close()
        return "\n".join([*await asyncio.gather(*self._records.values()), self._way_back])

    def _remember(self, name: str) -> None:
        try:
            tickets.remember(self._ticket, link_in(self._ticket.link), name, secret=self._secret)
        except FileError as error:
            self._way_back = "To come back, join again and ask the host for your seat."
            self._remote.tell(Notice("not-saving", f"{capitalised(str(error))}. {self._way_back}"))

    def _over_http(self, request: UsePack | AskHint | AskMoveLink) -> Notice:
        match request:
            case AskHint():
                return hint_notice(http_requests.ask_hint(self._ticket))
            case AskMoveLink(person, cancel=True):
                http_requests.cancel_move_link(self._ticket, person)
                return Notice("move-link", "The link for a new device no longer works.")
            case AskMoveLink(person):
                link = http_requests.new_move_link(self._ticket, person)
                text = "Open this on your new device. Whoever opens it first gets your seat:"
                return Notice("move-link", f"{text}\n{link}")
            case UsePack(path):
                pack, remarks = read_pack_with_remarks(path) if path else (None, ())
                http_requests.send_pack(self._ticket, None if pack is None else _for_sending(pack))
                warnings = (f"Warning: {remark}" for remark in remarks)
                return Notice("pack", "\n".join(["The pack is chosen.", *warnings]))

    def _keep_record(self, match: int) -> str:
        try:
            path = saves.keep_record(http_requests.download_record(self._ticket, match))
        except DeckhandsError as error:
            return f"The record of match {match} could not be kept: {error}"
        return f"The record of match {match} is {printable(str(path))}"


def _for_sending(pack: Pack) -> bytes:
    """The pack as TOML without its owner's notes, since the server may be someone else's."""
    return exported(without_notes(pack.data), "toml")


def _usual_name() -> str:
    try:
        return capitalised(printable(getpass.getuser()))[:LONGEST_USUAL_NAME]
    except (OSError, KeyError, ImportError):
        return "Deckhand"
