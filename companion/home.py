"""Where the user's files are."""

import os
from pathlib import Path
from typing import NamedTuple, Self


class Home(NamedTuple):
    config: Path
    data: Path
    logs: Path

    @classmethod
    def at(cls, folder: Path) -> Self:
        return cls(folder, folder, folder / "logs")

    @classmethod
    def find(cls) -> Self:
        if folder := os.environ.get("KADATH_HOME"):
            return cls.at(Path(folder).expanduser().absolute())
        from platformdirs import PlatformDirs

        usual = PlatformDirs("kadath", appauthor=False)
        return cls(usual.user_config_path, usual.user_data_path, usual.user_log_path)

    @property
    def box(self) -> Path:
        return self.config / "box.toml"

    @property
    def hardware(self) -> Path:
        return self.config / "hardware.toml"

    @property
    def saves(self) -> Path:
        return self.data / "saves"
