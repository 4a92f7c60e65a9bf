"""The tracker's first screen: every pool, counter, track and foe, each beside its key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.refusal import Refused
from zontorn.core.state import FOES, SECRET_ROLL
from zontorn.keys import AWARD, DIGITS, GM, MENU, MINUS, STAKE, VS
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.screen import Screen
from zontorn.ui.texts import t
from zontorn.ui.tracker.pools import BANK, FIGHT_MENU, label, shown
from zontorn.ui.widgets import FOOT, who

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from zontorn.core.table import Table
    from zontorn.core.types import Pool
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Item, Step

    Row = list[tuple[int, str, str]]  # each piece's x, key cap and text

CAP, GAP, LEAST_NAME = 6, 5, 17  # pixels: round a key cap, between two items, and for a name
HALF = (WIDTH + GAP) // 2


class Overview(Screen):
    HELD = tuple(DIGITS)
    passing = True

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.first = 0
        self.conceal()

    def conceal(self) -> None:
        """Lays out the page in view. A full tracker's rows would take too much of the heap."""
        self.rows: list[Row] = []
        self.more = False
        for at, row in enumerate(_all_rows(self.ui)):
            self.more = at == self.first + FOOT
            if self.more:
                break
            if at >= self.first:
                self.rows.append(row)

    def press(self, key: str) -> Step:
        table = self.table
        if key in DIGITS:
            return self._character(DIGITS[key])
        if key == GM:
            return self._one_of(t("track.pools"), _pools(table)[0])
        if key == STAKE:
            return self._one_of(t("track.tracks"), tracks.shared(table))
        if key == VS and FOES in table.state:
            return self._one_of(t("track.foes"), tracks.foes(table))
        if key == MINUS and self._secrecy() == "reveal":
            return self._ask_secrecy()
        if key == MINUS:
            self._switch_secrecy()
        elif key in (VS, AWARD):
            self.ui.open_afresh(FIGHT_MENU if key == VS else "zontorn.ui.tracker.making:new_menu")
        elif key == MENU:
            self.first = self.first + FOOT if self.more else 0
            self.conceal()
        return None

    def hold(self, key: str) -> Step:
        return self._character(DIGITS[key] + BANK)

    def ignores_roll(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        for row, pieces in enumerate(self.rows):
            for x, cap, words in pieces:
                canvas.text(words, row, canvas.tag(cap, row, x) + 2 if cap else x)
        if not self.rows:
            canvas.paragraph(t("track.empty"), 0, 4)
        hints = [(AWARD, "new")]
        if FOES not in self.table.state and not self.ui.base.turn():
            hints.append((VS, "fight"))
        if secrecy := self._secrecy():
            hints.append((MINUS, secrecy))
        top = FOOT + 1 - len(hints)
        if self.more or self.first:
            x = _draw_hint(canvas, 0, *hints[-1 if self.first else 0])
            x = canvas.tag(MENU, FOOT, x) + 2
            canvas.text(t("track.more") if self.more else "▲", FOOT, x)
        elif top < len(self.rows):
            _draw_hint(canvas, _draw_hint(canvas, 0, *hints[0]), *hints[-1])
        else:
            for row, (cap, word) in enumerate(hints, top):
                canvas.text(t("track.key_" + word), row, canvas.tag(cap, row, 0) + 2)

    def _character(self, seat: int) -> Step:
        table = self.table
        table.require_player(seat)
        _, kinds = _pools(table)
        pools = [tracks.of_seat(kind, seat) for kind in kinds]
        own = [pool for pool in pools if pool in table.state]
        return self._one_of(who(table, seat, WIDTH - 4), own)

    def _one_of(self, heading: str, pools: list[Pool]) -> Step:
        from zontorn.ui.tracker.changing import one_of

        return one_of(self.ui, heading, pools)

    def _secrecy(self) -> str:
        """What MINUS would do, if anything. Over a set-up, the GM is about to roll again."""
        table = self.table
        if not (table.game.SECRET_ROLLS and table.game.USES_DICE):
            return ""
        if table.hide_next:
            return "open"
        return "reveal" if SECRET_ROLL in table.state and self.ui.stack[1] is self else "secret"

    def _ask_secrecy(self) -> Step:
        """So that the keys for another secret roll never reveal the last."""
        from zontorn.core.tracker import reveal
        from zontorn.ui.menu import Menu, doing

        items: list[Item] = [
            (t("track.reveal_roll"), doing(self.ui, reveal)),
            (t("track.another"), self._switch_secrecy),
        ]
        return Menu(self.ui, t("track.secret_roll"), items)

    def _switch_secrecy(self) -> None:
        if not self._secrecy():
            raise Refused("no.secret_rolls")
        if self.ui.discreet:
            raise Refused("no.secret_display")
        self.table.hide_next = not self.table.hide_next
        self.ui.done()


def _draw_hint(canvas: Canvas, x: int, cap: str, word: str) -> int:
    """In short, in the foot. Returns where the next one may begin."""
    return canvas.text(t("track.short_" + word), FOOT, canvas.tag(cap, FOOT, x) + 2) + 3


def _pools(table: Table) -> tuple[list[Pool], list[str]]:
    """The shared pools, and the start of the key of each thing that a character may have."""
    shared, kinds = [], []
    for _, pool in table.game.pools(table):
        kind, _, seat = pool.partition(":")
        if seat in ("", "0"):
            shared.append(pool)
        elif kind not in kinds:
            kinds.append(kind)
    return shared, kinds + [kind for _, kind in tracks.counters(table)]


def _all_rows(ui: Shell) -> Iterator[Row]:
    """The counters are named once, as Hope/Stress, and each player has 2/0 to match."""
    table, players = ui.table, ui.table.players()
    shared, kinds = _pools(table)
    columns = [[tracks.of_seat(kind, seat) for seat in players] for kind in kinds]
    columns = [pools for pools in columns if [pool for pool in pools if pool in table.state]]
    names = [label(table, pools[0]) for pools in columns]
    heading = "/".join(names)
    x = WIDTH - SMALL.width(heading)
    rows = list(_run(GM, _readings(ui, shared)))
    _, cap, words = rows[-1][0] if rows else (0, "", "")
    if words and SMALL.width(cap + words) + CAP + 2 * GAP < x:  # beside the pools
        rows[-1].append((x, "", heading))
    else:
        rows += _run("", [("", name) for name in names])
    yield from rows
    if columns:
        yield from _players(ui, columns)
    yield from _run(STAKE, _readings(ui, tracks.shared(table)))
    yield from _run(VS, _fight(ui))


def _readings(ui: Shell, pools: list[Pool]) -> Iterator[tuple[str, str]]:
    return ((label(ui.table, pool), f" {shown(ui, pool)}") for pool in pools)


def _players(ui: Shell, columns: list[list[Pool]]) -> Iterator[Row]:
    table, pattern = ui.table, "/".join(["{}"] * len(columns))
    lines = [
        pattern.format(*[shown(ui, pool, False) if pool in table.state else "-" for pool in pools])
        for pools in zip(*columns)
    ]
    in_pairs = max(map(SMALL.width, lines)) + LEAST_NAME + 2 * CAP + GAP + 2 <= HALF
    row: Row = []
    for seat, values in zip(table.players(), lines):
        cap = str(seat) if seat <= BANK else f"{seat - BANK}…"  # the digit is held
        cell = (HALF - GAP if in_pairs else WIDTH) - SMALL.width(cap) - CAP
        room = cell - SMALL.width(values) - 4
        if room < LEAST_NAME and not in_pairs:
            yield [(0, cap, who(table, seat, cell))]
            yield from _run("", [("", value) for value in values.split("/")])
            continue
        row.append((HALF * len(row), cap, f"{who(table, seat, room)} {values}"))
        if len(row) > in_pairs:
            yield row
            row = []
    if row:
        yield row


def _fight(ui: Shell) -> Iterator[tuple[str, str]]:
    """Foes of a kind are named once, as in Rat 7/7/3."""
    latest = ""
    for foe in tracks.foes(ui.table):
        group, value = tracks.group_of(foe), shown(ui, foe, False)
        yield ("", str(value)) if group == latest else (group, f" {value}")
        latest = group
    if turn := ui.base.turn():
        heading, name, _ = turn
        yield f"{heading} ▶{name}", ""


def _run(cap: str, items: Iterable[tuple[str, str]]) -> Iterator[Row]:
    """Names and values in a run, on as many rows as they take. With no name, a value joins on."""
    words, room = "", WIDTH - SMALL.width(cap) - CAP if cap else WIDTH
    for name, value in items:
        between = "" if not words else "  " if name else "/"
        joined = f"{words}{between}{name}{value}"
        if SMALL.width(joined) > room:
            if cap or words:
                yield [(0, cap, words)]
            cap, room = "", WIDTH
            joined = SMALL.clip(name, WIDTH - SMALL.width(value) - 1) + value
        words = joined
    if words:
        yield [(0, cap, words)]
