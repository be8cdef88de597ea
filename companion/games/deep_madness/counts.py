"""A chapter's counts: changing them, correcting them by hand, and a home-made chapter's counters."""

from collections.abc import Iterator, Mapping

from companion.engine.display import Line, Span
from companion.engine.prompt import Option, Prompt, number_options, picker
from companion.games.deep_madness.chapter import Count, Goal
from companion.games.deep_madness.components import Counter
from companion.games.deep_madness.state import Dive, steps, storybook

MOST_COUNTED = 99


def counts_of(game: Dive) -> dict[str, Count]:
    counters = {id: Count(counter.name, MOST_COUNTED) for id, counter in storybook(game).counters.items()}
    return game.state.chapter.counted(game) | counters


def count(game: Dive, id: str) -> int:
    counter = storybook(game).counters.get(id)
    return game.state.chapter.counts.get(id, counter.start if counter else 0)


@steps.does
def add_count(game: Dive, id: str, more: int) -> None:
    game.then(set_count(id, count(game, id) + more))


@steps.does
def set_count(game: Dive, id: str, value: int) -> None:
    counted = counts_of(game).get(id)
    if counted is None:  # a corrected box has taken it away
        return
    value = game.state.chapter.counts[id] = max(0, min(counted.most, value))
    game.emit("count", f"{counted.name}: {value}.", id=id, value=value)
    game.then(judge())


@steps.does
def judge(game: Dive) -> None:
    """End the game if the chapter is won or lost."""
    counters = storybook(game).counters
    for id, counter in counters.items():
        if _reached(game, id, counter, counter.loses_at):
            game.end("lost", f"{counter.name} reached {counter.loses_at}.")
    goals = [_reached(game, id, each, each.wins_at) for id, each in counters.items() if each.wins_at is not None]
    if goals and all(goals):
        game.end("won", storybook(game).goal)
    game.state.chapter.judge(game)


def _reached(game: Dive, id: str, counter: Counter, mark: int | None) -> bool:
    return mark is not None and (count(game, id) >= mark if mark > counter.start else count(game, id) <= mark)


def add_to_counters(game: Dive, adds: Mapping[str, int]) -> None:
    game.then(*(add_count(id, more) for id, more in adds.items() if more))


def count_actions(game: Dive) -> Iterator[Option]:
    for id, counter in storybook(game).counters.items():
        yield Option(f"add-{id}", f"{counter.name}: add 1", add_count(id, 1))
        if count(game, id):
            yield Option(f"take-{id}", f"{counter.name}: take 1 away", add_count(id, -1))
    if counts_of(game):
        yield Option("correct-count", "Correct one of the chapter's counts", which_count(), group="Rooms and track")


@steps.asks
def which_count(game: Dive) -> Prompt:
    options = [Option(id, f"{each.name}: {count(game, id)}", count_to(id)) for id, each in counts_of(game).items()]
    return picker("which-count", "Counts", ["Which count is wrong?"], options)


@steps.asks
def count_to(game: Dive, id: str) -> Prompt:
    name, most = counts_of(game)[id]
    options = number_options(range(most + 1), lambda value: set_count(id, value))
    return picker("count", "Counts", [f"{name} is {count(game, id)}. What should it be?"], options)


def counter_cells(game: Dive) -> Iterator[Line]:
    for id, counter in storybook(game).counters.items():
        marks = {"wins": counter.wins_at, "loses": counter.loses_at}
        ends = ", ".join(f"{mark} {end}" for end, mark in marks.items() if mark is not None)
        yield Span(f"{counter.name} {count(game, id)}", "strong")
        yield from [Span(f"({ends}) ", "quiet")] if ends else []


def counter_goals(game: Dive) -> Iterator[Goal]:
    for id, counter in storybook(game).counters.items():
        if count(game, id) == counter.start:
            yield "to-do"
        elif counter.wins_at is None:
            yield "peril"
        else:
            yield "done" if _reached(game, id, counter, counter.wins_at) else "under-way"


def progress(done: int, of: int) -> list[Goal]:
    return ["done" if place < done else "to-do" for place in range(of)]
