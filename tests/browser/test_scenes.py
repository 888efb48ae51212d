"""Every screen and phase: within reach, large enough, accessible, and ready for any language."""

import re
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from scenes import BY_HAND, NAMES, ODD_NAMES, PACK_NAME, every_scene
from support.languages import PSEUDO, plain_words
from support.marks import mostly_slow
from support.pages import FAULTS

SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (1280, 720), (1920, 1080)]
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
PATIENCE = 60  # seconds
# A reveal stands still once it is stamped, so that it can be looked at.
FREEZE = """{
  const wait = setTimeout;
  const isStamped = (ms) => Math.round(ms) === 600 && document.querySelector(".turning-over");
  setTimeout = (f, ms = 0) => wait(f, isStamped(ms) ? 1e9 : ms < 1000 ? 0 : ms < 3500 ? 1e9 : ms);
}"""
# All that is shown or read out, but for codes, commands and what is marked as another language.
WORDS = """() => {
  const words = [document.title];
  for (const one of document.body.querySelectorAll("*")) {
    if (one.closest("[translate=no], body [lang], noscript, textarea")) continue;
    if (!(one.closest("select") ?? one).checkVisibility()) continue;
    for (const name of ["aria-label", "aria-valuetext", "placeholder", "title", "alt"])
      words.push(one.getAttribute(name));
    for (const node of one.childNodes) if (node instanceof Text) words.push(node.data);
    for (const part of one.matches(".growing") ? [] : ["::before", "::after"])
      words.push(/"(.*)"/.exec(getComputedStyle(one, part).content)?.[1]);
  }
  return words.filter(Boolean);
}"""
# Text that leaves a box that is drawn round it, or that hides it. By design, a person's name may
# be cut, and a card's may end in an ellipsis.
SPILLS = """() => {
  const faults = new Set(), range = document.createRange();
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest(".unseen, select, textarea, svg")) continue;
    if (/^[A-Z][A-Za-z ]+$/.test(text.data)) continue;
    range.selectNode(text);
    const { left, right, top: up, bottom } = range.getBoundingClientRect();
    const leading = parseFloat(getComputedStyle(parent).fontSize) / 3;
    for (let one = parent; one; one = one.parentElement) {
      const style = getComputedStyle(one), box = one.getBoundingClientRect();
      if (["inline", "contents"].includes(style.display)) continue;
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") break;
      const isDrawn = style.backgroundImage !== "none" || parseFloat(style.borderTopWidth) > 0
        || style.backgroundColor !== "rgba(0, 0, 0, 0)" || one.matches("button");
      const [across, down] = [style.overflowX, style.overflowY];
      const holds = (flow) => !/auto|scroll/.test(flow) && (isDrawn || flow !== "visible");
      if (
        (holds(across) && (left < box.left - 1 || right > box.right + 1))
        || (holds(down) && (up + leading < box.top || bottom - leading > box.bottom))
      ) faults.add(`"${text.data.slice(0, 30)}" leaves ${one.localName}.${one.className}`);
      if (/auto|scroll/.test(across) && one.scrollWidth > one.clientWidth + 1)
        faults.add(`${one.localName}.${one.className} scrolls sideways`);
      if (/auto|scroll/.test(across + down) || /absolute|fixed/.test(style.position)) break;
    }
  }
  return [...faults];
}"""
# The made-up language's dates are the browser's English ones.
DATE = r"[A-Z][a-z]{2} \d+, [\d, :]+\s[AP]M|[A-Z][a-z]+ \d+, \d{4}"
AS_THEY_ARE = [*NAMES, "Bob", "Gil", *ODD_NAMES, PACK_NAME, BY_HAND, "My cards", "Deckhands"]
AS_THEY_ARE += ["cards.test", "1.csv", "Maximiliana Featherst"]

SCENES = list(every_scene())
QUICK = [scene for scene in SCENES if scene.name in ("home", "lies-3-tale", "crown-2-challenge")]


def settle(page):
    page.evaluate("document.fonts.ready")
    page.wait_for_function("() => !document.querySelector('.unarmed, .emblem.turning')")


def accessibility(page):
    """The sheets of drawings are hidden from everyone, and would double the time that it takes."""
    page.evaluate("for (const sheet of document.querySelectorAll('.art-sheet')) sheet.remove()")
    return Axe().run(page, options={"runOnly": STANDARDS, "resultTypes": ["violations"]})


def untranslated(page, code):
    """Those that are left once the server's words have had time to come."""
    names = "|".join(map(re.escape, sorted([*AS_THEY_ARE, code], key=len, reverse=True)))
    allowed = re.compile(rf"(?<![A-Za-z])({names}|{DATE})(?![A-Za-z])")
    deadline = time.monotonic() + PATIENCE
    while True:
        found = {text for text in page.evaluate(WORDS) if plain_words(allowed.sub(" ", text))}
        if not found or time.monotonic() > deadline:
            return sorted(found)
        page.wait_for_timeout(100)


@pytest.mark.parametrize("scene", mostly_slow(SCENES, QUICK), ids=lambda scene: scene.name)
def test_a_scene_is_fit_to_use_at_every_size_and_in_a_wordy_language(stage, new_page, scene):
    page = new_page(hurry=False)
    page.meets_refusals = scene.is_refused
    page.context.add_init_script(FREEZE)
    staged = scene.open(stage, page)
    sizes = SIZES[-2:] if "tv" in scene.name else SIZES
    settle(page)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS) == [], (width, height)
        if width in (360, 1280):
            report = accessibility(page)
            assert report.violations_count == 0, report.generate_report()

    page.set_viewport_size({"width": sizes[0][0], "height": sizes[0][1]})
    if scene.last_move:
        staged = scene.open(stage, page, PSEUDO)
    else:
        scene.translate(page, PSEUDO)
    faults = untranslated(page, staged.code)
    settle(page)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}: {one}" for one in page.evaluate(FAULTS, True) + page.evaluate(SPILLS)]
    assert faults == [], "\n".join(faults)


TURNS = ["home", "lies-7-tale", "lies-7-card", "lies-7-contest", "crown-6-act", "crown-6-challenge"]


@pytest.mark.slow
@pytest.mark.parametrize("name", TURNS)
def test_with_text_twice_as_large_a_phone_scrolls_down_to_every_control(stage, new_page, name):
    page = new_page(viewport={"width": 180, "height": 320})
    next(scene for scene in SCENES if scene.name == name).open(stage, page)
    settle(page)
    page.set_viewport_size({"width": 180, "height": 3000})
    assert page.evaluate(FAULTS) + page.evaluate(SPILLS) == []
