"""Chooses what a training scene's table is listening for, so that the scene holds calls, near words and traps."""

from collections.abc import Callable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from bench.hearing.repertoire import SHOUTS
from bench.hearing.training.scenes import ALONE, OPENING, TALK, Scene
from companion.grammar import NAME
from companion.grammar.everyday import everyday
from companion.grammar.phonemes import look_up, phonemes_of
from companion.hearing.shouts.spotter import Wanted
from companion.hearing.signal.vocabulary import Words, near_phrases
from companion.words import words as words_of

_STANDARD = [tuple(words_of(text)) for (call, _), text in SHOUTS.items() if call != "join"]
_STORY_WORDS, _MOST_PHRASES = 3, 28


def choose_phrases(scene: Scene, vocabulary: Sequence[str], knows: Callable[[str], bool]) -> dict[Words, Wanted]:
    rng = scene.rng
    said = [(tuple(each.text.split()), each) for each in scene.said if each.end < scene.seconds]
    said = [(words, each) for words, each in said if each.kind == TALK or len(words) < 3]
    lone = {words: Wanted(whispered=each.whispered) for words, each in said if each.kind != TALK}
    called, planted = (0.3, 1.0) if scene.is_drill else (rng.choice((0.3, 0.7)), 0.4)
    wanted = {words: how for words, how in lone.items() if rng.random() < called}
    for words in sorted(lone.keys() - wanted.keys()):
        if rng.random() < planted and (
            near := [each for each in near_words(words, vocabulary, knows) if each not in lone]
        ):
            wanted[near[rng.integers(len(near))]] = lone[words]
    sentences = [words for words, each in said if each.kind == TALK]
    for place in (slice(None), slice(1), slice(-1, None)):  # the story's words, and those beside its pauses
        told = sorted({word for words in sentences for word in words[place]} - {*everyday()[:120]})
        wanted |= {(str(word),): Wanted() for word in rng.permutation(told)[:_STORY_WORDS]}
    calls = [words for words in _STANDARD if rng.random() < (0.5 if scene.is_real else 0.9)]
    wanted |= {words: Wanted(whispered=words[0] == "ninja") for words in calls}
    openers = [words[:1] for words, each in said if each.kind == OPENING or (each.kind != ALONE and rng.random() < 0.4)]
    names = [words for words in openers if 5 <= len(phonemes_of(words)) <= 7 and words not in calls][:2]
    wanted |= dict.fromkeys([*names, (NAME,)], Wanted(is_name=True))
    usable = [words for words in wanted if all(map(knows, words)) and len(phonemes_of(words)) > 2]
    return {usable[at]: wanted[usable[at]] for at in rng.permutation(len(usable))[:_MOST_PHRASES]}


def near_words(words: Words, vocabulary: Sequence[str], knows: Callable[[str], bool]) -> list[Words]:
    """Phrases that differ from it by a phoneme or two."""
    if len(words) > 1:
        return [(*words[:-1], *last) for last in near_words(words[-1:], vocabulary, knows)]
    phonemes, spelled = phonemes_of(words), [phonemes_of([word]) for word in vocabulary]
    most = 1 if len(phonemes) < 4 else 2
    alike = process.extract(phonemes, spelled, scorer=Levenshtein.distance, score_cutoff=most, limit=12)
    rhymes = sorted(near_phrases(words, knows))
    look_up([word for other in rhymes for word in other])
    return [other for other in (*((vocabulary[at],) for *_, at in alike), *rhymes) if phonemes_of(other) != phonemes]
