"""Version Noll's home screen: the last roll, with buying off and quick awards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.ledger import UNDO
from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.core.table import GM_SEAT
from zontorn.games.noll import actions
from zontorn.games.noll.rules import RUNGS, ZONE, Roll
from zontorn.games.noll.screens import result
from zontorn.games.noll.screens.result import TURN_MS, Unsettled, draw_buyoff
from zontorn.games.noll.screens.setup import NollSetUp
from zontorn.games.shared.impuls import IMPULS
from zontorn.games.shared.screens import TargetHome
from zontorn.keys import AWARD, IMP_DOWN, IMP_UP, MINUS, STAKE, VS
from zontorn.ui.canvas import CENTRE, Canvas
from zontorn.ui.home import ROLL_SHOWN_MS
from zontorn.ui.stage import draw_turn
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, counters, seat_keys

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.types import Entry
    from zontorn.games.noll.rules import SavedRoll, Side
    from zontorn.ui.font import Font
    from zontorn.ui.home import Armed
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step

EFFECT_MS = 4000


class NollHome(TargetHome[Roll]):
    RUNGS = RUNGS
    NAMED = ("spend", "injure")
    UNANNOUNCED = ("stake", "buyoff")

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.place = 0  # whose stake, within the side
        self.unsettled: Unsettled | None = None
        self._buying: tuple[Armed | None, int] = None, 0  # the buy-off last armed, and its dice
        self.award: Callable[[], object] | None = None  # what AWARD repeats
        self._watch_backlash()

    def unpack(self, saved: SavedRoll) -> Roll:
        return Roll.unpack(saved)

    def set_up(self, seat: int) -> NollSetUp:
        if self.unsettled:
            self.unsettled.cut_in()
        return NollSetUp(self, seat)

    def set_up_like(self, saved: SavedRoll) -> NollSetUp:
        roll = Roll.unpack(saved)
        return self.set_up(roll.sides[0].seat()).like(roll)

    def menu(self, setup: NollSetUp | None = None) -> Step:
        from zontorn.games.noll.screens.menu import main_menu

        return main_menu(self, setup)

    def key_help(self) -> dict[str, str]:
        meanings = super().key_help()
        if IMPULS not in self.table.state:
            meanings[IMP_UP] = meanings[IMP_DOWN] = t("keys.unused")
        return meanings

    def judge(self, target: int) -> None:
        self.ui.act(actions.judge, target, None)

    def fix(self, seat: int | None, bonus: int | None) -> None:
        self.ui.act(actions.fix, self.side, seat, bonus)

    def roller(self) -> int:
        roll = self.roll()
        if not roll:
            return super().roller()
        stakes = roll.sides[self.side].stakes
        return stakes[self.stake_in_view(roll) if self._buyoffs() else 0].seat

    def back(self) -> None:
        self.award = None
        if not self.armed:
            self._settle()
        super().back()

    def press(self, key: str) -> Step:
        award, self.award = self.award, None
        if key == AWARD and award:
            self.give_award(award)
        elif key == STAKE:
            self._arm_buyoff(self._buyoffs() + 1)
        elif key == MINUS and self._buyoffs():
            self._arm_buyoff(self._buyoffs() - 1)
        elif key == VS and self.roll():
            self._next_stake(self.open_roll())
        else:
            return super().press(key)
        return None

    def give_award(self, award: Callable[[], object]) -> None:
        award()
        self.award = award
        self.ui.home()

    def acted(self, entry: Entry) -> None:
        (verb, facts, _), before = entry, self.roll()
        self.award = None
        if verb in self.table.game.THROWS:
            self.side = self.place = 0
        super().acted(entry)
        roll = self.roll()
        if not roll or self.side >= len(roll.sides):
            self.side = self.place = 0
        elif self.place >= len(roll.sides[self.side].stakes):
            self.place = 0
        if roll is not before and not self.is_secret(entry):
            self.unsettled = None
            if roll and not (verb == UNDO and facts[0] == "roll"):  # which had settled the last one
                self._show_backlash(entry, roll)
        elif verb == "injure" or (verb == UNDO and facts[0] == "injure"):
            self._watch_backlash()

    def show_turn(self) -> None:
        super().show_turn()
        now = self.turn()
        if self.unsettled and now:
            self.spotlight(lambda canvas: draw_turn(canvas, *now), TURN_MS)

    def tick(self, now: int) -> int | None:
        unsettled = self.unsettled.tick(now) if self.unsettled else None
        if unsettled == 0:
            self._settle()
        shown = super().tick(now)
        return min(shown, unsettled) if shown and unsettled else shown or unsettled

    def urgent(self) -> bool:
        return bool(self.unsettled and self.unsettled.cutting_in_until)

    def draw_public(self, canvas: Canvas) -> bool:
        if self.unsettled and self.urgent():
            self.unsettled.draw_effect(canvas)
            return True
        return super().draw_public(canvas)

    def stake_in_view(self, roll: Roll) -> int:
        """The stake that STAKE buys off: the chosen one, or else the side's first with a one."""
        places = _places(roll.sides[self.side])
        return self.place if self.place in places else places[0]

    def roll_cue(self) -> str:
        roll = self.open_roll()
        if roll.struck():
            return "backlash"
        side = roll.sides[self.side if roll.opposed() else 0]
        return "good" if side.perfect() else "bad" if side.fumble() else "roll"

    def draw(self, canvas: Canvas) -> None:
        roll = self.roll()
        if roll:
            result.draw_for_gm(canvas, self, roll)
            return
        self._draw_shared(canvas, BOLD)
        seat_keys(canvas, self.table, 3, lambda seat: f"●{self.table.state[ZONE[seat]]}")
        if self.ui.campaigns.untouched():
            canvas.text(t("common.offer_set_up"), 5, align=CENTRE, inverse=True)
        self.draw_prompt(canvas)

    def draw_page(self, canvas: Canvas) -> None:
        (self.draw_roll if self.unsettled else super().draw_page)(canvas)

    def draw_news(self, canvas: Canvas) -> None:
        self._draw_shared(canvas, BIG)

    def draw_roll(self, canvas: Canvas) -> None:
        result.draw_for_players(canvas, self, self.open_roll())

    def _draw_shared(self, canvas: Canvas, fonts: tuple[Font, ...]) -> None:
        pools = [(t("noll.gm_pool"), self.table.state[ZONE[GM_SEAT]])]
        if IMPULS in self.table.state:
            pools.append((t("common.impuls"), self.table.state[IMPULS]))
        counters(canvas, pools, fonts)

    def _watch_backlash(self) -> None:
        """Keep it before the players for as long as it can be bought off."""
        roll, self.unsettled = self.roll(), None
        if roll and any(
            stake.ones() and not actions.has_injured(self.table, stake) for stake in roll.stakes()
        ):
            self.unsettled = Unsettled(self, roll)

    def _show_backlash(self, entry: Entry, roll: Roll) -> None:
        verb, facts, moves = entry
        self._watch_backlash()
        if verb == "kind" and all(stake.kind for _, stake in roll.backlashes()):
            self._settle()
        elif verb == "buyoff":
            (_, side), (_, paid_from, _, _) = facts, moves[0]
            (stake,) = [one for one in roll.sides[side].stakes if ZONE[one.seat] == paid_from]
            faces = [face for _, face in self.table.thrown()]
            self.spotlight(lambda canvas: draw_buyoff(canvas, self.table, stake, faces), TURN_MS)
            self.then_show(self.draw_roll, ROLL_SHOWN_MS)
            listed = " ".join(map(str, faces))
            self.news = [t("noll.another_one" if 1 in faces else "noll.new_faces", listed)]

    def _settle(self) -> None:
        if self.unsettled:
            self.end_shows()
            for effect in self.unsettled.effects:
                self.then_show(effect, EFFECT_MS)
            self.unsettled, self.ui.changed = None, True

    def _buyoffs(self) -> int:
        armed, count = self._buying
        return count if armed is self.armed else 0

    def _arm_buyoff(self, count: int) -> None:
        roll = self.roll()
        if not roll:
            chips = self.table.state[DICE_MODE] == "chips"
            raise Refused("no.chips_buyoff" if chips else "no.seat_first")
        if count:
            words = t("noll.armed_buyoff", count)
            self.arm(words, actions.buyoff, self.side, self.stake_in_view(roll), count)
        else:
            self.armed = None
        self._buying = self.armed, count

    def _next_stake(self, roll: Roll) -> None:
        """VS visits each side, and within a side each stake that has a backlash."""
        stops = [(index, place) for index, side in enumerate(roll.sides) for place in _places(side)]
        here = (self.side, self.stake_in_view(roll))
        self.side, self.place = ([stop for stop in stops if stop > here] or stops)[0]
        self.armed, self.news = None, []


def _places(side: Side) -> list[int]:
    """Of its stakes that have a backlash, or else of the roller's."""
    return [place for place, stake in enumerate(side.stakes) if stake.ones()] or [0]
