"""The table plays events one after another, from public facts, and always ends at the last view."""

import json
import random

import pytest
from playwright.sync_api import expect
from scenes import SWITCH, play_for
from support.languages import REAL_LANGUAGES
from support.marks import mostly_slow
from support.pages import button, tap
from support.random_games import positions, random_pack
from support.scenes import crown, lies

import deckhands
from deckhands.games import GAMES
from deckhands.protocol import commands
from deckhands.table.match_updates import OfflineUpdater
from deckhands.table.updates import cards_of
from deckhands.text.wording import encode

expect.set_options(timeout=60_000)

TABLE = """() => [".rivals", ".stage", ".telling", ".near"].map((part) => {
  const copy = document.querySelector(part).cloneNode(true);
  for (const one of copy.querySelectorAll(".clock, .bubble")) one.remove();
  const moods = [...copy.querySelectorAll("[data-mood]")].map((one) => one.dataset.mood);
  return [copy.textContent, moods];
})"""
HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
BLUFF = "card rumor; A plays rumor as feat; C passes"
HAUL = "A1 explores island 1; card crown; A flips; card rope; A stops; A ends the turn"
SHOWS = {
    "a contest": (lambda: lies().play(BLUFF), "B contests"),
    "a robbery": (lambda: crown(HAUL, "scout veteran", {"plunder": 1, "die": 2}), "B1 robs A1"),
}


def watch(stage, new_page, scene, cast=("*Ann", "Bob", "Cy"), **settings):
    """The page's clock stands still until it is run."""
    page = new_page(hurry=False, reduced_motion="no-preference")
    page.clock.install()
    staged = stage.stage(
        scene.match, cast[: len(scene.match.seats)], **{"clocks": "off", **settings}
    )
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    page.wait_for_selector(".dock:not(.unarmed)")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    return page, staged


def go_away_and_return(page):
    for is_hidden in (True, False):
        page.evaluate(HIDE, is_hidden)


ENDINGS = {
    "left alone": lambda page: page.clock.run_for(9000),
    "tapped": lambda page: page.locator(".stage").tap(),
    "escaped": lambda page: page.keyboard.press("Escape"),
    "in the background": go_away_and_return,
}


@pytest.mark.parametrize("show", mostly_slow(SHOWS))
@pytest.mark.parametrize("ending", mostly_slow(ENDINGS))
def test_however_the_show_ends_the_table_is_that_of_a_fresh_page(stage, new_page, show, ending):
    make_scene, move = SHOWS[show]
    page, staged = watch(stage, new_page, make_scene())
    before = page.evaluate(TABLE)
    play_for(stage, staged, move)
    page.wait_for_selector(".match.playing")
    page.clock.run_for(1200)
    during = page.evaluate(TABLE)
    ENDINGS[ending](page)
    expect(page.locator(".playing, .flying")).to_have_count(0)
    after = page.evaluate(TABLE)
    page.clock.resume()
    page.reload()
    page.wait_for_selector(".result:not(.goal)")
    assert before != during != after
    assert page.evaluate(TABLE) == after


def test_a_number_changes_when_its_tokens_land_and_the_loss_stays_by_the_seat(stage, new_page):
    page, staged = watch(stage, new_page, lies().play(BLUFF))
    play_for(stage, staged, "B contests")
    expect(page.locator(".accuser")).to_contain_text("Liar!")
    own = page.locator(".dock .plaque")
    page.clock.run_for(700 + 1500 + 100)
    expect(page.locator(".flying")).to_have_count(2)
    expect(page.locator(".result-words")).to_have_text("Caught lying! You \u22122, Bob +2")
    expect(own.locator(".tally strong")).to_have_text("3")
    page.clock.run_for(900)
    expect(own.locator(".tally strong")).to_have_text("1")
    expect(own.locator(".change")).to_contain_text("\u22122")
    expect(own.locator(".portrait")).to_have_attribute("data-mood", "shocked")
    page.clock.resume()
    own.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Lied 1 of 1")


@pytest.mark.slow
def test_the_show_never_delays_a_contest_and_a_turn_opens_with_what_was_lost(stage, new_page):
    scene = lies().believed("card feat; A plays feat as feat")
    scene.play("card rumor; B plays rumor as rumor at A; A passes")
    page, staged = watch(stage, new_page, scene)
    play_for(stage, staged, "C passes")
    page.wait_for_selector(".match.playing")
    move = stage.act(staged, lambda table: table.match.legal_moves(2)[0].text)
    play_for(stage, staged, move)
    expect(button(page, "Liar!")).to_be_visible()
    expect(page.locator(".playing")).to_have_count(0)
    page.clock.resume()
    play_for(stage, staged, "B passes")
    tap(page, "Believe")
    expect(page.locator(".glance")).to_contain_text("crew to Bob")


@pytest.mark.slow
def test_a_result_stays_two_seconds_though_the_next_has_come(stage, new_page):
    scene = crown(f"{HAUL}; B1 explores island 1; card coffee; B flips; card rope")
    page, staged = watch(stage, new_page, scene)
    play_for(stage, staged, "B equips B1 with rope")
    page.wait_for_selector(".match.playing")
    play_for(stage, staged, "B plays coffee on B1")
    page.clock.run_for(1000)
    expect(page.locator(".result")).to_contain_text("Bob equips")
    page.clock.run_for(1900)
    expect(page.locator(".result")).to_contain_text("Bob equips")
    page.clock.run_for(200)
    expect(page.locator(".result")).to_contain_text("Bob plays")


@pytest.mark.slow
def test_a_hidden_tab_acts_nothing_out(stage, new_page):
    page, staged = watch(stage, new_page, lies().play(BLUFF))
    page.evaluate(HIDE, True)
    play_for(stage, staged, "B contests")
    expect(page.locator(".result")).to_contain_text("Caught lying!")
    assert page.locator(".playing").count() == 0


@pytest.mark.slow
def test_a_table_that_lags_catches_up_as_ones_clock_starts(stage, new_page):
    scene = crown(f"{HAUL}; B1 explores island 1; card coffee; B flips; card rope")
    page, staged = watch(stage, new_page, scene, clocks="normal")
    play_for(stage, staged, "B equips B1 with rope")
    page.wait_for_selector(".match.playing")
    play_for(stage, staged, "B ends the turn")
    for _ in range(500):  # the update may take a moment to come
        page.clock.run_for(2)
        if page.locator(".your-move").count():
            break
    expect(page.locator(".your-move .clock")).to_contain_text("60")


@pytest.mark.slow
def test_a_shared_device_plays_the_show_on_its_public_side(stage, new_page):
    page, _ = watch(stage, new_page, lies().play(BLUFF), ("*Ann", "*Bob", "Cy"))
    tap(page, "I am Bob")
    page.clock.run_for(1000)
    tap(page, "Liar!")
    page.wait_for_selector(".playing .accuser")
    page.clock.run_for(2300)
    expect(page.locator(".flying")).to_have_count(2)
    assert page.locator(".near .card").count() == 0
    page.clock.run_for(2000)
    expect(page.locator(".playing")).to_have_count(0)
    expect(page.locator(".seat", has_text="Bob").locator(".tally strong")).to_have_text("5")


@pytest.mark.slow
def test_taps_that_hurry_the_table_on_never_call_a_liar(stage, new_page):
    page, staged = watch(stage, new_page, lies().play("card rumor"), ("Bob", "*Ann", "Cy"))
    for tick in range(6):
        if tick == 2:
            play_for(stage, staged, "A plays rumor as feat")
            expect(button(page, "Liar!")).to_be_visible()
        page.touchscreen.tap(100, 580)
        page.clock.run_for(500)
    expect(button(page, "Liar!")).to_be_visible()
    assert stage.act(staged, lambda table: table.match.waiting) == (1, 2)
    page.clock.run_for(300)
    page.touchscreen.tap(100, 580)
    expect(button(page, "Liar!")).to_have_count(0)


# The pitch of every note, and the length of every timer.
RECORD = """() => {
  window.record = [];
  const note = AudioParam.prototype.setValueAtTime, wait = setTimeout;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    record.push(value);
    return note.call(this, value, time);
  };
  setTimeout = (f, ms) => (ms > 200 && ms < 3500 && record.push(ms), wait(f, ms));
}"""


@pytest.mark.slow
def test_a_truth_and_a_lie_look_and_sound_the_same_until_the_card_turns(stage, new_page):
    worlds = []
    for card in ("feat", "hogwash"):
        scene = lies(hands=[card, "feat", "feat"]).play("card rumor")
        page, staged = watch(stage, new_page, scene, ("Bob", "*Ann", "Cy"), contests="race")
        page.locator(".stage").tap()  # a page is silent until then
        page.evaluate(RECORD)
        play_for(stage, staged, f"A plays {card} as feat")
        expect(button(page, "Liar!")).to_be_visible()
        page.clock.run_for(1000)
        seen = [page.locator(".arena").inner_html()]
        play_for(stage, staged, "C contests")
        stage.pass_time(staged.code, 1)
        page.wait_for_selector(".accuser")
        page.clock.run_for(600)
        worlds.append([*seen, page.locator(".arena").inner_html(), page.evaluate("record")])
        page.clock.run_for(2000)
        worlds.append(page.locator(".rivals").inner_html())
    assert worlds[0] == worlds[2]
    assert 523 in worlds[0][-1]
    assert worlds[1] != worlds[3]


# Runs whole matches through a game's beats, as one seat and as an onlooker.
PLAY_THROUGH = """async ({ cards, players, sides }) => {
  const app = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const [{ TABLES }, { wordsOf }, { remarksOn }] = await Promise.all(
    ["games/tables.js", "match/caption.js", "match/voices.js"].map(app));
  const game = TABLES[cards.game];
  const faces = Object.fromEntries(cards.faces.map((one) => [one.id, one]));
  const figures = (view) => JSON.stringify(view.crew ? [view.crew, view.main_deck, view.discards]
    : [view.platoons.map(({ score, hand, boat }) => [score, hand, boat]), view.sunsets,
      view.islands.map(({ cards, lair }) => [cards, lair])]);
  return sides.map((updates) => {
    const events = updates.flatMap((update) => update.events), beats = game.beats(events, faces);
    const late = updates.slice(1).filter(({ first, events, view: next }, before) => {
      const own = beats.slice(first, first + events.length);
      const landed = (view, event, at) => game.advance(view, event, own.slice(at), next);
      return figures(events.reduce(landed, updates[before].view)) !== figures(next);
    });
    const scene = { cards, faces, players, me: updates[0].seat };
    return {
      late: late.map((update) => update.events),
      captions: beats.flatMap(({ result }) => (result ? [wordsOf(scene, result)] : [])),
      signs: beats.map((one) => [one.moods, one.sounds, one.landsAt, one.isNotable]),
      remarks: [...remarksOn(beats, players).values()].map(({ line }) => line),
    };
  });
}"""


def sides_of(game, seed, language):
    """Odd seeds have a random pack."""
    rng = random.Random(seed)
    pack = random_pack(game, rng) if seed % 2 else None
    match = deckhands.new_match(game, 4, pack=pack, seed=seed)
    names = match.pack.seat_names(match.seats)
    updaters = [OfflineUpdater(match, names, seat) for seat in (0, None)]
    updates = [[one.update() for one in updaters] for _ in positions(match, rng, 350)]
    players = [
        {"name": name, "role": role, "person": None, "bot": "easy"}
        for name, role in zip(names, match.seats, strict=True)
    ]
    told = {
        "cards": cards_of(match.pack),
        "players": players,
        "sides": [*zip(*updates, strict=True)],
    }
    return json.loads(encode(told, language))


@pytest.mark.parametrize("language", mostly_slow(REAL_LANGUAGES))
@pytest.mark.parametrize("game", GAMES)
def test_whole_matches_land_on_each_view_in_few_words_and_with_no_tell(stage, page, game, language):
    page.goto(stage.url)
    page.wait_for_selector(".box")
    page.evaluate(SWITCH, language)
    first = 4 * REAL_LANGUAGES.index(language)
    for seed in range(first, first + 4):
        own, public = page.evaluate(
            f"(text) => ({PLAY_THROUGH})(JSON.parse(text))",
            json.dumps(sides_of(game, seed, language)),
        )
        assert own["late"] == public["late"] == []
        assert (own["signs"], own["remarks"]) == (public["signs"], public["remarks"])
        captions = [*own["captions"], *public["captions"]]
        assert [one for one in captions if len(one.split()) > 12 or "…" in one] == []
        assert [one for one in captions if "" in one.split(" ")] == []
        assert len(captions) > 0
        assert len(set(own["remarks"][:8])) == len(own["remarks"][:8])


def say(stage, staged, name, kind, what):
    def send(table):
        person = next(one.id for one in table.data.people if one.name == name)
        later = 10**6 + 10 * len(what)  # each test's lines grow longer
        table.handle(table.connect(commands.Hello(name), 0), kind(person, what, id=what), later)

    stage.act(staged, send)


@pytest.mark.slow
def test_talk_appears_at_its_seat_as_text_unless_it_is_muted(stage, new_page):
    page, staged = watch(stage, new_page, lies().play("card rumor"), ("Bob", "*Ann", "Cy"))
    page.clock.resume()
    bob, markup = page.locator(".seat", has_text="Bob"), "<img src=x><b>&amp;"
    tap(page, "Say something")
    page.get_by_label("Type a short line").fill(markup)
    tap(page, "Say it")
    expect(page.locator(".near .bubble")).to_have_text(f"Ann: {markup}")
    assert page.locator(".match :is(img, b)").count() == 0
    say(stage, staged, "Bob", commands.React, "ouch")
    expect(bob.locator(".bubble")).to_have_text("Ouch!")

    tap(page, "Say something", "=dialog summary")
    page.get_by_role("switch", name="Mute Bob").tap()
    tap(page, "^Close", "Menu", "=a:has-text('Home')", "Go back to")
    page.wait_for_selector(".dock")
    say(stage, staged, "Bob", commands.Say, "a muted line")
    say(stage, staged, "Cy", commands.Say, "a line that is heard")
    expect(page.locator(".bubble")).to_have_text(["Cy: a line that is heard"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("told", "crew", "is_asked"),
    [("feat", 3, False), ("rumor at A", 3, True), ("feat", 13, True)],
    ids=["harmless", "at oneself", "could win"],
)
def test_tales_are_believed_until_ones_turn_unless_they_matter(
    stage, new_page, told, crew, is_asked
):
    scene = lies("parrot gambler pillager", crew=[3, 5, crew]).believed(
        "card rumor; A plays rumor as rumor at B"
    )
    scene.play("card feat; B plays feat as feat; C passes")
    page, staged = watch(stage, new_page, scene, ("*Ann", "bot", "bot"), speed="instant")
    page.clock.resume()
    tap(page, "Believe all until my turn")
    stage.until(staged.code, lambda table: table.match.state.turn == 2)

    def tell(table):
        card = table.match.view(2).hand[0]
        table.referee._play([table.match.state.check(f"C plays {card} as {told}")], 0)

    stage.act(staged, tell)
    expect(page.locator(".claimer")).to_contain_text("Pillager claims")
    expect(page.locator(".believe.due")).to_have_count(0 if is_asked else 1)
    if not is_asked:
        expect(button(page, "Liar!")).to_have_count(0)
        stage.until(staged.code, lambda table: table.referee.answer_of(0) == "pass")
