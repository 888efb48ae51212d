"""A table, its cards and its seats, as the messages that show them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from deckhands.bots import DEFAULT_LEVEL, levels
from deckhands.core.pack import Pack
from deckhands.games import GAMES, PRESENTERS
from deckhands.packs.exporting import exported
from deckhands.packs.loading import faces, is_house
from deckhands.packs.notes import without_notes
from deckhands.packs.rules_text import notices, rules_text
from deckhands.protocol.messages import (
    AnyUpdate,
    Attendee,
    Cards,
    Clock,
    Phase,
    Player,
    TableState,
    Update,
)
from deckhands.table.company import Company
from deckhands.table.conditions import people_by_seat
from deckhands.table.presence import Presence
from deckhands.table.referee import Referee, Span
from deckhands.table.seating import seat_counts
from deckhands.text.english import Voice, capitalised, listed


@lru_cache(maxsize=64)
def cards_of(pack: Pack) -> Cards:
    game = GAMES[pack.game]
    return Cards(
        game=game.id,
        title=game.title,
        blurb=PRESENTERS[game.id].blurb,
        goal=PRESENTERS[game.id].goal(pack),
        score_unit=PRESENTERS[game.id].score_unit,
        role_word=game.role,
        roles=tuple(pack.roles),
        seat_counts=seat_counts(pack),
        levels={name: level.description for name, level in levels(game).items()},
        pack=pack.name,
        faces=faces(pack),
        rules=rules_text(pack),
        stories=dict(PRESENTERS[game.id].stories),
        options=(*PRESENTERS[game.id].options, *["first_match"] * game.has_hard_roles(pack)),
        house=is_house(pack),
        notices=notices(pack),
    )


@lru_cache(maxsize=16)
def pack_file_of(pack: Pack) -> str:
    return exported(without_notes(pack.data), "toml").decode()


def phase_of(company: Company) -> Phase:
    if sitting := company.in_play:
        return "paused" if sitting.paused else "playing"
    return "lobby" if company.match is None else "over"


def state_of(
    company: Company, presence: Presence, device: int, watching: Collection[int]
) -> TableState:
    ledger, roster, line_up = company.ledger, company.roster, company.line_up()
    labels, chooses = roster.labels(), ledger.settings.roles == "chosen"
    is_away = presence.is_away if company.in_play else presence.is_absent
    own, host = roster.people_on(device), roster.host
    people = tuple(
        Attendee(
            id=person.id,
            name=labels[person.id],
            plays=person.plays,
            role=person.role if chooses else None,
            auto_pass=person.auto_pass,
            auto_end=person.auto_end,
            connected=person.device in presence.on_any_page,
            away=is_away(person),
            dealt_in=person in line_up.playing,
            sits_out=person in line_up.sitting_out,
            matches=person.matches,
            wins=person.wins,
            late=person.late,
        )
        for person in ledger.people
    )
    return TableState(
        phase=phase_of(company),
        match=company.match_number,
        you=tuple(person.id for person in own),
        host=host.id if host else None,
        people=people,
        onlookers=sum(onlooker.id in watching for onlooker in roster.onlookers()),
        settings=ledger.settings,
        next_seats=len(line_up.occupants()),
        players=_players(company, presence),
        bot_wins=ledger.bot_wins,
        trouble=company.trouble,
        absent_host=ledger.host if presence.stand_in else None,
        host_in_lobby=ledger.sitting is not None and ledger.sitting.closed,
        movable=tuple(person.id for person in own if person.move_hash),
    )


def _players(company: Company, presence: Presence) -> tuple[Player, ...]:
    match, sitting = company.match, company.ledger.sitting
    if match is None or sitting is None:
        return ()
    seated, players = people_by_seat(company.ledger), []
    for seat, name in enumerate(company.seat_names()):
        occupant = sitting.occupants[seat]
        covered = not sitting.ended and seat in seated and presence.is_away(seated[seat])
        bot = DEFAULT_LEVEL if covered else occupant.bot
        label = capitalised(name) if occupant.person is None else name
        players.append(Player(label, match.seats[seat], occupant.person, bot))
    return tuple(players)


class Outlook(NamedTuple):
    """All that an update depends on. While it stays the same, a seat is sent nothing."""

    events: int
    prompt: int
    may_move: bool
    must_answer: bool
    status: str
    clock: Span | None
    auto: Span | None
    names: Sequence[str]


def outlook_of(referee: Referee, seat: int | None, names: Sequence[str]) -> Outlook:
    prompts = referee.sitting.prompts
    must_answer = seat in referee.awaited()
    return Outlook(
        events=referee.match.event_count(),
        prompt=0 if seat is None else prompts[seat],
        may_move=seat is not None and referee.may_move(seat),
        must_answer=must_answer,
        status="Your move." if must_answer else _status(referee, seat, Voice(names, seat)),
        clock=referee.clock(seat),
        auto=None if seat is None else referee.auto(seat),
        names=names,
    )


def update_of(
    referee: Referee, seat: int | None, outlook: Outlook, first: int, now: float
) -> AnyUpdate:
    match, voice = referee.match, Voice(outlook.names, seat)
    game, state, events = match.game, match.state, match.events(seat, first)
    offers = (
        PRESENTERS[game.id].offers(state, seat, voice)
        if seat is not None and outlook.may_move
        else []
    )
    pays = seat is not None and any(offer.price for offer in offers)
    return Update(
        match=referee.sitting.number,
        seat=seat,
        prompt=outlook.prompt,
        first=first,
        events=tuple(events),
        lines=tuple(PRESENTERS[game.id].narrate(match, events, voice)),
        view=referee.view(seat),
        offers=tuple(offers),
        purse=tuple(PRESENTERS[game.id].purse(state, seat)) if pays and seat is not None else (),
        must_answer=outlook.must_answer,
        status=outlook.status,
        window=referee.window,
        clock=_clock(outlook.clock, now),
        auto=_clock(outlook.auto, now),
        story=referee.sitting.story,
        answer=referee.answer_of(seat),
    )


def _clock(span: Span | None, now: float) -> Clock | None:
    return None if span is None else Clock(round(max(0.0, span.ends - now), 1), span.total)


def _status(referee: Referee, seat: int | None, voice: Voice) -> str:
    """It names every seat that the match waits on, so it never tells who answered in private."""
    match = referee.match
    if match.over:
        return who_wins(match.winners, voice)
    if referee.sitting.paused:
        return "The game is paused."
    if not referee.conditions.running:
        return "The game waits for its players to come back."
    others = [other for other in match.waiting if other != seat]
    if seat in match.waiting and (interruption := referee.interruption):
        others = [interruption.seat]
    if not others:
        return "A bot is moving for you."
    return waiting_for(others, voice)


def who_wins(winners: Sequence[int], voice: Voice) -> str:
    return capitalised(f"{voice.all_do(winners, 'win')}!")


def waiting_for(seats: Sequence[int], voice: Voice) -> str:
    if len(seats) > 2:
        return "Waiting for the table."
    return f"Waiting for {listed([voice.who(seat) for seat in seats])}."
