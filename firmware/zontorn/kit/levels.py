"""What sets pools besides a roll: a start, a game session, a scene, a new file or a hit."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.state import SESSION, seat_of
from zontorn.core.table import GM_SEAT
from zontorn.kit.game import unpack_outcome
from zontorn.kit.roll import Purse, Roll
from zontorn.kit.rules import KIT_POOLS, TOKENS, TOKENS_OF, levels_at, rules_at

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.core.types import Key, Saved
    from zontorn.kit.roll import Levels
    from zontorn.kit.rules import Rules
    from zontorn.kit.tray import Tray
    from zontorn.kit.types import OpenRoll

ASIDE = "aside-"  # before the key of a pool that the game no longer has
FIRST = "start", "session"  # the rules of a `Pool` that give it its first level
NO_DICE = cast("Tray", None)


def seat(table: Table, number: int) -> None:
    table.state.update({ASIDE + TOKENS_OF[number]: None})
    for key in rules_at(table).pool_at:
        if seat_of(key) == number:
            table.state[key] = 0
    _reset(table, [number], FIRST, "session")


def begin_session(table: Table) -> None:
    rules = FIRST if table.state[SESSION] == 1 else ("session",)
    _reset(table, [GM_SEAT] + table.players(), rules, "session")


def scene(table: Table) -> None:
    _reset(table, [GM_SEAT] + table.players(), ("scene",), "*scene")
    table.game.close_roll(table)


def refit(table: Table) -> None:
    """Give a campaign the pools that its game has gained, and put aside those that it has lost."""
    rules, state = rules_at(table), table.ledger.state
    patch: Saved = {}
    seats = [GM_SEAT] + table.players()
    for key in rules.pool_at:
        if key not in state and (seat_of(key) or GM_SEAT) in seats:
            level = state.get(ASIDE + key, _level(table, key, FIRST, 0))
            patch[key], patch[ASIDE + key] = level, None
    for key in (TOKENS,) + TOKENS_OF:
        if key in state and key not in rules.pool_at:
            patch[key], patch[ASIDE + key] = None, state[key]
    if patch:
        patch[KIT_POOLS] = [now or old for now, old in zip(rules.names, state[KIT_POOLS])]
        table.note(patch)


def react(
    rules: Rules, key: Key[int], now: Levels, opened: OpenRoll | None, before: int, change: int
) -> Purse:
    """What the game makes of a pool that the GM has changed."""
    purse, pool = Purse(rules.keys, seat_of(key) or GM_SEAT, now), rules.pool_at.get(key)
    if pool and pool.changed:
        roll = Roll(NO_DICE, purse)
        if opened:
            roller, _, _, outcome = opened[0][:4]
            if roller == GM_SEAT:  # whose rolls are those that hit a character
                roll.before = unpack_outcome(outcome)
        rules.call(pool.changed, roll, before, change)
    return purse


def _reset(table: Table, seats: list[int], names: Sequence[str], cause: str) -> None:
    """By those of `start`, `session` and `scene` that are named. Shared pools go with the GM."""
    rules = rules_at(table)
    for key in sorted(rules.pool_at):
        if (seat_of(key) or GM_SEAT) in seats:
            now = table.state[key] = table.state.get(key) or 0
            table.move(key, _level(table, key, names, now) - now, cause, stop=True)
    session = rules.game().session
    for number in seats:
        if session and "session" in names and number != GM_SEAT:
            purse = Purse(rules.keys, number, levels_at(table))
            rules.call(session, Roll(NO_DICE, purse))
            purse.book(table, "session")


def _level(table: Table, key: Key[int], names: Sequence[str], level: int) -> int:
    rules = rules_at(table)
    pool = rules.pool_at[key]
    for rule in [getattr(pool, name) for name in names]:
        if rule is not None:
            new = rules.call(rule, level, len(table.present())) if callable(rule) else rule
            if not isinstance(new, (int, bool)):
                raise rules.fault(TypeError(pool.name + " needs a whole number of tokens"), rule)
            level = min(max(int(new), pool.floor), max(table.limits(key)[1] or pool.cap, level))
    return level
