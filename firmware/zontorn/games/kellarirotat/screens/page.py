"""A character's card, and lists of characters and of clocks. Here ROLL only holds the clocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, cast

from zontorn.core.refusal import Refused
from zontorn.games.kellarirotat import scene
from zontorn.games.kellarirotat.rules import DEAD, WEAPON, Character
from zontorn.games.kellarirotat.screens import log, view
from zontorn.keys import DIGITS, GM, IMP_DOWN, IMP_UP, MENU, MINUS, ROLL, STAKE, VS
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.font import LARGE, SMALL
from zontorn.ui.screen import Question
from zontorn.ui.seat_bank import BANK, SeatBank
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from zontorn.games.kellarirotat.screens.home import RatsHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step


Answer = TypeVar("Answer")

CAPS, CAP_WIDTH = ("1", "2", "3", "4", "5", "6"), 9
PAGE = 6  # clocks


class Page(Question[Answer]):
    passing = False

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.home = cast("RatsHome", ui.base)

    def press(self, key: str) -> Step:
        if key == ROLL:
            self.home.hold_or_resume()
            return None
        return self.choose(key)

    def choose(self, key: str) -> Step:
        raise NotImplementedError

    def draw_title(self, canvas: Canvas, text: str) -> None:
        """With room for word of a hold, or else for the most urgent clock."""
        time, clocks = self.home.watch, self.home.clocks
        aside = view.time_left(time.left(clocks)) if clocks else ""
        if time.held:
            aside = t("rats.hold")
        width = WIDTH - SMALL.width(aside)
        canvas.text(text, 0, 0, width - 2 if aside else width, inverse=True)
        if aside:
            canvas.text(aside, 0, width)

    def draw_choices(self, canvas: Canvas, labels: list[str]) -> None:
        """Six of them, on the last three rows."""
        for index, label in enumerate(labels):
            row, x = FOOT - 2 + index // 2, index % 2 * 64
            canvas.text(label, row, canvas.tag(CAPS[index], row, x) + 2, 52)


class Picker(Page[list[int]]):
    """Answers with a list of up to `most` seats. STAKE makes do with fewer."""

    passing = True

    def __init__(self, ui: Shell, heading: str, seats: list[int], most: int = 1) -> None:
        if not seats:
            raise Refused("no.nobody")
        super().__init__(ui)
        self.heading, self.seats, self.most = heading, seats, most
        self.picked: list[int] = []
        self.bank = SeatBank()

    def choose(self, key: str) -> None:
        seat = self.bank.press(GM if key == MENU else key, max(self.seats))
        if seat in self.picked:
            self.picked.remove(seat)
        elif seat in self.seats:
            self.picked.append(seat)
        if len(self.picked) == self.most or (key == STAKE and self.picked):
            self.answer(self.picked)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title(canvas, self.heading)
        offered = [self.home.characters[seat] for seat in self.seats]
        roster(canvas, offered, 1, self.bank.upper, self.picked)
        left = t("rats_ask.fire", len(self.picked)) if self.picked else t("common.back")
        spread(canvas, FOOT, left, t("rats.upper") if max(self.seats) > BANK else "")


class Clocks(Page[None]):
    page = 0

    def choose(self, key: str) -> None:
        if key in (MENU, STAKE):
            self.page += 1

    def draw(self, canvas: Canvas) -> None:
        clocks = self.home.clocks
        pages = (len(clocks) + PAGE - 1) // PAGE
        first = self.page % max(pages, 1) * PAGE
        self.draw_title(canvas, t("rats_menu.clocks"))
        for row, clock in enumerate(clocks[first : first + PAGE], 1):
            view.clock_line(canvas, self.table, clock, self.home.watch.now, row)
        if not clocks:
            canvas.text(t("rats_menu.no_clocks"), 1)
        more = t("common.page", first // PAGE + 1, pages) if pages > 1 else ""
        spread(canvas, FOOT, t("common.back"), more)


class Card(Page[None]):
    passing = True

    def __init__(self, ui: Shell, seat: int) -> None:
        super().__init__(ui)
        self.seat = seat
        self.locked = scene.is_locked(self.table, seat)

    def choose(self, key: str) -> Step:
        ui = self.ui
        if key in ("1", VS):
            from zontorn.games.kellarirotat.screens.melee import engage, open_lock

            return open_lock(ui, self.seat) if self.locked else engage(self)
        if key == "6":
            from zontorn.games.kellarirotat.screens.menus import care_menu

            return care_menu(self.home, self.seat)
        if key in DIGITS:
            from zontorn.games.kellarirotat.screens.deeds import blow, hurt, shoot, task

            return (shoot, blow, task, hurt)[DIGITS[key] - 2](self)
        if key == MENU:
            return self.home.menu(self.seat)
        if key in (IMP_DOWN, MINUS):
            ui.act(scene.hurt, self.seat, 1, scene.LETHAL if key == MINUS else scene.STUN)
            ui.home()
        elif key == IMP_UP:
            from zontorn.games.kellarirotat.care import mend

            ui.act(mend, self.seat, 1)
            ui.home()
        return None

    def draw(self, canvas: Canvas) -> None:
        one = self.home.characters[self.seat]
        body = str(max(one.body(), -9))
        room = WIDTH - LARGE.width(body) - 3
        canvas.text(body, 0, room, font=LARGE, align=RIGHT)
        view.named(canvas, self.table, self.seat, room)
        canvas.text(_condition(one), 2, 0, room)
        canvas.text(_wounds(one), 3, 0, room)
        own = [(due, kind) for due, kind, seat in self.home.clocks if seat == self.seat]
        if self.home.watch.held:
            canvas.text(t("rats.resume"), 4, inverse=True)
        elif own:
            due, kind = min(own)
            spread(canvas, 4, t("rats_clock." + kind), view.time_left(due - self.home.watch.now))
        else:
            armour = t("rats.armour", one.armour) if one.armour else ""
            spread(canvas, 4, log.value_name(WEAPON, one.weapon), armour)
        first = t("rats_card.lock" if self.locked else "rats_card.melee")
        fourth = t("rats_card.stop" if one.busy() else "rats_card.task")
        labels = [first, t("rats_card.shoot"), t("rats_card.blow"), fourth]
        self.draw_choices(canvas, labels + [t("rats_card.hurt"), t("rats_card.care")])

    def whom(self, heading: str, most: int = 1) -> Picker:
        seats = [one.seat for one in self.home.present if one.down != DEAD]
        return Picker(self.ui, heading, [seat for seat in seats if seat != self.seat], most)


def roster(
    canvas: Canvas, characters: list[Character], row: int, bank: int, ticked: Sequence[int] = ()
) -> None:
    """Six rows: seats 1 to 6, and beside them 7 to 12. Those that a key reaches have its cap."""
    wide = all(one.seat <= BANK for one in characters)
    width = WIDTH if wide else 61
    bodies = list(map(_in_words if wide else view.pips, characters))
    for one, name, body in _cells(characters, bodies, width):
        column, line = divmod(one.seat - 1, BANK)
        cap = "●" if one.seat in ticked else CAPS[line] if column == bank else ""
        _draw_cell(canvas, cap, name, body, row + line, 65 * column, width)


def keypad(canvas: Canvas, characters: list[Character], row: int, bank: int) -> None:
    """Two rows, laid out like the digit keys, with the six seats that those now reach."""
    reached = [one for one in characters if (one.seat - 1) // BANK == bank]
    for one, name, body in _cells(reached, [view.figure(one) for one in reached], 40):
        line, column = divmod((one.seat - 1) % BANK, 3)
        _draw_cell(canvas, CAPS[3 * line + column], name, body, row + line, 43 * column, 40)


def _in_words(one: Character) -> str:
    return view.state_name(one.state()) + " " + view.pips(one) if one.state() else view.pips(one)


def _cells(
    characters: list[Character], bodies: list[str], width: int
) -> Iterable[tuple[Character, str, str]]:
    if not characters:
        return ()
    room = width - CAP_WIDTH - 3 - max(map(SMALL.width, set(bodies)))
    return zip(characters, view.short_names(characters, room, SMALL), bodies)


def _draw_cell(
    canvas: Canvas, cap: str, name: str, body: str, row: int, x: int, width: int
) -> None:
    if cap:
        canvas.text(cap, row, x, CAP_WIDTH, align=CENTRE, inverse=True)
    end = canvas.text(name, row, x + CAP_WIDTH + 1)
    if width < WIDTH:  # at the cell's edge it would be read with the next seat
        canvas.text(body, row, end + 2)
    else:
        canvas.text(body, row, x, width, align=RIGHT)


def _condition(one: Character) -> str:
    if one.down:
        return view.state_name(one.state())
    armour = f"+{one.armour}" if one.armour else ""
    state = t("rats_state.immobile") if one.immobile() else view.state_name(one.state())
    return view.pips(one) + armour + " " + state


def _wounds(one: Character) -> str:
    if one.body() == one.full and not one.grazed:
        return t("rats.sheet")
    return t("rats.wounds", one.stun, f"{one.lethal or ''}½" if one.grazed else one.lethal)
