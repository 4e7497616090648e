"""Names, counters and notes on the page."""

import json

from playwright.sync_api import expect

PRIVATE = "I mean to betray them"


def texts(page):
    return [note["text"] for note in page.notebook["notes"]]


def test_a_seats_note_reaches_no_other_screen_and_is_never_said(pages):
    opened = pages(started=True).play("Sensei, note: they meet at dawn")
    table, red, blue = opened.open("table", "red", "blue")
    assert red.tap("note", note=f"{PRIVATE} soon") is None
    assert red.tell(f"correct the note: {PRIVATE}") is None
    assert PRIVATE in red.tell("what did I note about betray?")
    assert blue.tell("what did we note about betray?") == "I have no such note."
    assert blue.tap("remove_note", about="2") == table.tap("remove_note", about="2") == "I have no such note."
    assert "not the table's" in table.tap("undo")
    opened.play("Sensei, read the notes", "Sensei, what did we note about betray?", "Sensei, recap")
    opened.play("Sensei, undo", "Sensei, redo", "Sensei, what did you just do?")
    assert texts(red) == ["they meet at dawn", PRIVATE]
    assert texts(table) == texts(blue) == ["they meet at dawn"]
    shown = [opened.sitting.lines, table.frame, blue.frame, str(opened.table.chronicle(opened.table.position.sitting))]
    assert "mean to" not in json.dumps(shown)


def test_a_private_note_follows_its_player_when_the_sides_are_switched(pages):
    opened = pages("raid", started=True)
    first, second = opened.open("defender", "attacker")
    assert first.tap("note", note=PRIVATE) is None
    opened.play("Sensei, the attacker wins", "yes", "Sensei, switch sides")
    assert (first.frame["seat"], texts(first), texts(second)) == ("attacker", [PRIVATE], [])


def test_a_seat_changes_only_its_own_name_and_notes(pages):
    opened = pages(started=True).play("Sensei, note: they meet at dawn")
    (red,) = opened.open("red")
    assert red.tell("call me Kestrel") is None
    assert "only its own name" in red.tell("Blue is called Fool")
    assert "is the table's" in red.tap("remove_note", about="1")
    assert red.frame["names"] == {"red": "Kestrel"}
    assert red.frame["seats"][0]["title"] == "Kestrel"


def test_they_are_kept_by_tapping_and_stay_text(serve, look):
    box = serve(started=True)
    table, phone = look(box), look(box, "Blue")
    table.tap("More", "Names…")
    table.write("Red's name", "<i>Kes</i>")
    table.tap("Close", "More", "Counters…")
    table.write("A new counter's name", "Alarm")
    table.tap("Alarm: more")
    expect(phone.page.get_by_role("group", name="Counters and mission")).to_have_text("Alarm 1")
    table.tap("Close", "Notes")
    table.write("A note for everyone", "<b>the well</b>")
    table.tap("Correct note 1")
    table.write("Note 1", "<b>the wall</b>")
    phone.tap("More", "Notes…")
    expect(phone.page.get_by_role("dialog")).to_contain_text("<b>the wall</b>")
    table.tap("Remove note 1")
    expect(phone.page.get_by_role("dialog")).not_to_contain_text("the wall")
    table.tap("Close")
    expect(table.page.locator("main")).to_contain_text("<i>Kes</i>")
