"""The grammars that ship."""

import os
import pickle

import pytest
import vosk

from companion.disk import paths
from companion.grammar import FREE
from companion.grammar.compiler import Compiler
from companion.grammar.source import read_common, read_grammar, read_sounds
from companion.words import words
from tests.furnished import GAMES, furnished

FOLDER = paths.bundled("grammars")
SOUNDS = read_sounds(FOLDER / "sounds.yaml")


@pytest.fixture(scope="module")
def knows():
    model = vosk.Model(os.environ["COMPANION_MODEL"])
    return lambda word: model.vosk_model_find_word(word) > 0


@pytest.mark.parametrize("game", GAMES)
def test_every_example_gives_its_call(game):
    grammar = furnished(game).table.grammar()
    for call, phrase in grammar.shout_phrases.items():
        for example in phrase.examples:
            assert [shout.call for shout in grammar.read_shouts(example)] == [call], example
    for call, phrase in {**grammar.common_phrases, **grammar.game_phrases}.items():
        for example in phrase.examples:
            command, _ = grammar.read_command(f"Sensei, {example}")
            assert command and command.call == call, example


@pytest.mark.parametrize("game", GAMES)
def test_every_template_has_an_example(game):
    ledger = furnished(game).table.ledger
    own, common = read_grammar(FOLDER / f"{game}.yaml"), read_common(FOLDER)
    lists = {name: {} for name in (*own.open, *common.open)} | {"game": {"ninjas": "ninjas"}}
    lists |= {"counter": {"alarm": "alarm"}}
    lists |= ledger.game.vocabulary(ledger.state)
    lists |= {name: dict.fromkeys(values, 0) for name, values in (common.lists | own.lists).items()}
    for call, phrase in [*own.shouts.items(), *own.commands.items(), *common.commands.items()]:
        for template in phrase.say:
            compiler = Compiler(lists, common.rules | own.rules, {})
            compiler.graph.start = compiler.sentence(template, call)
            assert any(compiler.graph.match(words(example)) for example in phrase.examples), template


@pytest.mark.parametrize("game", GAMES)
def test_the_model_knows_every_word_or_a_spelling_of_it(game, knows):
    grammar = furnished(game).table.grammar()
    said = {arc.word for graph in (grammar.shouts, grammar.commands) for arc in graph.reachable_arcs()}
    assert [word for word in sorted(said - {FREE}) if not knows(word) and word not in SOUNDS] == []


def test_sound_alike_spellings_use_only_known_words(knows):
    assert [each for spellings in SOUNDS.values() for each in spellings if not all(map(knows, words(each)))] == []


def test_a_grammar_can_be_sent_to_the_hearing_process():
    sent = pickle.loads(pickle.dumps(furnished("ninjas").table.grammar()))
    assert sent.read_loosely("add 250 to the alarm counter").args == {"step": 250, "counter": "alarm"}
