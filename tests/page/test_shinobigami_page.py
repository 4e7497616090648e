import json

from playwright.sync_api import expect

from companion.page.keys import FILE_NAME

SECRET = "You opened the <i>north</i> gate"
BLUES_SHEET = b"""
name = "Blue"
clan = "Oni"
skills = ["Shuriken"]
ninpo = [{ name = "Hail", skill = "Shuriken", range = 2, damage = "ranged" }]
"""


def frames(screen):
    return [message for message in map(json.loads, screen.received) if message["type"] == "frame"]


def test_a_session_by_taps_from_the_first_ninja_to_merit(serve, look):
    box = serve("shinobigami")
    table = look(box)
    table.choose("Clan", "kurama")
    table.write("A colour or a name", "Red")
    table.part("Red").wait_for()
    table.tap("Seats")
    table.write("A colour or a name", "Red")
    expect(table.alert).to_contain_text("Red is playing already")
    expect(table.field("A colour or a name")).to_have_value("Red")
    table.write("A colour or a name", "Blue")
    table.tap("Close")
    red, blue, master = look(box, "Red"), look(box, "Blue"), look(box, "Game master")

    red.tap("Sheet", "Blade")
    red.choose("Close Combat Attack's skill", "blade")
    red.write("Ohgi effect", "Petals cut")
    expect(red.page.locator(".unsaved")).to_have_count(0)
    blue.tap("Sheet")
    sheet = {"name": "blue.toml", "mimeType": "text/plain", "buffer": BLUES_SHEET}
    blue.page.locator("[type=file]").set_input_files(sheet)
    expect(blue.part("Ninpo")).to_contain_text("Hail")
    master.tap("Hand out")
    master.write("Blue's Secret", SECRET)
    master.button("Clear the Secret").wait_for()

    table.double_tap("Next scene")
    expect(table.page.locator(".progress")).to_contain_text("Red's scene")
    assert "north" not in red.bytes_received
    box.dice(5, 6)
    red.tap("Play", "Seek a Secret")
    red.choose("Which skill?", "blade")
    red.tap("Seek a Secret", "Secrets")
    expect(red.part("Blue")).to_contain_text(SECRET)

    red.tap("Play", "Next scene")
    box.dice(5, 6, 1, 2)
    blue.tap("Play", "Bond")
    blue.choose("Which skill?", "shuriken")
    blue.tap("Bond", "Mistrust")
    expect(table.part("Blue")).to_contain_text("Mistrust for Red")

    master.tap("Run", "Start combat")
    red.tap("Plot 3")
    for screen in (table, master):
        expect(screen.part("The Plot track")).to_contain_text("PlottedRed")
        assert not any(frame["view"]["combat"]["plots"] for frame in frames(screen) if frame["view"]["combat"])
    blue.tap("Plot 3")
    box.dice(5, 6)
    blue.tap("Hail")
    expect(table.page.locator(".progress")).to_contain_text("Red rolls Shuriken")
    red.tap("Take the hit", "Lose a Life Point", "Sorcery")
    box.dice(2, 2)
    red.tap("Attack")  # Red is out, but strikes back on the same Plot
    blue.tap("Claim the Prize")
    expect(table.page.locator(".progress")).to_contain_text("Blue has the Prize")

    master.tap("Start the Climax", "Yes: Start the Climax")
    red.tap("Plot 5")
    blue.tap("Plot 1")
    expect(red.part("The Plot track")).to_contain_text("Plot 1Blue")
    red.tap("Use the Ohgi", "Yes: Use the Ohgi", "Flashback", "Yes: Flashback")
    expect(table.part("Red")).to_contain_text("Secret is out")
    master.tap("End combat", "Yes: End combat")
    blue.tap("Earn merit", "Mission", "Earn merit")
    expect(table.part("Blue")).to_contain_text("Merit 1")
    table.tap("End the session", "Yes: End the session")
    expect(table.page.locator(".progress")).to_contain_text("The session is over")
    assert not any(word in table.bytes_received + " ".join(box.said) for word in ("north", "Petals cut"))


def test_a_chosen_target_who_drops_out_is_not_exchanged_and_a_full_cast_fits(serve, look):
    box = serve("shinobigami")
    players = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange"]
    box.play(*(f"Sensei, {who} joins Oni" for who in players))
    box.play(*(f"Sensei, {name} belongs to the game master" for name in ["Crow", "Viper", "Monk", "Widow", "Fox"]))
    box.play(*(f"Sensei, {who} plots {5 - plot}" for plot, who in enumerate(players[:4])), "Sensei, that is everyone")
    table = look(box)
    assert table.misfits("Red: Attack", "Next round", "Act: Red") == []
    table.tap("Red: Attack")
    table.page.get_by_role("dialog").wait_for()
    blue = table.button("Blue").bounding_box()
    table.stop_time()
    box.play("Sensei, Blue withdraws")
    expect(table.button("Blue")).to_have_count(0)
    table.page.mouse.click(blue["x"] + 20, blue["y"] + 20)
    table.start_time()
    box.dice(2, 4)
    table.tap("Yellow")
    expect(table.page.locator(".heard")).to_contain_text("Red attacks Yellow")
    assert len(box.view().combat.out) == 1


def test_a_seat_is_refused_what_is_anothers(serve, connect):
    box = serve("shinobigami")
    box.play(
        *(
            f"Sensei, {line}"
            for line in ("Red joins Kurama", "Blue joins Oni", f"Blue Secret is {SECRET}", "start combat")
        )
    )
    before = box.view("gm")
    for client in (connect(box).sit("red"), connect(box)):
        for line in ("Blue plots one", "Red knows the Secret of Blue", "Blue Secret is nothing"):
            assert client.tell(line) == "That is for another seat to do."
    assert box.view("gm") == before


def test_the_tables_bytes_do_not_depend_on_a_plot(serve, connect, home):
    def seen_after(plot):
        box = serve("shinobigami")
        box.play("Sensei, Red joins Kurama", "Sensei, Blue joins Oni", "Sensei, start combat")
        blue, red = connect(box).sit("blue"), connect(box).sit("red")
        assert red.tell(f"Red plots {plot}") is None
        frame = blue.until(lambda frame: frame["view"]["combat"]["plotted"]), connect(box).frame
        box.close()
        (home / FILE_NAME).unlink()
        return frame

    assert seen_after(1) == seen_after(6)
