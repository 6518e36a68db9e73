"""Our input events as Textual's, for its widgets, and Textual's as ours, for its Pilot."""

from textual import events

from tui.scene.events import Click, Event, Key, Paste, Typed

INPUT = (events.InputEvent, events.Paste)

_NAMED = {key.value: key for key in Key}


def to_textual(key: Key) -> events.Key:
    return events.Key(key.value, None)


def press_of(click: Click) -> events.MouseDown:
    return events.MouseDown(None, click.x, click.y, 0, 0, 1, False, False, False)


def from_textual(event: events.Event) -> Event | None:
    """None for what we have no use for, such as Textual's keys for quitting and pasting."""
    match event:
        case events.Key(key=name, character=char):
            return _NAMED.get(name) or (Typed(char) if char and char >= " " else None)
        case events.Paste(text=text):
            return Paste(text)
        case events.MouseDown(screen_x=x, screen_y=y):
            return Click(x, y)
    return None
