"""Who sits at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import track_making
from zontorn.core.generator import Generator
from zontorn.core.ledger import Ledger
from zontorn.core.letters import fold
from zontorn.core.refusal import Refused
from zontorn.core.state import AWAY, DICE_MODE, GAME, NAMES, OPEN_ROLL, SESSION, as_saved
from zontorn.core.table import Table

if TYPE_CHECKING:
    from zontorn.core.game import GameRules
    from zontorn.core.types import Saved, Seating

LONGEST_NAME = 20
RESERVED_NAMES = ("gm", "group")


def empty_state(game: GameRules) -> Saved:
    names = [None] * (game.SEATS + 1)
    return {GAME: game.name, NAMES: names, AWAY: [], SESSION: 1, DICE_MODE: "electronic"}


def new_state(game: GameRules, names: list[str], options: Saved) -> Saved:
    """What a campaign starts with."""
    ledger = Ledger(empty_state(game))
    Table(game, ledger, Generator(b""), ledger.apply).do(sit_down, names, options)
    return ledger.state


def sit_down(table: Table, names: list[str], options: Saved) -> None:
    """Turn an empty table into one that is ready for its first game session."""
    if not names:
        raise Refused("no.players")
    table.state.update(options)
    table.game.begin(table)
    for name in names:
        add(table, name)
    table.game.begin_session(table)


def free_seat(table: Table) -> int:
    for seat in range(1, table.game.SEATS + 1):
        if not table.name(seat):
            return seat
    raise Refused("no.full", table.game.SEATS)


def add(table: Table, name: str) -> Seating:
    seat, present = free_seat(table), len(table.present())
    facts = _set_name(table, seat, name)
    table.game.seat(table, seat)
    track_making.seats_changed(table)
    table.game.seats_changed(table, present)
    return facts


def rename(table: Table, seat: int, name: str) -> Seating:
    table.require_player(seat)
    return _set_name(table, seat, name)


def remove(table: Table, seat: int) -> Seating:
    """The others keep their seats, and so their keys."""
    table.require_player(seat)
    if len(table.players()) == 1:
        raise Refused("no.players")
    present = len(table.present())
    if table.state.get(OPEN_ROLL) and table.game.has_rolled(table, seat):
        table.game.close_roll(table)
    for key in list(table.state):
        if str(seat) in key.split(":")[1:]:
            table.state[key] = None
    table.state[AWAY] = [other for other in table.state[AWAY] if other != seat]
    facts = _set_name(table, seat, None)
    track_making.seats_changed(table)
    table.game.seats_changed(table, present)
    return facts


def attend(table: Table, seat: int, present: bool) -> tuple[int, bool]:
    table.require_player(seat)
    were_present = len(table.present())
    away = [other for other in table.state[AWAY] if other != seat]
    table.state[AWAY] = away if present else sorted(away + [seat])
    table.game.seats_changed(table, were_present)
    return as_saved(seat, present)


def check_name(name: str, others: list[str]) -> None:
    if not 0 < len(name) <= LONGEST_NAME or name != name.strip() or "," in name:
        raise Refused("no.name", LONGEST_NAME)
    if fold(name) in RESERVED_NAMES or fold(name) in [fold(other) for other in others]:
        raise Refused("no.name_taken", name)


def _set_name(table: Table, seat: int, name: str | None) -> Seating:
    names = list(table.state[NAMES])
    before, names[seat] = names[seat], None
    if name is not None:
        check_name(name, [other for other in names if other] + track_making.taken_names(table))
    names[seat] = name
    table.state[NAMES] = names
    return as_saved(seat, before, name)
