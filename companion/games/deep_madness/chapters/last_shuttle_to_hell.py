"""Chapter 2: codes buy energy, and energy brings the shuttle."""

from collections.abc import Iterator

from companion.engine.common import notice
from companion.engine.display import Line, Span
from companion.engine.prompt import Option, Prompt, Step, picker
from companion.engine.words import listed
from companion.games.deep_madness.chapter import Chapter, Count, Goal
from companion.games.deep_madness.counts import count, judge, progress
from companion.games.deep_madness.row import active_investigator
from companion.games.deep_madness.state import Dive, investigator_name, steps, storybook
from companion.games.deep_madness.team import ask_who, by_investigator

SHUTTLE = 30  # the room
STACK = (3, 2, 1)  # from the top
COLOURS = (1, 2, 3)
ARRIVES_AT = 12
SAFE_ENERGY = {1: 3, 2: 8, 3: 11}  # by hazard level
PASSENGERS = 3
DRAINED = "drained"


class LastShuttleToHell(Chapter, tag="last-shuttle-to-hell"):
    codes: list[str] = []
    terminal: int | None = None  # its colour
    aboard: list[str] = []

    def counted(self, game: Dive) -> dict[str, Count]:
        taken = {f"energy-{n}": Count(f"{colour_name(game, n)} tokens taken", len(STACK)) for n in COLOURS}
        return taken | {DRAINED: Count("-1 tokens", 20)}

    def hazard(self, game: Dive, level: int) -> list[str]:
        if (energy := total_energy(game)) >= SAFE_ENERGY[level]:
            return [f"The energy is {energy}: nothing happens."]
        self.counts[DRAINED] = count(game, DRAINED) + 1
        game.emit("energy", f"A -1 token leaves the energy at {total_energy(game)}.", total=total_energy(game))
        return [f"The energy is {energy}: put a -1 token in room {SHUTTLE}."]

    def turn_reminders(self, game: Dive, investigator: str) -> Iterator[Line]:
        if investigator in self.codes:
            yield Span("Holds a code token: spend it at an energy stack.", "good")

    def actions(self, game: Dive) -> Iterator[Option]:
        team = game.state.investigators
        if self.terminal:
            ashore = [who for who in team if who not in self.aboard]
            yield from by_investigator(
                game, "board-shuttle", "Enter the shuttle", lambda who: go_aboard(who, True), ashore
            )
            yield from by_investigator(
                game, "leave-shuttle", "Leave the shuttle", lambda who: go_aboard(who, False), self.aboard
            )
            return
        yield Option("add-energy", "Spend a code on energy", which_stack(active_investigator(game)))
        empty_handed = [who for who in team if who not in self.codes]
        yield from by_investigator(
            game, "take-code", "Take a code token", lambda who: pass_code(None, who), empty_handed
        )
        if empty_handed:

            def give(giver: str) -> Step:
                return ask_who("Who gets it?", empty_handed, lambda who: pass_code(giver, who))

            yield from by_investigator(game, "give-code", "Hand over a code token", give, self.codes)

    def judge(self, game: Dive) -> None:
        if len(self.aboard) >= PASSENGERS:
            game.end("won", storybook(game).goal)
        elif not self.terminal and total_energy(game) >= ARRIVES_AT:
            most = max(energy_of(game, colour) for colour in COLOURS)
            best = [colour for colour in COLOURS if energy_of(game, colour) == most]
            game.then(choose_terminal(best) if len(best) > 1 else shuttle_arrives(best[0]))

    def status(self, game: Dive) -> list[list[Line]]:
        if self.terminal:
            names = listed(investigator_name(game, who) for who in self.aboard)
            at = Span(f"Shuttle at {colour_name(game, self.terminal)} ", "good")
            return [[at, f"Aboard {len(self.aboard)}/{PASSENGERS}: {names}"]]
        colours = [f"{colour_name(game, colour)} {energy_of(game, colour)} " for colour in COLOURS]
        drained = [Span(f"-{count(game, DRAINED)} ", "warning")] if count(game, DRAINED) else []
        codes = [f"Codes: {listed(investigator_name(game, who) for who in self.codes)}"] if self.codes else []
        return [[Span(f"Energy {total_energy(game)}/{ARRIVES_AT} ", "strong"), *colours, *drained, *codes]]

    def goals(self, game: Dive) -> list[Goal]:
        thirds = len(COLOURS) if self.terminal else total_energy(game) * len(COLOURS) // ARRIVES_AT
        return [*progress(thirds, len(COLOURS)), *progress(len(self.aboard), PASSENGERS)]


def colour_name(game: Dive, colour: int) -> str:
    colours = storybook(game).colours
    assert colours, "the shipped box has them"
    return colours[colour - 1]


def energy_of(game: Dive, colour: int) -> int:
    return sum(STACK[: count(game, f"energy-{colour}")])


def total_energy(game: Dive) -> int:
    """No value falls below zero, but every -1 token stays in the room."""
    return max(0, sum(energy_of(game, colour) for colour in COLOURS) - count(game, DRAINED))


@steps.does
def pass_code(game: Dive, giver: str | None, who: str) -> None:
    chapter = LastShuttleToHell.of(game)
    chapter.codes = [*(holder for holder in chapter.codes if holder != giver), who]
    game.emit("code", f"{investigator_name(game, who)} has a code token.", who=who)


@steps.asks
def which_stack(game: Dive, who: str | None) -> Prompt:
    left = {colour: STACK[taken] for colour in COLOURS if (taken := count(game, f"energy-{colour}")) < len(STACK)}
    options = [Option(f"colour-{n}", f"{colour_name(game, n)}: {top}", add_energy(who, n)) for n, top in left.items()]
    lines: list[Line] = [f"Which stack's top token goes into room {SHUTTLE}?"]
    if game.box.is_stand_in("chapters", game.state.chapter.number, "colours"):
        lines.append(Span("These names are stand-ins: agree which stack is which.", "stand-in"))
    return picker("energy-stack", "Energy", lines, options)


@steps.does
def add_energy(game: Dive, who: str | None, colour: int) -> None:
    chapter = LastShuttleToHell.of(game)
    chapter.codes = [holder for holder in chapter.codes if holder != who]
    chapter.counts[f"energy-{colour}"] = count(game, f"energy-{colour}") + 1
    game.emit("energy", f"The energy is now {total_energy(game)}.", total=total_energy(game))
    game.then(judge())


@steps.asks
def choose_terminal(game: Dive, tied: list[int]) -> Prompt:
    options = [Option(f"colour-{colour}", colour_name(game, colour), shuttle_arrives(colour)) for colour in tied]
    lines = ["The shuttle is coming, and these colours are tied. Choose its terminal."]
    return Prompt("terminal", "A tie", lines, options, allows_actions=False)


@steps.does
def shuttle_arrives(game: Dive, colour: int) -> None:
    LastShuttleToHell.of(game).terminal = colour
    game.state.rooms.in_play = sorted({*game.state.rooms.in_play, SHUTTLE})
    text = f"The shuttle arrives at the terminal of {colour_name(game, colour)}."
    game.emit("shuttle", text, colour=colour)
    game.then(notice("shuttle", "Shuttle", [text, f"Join room {SHUTTLE} to that terminal's space by its hatch."]))


@steps.does
def go_aboard(game: Dive, who: str, aboard: bool) -> None:
    chapter = LastShuttleToHell.of(game)
    chapter.aboard = [*(other for other in chapter.aboard if other != who), *[who] * aboard]
    game.emit(
        "aboard",
        f"{investigator_name(game, who)} {'enters' if aboard else 'leaves'} the shuttle.",
        who=who,
        aboard=aboard,
    )
    game.then(judge())
