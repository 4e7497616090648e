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

LESSONS, STEPS = 4000, 20000
GLANCED, HEARD, DRILLED = 60, 290, 90
"""How many scenes teach the gates, and then the whole judge, and how many more are drills in near words."""
Made = TypeVar("Made")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--words", type=Path, required=True, help="real words said alone, as WORD/SPEAKER_N.wav")
parser.add_argument("--talk", type=Path, required=True, help="a folder of real people talking or reading")
parser.add_argument("--chatter", type=Path, required=True, help="more talk, in any language: see actors.py")
parser.add_argument("--model", type=Path, default=CACHE.parent / "test-model", help="Vosk's model")
parser.add_argument("--only", choices=(SPOTTER, JUDGE), help="leave the other as it is")
parser.add_argument("--resume", action="store_true", help="go on from the spotter's present weights")
parser.add_argument("--jobs", type=int, default=os.cpu_count())
parser.add_argument("--seed", type=int, default=0)
args = parser.parse_args()


@cache
def corpus(part: str) -> Corpus:
    return Corpus(part, args.words, args.talk, args.chatter, args.model)


def once(make: Callable[[], Made], *key: object) -> Made:
    path = kept("training", args.words, args.talk, args.chatter, args.seed, *key)
    if not path.exists():
        path.with_suffix(".partial").write_bytes(pickle.dumps(make()))
        path.with_suffix(".partial").replace(path)
    return pickle.loads(path.read_bytes())


def lesson(number: int) -> spotter.Lesson:
    rng = np.random.default_rng([args.seed, 0, number])
    return once(lambda: spotter.lesson(Scene(rng, corpus(SPOTTER), spotter.SCENE_S, real=0.65)), SPOTTER, number)


def hearing(gates: judge.Gates | None, number: int) -> judge.Notes:
    def hear() -> judge.Notes:
        rng, drill = np.random.default_rng([args.seed, 1, number]), number >= GLANCED + HEARD
        scene = Scene(rng, corpus(JUDGE), judge.SCENE_S, real=0.2 if drill else 0.5, drill=drill)
        return judge.attend(scene, judge.choose_phrases(scene, corpus(JUDGE), args.model), weights, args.model, gates)

    weights = net.load_weights()
    return once(hear, JUDGE, float(weights["out.weight"].sum()), bool(gates), number)


def each(work: Callable[[int], Made], numbers: range, part: str) -> list[Made]:
    corpus(part)  # read once, before the workers fork
    with Pool(args.jobs) as pool:
        return pool.map(work, numbers, chunksize=1)


if args.only != JUDGE:
    start = dict(np.load(net.WEIGHTS)) if args.resume else None
    np.savez_compressed(net.WEIGHTS, **spotter.fit(each(lesson, range(LESSONS), SPOTTER), STEPS, args.seed, start))
if args.only != SPOTTER:
    first = each(partial(hearing, None), range(GLANCED), JUDGE)
    gates = judge.Gates(*map(Forest, judge.fit_gates(first).values()))
    rest = each(partial(hearing, gates), range(GLANCED, GLANCED + HEARD + DRILLED), JUDGE)
    fitted = judge.fit_gates(first + rest) | judge.fit_rulings(rest)
    WEIGHTS.write_text(json.dumps(fitted, separators=(",", ":")) + "\n")
