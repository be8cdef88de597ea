from fractions import Fraction

import pytest

from tests.commands import kadath, objects
from tests.tables import start, until

pytestmark = pytest.mark.usefixtures("home")


def test_the_fixed_form():
    (told,) = objects("odds", "death-may-die", "--standard", 3, "--bonus", 2)
    assert told["successes"] == ["1/32", "5/32", "5/16", "5/16", "5/32", "1/32"]
    assert told["tentacles"] == ["8/27", "4/9", "2/9", "1/27"]
    assert all(sum(map(Fraction, chances)) == 1 for chances in told.values())


@pytest.mark.parametrize("game", ["deep-madness", "death-may-die", "scarlet-keys"])
def test_odds_need_no_running_game_and_start_none(home, game):
    assert "█" in kadath("odds", game).stdout
    assert "--" in kadath("odds", game, "--topics").stdout
    assert not home.saves.exists()


def test_a_forecast_comes_from_a_game_that_is_still_open(home):
    table = until(start(home), "activate")
    assert table.topics()[0].title in kadath("odds", "deep-madness", "--save", "latest").stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["death-may-die", "--standard", "1000000"], "The limit is"),
        (["death-may-die", "--standard", "-1"], "The limit is"),
        (["death-may-die", "--standard", "three"], "The limit is"),
        (["death-may-die", "--standrad", "3"], "Did you mean 'standard'"),
        (["death-may-die", "--bonus"], "needs a value"),
        (["scarlet-keys", "--visit", "rome,tokio"], "Did you mean 'tokyo'"),
        (["deep-madness", "--save", "7"], "not a game of Deep Madness"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_with_the_mend(words, said):
    done = kadath("odds", *words)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
