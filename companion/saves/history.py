"""One game's file: its snapshots, and the cursor that undo and redo move."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from companion.engine.errors import Refused

FORMAT = 1

_SCHEMA = f"""
CREATE TABLE head (
    game TEXT NOT NULL, box_file TEXT, cursor INTEGER NOT NULL,
    summary TEXT NOT NULL, outcome TEXT, played TEXT NOT NULL
);
CREATE TABLE boxes (digest BLOB PRIMARY KEY, box BLOB NOT NULL);
CREATE TABLE snapshots (
    step INTEGER PRIMARY KEY, version INTEGER NOT NULL, digest BLOB NOT NULL, state BLOB NOT NULL, events BLOB NOT NULL
);
PRAGMA user_version = {FORMAT}
"""


class Snapshot(NamedTuple):
    """A game after one answer, as JSON."""

    version: int
    state: bytes
    box: bytes
    events: bytes


class Summary(NamedTuple):
    """What a list of games says about one, without opening its rules."""

    text: str
    outcome: str | None = None
    played: str = ""  # the chapter or the like, once the game is over

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.text, self.outcome)))


class Head(NamedTuple):
    game: str
    box_file: str | None  # None is the user's box.toml, wherever that is by now
    cursor: int
    summary: Summary


class History:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._boxes: dict[bytes, bytes] = {}  # the digests of those known to be in the file
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise Refused(f"{path} was saved by a newer Kadath. Update Kadath to open it.")
            self._db.execute("PRAGMA journal_mode=WAL")
            self._db.execute("PRAGMA synchronous=FULL")
            self._db.execute("PRAGMA wal_autocheckpoint=128")
        except BaseException:
            self._db.close()
            raise

    def begin(self, game: str, box_file: str | None, first: Snapshot, summary: Summary) -> None:
        with self._transaction():
            for statement in _SCHEMA.split(";"):
                self._db.execute(statement)
            self._db.execute("INSERT INTO head VALUES (?, ?, 0, ?, ?, ?)", (game, box_file, *summary))
            self._insert(0, first)

    def head(self) -> Head:
        game, box_file, cursor, *summary = self._db.execute("SELECT * FROM head").fetchone()
        return Head(game, box_file, cursor, Summary(*summary))

    def last_step(self) -> int:
        return int(self._db.execute("SELECT max(step) FROM snapshots").fetchone()[0])

    def snapshot(self, step: int) -> Snapshot:
        query = "SELECT version, state, box, events FROM snapshots JOIN boxes USING (digest) WHERE step = ?"
        version, *blobs = self._db.execute(query, (step,)).fetchone()
        return Snapshot(version, *map(zlib.decompress, blobs))

    def events(self, step: int, answers: int) -> list[bytes]:
        """What the last answers up to a step caused, oldest first."""
        query = "SELECT events FROM snapshots WHERE step <= ? AND step > ? ORDER BY step"
        return [zlib.decompress(events) for (events,) in self._db.execute(query, (step, step - answers))]

    def append(self, step: int, snapshot: Snapshot, summary: Summary) -> None:
        """What had been undone from this step on is gone."""
        with self._transaction():
            self._db.execute("DELETE FROM snapshots WHERE step >= ?", (step,))
            self._insert(step, snapshot)
            self.move(step, summary)

    def move(self, step: int, summary: Summary) -> None:
        self._db.execute("UPDATE head SET cursor = ?, summary = ?, outcome = ?, played = ?", (step, *summary))

    def close(self) -> None:
        self._db.close()

    def _insert(self, step: int, snapshot: Snapshot) -> None:
        if snapshot.box not in self._boxes:
            digest = self._boxes[snapshot.box] = blake2b(snapshot.box, digest_size=16).digest()
            self._db.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", (digest, zlib.compress(snapshot.box)))
        blobs = zlib.compress(snapshot.state, 1), zlib.compress(snapshot.events, 1)
        row = step, snapshot.version, self._boxes[snapshot.box], *blobs
        self._db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)", row)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self._db.execute("COMMIT")
        except BaseException:
            self._boxes.clear()
            self._db.rollback()
            raise
