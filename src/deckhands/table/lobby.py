"""A table's settings and packs, who plays next and where they sit, the deal, and the win tally."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice
from typing import Final, Literal, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from deckhands.bots import DEFAULT_LEVEL, find_level, reputations_after
from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES, PRESENTERS, find_game
from deckhands.packs.loading import house_pack, with_house_rules
from deckhands.protocol.commands import EditPerson
from deckhands.protocol.refusals import RefusedError
from deckhands.protocol.settings import Changes, Daily, Settings
from deckhands.table.daily import daily_match
from deckhands.table.persistence import MatchData, Occupant, OwnPack, Person, SavedTable, digest
from deckhands.table.presence import Presence
from deckhands.table.roster import Roster, TableLimits, are_namesakes
from deckhands.text.grammar import or_list
from deckhands.text.message import Text, message
from deckhands.text.names import card_name
from deckhands.text.user_text import quoted, told_apart

_SEATS_REMEMBERED: Final = 10


@dataclass(frozen=True)
class LineUp:
    playing: list[Person]
    sitting_out: list[Person]
    bots: list[str]

    def occupants(self) -> list[Occupant]:
        people = [Occupant(person=person.id) for person in self.playing]
        return people + [Occupant(bot=level) for level in self.bots]


class Lobby:
    """Changes a table's settings, seats and match. A method that refuses has changed nothing."""

    def __init__(self, saved: SavedTable, limits: TableLimits, presence: Presence) -> None:
        self.data = saved.data
        self.own_packs = saved.packs  # replaced, never changed: a checkpoint holds the old ones
        self.match = saved.match
        self.trouble = saved.trouble
        self.roster = Roster(saved.data, limits, presence)
        self._presence = presence
        self._switched: tuple[Pack, Mapping[str, bool], Pack] | None = None  # the last `pack`

    def snapshot(self) -> SavedTable:
        return SavedTable(self.data, self.own_packs, self.match, self.trouble)

    @property
    def settings(self) -> Settings:
        return self.data.settings

    @property
    def game(self) -> Game:
        return GAMES[self.settings.game]

    @property
    def pack(self) -> Pack:
        """The pack for the next match, with the house rules that the host has chosen."""
        own, rules, last = self._pack_for(self.game), self.settings.house_rules, self._switched
        if last is None or last[0] is not own or last[1] != rules:
            last = self._switched = own, rules, with_house_rules(own, rules)
        return last[2]

    def _pack_for(self, game: Game) -> Pack:
        return self.own_packs.get(game.id) or house_pack(game)

    @property
    def match_number(self) -> int:
        return self.data.match_data.number if self.data.match_data else 0

    @property
    def in_play(self) -> MatchData | None:
        match_data = self.data.match_data
        return (
            match_data if self.match is not None and match_data and not match_data.ended else None
        )

    @property
    def daily(self) -> Daily | None:
        """The daily deal, until there has been a rematch."""
        return self.data.daily if self.match_number == 1 else None

    def line_up(self) -> LineUp:
        willing = [one for one in self.data.people if one.plays]
        present = [one for one in willing if self._presence.can_be_dealt_in(one)]
        return line_up(present, self.settings, self.pack)

    def seat_names(self) -> tuple[Text, ...]:
        """People go by their names, and bots by their characters' in each reader's language."""
        match, match_data, english = self.match, self.data.match_data, self._english_names()
        if match is None or match_data is None:
            return ()
        names = match.pack.seat_names(match.seats, english)
        return tuple(
            names[seat] if occupant.person is None else english[seat]
            for seat, occupant in enumerate(match_data.occupants)
        )

    def _english_names(self) -> tuple[str, ...]:
        """As they are stored, and written in a record."""
        match, match_data = self.match, self.data.match_data
        if match is None or match_data is None:
            return ()
        if match_data.ended:
            return tuple(match_data.names)
        labels, seated = self.roster.labels(), self.data.people_by_seat()
        roles = match.pack.short_names(match.seats)
        bots = told_apart([*labels.values(), *roles])[len(labels) :]
        return tuple(
            labels[seated[seat].id] if seat in seated else bot for seat, bot in enumerate(bots)
        )

    def advice_against(self, role: str) -> Text:
        seats = len(self.line_up().occupants())
        return self.pack.advice_against(role, seats, self._is_first_match())

    # Settings

    def configure(self, changes: Changes) -> None:
        old, given = self.settings, changes.given()
        game = find_game(changes.game) if changes.game is not UNSET else self.game
        given["game"] = game.id
        if game is not self.game:
            self._check_between_matches("game")
            given = {"seats": None, "min_seats": None, "house_rules": {}, **given}
        if changes.house_rules is not UNSET:
            self._check_between_matches("pack")
            _check_house_rules(self._pack_for(game), changes.house_rules)
            given["house_rules"] = (
                old.house_rules if game is self.game else {}
            ) | changes.house_rules
        new = replace(old, **given)
        if new.seats is not None:
            game.check_players(new.seats)
            _check_enough_cards(self._pack_for(game), new.seats)
        if new.min_seats is not None:
            game.check_players(new.min_seats)
        for level in new.bots:
            find_level(game, level)
        self.data.settings = new
        if game.id != old.game:
            self.close_result()
        self._drop_lost_roles()

    def use_pack(self, pack: Pack | None, owner: int | None) -> None:
        """Also switches the table to the pack's game. None is the house pack."""
        self._check_between_matches("pack")
        settings = self.settings
        if pack is not None:
            _check_enough_cards(pack, GAMES[pack.game].player_counts[0])
            keeps_seats = pack.game == settings.game and settings.seats in seat_counts(pack)
            seats = settings.seats if keeps_seats else None
            least = settings.min_seats if pack.game == settings.game else None
            self.data.settings = replace(settings, game=pack.game, seats=seats, min_seats=least)
        game, self.data.settings = self.game.id, replace(self.settings, house_rules={})
        self.own_packs = {other: kept for other, kept in self.own_packs.items() if other != game}
        self.data.packs.pop(game, None)
        if pack is not None:
            self.own_packs[game], self.data.packs[game] = pack, OwnPack(digest(pack), owner)
        self._drop_lost_roles()

    def _drop_lost_roles(self) -> None:
        for person in self.data.people:
            if person.role not in self.pack.roles:
                person.role = None

    def _check_between_matches(self, what: Literal["game", "pack"]) -> None:
        if self.in_play:
            raise RefusedError("not_now", message("refusal-between-matches", what=what))

    # People

    def edit(self, person: Person, edit: EditPerson) -> None:
        name = person.name if edit.name is UNSET else self.roster.tidy_name(edit.name)
        if isinstance(edit.role, str):
            self._check_free(edit.role, person)
        person.name = name
        for key in ("plays", "role", "auto_pass", "auto_end"):
            if (value := getattr(edit, key)) is not UNSET:
                setattr(person, key, value)

    def _check_free(self, role: str, chooser: Person) -> None:
        kind = PRESENTERS[self.game.id].role_word
        if self.settings.roles == "dealt":
            raise RefusedError("not_now", message("refusal-roles-are-dealt", kind=kind))
        if role not in self.pack.roles:
            raise SetupError(message("refusal-no-such-role", kind=kind, name=quoted(role)))
        if any(other.role == role and other is not chooser for other in self.data.people):
            raise RefusedError(
                "not_now",
                message(
                    "refusal-role-taken", name=card_name(self.game.id, role, self.pack.roles[role])
                ),
            )

    def remove(self, person: Person) -> None:
        match_data, seat = self.data.match_data, self._seat_of(person)
        if match_data is not None and seat is not None:
            match_data.occupants[seat] = Occupant(bot=DEFAULT_LEVEL)
        self.roster.remove(person)
        if not self.roster.people_with_devices():  # or nobody could ever unlock it
            self.data.settings = replace(self.settings, locked=False)

    def hand_seat(self, seat: int, newcomer: Person) -> None:
        """Whoever had the seat is shut out, unless they are the host or have the same name.

        A namesake is that person come back, and goes on with their tally.
        """
        match_data = self._match_data_in_play()
        if seat >= len(match_data.occupants):
            raise RefusedError("not_found", message("refusal-no-such-seat", seat=seat))
        self._check_unseated(newcomer)
        holder = self.data.person_in(seat)
        if holder is not None and holder is not self.roster.host:
            if are_namesakes(holder, newcomer):
                self.roster.inherit(newcomer, holder)
                self.roster.remove(holder)
            elif holder.id != self.data.host:
                self.roster.shut_out(holder)
        match_data.occupants[seat] = Occupant(person=newcomer.id)
        newcomer.plays, newcomer.late = True, False

    def move(self, person: Person, newcomer: Person) -> None:
        """Only the host vouches for this move, so the person loses access to their packs' notes."""
        if person.device == newcomer.device:
            raise RefusedError("not_now", message("refusal-same-device"))
        self._check_unseated(newcomer)
        for pack in self.data.packs.values():
            if pack.owner == person.id:
                pack.owner = None
        self.roster.merge(person, newcomer)

    def move_by_link(self, secret: str, token: str) -> Person:
        """A namesake on the new device, who joined by the code first, is the same person."""
        person = self.roster.person_moved_by(secret)
        if (device := self.roster.find_device(token)) and device.id == person.device:
            raise RefusedError("not_now", message("refusal-seat-is-here"))
        self.roster.move_to(person, token)
        for other in self.roster.people_on(person.device):
            if (
                other is not person
                and are_namesakes(person, other)
                and self._seat_of(other) is None
            ):
                self.roster.merge(person, other)
        return person

    def _check_unseated(self, person: Person) -> None:
        if self._seat_of(person) is not None:
            raise RefusedError(
                "not_now", message("refusal-has-a-seat", name=self.roster.labels()[person.id])
            )

    def _seat_of(self, person: Person) -> int | None:
        """The person's seat in a match that has not ended, even one that cannot be read."""
        if self.data.match_data is None or self.data.match_data.ended:
            return None
        seats = (seat for seat, one in self.data.people_by_seat().items() if one is person)
        return next(seats, None)

    # Matches

    def deal(self, seed: int | None) -> None:
        if self.in_play:
            raise RefusedError("not_now", message("refusal-match-in-play"))
        line_up, number = self.line_up(), self.match_number + 1
        occupants = self._seating(line_up.occupants(), Rng(seed, f"seating {number}"))
        chooses = self.settings.roles == "chosen"
        wishes = {person.id: person.role for person in line_up.playing if chooses}
        chosen = [wishes.get(occupant.person or 0) for occupant in occupants]
        rng = Rng(seed, f"deal {number}")
        roles = self.game.deal(self.pack, chosen, rng, self._is_first_match())
        self.seat(Match(self.game, self.pack, roles, rng), occupants)
        for person in self.data.people:
            person.streak = person.streak + 1 if person in line_up.playing else 0
            person.sat_out += person in line_up.sitting_out

    def deal_daily(self, daily: Daily, person: Person) -> None:
        self.data.daily, person.plays = daily, True
        self.seat(*daily_match(self.game, daily.date, person.id))

    def seat(self, match: Match, occupants: Sequence[Occupant]) -> None:
        last = self.data.match_data
        prompts = [max(last.prompts) + 1 if last else 1] * len(occupants)
        self.data.match_data = MatchData(
            self.match_number + 1, list(occupants), prompts, len(match.moves)
        )
        self.match, self.trouble = match, ""
        for person in self.data.people:
            person.late = False

    def _seating(self, occupants: list[Occupant], rng: Rng) -> list[Occupant]:
        last, match_data = self.match, self.data.match_data
        if last is None or match_data is None or last.game is not self.game:
            return first_seating(occupants, rng)
        return rematch_seating(match_data.occupants, last.winners[0], occupants)

    def _is_first_match(self) -> bool:
        wish = self.settings.first_match
        return self.game.id not in self.data.games_finished if wish is None else wish

    def end(self) -> None:
        """Counts a finished match in the tally, and abandons any other."""
        match_data, match = self._match_data_in_play(), self.match
        assert match is not None
        self._presence.forgive_time_outs()
        for person in self.data.people:
            person.late = False
        match_data.names = list(self._english_names())
        match_data.ended, match_data.paused, match_data.answers = True, False, []
        if not match.over:
            match_data.abandoned, self.match = True, None
            return
        seated = self.data.people_by_seat()
        reputations = reputations_after(match, self.data.reputations())
        for seat, person in seated.items():
            person.reputations[match.game.id] = dict(reputations[seat])
            person.matches += 1
            latest = [*person.seats.items(), (match_data.number, seat)][-_SEATS_REMEMBERED:]
            person.seats = dict(latest)
            person.wins += seat in match.winners
        self.data.bot_wins += any(seat not in seated for seat in match.winners)
        if match.game.id not in self.data.games_finished:
            self.data.games_finished.append(match.game.id)

    def close_result(self) -> None:
        if (match_data := self.data.match_data) is not None and match_data.ended:
            match_data.closed = True

    def _match_data_in_play(self) -> MatchData:
        if (match_data := self.in_play) is None:
            raise RefusedError("not_now", message("refusal-no-match"))
        return match_data


def _check_house_rules(pack: Pack, chosen: Mapping[str, bool]) -> None:
    for rule in sorted(chosen.keys() - pack.house_rules.keys()):
        raise RefusedError("malformed", f"this game has no house rule {quoted(rule)}")


def _check_enough_cards(pack: Pack, seats: int) -> None:
    counts = seat_counts(pack)
    if seats not in counts:
        enough = or_list(list(map(str, counts)))
        raise SetupError(
            message("refusal-too-few-cards", seats=seats, enough=enough, any=bool(counts))
        )


T = TypeVar("T")


@lru_cache(maxsize=64)
def seat_counts(pack: Pack) -> tuple[int, ...]:
    """The numbers of players that a pack has the cards for, even if it takes the host's choices."""
    game, roles, counts = GAMES[pack.game], tuple(pack.roles), []
    for count in game.player_counts:
        if count <= len(roles):
            with suppress(SetupError):
                game.set_up(pack, roles[:count], None)
                counts.append(count)
    return tuple(counts)


def line_up(willing: Sequence[Person], settings: Settings, pack: Pack) -> LineUp:
    """Those who have played longest without a break sit out; in a tie, those who sat out least."""
    seats, counts = settings.seats, seat_counts(pack)
    if seats is None:
        usual = GAMES[pack.game].usual_players_with(pack) if len(willing) < 2 else 0
        seats = min(max(len(willing), settings.min_seats or usual, counts[0]), counts[-1])
    queue = sorted(willing, key=lambda person: (person.streak, -person.sat_out))
    bots = islice(cycle(settings.bots), max(0, seats - len(queue)))
    return LineUp(queue[:seats], queue[seats:], list(bots))


def first_seating(occupants: Sequence[T], rng: Rng) -> list[T]:
    return rng.shuffled(occupants)


def rematch_seating(last: Sequence[T], winner: int, occupants: Sequence[T]) -> list[T]:
    """The last winner takes the last seat, and the circle keeps its order.

    Newcomers take the places of those who have gone, and any more sit first.
    """
    newcomers = list(occupants)
    places: list[T | None] = []
    for occupant in (*last[winner + 1 :], *last[: winner + 1]):
        stays = occupant in newcomers
        places.append(newcomers.pop(newcomers.index(occupant)) if stays else None)
    filled = [newcomers.pop(0) if place is None and newcomers else place for place in places]
    return newcomers + [occupant for occupant in filled if occupant is not None]
