import threading

from playwright.sync_api import expect

from tests.page.served import PHONE, SIDEWAYS

COUNT_FLIGHTS = """() => {
  const animate = Element.prototype.animate;
  window.flights = 0;
  Element.prototype.animate = function (...given) { window.flights++; return animate.apply(this, given); };
}"""


def test_two_exams_by_taps_with_a_spoken_call_beside_them(serve, look):
    box = serve()
    table, red, blue = look(box), look(box, "Red"), look(box, "Blue")
    table.page.evaluate(COUNT_FLIGHTS)
    table.tap("Green!")
    blue.tap("Blue! Answer the roll call")
    expect(red.page.get_by_role("group", name="The roll call")).to_have_text("Roll callRedBlue ✓Green ✓")
    red.double_tap("Red! Answer the roll call")
    expect(blue.part("You")).to_contain_text("Front RedTeam score 0You are Enemy")
    expect(red.button("Ninja Down")).to_have_count(0)

    blue.tap("Enemy!")
    expect(table.part("Red").get_by_role("img")).to_have_accessible_name("4 stars")
    assert table.page.evaluate("flights") == 1
    expect(table.page.get_by_role("contentinfo")).to_contain_text("heard Enemy (Blue)")
    red.double_tap("Blue, Front!")
    box.play("Cheat!")
    expect(red.part("You")).to_contain_text("Front BlueTeam score 3")
    red.tap("Undo")
    expect(red.alert).to_contain_text("only its own last step")

    table.tap("Recent calls")
    table.page.get_by_role("listitem", name="Enemy!").get_by_role("button", name="Strike out").click()
    expect(red.part("You")).to_contain_text("Team score 2")
    red.tap("Pass!")
    expect(table.part("The exam in a chart").locator("figure.chart .strip")).to_have_count(3)

    blue.tap("Blue! Answer the roll call")
    expect(table.page.get_by_role("group", name="The roll call")).to_contain_text("Blue ✓")
    table.tap("Again")
    red.button("Blue, Front!").wait_for()
    box.skip(1800)
    expect(red.part("You")).to_contain_text("failed")
    red.tap("History")
    history = red.page.get_by_role("dialog")
    expect(history).to_contain_text("Best score 2")
    expect(history.get_by_role("img")).to_have_accessible_name("Scores of 2 games")
    assert box.said.count("Red's seat is taken.") == 1


def test_a_call_that_changes_under_a_finger_is_not_made_and_a_full_table_fits(serve, look):
    box = serve(started=True)
    box.play("Yellow!", "Purple!")
    blue = look(box, "Blue")
    point = blue.button("Point!").bounding_box()
    blue.stop_time()
    box.play("Blue, Front!")
    blue.button("Red, Front!").wait_for()
    blue.page.mouse.click(point["x"] + 40, point["y"] + 20)
    blue.start_time()
    tags = [f"{colour}, Front!" for colour in ("Red", "Green", "Yellow", "Purple")]
    for size in (SIDEWAYS, PHONE):
        blue.page.set_viewport_size(size)
        assert blue.misfits(*tags, "Undo") == []
    assert (box.view().front, box.view().score) == ("blue", 1)


def test_the_team_its_roles_and_the_warnings_are_changed_by_taps(serve, look):
    box = serve(started=True)
    box.play("Cheat!")
    table = look(box)
    table.tap("Team")
    table.write("A new Role, named for its shout", "Trap")
    table.tap("Yellow joins")
    expect(table.part("Yellow")).to_contain_text("Trap")
    table.tap("Team", "Green leaves", "Yes: Leave the exam")
    expect(table.part("Blue")).to_contain_text("Enemy, Cheat")
    table.tap("Team", "Drop Trap")
    expect(table.part("Yellow")).to_contain_text("Cheat")
    table.tap("Settings", "2:00")
    expect(table.button("2:00")).to_have_attribute("aria-pressed", "true")
    assert box.view().warnings == (900, 600, 300, 120, 60, 30)


def at_once(box, *taps):
    """Each phone taps before the box has taken any of it, and the box then takes them in this order."""
    held = threading.Event()
    for screen, name in taps:
        screen.button(name).click(trial=True)
    box.loop.put(lambda: held.wait(10))
    for screen, name in taps:
        with screen.sending():
            screen.button(name).dispatch_event("click")
    held.set()


def test_two_phones_at_once_both_throw_and_a_throw_that_crosses_a_tag_is_refused(serve, look):
    box = serve(started=True)
    red, blue, green = (look(box, seat) for seat in ("Red", "Blue", "Green"))
    at_once(box, (blue, "Point!"), (green, "Point!"))
    expect(red.part("You")).to_contain_text("Front RedTeam score 2")
    assert box.view().stars == {"red": 5, "blue": 2, "green": 2}

    at_once(box, (red, "Blue, Front!"), (blue, "Point!"))
    expect(blue.alert).to_be_visible()
    assert (box.view().front, box.view().score) == ("blue", 3)


def test_a_lesson_is_read_whole_on_every_screen_and_gone_through_by_taps(serve, look):
    box = serve()
    table, red = look(box), look(box, "Red")
    on_table, on_phone = (screen.page.get_by_role("group", name="The lesson") for screen in (table, red))
    box.play("Sensei, how do we play")
    table.tap("Next")
    expect(on_phone).to_contain_text("Your mission")
    table.tap("Next")
    for lesson in (on_table, on_phone):
        expect(lesson).to_contain_text("Take a colour each, Red, Blue and Green, and shout it.")
        expect(lesson).to_be_in_viewport(ratio=1)
    assert red.misfits("Red! Answer the roll call") == []
    table.tap("Start")
    expect(on_phone).to_contain_text("shout Point")
    table.tap("Skip")
    expect(on_table).to_contain_text("shout Problem")
    table.tap("Stop teaching")
    expect(on_phone).to_have_count(0)
