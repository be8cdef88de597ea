import random
import socket
from contextlib import closing

import pytest

from hardware.config import LightsConfig
from hardware.drivers.wled import WledLights
from hardware.protocols import Fault


@pytest.fixture
def controller():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.settimeout(5)
        yield listener


def opened(controller, **keys):
    lights = WledLights(LightsConfig(host="127.0.0.1", port=controller.getsockname()[1], **keys))
    lights.open()
    return closing(lights)


def test_a_long_strip_goes_in_two_packets_and_the_last_shows_it(controller):
    frame = random.Random(1).randbytes(1500)
    with opened(controller, count=500) as lights:
        lights.show(frame)
    assert controller.recv(2000) == bytes.fromhex("40 01 0b 01 00000000 05a0") + frame[:1440]
    assert controller.recv(2000) == bytes.fromhex("41 02 0b 01 000005a0 003c") + frame[1440:]


def test_white_is_sent_as_a_fourth_colour(controller):
    with opened(controller, count=1, order="rgbw") as lights:
        lights.show(bytes([3, 2, 1]))
    assert controller.recv(2000) == bytes.fromhex("41 01 1b 01 00000000 0004 02010001")


def test_the_sequence_wraps_and_skips_zero(controller):
    with opened(controller, count=1) as lights:
        for _ in range(16):
            lights.show(bytes(3))
    assert [controller.recv(2000)[1] for _ in range(16)] == [*range(1, 16), 1]


def test_one_lost_resend_does_not_give_the_strip_back():
    assert 2 * WledLights(LightsConfig()).refresh_seconds < 2.5


def test_a_controller_that_refuses_is_a_fault(controller):
    with opened(controller, count=1) as lights:
        controller.close()
        with pytest.raises(Fault, match="Cannot reach WLED"):
            for _ in range(100):
                lights.show(bytes(3))


@pytest.mark.parametrize(
    ("host", "error", "mend"),
    [
        ("", OSError(), "needs a host"),
        ("wled", socket.gaierror(), "Cannot find"),
        ("a..b", UnicodeError(), "Cannot find"),
    ],
)
def test_a_bad_host_names_the_mend(monkeypatch, host, error, mend):
    def look_up(*_):
        raise error

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    with pytest.raises(Fault, match=mend):
        WledLights(LightsConfig(host=host)).open()
