"""The address at which pupils join. On a teacher's PC it is a port of its own, which serves the
pupils' routes alone, and listens only while a class is open."""

import ipaddress
import os
import re
import socket
from contextlib import suppress

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from libre.errors import Error
from libre.games.protocol import Json
from libre.server import limits, pupils
from libre.server.school import School
from libre.wording import t

FIRST_PORT = 8800
_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|wsl|tun|tap|wg", re.I)


def _own_addresses() -> list[str]:
    """This computer's addresses, the likeliest to be the school network's first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (ip.is_loopback, ip.is_link_local, bool(_VIRTUAL.search(name)), not ip.is_private, str(ip))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
        for ip in [ipaddress.ip_address(address.address)]
    ]
    ranked = [row[-1] for row in sorted(found) if not row[0]]
    return ranked or ["127.0.0.1"]


class Gateway:
    def __init__(self, school: School, entrance: pupils.Entrance, hosted_path: str | None) -> None:
        self._school, self._entrance, self._hosted_path = school, entrance, hosted_path
        self._host = os.environ.get("LIBRE_PUPILS_HOST", "0.0.0.0")
        self._server: HTTPServer | None = None
        self._port = 0

    def follow(self) -> None:
        if self._school.has_class():
            with suppress(Error):
                self.open()
        elif self._server:
            self._server.stop()
            self._server = None

    def _ports(self) -> list[int]:
        """The last one used comes first, so that pages find a restarted server."""
        if named := os.environ.get("LIBRE_PUPILS_PORT"):
            if not (named.isascii() and named.isdigit() and 0 < int(named) < 65536):
                raise Error(t("server.bad-port", value=named[:20]))
            return [int(named)]
        last = self._school.store.setting("pupils-port")
        return [last or FIRST_PORT, *range(FIRST_PORT, FIRST_PORT + 50)]

    def open(self) -> None:
        if self._server or self._hosted_path:
            return
        ports = self._ports()
        for port in ports:
            try:
                sockets = bind_sockets(port, self._host, backlog=1024)
            except OSError:
                continue
            application = Application(
                pupils.routes("", self._entrance), log_function=lambda _: None
            )
            self._server = HTTPServer(
                application,
                max_body_size=limits.MESSAGE_BYTES,
                idle_connection_timeout=limits.SECONDS_TO_JOIN,
                body_timeout=limits.SECONDS_TO_JOIN,
            )
            self._server.add_sockets(sockets)
            self._port = port
            self._school.store.set("pupils-port", port)
            return
        raise Error(t("server.no-port", host=self._host, port=ports[0]))

    def addresses(self) -> Json:
        """`urls` may be relative to the teacher's own page."""
        if self._hosted_path:
            return {"urls": [self._hosted_path], "local": False}
        self.open()
        hosts = _own_addresses() if self._host == "0.0.0.0" else [self._host]
        return {"urls": [f"http://{host}:{self._port}/" for host in hosts], "local": True}
