"""The encounter reader, as a player uses it."""

import json

import pytest
from playwright.sync_api import expect

from support import ROOT


@pytest.fixture
def reader(visit):
    return visit("packs/mill/index.html")


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.click()


def enter_lanterns(page, count):
    page.locator(".keypad").get_by_role("button", name=str(count), exact=True).click()


def shown(page):
    return page.locator("#tool").text_content()


def win_the_whistle(page):
    tap(page, "Rolled 1", "Climb the wheel")
    enter_lanterns(page, 2)  # Hammers.
    enter_lanterns(page, 4)


def test_v15_no_reward_is_in_the_page_until_the_lanterns_are_entered(reader):
    rewards = ["thimble", "whistle", "amethyst", "silver", "ducks you"]
    tap(reader, "Rolled 1")
    assert "waterwheel" in shown(reader) and "Explore 6" in shown(reader)
    assert [reward for reward in rewards if reward in reader.content()] == []
    tap(reader, "Climb the wheel")
    enter_lanterns(reader, 0)
    assert [reward for reward in rewards if reward in reader.content()] == []
    enter_lanterns(reader, 5)
    assert [reward for reward in rewards if reward in reader.content()] == ["thimble"]
    assert "Gain 2 coins." in shown(reader)
    expect(reader.locator("[data-ending]")).to_have_attribute("data-ending", "success")


def test_v18_a_declined_price_falls_to_the_next_number(reader):
    tap(reader, "Rolled 4", "Climb the wheel")
    enter_lanterns(reader, 0)
    tap(reader, "You may pay")
    enter_lanterns(reader, "6+")
    assert "Explore 8 has a price" in shown(reader) and "silver" not in shown(reader)
    tap(reader, "Don’t pay")
    assert "whistle loose" in shown(reader) and "silver" not in shown(reader)


def test_v22_keywords_are_one_players_own_and_outlast_a_reload(reader):
    win_the_whistle(reader)
    tap(reader, "Next encounter")
    reader.reload()
    tap(reader, "Player 2", "Rolled 2")
    assert "searching his pockets" in shown(reader)
    expect(reader.get_by_role("button", name="Whistle for him")).to_be_disabled()
    tap(reader, "Close", "Player 1", "Rolled 2")
    assert "weeps with joy" in shown(reader) and "searching his pockets" not in shown(reader)
    tap(reader, "Next encounter")
    assert "whistle" not in reader.locator("#seats").text_content()


def test_undo_takes_back_a_step_with_its_keyword_even_after_a_reload(reader):
    win_the_whistle(reader)
    reader.reload()
    assert "whistle loose" in shown(reader)
    tap(reader, "Undo")
    assert "How many lanterns?" in shown(reader) and "whistle" not in shown(reader)
    enter_lanterns(reader, 0)
    assert "ducks you twice" in shown(reader)
    tap(reader, "Next encounter")
    assert "whistle" not in reader.locator("#seats").text_content()


def test_holdings_are_asked_about_only_when_a_condition_needs_them(reader):
    tap(reader, "Rolled 2")
    expect(reader.locator("[data-ask]")).to_have_attribute("data-ask", "choice")
    tap(reader, "Vouch for him")
    assert "Is your reputation 2 or more?" in shown(reader)
    tap(reader, "No")
    expect(reader.get_by_role("button", name="Vouch for him")).to_be_disabled()
    tap(reader, "Close", "Rolled 3")
    assert "Do you have at least 2 fish?" in shown(reader) and "cat sleeps" not in shown(reader)
    tap(reader, "Yes")
    assert "Barrels bob" in shown(reader)


def test_an_encounter_can_be_played_by_number_with_the_keyboard_alone(reader):
    def tab_to(text):
        for _ in range(40):
            if (
                reader.evaluate("document.activeElement.closest('button, label')?.innerText")
                == text
            ):
                return
            reader.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {text}")

    tab_to("Or a paragraph number")
    reader.keyboard.type("77\n")
    expect(reader.get_by_role("alert")).to_contain_text("no paragraph with that number")
    reader.keyboard.press("Control+a")
    reader.keyboard.type(" 01\n")
    for label in ("Wade past", "2 mushrooms", "Next encounter"):
        tab_to(label)
        reader.keyboard.press("Enter")
    assert "Who explores?" in shown(reader)


def test_keywords_are_kept_when_the_book_is_edited(visit, sample_packs, tmp_path, cli):
    book = tmp_path / "mill.yaml"
    text = (sample_packs / "mill/pack.yaml").read_text()
    book.write_text(text)
    cli("site", book, "--out", tmp_path / "out", "--no-pdfs")
    page = visit("packs/mill/index.html", tmp_path / "out")
    win_the_whistle(page)
    book.write_text(text.replace("number: 1\n", "number: 9\n"))
    cli("site", book, "--out", tmp_path / "out", "--no-pdfs")
    page.reload()
    assert "whistle" in page.locator("#seat-0").text_content()


def test_what_the_release_stored_opens_with_its_players_and_keywords(reader):
    stored = json.loads((ROOT / "tests/stored/release-0.1.0/reader_storage.json").read_text())
    for key, value in stored.items():
        reader.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(value)]
        )
    reader.reload()
    assert reader.locator(".seat").all_text_contents() == ["Player 1", "Bluewhistle", "Player 3"]
    tap(reader, "Blue", "Rolled 2")
    assert "weeps with joy" in shown(reader)


def test_a_book_that_never_tests_the_round_has_no_control_for_it(reader):
    assert "Round" not in shown(reader)


def test_the_reader_works_when_storage_is_turned_off(visit):
    deny = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    reader = visit("packs/mill/index.html", script=deny)
    win_the_whistle(reader)
    assert "whistle loose" in shown(reader)


def test_the_book_can_be_read_without_javascript(visit):
    page = visit("packs/mill/index.html", java_script_enabled=False)
    page.get_by_role("link", name="Read the book without JavaScript").click()
    wheel = page.locator("#p1")
    assert "waterwheel" in wheel.inner_text() and "thimble" not in wheel.inner_text()
    wheel.get_by_text("Explore 3").click()
    assert "thimble" in wheel.inner_text() and "whistle" not in wheel.inner_text()
    wheel.get_by_text("What happens").click()
    wheel.get_by_role("link", name="4").click()
    expect(page.locator(":target")).to_contain_text("Barrels bob")
