"""What a pack's author should hear beyond its problems: what is allowed, but looks unmeant."""

from collections.abc import Iterator, Mapping
from typing import Final, cast

from deckhands.core.pack import Pack
from deckhands.core.problem import Problem
from deckhands.core.text import closest, counted, listed, quoted
from deckhands.core.typed_text import slug
from deckhands.games import GAMES
from deckhands.lab.trial import trial
from deckhands.packs.art import icon_names
from deckhands.packs.readings import Reading
from deckhands.protocol.bodies import Review

_MOST_ICON_HINTS: Final = 10  # each takes a search of thousands of names
_LONG_GAME: Final = 300  # turns


def review(reading: Reading, plays: bool) -> Review:
    """With `plays`, quick games are played too."""
    pack, problems, warnings = reading.pack, list(reading.problems), list(reading.remarks)
    if pack is None:
        return Review(tuple(problems), tuple(warnings))
    game = GAMES[pack.game]
    counts = game.counts_for(pack)
    warnings += map(reading.locate, [*_idle_numbers(pack), *_unknown_icons(pack), *_twins(pack)])
    warnings += [Problem(caveat) for caveat in game.caveats(pack)]
    problems += map(reading.locate, pack.excesses())
    if not counts:
        text = f"too few {game.role}s can be dealt for any number of players: see min_players"
        problems.append(Problem(text, field="cards"))
    elif missing := [str(count) for count in game.player_counts if count not in counts]:
        warnings.append(
            Problem(f"It has too few cards to deal to {listed(missing, 'or')} players.")
        )
    outcome = ""
    if plays and not problems:
        outcome, warning = _play(pack, counts)
        warnings += [Problem(warning)] if warning else []
    return Review(tuple(problems), tuple(warnings), outcome)


def _play(pack: Pack, counts: tuple[int, ...]) -> tuple[str, str]:
    """How the games went, and any warning."""
    played = trial(pack, counts)
    games, turns = counted(played.games, "quick game"), played.turns // played.games
    if played.unfinished:
        roles = listed([pack.roles[role] for role in played.stuck])
        return "", (
            f"Its games may not end: {played.unfinished} of {games} between random bots did not. "
            f"One, with {roles}, was given up after {counted(played.stuck_for, 'turn')}."
        )
    outcome = f"Random bots finished {games}, of {counted(turns, 'turn')} on average."
    return outcome, "Its games are very long." if turns > _LONG_GAME else ""


def _cards(pack: Pack) -> Iterator[tuple[int, str, Mapping[str, object]]]:
    for number, card in enumerate(cast(list[dict[str, object]], pack.data["cards"]), 1):
        yield number, f"card {number} ({quoted(card['id'])})", card


def _idle_numbers(pack: Pack) -> Iterator[Problem]:
    for number, place, card in _cards(pack):
        for column in GAMES[pack.game].form.columns:
            if column.kinds and card.get(column.key) and card["kind"] not in column.kinds:
                yield Problem(
                    f"does nothing on a {card['kind']} card", place, column.key, "", number
                )


def _unknown_icons(pack: Pack) -> Iterator[Problem]:
    hints_left = _MOST_ICON_HINTS
    for number, place, card in _cards(pack):
        if (icon := str(card.get("icon", ""))) and icon not in icon_names():
            meant = closest(slug(icon), icon_names()) if hints_left > 0 else ""
            hints_left -= 1
            text = f"there is no icon {quoted(icon)}, so a stand-in is shown"
            yield Problem(text, place, "icon", meant, number)


def _twins(pack: Pack) -> Iterator[Problem]:
    """A row pasted twice, most likely."""
    seen = set()
    for number, place, card in _cards(pack):
        rest = repr(sorted(item for item in card.items() if item[0] not in ("id", "notes")))
        if rest in seen:
            yield Problem("is the same as an earlier card", place, card=number)
        seen.add(rest)
