"""A deck as the rows of a spreadsheet."""

import csv
import io
import json
import re
import unicodedata
from contextlib import suppress
from typing import Any

from msgspec import inspect

from companion.box.schema import tidied
from companion.box.shapes import bare, fields_of, is_table, item_of
from companion.box.sheet import Row, Sheet, column_id
from companion.engine.errors import BadFigure, Refused
from companion.engine.words import guess, listed, quoted, to_id

Card = dict[str, Any]

_YES = ("yes", "y", "x", "true", "1", "1.0", "✓", "✔", "×", "wahr", "vrai", "verdadero")
_NO = ("no", "n", "", "false", "0", "0.0", "falsch", "faux", "falso")  # a lone dash has the empty id
# Three zeros could be thousands.
_WHOLE = re.compile(r"['x×+]? ?(-?[0-9]{1,9})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
_EXPONENT = re.compile(r"[0-9](\.[0-9]{1,15})?e\+?0?[0-9]", re.IGNORECASE)
_RULE = re.compile(r":?[-=]{3,}:?")
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#ERROR!")


def read_cards(sheet: Sheet, card: inspect.StructType) -> tuple[list[Card], list[str]]:
    """The cards, and a note of each thing that was left out."""
    fields = fields_of(card)
    columns, notes = _columns(sheet, fields)
    for row in sheet.above:
        if _looks_like_a_card(sheet, row, columns, fields):
            raise sheet.refusal(row, f"this looks like a card, above the header. Move line {sheet.header.line} up.")
    cards: list[Card] = []
    for row in sheet.rows:
        filled = [cell for cell in row.cells if cell]
        if filled == [cell for cell in sheet.header.cells if cell] or all(map(_RULE.fullmatch, filled)):
            continue
        if row is sheet.rows[-1] and cards and _is_total(filled, cards):
            notes.append(f"Line {row.line} is a total, and is left out.")
        else:
            if len(filled) == 1 and cards and "text" in cards[0]:  # it may be a footnote or a subheading
                notes.append(f"Line {row.line}, {quoted(filled[0])}, has only a name. If it is no card, delete it.")
            cards.append(_card(sheet, row, columns, fields))
    if not cards:
        raise sheet.refusal(sheet.header, "there is no card below this header. Add a row for each card.")
    return cards, notes


def cards_as_csv(cards: list[Card], card: inspect.StructType) -> str:
    out, keys = io.StringIO(), list(fields_of(card))
    csv.writer(out).writerows([keys, *([_cell(one.get(key)) for key in keys] for one in cards)])
    return out.getvalue()


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str):
        return "" if value is None else json.dumps(value, ensure_ascii=False)
    return f"'{value}" if _FORMULA.match(value) or value.lstrip("'") in _ERRORS else value


def _columns(sheet: Sheet, fields: dict[str, inspect.Field]) -> tuple[dict[str, int], list[str]]:
    header = sheet.header
    ids = [column_id(cell, fields) for cell in header.cells]
    missing = [key for key in fields if key not in ids]
    columns: dict[str, int] = {}
    notes = []
    for at, (id, cell) in enumerate(zip(ids, header.cells, strict=True)):
        if id in columns:
            raise sheet.refusal(header, f"{quoted(cell)} is a second column for {id}. Keep one.", at)
        if id in fields:
            columns[id] = at
        elif cell and missing:  # it may well be the missing one
            mend = f"Call it {listed(missing, 'or')}, or delete it."
            raise sheet.refusal(header, f"{quoted(cell)} is not a column.{guess(id, missing)} {mend}", at)
        elif cell:
            notes.append(f"The column {quoted(cell)} is left out.")
    if needed := [key for key in missing if fields[key].required]:
        raise sheet.refusal(header, f"this header has no {listed(needed, 'or')}. Add that column.")
    return columns, notes


def _looks_like_a_card(sheet: Sheet, row: Row, columns: dict[str, int], fields: dict[str, inspect.Field]) -> bool:
    with suppress(Refused):
        card = _card(sheet, row, columns, fields)
        return "copies" in card or len(card) >= max(2, len(columns))
    return False


def _is_total(filled: list[str], cards: list[Card]) -> bool:
    words = [to_id(cell.rstrip(":")) for cell in filled if not _WHOLE.fullmatch(cell)]
    numbers = [int(found[1]) for cell in filled if (found := _WHOLE.fullmatch(cell))]
    copies = sum(card.get("copies", 1) for card in cards)
    return words in ([], ["total"], ["totals"], ["sum"], ["grand-total"]) and numbers == [copies] and len(cards) > 1


def _card(sheet: Sheet, row: Row, columns: dict[str, int], fields: dict[str, inspect.Field]) -> Card:
    headings = dict(enumerate(sheet.header.cells))
    for at, cell in enumerate(row.cells):
        is_row_number = at < min(columns.values()) and cell.isdigit()
        if cell and not headings.get(at) and not is_row_number:
            mend = "Name its column, or put quotes around text that has a comma or semicolon."
            raise sheet.refusal(row, f"{quoted(cell)} is under no heading. {mend}", at)
    card = {}
    for key in filter(columns.__contains__, fields):
        at, field = columns[key], fields[key]
        cell = row.cells[at] if at < len(row.cells) else ""
        if cell or (field.required and isinstance(bare(field.type), inspect.BoolType)):
            try:
                card[key] = tidied(_value(cell, field.type), field.type)
            except BadFigure as error:
                raise sheet.refusal(row, f"{key}: {error}", at) from None
        elif field.required:
            raise sheet.refusal(row, f"this card has no {key}. Give it one, or delete the row.", at)
    return card


def _value(cell: str, kind: inspect.Type) -> object:
    if cell in _ERRORS:
        raise BadFigure((), f"{quoted(cell)} is a spreadsheet's error. Type the cell again, starting with a '.")
    if isinstance(bare(kind), inspect.BoolType):
        if to_id(cell) not in (*_YES, *_NO):
            raise BadFigure((), f"{quoted(cell)} is neither yes nor no. Write yes, x or no, or leave it empty.")
        return to_id(cell) in _YES
    if isinstance(bare(kind), inspect.IntType):
        if _EXPONENT.fullmatch(cell) and float(cell).is_integer():
            return int(float(cell))
        return int(whole[1]) if (whole := _WHOLE.fullmatch(unicodedata.normalize("NFKC", cell))) else cell
    if item_of(kind) or is_table(kind):
        with suppress(ValueError, RecursionError):
            return json.loads(cell)
    guarded = cell.startswith("'") and (_FORMULA.match(cell) or cell.lstrip("'") in _ERRORS)
    return cell[1:] if guarded else cell
