"""Looking back on a finished race."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.odds import Pressure
from companion.engine.play import Event
from companion.engine.words import counted, listed
from companion.games.madness_of_cthulhu.state import Race, racing


def played(game: Race) -> str:
    state = game.state
    players = counted(len(state.scholars), "player")
    # Whoever got out did so on their own turn, and otherwise one is left.
    return f"{players}, won by {state.names[racing(game)[0]]}" if state.outcome else players


def pressure(game: Race, events: Sequence[Event]) -> Pressure:
    """A round ends when the turn comes back to someone who has had one in it."""
    state = game.state
    totals: list[int] = []
    gone: set[str] = set()
    insanity: dict[str, int] = {}
    for event in events:
        if event["kind"] == "turn":
            if not totals or event["who"] in gone:
                totals, gone = [*totals, sum(insanity.values())], set()
            gone.add(event["who"])
        elif totals and "insanity" in event:
            insanity[event["who"]] = event["insanity"]
            totals[-1] = sum(insanity.values())
    kinds = Counter(event["kind"] for event in events)
    fallen = [f"{name} ({each.out})" for name, each in zip(state.names, state.scholars, strict=True) if each.out]
    remarks = [
        f"{counted(kinds['turn'], 'turn')}, and {counted(kinds['monster'] + kinds['fight'], 'roll')} against monsters.",
        f"Scholars summoned {counted(kinds['summon'], 'monster')}, and the Predator placed {kinds['predator']}.",
        f"Fallen: {listed(fallen)}.",
    ]
    amounts = [(f"Round {number}", total) for number, total in enumerate(totals, 1)]
    return Pressure("Insanity, all scholars together", amounts, remarks)
