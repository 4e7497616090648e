"""Retrains the judge on synthetic tables: python -m bench.hearing.train [--model DIR]"""

import argparse
import json
import os
import random
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.hearing.forest import grow
from bench.hearing.listen import load_model
from bench.hearing.repertoire import PLAYERS, SHOUTS
from bench.hearing.tables import ROLES, SENTENCES, Labels, chat, exam
from bench.hearing.voices import TRAINING
from companion.expectations import Expectations, Expected
from companion.grammar import build_grammar
from companion.grammar.attention import Attention
from companion.hearing.running.listener import STEP, Listener
from companion.hearing.running.model import find_model
from companion.hearing.shouts.evidence import Evidence, Proposal, Sequel
from companion.hearing.shouts.judge import WEIGHTS, Forest, Judge
from companion.hearing.shouts.rulings import Case, Shouts
from companion.hearing.shouts.shape import Shape, measure
from companion.hearing.signal.bursts import LULL, Burst, Bursts
from companion.hearing.signal.tape import FPS, KEPT, Tape

RECORDINGS, SECONDS = 120, 120
MISSED_TAGS = 0.1
"""The books are sometimes wrong about who is Front, and the judge must not lean on them too hard."""
HELPS = ("pause_before", "over_talk", "over_just_before", "over_before", "over_lull", "over_after")
HELPS += (
    "lead",
    "lead_over_near",
    "lead_over_eager",
    "lead_in_context",
    "share",
    "pitch_change",
    "timbre_change",
    "fits_caller",
)
HELPS += ("pause_after", "over_deepest", "over_latest", "pitch_change_after", "timbre_change_after")
TRENDS = dict.fromkeys(HELPS, 1) | dict.fromkeys(
    ("after_over_room", "nearness", "sound_after", "deepest_over_room", "latest_over_room"), -1
)
Row = tuple[tuple[float, ...], bool]


def recording(seed: int) -> tuple[np.ndarray, Labels]:
    """Of every five, one has no game in it and one has an invented Role."""
    return chat(seed, TRAINING, SECONDS) if seed % 5 == 4 else exam(seed, TRAINING, SECONDS, invent=seed % 5 == 0)


def steps(sound: np.ndarray) -> np.ndarray:
    return sound[: len(sound) // STEP * STEP].astype(np.float32).reshape(-1, STEP)


def seconds(frame: int) -> float:
    return (frame - KEPT) / FPS


def _fills(start: float, end: float, call: Labels) -> bool:
    return (
        abs(start - call["start"]) < 0.25 and 0.25 * call["start"] + 0.75 * call["end"] - 0.1 < end < call["end"] + 0.35
    )


def shapes(seed: int) -> list[Row]:
    """Every burst that is a whole call, and every one that is no part of any."""
    sound, labels = recording(seed)
    tape = Tape()
    bursts, rows = Bursts(tape), []
    for samples in steps(sound):
        tape.append(samples)
        for lull in bursts.step():
            start, end = seconds(lull.burst.start), seconds(lull.at - LULL)
            whole = any(_fills(start, end, call) for call in labels["calls"])
            if whole or not any(min(end, c["end"]) - max(start, c["start"]) > 0.2 for c in labels["calls"]):
                last = max((c["end"] for c in labels["calls"] if c["end"] < start + 0.1), default=-9)
                rows.append((measure(tape, lull, round(last * FPS) + KEPT), whole))
    return rows


class Example(NamedTuple):
    values: tuple[float, ...]
    kind: str
    """`call`, `lone` for any other word said alone, or `piece` for a piece of a sentence, another call or the noise."""
    last_look: bool


class Pupil(Shouts):
    """Is told each answer at its second look, and notes the evidence of both looks."""

    def __init__(self, listener: Listener, judge: Judge, labels: Labels) -> None:
        super().__init__(listener.tape, judge, listener.speakers)
        self.labels = labels
        self.examples: list[Example] = []

    def weigh(self, case: Case, sequel: Sequel, *, may_wait: bool) -> tuple[float, float]:
        kind = self.kind(case.proposal)
        if kind:
            self.examples.append(Example((*case.shape, *case.evidence, *sequel), kind, not may_wait))
        return (30, 30) if kind == "call" and not may_wait else (-30, -30)

    def kind(self, proposal: Proposal) -> str | None:
        start, end, args = seconds(proposal.start), seconds(proposal.end), proposal.shout.args
        calls, talk = (
            [said for said in self.labels[key] if min(end, said["end"]) - max(start, said["start"]) > 0.1]
            for key in ("calls", "talk")
        )
        call, who = args.get("role", proposal.shout.call), args.get("who")
        if any((said["call"], said.get("who")) == (call, who) for said in calls):
            return "call"
        if call == "join" and any(said.get("who") == who for said in calls):
            return None  # the "Red" of "Red, Front!" is neither right nor wrong
        whole = talk and start < talk[0]["start"] + 0.25 and not any(said.get("kind") in SENTENCES for said in talk)
        return "lone" if whole else "piece"


class Inattentive(Listener):
    """Does not search for the name, which has nothing to teach the judge."""

    def _mind_the_name(self, burst: Burst) -> None:
        pass


def expectations(labels: Labels, heard: list[Labels], front: str) -> Expectations:
    """What the rules would expect, without their odds, which are not the judge's business."""

    def mostly(*players: str) -> dict[str, float]:
        return {who: 0.97 / len(players) if who in players else 0.02 for who in PLAYERS}

    others = mostly(*(who for who in PLAYERS if who != front))
    shouts = [Expected("point", by=others), Expected("pass"), Expected("down", whispered=True)]
    shouts += [Expected("front", who, by=mostly(front)) for who in PLAYERS]
    if labels["level"] == 2:
        shouts.append(Expected("problem", by=others))
    else:
        shouts += [Expected("role_call", by=others), *(Expected(role, by=mostly(who)) for who, role in ROLES.items())]
    if len(heard) < 4:
        shouts += [Expected("join", who, by={who: 1.0}) for who in PLAYERS]
    return Expectations(tuple(shouts), front if len(heard) >= 3 or not labels["calls"] else None)


def examples(model: Path, glance: dict, seed: int) -> list[Example]:
    sound, labels = recording(seed)
    rng = random.Random(seed)
    invented = {said["call"] for said in labels["calls"]} - {call for call, _ in SHOUTS}
    grammar = build_grammar("ninjas", {"invented": {call: call for call in invented}})
    judge = Judge(*[Forest(glance)] * 3)
    heard: list[Labels] = []
    front = "red"
    listener = Inattentive(load_model(model), Attention(grammar, expectations(labels, heard, front)), judge)
    listener.shouts = pupil = Pupil(listener, judge, labels)
    for samples in steps(sound):
        listener.step(samples)
        said = labels["calls"][len(heard) :]
        if said and (
            seconds(pupil.claimed) > said[0]["start"] + 0.1 or seconds(listener.tape.now) > said[0]["end"] + 1.5
        ):
            heard.append(said[0])
            if said[0]["call"] == "front" and rng.random() > MISSED_TAGS:
                front = said[0]["who"]
            listener.attend(Attention(grammar, expectations(labels, heard, front)))
    return pupil.examples


def fit(rows: Iterable[Row], features: tuple[str, ...], trees: int) -> dict:
    values, truth = zip(*rows, strict=True)
    print(f"{len(truth)} examples, of which {sum(truth)} are calls", flush=True)
    return grow(np.array(values, float)[:, : len(features)], np.array(truth), features, TRENDS, trees=trees, depth=3)


def fit_verdicts(found: list[Example]) -> dict[str, dict]:
    alone = [(each.values, each.kind == "call") for each in found if each.kind != "lone"]
    word = [(each.values, each.kind == "call") for each in found if each.kind != "piece" and not each.last_look]
    features = Shape._fields + Evidence._fields
    return {"alone": fit(alone, features + Sequel._fields, trees=250), "word": fit(word, features, trees=120)}


def train(model: Path, each: Callable = map) -> None:
    seeds = range(RECORDINGS)
    glance = fit(chain.from_iterable(each(shapes, seeds)), Shape._fields, trees=150)
    found = list(chain.from_iterable(each(partial(examples, model, glance), seeds)))
    WEIGHTS.write_text(json.dumps({"glance": glance, **fit_verdicts(found)}, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=os.environ.get("COMPANION_MODEL"))
    with ProcessPoolExecutor() as pool:
        train(find_model(parser.parse_args().model), pool.map)
