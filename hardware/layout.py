"""Which LEDs each lamp has."""

from collections.abc import Iterable, Mapping, Sequence

Layout = Mapping[str, Sequence[int]]


def in_order(groups: Iterable[Sequence[str]]) -> Layout:
    """One LED for each lamp, from the start of the strip."""
    return {lamp: (led,) for led, lamp in enumerate(lamp for group in groups for lamp in group)}
