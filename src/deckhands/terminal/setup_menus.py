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
from deckhands.terminal.formatting import card_text, level_name
from deckhands.terminal.menus import Done, MenuEntry, Outcome, Page, confirmation, typed_path
from deckhands.text.grammar import as_label, as_sentence, sentences
from deckhands.text.message import Text, message
from deckhands.text.names import card_name, game_title, pack_name
from deckhands.text.user_text import printable, quoted

_MOST_SAVES: Final = 8


def games_page(plan_for: Callable[[Game], Plan] = usual_plan) -> Page:
    def choose(game: Game) -> Page:
        return plan_page(plan_for(game))

    games = [
        MenuEntry(
            game_title(game.id),
            sentences(PRESENTERS[game.id].blurb, _seats(game)),
            partial(choose, game),
        )
        for game in GAMES.values()
    ]
    return Page(message("terminal-menu-which-game"), [*games, *_saved_games(None)])


def plan_page(plan: Plan) -> Page:
    game, presenter = plan.game, PRESENTERS[plan.game.id]
    role: Text = message("terminal-menu-at-random")
    if plan.role:
        role = card_name(game.id, plan.role, plan.pack.roles[plan.role])
    seed = message("terminal-menu-no-seed") if plan.seed is None else str(plan.seed)
    entries = [
        MenuEntry(
            message("terminal-menu-new-game"),
            presenter.blurb,
            lambda: Done(LocalConnection.start(plan)),
        ),
        MenuEntry(
            message("terminal-menu-players", count=plan.players),
            _seats(game),
            partial(_players_page, plan),
        ),
        MenuEntry(
            message("terminal-menu-your-role", role=presenter.role_word, name=role),
            "",
            partial(_roles_page, plan),
        ),
        *_first_match_entry(plan),
        MenuEntry(
            message("terminal-menu-bots", levels=tuple(map(level_name, plan.bots))),
            "",
            partial(_bots_page, plan),
        ),
        MenuEntry(
            message("terminal-menu-pack", pack=pack_name(game.id, plan.pack.name)),
            message("terminal-menu-pack-about"),
            partial(_pack_page, plan),
        ),
        MenuEntry(
            message("terminal-menu-seed", seed=seed),
            message("terminal-menu-seed-about"),
            partial(_seed_page, plan),
        ),
        *_saved_games(game),
    ]
    return Page(game_title(game.id), entries)


def _seats(game: Game) -> Text:
    return message("terminal-menu-seats", least=game.player_counts[0], most=game.player_counts[-1])


def _saved_games(game: Game | None) -> list[MenuEntry]:
    if not (saved := len(saves.unfinished_games(game))):
        return []
    return [MenuEntry(message("terminal-menu-resume", count=saved), "", partial(_saves_page, game))]


def _saves_page(game: Game | None) -> Page:
    def delete(path: Path) -> Page:
        saves.delete(path)
        return _saves_page(game)

    def ask(path: Path, title: Text) -> Page:
        yes = MenuEntry(message("terminal-menu-delete-yes"), "", partial(delete, path))
        question = message("terminal-menu-delete-sure", save=title)
        warning = message("terminal-menu-delete-warning")
        return confirmation(question, warning, yes, partial(_saves_page, game))

    listed = _newest_saves(game)
    deletions = [
        MenuEntry(one.label, one.detail, partial(ask, path, one.label), key=path.name)
        for path, one in listed.items()
    ]
    which = partial(Page, message("terminal-menu-delete-which"), deletions)
    deleting = MenuEntry(message("terminal-menu-delete"), "", which)
    return Page(message("terminal-menu-which-save"), [*listed.values(), deleting] if listed else [])


def _newest_saves(game: Game | None) -> dict[Path, MenuEntry]:
    """Damaged saves are listed but barred, and do not count towards the limit."""
    entries: dict[Path, MenuEntry] = {}
    for path in saves.unfinished_games(game):
        try:
            saved = saves.describe(path)
        except DeckhandsError as error:
            entries[path] = MenuEntry(printable(path.name), as_label(error.text))
        else:
            entries[path] = MenuEntry(saved.title, saved.standings, partial(_resume, path))
        if sum(entry.choose is not None for entry in entries.values()) == _MOST_SAVES:
            break
    return entries


def _resume(path: Path) -> Done:
    return Done(LocalConnection.resume(path))


def _change(plan: Plan, label: Text, detail: Text = "", **changes: Any) -> MenuEntry:
    changed = replace(plan, **changes)
    try:
        changed.check()
    except SetupError as error:
        return MenuEntry(label, as_sentence(error.text))
    return MenuEntry(label, detail, lambda: plan_page(changed))


def _players_page(plan: Plan) -> Page:
    entries = [
        _change(plan, message("terminal-menu-count", count=n), players=n, bots=plan.bots[:1])
        for n in plan.game.player_counts
    ]
    return Page(message("terminal-menu-how-many"), entries)


def _roles_page(plan: Plan) -> Page:
    entries = [_change(plan, as_label(message("terminal-menu-at-random")), role=None)]
    for face in faces(plan.pack):
        if face.id in plan.pack.roles:
            detail = card_text(face, plan.advice_against(face.id))
            entries.append(_change(plan, face.name, detail, role=face.id))
    role = PRESENTERS[plan.game.id].role_word
    return Page(message("terminal-menu-which-role", role=role), entries)


def _first_match_entry(plan: Plan) -> list[MenuEntry]:
    if not plan.game.has_hard_roles(plan.pack):
        return []
    label = message("terminal-menu-hardest", game=plan.game.id, out=plan.is_first_match)
    detail = message("terminal-menu-hardest-about")
    return [_change(plan, label, detail, first_match=not plan.is_first_match)]


def _bots_page(plan: Plan) -> Page:
    entries = [
        _change(plan, level_name(name), level.description, bots=(name,))
        for name, level in levels(plan.game).items()
    ]
    return Page(message("terminal-menu-which-bots"), entries)


def _pack_page(plan: Plan) -> Page:
    def typed(text: str) -> Outcome:
        fresh = usual_plan(plan.game, typed_path(text))
        changed = replace(fresh, bots=plan.bots[:1], seed=plan.seed, first_match=plan.first_match)
        return plan_page(changed)

    return Page(message("terminal-menu-type-pack"), typed=typed)


def _seed_page(plan: Plan) -> Page:
    def typed(text: str) -> Outcome:
        try:
            seed = int(text) if text.strip() else None
        except ValueError:
            raise SetupError(message("terminal-menu-bad-seed", typed=quoted(text))) from None
        return plan_page(replace(plan, seed=seed))

    return Page(message("terminal-menu-type-seed"), typed=typed)
