"""A strip and a clock that tests control."""

from hardware.protocols import Fault


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


class FakeStrip:
    most_leds = 1000

    def __init__(self, count=64, frame_seconds=0.0, refresh_seconds=None):
        self.count, self.frame_seconds, self.refresh_seconds = count, frame_seconds, refresh_seconds
        self.frames, self.is_open, self.plugged = [], False, True

    def open(self):
        assert not self.is_open
        self._answer()
        self.is_open = True

    def show(self, frame):
        assert self.is_open and len(frame) == 3 * self.count
        self._answer()
        self.frames.append(frame)

    def close(self):
        self.is_open = False

    def _answer(self):
        if not self.plugged:
            raise Fault("it is unplugged. Plug it in.")

    @property
    def pixels(self):
        return pixels_of(self.frames[-1])

    @property
    def lit(self):
        return [led for led, pixel in enumerate(self.pixels) if any(pixel)]


def pixels_of(frame):
    return [tuple(frame[at : at + 3]) for at in range(0, len(frame), 3)]


def run_for(supervisor, clock, seconds):
    """As its thread would."""
    end = clock.now + seconds
    while clock.now < end:
        wait = supervisor.tick()
        clock.now = end if wait is None else min(end, clock.now + max(wait, 1e-4))
