"""The variants, and which decks are the real ones on the table."""

from companion.engine.common import Switch, notice
from companion.engine.odds import NO_ODDS
from companion.engine.words import listed
from companion.games.deep_madness.activation import REAL_SUPPORT, SUPPORT_TOKENS
from companion.games.deep_madness.rooms import (
    REAL_DEVOURED_DECK,
    REAL_ROOM_DECK,
    shuffle_devoured_deck,
    shuffle_room_deck,
)
from companion.games.deep_madness.spawn import REAL_SPAWN_DECK, deal_spawn_deck
from companion.games.deep_madness.state import (
    HEAT_LAMPS,
    KADATHS_DICE,
    TRACK_FIGURES,
    TRACK_INVESTIGATORS,
    Dive,
    monster_name,
    steps,
    storybook,
)
from companion.games.deep_madness.trackers.figures import figure_tracking_changes
from companion.games.deep_madness.trackers.madness import deck_switches
from companion.games.deep_madness.trackers.markers import DEAL_EFFECTS, forget_effects
from companion.games.deep_madness.trackers.sheet_menu import hand_out_sheets

EPIC = "epic-monsters"
MORE_PREPARED = "more-prepared-team"
REAL_ORDER = "real-order"

_WHOSE = {"off": "Kadath's", "on": "on the table"}


def variants(game: Dive) -> list[Switch]:
    """What can be chosen only at set-up."""
    epic = [Switch(EPIC, "Epic monsters (one at most)")] if storybook(game).epic_monsters else []
    order = Switch(REAL_ORDER, "First turn order", "Kadath's", "dealt on the table")
    return [*epic, Switch(MORE_PREPARED, "More Prepared Team"), *game.state.chapter.variants(), order]


def settings(game: Dive) -> list[Switch]:
    support = Switch(REAL_SUPPORT, "Support tokens", "Kadath's", "on the table")
    return [
        Switch("card-by-card", "Each press", "a whole column", "card by card"),
        Switch(REAL_SPAWN_DECK, "Spawn deck", changed=spawn_deck_changes_hands(), **_WHOSE),
        Switch(REAL_ROOM_DECK, "Room deck", changed=room_deck_changes_hands(), **_WHOSE),
        Switch(REAL_DEVOURED_DECK, "Devoured deck", changed=devoured_deck_changes_hands(), **_WHOSE),
        *([support] if len(game.state.investigators) in SUPPORT_TOKENS else []),
        *deck_switches(game),
        NO_ODDS,
        *([] if game.is_on(NO_ODDS.id) else [Switch(HEAT_LAMPS, "Threat on the room lamps")]),
    ]


def trackers() -> list[Switch]:
    return [
        Switch(TRACK_FIGURES, "Count the figures", changed=figure_tracking_changes()),
        Switch(TRACK_INVESTIGATORS, "Track the investigators", changed=hand_out_sheets()),
        Switch(DEAL_EFFECTS, "Devoured effects", "on the table", "Kadath's", forget_effects()),
        Switch(KADATHS_DICE, "Dice", "on the table", "Kadath's"),
    ]


def real_spawn_deck(game: Dive) -> str:
    names = listed(monster_name(game, id) for id in game.state.monsters)
    return f"Shuffle the spawn cards of {names} into the spawn deck."


def real_room_deck(game: Dive) -> str:
    return f"Shuffle the room deck, face down: {listed(sorted(game.state.rooms.deck))}."


def real_devoured_deck(game: Dive) -> str:
    return f"Shuffle the devoured deck, face up: {listed(sorted(game.state.rooms.devoured_deck))}."


@steps.does
def spawn_deck_changes_hands(game: Dive) -> None:
    if not game.is_on(REAL_SPAWN_DECK):
        game.then(deal_spawn_deck())
        game.emit("reshuffle", "Kadath shuffles all the spawn cards into a new deck.", deck="spawn")
        return
    drawn = [f"{monster_name(game, card.monster)} {card.values}" for card in game.state.spawn_deck.discards]
    discards = [f"Leave these in the discard pile: {listed(drawn)}."] if drawn else []
    game.then(notice("real-deck", "Spawn deck", [real_spawn_deck(game), *discards]))


@steps.does
def room_deck_changes_hands(game: Dive) -> None:
    shuffle_room_deck(game)
    if game.is_on(REAL_ROOM_DECK):
        game.then(notice("real-deck", "Room deck", [real_room_deck(game)]))


@steps.does
def devoured_deck_changes_hands(game: Dive) -> None:
    if game.is_on(REAL_DEVOURED_DECK):
        top = f"Then put room {game.state.rooms.devoured_deck[0]} on top."
        game.then(notice("real-deck", "Devoured deck", [real_devoured_deck(game), top]))
    else:
        shuffle_devoured_deck(game)
        game.emit("reshuffle", "Kadath shuffles the devoured cards into a new deck.", deck="devoured")
