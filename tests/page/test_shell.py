"""What every game's page shares, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from companion.inputs import Health
from tests.games.rooftops import EXAMPLE, RELEASED, added
from tests.page.served import PHONE
from tests.page.test_refusals import spoken_code


def test_a_phone_pairs_by_the_spoken_code(serve, look):
    box = serve()
    phone = look(box, url=f"http://127.0.0.1:{box.port}/")
    code = spoken_code(box)
    field = phone.page.get_by_label("Pairing code")
    field.fill("12")
    field.press("Enter")
    expect(phone.page.get_by_role("alert")).to_contain_text("That code is wrong")
    field.fill(code)
    field.press("Enter")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Ninjas Ninjas Ninjas!")


def test_a_window_that_shrinks_to_a_phone_is_asked_to_choose_a_seat(serve, look):
    screen = look(serve())
    screen.button("Seats").wait_for()
    screen.page.set_viewport_size(PHONE)
    expect(screen.button("Take the seat: Red")).to_be_visible()


def test_the_box_is_set_up_from_the_page(serve, look):
    box = serve(dice=[4, 5])
    table = look(box)
    table.tap("Settings")
    for label, value in (("Level", 3), ("Minutes", 15), ("Volume", 4), ("Sensitivity", 8)):
        table.choose(label, value)
    expect(table.page.locator(".said")).to_contain_text("Sensitivity 8")
    view, preferences = box.view(), box.table.preferences
    assert (view.level, view.minutes, preferences["volume"], preferences["sensitivity"]) == (3, 15, 4, 8)
    table.tap("Shut down", "No", "Phrases")
    expect(table.page.get_by_role("dialog")).to_contain_text("Blue, Front!")
    table.write("Type what you would say", "<b>roll</b>")
    expect(table.page.get_by_role("alert")).to_contain_text('"<b>roll</b>" is not a command')
    table.write("Type what you would say", "roll 2d6 target 9")
    expect(table.page.get_by_role("group", name="The last dice")).to_have_text("9 against 9Success")
    table.tap("More", "Set a timer")
    table.tap("5 min")
    expect(table.page.locator(".timers")).to_contain_text(re.compile("[45]:\\d\\d"))
    box.loop.put(Health("microphone", "I cannot hear.", "Plug the microphone in."))
    table.tap("I cannot hear.")
    expect(table.page.get_by_role("dialog")).to_contain_text("Plug the microphone in.")
    table.tap("Close", "Start")
    table.button("Pause").wait_for()
    table.tap("Settings", "Shinobishonen")
    expect(table.page.get_by_role("dialog")).to_contain_text("Are you sure?")
    table.tap("Yes: Play Shinobishonen")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Shinobishonen")


def test_it_works_by_keyboard(serve, look):
    box = serve(started=True)
    page = look(box).page
    expect(page.get_by_role("timer")).to_be_visible()
    for key in ("Tab", "Tab", "Enter", "Tab", "Tab", "Enter"):  # past Notes to Seats, past Close and Red, to Blue
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_have_text("Blue")
    page.get_by_role("button", name="Point!").focus()
    for count in (1, 2):  # the focus outlasts a redraw
        page.keyboard.press("Enter")
        expect(page.locator(".thrown")).to_have_text(f"{count} thrown")


def test_a_phone_cut_off_during_a_save_keeps_its_text_and_its_seat(serve, look, home):
    box = serve("shinobishonen", journal=home / "journal")
    day = look(box, "Day")
    day.page.goto(box.url)  # the table's link, which has no seat in it
    day.tap("Moon")
    box.close()
    expect(day.alert).to_contain_text("out of reach")
    day.write("A line about his body", "scarred")
    expect(day.alert).to_contain_text("may not have been done")
    again = serve("shinobishonen", journal=home / "journal", port=box.port)
    expect(day.page.locator(".lost")).to_have_count(0)
    assert again.view().scroll["moon"]["body"].written == ()
    day.page.locator(".unsaved").get_by_role("button").click()
    expect(day.button("Erase: scarred")).to_be_visible()
    expect(day.page.locator(".unsaved, [role=alert]")).to_have_count(0)


def test_an_older_browser_is_told_so(serve, look):
    screen = look(serve())
    screen.page.add_init_script("CSS.supports = () => false")
    screen.page.reload()
    expect(screen.page.locator("#app")).to_contain_text("Safari 15")


def test_a_seat_is_taken_back_and_a_link_is_ended(serve, look):
    box = serve()
    table, red = look(box), look(box, "Red")
    table.tap("Seats", "Take back: Red", "Take it back")
    expect(red.page.get_by_role("alert")).to_contain_text("You have no seat now")
    table.tap("Close", "Settings", "New link", "End the old links")
    expect(red.page.get_by_role("heading", level=1)).to_have_text("This link has been ended")
    expect(table.page).to_have_url(box.url)
    expect(table.page.get_by_role("timer")).to_be_visible()


@pytest.mark.parametrize(("example", "shown"), [(EXAMPLE, "● ○Roofs crossed"), (RELEASED, "You stand on roof 1.")])
def test_a_game_with_no_javascript_is_shown_and_played(example, shown, serve, look, parts, tmp_path):
    parts.enter_context(added(example, tmp_path))
    table = look(serve("rooftops", dice=[4]))
    table.tap("Leap")
    expect(table.page.get_by_role("main")).to_contain_text(shown)
