"""What a server says at its terminal about the home network, and the key that opens it."""

import asyncio
import io
import sys
from itertools import count

import segno
import typer

from idoubtit.cli.files import fitted
from idoubtit.cli.keyboard import Keyboard
from idoubtit.server.listening import CannotServe, WifiSwitch
from idoubtit.server.routes.invitation import reach_of

KEYS = "wWцЦ"
"""A Russian layout has Ц there."""
LOOK_SECONDS = 0.05
LOOKS_A_NETWORK_CHECK = 60
MOST_AT_ONCE = 8
"""More characters than this in one look were pasted, and open nothing."""


def say(text: str) -> None:
    typer.echo(fitted(text))


def show_network(addresses: list[str], port: int) -> None:
    if not addresses:
        say("This machine is on no network, so no other device can reach it yet.")
        return
    links = [f"http://{address}:{port}/" for address in addresses]
    say(f"On this network: {' or '.join(links)}")
    _draw_qr_code(links[0])
    if public := [address for address in addresses if reach_of(address) == "anywhere"]:
        say(f"{public[0]} is a public address, so anybody on the internet may be able to reach it.")


def _draw_qr_code(link: str) -> None:
    """In half blocks, or where the output's encoding has none, in spaces of two colours."""
    drawing, blocks = io.StringIO(), "▀▄█"
    encoding = getattr(sys.stdout, "encoding", None) or "ascii"
    compact = blocks.encode(encoding, "replace").decode(encoding) == blocks
    segno.make(link, micro=False).terminal(drawing, compact=compact)
    for row in drawing.getvalue().splitlines():
        if compact:  # The blocks are the light squares, so a white terminal would show a negative.
            typer.secho(row, fg="bright_white", bg="black")
        else:
            print(row, flush=True)


async def attend(switch: WifiSwitch) -> None:
    """Until it is cancelled."""
    wifi = switch.wifi
    with Keyboard() as keyboard:
        for look in count():
            typed, was_ready = keyboard.read(), wifi.key == "ready"
            wifi.key = "away" if typed is None else "ready"
            if typed is not None and not was_ready:
                _offer_key(switch)
            if typed and len(typed) <= MOST_AT_ONCE and any(key in typed for key in KEYS):
                await _turn(switch)
            elif look % LOOKS_A_NETWORK_CHECK == 0:
                await _follow(switch)
            await asyncio.sleep(LOOK_SECONDS)


def _offer_key(switch: WifiSwitch) -> None:
    if switch.wifi.is_open:
        say("Press W to close it to the Wi-Fi.")
    else:
        say("Press W to open it to the Wi-Fi, so that phones can join.")


async def _turn(switch: WifiSwitch) -> None:
    try:
        if switch.wifi.is_open:
            await switch.close()
            say("Closed: only this computer can reach it. The phones' games are saved.")
        else:
            await switch.open()
            show_network(switch.wifi.addresses(), switch.port)
            say("If a phone cannot get in, let Python through this computer's firewall.")
    except CannotServe as error:
        say(f"That did not work: {error}.")
    _offer_key(switch)


async def _follow(switch: WifiSwitch) -> None:
    before = switch.wifi.opened or []
    await switch.follow()
    if (after := switch.wifi.opened or [])[:1] != before[:1]:
        show_network(after, switch.port)
