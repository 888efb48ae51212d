"""Prints the protocol as TypeScript types, for the browser client's `protocol.d.ts`."""

import json
from typing import Any, get_args

from msgspec import inspect

from deckhands.games import GAMES
from deckhands.protocol import bodies, commands, messages

SIMPLE = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.DateType: "string",
    inspect.DateTimeType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}
declared: dict[str, str] = {}


def name_of(kind: inspect.StructType) -> str:
    """The games' events share some names, so each is led by its base's."""
    cls: Any = getattr(kind.cls, "__origin__", kind.cls)
    game = cls.__base__.__name__.removesuffix("Event") if "." in str(kind.tag) else ""
    return f"{game}{cls.__name__}"


def written(kind: inspect.Type, is_sent: bool) -> str:
    if isinstance(kind, inspect.StructType):
        return declare(kind, is_sent)
    if isinstance(kind, inspect.UnionType):
        return " | ".join(written(inner, is_sent) for inner in kind.types)
    if isinstance(kind, inspect.LiteralType):
        return " | ".join(map(json.dumps, kind.values))
    if isinstance(kind, inspect.DictType):
        return f"Record<string, {written(kind.value_type, is_sent)}>"
    if isinstance(kind, inspect.CollectionType):
        return f"Array<{written(kind.item_type, is_sent)}>"
    if isinstance(kind, inspect.TupleType):
        return f"[{', '.join(written(inner, is_sent) for inner in kind.item_types)}]"
    return SIMPLE[type(kind)]


def declare(kind: inspect.StructType, is_sent: bool) -> str:
    name = name_of(kind)
    if name not in declared and name not in ("View", "Event"):
        fields = [f'type: "{kind.tag}"'] if kind.tag else []
        cls: Any = getattr(kind.cls, "__origin__", kind.cls)
        may_omit = is_sent or cls.__struct_config__.omit_defaults
        for field in kind.fields:
            optional = not field.required and may_omit
            if field.name != "workings":
                fields.append(f"{field.name}{'?' * optional}: {written(field.type, is_sent)}")
        declared[name] = f"export type {name} = {{ {'; '.join(fields)} }};"
    return name


def union(name: str, kinds: list[Any], is_sent: bool = False) -> str:
    members = (written(kind, is_sent) for kind in inspect.multi_type_info(kinds))
    return f"export type {name} = {' | '.join(members)};"


def main() -> None:
    games = GAMES.values()
    unions = [
        union("Command", list(get_args(commands.Command)), is_sent=True),
        union(
            "RequestBody",
            [bodies.OpenTable, bodies.JoinTable, bodies.TakeLesson, bodies.TryAgain],
            is_sent=True,
        ),
        union("Frame", list(get_args(messages.Frame))),
        union(
            "Reply",
            [
                bodies.Ticket,
                bodies.TableInfo,
                bodies.MoveLink,
                bodies.SharingState,
                bodies.Summary,
                bodies.Played,
                bodies.ReplayPart,
                bodies.Lesson,
            ],
        ),
        union("CoachReply", [bodies.Hint, bodies.Analysis, bodies.Retry]),
        union(
            "PackReply",
            [
                bodies.EditorSetup,
                bodies.OpenedDraft,
                bodies.PackTaken,
                bodies.Preview,
                bodies.BalanceNews,
            ],
        ),
        union("PackRequest", [bodies.CheckBalance], is_sent=True),
        union(
            "DraftReply", [bodies.NewDraft, bodies.KeptDraft, bodies.DraftSaved, bodies.DraftLinks]
        ),
        union("View", [game.view_type for game in games]),
        union("Event", [event for game in games for event in game.event_base.__subclasses__()]),
    ]
    print("// Made by scripts/protocol_types.py.", *declared.values(), *unions, sep="\n")


if __name__ == "__main__":
    main()
