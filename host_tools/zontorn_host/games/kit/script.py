"""A one-file game's script actions: one for each of its own, and `scene` and `fix`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.faces import Faces
from zontorn.core.refusal import Refused
from zontorn.core.usual import keep_usual, rolls_of
from zontorn.kit import actions
from zontorn.kit.actions import follow, open_roll
from zontorn.kit.fixing import fix
from zontorn.kit.game import Action, Helpers, Pick, Switch, Target, Track, option_of
from zontorn.kit.levels import scene
from zontorn.kit.rules import KIT_ROLL, rules_at
from zontorn.kit.screens.menus import as_usual
from zontorn.kit.turn import SECRET, out_of_range, unpack

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.core.types import Purpose
    from zontorn.kit.game import FollowUp
    from zontorn.kit.rules import Rules
    from zontorn.kit.types import Usual, Values
    from zontorn_host.script.line import Line

    Result = dict[str, object] | None


class KitScript:
    def __init__(self, rules: Rules) -> None:
        try:
            names = list(rules.game().actions)
        except Refused:
            names = ["roll"]  # which then says what the campaign needs
        self.VERBS: dict[str, Callable[[Line], Result]] = {name: _verb(name) for name in names}
        self.VERBS.update({"scene": lambda line: line.do(scene), "fix": _fix})
        self.VERBS.setdefault("usual", _usual)

    def options(self, line: Line) -> dict[str, object]:
        return {}

    def report(self, table: Table) -> Result:
        return _report(table)


class _AsPrinted(Faces):
    """A real d10 has a 0 for its tenth face."""

    def peek(self, index: int, sides: int, purpose: Purpose | None) -> int:
        if sides == 10 and self.faces[index : index + 1] == [0]:
            return 10
        return super().peek(index, sides, purpose)


def read_options(line: Line, action: Action | FollowUp) -> Values:
    """Those that the line gives."""
    values: dict[str, object] = {}
    for option in action.options:
        key = option.name.lower()
        if isinstance(option, Helpers):
            values[option.name] = sorted([line.seat(name) for name in line.items(key)]) or None
        elif isinstance(option, Track):
            shared = {tracks.name_of(pool): pool for pool in tracks.shared(line.table)}
            values[option.name] = shared.get(line.choice(key, sorted(shared)))
        elif isinstance(option, Pick):
            values[option.name] = sorted(line.numbers(key)) or None
        elif isinstance(option, Switch):
            values[option.name] = line.flag(key, None)
        elif option.is_numeric():
            values[option.name] = line.number(key, None)
        else:
            values[option.name] = line.choice(key, [str(word) for word in option.values])
    target = option_of(action, Target)
    if target and "secret" not in values and (secret := line.flag("secret", None)) is not None:
        values[SECRET] = target.name if secret else ""
    return {name: value for name, value in values.items() if value is not None}


def read_usual(line: Line) -> Usual:
    """An action, which may be left out if it is the first, and its options."""
    rules = rules_at(line.table)
    rolls = {action.name: action for action in rules.game().rolls}
    first = rolls.get("roll", rules.game().rolls[0])
    action = rolls[line.one_of("action", sorted(rolls))] if line.words else first
    values = read_options(line, action)
    for option in action.options:
        if option.name in values and not option.allows(values[option.name]):
            raise out_of_range(rules, option)
    return as_usual(action, values)


def _usual(line: Line) -> None:
    """Adds one to a player's usual rolls. With no action, they are all forgotten."""
    seat = line.seat()
    new = [read_usual(line)] if line.words else []
    kept = [one for one in rolls_of(line.table, seat) if new and one not in new]
    line.do(keep_usual, seat, kept + new)


def _verb(name: str) -> Callable[[Line], Result]:
    def play(line: Line) -> Result:
        action = rules_at(line.table).game().actions[name]
        if faces := line.numbers("dice"):
            line.faces = lambda: _AsPrinted(faces)  # type: ignore[method-assign]
        if isinstance(action, Action):
            line.do(actions.roll, line.seat(), name, read_options(line, action))
        else:
            line.do(follow, name, read_options(line, action))
        return _report(line.table)

    return play


def _fix(line: Line) -> Result:
    action = rules_at(line.table).game().actions[open_roll(line.table).done[0]]
    name = line.option("seat")
    line.do(fix, line.seat(name) if name else None, read_options(line, action))
    return _report(line.table)


def _report(table: Table) -> Result:
    opened = table.state.get(KIT_ROLL)
    if not opened:
        return None
    roll = unpack(opened)
    outcome, faces = roll.outcome, [face for kind in roll.kinds for face, _, _ in kind.dice()]
    given = {
        "outcome": outcome.verdict or None,
        "total": outcome.total,
        "successes": outcome.successes,
    }
    result: dict[str, object] = {"faces": faces}
    result.update({name: value for name, value in given.items() if value is not None})
    result["success"] = outcome.success
    result.update(sorted(outcome.notes.items()))
    return result
