"""Whisper's second opinion of a candidate: how likely it is to write each phrase for that sound.

It is prompted with the table's calls, and then chooses well among them in noise.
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


class WhisperFeatures(NamedTuple):
    """All are log chances."""

    first: float
    """That it writes the phrase's first token."""
    margin: float
    """Of that over the likeliest phrase with another first token."""
    choice: float
    """Of the token that it would choose itself. When it is sure of that, a low `first` says more."""
    over_noise: float
    """`first`, less what it would be for mere noise. Whisper leans to "Right" by itself, and not to "Goal"."""
    whole: float = math.nan
    """That it writes all of the phrase. It is not a number if that was not worth asking."""


def verify(
    whisper: "Transcriber", audio: AudioBuffer, candidate: Candidate, calls: Iterable[Words], free_from: int
) -> dict[Words, WhisperFeatures]:
    """It is not played the sound before the frame `free_from`, or it would find the last call there again."""
    first_frame = max(candidate.start - _BEFORE, min(free_from, candidate.start))
    encoded = whisper.encode_briefly(audio.samples(first_frame, candidate.end + _AFTER))
    prompt = " ".join(f"{_written(words)}!" for words in calls)
    firsts, choice = whisper.first_tokens(encoded, prompt, map(_written, candidate.phrases))
    found = {}
    in_noise = whisper.first_tokens_in_noise(prompt, map(_written, candidate.phrases))
    for words, first, leaning in zip(candidate.phrases, firsts, in_noise, strict=True):
        margin = first - max([_FLOOR, *(other for other in firsts if other != first)])
        found[words] = WhisperFeatures(max(first, _FLOOR), margin, choice, max(first, _FLOOR) - leaning)
    for words in sorted(found, key=lambda words: -found[words].first)[:_MOST_SCORED]:
        if found[words].first > _LEAST_FIRST and found[words].margin > _LEAST_MARGIN:
            is_one_token = whisper.count_tokens(_written(words)) == 1
            whole = found[words].first if is_one_token else whisper.score(encoded, prompt, _written(words))
            found[words] = found[words]._replace(whole=max(whole, _FLOOR))
    return found


def _written(words: Words) -> str:
    return " ".join(words).capitalize().encode("ascii", "replace").decode()
