"""Three small sets of boosted trees, whose weights `python -m bench.hearing.train` writes."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

WEIGHTS = Path(__file__).with_name("judge.json")


class Forest:
    """Every tree is complete and of one depth, with node n's children at 2n + 1 and 2n + 2."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.features: list[str] = weights["features"]
        self._base: float = weights["base"]
        self._asks, self._limits, self._leaves = (np.array(weights[key]) for key in ("asks", "limits", "leaves"))
        self._trees = np.arange(len(self._asks))

    def weigh(self, values: Sequence[float]) -> float:
        """The log odds that it is a call."""
        above = np.asarray(values, float)[self._asks] > self._limits
        nodes, forks = np.zeros_like(self._trees), self._asks.shape[1]
        while nodes[0] < forks:
            nodes = 2 * nodes + 1 + above[self._trees, nodes]
        return self._base + float(self._leaves[self._trees, nodes - forks].sum())


class Judge(NamedTuple):
    glance: Forest
    """Weighs a burst's shape, to spare the decoders most of the talk."""
    alone: Forest
    """A call, or a piece of a sentence?"""
    word: Forest
    """A call, or some other word said alone?"""


@cache
def load_judge() -> Judge:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return Judge(*(Forest(weights[name]) for name in Judge._fields))
