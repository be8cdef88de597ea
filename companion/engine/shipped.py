"""The TOML files that ship inside a game's package."""

import pkgutil
import tomllib
from typing import Any


def shipped_toml(package: str, path: str) -> dict[str, Any]:
    # Not importlib.resources, which would load zipfile before the first frame.
    data = pkgutil.get_data(package, path)
    assert data is not None, f"{package} is not installed as files"
    return tomllib.loads(data.decode())
