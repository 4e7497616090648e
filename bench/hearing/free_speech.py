"""What a request in a player's own words costs, and how well it is heard: python -m bench.hearing.free_speech"""

import argparse
import json
import os
import time
from pathlib import Path

import numpy as np
import vosk

from bench.hearing.effort import utter
from bench.hearing.listen import lay_table, load_model
from bench.hearing.tables import Room
from bench.hearing.voices import RATE
from companion.games.game import Opening
from companion.hearing.running.messages import Feed
from companion.hearing.running.model import find_model
from companion.hearing.running.worker import Worker
from companion.hearing.signal.buffer import Sound
from companion.hearing.whisper.background import WhisperThread
from companion.hearing.whisper.model import find_whisper
from companion.inputs import Command, Speech
from companion.words import words

VOICES = ("piper:john", "piper:ljspeech", "flite:slt", "flite:rms", "flite:awb")
SNR_DB, AROUND_S = 20, 1.5
REQUESTS = (
    *("how long have we been playing", "do not undo that", "who has the most points", "could you speak up a little"),
    *("what happens when somebody cheats", "hang on, stop the clock", "don't roll yet", "tell us who goes next"),
    *("I think that one was mine", "how does the goal work", "give everyone their stars back", "what should we do now"),
)


def measure(model: Path, whisper: Path) -> dict[str, float]:
    """Sensei's time is for all that it does with the clip: the spotter, the grammar and Whisper."""
    clips = []
    for number, request in enumerate(REQUESTS):
        room = Room(np.random.default_rng(number), VOICES, 12, close=0)
        room.snr_db = SNR_DB
        room.say("red", utter(VOICES[number % len(VOICES)], f"Sensei, {request}."), "plain", AROUND_S)
        clips.append(room.mix(AROUND_S).astype(np.float32))
    worker = Worker(load_model(model), whisper=WhisperThread(whisper))
    worker.answer(Feed(attention=lay_table("ninjas", Opening(started=True)).attention()))
    plain = vosk.KaldiRecognizer(load_model(model).native, RATE)
    own_s = plain_s = 0.0
    exact = mistaken = 0
    for number, (request, clip) in enumerate(zip((REQUESTS[-1], *REQUESTS), (clips[-1], *clips), strict=True)):
        began = time.process_time()
        heard = hear(worker, clip)
        between = time.process_time()
        plain.AcceptWaveform((clip * 32767).astype("<i2").tobytes())
        plain.FinalResult()
        if number:  # the first warms both up
            own_s, plain_s = own_s + between - began, plain_s + time.process_time() - between
            exact += any(isinstance(each, Speech) and words(each.text)[1:] == words(request) for each in heard)
            mistaken += any(isinstance(each, Command) for each in heard)
    return {
        "requests": len(REQUESTS),
        "written_exactly": exact,
        "mistaken_for_a_phrase": mistaken,
        "seconds_a_request": round(own_s / len(REQUESTS), 2),
        "against_vosk_dictation": round(own_s / plain_s, 2),
    }


def hear(worker: Worker, clip: np.ndarray) -> list[Command | Speech]:
    replies = [worker.answer(Feed(Sound(clip[:, None], RATE, 0.0), after_gap=True))]
    while replies[-1].more:
        replies.append(worker.answer(Feed()))
    heard = [each for reply in replies for each in (*(caught.command for caught in reply.caught), *reply.told)]
    return [each for each in heard if isinstance(each, Command | Speech)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=os.environ.get("COMPANION_MODEL"))
    print(json.dumps(measure(find_model(parser.parse_args().model), find_whisper())))
