"""What a seat cannot know never reaches it, and what it can know binds its sampled states."""

import random
from collections import Counter
from dataclasses import replace as with_changes

import pytest
from msgspec.structs import replace
from support.languages import REAL_LANGUAGES
from support.marks import mostly_slow
from support.random_games import (
    every_move,
    positions,
    random_lies_pack,
    random_match,
    random_move,
)
from support.scenes import crown, lies, offers_of, story_of

from deckhands.core.events import seen_by
from deckhands.core.match import Match
from deckhands.core.record import record_of
from deckhands.core.rng import Rng
from deckhands.games import GAMES, PRESENTERS
from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.sampling import TrailPuzzle
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.events import TopsSwapped, TurnedUp
from deckhands.packs.loading import house_pack
from deckhands.text.grammar import Voice
from deckhands.text.wording import encode

LIES = GAMES["sea-of-lies"]


def witnessed(event, viewer):
    """Who sees what at a real table, written apart from the engine's audiences."""
    match event:
        case events.Excluded():
            return replace(event, card=None)
        case events.Dealt() | events.TurnBegan() | events.Told() | events.Looked():
            return event if event.seat == viewer else replace(event, card=None)
        case events.Swapped() if viewer not in (event.seat, event.target):
            return replace(event, gave=None, got=None)
    return event


def step(state, move):
    after = state.copy()
    after.log = []
    after.advance(move)
    return after


def hidden(state):
    hands = tuple(tuple(sorted(state.hand(seat))) for seat in range(state.players))
    return hands, state.played, state.excluded, tuple(state.draw_pile)


def in_each_language(said):
    return [encode(said, language) for language in REAL_LANGUAGES]


def read_by(viewer, state):
    """The log of the last move of Sea of Lies, and the viewer's menu."""
    presenter, voice = PRESENTERS[LIES.id], Voice(state.pack.seat_names(state.seats), viewer)
    lines = presenter.narrate(
        Match(LIES, state.pack, state.seats), seen_by(state.log, viewer), voice
    )
    return in_each_language([lines, viewer is not None and presenter.offers(state, viewer, voice)])


def all_worlds(seed):
    """At each position of a small game: the true state, and every state that looks the same."""
    rng = random.Random(seed)
    pack = random_lies_pack(rng, copies=rng.choice([2, 2, 3]), burn=rng.randint(0, 2), goal=60)
    state = Match(LIES, pack, rng.sample(list(pack.roles), 3)).state
    viewer, worlds = rng.choice([None, 0, 1, 2]), [state]
    while not state.over and state.turns < 30 and len(worlds) < 300:
        state = step(state, random_move(state, rng))
        seen = [witnessed(entry.event, viewer) for entry in state.log]
        worlds = [step(world, move) for world in worlds for move in every_move(world)]
        worlds = [
            world
            for world in worlds
            if [witnessed(entry.event, viewer) for entry in world.log] == seen
        ]
        yield state, viewer, worlds
        worlds = list({hidden(world): world for world in worlds}.values())


@pytest.mark.parametrize("seed", mostly_slow(range(30), quick=5))
def test_games_that_look_alike_give_a_seat_equal_views_events_and_moves(seed):
    most_worlds = 0
    for state, viewer, worlds in all_worlds(seed):
        most_worlds = max(most_worlds, len(worlds))
        for world in worlds[:40]:
            assert world.view(viewer) == state.view(viewer)
            assert seen_by(world.log, viewer) == seen_by(state.log, viewer)
            if viewer is not None:
                assert world.legal_moves(viewer) == state.legal_moves(viewer)
        assert all(read_by(viewer, world) == read_by(viewer, state) for world in worlds[:8])
    assert most_worlds > 10


@pytest.mark.parametrize("seed", mostly_slow(range(30), quick=5))
def test_samples_are_exactly_the_states_that_a_seat_cannot_rule_out(seed):
    rng = Rng(seed)
    for state, viewer, worlds in all_worlds(seed):
        possible, view = {hidden(world) for world in worlds}, state.view(viewer)
        sampled = {hidden(LIES.sample(state.pack, view, rng)) for _ in range(12)}
        for _ in range(3000):
            if len(possible) > 6 or sampled >= possible:
                break
            sampled.add(hidden(LIES.sample(state.pack, view, rng)))
        assert sampled <= possible
        assert sampled == possible or len(possible) > 6


def samples(scene, seat):
    match, rng = scene.match, Rng(1)
    return [match.game.sample(match.pack, match.view(seat), rng) for _ in range(200)]


def test_a_card_that_missed_the_reshuffle_is_not_in_the_draw_pile():
    scene = lies(
        hands=["feat", "secret", "secret"],
        discards={"feat": 9, "rumor": 9, "secret": 7, "hogwash": 10},
    ).believed("card rumor; A plays rumor as feat")
    scene.play("card feat;" * 5)
    assert {hidden(state) for state in samples(scene, "A")} == {hidden(scene.match.state)}


def test_a_hand_that_was_seen_stays_known_until_its_kind_is_played():
    scene = lies("lookout gambler parrot", hands=["feat", "secret", "feat"])
    scene.believed("card feat; A plays feat as feat at B")
    scene.believed("card hogwash; B plays hogwash as feat")
    assert scene.match.view("A").known == (None, "secret", None)
    assert scene.match.view("C").known == scene.match.view(None).known == (None, None, None)
    assert {state.held[1] for state in samples(scene, "A")} == {2}

    scene.believed("card feat; C plays feat as rumor at A")
    scene.believed("card rumor; A plays rumor as rumor")
    scene.believed("card secret; B plays secret as feat")
    assert scene.match.view("A").known == (None, None, None)
    assert len({state.held[1] for state in samples(scene, "A")}) == 4


def test_both_sides_of_a_swap_know_the_card_that_they_gave():
    scene = lies("smuggler gambler parrot", hands=["hogwash", "feat", "rumor"])
    scene.believed("card secret; A plays secret as secret at C")
    assert [scene.match.view(seat).known for seat in "ABC"] == [
        (None, None, "hogwash"),
        (None, None, None),
        ("rumor", None, None),
    ]


@pytest.mark.parametrize("seed", mostly_slow(range(4)))
def test_sampling_a_long_game_of_seven_seldom_guesses_wrong(seed):
    rng, pack = (
        random.Random(seed),
        LIES.read_pack({**house_pack(LIES).data, "rules": {"goal": 9999}}),
    )
    match = Match(LIES, pack, rng.sample(list(pack.roles), 7))
    for _ in positions(match, rng, most=2500):
        if len(match.moves) % 50 == 0:
            reading = TrailPuzzle(match.view(rng.randrange(7)))
            reading.solve(Rng(seed))
            assert reading.puzzle.guesses <= 2 * len(match.state.trail)
    assert len(match.state.reshuffles) > 8


def test_before_a_reshuffle_a_hidden_card_is_like_the_unseen_ones():
    scene = lies(hands=["rumor"] * 3, discards={"feat": 9, "hogwash": 10})
    scene.believed("card rumor; A plays rumor as feat")
    held = Counter(state.held[0] for state in samples(scene, "B"))
    assert [held[kind] / 200 for kind in range(4)] == pytest.approx(
        [1 / 19, 8 / 19, 10 / 19, 0], abs=0.08
    )


def test_tops_that_a_rival_looked_at_never_reach_a_seat():
    compared = 0
    for seed in range(30):
        fixed_at, fixing, seen = {}, None, 0
        for match in positions(*random_match("sunken-crown", seed)):
            state = match.state
            if fixing is not None:
                fixed_at[fixing] = len(match.moves) - 1
            for event in match.all_events(seen):
                if isinstance(event, TopsSwapped):
                    partner = dict([event.islands, event.islands[::-1]])
                    fixed_at = {partner.get(at, at): move for at, move in fixed_at.items()}
                elif isinstance(event, TurnedUp):  # in sight of all
                    fixed_at.pop(event.island, None)
            fixed_at = {at: move for at, move in fixed_at.items() if state.tops[at] >= 0}
            fixing = state.unfixed_island() if state.phase == phases.LOOK else None
            seen = match.event_count()
            if not fixed_at or len(match.moves) % 7:
                continue
            island, record = max(fixed_at), record_of(match)
            others = [card for card, left in zip(state.cards, state.unfixed, strict=True) if left]
            for card in [card for card in others if card is not state.cards[state.tops[island]]][
                :1
            ]:
                moves = list(record.moves)
                moves[fixed_at[island]] = f"card {card.id}"
                twin = with_changes(record, moves=tuple(moves)).replay()
                for seat in range(state.players):
                    knows = seat in state.lookers[island]
                    assert (twin.view(seat) == match.view(seat)) != knows
                    assert (twin.events(seat) == match.events(seat)) != knows
                    assert knows or offers_of(twin, seat) == offers_of(match, seat)
                    read = [
                        in_each_language(
                            [story_of(one, one.events(seat), seat), offers_of(one, seat)]
                        )
                        for one in (twin, match)
                        if compared % 5 == 0
                    ]
                    assert knows or read[:1] == read[1:]
                assert twin.view(None) == match.view(None)
                compared += 1
    assert compared > 50


def test_a_sample_keeps_the_tops_that_its_seat_saw_and_guesses_the_rest():
    scene = crown(
        "A1 explores island 1; card spyglass; A plays spyglass;"
        "card crown; card crab; card sunset; card rope; card cook; card grog"
    )
    assert {tuple(state.tops) for state in samples(scene, "A")} == {tuple(scene.match.state.tops)}
    assert len({tuple(state.tops) for state in samples(scene, "B")}) > 100
