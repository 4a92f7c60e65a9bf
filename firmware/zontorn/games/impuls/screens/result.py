"""Pictures of a check, damage or a group check as it was thrown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.impuls import rules
from zontorn.games.impuls.rules import Check, Damage
from zontorn.games.shared.screens import outcome, with_margin, with_target
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import DROPPED, PLAIN, SOLID, dice_and_bonus, draw_dice, fits
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.scoreboard import GAP, told_apart
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, headline, who

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.games.impuls.rules import Group, Numbers
    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.font import Font
    from zontorn.ui.stage import Page
    from zontorn.ui.types import Die

    Line = tuple[str, list[Die], Die, str, str]  # name, dice, the kept one, bonus and total

LINES, GM_LINES = 3, 4  # under the heading
MOST_IN_VIEW = 2 * LINES
ALL_DICE = 46  # pixels, for those of a roller with a whole line
LEAST_NAME = 16
CLOSE_UP_MS = 4000


def known_targets(roll: Check | Damage | Group, discreet: bool) -> Numbers:
    return [] if isinstance(roll, Damage) or (roll.secret and discreet) else roll.targets


def listed(numbers: Numbers) -> str:
    return " ".join(str(number) for number in numbers)


def _check_dice(check: Check, style: int) -> list[Die]:
    """`style` is that of the die which is kept."""
    dice = [(face, 20, DROPPED) for face in check.faces]
    dice[check.faces.index(check.kept())] = check.kept(), 20, style
    return dice


def draw_for_gm(canvas: Canvas, home: ImpulsHome, roll: Check | Damage, targets: Numbers) -> None:
    room = _draw_throw(canvas, home.table, roll)
    canvas.text(_verdict(home, roll, targets), 2, 0, room)
    canvas.text(_remark(roll, targets), 3, 0, room)


def draw_for_players(canvas: Canvas, home: ImpulsHome, roll: Check | Damage) -> None:
    targets = known_targets(roll, True)
    room = _draw_throw(canvas, home.table, roll)
    critical = isinstance(roll, Check) and rules.is_critical(roll.kept())
    if roll.halved:
        canvas.text(t("impuls.halved"), 2, 0, room, BOLD)
    elif critical and len(targets) == 1:
        canvas.text(t("common.target", targets[0]), 2, 0, room, BOLD)
    if isinstance(roll, Damage):
        words = t("impuls.damage")
    elif critical:
        words = t("impuls.triumph" if roll.success() else "impuls.disaster")
    elif len(targets) == 1:
        words = with_target(outcome(roll.success()), targets[0])
    else:
        words = _marks(roll) if targets else home.reached(roll.total())
    canvas.text(words, 6, font=BOLD, align=CENTRE, inverse=critical)


def _draw_throw(canvas: Canvas, table: Table, roll: Check | Damage) -> int:
    if isinstance(roll, Damage):
        dice = [(face, roll.sides, PLAIN) for face in roll.faces]
    else:
        dice = _check_dice(roll, SOLID)
    dice_and_bonus(canvas, dice, roll.bonus, 4, 2)
    return headline(canvas, who(table, roll.seat), str(roll.total()))


def _verdict(home: ImpulsHome, roll: Check | Damage, targets: Numbers) -> str:
    if isinstance(roll, Damage):
        return t("impuls.damage")
    if len(targets) == 1:
        return with_margin(outcome(roll.success()), roll.total(), targets[0])
    if targets:
        return _marks(roll, 0, 2)
    if rules.is_critical(roll.kept()):
        return outcome(roll.success())
    return home.reached(roll.total())


def _marks(check: Check, first: int = 0, end: int = rules.MOST_TARGETS) -> str:
    marks = [("✓" if hit else "✗") + str(at) for hit, at in zip(check.hits(), check.targets)]
    return " ".join(marks[first:end])


def _remark(roll: Check | Damage, targets: Numbers) -> str:
    if isinstance(roll, Check) and len(targets) > 2:
        return _marks(roll, 2) + " ÷2" * roll.halved
    if roll.halved:
        return t("impuls.halved")
    if isinstance(roll, Damage):
        return ""
    if rules.is_critical(roll.kept()):
        return t("impuls.critical")
    return t("impuls.retried") if roll.retried else ""


# A group check, roller by roller: whose dice are whose.


def draw_group_for_gm(canvas: Canvas, table: Table, group: Group, judged: bool) -> int:
    """Returns the first row that is left free."""
    lines, heading = _lines(table, group, judged), _heading(group, judged)
    if len(lines) <= GM_LINES:
        canvas.text(heading, 0, font=BOLD, align=CENTRE)
        draw_lines(canvas, lines, GM_LINES, SMALL)
        return FOOT - 1
    canvas.text(heading, 0, align=CENTRE, inverse=True)
    draw_lines(canvas, lines, FOOT - 1, SMALL, top=1)
    return FOOT


def draw_group_for_players(canvas: Canvas, table: Table, group: Group, rollers: list[int]) -> None:
    judged = bool(group.targets) and not group.secret
    lines = _lines(table, group, judged)
    canvas.text(_heading(group, judged), 0, font=BOLD, align=CENTRE)
    draw_lines(canvas, [lines[at] for at in rollers[:MOST_IN_VIEW]], LINES, NARROW)


def show_close_ups(home: ImpulsHome, group: Group, rerolled: list[int]) -> None:
    """More pictures, for the new dice and their bonuses that the first one has no room for."""

    def picture(rollers: list[int]) -> Page:
        return lambda canvas: draw_group_for_players(canvas, home.table, group, rollers)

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
        dice, kept = _check_dice(check, style), (check.kept(), 20, style)
        bonus = f"{check.bonus:+}=" if check.bonus else ""
        lines.append((name, dice, kept, bonus, str(check.total()) + ("✓" if hit else "✗") * judged))
    return lines


def _heading(group: Group, judged: bool) -> str:
    if not judged:
        return t("impuls.group")
    tally = f" {sum(group.hits())}/{len(group.bonuses)}"
    return with_target(outcome(group.success()) + tally, group.targets[0])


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
