"""Finding the free text in a request: a written line, a story's title, a timer's name."""

import re
from collections.abc import Sequence

from companion.understanding.learning import Habits
from companion.understanding.quantities import Mention
from companion.understanding.tidying import Words

_QUOTED = re.compile(r"""(?<!\w)["“'‘](.+)["”'’](?!\w)|:\s(.+)""")


def free_text(words: Words, mentions: Sequence[Mention], habits: Habits) -> tuple[int, int] | None:
    """What is in quotes, or else the words that the call is never said with, out to words that can border its text."""
    said = words.said
    if quoted := _QUOTED.search(words.text):
        start, end = quoted.span(quoted.lastindex or 0)
        inside = [at for at, token in enumerate(words.tokens) if start <= token.start < end]
        if 0 < len(inside) < len(said):
            return inside[0], inside[-1] + 1
    taken = {at for each in mentions for at in range(each.start, each.end)}
    strange = [at for at, word in enumerate(said) if word not in habits.words and at not in taken]
    if not strange:
        return None
    edged = ("^", *said, "$")
    before = habits.before_text
    starts = (at for at in range(strange[0], 0, -1) if edged[at] in before or (at - 1 in taken and "#" in before))
    ends = (at for at in range(strange[-1] + 1, len(said) + 1) if edged[at + 1] in habits.after_text)
    start, end = next(starts, 0), next(ends, 0)
    return (start, end) if 0 < start < end and end - start <= habits.longest_text * 2 else None
