"""Plays mixtures to the real spotter and decoders, notes what the judge would be shown, and fits it."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from bench.hearing.forest import grow
from bench.hearing.listen import load_model
from bench.hearing.repertoire import SHOUTS
from bench.hearing.training.corpus import Corpus
from bench.hearing.training.scenes import ALONE, OPENING, TALK, Said, Scene
from companion.grammar import NAME
from companion.hearing.shouts.embedding import BEAT
from companion.hearing.shouts.evidence import Sequel
from companion.hearing.shouts.judge import AIDED, GLANCE, UNAIDED, Case, Forest
from companion.hearing.shouts.lulls import Proposal, Wanted
from companion.hearing.shouts.opinions import OUT_OF_SIGHT, Witness
from companion.hearing.shouts.rulings import BAR, CLEAR_DB, WORTH_WAITING, Shouts
from companion.hearing.shouts.shape import Shape
from companion.hearing.shouts.sounds import look_up, sounds_of
from companion.hearing.shouts.spotter import RUNNERS, STRIDE
from companion.hearing.signal.buffer import FPS, HOP, KEPT, AudioBuffer, Floats
from companion.hearing.signal.vocabulary import Words, everyday, near_phrases
from companion.words import words as words_of

SCENE_S = 60
_STANDARD = [tuple(words_of(text)) for (call, _), text in SHOUTS.items() if call != "join"]
_OFF_S = 0.25  # how far a proposal's end may lie from the true one
# What a wrong proposal weighs. Scenes hold more near words than a table does. They put long phrases in the story as
# often as short ones, which people do not, though a story about ninjas comes near it.
_NEAR_WORD, _CLEARLY_OTHER = 0.1, 2.0
_IN_REAL_TALK, _LONG_IN_REAL_TALK, _IN_MADE_TALK = {3: 1.7, 4: 1.7, 5: 1.2}, 0.7, 4.0
_LENIENCE = 0.6  # log odds. The gates pass more in training than in play, so that their bars can be moved.
_STORY_WORDS = 6
_PLACE = GLANCE.index("place")
_NAME_S = 0.55
_HELPS = "score score_each margin whole whole_each weakest first last ended stood leaning lead over_near"
_TRENDS = dict.fromkeys(_HELPS.split(), 1) | dict.fromkeys(("stray", "place", "rank"), -1)


class Note(NamedTuple):
    values: tuple[float, ...]
    is_right: bool
    kind: str
    """Of what was really said there."""


class Notes(NamedTuple):
    glances: list[Note]
    second_looks: list[Note]
    cases: list[Note]
    is_real: bool = True


class Gates(NamedTuple):
    at_a_glance: Forest
    in_hindsight: Forest


class Clerk:
    """Stands in for the judge. It rules by the labels, and writes down all that it is shown."""

    def __init__(self, scene: Scene, wanted: dict[Words, Wanted], gates: Gates | None) -> None:
        self._scene, self._wanted, self._gates = scene, wanted, gates
        self._counted: list[Said] = []
        self.notes = Notes([], [], [], scene.is_real)

    def glance(self, proposal: Proposal, shape: Shape) -> float:
        values = (*proposal.spotting, *shape)
        self._note(self.notes.glances, values, self._holds_any(proposal), proposal)
        return self._gates.at_a_glance.weigh(values) + _LENIENCE if self._gates else WORTH_WAITING

    def look_again(self, case: Case, sequel: Sequel) -> float:
        values, is_right = case.values(sequel), self._holds_any(case.proposal)
        self._note(self.notes.second_looks, values, is_right, case.proposal)
        return self._gates.in_hindsight.weigh(values) + _LENIENCE if self._gates else 10 if is_right else -10

    def weigh(self, case: Case, sequel: Sequel) -> float:
        is_right = self._rule(case.proposal.words, case.proposal)
        self._note(self.notes.cases, case.values(sequel), is_right, case.proposal)
        if not sequel.in_hindsight:
            return BAR  # undecided, so that it is shown the second look too
        self._counted += [said for said in self._under(case.proposal) if is_right and said.kind != TALK]
        return BAR + (10 if is_right else -10)

    def _note(self, notes: list[Note], values: tuple[float, ...], is_right: bool | None, proposal: Proposal) -> None:
        if is_right is not None:
            end = (proposal.end - KEPT) / FPS
            ending = (said.kind for said in self._under(proposal) if said.kind != TALK and said.end < end + _OFF_S)
            notes.append(Note(values, is_right, next(ending, TALK)))

    def _holds_any(self, proposal: Proposal) -> bool | None:
        return _best_of({self._rule(words, proposal) for words in self._wanted})

    def _rule(self, words: Words, proposal: Proposal) -> bool | None:
        end = (proposal.end - KEPT) / FPS
        return _best_of({_verdict(said, words, self._wanted[words].opens, end) for said in self._under(proposal)})

    def _under(self, proposal: Proposal) -> list[Said]:
        start, end = (proposal.start - KEPT) / FPS, (proposal.end - KEPT) / FPS
        return [
            said for said in self._scene.said if start < said.end and said.start < end and said not in self._counted
        ]


def _best_of(verdicts: set[bool | None]) -> bool | None:
    return True if True in verdicts else None if None in verdicts else False


def _verdict(said: Said, words: Words, opens: bool, end: float) -> bool | None:
    """None when it is neither right nor wrong, and teaches nothing."""
    sounds, spoken = sounds_of(words), said.text.split()
    if opens and sounds == sounds_of(spoken[: len(words)]):
        is_timed = said.words[0].word == spoken[0]  # a synthetic sentence has no times for its words
        return abs(end - (said.words[0].end if is_timed else said.start + _NAME_S)) < _OFF_S or None
    if sounds != sounds_of(spoken) or said.kind == OPENING:
        return False
    return (said.kind == ALONE and abs(said.end - end) < _OFF_S) or None


def choose_phrases(scene: Scene, corpus: Corpus, model: Path) -> dict[Words, Wanted]:
    """Calls that are said in the scene, words of its talk, and words that are near what else is said alone."""
    rng, knows = scene.rng, load_model(model).knows
    said = [(tuple(each.text.split()), each) for each in scene.said if each.text and each.end < SCENE_S]
    lone = {words: Wanted(whispered=each.whispered) for words, each in said if each.kind == ALONE}
    share = rng.choice((0.0, 0.5, 0.85), p=(0.12, 0.38, 0.5))
    share, planting = (0.4, 1.0) if scene.is_drill else (share, 0.6)
    wanted = {words: how for words, how in lone.items() if rng.random() < share and len(sounds_of(words)) > 2}
    for words in sorted(lone.keys() - wanted.keys()):
        if rng.random() < planting and (near := _near(words, corpus.vocabulary, knows)):
            wanted.setdefault(near[rng.integers(len(near))], lone[words])
    told = sorted({word for words, each in said if each.kind == TALK for word in words} - {*everyday()[:150]})
    wanted |= {(str(word),): Wanted() for word in rng.permutation(told)[:_STORY_WORDS] if len(sounds_of([word])) > 2}
    begun = sorted({word for words, each in said if each.kind == TALK for word in words[:2]} & {*told})
    wanted |= {(word,): Wanted() for word in begun if not scene.is_real and len(sounds_of([word])) > 2}
    calls = [words for words in _STANDARD if rng.random() < (0.6 if scene.is_real else 0.9)]
    wanted = {words: Wanted(whispered=words[0] == "ninja") for words in calls} | wanted
    openers = [words[:1] for words, each in said if each.kind == OPENING or (each.kind == TALK and rng.random() < 0.5)]
    openers += [(str(word),) for word in rng.permutation(told)[:4]]
    names = [words for words in openers if 5 <= len(sounds_of(words)) <= 7 and words not in wanted][:3]
    wanted |= dict.fromkeys([*names, (NAME,)], Wanted(opens=True))
    return {words: how for words, how in wanted.items() if all(map(knows, words))}


def _near(words: Words, vocabulary: Sequence[str], knows: Callable[[str], bool]) -> list[Words]:
    if len(words) > 1:
        return [(*words[:-1], *last) for last in _near(words[-1:], vocabulary, knows)]
    sounds = sounds_of(words)
    likeness = SequenceMatcher(None, b=sounds)
    alike = []
    for word in (word for word in vocabulary if 2 * len({*sounds} & {*sounds_of([word])}) > len(sounds)):
        likeness.set_seq1(sounds_of([word]))
        alike += [(word,)] * (likeness.ratio() > 0.65)
    rhymes = sorted(near_phrases(words, knows))
    look_up([word for other in rhymes for word in other])
    return [other for other in (*alike, *rhymes) if len(sounds_of(other)) > 2 and sounds_of(other) != sounds]


def attend(
    scene: Scene, wanted: dict[Words, Wanted], weights: dict[str, Floats], model: Path, gates: Gates | None
) -> Notes:
    """Without gates it asks Vosk nothing, which is how they are first learned."""
    audio, clerk = AudioBuffer(), Clerk(scene, wanted, gates)
    shouts = Shouts(audio, weights, clerk, list(wanted), Witness(load_model(model), list(wanted)) if gates else None)
    for block in scene.sound.reshape(-1, STRIDE * BEAT * HOP):
        audio.append(block)
        shouts.step(wanted, 5)
    return clerk.notes


def fit_gates(scenes: Sequence[Notes]) -> dict[str, Any]:
    return {
        "at_a_glance": _fit([(note, 1.0) for each in scenes for note in each.glances], GLANCE, trees=200),
        "in_hindsight": _fit([(note, 1.0) for each in scenes for note in each.second_looks], UNAIDED, trees=200),
    }


def fit_rulings(scenes: Sequence[Notes]) -> dict[str, Any]:
    cases = [(note, _weight(note, each.is_real)) for each in scenes for note in each.cases]
    spotted = [(note, weight) for note, weight in cases if note.values[_PLACE] < RUNNERS]
    return {"unaided": _fit(spotted, UNAIDED, trees=300), "aided": _fit(cases, AIDED, trees=500)}


def _weight(note: Note, is_real: bool) -> float:
    seen = dict(zip(AIDED, note.values, strict=True))
    if note.is_right:
        return 1.0
    if note.kind != ALONE:
        return _IN_REAL_TALK.get(seen["sounds"], _LONG_IN_REAL_TALK) if is_real else _IN_MADE_TALK
    return _CLEARLY_OTHER if seen["over_room"] > CLEAR_DB and seen["lead"] <= -OUT_OF_SIGHT else _NEAR_WORD


def _fit(weighted: Sequence[tuple[Note, float]], features: Sequence[str], *, trees: int) -> dict[str, Any]:
    notes, weights = zip(*weighted, strict=True)
    rows, truth = np.array([note.values[: len(features)] for note in notes]), np.array([n.is_right for n in notes])
    return grow(rows, truth, features, _TRENDS, trees=trees, depth=4, weights=np.array(weights))
