"""Feeding frames to one Lights driver, on a thread of its own."""

import time
from collections.abc import Callable
from threading import Event, Thread

from hardware.animation import Animation, Motion, Scene
from hardware.protocols import Lights

Clock = Callable[[], float]


class LightShow:
    def __init__(self, lights: Lights, motion: Motion, clock: Clock = time.monotonic) -> None:
        self.lights = lights
        self.animation = Animation(lights.count, motion)
        self._clock = clock
        self._scene = self._showing = Scene({}, {})
        self._frame = b""
        self._wake = Event()
        self._stopping = False
        self._thread = Thread(target=self._run, name="lights", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def set(self, scene: Scene) -> None:
        """Never waits. Only the newest scene is shown."""
        self._scene = scene
        self._wake.set()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        self._thread.join(1)

    def tick(self) -> float | None:
        """Send a frame if one is due, and say how long until the next can be."""
        now, scene = self._clock(), self._scene
        if scene is not self._showing:
            self.animation.set(scene, now)
            self._showing = scene
        if (frame := self.animation.frame(now)) != self._frame:
            self.lights.show(frame)
            self._frame = frame
        return self.lights.frame_seconds if self.animation.moves(now) else None

    def _run(self) -> None:
        self.lights.open()
        while not self._stopping:
            self._wake.wait(self.tick())
            self._wake.clear()
        self.lights.close()
