"""Dice notation, for loose dice and Free dice: as somebody typed it, or as the table saved it.

The two differ. What is saved never changes its meaning, so there d66 has 66 sides and a
comparison straight after the dice counts successes. `Formula` spells the other meanings otherwise.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import as_saved
from zontorn.notation.dice import FATE

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Json
    from zontorn.notation.formula import Formula
    from zontorn.notation.types import Dice, Throw

_MOST_KNOWN = 8

_known: dict[str, Formula] = {}  # by saved spelling: reading takes a Pico half of a key's time


def loose(table: Table, notation: str | Formula, seat: int | None = None) -> Dice | Throw:
    """The action that throws in any game, and leaves the table as it is."""
    if seat is not None:
        table.require_present(seat)
    formula = parse(notation)
    faces = throw(table, formula)
    dice = as_saved(formula.notation, faces, formula.total(faces))
    return dice if seat is None else as_saved(*dice, seat, "")


def unpack(saved: Dice | Throw) -> tuple[Formula, list[list[int]], int, int | None, str, bool]:
    """Its formula, faces, total, roller and name, and whether its target is secret."""
    fields: list[Json] = list(saved) + [None, "", False][len(saved) - 3 :]
    notation, faces, total, seat, name, secret = fields
    return recall(notation), faces, total, seat, name, secret


def throw(table: Table, formula: Formula) -> list[list[int]]:
    def dice(count: int, sides: int) -> list[int]:
        return table.throw(count, sides, ("loose.fate_faces", 0) if group.name == FATE else None)

    faces = []
    for group in formula.groups:
        faces.append(group.throw(dice))
    return faces


def parse(text: str | Formula, saved: bool = False) -> Formula:
    """Read what was typed. Raises `Refused` for what is unclear, and for what is past a limit."""
    if isinstance(text, str):
        from zontorn.notation.reader import read  # a roll that is built on the keys needs none

        text = read(text, saved)
    text.check()
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    _known[text.notation] = text.copy()
    return text


def recall(notation: str) -> Formula:
    """Read a roll that was saved or logged, by any release."""
    return _known[notation].copy() if notation in _known else parse(notation, saved=True)
