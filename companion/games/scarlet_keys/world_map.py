"""The travel map, drawn in text from where the cities really are."""

from companion.engine.display import Line, Panel, Span
from companion.games.scarlet_keys.components import TRIANGLE
from companion.games.scarlet_keys.routes import neighbours
from companion.games.scarlet_keys.state import Campaign
from companion.games.scarlet_keys.travel import destinations

WIDTH, HEIGHT = 71, 8
# A short name, and the column and row where it starts.
SPOTS = {
    "anchorage": ("Anchor", 0, 0),
    "reykjavik": ("Reykj", 23, 0),
    "stockholm": ("Stockh", 35, 0),
    "moscow": ("Moscow", 45, 0),
    "tunguska": ("Tungus", 56, 0),
    "arkham": ("Arkham", 13, 1),
    "london": ("London", 27, 1),
    "venice": ("Venice", 37, 1),
    "kabul": ("Kabul", 50, 1),
    "tokyo": ("Tokyo", 64, 1),
    "san-francisco": ("SanFr", 0, 2),
    "bermuda": ("Bermud", 18, 2),
    "monte-carlo": ("Monte", 29, 2),
    "rome": ("Rome", 37, 2),
    "constantinople": ("Const", 44, 2),
    "kathmandu": ("Kathm", 54, 2),
    "shanghai": ("Shangh", 62, 2),
    "new-orleans": ("NewOr", 2, 3),
    "ybor-city": ("Ybor", 10, 3),
    TRIANGLE: ("Triang", 17, 3),
    "marrakesh": ("Marrak", 28, 3),
    "alexandria": ("Alexan", 39, 3),
    "hong-kong": ("HongK", 62, 3),
    "havana": ("Havana", 7, 4),
    "san-juan": ("SanJu", 19, 4),
    "cairo": ("Cairo", 41, 4),
    "bombay": ("Bombay", 50, 4),
    "quito": ("Quito", 10, 5),
    "lagos": ("Lagos", 31, 5),
    "kuala-lumpur": ("Kuala", 55, 5),
    "manokwari": ("Manok", 64, 5),
    "rio-de-janeiro": ("Rio", 22, 6),
    "nairobi": ("Nairob", 41, 6),
    "perth": ("Perth", 56, 6),
    "buenos-aires": ("Buenos", 14, 7),
    "sydney": ("Sydney", 63, 7),
}


def world_map(game: Campaign) -> Panel:
    """Each place that can be stopped at has its cost. Dots are the paths from here."""
    state, routes = game.state, destinations(game)
    cells = [[Span(" ")] * WIDTH for _ in range(HEIGHT)]
    shown = {id: spot for id, spot in SPOTS.items() if id != TRIANGLE or id in state.unlocked}
    for other in neighbours(game.box.places)[state.location] if state.location in shown else ():
        if other in shown:
            _dot(cells, shown[state.location][1:], shown[other][1:])
    for id, (name, column, row) in shown.items():
        if id == state.location:
            label = Span(f"[{name[:5]}]", "now")
        elif id in routes:
            label = Span(f"{name}{routes[id].time}", "good" if game.box.places[id].file else "plain")
        else:
            label = Span(name.lower(), "quiet")
        cells[row][column : column + len(label.text)] = [label, *[Span("")] * (len(label.text) - 1)]
    return Panel("Map", [_joined(row) for row in cells], drawing=True)


def _dot(cells: list[list[Span]], start: tuple[int, int], end: tuple[int, int]) -> None:
    (left, top), (right, bottom) = start, end
    if abs(right - left) > WIDTH / 2:  # it crosses the Pacific
        right += WIDTH if right < left else -WIDTH
    dots = max(abs(right - left), abs(bottom - top))
    for dot in range(1, dots):
        row, column = round(top + (bottom - top) * dot / dots), round(left + 2 + (right - left) * dot / dots)
        cells[row][column % WIDTH] = Span("·", "next")


def _joined(row: list[Span]) -> list[Line]:
    runs: list[Span] = []
    for cell in filter(lambda cell: cell.text, row):
        if runs and runs[-1].tone == cell.tone:
            runs[-1] = Span(runs[-1].text + cell.text, cell.tone)
        else:
            runs.append(cell)
    return list(runs)
