"""Putting right a roll's seat or options. It is played again with the same faces."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.replay import Replay
from zontorn.core.state import as_saved
from zontorn.kit.actions import check, open_roll
from zontorn.kit.levels import react
from zontorn.kit.roll import Levels
from zontorn.kit.rules import KIT_ROLL, rules_at
from zontorn.kit.tray import Tray, as_faces
from zontorn.kit.turn import Turn, unpack

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.kit.game import Die
    from zontorn.kit.roll import Purse
    from zontorn.kit.types import OpenRoll, SavedFix, SavedRoll, Values


def fix(table: Table, seat: int | None, changes: Values) -> SavedFix:
    rules, wrong = rules_at(table), open_roll(table)
    if seat is None:
        seat = wrong.seat
    else:
        table.require_present(seat)
    steps = [(name, dict(values)) for name, values, _ in wrong.steps]
    _, options = steps[0]
    options.update(changes)
    replay = Replay(table, ("roll",))
    levels = Levels(lambda key: replay.level(key) if key in table.state else None, table.limits)
    stages: list[OpenRoll] = []
    for verb, facts, asked in replay.steps(("fix",)):
        if verb in ("roll", "follow"):
            name, values = steps[len(stages)]
            action = rules.game().actions[name]
            check(table, seat, action, values)
            before = unpack(stages[-1]) if stages else None
            turn = Turn(rules, seat, levels, _ReplayTray(wrong.thrown), before)
            turn.act(action, values)
            turn.read()
            if turn.action().order:
                from zontorn.kit.order import enter_again

                enter_again(table, replay, wrong, turn)
            stages.append(turn.pack())
            if _shape(stages[-1][0]) != _shape(facts):
                raise Refused("no.kit_fix")
            _book(replay, turn.purse)
            if verb == "roll" and turn.counts_down():
                replay.advance()
        elif verb in ("give", "strike") and asked:  # what came of it may be otherwise now
            pool, change = asked[0]
            level = replay.level(pool)
            replay.change(pool, change)
            _book(replay, react(rules, pool, levels, stages[-1], level, change))
        else:
            for pool, change in asked:
                replay.change(pool, change)
    saved, thrown, _ = table.state[KIT_ROLL] = stages.pop()
    if thrown != wrong.thrown:
        raise Refused("no.kit_fix")
    replay.book()
    return saved + as_saved([earlier[2:] for earlier, _, _ in stages], replay.course)


class _ReplayTray(Tray):
    def __init__(self, faces: str) -> None:
        super().__init__()
        self._faces = as_faces(faces)

    def fall(self, die: Die, count: int) -> list[int]:
        faces = self._faces[len(self.thrown) :][:count]
        if len(faces) < count or max(faces) > die.sides:
            raise Refused("no.kit_fix")
        return faces


def _book(replay: Replay, purse: Purse) -> None:
    for key in sorted(purse.levels):
        replay.change(key, purse.asked(key) - replay.level(key))


def _shape(roll: SavedRoll) -> list[tuple[str, int, int]]:
    return [(name, sides, len(faces)) for name, sides, faces, _, _ in roll[2]]
