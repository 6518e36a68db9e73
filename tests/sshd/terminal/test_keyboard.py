"""From bytes to key names, however they are split and whatever they hold."""

import pytest
from textual import events

from sshd.host import limits
from sshd.terminal import keyboard
from sshd.terminal.keyboard import Keyboard
from tests.clients import eventually


def typed(*packets):
    found = []
    board = Keyboard(found.append)
    for packet in packets:
        board.feed(packet)
    return found


async def test_a_character_split_across_packets_arrives_whole():
    assert [key.character for key in typed(b"\xe8", b"\x8a", b"\xb1", b"a")] == ["花", "a"]


async def test_invalid_utf8_becomes_a_replacement_character():
    assert [key.character for key in typed(b"\xffa")] == ["\ufffd", "a"]


async def test_a_lone_escape_arrives_after_a_moment():
    found = typed(b"\x1b")
    assert [key.key for key in await eventually(lambda: found)] == ["escape"]


@pytest.mark.parametrize("byte", [b"\x08", b"\x7f"])
async def test_both_backspaces_are_backspace(byte):
    assert [key.key for key in typed(byte)] == ["backspace"]


@pytest.mark.parametrize(
    "junk", [b"\x1b[99999999u", b"\x1b[97:65;2u", b"\x1b[48;0;0;0;0t", b"\x1b[48;1000;1000;0;0t"]
)
@pytest.mark.parametrize("split", [0, 5])
async def test_keys_still_work_after_a_sequence_that_breaks_the_parser(junk, split):
    found = typed(junk[:split], junk[split:], b"\x1b[<0;5;5M", b"z")
    assert found[-1].key == "z"
    assert not any(isinstance(event, events.Resize) for event in found)


async def test_an_old_style_click_past_column_95_is_a_click():
    (click,) = typed(b"\x1b[M " + bytes([32 + 120, 32 + 7]))
    assert (type(click), click.x, click.y) == (events.MouseDown, 119, 6)


@pytest.mark.parametrize("cut", range(1, 17))
async def test_a_paste_is_one_event_wherever_it_is_split(cut):
    data = b"\x1b[200~hello\x1b[201~z"
    paste, key = typed(data[:cut], data[cut:])
    assert (paste.text, key.key) == ("hello", "z")


async def test_a_huge_paste_is_cut_and_none_of_it_becomes_keys():
    paste, key = typed(b"\x1b[200~", *[b"x" * 50_000] * 4, b"\x1b[201~z")
    assert (len(paste.text), key.key) == (limits.MAX_PASTE, "z")


async def test_a_paste_that_never_ends_is_ended_by_silence(monkeypatch):
    monkeypatch.setattr(keyboard, "PASTE_SILENCE", 0.01)
    found = typed(b"\x1b[200~hello")
    assert (await eventually(lambda: found))[0].text == "hello"


async def test_keys_past_the_limit_are_dropped():
    assert limits.KEYS.burst <= len(typed(b"x" * 2000)) < 2000 / 2


@pytest.mark.parametrize(("asked", "given"), [((0, 0), (80, 24)), ((9999, 9999), (250, 80))])
def test_sizes_are_clamped(asked, given):
    assert limits.clamp_size(*asked) == given
