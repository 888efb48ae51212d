"""A bot for Sea of Lies. Try it: deckhands ladder sea-of-lies --bots random,mybot.py:MyBot"""

from collections.abc import Sequence

from deckhands import LiesView, Move, Seat


class MyBot:
    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        view = seat.view()
        assert isinstance(view, LiesView)
        if view.phase == "contest" and view.tale:
            in_sight = view.discards[view.tale] + view.hand.count(view.tale)
            is_fishy = view.main_deck >= 3 or in_sight >= view.copies - 2
            return next(move for move in moves if move.is_pass != is_fishy)
        truths = [move for move in moves if move.facts["card"] == move.facts["tale"]]
        return seat.rng.choice(truths or moves)
