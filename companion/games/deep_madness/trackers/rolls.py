"""The rolls that players ask for from the menu."""

from collections.abc import Callable, Iterator

from companion.engine.common import notice
from companion.engine.prompt import Option, Prompt, Step, number_options, picker
from companion.engine.words import counted
from companion.games.deep_madness.row import monsters_in_game
from companion.games.deep_madness.state import TRACK_INVESTIGATORS, Dive, monster_name, steps
from companion.games.deep_madness.team import ask_who, by_investigator
from companion.games.deep_madness.trackers.dice import SUCCESS, roll, roll_twelve_sided, show_twelve_sided
from companion.games.deep_madness.trackers.sheets import take_wounds

MOST_DICE = 8
MOST_DAMAGE = 8
RESISTANCE_DICE = HATCH_DICE = 2


def roll_actions(game: Dive) -> Iterator[Option]:
    team, tracked = game.state.investigators, game.is_on(TRACK_INVESTIGATORS)

    def by_anyone(id: str, label: str, act: Callable[[str | None], Step]) -> Option:
        """Monsters attack whoever is nearest, so it need not be whoever's turn it is."""
        return Option(id, label, ask_who("Who rolls?", team, act) if tracked else act(None), group="Dice")

    if tracked:
        yield from by_investigator(game, "roll-attack", "Attack", attack_with, team, group="Dice")
    else:
        yield Option("roll-attack", "Attack", attack_with(None), group="Dice")
    yield by_anyone("roll-resistance", "Resist damage", resist_how_much)
    yield by_anyone("roll-hatch", "Hold a locked hatch", hold_against)
    if not tracked:  # the tracked dial rolls by itself
        yield Option("roll-drowning", "Drowning", drown_with(), group="Dice")
    yield Option("roll-twelve-sided", "The twelve-sided die", throw_twelve_sided(), group="Dice")


@steps.asks
def attack_with(game: Dive, who: str | None) -> Prompt:
    options = number_options(range(1, MOST_DICE + 1), lambda dice: attack_at(who, dice))
    return picker("attack-dice", "Attack", ["What is the weapon's dice rating?"], options)


@steps.asks
def attack_at(game: Dive, who: str | None, dice: int) -> Prompt:
    def attack(accuracy: int) -> Step:
        return roll(
            "Attack", "Each success is a hit, and deals the weapon's damage.", who, dice, accuracy, [hits.name, who]
        )

    return picker("attack-accuracy", "Attack", ["What is its accuracy?"], number_options(range(2, 7), attack))


@steps.does
def hits(game: Dive, who: str | None, successes: int) -> None:
    game.emit("attack", f"The attack scores {counted(successes, 'hit')}.", who=who, hits=successes)


@steps.asks
def resist_how_much(game: Dive, who: str | None) -> Prompt:
    def resist(damage: int) -> Step:
        why = f"Each success takes 1 off the {damage} damage."
        return roll("Resist", why, who, RESISTANCE_DICE, SUCCESS, [resisted.name, who, damage])

    return picker("damage", "Damage", ["How much damage is dealt?"], number_options(range(1, MOST_DAMAGE + 1), resist))


@steps.does
def resisted(game: Dive, who: str | None, damage: int, successes: int) -> None:
    wounds = max(0, damage - successes)
    game.emit("resistance", f"{damage} damage makes {counted(wounds, 'wound')}.", who=who, wounds=wounds)
    game.then(take_wounds(who, wounds) if who else notice("wounds", counted(wounds, "wound"), [f"Take {wounds}."]))


@steps.asks
def hold_against(game: Dive, who: str | None) -> Prompt:
    def hold(monster: str) -> Step:
        horror = game.box.monsters[monster].horror
        why = f"The hatch holds on {counted(horror, 'success', 'successes')}."
        return roll("Hatch", why, who, HATCH_DICE, SUCCESS, [held.name, horror])

    options = [Option(id, monster_name(game, id), hold(id)) for id in monsters_in_game(game)]
    return picker("hatch-monster", "Hatch", ["Which monster is at the hatch?"], options)


@steps.does
def held(game: Dive, horror: int, successes: int) -> None:
    holds = successes >= horror
    text = (
        "The hatch holds: the monster moves no more this turn." if holds else "The lock breaks, and the monster passes."
    )
    game.emit("hatch", text, held=holds)
    game.then(notice("hatch", "It holds" if holds else "It breaks", [text]))


@steps.asks
def drown_with(game: Dive) -> Prompt:
    def drown(dice: int) -> Step:
        return roll("Drowning", "Each die that fails is a wound.", None, dice, SUCCESS, [resisted.name, None, dice])

    options = number_options(range(1, MOST_DICE + 1), drown)
    return picker("drowning-dice", "Drowning", ["How many dice does the dial show?"], options)


@steps.does
def throw_twelve_sided(game: Dive) -> None:
    game.then(show_twelve_sided(list(roll_twelve_sided(game)), ""))
