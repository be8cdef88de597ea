"""Running short of figures: other monsters make up the horror, or the game is lost."""

from collections.abc import Iterator

from companion.engine.common import end_game, notice
from companion.engine.prompt import Option, Prompt, picker
from companion.games.deep_madness.row import monsters_in_game
from companion.games.deep_madness.state import Dive, monster_name, steps

EMPTY_RESERVE = "A monster had to spawn, and none was left in the reserve."
MOST_MISSING = 12


@steps.asks
def short_of_which(game: Dive) -> Prompt:
    options = [Option(id, monster_name(game, id), short_by_how_many(id)) for id in monsters_in_game(game)]
    return picker("short-monster", "Short", ["Spawn as many as you have. Which monster ran out?"], options)


@steps.asks
def short_by_how_many(game: Dive, monster: str) -> Prompt:
    options = [Option(f"count-{n}", str(n), fall_short(monster, n)) for n in range(1, MOST_MISSING + 1)]
    return picker("short-count", "Short", [f"How many {monster_name(game, monster)} could not be placed?"], options)


@steps.does
def fall_short(game: Dive, monster: str, missing: int) -> None:
    name = monster_name(game, monster)
    owed = missing * game.box.monsters[monster].horror
    game.emit("short", f"{missing} {name} short: {owed} horror owed.", monster=monster, count=missing, horror=owed)
    if owed:
        game.then(choose_substitute(monster, owed, []))
    else:
        game.then(notice("substitutes", "No substitutes", [f"{name} has horror 0, so nothing takes its place."]))


@steps.asks
def choose_substitute(game: Dive, missing: str, owed: int, chosen: list[str]) -> Prompt:
    lines = [f"{owed} horror is owed for {monster_name(game, missing)}. Choose what takes its place.", *chosen]
    none_left = Option("reserve-empty", "None of these is left: we lose", end_game("lost", EMPTY_RESERVE))
    options = [*_substitutes(game, missing, owed, chosen), none_left]
    return Prompt("substitute", f"{owed} horror owed", lines, options, must_choose=True, allows_actions=False)


def _substitutes(game: Dive, missing: str, owed: int, chosen: list[str]) -> Iterator[Option]:
    """Enough of one monster to settle the debt, then one figure at a time for a mixture."""
    horrors = {
        id: horror for id in monsters_in_game(game) if id != missing and (horror := game.box.monsters[id].horror)
    }
    for id, horror in horrors.items():
        enough = -(-owed // horror)
        if enough <= game.box.monsters[id].figures:
            yield Option(id, f"{enough} {monster_name(game, id)}", substitute(missing, owed, chosen, id, enough))
    for id, horror in horrors.items():
        if horror < owed:
            label = f"1 {monster_name(game, id)} and more"
            yield Option(f"one-{id}", label, substitute(missing, owed, chosen, id, 1))


@steps.does
def substitute(game: Dive, missing: str, owed: int, chosen: list[str], monster: str, count: int) -> None:
    text = f"{count} {monster_name(game, monster)} in place of {monster_name(game, missing)}."
    game.emit("substitute", text, monster=monster, count=count)
    owed -= count * game.box.monsters[monster].horror
    if owed > 0:
        game.then(choose_substitute(missing, owed, [*chosen, text]))
    else:
        game.then(notice("substitutes", "Substitutes", ["Place in the same spawn space:", *chosen, text]))
