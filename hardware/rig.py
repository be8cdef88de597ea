"""The strip and the buttons that hardware.toml asks for, running."""

import time
from collections.abc import Callable
from importlib import import_module

from hardware.config import HardwareConfig, LightsConfig
from hardware.pixels import Dimmer
from hardware.protocols import Buttons, Lights, Pressed
from hardware.show import ButtonWatch, LightShow, Manner
from hardware.supervisor import Clock, Supervisor

STOP_SECONDS = 3.0

_LIGHTS = {"spi": "SpiLights", "ws281x": "Ws281xLights", "adalight": "AdalightLights", "wled": "WledLights"}

Drivers = tuple[Lights | None, Buttons | None]


def drivers_for(config: HardwareConfig) -> Drivers:
    """None stands for the screen, or for the keys. Nothing is opened yet."""
    lights, buttons = None, None
    if "pico" in (config.lights.driver, config.buttons.driver):
        lights, buttons = import_module("hardware.drivers.pico").pico_drivers(config)
    if name := _LIGHTS.get(config.lights.driver):
        lights = getattr(import_module(f"hardware.drivers.{config.lights.driver}"), name)(config.lights)
    if config.buttons.driver == "gpio":
        buttons = import_module("hardware.drivers.gpio").GpioButtons(config.buttons)
    return lights, buttons


def dimmer_for(config: LightsConfig) -> Dimmer:
    return Dimmer(config.brightness, config.gamma, config.max_milliamps)


def manner_for(config: LightsConfig) -> Manner:
    return Manner("full" if config.motion else "none", config.palette, dimmer_for(config))


class Rig:
    def __init__(self, config: HardwareConfig, drivers: Drivers | None = None, clock: Clock = time.monotonic) -> None:
        lights, buttons = drivers or drivers_for(config)
        self.strip = LightShow(lights, manner_for(config.lights), clock) if lights else None
        self.buttons = ButtonWatch(buttons, clock) if buttons else None
        self.parts: list[Supervisor] = [part for part in (self.strip, self.buttons) if part]

    @property
    def problems(self) -> list[str]:
        return [problem for part in self.parts if (problem := part.problem)]

    def start(self, pressed: Pressed, changed: Callable[[], object]) -> None:
        if self.buttons:
            self.buttons.pressed = pressed
        for part in self.parts:
            part.changed = changed
            part.start()

    def stop(self) -> None:
        """Darkens the strip. A driver that has stalled is left behind."""
        for part in self.parts:
            part.stop()
        deadline = time.monotonic() + STOP_SECONDS
        for part in self.parts:
            part.join(max(0.0, deadline - time.monotonic()))
