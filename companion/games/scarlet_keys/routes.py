"""What a journey costs."""

from collections.abc import Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from companion.games.scarlet_keys.components import TRIANGLE, Place


class Route(NamedTuple):
    time: int
    via: tuple[str, ...]


def neighbours(places: Mapping[str, Place]) -> dict[str, list[str]]:
    paths = {id: set(place.paths) for id, place in places.items()}
    for id, place in places.items():
        for other in place.paths:
            paths[other].add(id)
    return {id: sorted(others) for id, others in paths.items()}


def routes_from(places: Mapping[str, Place], start: str) -> dict[str, Route]:
    """The cheapest way to stop at each other place. The two paths through a side story's site count as one."""
    paths = neighbours(places)
    # Leaving the Triangle starts from whichever corner is best, for nothing.
    corners = paths[start] if start == TRIANGLE else []
    frontier: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (corner,)) for corner in corners] or [(0, 0, (start,))]
    routes: dict[str, Route] = {}
    while frontier:
        time, stages, way = heappop(frontier)
        if (here := way[-1]) in routes:
            continue
        stopping = 0 if places[here].file else 1  # a site costs nothing to pass through
        routes[here] = Route(max(1, time + stopping), tuple(place for place in way[:-1] if place != start))
        for other in paths[here] if here != TRIANGLE else ():
            if other not in routes:
                cost = 1 if places[other].file else 0
                heappush(frontier, (time + cost, stages + 1, (*way, other)))
    routes.pop(start, None)
    return routes
