"""The players' display at rest: who is hurt, or else whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.highscifi import order, sheets
from zontorn.games.highscifi.rules import KILLED, SHEET
from zontorn.games.highscifi.screens.words import fighter_name
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import SOLID, draw_dice
from zontorn.ui.font import MEDIUM, NARROW
from zontorn.ui.texts import t
from zontorn.ui.tracks import draw_turn
from zontorn.ui.widgets import BOLD, told_apart, who

if TYPE_CHECKING:
    from zontorn.core.table import Table


def draw_pools(canvas: Canvas, table: Table) -> None:
    state = table.state
    hurt = [at for at in table.present() if SHEET["hurt"].of(at) in state or KILLED.of(at) in state]
    if hurt:
        _draw_hurt(canvas, table, hurt)
    elif now := turn(table):
        draw_turn(canvas, *now)
    else:
        canvas.text(t("game.highscifi"), 1, font=BOLD, align=CENTRE)
        draw_dice(canvas, [(5, 6, SOLID), (6, 6, SOLID)], 4, 3, align=CENTRE)


def turn(table: Table) -> tuple[str, str, str] | None:
    """In a fight: the round in words, whose turn it is, and who is next."""
    now = order.now(table.state)
    if not now:
        return None
    number, actions, due = now
    _, following = (actions[due + 1 :] or order.actions_in(table.state, number + 1))[0]
    heading, (_, fighter) = t("track.round", number), actions[due]
    return heading, fighter_name(table, fighter), fighter_name(table, following)


def _draw_hurt(canvas: Canvas, table: Table, seats: list[int]) -> None:
    """A name on white has lethal wounds."""
    canvas.text(t("scifi.hurt_heading"), 0, font=BOLD, align=CENTRE)
    lines, width, font = len(seats), WIDTH, MEDIUM
    if lines > 3:
        lines, width, font = (lines + 1) // 2, WIDTH // 2 - 3, NARROW
        canvas.blank(5 - lines, 2 * lines, WIDTH // 2, 1, 0xFF)
    wounds = [_wounds(table, seat) for seat in seats]
    room = width - max(font.width(numbers) for numbers, _ in wounds) - 2
    names = told_apart([who(table, seat) for seat in seats], room - 4, NARROW)
    for index, (name, (numbers, lethal)) in enumerate(zip(names, wounds)):
        row, x = 5 - lines + index % lines * 2, index // lines * (WIDTH - width)
        indent = 0 if lethal else 2
        canvas.text(name, row, x + indent, room - 2 * indent, (font, NARROW), inverse=lethal)
        canvas.text(numbers, row, x + room, width - room, font, RIGHT)


def _wounds(table: Table, seat: int) -> tuple[str, bool]:
    damage, stun, lethal, _, _ = sheets.read(table.state, "hurt", seat)
    return t("scifi.dead") if KILLED.of(seat) in table.state else f"{damage}/{stun}", lethal > 0
