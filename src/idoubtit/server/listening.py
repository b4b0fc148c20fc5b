"""The addresses that a server listens on, which can change while it runs."""

import asyncio
import errno
import os
from contextlib import suppress

from aiohttp import web

from idoubtit.server.routes import invitation
from idoubtit.server.routes.invitation import Wifi


class CannotServe(Exception):
    """One line that says why."""


class Listeners:
    """One application on one port, at any number of addresses."""

    def __init__(self, runner: web.AppRunner, port: int, flag: str) -> None:
        self.port, self._runner, self._flag = port, runner, flag
        self._sites: dict[str, web.TCPSite] = {}

    async def add(self, host: str) -> None:
        if host in self._sites:
            return
        site = web.TCPSite(self._runner, host, self.port, backlog=4096)
        try:
            await site.start()
        except (OSError, UnicodeError) as error:
            await site.stop()
            number = getattr(error, "errno", None) or 0
            if number == errno.EADDRINUSE:
                said = f"port {self.port} is already in use: choose another with {self._flag}"
                raise CannotServe(said) from error
            cause = os.strerror(number) if number > 0 else "no such address"
            raise CannotServe(f"cannot listen on {host} port {self.port}: {cause}") from error
        self._sites[host] = site
        self.port = int(self._runner.addresses[0][1])

    async def keep_only(self, *hosts: str) -> None:
        """Connections that the others have taken stay."""
        for host in self._sites.keys() - hosts:
            await self._sites.pop(host).stop()

    def hang_up_elsewhere(self) -> None:
        """Ends each connection that came in at an address which is no longer listened on."""
        kept = {address[0] for address in self._runner.addresses}
        assert self._runner.server is not None
        for connection in self._runner.server.connections:
            transport = connection.transport
            if transport is not None and transport.get_extra_info("sockname", ("",))[0] not in kept:
                transport.abort()


class WifiSwitch:
    """Opens a running server to the home network, and closes it again.

    It listens at each of the machine's addresses beside its own, since Linux refuses 0.0.0.0 beside
    127.0.0.1, and to change over would turn players away for a moment.
    """

    def __init__(self, listeners: Listeners, wifi: Wifi, host: str) -> None:
        self.wifi, self._listeners = wifi, listeners
        self._own = "127.0.0.1" if wifi.everywhere else host

    @property
    def port(self) -> int:
        return self._listeners.port

    async def open(self) -> None:
        """Raises `CannotServe`, and stays closed, if no device could get in."""
        addresses = await asyncio.to_thread(invitation.home_addresses)
        if not addresses:
            raise CannotServe("this computer is on no network")
        await self._listeners.add(addresses[0])
        await self._listen_at(addresses)

    async def follow(self) -> None:
        """A laptop's address changes when it wakes, or joins another network."""
        if self.wifi.opened is not None:
            await self._listen_at(await asyncio.to_thread(invitation.home_addresses))

    async def close(self) -> None:
        await self._listeners.keep_only(self._own)
        await self._listeners.add(self._own)
        self._listeners.hang_up_elsewhere()
        self.wifi.everywhere, self.wifi.opened = False, None

    async def _listen_at(self, addresses: list[str]) -> None:
        await self._listeners.keep_only(self._own, *addresses)
        opened = []
        for address in dict.fromkeys(addresses):
            # An adapter that is switched off may still show its address.
            with suppress(CannotServe):
                await self._listeners.add(address)
                opened.append(address)
        self.wifi.opened = opened
