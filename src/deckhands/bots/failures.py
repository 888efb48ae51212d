"""Keeps the record of a bot's failure where its writer will look."""

import os
import re
import shlex
from itertools import count
from pathlib import Path

from deckhands.bots.watched import failed_bot
from deckhands.core.errors import BotError, FileError
from deckhands.core.file_writing import create_file
from deckhands.core.record import Record, record_of
from deckhands.core.text import printable
from deckhands.packs.record_files import record_bytes


def keep_failure(error: BotError, record: Record | None = None) -> str:
    """Writes a new file in this folder, and says how to use it. `record` is for an online match."""
    name = failed_bot(error)
    stem = re.sub(r"\W", "", name.rpartition(":")[2])
    paths = (Path(f"{stem}-failure{f'-{at}' * (at > 1)}.toml") for at in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        create_file(path, record_bytes(record or record_of(error.match, error.match.notes)))
    except FileError as problem:
        return f"Its record could not be kept: {problem}"
    return printable(f"To see it again: deckhands replay {path} --bot {shlex.quote(name)}")
