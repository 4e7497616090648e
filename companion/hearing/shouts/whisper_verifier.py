"""Whisper's second opinion of a candidate: how likely it is to write each phrase for that sound.

It is asked twice. Prompted with the table's calls, it chooses well among them in noise. Unprompted, it shows when the
sound is plainly some other word, as "Sheet!" is.
"""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from companion.hearing.shouts.spotter import Candidate
from companion.hearing.signal.buffer import AudioBuffer
from companion.hearing.signal.vocabulary import Words

if TYPE_CHECKING:
    from companion.hearing.whisper.transcriber import Transcriber

_BEFORE, _AFTER = 32, 22  # frames of sound around the candidate
_FLOOR = -18.0
# Scoring a whole phrase costs as much as all the rest, so only the likeliest by their first tokens are scored.
_MOST_SCORED, _LEAST_FIRST, _LEAST_MARGIN = 2, -7.0, -1.0
_LEAST_WHOLE = -4.0  # under this, the prompt has plainly not misled it


class WhisperFeatures(NamedTuple):
    """All are log chances. Those that were not worth asking for are not numbers."""

    first: float
    """That it writes the phrase's first token."""
    margin: float
    """Of that over the likeliest phrase with another first token."""
    choice: float
    """Of the token that it would choose itself. When it is sure of that, a low `first` says more."""
    whole: float = math.nan
    """That it writes all of the phrase."""
    ending: float = math.nan
    """That it then writes punctuation, and no further word."""
    unprompted_whole: float = math.nan
    unprompted_ending: float = math.nan
    unprompted_choice: float = math.nan


def verify(
    whisper: "Transcriber", audio: AudioBuffer, candidate: Candidate, calls: Iterable[Words], free_from: int
) -> dict[Words, WhisperFeatures]:
    """It is not played the sound before the frame `free_from`, or it would find the last call there again."""
    first_frame = max(candidate.start - _BEFORE, min(free_from, candidate.start))
    encoded = whisper.encode_briefly(audio.samples(first_frame, candidate.end + _AFTER))
    prompt = " ".join(f"{_written(words)}!" for words in calls)
    firsts, choice = whisper.first_tokens(encoded, prompt, map(_written, candidate.phrases))
    found = {}
    for words, first in zip(candidate.phrases, firsts, strict=True):
        margin = first - max([_FLOOR, *(other for other in firsts if other != first)])
        found[words] = WhisperFeatures(max(first, _FLOOR), margin, choice)
    for words in sorted(found, key=lambda words: -found[words].first)[:_MOST_SCORED]:
        if found[words].first > _LEAST_FIRST and found[words].margin > _LEAST_MARGIN:
            whole, ending, _ = whisper.score(encoded, prompt, _written(words))
            unprompted = whisper.score(encoded, "", _written(words)) if whole > _LEAST_WHOLE else ()
            chances = (max(chance, _FLOOR) for chance in (whole, ending, *unprompted))
            found[words] = WhisperFeatures(*found[words][:3], *chances)
    return found


def _written(words: Words) -> str:
    return " ".join(words).capitalize().encode("ascii", "replace").decode()
