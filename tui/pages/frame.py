"""What one frame is drawn from, besides its view."""

import math
from dataclasses import dataclass

from tui.profile import Profile

MIN_WIDTH, MIN_HEIGHT = 40, 20
FRAME_SECONDS = 1 / 12


@dataclass
class Frame:
    """The size of the screen, the time, and how this player is looking at it."""

    width: int
    height: int
    age: float
    """Seconds since this phase appeared. Infinite once skipped, or for reduced motion."""
    hidden: bool
    """The player has asked for everything private to be covered."""
    profile: Profile
    chat_at: int | None = None
    """The number of the chat line that the player has scrolled back to."""
    touch: bool = False
    """It is used with fingers, so a place to tap needs two rows, and there are no keys."""
    wait: float = math.inf
    """Seconds until something that was drawn would look different. Painting lowers it."""

    @property
    def small(self) -> bool:
        return self.touch or self.width < 72 or self.height < 23

    @property
    def large(self) -> bool:
        return self.width >= 110 and self.height >= 34

    def progress(self, start: float, seconds: float) -> float:
        """How far along, from 0 to 1, is a movement that begins at `start`."""
        done = min(max((self.age - start) / seconds, 0.0), 1.0)
        if done < 1:
            self.wait = min(self.wait, max(start - self.age, FRAME_SECONDS))
        return done

    def reached(self, moment: float) -> bool:
        """Whether the page is that old. If not, a frame is drawn when it is."""
        if self.age < moment:
            self.wait = min(self.wait, max(moment - self.age, FRAME_SECONDS))
        return self.age >= moment
