"""What a save's tables hold. Each row carries a seal: a checksum over all its other columns."""

import zlib
from typing import NamedTuple, Self

import msgspec

from companion.engine.hashing import blake2b

FORMAT = 2
SHORTEST_WORTH_PACKING = 512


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


def seal_of(columns: tuple[object, ...]) -> bytes:
    return blake2b(msgspec.msgpack.encode((FORMAT, *columns)), digest_size=8).digest()


def digest_of(box: bytes) -> bytes:
    return blake2b(box, digest_size=16).digest()


class HeadRow(NamedTuple):
    """Which game this is, and where it stands."""

    game: str
    box_file: str | None
    cursor: int
    text: str
    outcome: str | None
    played: str
    identity: str  # the same in its backup, and after export and import
    note: bytes = b""
    changes: int = 0  # every answer, undo and redo so far: of two copies, the later has more
    last: int = 0
    last_seal: bytes = b""

    @property
    def summary(self) -> Summary:
        return Summary(self.text, self.outcome, self.played)

    def moved(self, step: int, summary: Summary, note: bytes, last: "SnapshotRow | None" = None) -> Self:
        """After one more change. `last` is the row that this added, if any."""
        ending = (last.step, last.seal) if last else (self.last, self.last_seal)
        return type(self)(self.game, self.box_file, step, *summary, self.identity, note, self.changes + 1, *ending)


def _compressed(blob: bytes) -> bytes:
    """With small tables: for a few kB, clearing zlib's usual ones takes longer than the work."""
    packer = zlib.compressobj(level=1 if len(blob) >= SHORTEST_WORTH_PACKING else 0, wbits=12, memLevel=4)
    return packer.compress(blob) + packer.flush()


class SnapshotRow(NamedTuple):
    """A compressed snapshot. Its seal covers the one before, so equal seals mean equal histories."""

    step: int
    version: int
    digest: bytes  # of its box
    state: bytes
    events: bytes
    note: bytes = b""  # its writer's own, and never looked into
    previous: bytes = b""
    seal: bytes = b""  # format 1 has none

    @classmethod
    def of(cls, snapshot: Snapshot, digest: bytes, note: bytes) -> Self:
        state, events = _compressed(snapshot.state), _compressed(snapshot.events)
        return cls(0, snapshot.version, digest, state, events, note)

    def placed(self, step: int, previous: bytes) -> Self:
        columns = step, self.version, self.digest, self.state, self.events, self.note, previous
        return type(self)(*columns, seal_of(columns))


class Contents(NamedTuple):
    """A game in memory, or as much of one as could be read."""

    head: HeadRow
    rows: list[SnapshotRow]
    boxes: dict[bytes, bytes]  # by digest
