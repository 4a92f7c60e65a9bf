"""Free dice's log entries in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.ui.loose import spelt, words
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Json, Namer

total = words.total


def describe(table: Table, verb: str, facts: Json, name: Namer, discreet: bool) -> str:
    if verb == "save":
        digit, notation, title = facts
        return t("did.free_save", digit, (title + " " + spelt(notation)).strip())
    if verb == "counters":
        return "\n".join([_counter(*settings) for settings in facts])
    thrown = words.describe(table, verb, facts, name, discreet)
    return thrown if verb == "roll" else t("did.free_fix", thrown)


def _counter(name: str, cap: int | None, shown: bool) -> str:
    if not shown:
        return t("did.free_hidden", name)
    return t("did.free_capped", name, cap) if cap else t("did.free_counter", name)
