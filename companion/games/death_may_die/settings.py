"""Which decks are the real ones, the trackers, and correcting a game from the box."""

from collections.abc import Iterator

from companion.engine.common import Switch, notice
from companion.engine.errors import Refused
from companion.engine.prompt import Option, Prompt, number_options, picker
from companion.engine.words import listed
from companion.games.death_may_die.components import TRACK_SPACES
from companion.games.death_may_die.mythos import (
    REAL_MYTHOS_DECK,
    deal_mythos_deck,
    holds_mythos,
    mythos_cards,
    name_of,
)
from companion.games.death_may_die.stages import wound_elder_one
from companion.games.death_may_die.state import (
    KADATHS_DICE,
    TRACK_ENEMIES,
    TRACK_INVESTIGATORS,
    Ritual,
    episode,
    is_summoned,
    steps,
)
from companion.games.death_may_die.turn import REAL_DISCOVERY_DECK

MOST_HEALTH = 30


def settings(game: Ritual) -> Iterator[Switch]:
    if mythos_cards(game):
        yield Switch(REAL_MYTHOS_DECK, "Mythos deck", "Kadath's", "on the table", mythos_changes_hands())
    if episode(game).discovery_cards:
        yield Switch(REAL_DISCOVERY_DECK, "Discovery deck", "Kadath's", "on the table")
    yield Switch(TRACK_INVESTIGATORS, "Track the investigators")
    yield Switch(TRACK_ENEMIES, "Track enemies and fire", changed=clear_enemies())
    yield Switch(KADATHS_DICE, "Dice", "on the table", "Kadath's")


@steps.does
def clear_enemies(game: Ritual) -> None:
    game.state.enemies, game.state.fire_on_map = {}, 0


@steps.does
def mythos_changes_hands(game: Ritual) -> None:
    if not holds_mythos(game):
        discards = [name_of(game, card) for card in game.state.discards]
        lines = ["Shuffle the real Mythos cards into a deck.", *(f"In the discards: {card}." for card in discards)]
        game.then(notice("real-deck", "Mythos deck", lines))
    game.then(deal_mythos_deck())


def box_actions(game: Ritual) -> Iterator[Option]:
    yield Option("copy-red-space", "Say which space is the first red one", copy_red_space(), group="Your box")
    if is_summoned(game):
        yield Option("copy-health", "Say what health this stage has", copy_health(), group="Your box")
    yield Option("apply-box", "Apply the box file to this game", apply_box(), group="Your box")


@steps.asks
def copy_red_space(game: Ritual) -> Prompt:
    options = number_options(range(2, TRACK_SPACES + 1), keep_red_space)
    return picker("copy-red-space", "Red space", ["Counting the start as 1, which is the first red space?"], options)


@steps.does
def keep_red_space(game: Ritual, space: int) -> None:
    game.copy_to_box(space, "track", "first-red-space")
    game.emit("copied", f"The first red space is {space}.", space=space)


@steps.asks
def copy_health(game: Ritual) -> Prompt:
    options = number_options(range(1, MOST_HEALTH + 1), keep_health)
    return picker("copy-health", "Health", [f"What health is printed on stage {game.state.stage}?"], options)


@steps.does
def keep_health(game: Ritual, health: int) -> None:
    game.copy_to_box(health, "elder-ones", game.state.elder_one, "stages", game.state.stage, "health")
    game.then(wound_elder_one(0))


@steps.does
def apply_box(game: Ritual) -> None:
    state, box = game.state, game.shelf()
    stages = box.elder_ones[state.elder_one].stages if state.elder_one in box.elder_ones else {}
    missing = [f"{state.elder_one}'s stage {state.stage}"] * (state.stage not in stages)
    missing += [f"episode {state.episode}"] * (state.episode not in box.episodes)
    missing += [id for id, figures in state.enemies.items() if figures and id not in box.enemies]
    if missing:
        raise Refused(f"The box file no longer has {listed(missing)}, which this game uses. Put that back first.")
    mythos, discovery, insanity = mythos_cards(game), episode(game).discovery_cards, game.box.insanity_cards
    game.box = box
    game.emit("box-applied", "This game now uses the box file as it stands.")
    if mythos != mythos_cards(game):
        game.then(deal_mythos_deck())
    if [card.copies for card in discovery] != [card.copies for card in episode(game).discovery_cards]:
        state.discovery_deck = None
    places = {card.name: place for place, card in enumerate(box.insanity_cards)}
    for investigator in state.team:
        if investigator.insanity is not None:
            investigator.insanity = places.get(insanity[investigator.insanity].name)
