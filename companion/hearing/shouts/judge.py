"""Weighs all that is known of a proposal. It is never told which call that is, so it can rule on any.

Its weights are boosted trees, which `python -m bench.hearing.training` writes.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from companion.hearing.shouts.evidence import Evidence, Sequel, Voices
from companion.hearing.shouts.lulls import Proposal, Spotting
from companion.hearing.shouts.opinions import Opinions
from companion.hearing.shouts.shape import Shape

WEIGHTS = Path(__file__).with_name("judge.json")
GLANCE = Spotting._fields + Shape._fields
UNAIDED = GLANCE + Evidence._fields + Sequel._fields
AIDED = UNAIDED + Opinions._fields


@dataclass(eq=False)
class Case:
    proposal: Proposal
    shape: Shape
    voices: Voices
    evidence: Evidence
    opinions: Opinions | None = None
    """None until Vosk is asked, without its model, or for a word that it lacks."""
    is_near: bool = False

    def values(self, sequel: Sequel) -> tuple[float, ...]:
        return (*self.proposal.spotting, *self.shape, *self.evidence, *sequel, *(self.opinions or ()))


class Judging(Protocol):
    def glance(self, proposal: Proposal, shape: Shape) -> float:
        """From what costs least to know, the log odds that any wanted phrase ends where the proposal does."""

    def look_again(self, case: Case, sequel: Sequel) -> float:
        """The same, with hindsight and the voices."""

    def weigh(self, case: Case, sequel: Sequel) -> float:
        """The log odds that its proposal is right."""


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
    at_a_glance: Forest
    in_hindsight: Forest
    unaided: Forest
    aided: Forest

    def glance(self, proposal: Proposal, shape: Shape) -> float:
        return self.at_a_glance.weigh((*proposal.spotting, *shape))

    def look_again(self, case: Case, sequel: Sequel) -> float:
        return self.in_hindsight.weigh(case.values(sequel))

    def weigh(self, case: Case, sequel: Sequel) -> float:
        return (self.unaided if case.opinions is None else self.aided).weigh(case.values(sequel))


@cache
def load_judge() -> Judge:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return Judge(*(Forest(weights[name]) for name in Judge._fields))
