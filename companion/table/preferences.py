"""The settings that can be changed in play."""

from companion.journal import Journal
from companion.table.settings import Settings


class Preferences:
    """A change made in play outlives a restart, until that setting is edited in the file."""

    def __init__(self, settings: Settings, journal: Journal) -> None:
        self._journal = journal
        self._in_file = {
            "volume": settings.volume,
            "sensitivity": settings.sensitivity,
            "talk": int(settings.talk_level),
        }
        self._values = dict(self._in_file)
        for name, in_file in self._in_file.items():
            saved = journal.preference(name)
            if isinstance(saved, dict) and saved.get("in_file") == in_file:
                self._values[name] = saved.get("value", in_file)

    def __getitem__(self, name: str) -> int:
        return self._values[name]

    def __setitem__(self, name: str, value: int) -> None:
        self._values[name] = value
        self._journal.prefer(name, {"value": value, "in_file": self._in_file[name]})
