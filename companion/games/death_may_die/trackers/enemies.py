"""Enemy figures, their limits and wounds, and the fire on the map."""

from collections.abc import Iterator

from companion.engine.common import notice
from companion.engine.display import Line, Span, Tone
from companion.engine.prompt import Option, Prompt, number_options, picker
from companion.engine.words import counted
from companion.games.death_may_die.state import Ritual, elder_one, episode, steps

CULTIST = "cultist"


def enemies_in_game(game: Ritual) -> list[str]:
    """Every enemy in the box, unless both the Elder One and the episode name their own."""
    minions, monsters = elder_one(game).enemies, episode(game).enemies
    if not (minions and monsters):
        return list(game.box.enemies)
    on_board = [id for id, wounds in game.state.enemies.items() if wounds]
    return list(dict.fromkeys([CULTIST, *minions, *monsters, *on_board]))


def figures(game: Ritual) -> Iterator[tuple[str, int, str]]:
    """Each kind of figure on the board that can be told apart: its enemy, its wounds and a label."""
    for id, wounded in game.state.enemies.items():
        for wounds in sorted(set(wounded), reverse=True):
            yield id, wounds, f"{game.box.enemies[id].name}, wounds {wounds}/{game.box.enemies[id].health}"


def enemy_actions(game: Ritual) -> Iterator[Option]:
    group = "Enemies and fire"
    for id in enemies_in_game(game):
        yield Option(f"summon-{id}", f"Summon 1 {game.box.enemies[id].name}", summon(id), group=group, stays=True)
    for id, wounds, label in figures(game):
        yield Option(f"hit-{id}-{wounds}", f"Wound {label}", hit_how_hard(id, wounds), group=group)
    yield Option("add-fire", "Put 1 fire on the map", spread_fire(1), group=group, stays=True)
    if game.state.fire_on_map:
        yield Option("remove-fire", "Take 1 fire off the map", spread_fire(-1), group=group, stays=True)


@steps.does
def summon(game: Ritual, id: str) -> None:
    enemy, on_board = game.box.enemies[id], game.state.enemies.setdefault(id, [])
    if len(on_board) < enemy.figures:
        on_board.append(0)
        game.emit("enemy-summoned", f"1 {enemy.name} is summoned.", enemy=id)
        return
    game.emit("enemy-limit", f"No {enemy.name} is left to summon.", enemy=id)
    guess = [f"Its {counted(enemy.figures, 'figure')} is a stand-in: correct that in your box."]
    stand_in = game.box.is_stand_in("enemies", id, "figures")
    game.then(notice("enemy-limit", "None left", [f"Every {enemy.name} is on the board: skip it.", *guess * stand_in]))


@steps.asks
def hit_how_hard(game: Ritual, id: str, wounds: int) -> Prompt:
    left = max(1, game.box.enemies[id].health - wounds)
    options = number_options(range(1, left + 1), lambda more: wound_enemy(id, wounds, more))
    return picker("wounds", "Wounds", [f"How many? {left} kills it."], options)


@steps.does
def wound_enemy(game: Ritual, id: str, wounds: int, more: int) -> None:
    enemy, on_board = game.box.enemies[id], game.state.enemies[id]
    on_board.remove(wounds)
    if wounds + more >= enemy.health:
        game.emit("enemy-killed", f"1 {enemy.name} is killed.", enemy=id)
    else:
        on_board.append(wounds + more)
        game.emit(
            "enemy-wounded", f"1 {enemy.name} has {counted(wounds + more, 'wound')}.", enemy=id, wounds=wounds + more
        )


@steps.does
def spread_fire(game: Ritual, tokens: int) -> None:
    state = game.state
    if tokens > 0 and state.fire_on_map + sum(each.fire for each in state.team) >= game.box.fire_tokens:
        game.then(notice("fire-limit", "None left", ["Every fire token is in use: ignore this one."]))
    else:
        state.fire_on_map += tokens
        game.emit("fire", f"Fire on the map: {state.fire_on_map}.", tokens=state.fire_on_map)


def enemy_cells(game: Ritual) -> Iterator[Line]:
    for id in enemies_in_game(game):
        enemy, on_board = game.box.enemies[id], game.state.enemies.get(id, [])
        wounded = "".join(f" (w{wounds})" for wounds in sorted(on_board) if wounds)
        tone: Tone = "stand-in" if game.box.is_stand_in("enemies", id, "figures") else "plain"
        yield Span(f"{enemy.name} {len(on_board)}/{enemy.figures}{'?' * (tone == 'stand-in')}{wounded} ", tone)
    yield f"Fire {game.state.fire_on_map}"
