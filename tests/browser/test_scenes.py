"""Every screen and phase: within reach, large enough, and free of accessibility faults."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from scenes import every_scene
from support.marks import mostly_slow
from support.pages import FAULTS

SIZES = [(360, 640), (390, 844), (1280, 720), (1920, 1080)]
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Suspense is never lifted, so that it can be looked at.
FREEZE = """{
  const wait = setTimeout;
  setTimeout = (f, ms = 0) => wait(f, ms < 1000 ? 0 : ms < 3500 ? 1e9 : ms);
}"""


SCENES = list(every_scene())
QUICK = [scene for scene in SCENES if scene.name in ("home", "lies-3-tale", "crown-2-challenge")]


@pytest.mark.parametrize("scene", mostly_slow(SCENES, QUICK), ids=lambda scene: scene.name)
def test_a_scene_is_fit_to_use_at_every_size(stage, new_page, scene):
    page = new_page(hurry=False)
    page.context.add_init_script(FREEZE)
    scene.open(stage, page)
    page.evaluate("document.fonts.ready")
    page.wait_for_function("() => !document.querySelector('.unarmed, .emblem.turning')")
    for width, height in SIZES[2:] if "tv" in scene.name else SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(FAULTS) == [], (width, height)
        if width in (360, 1280):
            report = Axe().run(page, options={"runOnly": STANDARDS, "resultTypes": ["violations"]})
            assert report.violations_count == 0, report.generate_report()
