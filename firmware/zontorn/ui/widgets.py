"""Pieces that many screens draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.ui.canvas import CENTRE, RIGHT, ROWS, WIDTH, Canvas
from zontorn.ui.font import HUGE, LARGE, MEDIUM, NARROW, SMALL, Font
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table

BOLD = (MEDIUM, NARROW)  # for words that players read: never small type
BIG = (LARGE, MEDIUM, NARROW)
GIANT = (HUGE, LARGE, MEDIUM)
FOOT = ROWS - 1
SHORT_NAME = 36  # pixels, for a name that shares a line

_latest: dict[Font, tuple[list[str], int, list[str]]] = {}  # measuring is slow, and seldom needed


def who(table: Table, seat: int, width: int = 0, font: Font = SMALL) -> str:
    """A seat's name, cut to a width if one is given."""
    name = table.name(seat) or t("common.gm")
    return font.clip(name, width, "…" if width > SHORT_NAME else ".") if width else name


def signed(number: int) -> str:
    return f"{number:+}"


def percent(ways: int, outcomes: int) -> str:
    """Only the impossible is 0% and only the certain 100%."""
    rounded = (200 * ways + outcomes) // (2 * outcomes)
    if rounded == 0 and ways:
        return "<1%"
    if rounded == 100 and ways < outcomes:
        return ">99%"
    return f"{rounded}%"


def spread(canvas: Canvas, row: int, left: str, right: str, font: Font = SMALL) -> None:
    """One text at either end of a line."""
    room = WIDTH - font.width(right)
    if right:
        canvas.text(right, row, room, font=font)
    if left:
        canvas.text(left, row, 0, room - 3 if right else room, font)


def title(canvas: Canvas, text: str) -> None:
    canvas.text(text, 0, inverse=True)


def banner(canvas: Canvas, text: str) -> None:
    """Cover the foot of the screen with as many lines as the text takes."""
    lines = SMALL.wrap(text, WIDTH - 4)
    top = ROWS - len(lines)
    canvas.erase(top, len(lines))
    for row, line in enumerate(lines, top):
        canvas.text(line, row, inverse=True)


def headline(canvas: Canvas, name: str, number: str) -> int:
    """A name at the top left and a large number at the right. Returns the width left of that."""
    width = (LARGE if len(number) < 3 else MEDIUM).width(number)
    canvas.text(number, 0, WIDTH - width, width, BIG, RIGHT)
    room = WIDTH - width - 3
    canvas.text(NARROW.clip(name, room), 0, 0, room, BOLD)
    return room


def counters(canvas: Canvas, pools: list[tuple[str, int]], fonts: tuple[Font, ...]) -> None:
    """Labelled numbers side by side, from the top of the screen."""
    width = WIDTH // len(pools)
    for column, (label, count) in enumerate(pools):
        x = column * width + 1
        canvas.text(label, 0, x, width - 2, align=CENTRE, inverse=True)
        canvas.text(str(count), 1, x + 2, width - 6, fonts, CENTRE)
        if column:  # or 14 beside 6 would read as 146
            canvas.divide(1, fonts[0].rows, x - 1)


def seat_keys(
    canvas: Canvas, table: Table, row: int, aside: Callable[[int], str] | None = None
) -> None:
    """The players who are present, on two rows laid out like the digit keys."""
    seats = table.present()
    names = [who(table, seat) for seat in seats]
    notes = [aside(seat) if aside else "" for seat in seats]
    needs, rests = [0, 0, 0], [0, 0, 0]  # of each column: its names, and its key, note and gap
    for seat, name, note in zip(seats, names, notes):
        column = (seat - 1) % 3
        needs[column] = max(needs[column], SMALL.width(name))
        rests[column] = max(rests[column], 11 + SMALL.width(note))
    needs = shared_out(needs, WIDTH - sum(rests))
    spare = (WIDTH - sum(needs) - sum(rests)) // 3
    for seat, name, note in zip(seats, told_apart(names, max(needs), SMALL), notes):
        line, column = divmod(seat - 1, 3)
        x = sum(needs[:column] + rests[:column]) + column * spare
        canvas.text(name + note, row + line, canvas.tag(str(seat), row + line, x) + 1)


def shared_out(needs: list[int], room: int) -> list[int]:
    """Each gets what it needs, if there is room. Otherwise the widest are cut to one width."""
    for taken, need in enumerate(sorted(needs)):
        share = room // (len(needs) - taken)
        if need > share:
            return [min(one, share) for one in needs]
        room -= need
    return needs


def told_apart(names: list[str], width: int, font: Font) -> list[str]:
    """Names cut to a width, with a full stop. Two that would read the same keep a difference."""
    if font not in _latest or _latest[font][:2] != (names, width):
        short = [font.clip(name, width, ".") for name in names]
        for index, name in enumerate(names):
            if short[index] != name:
                start = short[index][:-1]
                if alike := [other for other in names if other != name and other.startswith(start)]:
                    short[index] = _with_difference(name, alike, width, font)
        if len(set(short)) < len(short):
            short = [font.clip(str(at) + name, width, ".") for at, name in enumerate(names, 1)]
        _latest[font] = names, width, short
    return _latest[font][2]


def _with_difference(name: str, alike: list[str], width: int, font: Font) -> str:
    """Its start, and the first letter at which it has parted from all the others: "An.B"."""
    at = 1
    while at < len(name) and any(other[:at] == name[:at] for other in alike):
        at += 1
    letter = name[at - 1 :].lstrip()[0]
    start = font.start(name[: at - 1], width - font.width("." + letter) - font.gap)
    return start + "." + letter
