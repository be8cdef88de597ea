from contextlib import closing

import pytest

from hardware.config import LightsConfig
from hardware.drivers import adalight
from hardware.drivers.adalight import AdalightLights
from hardware.protocols import Fault


def opened(waits=None, **keys):
    lights = AdalightLights(LightsConfig(**keys), sleep=(waits if waits is not None else []).append)
    lights.open()
    return closing(lights)


def test_a_frame_follows_its_header_once_the_arduino_has_restarted(serial_cable):
    waits = []
    with opened(waits, device=serial_cable.device, count=300, order="grb") as lights:
        assert waits == [2.0]
        lights.show(b"\x01\x0a\x03" * 300)
        assert serial_cable.read(906) == b"Ada\x01\x2b\x7f" + b"\x0a\x01\x03" * 300


def test_frames_are_paced_to_the_baud():
    slow = AdalightLights(LightsConfig(count=300, baud=9600))
    assert slow.most_leds >= 300
    assert 906 / 960 < slow.frame_seconds < slow.refresh_seconds


def test_a_pulled_cable_is_a_fault(serial_cable):
    with opened(device=serial_cable.device, count=1) as lights:
        serial_cable.unplug()
        with pytest.raises(Fault, match="unplugged"):
            lights.show(bytes(3))


def test_a_board_that_stops_reading_is_a_fault_and_can_be_opened_again(serial_cable, monkeypatch):
    monkeypatch.setattr(adalight, "STALL_SECONDS", 0.05)
    with opened(device=serial_cable.device, count=1000) as lights:
        with pytest.raises(Fault, match="stopped listening"):
            for _ in range(1000):
                lights.show(bytes(3000))
        lights.close()
        lights.open()


@pytest.mark.parametrize(
    ("keys", "devices", "mend"),
    [
        ({}, [], "Plug it in"),
        ({}, ["one", "two"], "one, two"),
        ({"order": "grbw"}, [], "no white"),
        ({"count": 400, "baud": 9600}, [], "raise `baud`"),
    ],
)
def test_what_cannot_work_names_the_mend(monkeypatch, keys, devices, mend):
    monkeypatch.setattr(adalight, "serial_devices", lambda: devices)
    with pytest.raises(Fault, match=mend):
        opened(**keys)


def test_the_only_board_is_found_by_itself(serial_cable, monkeypatch):
    monkeypatch.setattr(adalight, "serial_devices", lambda: [serial_cable.device])
    with opened(count=1) as lights:
        lights.show(b"abc")
        assert serial_cable.read(9) == b"Ada\0\0\x55abc"
