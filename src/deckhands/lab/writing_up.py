"""Makes a report of the games that a survey has played."""

from collections import Counter
from collections.abc import Sequence

from deckhands.core.text import listed
from deckhands.lab import findings, what_if
from deckhands.lab.ladder import Rung
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import Finding, Report, Table
from deckhands.lab.sums import Sums
from deckhands.lab.survey import Survey
from deckhands.lab.tables import Tabulator, skill_table
from deckhands.lab.topics import ALL, TOPICS
from deckhands.lab.variants import card_texts, changed_cards, differences


def written_up(survey: Survey, sums: Sums, rungs: Sequence[Rung]) -> Report:
    packs, names = survey.packs, _names(survey)
    skill = skill_table(rungs, survey.skill_players)
    said, tables = _read(survey, sums, names, skill) if sums.games else ([], [])
    caveats = [caveat for pack in packs for caveat in survey.game.caveats(pack)]
    return Report(
        game=survey.game.id,
        packs=survey.titles or tuple(pack.name for pack in packs),
        changes=tuple(differences(*packs)) if len(packs) > 1 else (),
        roles={
            names[card]: text
            for card, text in card_texts(packs[0]).items()
            if card in packs[0].roles
        },
        bots=str(survey.bots),
        players=survey.players[: sums.games],
        seed=survey.seed,
        games=sums.games,
        stopped=sums.games < survey.games,
        about=_about(survey, sums.games),
        caveats=tuple(dict.fromkeys(caveats)),
        findings=tuple(said),
        tables=tuple(table for table in tables if table.rows),
    )


def _read(
    survey: Survey, sums: Sums, names: dict[str, str], skill: Table
) -> tuple[list[Finding], list[Table]]:
    role, observer = survey.game.role, OBSERVERS[survey.game.id]
    topics, tabulator = (*TOPICS, *observer.topics), Tabulator(sums, role, names)
    base = {topic.id: tabulator.table(topic, 0) for topic in topics}
    if len(survey.packs) == 1:
        said = [*findings.of_a_pack(base, role, observer), *findings.of_skill(skill)]
        return said, [*base.values(), skill]
    cards = changed_cards(*survey.packs)
    changes = tabulator.changes([topic for topic in topics if topic.is_compared], cards)
    other = {topic.id: tabulator.table(topic, 1) for topic in topics}
    said = [
        *what_if.of_a_change(changes, {names.get(card, card) for card in cards}, role),
        *what_if.faults_after(base, other, role, observer),
    ]
    return said, [*changes.values(), *other.values(), *base.values(), skill]


def _names(survey: Survey) -> dict[str, str]:
    """Cards that share a name, with another or with the row for all, are told apart by ids."""
    named = OBSERVERS[survey.game.id].names
    names = {card: name for pack in survey.packs for card, name in named(pack).items()}
    uses = Counter([ALL, *names.values()])
    return {card: name + f" ({card})" * (uses[name] > 1) for card, name in names.items()}


def _about(survey: Survey, games: int) -> str:
    text = f"The {survey.bots} bots played {games:,} game{'s' * (games != 1)}"
    text += " of each version, on the same deals," * (len(survey.packs) > 1)
    counts = listed(list(map(str, survey.players[: games or None])), "or")
    text += f" with {counts} players, from seed {survey.seed}."
    if games < survey.games:
        text += f" The run was stopped before all {survey.games:,} were played."
    return f"{text} People play differently, so try what you find at a real table."
