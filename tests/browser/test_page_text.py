"""Text on the page: right-to-left names keep their place, and a translated page stays live."""

import random

import pytest
from playwright.sync_api import expect
from support.scenes import crown, lies, offers_of

from deckhands.protocol.commands import Hello, Play

expect.set_options(timeout=60_000)

DANA, MOSHE, SALMA = "דנה", "משה כהן", "سلمى"

LEFT_EDGES = """async ([sentence, words]) => {
  const { html } = await import("/static/app/ui.js");
  const { render } = await import("/static/vendor/preact.js");
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = "position: fixed; white-space: nowrap";
  render(html`<p>${sentence}</p>`, box);
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), edges = [];
  while (texts.nextNode()) words.forEach((word, place) => {
    const at = texts.currentNode.data.indexOf(word), range = new Range();
    if (at < 0) return;
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + word.length);
    edges[place] = range.getBoundingClientRect().left;
  });
  return [box.textContent, edges];
}"""

# As Chrome does it: each text is swapped for two <font> elements, now and whenever one appears.
TRANSLATE = """() => {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found.filter((one) => !one.parentElement.closest("font"))) {
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data;
      text.replaceWith(outer);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.mark.parametrize(
    ("sentence", "left_to_right"),
    [
        (f"Wins at this table: {DANA} 3, {MOSHE} 2.", [DANA, "3", MOSHE, "2"]),
        (f"Waiting for {DANA}, {SALMA} and Bob.", [DANA, SALMA, "Bob"]),
        (f"Bob robs {DANA}. {MOSHE}: 7 points", [DANA, "כהן", "משה", "7"]),
        ("Bob says “שלום, עולם” 4 times", ["Bob", "עולם", "שלום", "4"]),
        ("שלום, עולם!", ["!", "עולם", "שלום"]),
    ],
)
def test_right_to_left_text_moves_nothing_beside_it(stage, page, sentence, left_to_right):
    page.goto(stage.url)
    text, edges = page.evaluate(LEFT_EDGES, [sentence, left_to_right])
    assert text == sentence
    assert len(edges) == len(left_to_right)
    assert edges == sorted(edges)


def play_any(table, tokens, rng):
    match, prompts = table.match, table.data.match_data.prompts
    # The answers in a window of Sea of Lies become moves only once all are in.
    for seat in match.waiting if match.state.window() == "contest" else match.waiting[:1]:
        moves = [offer.move for offer in offers_of(match, seat) if offer.move and not offer.price]
        play = Play(seat, prompts[seat], rng.choice(moves), id=str(rng.random()))
        table.handle(table.connect(Hello(tokens[seat]), 0), play, 0)


@pytest.mark.slow
@pytest.mark.parametrize("scene", [lambda: lies().play("card rumor"), crown], ids=["lies", "crown"])
def test_a_translated_page_says_what_an_untranslated_one_does(stage, new_page, scene):
    match = scene().match
    cast = ["*Ann", "Bob", "Cy"][: len(match.seats)]
    staged = stage.stage(match, cast, speed="instant", clocks="off", contests="relaxed")
    plain, translated = pages = new_page(), new_page()
    for page in pages:
        staged.let_in(page.context)
        page.goto(f"{stage.url}/t/{staged.code}")
        page.wait_for_selector(".dock")
    translated.evaluate(TRANSLATE)
    at_first = plain.locator(".rivals").text_content()
    rng = random.Random(1)
    for _ in range(15):
        stage.act(staged, lambda table: play_any(table, [staged.token, "Bob", "Cy"], rng))
    expect(plain.locator(".rivals")).not_to_have_text(at_first)
    for part in (".rivals", ".stage", ".near", ".side"):
        for _ in range(3000):
            if translated.locator(part).text_content() == plain.locator(part).text_content():
                break
            plain.wait_for_timeout(20)
        assert translated.locator(part).text_content() == plain.locator(part).text_content()
    assert translated.locator(".rivals font").count() > 0
