"""Taking in a file's sheets."""

import zlib
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.games.shinobigami import harm
from companion.games.shinobigami.ninja import PLAYER_COLOURS, WHOLE_FILE, Ninja, key_of
from companion.games.shinobigami.sheets import remove
from companion.games.shinobigami.tables import Ailment
from companion.games.shinobigami.umpire import SessionUmpire


def load(umpire: SessionUmpire) -> None:
    """Only the lines that have changed since the last load are used, so loading again undoes no play."""
    sheets: dict[str, dict[str, Any]] = umpire.args["sheets"]
    whole = _checksum(sheets)
    still_here = [who for key, lines in sheets.items() if (who := _find(umpire, key, lines))]
    held = [umpire.state.ninja(who).loaded.get(WHOLE_FILE) for who in still_here]
    if whole in held and all(held):  # the file is unchanged, so a character who has retired does not return
        umpire.tell("unchanged", names=umpire.names(still_here))
        return
    keys = [_load_sheet(umpire, key, lines, whole) for key, lines in sheets.items()]
    umpire.note(active=keys[0])
    umpire.tell("loaded", names=umpire.names(keys))
    for key, who in zip(sheets, keys, strict=True):
        if who in PLAYER_COLOURS and who not in (key, *still_here):
            umpire.tell("answers_to", who=who, colour=who.title())
        _link(umpire, who)
        if oddities := (ninja := umpire.state.ninja(who)).oddities:
            umpire.tell("unusual", name=ninja.name, oddities=oddities)
    if left_out := umpire.args.get("left_out"):
        umpire.tell("left_out", parts="; ".join(left_out))


def _find(umpire: SessionUmpire, key: str, lines: dict[str, Any]) -> str | None:
    """Whose sheet it is, even if they have been renamed in play."""
    if "who" in umpire.args:
        return umpire.who
    session, name = umpire.state, _checksum(lines.get("name"))
    renamed = (who for who, ninja in session.ninjas.items() if ninja.loaded.get("name") == name)
    return session.find(lines.get("name", key)) or next(renamed, None)


def _load_sheet(umpire: SessionUmpire, key: str, lines: dict[str, Any], whole: int) -> str:
    known = _find(umpire, key, lines)
    who = key if key in PLAYER_COLOURS else known or _speakable_key(umpire, key)
    old = umpire.state.ninja(known or who)
    if known not in (None, who):  # the same character, in a new colour
        remove(umpire, known)
    elif known is None and who in umpire.state.ninjas and key_of(old.name) != who:  # the colour's new character
        remove(umpire, who)
        old = umpire.state.ninja(who)
    checksums = {line: _checksum(value) for line, value in lines.items()}
    changed = {line: value for line, value in lines.items() if old.loaded.get(line) != checksums[line]}
    if "lost" in changed:
        changed.setdefault("owed", 0)
    ninja = msgspec.convert(msgspec.to_builtins(old) | changed, Ninja)
    ailments = {ailment: off or old.ailments.get(ailment, "") for ailment, off in ninja.ailments.items()}
    ninja = replace(ninja, ailments=ailments, loaded=old.loaded | checksums | {WHOLE_FILE: whole})
    umpire.note(ninjas={**umpire.state.ninjas, who: ninja})
    return who


def _speakable_key(umpire: SessionUmpire, key: str) -> str:
    """An import has no colour, and needs one if its name is in letters that the table cannot say to Sensei."""
    if key.isascii() or "left_out" not in umpire.args:
        return key
    return next((colour for colour in PLAYER_COLOURS if colour not in umpire.state.ninjas), key)


def _link(umpire: SessionUmpire, who: str) -> None:
    """A file names the others, where the state knows them by key. It may not say what an ailment has switched off."""
    session, ninja = umpire.state, umpire.state.ninja(who)

    def key(name: str) -> str:
        return session.find(name) or name

    umpire.note_ninja(
        who,
        emobonds={key(name): emotion for name, emotion in ninja.emobonds.items()},
        knows={key(name): facts for name, facts in ninja.knows.items()},
        ailments={each: key(off) if each is Ailment.AMNESIA else off for each, off in ninja.ailments.items()},
    )
    for ailment, off in ninja.ailments.items():
        if not off:
            harm.switch_off(umpire, who, ailment)


def _checksum(value: object) -> int:
    return zlib.crc32(msgspec.json.encode(value, order="sorted"))
