"""What is said of a pack's file or a record, and the page to print, is in the reader's language."""

import datetime
import errno
import io
import re
from html import unescape
from pathlib import Path

import openpyxl
import pytest
import tomli_w
from openpyxl.styles import Font
from support.languages import PSEUDO, REAL_LANGUAGES, plain_words
from support.scenes import pack_data

from deckhands.core.errors import DeckhandsError, FileError
from deckhands.files import writing_to
from deckhands.games import GAMES, PACK_TOOLS
from deckhands.packs.drafts import draft_of
from deckhands.packs.loading import house_pack, read_content, read_pack
from deckhands.packs.record_files import record_in
from deckhands.service.editor import draft_as_file, read_upload
from deckhands.service.pack_review import review
from deckhands.text.message import worded

HEAD = "name,swords,feat,rumor,secret\n"
THREE = "".join(f"{name},1,gain 1,steal 1,gain 2\n" for name in "ABC")
CROWN_HEAD = "name,kind,copies,value,draw,skill\n"
CROWN = CROWN_HEAD + "A,captain,,,2,1\nB,captain,,,3,0\nC,sunset,3\nD,carry,9,1\n"
KEYS = {
    one.key for tools in PACK_TOOLS.values() for one in (*tools.form.columns, *tools.form.numbers)
}
CODES = ["Windows-1252", "#DIV/0!", "min_players"]
NOTATION = [*KEYS, "setting", "game", "cards", "pack", "result", "over", "true", "false", "yikes"]


def english_in(text):
    """Less what the owner typed, which is in quotes, and the words of the file's own format."""
    words = plain_words(re.sub('"[^"]*"', "", worded(text, PSEUDO)), CODES)
    return [word for word in words if word not in NOTATION]


def workbook(cells=(), change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in (sheets or {"X": HEAD + THREE}).items():
        page = book.create_sheet(name)
        for line in text.splitlines():
            page.append(line.split(","))
    for cell, value in dict(cells).items():
        setattr(book.active[cell], "font" if isinstance(value, Font) else "value", value)
    change(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


def hide(book):
    book["X"].row_dimensions[2].hidden = book["X"].column_dimensions["B"].hidden = True
    book["Y"].sheet_state = book["Z"].sheet_state = "hidden"


def said_of(content):
    try:
        reading = read_upload(content.encode() if isinstance(content, str) else content, "")
    except FileError as error:
        return [error.text]
    found = review(reading, plays=False)
    return [one.line for one in (*found.problems, *found.warnings)]


STRUCK = Font(strike=True)
FILES = {
    "empty": " ",
    "picture": b"\x89PNG\r\n\x1a\n" + bytes(40),
    "old workbook": b"\xd0\xcf\x11\xe0",
    "too deep": 'game = "x"\nname = ' + "[" * 30 + "]" * 30,
    "no headings": THREE,
    "stray quote": f'{HEAD}"A,1\n{THREE}',
    "full row": HEAD + "a," * 200,
    "many rows": HEAD + THREE * 700,
    "guessed encoding": (HEAD + THREE.replace("A", "João")).encode("cp1252"),
    "title and notes": f"My cards\n# Soon\n{HEAD}{THREE}#D,1,gain 1,gain 1,gain 1\n",
    "odd headings": "name,swords,feat,rumr,colour,description\nA,1,gain 1,gain 1,red,x\n",
    "odd rows": f"D,1,gain 1,gain 1,gain 1\n{HEAD}{THREE}E\nF,1,gain 1,gain 1,gain 1,x\n",
    "two columns": "name,swords,difficulty,feat,rumor,secret\nA,1,2,gain 1,gain 1,gain 1\n",
    "spilt cell": "name,feat,rumor,secret,swords,notes\nA,gain 1,gain 1,gain 1,1,5\n",
    "odd settings": f"goal 12\ngoal,9,burn\ngoal,8\ngoals,7\ngame,sunken-crown\n{HEAD}{THREE}",
    "unnamed setting": "name,swords,setting,setting value,feat\n,,,3,\n",
    "remarks": f"die,n/a\n{CROWN}D,carry,9,1\nE,yikes,1,4,,1\n",
    "icon": CROWN.replace("skill", "skill,icon") + "E,carry,1,1,,,qqq\n",
    "one captain": CROWN.replace("B,captain,,,3,0\n", ""),
    "odd cells": workbook({"B2": "=1+1", "B3": "#DIV/0!", "B4": datetime.date(2000, 1, 2)}),
    "struck": workbook(dict.fromkeys(["B1", "A2", "A3", "B3", "C3", "D3", "E3"], STRUCK)),
    "merged": workbook(change=lambda book: book.active.merge_cells("C2:D2")),
    "hidden": workbook(change=hide, X=HEAD + THREE, Y=HEAD + THREE, Z="goal,9"),
    "several sheets": workbook(X=HEAD + THREE, Y=HEAD + THREE, Z="Shopping"),
    "both games": workbook(X=HEAD + THREE, Y=CROWN),
}


@pytest.mark.parametrize("case", FILES)
def test_all_that_is_said_of_a_file_is_translated(case):
    said = said_of(FILES[case])
    assert said
    assert [word for text in said for word in english_in(text)] == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (" ", "o baralho está vazio"),
        (HEAD + THREE * 700, "o baralho passa do limite de 2.000 linhas preenchidas"),
        (HEAD + "\n" * 1200 + "E\n", 'linha 1202: só tem "E"'),
        (FILES["odd rows"], 'linha 7 ("F"), coluna F: "x" está sem cabeçalho'),
        (FILES["odd headings"], 'linha 1: falta a coluna "secret"'),
        (FILES["several sheets"], 'aba "Y", linha 2 ("A"): também está na aba "X"'),
        (FILES["remarks"], 'linha 8 ("E"), value: não faz nada em um perrengue'),
        (HEAD + THREE, "Faltam cartas para jogar em 4, 5, 6 ou 7 pessoas."),
    ],
    ids=range(8),
)
def test_what_a_brazilian_reads_of_a_file(content, expected):
    assert expected in "\n".join(worded(text, "pt-BR") for text in said_of(content))


def test_problems_are_in_order_of_sheet_and_then_of_row():
    content = workbook(Y=f"{HEAD}E\n", X=HEAD + THREE + "\n" * 4 + "F\nG\n")
    places = [str(one.place) for one in read_content(content).problems]
    assert places == ['sheet "X", row 9', 'sheet "X", row 10', 'sheet "Y", row 2']


def test_an_error_names_the_file_within_its_own_sentence(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FileError) as caught:
        read_pack(Path("x.csv"))
    assert str(caught.value) == "the pack x.csv cannot be read: no such file or directory"
    assert worded(caught.value.text, "pt-BR").startswith("não deu para ler o baralho x.csv: ")


@pytest.mark.parametrize(
    ("number", "reason"), [(errno.ENOSPC, "o disco está cheio"), (errno.EBUSY, "its own words")]
)
def test_why_a_game_cannot_be_saved(number, reason):
    with pytest.raises(FileError) as caught, writing_to(Path("x")):
        raise OSError(number, "Its own words")
    assert worded(caught.value.text, "pt-BR") == f"não deu para gravar x: {reason}"


def record(**changes):
    seats = ["pillager", "gambler", "parrot"]
    data = {"game": "sea-of-lies", "seats": seats, "moves": [], "pack": pack_data("sea-of-lies")}
    return tomli_w.dumps(data | changes).encode()


RECORDS = {
    "empty": b"",
    "a letter": b"Dear Ann",
    "a pack": tomli_w.dumps(pack_data("sea-of-lies")).encode(),
    "no pack": record(pack=1),
    "pack elsewhere": record(pack="mine.csv"),
    "pack of the other game": record(pack=pack_data("sunken-crown")),
    "misspelt table": record(results={}),
    "wrong move": record(moves=["A plays feat as feat"]),
    "wrong result": record(result={"over": True, "winers": [], "x": 1}),
}


@pytest.mark.parametrize("case", RECORDS)
def test_all_that_is_said_of_a_record_is_translated(case):
    with pytest.raises(DeckhandsError) as caught:
        record_in(RECORDS[case]).replay()
    assert english_in(caught.value.text) == []


@pytest.mark.slow
def test_the_trial_games_are_told_of_in_portuguese():
    endless = HEAD + re.sub("(gain|steal) [12]", "do nothing", THREE) + "stake,0\ngoal,1000000\n"
    assert re.fullmatch(
        r"As partidas podem não acabar nunca: .* foi abandonada depois de 1\.000 turnos\.",
        worded(review(read_content(endless.encode()), plays=True).warnings[-1].text, "pt-BR"),
    )
    trial = review(read_content((HEAD + THREE).encode()), plays=True).trial
    assert worded(trial, "pt-BR").startswith("Bots aleatórios terminaram 100 partidas rápidas, com")
    assert english_in(trial) == []


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig"])
def test_a_csv_file_from_excel_in_brazil_loads(encoding):
    text = (
        "Meu baralho;;;;;\r\n"
        "Nome;Espadas;Grande Feito;Boato Cabuloso;Segredo Sinistro;Anotações\r\n"
        'Zé do Caixão;2,0;gain 1, then steal 1;steal 1;gain 2;"Forte; será?"\r\n'
        "Conceição, a Caçadora;1,00;gain 1;steal 1;gain 2;VERDADEIRO\r\n"
        "Inês;3;gain 1;steal 1;gain 2;FALSO\r\n"
        ";;;;;\r\n"
    )
    reading = read_content(text.encode(encoding), "Pasta1.csv")
    assert reading.pack.roles == {
        "ze-do-caixao": "Zé do Caixão",
        "conceicao-a-cacadora": "Conceição, a Caçadora",
        "ines": "Inês",
    }
    assert [card["swords"] for card in reading.pack.data["cards"]] == [2, 1, 3]


@pytest.mark.parametrize("language", [*REAL_LANGUAGES, PSEUDO])
@pytest.mark.parametrize("game", GAMES)
def test_each_label_of_the_editor_is_read_as_its_own_column_or_setting(game, language):
    form = PACK_TOOLS[game].form
    labels = {one.key: worded(one.label, language) for one in (*form.columns, *form.numbers)}
    draft = draft_of(house_pack(GAMES[game]).data)
    rows = [
        *([labels[one.key], str(one.usual)] for one in form.numbers),
        [labels[one.key] for one in form.columns],
        *([card.get(one.key, "") for one in form.columns] for card in draft.cards),
    ]
    read = read_content("\n".join(map("\t".join, rows)).encode()).draft
    assert read.cards == draft.cards
    assert read.rules == {one.key: str(one.usual) for one in form.numbers}


@pytest.mark.parametrize("language", [*REAL_LANGUAGES, PSEUDO])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("game", GAMES)
def test_an_export_in_any_language_loads_again(game, kind, language):
    pack = house_pack(GAMES[game])
    reading = read_content(draft_as_file(draft_of(pack.data), kind, language))
    assert (reading.pack, reading.remarks) == (pack, [])


def test_an_export_has_english_headings_and_help_in_the_owners_language():
    draft = draft_of(house_pack(GAMES["sea-of-lies"]).data)
    text = draft_as_file(draft, "csv", "pt-BR").decode("utf-8-sig")
    assert text.startswith("id,name,swords,")
    assert ": 15 se ficar em branco" in text


def printed(game, language):
    page = draft_as_file(draft_of(house_pack(GAMES[game]).data), "a4", language).decode()
    assert f'<html lang="{language}">' in page
    return unescape(re.sub("<(style|code)>.*?</\\1>|<[^>]*>", " ", page, flags=re.DOTALL))


@pytest.mark.parametrize("game", GAMES)
def test_the_page_to_print_is_wholly_translated(game):
    assert plain_words(printed(game, PSEUDO)) == []


def test_the_page_to_print_in_portuguese():
    page = printed("sea-of-lies", "pt-BR")
    assert "52 cartas de 63 por 88 mm, nas próximas 6 páginas." in page
    assert "Baralho da casa: Mar de Mentiras" in page
    assert "O Papagaio" in page
