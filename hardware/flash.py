"""Copying the firmware to a Pico."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from hardware.drivers.pico_link import find_pico
from hardware.protocols import Fault

FIRMWARE = Path(__file__).parents[1] / "firmware" / "main.py"
PATIENCE_SECONDS = 60
MEND = "Quit Kadath and whatever else uses the port, and see that the Pico has MicroPython on it."


def flash(device: str = "") -> None:
    """Replaces the Pico's main.py and restarts it. Raises Fault."""
    if find_spec("mpremote") is None:
        raise Fault("Flashing needs mpremote. Install Kadath's `pico` extra, or run `pip install mpremote`.")
    device = device or find_pico()
    # "port:" keeps mpremote from reading a device's name as one of its own words, such as "auto".
    words = ["connect", f"port:{device}", "fs", "cp", str(FIRMWARE), ":main.py", "+", "reset"]
    try:
        done = subprocess.run(
            [sys.executable, "-m", "mpremote", *words],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Fault(f"{device} did not answer in {PATIENCE_SECONDS} seconds. {MEND}") from None
    if done.returncode:
        said = (done.stderr.strip() or done.stdout.strip() or "mpremote failed").splitlines()[-1]
        raise Fault(f"The firmware was not copied to {device} ({said}). {MEND}")
