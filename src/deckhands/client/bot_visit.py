"""A bot's place at an online table, for as long as the table will have it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from typing import Final, Self

from deckhands.bots import find_level
from deckhands.bots.failures import keep_failure
from deckhands.client import requests, tickets
from deckhands.client.bot_seat import BotSeat
from deckhands.client.links import link_in, move_secret_in
from deckhands.client.remote import RemoteConnection
from deckhands.client.visit import LONGEST_USUAL_NAME
from deckhands.core.errors import BotError, DeckhandsError, FileError, SetupError
from deckhands.core.text import capitalised, printable
from deckhands.games import find_game
from deckhands.packs.readings import pack_from
from deckhands.packs.record_files import record_in
from deckhands.packs.toml_files import parse_toml_text
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.commands import EditPerson
from deckhands.protocol.messages import AnyUpdate, MatchBegan, Notice, TableState, Update, Welcome
from deckhands.protocol.refusals import Refusal

_OVERTAKEN: Final = ("stale", "not_now")  # by another's move, or a pause


class BotVisit:
    """`say` is given what there is to tell the bot's owner."""

    def __init__(self, ticket: Ticket, bot: str, say: Callable[[str], object]) -> None:
        self._ticket, self._bot, self._say = ticket, bot, say
        self._table = RemoteConnection(ticket, bot=True)
        self._seats: dict[int | None, BotSeat] = {}
        self._match = 0
        self._answered: dict[int | None, int] = {}  # the last prompt of each seat
        self._unanswered: dict[int | None, AnyUpdate] = {}
        self._failures: dict[int, BotError] = {}  # by match, until its record can be had

    @classmethod
    def join(cls, link: str, name: str | None, bot: str, say: Callable[[str], object]) -> Self:
        """The place is remembered, so that a mended bot comes back to its seat."""
        if move_secret_in(link) is not None:
            raise SetupError("that link moves a person's seat: give a bot the table's own link")
        link = str(requests.settled(link))
        find_level(find_game(requests.game_at(link)), bot)
        name = bot.rpartition(":")[2][:LONGEST_USUAL_NAME] if name is None else name
        if (ticket := tickets.recall(link_in(link), name, is_bot=True)) is None:
            ticket = requests.join_table(link, name)
            try:
                tickets.remember(ticket, link_in(link), name, is_bot=True)
            except FileError as error:
                say(f"The bot's place is not remembered: {error}.")
        return cls(ticket, bot, say)

    async def run(self) -> None:
        """It ends only if it is cancelled, or raises once the table has turned it away."""
        async with self._table as table:
            while True:
                match message := await table.receive():
                    case Welcome():
                        self._say(f"At table {printable(message.code)}. Ctrl-C stops the bot.")
                    case Notice():
                        self._say(printable(message.text))
                    case TableState():
                        await self._take_stock(message)
                    case MatchBegan():
                        self._sit_down(message)
                    case Update():
                        self._follow(message)
                    case Refusal() if message.reason not in _OVERTAKEN:
                        self._say(f"The table refused a move: {printable(message.text)}")
                # A slow bot would never catch up if it answered the positions that it has missed.
                while self._unanswered and not table.has_news:
                    await self._answer(self._unanswered.popitem()[1])

    @property
    def is_owed_a_record(self) -> bool:
        return bool(self._failures)

    def _sit_down(self, began: MatchBegan) -> None:
        if began.pack_toml is None:
            raise SetupError("this server does not send bots its cards")
        if began.match != self._match or not began.first:
            pack = pack_from(parse_toml_text(began.pack_toml), None, "the table's pack: ")
            self._seats = {
                seat: BotSeat(pack, self._bot, self._note_failure)
                for seat in began.seats
                if seat is not None
            }
        self._match, self._answered, self._unanswered = began.match, {}, {}

    def _follow(self, update: AnyUpdate) -> None:
        if (seat := self._seats.get(update.seat)) is None:
            return
        seat.take_note(update)
        for line in update.lines:
            self._say(printable(line.text))
        self._unanswered[update.seat] = update

    async def _answer(self, update: AnyUpdate) -> None:
        seat, has_moves = self._seats[update.seat], any(offer.move for offer in update.offers)
        if has_moves and self._answered.get(update.seat) != update.prompt:
            self._answered[update.seat] = update.prompt
            if play := await asyncio.to_thread(seat.answer, update):  # so that pings are answered
                await self._table.send(play)

    async def _take_stock(self, state: TableState) -> None:
        self._answered = {}  # a pause refuses an answer, and the same prompt comes again
        for person in state.people:
            if person.id in state.you and (person.auto_pass or person.auto_end):
                await self._table.send(EditPerson(person.id, auto_pass=False, auto_end=False))
        for number in list(self._failures):
            if number != state.match or state.phase in ("lobby", "over"):
                self._say(await asyncio.to_thread(self._keep, number, self._failures.pop(number)))

    def _note_failure(self, error: BotError) -> None:
        self._failures[self._match] = error
        self._say(capitalised(str(error)))
        self._say(
            "The normal bot plays on. Keep this running to the end of the match, for a record."
        )

    def _keep(self, match: int, error: BotError) -> str:
        try:
            record = record_in(requests.download_record(self._ticket, match))
        except DeckhandsError as problem:
            return f"The record of match {match} could not be had: {problem}"
        return keep_failure(error, replace(record, notes={**record.notes, **error.match.notes}))
