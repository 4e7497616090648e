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

_BEFORE, _AFTER = 18, 20  # frames of sound around the candidate
_FLOOR = -18.0
# Scoring a whole phrase costs as much as all the rest, so only the likeliest by their first tokens are scored.
_MOST_SCORED, _LEAST_FIRST, _LEAST_MARGIN = 2, -7.0, -1.5


class WhisperFeatures(NamedTuple):
    """All are log chances. The last four are not numbers if the whole phrase was not scored."""

    first: float
    """That it writes the phrase's first token, when prompted."""
    margin: float
    """Of that over the likeliest phrase with another first token."""
    choice: float
    """Of the token that it would choose itself. When it is sure of that, a low `first` says more."""
    unprompted_first: float
    unprompted_choice: float
    whole: float = math.nan
    """That it writes all of the phrase."""
    ending: float = math.nan
    """That it then writes punctuation, and no further word."""
    unprompted_whole: float = math.nan
    unprompted_ending: float = math.nan


def verify(
    whisper: "Transcriber", audio: AudioBuffer, candidate: Candidate, calls: Iterable[Words]
) -> dict[Words, WhisperFeatures]:
    encoded = whisper.encode_briefly(audio.samples(candidate.start - _BEFORE, candidate.end + _AFTER))
    prompt, texts = " ".join(f"{_written(words)}!" for words in calls), [*map(_written, candidate.phrases)]
    (firsts, choice), (unprompted, free_choice) = (whisper.first_tokens(encoded, each, texts) for each in (prompt, ""))
    found = {}
    for words, first, free in zip(candidate.phrases, firsts, unprompted, strict=True):
        margin = first - max([_FLOOR, *(other for other in firsts if other != first)])
        found[words] = WhisperFeatures(max(first, _FLOOR), margin, choice, max(free, _FLOOR), free_choice)
    for words in sorted(found, key=lambda words: -found[words].first)[:_MOST_SCORED]:
        if found[words].first > _LEAST_FIRST and found[words].margin > _LEAST_MARGIN:
            chances = (chance for each in (prompt, "") for chance in whisper.score(encoded, each, _written(words)))
            found[words] = WhisperFeatures(*found[words][:5], *(max(chance, _FLOOR) for chance in chances))
    return found


def _written(words: Words) -> str:
    return " ".join(words).capitalize().encode("ascii", "replace").decode()
