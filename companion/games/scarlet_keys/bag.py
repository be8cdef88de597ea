"""The chaos bag."""

from collections.abc import Callable, Iterable, Iterator

from companion.engine.errors import Refused
from companion.engine.prompt import Option, Prompt, Step, picker
from companion.engine.words import listed, titled
from companion.games.scarlet_keys.components import NUMBERS, TOKENS
from companion.games.scarlet_keys.log import earn
from companion.games.scarlet_keys.news import asked, by_hand, quietly, say, tell
from companion.games.scarlet_keys.state import Campaign, is_playing, scenario, steps

REAL_BAG = "real-bag"
CHAINED = ("bless", "curse")
CAPS = {"bless": 10, "curse": 10, "tablet": 4, "elder-thing": 4}
MOST_TOKENS = 80
SWAPS = {"trust": ("elder-thing", "tablet"), "deceive": ("tablet", "elder-thing")}


def token_name(token: str) -> str:
    return token if token in NUMBERS else titled(token)


def token_id(token: str) -> str:
    return token.replace("-", "minus-").replace("+", "plus-") if token in NUMBERS else token


def token_options(tokens: Iterable[str], chosen: Callable[[str], Step]) -> list[Option]:
    return [Option(token_id(token), token_name(token), chosen(token)) for token in TOKENS if token in set(tokens)]


def sealed(game: Campaign) -> list[str]:
    return game.state.scenario.sealed if game.state.scenario else []


def undrawn(game: Campaign) -> list[str]:
    left = list(game.state.bag)
    for token in game.state.scenario.drawn if game.state.scenario else ():
        left.remove(token)
    return left


def _is_capped(game: Campaign, token: str) -> bool:
    """Sealed tokens count."""
    return token in CAPS and [*game.state.bag, *sealed(game)].count(token) >= CAPS[token]


def _put(game: Campaign, *tokens: str) -> None:
    game.state.bag = sorted([*game.state.bag, *tokens], key=TOKENS.index)


def _take(game: Campaign, token: str) -> None:
    """One that has been drawn, if there is one."""
    game.state.bag.remove(token)
    if game.state.scenario and token in game.state.scenario.drawn:
        game.state.scenario.drawn.remove(token)


@steps.does
def add_token(game: Campaign, token: str) -> None:
    if len(game.state.bag) >= MOST_TOKENS:
        raise Refused(f"The bag holds {MOST_TOKENS} tokens at most. Remove one first.")
    _put(game, token)
    tell(game, "bag", f"Chaos bag: add 1 {token_name(token)}.", added=token, removed=None)


@steps.does
def remove_token(game: Campaign, token: str) -> None:
    if token in game.state.bag:
        _take(game, token)
    elif token in sealed(game):
        sealed(game).remove(token)
    else:
        return
    tell(game, "bag", f"Chaos bag: remove 1 {token_name(token)}.", added=None, removed=token)


@steps.does
def swap(game: Campaign, way: str) -> None:
    out, into = SWAPS[way]
    game.then(remove_token(out), earn(1) if _is_capped(game, into) else add_token(into))


@steps.asks
def raise_token(game: Campaign) -> Prompt | None:
    raised = dict(zip(NUMBERS[1:], NUMBERS, strict=False))
    options = [
        Option(token_id(token), f"{token} becomes {higher}", remove_token(token), add_token(higher))
        for token, higher in reversed(raised.items())
        if token in game.state.bag
    ]
    return asked(game, "raise-token", "Chaos bag", "Which number token goes up by 1?", options) if options else None


@steps.does
def draw_for_diagram(game: Campaign) -> None:
    if game.is_on(REAL_BAG) or not game.state.bag:
        say(game, "Draw a chaos token, and find its diagram in the guide. Draw again if none has it.")
        return
    token = game.state.chance.pick("bag", game.state.bag)
    text = f"The token is {token_name(token)}: find its diagram in the guide. If none has it, draw again afterwards."
    tell(game, "token", text, token=token)


@steps.does
def draw(game: Campaign) -> None:
    """A bless or a curse brings another token."""
    if not (left := undrawn(game)):
        game.emit("bag-empty", "No token is left in the bag.")
        return
    scenario(game).drawn.append(token := game.state.chance.pick("bag", left))
    game.emit("token", f"Token: {token_name(token)}.", token=token)
    game.then(*[draw()] * (token in CHAINED))


@steps.does
def return_tokens(game: Campaign) -> None:
    """The test is over: blesses and curses that came up leave the bag."""
    now = scenario(game)
    for token in filter(CHAINED.__contains__, now.drawn):
        game.state.bag.remove(token)
    now.drawn = []


@steps.does
def put_back(game: Campaign) -> None:
    scenario(game).drawn = []


@steps.does
def tidy_bag(game: Campaign) -> None:
    """After a scenario, sealed tokens return, and blesses and curses leave."""
    now = scenario(game)
    _put(game, *now.sealed)
    now.sealed, now.drawn = [], []
    game.state.bag = [token for token in game.state.bag if token not in CHAINED]


def bag_actions(game: Campaign) -> Iterator[Option]:
    group = "Chaos bag"
    if is_playing(game):
        for token in CHAINED:
            if not _is_capped(game, token):
                yield Option(token, f"Add 1 {token}", by_hand(add_token(token)), group=group, stays=True)
        if set(scenario(game).drawn) & set(CHAINED):
            yield Option("put-back", "Put all back, blesses and curses too", put_back(), group=group)
        yield Option("seal", "Seal a token", seal_which(), group=group)
        if sealed(game):
            yield Option("release", "Release a sealed token", release_which(), group=group)
    yield Option("add-token", "Add a token", add_which(), group=group)
    yield Option("remove-token", "Remove a token", remove_which(), group=group)


@steps.asks
def add_which(game: Campaign) -> Prompt:
    able = [token for token in TOKENS if not (token in CHAINED and (_is_capped(game, token) or not is_playing(game)))]
    return picker("add-token", "Add", ["Which token goes in?"], quietly(token_options(able, add_token)))


@steps.asks
def remove_which(game: Campaign) -> Prompt:
    return picker(
        "remove-token", "Remove", ["Which token comes out?"], quietly(token_options(game.state.bag, remove_token))
    )


@steps.asks
def seal_which(game: Campaign) -> Prompt:
    return picker("seal", "Seal", ["Which token is sealed on a card?"], token_options(game.state.bag, seal))


@steps.does
def seal(game: Campaign, token: str) -> None:
    _take(game, token)
    sealed(game).append(token)
    game.emit("seal", f"Sealed: {listed(map(token_name, sealed(game)))}.", token=token)


@steps.asks
def release_which(game: Campaign) -> Prompt:
    return picker("release", "Release", ["Which token goes back into the bag?"], token_options(sealed(game), release))


@steps.does
def release(game: Campaign, token: str) -> None:
    sealed(game).remove(token)
    _put(game, token)
    game.emit("release", f"{token_name(token)} is back in the bag.", token=token)
