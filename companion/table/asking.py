"""Answers to questions about play: those of every game, and the way to each game's own."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from companion.games.game import Subjects
from companion.games.lesson import Question, Tell, Until
from companion.games.offer import Offer, Rank
from companion.grammar.lengths import say_length
from companion.table.tabletop import Tabletop
from companion.words import counted, listed

MOST_OFFERS_SAID = 4


def answer(table: Tabletop, offers: Sequence[Offer], topic: str, subjects: Subjects) -> tuple[str, str]:
    """The call that the question is a part of, and the answer. The table's view is all that a game answers from."""
    if own := table.ledger.game.questions.get(topic):
        return "score", own(table.view(), subjects)
    if topic == "next":
        return "help", what_now(table, offers)
    if topic == "total":
        return "question", _total(subjects.get("figure+", ()))
    return "question", QUESTIONS[topic](table)


def what_now(table: Tabletop, offers: Sequence[Offer]) -> str:
    """What the game is waiting for, or else its most usual moves."""
    if isinstance(table.lesson_step, Tell | Until | Question):
        return table.lesson_step.text
    spoken = [each for each in offers if not each.typed]
    due = [each for each in spoken if each.rank is Rank.DUE]
    usual = [each for each in spoken if each.rank is Rank.USUAL and not each.common and each.kind != "question"]
    first = table.grammar().first
    chosen = due or sorted(usual, key=lambda each: first.index(each.call) if each.call in first else len(first))
    if shouts := [each.label.rstrip("!").replace(",", "") for each in chosen if each.shout]:
        return f"Shout {listed(dict.fromkeys(shouts), 'or')}."
    if not due:
        return f"You can ask for: {_labels(chosen)}." if chosen else table.ledger.game.greeting(table.view())
    names = table.seats()
    by_labels: dict[str, list[str]] = defaultdict(list)
    for about in dict.fromkeys(each.about if each.about in names else None for each in due):
        theirs = [each for each in due if (each.about if each.about in names else None) == about]
        by_labels[_labels(theirs)] += [names[about]] if about else []
    return " ".join(f"{listed(who) or 'Next'}: {labels}." for labels, who in list(by_labels.items())[:MOST_OFFERS_SAID])


def _labels(offers: Sequence[Offer]) -> str:
    labels = dict.fromkeys(each.label[0].lower() + each.label[1:] for each in offers)
    return listed(list(labels)[:MOST_OFFERS_SAID], "or")


def _total(figures: Sequence[int]) -> str:
    if len(figures) != 2:
        return "Tell me the total and the target, or the two dice."
    total, target = figures
    return f"{total} against {target}: {'success' if total >= target else 'failure'}."


def _played(table: Tabletop) -> str:
    timed = getattr(table.view(), "seconds_played", None)
    if timed is not None:
        return f"You have played for {say_length(timed)}."
    return f"You have played for {say_length(table.announcer.now)} since I started."


def _best(table: Tabletop) -> str:
    record = table.ledger.game.record(table.ledger.state)
    scores = [table.ledger.best_score(), record.score if record and record.finished else None]
    best = max((score for score in scores if score is not None), default=None)
    return (
        "There is no best score yet: no scored game has been finished."
        if best is None
        else f"Your best score is {best}."
    )


def _games(table: Tabletop) -> str:
    record = table.ledger.game.record(table.ledger.state)
    return f"You have finished {counted(table.ledger.count() + bool(record and record.finished), 'game')}."


def _which_game(table: Tabletop) -> str:
    others = listed(game.title.rstrip("!") for name, game in table.setup.games.items() if name != table.ledger.name)
    return f"This is {table.ledger.game.title.rstrip('!')}.{f' I also know {others}.' if others else ''}"


def _last_roll(table: Tabletop) -> str:
    if (rolled := table.announcer.last_rolled) is None:
        return "Nothing has been rolled yet."
    results = (f"{name} {value}" for name, value in (("Total", rolled.total), ("Sting", rolled.sting)) if value)
    return f"{'. '.join([f'The dice were {listed(map(str, rolled.faces))}', *results])}."


def _last_step(table: Tabletop) -> str:
    entry = table.ledger.here.entry
    return (
        f"The last step was {entry.label.rstrip('.!')}."
        if entry.undo_to is not None and entry.label
        else "Nothing has happened yet."
    )


def _paused(table: Tabletop) -> str:
    if table.paused:
        return "The game is paused."
    return "The clock is running." if table.ledger.game.clock_runs(table.ledger.state) else "No clock is running."


QUESTIONS: dict[str, Callable[[Tabletop], str]] = {
    "played": _played,
    "best": _best,
    "games": _games,
    "which_game": _which_game,
    "last_roll": _last_roll,
    "last_step": _last_step,
    "paused": _paused,
    "present": lambda _: "I am listening. Ask me what I can do.",
}
