"""Putting right what was misheard or mistyped, so that "cal drops" and "shurikin" are the game's own words."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache

from companion.understanding.lexicon import Said, plain
from companion.understanding.tidying import Words

_LIKE_IN_SOUND = 0.8
_LIKE_IN_SPELLING = 0.8
_MOST_WORDS = 3
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        (r"[^a-z]", ""), (r"^[kg]n", "n"), (r"ph", "f"), (r"gh", ""), (r"[sc]h|j|ti(?=on)", "S"), (r"th", "t"),
        (r"c(?=[eiy])|z", "s"), (r"x", "ks"), (r"[cqg]", "k"), (r"d", "t"), (r"b", "p"), (r"v", "f"), (r"m", "n"),
        (r"(?<=[^aeiou])e$", ""), (r"[aeiouywh]+", "a"), (r"(.)\1+", r"\1"),
    )
]  # fmt: skip


class Mender:
    def __init__(
        self,
        names: Iterable[Said],
        vocabulary: Collection[str],
        spellings: Mapping[str, Sequence[str]],
        misheard: Mapping[str, Sequence[str]],
        is_english: Callable[[str], bool],
    ) -> None:
        self._is_english = is_english
        self._names = {*names, *((word,) for word in spellings if word in vocabulary)}
        self._known = {*vocabulary, *(word for name in self._names for word in name)}
        self._spellings, self._misheard = (
            {plain(other): plain(word) for word, others in table.items() for other in others}
            for table in (spellings, misheard)
        )
        # Any long word of the wordings may have been misheard, but a short one sounds like too many others.
        self._targets = sorted(self._names | {(word,) for word in vocabulary if len(word) > 5})

    def readings(self, words: Words, *, spoken: bool) -> list[Words]:
        """The request with its sure mends, and then, if it was spoken, with the doubtful ones too."""
        sure = self._mended(words, lambda said: self._spellings.get(said) or self._respelled(said, spoken))
        if not spoken:
            return [sure]
        by_table = self._mended(sure, self._misheard.get)
        by_sound = self._mended(by_table, lambda said: self._sounding_like(said, self._names))
        by_word = self._mended(by_sound, lambda said: self._sounding_like(said, self._targets))
        # Most of the table's words are plain words too, so each is also tried with the others left alone.
        present = [heard for heard in self._misheard if f" {' '.join(heard)} " in f" {' '.join(sure.said)} "]
        singly = [self._mended(sure, {heard: self._misheard[heard]}.get) for heard in present[:_MOST_WORDS]]
        unlisted = self._mended(sure, lambda said: self._sounding_like(said, self._names))
        return list({each.said: each for each in (sure, *singly, by_table, unlisted, by_sound, by_word)}.values())

    def _mended(self, words: Words, mend: Callable[[Said], Said | None]) -> Words:
        said, tokens, at = words.said, [], 0
        while at < len(said):
            tries = ((size, mend(said[at : at + size])) for size in range(min(_MOST_WORDS, len(said) - at), 0, -1))
            size, better = next(((size, better) for size, better in tries if better), (1, (said[at],)))
            whole = words.tokens[at]._replace(end=words.tokens[at + size - 1].end)
            tokens += [whole._replace(word=word) for word in better]
            at += size
        return Words(words.text, tuple(tokens), words.queried)

    def _respelled(self, said: Said, spoken: bool) -> Said | None:
        """Only what is no English word, or is one of the game's words in pieces."""
        word = "".join(said)
        if len(said) > 1:
            return (word,) if (word,) in self._names and said not in self._names else None
        if word in self._known or len(word) < 4 or self._is_english(word):
            return None
        close = get_close_matches(word, self._known, 1, _LIKE_IN_SPELLING)
        return (close[0],) if close else self._sounding_like(said, self._names) if spoken else None

    def _sounding_like(self, said: Said, targets: Iterable[Said]) -> Said | None:
        strange = [word not in self._known for word in said]
        if not any(strange) or len(heard := _sound(said)) < 4:
            return None
        matcher = SequenceMatcher(b=heard, autojunk=False)
        best, least = None, _LIKE_IN_SOUND if all(strange) else (1 + _LIKE_IN_SOUND) / 2
        for target in targets:
            matcher.set_seq1(_sound(target))
            if matcher.real_quick_ratio() > least and matcher.quick_ratio() > least and matcher.ratio() > least:
                best, least = target, matcher.ratio()
        return None if best and any(word in best for word in said) and len(said) > len(best) else best


@lru_cache(maxsize=4096)
def _sound(said: Said) -> str:
    """A rough spelling by sound, in which voiced and voiceless are alike, as are all vowels."""
    text = "".join(said)
    for spelling, sound in _SOUNDS:
        text = spelling.sub(sound, text)
    return text
