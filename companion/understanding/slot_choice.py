"""Which slot a mention fills, told from the words around it: who attacks, and who is attacked."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence

from companion.understanding.examples import Example
from companion.understanding.quantities import DICE, LENGTH, MODIFIER, Mention
from companion.understanding.slots import AMOUNT, Slots, Words
from companion.understanding.wordings import stem

NO_SLOT = "_"
"""In place of a slot, for a mention that fills none, like the last word of "that was Blue, not Red"."""
Weights = dict[str, float]

_ARTICLES = frozenset(["the", "a", "an", "his", "her", "their", "my"])
_EPOCHS = 5
_STEP = 0.15
_AGAINST_NO_SLOT = -2.0
"""A value that was said was probably meant."""


def contexts(words: Words, mentions: Sequence[Mention]) -> list[list[str]]:
    """The features of each mention. The first two are the words before and after it."""
    line, places, at = ["^", "^"], [], 0
    for each in mentions:
        line += (stem(word) for word in words[at : each.start] if word not in _ARTICLES)
        places.append(len(line))
        line.append(f"#{each.kind}")
        at = each.end
    line += (*(stem(word) for word in words[at:] if word not in _ARTICLES), "$", "$")
    found = []
    for index, (each, place) in enumerate(zip(mentions, places, strict=True)):
        nth = sum(other.kind == each.kind for other in mentions[:index])
        count = sum(other.kind == each.kind for other in mentions)
        far, before, _, after, beyond = line[place - 2 : place + 3]
        around = f"<{before}", f">{after}", f"<{far} {before}", f"<<{far}", f">{after} {beyond}", f">>{beyond}"
        found.append([*around, f"{each.kind} {nth}", f"{each.kind} {nth} of {count}", f"={words[each.start]}"])
    return found


def chances(weights: Weights, call: str, features: Sequence[str], slots: Iterable[str]) -> dict[str, float]:
    """Of each slot, and of none."""
    scores = {slot: sum(weights.get(key, 0.0) for key in _keys(call, slot, features)) for slot in (*slots, NO_SLOT)}
    scores[NO_SLOT] += _AGAINST_NO_SLOT
    odds = {slot: math.exp(score - max(scores.values())) for slot, score in scores.items()}
    return {slot: each / sum(odds.values()) for slot, each in odds.items()}


def fit(known: Slots, examples: Iterable[Example]) -> Weights:
    """Logistic regression. Each feature has a weight for one call, and one that all calls share."""
    cases, unmarked = [], (LENGTH, DICE, MODIFIER, *known.wordings.patterns)  # wordings may spell these out
    for example in examples:
        call = example.intent.name
        if example.intent.kind != "call" or call not in known.of:
            continue
        settled = {pair.partition("=")[0] for pair in example.fixed.split()}
        settled |= set() if example.fixed.endswith(("=+", "=-")) else {AMOUNT}
        mentions = known.mentions(example.sentence, call)
        for each, features in zip(mentions, contexts(example.sentence.words, mentions), strict=True):
            slots = [slot for slot, _ in known.fits(each, call) if slot not in settled]
            given = {example.slots.get(at) for at in each.span}
            filled = next(
                (slot for slot in slots if slot in given or (slots == [each.kind] and slot in unmarked)), NO_SLOT
            )
            if slots:
                cases.append((call, features, slots, filled))
    weights: Weights = defaultdict(float)
    rng = random.Random(0)
    for _ in range(_EPOCHS):
        for call, features, slots, filled in rng.sample(cases, len(cases)):
            for slot, chance in chances(weights, call, features, slots).items():
                if abs(error := (slot == filled) - chance) > 0.01:
                    for key in _keys(call, slot, features):
                        weights[key] += _STEP * error
    return {key: round(weight, 3) for key, weight in weights.items()}


def _keys(call: str, slot: str, features: Sequence[str]) -> list[str]:
    return [f"{scope} {slot} {feature}" for scope in (call, "") for feature in features]
