"""The replay in headless Chromium."""

import shutil
from pathlib import Path

import marked_up
import pytest
from field import field, skip_to, unit
from skies import AIRCRAFT, flyer, skies

import redstrike as rs
from redstrike.render import canvas

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
MARKUP = '</script><img src=x onerror="document.title=1">'

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture(scope="module")
def game():
    game = rs.Game(rs.vary(rs.load_scenario("fulda-gap"), turns=2), seed=1)
    rs.play(game, rs.agents.Greedy(), rs.agents.Greedy())
    return game


@pytest.fixture
def open_replay(browser, tmp_path):
    """Any script error, or any request beyond the file itself, fails the test."""
    page, trouble, path = browser.new_page(offline=True), [], tmp_path / "replay.html"
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: request.url == path.as_uri() or trouble.append(request))

    def opened(game, side=None):
        game.write_report(path, side)
        page.goto(path.as_uri())
        page.wait_for_selector("body.ready")
        return page

    yield opened
    page.close()
    assert not trouble


def counters_shown(page):
    return page.eval_on_selector_all(
        "#counters > g",
        """all => Object.fromEntries(all.filter(g => g.style.display !== "none").map(
            g => [g.dataset.id, [g.dataset.hex, +g.querySelector(".strength").textContent]]))""",
    )


def test_stepping_goes_from_the_set_up_to_the_final_position_and_back(open_replay, game):
    page = open_replay(game)
    first = counters_shown(page)
    assert first["US-11ACR"] == ["1521", 5]
    page.click("#last")
    assert counters_shown(page) == {u.id: [u.hex, u.strength] for u in game.view().units()}
    assert str(game.result) in page.inner_text("#lines")
    page.keyboard.press("Home")
    assert counters_shown(page) == first
    page.keyboard.press("ArrowRight")
    assert page.inner_text("#status").startswith("Step 1 of")


def test_every_step_draws(open_replay, game):
    titles = open_replay(game).evaluate("scenes.map((_, n) => (show(n), $('title').textContent))")
    battles = [event for event in game.events if event.kind == "battle-declared"]
    assert sum(title.startswith("The battle for") for title in titles) == len(battles)


def test_turns_are_stepped_through_summed_up_and_charted(open_replay, game):
    page = open_replay(game)
    page.keyboard.press("t")
    assert page.inner_text("#title") == "Turn 1 in sum"
    attacks = [e.side for e in game.events if e.kind == "battle-declared" and e.turn == 1]
    assert f"Attacks\t{attacks.count('nato')}\t{attacks.count('wp')}" in page.inner_text("#summary")
    on_the_way_out = counters_shown(page), page.get_attribute("#front", "d")
    page.keyboard.press("End")
    page.click("nav >> text=War")
    chart = page.locator(".chart", has_text="Ground strength")
    strengths = [str(sum(u.strength for u in game.view().units(side))) for side in ("nato", "wp")]
    assert chart.locator("b").all_inner_texts() == strengths
    page.click("#turns >> text=Turn 1 in sum")
    assert (counters_shown(page), page.get_attribute("#front", "d")) == on_the_way_out


def test_a_battle_shows_its_odds_modifiers_roll_and_rule(open_replay, game):
    page = open_replay(game)
    fought = next(event for event in game.events if event.kind == "battle-resolved")
    while "Roll" not in (card := page.inner_text("#card")):
        page.click("#next-fight")
    assert f"Odds\t{fought.odds.column}\t15.5.4" in card
    assert f"Roll\t{fought.roll} {fought.odds.modifier:+}" in card
    for term in fought.odds.shifts + fought.odds.modifiers:
        assert f"{term.value:+} {term.reason}\t{term.rule}" in card
    assert page.locator("#arrows .attack").count()


def test_the_map_pans_and_zooms_and_a_click_lists_a_stack(open_replay, game):
    page = open_replay(game)

    def cavalry():
        return page.locator('#counters [data-id="US-11ACR"] .card').bounding_box()

    page.emulate_media(reduced_motion="reduce")
    before = cavalry()
    page.mouse.click(before["x"] + 9, before["y"] + 9)
    assert "11th Armored Cavalry Regiment" in page.inner_text("#stack")
    page.mouse.down()
    page.mouse.move(before["x"] + 69, before["y"] + 9)
    page.mouse.up()
    assert cavalry()["x"] == pytest.approx(before["x"] + 60, abs=2)
    page.click("#zoom-in")
    assert cavalry()["width"] > 1.3 * before["width"]
    page.click("#zoom-fit")
    assert cavalry() == pytest.approx(before, abs=1)


def test_the_report_says_which_tables_were_not_printed(open_replay, game):
    page = open_replay(game)
    page.click("text=Sources")
    not_printed, printed = page.locator("#tab-sources dl").all_inner_texts()
    assert "table tec" in not_printed
    assert "table withdrawal" in printed


def test_a_users_markup_stays_text(open_replay):
    rule = {"text": MARKUP, "then": {"do": "add-supply", "side": "wp", "amount": 1}}
    tanks = {"W-1": unit("tanks", "0510", name=MARKUP, label=MARKUP)}
    game = rs.Game(field(wp=tanks, title=MARKUP, briefing=MARKUP, special_rules={"x": rule}), 1)
    page = open_replay(game)
    told = page.evaluate("scenes.map((_, n) => (show(n), $('lines').textContent)).join()")
    assert MARKUP in told
    assert page.inner_text("h1") == MARKUP
    assert page.locator("img").count() == 0


def test_cards_and_bad_weather_are_shown_as_text_for_their_turn(open_replay, stormy_cards):
    page = open_replay(stormy_cards(MARKUP))
    page.keyboard.press("t")
    assert page.inner_text("#moment") == "Turn 1 · Bad weather"
    assert f"NATO plays '{MARKUP}' as an event\n{MARKUP}" in page.inner_text("#notices")
    page.keyboard.press("End")
    assert (page.inner_text("#moment"), page.inner_text("#notices")) == ("Turn 2", "")
    assert page.locator("img").count() == 0


def test_the_names_of_air_units_and_installations_stay_text(open_replay):
    bomber = {"W-1": flyer("bomber", "EAST", name=MARKUP)}
    fields = {"east": {"name": MARKUP, "hex": "0517"}}
    plane = {"bomber": AIRCRAFT["bomber"] | {"name": MARKUP}}
    page = open_replay(rs.Game(skies(wp_air=bomber, airfields=fields, aircraft=plane), 1))
    page.locator('#sites [data-id="EAST"]').click(force=True)
    assert MARKUP in page.inner_text("#stack")
    assert MARKUP in page.text_content("#tab-air")
    assert page.locator("img").count() == 0


def test_a_mission_shows_its_tracks_and_shots_and_the_air_tab_follows(open_replay, airfields):
    game = airfields([1] * 9)
    game.set_standing_order("nato", "intercept", "nearest")
    game.apply("strike WEST with W-1")
    page = open_replay(game)
    page.click("nav >> text=Air")
    row = page.locator('#tab-air [data-id="W-1"]')
    before = row.text_content()
    page.keyboard.press("m")
    assert page.text_content("#title") == "The Pact: strike on WEST"
    for drawn in (".mission.undetected", ".interceptor"):
        assert page.locator(f"#strokes {drawn}").count()
    assert page.locator("#marks .air-combat.hit").count()
    shot = next(event for event in game.events if event.kind == "fired")
    assert str(shot) in page.text_content("#lines")
    assert row.text_content() != before
    page.click("#first")
    assert (page.locator("#strokes *").count(), row.text_content()) == (0, before)


def test_the_camera_holds_each_flight_and_then_goes_back(open_replay):
    game = rs.Game("fulda-gap", seed=1)
    rs.play(game, rs.agents.Random(1), rs.agents.Random(2), turns=1)
    page = open_replay(game)
    home = page.get_attribute("#land", "viewBox")
    assert home == " ".join(map(str, canvas.bounds(game.scenario.board.hexes)))
    framings = page.evaluate(
        """scenes.flatMap((scene, n) => {
            if (!scene.strokes?.length) return [];
            show(n);
            const { x, y, width, height } = $("strokes").getBBox();
            const map = $("map").getBoundingClientRect();
            const held = [[x, y], [x + width, y + height]]
                .map((at) => new DOMPoint(...at).matrixTransform($("land").getScreenCTM()))
                .every((p) => p.x > map.left && p.x < map.right
                    && p.y > map.top && p.y < map.bottom);
            return [[held, $("land").getAttribute("viewBox")]];
        })"""
    )
    assert all(held for held, _ in framings)
    assert {box for _, box in framings} > {home}
    page.click("#first")
    assert page.get_attribute("#land", "viewBox") == home


def test_ships_move_across_the_strategic_map_and_a_click_lists_them(open_replay):
    game = rs.Game(Path(__file__).with_name("squadrons.yaml"), seed=1)
    skip_to(game, "first-initiative").apply(rs.Sail("W-BOAT", "M17"))
    page = open_replay(game, "wp")
    boat = page.locator('#afloat [data-id="W-BOAT"]')
    assert boat.get_attribute("transform").startswith(
        "translate({} {})".format(*canvas.point("L15"))
    )
    assert page.locator("#afloat .contact").count() == 3
    page.click("#last")
    page.click("#zoom-ocean")
    boat.click(force=True)
    assert "M17, sea" in page.inner_text("#stack")
    assert "W-BOAT; submarine" in page.inner_text("#stack")


def test_no_step_on_the_strategic_map_cuts_off_a_small_operational_map(open_replay):
    game = rs.Game("red-october", seed=1)
    rs.play(game, rs.agents.Random(1), rs.agents.Random(2), turns=2)
    corners = open_replay(game).evaluate(
        """scenes.map((_, n) => {
            show(n);
            const [x, y, width, height] = sheets[0], map = $("map").getBoundingClientRect();
            const [a, b] = [[x, y], [x + width, y + height]]
                .map((at) => new DOMPoint(...at).matrixTransform($("land").getScreenCTM()));
            return [a.x - map.right, a.y - map.top, map.right - b.x, map.bottom - b.y];
        })"""
    )
    in_sight = [margins for beyond, *margins in corners if beyond < -1]
    assert in_sight
    assert all(min(margins) > -1 for margins in in_sight)


@pytest.mark.parametrize("name", ["air", "advanced"])
def test_no_text_of_a_user_becomes_an_element_at_any_step(open_replay, name):
    page = open_replay(marked_up.played(name))
    found = page.evaluate(
        """() => {
        const found = { elements: 0, lines: "" };
        for (const each of document.querySelectorAll("section")) each.hidden = false;
        for (const each of document.querySelectorAll("details"))
          each.dispatchEvent(new Event("toggle"));
        const count = () => (found.elements += document.querySelectorAll("img, [onerror]").length);
        scenes.forEach((_, n) => (show(n), count(), (found.lines += $("lines").textContent)));
        for (chosen of Object.keys(places)) listStack(), count();
        return found;
        }"""
    )
    assert found["elements"] == 0
    assert marked_up.MARKUP in found["lines"]
    assert page.text_content("#briefing") == marked_up.MARKUP
    assert "Murphy's law" in page.text_content("body")
