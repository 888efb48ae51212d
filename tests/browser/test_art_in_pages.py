"""Portraits and pictures in a real page, and the editor's picker of faces."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.pages import button, tap
from support.paths import ROOT

import deckhands

expect.set_options(timeout=60_000)

DRAW = """async (names) => {
  const { drawing } = await import("/static/app/components/art.js");
  const { render } = await import("/static/vendor/preact.js");
  const place = document.documentElement.appendChild(document.createElement("figure"));
  render(names.map(drawing), place);
}"""


def test_every_drawing_that_the_docs_name_appears(stage, page):
    rows = re.findall(
        r"^\| `(?:pieces|deck|ship)` \|(.*)", (ROOT / "docs" / "art.md").read_text("utf-8"), re.M
    )
    names = re.findall("`([^`]+)`", "".join(rows)) + [f"island-{n}" for n in range(1, 7)]
    assert len(names) == 28
    page.goto(stage.url)
    expect(page.get_by_role("link", name="Your own cards")).to_be_visible()
    page.evaluate(DRAW, names)
    for name in names:
        expect(page.locator(f'html > figure [href="#art-{name}"]')).to_be_visible()


def test_a_sheet_that_fails_to_come_is_asked_for_again(stage, page):
    page.is_cut_off = True
    page.route("**/art/faces.svg", lambda route: route.abort(), times=1)
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "Change The Parrot")
    expect(page.locator('.face-now [href="#art-head-bird"]')).to_be_visible()


def test_a_face_is_chosen_kept_and_downloaded(stage, page, tmp_path):
    page.goto(f"{stage.url}/cards/sea-of-lies")
    tap(page, "Change The Parrot", "^Change for Face", "^Surprise me", "^Reset the face")
    tap(page, "^tricorn$", "^pink$", "^Extra$", "^patch$")
    expect(page.locator('.face-now .dye-pink[href="#art-hat-tricorn"]')).to_be_visible()
    expect(button(page, "^patch$")).to_have_attribute("aria-pressed", "true")
    assert Axe().run(page).response["violations"] == []
    tap(page, "Done")
    page.reload()
    tap(page, "Download")
    with page.expect_download() as download:
        tap(page, "^Spreadsheet")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    chosen = deckhands.load_pack(path).characters["parrot"].face
    assert chosen == "hat tricorn, hat-colour pink, extra patch"


def test_a_bad_face_from_a_file_is_shown_as_text_and_mended_by_a_choice(stage, page):
    rows = "".join(f"{name},1,gain 1,steal 1,gain 2,hat <b>fez\n" for name in ("Ann", "Bo", "Cy"))
    sheet = f"name,swords,feat,rumor,secret,face\n{rows}".encode()
    page.goto(f"{stage.url}/cards/sea-of-lies")
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": sheet}
    page.locator("input[type=file]").set_input_files(file)
    tap(page, "Change Ann")
    expect(page.locator("dialog .remark.problem")).to_contain_text("<b>fez")
    tap(page, "^Change for Face", "^hood$")
    expect(page.get_by_label("Face", exact=True)).to_have_value("hat hood")
    expect(page.locator("dialog .remark.problem")).to_have_count(0)
