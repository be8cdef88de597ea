"""Correcting the log by hand."""

from collections.abc import Iterator

from companion.engine.prompt import CANCEL, Option, Prompt, Step, number_options, picker
from companion.games.scarlet_keys.components import BOXES
from companion.games.scarlet_keys.files import names
from companion.games.scarlet_keys.investigators import typed_text
from companion.games.scarlet_keys.keys import bearer_id, bearer_name, bind
from companion.games.scarlet_keys.log import add_tally, cross_off, owe_bonus, record
from companion.games.scarlet_keys.news import by_hand, quietly
from companion.games.scarlet_keys.state import Bearer, Campaign, steps
from companion.games.scarlet_keys.time_track import SYMBOLS, catch_up, mark_time, write_symbol
from companion.games.scarlet_keys.travel import is_embarking, lock, may_stop_at, unlock

GROUP = "Campaign log"


def correction_actions(game: Campaign) -> Iterator[Option]:
    state = game.state
    actions = [
        ("record", "Record an entry (lists them all: spoilers)", record_which(), True),
        ("cross-off", "Cross an entry off", cross_off_which(), state.entries),
        ("erase", "Erase an entry, note or bonus", erase_which(), _erasable(game)),
        ("note", "Write a note", write_what("note"), True),
        ("bonus", "Owe a bonus at the next scenario", write_what("bonus"), True),
        ("tally", "Change a tally", tally_which(), True),
        ("bearer", "Change a Key's bearer", which_key(), True),
        ("places", "Open or close a place", which_place(), True),
        ("mark-time", "Mark 1 time", by_hand(mark_time(1)), state.time < BOXES),
        ("erase-time", "Erase 1 time (its reports stay read)", erase_time(), 0 < state.time < BOXES),
        ("symbol", "Move a written-in symbol", which_symbol(), state.written),
        ("relocate", "Say where the group is", relocate_where(), is_embarking(game)),
    ]
    yield from (Option(id, label, step, group=GROUP) for id, label, step, open in actions if open)
    yield Option("apply-box", "Apply the box file to this campaign", apply_box(), group="Settings")


@steps.asks
def record_which(game: Campaign) -> Prompt:
    entries = sorted(names().entries.items(), key=lambda entry: entry[1])
    options = [Option(id, text, record(id)) for id, text in entries if id not in game.state.entries]
    return picker("record", "Record", ["Which entry?"], quietly(options))


@steps.asks
def cross_off_which(game: Campaign) -> Prompt:
    options = [Option(id, names().entries[id], cross_off(id)) for id in game.state.entries]
    return picker("cross-off", "Cross off", ["Which entry?"], quietly(options))


def _erasable(game: Campaign) -> list[tuple[str, int, str]]:
    lists = {name: getattr(game.state, name) for name in ("entries", "crossed_off", "notes", "bonuses")}
    return [(name, place, text) for name, texts in lists.items() for place, text in enumerate(texts)]


@steps.asks
def erase_which(game: Campaign) -> Prompt:
    options = [
        Option(
            f"line-{n}",
            names().entries.get(text, text) + " (crossed off)" * (name == "crossed_off"),
            erase(name, place),
        )
        for n, (name, place, text) in enumerate(_erasable(game), 1)
    ]
    return picker("erase", "Erase", ["Which line? It goes as if it had never been written."], options)


@steps.does
def erase(game: Campaign, name: str, place: int) -> None:
    text = getattr(game.state, name).pop(place)
    game.emit("erase", f"Erased: {names().entries.get(text, text)}.", line=text)


@steps.asks
def write_what(game: Campaign, kind: str) -> Prompt:
    def write(text: str) -> Step:
        return note(typed_text(text)) if kind == "note" else by_hand(owe_bonus(typed_text(text)))

    return Prompt(kind, kind.title(), ["What does it say?"], [CANCEL], allows_actions=False, typed=write)


@steps.does
def note(game: Campaign, text: str) -> None:
    game.state.notes.append(text)
    game.emit("note", f"Note: {text}", note=text)


@steps.asks
def tally_which(game: Campaign) -> Prompt:
    options = [Option(f"add-{id}", f"{name} +1", add_tally(id, 1)) for id, name in names().tallies.items()]
    options += [
        Option(f"take-{id}", f"{names().tallies[id]} -1", add_tally(id, -1))
        for id, n in game.state.tallies.items()
        if n
    ]
    return picker("tally", "Tally", ["Which one?"], quietly(options))


@steps.asks
def which_key(game: Campaign) -> Prompt:
    return picker(
        "key", "Keys", ["Which Key?"], [Option(id, name, which_bearer(id)) for id, name in names().keys.items()]
    )


@steps.asks
def which_bearer(game: Campaign, key: str) -> Prompt:
    bearers: list[Bearer] = [*range(len(game.state.team)), *names().members]
    options = quietly(Option(bearer_id(bearer), bearer_name(game, bearer), bind(key, bearer)) for bearer in bearers)
    return picker(
        "bearer", "Bearer", [f"Who bears {names().keys[key]}?"], [*options, Option("nobody", "Nobody", unbind(key))]
    )


@steps.does
def unbind(game: Campaign, key: str) -> None:
    game.state.keys.pop(key, None)
    game.state.stolen.pop(key, None)
    game.emit("key", f"Nobody bears {names().keys[key]}.", key=key, bearer=None)


@steps.asks
def which_place(game: Campaign) -> Prompt:
    options = [
        Option(id, f"Close {place.name}", lock(id))
        if may_stop_at(game, id)
        else Option(id, f"Open {place.name}", unlock(id))
        for id, place in game.box.places.items()
    ]
    return picker("place", "Places", ["Which one?"], quietly(options))


@steps.does
def erase_time(game: Campaign) -> None:
    game.state.time -= 1
    game.emit("time", f"Time is back to {game.state.time}.", marked=-1, time=game.state.time)


@steps.asks
def which_symbol(game: Campaign) -> Prompt:
    options = [Option(name, f"{SYMBOLS[name]} ({name})", symbol_where(name)) for name in game.state.written]
    return picker("symbol", "Symbol", ["Which one?"], options)


@steps.asks
def symbol_where(game: Campaign, name: str) -> Prompt:
    now = game.state.time
    options = number_options(range(1, BOXES + 1), lambda box: by_hand(write_symbol(name, box - now), catch_up()))
    return picker("symbol-box", "Symbol", ["Under which box?"], options)


@steps.asks
def relocate_where(game: Campaign) -> Prompt:
    options = [Option(id, place.name, relocate(id)) for id, place in game.box.places.items()]
    return picker("relocate", "Where?", ["The group embarks from there, without stopping or marking time."], options)


@steps.does
def relocate(game: Campaign, id: str) -> None:
    game.state.location = id
    game.emit("relocate", f"The group is in {game.box.places[id].name}.", location=id)


@steps.does
def apply_box(game: Campaign) -> None:
    box = game.shelf()
    game.use_box(box, sorted(game.box.places.keys() - box.places.keys()))
    game.then(by_hand(catch_up()))
