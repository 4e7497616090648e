"""Drawing an idea. Each list is dealt like a pack of cards, so its entries come round as seldom as they can."""

import re
from random import Random
from zlib import crc32

from msgspec import Struct

from companion.story.lists import BLANK, Lists, list_name, own_lists

TRIES = 200
MOST_REMEMBERED = 3000
_STOP_AFTER_MARK = re.compile(r"(?<=[.!?…])\.$|(?<=[!?…])\.|(?<=[^.]\.)\.(?= )")


class Drawn(Struct):
    """What a table has had. Texts are kept as checksums, the oldest first."""

    evening: str = ""
    ideas: list[int] = []
    """Those of that evening."""
    entries: list[int] = []
    """The lists' entries, from every evening."""


class Dealer:
    def __init__(self, added: Lists, drawn: Drawn, random: Random) -> None:
        self._own, self._added, self._drawn, self._random = own_lists(), added, drawn, random
        self._used = dict.fromkeys(drawn.entries)

    def draw(self, kind: str) -> str | None:
        """An idea that this evening has not had, and which is then noted as drawn. None if there is none left."""
        for _ in range(TRIES):
            text = self._fill(kind, at_start=True)
            text = text if text.rstrip("\"'”’)").endswith(tuple(".!?…。")) else f"{text}."
            if _checksum(text) not in self._drawn.ideas:
                self._drawn.ideas = [*self._drawn.ideas, _checksum(text)][-MOST_REMEMBERED:]
                self._drawn.entries = [*self._used][-MOST_REMEMBERED:]
                return text
        return None

    def _fill(self, name: str, *, at_start: bool) -> str:
        def fill(blank: re.Match[str]) -> str:
            before = blank.string[: blank.start()]
            opens_sentence = before.endswith((". ", "! ", "? ")) if before else at_start
            return self._fill(list_name(blank[1], self._own), at_start=opens_sentence)

        text = _STOP_AFTER_MARK.sub("", BLANK.sub(fill, self._pick(name)))
        return text[:1].upper() + text[1:] if at_start else text

    def _pick(self, name: str) -> str:
        """The table's new entries come first, then Sensei's, and then one of the half that have waited longest."""
        added = {_checksum(entry): entry for entry in self._added.get(name, ())}
        entries = added | {_checksum(entry): entry for entry in self._own.get(name, ())}
        used = [key for key in self._used if key in entries]
        unused = [key for key in added if key not in self._used] or [key for key in entries if key not in self._used]
        chosen = self._random.choice(unused or used[: (len(used) + 1) // 2])
        self._used.pop(chosen, None)
        self._used[chosen] = None
        return entries[chosen]


def _checksum(text: str) -> int:
    return crc32(text.encode())
