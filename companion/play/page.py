"""The table page, joined to live play."""

from contextlib import ExitStack

from companion.disk import paths
from companion.errors import UserError
from companion.events import Announcement
from companion.inputs import Health
from companion.page.address import LOOPBACK, Address, listen
from companion.page.host import Host
from companion.page.keys import FILE_NAME, Keys
from companion.page.pairing import LIFE_S, Pairing
from companion.page.server import Server, page_files
from companion.play.loop import Loop
from companion.play.request import Request
from companion.table.table import Table
from companion.terminal.live_view import LiveView
from companion.words import duration


def open_page(table: Table, loop: Loop, request: Request, view: LiveView | None, parts: ExitStack) -> None:
    lan = request.page == "lan"
    try:
        listener = parts.enter_context(listen(lan=lan, port=request.port))
    except UserError as error:
        if request.page_required:
            raise
        fault = "The table page could not open its port."
        loop.put(Health("table page", fault, str(error), optional=True))
        table.box.pairing = lambda: fault
        return
    address = Address(lan, listener.getsockname()[1])
    keys, pairing = Keys(paths.home() / FILE_NAME, loop.put), Pairing()

    def announce() -> None:
        pairing.end()
        link = address.link(keys.table)
        table.announcer.emit(Announcement("page", {"url": link}))
        if view:
            view.show_link(link)

    def pair() -> str:
        if lan and address.host == LOOPBACK:
            return "I am on no network, so no phone can reach me."
        where = "On your phone" if lan else "The page is closed to phones. On this computer"
        code = ", ".join(pairing.begin())
        return f"{where}, open {address.spoken()}. The code is {code}. It lasts {duration(LIFE_S)}."

    host = Host(table, keys, on_renewal=announce)
    table.attach(host)
    table.box.pairing = pair
    loop.each_turn.append(host.publish)
    server = Server(address, page_files(table.setup.games), keys, pairing, host, loop.put)
    server.start(listener)
    parts.callback(server.close)
    announce()
