"""Plays a user's bot at an online table, on states that are sampled from its seat's view."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, Self

from deckhands.bots import DEFAULT_LEVEL, find_level, new_bot
from deckhands.bots.bot import Bot, BotError
from deckhands.bots.seat import Seat
from deckhands.bots.user_bots import save_failure
from deckhands.client import http_requests, tickets
from deckhands.client.links import link_in, move_secret_in
from deckhands.client.online_player import LONGEST_USUAL_NAME
from deckhands.client.remote import RemoteConnection
from deckhands.core.errors import DeckhandsError, FileError, SetupError
from deckhands.core.events import Entry
from deckhands.core.match import match_from
from deckhands.core.moves import NOTHING, Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import GAMES, find_game
from deckhands.packs.decoding import parse_toml_text
from deckhands.packs.loading import pack_from
from deckhands.packs.record_files import record_in
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.commands import EditPerson, Play
from deckhands.protocol.messages import AnyUpdate, MatchBegan, Notice, TableState, Update, Welcome
from deckhands.protocol.refusals import Refusal
from deckhands.text.english import capitalised
from deckhands.text.user_text import printable

_OVERTAKEN: Final = ("stale", "not_now")  # by another's move, or a pause


class OnlineBot:
    """A bot's client for one online table. `say` is called with each message for its owner.

    Its owner is a programmer, so all of those are in English.
    """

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
        """The bot's ticket is saved, so that it gets its seat back when it is run again."""
        if move_secret_in(link) is not None:
            raise SetupError("that link moves a person's seat: give a bot the table's own link")
        link = str(http_requests.settled(link))
        find_level(find_game(http_requests.game_at(link)), bot)
        name = bot.rpartition(":")[2][:LONGEST_USUAL_NAME] if name is None else name
        if (ticket := tickets.recall(link_in(link), name, is_bot=True)) is None:
            ticket = http_requests.join_table(link, name)
            try:
                tickets.remember(ticket, link_in(link), name, is_bot=True)
            except FileError as error:
                say(f"The bot's place is not remembered: {error}.")
        return cls(ticket, bot, say)

    async def run(self) -> None:
        """Plays until it is cancelled, or raises once the table has turned the bot away."""
        async with self._table as table:
            while True:
                match message := await table.receive():
                    case Welcome():
                        self._say(f"At table {printable(message.code)}. Ctrl-C stops the bot.")
                    case Notice():
                        self._say(printable(str(message.text)))
                    case TableState():
                        await self._take_stock(message)
                    case MatchBegan():
                        self._sit_down(message)
                    case Update():
                        self._follow(message)
                    case Refusal() if message.reason not in _OVERTAKEN:
                        self._say(f"The table refused a move: {printable(str(message.text))}")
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
            self._say(printable(str(line.text)))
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
            record = record_in(http_requests.download_record(self._ticket, match))
        except DeckhandsError as problem:
            return f"The record of match {match} could not be had: {problem}"
        return save_failure(error, replace(record, notes={**record.notes, **error.match.notes}))


class BotSeat:
    """Chooses one seat's moves. If the bot fails, the normal bot plays the rest of the match."""

    def __init__(self, pack: Pack, name: str, on_failure: Callable[[BotError], None]) -> None:
        self._game, self._pack, self._on_failure = GAMES[pack.game], pack, on_failure
        self._bot: Bot = new_bot(self._game, name)
        self._log: list[Entry] = []
        self._rng = Rng()

    def take_note(self, update: AnyUpdate) -> None:
        self._log[update.first :] = map(Entry, update.events)

    def answer(self, update: AnyUpdate) -> Play | None:
        """The move for the last update noted, which must have offers. None lets the game go on."""
        assert update.seat is not None
        game, state = self._game, self._game.sample(self._pack, update.view, self._rng)
        match = match_from(game, self._pack, state, self._rng)
        state.log = self._log.copy()
        seat = Seat(match, update.seat, self._rng)
        moves = [state.bots_move or self._choose(seat, choices_of(state, seat.number))]
        if moves[0] is NOTHING:
            return None
        if state.price(moves[0]):  # a table takes a move and its whole payment at once
            match.play(moves[0])
            while state.is_paying():
                moves.append(self._choose(seat, state.legal_moves(seat.number)))
                match.play(moves[-1])
        first, *payment = (move.text for move in moves)
        return Play(update.seat, update.prompt, first, tuple(payment))

    def _choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        try:
            return self._bot.choose(seat, moves)
        except BotError as error:
            self._on_failure(error)
            self._bot = new_bot(self._game, DEFAULT_LEVEL)
            return self._bot.choose(seat, moves)
