"""Where the page listens, and how a phone finds it."""

import os
import socket
from dataclasses import dataclass

import ifaddr

from companion.errors import UserError

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tailscale", "wg")


@dataclass(frozen=True)
class Address:
    lan: bool
    port: int

    @property
    def host(self) -> str:
        """It is looked up each time, as a box may join its network long after it starts."""
        return _lan_host() if self.lan else LOOPBACK

    def link(self, key: str) -> str:
        return f"http://{self.host}:{self.port}/{key}/"

    def spoken(self) -> str:
        return f"{' dot '.join(map(' '.join, self.host.split('.')))}, colon, {' '.join(str(self.port))}"


def listen(*, lan: bool, port: int) -> socket.socket:
    try:
        return socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else str(error)
        raise UserError(
            f"The table page cannot use port {port}: {cause}. "
            "Choose another with --port or the `port` setting. 0 picks a free one."
        ) from None


def own_names() -> frozenset[str]:
    """What a home network may call this machine. None can be registered by a stranger."""
    name = socket.gethostname().lower().partition(".")[0]
    return frozenset(name + ending for ending in ("", ".local", ".lan", ".home.arpa"))


def _lan_host() -> str:
    """This machine's address on the home network. A usual home address is preferred, and a link-local one is last."""
    adapters = (each for each in ifaddr.get_adapters() if not each.name.startswith(_VIRTUAL))
    addresses = (str(address.ip) for adapter in adapters for address in adapter.ips if address.is_IPv4)
    hosts = [host for host in addresses if not host.startswith("127.")]
    return min(hosts, key=lambda host: (host.startswith("169.254."), not host.startswith("192.168.")), default=LOOPBACK)
