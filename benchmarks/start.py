"""From running `kadath` to the first frame of the game that it resumes."""

from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure, ratio
from benchmarks.stage import saved_game
from benchmarks.terminal import EMPTY_APP, KADATH, Terminal

RUNS = 11


def measure() -> Iterator[Figure]:
    kadath, empty = [], []
    with saved_game() as home:
        for _ in range(1 + RUNS):  # the first compiles bytecode, as installing does
            for command, times in ((KADATH, kadath), (EMPTY_APP, empty)):
                with Terminal(command, home) as terminal:
                    assert command is EMPTY_APP or terminal.shown(b"Chapter 1"), "the game was not resumed"
                    times.append(1000 * terminal.first_frame_seconds)
    name = "Start to the first frame of a resumed game"
    yield ratio(name, median(kadath[1:]), median(empty[1:]), "ms", "an empty Textual app", 1.6)
