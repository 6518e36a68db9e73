"""What a scene is made from, besides its view."""

import math

from tui.scene.parts import Motion, Movement, Shape

FRAME_SECONDS = 1 / 12

NARROW = ("narrow", "tall")


class SceneContext:
    """The shape of the screen, the time, and how this player is looking at it."""

    def __init__(
        self, shape: Shape, age: float, chat_at: int | None, tips: tuple[str, ...], in_browser: bool
    ) -> None:
        self.shape, self.narrow, self.large = shape, shape in NARROW, shape == "large"
        self.age = age
        """Seconds since this phase appeared. Infinite once skipped, or for reduced motion."""
        self.chat_at = chat_at
        """The number of the chat line that the player has scrolled back to."""
        self.tips = tips
        """The view's, once they can spoil nothing."""
        self.in_browser = in_browser
        """There are no keys to name, and movements run by themselves once begun."""
        self.wait = math.inf
        """Seconds until the scene would be different. Asking about the time lowers it."""

    def reached(self, moment: float) -> bool:
        """Whether the page is that old. If not, there is another scene when it is."""
        if self.age < moment:
            self.wait = min(self.wait, max(moment - self.age, FRAME_SECONDS))
        return self.age >= moment

    def steps(self, start: float, seconds: float, count: int) -> int:
        """How many have been taken, of some that are spread evenly from `start`."""
        return sum(self.reached(start + seconds * (n + 1) / count) for n in range(count))

    def motion(self, name: Movement, start: float, seconds: float) -> Motion | None:
        """None before it and after it."""
        if not self.reached(start) or self.reached(start + seconds):
            return None
        if self.in_browser:
            return Motion(name, seconds, 0.0)
        self.wait = FRAME_SECONDS
        return Motion(name, seconds, (self.age - start) / seconds)
