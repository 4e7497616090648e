"""Fits the spotter's net to mixtures."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from bench.hearing.training.people import Timed
from bench.hearing.training.scenes import ALONE, TALK, Scene
from companion.hearing.shouts.embedding import BEAT, WIDTH, Embedding
from companion.hearing.shouts.net import HINDSIGHT, LAG, REACHES
from companion.hearing.shouts.sounds import SOUNDS, Sounds, sounds_of
from companion.hearing.signal.buffer import FPS

SCENE_S = 20
_BEATS = SCENE_S * FPS // BEAT
_UNITS, _BATCH, _RATE = 144, 4, 3e-3
_NAMES = ("in", *range(len(REACHES)))
_TRAINED_NORM = 1.8  # of a unit's weights. The smaller they are, the more each step shakes them.
_TALK_WEIGHT = 0.6
_HEAD_WEIGHTS = (2.0, 5.0, 5.0)  # alone, ended and stood, against the spelling
_BRIEF_S = 1.0  # a piece of talk between two breaths that is no longer sounds as alone as any call
_RUN = 4  # words of talk that are fitted at a time


class Span(NamedTuple):
    first: int
    last: int
    sounds: Sounds
    weight: float


class Lesson(NamedTuple):
    beats: np.ndarray
    spans: list[Span]
    marks: np.ndarray
    """For each beat: alone, ended, stood, and whether nobody speaks."""


def lesson(scene: Scene) -> Lesson:
    blocks, embedding = np.split(scene.sound, SCENE_S // 2), Embedding()
    beats = np.vstack([embedding.step(block) for block in blocks]).astype(np.float16)
    at, marks = np.arange(_BEATS) + 0.5, np.zeros((_BEATS, 4), np.float32)
    marks[:, 3] = 1
    for said in scene.said:
        start, end = _beat(said.start), _beat(said.end)
        marks[(at > start - 2) & (at < end + 2), 3] = 0
        if said.kind == ALONE or (said.kind == TALK and said.end - said.start < _BRIEF_S):
            marks[(at > start) & (at < end), 0] = 1
            for column, when in ((1, end), (2, end + HINDSIGHT)):
                marks[:, column] = np.maximum(marks[:, column], np.clip(2.2 - np.abs(at - when), 0, 1))
    return Lesson(beats, [span for span in _spans(scene) if span.sounds and span.last <= _BEATS], marks)


def _beat(seconds: float) -> float:
    return seconds * FPS / BEAT + LAG


def _spans(scene: Scene) -> Iterator[Span]:
    """Talk beneath another voice is not taught, so the net learns to follow the voice that broke in."""
    above = [said for said in scene.said if said.over_talk]

    def is_clear(word: Timed) -> bool:
        return word.sure and not any(word.start < said.end + 0.08 and word.end > said.start - 0.08 for said in above)

    for said in scene.said:
        runs = (
            [list(run) for clear, run in groupby(said.words, is_clear) if clear] if said.kind == TALK else [said.words]
        )
        for words in (run[at : at + _RUN] for run in runs for at in range(0, len(run), _RUN)):
            sounds = sounds_of(" ".join(timed.word for timed in words).split())
            first, last = round(_beat(words[0].start) - 0.5), round(_beat(words[-1].end) + 1)
            yield Span(first, last, sounds, _TALK_WEIGHT if said.kind == TALK else 1.0)


class Student(nn.Module):
    """`Net`, with the normalisation that training needs. `export` folds that away."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(size, _UNITS, False) for size in (WIDTH, *[3 * _UNITS] * len(REACHES)))
        self.norms = nn.ModuleList(nn.BatchNorm1d(_UNITS, momentum=0.02) for _ in self.layers)
        self.out = nn.Linear(_UNITS, len(SOUNDS) + 3)

    def forward(self, beats: torch.Tensor) -> torch.Tensor:
        flow = self._layer(0, beats)
        for number, reach in enumerate(REACHES, 1):
            past = functional.pad(flow, (0, 0, 2 * reach, 0))
            flow = flow + self._layer(number, torch.cat([past[:, : -2 * reach], past[:, reach:-reach], flow], 2))
        return self.out(flow)

    def _layer(self, number: int, seen: torch.Tensor) -> torch.Tensor:
        if self.training:  # whole columns, five times over in a scene: dropping single numbers is too slow
            keep = torch.rand(len(seen), 5, 1, seen.shape[2]) > (0.08 if number else 0.15)
            seen = (seen.unflatten(1, (5, -1)) * (keep / keep.float().mean())).flatten(1, 2)
        return self.norms[number](self.layers[number](seen).flatten(0, 1)).relu().unflatten(0, seen.shape[:2])

    def resume(self, weights: dict[str, np.ndarray], sample: torch.Tensor, mean: torch.Tensor, spread: torch.Tensor):
        """Become the net that `export` wrote. Each layer's normalisation is measured on the sample, and undone."""
        given = {name: torch.from_numpy(value).float() for name, value in weights.items()}
        given["in.bias"] = given["in.bias"] + mean @ given["in.weight"]
        given["in.weight"] = given["in.weight"] * spread[:, None]
        self.out.weight.data, self.out.bias.data = given["out.weight"].T.contiguous(), given["out.bias"]
        hooks = []
        for name, layer, norm in zip(_NAMES, self.layers, self.norms, strict=True):
            scale = given[f"{name}.weight"].norm(dim=0) / _TRAINED_NORM
            layer.weight.data = (given[f"{name}.weight"] / scale).T.contiguous()
            hooks.append(norm.register_forward_pre_hook(partial(_undo, scale, given[f"{name}.bias"])))
        self.eval()((sample - mean) / spread)
        for hook in hooks:
            hook.remove()
        self.train()

    def export(self, mean: torch.Tensor, spread: torch.Tensor) -> dict[str, np.ndarray]:
        found = {"out.weight": self.out.weight.T, "out.bias": self.out.bias}
        for name, layer, norm in zip(_NAMES, self.layers, self.norms, strict=True):
            scale = norm.weight / (norm.running_var + norm.eps).sqrt()
            found[f"{name}.weight"], found[f"{name}.bias"] = (
                layer.weight.T * scale,
                norm.bias - norm.running_mean * scale,
            )
        found["in.weight"] = found["in.weight"] / spread[:, None]
        found["in.bias"] = found["in.bias"] - mean @ found["in.weight"]
        return {name: value.detach().numpy().astype(np.float16) for name, value in found.items()}


def _undo(scale: torch.Tensor, bias: torch.Tensor, norm: nn.BatchNorm1d, seen: tuple[torch.Tensor]) -> None:
    norm.running_mean, norm.running_var = seen[0].detach().mean(0), seen[0].detach().var(0)
    norm.weight.data, norm.bias.data = scale * (norm.running_var + norm.eps).sqrt(), scale * norm.running_mean + bias


def fit(
    lessons: Sequence[Lesson], steps: int, seed: int, start: dict[str, np.ndarray] | None = None
) -> dict[str, np.ndarray]:
    """From nothing, or on from the weights `start`."""
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    rng, student = np.random.default_rng(seed), Student()
    sample = torch.from_numpy(np.stack([each.beats for each in lessons[:60]])).float()
    mean, spread = sample.mean((0, 1)), sample.std((0, 1)) + 0.1
    if start:
        student.resume(start, sample, mean, spread)
    optimizer = torch.optim.AdamW(student.parameters(), _RATE, weight_decay=0.08, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, total_steps=steps, pct_start=0.08)
    losses = []
    for step in range(1, steps + 1):
        batch = [lessons[number] for number in rng.integers(len(lessons), size=_BATCH)]
        beats = torch.from_numpy(np.stack([each.beats for each in batch])).float().sub_(mean).div_(spread)
        loss = _loss(student(beats), batch)
        optimizer.zero_grad()
        loss.sum().backward()
        nn.utils.clip_grad_norm_(student.parameters(), 2.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.detach().numpy())
        if step % 250 == 0:
            print(f"Step {step} of {steps}: losses {np.mean(losses[-250:], 0).round(3)}", flush=True)
    return student.export(mean, spread)


def _loss(found: torch.Tensor, batch: Sequence[Lesson]) -> torch.Tensor:
    sounds, marks = found[..., : len(SOUNDS)].log_softmax(2), torch.from_numpy(np.stack([each.marks for each in batch]))
    rows, spans = zip(*((row, span) for row, each in enumerate(batch) for span in each.spans), strict=True)
    lengths, counts = [span.last - span.first for span in spans], [len(span.sounds) for span in spans]
    at = torch.tensor([row * _BEATS + span.first for row, span in zip(rows, spans, strict=True)])
    pieces = sounds.flatten(0, 1)[(at + torch.arange(max(lengths))[:, None]).clamp(max=len(batch) * _BEATS - 1)]
    wanted = torch.tensor([sound for span in spans for sound in span.sounds])
    spelling = functional.ctc_loss(pieces, wanted, lengths, counts, reduction="none", zero_infinity=True)
    heads = functional.binary_cross_entropy_with_logits(found[..., len(SOUNDS) :], marks[..., :3], reduction="none")
    return torch.stack(
        [
            (spelling * torch.tensor([span.weight for span in spans])).sum() / (len(batch) * 120),
            -(sounds[..., 0] * marks[..., 3]).mean(),
            *(heads.mean((0, 1)) * torch.tensor(_HEAD_WEIGHTS)),
        ]
    )
