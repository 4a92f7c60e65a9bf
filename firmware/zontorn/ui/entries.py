"""Log entries in words, for the log, for undo and for the host's exports."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.core.game import load
from zontorn.core.ledger import UNDO
from zontorn.core.state import NAMES
from zontorn.ui.font import SMALL
from zontorn.ui.moves import describe_move, pool_label, tellable
from zontorn.ui.texts import t
from zontorn.ui.widgets import SHORT_NAME

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.core.table import Table
    from zontorn.core.types import Entry, Json, Move, Namer
    from zontorn.ui.types import LogWords

    Names = list[str | None]  # by seat


def _words_for(table: Table, verb: str) -> str:
    """The module that puts this verb into words."""
    return "zontorn.ui.loose.words" if verb == "loose" else table.game.WORDS


def describe(table: Table, entry: Entry, name: Namer, discreet: bool) -> str:
    """What was done, without its moves. `name` names a seat; `discreet` leaves secrets out."""
    verb, facts, moves = entry
    if discreet and tracks.is_secret_roll(moves):
        return (
            t("common.undone", t("track.secret_roll")) if verb == UNDO else t("track.secret_roll")
        )
    if verb == UNDO:
        verb, facts = facts
        return t("common.undone", describe(table, (verb, facts, []), name, discreet))
    if verb in tracks.VERBS:
        return _of_the_tracker(table, verb, facts, name)
    if verb in ("add", "rename", "remove"):
        _, before, after = facts
        return t("did." + verb, before, after)
    if verb == "attend":
        seat, present = facts
        return t("did.present" if present else "did.absent", name(seat))
    if verb == "keep_usual":
        return t("usual.set", name(facts))
    if verb == "mode":
        return t("did.mode", t("table." + facts))
    if verb in ("give", "session", "setup"):
        return t("did." + verb, facts)
    words = cast("LogWords", load(_words_for(table, verb)))
    text = words.describe(table, verb, facts, name, discreet)
    if remark := table.game.remark(moves):
        return text + "\n" + t(remark)
    return text


def total_of(table: Table, verb: str, facts: Json) -> str:
    return cast("LogWords", load(_words_for(table, verb))).total(verb, facts)


def in_full(
    table: Table,
    entry: Entry,
    moves: list[Move],
    discreet: bool,
    names: Names | None = None,
) -> str:
    name = _namer(names or table.state[NAMES])
    lines, moves = [describe(table, entry, name, discreet)], tellable(entry, moves, discreet)
    return "\n".join(lines + [describe_move(table, move, name) for move in moves])


def with_names(
    table: Table, entries: Iterator[Entry], seating: Names | None = None
) -> Iterator[tuple[Entry, Names]]:
    """Entries, newest first, each with who sat where at the time. `seating` is the first one's."""
    names = list(seating or table.state[NAMES])
    for entry in entries:
        yield entry, names
        verb, facts, _ = entry
        undone = verb == UNDO
        if undone:
            verb, facts = facts
        if verb in ("add", "remove"):
            seat, before, after = facts
            names[seat] = after if undone else before


def in_brief(table: Table, entry: Entry, discreet: bool) -> str:
    verb, _, moves = entry
    name = _namer(table.state[NAMES])
    moves = tellable(entry, moves, discreet)
    if verb in ("give", "strike", "nudge") and moves:
        return describe_move(table, moves[0], name)
    return describe(table, entry, name, discreet).split("\n")[0]


def _of_the_tracker(table: Table, verb: str, facts: Json, name: Namer) -> str:
    if verb == "add_foes":
        return t("did.add_foes", facts[0] if len(facts) == 1 else f"{facts[0]} - {facts[-1]}")
    if verb in ("line_up", "pass_turn"):
        fighter, number = facts if verb == "line_up" else reversed(facts)
        return t("did." + verb, fighter if isinstance(fighter, str) else name(fighter), number)
    return t("did." + verb, facts and pool_label(table, facts, name))


def _namer(names: Names) -> Namer:
    """A seat that nobody is known to have had goes by its number."""
    return lambda seat: (
        SMALL.clip(names[seat] or f"#{seat}", SHORT_NAME) if seat else t("common.gm")
    )
