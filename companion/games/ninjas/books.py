"""Everything that follows from the exam's calls: the tallies, the Roles, the swaps and the repeated tags.

Play enters each call as it comes, and a correction enters them all again from the start. Both go through `enter`, so
a corrected exam is the exam that its calls would have given.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from companion.games.ninjas.options import STANDARD_ROLES
from companion.games.ninjas.tally import Call, Correction, Down, Tallies, Throw, extend, first_tallies
from companion.inputs import COLOURS

MAIN_COLOURS = COLOURS[:3]
SAME_TAG_S = 4.0
"""A tag is shouted again when its ninja did not hear it."""

Roles: TypeAlias = dict[str, str | None]


class Books(NamedTuple):
    calls: tuple[Call, ...]
    tallies: Tallies
    roles: Roles


def replay(calls: Iterable[Call]) -> Books:
    roles: Roles = {ninja: role.key for ninja, role in zip(MAIN_COLOURS, STANDARD_ROLES, strict=True)}
    return reduce(enter, calls, Books((), first_tallies(MAIN_COLOURS), roles))


def enter(books: Books, call: Call) -> Books:
    if isinstance(call, Throw):
        return _enter_throw(books, call)
    if isinstance(call, Down):
        return _enter_down(books, call)
    return Books((*books.calls, call), extend(books.tallies, call), _corrected_roles(books.roles, call))


def holder_of(roles: Roles, role: str | None) -> str | None:
    return next((ninja for ninja, held in roles.items() if role and held == role), None)


def _enter_throw(books: Books, throw: Throw) -> Books:
    before, roles, to = books.tallies[0], books.roles, throw.to
    repeat = to == before.front and _just_tagged(books.calls, throw)
    throw = replace(throw, holder=holder_of(roles, throw.kind), swapped={}, repeat=repeat)
    tallies = books.tallies if repeat else extend(books.tallies, throw)
    if throw.swapping and to and to != before.front and not before.stars[to] and (thrower := tallies[0].last_thrower):
        throw = replace(throw, swapped={thrower: roles[thrower], to: roles[to]})
        roles = roles | {to: roles[thrower], thrower: roles[to]}
    return Books((*books.calls, throw), tallies, roles)


def _just_tagged(calls: Sequence[Call], tag: Throw) -> bool:
    last = next((call for call in reversed(calls) if isinstance(call, Throw) and call.to and not call.repeat), None)
    return last is not None and last.to == tag.to and tag.at_s - last.at_s <= SAME_TAG_S


def _enter_down(books: Books, down: Down) -> Books:
    """A whisper makes up for throws that were missed. It never takes away a star that a correction gave back."""
    tallies = extend(books.tallies, down)
    if down.missed is None:
        down = replace(down, missed=tallies[0].missed_throws)
    elif (given_back := tallies[0].missed_throws - down.missed) > 0:
        tallies = extend(books.tallies, down, given_back)
    return Books((*books.calls, down), tallies, books.roles)


def _corrected_roles(roles: Roles, correction: Correction) -> Roles:
    if correction.joined:
        roles = {ninja: roles.get(ninja) for ninja in COLOURS if ninja in roles or ninja == correction.joined}
    for ninja, role in correction.roles.items():
        holder = holder_of(roles, role)  # they take this ninja's old Role, so that no two share one
        roles = roles | ({holder: roles[ninja]} if holder else {}) | {ninja: role}
    return {ninja: role for ninja, role in roles.items() if ninja != correction.left}
