"""How clocks and characters look."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import NAMES
from zontorn.games.kellarirotat import rules
from zontorn.games.kellarirotat.rules import DEAD, HOUR, MINUTE, SECOND, Character
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.font import LARGE, MEDIUM, NARROW, SMALL
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, SHORT_NAME, told_apart, who

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.ui.font import Font

GAP = 5  # pixels between two columns
IN_MINUTES, IN_HOURS = 10 * MINUTE, 99 * MINUTE  # longer clocks read so
_pips: dict[tuple[int, int], str] = {}  # making strings is slow on a Pico


def reading(left: int) -> tuple[str, str]:
    """The digits of a clock and their unit. Rounded up, so that only the end reads as nothing."""
    if left > IN_HOURS:
        return str(-(-left // HOUR)), t("rats.hours")
    if left > IN_MINUTES - SECOND:
        return str(-(-left // MINUTE)), t("rats.minutes")
    minutes, seconds = divmod(-(-left // SECOND), 60)
    return f"{minutes}:{seconds:02}", ""


def pace(left: int) -> int:
    """How often to draw, when the soonest clock has this long to go."""
    return SECOND if left <= IN_MINUTES else 10 * SECOND if left <= IN_HOURS else MINUTE


def time_left(left: int) -> str:
    return " ".join(reading(left)).strip()


def state_name(state: int) -> str:
    return t("rats_state." + rules.STATES[state])


def ending(kind: str) -> str:
    """What has happened when a clock runs out."""
    return t("rats_end." + ("heal" if kind == "bed" else kind))


def figure(one: Character) -> str:
    return "✗" if one.down == DEAD else str(one.body())


def pips(one: Character) -> str:
    if one.down:
        return figure(one)
    body, _ = key = one.body(), one.full
    if key not in _pips:
        _pips[key] = "●" * body + "○" * (one.full - body)
    return _pips[key]


def dial(canvas: Canvas, left: int, row: int, align: int) -> int:
    """A clock in large digits, four rows high. Returns where it starts."""
    digits, unit = reading(left)
    width = LARGE.width(digits)
    x = (WIDTH - width - (NARROW.width(unit) + 2 if unit else 0)) * align // 2
    canvas.text(digits, row, x, width, LARGE)
    if unit:
        canvas.text(unit, row + 2, x + width + 2, font=NARROW)
    return x


def brief(table: Table, seat: int, width: int = SHORT_NAME) -> str:
    """A name among other words, with an ellipsis if it had to be cut."""
    return SMALL.clip(who(table, seat), width)


def named(canvas: Canvas, table: Table, seat: int, width: int, align: int = 0) -> None:
    """At the top of the screen."""
    canvas.text(who(table, seat, width, NARROW), 0, 0, width, BOLD, align)


def clock_line(canvas: Canvas, table: Table, clock: rules.Clock, now: int, row: int) -> None:
    due, kind, seat = clock
    canvas.text(who(table, seat, 36), row)
    canvas.text(t("rats_clock." + kind), row, 39, 57)
    canvas.text(time_left(due - now), row, 97, align=RIGHT)


def short_names(characters: list[Character], width: int, font: Font) -> list[str]:
    """Each is told from everybody else at the table, whether or not they are in this list."""
    names = characters[0].table.state[NAMES]
    everybody = [name for name in names if name]
    short = told_apart(everybody, width, font)
    return [short[everybody.index(names[one.seat] or "")] for one in characters]


def draw_pools(canvas: Canvas, table: Table) -> None:
    """At the start, when any clocks are held."""
    time = rules.watch_of(table)
    if time.held:
        draw_hold(canvas, time.left(time.clocks(time.characters())))
    else:
        draw_bodies(canvas, list(map(time.character, table.present())))


def draw_hold(canvas: Canvas, left: int) -> None:
    canvas.text(t("rats.hold"), 0, font=BOLD, align=CENTRE, inverse=True)
    if left:
        dial(canvas, left, 2, CENTRE)
    canvas.text(t("rats.stopped"), 6 if left else 4, font=BOLD, align=CENTRE)


def draw_bodies(canvas: Canvas, characters: list[Character]) -> None:
    if not characters:
        return
    columns = (len(characters) + 3) // 4
    lines, cell = -(-len(characters) // columns), (WIDTH + GAP) // columns
    bodies = list(map(pips if columns == 1 else figure, characters))
    font = MEDIUM if columns < 3 or max(map(len, bodies)) == 1 else NARROW
    room = cell - GAP - max(map(font.width, set(bodies))) - 2
    names = short_names(characters, room, NARROW)
    for column in range(1, columns):
        canvas.divide(4 - lines, 2 * lines, column * cell - GAP // 2 - 1)
    for index, (name, body) in enumerate(zip(names, bodies)):
        row, x = 4 - lines + index % lines * 2, index // lines * cell
        end = canvas.text(name, row, x, room, BOLD if columns == 1 else NARROW)
        last = x + cell - GAP - font.width(body)  # there it might be read with the next name
        canvas.text(body, row, last if columns == 1 else min(end + 3, last), font=font)
