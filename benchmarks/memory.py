"""The peak of resident memory, after resuming a game and playing a little."""

from collections.abc import Iterator

from benchmarks.figure import Figure, ratio
from benchmarks.stage import saved_game
from benchmarks.terminal import BACK, EMPTY_APP, KADATH, NEXT, Terminal


def measure() -> Iterator[Figure]:
    peaks = []
    with saved_game() as home:
        for command in (KADATH, EMPTY_APP):
            with Terminal(command, home) as terminal:
                for key in [NEXT, BACK] * 15:
                    terminal.press(key)
                    terminal.wait(0.05)
                peaks.append(terminal.megabytes())
    yield ratio("Memory", *peaks, "MB", "an empty Textual app", 1.6)
