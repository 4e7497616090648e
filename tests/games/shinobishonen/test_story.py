"""Two days of one story, over two evenings, on a journal on disk."""

from tests.runner import Sitting

STING = {1: [1, 1, 2, 3, 4], 2: [2, 2, 1, 3, 4], 3: [4, 4, 1, 2, 3], 5: [4, 4, 4, 4, 1]}
ONE_DAY = ["ram", "monkey", "cock", "dog", "boar", "rat", "ox", "tiger", "hare", "dragon", "serpent", "horse"]


def test_a_story_of_two_days_with_a_restart_in_the_middle(tmp_path):
    sitting = Sitting("shinobishonen", journal=tmp_path / "journal.sqlite3")
    hours = []

    def say(*commands, sting=None):
        sitting.faces.extend(STING.get(sting, ()))
        sitting.play(*(f"Sensei, {command}" for command in commands))

    def scene(turmoil_sting, shame_sting):
        say("sting turmoil", sting=turmoil_sting)
        say("sting shame", "next hour", sting=shame_sting)
        hours.append(sitting.state["hour"])

    say("Moon is nineteen", "Sun is twenty two", "call this story Plum Rain")
    say("set Moon body strength to three zero", "set Moon heart strength to two one", "write Sun heart A father's oath")
    say("test Moon body strength", sting=3)
    for _ in range(12):
        scene(3, 2)
    assert (sitting.state["turmoil"], sitting.state["shame"]) == ("3'0", "2'0")
    say("seize the hour", "sting turmoil", sting=5)
    first_evening = sitting.state

    sitting.restart()
    assert sitting.state == first_evening
    assert (
        "Day 2. The hour of the Horse. Turmoil is three triangles and one line. Shame is two triangles."
        in sitting.said[-1]
    )
    scene(None, 1)  # turmoil was stung in this hour, before the restart
    say("test Sun heart resilience with one line", sting=3)
    for _ in range(5):
        scene(5, 3)
    assert (sitting.state["hour"], sitting.state["turmoil"], sitting.state["shame"]) == ("rat", "5'0", "3'0")
    say("begin the climax")
    for _ in range(5):
        scene(1, 1)
    assert sitting.state["turmoil"] == "1'0"
    scene(2, 1)

    assert hours == ONE_DAY * 2
    assert [roll["outcome"] for roll in sitting.events("rolled") if "outcome" in roll] == ["endured", "suffered"]
    assert [text.split(".")[0] for text in sitting.said if "sets the scenes" in text] == ["Sunset", "Sunrise"] * 2
    assert (sitting.state["day"], sitting.state["turmoil"], sitting.state["shame"]) == (3, "1'1", "3'0")
    assert sitting.state["scroll"]["sun"]["heart"]["written"] == ["A father's oath"]
    assert not sitting.faces and not sitting.notices


def test_a_story_that_is_opened_again_keeps_its_one_line_in_the_history():
    lines = "call this story Plum Rain", "new story", "next hour", "open Plum Rain", "next hour", "new story"
    table = Sitting("shinobishonen").play(*(f"Sensei, {line}" for line in lines)).table
    summaries = sorted(each.record.summary for each in table.history("shinobishonen", 10)[0] if each.record)
    assert summaries == ["Plum Rain, day 1, hour of the Ram", "Story 2, day 1, hour of the Ram"]
