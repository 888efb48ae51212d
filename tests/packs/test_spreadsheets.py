"""Packs in spreadsheets: nothing is lost on the way back, and nothing is dropped or guessed."""

import csv
import datetime
import io
import random
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.random_games import random_pack
from support.scenes import character

from deckhands.core.errors import FileError
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.packs.drafts import Draft, data_of, draft_of
from deckhands.packs.exporting import MEDIA_TYPES, exported
from deckhands.packs.loading import house_pack, pack_from, read_content

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

ROWS = [
    ["id", "name", "swords", "feat", "rumor", "secret"],
    ["cook", "The Cook", "2", "gain 1 then take an extra turn", "steal 2", "gain 2"],
    ["renee", "Ren\xe9e", "1", "gain 1", "never", "gain 2 or steal 1"],
    ["old-tom-o-hara", "Old Tom, O-Hara", "3", "gain 2", "steal 1", "lose 1"],
]
HEAD = "name,swords,feat,rumor,secret\n"
NOTED = HEAD.replace("\n", ",notes (on secret)\n").replace("secret,", "Secret (see notes),")
THREE = "".join(f"{name},1,gain 1,steal 1,gain 2\n" for name in ("Al", "Bo", "Cy"))


def as_text(rows, delimiter=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=newline).writerows(rows)
    return text.getvalue()


def as_workbook(*sheets, merged=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Page {number}")
        for row in rows:
            sheet.append(row)
    if merged:
        book.worksheets[0].merge_cells(merged)
    book.save(content := io.BytesIO())
    return content.getvalue()


def read(content):
    return read_content(content.encode() if isinstance(content, str) else content)


def problems(content):
    reading = read(content)
    assert reading.pack is None
    return [str(problem) for problem in reading.problems]


def changed(row, column, text):
    rows = [list(cells) for cells in ROWS]
    rows[row][column] = text
    return rows


def repacked(content, name, change):
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        parts = {part: old.read(part) for part in old.namelist()}
    parts[name] = change(parts.get(name, b""))
    with zipfile.ZipFile(new := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for part, data in parts.items():
            archive.writestr(part, data)
    return new.getvalue()


CLEAN = read(as_text(ROWS)).pack


@pytest.mark.parametrize("kind", MEDIA_TYPES)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_lost_on_the_way_back(game, kind):
    packs = [random_pack(game, random.Random(seed)) for seed in range(4)]
    for pack in (house_pack(GAMES[game]), *packs):
        assert read(exported(pack.data, kind)).pack.data == pack.data


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_any_text_comes_back_and_none_is_a_formula(kind):
    names = [
        "=1+1",
        "+A1",
        "-2",
        "@SUM(A1)",
        "'=quoted",
        "'Tis",
        'a "b"; c,\td',
        "007",
        "海賊",
        "#1",
    ]
    names += ["goal", "name", "N/A", "-", "_x0041_", "1.000", "[[cards]]"]
    cards = [
        character(f"c{at}") | {"name": name, "notes": f"{name}\n{name}"}
        for at, name in enumerate(names)
    ]
    pack = pack_from({"game": "sea-of-lies", "name": "=HYPERLINK(1)", "cards": cards})
    content = exported(pack.data, kind)
    assert read_content(content, f"pack.{kind}").pack.data == pack.data
    if kind == "xlsx":
        cells = [cell for row in openpyxl.load_workbook(io.BytesIO(content)).active for cell in row]
        assert {cell.data_type for cell in cells} == {"s", "n"}
    elif kind != "toml":
        text = io.StringIO(content.decode("utf-8-sig"))
        rows = csv.reader(text, delimiter="," if kind == "csv" else "\t")
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


PIECES = [
    *("#", "#Blessed", "# a", "'", "'#", ",", ";", "\t", "|", "\n", '"', " ", "=", "-", "@", "<&>"),
    *("name", "kind", "swords", "feat", "goal", "game", "pack name", "setting", "notes", "n/a"),
    *("sea-of-lies", "goal: 9", "sep=", "[[cards]]", "12", "-2", "1.000", "007", "2026-01-02"),
    *("gain 1", "then lose 1", "boon", "captain", "Zo\xeb", "海賊", "\U0001f99c"),
]


def typed_draft(game, rng):
    """It has any mistake that the editor lets a person make."""
    form = PACK_TOOLS[game].form

    def cells(keys, share):
        chosen = [key for key in keys if rng.random() < share]
        return {key: "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 6]))) for key in chosen}

    keys = [column.key for column in form.columns]
    cards = tuple(cells(keys, rng.choice([0.1, 0.3, 1])) for _ in range(rng.randrange(12)))
    rules = cells([number.key for number in form.numbers], 0.2)
    return Draft(game, cells(["name"], 0.8).get("name", ""), rules, cards)


@pytest.mark.parametrize("kind", MEDIA_TYPES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seeds", [range(15), pytest.param(range(15, 100), marks=pytest.mark.slow)])
def test_whatever_is_exported_comes_back_mistakes_and_all(game, kind, seeds):
    for seed in seeds:
        data, _ = data_of(typed_draft(game, random.Random(seed)))
        reading = read_content(exported(data, kind), f"mine.{kind}")
        assert reading.draft is not None, (seed, reading.problems)
        assert draft_of(data_of(reading.draft)[0]) == draft_of(data), seed


@pytest.mark.parametrize("kind", MEDIA_TYPES)
@pytest.mark.parametrize("note", [", so\nweak, or not", ",a,\nb,", "',a,\nb,", "#1"])
def test_a_name_like_a_comment_and_a_note_like_a_row_come_back(kind, note):
    cards = [character(card) | {"name": f"#Blessed {card}", "notes": note} for card in "abc"]
    pack = pack_from({"game": "sea-of-lies", "cards": cards})
    assert read(exported(pack.data, kind)).pack.data == pack.data


def test_rule_numbers_survive_sorting_and_the_loss_of_a_card():
    data = {**house_pack(GAMES["sea-of-lies"]).data, "rules": {"goal": 12}}
    header, _, *rows = csv.reader(io.StringIO(exported(data, "csv").decode("utf-8-sig")))
    pack = read(as_text([header, *sorted(rows)])).pack
    assert (pack.numbers.goal, pack.name, len(pack.characters)) == (12, "House pack", 11)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "windows-1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_delimiter_encoding_and_line_end_gives_the_same_pack(delimiter, newline, encoding):
    assert read(as_text(ROWS, delimiter, newline).encode(encoding)).pack == CLEAN


VARIANTS = {
    "title": [["My pirates"], ["Typed in", "by Ann", "in May"], [], *ROWS],
    "empty rows": [[], ROWS[0], ["", ""], *ROWS[1:3], [" "], ROWS[3], []],
    "empty columns": [["", *row[:2], "", *row[2:], ""] for row in ROWS],
    "order": [row[::-1] for row in ROWS],
    "rulebook": [
        [" ID", "Character", "Swords (1-3)", "Great Feat", "FOUL  RUMOUR", "creepy_secret"],
        *ROWS[1:],
    ],
    "notes": [[*row, note] for row, note in zip(ROWS, ["My Notes", "a, b", "", "2"], strict=True)],
    "no id": [row[1:] for row in ROWS],
    "two blocks": [*ROWS[:2], ["# More"], *(row[::-1] for row in (ROWS[0], *ROWS[2:]))],
    "padding": [[f" {cell} " for cell in row] for row in ROWS],
    "pasted": changed(1, 1, "The\xa0Cook"),
    "sentence": changed(1, 3, "Gain 1, then take an extra turn"),
    "words": changed(1, 4, "Steal two crew members."),
    **{
        number: changed(1, 2, number)
        for number in ("2.0", "2,0", "+2", "02", "Two", "2 swords", "\u2694\u2694", "2.00E+00")
    },
}


@pytest.mark.parametrize("save", [as_text, lambda rows: as_text(rows, ";"), as_workbook])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sheet_as_people_lay_it_out_gives_the_same_pack(variant, save):
    assert read(save(VARIANTS[variant])).pack == CLEAN


def test_a_million_empty_lines_are_read():
    assert read("\r" * 1_000_000 + as_text(ROWS)).pack == CLEAN


def test_hand_typed_quotes_and_excels_hint_are_understood():
    assert read("sep=;\n" + as_text(ROWS, ";")).pack == CLEAN
    assert read(as_text(ROWS).replace('"Old Tom, O-Hara"', ' "Old Tom, O-Hara" ')).pack == CLEAN
    unquoted = (HEAD + THREE).replace(",", "\t").replace("Al", '"Big" Al')
    assert read(unquoted).pack.roles["big-al"] == '"Big" Al'


def test_the_crown_takes_cost_and_value_and_kinds_as_people_write_them():
    rows = "Card;Type;Qty;Cost;Value;Draw;Skill;Ability\nA;Captain;;;;3;1;\nB;CAPTAIN;1;-;-;2;2;-\n"
    rows += "Cook;Crew member;x2;4;;1;1\nAnvil;Carry card;1;;3;\u22121;+2\nDusk;Sunsets;3\n"
    rows += "Grog;Boon;;;1;;;Add two to a die roll.\nCrab;Yikes!;;;;;2,0\n"
    pack = read(rows).pack
    assert (pack["cook"].value, pack["cook"].copies, pack["anvil"].value) == (4, 2, 3)
    assert (pack["anvil"].draw, pack["anvil"].skill) == (-1, 2)
    assert (pack["grog"].effect.first_step.amount, pack["crab"].points) == (2, 2)
    assert problems(rows.replace("x2;4;", "x2;4;5")) == [
        'row 4 ("Cook"), value: two columns give it, as "4" and "5"'
    ]


@pytest.mark.parametrize(
    "content",
    [
        f"goal,12\n{HEAD}{THREE}",
        f"Crew to win: 12\n{HEAD}{THREE}",
        f"{HEAD}{THREE}\nGoal,12.0\n",
        f"goal,{HEAD}12," + THREE.replace("\n", "\n,"),
        as_workbook(ROWS, [["Setting", "Value"], ["goal", 12, "quicker"]]),
    ],
    ids=range(5),
)
def test_a_rule_number_is_found_wherever_it_was_put(content):
    assert read(content).pack.numbers.goal == 12


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (as_text(changed(1, 2, "1.000")), 'row 2 ("The Cook"), swords: "1.000" could be 1 or 1000'),
        (as_text(changed(1, 2, "2.5")), 'row 2 ("The Cook"), swords: must be a whole number'),
        (as_text(changed(2, 4, "-")), 'rumor: is missing (did you mean "never"?)'),
        (as_text(changed(0, 2, "Swrods")), 'column C: the heading "Swrods" is not known (did you'),
        (as_text([row[:2] + row[3:] for row in ROWS]), 'row 1: a column "swords" is missing'),
        (f"power,{HEAD}9," + THREE.replace("\n", "\n,"), 'the heading "power" is not known. Call'),
        (f"{HEAD}{THREE}Di,1,gain 1,steal 1,gain 1, then lose 1", '"then lose 1" has no heading'),
        (f"Di,1,gain 1,steal 1,gain 2\n{HEAD}{THREE}", "row 1: looks like a card, but is above"),
        (f"{HEAD}{THREE}Spare", 'row 5: holds only "Spare"'),
        (f"gaol,12\n{HEAD}{THREE}", 'row 1: "gaol" is not a setting (did you mean "goal"?)'),
        (f"goal,12\n{HEAD}{THREE}goal,13", 'row 6, goal: is "13", but row 1 has "12"'),
        (f"goal,12,15\n{HEAD}{THREE}", '"15" is left over'),
        (f"pack name,,goal,12\n{HEAD}{THREE}", '"12" is left over'),
        (f"Goal 12\n{HEAD}{THREE}", "could be a title or a setting"),
        (f"{NOTED}{THREE}Di,1,gain 1,steal 1,gain 2, then lose 1", "does not read like a note"),
        (as_workbook(ROWS, merged="D2:E2"), "feat: is merged with the next column"),
        (as_workbook([["Pack name", datetime.date(2020, 1, 2)], *ROWS]), "turned into a date"),
        (f"stake,-1\n{HEAD}{THREE}", "row 1, stake: must be at least 0"),
        (f"game,sunken-crown\n{HEAD}{THREE}", "but the columns are those of Sea of Lies"),
        (f"format,2\n{HEAD}{THREE}", "needs a newer Deckhands"),
        (as_workbook(changed(1, 2, "=1+1")), "swords: is a formula that was never worked out"),
        (as_workbook(changed(1, 1, "#REF!")), "name: shows the error #REF!"),
        (as_workbook(changed(1, 1, datetime.date(2020, 1, 2))), "name: was turned into a date"),
        (
            as_workbook([row[1:] for row in ROWS], [row[1:] for row in ROWS[:2]]),
            'on sheet "Page 1"',
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "\n" not in value else "",
)
def test_what_is_unclear_is_one_problem_with_its_cause_and_place(content, problem):
    found, *others = problems(content)
    assert problem in found
    assert others == [] or "merged" in problem


@pytest.mark.parametrize(
    "content",
    [
        f"# goal: 12\n{HEAD}{THREE}",
        f"{HEAD}{THREE}#goal,12\n# Di,1,gain 1,steal 1,gain 2",
        f"{NOTED}{THREE},,,,,Goal: 12",
        as_workbook(ROWS, [["Goal", 12, "was too short"], ["Name", "Score"]]),
    ],
    ids=range(4),
)
def test_a_note_changes_nothing(content):
    pack = read(content).pack
    assert (pack.numbers.goal, pack.name, len(pack.roles)) == (15, "Unnamed pack", 3)


def test_cards_on_a_hidden_sheet_are_neither_taken_nor_dropped():
    book = as_workbook([ROWS[0], ["di", "Di", *ROWS[1][2:]]], ROWS)
    hidden = repacked(
        book, "xl/workbook.xml", lambda xml: xml.replace(b'"visible"', b'"hidden"', 2)
    )
    assert any("is hidden" in problem for problem in problems(hidden))


def test_rows_that_are_passed_over_are_owned_up_to():
    reading = read(as_workbook([["Draft 3"], *ROWS], [["Shopping"], ["Rum"]]))
    assert reading.pack == CLEAN
    assert [str(remark) for remark in reading.remarks] == [
        'sheet "Page 1", row 1: "Draft 3" was taken for a title',
        'sheet "Page 2": has no cards or settings: not read',
    ]


def test_cards_may_be_spread_over_sheets_and_share_a_merged_cell():
    assert read(as_workbook(ROWS[:2], [ROWS[0], *ROWS[2:]])).pack == CLEAN
    merged = read(as_workbook(ROWS, merged="C2:C3")).pack
    assert [card.swords for card in merged.characters.values()] == [2, 2, 3]


def test_ids_come_from_names_in_any_script_and_never_clash():
    rows = "".join(f"{name},1,gain 1,steal 1,gain 2\n" for name in ("海賊", "女王", "Al", "al!"))
    assert list(read(HEAD + rows).pack.roles) == ["card", "card-2", "al", "al-2"]


def sheet_with(rows):
    sheet = "xl/worksheets/sheet1.xml"
    return repacked(
        as_workbook(ROWS), sheet, lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>")
    )


def test_empty_rows_and_cells_count_towards_no_limit():
    far = range(9, 1_048_577, 5_000)
    rows = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in far)
    assert read(sheet_with(rows)).pack == CLEAN


def understated(content):
    """Its last part says that it is small."""
    at = content.rindex(b"PK\x01\x02") + 24
    return content[:at] + (10).to_bytes(4, "little") + content[at + 4 :]


def bomb(name="xl/bomb.xml", size=50 * 2**20):
    return repacked(as_workbook(ROWS), name, lambda _: bytes(size))


LAUGHS = b'<!DOCTYPE a [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;">]>'
MERGED_DOWN = b'<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>'
TOO_MUCH = {
    "larger than the limit of 1 MB": lambda: (HEAD + THREE * 20_000).encode(),
    "limit of 2,000 filled rows": lambda: (HEAD + THREE * 10_000).encode(),
    "more than 100 filled cells in row 2": lambda: (HEAD + "a," * 100_000).encode(),
    "quotation mark out of place in row 2": lambda: f'{HEAD}"Al,1\n{THREE}'.encode(),
    "out of place in row 3": lambda: f'{NOTED}Di,1\nAl,1,a,b,c,"\nBo,1,a,b,c,"\n'.encode(),
    "too many cells or styles": lambda: repacked(
        as_workbook(ROWS), "xl/styles.xml", lambda xml: xml + b"<xf/>" * 50_000
    ),
    "no row of headings": lambda: THREE.encode(),
    "unpacks to more than the limit of 20 MB": lambda: bomb("xl/media/image1.png"),
    "limit of 4 MB, not counting pictures": lambda: bomb(size=5 * 2**20),
    "Bad CRC": lambda: understated(bomb()),
    "limit of 1 MB of text": lambda: repacked(
        as_workbook([["x" * 30_000], *[["", "y"]] * 50]),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</sheetData>", b"</sheetData>" + MERGED_DOWN),
    ),
    "is damaged": lambda: repacked(as_workbook(ROWS), "xl/workbook.xml", lambda xml: LAUGHS + xml),
}


@pytest.mark.parametrize("problem", TOO_MUCH)
def test_past_a_limit_the_refusal_is_small_in_memory(problem):
    content = TOO_MUCH[problem]()
    tracemalloc.start()
    try:
        with pytest.raises(FileError, match=problem):
            read(content)
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


def test_too_many_cards_are_one_problem():
    assert problems(HEAD + THREE * 200) == ["cards: a pack holds at most 500, not 600"]


ODD_CELLS = "goal|game|setting|setting value|kind|boon|-1|notes|printed|format|1.000|#|goal: 9||"
cells = st.sampled_from([*ROWS[0], *ROWS[1], *ODD_CELLS.split("|"), '"', "\n", "\x1b[2J"])


@seeded
@given(st.lists(st.lists(cells, max_size=7), max_size=4), st.integers(0, 4), st.booleans())
def test_any_rows_anywhere_are_read_or_refused(rows, place, is_quoted):
    rows = [*ROWS[:place], *rows, *ROWS[place:]]
    try:
        reading = read(as_text(rows) if is_quoted else "\n".join(map(",".join, rows)))
    except FileError as error:
        said = [str(error)]
    else:
        said = [str(problem) for problem in reading.problems]
        assert bool(said) != bool(reading.pack)
    assert "\x1b" not in "".join(said)


def test_a_damaged_workbook_is_read_or_refused():
    rng, outcomes = random.Random(1), set()
    whole = as_workbook(ROWS)

    def damaged(part):
        at = rng.randrange(len(part))
        return part[:at] + rng.choice([b"", b"9", b"<", b"-1"]) + part[at + rng.randint(1, 9) :]

    for _ in range(120):
        part = rng.choice(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml", None])
        try:
            outcomes.add(
                bool(read(repacked(whole, part, damaged) if part else damaged(whole)).pack)
            )
        except FileError:
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}
