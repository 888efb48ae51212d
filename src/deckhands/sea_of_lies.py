"""The types that a program meets in Sea of Lies. docs/protocol.md lists their fields."""

from deckhands.games.sea_of_lies import events
from deckhands.games.sea_of_lies.view import LiesView

__all__ = ["LiesView", "events"]
