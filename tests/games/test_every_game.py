"""What must hold of any game, whatever is said to it and in whatever order."""

import io
import random

import pytest
from rich.console import Console

from companion.games.game import TABLE
from companion.grammar import FREE
from companion.inputs import COLOURS
from tests.furnished import GAMES, furnished

SEEDS = range(6)
LINES = 120
FIRST_WORDS = {}
GESTURES = [f"{action} {button}" for action in ("press", "hold") for button in (*COLOURS, "dice")]


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    monkeypatch.setattr("companion.table.roller.randbelow", random.Random(0).randrange)
    FIRST_WORDS.clear()


def first_words(graph):
    """The arcs that begin a phrase, by the call that each leads to. It is kept, because finding it is slow."""
    if id(graph) in FIRST_WORDS:
        return FIRST_WORDS[id(graph)][1]
    by_call, rng = {}, random.Random(0)
    FIRST_WORDS[id(graph)] = graph, by_call
    for arc in graph.arcs[graph.start]:
        if not arc.alike:
            last = [arc, *graph.sample(rng, arc.target)][-1]
            by_call.setdefault(graph.calls[last.target], []).append(arc)
    return by_call


def any_line(sitting, rng):
    """Calls are drawn evenly, so that a call with few forms is tried as often as one with many."""
    grammar = sitting.table.grammar()
    kind = rng.random()
    if kind < 0.15:
        return rng.choice([*GESTURES, "wait 1", "wait 12", "wait 400"])
    if kind < 0.25 and sitting.table.announcer.answers:
        return rng.choice(["yes", "yes", "no"])
    shouting = kind < 0.6 and grammar.shout_phrases
    graph = grammar.shouts if shouting else grammar.typed if kind > 0.95 else grammar.commands
    by_call = first_words(graph)
    calls = [call for call in by_call if call not in grammar.common_phrases or call in ("undo", "redo")]
    if not calls:
        return "wait 1"
    first = rng.choice(by_call[rng.choice(calls)])
    path = [first] if first.target in graph.calls and rng.random() < 0.5 else [first, *graph.sample(rng, first.target)]
    words = " ".join("[b]rain" if arc.word == FREE else arc.word for arc in path)
    return f"{rng.choice(['', '', 'red: ', 'blue: ', 'green: '])}{words}" if shouting else f"Sensei, {words}"


def chaos(game, seed, **options):
    """A sitting, after each of a run of random lines."""
    rng = random.Random(seed)
    sitting = furnished(game, started=seed % 2 == 0, **options)
    for _ in range(LINES):
        before = sitting.table.ledger.here
        sitting.play(line := any_line(sitting, rng))
        yield sitting, before, line


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_undo_and_redo_restore_every_step_and_every_seat_can_be_shown(game, seed):
    steps = 0
    for count, (sitting, before, line) in enumerate(chaos(game, seed)):
        ledger = sitting.table.ledger
        after = ledger.here
        if after.entry.seq == before.entry.seq + 1 and after.entry.kind == "step":
            steps += 1
            ledger.undo(after.entry.command)
            assert ledger.state == before.state, line
            ledger.redo(after.entry.command)
            assert ledger.state == after.state, line
        for seat in [TABLE, *ledger.game.seats(ledger.state)] if count % 20 == 0 else ():
            console = Console(file=io.StringIO(), width=78)
            console.print(ledger.game.screen(sitting.table.view(seat)))
            assert console.file.getvalue().strip()
            assert ledger.game.report(sitting.table.view(seat))
    assert steps > 5


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_game_equals_the_live_one(game, tmp_path):
    resumed = 0
    for count, (sitting, _, _) in enumerate(chaos(game, 100, journal=tmp_path / "journal.sqlite3")):
        ledger = sitting.table.ledger
        record = ledger.game.record(ledger.state)
        if count % 10 == 9 and record and not record.finished:
            sitting.restart()
            resumed += 1
            assert sitting.table.ledger.state == ledger.state
            assert 0 <= ledger.clock_s - sitting.table.ledger.clock_s < 5
            sitting.play("Sensei, resume")
    assert resumed
