"""The bodies of HTTP requests and replies."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from deckhands.core.faces import Face
from deckhands.core.problems import Problem
from deckhands.games.pack_form import Form, Recipe
from deckhands.games.presenter import Honour
from deckhands.packs.drafts import Draft
from deckhands.protocol.messages import AnyUpdate, Cards, Phase, Player, Reach
from deckhands.protocol.settings import Changes, Daily
from deckhands.text.message import Text

Secret: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}$")]


class OpenTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    plays: bool = True
    settings: Changes = Changes()
    daily: Daily | None = None


class JoinTable(Struct, frozen=True, forbid_unknown_fields=True):
    name: str | None = None  # None to watch
    key: Secret | None = None  # joining again with it gives the same ticket
    move: str | None = None  # in place of a name: the secret from a link to a new device


class Ticket(Struct, frozen=True):
    """A device's credentials for a table. The token is a secret, and the link is for sharing."""

    code: str
    link: str
    token: str


class MoveLink(Struct, frozen=True):
    """A single-use link that moves a person to the device that opens it. In `qr`, "1" is dark."""

    link: str
    qr: tuple[str, ...]


class PackTaken(Struct, frozen=True):
    remarks: tuple[Problem, ...]


class TableInfo(Struct, frozen=True):
    """What anyone with a table's code may know about it, without joining."""

    code: str
    game: str
    phase: Phase
    people: int
    locked: bool


class Summary(Struct, frozen=True):
    """A match's honours, and each seat's score at the start of every turn and at the end."""

    scores: tuple[tuple[int, ...], ...]
    honours: tuple[Honour, ...]


class Replay(Struct, frozen=True):
    cards: Cards
    players: tuple[Player, ...]
    updates: tuple[AnyUpdate, ...]


class ReplayPart(Replay, frozen=True):
    """Part of a replay: `updates` are the positions from number `first` on, of `steps` in all.

    The first of them holds every event so far. `remarks` are about the record's file.
    """

    first: int
    steps: int
    remarks: tuple[Text, ...]


class Hint(Struct, frozen=True):
    """The coach's advice for a seat's `prompt`. With no `move`, the advice is to wait."""

    prompt: int
    move: str | None
    label: Text
    reason: Text


class WinChances(Struct, frozen=True):
    """Each seat's chance of winning at one of a replay's updates."""

    step: int
    turn: int
    chances: tuple[float, ...]


class Mistake(Struct, frozen=True):
    """A poor move, made from the replay's update number `step`. `cost` is win chance lost."""

    step: int
    turn: int
    seat: int
    cost: float
    situation: Text  # what the move answered, if it was an answer
    played: Text
    better: Text
    reason: Text


class GoodMove(Struct, frozen=True):
    """A sound move, and its `gain` in win chance over some `other` move."""

    step: int
    turn: int
    gain: float
    situation: Text
    played: Text
    other: Text
    reason: Text


class Analysis(Struct, frozen=True):
    moments: tuple[WinChances, ...]
    slips: tuple[Mistake, ...]  # the costliest first
    best: GoodMove | None = None  # in a report for one seat


class LessonChoice(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    payment: tuple[str, ...] = ()


class TakeLesson(Struct, frozen=True, forbid_unknown_fields=True):
    choices: tuple[LessonChoice, ...] = ()


class Lesson(Replay, frozen=True):
    """A lesson's `updates` since the learner's last choice, and the `tip` for the last of them."""

    tip: Text


class TryAgain(Struct, frozen=True, forbid_unknown_fields=True):
    """A position of a record, played again. `seed` draws what the seat could not know there."""

    record: str
    seat: int
    step: int
    seed: int
    moves: Annotated[tuple[str, ...], Meta(max_length=20_000)] = ()  # as the last reply gave them
    choice: LessonChoice | None = None


class Comparison(Struct, frozen=True):
    """How a new choice compares with the old. Each cost is in win chance, against the `best`."""

    verdict: Literal["same", "sound", "better", "alike", "worse"]
    chosen: Text
    cost: float
    played: Text
    cost_before: float
    best: Text  # empty if both moves are sound
    reason: Text


class Retry(Replay, frozen=True):
    """The `updates` that follow a choice. The first choice also gets its `comparison`."""

    moves: tuple[str, ...]  # of every seat, since the position
    may_wait: bool  # the seat need not move, and may choose "nothing"
    comparison: Comparison | None


class LoggedPlayer(Struct, frozen=True):
    """In English, so that it reads the same whenever it was fetched."""

    name: str
    role: str
    role_name: str
    house_role: bool  # it is one of ours, whose name each language has
    bot: str | None
    score: int
    won: bool


class HabitCount(Struct, frozen=True):
    """On how many `occasions` a seat did something, and how often sound play does at that table."""

    times: int
    occasions: int
    sound: float


class PlayedMatch(Struct, frozen=True):
    number: int
    began_at: datetime
    game: str
    seat: int
    players: tuple[LoggedPlayer, ...]
    habits: dict[str, HabitCount]
    daily: Daily | None
    record: str


class Played(Struct, frozen=True):
    """A device's finished matches, among those up to number `last`. Later ones are `more`."""

    matches: tuple[PlayedMatch, ...]
    last: int
    more: bool


class EditorSetup(Struct, frozen=True):
    """What an editor needs to begin."""

    form: Form
    house: Draft
    most_cards: int
    role: str = ""  # the kind of card that a player is dealt


class OpenedDraft(Struct, frozen=True):
    """A pack opened as a draft. `remarks` are warnings about its file, such as skipped rows."""

    draft: Draft
    remarks: tuple[Problem, ...]


class Review(Struct, frozen=True):
    """The result of checking a pack. One with `problems` cannot be played.

    `trial` tells how the quick games went, if they ended.
    """

    problems: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
    trial: Text = ""


class CardPreview(Struct, frozen=True):
    """A card's face, as far as it can be parsed, and the menu choices that build its effects."""

    face: Face
    recipes: dict[str, Recipe]


class Preview(Struct, frozen=True):
    review: Review
    sketches: tuple[CardPreview, ...]


class CheckBalance(Draft, frozen=True):
    """A draft, with earlier versions that its cards may be compared with."""

    checked: Draft | None = None  # as it was at its last check
    start: Draft | None = None  # before its first change


class BalanceFinding(Struct, frozen=True):
    text: Text
    alert: bool
    cards: tuple[str, ...]  # the ids of those that it names


class CardLink(Struct, frozen=True):
    name: Text
    card: int  # its place in the draft, from 1


class BalanceFigure(Struct, frozen=True):
    """In each of its `cells`, a figure and its interval: before the change, if known, and after."""

    label: Text
    cells: tuple[tuple[Text, ...], ...]


class SuggestedCell(Struct, frozen=True):
    field: str
    value: str


class BalanceCard(Struct, frozen=True):
    """A card that has changed, is new or is off. The `remarks` on it alone are its verdict."""

    id: str
    status: Literal["changed", "new", "same"]
    before: Text
    after: Text
    figures: tuple[BalanceFigure, ...]
    suggestion: SuggestedCell | None


class RoleResult(Struct, frozen=True):
    """A character's or captain's share of wins, with its 95% interval."""

    name: Text
    win_rate: float
    low: float
    high: float
    par: float
    verdict: Literal["high", "low", ""]
    id: str


class Balance(Struct, frozen=True):
    remarks: tuple[BalanceFinding, ...]
    about: Text
    standings: tuple[RoleResult, ...]
    page: str
    compared_with: Text  # a sentence, or nothing
    cards: tuple[BalanceCard, ...]
    other_changes: tuple[Text, ...]
    links: dict[str, CardLink]  # by id


class BalanceNews(Struct, frozen=True):
    """A progress message from a balance check. The last one has a `balance` or an `error`."""

    progress: float = 0.0
    games: int = 0
    balance: Balance | None = None
    so_far: Balance | None = None
    error: Text | None = None
    place: int = 0  # in the queue, from 1; 0 once it runs
    trying: bool = False  # nearby numbers, for the cards that are off


class NewDraft(Struct, frozen=True):
    """A draft's new `token`: the secret of its private link, which the server cannot repeat."""

    token: str
    revision: int


class KeptDraft(Struct, frozen=True):
    """A draft read from the server. It has its notes only if the token was the owner's."""

    draft: Draft
    revision: int
    changed_at: str  # in ISO 8601
    owner: bool


class DraftSaved(Struct, frozen=True):
    revision: int


class DraftLink(Struct, frozen=True):
    url: str
    qr: tuple[str, ...]  # its QR code's rows, with "1" for a dark square


class DraftLinks(Struct, frozen=True):
    """A draft's links. The server deletes the draft once nobody has opened it for `days` days."""

    private: DraftLink
    shared: DraftLink | None
    reach: Reach
    days: int


class SharingState(Struct, frozen=True):
    """Who can reach a server that `deckhands` launched. "fixed" is set by an option."""

    wifi: Literal["closed", "open", "fixed"]
    tunnel: Literal["closed", "opening", "open", "reconnecting"]
    link: str  # the tunnel's address, while it has one
    trouble: Text  # why the tunnel could not be opened
    install: str  # the command that installs cloudflared, if that is missing
