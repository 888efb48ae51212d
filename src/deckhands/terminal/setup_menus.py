"""The menus that choose a game to start or resume. Their result is a connection."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Final

from deckhands.bots import levels
from deckhands.client import saves
from deckhands.client.local import LocalConnection
from deckhands.client.plan import Plan, usual_plan
from deckhands.core.errors import DeckhandsError, SetupError
from deckhands.core.game import Game
from deckhands.games import GAMES, PRESENTERS
from deckhands.packs.loading import faces
from deckhands.terminal.formatting import card_lines
from deckhands.terminal.menus import Done, MenuEntry, Outcome, Page, confirmation, typed_path
from deckhands.text.english import capitalised
from deckhands.text.user_text import printable, quoted

_MOST_SAVES: Final = 8


def games_page(plan_for: Callable[[Game], Plan] = usual_plan) -> Page:
    def choose(game: Game) -> Page:
        return plan_page(plan_for(game))

    games = [
        MenuEntry(game.title, f"{PRESENTERS[game.id].blurb} {_seats(game)}", partial(choose, game))
        for game in GAMES.values()
    ]
    return Page("Which game?", [*games, *_saved_games(None)])


def plan_page(plan: Plan) -> Page:
    game = plan.game
    role = plan.pack.roles[plan.role] if plan.role else "dealt at random"
    seed = "none" if plan.seed is None else plan.seed
    entries = [
        MenuEntry(
            "Start a new game", PRESENTERS[game.id].blurb, lambda: Done(LocalConnection.start(plan))
        ),
        MenuEntry(f"Players: {plan.players}", _seats(game), partial(_players_page, plan)),
        MenuEntry(f"Your {game.role}: {role}", "", partial(_roles_page, plan)),
        *_first_match_entry(plan),
        MenuEntry(f"Bots: {', '.join(plan.bots)}", "", partial(_bots_page, plan)),
        MenuEntry(
            f"Pack: {plan.pack.name}", "Play with your own cards.", partial(_pack_page, plan)
        ),
        MenuEntry(f"Seed: {seed}", "A seed makes a game repeatable.", partial(_seed_page, plan)),
        *_saved_games(game),
    ]
    return Page(game.title, entries)


def _seats(game: Game) -> str:
    return f"For {game.player_counts[0]} to {game.player_counts[-1]}; bots fill the other seats."


def _saved_games(game: Game | None) -> list[MenuEntry]:
    if not (saved := len(saves.unfinished_games(game))):
        return []
    return [MenuEntry(f"Resume a saved game ({saved})", "", partial(_saves_page, game))]


def _saves_page(game: Game | None) -> Page:
    def delete(path: Path) -> Page:
        saves.delete(path)
        return _saves_page(game)

    def ask(path: Path, title: str) -> Page:
        yes = MenuEntry("Yes, delete it", "", partial(delete, path))
        warning = "It cannot be resumed or brought back."
        return confirmation(f"Delete {title}?", warning, yes, partial(_saves_page, game))

    listed = _newest_saves(game)
    deletions = [
        MenuEntry(one.label, one.detail, partial(ask, path, one.label), key=path.name)
        for path, one in listed.items()
    ]
    deleting = MenuEntry("Delete one...", "", partial(Page, "Delete which?", deletions))
    return Page("Which saved game?", [*listed.values(), deleting] if listed else [])


def _newest_saves(game: Game | None) -> dict[Path, MenuEntry]:
    """Damaged saves are listed but barred, and do not count towards the limit."""
    entries: dict[Path, MenuEntry] = {}
    for path in saves.unfinished_games(game):
        try:
            saved = saves.describe(path)
        except DeckhandsError as error:
            entries[path] = MenuEntry(printable(path.name), capitalised(str(error)))
        else:
            entries[path] = MenuEntry(saved.title, saved.standings, partial(_resume, path))
        if sum(entry.choose is not None for entry in entries.values()) == _MOST_SAVES:
            break
    return entries


def _resume(path: Path) -> Done:
    return Done(LocalConnection.resume(path))


def _change(plan: Plan, label: str, detail: str = "", **changes: Any) -> MenuEntry:
    changed = replace(plan, **changes)
    try:
        changed.check()
    except SetupError as error:
        return MenuEntry(label, f"{capitalised(str(error))}.")
    return MenuEntry(label, detail, lambda: plan_page(changed))


def _players_page(plan: Plan) -> Page:
    counts = plan.game.player_counts
    entries = [_change(plan, f"{n} players", players=n, bots=plan.bots[:1]) for n in counts]
    return Page("How many players, you included?", entries)


def _roles_page(plan: Plan) -> Page:
    entries = [_change(plan, "Dealt at random", role=None)]
    for face in faces(plan.pack):
        if face.id in plan.pack.roles:
            lines = card_lines(face)
            detail = "\n".join(filter(None, (*lines, plan.advice_against(face.id))))
            entries.append(_change(plan, face.name, detail, role=face.id))
    return Page(f"Which {plan.game.role} do you play?", entries)


def _first_match_entry(plan: Plan) -> list[MenuEntry]:
    if not plan.game.has_hard_roles(plan.pack):
        return []
    label = f"Hardest {plan.game.role}s: {'left out' if plan.is_first_match else 'dealt too'}"
    detail = "They are best left out of a first match."
    return [_change(plan, label, detail, first_match=not plan.is_first_match)]


def _bots_page(plan: Plan) -> Page:
    entries = [
        _change(plan, name, level.description, bots=(name,))
        for name, level in levels(plan.game).items()
    ]
    return Page("How well do the bots play?", entries)


def _pack_page(plan: Plan) -> Page:
    def typed(text: str) -> Outcome:
        fresh = usual_plan(plan.game, typed_path(text))
        changed = replace(fresh, bots=plan.bots[:1], seed=plan.seed, first_match=plan.first_match)
        return plan_page(changed)

    return Page("The path of a pack file, or nothing for the house pack:", typed=typed)


def _seed_page(plan: Plan) -> Page:
    def typed(text: str) -> Outcome:
        try:
            seed = int(text) if text.strip() else None
        except ValueError:
            raise SetupError(f"a seed is a whole number, not {quoted(text)}") from None
        return plan_page(replace(plan, seed=seed))

    return Page("A whole number, or nothing for a fresh game each time:", typed=typed)
