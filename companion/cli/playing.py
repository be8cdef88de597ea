"""Running a game in one of the three modes."""

import io
import sys
from typing import Literal

import click

from companion.ui.clerk import Clerk
from companion.ui.navigator import Navigator

Mode = Literal["screen", "text", "json"]


def mode_of(text: bool, json: bool) -> Mode:
    if text and json:
        raise click.UsageError("Give --text or --json, not both.")
    if not (text or json or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise click.UsageError("The full screen needs a terminal. Use 'kadath new' or 'resume' with --text or --json.")
    return "text" if text else "json" if json else "screen"


def play(nav: Navigator, mode: Mode) -> None:
    try:
        _on_screen(nav) if mode == "screen" else _in_lines(nav, mode)
    finally:
        nav.sit_at(None)


def _on_screen(nav: Navigator) -> None:
    from companion.ui.screen.app import Kadath  # the line modes start sooner without Textual

    clerk = Clerk(nav)
    Kadath(clerk).run()
    if clerk.failure:
        raise clerk.failure


def _in_lines(nav: Navigator, mode: Mode) -> None:
    from companion.ui.lines import JsonDialogue, TextDialogue, read_lines

    assert nav.table
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    dialogue = (JsonDialogue if mode == "json" else TextDialogue)(nav.table, sys.stdout)
    dialogue.tell()
    for line in read_lines(sys.stdin.buffer):
        dialogue.hear(line)
        if dialogue.closed:
            return
