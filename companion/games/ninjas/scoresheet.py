"""Everything that follows from the exam's calls: the tallies, the Roles, the swaps and the repeated tags.

Play enters each call as it comes, and a correction enters them all again from the start. Both go through `enter`, so
a corrected exam is the exam that its calls would have given.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from companion.games.ninjas.options import STANDARD_KEYS
from companion.games.ninjas.tally import Call, Correction, Down, Tallies, Tally, Throw, extend, first_tallies
from companion.inputs import COLOURS

MAIN_COLOURS = COLOURS[:3]
SAME_TAG_S = 4.0
"""A tag is shouted again when its ninja did not hear it."""

Roles: TypeAlias = dict[str, str | None]


class Scoresheet(NamedTuple):
    calls: tuple[Call, ...]
    tallies: Tallies
    roles: Roles
    inherited: dict[str, str]
    """By Role: who took it over from a ninja who left, besides their own."""


BLANK = Scoresheet((), first_tallies(MAIN_COLOURS), dict(zip(MAIN_COLOURS, STANDARD_KEYS, strict=True)), {})


def replay(calls: Iterable[Call]) -> Scoresheet:
    return reduce(enter, calls, BLANK)


def enter(sheet: Scoresheet, call: Call) -> Scoresheet:
    if isinstance(call, Throw):
        return _enter_throw(sheet, call)
    tallies = extend(sheet.tallies, call)
    if isinstance(call, Down):
        return sheet._replace(calls=(*sheet.calls, replace(call, missed=tallies[0].missed_throws)), tallies=tallies)
    return _with_roles_corrected(sheet._replace(calls=(*sheet.calls, call), tallies=tallies), call)


def likeliest_tallies(calls: Iterable[Call]) -> list[Tally]:
    """The tally after each call, as it looks once all the later calls are known too."""
    sheet, beams = BLANK, []
    for call in calls:
        sheet = enter(sheet, call)
        beams.append(sheet.tallies)
    found, index = [], 0
    for tallies in reversed(beams):
        found.append(tallies[index])
        index = tallies[index].parent
    return found[::-1]


def holder_of(roles: Roles, role: str | None) -> str | None:
    return next((ninja for ninja, held in roles.items() if role and held == role), None)


def _enter_throw(sheet: Scoresheet, throw: Throw) -> Scoresheet:
    before, roles, to = sheet.tallies[0], sheet.roles, throw.to
    heir = sheet.inherited.get(throw.kind)
    holder = holder_of(roles, throw.kind) or (heir if heir != before.front else None)
    throw = replace(throw, holder=holder, swapped={}, repeat=to == before.front and _just_tagged(sheet.calls, throw))
    tallies = extend(sheet.tallies, throw)
    if throw.swapping and to and to != before.front and not before.stars[to] and (thrower := tallies[0].last_thrower):
        throw = replace(throw, swapped={thrower: roles[thrower], to: roles[to]})
        roles = roles | {to: roles[thrower], thrower: roles[to]}
    return Scoresheet((*sheet.calls, throw), tallies, roles, sheet.inherited)


def _just_tagged(calls: Sequence[Call], tag: Throw) -> bool:
    last = next((call for call in reversed(calls) if isinstance(call, Throw) and call.to and not call.repeat), None)
    return last is not None and last.to == tag.to and tag.at_s - last.at_s <= SAME_TAG_S


def _with_roles_corrected(sheet: Scoresheet, correction: Correction) -> Scoresheet:
    roles = {ninja: sheet.roles.get(ninja) for ninja in sheet.tallies[0].stars}
    inherited = {role: heir for role, heir in sheet.inherited.items() if heir in roles and role != correction.dropped}
    for ninja, role in correction.roles.items():
        if role in inherited and roles[ninja]:
            inherited[role] = ninja
        else:  # its holder takes this ninja's old Role, so that no two share one
            roles |= {holder: roles[ninja]} if (holder := holder_of(roles, role)) else {}
            roles[ninja] = role
    left_behind = _left_behind(sheet, correction.left) if correction.left else []
    for ninja in (ninja for ninja, role in roles.items() if role in (None, correction.dropped)):
        free = (role for role in (*left_behind, *inherited, *correction.offered) if role not in roles.values())
        roles[ninja] = next(free, None)
    front = sheet.tallies[0].front
    for role in left_behind:  # each goes to whoever has fewest, and to Front last, since Front cannot shout it
        inherited[role] = min(roles, key=lambda heir: ([*inherited.values()].count(heir), heir == front))
    unheld = {role: heir for role, heir in inherited.items() if role not in roles.values()}
    return sheet._replace(roles=roles, inherited=unheld)


def _left_behind(sheet: Scoresheet, ninja: str) -> list[str]:
    """The Roles that pass to others when this ninja leaves. Before the first throw, an invented one is simply free."""
    held = filter(None, (sheet.roles[ninja], *(role for role, heir in sheet.inherited.items() if heir == ninja)))
    under_way = any(isinstance(call, Throw) for call in sheet.calls)
    return [role for role in held if under_way or role in STANDARD_KEYS]
