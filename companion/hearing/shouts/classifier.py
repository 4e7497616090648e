"""The third stage: a small network that weighs all that is known of a candidate.

It is never told which call it weighs, so what is measured on one word speaks for the rest, and an invented call needs
no training. It was trained with each optional group of features missing in turn, so it does without any of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from companion.hearing.shouts.context import HindsightFeatures, LevelFeatures
from companion.hearing.shouts.network import load
from companion.hearing.shouts.spotter import SpotterFeatures
from companion.hearing.shouts.vosk_verifier import VoskFeatures
from companion.hearing.shouts.whisper_verifier import WhisperFeatures

GROUPS = (SpotterFeatures, LevelFeatures, HindsightFeatures, WhisperFeatures, VoskFeatures)


class Features(NamedTuple):
    """Of one phrase, as what was said in one candidate."""

    spotter: SpotterFeatures
    levels: LevelFeatures
    hindsight: HindsightFeatures | None = None
    whisper: WhisperFeatures | None = None
    vosk: VoskFeatures | None = None

    def row(self) -> list[float]:
        """What is missing is not a number."""
        groups = zip(self, GROUPS, strict=True)
        return [value for group, kind in groups for value in group or [np.nan] * len(kind.__annotations__)]


class Odds(NamedTuple):
    """Log odds, before the game's prior."""

    any_phrase: float
    """That the candidate is one of the wanted phrases, though maybe not this one."""
    this_phrase: float


def classify(features: Sequence[Features]) -> list[Odds]:
    [odds] = load("classifier").run(None, {"features": np.array([each.row() for each in features], np.float32)})
    return [Odds(*row) for row in odds.tolist()]
