"""Retrains the spotter and the judge, and rewrites their weights in the package. It is seeded.

Each stage's work is kept in .cache/bench, so a run that is stopped goes on where it was.
"""

import argparse
import json
import os
import pickle
from collections.abc import Callable
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

import numpy as np

from bench.hearing.training import judge, spotter
from bench.hearing.training.corpus import Corpus
from bench.hearing.training.lines import JUDGE, SPOTTER
from bench.hearing.training.scenes import Scene
from bench.hearing.voices import CACHE, kept
from companion.hearing.shouts import net
from companion.hearing.shouts.judge import WEIGHTS, Forest

LESSONS, STEPS = 3700, 12500
GLANCED, HEARD, DRILLED = 36, 92, 20
"""How many scenes teach the gate, and then the judge, and how many more are drills in near words."""
Made = TypeVar("Made")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--words", type=Path, required=True, help="real words said alone, as WORD/SPEAKER_N.wav")
parser.add_argument("--talk", type=Path, required=True, help="a folder of real people talking or reading")
parser.add_argument("--model", type=Path, default=CACHE.parent / "test-model", help="Vosk's model")
parser.add_argument("--only", choices=(SPOTTER, JUDGE), help="leave the other as it is")
parser.add_argument("--jobs", type=int, default=os.cpu_count())
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()


@cache
def corpus(part: str) -> Corpus:
    return Corpus(part, args.words, args.talk, args.model)


def once(make: Callable[[], Made], *key: object) -> Made:
    path = kept("training", args.words, args.talk, args.seed, *key)
    if not path.exists():
        path.with_suffix(".partial").write_bytes(pickle.dumps(make()))
        path.with_suffix(".partial").replace(path)
    return pickle.loads(path.read_bytes())


def lesson(number: int) -> spotter.Lesson:
    rng = np.random.default_rng([args.seed, 0, number])
    return once(lambda: spotter.lesson(Scene(rng, corpus(SPOTTER), spotter.SCENE_S, real=0.65)), SPOTTER, number)


def hearing(gate: Forest | None, number: int) -> tuple[list[judge.Note], list[judge.Note]]:
    def hear() -> tuple[list[judge.Note], list[judge.Note]]:
        rng, drill = np.random.default_rng([args.seed, 1, number]), number >= GLANCED + HEARD
        scene = Scene(rng, corpus(JUDGE), judge.SCENE_S, real=0.2 if drill else 0.62, drill=drill)
        wanted = judge.choose_phrases(scene, corpus(JUDGE), args.model)
        clerk = judge.attend(scene, wanted, net.load_weights(), args.model, gate)
        return clerk.glances, clerk.cases

    return once(hear, JUDGE, float(net.load_weights()["out.weight"].sum()), number)


def each(work: Callable[[int], Made], numbers: range, part: str) -> list[Made]:
    corpus(part)  # read once, before the workers fork
    with Pool(args.jobs) as pool:
        return pool.map(work, numbers, chunksize=1)


if args.only != JUDGE:
    np.savez_compressed(net.WEIGHTS, **spotter.fit(each(lesson, range(LESSONS), SPOTTER), STEPS, args.seed))
if args.only != SPOTTER:
    first = each(partial(hearing, None), range(GLANCED), JUDGE)
    gate = Forest(judge.fit_glance([note for glances, _ in first for note in glances]))
    rest = each(partial(hearing, gate), range(GLANCED, GLANCED + HEARD + DRILLED), JUDGE)
    fitted = judge.fit([n for glances, _ in first + rest for n in glances], [n for _, cases in rest for n in cases])
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
