"""One suite that every game passes, on seeded random games with the house pack and random packs."""

import pickle
import random
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import pairwise

import msgspec
import pytest
from support.marks import mostly_slow
from support.random_games import every_move, positions, random_match, random_move
from support.scenes import Scene, offers_of, story_of
from support.tables import at

from deckhands.core.errors import MoveError
from deckhands.core.events import Event
from deckhands.core.record import record_of, report
from deckhands.core.rng import Rng
from deckhands.core.turn_order import optional_choices
from deckhands.games import GAMES
from deckhands.protocol.codec import decode_from_server
from deckhands.text.wording import encode

pytestmark = pytest.mark.parametrize("game", GAMES)
seeds = pytest.mark.parametrize("seed", mostly_slow(range(20), quick=3))


def lies_cards(match):
    seen = report(match)
    hands = [card for hand in seen["hands"] for card in hand]
    face_down = match.view(match.state.turn).face_down
    pile = {move.text.split()[1]: count for move, count in zip(*match.state.chance(), strict=True)}
    found = Counter([*hands, *seen["excluded"], *filter(None, [face_down])])
    found.update(pile)
    found.update(seen["discards"])
    assert sum(pile.values()) == seen["draw_pile"]
    return found, Counter(dict.fromkeys(pile, match.pack.numbers.copies))


def crown_cards(match):
    seen, view = report(match), match.view(None)
    found = Counter(view.unseen)
    found.update(seen["centre"] + seen["discards"] + list(filter(None, [view.recruit])))
    for hand, boat, platoon in zip(seen["hands"], seen["boats"], seen["platoons"], strict=True):
        found.update(hand + boat + "+".join(platoon).split("+"))
    found.update(card for island in view.islands for card in island.lair)
    is_loose = view.island is not None and not view.islands[view.island].lair
    if view.challenge and is_loose and view.phase != "maul":  # a yikes that was just flipped
        found[view.challenge.attacker.card] += 1
    cards = {card["id"]: card for card in match.pack.data["cards"]}
    sunset = next(card for card in cards if cards[card]["kind"] == "sunset")
    found[sunset] += seen["sunsets"]
    assert sum(view.unseen.values()) == sum(seen["islands"])
    deck = {key: card.get("copies", 1) for key, card in cards.items() if card["kind"] != "captain"}
    return found, Counter(deck) + Counter(match.seats)


@seeds
def test_cards_are_conserved(game, seed):
    count = {"sea-of-lies": lies_cards, "sunken-crown": crown_cards}[game]
    for match in positions(*random_match(game, seed)):
        found, expected = count(match)
        assert found == expected


@seeds
def test_someone_can_always_move(game, seed):
    for match in positions(*random_match(game, seed)):
        state = match.state
        assert [match.over, bool(match.waiting), bool(state.chance_outcomes())].count(True) == 1
        assert all(state.legal_moves(seat) for seat in match.waiting)
        assert bool(every_move(state)) != match.over
        assert (state.has_optional_moves and state.may_be_interrupted()) or not optional_choices(
            state
        )


@cache
def part_names(kind):
    return [name for name in dir(kind) if name[0] != "_" and not callable(getattr(kind, name))]


def parts_of(move):
    assert {"seat", "text", "verb", "card"} < set(part_names(type(move)))
    return [getattr(move, name) for name in part_names(type(move))]


@seeds
def test_every_listed_move_parses_back_and_applies(game, seed):
    for match in positions(*random_match(game, seed), most=250):
        moves, before = every_move(match.state), match.state.copy()
        assert len(set(moves)) == len(moves)
        for move in moves:
            parsed = match.state.parse(move.text)
            assert parts_of(parsed) == parts_of(move)
            match.state.copy().apply(move.text)
        assert match.state == before


@seeds
def test_anything_else_is_refused_and_changes_nothing(game, seed):
    texts = sorted(
        {
            move.text
            for match in positions(*random_match(game, seed), most=250)
            for move in every_move(match.state)
        }
    )
    words = sorted({word for text in texts for word in text.split()} | {"Z", "A9", "0", "99"})
    picker = random.Random(seed)
    for match in positions(*random_match(game, seed), most=250):
        legal, before = [move.text for move in every_move(match.state)], match.state.copy()
        near_misses = [text.split() for text in picker.choices(legal or texts, k=12)]
        for miss in near_misses:
            at = picker.randrange(len(miss) + 1)
            miss[at : at + 1] = picker.choices(words, k=picker.choice([0, 1, 1, 1]))
        for text in [*picker.choices(texts, k=12), *map(" ".join, near_misses)]:
            if text not in legal:
                with pytest.raises(MoveError, match=r"\w+ \w+"):
                    match.play(text)
        assert match.state == before


@seeds
def test_a_copied_pickled_or_replayed_state_continues_identically(game, seed):
    match, rng = random_match(game, seed)
    twins = []
    for _ in positions(match, rng, most=300):
        for twin in twins:
            twin.apply(match.moves[-1])
            assert twin == match.state
            assert every_move(twin) == every_move(match.state)
        if rng.random() < 0.05:
            state = match.state
            twins = [
                state.copy(),
                pickle.loads(pickle.dumps(state)),
                record_of(match).replay().state,
            ]
    assert record_of(match).replay().state == match.state


@seeds
def test_a_sampled_state_gives_its_view_back_and_can_be_played_on(game, seed):
    match, rng = random_match(game, seed)
    for _ in positions(match, rng):
        seat = rng.choice([None, *range(len(match.seats))])
        view = match.view(seat)
        sampled = match.game.sample(match.pack, view, Rng(len(match.moves)))
        assert sampled.view(seat) == view
        if seat is not None:
            assert list(sampled.legal_moves(seat)) == list(match.legal_moves(seat))
        for _ in range(5):
            if not sampled.over:
                sampled.apply(random_move(sampled, rng))
        rival = sampled.view(rng.randrange(len(match.seats)))
        assert match.game.sample(match.pack, rival, Rng(0)).view(rival.seat) == rival


@seeds
def test_the_offers_are_the_legal_moves_and_form_a_menu(game, seed):
    for match in positions(*random_match(game, seed), most=250):
        for seat in range(len(match.seats)):
            offers = offers_of(match, seat)
            offered = sorted(offer.move for offer in offers if not offer.barred)
            assert offered == sorted(move.text for move in match.legal_moves(seat))
            paths = sorted(tuple((p.role, p.value) for p in offer.parts) for offer in offers)
            assert all(after[: len(path)] != path for path, after in pairwise(paths))
            assert all(offer.move or offer.barred for offer in offers)


@seeds
def test_events_are_the_same_whenever_one_starts_to_listen_and_can_all_be_told(game, seed):
    match, rng = random_match(game, seed)
    match.events(None)
    *_, match = positions(match, rng)
    assert record_of(match).replay().all_events() == match.all_events()
    for seat in (None, *range(len(match.seats))):
        events = match.events(seat)
        assert len(events) == len(match.all_events())
        for line in story_of(match, events, seat):
            assert not str(line.text)[0].islower()
            assert "None" not in str(line.text)


@pytest.mark.parametrize("seed", mostly_slow(range(6), quick=2))
def test_a_brief_view_is_the_seats_view_without_its_workings(game, seed):
    for match in positions(*random_match(game, seed)):
        views, afresh = match.state.brief_views(), match.state.copy()
        for seat in (None, len(match.moves) % len(match.seats)):
            assert views(seat) == msgspec.structs.replace(afresh.view(seat), workings=None)


@pytest.mark.parametrize("seed", mostly_slow(range(6), quick=2))
def test_messages_survive_json_with_their_types(game, seed):
    for match in positions(*random_match(game, seed)):
        if match.waiting and len(match.moves) % 40 == 0:
            (tablet,) = at(Scene(match.copy()), "0 " * len(match.seats))
            assert [decode_from_server(encode(frame)) for frame in tablet.frames] == tablet.frames


@pytest.mark.parametrize("seed", mostly_slow(range(3)))
def test_chance_follows_the_stated_weights(game, seed):
    match, rng = random_match(game, seed)
    forks = [
        now.copy() for now in positions(match, rng, 120) if len(now.state.chance_outcomes()) > 1
    ]
    draws = 1500
    for fork in forks[:: len(forks) // 4]:
        drawn, dice = Counter(), Rng(seed)
        for _ in range(draws):
            twin = fork.copy()
            twin.play_chance_with(dice)
            drawn[twin.moves[len(fork.moves)]] += 1
        weights = dict(fork.state.chance_outcomes())
        expected = {
            move: draws * weight / sum(weights.values()) for move, weight in weights.items()
        }
        chi_square = sum((drawn[move] - count) ** 2 / count for move, count in expected.items())
        assert drawn.keys() <= weights.keys()
        assert chi_square < len(weights) + 5 * (2 * len(weights)) ** 0.5


def test_every_kind_of_event_has_a_line_in_the_log(game):
    events, narration = (
        import_module(f"deckhands.games.{game.replace('-', '_')}.{name}")
        for name in ("events", "narration")
    )
    (base,) = (one for one in Event.__subclasses__() if one.__module__ == events.__name__)
    left = {kind.__name__ for kind in base.__subclasses__() if kind not in narration._LINE_FOR}
    assert left <= {"Burned", "Passed", "RolledOff"}, "only these are told in runs"
