"""Where a chapter's own rules hook into the phases."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from msgspec import Struct

from companion.engine.display import Line
from companion.engine.prompt import Option

if TYPE_CHECKING:
    from companion.games.deep_madness.state import Dive

COLUMNS = 6


class Card(NamedTuple):
    """A card in the activation row."""

    slot: str  # tells it from every other card in the row
    who: str
    side: Literal["investigator", "monster", "special"]
    name: str
    column: int  # 1 to 6; 0 is before them and 7 after
    monster: str = ""  # whose numbers it uses
    text: str = ""
    skipped: bool = False


class Chapter(Struct, tag="plain", tag_field="rules"):
    """A chapter's progress, saved with the game, and its hooks. This one has no rules but its box's."""

    number: int = 0

    @classmethod
    def of(cls, game: "Dive") -> Self:
        chapter = game.state.chapter
        assert isinstance(chapter, cls)
        return chapter

    def set_up(self, game: "Dive") -> None:
        """Once the decks and the row are dealt, before the checklist."""

    def checklist(self, game: "Dive") -> list[str]:
        """What set-up decided, for the last page of the checklist."""
        return []

    def hazard(self, game: "Dive", level: int) -> list[str]:
        """Resolve a hazard, and say what came of it."""
        return []

    def hazard_options(self, game: "Dive", level: int) -> Iterable[Option]:
        return ()

    def skips_spawn(self, game: "Dive") -> bool:
        return False

    def cards_below(self, game: "Dive", column: int) -> Iterable[Card]:
        """Cards that follow a column's monster."""
        return ()

    def turn_reminders(self, game: "Dive", investigator: str) -> Iterable[Line]:
        return ()

    def end_of_round(self, game: "Dive") -> list[str]:
        """Resolve what happens at the end of a round, and say what the table must do."""
        return []

    def refresh_options(self, game: "Dive") -> Iterable[Option]:
        return ()

    def actions(self, game: "Dive") -> Iterable[Option]:
        return ()

    def status(self, game: "Dive") -> list[list[Line]]:
        """The rows of the chapter's panel."""
        return []
