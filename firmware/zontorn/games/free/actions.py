"""Throwing a roll, given as typed notation or as a formula, and putting it right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.state import as_saved
from zontorn.games.free import FREE_ROLL
from zontorn.notation import loose as loose
from zontorn.notation import parse, throw, unpack

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.notation.formula import Formula
    from zontorn.notation.types import Throw


def roll(
    table: Table,
    notation: str | Formula,
    seat: int | None = None,
    name: str = "",
    secret: bool = False,
) -> Throw:
    """A roll that names a player is theirs, and moves the countdowns."""
    if seat is not None:
        table.require_present(seat)
    formula = parse(notation)
    faces = throw(table, formula)
    if seat:
        tracks.advance(table)
    return _keep(table, formula, faces, seat, name, secret)


def fix(table: Table, seat: int | None = None, bonus: int | None = None) -> Throw:
    """Give it another roller, or another modifier in place of its own."""
    formula, faces, _, roller, name, secret = unpack(table.open_roll(FREE_ROLL))
    if seat is not None:
        table.require_present(seat)
        if bool(seat) != bool(roller):
            from zontorn.core.replay import advance_afresh

            advance_afresh(table, bool(seat))
    if bonus is not None:
        formula.modify(bonus)
    return _keep(table, parse(formula), faces, roller if seat is None else seat, name, secret)


def judge(
    table: Table, target: int | None, under: bool | None = None, secret: bool | None = None
) -> Throw:
    """Set its target, or remove it with None. Unless told, a roll-under or a secret stays one."""
    formula, faces, _, seat, name, was_secret = unpack(table.open_roll(FREE_ROLL))
    formula.aim(target, under)
    return _keep(table, parse(formula), faces, seat, name, was_secret if secret is None else secret)


def _keep(
    table: Table, formula: Formula, faces: list[list[int]], seat: int | None, name: str, hide: bool
) -> Throw:
    secret = (True,) * (hide and formula.target is not None)
    thrown = as_saved(formula.notation, faces, formula.total(faces), seat, name, *secret)
    table.state[FREE_ROLL] = thrown
    return thrown
