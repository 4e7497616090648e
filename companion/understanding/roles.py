"""Which slot a mention fills, told from the words around it: who attacks, and who is attacked."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Sequence

from companion.understanding.examples import Example
from companion.understanding.lexicon import AMOUNT, Lexicon, Said
from companion.understanding.quantities import DICE, LENGTH, MODIFIER, Mention
from companion.understanding.ranker import stem

NO_SLOT = "_"
"""The role of a mention that fills none, like the last word of "that was Blue, not Red"."""
Weights = dict[str, float]

_ARTICLES = frozenset(["the", "a", "an", "his", "her", "their", "my"])
_EPOCHS = 5
_STEP = 0.15
_AGAINST_NO_SLOT = -2.0
"""A value that was said was probably meant."""


def contexts(said: Said, mentions: Sequence[Mention]) -> list[list[str]]:
    """The features of each mention."""
    line, places, at = ["^", "^"], [], 0
    for each in mentions:
        line += (stem(word) for word in said[at : each.start] if word not in _ARTICLES)
        places.append(len(line))
        line.append(f"#{each.kind}")
        at = each.end
    line += (*(stem(word) for word in said[at:] if word not in _ARTICLES), "$", "$")
    found = []
    for index, (each, place) in enumerate(zip(mentions, places, strict=True)):
        nth = sum(other.kind == each.kind for other in mentions[:index])
        count = sum(other.kind == each.kind for other in mentions)
        far, before, _, after, beyond = line[place - 2 : place + 3]
        around = f"<{before}", f"<{far} {before}", f"<<{far}", f">{after}", f">{after} {beyond}", f">>{beyond}"
        found.append([*around, f"{each.kind} {nth}", f"{each.kind} {nth} of {count}", f"={said[each.start]}"])
    return found


def chances(weights: Weights, call: str, features: Sequence[str], slots: Iterable[str]) -> dict[str, float]:
    """Of each slot, and of none."""
    scores = {slot: sum(weights.get(key, 0.0) for key in _keys(call, slot, features)) for slot in (*slots, NO_SLOT)}
    scores[NO_SLOT] += _AGAINST_NO_SLOT
    odds = {slot: math.exp(score - max(scores.values())) for slot, score in scores.items()}
    return {slot: each / sum(odds.values()) for slot, each in odds.items()}


def fit(lexicon: Lexicon, examples: Iterable[Example]) -> Weights:
    """Logistic regression. Each feature has a weight for one call, and one that all calls share."""
    cases = []
    for example in examples:
        call, said = example.intent.name, example.words.said
        if example.intent.kind != "call" or call not in lexicon.slots:
            continue
        settled = {pair.partition("=")[0] for pair in example.fixed.split()}
        settled |= set() if example.fixed.endswith(("=+", "=-")) else {AMOUNT}
        mentions = lexicon.mentions(said, call)
        for each, features in zip(mentions, contexts(said, mentions), strict=True):
            slots = [slot for slot, _ in lexicon.readings(each, call) if slot not in settled]
            given = {example.slots.get(at) for at in range(each.start, each.end)}
            role = next((slot for slot in slots if slot in given or slot in (LENGTH, DICE, MODIFIER)), NO_SLOT)
            if slots:
                cases.append((call, features, slots, role))
    weights: Weights = defaultdict(float)
    rng = random.Random(0)
    for _ in range(_EPOCHS):
        for call, features, slots, role in rng.sample(cases, len(cases)):
            for slot, chance in chances(weights, call, features, slots).items():
                if abs(error := (slot == role) - chance) > 0.01:
                    for key in _keys(call, slot, features):
                        weights[key] += _STEP * error
    return {key: round(weight, 3) for key, weight in weights.items()}


def _keys(call: str, slot: str, features: Sequence[str]) -> list[str]:
    return [f"{scope} {slot} {feature}" for scope in (call, "") for feature in features]
