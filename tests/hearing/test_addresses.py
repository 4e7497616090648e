import queue
import threading

import numpy as np
import pytest
import vosk

from companion.grammar import FREE, build_grammar
from companion.grammar.attention import Attention
from companion.hearing.commands.bias import Bias
from companion.hearing.commands.decoders import CommandDecoders
from companion.hearing.commands.parsing import doubt, fit, rank_sentences
from companion.hearing.signal.decoder import Decoder, Hypothesis, Word
from companion.hearing.signal.denoise import denoise
from tests.hearing.speech import RATE, Ear, attention, grammar, model, room, say, texts


@pytest.mark.parametrize(
    "words",
    ["undo", "roll dull caltrops", "roll two d six target nine plus one", "stars two four three", "that was green"],
)
def test_a_command_is_heard_with_its_values(words):
    [heard] = Ear(attention()).hear(room(f"Sensei, {words}."))
    meant, _ = grammar().read_command(words)
    assert (heard.call, heard.args) == (meant.call, meant.args)


def test_a_command_needs_the_name():
    assert texts(room("Undo.", 1, "Roll a die.", 1, "Yes.")) == []


def test_a_pause_may_follow_the_name():
    assert texts(room("Sensei.", 1.2, "Roll a die.")) == ["roll a die"]


def test_a_command_waits_only_if_more_words_could_change_it():
    def delay(*parts):
        sound = room(*parts)
        [(at, command)] = Ear(attention()).timed(sound)
        return at - (len(sound) / RATE - 1.5), command.args

    assert delay("Sensei, roll a die")[0] < 0.4 < delay("Sensei, roll two d six")[0]
    assert delay("Sensei, undo")[0] < 0.4  # "undo that" means the same
    assert delay("Sensei, roll two d six", 0.45, "target nine")[1] == {"target": 9}


def test_a_clatter_after_a_command_does_not_hold_it_up_for_long():
    clatter = np.random.default_rng(0).normal(0, 0.02, RATE // 4).astype(np.float32)
    words = say("Sensei, roll two d six")
    [(at, command)] = Ear(attention()).timed(room(words, *[0.3, clatter] * 8))
    assert command.call == "roll_2d6"
    assert at < 1 + len(words) / RATE + 1.2


def test_the_words_of_a_command_are_no_shouts():
    assert texts(room("Sensei, cancel", 0.4, "Enemy!", 1, "Point!")) == ["cancel enemy", "point"]


def test_the_name_in_the_story_is_no_command():
    lines = ("Our sensei told us to pause here", "Sensei would be so proud of us", "Sensei rolls over in his sleep")
    assert texts(room(*(part for line in lines for part in (line, 1.5)))) == []


def test_it_owns_up_when_it_was_called_and_did_not_understand():
    assert texts(room("Sensei.", 0.3, "Make me a sandwich.", 1)) == ["unclear"]


def test_an_answer_needs_no_name_but_other_commands_still_do():
    assert texts(room("Undo.", 1.5, "Yes.", 1.5, "Point!"), answers=frozenset({"yes", "no"})) == ["yes", "point"]


def test_nothing_needs_the_name_while_the_button_is_held_even_if_it_is_let_go_early():
    ear, sound = Ear(attention(addressed=True)), room("Add five minutes.")
    heard = ear.hear(sound[: 2 * RATE]) + ear.hear(sound[2 * RATE :], attention=attention())
    assert [(command.call, command.args) for command in heard] == [("add_minutes", {"minutes": 5})]


def test_free_text_is_dictated(tmp_path):
    (tmp_path / "common.yaml").write_text("commands:\n  undo: {say: [undo], examples: [undo], help: undo}\n")
    (tmp_path / "sounds.yaml").write_text("caltrops: [cal drops]\n")
    (tmp_path / "diary.yaml").write_text(
        'commands:\n  note: {say: ["write down {text:line}"], examples: [write down it], help: note}\n'
    )
    diary = build_grammar("diary", {}, folder=tmp_path)
    assert FREE in {arc.word for arc in diary.commands.reachable_arcs()}
    [heard] = Ear(Attention(diary)).hear(room(say("Sensei, write down the river is very cold")))
    assert heard.args == {"line": "the river is very cold"}


def fitted(*words):
    found = fit(grammar().commands, [Word(word.strip("~"), 0, 90 if "~" in word else 10) for word in words])
    return found and [word.text for word in found.words]


def test_a_reading_may_have_a_short_word_too_many_or_too_few():
    assert fitted("roll", "the", "a", "die") == ["roll", "a", "die"]
    assert fitted("blue", "front") in (["blue", "is", "front"],)


def test_a_short_word_may_be_misread_as_another():
    assert fitted("blue", "~to", "goal") == ["blue", "is", "goal"]


def test_a_value_is_never_supposed_nor_a_long_word_ignored():
    assert fitted("add", "minutes") is None
    assert fitted("undo", "~elephants") is None


def reading(text, score):
    return Hypothesis(tuple(Word(word, 30 * n, 30 * n + 30) for n, word in enumerate(text.split())), score)


def test_the_bias_is_what_vosk_adds_to_a_score():
    phrases = ["volume four", "volume five", "add nine minutes", "roll a die"]
    lists = phrases, phrases + ["volume five"] * 50
    even, leaning = (Decoder(model(), each, hypotheses=1).read(room("Volume four"))[0].score for each in lists)
    assert even - leaning > 2
    fair, unfair = (Bias(each).towards(["volume", "four"]) for each in lists)
    assert even - leaning == pytest.approx(fair - unfair, rel=0.2)


@pytest.mark.parametrize("game", ["shinobishonen", "shinobigami", "raid"])
def test_one_word_commands_are_not_crowded_out_of_a_large_grammar(game):
    words = ["undo", "time", "score", "repeat"]
    sound = room(*(part for word in words for part in (say(f"Sensei, {word}.", "slt"), 1.5)))
    assert texts(sound, game=game) == words


def test_a_sentence_does_not_win_by_being_listed_more_often():
    bias = Bias(["volume four"] + ["volume five"] * 20)
    best, _ = rank_sentences(grammar().commands, [reading("volume five", 100), reading("volume four", 99.5)], bias)
    assert best.fit.words[-1].text == "four"


def doubt_of(best, second, behind):
    built = build_grammar("shinobigami", {"ninja": {"Red": "red", "Blue": "blue"}})
    bias = Bias([best, second])
    hypotheses = [reading(text, bias.towards(text.split()) - lag) for text, lag in ((best, 0), (second, behind))]
    return doubt(built.commands, rank_sentences(built.commands, hypotheses, bias), built.doubts)


@pytest.mark.parametrize(
    ("best", "second", "behind", "offered"),
    [
        ("red checks footwork", "red checks rope work", 0.3, {"or_skill": "ropework"}),
        ("red plots four", "red plots five", 0.3, {"or_plot": 5}),
        ("red plots four", "blue plots four", 0.3, {"or_who": "blue"}),
        ("red plots four", "red plots five", 3, {}),
        ("red plots four", "blue plots five", 0.3, {}),
        ("red checks speed", "red rolls speed", 0.3, {}),
        ("red checks speed", "red learns blade", 0.3, {}),
        ("volume four", "volume five", 0.3, {}),
    ],
)
def test_a_close_second_is_offered_if_it_differs_in_one_slot_that_can_be_asked_about(best, second, behind, offered):
    assert doubt_of(best, second, behind) == offered


def test_a_name_that_sounds_between_two_is_offered_as_both(monkeypatch):
    monkeypatch.setattr("companion.hearing.commands.parsing._CLOSE", 5)  # a clean synthetic voice leaves little doubt
    names = {"ninja": {"Tim": "tim", "Kim": "kim"}}
    [heard] = Ear(Attention(build_grammar("shinobigami", names))).hear(room("Sensei, Pim believes in order."))
    assert {heard.args["who"], heard.args["or_who"]} == {"tim", "kim"}


def test_readings_after_the_name_keep_closer_to_the_grammar():
    decoders, sound = CommandDecoders(model(), grammar()), room("Sensei, minutes green cancel roll")

    def cost_of_disorder(decoder):
        return decoder.read(room("Sensei, add five minutes"))[0].score - decoder.read(sound)[0].score

    assert cost_of_disorder(decoders.commands) > cost_of_disorder(decoders.answers) + 3


def test_a_new_grammars_decoders_are_built_before_anything_is_said_and_off_the_listening_thread(monkeypatch):
    built, make = queue.Queue(), vosk.KaldiRecognizer

    def note(native, rate, phrases):
        built.put(threading.current_thread())
        return make(native, rate, phrases)

    CommandDecoders(model(), grammar()).commands  # noqa: B018 - earlier tests' decoders are built by now
    monkeypatch.setattr(vosk, "KaldiRecognizer", note)
    decoders = CommandDecoders(model(), grammar("raid"))
    assert threading.current_thread() not in {built.get(timeout=60) for _ in range(3)}
    decoders.commands.read(room("Sensei, undo"))
    decoders.answers.read(room("Yes"))
    assert built.empty()


def test_denoising_lowers_the_noise_and_leaves_the_words_in_place():
    speech = room("Sensei, roll a die")
    noisy = speech + np.random.default_rng(1).normal(0, 0.01, len(speech)).astype(np.float32)
    assert np.std(denoise(noisy) - speech) < 0.7 * np.std(noisy - speech)
