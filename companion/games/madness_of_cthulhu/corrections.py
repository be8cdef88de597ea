"""Changing the board by hand, for a house rule."""

from collections.abc import Iterator

from companion.engine.prompt import Option, Prompt, number_options, picker
from companion.games.madness_of_cthulhu.monsters import place_monster
from companion.games.madness_of_cthulhu.state import MAD_AT, Race, racing, seat_id, steps

GROUP = "House rules"


def correction_actions(game: Race) -> Iterator[Option]:
    yield Option("edit-monsters", "Place or remove a monster", toggle_where(), group=GROUP)
    for seat in sorted(racing(game)):
        name = game.state.names[seat]
        yield Option(f"square-{seat + 1}", f"{name}'s square", ask_number(seat, "square"), group=GROUP)
        yield Option(f"insanity-{seat + 1}", f"{name}'s insanity", ask_number(seat, "insanity"), group=GROUP)


@steps.asks
def toggle_where(game: Race) -> Prompt:
    options = number_options(range(1, game.state.squares + 1), toggle_monster)
    return picker("monster-square", "Monster", ["On which square? One that is there is removed."], options)


@steps.does
def toggle_monster(game: Race, square: int) -> None:
    if was_there := square in game.state.monsters:
        game.state.monsters.remove(square)
    else:
        place_monster(game, square)
    text = f"A monster is {'taken off' if was_there else 'put on'} {square} by hand."
    game.emit("monsters", text, squares=list(game.state.monsters))


@steps.asks
def ask_number(game: Race, seat: int, what: str) -> Prompt:
    """Short of either way that ends a scholar's race."""
    numbers = range(1, game.state.squares) if what == "square" else range(MAD_AT)
    options = number_options(numbers, lambda number: set_number(seat, what, number))
    return picker(what, what.title(), [f"What is {game.state.names[seat]}'s {what}?"], options)


@steps.does
def set_number(game: Race, seat: int, what: str, number: int) -> None:
    setattr(game.state.scholars[seat], what, number)
    game.emit("by-hand", f"{game.state.names[seat]}'s {what} is {number}.", who=seat_id(seat), **{what: number})
