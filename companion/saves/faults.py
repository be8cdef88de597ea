"""Telling a disk that will not take a save from a save that is damaged."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from companion.engine.errors import Refused

_DISK = {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
}


class DiskTrouble(Refused):
    """It is full or read-only. Nothing is wrong with the save."""


class Damaged(Refused):
    """What is in the file is not what was written."""


@contextmanager
def faults_named(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, zlib.error, msgspec.DecodeError, UnicodeDecodeError, MemoryError) as error:
        if isinstance(error, OSError) or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK:
            cause = error.strerror if isinstance(error, OSError) else error
            mend = "Make room on that disk, or make it writable, and try again."
            raise DiskTrouble(f"Nothing was changed, as {path} cannot be saved ({cause}). {mend}") from None
        raise Damaged(f"{path} is damaged ({str(error)[:80]}).") from None
