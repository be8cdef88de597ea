"""Reading hardware.toml, and making sure that one Kadath at a time drives a strip."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from companion.engine.errors import Refused
from companion.saves.lock import InUse, Lock
from companion.ui.station import Station
from hardware.config import HardwareConfig, LightsConfig, mistakes
from hardware.protocols import Fault
from hardware.rig import Rig, drivers_for


def read_hardware(file: Path) -> HardwareConfig:
    if not file.exists():
        return HardwareConfig()
    from companion.box.schema import read_file

    return checked(read_file(file, HardwareConfig), file)


def checked(config: HardwareConfig, file: Path) -> HardwareConfig:
    for key, problem in mistakes(config):
        raise Refused(f"{file}, {key}: {problem}")
    lights, _ = drivers_for(config)
    if lights and lights.count > lights.most_leds:
        limit = f"the {config.lights.driver} driver carries {lights.most_leds} LEDs at most"
        raise Refused(f"{file}, lights.count: {lights.count} is too many, as {limit}. Use that or fewer.")
    return config


class StripClaim:
    """Held until the process ends. It goes by the strip, as two homes can name the same one."""

    def __init__(self, lights: LightsConfig) -> None:
        self._strip = f"{lights.host}:{lights.port}" if lights.driver == "wled" else f"{lights.driver} {lights.device}"
        self._lock: Lock | None = None

    def __call__(self) -> None:
        from getpass import getuser
        from tempfile import gettempdir

        taken = "another Kadath is using this strip. Quit that one, and the lamps will come here."
        try:
            # Where no lock can be made, the lamps matter more than the warning.
            with suppress(OSError, KeyError, sqlite3.Error):
                name = f"kadath-{getuser()}-{crc32(self._strip.encode()):08x}.lock"
                self._lock = self._lock or Lock(Path(gettempdir(), name), taken)
        except InUse as refusal:
            raise Fault(str(refusal)) from None


def station_for(file: Path) -> Station:
    config = read_hardware(file)
    rig = Rig(config)
    if rig.strip:
        rig.strip.claim = StripClaim(config.lights)
    return Station(file, config, rig)
