"""A one-file game's log entries in words. They need only what was saved, not the game's file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.kit.roll import DROPPED
from zontorn.kit.screens.dice import name_of
from zontorn.kit.screens.result import number_of, phrases_of, sum_of, words_of
from zontorn.kit.turn import Result
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Namer
    from zontorn.kit.tray import Kind
    from zontorn.kit.types import SavedRoll

BLANK = "_"


def describe(table: Table, verb: str, facts: SavedRoll, name: Namer, discreet: bool) -> str:
    if verb == "scene":
        return t("kit.scene")
    return in_words(table, verb, Result(facts), name, discreet)


def in_words(table: Table, verb: str, roll: Result, name: Namer, discreet: bool) -> str:
    action, values, _ = roll.steps[-1 if verb == "follow" else 0]
    number, verdict, notes = words_of(table, roll.public if discreet else roll.outcome)
    roller, result = name(roll.seat), " ".join(filter(None, (number, verdict)))
    head = f"{roller}, {table.game.word(action)}: {result}"
    lines = [
        t("did.fix", roller, result) if verb == "fix" else head,
        ", ".join([_faces(table, kind, len(roll.kinds) > 1) for kind in roll.kinds]),
        ", ".join(sum_of(roll) + phrases_of(table, action, values, discreet, name)),
        notes,
    ]
    return "\n".join(filter(None, lines))


def total(verb: str, facts: SavedRoll) -> str:
    return number_of(Result(facts).public)


def _faces(table: Table, kind: Kind, named: bool) -> str:
    words, symbols = [name_of(table, kind.die)] if named else [], kind.die.symbols
    for face, _, look in kind.dice():
        shown = (symbols[face - 1].strip() or BLANK) if face <= len(symbols) else str(face)
        words.append(f"({shown})" if look == DROPPED else shown)
    return " ".join(words)
