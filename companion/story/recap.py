"""A chronicle in a few sentences, to be said aloud."""

from collections.abc import Iterator
from itertools import zip_longest

from companion.story.chronicle import Chronicle
from companion.words import listed, sentence, words

MOST_WORDS = 60
MOST_TURNING_POINTS, MOST_NOTES = 3, 3
_OPENING_WORDS, _STANDING_WORDS = 16, 20
_CUT = "and so on."

# The order in which the parts are said.
_OPENING, _MISSION, _TURNING_POINT, _STANDING, _NOTE = range(5)


def recap(chronicle: Chronicle) -> str:
    """Who played and how far they got always fit. The rest goes in by importance, a whole sentence or not at all."""
    parts = {(_OPENING, 0): _opening(chronicle), (_STANDING, 0): _cut(chronicle.standing, _STANDING_WORDS)}
    for place, text in _optional(chronicle):
        room = MOST_WORDS - _length(" ".join(parts.values()))
        if place == (_NOTE, len(chronicle.notes) - 1):
            text = _cut(text, room)
        if _length(text) <= room:
            parts[place] = text
    return " ".join(filter(None, (parts[place] for place in sorted(parts))))


def _opening(chronicle: Chronicle) -> str:
    title = _stopped(chronicle.title)
    opening = sentence(f"{listed(chronicle.players) or 'you'} played {title}", "")
    if _length(opening) > _OPENING_WORDS + _length(title):
        opening = f"{len(chronicle.players)} of you played {title}"
    return opening


def _optional(chronicle: Chronicle) -> Iterator[tuple[tuple[int, int], str]]:
    """The most important come first: the weightiest turning point, the last note, and so on by turns."""
    latest = {each.text: (each.weight, index) for index, each in enumerate(chronicle.turning_points)}
    weightiest = sorted(latest, key=latest.__getitem__, reverse=True)[:MOST_TURNING_POINTS]
    points = [((_TURNING_POINT, latest[text][1]), text) for text in weightiest]
    notes = [((_NOTE, index), f"You noted: {_stopped(note.text)}") for index, note in enumerate(chronicle.notes)]
    for pair in zip_longest(points, notes[::-1][:MOST_NOTES]):
        yield from filter(None, pair)
    for mission in chronicle.missions[-1:]:
        yield (_MISSION, 0), f"The mission: {_stopped(mission.partition('. ')[0])}"
    if not points and not chronicle.lines and len(chronicle.rows) > 1:
        yield (_TURNING_POINT, 0), f"The last step: {_stopped(chronicle.rows[-1].text.partition('. ')[0])}"


def _stopped(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _length(text: str) -> int:
    """In words, as written or as said, whichever is more."""
    return sum(max(1, len(words(word))) for word in text.split())


def _cut(text: str, most: int) -> str:
    """As much of a long text as there is room for. It ends by saying that there is more."""
    if _length(text) <= most:
        return text
    kept = text.split()[:most]
    while kept and _length(" ".join([*kept, _CUT])) > most:
        kept.pop()
    return f"{' '.join(kept).rstrip('.,;:')}, {_CUT}" if len(kept) > 3 else ""
