import shutil

import pytest

from companion.disk import paths
from companion.errors import UserError
from companion.grammar import build_grammar
from companion.words import words
from tests.grammar.pairs import word_pairs

GRAMMAR = """\
open: [friend]
commands:
  greet:
    say: ["{template}"]
    examples: [hello]
    help: a test
"""


@pytest.fixture
def build(tmp_path):
    def build(template, vocabulary=None, sounds=None, text=GRAMMAR):
        shutil.copytree(paths.bundled("grammars"), tmp_path, dirs_exist_ok=True)
        (tmp_path / "test.yaml").write_text(text.replace("{template}", template))
        return build_grammar("test", vocabulary or {}, sounds, tmp_path)

    return build


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Roll 2D6-1!", "roll two d six minus one"),
        ("stars 2-4-3", "stars two four three"),
        ("Twenty-five, +2", "twenty five plus two"),
        ("shame to 2’1", "shame to two one"),
        ("What’s Ōhgi", "what's ohgi"),
    ],
)
def test_text_becomes_the_words_that_would_be_said(written, spoken):
    assert words(written) == spoken.split()


def test_a_sound_alike_spelling_gives_the_proper_name(build):
    grammar = build("hello {friend}", {"friend": {"Kenji": "k"}}, {"kenji": ["ken gee"]})
    command = grammar.commands.match(["hello", "ken", "gee"])
    assert (command.args, command.text) == ({"friend": "k"}, "hello Kenji")
    assert {("ken", "gee"), ("gee", None), (None, "hello")} <= word_pairs(grammar.commands)


def test_a_possessive_reads_as_the_bare_name(build):
    assert build("tell {colour} secret").read_command("tell Blue's secret")[0].args == {"colour": "blue"}


def test_an_empty_open_list_leaves_no_dead_end(build):
    assert not build("hello {friend} there").commands.can_go_on(["hello"])


def test_free_text_is_kept_as_it_was_typed(build):
    command, named = build("write {text:line}").read_command("SENSEI, write: <b>Swift</b>, 2 blades!")
    assert named
    assert command.args == {"line": "<b>Swift</b>, 2 blades!"}


def test_free_text_may_end_like_another_phrase(build):
    command, _ = build('write {text:line}", "{text:name} joins the clan').read_command("write who joins the clan")
    assert command.args == {"line": "who joins the clan"}


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("hello (you", "brackets"),
        ("hello {freind}", 'Did you mean "friend"'),
        ("hello <nobody>", "no rule <nobody>"),
        ("[hello]", "every word of it is optional"),
        ('a" "b', "not valid YAML"),
    ],
)
def test_a_wrong_template_is_refused_with_its_line(build, template, message):
    with pytest.raises(UserError, match=f"test.yaml, line 4: .*{message}"):
        build(template)


def test_an_unknown_key_is_refused(build):
    with pytest.raises(UserError, match=r"test.yaml.*unknown field `exmaples`"):
        build("hello", text=GRAMMAR.replace("examples", "exmaples"))


def test_words_that_add_nothing_cannot_change_a_command():
    commands = build_grammar("ninjas", {}).commands
    assert commands.can_go_on(["undo"])
    assert not commands.can_change(["undo"])
    assert commands.can_change(["roll", "two", "d", "six"])
    assert commands.can_change(["say", "that"])
