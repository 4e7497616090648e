"""The chronicle and its chart, in a real browser."""

from playwright.sync_api import expect

from tests.page.served import PHONE


def test_history_opens_a_chronicle_whose_chart_fits_a_phone_and_whose_text_stays_text(serve, look):
    box = serve(level=2, started=True)
    box.play("Sensei, give us a mission", "Sensei, note: the <b>well</b> is dry")
    for line in ("blue: Point!", "Green, Front!", "red: Problem!"):
        box.skip(40)
        box.play(line)
    screen = look(box)
    dialog = screen.page.get_by_role("dialog")
    screen.tap("History", "This game so far")
    expect(dialog).to_contain_text(box.on_loop(lambda: box.table.ledger.house.mission))
    expect(dialog).to_contain_text("the <b>well</b> is dry")

    screen.tap("Close")
    box.play("Pass!")
    expect(screen.page.locator("main .chart .strip")).to_have_count(3)
    screen.page.set_viewport_size(PHONE)
    screen.tap("History", "Level 2, Red 2, Blue 1, Green 0")
    red = dialog.get_by_role("img", name="Red, from 3 to 2, with a low of 2 and a high of 4, 1 Tag, 1 Problem")
    expect(red.locator(".shading")).to_have_count(1)
    expect(red.locator(".call")).to_have_count(2)
    line, frame = red.locator(".lines path").bounding_box(), dialog.bounding_box()
    assert 0.7 * frame["width"] < line["width"] < frame["width"]
