"""What a card or a house rule can do to the decks, the track and the row, done by hand from the menu."""

from collections.abc import Iterator

from companion.engine.prompt import Option, Prompt, number_options, picker
from companion.games.deep_madness.chapter import COLUMNS
from companion.games.deep_madness.devour import advance_marker, move_marker
from companion.games.deep_madness.rooms import (
    REAL_DEVOURED_DECK,
    devour_next_room,
    devour_tile,
    next_spawn,
    room_options,
    shuffle_devoured_deck,
    top_devoured_deck,
)
from companion.games.deep_madness.row import monsters_in_game
from companion.games.deep_madness.spawn import resolve_spawn_cards, spawn_by_effect
from companion.games.deep_madness.state import TRACK_FIGURES, Dive, investigator_name, monster_name, steps, track
from companion.games.deep_madness.substitutes import short_of_which
from companion.games.deep_madness.trackers.figures import recount_which

MOST_SPAWNED = 6


def effect_actions(game: Dive) -> Iterator[Option]:
    rooms = game.state.rooms
    yield Option("spawn", "Spawn by an effect", spawn_which(), group="Spawn")
    yield Option("draw-spawn-card", "Draw a spawn card", resolve_spawn_cards(1), group="Spawn")
    if game.is_on(TRACK_FIGURES):
        yield Option("recount", "Correct a count of figures", recount_which(), group="Spawn")
    else:
        yield Option("short-of-figures", "Short of figures", short_of_which(), group="Spawn")
    if rooms.deck:
        yield Option("devour-next-room", "Devour the next room", devour_next_room(), group="Rooms and track")
    if set(rooms.in_play) - set(rooms.devoured):
        yield Option("devour-room", "Devour a named room", devour_which(), group="Rooms and track")
    if not game.is_on(REAL_DEVOURED_DECK):
        yield Option("rearrange-devoured", "Rearrange the devoured deck", rearrange_how(), group="Rooms and track")
    yield Option("move-marker", "Move the devour marker", move_marker_where(), group="Rooms and track")
    yield Option("change-order", "Change the activation order", move_which_card(), group="Rooms and track")


@steps.asks
def spawn_which(game: Dive) -> Prompt:
    options = [Option(id, monster_name(game, id), spawn_how_many(id)) for id in monsters_in_game(game)]
    return picker("spawn-monster", "Spawn", ["Which monster does the effect spawn?"], options)


@steps.asks
def spawn_how_many(game: Dive, monster: str) -> Prompt:
    options = number_options(range(1, MOST_SPAWNED + 1), lambda count: spawn_where(monster, count))
    return picker("spawn-count", "Spawn", [f"How many {monster_name(game, monster)}?"], options)


@steps.asks
def spawn_where(game: Dive, monster: str, count: int) -> Prompt:
    unnamed = Option("next-room", "It names no place", spawn_by_effect(monster, count, None))
    named = room_options(game.state.rooms.in_play, lambda room: spawn_by_effect(monster, count, room))
    lines = [f"Where? With no place named, it is room {next_spawn(game) or 'on top of the devoured deck'}."]
    return picker("spawn-place", "Spawn", lines, [unnamed, *named])


@steps.asks
def devour_which(game: Dive) -> Prompt:
    rooms = game.state.rooms
    options = room_options(set(rooms.in_play) - set(rooms.devoured), lambda room: devour_tile(room, []))
    lines = ["Which room does the effect devour? Its card stays in the room deck until it is drawn."]
    return picker("devour-which", "Devour", lines, options)


@steps.asks
def rearrange_how(game: Dive) -> Prompt:
    options = [Option("shuffle", "Shuffle it", shuffle_devoured()), *room_options(game.state.rooms.devoured_deck, top)]
    return picker("rearrange-devoured", "Devoured deck", ["Shuffle the deck, or put a room's card on top."], options)


@steps.does
def shuffle_devoured(game: Dive) -> None:
    shuffle_devoured_deck(game)
    game.emit("reshuffle", "The devoured deck is shuffled.", deck="devoured")


@steps.does
def top(game: Dive, room: int) -> None:
    top_devoured_deck(game, room)
    game.emit("devoured-deck", f"Room {room} goes on top of the devoured deck.", top=room)


@steps.asks
def move_marker_where(game: Dive) -> Prompt:
    spaces = track(game)
    options = [
        Option(f"space-{n}", f"Space {n} ({'loses' if n == len(spaces) else space.icon})", move_marker(n))
        for n, space in enumerate(spaces, 1)
        if n != game.state.space
    ]
    lines = [f"The marker is on space {game.state.space}. Putting it on a space resolves no icon."]
    return picker("move-marker", "Marker", lines, [Option("advance", "On 1, resolved", advance_marker()), *options])


@steps.asks
def move_which_card(game: Dive) -> Prompt:
    state = game.state
    team = [
        Option(f"card-{place + 1}", investigator_name(game, who), move_card_where(False, place))
        for place, who in enumerate(state.order)
    ]
    monsters = [
        Option(f"monster-{place + 1}", monster_name(game, id), move_card_where(True, place))
        for place, id in enumerate(state.monsters)
    ]
    return picker("move-card", "Order", ["Which card moves?"], [*team, *monsters])


@steps.asks
def move_card_where(game: Dive, monster: bool, place: int) -> Prompt:
    others = (to for to in range(COLUMNS) if to != place)
    options = [Option(f"place-{to + 1}", f"Place {to + 1}", move_card(monster, place, to)) for to in others]
    return picker("move-card-to", "Order", ["Where to? The others close up. Nobody acts twice in a round."], options)


@steps.does
def move_card(game: Dive, monster: bool, place: int, to: int) -> None:
    state = game.state
    if monster:
        state.monsters.insert(to, state.monsters.pop(place))
    else:
        state.order.insert(to, state.order.pop(place))
    game.emit("order", "The activation order changes.", order=list(state.order), monsters=list(state.monsters))
