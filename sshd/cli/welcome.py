"""What the host prints once it is listening."""

import os
import sys

from sshd.cli.server import Server
from sshd.host.config import Config
from tui.toolkit import ansi, pixels, qr
from tui.toolkit.canvas import Canvas
from tui.toolkit.look import Abilities, Preferences


def welcome(server: Server, config: Config) -> str:
    directions, keys = server.host.directions, server.ssh.logins.authorized_keys
    lines = ["Head Games is open. Friends type:", ""]
    lines += [f"    {directions.join_line(address)}" for address, _ in directions.ssh]
    if link := directions.web_address():
        lines += ["", f"or open {link} on a phone:", "", *(f"    {row}" for row in _code(link))]
    elif config.web is None:
        lines += ["", "Browsers are kept out. With a password set, --web lets them in."]
    ways_in = ["the host password"] if config.password is not None else []
    if keys.in_force():
        ways_in.append(f"a key in {keys.path}")
    door = (
        f"Guests need {' or '.join(ways_in)}." if ways_in else "Anyone who can reach it may join."
    )
    lines += ["", f"Host key: {server.fingerprint}", f"{door} Ctrl+C stops the host."]
    if rooms := len(server.host.rooms.by_code):
        lines.append(f"Saved rooms waiting for their players: {rooms}.")
    return "\n".join(lines)


def _code(link: str) -> list[str]:
    """A log file gets it in plain blocks, with no escape codes."""
    if "utf" not in (sys.stdout.encoding or "").lower():
        return []
    if not sys.stdout.isatty():
        light = [row.translate(str.maketrans("#.", ".#")) for row in qr.modules(link)]
        return list(pixels.picture(light))
    canvas = Canvas(*qr.size(link))
    qr.paint_qr(canvas.area(), link, 1)
    abilities = Abilities.of(os.environ.get("TERM"), os.environ)
    return ansi.printed(canvas, abilities.look(Preferences(glyphs="unicode")))
