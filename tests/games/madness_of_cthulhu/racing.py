"""A race with loaded dice and a board laid out by hand."""

from companion.engine.chance import Chance
from tests.playing import Playing

GAME = "madness-of-cthulhu"


def load_dice(monkeypatch, **rolls):
    """Each source gives these rolls, then 6s for the Predator and 1s for the rest."""
    left = {source: iter(each) for source, each in rolls.items()}

    def below(chance, source, bound):
        return next(left.get(source, iter(())), 6 if source == "predator" else 1) - 1

    monkeypatch.setattr(Chance, "below", below)


def race(monkeypatch, *switches, players=2, square=1, insanity=0, monsters=(), **rolls):
    """Player 1 is to choose, on the first turn."""
    load_dice(monkeypatch, **{"order": [6, 5, 4, 3], **rolls})
    playing = Playing(GAME, players=players).press(*switches, "next")
    playing.state.scholars[0].square, playing.state.scholars[0].insanity = square, insanity
    playing.state.monsters = list(monsters)
    return playing
