"""Changing an investigator's sheet."""

from collections.abc import Iterator

from companion.engine.display import Span
from companion.engine.prompt import Option, Prompt, Step
from companion.games.deep_madness.state import TRACK_INVESTIGATORS, Dive, Sheet, investigator_name, steps
from companion.games.deep_madness.trackers.drowning import exhaust_oxygen, set_oxygen
from companion.games.deep_madness.trackers.rolls import resist_how_much
from companion.games.deep_madness.trackers.sheets import (
    POSSESSOR,
    describe,
    exhaust_sanity,
    set_madness_limit,
    set_status,
    sheet,
    spare_sanity,
    take_madness,
    take_wounds,
)

STATUSES = ("slowed", "weakened", "paralyzed")
HIGHEST_LIMIT = 9


@steps.does
def hand_out_sheets(game: Dive) -> None:
    state = game.state
    team = state.investigators if game.is_on(TRACK_INVESTIGATORS) else []
    state.sheets = {who: Sheet(oxygen=state.chapter.most_oxygen(game)) for who in team}


def sheet_actions(game: Dive) -> Iterator[Option]:
    for who in game.state.sheets:
        label = f"{investigator_name(game, who)}: wounds, oxygen, sanity"
        yield Option(f"sheet-{who}", label, open_sheet(who), group="Investigators")


@steps.asks
def open_sheet(game: Dive, who: str) -> Prompt | None:
    if who not in game.state.sheets:  # the tracker went off while a card was being read
        return None
    changes = [Option(id, label, step, open_sheet(who), stays=True) for id, label, step in _changes(game, who)]
    lines = [Span(describe(game, who), "strong")]
    return Prompt("sheet", investigator_name(game, who), lines, [Option("done", "Done"), *changes], False, False)


def _changes(game: Dive, who: str) -> Iterator[tuple[str, str, Step]]:
    its = sheet(game, who)
    yield "oxygen", "Exhaust 1 oxygen", exhaust_oxygen(who)
    if spare_sanity(game, who):
        yield "sanity", "Exhaust 1 sanity", exhaust_sanity(who, 1)
    yield "damage", "Resist damage", resist_how_much(who)
    yield "wound", "Take 1 wound", take_wounds(who, 1)
    yield "madness", "Take 1 madness", take_madness(who, 1)
    for status in (*STATUSES, *["possessed"] * (POSSESSOR in game.state.monsters)):
        has = status in its.statuses
        yield status, f"No longer {status}" if has else status.title(), set_status(who, status, not has)
    if its.sanity:
        yield "rest", "Rest", exhaust_sanity(who, -its.sanity)
        yield "restore-sanity", "Restore 1 sanity", exhaust_sanity(who, -1)
    if its.oxygen < game.state.chapter.most_oxygen(game):
        yield "restore-oxygen", "Restore 1 oxygen", set_oxygen(who, its.oxygen + 1)
    if its.wounds:
        yield "heal", "Heal 1 wound", take_wounds(who, -1)
    if its.madness:
        yield "heal-madness", "Heal 1 madness", take_madness(who, -1)
    if its.madness_limit < HIGHEST_LIMIT:
        yield "raise-limit", "Madness limit +1", set_madness_limit(who, its.madness_limit + 1)
    if its.madness_limit > 1:
        yield "lower-limit", "Madness limit -1", set_madness_limit(who, its.madness_limit - 1)
