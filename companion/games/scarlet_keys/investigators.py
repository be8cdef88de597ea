"""Each investigator's part of the log, and replacing one who is killed or driven insane."""

from collections.abc import Iterator
from typing import Literal

from companion.engine.display import Span
from companion.engine.errors import Refused
from companion.engine.names import ask_name, seat_id
from companion.engine.prompt import CANCEL, Option, Prompt, Step
from companion.games.scarlet_keys.keys import find_bearer
from companion.games.scarlet_keys.log import add_card
from companion.games.scarlet_keys.news import by_hand, say, show, tell
from companion.games.scarlet_keys.state import Campaign, Investigator, steps

LONGEST_TEXT = 200


def describe(its: Investigator) -> str:
    parts = [
        f"{its.earned - its.spent} XP to spend ({its.earned} earned)",
        f"trauma {its.physical} physical, {its.mental} mental",
    ]
    return "; ".join([*filter(None, [its.fate]), *parts, *its.cards])


def typed_text(text: str) -> str:
    if not 0 < len(text) <= LONGEST_TEXT:
        raise Refused(f"That is {len(text)} characters. Type 1 to {LONGEST_TEXT}.")
    return text


def investigator_actions(game: Campaign) -> Iterator[Option]:
    for seat, name in enumerate(game.state.names):
        yield Option(f"sheet-{seat + 1}", f"{name}: experience, trauma, cards", open_sheet(seat), group="Investigators")


@steps.asks
def open_sheet(game: Campaign, seat: int) -> Prompt:
    changes = [Option(id, label, step, open_sheet(seat), stays=True) for id, label, step in _changes(game, seat)]
    lines = [Span(describe(game.state.team[seat]), "strong")]
    return Prompt("sheet", game.state.names[seat], lines, [Option("done", "Done"), *changes], allows_actions=False)


def _changes(game: Campaign, seat: int) -> Iterator[tuple[str, str, Step]]:
    its = game.state.team[seat]
    if its.earned > its.spent:
        yield "spend", "Spend 1 XP", change(seat, "spent", 1)
        yield "lose-xp", "Earn 1 XP less", change(seat, "earned", -1)
    if its.spent:
        yield "refund", "Spend 1 XP less", change(seat, "spent", -1)
    yield "earn", "Earn 1 XP", change(seat, "earned", 1)
    for trauma in ("physical", "mental"):
        yield trauma, f"1 {trauma} trauma", change(seat, trauma, 1)
        if getattr(its, trauma):
            yield f"heal-{trauma}", f"Heal 1 {trauma}", change(seat, trauma, -1)
    yield "add-card", "Add a story card", name_card(seat)
    for place, card in enumerate(its.cards):
        yield f"drop-card-{place + 1}", f"Remove {card}", drop_card(seat, place)
    if seat != game.state.lead:
        yield "lead", "Become the lead", take_lead(seat)
    yield "rename", "Rename", ask_name(seat)
    if its.fate:
        yield "alive", f"Not {its.fate} after all", by_hand(meet_fate(seat, ""))
    else:
        yield "killed", "Killed", by_hand(meet_fate(seat, "killed"))
        yield "insane", "Driven insane", by_hand(meet_fate(seat, "insane"))


@steps.does
def change(game: Campaign, seat: int, what: str, more: int) -> None:
    its = game.state.team[seat]
    setattr(its, what, getattr(its, what) + more)
    game.emit(
        "investigator", f"{game.state.names[seat]}: {describe(its)}.", who=seat_id(seat), **{what: getattr(its, what)}
    )


@steps.asks
def name_card(game: Campaign, seat: int) -> Prompt:
    def add(card: str) -> Step:
        return by_hand(add_card([seat], typed_text(card)))

    return Prompt("card-name", "Story card", ["What is it called?"], [CANCEL], allows_actions=False, typed=add)


@steps.does
def drop_card(game: Campaign, seat: int, place: int) -> None:
    card = game.state.team[seat].cards.pop(place)
    game.emit("card-lost", f"{card} leaves the deck of {game.state.names[seat]}.", card=card)


@steps.does
def take_lead(game: Campaign, seat: int) -> None:
    game.state.lead = seat
    game.emit("lead-investigator", f"{game.state.names[seat]} is the lead investigator.", who=seat_id(seat))


@steps.does
def meet_fate(game: Campaign, seat: int, fate: Literal["", "killed", "insane"]) -> None:
    game.state.team[seat].fate = fate
    tell(game, "fate", f"{game.state.names[seat]} is {fate or 'back'}.", who=seat_id(seat), fate=fate)


@steps.does
def replace_the_fallen(game: Campaign) -> None:
    """A newcomer starts with nothing, and the Keys of the fallen go to whoever the team chooses."""
    state = game.state
    fallen = [seat for seat, its in enumerate(state.team) if its.fate]
    for seat in fallen:
        state.fallen.append(f"{state.names[seat]} ({state.team[seat].fate})")
        say(game, f"{state.names[seat]} is replaced by a new investigator, with no experience.", "warning")
        state.team[seat] = Investigator()
        state.names[seat] = f"Newcomer {len(state.fallen)}"
    if fallen:
        game.then(show("replacement", "Newcomer"), *map(ask_name, fallen))
        game.then(*(find_bearer(key, False) for key, bearer in state.keys.items() if bearer in fallen))
