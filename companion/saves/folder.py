"""The folder of saved games: their ids, which is the latest, and who has one open."""

import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.engine.errors import Refused
from companion.engine.words import listed, quoted
from companion.saves.history import History, Snapshot, Summary
from companion.saves.lock import InUse, Lock


class Save(NamedTuple):
    """A game that this process has open."""

    id: int
    history: History
    lock: Lock | None

    def close(self) -> None:
        self.history.close()
        if self.lock:
            self.lock.release()


class Listing(NamedTuple):
    id: int
    game: str
    summary: Summary


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # A Pi's clock starts in the past and jumps, so the order of play is written down and never read from dates.
        self._order = folder / "order"

    def path(self, id: int) -> Path:
        return self.folder / f"{id}.sqlite"

    def ids(self) -> list[int]:
        """The latest first."""
        kept = {path.stem: int(path.stem) for path in self.folder.glob("*.sqlite") if _is_id(path.stem)}
        played = []
        with suppress(OSError):
            played = self._order.read_text(errors="replace").split()
        ordered = [kept.pop(word) for word in played if word in kept]
        return [*sorted(kept.values(), reverse=True), *ordered]

    def find(self, text: str | None) -> int:
        """The id that a user typed, or the latest."""
        ids = self.ids()
        if not ids:
            raise Refused(f"There is no saved game in {self.folder}. Start one with 'kadath new GAME'.")
        if text is None:
            return ids[0]
        if not _is_id(text.strip()) or int(text) not in ids:
            raise Refused(
                f"{quoted(text)} is not a saved game. Choose {listed(sorted(ids), 'or')}: see 'kadath saves'."
            )
        return int(text)

    def listing(self) -> list[Listing]:
        return [self._describe(id) for id in self.ids()]

    def create(self, game: str, box_file: str | None, first: Snapshot, summary: Summary) -> Save:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            id, lock = self._claim()
            # Under another name until it is whole, so that a kill leaves no half of a game.
            draft = self.folder / f"{id}.draft"
            _remove(draft)
            with closing(History(draft)) as history:
                history.begin(game, box_file, first, summary)
            _remove(self.path(id))
            draft.replace(self.path(id))
        except (OSError, sqlite3.Error) as error:
            mend = "Make room there, or set KADATH_HOME to a folder that you can write to."
            raise Refused(f"A game cannot be saved in {self.folder}: {error}. {mend}") from None
        return self._opened(id, lock)

    def open(self, id: int) -> Save:
        return self._opened(id, self._lock(id))

    def delete(self, id: int) -> None:
        lock = self._lock(id)
        try:
            if (save := self._describe(id)).summary.outcome:
                (self.folder / f"{id}.result").write_bytes(msgspec.json.encode(save))
            _remove(self.path(id))
        finally:
            lock.release()

    def deleted(self) -> list[Listing]:
        """The finished games among them, which still count in the record of wins and losses."""
        found = []
        for path in self.folder.glob("*.result"):
            with suppress(OSError, msgspec.DecodeError):
                found.append(msgspec.json.decode(path.read_bytes(), type=Listing))
        return [save for save in found if not self.path(save.id).exists()]

    def _opened(self, id: int, lock: Lock) -> Save:
        save = Save(id, History(self.path(id)), lock)
        order = " ".join(map(str, dict.fromkeys([id, *self.ids()])))
        with suppress(OSError):
            draft = self.folder / f"{id}.order"
            draft.write_text(order)
            draft.replace(self._order)
        return save

    def _claim(self) -> tuple[int, Lock]:
        # Lock files outlive their games, so the id of a deleted game is not given to another.
        used = [int(path.stem) for path in self.folder.iterdir() if _is_id(path.stem)]
        for id in count(max(used, default=0) + 1):
            with suppress(InUse):
                lock = self._lock(id)
                if not self.path(id).exists():
                    return id, lock
                lock.release()
        raise AssertionError

    def _lock(self, id: int) -> Lock:
        return Lock(self.folder / f"{id}.lock", f"Game {id} is open in another Kadath. Quit that one first.")

    def _describe(self, id: int) -> Listing:
        try:
            with closing(History(self.path(id))) as history:
                head = history.head()
        except (sqlite3.Error, Refused) as error:
            return Listing(id, "", Summary(f"Cannot be read: {error}"))
        return Listing(id, head.game, head.summary)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and not text.startswith("0")


def _remove(database: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        database.with_name(database.name + suffix).unlink(missing_ok=True)
