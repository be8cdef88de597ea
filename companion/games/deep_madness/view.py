"""What players see of the state: the heading, the panels and the JSON view."""

from collections.abc import Iterator
from typing import Any

import msgspec

from companion.engine.display import Heading, Line, Panel, Span, Tone
from companion.engine.words import counted
from companion.games.deep_madness.chapter import COLUMNS, Card
from companion.games.deep_madness.counts import counter_cells
from companion.games.deep_madness.rooms import next_spawn
from companion.games.deep_madness.row import active_cards, next_cards, row
from companion.games.deep_madness.spawn import stand_in_monsters
from companion.games.deep_madness.state import TRACK_FIGURES, Dive, rounds_left, storybook, track
from companion.games.deep_madness.track import BLANK, DEVOUR
from companion.games.deep_madness.trackers.figures import figure_cells
from companion.games.deep_madness.trackers.markers import effect_cells
from companion.games.deep_madness.trackers.sheets import sheet_cell


def is_dealt(game: Dive) -> bool:
    return bool(game.state.rooms.in_play)


def heading(game: Dive) -> Heading:
    state = game.state
    subject = f"Chapter {state.chapter.number}: {storybook(game).name}" if state.chapter.number else ""
    return Heading(subject, f"Round {state.round} · {state.phase.capitalize()}" if state.round else "Set-up")


def panels(game: Dive) -> Iterator[Panel]:
    if not is_dealt(game):
        return
    yield Panel("Track", [list(_track_cells(game))])
    yield _row_panel(game)
    yield _rooms_panel(game)
    state = game.state
    if status := [row for row in (*state.chapter.status(game), list(counter_cells(game))) if row]:
        yield Panel("Goal", status)
    if game.is_on(TRACK_FIGURES):
        yield Panel("Board", [list(figure_cells(game))])
    if team := [sheet_cell(game, who) for who in state.sheets]:
        yield Panel("Team", [team[:3], team[3:]], grid=2)
    if state.effects:
        yield Panel("Effect", [list(effect_cells(game))])


def _track_cells(game: Dive) -> Iterator[Line]:
    spaces, marker = track(game), game.state.space
    for number, space in enumerate(spaces, 1):
        if number == 1 or spaces[number - 2].block != space.block:
            yield Span(f"{'│' if number > 1 else ''}{space.spawn_cards}:", "quiet")
        last = number == len(spaces)
        icon = "END" if last else space.icon
        tone: Tone = "danger" if last else "plain" if icon == BLANK else "eerie" if icon == DEVOUR else "warning"
        yield Span(f"[{icon}]", "now") if number == marker else Span(icon, "quiet" if number < marker else tone)
    if not game.state.outcome:
        left = rounds_left(game)
        yield Span(f" {counted(left, 'more round')}", "danger" if left < 3 else "plain")
    if game.box.is_stand_in("chapters", game.state.chapter.number, "track"):
        yield Span("(stand-in)", "stand-in")


def _row_panel(game: Dive) -> Panel:
    now, upcoming = active_cards(game), next_cards(game)

    def cell(card: Card) -> Span:
        if card in now:
            return Span(f"[{card.name}]", "now")
        if card in upcoming:
            return Span(f">{card.name}", "next")
        return Span(card.name, "quiet" if card.skipped or card.slot in game.state.activated else "plain")

    cards = list(row(game))
    columns = [[card for card in cards if card.column == column] for column in range(1, COLUMNS + 1)]
    rows: list[list[Line]] = []
    for side in ("investigator", "monster", "special"):
        found = [next((card for card in column if card.side == side), None) for column in columns]
        if any(found):
            rows.append([cell(card) if card else Span("-", "quiet") for card in found])
    ends: list[Line] = []
    for label, column in (("First:", 0), ("Last:", COLUMNS + 1)):
        if there := [cell(card) for card in cards if card.column == column]:
            ends += [Span(label, "quiet"), *there]
    return Panel("Order", [*rows, ends] if ends else rows, grid=len(rows))


def _rooms_panel(game: Dive) -> Panel:
    rooms, top = game.state.rooms, next_spawn(game)
    cells: list[Line] = [Span("Devoured", "quiet"), *(Span(str(room), "eerie") for room in rooms.devoured)]
    if top:
        cells.append(Span(f" Next spawn: room {top}", "next"))
    return Panel("Rooms", [cells])


def view(game: Dive) -> dict[str, Any]:
    state = game.state
    seen: dict[str, Any] = {
        "chapter": state.chapter.number or None,
        "round": state.round,
        "phase": state.phase,
        "investigators": state.investigators,
        "order": state.order,
        "monsters": state.monsters,
        "switches": state.switches,
    }
    if not is_dealt(game):
        return seen
    return seen | {
        "track": [{"icon": space.icon, "spawn_cards": space.spawn_cards} for space in track(game)],
        "space": state.space,
        "rounds_left": rounds_left(game),
        "lasting_hazards": state.lasting,
        "rooms": state.rooms.in_play,
        "devoured": state.rooms.devoured,
        "next_spawn": next_spawn(game),
        "support": state.support,
        "now": [card.who for card in active_cards(game)],
        "next": [card.who for card in next_cards(game)],
        "progress": msgspec.to_builtins(state.chapter),
        "figures": state.figures,
        "sheets": msgspec.to_builtins(state.sheets),
        "effects": state.effects,
        "stand_ins": {
            "track": game.box.is_stand_in("chapters", state.chapter.number, "track"),
            "spawn_cards": stand_in_monsters(game),
        },
    }
