"""A second copy of each game, kept up in the background."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from threading import Thread

from companion.engine.errors import Refused
from companion.saves.faults import faults_named
from companion.saves.history import History

# Every answer would wear an SD card out for little gain.
CHANGES_BETWEEN_BACKUPS = 10
SIDE_FILES = ("", "-wal", "-shm")


def remove_database(path: Path) -> None:
    for suffix in SIDE_FILES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        new.execute("PRAGMA synchronous=OFF")
        old.backup(new)


def _sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


class Backup:
    def __init__(self, save: Path) -> None:
        self.save = save
        self.path = save.with_suffix(".backup")
        self._draft = save.with_suffix(".backup-draft")
        self._changes = 0
        self._thread: Thread | None = None

    def changed(self) -> None:
        self._changes += 1
        if self._changes >= CHANGES_BETWEEN_BACKUPS:
            self.start()

    def start(self) -> None:
        if not (self._thread and self._thread.is_alive()):
            self._changes = 0
            self._thread = Thread(target=self.make, name="backup", daemon=True)
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def finish(self) -> None:
        self.wait()
        if self._changes or not self.path.exists():
            self._changes = 0
            self.make()

    def make(self) -> None:
        """A copy that is damaged, or that does not fit on the disk, never takes the place of a good one."""
        with suppress(Refused), faults_named(self.path):
            try:
                self._draft_from(self.save)
                self._draft.replace(self.path)
            finally:
                remove_database(self._draft)

    def restore(self) -> Path:
        """Put the backup in the save's place, and say where the damaged file is kept. The save must be closed."""
        with faults_named(self.path):
            self._draft_from(self.path)
            kept = next(path for n in count(1) if not (path := self.save.with_suffix(f".damaged-{n}")).exists())
            # The save's name is never empty, so a kill here cannot make the game vanish.
            kept.write_bytes(self.save.read_bytes())
            for suffix in SIDE_FILES[1:]:
                with suppress(FileNotFoundError):
                    Path(f"{self.save}{suffix}").replace(f"{kept}{suffix}")
            self._draft.replace(self.save)
        return kept

    def _draft_from(self, source: Path) -> None:
        source.stat()  # connecting would make a missing one
        remove_database(self._draft)
        _copy(source, self._draft)
        with closing(History(self._draft, durable=False)) as history:
            history.verify()
        _sync(self._draft)
