"""Fits what a decoder read to a sentence of the grammar. Vosk only prefers the grammar's order, so it may stray."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from companion.grammar import FREE, NAME, Arc, WordGraph
from companion.hearing.commands.bias import Bias
from companion.hearing.signal.decoder import UNKNOWN, Hypothesis, Word

_MISSING = 4.0  # the cost of supposing a word that was not read. A word that carries a value is never supposed.
_STRAY, _STRAY_FRAME = 1.0, 0.15  # the cost of ignoring a word that was read, and of each of its frames
_FREE = 0.5
_MOST = 9.0
_SHORT = 3  # letters
_WORD = 0.7  # the credit for each word of a sentence: in noise, the decoder drops words more than it invents them
_UNBIAS = 0.6  # how much of the decoder's bias is taken out
_CLOSE = 1.0  # a second hypothesis this near is worth a question. More asks more often.
_HOPELESS = 4.0  # a hypothesis this far under the best sentence is not fitted


class Fit(NamedTuple):
    cost: float
    """In the units of a hypothesis's score."""
    path: tuple[Arc, ...]
    words: tuple[Word, ...]
    """One for each arc."""


class RankedFit(NamedTuple):
    score: float
    """The score of its hypothesis, less the cost of the fit."""
    fit: Fit
    merit: float
    """What sentences are ranked by."""


def rank_sentences(graph: WordGraph, hypotheses: Sequence[Hypothesis], bias: Bias) -> list[RankedFit]:
    """The sentences that the hypotheses may be, the likeliest first."""
    found: list[RankedFit] = []
    for hypothesis in hypotheses:
        if any(hypothesis.score < other.score - _HOPELESS for other in found):
            break
        if fitted := fit(graph, words := after_name(hypothesis)):
            score, said = hypothesis.score - fitted.cost, zip(fitted.path, fitted.words, strict=True)
            credit = _WORD * sum(bool(arc.written) and word.end > word.start for arc, word in said)
            credit -= _UNBIAS * bias.towards([word.text for word in words])
            found.append(RankedFit(score, fitted, score + credit))
    return sorted(found, key=lambda sentence: -sentence.merit)


def doubt(graph: WordGraph, ranked: Sequence[RankedFit], askable: Collection[str] = ()) -> dict[str, Any]:
    """If the runner-up is close and differs in one slot alone: its value, keyed by `or_` and the slot's name."""
    close = (each.fit.path for each in ranked if ranked[0].merit - each.merit < _CLOSE)
    # Free text is dictated later, so here it is all alike.
    first, *others = (graph.command(path, (), lambda _first, _last: FREE) for path in close)
    for other in others:
        if other.call == first.call and other.args.keys() == first.args.keys():
            slots = [slot for slot, value in other.args.items() if value != first.args[slot]]
            if len(slots) == 1 and slots[0] in askable:
                return {f"or_{slots[0]}": other.args[slots[0]]}
    return {}


def after_name(hypothesis: Hypothesis) -> tuple[Word, ...]:
    texts = hypothesis.texts
    words = hypothesis.words[texts.index(NAME) + 1 :] if NAME in texts[:3] else hypothesis.words
    return words[1:] if words and words[0].text == UNKNOWN and words[0].end - words[0].start < 20 else words


def fit(graph: WordGraph, words: Sequence[Word]) -> Fit | None:
    """The whole sentence that is nearest to the words, if any is near."""
    fits = _suppose(graph, {graph.start: Fit(0.0, (), ())})
    for word in words:
        onward: dict[int, Fit] = {}
        for node, so_far in fits.items():
            _keep(onward, node, so_far._replace(cost=so_far.cost + _STRAY + _STRAY_FRAME * (word.end - word.start)))
            for arc in graph.arcs[node]:
                if arc.word in (word.text, FREE):
                    cost = so_far.cost + _FREE * (arc.word == FREE)
                    _keep(onward, arc.target, Fit(cost, (*so_far.path, arc), (*so_far.words, word)), arc.word == FREE)
                elif so_far.path and len(word.text) <= _SHORT and _is_minor(arc):  # "of" is often read as "to"
                    swapped = (*so_far.words, word._replace(text=arc.word))
                    _keep(onward, arc.target, Fit(so_far.cost + _MISSING, (*so_far.path, arc), swapped))
        fits = _suppose(graph, onward)
    whole = [found for node, found in fits.items() if node in graph.calls and found.path]
    return min(whole, key=lambda found: found.cost, default=None)


def _suppose(graph: WordGraph, fits: dict[int, Fit]) -> dict[int, Fit]:
    for node, so_far in list(fits.items()):
        if so_far.words and so_far.cost + _MISSING <= _MOST:
            at = so_far.words[-1].end
            for arc in graph.arcs[node]:
                if _is_minor(arc):
                    supposed = Fit(so_far.cost + _MISSING, (*so_far.path, arc), (*so_far.words, Word(arc.word, at, at)))
                    _keep(fits, arc.target, supposed)
    return fits


def _is_minor(arc: Arc) -> bool:
    return arc.slot is None and arc.word != FREE and (len(arc.word) <= _SHORT or arc.alike)


def _keep(fits: dict[int, Fit], node: int, new: Fit, at_any_cost: bool = False) -> None:
    if (at_any_cost or new.cost <= _MOST) and (node not in fits or new.cost < fits[node].cost):
        fits[node] = new
