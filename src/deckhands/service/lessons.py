"""A guided first game: a short match on the real rules, with a stacked deck and a tip at each turn.

Nothing is stored. The learner's choices so far are played again for each request.
"""

import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from deckhands.bots import new_bot
from deckhands.bots.seat import Seat
from deckhands.core.errors import IllegalMoveError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import PRESENTERS
from deckhands.games.presenter import Offer
from deckhands.packs.loading import house_pack, pack_from
from deckhands.protocol.bodies import Lesson, LessonChoice
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import AnyUpdate
from deckhands.table.match_updates import OfflineUpdater
from deckhands.table.referee import checked_moves
from deckhands.table.updates import cards_of
from deckhands.text.message import Message, Text, message

_LEARNER: Final = 0
_BOTS: Final = "easy"
_NOT_YET: Final = message("lesson-not-yet")


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One section of a lesson: a tip, and in `do` a glob pattern of the learner's allowed moves.

    `tip` names a message of lesson.ftl, as `tip_named` reads it. So does a script's `closing`.
    `before` are scripted moves for chance and the bots, which are played first where legal.
    """

    tip: str
    before: tuple[str, ...] = ()
    do: str = "*"


class Script(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seats: tuple[str, ...]
    sections: tuple[Section, ...]  # the last one repeats until the match ends
    closing: str
    afterwards: tuple[str, ...] = ()  # the last section's `before`, when it repeats
    rules: dict[str, int] = {}
    start: dict[str, Any] | None = None


def lesson_after(game: Game, choices: Sequence[LessonChoice]) -> Lesson:
    script, pack = _script(game)
    match, rng = Match(game, pack, script.seats, start=script.start), Rng(1, "lesson")
    names = pack.seat_names(script.seats)
    updater = OfflineUpdater(match, names, _LEARNER)
    repeated = replace(script.sections[-1], before=script.afterwards)
    for number in range(len(choices) + 1):
        section = script.sections[number] if number < len(script.sections) else repeated
        updates, story = _play_the_others(match, list(section.before), updater, rng)
        offers = [
            _guided(offer, section)
            for offer in PRESENTERS[game.id].offers(match.state, _LEARNER, updater.voice)
        ]
        updates.append(updater.update(offers, story))
        if number < len(choices):
            _play_the_learner(match, choices[number], section)
    players = updater.players({seat: _BOTS for seat in range(len(names)) if seat != _LEARNER})
    tip = tip_named(script.closing if match.over else section.tip)
    return Lesson(cards_of(pack), players, tuple(updates), tip)


def tip_named(name: str) -> Message:
    return message(f"lesson-tip-{name}")


@cache
def _script(game: Game) -> tuple[Script, Pack]:
    text = files(game.package).joinpath("lesson.toml").read_text("utf-8")
    script, pack = msgspec.convert(tomllib.loads(text), Script), house_pack(game)
    return script, pack_from({**pack.data, "rules": script.rules}) if script.rules else pack


def _guided(offer: Offer, section: Section) -> Offer:
    if section.do == "*" or not offer.move:
        return offer
    if fnmatchcase(offer.move, section.do):
        return replace(offer, obvious=True)
    return replace(offer, move="", barred=_NOT_YET, obvious=False)


def _play_the_learner(match: Match, choice: LessonChoice, section: Section) -> None:
    moves = checked_moves(match, Play(_LEARNER, 0, choice.move, choice.payment))
    if not fnmatchcase(moves[0].text, section.do):
        raise IllegalMoveError(_NOT_YET)
    for move in moves:
        match.play(move)


def _play_the_others(
    match: Match, script: list[str], updater: OfflineUpdater, rng: Rng
) -> tuple[list[AnyUpdate], Text]:
    """Up to the learner's next decision. Returns the positions on the way, and the last story."""
    updates: list[AnyUpdate] = []
    story: Text = ""
    while not match.over and _LEARNER not in match.waiting:
        if match.waiting:
            updates.append(updater.update(story=story))
        while True:
            match.play(move := _next_move(match, script, rng))
            story = next(iter(rng.shuffled(PRESENTERS[match.game.id].stories_for(move))), "")
            if not (move.is_pass and match.state.window()):
                break
    return updates, story


def _next_move(match: Match, script: list[str], rng: Rng) -> Move:
    """Rivals believe every tale, and otherwise play as bots once the script has run out."""
    outcomes = match.state.chance_outcomes()
    legal = [move for move, _ in outcomes] or match.legal_moves(match.waiting[0])
    for move in legal:
        if move.is_pass or [move.text] == script[:1]:
            del script[: not move.is_pass]
            return move
    if outcomes:
        return legal[rng.weighted([weight for _, weight in outcomes])]
    return new_bot(match.game, _BOTS).choose(Seat(match, match.waiting[0], rng), legal)
