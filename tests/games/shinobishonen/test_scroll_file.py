import io
from pathlib import Path

import pytest
import tomlkit
from rich.console import Console

from companion.errors import UserError
from tests.runner import Sitting

EXAMPLE = (Path(__file__).parents[3] / "examples" / "scroll.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(text, sitting=None):
        (tmp_path / "typed.toml").write_text(text, encoding="utf-8")
        return (sitting or Sitting("shinobishonen")).play(f"load {tmp_path / 'typed.toml'}")

    return load


def exported(sitting, name=None):
    return tomlkit.dumps(sitting.table.ledger.game.export(sitting.table.ledger.state, name))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('mind = "3\'2"', 'mind = "4\'0"', "It draws 44 lines, and the ages allow 43. Take away 1 line"),
        ("age = 24", "age = 30", "the ages come to 49"),
        ("age = 24", "age = 15", "the ages come to 34"),
        ('heart = "2\'1"', 'heart = "2\'3"', '"heart" cannot be "2\'3"'),
        ('heart = "2\'1"', 'heart = "5\'1"', '"heart" cannot be "5\'1"'),
        ('heart = "2\'1"', "heart = 21", '"heart" cannot be "21"'),
        ('heart = "2\'1"', 'haert = "2\'1"', 'Did you mean "heart"'),
        ('heart = "2\'1"', "heart = \"2'1", "not valid TOML"),
        ("[sun]", "[son]", 'Did you mean "sun"'),
        ('mind = ["Never loses at go"]', 'mind = ["a", "b", "c", "d", "e", "f"]', "Keep at most 5"),
        ('mind = ["Never loses at go"]', f'mind = ["{"go" * 41}"]', "80 characters"),
    ],
)
def test_a_faulty_scroll_is_refused_by_its_line_and_changes_nothing(load, old, new, message):
    sitting = Sitting("shinobishonen").play("Sensei, next hour")
    before = sitting.state
    with pytest.raises(UserError) as refusal:
        load(EXAMPLE.replace(old, new), sitting)
    assert f"typed.toml, line {EXAMPLE.splitlines().index(old) + 1}: " in str(refusal.value)
    assert message in str(refusal.value)
    assert sitting.state == before


@pytest.mark.parametrize("line", ["climax_hours = 2", "facing_shame = true", 'seized = ["rat"]', 'hour = "hors"'])
def test_impossible_progress_is_refused_by_its_line(load, line):
    with pytest.raises(UserError, match="line 4: "):
        load(f"[moon]\nage = 20\n[progress]\n{line}\n")


def test_an_empty_file_is_no_scroll(load):
    with pytest.raises(UserError, match="holds no scroll"):
        load("# nothing yet\n")


@pytest.mark.parametrize("typed", ["2'1", "2’1", '"2’1"', "“2’1”", "2.1", '"2 1"', '"2-1"', '" 2′1 "'])
def test_a_value_may_be_typed_in_many_ways(load, typed):
    assert load(EXAMPLE.replace('"2\'1"', typed)).state == load(EXAMPLE).state


def test_a_story_in_play_is_exported_and_read_back_even_over_budget(load):
    commands = [
        *(
            "set Moon heart strength to five",
            'write Sun mind Says "never" \\ 月',
            "set the day to two",
            "seize the hour",
        ),
        *("sting shame I rolled two two two two two", "set turmoil to five", "yes"),
    ]
    played = load(EXAMPLE).play(*(f"Sensei, {command}" for command in commands))
    assert played.state["lines_drawn"] > played.state["budget"]
    assert load(exported(played)).state == played.state


def test_a_kept_story_is_exported_by_its_title_or_number(load):
    sitting = load(EXAMPLE)
    garden = exported(sitting)
    sitting.play("Sensei, new story")
    assert exported(sitting, "the winter garden") == exported(sitting, "1") == garden != exported(sitting)
    with pytest.raises(UserError, match='Did you mean "The Winter Garden"'):
        exported(sitting, "Winter Gardn")


def test_an_unchanged_file_finds_its_story_under_a_new_name(load):
    sitting = load(EXAMPLE).play("Sensei, next hour", "Sensei, call this story Thaw.")
    played = sitting.play("Sensei, write Moon heart, the #1 blade.").state
    assert load(EXAMPLE, sitting).state == played
    assert (played["title"], played["scroll"]["moon"]["heart"]["written"][-1]) == ("Thaw", "the #1 blade.")


def test_an_edited_file_revises_the_scroll_and_keeps_the_hour(load):
    sitting = load(EXAMPLE).play("Sensei, next hour")
    state = load(EXAMPLE.replace("2'1", "2'0"), sitting).state
    assert (state["scroll"]["moon"]["heart"]["strength"], state["hour"], len(state["stories"])) == ("2'0", "ram", 1)


def test_the_terminal_draws_the_triangles_and_keeps_written_lines_as_text(load):
    table = load(EXAMPLE.replace("Never loses at go", "[red]go\\u001b[2J")).table
    console = Console(file=io.StringIO(), width=78)
    console.print(table.ledger.game.screen(table.view()))
    drawn = " ".join(console.file.getvalue().split())
    assert "3'1 △ ╱ ▲ ▲ ▲ MIND ▲ ▲ ▲ Λ △ 3'2" in drawn
    assert "[red]go [2J" in drawn


def test_a_table_that_brought_its_scroll_is_not_asked_to_fill_one_in(load):
    blank, loaded = Sitting("shinobishonen"), load(EXAMPLE)
    for sitting in (blank, loaded):
        sitting.table.greet()
    assert "fill in the scroll" in blank.said[0]
    assert loaded.said[-1] == "Shinobishonen. The hour of the Horse. The Day player sets the scenes."
