"""Steps that every game has a use for."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from companion.engine.display import Span
from companion.engine.play import Play, Result
from companion.engine.prompt import Option, Prompt, Step, picker
from companion.engine.steps import Steps

AnyPlay = Play[Any, Any]

common: Steps[AnyPlay] = Steps()


@common.asks
def notice(game: AnyPlay, kind: str, title: str, lines: list[str]) -> Prompt:
    """Something to read or do, its first line stressed."""
    return Prompt(kind, title, [Span(lines[0], "strong"), *lines[1:]])


@common.does
def end_game(game: AnyPlay, result: Result, reason: str) -> None:
    game.end(result, reason)


@common.asks
def confirm_ending(game: AnyPlay, result: Result, reasons: dict[str, str]) -> Prompt:
    options = [Option(id, reason, end_game(result, reason)) for id, reason in reasons.items()]
    return picker(f"declare-{result}", f"We {result}", ["What happened at the table?"], options)


def ending_actions(wins: dict[str, str], losses: dict[str, str]) -> Iterator[Option]:
    """For what only the table can see. Each is a reason by its id."""
    yield Option("win", "We won", confirm_ending("won", wins), group="End the game")
    yield Option("lose", "We lost", confirm_ending("lost", losses), group="End the game")


@common.does
def set_switch(game: AnyPlay, id: str, on: bool, label: str) -> None:
    others = set(game.state.switches) - {id}
    game.state.switches = sorted(others | {id} if on else others)
    game.emit("switch", label, switch=id, on=on)


class Switch(NamedTuple):
    """A variant, tracker or random source that players turn on or off. Each starts off."""

    id: str
    name: str
    off: str = "off"
    on: str = "on"
    changed: Step | None = None  # what must follow a change in mid-game


def switch_options(game: AnyPlay, switches: Iterable[Switch], again: Step | None, group: str = "") -> Iterator[Option]:
    """An option that flips each switch. `again` is the set-up prompt to return to; mid-game there is none."""
    for switch in switches:
        on = game.is_on(switch.id)
        now, then = (switch.on, switch.off) if on else (switch.off, switch.on)
        follow = again or switch.changed
        flip = set_switch(switch.id, not on, f"{switch.name}: {then}.")
        yield Option(
            switch.id, f"{switch.name}: {now}", flip, *([follow] if follow else []), group=group, stays=True, on=on
        )
