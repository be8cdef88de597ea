"""The record of wins and losses. It is read from the saves, so undoing an ending takes it back."""

from collections import Counter
from typing import NamedTuple

from companion.saves.folder import Saves


class Result(NamedTuple):
    game: str
    played: str
    won: int
    lost: int


def results(saves: Saves) -> list[Result]:
    ended = [save for save in (*saves.listing(), *saves.deleted()) if save.summary.outcome]
    counts = Counter((save.game, save.summary.played, save.summary.outcome) for save in ended)
    kinds = sorted({(game, played) for game, played, _ in counts})
    return [Result(*kind, counts[*kind, "won"], counts[*kind, "lost"]) for kind in kinds]
