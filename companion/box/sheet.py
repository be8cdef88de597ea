"""Finding the header and rows of a CSV file, however a spreadsheet or a person saved it."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from companion.engine.errors import Refused
from companion.engine.words import guess, listed, printable, quoted, to_id

DELIMITERS = ",;\t|"
HEADER_WITHIN = 30  # rows that are not empty
MOST_COLUMNS = 2000
MOST_ROWS = 5000  # that are not empty

_OTHER_NAMES = {
    "name": ("names", "card", "card-name", "title", "card-title"),
    "text": ("card-text", "effect", "description"),
    "copies": ("copy", "count", "quantity", "qty", "amount"),
}
_FENCES = re.compile(r"^```\w*$", re.MULTILINE)  # they come along when a table is copied from a page
_SEPARATOR = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    above: list[Row]
    header: Row
    rows: list[Row]

    def refusal(self, row: Row, problem: str, column: int | None = None) -> Refused:
        place = "" if column is None else f", column {column + 1}"
        return Refused(f"{self.name}, line {row.line}{place}: {problem}")


def column_id(heading: str, known: Collection[str]) -> str:
    id = to_id(heading.strip("#*:?' "))
    return id if id in known else next((key for key, others in _OTHER_NAMES.items() if id in others), id)


def read_sheet(text: str, name: str, known: Collection[str]) -> Sheet:
    """The header is the first row with the most known headings, under whichever delimiter gives the most."""
    delimiters, text = DELIMITERS, _without_empty_end(_FENCES.sub("", text))
    if given := _SEPARATOR.match(text):
        delimiters, text = given[1], "\n" * given[0].count("\n") + text[given.end() :]
    best, delimiter, at = 0, delimiters[0], 0
    for candidate in delimiters:
        with suppress(Refused):  # quotes may make sense only under another delimiter
            for index, row in enumerate(islice(_rows(text, candidate, name), HEADER_WITHIN)):
                if (score := len({column_id(cell, known) for cell in row.cells} & set(known))) > best:
                    best, delimiter, at = score, candidate, index
    rows = list(islice(_rows(text, delimiter, name), MOST_ROWS + 1))
    if len(rows) > MOST_ROWS:
        raise Refused(f"{name} has over {MOST_ROWS} rows, far more than a deck. Check that it is the right file.")
    if not rows:
        raise Refused(f"{name} is empty. Give it a header row, name,text,copies, and then a row for each card.")
    if not best:
        first = re.split(f"[{DELIMITERS}]", next(filter(None, rows[0].cells)))[0]
        mend = f"Put a row above the cards that names the columns: {listed(_OTHER_NAMES)}."
        problem = f"{quoted(first)} starts no header.{guess(to_id(first), known)} {mend}"
        raise Refused(f"{name}, line {rows[0].line}: {problem}")
    return Sheet(name, rows[:at], rows[at], rows[at + 1 :])


def _without_empty_end(text: str) -> str:
    """A spreadsheet may save tens of thousands of empty rows, which would be read once for each delimiter."""
    end = text.find("\n", len(text.rstrip(f"{DELIMITERS} \n")))
    return text if end < 0 else text[: end + 1]


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    """The csv module either refuses a space after a quote, or drops quotes and swallows rows without a word."""
    mark = re.escape(delimiter)
    gap = rf"[^\S\n{mark}]*+"
    cell = re.compile(rf'(?:{gap}"((?:[^"]|"")*+)"{gap}|([^\n{mark}]*+))({mark}|\n|\Z)')
    line, row = 1, Row(1, [])
    for found in cell.finditer(text):
        in_quotes, plain, end = found.groups()
        if plain and plain.lstrip().startswith('"') and plain.count('"') % 2:
            mend = 'End the cell with ", and write a quote inside it as "".'
            raise Refused(f"{name}, line {line}: the quote in {quoted(plain)} is not closed. {mend}")
        row.cells.append(printable(plain if in_quotes is None else in_quotes.replace('""', '"')))
        if len(row.cells) > MOST_COLUMNS:
            raise Refused(f"{name}, line {line}: this has over {MOST_COLUMNS} columns. Delete the unused ones.")
        line += found[0].count("\n")
        if end != delimiter:
            if any(row.cells):
                yield row
            row = Row(line, [])
