import re

from playwright.sync_api import expect

from companion.page.keys import FILE_NAME

HIDDEN_FIGURE = re.compile(r'"hidden":true|"kind":"(daimyo|wife)"')


def headline(screen):
    return screen.page.locator(".heading b")


def test_a_match_by_taps_from_an_empty_manor(serve, look):
    box = serve("raid")
    table, one, two = look(box), look(box, "Attacker"), look(box, "Defender")
    two.tap("Bedroom", "Daimyo: more", "Close", "Barracks")
    for count in range(1, 14):
        two.tap("Samurai: more")
        expect(two.page.get_by_role("group", name="Samurai")).to_contain_text(f"−{count}+")
    two.tap("Close")
    expect(one.page.locator(".heading")).to_contain_text("you are player one · the defender is placing")
    two.tap("Start the raid")
    question = two.page.get_by_role("group", name="The question")
    expect(question.get_by_role("status")).to_be_in_viewport(ratio=1)
    assert two.misfits("Yes", "No") == []
    two.double_tap("Yes")
    expect(headline(table)).to_contain_text("Turn 1")

    one.tap("Barracks", "Walks in")
    expect(two.page.get_by_role("group", name="The question")).to_contain_text("Another seat answers")
    one.tap("Yes")
    expect(table.part("Barracks").get_by_role("img")).to_have_count(14)
    assert table.misfits("Next turn", "Undo") == []
    expect(one.part("Bedroom").get_by_role("img")).to_have_accessible_name("Blinded")
    assert HIDDEN_FIGURE.search(two.bytes_received)
    assert not HIDDEN_FIGURE.search(table.bytes_received + one.bytes_received)

    two.tap("Bedroom", "Reveal", "Yes: Reveal")
    table.page.get_by_role("button", name=re.compile("^Daimyo")).wait_for()
    box.play("Sensei, the Daimyo is asleep")  # whatever the secret dice made of him
    box.dice(6, 6, 6, 1)
    one.page.get_by_role("button", name="Daimyo, asleep").click()
    one.tap("Kill")
    expect(headline(table)).to_have_text("The attacker wins")

    table.tap("Switch sides", "Yes: Switch sides")
    expect(one.page.get_by_role("heading", level=1)).to_have_text("Defender")
    one.tap("Place at random")
    expect(one.part("Place your figures")).to_contain_text("Daimyo 1 of 1")
    one.tap("Start the raid")
    two.tap("Concede", "Yes: Concede")
    expect(headline(table)).to_have_text("Player one, the defender, wins the match")


def test_the_attackers_bytes_do_not_depend_on_the_placement(serve, connect, home):
    def seen_after(line):
        box = serve("raid")
        attacker, defender = connect(box).sit("attacker"), connect(box).sit("defender")
        assert attacker.tell(line) == connect(box).tell(line) == "That is for another seat to do."
        assert defender.tell(line) is None
        frames = connect(box, attacker.key).frame, connect(box).frame
        box.close()
        (home / FILE_NAME).unlink()
        return frames

    assert seen_after("place the Daimyo in the shrine") == seen_after("place a samurai in the dojo")


def test_no_other_button_takes_the_place_of_take_the_prize(serve, look):
    box = serve("raid")
    box.play(*(f"Sensei, {line}" for line in ("mission theft", "place the prize in the garden", "start", "yes")))
    table = look(box)
    place = table.button("Take the prize").bounding_box()
    box.play("Sensei, ninja takes the prize")
    table.button("Escape: Ninja 1").wait_for()
    assert table.button("Take the prize").bounding_box()["x"] == place["x"]
    assert table.misfits("Escape: Ninja 1") == []
