"""Five buttons on the Pi's own pins."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from hardware.config import ButtonsConfig
from hardware.debounce import Contact
from hardware.drivers.limits import INSTALL_PI_EXTRA
from hardware.drivers.pin_factory import lgpio_factory
from hardware.protocols import Button, Fault, Press, Pressed

_log = logging.getLogger(__name__)


class GpioButtons:
    def __init__(self, config: ButtonsConfig, factory: Any = None, clock: Callable[[], float] = time.monotonic) -> None:
        self._pins: dict[Button, int] = {button: getattr(config.pins, button) for button in Button}
        self._closed_level = config.active == "high"
        self._factory = factory
        self._clock = clock
        self._pressed: Pressed | None = None
        self._contacts: list[Contact] = []
        self._inputs: list[Any] = []
        self._listeners: list[object] = []  # gpiozero holds them only weakly
        self._opened = ExitStack()
        self._lock = threading.RLock()
        self._changed = threading.Event()

    def open(self, pressed: Pressed) -> None:
        owners: dict[int, Button] = {}
        for button, pin in self._pins.items():
            if owners.setdefault(pin, button) != button:
                raise Fault(f"The {owners[pin]} and {button} buttons are both on GPIO {pin}. Give each its own pin.")
        try:
            import gpiozero
        except ImportError as error:
            raise Fault(f"gpiozero is not installed. {INSTALL_PI_EXTRA}") from error
        factory = self._pin_factory(gpiozero)
        for button, pin in self._pins.items():
            try:
                self._listen(button, gpiozero.InputDevice(pin, pull_up=not self._closed_level, pin_factory=factory))
            except Exception as error:  # each pin library has errors of its own
                self.close()
                raise Fault(
                    f"The {button} button cannot use GPIO {pin} ({error}). "
                    "Close whatever else uses it, or choose another pin in hardware.toml."
                ) from error
        self._pressed = pressed
        stop = threading.Event()
        self._opened.callback(self._changed.set)
        self._opened.callback(stop.set)
        threading.Thread(target=self._repeat_until, args=(stop,), name="button repeats", daemon=True).start()

    def check(self) -> None:
        try:
            levels = [device.pin.state for device in self._inputs]
        except Exception as error:
            raise Fault(f"The buttons' pins cannot be read ({error}). Run `kadath hardware check`.") from error
        if not levels:
            raise Fault("The buttons' pins are not open. Run `kadath hardware check`.")

    def close(self) -> None:
        self._pressed = None
        with suppress(Exception):
            self._opened.close()
        self._contacts, self._inputs, self._listeners = [], [], []

    def repeat(self) -> float | None:
        """Report the repeats that are due, and return the seconds until the next."""
        with self._lock:
            now = self._clock()
            for contact in self._contacts:
                self._report(contact.repeat(now))
            due = [contact.repeat_at for contact in self._contacts]
            return min((at - now for at in due if at is not None), default=None)

    def _pin_factory(self, gpiozero: Any) -> Any:
        if self._factory is not None:
            return self._factory
        try:
            if os.environ.get("GPIOZERO_PIN_FACTORY"):  # given a name, gpiozero tries no other
                gpiozero.Device.ensure_pin_factory()
                return gpiozero.Device.pin_factory
            factory = lgpio_factory()
        except Fault:
            raise
        except Exception as error:
            raise Fault(
                f"gpiozero cannot reach the pins ({error}). Unset GPIOZERO_PIN_FACTORY and run `kadath hardware check`."
            ) from error
        self._opened.callback(factory.close)
        return factory

    def _listen(self, button: Button, device: Any) -> None:
        self._opened.callback(device.close)
        contact = Contact(button, closed=device.is_active)
        listener = partial(self._edge, contact)
        self._contacts.append(contact)
        self._inputs.append(device)
        self._listeners.append(listener)
        device.pin.edges = "both"
        device.pin.when_changed = listener

    def _edge(self, contact: Contact, _ticks: float, level: int) -> None:
        with self._lock:
            self._report(contact.edge(level == self._closed_level, self._clock()))
        self._changed.set()

    def _report(self, press: Press | None) -> None:
        pressed = self._pressed
        if press is None or pressed is None:
            return
        try:
            pressed(press)
        except Exception:  # one unguarded thread runs every button's callback
            _log.info("A press of %s was lost", press.button, exc_info=True)

    def _repeat_until(self, stop: threading.Event) -> None:
        while True:
            self._changed.clear()
            if stop.is_set():
                return
            self._changed.wait(self.repeat())
