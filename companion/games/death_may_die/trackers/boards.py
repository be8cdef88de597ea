"""An investigator's board: wounds, stress, sanity and fire."""

from collections.abc import Iterator

from companion.engine.common import notice
from companion.engine.display import Span
from companion.engine.names import seat_id
from companion.engine.prompt import Option, Prompt, Step, number_options, picker
from companion.games.death_may_die.death import die
from companion.games.death_may_die.state import TRACK_INVESTIGATORS, Ritual, living, steps

MOST_LOST = 8
REST = 3


def bonus_dice(game: Ritual, seat: int) -> int:
    """Earned at thresholds. They are never added to an enemy's attack or to fire."""
    return sum(game.state.team[seat].sanity >= space for space in game.box.investigator.bonus_dice_at)


def spare_stress(game: Ritual, seat: int) -> int:
    return max(0, game.box.investigator.stress - game.state.team[seat].stress)


def describe(game: Ritual, seat: int) -> str:
    its, board = game.state.team[seat], game.box.investigator
    threshold = min((space for space in board.thresholds if space > its.sanity), default=board.eliminated_at)
    parts = [f"Wounds {its.wounds}/{board.wounds}", f"Stress {its.stress}/{board.stress}"]
    parts += [f"Sanity {its.sanity}, next stop {threshold}", f"Bonus dice {bonus_dice(game, seat)}"]
    return " · ".join([*parts, *[f"Fire {its.fire}"] * bool(its.fire)])


def _report(game: Ritual, seat: int) -> None:
    its = game.state.team[seat]
    numbers = {"wounds": its.wounds, "stress": its.stress, "sanity": its.sanity, "fire": its.fire}
    game.emit("investigator", f"{game.state.names[seat]}: {describe(game, seat)}.", who=seat_id(seat), **numbers)


@steps.does
def take_wounds(game: Ritual, seat: int, wounds: int, roll_is_known: bool) -> None:
    """Here and below, a negative number takes some away."""
    its = game.state.team[seat]
    its.wounds = max(0, min(game.box.investigator.wounds, its.wounds + wounds))
    _report(game, seat)
    if wounds > 0 and its.wounds == game.box.investigator.wounds:
        game.then(die(seat, roll_is_known))


@steps.does
def take_stress(game: Ritual, seat: int, stress: int) -> None:
    its = game.state.team[seat]
    its.stress = max(0, its.stress + min(stress, spare_stress(game, seat)))
    _report(game, seat)


@steps.does
def catch_fire(game: Ritual, seat: int, tokens: int) -> None:
    """There is no limit: wound tokens stand in when the fire tokens run out."""
    its = game.state.team[seat]
    its.fire = max(0, its.fire + tokens)
    _report(game, seat)


@steps.does
def lose_sanity(game: Ritual, seat: int, lost: int, roll_is_known: bool) -> None:
    its, board = game.state.team[seat], game.box.investigator
    if its.dead or not lost or not game.is_on(TRACK_INVESTIGATORS):
        return
    stop = min(
        space for space in (*board.thresholds, board.eliminated_at, its.sanity + max(1, lost)) if space > its.sanity
    )
    its.sanity = stop if lost > 0 else max(1, its.sanity + lost)
    _report(game, seat)
    if its.sanity >= board.eliminated_at:
        game.then(die(seat, roll_is_known))
    elif lost > 0 and its.sanity in board.thresholds:
        game.emit("threshold", f"{game.state.names[seat]} reaches a threshold.", space=its.sanity)
        card = None if its.insanity is None else game.box.insanity_cards[its.insanity]
        lines = [f"{game.state.names[seat]} stops at a threshold, and loses no more sanity to this."]
        lines += [f"Insanity: {card.name}. {card.text}" if card else "Resolve your insanity card.", "Level up a skill."]
        lines += ["From now on your own rolls have another bonus die."] * (its.sanity in board.bonus_dice_at)
        game.then(notice("threshold", "Insanity", lines))


def board_actions(game: Ritual) -> Iterator[Option]:
    for seat in living(game) if game.is_on(TRACK_INVESTIGATORS) else ():
        label = f"{game.state.names[seat]}: wounds, stress, sanity"
        yield Option(f"board-{seat + 1}", label, open_board(seat), group="Investigators")


@steps.asks
def open_board(game: Ritual, seat: int) -> Prompt | None:
    if game.state.team[seat].dead or not game.is_on(TRACK_INVESTIGATORS):
        return None
    changes = [Option(id, label, step, open_board(seat), stays=True) for id, label, step in _changes(game, seat)]
    lines = [Span(describe(game, seat), "strong")]
    if game.box.is_stand_in("investigator", "wounds") or game.box.is_stand_in("investigator", "stress"):
        lines.append(Span("The lengths of the wound and stress tracks are stand-ins.", "stand-in"))
    return Prompt("board", game.state.names[seat], lines, [Option("done", "Done"), *changes], allows_actions=False)


def _changes(game: Ritual, seat: int) -> Iterator[tuple[str, str, Step]]:
    its = game.state.team[seat]
    yield "wound", "Take 1 wound", take_wounds(seat, 1, False)
    if spare_stress(game, seat):
        yield "stress", "Take 1 stress", take_stress(seat, 1)
    yield "sanity", "Lose sanity", lose_how_much(seat)
    yield "fire", "Take 1 fire", catch_fire(seat, 1)
    if its.wounds or its.stress:
        yield "rest", "Rest", rest(seat)
    if its.wounds:
        yield "heal", "Heal 1 wound", take_wounds(seat, -1, False)
    if its.stress:
        yield "calm", "Heal 1 stress", take_stress(seat, -1)
    if its.fire:
        yield "douse", "Discard 1 fire", catch_fire(seat, -1)
    if its.sanity > 1:
        yield "regain", "Sanity back 1", lose_sanity(seat, -1, False)


@steps.asks
def lose_how_much(game: Ritual, seat: int) -> Prompt:
    options = number_options(range(1, MOST_LOST + 1), lambda lost: lose_sanity(seat, lost, False))
    return picker("sanity", "Sanity", ["How much is lost at once? The marker stops at a threshold."], options)


@steps.asks
def rest(game: Ritual, seat: int) -> Prompt:
    its = game.state.team[seat]
    healed = min(REST, its.wounds + its.stress)
    options = [
        Option(
            f"wounds-{n}",
            f"Wounds {n}, stress {healed - n}",
            take_wounds(seat, -n, False),
            take_stress(seat, n - healed),
        )
        for n in range(max(0, healed - its.stress), min(healed, its.wounds) + 1)
    ]
    return picker("rest", "Rest", ["What heals?"], options)
