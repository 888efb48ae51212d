"""What may have been misread is said, in the same words, wherever a pack is taken."""

import io
import warnings

import openpyxl
import pytest
import tomli_w
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from support.paths import TESTS
from support.scenes import character, pack_data
from xlsxwriter import Workbook

import deckhands
from deckhands.core.errors import PackWarning
from deckhands.games import GAMES
from deckhands.games.typed_text import slug
from deckhands.packs.drafts import draft_of
from deckhands.packs.exporting import exported
from deckhands.packs.loading import house_pack, read_content, read_draft
from deckhands.packs.record_files import record_in

SAMPLES = TESTS / "spreadsheets"
HEAD = "name,swords,feat,rumor,secret\n"
CROWN = "name,kind,copies,value,draw,skill,effect\n"
CROWN += "A,captain,,,2,1\nB,captain,,,3,0\nDusk,sunset,3\nRope,carry,9,1\n"


def sheet(*names, head=HEAD, tail=""):
    return head + "".join(f"{name},1,gain 1,steal 1,gain 2{tail}\n" for name in names)


def sample(name):
    return read_content((SAMPLES / name).read_bytes(), name)


def remarks(content, name=""):
    reading = read_content(content.encode() if isinstance(content, str) else content, name)
    assert not reading.problems
    return [str(remark) for remark in reading.remarks]


def problems(content):
    return [str(problem) for problem in read_content(content).problems]


# Encodings

WESTERN = (
    "Renée|João|Inês|O Capitão|Ação|Leão|Zoë|Naïve|Jérôme|Sœur|Ève|Óscar|El Niño|Müller|Straße|"
    "Bjørn|Håkan|Määttä|Niccolò|Týr|Þórður|Šimon|Bo\u2019sun|Al\u2014Bo|5 € Jack|¡Olé!"
)
ACCENTED = [letter for letter in bytes(range(0xC0, 0x100)).decode("cp1252") if letter.isalpha()]


@pytest.mark.parametrize("delimiter", ",;")
def test_one_accented_name_in_windows_1252_keeps_its_name_and_id(delimiter):
    for name in [*WESTERN.split("|"), *(f"Ma{letter}a" for letter in ACCENTED)]:
        text = sheet("Al", name, "Cy").replace(",", delimiter)
        reading = read_content(text.encode("cp1252"))
        assert reading.pack.roles == {"al": "Al", slug(name): name, "cy": "Cy"}
        assert f'(Windows-1252), and one name was read as "{name}"' in str(reading.remarks[0])


@pytest.mark.parametrize("kind", ["csv", "toml"])
def test_one_accented_name_in_a_whole_pack_keeps_its_name(kind):
    text = exported(house_pack(GAMES["sea-of-lies"]).data, kind).decode("utf-8-sig")
    for name in WESTERN.split("|"):
        pack = read_content(text.replace("The Pillager", name).encode("cp1252")).pack
        assert pack.roles["pillager"] == name


def test_cyrillic_is_read_and_said_to_be_a_guess():
    reading = sample("cyrillic.csv")
    assert list(reading.pack.roles.values()) == ["Повар", "Капитан", "Юнга"]
    assert 'a guess (Windows-1251), and one name was read as "Повар"' in str(reading.remarks[0])


def test_a_wrong_guess_shows_itself_and_says_how_to_save_the_file():
    reading = sample("mac-roman.csv")
    (remark,), first = map(str, reading.remarks), next(iter(reading.pack.roles.values()))
    assert "was a guess" in remark
    assert f'was read as "{first}"' in remark
    assert '"CSV UTF-8"' in remark


def test_a_guess_quotes_another_word_if_no_name_has_an_accent():
    text = sheet("Al", "Bo", "Cy", head=HEAD.replace("\n", ",notes\n"), tail=",très fort")
    assert 'one word was read as "très"' in remarks(text.encode("cp1252"))[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_no_guess_however_late_its_first_accent(encoding):
    assert remarks(("\n" * 210_000 + sheet("Al", "Bo", "Zoë")).encode(encoding)) == []


# Workbooks


def workbook(change):
    book = openpyxl.Workbook()
    for line in sheet("Al", "Bo", "Cy", "Di").splitlines():
        book.active.append([*line.split(","), "notes"])
    change(book.active)
    book.save(content := io.BytesIO())
    return content.getvalue()


def strike(*cells):
    def change(page):
        for cell in cells:
            page[cell].font = Font(strike=True)

    return workbook(change)


def test_struck_text_is_a_problem_at_its_cell():
    (problem,) = sample("struck.xlsx").problems
    assert str(problem).startswith('row 2 ("The Cook"), feat: has text that is struck through')


def test_struck_text_is_found_among_shared_strings_as_excel_saves_them():
    with Workbook(content := io.BytesIO()) as book:
        page = book.add_worksheet()
        for at, line in enumerate(sheet("Al", "Bo", "Cy").splitlines()):
            page.write_row(at, 0, line.split(","))
        page.write_rich_string("C2", "gain ", book.add_format({"font_strikeout": True}), "1", "2")
        page.write_rich_string("C3", "gain ", book.add_format({"bold": True}), "1")
    (problem,) = problems(content.getvalue())
    assert problem.startswith('row 2 ("Al"), feat: has text that is struck through')


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        (["B3"], 'row 3 ("Bo"), swords: has text that is struck through'),
        ([f"{column}3" for column in "ABCDE"], 'row 3 ("Bo"): is struck through. To leave the row'),
        (["B1"], "row 1, column B: the heading is struck through"),
    ],
)
def test_a_struck_cell_row_or_heading_is_one_problem(cells, problem):
    (found,) = problems(strike(*cells))
    assert found.startswith(problem)


def test_a_struck_note_or_space_changes_nothing():
    def change(page):
        page["C2"] = CellRichText("gain", TextBlock(InlineFont(strike=True), " "), " 1")

    assert remarks(strike("F2", "G2")) == remarks(workbook(change)) == []


def test_a_hidden_row_is_played_and_remarked_on():
    reading = sample("hidden-row.xlsx")
    assert "surgeon" in reading.pack.roles
    assert str(*reading.remarks).startswith('row 5 ("The Surgeon"): is hidden or filtered out')


def hidden_settings(page):
    other = page.parent.create_sheet("Rules")
    other.append(["goal", 9])
    other.sheet_state = "hidden"


def hidden_setting(page):
    page.append(["goal", 9])
    page.row_dimensions[6].hidden = True


@pytest.mark.parametrize(
    ("change", "starts"),
    [
        (lambda page: setattr(page.row_dimensions[3], "height", 0.5), ['row 3 ("Bo"): is hidden']),
        (
            lambda page: page.row_dimensions.group(4, 9, hidden=True),
            ['row 4 ("Cy"): is hidden', 'row 5 ("Di"): is hidden'],
        ),
        (
            lambda page: page.column_dimensions.group("D", "H", hidden=True),
            ['row 1, column D: "rumor" is hidden', 'row 1, column E: "secret" is hidden'],
        ),
        (hidden_setting, ["row 6: is hidden"]),
        (hidden_settings, ['sheet "Rules": is hidden, but its settings count']),
    ],
)
def test_whatever_is_hidden_and_counts_is_remarked_on(change, starts):
    found = remarks(workbook(change))
    assert [one[: len(start)] for one, start in zip(found, starts, strict=True)] == starts


def test_a_workbook_with_rows_deleted_by_libreoffice_is_read():
    assert len(sample("rows-deleted.xlsx").pack.roles) == 11


def test_a_formulas_result_is_the_number_that_it_shows():
    assert sample("formula.xlsx").pack.characters["cook"].swords == 3
    (problem,) = problems(workbook(lambda page: page.cell(2, 2, 2.0001)))
    assert 'must be a whole number, not "2.0001"' in problem


# Fields that are played as another number, or never


@pytest.mark.parametrize(
    ("row", "remark"),
    [
        ("X,captain,,,n/a,1", 'draw: "n/a" is not a number, and was read as 0; 0 is played as 1'),
        ("X,captain,,,,1", "draw: 0 is played as 1"),
        ("X,crew,,1,1,-2", "skill: -2 is played as 0"),
        ("X,yikes,,,,N/A", 'skill: "N/A" is not a number, and was read as 0'),
        ("X,crew,,n/a,1,1", 'value: "n/a" is not a number, and was read as 0'),
        ("X,carry,-,2", 'copies: "-" is not a number, and was read as 1'),
        ("X,carry,0,2", "copies: is 0, so this card is never dealt"),
        ("X,captain,2,,1,1", "copies: 2 is played as 1"),
        ("X,crew,,10,1,1", "value: can never be paid"),
        ("X,boon,,1,,,add 0 to a roll", "effect: a step has the number 0"),
        ("X,yikes,,4,,2", "value: does nothing on a yikes card"),
    ],
)
def test_a_crown_card_that_is_not_played_as_typed_is_remarked_on(row, remark):
    (found,) = remarks(f"{CROWN}{row}")
    assert found.startswith(f'row 6 ("X"), {remark}')


def test_an_empty_cell_may_be_marked_where_no_number_is_expected():
    assert remarks(f"{CROWN}X,carry,1,2,n/a,-,n/a\nY,captain,n/a,n/a,1,-") == []


@pytest.mark.parametrize(
    ("changes", "remark"),
    [
        ({"min_players": 8}, "min_players: is 8, but a game has at most 7 players"),
        ({"min_players": 2}, "min_players: 2 is played as 3"),
        ({"feat": "needs 11 discarded feats: gain 9"}, "feat: can never be told"),
        ({"feat": "gain 1 per 11 discarded feats"}, "feat: a step never pays"),
        ({"feat": "gain 1 then steal 0"}, "feat: a step moves 0 crew"),
        ({"rumor": "steal 6 from the main deck"}, "rumor: 6 is played as at most 5"),
        ({"secret": "the contestant loses 1 if it was a lie"}, "secret: a step never happens"),
    ],
)
def test_a_character_that_is_not_played_as_typed_is_remarked_on(changes, remark):
    cards = [character("own") | changes, *map(character, ("al", "bo", "cy"))]
    data = {"game": "sea-of-lies", "cards": cards}
    (found,) = remarks(tomli_w.dumps(data))
    assert found.startswith(f'card 1 ("own"), {remark}')
    assert list(map(str, read_draft(draft_of(data)).remarks)) == [found]


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        (sheet("Al", "Bo", "Cy") + "stake,15", "row 5, stake: is not below the goal of 15"),
        ("goal,n/a\n" + sheet("Al", "Bo", "Cy"), 'row 1, goal: "n/a" is not a number'),
        (f"{CROWN}islands,13", "row 6, islands: is more than the 12 cards to deal"),
    ],
)
def test_a_rule_number_that_is_not_played_as_typed_is_remarked_on(content, remark):
    (found,) = remarks(content)
    assert found.startswith(remark)


@pytest.mark.parametrize("game", GAMES)
def test_the_house_packs_need_no_remark(game):
    assert read_draft(draft_of(house_pack(GAMES[game]).data)).remarks == []


def test_a_card_that_reads_as_a_comment_is_told_how_to_count():
    (remark,) = remarks(sheet("Al", "Bo", "Cy", "#Blessed"))
    assert remark.startswith('row 5: "#Blessed 1 gain 1 steal 1 gain 2" was taken for a note, and')
    assert 'add an "id" column' in remark
    with_ids = sheet(",Al", ",Bo", "blessed,#Blessed", head=f"id,{HEAD}")
    assert read_content(with_ids.encode()).pack.roles["blessed"] == "#Blessed"


# Doors


@pytest.fixture
def doubtful(tmp_path):
    """A pack, and what is to be said of it."""
    head = HEAD.replace("\n", ",min_players\n")
    text = sheet("Zoë", "Bo", "Cy", "#Blessed", head=head) + sheet("Di", head="", tail=",8")
    (path := tmp_path / "mine.csv").write_bytes(text.encode("cp1252"))
    said = remarks(path.read_bytes())
    assert len(said) == 3
    return path, said


@pytest.mark.parametrize(
    "command",
    [
        "packs check FILE",
        "packs export FILE FILE.toml",
        "packs print FILE FILE.html",
        "cards sea-of-lies --pack FILE",
        "rules sea-of-lies --pack FILE",
        "simulate sea-of-lies --players 3 --games 1 --bots random --pack FILE",
        "play --plain --players 3 --bots random --pack FILE",
    ],
)
def test_every_command_makes_each_remark_once(run, doubtful, command):
    path, said = doubtful
    result = run(*(word.replace("FILE", str(path)) for word in command.split()), typed="")
    assert [result.output.count(remark) for remark in said] == [1, 1, 1]


def test_the_library_warns_of_each_remark_at_the_callers_line(doubtful):
    path, said = doubtful
    with pytest.warns(PackWarning) as caught:
        deckhands.load_pack(path)
    assert [str(one.message) for one in caught] == [f"{path}: {remark}" for remark in said]
    assert {one.filename for one in caught} == {__file__}
    with pytest.warns(PackWarning, match="was a guess|taken for a note|never dealt"):
        deckhands.new_match("sea-of-lies", 3, pack=path)


def test_a_pack_beside_a_record_gets_the_same_remarks(run, doubtful):
    path, said = doubtful
    record = {"game": "sea-of-lies", "pack": path.name, "seats": ["zoe", "bo", "cy"], "moves": []}
    path.with_name("match.toml").write_text(tomli_w.dumps(record))
    result = run("replay", path.with_name("match.toml"), "--json")
    assert result.exit_code == 0
    assert [result.stderr.count(remark) for remark in said] == [1, 1, 1]
    with warnings.catch_warnings(record=True, action="always") as caught:
        deckhands.load_match(path.with_name("match.toml"))
    assert len(caught) == 3


def test_a_record_is_read_in_any_encoding_with_remarks_on_it_and_its_pack():
    pack = pack_data("sea-of-lies")
    pack["cards"] = [*pack["cards"], character("zoe") | {"name": "Zoë", "min_players": 9}]
    seats = ["zoe", "gambler", "parrot"]
    text = tomli_w.dumps({"game": "sea-of-lies", "seats": seats, "moves": [], "pack": pack})
    guess, unplayed = map(str, record_in(text.encode("cp1252")).remarks)
    assert 'one name was read as "Zoë"' in guess
    assert unplayed.startswith('[pack], card 15 ("zoe"), min_players: is 9')
    assert list(map(str, record_in(text.encode("utf-16")).remarks)) == [unplayed]
