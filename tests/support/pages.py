"""Plays and inspects the browser game through what a person can see."""

import re

from playwright.sync_api import TimeoutError as TooSlow

# What there is to tap, the most pressing first. Within a kind, the choice is random.
CHOICES = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].pop()
    ?? document.querySelector(".near");
  if (!top || top.matches(".unarmed") || top.querySelector(".unarmed")) return [];
  const kinds = [
    ".guided .glow", ".dialog-foot .big", ".confirmation .yes", ".option", ".passing .big",
    "button.tale-option", ".target", ".liar, .believe", ".by-hand button", ".island-numbers button",
    ".actions .button:first-child, .actions .big, .actions .quiet",
    ".dock > .big, .orders > .big",
  ];
  const open = (kind) => [...top.querySelectorAll(kind)].filter((one) => !one.matches(".barred"));
  const found = kinds.map(open).find((buttons) => buttons.length) ?? [];
  return found.filter((one) => !one.matches(".not-yet"));
}"""

# With `mayScroll`, a control counts as within reach if the dialog that it is in scrolls to it.
FAULTS = """(mayScroll) => {
  const faults = [], root = document.documentElement;
  const named = (one) => `${one.className} "${one.textContent.slice(0, 30)}"`;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const isTurn = top.matches(".picker")
    || (top === document.body && document.querySelector(".match"));
  if (isTurn && root.scrollHeight > innerHeight) faults.push("the table scrolls");
  if (root.matches(".big-screen") && root.scrollHeight > innerHeight) faults.push("the TV scrolls");
  const controls = [...top.querySelectorAll("button, a, input, select, textarea, summary")]
    .filter((one) => one.checkVisibility() && !one.closest("[inert]"));
  const common = (one, other) => {
    const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(one[side], other[side]));
    return new DOMRect(x, y, Math.max(0, right - x), Math.max(0, bottom - y));
  };
  const inSight = (one) => {
    let box = common(one.getBoundingClientRect(), new DOMRect(0, 0, innerWidth, innerHeight));
    for (let up = one.parentElement; up && up !== top; up = up.parentElement)
      if (/auto|scroll/.test(getComputedStyle(up).overflowY))
        box = common(box, up.getBoundingClientRect());
    return box;
  };
  const boxes = controls.map(inSight);
  for (const [at, one] of controls.entries())
    for (const [place, other] of controls.slice(0, at).entries()) {
      const { width, height } = common(boxes[at], boxes[place]);
      if (Math.min(width, height) > 0.5) faults.push(`${named(one)} overlaps ${named(other)}`);
    }
  for (const one of controls) {
    if (mayScroll && one.closest(".dialog-body")) one.scrollIntoView({ block: "nearest" });
    const box = one.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.99) faults.push(`${named(one)} is too small`);
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${named(one)} is off the side`);
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isWhole = inSight(one).height > box.height - 1;
    if ((isTurn || isWhole) && !one.contains(hit)) faults.push(`${named(one)} is out of reach`);
  }
  const words = top.innerText.match(/\\b[A-G]\\d? (plays|passes|robs)\\b|sea-of-lies|sunken-crown/)
    ?? top.innerText.match(/undefined|NaN|\\[object|\\bnull\\b|\\bfalse\\b/);
  if (words) faults.push(`it says "${words[0]}"`);
  return faults;
}"""


def button(page, name):
    return page.get_by_role("button", name=re.compile(name)).first


def tap(page, *names):
    for name in names:
        (page.locator(name[1:]).first if name.startswith("=") else button(page, name)).tap()


def faults_once_settled(page):
    """For a moment after a tap, what has come under the finger cannot be tapped."""
    page.wait_for_function(
        "() => document.fonts.status === 'loaded' && !document.querySelector('[data-unarmed]')"
    )
    return page.evaluate(FAULTS)


def switch_language(page, tag):
    """By the match's menu, in whatever language it is."""
    page.locator(".menu-button button").tap()
    page.locator("dialog .language-picker select").select_option(tag)
    page.wait_for_selector(f"html[lang={tag}]")
    page.locator(".dialog-head button").tap()


def is_over(page):
    return page.locator(".ending").count() > 0


class AlwaysTheFirst:
    """In place of a `Random`, whose draws a missed tap would shift. So a seeded game repeats."""

    def choice(self, choices):
        return choices[0]

    def sample(self, pages, count):
        return pages[:count]


def make_a_choice(page, rng, act):
    """Whether there was one to make."""
    choices = page.evaluate_handle(CHOICES).get_properties().values()
    if choices:
        act(page, rng.choice(list(choices)).as_element())
    return bool(choices)


def by_touch(page, element):
    """The table may have moved on meanwhile, and taken the button with it."""
    try:
        element.tap(timeout=2000)
        page.missed_taps = 0
    except TooSlow:
        page.missed_taps = getattr(page, "missed_taps", 0) + 1
        if page.missed_taps > 20:
            raise
    except Exception as error:
        if "not attached" not in str(error):
            raise


def by_keys(page, element, most=80):
    for _ in range(most):
        if element.evaluate("one => one === document.activeElement || !one.isConnected"):
            if element.evaluate("one => one.isConnected"):
                page.keyboard.press("Enter")
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab does not reach it")


def play_to_the_end(pages, rng, act=by_touch, interruptions=None):
    """`interruptions` are things to do after so many choices."""
    made, interruptions = 0, dict(interruptions or {})
    for _ in range(30_000):
        if all(map(is_over, pages)):
            assert not interruptions, "the match ended too soon"
            return made
        if made in interruptions:
            interruptions.pop(made)()
        if any(make_a_choice(page, rng, act) for page in rng.sample(pages, len(pages))):
            made += 1
        else:
            pages[0].wait_for_timeout(15)
    raise AssertionError("the match did not end")
