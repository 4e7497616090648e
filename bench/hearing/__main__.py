"""Scores hearing on the test split: real and synthetic voices that no training or tuning has heard."""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import soxr
import vosk

from bench.hearing.commands import score_commands, score_mentions
from bench.hearing.cost import measure_cost
from bench.hearing.effort import restyle
from bench.hearing.listen import lay_table, listen
from bench.hearing.plain import BLOCK, hear_plainly
from bench.hearing.real import LONG, SHORT, RealExam, story, word_list
from bench.hearing.repertoire import INVENTED
from bench.hearing.scoring import Score
from bench.hearing.tables import Labels, exam, explained
from bench.hearing.training import recordings
from bench.hearing.training.lines import TEST
from bench.hearing.training.phrases import near_words
from bench.hearing.training.recordings import Clip
from bench.hearing.voices import HELD_OUT, RATE
from companion.games import NAMES
from companion.games.game import Opening
from companion.inputs import COLOURS, Command
from companion.play.replay import play_script
from companion.table.script import parse_line

SECONDS = 150
_NAMES = ("Kestrel", "Sam", "Maria", "Tom", "Priya")
CROWD = (
    *(f"{colour} is called {name}" for colour, name in zip(COLOURS, _NAMES, strict=True)),
    *("add a Role called Trap", "add a Role called Smoke", "Yellow joins", "Purple joins"),
)
Recording = tuple[np.ndarray, Labels]
MICROPHONES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "20 dB quieter": lambda sound: np.round(sound * 3276.7) / 32767,
    "clipped 12 dB under its peaks": lambda sound: np.clip(4 * sound / np.percentile(np.abs(sound), 99.99), -1, 1),
    "through 44.1 kHz": lambda sound: soxr.resample(soxr.resample(sound, RATE, 44100), 44100, RATE, "MQ"),
}


def add(
    total: Score, recording: Recording, *, vosk: bool = True, whisper: bool = True, crowded: bool = False
) -> list[float | None]:
    sound, labels = recording
    invented = [call for call in labels.get("end", {}).get("roles", {}).values() if call in INVENTED]
    roles = [{"name": call} for call in labels.get("roles", invented)]
    opening = Opening(level=labels["level"], started=all(said["call"] != "join" for said in labels["calls"]))
    table = lay_table("ninjas", opening, sensitivity=args.sensitivity, ninjas={"roles": roles})
    play_script(table, (parse_line(f"Sensei, {order}") for order in CROWD if crowded))
    heard = list(listen(args.vosk if vosk else None, sound, table, whisper=args.whisper if whisper else None))
    return total.add(labels, heard, sum(table.view().thrown.values()))


def report(name: str, figures: dict[str, float]) -> None:
    print(f"{name}: {json.dumps(figures)}", flush=True)


def score(name: str, recorded: Sequence[Recording], **manner: bool) -> None:
    total = Score()
    for recording in recorded:
        add(total, recording, **manner)
    report(name, total.figures())


@cache
def test_talk() -> list[Clip]:
    return [*recordings.reading(sources, TEST), *recordings.acting(sources, TEST)]


@cache
def tables() -> list[Recording]:
    return [exam(seed, HELD_OUT[: args.voices], SECONDS, invent=seed % 4 == 3) for seed in seeds]


def real() -> None:
    """Real calls, calm and as the vocoder shouts them. Then the calm ones again, with each missed call repeated."""
    calm, repeating = list(recordings.command_words(sources, TEST)), Score()
    for name, calls in (("short", SHORT), ("long", LONG)):
        total = Score()
        for played in (RealExam(seed, calm, test_talk(), calls, SECONDS) for seed in seeds):
            played.repeat_missed_calls(add(total, played.mix()))
            add(repeating, played.mix())
        report(f"real {name} calls", total.figures())
    report("both, with missed calls repeated once", repeating.figures())
    shouted = [
        clip._replace(samples=restyle(clip.samples, "shouted", clip.speaker, clip.text, len(clip.samples)))
        for clip in calm
        if clip.text not in LONG
    ]
    score(
        "real short calls, made into shouts", [RealExam(s, shouted, test_talk(), SHORT, SECONDS).mix() for s in seeds]
    )


def talk() -> None:
    """Real talk with no calls, and real words that are each a phoneme or two from an invented Role."""
    score("real talk", [story(seed, test_talk()[seed % 2 :: 2]) for seed in seeds[:2]])
    rng, knows = np.random.default_rng(args.seed), recordings.load_vosk(args.vosk).knows
    words = list(recordings.vocabulary_words(sources, TEST))
    spellings = sorted({clip.text for clip in words})
    pairs = [
        (clip, near[rng.integers(len(near))]) for clip in words if (near := near_words((clip.text,), spellings, knows))
    ]
    lists = [[pairs[at] for at in each] for each in rng.permutation(len(pairs))[:90].reshape(-1, 3)]
    score(
        "real near words", [word_list(1, [clip for clip, _ in each], [role for _, (role,) in each]) for each in lists]
    )


def names() -> None:
    """The real short calls again, with five named players and two more Roles to listen for."""
    calm = list(recordings.command_words(sources, TEST))
    exams = [RealExam(seed, calm, test_talk(), SHORT, SECONDS).mix() for seed in seeds]
    score("real short calls, with five names and two more Roles", exams, crowded=True)


def synthetic() -> None:
    score("synthetic tables", tables())
    score("synthetic tables, without Whisper", tables(), whisper=False)
    score("synthetic tables, with no model", tables(), vosk=False, whisper=False)
    score("calls with their explanations", [explained(seed, HELD_OUT[: args.voices]) for seed in seeds])


def plain() -> None:
    """The plain recipe. It too is spared the colours after the roll call, and the calls of other levels."""
    total, native = Score(), vosk.Model(str(args.vosk))
    for sound, labels in tables():
        absent = ("goal", "enemy", "cheat") if labels["level"] == 2 else ("problem",)
        started_s = labels["calls"][3]["start"]
        heard = hear_plainly(native, np.split(sound, range(BLOCK, len(sound), BLOCK)))
        counted = [
            (at, call, who) for at, call, who in heard if call not in absent and (call != "join" or at < started_s)
        ]
        total.add(labels, [(at, Command(call, {"who": who}, shout=0)) for at, call, who in counted])
    report("synthetic tables, by the plain recipe", total.figures())


def microphones() -> None:
    for name, spoil in MICROPHONES.items():
        score(name, [(spoil(sound), labels) for sound, labels in tables()])


def commands() -> None:
    for game in NAMES:
        report(f"{game} commands", score_commands(args.vosk, game))
        report(f"{game} mentions", score_mentions(args.vosk, game))


def cost() -> None:
    report("cost", measure_cost(args.vosk, args.whisper, [sound for sound, _ in tables()], args.hours))


PARTS = {part.__name__: part for part in (real, talk, names, synthetic, plain, microphones, commands, cost)}

parser = argparse.ArgumentParser(prog="python -m bench.hearing", description=__doc__)
recordings.add_options(parser, required=False)
parser.add_argument("--only", nargs="+", choices=PARTS, default=[*PARTS])
parser.add_argument("--tables", type=int, default=4, help=f"how many exams of {SECONDS} s to mix, of each kind")
parser.add_argument("--voices", type=int, default=6, help="how many synthetic voices to draw on")
parser.add_argument("--seed", type=int, default=1000, help="the first exam's seed")
parser.add_argument("--sensitivity", type=int, default=5)
parser.add_argument("--hours", type=float, default=0.1, help="the length of the replay that measures the cost")
args = parser.parse_args()
sources, seeds = recordings.sources_from(args), range(args.seed, args.seed + args.tables)
if {"real", "talk", "names"} & {*args.only} and None in sources:
    parser.error(
        "real voices need --words, --vocabulary and --reading. Give them, or leave those parts out with --only."
    )
for name in args.only:
    PARTS[name]()
