"""Throwing free dice."""

from zontorn.core.table import Table
from zontorn.games.free.notation import parse


def roll(table: Table, notation: str, seat: int | None = None, name: str = "") -> list:
    """Logs [notation, faces by group, total, seat or None, name of the saved roll or ""]."""
    if seat is not None:
        table.require_present(seat)
    thrown = table.state["open"] = loose(table, notation) + [seat, name]
    return thrown


def loose(table: Table, notation: str) -> list:
    """Throw in any game, and leave the table as it is. Logs [notation, faces by group, total]."""
    formula = parse(notation)
    faces = [group.throw(table.throw) for group in formula.groups]
    return [formula.notation, faces, formula.total(faces)]
