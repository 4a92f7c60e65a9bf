"""A group check roller by roller: whose dice are whose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.impuls.screens.result import check_dice
from zontorn.games.shared.home import outcome
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import PLAIN, SOLID, draw_dice, fits
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.scoreboard import GAP, told_apart
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.games.impuls.rules import Group
    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.font import Font
    from zontorn.ui.types import Die

    Line = tuple[str, list[Die], Die, str, str]  # name, dice, the kept one, bonus and total

LINES, GM_LINES = 3, 4  # under the heading
MOST_IN_VIEW = 2 * LINES
ALL_DICE = 46  # pixels, for those of a roller with a whole line
LEAST_NAME = 16
CLOSE_UP_MS = 4000


def draw_for_gm(canvas: Canvas, table: Table, group: Group, judged: bool) -> int:
    """Returns the first row that is left free."""
    lines, heading = _lines(table, group, judged), _heading(group, judged)
    if len(lines) <= GM_LINES:
        canvas.text(heading, 0, font=BOLD, align=CENTRE)
        draw_lines(canvas, lines, GM_LINES, SMALL)
        return FOOT - 1
    canvas.text(heading, 0, align=CENTRE, inverse=True)
    draw_lines(canvas, lines, FOOT - 1, SMALL, top=1)
    return FOOT


def draw_for_players(canvas: Canvas, table: Table, group: Group, rollers: list[int]) -> None:
    judged = bool(group.targets) and not group.secret
    lines = _lines(table, group, judged)
    canvas.text(_heading(group, judged), 0, font=BOLD, align=CENTRE)
    draw_lines(canvas, [lines[at] for at in rollers[:MOST_IN_VIEW]], LINES, NARROW)


def show_close_ups(home: ImpulsHome, group: Group, rerolled: list[int]) -> None:
    """More pictures, for the new dice and their bonuses that the first one has no room for."""

    def picture(rollers: list[int]) -> Callable[[Canvas], None]:
        return lambda canvas: draw_for_players(canvas, home.table, group, rollers)

    threw, crowded = rerolled or range(len(group.bonuses)), len(group.bonuses) > LINES
    unseen = [
        at
        for at in threw
        if at >= MOST_IN_VIEW or (crowded and (group.edges[at] or group.bonuses[at]))
    ]
    for first in range(0, len(unseen), LINES):
        home.then_show(picture(unseen[first : first + LINES]), CLOSE_UP_MS)


def names_of(table: Table, group: Group) -> list[str]:
    numbers = [f"#{number + 1}" for number in range(len(group.bonuses))]
    return [who(table, seat) for seat in group.seats] or numbers


def _lines(table: Table, group: Group, judged: bool) -> list[Line]:
    lines = []
    for name, check in zip(names_of(table, group), group.checks()):
        hit = judged and bool(check.success())
        style = SOLID if hit else PLAIN
        dice, kept = check_dice(check, style), (check.kept(), 20, style)
        bonus = f"{check.bonus:+}=" if check.bonus else ""
        lines.append((name, dice, kept, bonus, str(check.total()) + ("✓" if hit else "✗") * judged))
    return lines


def _heading(group: Group, judged: bool) -> str:
    if not judged:
        return t("impuls.group")
    tally = f" {sum(group.hits())}/{len(group.bonuses)}"
    return outcome(bool(group.success()), group.targets[0], tally)


def draw_lines(canvas: Canvas, lines: list[Line], depth: int, font: Font, top: int = 2) -> None:
    """At most `depth` to a column. Beside another column, only the kept die fits."""
    if not lines:
        return
    columns = -(-len(lines) // depth)
    cell = (WIDTH + GAP) // columns
    box = ALL_DICE if columns == 1 else 14 if font is NARROW else 11
    room = cell - GAP - 1 - box
    numbers = [bonus + total for _, _, _, bonus, total in lines]
    if columns > 1 and max(map(font.width, numbers)) > room - LEAST_NAME:
        numbers = [total for _, _, _, _, total in lines]
    digits = max(map(font.width, numbers))
    start = room - digits  # of the dice
    names = [name for name, _, _, _, _ in lines]
    names = told_apart(names, start - 1, font)
    for column in range(1, columns):
        canvas.divide(top, depth * font.rows, column * cell - GAP // 2 - 1)
    for index, (_, dice, kept, _, _) in enumerate(lines):
        row, x = top + index // columns * font.rows, index % columns * cell
        canvas.text(names[index], row, x, start - 1, font)
        whole = columns == 1 and fits(dice, font.rows, box)
        draw_dice(canvas, dice if whole else [kept], row, font.rows, x + start, box)
        canvas.text(numbers[index], row, x + cell - GAP - digits, digits, font, RIGHT)
