"""Local games on disk. A saved game is an ordinary record that also says who played each seat."""

import hashlib
import os
import shlex
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from deckhands.bots import DEFAULT_LEVEL
from deckhands.bots.user_bots import UserBotName
from deckhands.client.data_folder import HOME_VARIABLE as HOME_VARIABLE
from deckhands.client.data_folder import data_folder as data_folder
from deckhands.client.language import shown
from deckhands.core.errors import DeckhandsError, FileError, RecordError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.record import Record, record_of
from deckhands.files import create_file, reason_for, replace_file, writing_to
from deckhands.games import PRESENTERS, find_game
from deckhands.packs.decoding import parse_toml
from deckhands.packs.record_files import read_record, record_bytes
from deckhands.protocol.messages import Notice
from deckhands.service.store import Store
from deckhands.table.persistence import PERSON, Beginning, Change, SavedTable
from deckhands.text.grammar import Voice
from deckhands.text.message import Text, message
from deckhands.text.names import game_title
from deckhands.text.user_text import printable


def unfinished_games(game: Game | None = None) -> list[Path]:
    """The files of unfinished games, with the one played last first."""
    paths = _files("saves", game)
    return sorted(paths, key=lambda path: (path.stat().st_mtime, path.name), reverse=True)


@dataclass(frozen=True)
class SavedGame:
    title: Text
    standings: Text


def describe(path: Path) -> SavedGame:
    when = datetime.fromtimestamp(path.stat().st_mtime)
    played = message("client-date", day=f"{when:%d}", month=when.month, time=f"{when:%H:%M}")
    try:
        record = read_record(path)
        match = record.replay()
    except DeckhandsError:
        raise RecordError(message("client-save-damaged", date=played)) from None
    title = message(
        "client-save-title",
        game=game_title(record.game.id),
        players=len(match.seats),
        turn=match.state.turns,
        date=played,
    )
    voice = Voice(match.pack.seat_names(match.seats), levels_of(record).index(None))
    return SavedGame(title, PRESENTERS[record.game.id].standings(match.state, voice))


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        text = message("client-cannot-delete", path=printable(str(path)), why=reason_for(error))
        raise FileError(text) from None


def has_finished(game: Game) -> bool:
    return bool(_files("records", game))


def levels_of(record: Record) -> list[str | None]:
    """Who played each seat. In a record that does not say, the person takes the first."""
    played_by, seats = record.notes.get("played_by"), len(record.seats)
    if not isinstance(played_by, list) or len(played_by) != seats or played_by.count(PERSON) != 1:
        return [None, *[DEFAULT_LEVEL] * (seats - 1)]
    return [None if player == PERSON else str(player) for player in played_by]


def keep_record(content: bytes) -> Path:
    """Saves a downloaded record under a hash of its content, so that a repeat is kept once."""
    game = find_game(str(parse_toml(content).get("game")))
    path = _folder("records") / f"{game.id}-online-{hashlib.sha256(content).hexdigest()[:8]}.toml"
    with suppress(OSError):  # the write says why
        path.parent.mkdir(parents=True, exist_ok=True)
    replace_file(path, content)
    return path


class SaveFile:
    """Where one match is kept: in `saves` while it lasts, and then in `records`."""

    def __init__(self, resumed: Path | None = None) -> None:
        # A record from anywhere else is the user's own, and is never written over.
        ours = resumed is not None and resumed.resolve().parent == _folder("saves").resolve()
        self.path = resumed if ours else None

    def write(self, match: Match, played_by: Sequence[str]) -> None:
        folder, earlier = _folder("records" if match.over else "saves"), self.path
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            path = _unused_path(folder, match) if earlier is None or match.over else earlier
            replace_file(path, _content(match, played_by))
            self.path = path
            if earlier is not None and earlier != path:
                earlier.unlink(missing_ok=True)

    def rescue(self, match: Match, played_by: Sequence[str]) -> None:
        """A last resort, for when the data folder cannot be written."""
        path = _unused_path(Path(tempfile.gettempdir()), match)
        create_file(path, _content(match, played_by))
        self.path = path


class FileStore(Store):
    """A `Store` that saves matches as records. If a save fails, it warns and the game goes on."""

    def __init__(self, table: SavedTable, file: SaveFile, tell: Callable[[Notice], None]) -> None:
        self._table, self._file, self._tell = table, file, tell
        self._latest: Beginning | None = None
        self._saved: tuple[Match, int] | None = None  # with its count of moves
        self._has_failed = False

    async def take_table(self, code: str) -> tuple[SavedTable, int]:
        return self._table, 1

    async def write(self, code: str, follows: int, change: Change) -> None:
        if change.beginning is not None:
            self._file = self._file if self._latest is None else SaveFile()
            self._latest = change.beginning
        if change.beginning is not None or change.moves:
            self._save()

    def close(self) -> str:
        """Returns where the game is kept, and how to go on with it."""
        if self._latest is None:
            return ""
        match, played_by = self._latest.match, self._latest.played_by
        if self._saved != (match, len(match.moves)):  # after a failure, or Ctrl-C in mid-commit
            self._save()
        if self._has_failed:
            self._file.rescue(match, played_by)
        path = printable(str(self._file.path))
        if match.over:
            return shown(message("client-game-recorded", path=path))
        how = f"--load {shlex.quote(path)}" if self._has_failed else "--resume"
        if own := [one for one in played_by if isinstance(one, UserBotName)]:
            how += f" {bots_option(own)}"
        return shown(message("client-game-saved", path=path, command=f"deckhands play {how}"))

    def _save(self) -> None:
        assert self._latest is not None
        match = self._latest.match
        try:
            self._file.write(match, self._latest.played_by)
        except FileError as error:
            if not self._has_failed:
                self._tell(Notice("not-saving", message("client-not-saving", why=error.text)))
            self._has_failed = True
        else:
            self._saved, self._has_failed = (match, len(match.moves)), False


def bots_option(names: Sequence[str]) -> str:
    return f"--bots {shlex.quote(printable(','.join(dict.fromkeys(names))))}"


def _content(match: Match, played_by: Sequence[str]) -> bytes:
    date = datetime.now().astimezone().replace(microsecond=0)
    notes = {"date": date, "played_by": list(played_by)}
    return record_bytes(record_of(match, notes))


def _folder(name: str) -> Path:
    return data_folder() / name


def _files(folder: str, game: Game | None) -> list[Path]:
    try:
        paths = _folder(folder).glob(f"{game.id if game else ''}*.toml")
        return [path for path in paths if path.is_file()]
    except OSError:
        return []


def _unused_path(folder: Path, match: Match) -> Path:
    stem = f"{match.game.id}-{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
