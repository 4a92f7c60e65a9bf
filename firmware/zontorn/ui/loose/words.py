"""A throw, as the log writes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.notation import unpack
from zontorn.ui.loose import spelt, verdict
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Json, Namer
    from zontorn.notation.formula import Formula

BRIEF_NOTATION = 16  # characters: the first line must leave room for the total


def describe(table: Table, verb: str, facts: Json, name: Namer, discreet: bool) -> str:
    formula, faces, result, seat, title, secret = unpack(facts)
    if secret and discreet:
        formula = formula.without_target()
    notation = spelt(formula.notation)
    what = title or (notation if len(formula.notation) <= BRIEF_NOTATION else "")
    roller = "" if seat is None else name(seat) + ": "
    lines = [f"{roller}{what or '…'} → {_outcome(formula, result)}"]
    if what != notation:
        lines.append(notation)
    lines.append(t("did.faces", _listed(formula, faces)))
    if (margin := formula.margin(result)) is not None:
        lines.append(f"{verdict(margin >= 0)} {margin:+}")
    return "\n".join(lines)


def total(verb: str, facts: Json) -> str:
    _, _, result, *_ = facts
    return str(result)


def _outcome(formula: Formula, result: int) -> str:
    if formula.counts_pool():
        return f"{t('loose.successes')}: {result}"
    return verdict(result > 0) if formula.mark else str(result)


def _listed(formula: Formula, faces: list[list[int]]) -> str:
    """Group by group, with the dropped faces in brackets."""
    groups = []
    for group, handful in zip(formula.groups, faces):
        gaps = ["{}" if counts else "({})" for counts in group.kept(handful)]
        groups.append(" ".join(gaps).format(*handful))
    return ", ".join(groups)
