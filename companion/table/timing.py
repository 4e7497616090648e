"""The commands of the side timers, with their offers and their words."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Tone
from companion.games.offer import Offer, Rank, offer
from companion.grammar.lengths import name_length, read_length, say_length, seconds_in
from companion.inputs import Command
from companion.table import sentences
from companion.table.tabletop import Tabletop
from companion.table.timers import LONGEST_S, MOST_TIMERS, Timer
from companion.words import listed, words

LONGEST_NAME = 30
_TOO_LONG = Say(f"A timer runs for 1 second to {say_length(LONGEST_S)}.")
_TOO_MANY = Say(f"I keep {MOST_TIMERS} timers at most. Cancel one first.")
_CHANGES = "add_to_timer", "shorten_timer", "restart_timer", "cancel_timer"
_OF_THE_GAME = {
    "timers": "time",
    "pause_timer": "pause",
    "resume_timer": "resume",
    "add_to_timer": "add_minutes",
    "shorten_timer": "cut_minutes",
    "restart_timer": "restart_clock",
}


def lacks_timer(table: Tabletop, command: Command) -> bool:
    """Whether it is about "the timer", and there is no side timer that it could mean."""
    about_one = command.call in (*_OF_THE_GAME, "cancel_timer") and "name" not in command.args
    paused_game = command.call == "resume_timer" and table.paused and not any(timer.paused for timer in table.timers)
    return about_one and (paused_game or not table.timers.at_hand)


def resolve(table: Tabletop, command: Command) -> Command:
    """With no side timer that it could be about, "the timer" is the game's own clock."""
    if not lacks_timer(table, command):
        return command
    scene_minutes = table.ledger.game.figures.get("timer.minutes")
    if command.call == "restart_timer" and scene_minutes and (minutes := scene_minutes(table.view(), {})):
        return replace(command, call="timer", args={"minutes": minutes})
    call = _OF_THE_GAME.get(command.call, "")
    return replace(command, call=call) if call in table.grammar().forms else command


def is_about_ended_timer(table: Tabletop, command: Command) -> bool:
    """Whether it would change a timer that has rung, and so changes nothing."""
    stops = command.call in ("cancel_timer", "pause_timer", "resume_timer", "shorten_timer")
    return stops and any(not timer.left_s for timer in _candidates(table, command)[-1:])


def with_timer_named(table: Tabletop, command: Command) -> Command:
    """For a question, which must say which timer "the timer" is."""
    found = _candidates(table, command) if command.call in (*_CHANGES, "pause_timer", "resume_timer") else []
    return replace(command, args=command.args | {"name": found[-1].name}) if found else command


def offers(table: Tabletop) -> Iterator[Offer]:
    yield offer("set_timer")
    for timer in table.timers:
        which = {"name": timer.name} if table.timers.names() else {}
        for call in ("resume_timer" if timer.paused else "pause_timer", *_CHANGES):
            yield Offer(call, Rank.USUAL, about=f"timer:{timer.name}", args=which)
    if table.timers.all:
        yield offer("timers")
    if len(table.timers.all) > 1:
        yield offer("cancel_timers", Rank.RARE)


def ring(timer: Timer) -> list[Cue]:
    if timer.left_s:
        return [Say(f"One minute left on the {timer.name} timer.")]
    return [Tone.ALARM, Say(f"The {timer.name} timer is up.")]


def standing(timers: Iterable[Timer]) -> str:
    return " ".join(f"The {each.name} timer has {_left(each)}{', paused' if each.paused else ''}." for each in timers)


def _left(timer: Timer) -> str:
    return f"{say_length(timer.left_s)} left" if timer.left_s else "ended"


def _set(table: Tabletop, command: Command) -> Iterator[Cue]:
    length_s = seconds_in(command.args)
    given = " ".join(str(command.args.get("name", "")).split())[:LONGEST_NAME].strip()
    given = re.sub(r"(?i)^(the|an?|our|my) | timer$", "", given) if words(given) else ""
    others = [timer for timer in table.timers if words(timer.name) != words(given)]
    if not 0 < length_s <= LONGEST_S:
        yield _TOO_LONG
    elif len(others) >= MOST_TIMERS:
        yield _TOO_MANY
    else:
        timer = Timer(given or _by_length(length_s, others), length_s, named=bool(given), length_s=length_s)
        _change(table, [*others, timer], f"setting the {timer.name} timer")
        yield Say(f"{f'The {given} timer is' if given else 'Timer'} set for {say_length(length_s)}.")


def _by_length(length_s: int, others: list[Timer]) -> str:
    names = ("other " * times + name_length(length_s) for times in count())
    return next(each for each in names if all(each != timer.name for timer in others))


def _tell(table: Tabletop, command: Command) -> Iterator[Cue]:
    yield Say(standing(_candidates(table, command)) or _none(command))


def _change_length(table: Tabletop, command: Command, timer: Timer) -> Iterator[Cue]:
    """One that has ended runs again if it is given more time."""
    by_s = seconds_in(command.args)
    left_s, doing, done = {
        "add_to_timer": (timer.left_s + by_s, "adding to", f"{say_length(by_s)} added to"),
        "shorten_timer": (timer.left_s - by_s, "shortening", f"{say_length(by_s)} taken off"),
        "restart_timer": (timer.length_s, "restarting", "Restarted"),
    }[command.call]
    if left_s > LONGEST_S:
        yield _TOO_LONG
    elif left_s <= 0:
        yield Say(f"{standing([timer])} Set it anew, or cancel it.")
    elif not timer.left_s and len(table.timers.all) >= MOST_TIMERS:
        yield _TOO_MANY
    else:
        changed = replace(timer, left_s=left_s, paused=timer.paused and command.call != "restart_timer")
        _swap(table, timer, changed, f"{doing} the {timer.name} timer")
        yield Say(f"{done} the {timer.name} timer: {_left(changed)}.")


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
        found = _candidates(table, command)
        if not found:
            yield _without_one(table, command)
        elif is_about_ended_timer(table, command):
            yield Say(standing(found[-1:]))
        elif len(found) == 1:
            yield from act(table, command, found[0])
        else:
            named = with_timer_named(table, command)
            yield Ask(sentences.confirmation(table, named), yes=named)

    return handler


def _without_one(table: Tabletop, command: Command) -> Cue:
    timed = table.ledger.game.deadline_s(table.ledger.state) is not None
    if command.call == "cancel_timer" and not table.timers.all and timed:
        return Ask("Switch off the game's own timer?", yes=table.grammar().read_command("timer off")[0])
    return Say(
        standing(table.timers.at_hand) if table.timers.at_hand and "name" not in command.args else _none(command)
    )


def _none(command: Command) -> str:
    return f"There is no {command.args.get('name', 'side')} timer."


def _candidates(table: Tabletop, command: Command) -> list[Timer]:
    """A timer is known by its name, and by the length that it was set for."""
    if name := command.args.get("name"):
        for timers in (table.timers.all, table.timers.ended[::-1]):
            named = [timer for timer in timers if words(timer.name) == words(name)]
            if found := named or [timer for timer in timers if timer.length_s == read_length(name)]:
                return found if timers is table.timers.all else found[:1]
        return []
    paused = {"pause_timer": False, "resume_timer": True}.get(command.call)
    return [timer for timer in table.timers.at_hand if paused in (None, timer.paused)]


def _swap(table: Tabletop, old: Timer, new: Timer, label: str) -> None:
    if new != old:
        timers = table.timers.all if old.left_s else (*table.timers, old)
        _change(table, (new if timer == old else timer for timer in timers), label)


def _change(table: Tabletop, timers: Iterable[Timer], label: str) -> None:
    table.timers.change(timers, label, table.ledger.step)


HANDLERS: dict[str, Callable[[Tabletop, Command], Iterator[Cue]]] = {
    "set_timer": _set,
    "timers": _tell,
    **dict.fromkeys(("add_to_timer", "shorten_timer", "restart_timer"), _of_one(_change_length)),
    "pause_timer": _of_one(_pause),
    "resume_timer": _of_one(_resume),
    "cancel_timer": _of_one(_cancel),
    "cancel_timers": _cancel_all,
}
