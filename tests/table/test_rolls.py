import random

import pytest

from companion.cli.roll import roll
from companion.games import dice
from companion.grammar.notation import Unreadable, find_roll, read_roll
from companion.table.roller import Roller
from tests.runner import Sitting


@pytest.mark.parametrize(
    ("asked", "faces", "sides", "total", "said"),
    [
        ("roll three d six", [1, 2, 6], 6, 9, "One, two, six. Total nine."),
        ("roll a d twenty", [17], 20, 17, "Seventeen."),
        ("roll d100", [100], 100, 100, "One hundred."),
        ("roll a d sixty six", [5, 2], 6, 52, "Five and two. Total fifty two."),
        ("roll 3d6 - 2", [1, 2, 6], 6, 7, "One, two, six, minus two. Total seven."),
        ("roll 1d20-1>=10", [10], 20, 9, "Ten, minus one. Total nine, against ten. Failure."),
        ("roll 2d6+1>=9", [4, 4], 6, 9, "Four and four, plus one. Total nine, against nine. Success."),
        ("roll 1d100<=40", [40], 100, 40, "Forty. Total forty, against forty. Success."),
        ("roll 2d20kh1", [3, 18], 20, 18, "Three and eighteen, keeping eighteen."),
        ("roll 4d6dl1", [3, 1, 5, 2], 6, 10, "Three, one, five, two, keeping five, three, two. Total ten."),
        ("roll d8 + d4 - 1d6", [8, 1, 3], None, 6, "Eight, one, three. Total six."),
        ("roll twelve dice", [2] * 12, 6, 24, "Total twenty four."),
        ("roll against seven", [6, 6], 6, 12, "Six and six. Total twelve, against seven. Critical."),
        ("roll 3+2d6", [1, 2], 6, 6, "One and two, plus three. Total six."),
        ("roll ２ｄ６＋１", [1, 2], 6, 4, "One and two, plus one. Total four."),
        ("roll a dice", [5], 6, 5, "Five."),
        ("flip a coin", [2], 2, 2, "Tails."),
        ("I rolled four and five target nine", [], 6, 9, "Total nine, against nine. Success."),
    ],
)
def test_any_dice(asked, faces, sides, total, said):
    sitting = Sitting(dice=faces).play(f"Sensei, {asked}")
    (rolled,) = sitting.events("rolled")
    assert (rolled.get("sides"), rolled["total"], sitting.said, [*sitting.faces]) == (sides, total, [said], [])


@pytest.mark.parametrize(
    ("said", "notation"),
    [
        ("could you throw three twenty-sided dice and add two", "3d20+2"),
        ("give me a pair of dice against a seven, minus one", "2d6-1>=7"),
        ("Roll 2 D-10s, please", "2d10"),
        ("a d20 with advantage plus five", "2d20kh1+5"),
        ("percentile dice", "d100"),
        ("a d eight and a d six", "d8+d6"),
    ],
)
def test_dice_are_found_in_a_sentence(said, notation):
    assert find_roll(said)[0] == read_roll(notation)


@pytest.mark.parametrize("said", ["I rolled three six", "we'd six of them", "Red 6", "the guards die", "add 5"])
def test_other_talk_holds_no_dice(said):
    assert find_roll(said) is None


@pytest.mark.parametrize(
    ("written", "part"),
    [
        ("2d6*2", "*2"),
        ("2 * 1d6", "2 *"),
        ("2d6+(1-2)", "+(1-2)"),
        ("1d20+5 t6", "t6"),
        ("2d6/2", "/2"),
        ("1.5d6", "1.5"),
    ],
)
def test_play_and_the_command_line_refuse_what_they_cannot_read_and_name_it(written, part):
    sitting = Sitting().play(f"Sensei, roll {written}", f"Sensei, could you roll {written}")
    with pytest.raises(Unreadable) as refusal:
        roll([written])
    assert f'"{part}"' in str(refusal.value)
    assert (sitting.said, sitting.events("rolled")) == ([str(refusal.value)] * 2, [])


def test_a_roll_past_the_limits_is_refused_aloud():
    sitting = Sitting().play(*(f"Sensei, roll {what}" for what in ("101d6", "0d6", "d1", "2d6kh3", "2d6+99999")))
    assert ([text.split()[1] for text in sitting.said], sitting.events("rolled")) == (
        ["roll", "roll", "dice", "at", "modifier"],
        [],
    )


def test_any_text_gives_a_roll_an_objection_or_nothing():
    rng, totals = random.Random(3), []
    for _ in range(3000):
        text = "".join(rng.choices(["d", "d6", "2", "0", "66", "kh", "dl", "+", "-", " ", ">=", "<", "%"], k=5))
        try:
            command = read_roll(text)
        except Unreadable:
            continue
        if command and not dice.objection(command):
            totals.append(dice.roll(command, Roller((), [])).total)
            assert [*dice.tell_roll(dice.roll(command, Roller((), [])))][-1].text
    assert len(totals) > 20 and None not in totals


def test_roll_again_rolls_afresh_and_never_plays_a_step_twice():
    sitting = Sitting("shinobishonen", dice=[6, 3, 4, 4, 1, 2, 3]).play("Sensei, roll again")
    assert sitting.said == ["Nothing has been rolled yet."]
    sitting.play("Sensei, I rolled one and two plus one", "Sensei, roll again")
    assert [line["total"] for line in sitting.events("rolled")] == [4, 10]
    sitting.play("Sensei, sting shame", "Sensei, roll again")
    assert sitting.said[-1] == "That roll has changed the game. Undo it first."


def test_a_roll_that_the_grammar_has_is_quoted_as_it_was_said():
    assert Sitting().play("Sensei, roll a die").events("heard")[0]["text"] == "roll a die"
