import pytest
from hypothesis import settings

from companion.home import Home

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("KADATH_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return Home.find()
