"""A person's `Connection` to an online table. It saves their ticket and their match records."""

import asyncio
import getpass
from typing import Final

from deckhands.client import http_requests, saves, tickets
from deckhands.client.connection import (
    AskHint,
    AskMoveLink,
    Request,
    UseLanguage,
    UsePack,
    hint_notice,
)
from deckhands.client.language import current_language, shown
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
from deckhands.text.grammar import as_sentence, sentences
from deckhands.text.message import Text, message
from deckhands.text.user_text import printable
from deckhands.text.wording import all_worded

LONGEST_USUAL_NAME: Final = 12


class OnlinePlayer:
    def __init__(self, ticket: Ticket, name: str | None = None, secret: str | None = None) -> None:
        """With `name`, the ticket is new, and is remembered under that name.

        With the `secret` that moved a seat here, the table has yet to say whose it is.
        """
        self._ticket, self._secret = ticket, secret
        self._remote = RemoteConnection(ticket, language=current_language())
        self._records: dict[int, asyncio.Task[Text]] = {}
        self._way_back: Text = message("client-come-back", command=f"deckhands join {ticket.link}")
        if name is not None:
            self._remember(name)

    @classmethod
    def host(
        cls, server: str, name: str | None, pack: Pack | None, **settings: object
    ) -> "OnlinePlayer":
        name = _usual_name() if name is None else name
        language = current_language()
        ticket = http_requests.open_table(server, name, plays=True, language=language, **settings)
        if pack is not None:
            http_requests.send_pack(ticket, _for_sending(pack), language=language)
        return cls(ticket, name)

    @classmethod
    def join(cls, link: str, name: str | None, watch: bool) -> "OnlinePlayer":
        language = current_language()
        if watch:
            return cls(http_requests.join_table(link, language=language))
        table, secret = http_requests.settled(link), move_secret_in(link)
        if (ticket := tickets.recall(table, name, secret=secret)) is not None:
            return cls(ticket)
        if secret is not None:
            return cls(http_requests.move_here(table, secret, language=language), "", secret)
        name = _usual_name() if name is None else name
        return cls(http_requests.join_table(str(table), name, language=language), name)

    async def receive(self) -> TableMessage:
        try:
            news = await self._remote.receive()
        except DeckhandsError as error:
            self._way_back = refusal_for(error).text
            raise
        if isinstance(news, TableState) and self._secret is not None:
            self._remember(next((one.name for one in news.people if one.id in news.you), ""))
            self._secret = None
        if isinstance(news, TableState) and news.phase == "over":
            played = any(player.person in news.you for player in news.players)
            if played and news.match not in self._records:
                keeping = asyncio.to_thread(self._keep_record, news.match)
                self._records[news.match] = asyncio.create_task(keeping)
        return news

    async def send(self, request: Request) -> None:
        if isinstance(request, UseLanguage):
            await self._remote.switch_language(request.language)
        elif isinstance(request, UsePack | AskHint | AskMoveLink):
            try:
                self._remote.tell(await asyncio.to_thread(self._over_http, request))
            except DeckhandsError as error:
                self._remote.tell(refusal_for(error))
        else:
            await self._remote.send(request)

    async def close(self) -> str:
        await self._remote.close()
        records = await asyncio.gather(*self._records.values())
        return "\n".join(map(shown, [*records, self._way_back]))

    def _remember(self, name: str) -> None:
        try:
            tickets.remember(self._ticket, link_in(self._ticket.link), name, secret=self._secret)
        except FileError as error:
            self._way_back = message("client-not-remembered")
            text = sentences(as_sentence(error.text), self._way_back)
            self._remote.tell(Notice("not-saving", text))

    def _over_http(self, request: UsePack | AskHint | AskMoveLink) -> Notice:
        ticket, language = self._ticket, current_language()
        match request:
            case AskHint():
                hint = hint_notice(http_requests.ask_hint(ticket, language=language))
                return all_worded(hint, language)
            case AskMoveLink(person, cancel=True):
                http_requests.cancel_move_link(ticket, person, language=language)
                return Notice("move-link", shown(message("client-link-cancelled")))
            case AskMoveLink(person):
                link = http_requests.new_move_link(ticket, person, language=language)
                return Notice("move-link", shown(message("client-move-link", link=link)))
            case UsePack(path):
                pack, remarks = read_pack_with_remarks(path) if path else (None, ())
                content = None if pack is None else _for_sending(pack)
                http_requests.send_pack(ticket, content, language=language)
                warnings = [message("client-warning", remark=one.line) for one in remarks]
                lines = [message("client-pack-chosen"), *warnings]
                return Notice("pack", "\n".join(map(shown, lines)))

    def _keep_record(self, match: int) -> Text:
        try:
            record = http_requests.download_record(self._ticket, match, language=current_language())
            path = saves.keep_record(record)
        except DeckhandsError as error:
            return message("client-record-lost", match=match, why=error.text)
        return message("client-record-kept", match=match, path=printable(str(path)))


def _for_sending(pack: Pack) -> bytes:
    """The pack as TOML without its owner's notes, since the server may be someone else's."""
    return exported(without_notes(pack.data), "toml")


def _usual_name() -> str:
    try:
        return capitalised(printable(getpass.getuser()))[:LONGEST_USUAL_NAME]
    except (OSError, KeyError, ImportError):
        return "Deckhand"
