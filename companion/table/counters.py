"""Counters that the players make up. They last until they are removed, whatever game is played."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from companion.cues import Ask, Cue, Say, Tone
from companion.errors import UserError
from companion.games.offer import Offer, Rank
from companion.games.offer import offers as offers_of
from companion.house import Counter, House
from companion.inputs import Command
from companion.table import audibility
from companion.table.changes import Change, Rule, handlers
from companion.table.dictation import as_name
from companion.table.tabletop import Tabletop
from companion.words import listed, sentence, words

MOST_COUNTERS = 20
LONGEST_NAME = 24
LARGEST = 99_999


def offers(table: Tabletop, seat: str) -> Iterator[Offer]:
    yield Offer("start_counter", Rank.RARE)
    if table.ledger.house.counters:
        yield from offers_of(Rank.USUAL, "raise_counter lower_counter set_counter watch_counter remove_counter")


def standing(house: House, names: Iterable[str]) -> str:
    return " ".join(sentence(f"{name} is at {house.counters[name].value}") for name in names)


def _start(table: Tabletop, command: Command) -> Change:
    house, name, value = table.ledger.house, as_name(command.args["label"]).lower(), _total(command)
    if len(name) > LONGEST_NAME or not any(map(str.isalpha, name)):
        raise UserError(f"A counter's name has 1 to {LONGEST_NAME} letters. Choose another.")
    if same := _called(house, name):
        if "total" not in command.args or value == house.counters[same].value:
            raise UserError(f"There is such a counter already. {standing(house, [same])}")
        yes = Command("set_counter", {"counter": same, "total": value}, f"set {same} to {value}")
        return Change(house, "", [Ask(f"{standing(house, [same])} Set it to {value}?", yes=yes)])
    if words(name) in map(words, audibility.words_in_use(table)):
        raise UserError(f"A counter cannot be called {name}, as that is a call or a player. Choose another name.")
    if len(house.counters) >= MOST_COUNTERS:
        raise UserError(f"I keep {MOST_COUNTERS} counters at most. Remove one first.")
    said = Say(f"The {name} counter starts at {value}.")
    return Change(_with(house, name, Counter(value)), f"starting the {name} counter", [said])


def _move(table: Tabletop, command: Command) -> Change:
    house = table.ledger.house
    name = _meant(house, command)
    old, step = house.counters[name], command.args.get("step", 1)
    steps = {"raise_counter": old.value + step, "lower_counter": old.value - step}
    value = _within_limits(steps[command.call]) if command.call in steps else _total(command)
    moved = _with(house, name, replace(old, value=value))
    cues: list[Cue] = [Say(standing(moved, [name]))]
    if old.watched is not None and (old.value < old.watched <= value or value <= old.watched < old.value):
        news = f"reached {value}" if value == old.watched else f"gone past {old.watched}, to {value}"
        cues = [Tone.ALARM, Say(sentence(f"{name} has {news}"))]
    return Change(moved, f"the change to {name}", cues)


def _watch(table: Tabletop, command: Command) -> Change:
    house, total = table.ledger.house, _total(command)
    name = _meant(house, command)
    there = " It is there now." * (house.counters[name].value == total)
    said = Say(f"I will tell you when {name} reaches {total}.{there}")
    return Change(_with(house, name, replace(house.counters[name], watched=total)), f"watching {name}", [said])


def _remove(table: Tabletop, command: Command) -> Change:
    house = table.ledger.house
    name = _meant(house, command)
    left = {each: counter for each, counter in house.counters.items() if each != name}
    said = Say(f"Removed the {name} counter, which was at {house.counters[name].value}.")
    return Change(replace(house, counters=left), f"removing the {name} counter", [said])


def _tell(table: Tabletop, command: Command) -> str:
    house = table.ledger.house
    name = _called(house, command.args.get("counter", ""))
    known = standing(house, [name] if name else house.counters) or "There are no counters."
    return known if name or "counter" not in command.args else _no_such(house, command)


def _called(house: House, said: str) -> str | None:
    return next((name for name in house.counters if words(name) == words(as_name(said))), None)


def _meant(house: House, command: Command) -> str:
    if name := _called(house, command.args["counter"]):
        return name
    raise UserError(_no_such(house, command))


def _no_such(house: House, command: Command) -> str:
    name = as_name(command.args["counter"])[:LONGEST_NAME]
    cure = f"I have {listed(house.counters)}." if house.counters else f"Tell me: start a counter called {name}."
    return f"There is no {name} counter. {cure}"


def _total(command: Command) -> int:
    return _within_limits(command.args.get("sign", 1) * command.args.get("total", 0))


def _within_limits(value: int) -> int:
    if abs(value) > LARGEST:
        raise UserError(f"A counter runs from minus {LARGEST:,} to {LARGEST:,}, so I have changed nothing.")
    return value


def _with(house: House, name: str, counter: Counter) -> House:
    return replace(house, counters=house.counters | {name: counter})


RULES: dict[str, Rule] = {
    "start_counter": _start,
    **dict.fromkeys(("raise_counter", "lower_counter", "set_counter"), _move),
    "watch_counter": _watch,
    "remove_counter": _remove,
}
HANDLERS = handlers(RULES, {"counters": _tell})
