"""Scores hearing beside the plain recipe, on real and synthetic voices that it was not trained on."""

import argparse
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soxr
import vosk

from bench.hearing.commands import score_commands, score_mentions
from bench.hearing.cost import measure_cost
from bench.hearing.listen import lay_table, listen
from bench.hearing.plain import BLOCK, hear_plainly
from bench.hearing.real import LONG, SHORT, real_exam
from bench.hearing.repertoire import INVENTED
from bench.hearing.scoring import Score
from bench.hearing.tables import Labels, chat, exam
from bench.hearing.training import people
from bench.hearing.training.lines import TEST
from bench.hearing.voices import CACHE, HELD_OUT, RATE
from companion.games import NAMES
from companion.games.game import Opening
from companion.hearing.running.model import find_model
from companion.hearing.signal.decoder import Decoder
from companion.inputs import Command

PLOT = CACHE / "hearing.svg"
PARTS = ("real", "tables", "microphones", "commands", "cost")
SENSITIVITIES = (1, 3, 5, 7, 9)
SECONDS = 150
Recordings = list[tuple[np.ndarray, Labels]]
MICROPHONES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "as it is": lambda sound: sound,
    "20 dB quieter": lambda sound: np.round(sound * 3276.7) / 32767,
    "clipped 12 dB under its peaks": lambda sound: np.clip(4 * sound / np.percentile(np.abs(sound), 99.99), -1, 1),
    "through 44.1 kHz": lambda sound: soxr.resample(soxr.resample(sound, RATE, 44100), 44100, RATE, "MQ"),
}


def score(model: Path | None, recordings: Recordings, sensitivity: int = 5) -> dict[str, float]:
    total = Score()
    for sound, labels in recordings:
        invented = [call for call in labels.get("end", {}).get("roles", {}).values() if call in INVENTED]
        roles = labels.get("roles", invented)
        ninjas = {"roles": [{"name": call, "reminder": "Shout it."} for call in roles]}
        opening = Opening(level=labels["level"], started=all(said["call"] != "join" for said in labels["calls"]))
        table = lay_table("ninjas", opening, sensitivity=sensitivity, ninjas=ninjas)
        heard = list(listen(model, sound, table))
        total.add(labels, heard, sum(table.view().thrown.values()))
    return total.figures()


def score_real(model: Path, words_folder: Path, talk_folder: Path, seeds: range) -> None:
    words = [clip for clip in people.lone_words(words_folder) if clip.part == TEST]
    talk = [clip for clip in people.talk(talk_folder, model) if clip.part == TEST]
    for name, calls in (("short", SHORT), ("long", LONG)):
        report(f"real {name} calls", score(model, [real_exam(seed, words, talk, calls, SECONDS) for seed in seeds]))


def score_plain(model: Path, recordings: Recordings) -> dict[str, float]:
    """It too is spared the colours after the roll call, and the calls of other levels."""
    total, native = Score(), vosk.Model(str(model))
    for sound, labels in recordings:
        absent = ("goal", "enemy", "cheat") if labels["level"] == 2 else ("problem",)
        started_s = labels["calls"][3]["start"] if labels["calls"] else 0
        heard = hear_plainly(native, np.split(sound, range(BLOCK, len(sound), BLOCK)))
        counted = [
            (at, call, who) for at, call, who in heard if call not in absent and (call != "join" or at < started_s)
        ]
        total.add(labels, [(at, Command(call, {"who": who}, shout=0)) for at, call, who in counted])
    return total.figures()


@contextmanager
def decoding_once() -> Iterator[None]:
    """The sweep meets the same proposals at every sensitivity."""
    read, known = Decoder.read, {}

    def read_once(decoder: Decoder, samples: np.ndarray) -> list:
        key = decoder._grammar, hash(samples.tobytes())
        return known[key] if key in known else known.setdefault(key, read(decoder, samples))

    Decoder.read = read_once
    try:
        yield
    finally:
        Decoder.read = read


def draw(sweep: dict[int, dict[str, float]], plain: dict[str, float]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    def point(figures: dict[str, float]) -> tuple[float, float]:
        return figures["false_per_hour"], 100 * (1 - figures["clear"])

    axes = Figure((6.4, 3.6), layout="constrained").subplots()
    axes.plot(*zip(*map(point, sweep.values()), strict=True), "o-", label="Sensei, by sensitivity")
    for sensitivity, figures in sweep.items():
        axes.annotate(str(sensitivity), point(figures), xytext=(5, 5), textcoords="offset points")
    axes.plot(*point(plain), "s", label="The plain recipe")
    axes.set(
        xscale="symlog", xlabel="False calls an hour", ylabel="Clear calls missed, %", xlim=(0, 1000), ylim=(0, None)
    )
    axes.set_title("Synthetic tables, held-out voices")
    axes.legend()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}):
        axes.figure.savefig(PLOT, metadata={"Date": None, "Creator": None})


def report(name: str, figures: dict[str, float]) -> dict[str, float]:
    print(f"{name}: {json.dumps(figures)}", flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--model", type=Path, default=os.environ.get("COMPANION_MODEL"))
    parser.add_argument("--tables", type=int, default=8, help=f"how many exams of {SECONDS} s to mix")
    parser.add_argument("--seed", type=int, default=1000, help="the first exam's seed")
    parser.add_argument("--hours", type=float, default=5, help="the length of the replay that measures the cost")
    parser.add_argument("--words", type=Path, help="real words said alone, as for training")
    parser.add_argument("--talk", type=Path, help="real talk, as for training")
    args = parser.parse_args()
    model = find_model(args.model)
    if "real" in args.only and not (args.words and args.talk):
        parser.error("the real voices need --words and --talk. Give both, or leave them out with --only.")
    if "real" in args.only:
        score_real(model, args.words, args.talk, range(args.seed, args.seed + args.tables))
    if args.only == ["real"]:
        return
    seeds = range(args.seed, args.seed + args.tables)
    tables = [exam(seed, HELD_OUT, SECONDS, invent=seed % 4 == 3) for seed in seeds]
    if "tables" in args.only:
        with decoding_once():
            sweep = {each: report(f"sensitivity {each}", score(model, tables, each)) for each in SENSITIVITIES}
        draw(sweep, report("plain recipe", score_plain(model, tables)))
        report("no model", score(None, tables))
        talk = [chat(seed, HELD_OUT, SECONDS) for seed in seeds[::2]]
        report("no game", score(model, talk))
        report("no game, plain recipe", score_plain(model, talk))
    if "microphones" in args.only:
        for name, spoil in MICROPHONES.items():
            report(name, score(model, [(spoil(sound), labels) for sound, labels in tables[:4]]))
    if "commands" in args.only:
        for game in NAMES:
            report(f"{game} commands", score_commands(model, game))
            report(f"{game} mentions", score_mentions(model, game))
    if "cost" in args.only:
        report("cost", measure_cost(model, [sound for sound, _ in tables[:8]], args.hours))


main()
