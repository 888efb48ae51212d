"""What a browser's logbook is told of a finished match. The service keeps no logbook itself."""

from datetime import UTC, datetime

from deckhands.bots import sound_habits
from deckhands.core.match import Match
from deckhands.core.record import Record
from deckhands.games import PRESENTERS
from deckhands.packs.loading import house_pack
from deckhands.packs.record_files import record_bytes
from deckhands.protocol.bodies import HabitCount, LoggedPlayer, PlayedMatch
from deckhands.table.persistence import PERSON
from deckhands.table.table import History


def played_match(record: Record, number: int, history: History) -> PlayedMatch | None:
    """None if it was abandoned, or the device had no seat."""
    names, played_by = record.notes["names"], record.played_by()
    assert isinstance(names, list | tuple)
    people = {name: seat for seat, name in enumerate(names) if played_by[seat] == PERSON}
    by_name = next((people[name] for name in history.names if name in people), None)
    if (own := history.seats.get(number, by_name)) is None or not (match := record.replay()).over:
        return None
    ours, began_at = house_pack(record.game).roles, record.notes["date"]
    assert isinstance(began_at, datetime)
    players = tuple(
        LoggedPlayer(
            name=names[seat],
            role=role,
            role_name=record.pack.roles[role],
            house_role=ours.get(role) == record.pack.roles[role],
            bot=None if played_by[seat] == PERSON else played_by[seat],
            score=match.scores[seat],
            won=seat in match.winners,
        )
        for seat, role in enumerate(record.seats)
    )
    return PlayedMatch(
        number=number,
        began_at=began_at.astimezone(UTC),
        game=record.game.id,
        seat=own,
        players=players,
        habits=habits_of(match, own),
        daily=history.daily if number == 1 else None,
        record=record_bytes(record).decode(),
    )


def habits_of(match: Match, seat: int) -> dict[str, HabitCount]:
    occasions = list(PRESENTERS[match.game.id].habits(match.all_events()))
    counts = {}
    for habit, sound in sound_habits(match.game, len(match.seats)).items():
        deeds = [one.did for one in occasions if (one.habit, one.seat) == (habit, seat)]
        counts[habit] = HabitCount(sum(deeds), len(deeds), sound)
    return counts
