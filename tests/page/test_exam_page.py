import re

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
    expect(table.part("Throws over time").get_by_role("img")).to_have_attribute("aria-label", re.compile("^2 throws"))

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
