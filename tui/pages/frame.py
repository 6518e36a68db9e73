"""What one frame is drawn from, besides its view."""

from dataclasses import dataclass

from tui.profile import Profile

MIN_WIDTH, MIN_HEIGHT = 40, 20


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
    moving: bool = False
    """Something drawn is in motion, so another frame is due. Nothing else asks for one."""

    @property
    def small(self) -> bool:
        return self.touch or self.width < 72 or self.height < 23

    @property
    def large(self) -> bool:
        return self.width >= 110 and self.height >= 34

    def progress(self, start: float, seconds: float) -> float:
        """How far along, from 0 to 1, is a movement that begins at `start`."""
        done = min(max((self.age - start) / seconds, 0.0), 1.0)
        self.moving |= done < 1
        return done
