"""The Roles and the warnings that a table sets by voice, and keeps for later exams."""

import re
import string

from msgspec.structs import replace

from companion.games.ninjas.options import LONGEST_NAME, STANDARD_KEYS, Role, has_another_use
from companion.games.ninjas.tally import Correction
from companion.games.ninjas.umpire import ExamUmpire

MOST_ROLES = 12
"""Besides the game's own three."""
MOST_WARNINGS = 10
_PLAIN_WORDS = re.compile(r"[^\W\d_][\w'’-]*(?: [^\W_][\w'’-]*){0,2}")


def add_role(umpire: ExamUmpire) -> None:
    name = " ".join(umpire.args["title"].split()).strip("\"'“”‘’.!? ")
    if len(name) > LONGEST_NAME or not _PLAIN_WORDS.fullmatch(name):
        umpire.refuse("bad_role_name", longest=LONGEST_NAME)
    role = Role(string.capwords(name) if name.islower() else name)
    if role.key in (said for each in umpire.in_force.all_roles.values() for said in (each.key, each.call_key)):
        umpire.refuse("role_exists", name=role.name)
    if has_another_use(role.key):
        umpire.refuse("role_name_taken", name=role.name)
    _add(umpire, role, umpire.args.get("who"))


def add_spare_roles(umpire: ExamUmpire) -> None:
    """Add ready-made Roles: one for each ninja who has none, or else just one."""
    for role in umpire.in_force.spare_roles(len(umpire.state.without_role) or 1) or umpire.refuse("name_the_role"):
        _add(umpire, role, None)


def _add(umpire: ExamUmpire, role: Role, who: str | None) -> None:
    if len(umpire.in_force.roles) >= MOST_ROLES:
        umpire.refuse("too_many_roles", most=MOST_ROLES)
    umpire.tell("role_added", role=role)
    if who:
        umpire.move_on_if_over()
        umpire.expect_player()
    before, house = umpire.state, umpire.state.house_rules
    umpire.note(house_rules=replace(house, roles=(*house.roles, role)))
    if who or (before.without_role and not before.outcome):
        umpire.enter(Correction(roles={who: role.key}) if who else Correction(offered=(role.key,)))
    if before.terms.has("roles"):
        umpire.tell_new_roles(before)
    else:
        umpire.tell("no_roles")


def drop_role(umpire: ExamUmpire) -> None:
    """The calls already made with it stay in the score."""
    before, house, key = umpire.state, umpire.state.house_rules, umpire.args["role"]
    if key in STANDARD_KEYS:
        umpire.refuse("standard_role", name=umpire.role_name(key))
    umpire.tell("role_dropped", name=umpire.role_name(key))
    in_settings = key in umpire.options.all_roles and key not in house.dropped
    kept = tuple(role for role in house.roles if role.key != key)
    umpire.note(house_rules=replace(house, roles=kept, dropped=(*house.dropped, key) if in_settings else house.dropped))
    if before.holder(key):
        umpire.enter(Correction(dropped=key, offered=tuple(umpire.in_force.all_roles)))
    if before.terms.has("roles") and not before.outcome:
        umpire.tell_new_roles(before)


def set_warnings(umpire: ExamUmpire) -> None:
    _warn_at(umpire, *umpire.args["times"])


def add_warnings(umpire: ExamUmpire) -> None:
    _warn_at(umpire, *umpire.in_force.warnings, *umpire.args["times"])


def no_warnings(umpire: ExamUmpire) -> None:
    _warn_at(umpire)


def _warn_at(umpire: ExamUmpire, *seconds_left: int) -> None:
    warnings = tuple(sorted({*seconds_left}, reverse=True))
    if len(warnings) > MOST_WARNINGS:
        umpire.refuse("too_many_warnings", most=MOST_WARNINGS)
    umpire.note(house_rules=replace(umpire.state.house_rules, warnings=warnings, set_warnings=umpire.options.warnings))
    umpire.tell("warnings_are", warnings=warnings, timed=umpire.state.terms.has("timer"))
