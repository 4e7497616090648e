"""Character sheets, as people type them."""

from pathlib import Path

import pytest
import tomlkit
from msgspec.structs import replace

from companion.errors import SecretError, UserError
from tests.furnished import furnished
from tests.runner import Sitting

SHEET = Path(__file__).parents[3] / "examples" / "shinobigami-sheet.toml"


@pytest.fixture
def load(tmp_path):
    def load(text, sitting=None):
        (tmp_path / "sheet.toml").write_text(text, encoding="utf-8")
        return (sitting or Sitting("shinobigami")).play(f"load {tmp_path / 'sheet.toml'}")

    return load


@pytest.mark.parametrize(
    ("text", "line", "cure"),
    [
        ('name = "Red"\nskills = [\n"Blade",\n"Footwerk",\n]', 4, '"Footwork"'),
        ('name = "Red"\nclan = "Kuruma"', 2, '"Kurama"'),
        ('name = "Red"\nskils = []', 2, '"skills"'),
        ('name = "Red"\n[[ninpo]]\nname = "A"\n[[ninpo]]\nname = "B"\nskill = "Blaid"', 6, '"Blade"'),
        ('[[ninja]]\nname = "Red"\n[[ninja]]\nname = "Blue"\n[ninja.ohgi]\nskill = "Sped"', 6, '"Speed"'),
        ('name = "Red"\n[emobonds]\nBlue = "Angr"', 3, '"Anger"'),
        ('[[ninja]]\nname = "Red"\n[[ninja]]\nname = "Ash"\ncolour = "red"', 4, "their own"),
        ('name = "Sensei"', 1, "another use"),
    ],
)
def test_a_slip_gets_its_line_and_the_nearest_name(load, text, line, cure):
    with pytest.raises(UserError, match=f"sheet.toml, line {line}: .*{cure}"):
        load(text)


def test_a_secret_that_is_too_long_is_not_quoted(load):
    with pytest.raises(UserError, match="line 2") as refusal:
        load(f'name = "Red"\nsecret = "{"traitor " * 100}"')
    assert "traitor" not in str(refusal.value)


def test_an_unfinished_sheet_is_warned_of_and_plays(load):
    sitting = load('Name = Red\nClan = "the lost ones"\nSkills = "rope work, SLEIGHT OF HAND"')
    assert "fewer than six skills" in sitting.said[-1]
    sitting.play("Sensei, Red checks Climbing with three three")
    assert sitting.events("rolled")[-1]["outcome"] == "success"


def test_the_sample_loads_with_no_warning_and_answers_to_name_and_colour(load):
    sitting = load(SHEET.read_text(encoding="utf-8"))
    assert sitting.said == ["I have Heron."]
    sitting.play("Sensei, Heron loses Stealth", "Sensei, Red loses Sorcery")
    assert sitting.state["ninjas"]["red"]["life"] == 4


def test_loading_again_heals_nobody(load):
    text = SHEET.read_text(encoding="utf-8")
    sitting = load(text).play("Sensei, Red loses Stealth")
    assert load(text, sitting).state["ninjas"]["red"]["lost"] == ["stealth"]


def test_a_new_character_in_a_colour_inherits_nothing(load):
    sitting = load('name = "Ash"\ncolour = "red"', furnished("shinobigami"))
    card = sitting.view("gm")["ninjas"]["red"]
    assert (card["name"], card["skills"], card["secret"]) == ("Ash", [], "")


def test_an_unchanged_file_changes_nothing_even_after_a_new_name(load):
    text = SHEET.read_text(encoding="utf-8")
    sitting = load(text).play("Sensei, Red has three merit", "Sensei, Red learns Poison", "Sensei, Red name is Crane.")
    played = sitting.play("Sensei, Red Secret is You are agent #7.").table.ledger.state
    assert load(text, sitting).table.ledger.state == played
    assert sitting.said[-1] == "I have Crane, as you left off."
    card = load(text.replace("Bicycle courier", "Florist"), sitting).view("gm")["ninjas"]["red"]
    assert (card["cover"], card["name"], card["merit"], len(card["skills"])) == ("Florist", "Crane", 3, 7)
    assert card["secret"] == "You are agent #7."


def test_an_unchanged_file_brings_back_nobody_who_retired(load):
    text = '[[ninja]]\nname = "Ash"\n[[ninja]]\nname = "Crow"'
    assert list(load(text, load(text).play("Sensei, Crow retires")).state["ninjas"]) == ["ash"]


def test_a_new_game_takes_its_secret_from_the_same_file_and_keeps_its_merit(load):
    text = SHEET.read_text(encoding="utf-8")
    sitting = load(text).play("Sensei, Red has three merit", "Sensei, cycle two", "Sensei, new game")
    assert sitting.view("gm")["ninjas"]["red"]["secret"] == ""
    card = load(text, sitting).view("gm")["ninjas"]["red"]
    assert (card["secret"], card["merit"]) == ("You are the one who sold it.", 3)


def test_a_backup_gives_the_same_characters_and_an_export_holds_no_secret(load):
    sitting = furnished("shinobigami").play("Sensei, Red feels Anger for Blue", "Sensei, Red knows Blue's Location")
    sitting.play(*(f"Sensei, Red suffers {ailment}" for ailment in ("Paralysis", "Curse", "Amnesia")))
    game, session = sitting.table.ledger.game, sitting.table.ledger.state
    assert sum(map(bool, session.ninjas["red"].ailments.values())) == 3
    held = {who: replace(ninja, loaded={}) for who, ninja in session.ninjas.items()}
    assert any(ninja.secret and ninja.ohgi and ninja.knows for ninja in held.values())
    for write, withheld in ((game.backup, {}), (game.export, {"secret": "", "ohgi": None})):
        loaded = load(tomlkit.dumps(write(session, None))).table.ledger.state.ninjas
        assert {who: replace(ninja, loaded={}) for who, ninja in loaded.items()} == {
            who: replace(ninja, **withheld) for who, ninja in held.items()
        }


def test_an_ailment_with_no_effect_written_draws_one(load):
    card = load('name = "Red"\nskills = "Blade"\nailments = "Paralysis"').state["ninjas"]["red"]
    assert (card["skills"], card["usable"]) == (["blade"], [])


def test_the_sheets_own_words_are_read(load):
    text = """
        name = 服部\u3000半蔵
        colour = red
        clan = Kurama (Bayonet)
        skills = Rumourmongering, Guerrilla, 刀術
        lost = Tech
        ougi = Still Water
        gear = { Hyourougan = 2 }
        ninpo = [{ name = Mail, type = Equipment, skill = N/A, range = -, cost = None }]
    """
    card = load(text).view("gm")["ninjas"]["red"]
    assert (card["name"], card["clan"], card["lost"], card["gear"]) == (
        "服部 半蔵",
        "kurama",
        ["technology"],
        {"healing": 2},
    )
    assert (card["skills"], card["ohgi"]["name"]) == (["rumormongering", "guerilla", "blade"], "Still Water")
    assert [card["ninpo"][-1][line] for line in ("type", "skill", "range", "cost")] == ["equip", None, 0, 0]


@pytest.mark.parametrize("skills", ['"Poison / Blade"', '["Poison", "Blade"]', "Any Martial Arts"])
def test_a_ninpo_with_several_skills_takes_the_easiest(load, skills):
    sitting = load(f'name = "Red"\nskills = "Blade"\n[[ninpo]]\nname = "Mist"\ntype = "support"\nskill = {skills}')
    assert sitting.play("Sensei, Red uses Mist").events("rolled")[0]["target"] == 5


def test_a_slip_in_an_ohgi_is_not_for_the_table(load):
    with pytest.raises(SecretError, match="Sped") as refusal:
        load('name = "Red"\n[ohgi]\nskill = "Sped"')
    assert "line 3" in refusal.value.public
    assert "Spe" not in refusal.value.public
