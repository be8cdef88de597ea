"""What the symbol tokens do in this scenario. That is printed on cards, so players enter it."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.odds import NO_ODDS
from companion.engine.prompt import Option, Prompt, picker
from companion.games.scarlet_keys.bag import sealed, token_name
from companion.games.scarlet_keys.components import SYMBOLS
from companion.games.scarlet_keys.state import Campaign, is_playing, scenario, steps

VALUED = (*SYMBOLS, "elder-sign")


class Effect(NamedTuple):
    modifier: int = 0
    again: bool = False
    fails: bool = False

    @property
    def label(self) -> str:
        if self.fails:
            return "fail"
        number = f"{self.modifier:+}" if self.modifier else "0"
        return f"{number} and draw another".removeprefix("0 and ") if self.again else number


EFFECTS = (
    {f"{'minus' if n < 0 else 'plus'}-{abs(n)}" if n else "0": Effect(n) for n in (*range(0, -11, -1), *range(1, 6))}
    | {"again": Effect(again=True)}
    | {f"minus-{n}-again": Effect(-n, again=True) for n in range(1, 5)}
    | {"fail": Effect(fails=True)}
)
ASSUMED = dict.fromkeys(SYMBOLS, Effect(-2)) | {"elder-sign": Effect(1)}


def symbol_actions(game: Campaign) -> Iterator[Option]:
    if is_playing(game) and not game.is_on(NO_ODDS.id):
        present = [token for token in VALUED if token in (*game.state.bag, *sealed(game))]
        if present:
            yield Option("symbol-values", "Enter the symbols' values", ask_symbol(present), group="Chaos bag")


@steps.asks
def ask_symbol(game: Campaign, tokens: list[str]) -> Prompt:
    token, *rest = tokens
    onward = [ask_symbol(rest)] * bool(rest)
    entered = scenario(game).symbols.get(token)
    options = [Option("keep", f"Keep {EFFECTS[entered].label}" if entered else "Skip", *onward)]
    options += [Option(id, it.label.capitalize(), set_symbol(token, id), *onward) for id, it in EFFECTS.items()]
    return picker("symbol-value", token_name(token), ["What does it do in this scenario? It is for the odds."], options)


@steps.does
def set_symbol(game: Campaign, token: str, effect: str) -> None:
    scenario(game).symbols[token] = effect
    game.emit("symbol-value", f"{token_name(token)}: {EFFECTS[effect].label}.", token=token, value=effect)
