"""Taking back what came of a check, for a reroll or a misheard skill, while leaving later play alone."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from companion.games.shinobigami.state import Change, Session


def changes_between(before: Session, after: Session) -> tuple[Change, ...]:
    return tuple(_differences(_as_json(before), _as_json(after), ()))


def taken_back(session: Session, changes: Iterable[Change]) -> Session:
    """A value that has changed again since is left as it is."""
    root = _as_json(session)
    for change in changes:
        *parents, key = change.path
        table = root
        for parent in parents:
            table = table.get(parent) or {}
        if table.get(key) == change.after:
            table.pop(key, None)
            if change.before is not None:
                table[key] = change.before
    return msgspec.convert(root, Session)


def _as_json(session: Session) -> Any:
    return msgspec.json.decode(msgspec.json.encode(session))


def _differences(before: Any, after: Any, path: tuple[str, ...]) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences(before.get(key), after.get(key), (*path, key))
    elif before != after:
        yield Change(path, before, after)
