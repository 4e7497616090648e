"""The players' names, and each name's record."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.cues import Say
from companion.errors import UserError
from companion.games.game import TABLE
from companion.games.offer import ANYONE, Offer, Rank, offer
from companion.inputs import COLOURS, Command
from companion.table import audibility
from companion.table.changes import Change, Rule, handlers, seat_of
from companion.table.dictation import as_name
from companion.table.tabletop import Tabletop
from companion.words import counted, listed, words

LONGEST_NAME, MOST_WORDS = 24, 3


def offers(table: Tabletop, seat: str) -> Iterator[Offer]:
    own = [colour for colour in COLOURS if seat in (TABLE, ANYONE, colour)]
    yield offer("name", Rank.RARE, player=own)
    yield offer("unname", Rank.RARE, player=[colour for colour in own if colour in table.ledger.house.names])


def _name(table: Tabletop, command: Command) -> Change:
    house, colour, name = table.ledger.house, _player(command), as_name(command.args["nickname"])
    name = " ".join(word.capitalize() for word in name.split()) if name.islower() else name
    if words(name) == [colour]:
        return _unname(table, command)
    others = [said for said, whose in audibility.words_in_use(table).items() if whose != colour]
    _check(table, name, others)
    named = replace(house, names=house.names | {colour: name})
    said = f"{colour.title()} is now {name}. {audibility.difficulty(name, others)}"
    return Change(named, f"the name {name}", [Say(said.strip(), verbatim=True)])


def _check(table: Tabletop, name: str, in_use: list[str]) -> None:
    said, grammar = words(name), table.grammar()
    if len(name) > LONGEST_NAME or len(name.split()) > MOST_WORDS:
        raise UserError(f"A name has at most {MOST_WORDS} words and {LONGEST_NAME} letters. Choose a shorter one.")
    if not any(map(str.isalpha, name)):
        raise UserError("A name needs some letters that I can say. Choose another.")
    if holder := next((colour for colour, other in table.ledger.house.names.items() if words(other) == said), None):
        if table.ledger.house.names[holder] in in_use:
            raise UserError(f"{holder.title()} is called {name} already. Choose another name, or rename them first.")
        return
    reserved = {*COLOURS, "sensei", "front"} & {*said} or said in map(words, [*in_use, *table.ledger.house.counters])
    if reserved or grammar.read_command(name)[0] or grammar.read_shouts(name):
        raise UserError(f"{name} cannot be a name, as it already means something to me. Choose another.")


def _unname(table: Tabletop, command: Command) -> Change:
    house, colour = table.ledger.house, _player(command)
    if colour not in house.names:
        raise UserError(f"{colour.title()} has no other name.")
    names = {each: name for each, name in house.names.items() if each != colour}
    said = Say(f"{house.names[colour]} is {colour.title()} again.", verbatim=True)
    return Change(replace(house, names=names), f"forgetting the name {house.names[colour]}", [said])


def _player(command: Command) -> str:
    if seat_of(command) not in (None, command.args["player"]):
        raise UserError("A seat changes only its own name. Use the table view, or say it.")
    return str(command.args["player"])


def _names(table: Tabletop, command: Command) -> str:
    names, asked = table.ledger.house.names, command.args.get("player")
    told = [f"{colour.title()} is {names[colour]}" for colour in COLOURS if colour in names and asked in (None, colour)]
    return f"{listed(told)}." if told else _unnamed(asked)


def _record(table: Tabletop, command: Command) -> str:
    name = table.ledger.house.names.get(command.args["player"])
    if name is None:
        return f"I keep a record for each name. {_unnamed(command.args['player'])}"
    record = next((each for each in table.records() if words(each.name) == words(name)), None)
    if record is None:
        return f"{name} has not finished a game yet."
    best = "" if record.best_score is None else f" Best score: {record.best_score}."
    favourite = f" Favourite call: {record.favourite_call}." if record.favourite_call else ""
    return f"{name} has played {counted(record.games, 'game')} and passed {record.passes}.{best}{favourite}"


def _unnamed(colour: str | None) -> str:
    who = f"{colour.title()} has no name yet" if colour else "Nobody has a name yet"
    return f"{who}. Tell me, for example: {(colour or COLOURS[0]).title()} is called Kestrel."


RULES: dict[str, Rule] = {"name": _name, "unname": _unname}
HANDLERS = handlers(RULES, {"names": _names, "record": _record})
