"""The folder of saved games: their ids, which is the latest, and who has one open."""

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.engine.errors import Refused
from companion.engine.words import listed, quoted
from companion.saves.backup import Backup, remove_database
from companion.saves.faults import Damaged, faults_named
from companion.saves.history import History, Snapshot, Summary
from companion.saves.lock import InUse, Lock


class Save:
    """A game that this process has open. Without the lock, it is only looked at."""

    def __init__(self, id: int, path: Path, lock: Lock | None) -> None:
        self.id = id
        self.backup = Backup(path)
        self._lock = lock
        self._history: History | None = None

    @property
    def history(self) -> History:
        self._history = self._history or History(self.backup.save)
        return self._history

    def recover(self, damage: Damaged) -> str:
        """Go over to the backup, and say so."""
        if not self._lock:
            raise Damaged(f"{damage} Resume game {self.id} to bring it back from its backup.")
        self.backup.wait()
        self._close_history()
        try:
            kept = self.backup.restore()
        except Refused:
            others = "The file is left as it is. Other games and new ones are not affected."
            raise Damaged(f"{damage} No backup of it can be used. {others}") from None
        return f"Game {self.id}'s save was damaged, so its backup has taken over. The damaged file is kept as {kept}."

    def close(self, back_up: bool = True) -> None:
        self.backup.finish() if self._lock and back_up else self.backup.wait()
        self._close_history()
        if self._lock:
            self._lock.release()
            self._lock = None

    def _close_history(self) -> None:
        if self._history:
            self._history.close()
        self._history = None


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
        ordered = [kept.pop(word) for word in self._order_played() if word in kept]
        return [*ordered, *sorted(kept.values(), reverse=True)]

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

    def create(
        self, game: str, box_file: str | None, moments: Iterable[tuple[Snapshot, Summary]], cursor: int = 0
    ) -> Save:
        with faults_named(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
            id, lock = self._claim()
            # Under another name until it is whole, so that a kill leaves no half of a game.
            draft = self.folder / f"{id}.draft"
            try:
                remove_database(draft)
                with closing(History(draft)) as history:
                    history.begin(game, box_file, moments, cursor)
                remove_database(self.path(id))
                draft.replace(self.path(id))
            except BaseException:
                lock.release()
                remove_database(draft)
                raise
        save = Save(id, self.path(id), lock)
        save.backup.start()
        self.played(id)
        return save

    def open(self, id: int) -> Save:
        with faults_named(self.path(id)):
            lock = self._lock(id)
        if not self.path(id).exists():
            lock.release()
            raise Refused(f"Game {id} has been deleted.")
        return Save(id, self.path(id), lock)

    def played(self, id: int) -> None:
        """Make it the latest."""
        if (ids := self._order_played())[:1] == [str(id)]:
            return
        with suppress(OSError):
            draft = self.folder / f"{id}.order"
            draft.write_text(" ".join(dict.fromkeys([str(id), *ids])))
            draft.replace(self._order)

    def delete(self, id: int) -> None:
        with faults_named(self.path(id)):
            lock = self._lock(id)
            try:
                if (save := self._describe(id)).summary.outcome:
                    with suppress(OSError):  # deleting is how room is made on a full disk
                        (self.folder / f"{id}.result").write_bytes(msgspec.json.encode(save))
                remove_database(self.path(id))
                remove_database(Backup(self.path(id)).path)
            finally:
                lock.release()

    def deleted(self) -> list[Listing]:
        """The finished games among them, which still count in the record of wins and losses."""
        found = []
        for path in self.folder.glob("*.result"):
            with suppress(OSError, msgspec.DecodeError):
                found.append(msgspec.json.decode(path.read_bytes(), type=Listing))
        return [save for save in found if not self.path(save.id).exists()]

    def _order_played(self) -> list[str]:
        try:
            return self._order.read_text(errors="replace").split()
        except OSError:
            return []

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
        except Damaged:
            return Listing(id, "", Summary("Damaged: resume it to use its backup"))
        except Refused as error:
            return Listing(id, "", Summary(str(error)))
        return Listing(id, head.game, head.summary)


def _is_id(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10 and not text.startswith("0")
