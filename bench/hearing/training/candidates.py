"""Plays scenes to the spotter and the verifiers, and labels the candidates for the classifier to learn from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import nn

from bench.hearing.training.recordings import Sources, load_vosk, load_whisper
from bench.hearing.training.scenes import TALK, Said, Scene
from companion.grammar.phonemes import phonemes_of
from companion.hearing.shouts import whisper_verifier
from companion.hearing.shouts.classifier import Features
from companion.hearing.shouts.context import hindsight_features, level_features
from companion.hearing.shouts.spotter import Candidate, Spotter, Wanted
from companion.hearing.shouts.vosk_verifier import VoskVerifier
from companion.hearing.signal.buffer import FPS, HOP, KEPT, AudioBuffer
from companion.hearing.signal.vocabulary import Words

SCENE_S = 60
_TOLERANCE_S = 0.25  # how far a candidate's end may lie from the true one
_WORTH_VERIFYING = -2.8  # lower than in play, so that the detector's own level can be moved


class Example(NamedTuple):
    """One candidate."""

    features: list[Features]
    """For each phrase."""
    is_right: list[bool]
    kind: str
    """Of what was really said there."""
    is_real: bool
    is_verified: bool


def examples(scene: Scene, wanted: dict[Words, Wanted], sources: Sources, gate: nn.Module | None) -> list[Example]:
    """The verifiers are slow, so they see only what passes the `gate`, a classifier that was fitted without them."""
    audio, found, waiting, claimed = AudioBuffer(), [], [], 0
    spotter = Spotter(audio)
    vosk = VoskVerifier(load_vosk(sources.vosk), list(wanted)) if gate else None
    for block in scene.sound.reshape(-1, 8 * HOP):
        audio.append(block)
        waiting += [(each, level_features(audio, each, claimed), claimed) for each in spotter.propose(wanted, claimed)]
        while waiting and (ended := spotter.ended_in_hindsight(waiting[0][0])) is not None:
            candidate, levels, free_from = waiting.pop(0)
            said = list(_under(scene, candidate))
            labels = {words: _label(said, words, wanted[words], candidate, claimed) for words in candidate.phrases}
            if None in labels.values() or candidate.start < claimed - 8:
                continue
            hindsight = hindsight_features(audio, candidate, ended)
            features = {words: Features(own, levels, hindsight) for words, own in candidate.phrases.items()}
            is_verified = bool(gate) and _promise(gate, features.values()) > _WORTH_VERIFYING
            if is_verified:
                by_whisper = whisper_verifier.verify(load_whisper(sources.whisper), audio, candidate, wanted, free_from)
                by_vosk = vosk.verify(audio, candidate, free_from)
                for words, own in features.items():
                    features[words] = own._replace(whisper=by_whisper[words], vosk=by_vosk[words].features)
            kind = next((each.kind for each in said if each.kind != TALK), TALK)
            found.append(Example([*features.values()], [*labels.values()], kind, scene.is_real, is_verified))
            claimed = candidate.end if any(labels.values()) else claimed
    return found


def _promise(gate: nn.Module, features: Sequence[Features]) -> float:
    likeliest = max(features, key=lambda each: each.spotter.margin)
    return gate(torch.tensor([likeliest.row(), likeliest._replace(hindsight=None).row()]))[:, 0].max().item()


def _seconds(frame: int) -> float:
    return (frame - KEPT) / FPS


def _under(scene: Scene, candidate: Candidate) -> Iterator[Said]:
    return (
        said for said in scene.said if _seconds(candidate.start) < said.end and said.start < _seconds(candidate.end)
    )


def _label(under: Sequence[Said], words: Words, how: Wanted, candidate: Candidate, claimed: int) -> bool | None:
    """None when it is neither right nor wrong, and teaches nothing."""
    phonemes, end, label = phonemes_of(words), _seconds(candidate.end), False
    for said in under:
        spoken = said.text.split()
        if said.kind != TALK and phonemes == phonemes_of(spoken):
            if abs(said.end - end) < _TOLERANCE_S:
                return abs(said.end - _seconds(claimed)) >= _TOLERANCE_S  # else it is the tail of a call that counted
            label = None if len(words) == 1 or end > said.end else label
        elif phonemes == phonemes_of(spoken[: len(words)] if how.is_name else spoken):
            if how.is_name and said.words[0].word == spoken[0] and abs(said.words[0].end - end) < _TOLERANCE_S:
                return True
            label = None
    return label
