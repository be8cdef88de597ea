"""A monster is killed: its figure, the killer's sanity, and what the chapter makes of it."""

from collections.abc import Iterator

from companion.engine.prompt import Option
from companion.games.deep_madness.row import active_investigator, monsters_in_game
from companion.games.deep_madness.state import TRACK_FIGURES, TRACK_INVESTIGATORS, Dive, monster_name, steps
from companion.games.deep_madness.trackers.figures import on_board
from companion.games.deep_madness.trackers.sheets import fight_against_madness


def kill_actions(game: Dive) -> Iterator[Option]:
    """Only the kills that something is keeping count of. They are the attacks of whoever's turn it is."""
    who = active_investigator(game)
    if game.is_on(TRACK_FIGURES):
        monsters = [id for id in monsters_in_game(game) if on_board(game, id)]
    elif who and game.is_on(TRACK_INVESTIGATORS):
        monsters = [id for id in monsters_in_game(game) if game.box.monsters[id].horror]
    else:
        monsters = list(game.state.chapter.quarry(game, who)) if who else []
    for id in monsters:
        yield Option(f"kill-{id}", f"Kill 1 {monster_name(game, id)}", kill(id, who), group="Kills")


@steps.does
def kill(game: Dive, monster: str, who: str | None) -> None:
    if on_board(game, monster):
        game.state.figures[monster] -= 1
    game.emit("kill", f"1 {monster_name(game, monster)} is killed.", monster=monster, who=who)
    if who:
        game.state.chapter.killed(game, who, monster)
    pay_for_kill(game, monster, who)


def pay_for_kill(game: Dive, monster: str, who: str | None) -> None:
    if who:
        game.then(fight_against_madness(who, game.box.monsters[monster].horror))
