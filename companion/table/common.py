"""The commands that mean the same in every game."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Talk, Tone
from companion.events import Rolled
from companion.games import dice
from companion.games.game import Opening
from companion.games.offer import ANYONE, Rank
from companion.inputs import Command
from companion.table import asking, offering, sentences, timing
from companion.table.buttons import Choices, pressed
from companion.table.features import FEATURES, restated
from companion.table.roller import Roller
from companion.table.settings import MAX_VOLUME
from companion.table.tabletop import Tabletop
from companion.words import duration

Told: TypeAlias = Iterator[Cue | Rolled]

VOLUME_STEP = 2
ASIDES = frozenset({"repeat", "louder", "quieter", "volume", "talk", "unclear"})
"""These leave a question open."""


def arrival(table: Tabletop, *, resumed: bool) -> str:
    """What is said to a table that has just come to a game."""
    game, view = table.ledger.game, table.view()
    title = game.title if game.title.endswith("!") else f"{game.title}."
    if not resumed:
        return f"{title} {game.greeting(view)}"
    how = f" {_time_left(table)} It is paused. Tell me to resume, or press my button." if table.paused else ""
    return " ".join(f"I have your game of {title} {game.report(view)}{how}".split())


def resolve(table: Tabletop, command: Command) -> Command:
    """The command that "roll again", or one about "the timer", stands for now."""
    if command.call == "roll_again" and (last := table.last_roll) and last.again:
        args = {slot: value for slot, value in last.command.args.items() if slot != "faces"}
        return replace(command, call=last.command.call, args=args)
    return timing.resolve(table, command)


def menu(table: Tabletop) -> Choices:
    others: Choices = [
        (game.title.rstrip("!"), pressed("play", game=name))
        for name, game in table.setup.games.items()
        if name != table.ledger.name
    ]
    choices: Choices = [
        ("Redo", pressed("redo")),
        ("New game", pressed("new_game")),
        ("Another game", others),
        ("Listen again", pressed("unmute")) if table.muted else ("Mute", pressed("mute")),
        ("Pair a phone", pressed("pair")),
        ("Shut down", pressed("shut_down")),
    ]
    return [choice for choice in choices if choice[1]]


def _time_left(table: Tabletop) -> str:
    deadline_s = table.ledger.game.deadline_s(table.ledger.state)
    return "" if deadline_s is None else f"{duration(max(0, deadline_s - table.ledger.clock_s))} left."


def _undo(table: Tabletop, command: Command, _: Roller) -> Told:
    ledger, undoing = table.ledger, command.call == "undo"
    if table.timers.can(command.call, ledger.step):
        label, timers = table.timers.revert(command.call), timing.standing(table.timers)
        yield Say(f"I {'took' if undoing else 'put'} back {label}. {timers or 'No side timer is set.'}")
        return
    sitting, step = ledger.here.sitting.id, ledger.after(ledger.step)
    house, state = ledger.house, ledger.state
    if (name := ledger.undo(command) if undoing else ledger.redo(command)) is None:
        yield Say(f"There is nothing to {command.call}.")
        return
    if moved := ledger.here.sitting.id != sitting:
        table.set_paused(False)
    told = f"I {'took' if undoing else 'put'} back {name.rstrip('.!')}."
    if ledger.house != house and ledger.state == state:
        yield Say(f"{told} {restated(house, ledger.house).strip()}".strip(), verbatim=True)
        return
    truth = sentences.undone(table, step.entry.command, name.rstrip(".!")) if undoing and step and not moved else ""
    yield Say(truth or f"{told} {ledger.game.report(table.view())}")


def _score(table: Tabletop, *_: object) -> Told:
    yield Say(table.ledger.game.report(table.view()))


def _time(table: Tabletop, *_: object) -> Told:
    left, side = _time_left(table), timing.standing(table.timers)
    parts = left or ("" if side else "No timer is running."), "Paused." if table.paused else "", side
    yield Say(" ".join(filter(None, parts)))


def _attend(table: Tabletop, *_: object) -> Told:
    """A press of the Sensei button does whatever is most wanted."""
    if table.paused:
        yield from _resume(table)
    elif table.muted:
        yield from _unmute(table)
    else:
        yield Say(f"{table.ledger.game.report(table.view())} {_time_left(table)}".strip())


def _pause(table: Tabletop, *_: object) -> Told:
    table.set_paused(True, restored=table.restored)
    yield Say("Paused.")


def _resume(table: Tabletop, *_: object) -> Told:
    was_paused = table.paused
    table.set_paused(False)
    yield Say(f"Resumed. {_time_left(table)}".strip() if was_paused else "The game is not paused.")


def _new_game(table: Tabletop, command: Command, _: Roller) -> Told:
    ledger = table.ledger
    ledger.begin(ledger.name, ledger.game.new(ledger.state, Opening()), command, (), "the new game")
    table.set_paused(False)
    yield Say(f"New game. {ledger.game.greeting(table.view())}")


def _play(table: Tabletop, command: Command, _: Roller) -> Told:
    ledger = table.ledger
    if command.args["game"] == ledger.name:
        yield Say(f"We are playing that now. {ledger.game.report(table.view())}")
        return
    resumed = ledger.go_to(command.args["game"], Opening(), command)
    running = resumed and ledger.game.clock_runs(ledger.state)
    table.set_paused(running, restored=running)
    yield Say(arrival(table, resumed=resumed))


def _roll(table: Tabletop, command: Command, roller: Roller) -> Told:
    if objection := dice.objection(command):
        yield Say(objection)
        return
    rolled = roller.describe(dice.roll(command, roller))
    table.ledger.commit(table.ledger.state, command, rolled.faces)
    yield rolled
    yield from dice.tell_roll(rolled, command.args.get("modifier", 0))


def _roll_again(table: Tabletop, *_: object) -> Told:
    """A roll that can be repeated never gets here: see `resolve`."""
    yield Say("That roll has changed the game. Undo it first." if table.last_roll else "Nothing has been rolled yet.")


def _timer(table: Tabletop, command: Command, _: Roller) -> Told:
    yield from timing.HANDLERS[command.call](table, command)


def _repeat(table: Tabletop, *_: object) -> Told:
    yield from table.announcer.last_said or [Say("I have said nothing yet.")]


def _volume(table: Tabletop, command: Command, _: Roller) -> Told:
    step = VOLUME_STEP if command.call == "louder" else -VOLUME_STEP
    now = table.preferences["volume"]
    volume = command.args.get("volume", min(MAX_VOLUME, max(min(1, now), now + step)))  # no step falls silent
    table.preferences["volume"] = volume
    yield Say(f"Volume {volume}.")


def _sensitivity(table: Tabletop, command: Command, _: Roller) -> Told:
    table.preferences["sensitivity"] = command.args["sensitivity"]
    yield Say(f"Sensitivity {command.args['sensitivity']}.")


def _talk(table: Tabletop, command: Command, _: Roller) -> Told:
    step = {"less": -1, "more": 1}.get(command.args["talk"])
    level = min(Talk.TALKATIVE, max(Talk.QUIET, table.preferences["talk"] + step)) if step else Talk.NORMAL
    table.preferences["talk"], table.announcer.talk = int(level), Talk(level)
    yield Say(f"I will say {('only what you must know', 'the usual amount', 'all that happens')[level]}.")


def _mute(table: Tabletop, *_: object) -> Told:
    table.muted = True
    yield Say("Muted. Press my button and I will listen again.")


def _unmute(table: Tabletop, *_: object) -> Told:
    table.muted = False
    yield Say("Listening.")


def _pair(table: Tabletop, *_: object) -> Told:
    pairing = table.box.pairing
    yield Say(pairing() if pairing else "The table page is off. Switch it on in the settings.")


def _check(table: Tabletop, *_: object) -> Told:
    if table.box.check:
        table.box.check()
    else:
        yield Say("I can check myself only in live play.")


def _shut_down(table: Tabletop, command: Command, _: Roller) -> Told:
    if not command.args.get("confirmed"):
        yield Ask("Shut down? Say yes, or press my button.", yes=Command("shut_down", {"confirmed": True}))
        return
    table.ledger.save_clock()
    if table.box.power_off:
        table.box.power_off()
    yield Say("Shutting down. Goodbye.")


def _help(table: Tabletop, *_: object) -> Told:
    offers = offering.gather(table, ANYONE)
    waiting = any(each.rank is Rank.DUE for each in offers)
    yield Say(asking.what_now(table, offers) if waiting else table.ledger.game.help(table.view()))
    yield Say("After my name, use your own words: to undo, pause, roll dice, set a timer, or ask the score or a rule.")


def _saying(*cues: Cue) -> Callable[..., Iterable[Cue]]:
    return lambda *_: cues


HANDLERS: dict[str, Callable[[Tabletop, Command, Roller], Iterable[Cue | Rolled]]] = {
    "undo": _undo,
    "redo": _undo,
    "score": _score,
    "time": _time,
    "attend": _attend,
    "pause": _pause,
    "resume": _resume,
    "new_game": _new_game,
    "play": _play,
    **dict.fromkeys(dice.ROLLS, _roll),
    "roll_again": _roll_again,
    **dict.fromkeys(timing.HANDLERS, _timer),
    **{call: handler for feature in FEATURES for call, handler in feature.HANDLERS.items()},
    "repeat": _repeat,
    "louder": _volume,
    "quieter": _volume,
    "volume": _volume,
    "sensitivity": _sensitivity,
    "talk": _talk,
    "mute": _mute,
    "unmute": _unmute,
    "pair": _pair,
    "check_yourself": _check,
    "shut_down": _shut_down,
    "help": _help,
    "yes": _saying(Say("I asked nothing.")),
    "no": _saying(Tone.DONE),
    "never_mind": _saying(Say("Very well.")),
    "unclear": _saying(Say("Say that again?")),
}
