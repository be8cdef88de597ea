"""Chapter 7: Edgar, the Miners, and scenario cards that only the table can read."""

from collections.abc import Iterator

from companion.engine.common import notice
from companion.engine.display import Line, Span
from companion.engine.prompt import Option, Step
from companion.games.deep_madness.chapter import Chapter, Goal
from companion.games.deep_madness.state import Dive, steps

FRIENDS, HEROES, HUMANITY = "friends-and-family", "heroes-of-kadath", "preserving-humanity"
SCENARIO_CARDS = {FRIENDS: "Friends and Family", HEROES: "Heroes of Kadath", HUMANITY: "Preserving Humanity"}
_ARRIVALS = {FRIENDS: "Edgar is", HEROES: "all three Miners are"}
RESPITE = 2  # the hazard level


class HorrorBeneath(Chapter, tag="horror-beneath"):
    revealed: list[str] = []

    def hazard(self, game: Dive, level: int) -> list[str]:
        return ["It has been: no monsters spawn this round."] if self.skips_spawn(game) else []

    def hazard_options(self, game: Dive, level: int) -> Iterator[Option]:
        if level == RESPITE and HUMANITY not in self.revealed:
            yield Option("revealed", "It has been revealed: skip the spawn phase", mark_revealed(HUMANITY))

    def skips_spawn(self, game: Dive) -> bool:
        return game.state.hazard == RESPITE and HUMANITY in self.revealed

    def end_of_round(self, game: Dive) -> list[str]:
        waiting = {card: who for card, who in _ARRIVALS.items() if card not in self.revealed}
        return [f"If {who} on the objective, reveal {SCENARIO_CARDS[card]}." for card, who in waiting.items()]

    def refresh_options(self, game: Dive) -> Iterator[Option]:
        again = game.state.steps[0]
        for card in _ARRIVALS:
            if card not in self.revealed:
                yield _reveal_option(card, card, again)

    def actions(self, game: Dive) -> Iterator[Option]:
        yield from (_reveal_option(f"reveal-{card}", card) for card in SCENARIO_CARDS if card not in self.revealed)

    def status(self, game: Dive) -> list[list[Line]]:
        revealed: list[Line] = [Span(f"[{SCENARIO_CARDS[card]}]", "good") for card in self.revealed]
        return [revealed or [Span("No scenario card is revealed yet.", "quiet")]]

    def goals(self, game: Dive) -> list[Goal]:
        return ["done" if card in self.revealed else "to-do" for card in SCENARIO_CARDS]


def _reveal_option(id: str, card: str, *then: Step) -> Option:
    name = SCENARIO_CARDS[card]
    lines = [f"Reveal {name} and follow it.", "When a card says that you have won or lost, end the game in the menu."]
    return Option(id, f"Reveal {name}", mark_revealed(card), notice("scenario-card", "Reveal", lines), *then)


@steps.does
def mark_revealed(game: Dive, card: str) -> None:
    HorrorBeneath.of(game).revealed.append(card)
    game.emit("scenario-card", f"{SCENARIO_CARDS[card]} is revealed.", card=card)
