"""What rolls are made for, and what their results do."""

from collections.abc import Iterator

from companion.engine.prompt import Option, Packed, Prompt, Step, number_options, picker
from companion.games.death_may_die.stages import attack_dice, wound_elder_one
from companion.games.death_may_die.state import (
    TRACK_INVESTIGATORS,
    Ritual,
    elder_one,
    is_summoned,
    is_vulnerable,
    living,
    steps,
)
from companion.games.death_may_die.trackers.boards import bonus_dice, lose_sanity, take_wounds
from companion.games.death_may_die.trackers.dice import roll
from companion.games.death_may_die.trackers.enemies import enemies_in_game, figures, wound_enemy

OWN_DICE = 3
MOST_DICE = 9


def roll_actions(game: Ritual) -> Iterator[Option]:
    for seat in living(game)[:1]:
        yield Option("roll-attack", "Roll an attack", attack_whom(seat), group="Dice")
        yield Option("roll-check", "Make a roll", with_bonus(seat, "A roll.", [checked.name, seat]), group="Dice")
        yield Option("roll-defence", "Roll an enemy's attack", attacked_by(seat), group="Dice")
    for seat in living(game)[1:] if game.is_on(TRACK_INVESTIGATORS) else ():
        name = game.state.names[seat]
        check = with_bonus(seat, f"A roll for {name}.", [checked.name, seat])
        yield Option(f"roll-check-{seat + 1}", f"Make a roll for {name}", check, group="Dice")
        yield Option(f"roll-defence-{seat + 1}", f"An enemy attacks {name}", attacked_by(seat), group="Dice")


@steps.asks
def attack_whom(game: Ritual, seat: int) -> Prompt:
    def attack(*then: object) -> Step:
        return with_bonus(seat, "Each success is a wound.", list(then))

    options = [Option(f"{id}-{n}", label, attack(hit_enemy.name, seat, id, n)) for id, n, label in figures(game)]
    if is_vulnerable(game):
        options.insert(0, Option("elder-one", elder_one(game).name, attack(hit_elder_one.name, seat)))
    options.append(Option("other", "We will deal the wounds ourselves", attack(checked.name, seat)))
    return picker("target", "Attack", ["What is the target?"], options)


@steps.asks
def with_bonus(game: Ritual, seat: int, why: str, then: Packed) -> Prompt:
    own = bonus_dice(game, seat) if game.is_on(TRACK_INVESTIGATORS) else 0
    options = number_options(range(MOST_DICE + 1), lambda more: roll(why, seat, OWN_DICE, own + more, then))
    question = f"How many bonus dice{f', besides the {own} from thresholds' if own else ''}?"
    return Prompt("bonus-dice", "Bonus dice", [question], options, allows_actions=False)


@steps.does
def checked(game: Ritual, seat: int, successes: int, tentacles: int) -> None:
    if game.is_on(TRACK_INVESTIGATORS):
        game.then(lose_sanity(seat, tentacles, False))


@steps.does
def hit_enemy(game: Ritual, seat: int, id: str, wounds: int, successes: int, tentacles: int) -> None:
    game.then(*[wound_enemy(id, wounds, successes)] * bool(successes), checked(seat, successes, tentacles))


@steps.does
def hit_elder_one(game: Ritual, seat: int, successes: int, tentacles: int) -> None:
    """Successes come first, so a killing blow wins whatever its tentacles do."""
    game.then(wound_elder_one(successes), *[lose_sanity(seat, tentacles, True)] * game.is_on(TRACK_INVESTIGATORS))


def _harmful(why: str, seat: int, standard: int, bonus: int) -> Step:
    return roll(f"{why}: each success wounds you.", seat, standard, bonus, [harmed.name, seat])


@steps.asks
def attacked_by(game: Ritual, seat: int) -> Prompt:
    enemies = {id: game.box.enemies[id] for id in enemies_in_game(game)}
    options = [Option(id, e.name, _harmful(e.name, seat, e.standard_dice, e.bonus_dice)) for id, e in enemies.items()]
    if is_summoned(game) and (dice := attack_dice(game)):
        options.insert(0, Option("elder-one", elder_one(game).name, _harmful(elder_one(game).name, seat, *dice)))
    options.append(Option("other", "Something else, or fire", standard_dice(seat)))
    return picker("attacker", "Attacked", ["What attacks?"], options)


@steps.asks
def standard_dice(game: Ritual, seat: int) -> Prompt:
    options = number_options(range(MOST_DICE + 1), lambda standard: its_bonus_dice(seat, standard))
    return picker("standard-dice", "Its dice", ["How many standard dice does it roll?"], options)


@steps.asks
def its_bonus_dice(game: Ritual, seat: int, standard: int) -> Prompt:
    options = number_options(range(not standard, MOST_DICE + 1), lambda bonus: _harmful("It", seat, standard, bonus))
    return picker("bonus-dice", "Its dice", ["And how many bonus dice? Never add your own."], options)


@steps.does
def harmed(game: Ritual, seat: int, successes: int, tentacles: int) -> None:
    if game.is_on(TRACK_INVESTIGATORS):
        game.then(take_wounds(seat, successes, False), lose_sanity(seat, tentacles, False))


@steps.does
def burn(game: Ritual, seat: int) -> None:
    investigator = game.state.team[seat]
    game.then(_harmful("Fire, whose tokens are then discarded", seat, investigator.fire, 0))
    investigator.fire = 0
