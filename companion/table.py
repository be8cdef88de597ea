"""The one writer: every answer, undo and redo is saved here, and only then shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from secrets import randbits
from typing import Any, NamedTuple, Self

import msgspec

from companion.engine.common import AnyPlay
from companion.engine.components import Components
from companion.engine.display import Heading, Panel
from companion.engine.errors import Refused
from companion.engine.game import AnyGame, Flags
from companion.engine.odds import NO_ODDS, Chart, Pressure, Settings, Topic
from companion.engine.play import Event, Outcome, Play
from companion.engine.prompt import Option, Prompt
from companion.games import load_game
from companion.home import Home
from companion.saves.folder import Save, Saves
from companion.saves.history import History, Snapshot, Summary


class Stale(Refused):
    """An answer to a prompt that is no longer the one showing."""


@dataclass(frozen=True)
class Moment:
    """All that a front end may know of a game at one prompt."""

    game: AnyGame
    revision: int
    prompt: Prompt
    actions: Sequence[Option]
    heading: Heading
    panels: Sequence[Panel]
    view: dict[str, Any]
    lights: dict[str, list[str]]
    outcome: Outcome | None
    events: Sequence[Event]
    played: str

    @classmethod
    def of(cls, game: AnyGame, play: AnyPlay, revision: int = 0, events: Sequence[Event] = ()) -> Self:
        prompt = game.prompt(play)
        played = game.played(play) if play.state.outcome else ""
        shown = game.heading(play), list(game.panels(play)), game.view(play), game.lit(play)
        return cls(game, revision, prompt, game.offered(play, prompt), *shown, play.state.outcome, events, played)

    @property
    def summary(self) -> Summary:
        return Summary(
            " · ".join(filter(None, self.heading)), self.outcome.result if self.outcome else None, self.played
        )


class Opening(NamedTuple):
    """A new game whose flags and box have passed, and that is not yet saved."""

    game: AnyGame
    play: AnyPlay
    box_file: str | None

    @classmethod
    def deal(cls, home: Home, id: str, flags: Flags, seed: int | None = None, box_file: Path | None = None) -> Self:
        game = load_game(id)
        play = game.start(_read_box(game, box_file or home.box), randbits(63) if seed is None else seed, flags)
        return cls(game, play, str(box_file.absolute()) if box_file else None)


class Table:
    def __init__(self, home: Home, save: Save, events: Sequence[Event] = ()) -> None:
        head = save.history.head()
        self.id = save.id
        self.game = load_game(head.game)
        self.box_file = Path(head.box_file) if head.box_file else home.box
        self.watchers: list[Callable[[Moment], None]] = []
        self.warning = ""  # about the last answer, which was taken all the same
        self._save = save
        self._step, self._last_step = head.cursor, save.history.last_step()
        self.play = self._restore(self._step)
        self._encoded_box: tuple[Components | None, bytes] = None, b""
        self.moment = Moment.of(self.game, self.play, 0, events)

    @classmethod
    def start(cls, home: Home, opening: Opening) -> Self:
        game, play, box_file = opening
        first = Snapshot(game.version, *map(msgspec.json.encode, (play.state, play.box, play.events)))
        return cls(home, Saves(home.saves).create(game.id, box_file, first, Moment.of(game, play).summary), play.events)

    @classmethod
    def resume(cls, home: Home, id: int) -> Self:
        save = Saves(home.saves).open(id)
        try:
            return cls(home, save)
        except BaseException:
            save.close()
            raise

    @classmethod
    def peek(cls, home: Home, id: int) -> Self:
        """Only to look at: the game may be open elsewhere, and does not become the latest."""
        return cls(home, Save(id, History(Saves(home.saves).path(id)), None))

    @property
    def can_redo(self) -> bool:
        return self._step < self._last_step

    def answer(self, id: str, revision: int | None = None) -> None:
        """Give an option or action by id, or the default for an empty one."""
        if revision not in (None, self.moment.revision):
            raise Stale("The game has moved on since that was asked.")
        after = self.game.answer(self.play, id, lambda: _read_box(self.game, self.box_file))
        state, events = msgspec.json.encode(after.state), msgspec.json.encode(after.events)
        if after.box is not self._encoded_box[0]:
            self._encoded_box = after.box, msgspec.json.encode(after.box)
        # Play goes on from the saved bytes, so a game that was resumed cannot differ from one that never stopped.
        play = Play(self.game.decode(state), after.box)
        moment = Moment.of(self.game, play, self.moment.revision + 1, msgspec.json.decode(events))
        snapshot = Snapshot(self.game.version, state, self._encoded_box[1], events)
        self._save.history.append(self._step + 1, snapshot, moment.summary)
        self._last_step = self._step + 1
        self._publish(self._last_step, play, moment, self._keep_in_box(after))

    def undo(self) -> None:
        if not self._step:
            raise Refused("There is nothing to undo: this is the start of the game.")
        self._move(self._step - 1)

    def redo(self) -> None:
        if not self.can_redo:
            raise Refused("There is nothing to redo.")
        self._move(self._step + 1)

    def events(self, answers: int | None = None) -> list[Event]:
        """What the last answers caused, or all of them, oldest first. What was undone is left out."""
        stored = self._save.history.events(self._step, self._step + 1 if answers is None else answers)
        return [event for events in stored for event in msgspec.json.decode(events)]

    def log(self, answers: int | None = None) -> list[str]:
        return [event["text"] for event in self.events(answers) if event["text"]]

    def record(self) -> list[Panel]:
        return list(self.game.record(self.play)) if self.game.record else []

    def topics(self) -> list[Topic[AnyPlay]]:
        return [] if self.play.is_on(NO_ODDS.id) or self.moment.outcome else list(self.game.odds(self.play))

    def work_out(self, topic: Topic[AnyPlay], settings: Settings) -> Chart:
        return topic.work(self.play, settings)

    def pressure(self) -> Pressure | None:
        """Of a game that is over."""
        return self.game.pressure(self.play, self.events()) if self.game.pressure and self.moment.outcome else None

    def close(self) -> None:
        self._save.close()

    def _restore(self, step: int) -> AnyPlay:
        snapshot = self._save.history.snapshot(step)
        return self.game.restore(snapshot.state, snapshot.box, snapshot.version)

    def _move(self, step: int) -> None:
        play = self._restore(step)
        moment = Moment.of(self.game, play, self.moment.revision + 1)
        self._save.history.move(step, moment.summary)
        self._publish(step, play, moment)

    def _publish(self, step: int, play: AnyPlay, moment: Moment, warning: str = "") -> None:
        self._step, self.play, self.moment, self.warning = step, play, moment, warning
        for watcher in self.watchers:
            watcher(moment)

    def _keep_in_box(self, play: AnyPlay) -> str:
        if not play.box_edits:
            return ""
        from companion.box.editing import write_figures  # tomlkit is slow to import

        try:
            write_figures(self.box_file, [((self.game.id, *path), value) for path, value in play.box_edits])
        except Refused as error:
            return f"This game has your figures, but they were not kept for the next one. {error}"
        return ""


def _read_box(game: AnyGame, path: Path) -> Components:
    from companion.box.layers import load_box  # a resumed game has its own box, and starts sooner without this

    return load_box(game, path)
