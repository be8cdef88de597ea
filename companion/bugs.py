"""A bug costs one answer, and leaves a message and a log file."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from companion.engine.errors import Refused
from companion.engine.words import quoted
from companion.home import Home

LARGEST_LOG = 1_000_000


class LogFile(logging.Handler):
    """Made only when there is something to write. A full disk must not turn one fault into two."""

    def __init__(self, home: Home) -> None:
        super().__init__(logging.WARNING)
        self.path = home.logs / "kadath.log"
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.path.exists() and self.path.stat().st_size > LARGEST_LOG:
                self.path.replace(self.path.with_suffix(".old.log"))
            with self.path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(self.format(record) + "\n")


class Bug(Refused):
    """Ours to mend, and not the user's."""


@contextmanager
def bugs_logged(home: Home) -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception as error:
        log = LogFile(home)
        log.handle(
            logging.LogRecord("kadath", logging.ERROR, "", 0, "A bug", (), (type(error), error, error.__traceback__))
        )
        report = f"Please report it, with {log.path} and the file from 'kadath saves export'."
        raise Bug(f"That hit a bug in Kadath, {quoted(repr(error))}. The game is as it was. {report}") from error
