"""One player's whole screen as a scene, which either renderer can draw."""

from tui.pages import chrome, cues
from tui.pages.context import SceneContext
from tui.pages.hall import QuestionPage
from tui.player import pace
from tui.player.keymap import Keymap
from tui.player.ui import PlayerUI
from tui.scene.hiding import covered
from tui.scene.parts import Box, Cue, Part, Scene, Shape, column, row


def scene_of(ui: PlayerUI, keymap: Keymap, shape: Shape) -> tuple[Scene, float | None]:
    """With the seconds until it would be different by itself. Asking changes nothing."""
    room = ui.room
    tips = room.tips if room and not ui.in_suspense else ()
    context = SceneContext(shape, ui.frame_age, ui.chat_at, tips, ui.profile.in_browser)
    body = ui.page.scene(context)
    hidden, marks = ui.covers_secrets, ui.page.marks()
    heard: tuple[Cue, ...] = ()
    if room and room.you is None:
        own = tuple(ui.page.cues(context))
        heard = tuple(cues.of_room(room, own, context, ui.profile.now()))
        body = cues.announced(body, room, context)
    scene = Scene(
        chrome.header(ui.view, ui.page.status(context), context, ui.profile.now()),
        (covered(body) or column()) if hidden else body,
        chrome.prompt(ui.prompt(), refusal=bool(ui.notice and ui.notice.bad)),
        _keys(ui, keymap, context),
        entry_of(ui),
        heard,
        tuple(each for each in marks if not each[1].private) if hidden else marks,
    )
    return scene, pace.next_change(ui, context)


def entry_of(ui: PlayerUI) -> Part | None:
    """The chat box as it is now."""
    entry = ui.composer.field()
    return covered(entry) if entry and ui.covers_secrets else entry


def _keys(ui: PlayerUI, keymap: Keymap, context: SceneContext) -> Box:
    in_front = bool(ui.dialog or ui.composer.box)
    if ui.is_big_screen and not in_front:
        return chrome.ways_in(ui.profile, ui.room.code) if ui.room else column()
    if context.in_browser:
        return row()  # it has buttons of its own
    # What a player may do next can give a reveal away.
    controls = [] if ui.in_suspense and not in_front else keymap.front()
    has_menu = not in_front and not isinstance(ui.page, QuestionPage)
    typing = ui.focus is not None
    return chrome.keys(controls, typing=typing, has_menu=has_menu, narrow=context.narrow)
