"""How many "Sensei, ..." commands are heard right at 15 dB: python -m bench.hearing.commands [GAME ...]"""

import argparse
import os
import statistics
from pathlib import Path

import numpy as np

from bench.hearing.effort import utter
from bench.hearing.listen import lay_table, listen
from bench.hearing.repertoire import share
from bench.hearing.sampling import DICTATED, sample_commands
from bench.hearing.tables import Room
from bench.hearing.voices import HELD_OUT
from companion.games import NAMES
from companion.games.game import Opening
from companion.hearing.running.model import find_model
from companion.hearing.whisper.model import find_whisper

QUICK = ("piper:john", "piper:ljspeech", "flite:slt", "flite:rms", "flite:awb")
"""These say five sentences in six, since Kokoro would take an hour over them all."""
SNR_DB, PER_ROOM, APART_S = 15, 12, 2.5
EVERYDAY = ("undo", "score", "time", "pause", "resume", "repeat", "help")


def score_commands(model: Path, game: str, *, verbose: bool = False, every: int = 1) -> dict[str, float]:
    """A command is right when it alone is heard, with every value. Dictated words are not compared.

    `wrong` counts those heard as something else, and `doubted` those that came with a second reading.
    """
    table = lay_table(game, Opening(started=True))
    grammar = table.grammar()
    own = None if game == NAMES[0] else frozenset(grammar.game_phrases)  # the common ones go with the first game
    sentences = sample_commands(grammar.commands, seed=0, only=own)[::every]
    if own:  # a large grammar can crowd these out
        sentences += [(word, grammar.commands.match([word])) for word in EVERYDAY]
    turns = [(n, *each) for n, each in enumerate(sentences)]
    delays, wrong, doubted, whisper = [], 0, 0, find_whisper()
    for first in range(0, len(turns), PER_ROOM):
        room = Room(np.random.default_rng(first), QUICK, 15 * PER_ROOM, close=0)
        room.snr_db = SNR_DB
        said = []
        for n, words, command in turns[first : first + PER_ROOM]:
            voice = HELD_OUT[n // 6 % len(HELD_OUT)] if n % 6 == 5 else QUICK[n % 6]
            clip = utter(voice, f"Sensei{',' if n % 4 else ''} {words}.")
            said.append((room.say("red", clip, "plain", room.now + APART_S), voice, words, command))
        heard = list(listen(model, room.mix(APART_S), table, obey=False, whisper=whisper))
        for label, voice, words, command in said:
            got = [(at, each) for at, each in heard if label["start"] < at < label["end"] + APART_S]
            doubted += any(slot.startswith("or_") for _, each in got for slot in each.args)
            if [_meaning(each, command) for _, each in got] == [_meaning(command, command)]:
                delays.append(got[0][0] - label["end"])
                continue
            wrong += any(each.call != "unclear" for _, each in got)
            if verbose:
                print(f"{voice}, {room.noise}, RT60 {room.rt60:.1f}: {words} -> {[e.text for _, e in got]}", flush=True)
    return {
        "right": round(len(delays) / len(turns), 3),
        "of": len(turns),
        "wrong": wrong,
        "missed": len(turns) - len(delays) - wrong,
        "doubted": doubted,
        "delay_s": round(statistics.median(delays), 2),
    }


def _meaning(command, wanted) -> tuple:
    dictated = {slot for slot, value in wanted.args.items() if value in DICTATED}
    first_reading = {slot: value for slot, value in command.args.items() if not slot.startswith("or_")}
    return command.call, {slot: slot in dictated or value for slot, value in first_reading.items()}


def score_mentions(model: Path, game: str, *, verbose: bool = False) -> dict[str, float]:
    """How often a story line that follows the name is taken for a command."""
    wrong = asked = total = 0
    table, whisper = lay_table(game, Opening(started=True)), find_whisper()
    for seed, voice in enumerate(QUICK):
        room = Room(np.random.default_rng(seed), QUICK, 150, close=0)
        for line in share(voice, "story")[:8] + share(voice, "asides")[:4]:
            room.say("red", utter(voice, f"Sensei{',' * (total % 2)} {line}"), "plain", room.now + APART_S)
            total += 1
        heard = [
            each.text or each.call for _, each in listen(model, room.mix(APART_S), table, obey=False, whisper=whisper)
        ]
        asked += heard.count("unclear")
        wrong += len(heard) - heard.count("unclear")
        if verbose:
            print(voice, heard)
    return {"obeyed": wrong, "asked_again": asked, "of": total}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=NAMES)
    parser.add_argument("--model", type=Path, default=os.environ.get("COMPANION_MODEL"))
    parser.add_argument("--every", type=int, default=1, help="say only every Nth sentence")
    args = parser.parse_args()
    folder = find_model(args.model)
    for name in args.games:
        print(name, score_commands(folder, name, verbose=True, every=args.every), flush=True)
        print(name, "mentions", score_mentions(folder, name, verbose=True), flush=True)
