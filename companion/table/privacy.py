"""The one rule for a line that may give private text: it is stored, or refused with none of its words."""

import re

from companion.cues import Cue, Say
from companion.games.guard import Guard
from companion.grammar import FREE
from companion.grammar.forms import Form
from companion.inputs import Command
from companion.table.tabletop import Tabletop
from companion.understanding.sentence import tidy

TYPED_ONLY = "I take that only in writing, so I have changed nothing. Type it, or use the page."
_SLOT = re.compile(r"\{([a-z_]+)\}")


def read(table: Tabletop, text: str, *, spoken: bool = False) -> Command | list[Cue] | None:
    """The command that the first fitting guard gives, or what to say instead. None if no guard fits."""
    game, forms = table.ledger.game, table.grammar().forms
    guards = list(game.guards(table.ledger.state))
    if not guards or not (tokens := tidy(text).tokens):
        return None
    line = " ".join(text[tokens[0].start :].split())
    for guard in guards:
        form = forms[guard.call]
        if found := _compiled(guard.pattern, form).fullmatch(line):
            if guard.refusal:
                return list(game.tell(guard.refusal))
            if spoken and form.phrase.typed:
                return [Say(TYPED_ONLY)]
            if command := _command(guard, form, found):
                return command
    return None


def _command(guard: Guard, form: Form, found: re.Match[str]) -> Command | None:
    args = dict(guard.args)
    for slot, written in found.groupdict().items():
        args[slot] = written if FREE in form.slots[slot] else _values(form, slot).get(written.casefold())
    return form.command(args)


def _compiled(pattern: str, form: Form) -> re.Pattern[str]:
    def group(slot: re.Match[str]) -> str:
        names = sorted(_values(form, slot[1]), key=len, reverse=True)
        return f"(?P<{slot[1]}>{'.+' if FREE in form.slots[slot[1]] else '|'.join(map(re.escape, names))})"

    return re.compile(_SLOT.sub(group, pattern), re.IGNORECASE)


def _values(form: Form, slot: str) -> dict[str, str | int]:
    values = form.slots[slot]
    figures: dict[str, str | int] = {str(value): value for value in values if isinstance(value, int)}
    return figures | {wording.casefold(): value for value, wordings in values.items() for wording in wordings}
