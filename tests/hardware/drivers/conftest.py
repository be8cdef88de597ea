import os
import select

import pytest


class Cable:
    """A pty: the driver opens `device`, and the test is the board at the other end."""

    def __init__(self):
        self._board, self._host = os.openpty()
        self.device = os.ttyname(self._host)
        self._plugged = True

    def read(self, size):
        heard = b""
        while len(heard) < size and select.select([self._board], [], [], 5)[0]:
            heard += os.read(self._board, size - len(heard))
        return heard

    def unplug(self):
        if self._plugged:
            self._plugged = False
            os.close(self._board)
            os.close(self._host)


@pytest.fixture
def serial_cable():
    cable = Cable()
    yield cable
    cable.unplug()
