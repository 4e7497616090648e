import shutil
from itertools import pairwise

import pytest

from companion.disk import paths
from companion.errors import UserError
from companion.games import NAMES
from companion.grammar import FREE, build_grammar
from companion.hearing.signal.vocabulary import covering_sentences, hearable, near_phrases
from tests.grammar.pairs import word_pairs
from tests.hearing.speech import grammar, model


@pytest.mark.parametrize("game", NAMES)
def test_the_model_can_hear_every_word_of_every_game(game):
    assert hearable(grammar(game), model().knows)[1] == []


def test_a_word_that_the_model_lacks_is_heard_by_its_spelling():
    commands = hearable(grammar(), model().knows)[0].commands
    assert commands.match(["roll", "cal", "drops"]).text == "roll caltrops"
    assert all(model().knows(arc.word) for arc in commands.reachable_arcs() if arc.word != FREE)


def test_a_tables_own_word_is_lost_until_it_is_spelled():
    names = {"invented": {"Zorblax": "zorblax"}}
    assert hearable(build_grammar("ninjas", names), model().knows)[1] == ["zorblax"]
    assert hearable(build_grammar("ninjas", names, {"zorblax": ["zorr blacks"]}), model().knows)[1] == ["zorblax"]
    assert hearable(build_grammar("ninjas", names, {"zorblax": ["sore blacks"]}), model().knows)[1] == []


def test_a_grammar_files_own_unknown_word_is_refused_with_its_place(tmp_path):
    folder = shutil.copytree(paths.bundled("grammars"), tmp_path / "grammars")
    (folder / "ninjas.yaml").write_text((folder / "ninjas.yaml").read_text().replace('["Point"]', '["Zorblax"]'))
    with pytest.raises(UserError, match=r'ninjas.yaml, line \d+: .*"zorblax".*sounds.yaml'):
        hearable(build_grammar("ninjas", {}, folder=folder), model().knows)


def test_the_covering_sentences_are_of_the_grammar_and_hold_all_its_word_pairs():
    graph = hearable(grammar(), model().knows)[0].commands
    sentences = covering_sentences(graph)
    assert all(graph.match(sentence) for sentence in sentences)
    assert {pair for sentence in sentences for pair in pairwise((None, *sentence, None))} == word_pairs(graph)


@pytest.mark.parametrize(
    ("shout", "near"),
    [
        ("goal", "coal"),
        ("point", "joint"),
        ("cheat", "cheap"),
        ("cheat", "sheet"),
        ("point", "paint"),
        ("trap", "clap"),
    ],
)
def test_near_words_are_made_for_any_shout(shout, near):
    assert (near,) in near_phrases((shout,), model().knows)
    assert (shout,) not in near_phrases((shout,), model().knows)
