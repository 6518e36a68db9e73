"""Who gets in by browser, and what is refused."""

import asyncio
import json
import socket
from ipaddress import ip_network

import pytest

from sshd.host import limits
from sshd.host.admission import ADDRESS_FULL, HOST_FULL
from sshd.host.config import CannotHost
from sshd.web import door
from tests.clients import eventually, run_to_end
from tests.hosts import HEADGAMES, flags
from tests.phones import Socket
from tests.sshd.ssh.logins import PASSWORD, public_line, write_list

UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


async def get(party, path="/", **headers):
    """The status, and the head of the response."""
    host = party.url.removeprefix("http://")
    reader, writer = await asyncio.open_connection(*host.split(":"))
    lines = "".join(f"{name}: {value}\r\n" for name, value in {"Host": host, **headers}.items())
    writer.write(f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode())
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    writer.close()
    return int(head.split()[1]), head


async def test_only_the_page_and_its_files_are_served_under_a_strict_policy(party):
    for path in ("/", "/KQZT", "/kqzt/", "/tv/KQZT", "/?from=qr", "/static/main.js"):
        status, head = await get(party, path)
        assert (status, "default-src 'none'" in head, "unsafe" in head) == (200, True, False), path
    others = ("/static/../door.py", "/static/", "/static/%2e%2e/door.py", "/tv/", "/KQZTS", "//x")
    for path in (*others, "/main.js", "/.git/config"):
        assert (await get(party, path))[0] == 404, path
    assert "HttpOnly; SameSite=Lax\r\n" in (await get(party))[1]


async def test_a_foreign_host_or_origin_is_refused(party):
    for host in ("evil.example", "127.0.0.1.evil.example", "203.0.113.9", "localhost@evil", ""):
        assert (await get(party, Host=host))[0] == 421, host
    assert (await get(party, Host="localhost:1"))[0] == 200
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1"):
        assert (await get(party, "/socket", Origin=origin, **UPGRADE))[0] == 403, origin
    assert (await get(party, "/socket", **UPGRADE))[0] == 403
    assert (await get(party, "/socket", Origin=party.url, **UPGRADE))[0] == 101


@pytest.mark.parametrize(
    "junk",
    ["{", "[]", b"\xff", '{"do":"eval"}', '{"do":"press","key":"ab"}', '{"do":"ping","x":1}',
     json.dumps({"do": "text", "edition": 1, "text": "x" * limits.MAX_MESSAGE})],
    ids=lambda junk: str(junk)[:24],
)  # fmt: skip
async def test_a_bad_message_ends_the_socket_and_loses_nothing(party, junk):
    ana = await party.browser("ana")
    await ana.tap("New Head Trip")
    await ana.socket.send(junk)
    await ana.ended()
    assert ana.socket.close_code in (1008, 1009)
    assert await (await ana.connect()).room_code() in party.rooms


async def test_a_silent_connection_is_closed(unstarted, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.01)
    party = await unstarted.start()
    reader, writer = await asyncio.open_connection(*party.url[7:].split(":"))
    assert await reader.read() == b""
    writer.close()


@pytest.mark.parametrize("shut_by", ["password", "list", "flag"])
async def test_the_door_stays_shut_unless_it_is_asked_for(unstarted, shut_by):
    if shut_by == "list":
        write_list(unstarted, public_line(unstarted.key("ana")))
    config = {"password": {"password": PASSWORD}, "list": {}, "flag": {"web": False}}[shut_by]
    party = await unstarted.start(**config)
    assert party.server.host.directions.web_address() is None


async def test_a_key_list_alone_cannot_admit_browsers_even_if_made_in_mid_party(party):
    write_list(party, public_line(party.key("ana")))
    assert (await get(party))[0] == 403
    await party.stop()
    with pytest.raises(CannotHost, match="needs a host password"):
        await party.start(web=True)


async def test_the_password_is_asked_once_and_its_ticket_lasts_until_it_changes(unstarted):
    party = await unstarted.start(password=PASSWORD, web=True)
    ana = await party.browser()
    await ana.send("password", text="guess")
    await ana.socket.send('{"do":"press","key":"1"}')
    await eventually(lambda: ana.frames[-1] == "{}")
    assert (ana.parts, party.server.web.sessions) == ({}, {})
    await ana.send("password", text=PASSWORD)
    ticket = ana.told["ticket"]
    assert "password" in (await party.browser(ticket=ticket)).told  # another browser's
    for password, lasts in ((PASSWORD, True), ("changed", False)):
        await party.stop()
        ana.url = (await party.start(password=password, web=True)).url
        assert bool((await ana.connect(ticket=ticket)).parts) == lasts


async def test_wrong_passwords_count_across_sockets(unstarted):
    party = await unstarted.start(password=PASSWORD, web=True)
    for text in ["guess"] * int(limits.WRONG_GUESSES.burst) + [PASSWORD]:
        guest = await party.browser()
        await guest.send("password", text=text)
    assert "password" in guest.told


async def test_a_cookie_that_the_host_did_not_make_is_replaced_and_none_is_stored(party):
    ana = await party.browser("ana")
    await ana.tap("New Head Trip")
    forger = Socket(party.url)
    forger.cookie = f"{ana.cookie.partition('.')[0]}.{'0' * 32}"
    assert (await forger.connect()).parts["room"] is None
    forger.vanish()
    token = ana.cookie.partition("=")[2].partition(".")[0]
    assert token not in party.rooms[ana.parts["room"]].model_dump_json()


@pytest.mark.parametrize(
    ("limit", "reason"), [("max_connections", HOST_FULL), ("max_per_address", ADDRESS_FULL)]
)
async def test_connections_count_across_both_doors_and_a_sleeper_keeps_its_place(
    unstarted, limit, reason
):
    party = await unstarted.start(**{limit: 2})
    await party.guest("ana")
    bo = await party.browser("bo")
    bo.vanish()
    assert ((await party.browser()).told, (await get(party))[0]) == ({"away": reason}, 503)
    with pytest.raises(Exception, match=reason):
        await party.guest("dee")
    await (await bo.connect()).sees("You are bo")


@pytest.mark.parametrize("trusted", [True, False])
async def test_behind_a_proxy(unstarted, trusted):
    proxies = (ip_network("127.0.0.1"),) if trusted else ()
    party = await unstarted.start(public_url="https://games.test", trusted_proxies=proxies)
    _, head = await get(party, Host="games.test")
    assert ("; Secure" in head, "wss://games.test" in head) == (True, True)
    for origin, status in (("https://games.test", 101), ("http://games.test", 403)):
        assert (await get(party, "/socket", Host="games.test", Origin=origin, **UPGRADE))[
            0
        ] == status
    ana = await party.browser("ana", headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.7"})
    assert ("(192.0.2.7) connected" in party.log) == trusted
    await ana.tap("New Head Trip", "Invite")
    assert [f"https://games.test/{ana.parts['room']}", False] in ana.parts["dialog"]["text"]


async def test_a_busy_usual_port_is_given_up_and_a_chosen_one_is_not(unstarted, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy, socket.socket() as free:
        port = busy.getsockname()[1]
        free.bind(("127.0.0.1", 0))
        ssh_port = free.getsockname()[1]
        free.close()
        monkeypatch.setattr(door, "DEFAULT_PORT", port)
        party = await unstarted.start(port=ssh_port)
        assert f"Port {port} is in use" in party.log
        assert (await get(party))[0] == 200
        await party.stop()
        with pytest.raises(CannotHost, match="--web-port"):
            await party.start(web_port=port)


@pytest.mark.parametrize("flag", [("--public-url", "games.test/x"), ("--trust-proxy", "proxy")])
async def test_a_bad_flag_is_named(tmp_path, flag):
    status, output = await run_to_end(*HEADGAMES, *flags(tmp_path), *flag)
    assert (status, flag[0] in output) == (2, True)
