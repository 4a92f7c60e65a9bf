"""The home screen of every one-file game: the last roll, or else the pools."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.actions import give
from zontorn.core.ledger import UNDO
from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.keys import DIGITS, IMP_DOWN, IMP_UP, MINUS, STAKE, VS
from zontorn.kit.actions import why_not
from zontorn.kit.game import COUNTER
from zontorn.kit.roll import BAD, GOOD
from zontorn.kit.rules import GM_TOKENS, TOKENS, TOKENS_OF, levels_at, rules_at
from zontorn.kit.screens import pools
from zontorn.kit.screens.layout import Layout
from zontorn.kit.screens.result import Shown
from zontorn.kit.screens.setup import KitSetUp, held_option
from zontorn.kit.turn import Result
from zontorn.memory import Briefly
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.home import Home

if TYPE_CHECKING:
    from zontorn.core.types import Entry
    from zontorn.kit.game import Action, FollowUp, Option
    from zontorn.kit.screens.setup import Known, Preview
    from zontorn.kit.types import OpenRoll, SavedRoll, Values
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.screen import Screen
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Item, Step


def open_home(ui: Shell) -> Screen:
    try:
        _refit(ui)
    except Refused as trouble:
        from zontorn.kit.screens.missing import MissingHome

        return MissingHome(ui, trouble)
    return KitHome(ui)


def _refit(ui: Shell) -> None:
    with Briefly():
        from zontorn.kit.levels import refit

        refit(ui.table)


class KitHome(Home[Shown]):
    CHIPS_ONLY = "no.free_chips"
    NAMED = ("scene",)

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.rules = rules_at(self.table)
        self.game = self.rules.game()
        # What set-ups have worked out, since counting and making strings are slow.
        self.preview: Preview | None = None
        self.levels = levels_at(self.table)
        self.odds: list[Known] = []
        self._layouts: dict[bool, Layout] = {}
        if any(map(held_option, self.game.rolls)):
            self.HELD = tuple(DIGITS)

    # Setting up.

    def set_up(self, seat: int) -> KitSetUp:
        return KitSetUp(self, seat, self.game.rolls[0])

    def set_up_like(self, saved: OpenRoll) -> KitSetUp | None:
        from zontorn.kit.screens.going_on import set_up_like

        return set_up_like(self, Result(saved[0]))

    def follow_up(self, action: FollowUp) -> KitSetUp:
        from zontorn.kit.screens.going_on import follow_up

        return follow_up(self, action)

    def layout(self, action: Action | FollowUp) -> Layout:
        """That of the first roll is kept, and that of the latest other action."""
        is_first = action is self.game.rolls[0]
        if is_first not in self._layouts or self._layouts[is_first].action is not action:
            self._layouts[is_first] = Layout(self.table, action)
        return self._layouts[is_first]

    def _offered(self) -> FollowUp | None:
        """The first that the open roll allows."""
        shown = self.roll()
        for follow_up in self.game.follow_ups:
            if shown and not why_not(self.table, follow_up, shown.result):
                return follow_up
        return None

    # The open roll.

    def unpack(self, saved: OpenRoll) -> Shown:
        return Shown(self.table, saved)

    def saved_in(self, facts: SavedRoll) -> list[SavedRoll]:
        return [facts]

    def roller(self) -> int:
        roll = self.roll()
        return roll.result.seat if roll else GM_SEAT

    def roll_cue(self) -> str:
        looks = {look for kind in self.open_roll().result.kinds for _, _, look in kind.dice()}
        return "good" if looks == {GOOD} else "bad" if looks == {BAD} else "roll"

    def is_secret(self, entry: Entry) -> bool:
        """A secret target that is given or changed, as long as nothing else comes of it."""
        verb, facts, moves = entry
        return verb == "fix" and not moves and bool(Result(facts).secret)

    def fix(self, seat: int | None, bonus: int | None) -> None:
        self.correct(seat, {})

    def fixes(self) -> list[Item]:
        from zontorn.kit.screens.fixing import fixes

        return fixes(self)

    def rung(self, digit: int) -> tuple[str, int] | None:
        option = self._judged()
        if option and digit <= len(option.held):
            return self.rules.word(option.name), option.held[digit - 1]
        return None

    def judge(self, target: int) -> None:
        self.correct(None, {cast("Option[object]", self._judged()).name: target})

    def correct(self, seat: int | None, changes: Values) -> None:
        from zontorn.kit.fixing import fix

        self.ui.act(fix, seat, changes)

    def _judged(self) -> Option[object] | None:
        roll = self.roll()
        action = roll and self.game.actions.get(roll.result.done[0])
        return held_option(action) if action else None

    # Keys.

    def press(self, key: str) -> Step:
        if key in (IMP_UP, IMP_DOWN):
            self.give(None, 1 if key == IMP_UP else -1)
            return None
        if key == STAKE and self.game.follow_ups:
            return self.follow_up(self._offered() or self.game.follow_ups[0])
        shown = self.roll()
        if shown and key == VS and "then" in shown.result.told:
            from zontorn.kit.screens.going_on import go_on

            return go_on(self, *shown.result.told["then"])
        if shown and key == MINUS:
            from zontorn.kit.screens.dialogues import read_all

            return read_all(self)
        return super().press(key)

    def give(self, seat: int | None, change: int) -> None:
        """To a seat, or else to the group's pool, or else to the GM's."""
        ui, state = self.ui, self.table.state
        shared = TOKENS if TOKENS in state else GM_TOKENS
        pool = shared if seat is None else TOKENS_OF[seat]
        if pool not in state:
            if seat is not None and shared in state:
                raise Refused("no.kit_own")
            raise Refused(
                "no.kit_shared" if seat is None and self.game.pools[COUNTER] else "no.pool"
            )
        ui.act(give, pool, change)
        if ui.stack[-1] is not self and self.news:
            ui.message = self.news[0]

    def menu(self, setup: KitSetUp | None = None) -> Step:
        from zontorn.kit.screens.menus import first_menu

        return first_menu(self, setup)

    def key_help(self) -> dict[str, str]:
        from zontorn.kit.screens.key_help import key_help

        return key_help(self)

    def acted(self, entry: Entry) -> None:
        verb, self.preview, self.levels = entry[0], None, levels_at(self.table)
        if verb == UNDO:
            _refit(self.ui)  # it may bring back a player or a pool of an earlier file
        elif verb in ("fix", "scene"):
            self.ui.home()
        super().acted(entry)

    def forget_words(self) -> None:
        self.preview, self.odds, self._layouts = None, [], {}
        if roll := self.roll():
            roll.word()
        super().forget_words()

    # Pictures.

    def draw(self, canvas: Canvas) -> None:
        roll = self.roll()
        if not roll:
            pools.draw_for_gm(canvas, self.table)
            self.draw_prompt(canvas)
            return
        follow_up, then = self._offered(), roll.result.told.get("then")
        offers = [(STAKE, follow_up.name)] if follow_up else []
        offers += [(VS, then[0])] if then else []
        hints = [SMALL.clip(key + " " + self.rules.word(name), WIDTH) for key, name in offers]
        if hints and SMALL.width("  ".join(hints)) <= WIDTH:
            hints = ["  ".join(hints)]
        if not self.news:
            hints.append(pools.line(self.table, roll.result.seat))
        roll.draw_for_gm(canvas, self.ui.discreet, self.news, hints)

    def draw_news(self, canvas: Canvas) -> None:
        if TOKENS in self.table.state or GM_TOKENS in self.table.state:
            pools.draw_top(canvas, self.table)

    def draw_roll(self, canvas: Canvas) -> None:
        if roll := self.roll():
            roll.draw_for_players(canvas)
