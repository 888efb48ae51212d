"""Every kind of move can be made through the page."""

import pytest
from playwright.sync_api import expect
from scenes import play_for
from support.marks import mostly_slow
from support.pages import button, switch_language, tap
from support.scenes import crown, lies, pack_data

import deckhands
from deckhands.games import PRESENTERS
from deckhands.packs.loading import pack_from
from deckhands.protocol import commands

expect.set_options(timeout=60_000)

TELL, DO = "=.lay", "Do it"
FEAT = "=.tale-option:has(.feat)"
SECRET, RUMOR = "=.tale-option:has(.secret)", "=.tale-option:has(.rumor)"
TOLD = "card rumor; A plays rumor as feat"


def sit(stage, page, scene, seat, **settings):
    names = ["Ann", "Bob", "Cy", "Di"][: len(scene.match.seats)]
    names[seat] = f"*{names[seat]}"
    staged = stage.stage(scene.match, names, speed="instant", **settings)
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return staged


def made(stage, page, staged, before):
    """The seats' moves since, once there is one."""
    for _ in range(3000):
        moves = stage.act(staged, lambda table: table.match.moves[before:])
        if moves:
            return "; ".join(move.text for move in moves if move.seat >= 0)
        page.wait_for_timeout(20)
    return None


def target(name):
    return f"=.target:has-text('{name}')"


def option(text):
    return f"=.option:has-text('{text}')"


def holding(*cards, then=""):
    """A has found these cards, B a rope that it carries and a hook, and it is A's turn again."""
    finds = "; A flips; ".join(f"card {card}" for card in cards)
    stop = "A stops;" if len(cards) < 4 else ""
    return crown(
        f"A1 explores island 1; {finds}; {stop} A ends the turn; B1 explores island 1; card rope;"
        f"B flips; card hook; B equips B1 with rope; B ends the turn; {then}",
        "rover bruiser",
    )


ROBBED = "A ends the turn; B1 robs A; die 8; die 1"
A_WAITS = "A ends the turn"
TWO_MEMBERS = "A1 explores island 2; card swabbie; A hires swabbie; A pays hook; A flips; card cook"
MOVES = {
    "A plays feat as feat": (lambda: lies().play("card rumor"), [FEAT, TELL]),
    "A plays rumor as feat": (lambda: lies().play("card rumor"), [FEAT, "Lay your Foul"]),
    "A plays rumor as rumor at C": (
        lambda: lies().play("card rumor"),
        ["=.hand button:has(.rumor)", "=.aimable:has-text('Cy')", TELL],
    ),
    "A plays feat as secret at B D": (
        lambda: lies("pillager gambler parrot lookout").play("card feat"),
        [SECRET, target("Bob"), target("Bob"), target("Di"), target("Bob"), TELL],
    ),
    "A plays feat as secret at B C D": (
        lambda: lies("siren pillager parrot gambler").play("card feat"),
        [SECRET, target("Bob"), target("Cy"), target("Di"), TELL],
    ),
    "A aims at C": (
        lambda: lies("navigator gambler parrot", excluded=["rumor"]).believed(
            "card feat; A plays feat as secret"
        ),
        [target("Cy"), DO],
    ),
    "B passes": (lambda: lies().play(TOLD), ["Believe"]),
    "B contests": (lambda: lies().play(f"{TOLD}; C passes"), ["Liar!"]),
    "A1 explores island 3": (crown, ["Island 3", "Explore this island"]),
    "A1 explores island 5": (crown, ["^Explore", "Island 5"]),
    "A flips": (lambda: crown("A1 explores island 1; card rope"), ["Flip another"]),
    "A stops": (lambda: crown("A1 explores island 1; card rope"), ["^Stop"]),
    "A ends the turn": (crown, ["End the turn", "=.confirmation .yes"]),
    "A declines": (lambda: holding("crown", then="A1 explores island 2; card cook"), ["Decline"]),
    "A hires cook; A pays grog; A pays rope": (
        lambda: holding("rope", "grog", "crown", then="A1 explores island 2; card cook"),
        ["^Hire", "Pay and hire"],  # the cheapest is picked already
    ),
    "A hires cook; A pays crown": (
        lambda: holding("rope", "grog", "crown", then="A1 explores island 2; card cook"),
        ["^Hire", "=.tender:has-text('Crown')", "Pay and hire"],
    ),
    "A hires cook replacing A2; A pays crown": (
        lambda: holding("hook", "crown", then=TWO_MEMBERS),
        ["^Hire", option("Swabbie"), "Pay and hire"],
    ),
    "A2 hires cook replacing A1; A pays crown": (
        lambda: holding(
            "hook", "crown", then=f"{TWO_MEMBERS}; A declines; A stops; {A_WAITS}; B ends the turn"
        ),
        [
            "=.member >> nth=1",
            "^Hire",
            option("Cook"),
            "=.pick-replacing",
            "Pay and hire",
        ],
    ),
    "A pays crown": (
        lambda: holding("crown", then="A1 explores island 2; card cook; A hires cook"),
        [option("Crown")],
    ),
    "A1 robs B": (lambda: holding("rope"), ["^Rob", option("hand"), DO]),
    "A1 robs B1": (
        lambda: holding("rope"),
        ["=.plaque", "=dialog .button:has-text('Rob')", option("Rope"), DO],
    ),
    "A1 stows crown": (lambda: holding("rope", "crown"), ["^Stow", option("Crown")]),
    "A1 stows rope": (
        lambda: holding("rope", "crown"),
        ["^Coil of Rope", "=dialog .button:has-text('Stow')", DO],
    ),
    "A stows rope": (lambda: holding("rope", "crown", then="A1 stows crown"), [option("Rope")]),
    "A equips A1 with crown": (lambda: holding("rope", "crown"), ["^Equip", option("Crown"), DO]),
    "A plays coffee on A1": (
        lambda: holding("coffee", then="A1 explores island 2; card sunset"),
        ["^Play .*Coffee", "=.option", DO],
    ),
    # On another seat's turn
    "A passes": (lambda: holding("grog", then=ROBBED), ["^Pass"]),
    "A plays grog on defender": (
        lambda: holding("grog", then=ROBBED),
        ["^Play .*Grog", option("Defender"), DO],
    ),
    "A plays doubloon on attacker": (
        lambda: holding("doubloon", then=ROBBED),
        ["^Play .*Doubloon", option("Attacker"), DO],
    ),
    "A plays smoke-pot": (lambda: holding("smoke-pot", then=ROBBED), ["^Play .*Smoke", DO]),
    "A plays pigeon on crown": (
        lambda: holding("pigeon", "crown", then=A_WAITS),
        ["^Play .*Pigeon", option("Crown"), DO],
    ),
    "A plays net on B": (lambda: holding("net", then=A_WAITS), ["^Play .*Net", option("Bob"), DO]),
    "A plays spyglass": (lambda: holding("spyglass", then=A_WAITS), ["^Play .*Spyglass", DO]),
}


@pytest.mark.parametrize("moves", mostly_slow(MOVES, quick=[*MOVES][::10]))
def test_a_move_is_made_by_its_taps_and_no_sooner(stage, page, moves):
    make_scene, taps = MOVES[moves]
    scene = make_scene()
    before = len(scene.match.moves)
    staged = sit(stage, page, scene, "AB".index(moves[0]))
    tap(page, *taps[:-1])
    assert stage.act(staged, lambda table: len(table.match.moves)) == before
    tap(page, taps[-1])
    assert made(stage, page, staged, before) == moves


def test_a_turn_with_no_action_yet_survives_a_slip_of_the_thumb(stage, page):
    scene = crown()
    before = len(scene.match.moves)
    sit(stage, page, scene, 0)
    tap(page, "End the turn")
    page.get_by_role("dialog", name="Skip your turn?").get_by_text("Cancel").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert len(scene.match.moves) == before
    tap(page, "^Explore", "Island 5")
    expect(page.locator(".side")).to_contain_text("island 5")


def test_a_barred_tale_says_why(stage, page):
    sit(stage, page, lies("parrot gambler pillager").play("card rumor"), 0)
    expect(page.locator(".tale-option.barred")).to_contain_text("cannot declare")
    tap(page, FEAT)
    expect(page.locator(".toasts")).to_contain_text("cannot declare")


@pytest.mark.slow
def test_a_boon_that_lands_first_leaves_the_rest_of_a_payment_picked(stage, page):
    scene = crown(
        "A1 explores island 1; card grog; A flips; card rope; A flips; card hook;"
        "A flips; card sabre; A ends the turn; B1 explores island 1; card net; B stops;"
        "B ends the turn; A1 explores island 1; card bosun",
        "rover bruiser",
    )
    staged = sit(stage, page, scene, 0)
    tap(page, "^Hire", *(f"=.tender:has-text('{name}')" for name in ("Grog", "Rope", "Hook")))
    expect(page.locator(".running-total")).to_have_text("5 of 5")
    play_for(stage, staged, "B plays net on A")
    (taken,) = scene["hands"][1]
    left = 5 - {"grog": 1, "rope": 2, "hook": 2}.get(taken, 0)
    expect(page.locator(".tender")).to_have_count(3)
    expect(page.locator(".running-total")).to_have_text(f"{left} of 5")
    expect(page.locator(".toasts")).to_contain_text("Bob plays")


def test_a_button_that_has_just_appeared_ignores_a_tap(stage, new_page):
    page = new_page(hurry=False)
    page.clock.install()
    staged = sit(stage, page, lies().play("card rumor"), 1)
    page.wait_for_selector(".dock:not(.unarmed)")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 6)
    play_for(stage, staged, "A plays rumor as feat")
    place = button(page, "Liar!").bounding_box()
    page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
    page.clock.resume()
    tap(page, "Believe")
    assert made(stage, page, staged, 2) == "B passes"


@pytest.mark.slow
def test_names_and_stories_with_markup_show_as_text(stage, new_page):
    markup = "<img src=x><b>&amp;"
    pages = new_page(), new_page()
    staged = stage.stage(lies().play("card rumor").match, [f"*{markup}", "Bob", "Cy"])
    staged.let_in(pages[0].context)
    staged._replace(token="Bob").let_in(pages[1].context)
    for page in pages:
        page.goto(f"{stage.url}/t/{staged.code}")
    tap(pages[0], FEAT)
    pages[0].get_by_label("Your story").fill(markup)
    tap(pages[0], TELL)
    for part in (".claimer", ".story", ".rivals", "[role=log]"):
        expect(pages[1].locator(part)).to_contain_text(markup)
    assert pages[1].locator(".match :is(img, b:not(.outcome-sum *))").count() == 0


@pytest.mark.parametrize(
    ("game", "key"), [("sea-of-lies", "feat_wording"), ("sunken-crown", "wording")]
)
def test_a_seats_card_shows_its_owners_wording_as_text(stage, page, game, key):
    data, words = pack_data(game), "<b>Ganhe</b> 2 &amp; cante"
    pack = pack_from({**data, "cards": [{**card, key: words} for card in data["cards"]]})
    staged = stage.stage(deckhands.new_match(game, 3, pack=pack, seed=1), ["*Ann", "Bob", "Cy"])
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    tap(page, "=.plaque")
    expect(page.locator("dialog .card q").first).to_have_text(words)


def test_a_suggested_story_goes_by_the_tale_and_never_the_card(stage, page):
    scene = lies().play("card hogwash")
    sit(stage, page, scene, 0)
    tap(page, FEAT, "Suggest")
    expect(page.get_by_label("Your story")).not_to_have_value("")
    assert page.get_by_label("Your story").input_value() in map(
        str, PRESENTERS[scene.match.game.id].stories["feat"]
    )


@pytest.mark.slow
def test_a_copied_secret_is_claimed_with_its_effect_and_its_true_targets(stage, page):
    scene = lies("siren pillager parrot gambler").play("card feat; A plays feat as secret at B C D")
    sit(stage, page, scene, 1)
    expect(page.locator(".claim")).to_contain_text("from two rivals. Target: Cy and Di.")


def share(stage, page, scene, cast):
    staged = stage.stage(scene.match, cast)
    staged.let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    return staged


@pytest.mark.slow
def test_a_shared_device_shows_the_reveal_with_no_hand_in_sight(stage, new_page):
    page = new_page(hurry=False)
    page.clock.install()
    share(stage, page, lies().play(f"{TOLD}; C passes"), ["*Ann", "*Bob", "*Cy"])
    tap(page, "I am Bob")
    page.wait_for_selector(".dock:not(.unarmed) .answers")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 6)
    tap(page, "Believe")
    expect(page.locator(".turning-over .stamp")).to_have_text("A lie")
    assert page.locator(".near .card").count() == 0


@pytest.mark.slow
def test_a_shared_device_takes_a_boon_out_of_turn_after_a_look_at_the_islands(stage, page):
    tops = "card crab; card crab; card bats; card bats; card boar; card boar"
    scene = holding("spyglass", "net", then=f"A plays spyglass; {tops}; {A_WAITS}")
    before = len(scene.match.moves)
    staged = share(stage, page, scene, ["*Ann", "*Bob"])
    expect(page.locator(".passing")).to_contain_text("Pass to Bob")
    assert page.locator(".island .tile").count() == 0
    tap(page, "=.passing .row button", "^Play .*Net", option("Bob"), DO)
    assert made(stage, page, staged, before) == "A plays net on B"


def test_a_seat_handed_to_a_device_that_is_offline_comes_with_its_whole_story(stage, page):
    staged = stage.stage(holding("grog", then=ROBBED).match, ["*Ann", "Bob"])
    stage.act(staged, lambda table: table.admit("Di", "Di", 0))
    staged._replace(token="Di").let_in(page.context)
    page.goto(f"{stage.url}/t/{staged.code}")
    expect(page.locator(".cover")).to_contain_text("watching")
    page.context.set_offline(True)
    expect(page.locator(".trouble")).to_be_visible()
    person = staged.table.data.people[-1].id
    order = commands.HandSeat(0, person, id="hand")
    stage.act(
        staged, lambda table: table.handle(table.connect(commands.Hello(staged.token), 0), order, 0)
    )
    page.context.set_offline(False)
    expect(page.locator(".challenge")).to_contain_text("Youdefend")


# Counts the notes that are sounded, and the pieces that fly.
COUNT_EFFECTS = """{
  window.effects = 0;
  for (const [owner, name] of [[OscillatorNode, "start"], [Element, "animate"]]) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...given) { effects++; return real.apply(this, given); };
  }
}"""


@pytest.mark.slow
def test_a_change_of_language_in_mid_move_rewords_the_log_and_keeps_the_move(stage, new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(COUNT_EFFECTS)
    scene = lies().believed("card feat; A plays feat as feat").play("card rumor")
    before = len(scene.match.moves)
    staged = sit(stage, page, scene, 1)
    tap(page, FEAT)
    page.get_by_label("Your story").fill("Arr")
    log, effects = page.locator(".side .log p"), page.evaluate("effects")
    english = log.all_text_contents()

    switch_language(page, "pt-BR")
    expect(page.locator(".side .log")).to_contain_text("Grande Feito")
    assert log.count() == len(english)
    assert not set(log.all_text_contents()) & set(english)
    expect(page.locator(".status")).to_have_text("Sua vez.")
    expect(page.get_by_label("Sua história")).to_have_value("Arr")
    expect(page.get_by_role("log")).to_have_text("Sua vez.")
    assert page.evaluate("effects") == effects
    tap(page, "Baixar Boato")
    assert made(stage, page, staged, before) == "B plays rumor as feat"
    expect(page.locator(".claimer")).to_have_text("Você diz que é um Grande Feito")


@pytest.mark.slow
def test_a_boon_is_aimed_at_a_card_by_its_picture_in_any_language(stage, page):
    scene = holding("pigeon", "crown", then=A_WAITS)
    sit(stage, page, scene, 0)
    switch_language(page, "pt-BR")
    expect(page.locator(".boat small")).to_have_text("pontos")
    tap(page, "=.own-hand .glow")
    expect(page.locator(".option:has(.tile) strong")).to_have_text("A Coroa Submersa")


def with_effect(effect, kind="boon"):
    """A has found a rope, and has the effect in its hand or on its captain."""
    card = {"id": "it", "name": "Odd Thing", "kind": kind, "draw": 3, "effect": effect}
    finds = "card it; A flips;" * (kind == "boon")
    seats = "scout bruiser" if kind == "boon" else "it bruiser"
    return crown(f"A1 explores island 1; {finds} card rope", seats, cards=[card])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("effect", "kind", "steps"),
    [
        (
            "once a turn, stow a card or swap the top cards of two islands",
            "captain",
            [
                (["=.power", DO], "A uses it"),
                ([option("Swap")], "A chooses option 2"),
                ([option("Island 4")], "A chooses island 4"),
                ([option("Island 2")], "A chooses island 2"),
            ],
        ),
        (
            "a rival's member is spent next turn then by hand: Share",
            "boon",
            [
                (["Play.*Odd", option("Ironjaw"), DO], "A plays it on B1"),
                (
                    [option("The top"), "Back", option("Your hand"), option("Rope")],
                    "A picks rope from A's hand",
                ),
                ([option("Bob"), option("boat")], "A puts it in B's boat"),
                (["Done"], "A is done"),
            ],
        ),
    ],
    ids=["power", "by-hand"],
)
def test_an_effect_is_played_step_by_step(stage, page, effect, kind, steps):
    staged = sit(stage, page, with_effect(effect, kind), 0)
    for taps, move in steps:
        before = stage.act(staged, lambda table: len(table.match.moves))
        tap(page, *taps)
        assert made(stage, page, staged, before) == move


@pytest.mark.slow
def test_one_tap_stows_all_that_one_can_with_the_dearest_first(stage, page):
    finds = "; A flips; ".join(f"card {card}" for card in ("rope", "crown", "sabre"))
    captain = {"id": "it", "name": "Odd One", "kind": "captain", "draw": 5}
    scene = crown(f"A1 explores island 1; {finds}", "it bruiser", {"stop_to_stow": 1}, [captain])
    sit(stage, page, scene, 0)
    tap(page, "Stop and stow", "Stow all I can")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (scene["boats"][0], scene["hands"][0]) == (["crown", "sabre"], ["rope"])
