"""Fits the spotter's network to scenes."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from bench.hearing.training.networks import HEADS, SpotterNetwork
from bench.hearing.training.recordings import Timed
from bench.hearing.training.scenes import TALK, Scene
from companion.grammar.phonemes import PHONEMES, Phonemes, phonemes_of
from companion.hearing.shouts.embedding import STEP, Embedding
from companion.hearing.shouts.spotter import HINDSIGHT, LOOKAHEAD
from companion.hearing.signal.buffer import FPS

SCENE_S = 20
_STEPS = SCENE_S * FPS // STEP
_BATCH, _LEARNING_RATE, _SAVE_EVERY = 8, 4e-3, 250
_TALK_WEIGHT = 0.6
_HEAD_WEIGHTS = (2.0, 6.0, 6.0, 0.7)  # against the phonemes' loss
_BRIEF_S = 0.8  # a piece of talk between two breaths that is no longer sounds as alone as any call
_RUN = 4  # words of talk that are fitted at a time


class Span(NamedTuple):
    first: int
    last: int
    phonemes: Phonemes
    weight: float


class Example(NamedTuple):
    steps: np.ndarray
    spans: list[Span]
    targets: np.ndarray
    """A row for each step, and a column for each of the `HEADS`."""


def example(scene: Scene) -> Example:
    embedding = Embedding()
    steps = np.vstack([embedding.run(block) for block in np.split(scene.sound, SCENE_S // 2)]).astype(np.float16)
    at, targets = np.arange(_STEPS) + 0.5, np.zeros((_STEPS, len(HEADS)), np.float32)
    alone, ended, ended_earlier, speech = targets.T
    for said in scene.said:
        start, end = _step(said.start), _step(said.end)
        speech[(at > start - 1) & (at < end + 2)] = 1
        if said.kind != TALK or said.end - said.start < _BRIEF_S:
            alone[(at > start) & (at < end)] = 1
            for column, when in ((ended, end), (ended_earlier, end + HINDSIGHT)):
                np.maximum(column, np.clip(2.2 - np.abs(at - when), 0, 1), out=column)
    return Example(steps, [span for span in _spans(scene) if span.phonemes and span.last <= _STEPS], targets)


def _step(seconds: float) -> float:
    return seconds * FPS / STEP + LOOKAHEAD


def _spans(scene: Scene) -> Iterator[Span]:
    """Talk beneath another voice is not taught, so the network learns to follow the voice that broke in."""
    above = [said for said in scene.said if said.over_talk]

    def is_clear(word: Timed) -> bool:
        return word.sure and not any(word.start < said.end + 0.08 and word.end > said.start - 0.08 for said in above)

    for said in scene.said:
        runs = [list(run) for clear, run in groupby(said.words, is_clear) if clear]
        if said.kind != TALK:
            runs = [list(said.words)] * all(word.sure for word in said.words)
        for words in (run[at : at + _RUN] for run in runs for at in range(0, len(run), _RUN)):
            phonemes = phonemes_of(" ".join(timed.word for timed in words).split())
            first, last = round(_step(words[0].start) - 0.5), round(_step(words[-1].end) + 1)
            yield Span(first, last, phonemes, _TALK_WEIGHT if said.kind == TALK else 1.0)


def fit(examples: Sequence[Example], updates: int, seed: int, checkpoint: Path) -> SpotterNetwork:
    """It goes on from the `checkpoint`, if there is one."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    network = SpotterNetwork(torch.from_numpy(np.vstack([each.steps for each in examples[:60]])).float())
    rest = [*network.norms.parameters(), *network.out.parameters()]
    optimizers = (
        torch.optim.Muon(network.layers.parameters(), weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, weight_decay=0.01, fused=True),
    )
    parts, done, losses = (network, *optimizers), 0, []
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    for update in range(done + 1, updates + 1):
        rng = np.random.default_rng([seed, update])
        torch.manual_seed(rng.integers(1 << 32))
        batch = [examples[number] for number in rng.integers(len(examples), size=_BATCH)]
        steps = torch.from_numpy(np.vstack([each.steps for each in batch])).float()
        loss = _loss(network(steps, *network.first_states())[0], batch)
        network.zero_grad()
        loss.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = _LEARNING_RATE * min(update / 100, 1, 1.4 * (1 - update / updates))
            optimizer.step()
        losses.append(loss.detach().numpy())
        if update % _SAVE_EVERY == 0:
            print(f"Update {update} of {updates}: losses {np.mean(losses[-_SAVE_EVERY:], 0).round(3)}", flush=True)
            torch.save((update, [part.state_dict() for part in parts]), checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    return network


def _loss(output: torch.Tensor, batch: Sequence[Example]) -> torch.Tensor:
    phonemes, heads = output.split([len(PHONEMES), len(HEADS)], 1)
    targets = torch.from_numpy(np.vstack([each.targets for each in batch]))
    rows, spans = zip(*((row, span) for row, each in enumerate(batch) for span in each.spans), strict=True)
    lengths, counts = [span.last - span.first for span in spans], [len(span.phonemes) for span in spans]
    at = torch.tensor([row * _STEPS + span.first for row, span in zip(rows, spans, strict=True)])
    pieces = phonemes[(at + torch.arange(max(lengths))[:, None]).clamp(max=len(phonemes) - 1)]
    said = torch.tensor([phoneme for span in spans for phoneme in span.phonemes])
    spelling = functional.ctc_loss(pieces, said, lengths, counts, reduction="none", zero_infinity=True)
    head_losses = functional.binary_cross_entropy_with_logits(heads, targets, reduction="none").mean(0)
    return torch.stack(
        [
            (spelling * torch.tensor([span.weight for span in spans])).sum() / (len(batch) * 120),
            -(phonemes[:, 0] * (1 - targets[:, HEADS.index("speech")])).mean(),
            *(head_losses * torch.tensor(_HEAD_WEIGHTS)),
        ]
    )
