"""Character sheets in the form that `files` reads back."""

from typing import Any

import msgspec
from msgspec import Struct

from companion.errors import UserError, suggest
from companion.games.shinobigami.ninja import PLAYER_COLOURS, STOCK_VILLAINS, Flashback, Ninpo
from companion.games.shinobigami.skills import CLAN_TITLES, titled
from companion.games.shinobigami.state import Session
from companion.games.shinobigami.tables import Ailment


def write_sheets(session: Session, name: str | None, *, secrets: bool = False) -> dict[str, Any]:
    """This goes to a terminal, so Secrets and Ohgi must be asked for. Loading it without them keeps those held."""
    if not session.ninjas:
        raise UserError("There are no characters yet. Load a sheet, or say one: Sensei, Red joins Kurama.")
    if name is None:
        return {"ninja": [_written(session, who, secrets) for who in session.ninjas]}
    if (who := session.find(name)) is None or who not in session.ninjas:
        raise UserError(f'There is no character "{name}". {suggest(name, (n.name for n in session.ninjas.values()))}')
    return _written(session, who, secrets)


def _written(session: Session, who: str, secrets: bool) -> dict[str, Any]:
    ninja = session.ninjas[who]
    lines = {
        "name": ninja.name,
        "colour": who if who in PLAYER_COLOURS else None,
        "game_master": ninja.game_master or (False if who in STOCK_VILLAINS else None),
        "clan": ninja.clan and CLAN_TITLES[ninja.clan],
        "cover": ninja.cover,
        "conviction": ninja.conviction,
        "skills": list(map(titled, ninja.skills)),
        "mission": ninja.mission,
        "secret": ninja.secret if secrets else None,
        "merit": ninja.merit,
        "lost": list(map(titled, ninja.lost)),
        "ailments": list(map(titled, ninja.ailments)),
        **{line: getattr(ninja, line) or None for line in ("owed", "exposed", "shaken", "ohgi_used", "completed")},
        "flashback": None if ninja.flashback is Flashback.UNUSED else ninja.flashback,
        "switched_off": {
            titled(ailment): session.ninja(off).name if ailment is Ailment.AMNESIA else titled(off)
            for ailment, off in ninja.ailments.items()
            if off
        },
        "gear": ninja.gear,
        "emobonds": {session.ninja(other).name: titled(emotion) for other, emotion in ninja.emobonds.items()},
        "knows": {session.ninja(other).name: facts for other, facts in ninja.knows.items()},
        "ohgi": _filled(ninja.ohgi) if ninja.ohgi and secrets else None,
        "ninpo": list(map(_ninpo, ninja.ninpo)),
    }
    return {line: msgspec.to_builtins(value) for line, value in lines.items() if value not in (None, "", [], {})}


def _ninpo(ninpo: Ninpo) -> dict[str, Any]:
    lines = _filled(ninpo) | {"skill": ", ".join(map(titled, ninpo.skills)) or "Any"}
    del lines["other_skills"]
    return lines


def _filled(entry: Struct) -> dict[str, Any]:
    return {line: value for line, value in msgspec.to_builtins(entry).items() if value not in (None, "")}
