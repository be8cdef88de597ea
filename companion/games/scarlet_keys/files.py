"""The guide's files. They are rules, so they ship with the code and are in no box or save."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import TypeVar

import msgspec

from companion.engine.words import titled
from companion.games.scarlet_keys.vocabulary import File, Names

T = TypeVar("T")

_GUIDE = files(__package__) / "guide"

FILES = sorted(name for each in _GUIDE.iterdir() if (name := each.name.removesuffix(".toml"))[0].isdigit())
PROLOGUE, REPORTS, SIDE_STORY = "05-a", "status-reports", "side-story"


def _read(name: str, kind: type[T]) -> T:
    return msgspec.convert(tomllib.loads((_GUIDE / f"{name}.toml").read_text("utf-8")), kind)


@cache
def guide(file: str) -> File:
    return _read(file, File)


@cache
def names() -> Names:
    return _read("names", Names)


def number_of(file: str) -> str:
    return file.upper().lstrip("0") if file in FILES else ""


def heading_of(passage: str) -> str:
    """As the guide prints it, near enough to find."""
    if passage.startswith("no-resolution"):
        return passage.replace("-", " ").capitalize()
    first, *rest = titled(passage).split()
    return " ".join([first, *(word.lower() if word in ("A", "And", "Of", "On", "The") else word for word in rest)])
