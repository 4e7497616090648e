"""The page's side of a table with no server: taps and lines go straight to the host, and frames come straight back."""

import json

from msgspec.structs import replace

from companion.page.host import Browser, Host
from companion.page.keys import Keys
from companion.page.messages import Claim, Seen, Tap, Tell


class Pages:
    def __init__(self, sitting, folder):
        self.sitting, self.table = sitting, sitting.table
        self.keys = Keys(folder / "keys.json", lambda health: None)
        self.host = Host(self.table, self.keys, lambda: None)
        self.table.attach(self.host)

    def open(self, *seats):
        """A page for each seat. "table" is the table view."""
        pages = [Page(self.host, self.keys.table, seat) for seat in seats]
        self.host.publish()
        return pages

    def play(self, *lines):
        self.sitting.play(*lines)
        self.host.publish()
        return self


class Page:
    def __init__(self, host, table_key, seat):
        self._host, self.frame, self.background = host, None, None
        self._browser = Browser(table_key, "", self._receive, lambda: None)
        host.connect(self._browser)
        if seat != "table":
            assert host.handle(self._browser, Claim(seat)).key

    def _receive(self, kind, message):
        setattr(self, kind, json.loads(message))

    @property
    def key(self):
        return self._browser.seat_key

    @property
    def view(self):
        return self.frame["view"]

    @property
    def calls(self):
        return {offer["call"] for offer in self.frame["controls"]["offers"]}

    def seen(self):
        """The screen as it is now, for a tap that arrives later."""
        return Seen(self.frame["entry"], 0, (self.frame["question"] or {}).get("number", 0))

    def send(self, message):
        """Its refusal, if any."""
        return self._host.handle(self._browser, message).refusal

    def tap(self, call, seen=None, **args):
        return self.send(Tap(call, seen or self.seen(), args))

    def warning(self, call, **args):
        """Tap, and give the warning that holds the tap up, if any."""
        return self._host.handle(self._browser, Tap(call, self.seen(), args)).warning

    def insist(self, call, **args):
        """Tap, and say yes to the warning."""
        warning = self.warning(call, **args)
        assert warning
        return self.tap(call, replace(self.seen(), warning=warning), **args)

    def tell(self, line):
        """In the released form, which says nothing of the screen."""
        return self.send(Tell(line))
