"""Concealed mini-cards. Kadath knows which is which; on the table, any face-down token marks each one."""

from collections.abc import Callable, Iterable, Iterator

from companion.engine.common import notice
from companion.engine.prompt import Option, Prompt, Step, number_options, picker
from companion.engine.words import counted, to_id
from companion.games.scarlet_keys.files import guide
from companion.games.scarlet_keys.state import Campaign, scenario, steps

DECOY = ""
LOCATIONS = 14
MOST_DECOYS = 9
OTHER_ENEMIES = ("Other enemy 1", "Other enemy 2", "Other enemy 3")


def location_name(game: Campaign, location: int) -> str:
    sheet = guide(game.state.file).scenario
    known = sheet.locations if sheet else []
    return known[location - 1] if location <= len(known) else f"Location {location}"


def _location_options(game: Campaign, locations: Iterable[int], chosen: Callable[[int], Step]) -> list[Option]:
    there = scenario(game).concealed
    return [
        Option(f"location-{n}", location_name(game, n) + (f" ({len(there[n])})" if n in there else ""), chosen(n))
        for n in sorted(locations)
    ]


def _set_aside(game: Campaign) -> list[str]:
    sheet = guide(game.state.file).scenario
    return [
        card for card in (*(sheet.mini_cards if sheet else ()), *OTHER_ENEMIES) if card not in scenario(game).shadows
    ]


def concealed_actions(game: Campaign) -> Iterator[Option]:
    group, now = "Mini-cards", scenario(game)
    if now.concealed:
        yield Option("expose", "Expose a mini-card", expose_where())
    yield Option("conceal", "Conceal an enemy, or add decoys", conceal_whom([]), group=group)
    if now.concealed:
        yield Option("move-mini-card", "Move one", move_from(), group=group)
        yield Option("redeal-mini-cards", "Shuffle them all, and deal again", redeal(), group=group)
    if now.shadows:
        yield Option("leave-shadows", "A card brings an enemy out", who_leaves(), group=group)


@steps.asks
def conceal_whom(game: Campaign, chosen: list[str]) -> Prompt:
    options = [
        Option(to_id(card), card, how_many_decoys([*chosen, card])) for card in _set_aside(game) if card not in chosen
    ]
    options += [Option("decoys", "Only decoys", how_many_decoys([]))] * (not chosen)
    return picker("conceal", "Conceal", ["Whose mini-card?"], options)


@steps.asks
def how_many_decoys(game: Campaign, enemies: list[str]) -> Prompt:
    options = number_options(range(not enemies, MOST_DECOYS + 1), lambda decoys: conceal(enemies, decoys))
    options += [Option("another", "Shuffle in another mini-card", conceal_whom(enemies))] * bool(enemies)
    return picker("decoys", "Decoys", ["With how many decoys?"], options)


@steps.does
def conceal(game: Campaign, enemies: list[str], decoys: int) -> None:
    scenario(game).shadows += enemies
    game.emit("conceal", f"{counted(len(enemies) + decoys, 'mini-card')} to place.", enemies=enemies, decoys=decoys)
    game.then(place_where([*enemies, *[DECOY] * decoys], []))


@steps.asks
def place_where(game: Campaign, cards: list[str], chosen: list[int]) -> Prompt:
    def choose(location: int) -> Step:
        places = [*chosen, location]
        return deal(cards, places) if len(places) == len(cards) else place_where(cards, places)

    lines = [f"Where does mini-card {len(chosen) + 1} of {len(cards)} go? Spread them evenly, the nearest first."]
    lines += [f"So far: {', '.join(location_name(game, location) for location in chosen)}."] * bool(chosen)
    options = _location_options(game, range(1, LOCATIONS + 1), choose)
    return Prompt("mini-card-place", "Where?", lines, options, must_choose=True, allows_actions=False)


@steps.does
def deal(game: Campaign, cards: list[str], places: list[int]) -> None:
    """Shuffled only once every place is chosen. A location's cards are shuffled whenever one is taken from it."""
    for card, location in zip(game.state.chance.shuffled("mini-cards", sorted(cards)), places, strict=True):
        scenario(game).concealed.setdefault(location, []).append(card)


def _take(game: Campaign, location: int) -> str:
    card = game.state.chance.pick("mini-cards", sorted(scenario(game).concealed[location]))
    _remove(game, location, card)
    return card


def _remove(game: Campaign, location: int, card: str) -> None:
    there = scenario(game).concealed
    there[location].remove(card)
    if not there[location]:
        del there[location]


@steps.asks
def expose_where(game: Campaign) -> Prompt:
    return picker("expose", "Expose", ["At which location?"], _location_options(game, scenario(game).concealed, expose))


@steps.does
def expose(game: Campaign, location: int) -> None:
    _exposed(game, location, _take(game, location))


def _exposed(game: Campaign, location: int, card: str) -> None:
    now, where = scenario(game), location_name(game, location)
    lines = [f"{card} is at {where}." if card else f"A decoy at {where}.", "Take 1 marker from there."]
    game.emit("expose", lines[0], enemy=card or None, location=location)
    if card:
        now.shadows.remove(card)
        if not any("decoy" not in other for other in now.shadows):
            now.concealed, now.shadows = {}, []
            lines.append("No enemy is left in the shadows: clear every other marker too.")
    game.then(notice("exposed", "Exposed!" if card and "decoy" not in card else "Decoy", lines))


@steps.asks
def who_leaves(game: Campaign) -> Prompt:
    options = [Option(to_id(card), card, bring_out(card)) for card in scenario(game).shadows]
    return picker("leave-shadows", "Exposed", ["Which enemy leaves the shadows?"], options)


@steps.does
def bring_out(game: Campaign, card: str) -> None:
    location = next(location for location, cards in scenario(game).concealed.items() if card in cards)
    _remove(game, location, card)
    _exposed(game, location, card)


@steps.asks
def move_from(game: Campaign) -> Prompt:
    return picker("move-from", "Move", ["From where?"], _location_options(game, scenario(game).concealed, pick_up))


@steps.does
def pick_up(game: Campaign, location: int) -> None:
    game.then(place_where([_take(game, location)], []))


@steps.does
def redeal(game: Campaign) -> None:
    now = scenario(game)
    game.then(place_where(sorted(card for cards in now.concealed.values() for card in cards), []))
    now.concealed = {}
