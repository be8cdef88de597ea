"""Saying which investigator does something."""

from collections.abc import Callable, Iterable, Iterator

from companion.engine.prompt import Option, Packed, Prompt, Step, picker, unpacked
from companion.games.deep_madness.row import active_investigator
from companion.games.deep_madness.state import Dive, investigator_name, steps


def investigator_options(game: Dive, whom: Iterable[str], chosen: Callable[[str], Step]) -> list[Option]:
    return [Option(who, investigator_name(game, who), chosen(who)) for who in whom]


def by_investigator(
    game: Dive, id: str, label: str, act: Callable[[str], Step], able: Iterable[str], group: str = ""
) -> Iterator[Option]:
    """An action that one of the able investigators takes: whoever's turn it is, or else whoever is named."""
    who, able = active_investigator(game), list(able)
    if who and who in able:
        yield Option(id, f"{investigator_name(game, who)}: {label[0].lower()}{label[1:]}", act(who), group=group)
    elif able:
        yield Option(id, label, ask_who(f"{label}. Who does it?", able, act), group=group)


def ask_who(question: str, whom: Iterable[str], act: Callable[[str], Step]) -> Step:
    return who_acts(question, {who: act(who).packed() for who in whom})


@steps.asks
def who_acts(game: Dive, question: str, acts: dict[str, Packed]) -> Prompt:
    return picker("who", "Who?", [question], investigator_options(game, acts, lambda who: unpacked(acts[who])))
