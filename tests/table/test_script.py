import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.errors import UserError
from companion.inputs import Action, Gesture, Line
from companion.play.replay import play_script
from companion.table.script import Utterance, Wait, parse_line, read_script
from tests.runner import Sitting

SCRIPT = "# a comment\nblue: Point!  # whose voice\n\nwait 90\npress dice\nhold blue\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    path = tmp_path / "exam.txt"
    path.write_bytes((SCRIPT.upper() + "# café").replace("\n", ending).encode(encoding))
    gestures = Gesture("dice", Action.PRESS), Gesture("blue", Action.HOLD)
    assert read_script(path) == [Utterance("POINT!", "blue"), Wait(90), *gestures]


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("Wait 1.5", 1.5),
        ("wait 1,5", 1.5),
        ("wait 1,800", 1800),
        ("wait ninety-five.", 95),
        ("wait 2 minutes", 120),
        ("wait 1 hour", 3600),
        ("wait a minute", 60),
        ("Wait for half an hour.", 1800),
        ("wait 1h30m", 5400),
        ("wait 1:30", 90),
        ("wait a minute and a half", 90),
        ("wait two and a half minutes", 150),
        ("wait 1 minute and 5 seconds", 65),
        ("wait 90s # c", 90),
    ],
)
def test_waits(line, seconds):
    assert parse_line(line) == Wait(seconds)


@pytest.mark.parametrize(
    "line",
    [
        "Wait!",
        "Wait, what?",
        "wait for the guard",
        "Wait a minute!",
        "Wait a second, I'm lost",
        "Wait, 3 guards?",
        "Hold on!",
        "hold the gate",
    ],
)
def test_talk_that_begins_like_a_direction_is_talk(line):
    assert parse_line(line) == Utterance(line)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("wait soon", "wait 90"),
        ("wait a few minutes", "wait 90"),
        ("wait 2 days", "wait 90"),
        ("wait 25 hours", "86400"),
        ("wait -5", "from 0"),
        ("wait 999999", "86400"),
        ("press bleu", 'mean "blue"'),
    ],
)
def test_a_slip_is_refused_with_its_line(tmp_path, line, message):
    path = tmp_path / "exam.txt"
    path.write_text(f"Point!\n{line}\n")
    with pytest.raises(UserError, match=rf"exam.txt, line 2: .*{message}"):
        read_script(path)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("You are agent #7", "You are agent #7"),
        ("You are agent # 7", "You are agent # 7"),
        ("You wrote C# for #them  # a comment", "You wrote C# for #them"),
        ("You did it # a comment", "You did it"),
        ("You did it\x1b[2J.", "You did it [2J."),
    ],
)
def test_free_text_is_kept_as_typed_but_for_comments_and_controls(typed, kept):
    sitting = Sitting("shinobigami").play(f"red: Sensei, Red Secret is {typed}", "Sensei, Blue joins Oni #a comment")
    ninjas = sitting.view("gm")["ninjas"]
    assert (ninjas["red"]["secret"], list(ninjas)) == (kept, ["red", "blue"])


def test_a_line_that_is_not_understood_is_placed_and_never_quoted(tmp_path):
    path = tmp_path / "secrets.txt"
    path.write_text("\nSensei, Herron Secret is You sold the scroll")
    sitting = Sitting("shinobigami")
    play_script(sitting.table, [*read_script(path), Line("place the daimyo in the bedrom", addressed=True)])
    assert [notice.partition(" is not")[0] for notice in sitting.notices] == [f"{path}, line 2,", "That"]
    assert sitting.said[0].startswith("That may hold a Secret or an Ohgi, so I have done nothing with it.")
    assert sitting.said[1:] == ["I did not follow that. Ask me what I can do."]
    assert "scroll" not in " ".join(sitting.said + sitting.notices)


@given(st.sampled_from(["", "wait ", "Sensei, ", "red: ", "hold "]), st.text(max_size=30))
def test_any_line_is_played_or_refused_with_a_message(lead, text):
    sitting = Sitting(started=True)
    try:
        sitting.play(lead + text)
    except UserError as error:
        assert "wait 90" in str(error) or "button" in str(error)
    assert sum(sitting.state["stars"].values()) == 9


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        ("Enemy! Ten guards on the roof", [("enemy", None)]),
        ("blue: Enemy! Ten guards on the roof! Run!", [("enemy", "blue")]),
        ("Cheat! Goal! The map was a fake, so find the real one.", [("cheat", None), ("goal", None)]),
        ("Blue, Front! You know the way.", [("front", None)]),
        ("The enemy is on the roof", []),
        ("The enemy! On the roof!", []),
        ("Enemy guards are on the roof!", []),
        ("Enemy, ten guards on the roof", []),
    ],
)
def test_a_shout_may_be_followed_by_its_explanation(line, heard):
    assert [(each["call"], each["by"]) for each in Sitting(started=True).play(line).events("heard")] == heard
