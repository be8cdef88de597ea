from types import SimpleNamespace

import pytest

from hardware.drivers import serial_port
from hardware.drivers.serial_port import SERIAL_ERRORS, open_port, serial_devices
from hardware.protocols import Fault


@pytest.mark.parametrize(
    "use",
    [
        lambda port: port.read(1),
        lambda port: port.write(b"x"),
        lambda port: port.in_waiting,
        lambda port: port.flush(),
        lambda port: port.reset_input_buffer(),
    ],
)
def test_whatever_an_unplugged_port_raises_is_a_serial_error(serial_cable, use):
    with open_port(serial_cable.device, 115_200, 1) as port:
        serial_cable.unplug()
        with pytest.raises(SERIAL_ERRORS):
            use(port)


def test_two_drivers_cannot_share_a_port(serial_cable):
    with open_port(serial_cable.device, 115_200, 1), pytest.raises(Fault, match="in use"):
        open_port(serial_cable.device, 115_200, 1)


def test_a_missing_device_and_a_plain_file_each_name_the_mend(tmp_path):
    with pytest.raises(Fault, match="Plug it in"):
        open_port(str(tmp_path / "port"), 115_200, 1)
    (tmp_path / "port").touch()
    with pytest.raises(Fault, match="does not open as a serial port"):
        open_port(str(tmp_path / "port"), 115_200, 1)


def test_names_that_survive_a_replug_are_preferred(tmp_path, monkeypatch):
    ports = [SimpleNamespace(device="ttyS0", vid=None), SimpleNamespace(device="ttyACM0", vid=1)]
    monkeypatch.setattr(serial_port.list_ports, "comports", lambda: ports)
    monkeypatch.setattr(serial_port, "BY_ID", tmp_path / "by-id")
    assert serial_devices() == ["ttyACM0"]
    (tmp_path / "by-id").mkdir()
    (tmp_path / "by-id/usb-Pico").touch()
    assert serial_devices() == [str(tmp_path / "by-id/usb-Pico")]
