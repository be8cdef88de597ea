"""One game's file: its snapshots, and the cursor that undo and redo move."""

import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from companion.engine.errors import Refused
from companion.saves.faults import Damaged, faults_named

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


def _address(path: Path) -> str:
    """SQLite must make side files even to read, unless it is told that the file cannot change."""
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    return path.absolute().as_uri() + "?immutable=1" * frozen


class History:
    """Every method raises DiskTrouble or Damaged in place of the error behind it."""

    def __init__(self, path: Path, durable: bool = True) -> None:
        """Without `durable` it is only read, or is a draft that is synced once it is whole."""
        self.path = path
        self._boxes: dict[bytes, bytes] = {}  # the digests of those known to be in the file
        with faults_named(path):
            self._db = sqlite3.connect(_address(path), isolation_level=None, check_same_thread=False, uri=True)
            try:
                if self._db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    raise Refused(f"{path} was saved by a newer Kadath. Update Kadath to open it.")
                self._db.execute(f"PRAGMA synchronous={'FULL' if durable else 'OFF'}")
                self._db.execute("PRAGMA wal_autocheckpoint=128")
            except BaseException:
                self._db.close()
                raise

    def begin(self, game: str, box_file: str | None, moments: Iterable[tuple[Snapshot, Summary]], cursor: int) -> None:
        with self._transaction():
            for statement in _SCHEMA.split(";"):
                self._db.execute(statement)
            for step, (snapshot, summary) in enumerate(moments):
                self._insert(step, snapshot)
                if step == cursor:
                    self._db.execute("INSERT INTO head VALUES (?, ?, ?, ?, ?, ?)", (game, box_file, step, *summary))
        with faults_named(self.path):
            self._db.execute("PRAGMA journal_mode=WAL")

    def head(self) -> Head:
        kind = tuple[str, str | None, int, str, str | None, str]
        game, box_file, cursor, text, outcome, played = self._row(kind, "SELECT * FROM head")
        return Head(game, box_file, cursor, Summary(text, outcome, played))

    def last_step(self) -> int:
        return int(self._row(tuple[int], "SELECT max(step) FROM snapshots")[0])

    def snapshot(self, step: int) -> Snapshot:
        query = "SELECT version, state, box, events FROM snapshots JOIN boxes USING (digest) WHERE step = ?"
        version, *blobs = self._row(tuple[int, bytes, bytes, bytes], query, step)
        with faults_named(self.path):
            return Snapshot(version, *map(zlib.decompress, blobs))

    def events(self, step: int, answers: int) -> list[bytes]:
        """What the last answers up to a step caused, oldest first."""
        query = "SELECT CAST(events AS BLOB) FROM snapshots WHERE step <= ? AND step > ? ORDER BY step"
        with faults_named(self.path):
            return [zlib.decompress(events or b"") for (events,) in self._db.execute(query, (step, step - answers))]

    def verify(self) -> None:
        """Each blob has zlib's checksum, so reading them all finds what SQLite's own check cannot."""
        last = self.last_step()
        checks = "SELECT (SELECT * FROM pragma_quick_check(1)), count(*) FROM snapshots JOIN boxes USING (digest)"
        if self._row(tuple[str, int], checks) != ("ok", last + 1) or not 0 <= self.head().cursor <= last:
            raise Damaged(f"{self.path} is damaged.")
        blobs = "SELECT box FROM boxes UNION ALL SELECT state FROM snapshots UNION ALL SELECT events FROM snapshots"
        with faults_named(self.path):
            for (blob,) in self._db.execute(blobs):
                zlib.decompress(blob if isinstance(blob, bytes) else b"")

    def append(self, step: int, snapshot: Snapshot, summary: Summary) -> None:
        """What had been undone from this step on is gone."""
        with self._transaction():
            self._db.execute("DELETE FROM snapshots WHERE step >= ?", (step,))
            self._insert(step, snapshot)
            self.move(step, summary)

    def move(self, step: int, summary: Summary) -> None:
        with faults_named(self.path):
            self._db.execute("UPDATE head SET cursor = ?, summary = ?, outcome = ?, played = ?", (step, *summary))

    def reading(self) -> AbstractContextManager[None]:
        """Several reads see one moment, though another Kadath may be playing on."""
        return self._transaction("DEFERRED")

    def close(self) -> None:
        self._db.close()

    def _row(self, kind: Any, query: str, *values: object) -> Any:
        with faults_named(self.path):
            return msgspec.convert(self._db.execute(query, values).fetchone(), kind, builtin_types=(bytes,))

    def _insert(self, step: int, snapshot: Snapshot) -> None:
        if snapshot.box not in self._boxes:
            digest = self._boxes[snapshot.box] = blake2b(snapshot.box, digest_size=16).digest()
            self._db.execute("INSERT OR IGNORE INTO boxes VALUES (?, ?)", (digest, zlib.compress(snapshot.box)))
        blobs = zlib.compress(snapshot.state, 1), zlib.compress(snapshot.events, 1)
        row = step, snapshot.version, self._boxes[snapshot.box], *blobs
        self._db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?)", row)

    @contextmanager
    def _transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        with faults_named(self.path):
            self._db.execute(f"BEGIN {kind}")
            try:
                yield
                self._db.execute("COMMIT")
            except BaseException:
                self._boxes.clear()
                with suppress(sqlite3.Error):
                    self._db.rollback()
                raise
