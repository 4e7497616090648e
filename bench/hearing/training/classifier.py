"""Fits the classifier to labelled candidates, and measures what each feature is worth."""

from collections.abc import Iterator, Sequence
from itertools import compress, product
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional

from bench.hearing.training.candidates import Example
from bench.hearing.training.networks import ClassifierNetwork
from bench.hearing.training.scenes import OPENING, TALK
from companion.hearing.shouts.classifier import GROUPS, Features

_BATCH, _LEARNING_RATE = 512, 4e-3
_OTHER_WORD = 0.5  # what a wrong lone word weighs. The scenes hold far more near words than a table does.
_EXPLAINED = 2.0  # what a call with its explanation weighs. A table makes more of them than the scenes hold.
_REAL_TALK = 3.0  # what a word in a real story weighs. Nearly all false calls are those, and the scenes hold few.
_UNEXPLAINED_SHARE = 0.3  # the share of other candidates that are shown as calls that nobody explains
_MISLABELLED = 0.04  # the share of plain calls in real talk that are labelled wrong, since its words come from a model
_EASY_MARGIN, _EASY_SHARE = -2.5, 0.08  # of the phrases that nobody takes seriously, this share stands for all
_COLUMNS = [(name, field) for name, group in zip(Features._fields, GROUPS, strict=True) for field in group._fields]


class Rows(NamedTuple):
    features: torch.Tensor
    labels: torch.Tensor
    """For each of the two `Odds`."""
    weights: torch.Tensor
    mislabelled: torch.Tensor


def fit(scenes: Sequence[list[Example]], seed: int, updates: int = 12_000) -> ClassifierNetwork:
    """With five times the updates it fits these scenes more closely, and does no better on other voices."""
    return _fit(_rows(scenes, seed), seed, updates)


def ablate(scenes: Sequence[list[Example]], seed: int) -> None:
    """Print how much the loss on unseen scenes grows when the classifier is fitted without each feature."""
    trained, held_out = _rows([each for n, each in enumerate(scenes) if n % 5], seed), _rows(scenes[::5], seed)

    def loss_without(columns: list[int]) -> float:
        blank = trained._replace(features=trained.features.index_fill(1, torch.tensor(columns, dtype=int), 0))
        network = _fit(blank, seed, 2000)
        features = held_out.features.index_fill(1, torch.tensor(columns, dtype=int), 0)
        return _loss(network, held_out._replace(features=features)).item()

    whole = loss_without([])
    for name in (*Features._fields, *(f"{group}.{field}" for group, field in _COLUMNS)):
        columns = [at for at, (group, field) in enumerate(_COLUMNS) if name in (group, f"{group}.{field}")]
        print(f"{name}: {loss_without(columns) / whole - 1:+.1%}", flush=True)


def _fit(rows: Rows, seed: int, updates: int) -> ClassifierNetwork:
    torch.manual_seed(seed)
    network = ClassifierNetwork(rows.features)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.15, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _LEARNING_RATE, total_steps=updates, pct_start=0.1)
    for _ in range(updates):
        batch = torch.randint(len(rows.labels), (_BATCH,))
        optimizer.zero_grad()
        _loss(network, Rows(*(column[batch] for column in rows))).backward()
        optimizer.step()
        schedule.step()
    return network.eval()


def _loss(network: ClassifierNetwork, rows: Rows) -> torch.Tensor:
    odds = network(rows.features)
    if_right = functional.logsigmoid(odds)
    if_wrong = (torch.sigmoid(-odds) + rows.mislabelled * torch.sigmoid(odds)).log()
    return -(rows.weights * torch.where(rows.labels > 0, if_right, if_wrong)).mean()


def _rows(scenes: Sequence[list[Example]], seed: int) -> Rows:
    rng = np.random.default_rng(seed)
    examples = [variant for scene in scenes for example in scene for variant in _variants(example, rng)]
    rows = [
        (*row, [_MISLABELLED if _is_real_talk(example) else 1e-3])
        for example in examples
        for row in _views(example, rng)
    ]
    return Rows(*(torch.tensor(np.array(column, np.float32)) for column in zip(*rows, strict=True)))


def _is_real_talk(example: Example) -> bool:
    return example.is_real and example.kind == TALK


def _is_explained(example: Example) -> bool:
    called = compress(example.features, example.is_right)
    return example.kind == OPENING and any(not each.spotter.is_name for each in called)


def _variants(example: Example, rng: np.random.Generator) -> Iterator[Example]:
    """Any call could as well be one that nobody explains. Then the same word with a sentence after it is story."""
    features = [
        each._replace(spotter=each.spotter._replace(unexplained=not each.spotter.is_name)) for each in example.features
    ]
    unexplained = example._replace(features=features)
    if _is_explained(example):
        yield from (example, unexplained._replace(is_right=[False] * len(features), kind=TALK))
    else:
        yield unexplained if rng.random() < _UNEXPLAINED_SHARE else example


def _views(example: Example, rng: np.random.Generator) -> Iterator[tuple[list[float], tuple, tuple]]:
    """The candidate as the detector may see it: before and after hindsight, and with either verifier or none."""
    is_call, wrong = any(example.is_right), 1.0 if example.kind == TALK else _OTHER_WORD
    right = _EXPLAINED if _is_explained(example) else 1.0
    likeliest = max(example.features, key=lambda each: each.spotter.margin)._replace(whisper=None, vosk=None)
    for features in (likeliest, likeliest._replace(hindsight=None)):
        yield features.row(), (is_call, False), (0.5 * (right if is_call else wrong), 0)
    for features, is_right in zip(example.features, example.is_right, strict=True) if example.is_verified else ():
        weight = right if is_right else _REAL_TALK if _is_real_talk(example) else wrong
        if not (
            is_right or features.vosk.is_read or max(features.whisper.margin, features.spotter.margin) > _EASY_MARGIN
        ):
            if rng.random() > _EASY_SHARE:
                continue
            weight /= _EASY_SHARE
        for hindsight, whisper, vosk in product(*(dict.fromkeys((group, None)) for group in features[2:])):
            row = features._replace(hindsight=hindsight, whisper=whisper, vosk=vosk).row()
            yield row, (False, is_right), (0, weight if whisper else weight / 2)
