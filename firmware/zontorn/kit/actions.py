"""A roll, and what follows it, such as a push. An action's facts are the roll as it then stands."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.kit.game import Action, FollowUp, Helpers, option_of
from zontorn.kit.rules import KIT_ROLL, levels_at, rules_at
from zontorn.kit.tray import Tray
from zontorn.kit.turn import SECRET, Turn, check_options, secret_of, unpack

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.kit.game import Die
    from zontorn.kit.rules import Rules
    from zontorn.kit.turn import Result
    from zontorn.kit.types import SavedRoll, Values

MOST_FOLLOW_UPS = 11


def roll(table: Table, seat: int, name: str, values: Values) -> SavedRoll:
    table.require_present(seat)
    turn, action = prepare(table, seat, name, values, None)
    values = dict(values)
    if secret := secret_of(action, seat, values):
        values[SECRET] = secret
    turn.act(action, values)
    saved = settle(table, turn, name)
    if turn.counts_down():
        tracks.advance(table)
    return saved


def follow(table: Table, name: str, values: Values) -> SavedRoll:
    before = open_roll(table)
    if refusal := why_not(table, cast("FollowUp", rules_at(table).game().actions[name]), before):
        raise refusal
    turn, action = prepare(table, before.seat, name, values, before)
    turn.act(action, values)
    return settle(table, turn, name)


def open_roll(table: Table) -> Result:
    """The last roll, if the rules are still those that it was thrown by."""
    rules, result = rules_at(table), unpack(table.open_roll(KIT_ROLL))
    same = result.edition in (0, rules.edition)
    for place, name in enumerate(result.done):
        same &= isinstance(rules.game().actions.get(name), FollowUp if place else Action)
    if not same:
        raise Refused("no.kit_edition")
    return result


def why_not(table: Table, follow_up: FollowUp, roll: Result) -> Refused | None:
    if follow_up.once and follow_up.name in roll.done:
        return Refused("no.kit_once", table.game.word(follow_up.name))
    if "final" in roll.told or (follow_up.after and roll.done[0] not in follow_up.after):
        return Refused("no.kit_final", table.game.word(follow_up.name))
    return Refused("no.kit_steps", MOST_FOLLOW_UPS) if len(roll.done) > MOST_FOLLOW_UPS else None


def check(table: Table, seat: int, action: Action | FollowUp, values: Values) -> None:
    """Refuse options that are out of range, and a helper who cannot be one."""
    check_options(cast("Rules", table.game), action, values)
    if helpers := option_of(action, Helpers):
        for helper in cast("list[int]", values.get(helpers.name, ())):
            table.require_player(helper)
            table.require_present(helper)
            if helper == seat:
                raise Refused("no.kit_helper")


class _TableTray(Tray):
    """The table's own dice: electronic, or keyed in."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table

    def fall(self, die: Die, count: int) -> list[int]:
        table, purpose = self._table, ("kit.face", die.name) if die.name else None
        if die.symbols and die.sides <= 6 and table.state[DICE_MODE] == "keyed":
            faces = [f"{face}:{one.strip() or '_'}" for face, one in enumerate(die.symbols, 1)]
            purpose = "kit.symbols", "  ".join(faces)
        return table.throw(count, die.sides, purpose)


def prepare(
    table: Table, seat: int, name: str, values: Values, before: Result | None
) -> tuple[Turn, Action | FollowUp]:
    rules = rules_at(table)
    action = rules.game().actions[name]
    check(table, seat, action, values)
    return Turn(rules, seat, levels_at(table), _TableTray(table), before), action


def settle(table: Table, turn: Turn, name: str) -> SavedRoll:
    turn.purse.book(table, name)
    verdict = turn.read().verdict
    if turn.action().order:
        from zontorn.kit.order import enter

        enter(table, turn)
    opened = table.state[KIT_ROLL] = turn.pack()
    turn.purse.book(table, name if turn.secret() else verdict or name)
    return opened[0]
