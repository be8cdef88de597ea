"""The line dialogue of the text and JSON modes."""

import json
import textwrap
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from companion.bugs import bugs_logged
from companion.engine.display import as_span
from companion.engine.errors import Refused
from companion.engine.prompt import CLOSE, Option
from companion.engine.words import inert, to_id
from companion.table import Moment, Table
from companion.ui.bars import chart_lines, pressure_lines

LONGEST_LINE = 4096


def read_lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line of input, or None for one too long to be an answer. No bytes can make it fail."""
    while line := stream.readline(LONGEST_LINE):
        whole = len(line) < LONGEST_LINE or line.endswith(b"\n")
        rest = line
        while rest and not rest.endswith(b"\n") and not whole:
            rest = stream.readline(LONGEST_LINE)
        yield line.decode("utf-8-sig", "replace").strip() if whole else None


class Dialogue:
    def __init__(self, table: Table, out: TextIO) -> None:
        self.table = table
        self.out = out
        self.closed = False

    def tell(self, error: str | None = None, fresh: bool = True) -> None:
        """`fresh` is false when nothing has happened since the last time."""
        self.say(self.render(self.table.moment, error, fresh))

    def say(self, *texts: str) -> None:
        self.out.write("".join(f"{inert(line)}\n" for text in texts for line in text.split("\n")))
        self.out.flush()

    def render(self, moment: Moment, error: str | None, fresh: bool) -> str:
        raise NotImplementedError

    def hear(self, line: str | None) -> None:
        try:
            with bugs_logged(self.table.home):
                self._obey(line)
        except Refused as refusal:
            self.tell(str(refusal), fresh=False)
        else:
            self.tell(fresh=not self.closed)

    def _obey(self, line: str | None) -> None:
        if line is None:
            raise Refused(f"That line is longer than {LONGEST_LINE} bytes. Give one id on each line.")
        if to_id(line) == "undo":
            self.table.undo()
        elif to_id(line) == "redo":
            self.table.redo()
        elif self.table.moment.outcome and (not line or to_id(line) == CLOSE.id):
            self.closed = True
        else:
            self.table.answer(line)


class JsonDialogue(Dialogue):
    def render(self, moment: Moment, error: str | None, fresh: bool) -> str:
        prompt = moment.prompt
        told = {
            "events": moment.events if fresh else [],
            "prompt": {
                "kind": prompt.kind,
                "title": prompt.title,
                "text": prompt.text,
                "options": [_as_json(option) for option in prompt.options],
                "default": prompt.default.id,
                "must_choose": prompt.must_choose,
                "takes_text": prompt.typed is not None,
            },
            "actions": [_as_json(action) for action in moment.actions],
            "view": moment.view,
            "lights": moment.lights,
            "outcome": moment.outcome.result if moment.outcome else None,
            "error": error,
            "warning": self.table.warning if fresh and self.table.warning else None,
        }
        return json.dumps(told)


def _as_json(option: Option) -> dict[str, object]:
    return {"id": option.id, "label": option.label, **option.fields}


class TextDialogue(Dialogue):
    """Also answers `menu`, `status`, `odds`, `summary`, `log` and `help`, which only look."""

    def hear(self, line: str | None) -> None:
        try:
            with bugs_logged(self.table.home):
                seen = self._look(to_id(line or ""))
        except Refused as refusal:
            seen = [f"Refused: {refusal}"]
        super().hear(line) if seen is None else self.say(*seen)

    def _look(self, word: str) -> list[str] | None:
        moment = self.table.moment
        if any(option.id == word for option in (*moment.prompt.options, *moment.actions)):
            return None
        match word:
            case "menu":
                return [f"  {action.id}: {action.label}" for action in moment.actions] or ["No action is open now."]
            case "status":
                return [moment.summary.text, *(line for panel in moment.panels for line in panel.lines)]
            case "odds":
                return list(self._odds()) or ["There are no odds to show now."]
            case "summary":
                pressure = self.table.pressure()
                return [as_span(line).text for line in pressure_lines(pressure)] if pressure else ["The game goes on."]
            case "log":
                return self.table.log() or ["Nothing has happened yet."]
            case "help" | "?":
                return [_HELP, *(textwrap.fill(as_span(line).text, 78) for line in moment.game.help)]
        return None

    def _odds(self) -> Iterator[str]:
        """Each topic with its dials as they start; `kadath odds --save` turns them."""
        for topic in self.table.topics():
            yield f"{topic.title}{''.join(f', {dial.label} {dial.start}' for dial in topic.dials if dial.start != ())}:"
            chart = self.table.work_out(topic, {dial.id: dial.start for dial in topic.dials})
            yield from (as_span(line).text.rstrip("█░ ") for line in chart_lines(chart.rows))

    def render(self, moment: Moment, error: str | None, fresh: bool) -> str:
        if self.closed:
            return "The game is saved."
        prompt = moment.prompt
        lines = [f"Refused: {error}"] if error else []
        if fresh:
            lines += [f"* {event['text']}" for event in moment.events if event["text"]]
            lines += filter(None, [self.table.warning])
        lines += ["", f"{moment.heading.moment}: {prompt.title}", prompt.text]
        for option in prompt.options:
            lines.append(f"  {option.id}: {option.label}{' (Enter)' if option is prompt.default else ''}")
        lines += ["  =TEXT: type it after an equals sign"] * bool(prompt.typed)
        return "\n".join([*lines, *([_HELP] if not moment.revision else [])])


_HELP = "Type an id, or Enter for the default. Also: undo, redo, menu, status, odds, log, help. Ctrl-D quits."
