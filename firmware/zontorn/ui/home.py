"""Every game's home screen: seats, the open roll, undo, and the news of each action."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar, TypeVarTuple, Unpack

from zontorn.core import tracks
from zontorn.core.ledger import UNDO
from zontorn.core.refusal import Refused
from zontorn.core.state import OPEN_ROLL, ORDER, SECRET, SHOWN
from zontorn.core.table import GM_SEAT
from zontorn.keys import AWARD, BACK, DIGITS, GM, MENU, ROLL, VS
from zontorn.memory import Briefly
from zontorn.ui.canvas import BRIGHT, CENTRE, ROWS, WIDTH, Canvas
from zontorn.ui.font import SMALL
from zontorn.ui.moves import pool_label, summarise, tellable
from zontorn.ui.stage import NEWS_SHOWN_MS, ROLL_SHOWN_MS, Stage, event_of, news_of, page_of
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.core.types import Entry, Json, Move
    from zontorn.ui.screen import Screen
    from zontorn.ui.shell import Shell
    from zontorn.ui.stage import Page
    from zontorn.ui.types import Flow, Item, Step

    Armed = tuple[str, Callable[[], Flow[object]]]  # what ROLL will throw: in words, and itself

Roll = TypeVar("Roll")  # the open roll, as the game works with it
Args = TypeVarTuple("Args")

MORE = b"\x20\x60\x20"  # a small arrow: the news goes on
MOST_SHOWN = 16  # dice beside the news


class Home(Stage, Generic[Roll]):
    UNANNOUNCED: tuple[str, ...] = ()  # causes of moves that the result already shows
    NAMED: tuple[str, ...] = ()  # verbs whose moves alone do not say what happened
    UNTOLD: tuple[str, ...] = ()  # verbs whose outcome the home screen shows by itself
    UNDOES = True  # with a held BACK
    OWN_FIGHT = False  # the game has initiative rules of its own, and so an `own_fight`
    CHIPS_ONLY = "no.chips"  # why ROLL does nothing at a table without dice

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.armed: Armed | None = None
        self.news: list[str] = []  # what the latest action did
        self.side = 0  # of an opposed roll: the one that the keys act on
        self._open = self.table.state.get(OPEN_ROLL)
        self._roll = self.unpack(self._open) if self._open else None
        self.latest: Json = self._open  # what MENU MENU sets up again. It may have been undone
        self._news_page: int | None = None  # in view, if it takes several

    # For a game to fill in.

    def set_up(self, seat: int) -> Step:
        raise NotImplementedError

    def menu(self) -> Step:
        raise NotImplementedError

    def unpack(self, saved: Json) -> Roll:
        """The open roll, from what the state holds."""
        return saved

    def saved_in(self, facts: Json) -> Json:
        """The same saved roll, from the facts of one of the game's `THROWS`."""
        return facts

    def set_up_like(self, saved: Json) -> Screen | None:
        """A set-up for that roll, or None if it cannot be made again."""

    def fix(self, seat: int | None, bonus: int | None) -> None:
        """Give the open roll another seat or bonus."""
        raise NotImplementedError

    def fixes(self) -> list[Item]:
        """What else the open roll can have put right, after its seat."""
        return []

    def rung(self, digit: int) -> tuple[str, int] | None:
        """The name and value of the target that a held digit gives the open roll, if any."""

    def judge(self, target: int) -> None:
        raise NotImplementedError

    def key_help(self) -> dict[str, str]:
        """What each of the sixteen keys does."""
        from zontorn.ui.key_help import meanings

        return meanings(t("keys." + self.table.game.folder).split("|"))

    def roller(self) -> int:
        """Whose roll is in view."""
        return GM_SEAT

    def roller_name(self, seat: int) -> str:
        """For the seat in a die's `Purpose`."""
        return who(self.table, seat)

    def next_turn(self, back: bool = False) -> None:
        from zontorn.core.tracker import pass_turn

        self.ui.act(pass_turn, back)

    def own_fight(self) -> Step:
        """What sets the turn order."""

    def end_fight(self) -> None:
        from zontorn.core.tracker import end_fight

        self.ui.act(end_fight)

    def draw_roll(self, canvas: Canvas) -> None:
        """The open roll, for the players."""
        raise NotImplementedError

    def roll_cue(self) -> str:
        """The sound of the open roll. It must not depend on a secret target."""
        return "roll"

    def is_secret(self, entry: Entry) -> bool:
        """Whether the players must not notice this action at all."""
        return False

    def intercept(self, key: str) -> bool:
        """Told of every key that goes down, on any screen. True keeps it from that screen."""
        return False

    # The open roll.

    def roll(self) -> Roll | None:
        return self._roll

    def open_roll(self) -> Roll:
        if not self._roll:
            raise Refused("no.roll")
        return self._roll

    def fix_menu(self) -> Step:
        from zontorn.ui.menu import Menu

        self.open_roll()
        return Menu(self.ui, t("menu.fix"), [(t("menu.fix_seat"), self.fix_seat)] + self.fixes())

    def fix_seat(self) -> Flow[None]:
        from zontorn.ui.prompts import SeatPrompt

        self.open_roll()
        marks = {self.roller(): "●"}
        heading = t("menu.who_rolled")
        question = SeatPrompt(self.ui, heading, gm=True, aside=lambda seat: marks.get(seat, ""))
        self.fix((yield from question), None)

    # Keys.

    def press(self, key: str) -> Step:
        if key in DIGITS or key == GM:
            seat = DIGITS.get(key, GM_SEAT)
            self.table.require_present(seat)
            self.armed = None
            return self.set_up(seat)
        if key == MENU:
            return self.menu()
        if key == VS and self.ui.campaigns.untouched():
            from zontorn.ui.welcome import set_up_table

            return set_up_table(self.ui)
        if key == ROLL and self.armed:
            return self._throw_armed(self.armed)
        if key == ROLL:  # most likely on its way before a refusal could be read
            self.ui.message = self.ui.dismissed
        elif key == AWARD:
            self.ui.message = t("common.award_whom")
        return None

    def back(self) -> None:
        self.armed = None
        self.news = []

    def can_hold(self, key: str) -> bool:
        return key in self.HELD or (key == VS and ORDER in self.table.state)

    def hint(self, key: str) -> str:
        if key == VS:
            return t("common.will_turn")
        if key != BACK:
            rung = self.rung(DIGITS[key])
            return t("common.will_judge", *rung) if rung else ""
        latest = self.table.ledger.latest()
        if not latest:
            return t("no.undo")
        entry, _ = latest
        return t("common.will_undo", self._in_brief(entry))

    def hold(self, key: str) -> Step:
        if key == VS:
            self.next_turn()
        elif rung := self.rung(DIGITS[key]):
            self.judge(rung[1])
        else:
            return self.press(key)
        return None

    def thrower(self) -> int | None:
        return self.roller() if self.armed else None

    def arm(
        self, words: str, action: Callable[[Table, Unpack[Args]], object], *args: Unpack[Args]
    ) -> None:
        """Make ROLL throw this, if the rules allow it."""
        self.ui.home()
        self.table.check(action, *args)
        self.armed = words, lambda: self.ui.throw(action, *args)

    def again(self) -> Screen:
        """Set up the last roll again."""
        self.armed = None
        self.ui.home()
        setup = self.set_up_like(self.latest) if self.latest else None
        if not setup:
            raise Refused("no.last_setup")
        return setup

    def _throw_armed(self, armed: Armed) -> Flow[None]:
        _, throw = armed
        yield from throw()
        self.armed = None

    # What an action looks like.

    def acted(self, entry: Entry) -> None:
        verb, facts, moves = entry
        opened = self.table.state.get(OPEN_ROLL)
        roll_changed, self._open = opened is not self._open, opened
        if roll_changed:
            self._roll = self.unpack(opened) if opened else None
            self.latest = opened or self.latest
        if roll_changed or verb == UNDO:
            self.armed = None
        if verb == "remove":  # it may have been theirs
            self.latest = opened
        self._pages = []
        if verb == UNDO:
            undone_verb, undone_facts = facts
            if undone_verb in self.table.game.THROWS:
                self.latest = self.saved_in(undone_facts)
            done = [("hand", pool, before, after) for _, pool, after, before in moves]
            self._undone((undone_verb, undone_facts, done))
            return
        tracked = [move for move in moves if tracks.is_tracked(move[1])]
        own = [move for move in moves if move not in tracked] if tracked else moves
        if own or roll_changed or self.table.threw or not (tracked or verb in tracks.VERBS):
            self._tell((verb, facts, own), roll_changed)
        else:
            self.news = []
        if tracked or verb in tracks.VERBS:
            self._tell_of_tracks(entry, tracked, bool(own or roll_changed or self.table.threw))
        if roll_changed and tracks.is_secret_roll(moves):
            self.news = self.news + [t("track.secret_roll")]

    def _tell_of_tracks(self, entry: Entry, moves: list[Move], follows: bool) -> None:
        """`follows` is for changes that came with a roll, and so wait until that has been shown."""
        ui, table, (verb, facts, _) = self.ui, self.table, entry
        moves = [move for move in moves if move[0] not in tracks.GIVEN and move[1] != SECRET]
        news = summarise(table, tellable(entry, moves, ui.discreet))
        shows: list[tuple[Page, str]] = []
        for move in moves:
            cause, pool, before, after = move
            seen = cause == "hit" or not tracks.is_secret(pool)
            if before != after and (seen or not ui.discreet):
                event = event_of(table, move)
                news = [f"{pool_label(table, pool)} {event}"] * bool(event) + news
                if seen:  # events first
                    shows.insert(0 if event else len(shows), (news_of(table, move, event), event))
        if verb == "pass_turn":
            news = ["{}: {}".format(*(super().turn() or ()))]
            self.show_turn()
        self.news = self.news + news
        if not (self.news or follows):
            self.news = [self._in_brief(entry)]
        if verb == "reveal":
            self.spotlight(self.draw_roll, ROLL_SHOWN_MS)
            ui.cue = self.roll_cue()
        elif verb == "track" and facts in table.state and facts[0] == SHOWN and ":" not in facts:
            self.spotlight(page_of(table, [facts]), NEWS_SHOWN_MS)
        for page, event in shows:
            duration = min(NEWS_SHOWN_MS * (2 if event else 1), ROLL_SHOWN_MS // len(shows))
            (self.then_show if follows else self.spotlight)(page, duration)
            ui.cue = "alarm" if event else ui.cue if follows else "token"
            self.cutting_in, follows = self.cutting_in or not follows, True
        if len(ui.stack) > 1 and ui.stack[1].thrower() is not None and not table.threw:
            ui.message = "\n".join(self.news)

    def _tell(self, entry: Entry, roll_changed: bool) -> None:
        verb, _, moves = entry
        opened = self._open
        announced = [move for move in moves if move[0] not in self.UNANNOUNCED]
        self.news = summarise(self.table, announced)
        if self.is_secret(entry) or verb in self.UNTOLD:
            return
        if opened and roll_changed:
            self._told, self._thrown = self.news, []
            self.spotlight(self.draw_roll, ROLL_SHOWN_MS)
            if announced:  # the changes to the pools follow, with their cause
                self.then_show(self._draw_told, NEWS_SHOWN_MS)
            self.ui.cue = self.roll_cue() if self.table.threw else None
            return
        if not 0 < len(announced) < 3 or self.table.threw or verb in self.NAMED:
            told = [move for move in announced if len(announced) < 3 or move[0] == "lost"]
            self.news = [self._in_brief(entry)] + summarise(self.table, told)
        if moves or self.table.threw or verb in self.NAMED:
            self._told = self.news
            self._thrown = [(face, sides, 0) for sides, face in self.table.thrown()[:MOST_SHOWN]]
            self.spotlight(self._draw_told, ROLL_SHOWN_MS if self._thrown else NEWS_SHOWN_MS)
            self.ui.cue = "roll" if self.table.threw else "token"
        elif roll_changed or verb == "session":
            self.end_shows()

    def forget_words(self) -> None:
        self.news, self.armed, self._pages = [], None, []
        self.end_shows()

    def conceal(self) -> None:
        self.news = []

    def tick(self, now: int) -> int | None:
        wait = super().tick(now)
        if self._news_page is None or self.ui.glow() != BRIGHT:
            return wait
        page, part = divmod(now - self.ui.touched, NEWS_SHOWN_MS)
        if page != self._news_page:
            self._news_page, self.ui.changed = None, True
        return min(wait or NEWS_SHOWN_MS, NEWS_SHOWN_MS - part)

    def draw_prompt(self, canvas: Canvas) -> None:
        """The last two rows of a home with no roll in view: where to begin."""
        first = t("track.hold_turn" if ORDER in self.table.state else "common.pick_seat")
        self.draw_foot(canvas, FOOT - 1, [first, t("common.hold_menu")])

    def draw_foot(self, canvas: Canvas, row: int, lines: list[str]) -> None:
        """From `row` down: what is armed, or the news, then as many of `lines` as still fit.

        News never covers a roll: what has no room is shown a page at a time.
        """
        news = []
        for text in [self.armed[0]] if self.armed else self.news:
            news += SMALL.wrap(text, WIDTH - 4)
        if len(news) > ROWS - row and (self.armed or not self._roll):
            row = max(ROWS - len(news), 0)
            canvas.erase(row, ROWS - row)
        room, self._news_page = ROWS - row, None
        if len(news) > room:
            page = self._news_page = (self.ui.now - self.ui.touched) // NEWS_SHOWN_MS
            first = page % ((len(news) + room - 1) // room) * room
            news = news[first:]
            if len(news) > room:
                canvas.overlay([MORE], FOOT, 1, WIDTH - len(MORE), len(MORE))
        for index, line in enumerate((news + lines)[:room]):
            canvas.text(line, row + index, inverse=bool(self.armed) and index < len(news))

    def _in_brief(self, entry: Entry) -> str:
        with Briefly():  # or the log's words would stay for as long as the screen above
            from zontorn.ui.entries import in_brief

            return in_brief(self.table, entry, self.ui.discreet)

    def _undone(self, entry: Entry) -> None:
        self.news = [t("common.undone", self._in_brief(entry))]
        verb, facts, _ = entry
        if self.is_secret(entry) or (verb in tracks.EDITS and tracks.is_secret(facts)):
            return
        self.ui.cue = "undo"
        self.end_shows()
        if self.table.threw:
            from zontorn.ui.entries import total_of

            total = total_of(self.table, verb, facts)
            self.spotlight(lambda canvas: _draw_void(canvas, total), ROLL_SHOWN_MS)


def _draw_void(canvas: Canvas, total: str) -> None:
    canvas.text(t("common.void"), 0, font=BOLD, align=CENTRE, inverse=True)
    canvas.text(total, 3, font=BIG, align=CENTRE)
