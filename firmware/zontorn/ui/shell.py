"""The one context that screens share: the table, the stack of screens and what covers them."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, TypeVarTuple, Unpack, cast

from zontorn import memory
from zontorn.core.game import load
from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE, SECRET_ROLL
from zontorn.core.tracks import is_secret_roll
from zontorn.keys import BACK, GM, MENU, ROLL
from zontorn.ui import texts
from zontorn.ui.canvas import BRIGHT, DARK, DIM, Canvas
from zontorn.ui.screen import Screen
from zontorn.ui.widgets import banner

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.board import Board
    from zontorn.campaigns import Campaigns
    from zontorn.core.faces import Faces
    from zontorn.core.table import Table
    from zontorn.core.types import Entry, EntryOf
    from zontorn.settings import Setting, Settings
    from zontorn.ui.home import Home
    from zontorn.ui.types import Flow, Step

    Opener = Callable[[Unpack[tuple[object, ...]]], Step]

Facts = TypeVar("Facts")
Args = TypeVarTuple("Args")

POOLS_AFTER_MS = 15_000  # with one display
DIM_AFTER_MS = 2 * 60_000
DARK_AFTER_MS = 45 * 60_000
LEADS_TO = {BACK: "common.will_home", MENU: "common.will_table", GM: "common.will_tracker"}  # held
TABLE_MENU, TRACKER = "zontorn.ui.table_menu:table_menu", "zontorn.ui.tracker.overview:Overview"


class Shell:
    def __init__(self, campaigns: Campaigns, board: Board) -> None:
        self.campaigns = campaigns
        self.board = board
        self.settings = cast("Settings", campaigns.store.settings)
        self.now = self.touched = board.now()
        self.discreet = False  # one display: the players see all that the GM sees
        self.changed = True  # the pictures need drawing again
        self.cue: str | None = None  # the sound to play once they are drawn
        self.message = ""  # covers the foot of the GM's display until the next key
        self.dismissed = ""  # the message that the latest key took away
        self.holding: str | None = None
        self.feed: Faces | None = None  # a script's faces, for whatever the keys throw
        self._answers: list[tuple[Flow[Step], object]] = []
        self._chosen: Callable[[], Step] | None = None
        self._afresh: tuple[str, tuple[object, ...]] | None = None
        self.errand: Callable[[], object] | None = None
        self._game = ""
        self._turned_back = False  # a refusal has just closed the menus
        self.take_table()

    def take_table(self) -> None:
        """Start afresh on the table of the campaign in play."""
        self.table = self.campaigns.table
        self.base: Home = cast("type[Home]", load(self.table.game.HOME))(self)
        if self._game != self.table.game.folder:
            self._game = self.table.game.folder
            memory.keep()
        self.stack: list[Screen] = [self.base]
        self.changed = True

    def between_tables(self, job: Callable[[Unpack[Args]], object], *args: Unpack[Args]) -> None:
        """Have a campaign opened, started or deleted, once play has given up the heap."""
        self.errand = lambda: job(*args)
        self.home()

    def run_errand(self, errand: Callable[[], object]) -> None:
        """There is no screen from here until the next `take_table`."""
        self.base = cast("Home", None)
        self.stack, self._game, self.errand = [], "", None
        memory.leave_play()
        try:
            errand()
        except Refused as refusal:
            self._refuse(refusal, True)

    def change_setting(self, key: Setting, value: str | int) -> None:
        self.campaigns.store.settings[key] = value
        self.campaigns.store.note_settings()
        if key == "language":
            texts.use(self.settings[key])
            self.base.forget_words()
        else:
            self.board.configure(self.settings)
        self.changed = True

    def act(
        self,
        action: Callable[[Table, Unpack[Args]], Facts],
        *args: Unpack[Args],
        faces: Faces | None = None,
    ) -> EntryOf[Facts]:
        """Keys and scripts alike change the table through here."""
        entry = self.table.do(action, *args, faces=faces)
        self._acted(entry)
        return entry

    def undo(self) -> Entry:
        entry = self.table.undo()
        self._acted(entry)
        return entry

    def _acted(self, entry: Entry) -> None:
        self.changed, self.message, self._turned_back = True, "", False
        self.base.acted(entry)
        if is_secret_roll(entry[2]):
            self.base.end_shows()
            self.cue = None
            if entry[0] in self.table.game.THROWS:
                self.table.hide_next = False  # it holds for one roll

    def throw(
        self, action: Callable[[Table, Unpack[Args]], Facts], *args: Unpack[Args]
    ) -> Flow[EntryOf[Facts]]:
        """`yield from` this to act with dice: it asks for the faces at a table with real ones."""
        if self.feed or self.table.state[DICE_MODE] == "electronic":
            return self.act(action, *args, faces=self.feed)
        from zontorn.ui.keyed import key_in

        return (yield from key_in(self, action, *args))

    def press(self, key: str, held: bool = False) -> None:
        was_away = len(self.stack) > 1
        self._press(key, held)
        if self._afresh:  # only now is nothing left that refers to the closed screens
            (entry_point, args), self._afresh = self._afresh, None
            self.stack[1:] = [below for below in self.stack[1:2] if below.thrower() is not None]
            memory.follow(self.stack)
            if was_away:
                memory.collect()  # code that is loaded among garbage leaves the heap in pieces
            try:
                self.follow(cast("Opener", load(entry_point))(self, *args))
            except Refused as refusal:
                self._refuse(refusal, was_away)

    def open_afresh(self, entry_point: str, *args: object) -> None:
        """Once the key is handled, close all but a set-up and drop its code. Then open this."""
        self._afresh = entry_point, args

    def _press(self, key: str, held: bool) -> None:
        screen, away = self.stack[-1], self._is_away()
        self.dismissed, self._turned_back = self.message, self._turned_back and key == ROLL
        self.hint(None)
        try:
            step: Step = None
            if held and key == BACK and not away:
                if self.base.UNDOES:
                    self.undo()
            elif held:
                step = self._hold(screen, key)
            elif self.is_covered():
                raise Refused("no.covered")
            elif key == BACK:
                screen.back()
            else:
                step = screen.press(key)
            if self._chosen:
                step = self._run(self._chosen)
            while self._answers:
                flow, value = self._answers.pop(0)
                self.follow(flow, value)
            self.follow(step)
        except Refused as refusal:
            self._refuse(refusal, screen is not self.stack[-1])
        if len(self.stack) == 1 and key == BACK:
            self.table.hide_next = False

    def _refuse(self, refusal: Refused, turned_back: bool) -> None:
        self.message, self._turned_back = texts.explain(refusal), turned_back
        # A secret roll may have been refused for its result.
        self.cue = None if SECRET_ROLL in self.table.state else "refuse"

    def hint(self, key: str | None) -> None:
        self.holding = key
        if key in LEADS_TO and (key != BACK or self._is_away()):
            self.message = texts.t(LEADS_TO[key])
        else:
            self.message = self.stack[-1].hint(key) if key else ""
        self.changed = True

    def can_hold(self, key: str) -> bool:
        screen = self.stack[-1]
        return screen.can_hold(key) or (key in LEADS_TO and not screen.PLAIN_KEYS)

    def _is_away(self) -> bool:
        """Whether a held BACK leads home. The GM may not have seen a refusal do that already."""
        return len(self.stack) > 1 or self._turned_back

    def _hold(self, screen: Screen, key: str) -> Step:
        if key == GM and screen.flow and self.campaigns.untouched():
            return screen.press(key)  # the first set-up's answers must not be lost
        if key in (MENU, GM):
            self.open_afresh(TABLE_MENU if key == MENU else TRACKER)
            return None
        if key != BACK:
            return screen.hold(key)
        self.home()
        self.base.armed = None
        return None

    def follow(self, step: Step, answer: object = None) -> None:
        """Open a screen, or run a dialogue up to its next question."""
        while step is not None and not isinstance(step, Screen):
            try:
                question = step.send(answer)
            except StopIteration as end:
                self.done()
                step, answer = end.value, None
            except Refused:
                self.done()  # or the next roll's digits would land in a menu
                raise
            else:
                question.flow, step = step, question
        if step is not None:
            self.stack.append(step)

    def answer(self, value: object) -> None:
        """Close the top screen. The dialogue that asked goes on once the key is handled.

        Not from here, since a Pico's stack holds only some 24 nested calls.
        """
        flow = self.stack.pop().flow
        if flow:
            self._answers.append((flow, value))

    def choose(self, function: Callable[[], Step]) -> None:
        """Run a menu's item once the key is handled, which also spares the stack."""
        self._chosen = function

    def _run(self, function: Callable[[], Step]) -> Step:
        step = self._chosen = None
        try:
            step = function()
        finally:
            if step is None:  # done or refused: the next roll's digits must not land in a menu
                self.done()
        return step

    def done(self) -> None:
        """Close the menus that led to something now finished."""
        while self.stack[-1].passing:
            self.stack.pop()

    def home(self) -> None:
        del self.stack[1:]

    def table_menu(self) -> None:
        self.open_afresh(TABLE_MENU)

    def is_covered(self) -> bool:
        """Whether the home screen holds a secret roll, which a lone display must not show."""
        return self.discreet and len(self.stack) == 1 and SECRET_ROLL in self.table.state

    def wake(self) -> bool:
        """Note a sign of life. False if the displays were dark: that press does nothing else."""
        self.changed = self.changed or self.glow() != BRIGHT or self.resting()
        was_dark = self.glow() == DARK
        self.touched = self.now
        return not was_dark

    def be_discreet(self, discreet: bool) -> None:
        """When a display goes, words that were meant for the GM alone must go too."""
        was_discreet, self.discreet = self.discreet, discreet
        if discreet and not was_discreet:
            self.message = self.dismissed = ""
            if self._is_hiding():
                self.table.hide_next, self.base.armed = False, None
                self.home()
            for screen in self.stack[:]:
                screen.conceal()

    def _is_hiding(self) -> bool:
        return self.table.hide_next or SECRET_ROLL in self.table.state

    def glow(self) -> int:
        idle = self.now - self.touched
        return BRIGHT if idle < DIM_AFTER_MS else DIM if idle < DARK_AFTER_MS else DARK

    def resting(self) -> bool:
        """Whether a lone display has given itself to the pools."""
        idle = self.now - self.touched >= POOLS_AFTER_MS
        return idle and self.discreet and len(self.stack) == 1 and not self.base.armed

    def draw(self, canvas: Canvas) -> None:
        if self.resting():
            self.base.draw_page(canvas)
        elif self.is_covered():
            canvas.paragraph(texts.t("no.covered"), 1, 4)
        else:
            self.stack[-1].draw(canvas)
        warning = self.campaigns.store.warning
        lines = [self.message] if self.message else []
        if self.table.hide_next and not lines:
            lines.append(texts.t("track.secret_roll"))
        if warning:
            lines.append(texts.t("flash." + warning))
        if lines:
            banner(canvas, "\n".join(lines))

    def draw_public(self, canvas: Canvas) -> None:
        only_home = self.base.urgent() or self.base.cutting_in or self._is_hiding()
        for screen in self.stack[:1] if only_home else reversed(self.stack):
            if screen.draw_public(canvas):
                return
