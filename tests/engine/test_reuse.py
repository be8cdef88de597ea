import pytest

from companion.engine.chance import Chance
from companion.engine.components import Components
from companion.engine.names import Seated
from companion.engine.play import Play
from companion.engine.reuse import Nested, reused


def seated():
    return Play(Seated(chance=Chance(1), names=["Ann"]), Components())


def test_work_is_done_again_only_when_a_field_that_it_read_or_the_box_has_changed():
    runs = []

    @reused
    def greetings(game):
        runs.append(1)
        return [f"Hello, {name}" for name in game.state.names] if game.is_on("polite") else []

    game = seated()
    assert greetings(game) == ()
    game.state.names.append("Bo")  # not read so far
    assert (greetings(game), len(runs)) == ((), 1)
    game.state.switches.append("polite")
    assert greetings(game) == ("Hello, Ann", "Hello, Bo")
    game.state.chance.below("dice", 6)
    assert (len(greetings(game)), len(runs)) == (2, 2)
    game.state.names.pop()
    assert greetings(game) == ("Hello, Ann",)
    greetings(Play(game.state, Components()))
    assert len(runs) == 4


def test_an_outer_piece_of_work_rests_on_what_an_inner_one_reused():
    names = reused(lambda game: list(game.state.names))
    shouts = reused(lambda game: [name.upper() for name in names(game)])
    game = seated()
    names(game)
    assert shouts(game) == ("ANN",)
    game.state.names.append("Bo")
    assert shouts(game) == ("ANN", "BO")


class Visit(Nested):
    room: int = 1
    steps: int = 0


class Visiting(Seated, kw_only=True):
    visit: Visit | None = None


@pytest.mark.parametrize("is_within_other_work", [False, True])
def test_a_nested_part_is_watched_field_by_field_and_may_come_and_go(is_within_other_work):
    runs = []

    @reused
    def room(game):
        runs.append(1)
        return [game.state.visit.room] if game.state.visit else []

    asked = reused(room) if is_within_other_work else room
    game = Play(Visiting(chance=Chance(1)), Components())
    assert asked(game) == ()
    game.state.visit = Visit()
    assert asked(game) == (1,)
    game.state.visit.steps += 1
    assert (asked(game), len(runs)) == ((1,), 2)
    game.state.visit.room = 5
    assert asked(game) == (5,)
    game.state.visit = None
    assert asked(game) == ()


def test_work_that_only_asks_whether_a_part_is_there_sees_it_go():
    is_visiting = reused(lambda game: [game.state.visit is not None])
    game = Play(Visiting(chance=Chance(1), visit=Visit()), Components())
    assert is_visiting(game) == (True,)
    game.state.visit = None
    assert is_visiting(game) == (False,)


def test_a_result_that_would_read_an_old_state_later_fails_loudly():
    [late] = reused(lambda game: [lambda: game.state.names])(seated())
    with pytest.raises(RuntimeError, match="kept hold of its game"):
        late()
