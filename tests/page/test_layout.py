"""Each game fits the screens that the manual names, and a finger."""

import pytest
from playwright.sync_api import expect

from companion.inputs import Health
from tests.page.served import BROKEN_WORDS, PHONE, SIDEWAYS, TABLET
from tests.sound_card import wait_for

SMALL_TARGETS = """() => [...document.querySelectorAll("button, select, input, summary, a")]
  .filter((each) => {
    const {width, height} = each.getBoundingClientRect();
    return width > 1 && Math.min(width, height) < 43.5;
  })
  .map((each) => each.getAttribute("aria-label") ?? each.textContent)"""
SHELL_IN_SIGHT = """() => [...document.querySelectorAll("header button, footer .acts button")].every((each) => {
  const {left, right, top, bottom} = each.getBoundingClientRect();
  return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
})"""
GAMES = {
    "ninjas": ("Blue", ["start", "set a timer for ten minutes"]),
    "raid": ("Defender", ["place at random", "ninja enters the garden"]),
    "shinobishonen": ("Night", ["sting shame"]),
    "shinobigami": ("Red", ["Red joins Kurama", "Blue joins Oni", "next scene"]),
}


def faults(screen, *sizes):
    found = []
    for size in sizes:
        screen.page.set_viewport_size(size)
        found += screen.page.evaluate(SMALL_TARGETS) + screen.page.evaluate(BROKEN_WORDS)
        assert screen.page.evaluate(SHELL_IN_SIGHT), size
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_target_is_as_big_as_a_finger_and_nothing_is_cut_off(serve, look, game):
    seat, lines = GAMES[game]
    box = serve(game)
    box.play(*(f"Sensei, {line}" for line in lines))
    screen = look(box)
    screen.page.locator("main.at-table > *").first.wait_for()
    assert faults(screen, TABLET, SIDEWAYS, PHONE) == []
    assert faults(screen.sit(seat), SIDEWAYS, PHONE) == []


def test_a_fault_leaves_room_for_the_name_of_the_seat(serve, look):
    box = serve("raid")
    box.loop.put(Health("microphone", "There is no microphone.", "Plug one in."))
    screen = look(box, "Defender")
    screen.button("There is no microphone.").wait_for()
    assert faults(screen, PHONE, SIDEWAYS) == []
    assert screen.page.locator("header h1 span").last.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_a_new_phone_pairs_sideways_and_is_offered_a_seat_and_the_lesson(serve, look):
    box = serve("shinobishonen")
    phone = look(box, url=f"http://127.0.0.1:{box.port}/")
    phone.page.set_viewport_size(SIDEWAYS)
    for part in (phone.page.get_by_label("Pairing code"), phone.page.get_by_role("button")):
        expect(part).to_be_in_viewport(ratio=1)
    phone.page.goto(box.url)
    assert phone.misfits("Take the seat: Day", "How to play") == []
    phone.tap("Seats")
    expect(phone.page.get_by_role("img", name="A QR code")).to_be_in_viewport(ratio=1)
    phone.tap("Close", "Take the seat: Day")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Day")
    box.play("Sensei, read the scroll")
    phone.tap("Read it whole")
    expect(phone.page.get_by_role("dialog")).to_contain_text(box.said[-1])


def test_five_minutes_are_added_by_one_tap(serve, look):
    box = serve(started=True)
    box.skip(1800)
    look(box).tap("Add five minutes")
    wait_for(lambda: box.view().outcome is None)
    assert 280 < box.view().seconds_left <= 300


def test_a_control_stays_under_the_finger_that_tapped_it(serve, look):
    box = serve("shinobishonen")
    day = look(box, "Day")
    day.tap("Moon")
    more = day.button("Heart strength: more")
    more.click(trial=True)
    day.stop_time()
    before = more.bounding_box()
    day.page.mouse.click(before["x"] + 20, before["y"] + 20)
    box.play("Sensei, write Moon body quiet as snow")  # it is drawn above the heart
    day.button("Erase: quiet as snow").wait_for()
    assert more.bounding_box() == pytest.approx(before, abs=1)
