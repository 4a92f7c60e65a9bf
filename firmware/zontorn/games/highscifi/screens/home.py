"""High Science Fiction's home screen: the open roll and what it leads to, or the turn order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.ledger import UNDO
from zontorn.core.table import GM_SEAT
from zontorn.games.highscifi import actions, order, rules
from zontorn.games.highscifi.rules import CALLING, Hit, Roll
from zontorn.games.highscifi.screens import view
from zontorn.games.highscifi.screens.setup import Answer, PoolSetUp, opponents
from zontorn.keys import AWARD, IMP_DOWN, IMP_UP, STAKE, VS
from zontorn.ui.canvas import CENTRE, Canvas
from zontorn.ui.home import Home
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, seat_keys

if TYPE_CHECKING:
    from zontorn.core.types import Entry
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Step


class SciFiHome(Home[Roll | Hit]):
    HELD = (VS,)
    UNTOLD = ("turn",)  # the order itself shows whose turn it is
    CHIPS_ONLY = "no.scifi_chips"
    OWN_FIGHT = True

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.latest: PoolSetUp | None = None  # a saved roll does not say how its dice came about
        self._may_be_calling = CALLING in self.table.state
        self._foe_fell = False  # the latest action killed a foe who is still in the turn order

    def unpack(self, saved: rules.SavedRoll) -> Roll | Hit:
        return rules.unpack(saved)

    def set_up(self, seat: int) -> Step:
        return PoolSetUp(self.ui, seat)

    def set_up_like(self, saved: PoolSetUp) -> PoolSetUp:
        return saved.copy()

    def fix_seat(self) -> Flow[None]:
        actions.open_test(self.table)
        return super().fix_seat()

    def fix(self, seat: int | None, bonus: int | None) -> None:
        self.ui.act(actions.fix, seat or GM_SEAT)
        self.ui.home()

    def roller_name(self, seat: int) -> str:
        foe = seat - self.table.game.SEATS  # the GM's foes are numbered on from the last seat
        return str(foe) if foe > 0 else super().roller_name(seat)

    # The tracker's fights, by this game's rules.

    def turn(self) -> tuple[str, str, str] | None:
        return view.turn(self.table)

    def next_turn(self, back: bool = False) -> None:
        from zontorn.games.highscifi.fight import turn

        self.ui.act(turn, -1 if back else 1)

    def end_fight(self) -> None:
        from zontorn.games.highscifi.fight import endfight

        self.ui.act(endfight)

    # Keys.

    def press(self, key: str) -> Step:
        if key == STAKE:
            return self._follow_up()
        if key == VS:
            return self._oppose(ask=False)
        if key == AWARD:
            return self.edit_sheet("hurt", None)
        if key == IMP_UP and not order.now(self.table.state):
            return self.own_fight()
        if key not in (IMP_UP, IMP_DOWN):
            return super().press(key)
        self.next_turn(back=key == IMP_DOWN)
        return None

    def hint(self, key: str) -> str:
        return t("scifi_setup.will_ask") if key == VS else super().hint(key)

    def hold(self, key: str) -> Step:
        return self._oppose(ask=True) if key == VS else super().hold(key)

    def menu(self, setup: PoolSetUp | None = None) -> Step:
        from zontorn.games.highscifi.screens.menus import first_menu

        return first_menu(self, setup)

    def own_fight(self) -> Step:
        if order.now(self.table.state):
            from zontorn.games.highscifi.screens.fight import fight_menu

            return fight_menu(self)
        self.call_initiative()
        return None

    def call_initiative(self, *joining: int) -> None:
        """Afresh, since it outlasts the menus that lead to it."""
        self.table.require_dice(self.CHIPS_ONLY)
        self.ui.open_afresh("zontorn.games.highscifi.screens.initiative:Round", list(joining))

    def damage(self) -> Step:
        from zontorn.games.highscifi.screens.damage import damage

        return damage(self.ui)

    def edit_sheet(self, part: str, seat: int | None) -> Step:
        from zontorn.games.highscifi.screens.dialogues import edit

        return edit(self.ui, part, seat)

    def _follow_up(self) -> Step:
        """A hit leads to damage, damage to wounds, a hack to a response, and a foe's death out."""
        roll = self.open_roll()
        if self._foe_fell:
            from zontorn.games.highscifi.screens.fight import drop_foe

            return drop_foe(self.ui)
        if isinstance(roll, Hit) and roll.wounds():
            from zontorn.games.highscifi.screens.dialogues import survival

            return survival(self.ui, roll.victim, wounded=True)
        if isinstance(roll, Roll) and roll.kind == rules.HACK and not roll.success():
            from zontorn.games.highscifi.screens.dialogues import response

            return response(self.ui)
        return self.damage()

    def _oppose(self, ask: bool) -> Flow[Step]:
        test, seat = actions.unopposed_test(self.table), GM_SEAT
        if ask or test.seat == GM_SEAT:
            seat = yield from opponents(self.ui, test.seat)
        answer = Answer(self.ui, seat)
        answer.need = test.successes() or None
        return answer

    def tick(self, now: int) -> int | None:
        if self._may_be_calling and len(self.ui.stack) == 1:
            from zontorn.games.highscifi.screens.initiative import interrupted_call

            self._may_be_calling, self.ui.changed = False, True
            self.ui.follow(interrupted_call(self.ui))
        return super().tick(now)

    # What an action looks like.

    def acted(self, entry: Entry) -> None:
        (verb, facts, _), setup = entry, self.latest
        super().acted(entry)
        roll, done = self.roll(), facts[0] if verb == UNDO else verb
        if done == "fix" and roll and setup and setup.ACTIVE:  # an answer stays the opponent's
            setup.sides[0].seat = roll.seat
        self.latest = None if done in ("add", "remove") else setup
        if verb == "turn":
            self.show_turn()
        self._foe_fell = False
        if isinstance(roll, Roll) and verb in ("minor", "lethal", "survive") and roll.fatal():
            of_a_foe = roll.kind == rules.MINOR or roll.seat == GM_SEAT
            self._foe_fell = of_a_foe and bool(order.foes(self.table.state))

    def roll_cue(self) -> str:
        roll = self.roll()
        if not isinstance(roll, Roll):
            return "roll"
        if roll.kind == rules.SURVIVAL:
            return "good" if roll.success() else "bad"
        return "alarm" if roll.alarm() else "roll"

    def draw(self, canvas: Canvas) -> None:
        roll = self.roll()
        now = order.now(self.table.state) if not roll or roll.kind == rules.INITIATIVE else None
        if now:
            view.draw_order(canvas, self.table, *now)
            self.draw_foot(canvas, FOOT, [t("scifi.next_turn")])
        elif roll:
            hint = view.draw_roll(canvas, self.table, roll, public=False)
            self.draw_foot(canvas, FOOT, [t("scifi.stake_drops") if self._foe_fell else hint])
        else:
            canvas.text(t("game.highscifi"), 0, font=BOLD, align=CENTRE)
            seat_keys(canvas, self.table, 2)
            canvas.text(t("scifi.start_fight"), FOOT - 2)
            self.draw_prompt(canvas)

    def draw_roll(self, canvas: Canvas) -> None:
        view.draw_roll(canvas, self.table, self.open_roll(), public=True)
