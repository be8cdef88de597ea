"""What the five buttons move through: a game's prompt, and the menus over it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from companion.engine.display import Line
from companion.table import Moment
from hardware.animation import Scene


class Choice(NamedTuple):
    label: str
    act: Callable[[], object]


class Typing(NamedTuple):
    """Text for the keyboard. Its page closes before `done` is called, and comes back as typed if `done` refuses."""

    text: str
    done: Callable[[str], object]


class Page(NamedTuple):
    title: str
    lines: Sequence[Line] = ()
    choices: Sequence[Choice] = ()
    must_choose: bool = False
    turn: Callable[[int], object] | None = None  # takes up as 1 and down as -1, in place of the cursor
    scene: Scene | None = None  # on the strip, in place of the game
    typing: Typing | None = None  # in place of the choices, on a page over the game

    @property
    def is_either_or(self) -> bool:
        """Up gives the first choice and down the second, in one press."""
        return self.must_choose and len(self.choices) == 2


# A page is built again after every press, so it never shows what is no longer so.
PageMaker = Callable[[], Page]


class Picture(NamedTuple):
    """Everything on the screen at one time."""

    serial: int  # changes whenever the choices may have, so that a late click is dropped
    page: Page
    cursor: int | None
    scroll: int
    in_menu: bool
    moment: Moment | None
    log: Sequence[str]
    notices: Sequence[Line]
    problems: Sequence[str] = ()  # the hardware's, which last and so must not crowd out the game
