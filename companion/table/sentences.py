"""A command as a whole sentence: the question that confirms it, and what is true again once it is undone.

The grammar files have the templates, and docs/developers/understanding.md gives their format.
"""

import re
from typing import Any

import msgspec

from companion.grammar.lengths import say_length, seconds_in
from companion.inputs import Command
from companion.table.tabletop import Tabletop
from companion.words import counted, listed, number, sentence

_FIELD = re.compile(r"\{([@\w.]+)(?::([\w ]+))?\}")
_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_WITH_ANY_ROLL = {"{modifier}": "[, at {modifier}]", "{faces}": "[, with your own dice, {faces}]"}


def confirmation(table: Tabletop, command: Command) -> str:
    template = table.grammar().forms[command.call].phrase.confirm or "Do you mean: {text}"
    template += "".join(end for field, end in _WITH_ANY_ROLL.items() if not (field in template or "{text}" in template))
    return sentence(_filled(template, table, command) or f"Do you mean: {table.quote(command)}", "?")


def undone(table: Tabletop, command: Command | None, label: str) -> str:
    """For a table that has just gone back to before the command. Empty if the grammar has no sentence for it."""
    form = table.grammar().forms.get(command.call) if command else None
    said = _filled(form.phrase.undone, table, command, label=label) if form and command else ""
    return said and sentence(said.removesuffix("."))


def _filled(template: str, table: Tabletop, command: Command, **given: str) -> str:
    """Empty if a field that is not optional has no value."""

    def said(field: re.Match[str]) -> str:
        value = given.get(field[1]) or _value(field[1], table, command)
        return "" if value is None else counted(float(value), field[2]) if field[2] else str(value)

    def known(text: str) -> bool:
        return all(map(said, _FIELD.finditer(text)))

    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: next(filter(known, choice[1].split("|")), ""), template)
    return _FIELD.sub(said, template) if known(template) else ""


def _value(name: str, table: Tabletop, command: Command) -> Any:
    args = command.args
    if name.startswith("@"):
        view = msgspec.to_builtins(table.view())
        field, *keys = name[1:].split(".")
        found = view.get(field)
        for key in keys:  # one that is no field stands for a slot's value, or for another field's
            found = found.get(key, found.get(str(args.get(key, view.get(key))))) if isinstance(found, dict) else None
        return table.seats().get(found, found) if isinstance(found, str) else found
    match name:
        case "text":
            return table.quote(command)
        case "report":
            return table.ledger.game.report(table.view())
        case "length":
            return say_length(seconds_in(args)) if seconds_in(args) else None
        case "by":
            return table.seats().get(command.by or "")
    if name not in args:
        return None
    slots = table.grammar().forms[command.call].slots
    wordings = slots.get(name) or slots.get(f"{name}+") or {}
    values = args[name] if isinstance(args[name], list) else [args[name]]
    return listed(_in_words(value, wordings.get(value) or [str(value)]) for value in values)


def _in_words(value: str | int, wordings: list[str]) -> str:
    return str(value) if isinstance(value, int) and number(value) in wordings else wordings[0]
