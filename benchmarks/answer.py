"""An answer applied and saved, in turn with a bare commit of the bytes that it stored."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from benchmarks.figure import Figure, ratio
from benchmarks.stage import deal, new_home
from companion.saves.folder import Saves
from companion.table import Table


def measure() -> Iterator[Figure]:
    answers, commits = [], []
    with new_home() as home, closing(sqlite3.connect(home.data / "bare.sqlite", isolation_level=None)) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE bare (state, events)")
        for chapter in range(1, 9):
            table = Table.start(home, deal(home, chapter))
            with closing(table), closing(sqlite3.connect(Saves(home.saves).path(table.id))) as save:
                while not table.moment.outcome:
                    started = time.perf_counter()
                    table.answer("")
                    answers.append(1000 * (time.perf_counter() - started))
                    [stored] = save.execute("SELECT state, events FROM snapshots ORDER BY step DESC LIMIT 1")
                    started = time.perf_counter()
                    bare.execute("INSERT INTO bare VALUES (?, ?)", stored)
                    commits.append(1000 * (time.perf_counter() - started))
    name = "An answer applied and saved, median"
    yield ratio(name, median(answers), median(commits), "ms", "a bare SQLite commit", 4)
