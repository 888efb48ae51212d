"""A server's limits, their defaults, and parsing `--limit`. docs/hosting.md explains each."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Final

from deckhands.core.errors import SetupError
from deckhands.packs.record_files import LARGEST_RECORD
from deckhands.protocol import SILENCE
from deckhands.table.roster import TableLimits
from deckhands.text.english import listed
from deckhands.text.user_text import did_you_mean, quoted

_LARGEST: Final = 10**9


@dataclass(frozen=True)
class Limits(TableLimits):
    frame: int = 16_384
    body: int = 4_096
    pack: int = 2_097_152
    record: int = LARGEST_RECORD
    hard_workers: int = 2
    coach_reports: int = 4
    coach_seconds: int = 30
    balance_checks: int = 1
    balance_games: int = 4_000
    balance_seconds: int = 90
    balance_queue: int = 60
    draft: int = 1_048_576
    drafts: int = 20_000
    new_drafts: int = 1_000  # a day
    draft_days: int = 400
    backlog: int = 1_048_576
    commands: int = 30  # a second
    requests: int = 6_000  # a minute
    new_tables: int = 1_200  # an hour
    wrong_codes: int = 400  # an hour
    open_tables: int = 1_000
    idle: int = 300
    silence: int = int(SILENCE)


def parse_limits(wishes: Iterable[str]) -> Limits:
    """Each wish is one or more of `name=number`, with commas between them."""
    known = [field.name.replace("_", "-") for field in fields(Limits)]
    chosen = {}
    for wish in filter(str.strip, ",".join(wishes).split(",")):
        name, _, number = (part.strip().lower() for part in wish.partition("="))
        name = name.replace("_", "-")
        if name not in known:
            hint = did_you_mean(name, known) or f" (the limits are {listed(known)})"
            raise SetupError(f"there is no limit {quoted(name)}{hint}")
        is_number = number.isascii() and number.isdigit() and len(number) <= len(str(_LARGEST))
        least = 0 if name == "onlookers" else 1
        if not is_number or not least <= int(number) <= _LARGEST:
            wanted = f"a whole number from {least} to {_LARGEST}"
            raise SetupError(f"the limit {name} must be {wanted}, not {quoted(number)}")
        chosen[name.replace("-", "_")] = int(number)
    return Limits(**chosen)
