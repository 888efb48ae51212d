"""deckhands packs: check, export and print."""

import json
import re

import pytest

import deckhands

HEAD = "name,swords,feat,rumor,secret,min_players,icon\n"


def sheet(path, *effects, head=HEAD, count=7):
    effects = effects or ("gain 1", "steal 1", "gain 2")
    path.write_text(head + "".join(f"P{at},1,{','.join(effects)}\n" for at in range(count)))
    return path


def test_a_sound_pack_passes_and_is_played(run, tmp_path):
    result = run("packs", "check", sheet(tmp_path / "mine.csv"))
    assert result.exit_code == 0
    assert "no problems:" in result.stdout
    assert "Random bots finished 100 quick games" in result.stdout


def test_every_problem_is_listed_with_its_row_field_and_suggestion(run, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text(f"goal,2\n{HEAD}Al,4,gian 1,steal 1,gain 2\n\nBo,1,gain 1,,stael 2\n")
    result = run("packs", "check", path, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False)
    assert [(one["row"], one["field"], one["did_you_mean"]) for one in report["problems"]] == [
        (3, "swords", ""),
        (3, "feat", "gain 1"),
        (5, "rumor", "never"),
        (5, "secret", "steal 2"),
        (None, "first_crew", ""),
        (None, "other_crew", ""),
        (None, "cards", ""),
    ]
    assert 'row 3 ("Al"), feat: "gian 1"' in run("packs", "check", path).stdout


def test_a_file_that_cannot_be_read_is_a_problem_too(run, tmp_path):
    result = run("packs", "check", tmp_path / "none.csv", "--json")
    assert result.exit_code == 1
    assert "cannot be read" in json.loads(result.stdout)["problems"][0]["text"]


@pytest.mark.parametrize(
    ("cells", "warning"),
    [
        (["everyone loses 9"] * 3, "Its games may not end"),
        (["gain 1", "gain 1", "by hand: Sing"], "Bots treat the by-hand effects"),
        (["gain 1", "gain 1", "gain 1", "5"], "too few cards to deal to 3 or 4 players"),
        (["gain 1", "gain 1", "gain 1", "", "Anchr"], 'stand-in is shown (did you mean "anchor"?)'),
    ],
)
def test_a_warning_leaves_the_pack_playable(run, tmp_path, cells, warning):
    result = run("packs", "check", sheet(tmp_path / "mine.csv", *cells))
    assert result.exit_code == 0
    assert warning in result.stdout


def test_a_pack_that_would_swamp_a_table_fails_the_check_but_still_loads(run, tmp_path):
    path = sheet(tmp_path / "mine.csv", head=f"copies,900\nburn,201\n{HEAD}")
    assert "row 2, burn: must be at most 200" in run("packs", "check", path).stdout
    assert deckhands.load_pack(path).numbers.burn == 201
    crew = "".join(f"Crew {at},crew,1,1\n" for at in range(42))
    others = "A,captain,1,1\nB,captain,1,1\nDusk,sunset,3\n"
    path.write_text(f"platoon,12\nname,kind,copies,draw\n{others}{crew}")
    assert "at most 41 different crew cards" in run("packs", "check", path).stdout
    assert deckhands.load_pack(path).numbers.platoon == 12


def test_a_pack_that_cannot_be_dealt_fails(run, tmp_path):
    path = sheet(tmp_path / "mine.csv", "gain 1", "gain 1", "gain 1", "5", count=4)
    result = run("packs", "check", path)
    assert result.exit_code == 1
    assert "for any number of players" in result.stdout


def test_numbers_that_do_nothing_and_doubled_rows_are_pointed_out(run, tmp_path):
    path = tmp_path / "mine.csv"
    path.write_text("name,kind,value,copies\nA,captain,4\nB,captain\nB,captain\nDusk,sunset,,3\n")
    said = run("packs", "check", path).stdout
    assert 'row 2 ("A"), value: does nothing on a captain card' in said
    assert 'row 4 ("B"): is the same as an earlier card' in said


def test_simulate_says_that_bots_do_nothing_by_hand(run, tmp_path):
    path = sheet(tmp_path / "mine.csv", "gain 1", "gain 1", "by hand: Sing", count=3)
    command = ("simulate", "sea-of-lies", "--games", 2, "--pack", path)
    caveat = "Bots treat the by-hand effects of P0, P1 and P2 as doing nothing."
    assert caveat in run(*command).stdout
    assert json.loads(run(*command, "--json").stdout)["caveats"] == [caveat]


@pytest.mark.parametrize("game", ["sea-of-lies", "sunken-crown"])
def test_a_pack_goes_through_every_kind_of_file_and_plays_the_same(run, tmp_path, game):
    source = game
    for name in ("a.XLSX", "b.tsv", "c.toml", "d.csv"):
        assert run("packs", "export", source, tmp_path / name).exit_code == 0
        source = tmp_path / name
    own, house = (deckhands.new_match(game, pack=pack, seed=1) for pack in (source, None))
    assert own.state == house.state


def test_an_export_never_loses_the_file_that_it_replaces(run, tmp_path):
    typed = sheet(tmp_path / "mine.csv").read_text()
    for _ in range(2):
        run("packs", "export", "sea-of-lies", tmp_path / "mine.csv")
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["mine.csv", "mine.old.csv"]
    assert (tmp_path / "mine.old.csv").read_text() == typed


def test_printing_onto_another_file_keeps_that_but_not_its_own_earlier_page(run, tmp_path):
    (tmp_path / "cards.html").write_text("<p>My essay")
    assert "are now in" in run("packs", "print", "sea-of-lies", tmp_path / "cards.html").stdout
    run("packs", "print", "sea-of-lies", tmp_path / "cards.html", "--paper", "letter")
    assert sorted(path.name for path in tmp_path.glob("*.html")) == ["cards.html", "cards.old.html"]
    assert (tmp_path / "cards.old.html").read_text() == "<p>My essay"


def test_an_export_goes_through_a_link_and_stops_at_a_read_only_file(run, tmp_path):
    real, link = sheet(tmp_path / "real.csv"), tmp_path / "link.csv"
    link.symlink_to(real)
    assert run("packs", "export", "sea-of-lies", link).exit_code == 0
    assert link.is_symlink()
    assert deckhands.load_pack(real).name == "House pack"
    real.chmod(0o444)
    before = {path: path.read_bytes() for path in tmp_path.glob("*.*")}
    assert "read-only" in run("packs", "export", "sunken-crown", real).stderr
    assert {path: path.read_bytes() for path in tmp_path.glob("*.*")} == before


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (("export", "sea-of-lies", "mine.ods"), "must end in .toml, .csv, .tsv or .xlsx"),
        (("export", "sea-of-lys", "mine.csv"), 'did you mean "sea-of-lies"'),
        (("export", "none.csv", "mine.csv"), "cannot be read"),
        (("export", "sea-of-lies", "none/mine.csv"), "cannot be written"),
        (("print", "sea-of-lies", "mine.pdf"), "a browser can then print it to a PDF"),
    ],
)
def test_a_bad_command_writes_nothing(run, tmp_path, monkeypatch, arguments, error):
    monkeypatch.chdir(tmp_path)
    result = run("packs", *arguments)
    assert result.exit_code == 1
    assert error in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_printed_pack_has_every_copy_and_keeps_text_as_text(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = sheet(tmp_path / "mine.csv", "gain 1", "gain 1", "by hand: <script>x</script>")
    path.write_text("pack name,<i>Mine\ncopies,4\n" + path.read_text().replace("P0", "<b>Al"))
    assert run("packs", "print", path).exit_code == 0
    page = (tmp_path / "mine-cards.html").read_text("utf-8")
    assert page.count("<article") == 7 + 4 * 4
    assert not re.search("<script|<i>|<b>Al|https?:", page)
    assert "<b>4</b> (usually 10)" in page


def test_printing_warns_of_a_card_whose_words_cannot_fit(run, tmp_path):
    long = " then ".join(["steal 1 per 2 discarded rumors from the poorest if contested"] * 15)
    path = sheet(tmp_path / "mine.csv")
    path.write_text(f"{path.read_text()}Windbag,1,{long},{long},{long}\n")
    result = run("packs", "print", path, tmp_path / "cards.html")
    assert result.exit_code == 0
    assert result.stderr == "Warning: Windbag has more words than a card may hold.\n"


def test_cards_are_printed_in_english_unless_a_language_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "pt_BR.UTF-8")
    out = tmp_path / "cards.html"
    run("packs", "print", "sea-of-lies", out)
    assert '<html lang="en">' in out.read_text("utf-8")
    assert run("packs", "print", "sea-of-lies", out, "--language", "pt").stdout.startswith("Wrote")
    assert '<html lang="pt-BR">' in out.read_text("utf-8")
    refused = run("packs", "print", "sea-of-lies", out, "--language", "tlh")
    assert (refused.exit_code, "pt-BR" in refused.stderr) == (2, True)
