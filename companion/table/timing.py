"""The commands of the side timers, with their offers and their words."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Tone
from companion.games.offer import Offer, Rank, offer
from companion.grammar.lengths import say_length, seconds_in
from companion.inputs import Command
from companion.table.tabletop import Tabletop
from companion.table.timers import LONGEST_S, MOST_TIMERS, Timer
from companion.words import listed, words

LONGEST_NAME = 30
_TOO_LONG = Say(f"A timer runs for 1 second to {say_length(LONGEST_S)}.")
_OF_THE_GAME = {"timers": "time", "pause_timer": "pause", "resume_timer": "resume", "add_to_timer": "add_minutes"}


def meant(table: Tabletop, command: Command) -> Command:
    """With no side timer that it could be about, "the timer" is the game's own clock."""
    call = _OF_THE_GAME.get(command.call)
    if call in table.grammar().forms and "name" not in command.args and not _candidates(table, command):
        return replace(command, call=call)
    return command


def offers(table: Tabletop) -> Iterator[Offer]:
    yield offer("set_timer")
    for timer in table.timers:
        which = {"name": timer.name} if table.timers.names() else {}
        for call in ("resume_timer" if timer.paused else "pause_timer", "add_to_timer", "cancel_timer"):
            yield Offer(call, Rank.USUAL, about=f"timer:{timer.name}", args=which)
    if table.timers.all:
        yield offer("timers")
    if len(table.timers.all) > 1:
        yield offer("cancel_timers", Rank.RARE)


def ring(timer: Timer) -> list[Cue]:
    return [Tone.ALARM, Say(f"The {timer.name} timer is up.")]


def standing(timers: Iterable[Timer]) -> str:
    return " ".join(f"The {each.name} timer has {_left(each)}{', paused' if each.paused else ''}." for each in timers)


def _left(timer: Timer) -> str:
    return f"{say_length(timer.left_s)} left"


def _set(table: Tabletop, command: Command) -> Iterator[Cue]:
    length_s = seconds_in(command.args)
    given = " ".join(str(command.args.get("name", "")).split())[:LONGEST_NAME].strip()
    given = re.sub(r"(?i)^(the|an?|our|my) | timer$", "", given) if words(given) else ""
    others = [timer for timer in table.timers if words(timer.name) != words(given)]
    if not 0 < length_s <= LONGEST_S:
        yield _TOO_LONG
    elif len(others) >= MOST_TIMERS:
        yield Say(f"I keep {MOST_TIMERS} timers at most. Cancel one first.")
    else:
        timer = Timer(given or _by_length(length_s, others), length_s, named=bool(given))
        _change(table, [*others, timer], f"setting the {timer.name} timer")
        yield Say(f"{f'The {given} timer is' if given else 'Timer'} set for {say_length(length_s)}.")


def _by_length(length_s: int, others: list[Timer]) -> str:
    name = f"{length_s} second" if length_s <= 120 and length_s % 60 else re.sub(r"s\b", "", say_length(length_s))
    names = ("other " * times + name for times in count())
    return next(each for each in names if all(each != timer.name for timer in others))


def _tell(table: Tabletop, command: Command) -> Iterator[Cue]:
    yield Say(standing(_candidates(table, command)) or _none(command))


def _add(table: Tabletop, command: Command, timer: Timer) -> Iterator[Cue]:
    added_s = seconds_in(command.args)
    if timer.left_s + added_s > LONGEST_S:
        yield _TOO_LONG
        return
    longer = replace(timer, left_s=timer.left_s + added_s)
    _swap(table, timer, longer, f"adding to the {timer.name} timer")
    yield Say(f"{say_length(added_s)} added to the {timer.name} timer: {_left(longer)}.")


def _pause(table: Tabletop, _: Command, timer: Timer) -> Iterator[Cue]:
    _swap(table, timer, replace(timer, paused=True), f"pausing the {timer.name} timer")
    yield Say(f"The {timer.name} timer is paused, with {_left(timer)}.")


def _resume(table: Tabletop, _: Command, timer: Timer) -> Iterator[Cue]:
    _swap(table, timer, replace(timer, paused=False), f"resuming the {timer.name} timer")
    yield Say(f"The {timer.name} timer is running, with {_left(timer)}.")


def _cancel(table: Tabletop, _: Command, timer: Timer) -> Iterator[Cue]:
    _change(table, (each for each in table.timers if each != timer), f"cancelling the {timer.name} timer")
    yield Say(f"Cancelled the {timer.name} timer.")


def _cancel_all(table: Tabletop, command: Command) -> Iterator[Cue]:
    if names := [timer.name for timer in table.timers]:
        _change(table, (), "cancelling the timers")
        yield Say(f"Cancelled the {listed(names)} timer{'s' * (len(names) > 1)}.")
    else:
        yield Say(_none(command))


def _of_one(act: Callable[[Tabletop, Command, Timer], Iterator[Cue]]) -> Callable[[Tabletop, Command], Iterator[Cue]]:
    """Among several, it asks whether the one set last is meant."""

    def handler(table: Tabletop, command: Command) -> Iterator[Cue]:
        match _candidates(table, command):
            case []:
                yield _without_one(table, command)
            case [timer]:
                yield from act(table, command, timer)
            case [*_, last]:
                yield Ask(f"The {last.name} timer?", yes=replace(command, args=command.args | {"name": last.name}))

    return handler


def _without_one(table: Tabletop, command: Command) -> Cue:
    timed = table.ledger.game.deadline_s(table.ledger.state) is not None
    if command.call == "cancel_timer" and not table.timers.all and timed:
        return Ask("Switch off the game's own timer?", yes=table.grammar().read_command("timer off")[0])
    return Say(standing(table.timers) if table.timers.all and "name" not in command.args else _none(command))


def _none(command: Command) -> str:
    return f"There is no {command.args.get('name', 'side')} timer."


def _candidates(table: Tabletop, command: Command) -> list[Timer]:
    if "name" in command.args:
        return [timer for timer in table.timers if words(timer.name) == words(command.args["name"])]
    paused = {"pause_timer": False, "resume_timer": True}.get(command.call)
    return [timer for timer in table.timers if paused in (None, timer.paused)]


def _swap(table: Tabletop, old: Timer, new: Timer, label: str) -> None:
    if new != old:
        _change(table, (new if timer == old else timer for timer in table.timers), label)


def _change(table: Tabletop, timers: Iterable[Timer], label: str) -> None:
    table.timers.change(timers, label, table.ledger.step)


HANDLERS: dict[str, Callable[[Tabletop, Command], Iterator[Cue]]] = {
    "set_timer": _set,
    "timers": _tell,
    "add_to_timer": _of_one(_add),
    "pause_timer": _of_one(_pause),
    "resume_timer": _of_one(_resume),
    "cancel_timer": _of_one(_cancel),
    "cancel_timers": _cancel_all,
}
