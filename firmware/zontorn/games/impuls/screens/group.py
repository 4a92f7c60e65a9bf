"""The keys of a group check: they change one player's part, and VS moves to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.games.impuls import actions, rules
from zontorn.games.impuls.screens import result
from zontorn.games.impuls.screens.setup import edge_words
from zontorn.games.shared.screens import TargetSetUp, odds_words
from zontorn.ui.canvas import RIGHT, WIDTH, Canvas
from zontorn.ui.dice import PLAIN
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.menu import ListPrompt
from zontorn.ui.prompts import SeatPrompt
from zontorn.ui.scoreboard import told_apart
from zontorn.ui.setup import throw_or_refuse
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, signed, spread, title, who

if TYPE_CHECKING:
    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.types import Flow, Step


CELL = WIDTH // 2 - 2


def group_check(home: ImpulsHome) -> GroupSetUp:
    home.ui.home()
    home.table.require_dice(home.CHIPS_ONLY)
    home.armed = None
    return GroupSetUp(home)


class GroupSetUp(TargetSetUp):
    home: ImpulsHome
    plan: rules.Check

    def __init__(self, home: ImpulsHome) -> None:
        super().__init__(home, GM_SEAT)
        self.checks = [rules.Check(seat, 0, 0, [], False) for seat in self.table.present()]
        if not self.checks:
            raise Refused("no.nobody")
        self.sitting_out: set[int] = set()
        self.plan = self.checks[0]  # the one that the keys change

    def like(self, group: rules.Group) -> GroupSetUp:
        """Rollers without names can only be told if there is one for each player."""
        present = self.table.present()
        seats = group.seats or (present if len(present) == len(group.bonuses) else [])
        before = dict(zip(seats, group.checks()))
        for check in self.checks:
            if check.seat in before:
                check.bonus, check.edge = before[check.seat].bonus, before[check.seat].edge
            elif before:
                self.sitting_out.add(check.seat)
        self.target, self.secret = group.targets[0] if group.targets else None, group.secret
        return self

    def menu(self) -> Step:
        return self.home.menu(self)

    def versus(self) -> None:
        self.plan = self.checks[(self.checks.index(self.plan) + 1) % len(self.checks)]

    def stake(self, sign: int) -> None:
        self.sitting_out ^= {self.plan.seat}

    def award(self, sign: int) -> None:
        actions.check_edge(self.plan.edge + sign)
        self.plan.edge += sign

    def throw(self) -> Flow[None]:
        group = self._group()
        checks = group.bonuses, group.targets, group.secret, group.edges, group.seats
        return throw_or_refuse(self.ui, actions.grouproll, *checks)

    def draw(self, canvas: Canvas) -> None:
        title(canvas, t("impuls.group"))
        self._draw_players(canvas)
        target, group = self.shown_target(public=False), self._group()
        chance = None
        if target is not None and group.seats:
            chance = rules.group_odds(group.bonuses, target, group.edges)
        spread(canvas, 4, self.target_words(target), odds_words(chance))
        if self.aiming:
            canvas.text(t("common.digits_add"), 6)
        else:
            edge = self.plan.edge
            canvas.text("AWARD: " + edge_words(edge) if edge else t("impuls.award_edge"), 5)
            canvas.text(t("impuls.stake_sits_out"), 6)
        self.draw_foot(canvas, t("impuls.vs_next"))

    def draw_public(self, canvas: Canvas) -> bool:
        target = self.shown_target(public=True)
        heading = t("impuls.group") if target is None else t("common.target", target)
        canvas.text(heading, 0, font=BOLD, inverse=True)
        group, blank = self._group(), (0, 20, PLAIN)
        lines = [
            (name, [blank] * (abs(check.edge) + 1), blank, "", signed(check.bonus))
            for name, check in zip(result.names_of(self.table, group), group.checks())
        ]
        result.draw_lines(canvas, lines, result.LINES, NARROW)
        return True

    def _draw_players(self, canvas: Canvas) -> None:
        parts = [self._part(check) for check in self.checks]
        room = CELL - 6 - max(SMALL.width(part) for part in parts)
        names = told_apart([who(self.table, check.seat) for check in self.checks], room, SMALL)
        for index, check in enumerate(self.checks):
            row, x = 1 + index // 2, index % 2 * (WIDTH - CELL)
            if check is self.plan:
                canvas.text(names[index], row, x, room + 4, inverse=True)
            else:
                canvas.text(names[index], row, x + 2)
            canvas.text(parts[index], row, x + room + 5, CELL - room - 5, align=RIGHT)

    def _part(self, check: rules.Check) -> str:
        if check.seat in self.sitting_out:
            return t("impuls.out")
        return signed(check.bonus) + "▲" * (check.edge > 0) + "▼" * (check.edge < 0)

    def _group(self) -> rules.Group:
        rolling = [check for check in self.checks if check.seat not in self.sitting_out]
        bonuses, edges = [check.bonus for check in rolling], [check.edge for check in rolling]
        targets = [] if self.target is None else [self.target]
        return rules.Group(bonuses, targets, self.secret, [], edges, [one.seat for one in rolling])


def arm_reroll(home: ImpulsHome, words: str, payer: str, group: rules.Group) -> Flow[None]:
    """Asks whose dice. A player is chosen by their seat's key."""
    home.table.check(actions.reroll, payer, 0, 0)
    names, seats = result.names_of(home.table, group), group.seats
    totals, heading = [str(total) for total in group.totals()], t("impuls.who_rerolls")
    if seats:
        players, gm = [seat for seat in seats if seat != GM_SEAT], GM_SEAT in seats
        choice = SeatPrompt(home.ui, heading, players, gm, lambda seat: totals[seats.index(seat)])
        roller = seats.index((yield from choice))
    else:
        labels = [name + "  " + total for name, total in zip(names, totals)]
        roller = yield from ListPrompt(home.ui, heading, labels)
    home.arm(names[roller] + "\n" + words, actions.reroll, payer, 0, roller)
    home.rerolling = seats[roller] if seats else GM_SEAT
