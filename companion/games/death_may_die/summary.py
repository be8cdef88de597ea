"""Looking back on a finished game."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.odds import Pressure
from companion.engine.play import Event
from companion.engine.words import counted
from companion.games.death_may_die.components import TRACK_SPACES
from companion.games.death_may_die.state import Ritual, elder_one, episode


def played(game: Ritual) -> str:
    return f"{elder_one(game).name}, {episode(game).name}" if game.state.episode else ""


def pressure(game: Ritual, events: Sequence[Event]) -> Pressure:
    """A round ends when the turn comes back to someone who has had one in it."""
    spaces: list[int] = []
    gone: set[str] = set()
    first_round: dict[str, int] = {}
    for event in events:
        if event["kind"] == "turn":
            if not spaces or event["who"] in gone:
                spaces, gone = [*spaces, spaces[-1] if spaces else 1], set()
            gone.add(event["who"])
        elif spaces and event["kind"] in ("elder-one-advanced", "elder-one-retreated"):
            spaces[-1] = event["space"]
        first_round.setdefault(event["kind"], len(spaces))

    def when(kind: str) -> str:
        return f"in round {first_round[kind]}" if kind in first_round else "never"

    kinds = Counter(event["kind"] for event in events)
    shown = sum(event["symbol"] for event in events if event["kind"] == "mythos")
    remarks = [
        f"{counted(kinds['turn'], 'turn')}. The symbol was on {shown} of {counted(kinds['mythos'], 'Mythos card')}.",
        f"Ritual disrupted: {when('ritual-disrupted')}. Elder One summoned: {when('elder-one-summoned')}.",
        f"It reached stage {game.state.stage}, with {kinds['death']} of {len(game.state.team)} investigators lost.",
    ]
    amounts = [(f"Round {number}", space) for number, space in enumerate(spaces, 1)]
    return Pressure(f"The summoning track, of {TRACK_SPACES} spaces", amounts, remarks)
