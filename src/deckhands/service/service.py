"""The service's interface. Each method is one request, and raises a `DeckhandsError` to refuse it.

A `code` is as a person typed it, and a `token` stands for one device at one table. Bodies that
may be large come as bytes, so that reading them is part of the slow work.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from deckhands.core.match import Match
from deckhands.core.record import Record
from deckhands.games import GAMES, find_game
from deckhands.games.typed_text import slug
from deckhands.packs.drafts import Draft, draft_of
from deckhands.packs.exporting import MEDIA_TYPES
from deckhands.packs.icons import icons_like
from deckhands.packs.loading import house_pack
from deckhands.packs.printing import PAPERS
from deckhands.packs.record_files import record_bytes, record_in
from deckhands.protocol import bodies
from deckhands.protocol.codec import decode_body
from deckhands.protocol.commands import Hello
from deckhands.protocol.messages import Cards
from deckhands.protocol.refusals import RefusedError
from deckhands.service import coach, editor, lessons, logbook, replays, retries
from deckhands.service.clock import Clock
from deckhands.service.drafts import Drafts
from deckhands.service.limits import Limits
from deckhands.service.room import Listener, Room
from deckhands.service.rooms import Rooms
from deckhands.service.runner import Runner, WriteLines
from deckhands.service.store import DraftStore, Store, UnreadableError, refusing_failed_reads
from deckhands.table.codes import new_token, tidy_code, token_for
from deckhands.table.persistence import Occupant
from deckhands.table.updates import cards_of
from deckhands.text.english import listed
from deckhands.text.message import message

_MATCHES_AT_ONCE: Final = 10
_MOST_ICONS: Final = 48
_LONGEST_SEARCH: Final = 200


class Admission(NamedTuple):
    """A table's code, and a secret that lets a device in. The driver builds the link from them."""

    code: str
    secret: str


class Service:
    """Answers every client request. With no `seed`, as on a server, it uses system randomness.

    `unhurried` tables are for one person, whose seeded games must repeat: see `Referee`.
    """

    def __init__(
        self,
        store: Store,
        runner: Runner,
        clock: Clock,
        limits: Limits,
        *,
        drafts: DraftStore | None = None,
        seed: int | None = None,
        unhurried: bool = False,
    ) -> None:
        self.clock, self.limits = clock, limits
        self.rooms = Rooms(store, runner, clock, limits, seed, unhurried)
        self._store, self._runner = store, runner
        self._drafts = None if drafts is None else Drafts(drafts, limits)

    def games(self) -> list[Cards]:
        return [cards_of(house_pack(game)) for game in GAMES.values()]

    async def close(self) -> None:
        """Returns once every commit in hand is over."""
        await self.rooms.close()

    # Getting to a table

    async def open_table(self, wish: bodies.OpenTable) -> Admission:
        token = new_token()
        return Admission(await self.rooms.open_table(wish, token), token)

    async def table_info(self, code: str) -> bodies.TableInfo:
        room = await self.rooms.find(code)
        return await room.read(lambda table: table.info(room.code))

    async def join_table(self, code: str, wish: bodies.JoinTable, shown: str = "") -> Admission:
        """With a move link, a device that already has a good token, `shown`, keeps that token."""
        token, secret = token_for(wish.key, tidy_code(code) or ""), wish.move
        room = await self.rooms.find(code)
        if secret is None:
            await room.ask(lambda table, now: table.admit(token, wish.name, now))
            return Admission(room.code, token)
        own = await room.ask(lambda table, now: table.move_in(secret, shown, token, now))
        return Admission(room.code, own)

    async def check_ticket(self, code: str, token: str) -> None:
        await self._room(code, token)

    async def new_move_link(self, code: str, token: str, person: int) -> Admission:
        room, secret = await self._room(code, token), new_token()
        await room.ask(lambda table, now: table.set_move_secret(token, person, secret, now))
        return Admission(room.code, secret)

    async def cancel_move_link(self, code: str, token: str, person: int) -> None:
        room = await self._room(code, token)
        await room.ask(lambda table, now: table.set_move_secret(token, person, None, now))

    # At a table

    async def connect(self, code: str, hello: Hello, listener: Listener) -> None:
        """The listener is handed a `RoomConnection`, which takes every command, moves included."""
        await self.rooms.enter(code, lambda room: room.connect(hello, listener))

    async def resume(self, code: str, token: str, match: Match, cast: Sequence[Occupant]) -> None:
        """Goes on with a match from a record."""
        room = await self._hosts_room(code, token)
        await room.ask(lambda table, now: table.resume(match, cast, now), "stores alone")

    async def hint(self, code: str, token: str) -> bodies.Hint:
        room = await self._room(code, token)
        position = await room.read(lambda table: table.solo_position(token))
        return await self._runner.run("moves", partial(coach.hint_for, position))

    async def check_host(self, code: str, token: str) -> None:
        await self._hosts_room(code, token)

    async def table_pack(self, code: str, token: str) -> bodies.OpenedDraft:
        room = await self._room(code, token)
        data = await room.read(lambda table: table.pack_data(token))
        return bodies.OpenedDraft(await self._runner.run("tables", partial(draft_of, data)), ())

    async def use_pack(self, code: str, token: str, file: bytes, name: str) -> bodies.PackTaken:
        room = await self._hosts_room(code, token)
        read = partial(editor.pack_for_a_table, file, name)
        pack, remarks = await self._runner.run("tables", read)
        await room.ask(lambda table, now: table.use_pack(token, pack, now))
        return bodies.PackTaken(remarks)

    async def use_house_pack(self, code: str, token: str) -> None:
        room = await self._room(code, token)
        await room.ask(lambda table, now: table.use_pack(token, None, now))

    async def record_file(self, code: str, token: str, number: int) -> tuple[str, bytes]:
        """The file name and content of an ended match's record."""
        record = await self._ended_match(code, token, number)
        name = f"{record.game.id}-{tidy_code(code)}-{number}.toml"
        return name, await self._runner.run("tables", partial(record_bytes, record))

    async def summary(self, code: str, token: str, number: int) -> bodies.Summary:
        record = await self._ended_match(code, token, number)
        return await self._runner.run("tables", partial(replays.summary_of, record))

    async def played(self, code: str, token: str, after: int) -> bodies.Played:
        """The matches that this device has finished since number `after`, for its logbook."""
        room, matches = await self._room(code, token), []
        history = await room.read(lambda table: table.history(token))
        last = min(history.ended, after + _MATCHES_AT_ONCE)
        for number in range(after + 1, last + 1):
            # A damaged match must not keep the later ones out.
            with refusing_failed_reads(), suppress(UnreadableError):
                if record := await self._store.ended_match(room.code, number):
                    entry = partial(logbook.played_match, record, number, history)
                    matches.append(await self._runner.run("tables", entry))
        return bodies.Played(tuple(filter(None, matches)), last, last < history.ended)

    # Learning

    async def lesson(self, game: str, wish: bodies.TakeLesson) -> bodies.Lesson:
        play = partial(lessons.lesson_after, find_game(game), wish.choices)
        return await self._runner.run("moves", play)

    async def replay(self, file: bytes, eyes: str, step: str | None) -> bodies.ReplayPart:
        return await self._runner.run(
            "replays", lambda: replays.replay_of(record_in(file), eyes, step)
        )

    async def analysis(
        self, file: bytes, judges_moves: bool, seat: str | None = None
    ) -> bodies.Analysis:
        judged = coach.MOST_JUDGED if judges_moves else 0
        analyse = partial(coach.analysis_of_file, file, judged, seat, self.limits.coach_seconds)
        if not judges_moves:
            return await self._runner.run("replays", analyse)
        return await self._runner.run("reports" if seat is None else "own reports", analyse)

    async def retry(self, request: bytes) -> bodies.Retry:
        play = partial(retries.retry_for, request, self.limits.coach_seconds)
        return await self._runner.run("retries", play)

    # The pack editor

    @property
    def drafts(self) -> Drafts:
        if self._drafts is None:
            raise RefusedError("not_found", message("refusal-no-drafts"))
        return self._drafts

    def editor_setup(self, game: str) -> bodies.EditorSetup:
        return editor.editor_setup(find_game(game))

    async def icons(self, like: str) -> Sequence[str]:
        search = partial(icons_like, slug(like[:_LONGEST_SEARCH]), _MOST_ICONS)
        return await self._runner.run("previews", search)

    async def read_pack(self, file: bytes, name: str) -> bodies.OpenedDraft:
        return await self._runner.run("files", partial(editor.draft_in, file, name))

    async def preview(self, draft: bytes, plays: bool) -> bodies.Preview:
        if plays:  # which takes fifty times as long
            return await self._runner.run("trials", partial(editor.preview_with_games, draft))
        return await self._runner.run("previews", lambda: editor.preview(_draft(draft), False))

    async def export(self, draft: bytes, kind: str, language: str) -> bytes:
        """`kind` is a file's ending, or a size of paper."""
        if kind not in (kinds := [*MEDIA_TYPES, *PAPERS]):
            raise RefusedError("malformed", f"`as` must be {listed(kinds, 'or')}")
        return await self._runner.run(
            "files", lambda: editor.draft_as_file(_draft(draft), kind, language)
        )

    async def check_balance(self, request: bytes, language: str, write: WriteLines) -> None:
        """Writes progress as it comes, as lines of JSON. Nothing is written before a refusal."""
        await self.refuse_unplayable(request)
        await self._runner.check_balance(request, language, self.limits, write)

    async def refuse_unplayable(self, request: bytes) -> None:
        await self._runner.run(
            "files", lambda: editor.playable(decode_body(request, bodies.CheckBalance))
        )

    async def _room(self, code: str, token: str) -> Room:
        return await self.rooms.enter(
            code, lambda room: room.read(lambda table: table.check_token(token))
        )

    async def _hosts_room(self, code: str, token: str) -> Room:
        return await self.rooms.enter(
            code, lambda room: room.read(lambda table: table.check_host(token))
        )

    async def _ended_match(self, code: str, token: str, number: int) -> Record:
        room = await self._room(code, token)
        with refusing_failed_reads():
            record = await self._store.ended_match(room.code, number)
        if record is None:
            raise RefusedError("not_found", message("refusal-no-such-match"))
        return record


def _draft(content: bytes) -> Draft:
    return decode_body(content, Draft)
