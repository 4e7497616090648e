"""Each name's record, worked out from the lines of the history."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct

from companion.games.game import Played, Record


class NameRecord(Struct, frozen=True):
    name: str
    games: int
    passes: int
    best_score: int | None
    favourite_call: str | None


def name_records(history: Iterable[Record | None]) -> list[NameRecord]:
    """Only finished games count. A name keeps its record whichever colour it plays."""
    parts: dict[str, list[tuple[str, Record, Played]]] = defaultdict(list)
    for record in (each for each in history if each and each.finished):
        for colour, name in record.names.items():
            if colour in record.players or not record.players:
                parts[name.casefold()].append((name, record, record.players.get(colour, Played())))
    return [_summed(parts[key]) for key in sorted(parts)]


def _summed(parts: list[tuple[str, Record, Played]]) -> NameRecord:
    names, records, played = zip(*parts, strict=True)
    calls = sum((Counter(each.calls) for each in played), Counter[str]())
    return NameRecord(
        name=names[0],
        games=len(records),
        passes=sum(record.outcome == "passed" for record in records),
        best_score=max((each.score for each in played if each.score is not None), default=None),
        favourite_call=max(calls, key=calls.__getitem__, default=None),
    )
