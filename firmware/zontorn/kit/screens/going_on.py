"""Set-ups that come filled in: a follow-up, the next action, a usual roll, or the last again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.core.usual import rolls_of
from zontorn.kit.actions import open_roll, why_not
from zontorn.kit.game import Pick, option_of
from zontorn.kit.screens.setup import KitSetUp
from zontorn.kit.turn import SECRET
from zontorn.ui.canvas import WIDTH
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.kit.game import FollowUp
    from zontorn.kit.screens.home import KitHome
    from zontorn.kit.turn import Result
    from zontorn.kit.types import Values
    from zontorn.ui.types import Flow, Step


def follow_up(home: KitHome, action: FollowUp) -> KitSetUp:
    """It is refused at once if no option could make the game allow it."""
    refusal, screen = why_not(home.table, action, open_roll(home.table)), KitSetUp
    if refusal:
        raise refusal
    if option_of(action, Pick):
        from zontorn.kit.screens.picking import PickingSetUp

        screen = PickingSetUp
    setup = screen(home, home.roller(), action, home.open_roll().result)
    refusal = setup.preview().refusal
    if refusal and not action.options:
        home.preview = None
        raise refusal
    home.ui.home()
    return setup


def go_on(home: KitHome, action: str, options: Values) -> Step:
    """The next action is set up as the roller usually makes it."""
    if action not in home.game.actions:
        return _hit(home)
    setup = KitSetUp(home, home.roller(), home.game.actions[action])
    take_usual(setup, action)
    _take(setup, options)
    return setup


def set_up_like(home: KitHome, roll: Result) -> KitSetUp | None:
    if roll.done[0] not in home.game.actions:
        return None
    home.table.require_present(roll.seat)
    setup = KitSetUp(home, roll.seat, home.game.actions[roll.done[0]])
    _take(setup, roll.options)
    return setup


def take_usual(setup: KitSetUp, action: str = "") -> bool:
    """The roller's first of that action, or else the next of them all."""
    actions = {one.name: one for one in setup.home.game.rolls if action in ("", one.name)}
    rolls = [one for one in rolls_of(setup.table, setup.seat) if one[0] in actions]
    if rolls:
        name, values = rolls[setup.usual % len(rolls)]
        setup.action, setup.values, setup.focus = actions[name], {}, 0
        setup.usual += 1
        _take(setup, values)
    return bool(rolls)


def _take(setup: KitSetUp, values: Values) -> None:
    """Those that the action still has, and allows."""
    for option in setup.action.options:
        if option.name in values and option.allows(values[option.name]):
            setup.values[option.name] = values[option.name]
    if SECRET in values:
        setup.values[SECRET] = values[SECRET]


def _hit(home: KitHome) -> Flow[None]:
    """The open roll's total comes off a foe, or off a character if the GM rolled."""
    from zontorn.core.tracker import hit_points, strike
    from zontorn.ui.menu import LABEL_X, ListPrompt

    table, damage = home.table, max(home.rules.total(home.table) or 0, 0)
    if home.roller() == GM_SEAT:
        seats = [seat if seat in table.present() else 0 for seat in range(1, table.game.SEATS + 1)]
        pools = [hit_points(table, seat) if seat else None for seat in seats]
        names = [who(table, seat, WIDTH - LABEL_X) for seat in seats]
    else:
        pools = [foe if table.state[foe] else None for foe in tracks.foes(table)]
        names = [tracks.name_of(foe) for foe in tracks.foes(table)]
    if not any(pools):
        raise Refused("no.untracked")
    labels = [name if pool else "" for name, pool in zip(names, pools)]
    pool = pools[(yield from ListPrompt(home.ui, t("kit.hit", damage), labels))]
    if pool:
        home.ui.act(strike, pool, damage)
