"""Bringing a save of version 1 up to version 2."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from companion.engine.shipped import shipped_toml

Tables = dict[str, Any]


def to_version_2(state: Tables, box: Tables) -> None:
    _add_progress(state)
    _add_community_figures(box)
    for investigator in state.get("team", []):
        investigator["stress"] = min(investigator.get("stress", 0), box["investigator"]["stress"])


def _add_progress(state: Tables) -> None:
    """Version 1 told how far set-up and the turn had come only by its pending steps."""
    pending = [step[0] for step in state.get("steps", [])]
    state["mythos_dealt"] = bool(state.get("turn")) or "deal-mythos-deck" not in pending
    state["mythos_in_hand"] = pending.count("ask-symbol")
    state["discards_checked"] = bool(state.get("turn")) and "check-mythos-discards" not in pending
    stirs = [step[1] for step in state.get("steps", []) if step[0] == "elder-one-stirs"]
    state["shuffle_due"] = "advanced-by-hand" in pending or any(advance for advance, _ in stirs)
    state["summoned_with_advance"] = any(advance and summoned for advance, summoned in stirs)


@cache
def _shipped() -> Tables:
    """Each undo in an old save is migrated too."""
    return shipped_toml(__package__, "data/community.toml")


def _add_community_figures(box: Tables) -> None:
    """A save carries its own box. Only what players entered stands against today's figures."""
    origins = box.setdefault("origins", {})
    for path, value in _figures(_shipped()):
        if origins.get(".".join(path)) != "yours":
            table = box
            for key in path[:-1]:
                table = table.setdefault(key, {})
            table[path[-1]], origins[".".join(path)] = value, "community"


def _figures(table: Tables, *path: str) -> Iterator[tuple[tuple[str, ...], object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _figures(value, *path, key)
        else:
            yield (*path, key), value
