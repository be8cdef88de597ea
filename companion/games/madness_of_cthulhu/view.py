"""What players see of the state. The strip is the board."""

from collections.abc import Iterator
from typing import Any

from companion.engine.display import Heading, LampPlan, Lamps, Line, Panel, Span, lamp_group
from companion.games.madness_of_cthulhu.state import LONGEST, MAD_AT, Race, is_computer, racing, seat_id

SQUARES_IN_A_ROW = 14
COLOURS = ("green", "blue", "yellow", "pink")

LAMPS = LampPlan(
    [
        lamp_group("Turn", "turn", 1, 4),
        lamp_group("Predator", "predator", 1, 6),
        lamp_group("Square", "square", 1, LONGEST),
    ],
    {
        "empty": "spent",
        "exit": "present",
        "monster": "doom",
        "caught": "hunter",  # a scholar's colour would hide the monster beneath it
        "shared": "spent",
        "now": "spent",
        "countdown": "threat-2",
        **{f"scholar-{seat}": f"player-{seat}" for seat in range(1, 5)},
    },
)


def heading(game: Race) -> Heading:
    return Heading("", f"Turn {game.state.turn}" if game.state.turn else "Set-up")


def _on(game: Race, square: int) -> list[int]:
    return [seat for seat, scholar in enumerate(game.state.scholars) if scholar.square == square and not scholar.out]


def panels(game: Race) -> Iterator[Panel]:
    state = game.state
    if not state.turn:
        return
    if state.outcome:
        yield Panel("Last", [[line] for line in state.news])
    rows: list[list[Line]] = []
    for first in range(1, state.squares + 1, SQUARES_IN_A_ROW):
        squares = range(first, min(first + SQUARES_IN_A_ROW, state.squares + 1))
        rows.append([_square_cell(game, square) for square in squares])
        rows.append(
            [Span("".join("ABCD"[seat] for seat in _on(game, square)).ljust(2), "strong") for square in squares]
        )
    yield Panel("Board", rows, grid=len(rows))
    yield Panel("Team", [_scholar_cells(game, seat) for seat in range(len(state.scholars))], grid=len(state.scholars))
    die = str(state.predator) if state.predator is not None else "not rolled" if state.turn < 2 else "resting"
    stand_in = [Span(f" {state.squares} squares is a stand-in", "stand-in")] * game.box.is_stand_in("squares")
    yield Panel("Hunt", [[Span(f"Predator die: {die}", "danger" if state.predator == 1 else "plain"), *stand_in]])


def _square_cell(game: Race, square: int) -> Span:
    if square == game.state.squares:
        return Span("OUT", "good")
    return Span(f"{square}M", "danger") if square in game.state.monsters else Span(str(square), "quiet")


def _scholar_cells(game: Race, seat: int) -> list[Line]:
    scholar, now = game.state.scholars[seat], seat == game.state.seat and not game.state.outcome
    name = f"{'ABCD'[seat]} {game.state.names[seat]}"
    return [
        Span(f"[{name}]", "now") if now else Span(f" {name}", "quiet" if scholar.out else "plain"),
        Span(COLOURS[seat] + ", computer" * is_computer(game, seat), "quiet"),
        scholar.out or f"square {scholar.square}",
        Span(f"insanity {scholar.insanity}/{MAD_AT}", "danger" if scholar.insanity >= MAD_AT - 2 else "plain"),
    ]


def view(game: Race) -> dict[str, Any]:
    state = game.state
    scholars = [
        {
            "id": seat_id(seat),
            "name": state.names[seat],
            "computer": is_computer(game, seat),
            "square": scholar.square,
            "insanity": scholar.insanity,
            "out": scholar.out or None,
        }
        for seat, scholar in enumerate(state.scholars)
    ]
    return {
        "squares": state.squares,
        "scholars": scholars,
        "monsters": state.monsters,
        "turn": state.turn,
        "now": seat_id(state.seat) if state.turn else None,
        "predator": state.predator,
        "predator_holder": seat_id(state.predator_seat) if state.turn else None,
        "switches": state.switches,
    }


def lights(game: Race) -> dict[str, list[str]]:
    state, lamps = game.state, Lamps()
    if not state.turn:
        return lamps
    for square in range(1, state.squares + 1):
        lamps.light("square", [square], "exit" if square == state.squares else "empty")
        for seat in (there := _on(game, square)):
            lamps.light("square", [square], f"scholar-{seat + 1}")
        lamps.light("square", [square] * (len(there) > 1), "shared")
    lamps.light("square", state.monsters, "monster")
    lamps.light("square", [square for square in state.monsters if _on(game, square)], "caught")
    for seat in racing(game):
        lamps.light("turn", [seat + 1], f"scholar-{seat + 1}" if seat == state.seat else "empty")
    lamps.light("turn", [state.seat + 1], "now")
    lamps.light("predator", range(1, (state.predator or 0) + 1), "countdown")
    return lamps
