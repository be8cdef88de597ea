"""Players' own names for their seats."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from companion.engine.common import common
from companion.engine.errors import Refused
from companion.engine.play import BaseState, Play
from companion.engine.prompt import Option, Prompt, Step
from companion.engine.words import quoted

LONGEST_NAME = 24


class Seated(BaseState, kw_only=True):
    names: list[str] = []


def seat_id(seat: int) -> str:
    return f"investigator-{seat + 1}"


def seat_options(game: Play[Any, Any], seats: Iterable[int], chosen: Callable[[int], Step]) -> list[Option]:
    return [Option(seat_id(seat), game.state.names[seat], chosen(seat)) for seat in seats]


def rename_options(game: Play[Any, Any], again: Step | None = None, group: str = "") -> Iterator[Option]:
    """`again` is the set-up prompt to return to."""
    for seat, name in enumerate(game.state.names):
        yield Option(f"name-{seat + 1}", f"Rename {name}", ask_name(seat), *filter(None, [again]), group=group)


@common.asks
def ask_name(game: Play[Any, Any], seat: int) -> Prompt:
    old = game.state.names[seat]
    keep = Option("keep", f"Keep {old}")
    return Prompt(
        "name", "Name", [f"Who is {old}?"], [keep], allows_actions=False, typed=lambda name: rename(seat, name)
    )


@common.does
def rename(game: Play[Any, Any], seat: int, name: str) -> None:
    names = game.state.names
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refused(f"{quoted(name)} is not a name that fits. Use 1 to {LONGEST_NAME} characters.")
    if name in (*names[:seat], *names[seat + 1 :]):
        raise Refused(f"{quoted(name)} is taken. Give each a name of their own.")
    game.emit("name", f"{names[seat]} is now {name}.", seat=seat + 1, name=name)
    names[seat] = name
