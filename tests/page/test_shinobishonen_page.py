from itertools import product

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"
LINE = "A line about his body"


def test_a_story_by_taps_from_a_blank_scroll_through_its_climax(serve, look):
    box = serve("shinobishonen", dice=[4, 4, 4, 4, 1, 1, 1, 2, 3, 4])
    table, day = look(box), look(box, "Day")
    moon_body = table.page.get_by_role("group", name="Moon body")

    day.tap("Moon")
    day.choose("Age", 19)
    table.tap("The Sun")
    day.tap("Body strength: more")
    expect(moon_body).to_contain_text("1'1")
    day.field(LINE).fill(MARKUP)
    day.tap("Sun", "Moon")
    expect(day.field(LINE)).to_have_value(MARKUP)
    expect(day.page.locator(".unsaved")).to_have_count(1)
    for lines, text in enumerate((MARKUP, "scarred"), 1):
        day.write(LINE, text)
        expect(moon_body.get_by_role("listitem")).to_have_count(lines)
        expect(day.field(LINE)).to_have_value("")
    assert table.page.locator("main img, main li b").count() == 0
    day.double_tap(f"Erase: {MARKUP}")
    expect(moon_body.get_by_role("listitem")).to_have_text(["scarred"])

    table.tap("Sting shame")
    expect(table.page.get_by_role("group", name="Shame")).to_contain_text("1'1stung")
    day.tap("Play")
    expect(day.part("Turmoil and shame")).to_contain_text("1'1stung")
    day.button("Test 1'0").wait_for()  # the Sun's, whom Night plays
    day.choose("Who", "moon")
    day.tap("Written lines: more", "Test 1'2")
    expect(table.page.get_by_role("group", name="The last dice")).to_contain_text("Endured")
    expect(day.button("Test 1'0")).to_be_visible()
    table.double_tap("Seize the hour")
    assert box.view().seized == ("horse",)

    table.tap("More", "Correct turmoil or shame", "Turmoil")
    table.choose("What value?", "5'0")
    table.tap("Correct turmoil or shame", "No")
    table.double_tap("Begin the climax")
    for left in range(5, 0, -1):
        screen = day if left % 2 else table
        expect(screen.page.locator(".standing")).to_contain_text(f"The climax: {left} hour")
        screen.tap("Next hour")
    expect(table.page.get_by_role("group", name="Turmoil")).to_contain_text("1'0")
    assert (box.view().ages["moon"], box.view().cast["night"]) == (19, "sun")

    box.play("Sensei, set the hour to Tiger", "Sensei, next hour")
    table.page.get_by_role("group", name="The question").get_by_role("button", name="Moon").click()
    expect(table.button("The Moon")).to_have_attribute("aria-pressed", "true")

    for who, domain, _ in product(("Moon", "Sun"), ("body", "heart", "mind"), range(4)):
        box.play(f"Sensei, write {who} {domain} he remembers the burning of the eastern granary")
    expect(table.page.get_by_role("listitem")).to_have_count(25)
    assert table.misfits("Next hour", "Test") == []
    expect(table.page.get_by_role("group", name="Shame")).to_be_in_viewport(ratio=1)
