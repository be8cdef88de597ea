"""Chapter 1: three clues, while the air runs out."""

from collections.abc import Iterator

from companion.engine.common import Switch
from companion.engine.display import Line, Span
from companion.engine.prompt import Option, Prompt, picker
from companion.games.deep_madness.chapter import FULL_OXYGEN, Chapter, Count, Goal
from companion.games.deep_madness.counts import add_count, count, judge
from companion.games.deep_madness.row import active_investigator
from companion.games.deep_madness.state import Dive, investigator_name, steps, storybook
from companion.games.deep_madness.team import by_investigator
from companion.games.deep_madness.trackers.dice import SUCCESS, roll
from companion.games.deep_madness.trackers.drowning import exhaust_oxygen, set_oxygen

HARD_MODE = "hard-mode"
CLUES = (1, 2, 3)
MOST_OXYGEN = {1: 5, 2: 3, 3: 0}  # by hazard level, which is also the oxygen that it exhausts


class CrawlingAsphyxia(Chapter, tag="crawling-asphyxia"):
    held: dict[str, int] = {}
    placed: list[int] = []

    def variants(self) -> list[Switch]:
        return [Switch(HARD_MODE, "Hard mode (3 successes for a clue)")]

    def needed(self, game: Dive) -> int:
        return 3 if game.is_on(HARD_MODE) else 1

    def lying(self) -> list[int]:
        return [clue for clue in CLUES if clue not in (*self.held.values(), *self.placed)]

    def counted(self, game: Dive) -> dict[str, Count]:
        return {f"clue-{clue}": Count(f"Successes on clue {clue}", self.needed(game)) for clue in self.lying()}

    def most_oxygen(self, game: Dive) -> int:
        return min((MOST_OXYGEN[level] for level in game.state.lasting), default=FULL_OXYGEN)

    def after_hazard(self, game: Dive, level: int) -> None:
        for who in game.state.sheets:
            game.then(*[exhaust_oxygen(who)] * level, cap_oxygen(who))

    def turn_reminders(self, game: Dive, investigator: str) -> Iterator[Line]:
        if investigator in self.held:
            yield Span(f"Carries clue {self.held[investigator]}: take it to the objective.", "good")

    def actions(self, game: Dive) -> Iterator[Option]:
        team = game.state.investigators
        if self.lying():
            yield from by_investigator(game, "investigate-clue", "Investigate a clue", which_clue, team)
        # A table that keeps no count of the carrying can still say that a clue has arrived.
        who = active_investigator(game)
        if self.held and who not in self.held and not (who and self.lying()):
            yield from by_investigator(game, "place-clue", "Place a clue on the objective", place_clue, self.held)
        else:
            yield Option("place-clue", "Place a clue on the objective", place_clue(who))

    def judge(self, game: Dive) -> None:
        if len(self.placed) == len(CLUES):
            game.end("won", storybook(game).goal)

    def status(self, game: Dive) -> list[list[Line]]:
        holders = {clue: investigator_name(game, who) for who, clue in self.held.items()}

        def cell(clue: int) -> Span:
            if clue in self.placed:
                return Span(f"{clue}: placed ", "good")
            successes = count(game, f"clue-{clue}")
            return Span(f"{clue}: {holders[clue]} " if clue in holders else f"{clue}: {successes}/{self.needed(game)} ")

        most = self.most_oxygen(game)
        oxygen = Span(f"Oxygen max {most}", "plain" if most == FULL_OXYGEN else "warning")
        return [[Span("Clues", "quiet"), *map(cell, CLUES), oxygen]]

    def goals(self, game: Dive) -> list[Goal]:
        return ["done" if clue in self.placed else "to-do" if clue in self.lying() else "under-way" for clue in CLUES]


@steps.does
def cap_oxygen(game: Dive, who: str) -> None:
    game.then(set_oxygen(who, game.state.sheets[who].oxygen))


@steps.asks
def which_clue(game: Dive, who: str) -> Prompt:
    chapter = CrawlingAsphyxia.of(game)
    options = []
    for clue in chapter.lying():
        if (successes := count(game, f"clue-{clue}")) < chapter.needed(game):
            rolled = roll("Clue", f"A success goes on clue {clue}.", who, 1, SUCCESS, [add_count.name, f"clue-{clue}"])
            options.append(Option(f"clue-{clue}", f"Clue {clue}: roll ({successes} so far)", rolled))
        elif who not in chapter.held:
            options.append(Option(f"clue-{clue}", f"Clue {clue}: take it", take_clue(who, clue)))
    return picker("clue", "Clue", ["Which one? Number them as you like. Nobody carries two."], options)


@steps.does
def take_clue(game: Dive, who: str, clue: int) -> None:
    CrawlingAsphyxia.of(game).held[who] = clue
    game.emit("clue-taken", f"{investigator_name(game, who)} takes clue {clue}.", who=who, clue=clue)


@steps.does
def place_clue(game: Dive, who: str | None) -> None:
    chapter = CrawlingAsphyxia.of(game)
    if who in chapter.held:
        clue = chapter.held.pop(who)
    else:
        clue = max(chapter.lying(), key=lambda lying: count(game, f"clue-{lying}"))
    chapter.placed.append(clue)
    game.emit("clue-placed", f"Clue {clue} is on the objective.", clue=clue, placed=len(chapter.placed))
    game.then(judge())
