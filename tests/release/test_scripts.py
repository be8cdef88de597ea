"""Scripts and saves from the release play as they did."""

import re
from functools import cache
from importlib import import_module

import pytest

from tests.commands import kadath, objects
from tests.release.recordings import GAMES, read_script, script_names
from tests.release.replaying import replay
from tests.release.sitting import Sitting, lay_out, scratch_home


def package(game):
    return game.replace("-", "_")


def recordings(prefix=""):
    return [
        pytest.param(game, name, id=f"{package(game)}-{name}")
        for game in GAMES
        for name in script_names(game)
        if name.startswith(prefix)
    ]


def corrections(game):
    return import_module(f"tests.release.corrections.{package(game)}").CORRECTIONS


@cache
def replayed(game, name):
    script = read_script(game, name)
    with scratch_home() as home, Sitting(script, home) as sitting:
        return replay(script, sitting.replies(), corrections(game))


def check(result):
    if result.failure:
        pytest.fail(result.failure, pytrace=False)


def uncorrected_script(game):
    """One that has a box file if any has, and as many lines as possible."""
    scripts = [read_script(game, name) for name in script_names(game) if name.startswith("script-")]
    scripts.sort(key=lambda script: (bool(script.box_file), len(script.lines)), reverse=True)
    return next(script for script in scripts if not replayed(game, script.name).used)


def new_game(script):
    flags = [word for flag, value in script.flags.items() for word in (f"--{flag}", value)]
    return "new", script.game, "--seed", script.seed, *flags


@pytest.mark.parametrize(("game", "name"), recordings())
def test_a_recording_replays(game, name):
    check(replayed(game, name))


@pytest.mark.parametrize("game", GAMES, ids=package)
def test_every_correction_is_needed(game):
    reasons = [correction.reason for correction in corrections(game)]
    assert len(set(reasons)) == len(reasons), "Give each correction a reason of its own."
    unused = set(reasons)
    for name in script_names(game):
        if unused:
            unused -= replayed(game, name).used
    assert not unused, "No recording needs these corrections. Remove them."


@pytest.mark.parametrize("game", GAMES, ids=package)
def test_a_script_replays_through_the_command_in_json_mode(game, home):
    script = uncorrected_script(game)
    lay_out(script, home)
    check(replay(script, objects(*new_game(script), lines=script.lines), []))


def test_a_json_line_keeps_its_order_for_a_script_that_matches_text(home):
    released = ["events", "prompt", "actions", "view", "lights", "outcome", "error", "warning"]
    [told] = objects("new", "deep-madness")
    assert [key for key in told if key in released] == released


@pytest.mark.parametrize("game", GAMES, ids=package)
def test_a_script_replays_through_the_command_in_text_mode(game, home):
    script = uncorrected_script(game)
    lay_out(script, home)
    done = kadath(*new_game(script), "--text", lines=script.lines)
    assert done.returncode == 0, done.stderr
    defaults = re.findall(r"^  (\S+): .* \(Enter\)$", done.stdout, re.MULTILINE)
    assert defaults == [reply["prompt"]["default"] for reply in script.replies], script.name
    refusals = re.findall("^Refused: ", done.stdout, re.MULTILINE)
    assert len(refusals) == len([reply for reply in script.replies if reply["refused"]]), script.name


@pytest.mark.parametrize(("game", "name"), recordings("sqlite-"))
def test_a_save_left_on_a_page_resumes_through_the_command(game, name, home):
    script = read_script(game, name)
    lay_out(script, home)
    check(replay(script, objects("resume", lines=script.lines), corrections(game)))
