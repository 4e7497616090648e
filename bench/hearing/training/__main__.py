"""Makes the three models in companion/hearing/shouts/models. It is seeded.

Each stage's work is kept in .cache/bench, so a run that is stopped goes on where it was.
"""

import argparse
import pickle
import zlib
from collections.abc import Callable
from functools import cache, partial
from multiprocessing import Pool
from typing import TypeVar

import numpy as np
import torch

from bench.hearing.training import candidates, classifier, recordings, spotter
from bench.hearing.training.corpus import Corpus
from bench.hearing.training.lines import CLASSIFIER, SPOTTER
from bench.hearing.training.networks import EmbeddingNetwork
from bench.hearing.training.phrases import choose_phrases
from bench.hearing.training.scenes import Scene
from bench.hearing.voices import kept
from companion.hearing.shouts.network import MODELS

SPOTTER_SCENES, SPOTTER_UPDATES = 3600, 7000
GATE_SCENES, CLASSIFIER_SCENES = 30, 240
DRILL_EVERY, MORE_DRILLS = 6, 50
"""A drill is a list of words in a quiet room, most of them near a call."""
Made = TypeVar("Made")

parser = argparse.ArgumentParser(prog="python -m bench.hearing.training", description=__doc__)
recordings.add_options(parser, required=True)
parser.add_argument("--ablate", action="store_true", help="then print what each feature is worth")
parser.add_argument("--keep-spotter", action="store_true", help="make only the classifier, in half the time")
parser.add_argument("--jobs", type=int, default=2)
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()
sources = recordings.sources_from(args)


@cache
def corpus(part: str) -> Corpus:
    return Corpus(part, sources)


def once(make: Callable[[], Made], *key: object) -> Made:
    path = kept("training", args.seed, *key)
    if not path.exists():
        path.with_suffix(".partial").write_bytes(pickle.dumps(make()))
        path.with_suffix(".partial").replace(path)
    return pickle.loads(path.read_bytes())


def each(work: Callable[[int], Made], numbers: range, part: str) -> list[Made]:
    corpus(part)  # read once, before the workers fork
    recordings.load_whisper.cache_clear()  # its threads would not survive the fork
    with Pool(args.jobs) as pool:
        return pool.map(work, numbers, chunksize=1)


def spotter_example(number: int) -> spotter.Example:
    rng = np.random.default_rng([args.seed, 0, number])
    return once(lambda: spotter.example(Scene(rng, corpus(SPOTTER), spotter.SCENE_S, real=0.7)), SPOTTER, number)


def classifier_examples(gate: torch.nn.Module | None, number: int) -> list[candidates.Example]:
    def label() -> list[candidates.Example]:
        rng, is_extra = np.random.default_rng([args.seed, 1, number]), number >= GATE_SCENES + CLASSIFIER_SCENES
        drill = is_extra or number % DRILL_EVERY == 0
        real = 0.35 if is_extra else 0.75 if drill else 0.62
        scene = Scene(rng, corpus(CLASSIFIER), candidates.SCENE_S, real, drill=drill)
        wanted = choose_phrases(scene, corpus(CLASSIFIER).vocabulary, recordings.load_vosk(sources.vosk).knows)
        return candidates.examples(scene, wanted, sources, gate)

    return once(label, CLASSIFIER, zlib.crc32((MODELS / "spotter.onnx").read_bytes()), number)


def train_spotter() -> torch.nn.Module:
    examples = each(spotter_example, range(SPOTTER_SCENES), SPOTTER)
    return spotter.fit(examples, SPOTTER_UPDATES, args.seed, kept("training", args.seed, "checkpoint"))


torch.set_num_threads(1)
if not args.keep_spotter:
    EmbeddingNetwork().export()
    once(train_spotter, SPOTTER).export()
unverified = each(partial(classifier_examples, None), range(GATE_SCENES), CLASSIFIER)
gate = classifier.fit(unverified, args.seed, updates=1000)
numbers = range(GATE_SCENES, GATE_SCENES + CLASSIFIER_SCENES + MORE_DRILLS)
verified = each(partial(classifier_examples, gate), numbers, CLASSIFIER)
classifier.fit(unverified + verified, args.seed).export()
if args.ablate:
    classifier.ablate(unverified + verified, args.seed)
