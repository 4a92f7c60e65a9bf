"""Version Noll under MENU 6."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.games.noll import actions, odds
from zontorn.games.noll.screens.partners import ask_helper
from zontorn.games.noll.screens.result import naming
from zontorn.games.noll.screens.setup import NollSetUp
from zontorn.games.shared.more import exact_target, secret_target, usual_item
from zontorn.ui.font import SMALL
from zontorn.ui.menu import Menu, marked, table_item
from zontorn.ui.prompts import SeatPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.games.noll.rules import Plan
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.ui.types import Flow, Item, Step


def more_menu(home: NollHome, setup: NollSetUp | None, story: Callable[[], Step]) -> Menu:
    items: list[Item] = [
        (t("noll.helper"), lambda: _helper(setup)),
        (t("menu.secret"), lambda: secret_target(home, setup, actions.judge)),
        (t("menu.exact"), lambda: exact_target(home, setup, actions.judge)),
        (t("noll.explain"), lambda: _explain(home)),
        (t("noll.story"), story),
        table_item(home.ui),
    ]
    if not setup:
        items.append((t("noll.oppose"), lambda: _oppose(home)))
    else:
        seat, zone = setup.plan.stakes[0]
        items += _switches(setup) if setup.contested() else []
        items += [usual_item(home.ui, seat, [setup.plan.bonus, zone])] if seat else []
    return Menu(home.ui, t("menu.more_title"), items)


class Answer(NollSetUp):
    """Sets up a side against the roll that is already thrown."""

    def contested(self) -> bool:
        return True

    def check(self, plans: list[Plan]) -> None:
        self.table.check(actions.oppose, plans[0], self.even)

    def oppose(self, seat: int) -> None:
        raise Refused("no.opposed")

    def throw(self) -> Flow[None]:
        if self.table.state[DICE_MODE] == "chips":
            yield from super().throw()
        else:
            yield from self.ui.throw(actions.oppose, self.plan, self.even)

    def opposition(self, room: int) -> str:
        active = self.home.open_roll().sides[0]
        return naming(self.table, active.seat(), room, SMALL, t("noll.versus"), active.total())

    def chance(self) -> tuple[int, int]:
        active, flat = self.home.open_roll().sides[0], self.plan.flat()
        return odds.success(self.plan.zone(), flat, flat if active.fumble() else active.total() + 1)


def _switches(setup: NollSetUp) -> list[Item]:
    def even() -> None:
        setup.even = not setup.even

    def hidden() -> None:
        setup.hidden = not setup.hidden

    return [
        (marked(setup.even, t("noll.even")), even),
        (marked(setup.hidden, t("noll.hidden")), hidden),
    ]


def _helper(setup: NollSetUp | None) -> Step:
    if not setup:
        raise Refused("no.seat_first")
    return ask_helper(setup)


def _oppose(home: NollHome) -> Flow[Step]:
    if home.open_roll().opposed():
        raise Refused("no.opposed")
    seat = yield from SeatPrompt(home.ui, t("noll.who_opposes"), gm=True)
    answer = Answer(home, seat)
    answer.check(answer.plans)
    home.armed = None
    return answer


def _explain(home: NollHome) -> Step:
    from zontorn.games.noll.screens.backlash import explain

    return explain(home)
