"""What changes on a screen with time alone. When nothing does, no frame is asked for."""

import math

from tui.look import DRIFT_STEPS, Look
from tui.pages.context import SceneContext
from tui.player.ui import PlayerUI

DRIFT_SECONDS = 2.0
_MARGIN = 0.005
"""So that a wake-up never comes just before the change that it is for."""


def look(ui: PlayerUI) -> Look:
    profile = ui.profile
    drift = int(profile.now() / DRIFT_SECONDS) % DRIFT_STEPS + 1 if _drifts(ui) else 0
    return profile.abilities.look(profile.preferences, drift)


def next_change(ui: PlayerUI, context: SceneContext) -> float | None:
    """Seconds until the screen would differ from the scene that has just been made."""
    now, clock = ui.profile.now(), ui.room.clock if ui.room else None
    context.reached(ui.page.suspense)
    waits = [context.wait] if context.wait < math.inf else []
    if ui.notice:
        waits.append(ui.notice.until - now)
    if ui.lingers_until is not None:
        waits.append(ui.lingers_until - now)
    if clock and clock.ends_at is not None:
        waits.append(clock.remaining(now) % 1 or 1)
    if _drifts(ui):
        waits.append(DRIFT_SECONDS - now % DRIFT_SECONDS)
    return min(waits) + _MARGIN if waits else None


def sooner(wait: float | None, due: float | None, now: float) -> float | None:
    """The shorter of a wait, and the wait for a moment that is due."""
    if due is None:
        return wait
    return min(max(due - now, 0) + _MARGIN, math.inf if wait is None else wait)


def _drifts(ui: PlayerUI) -> bool:
    return ui.page.drifts and ui.profile.preferences.motion == "full"
