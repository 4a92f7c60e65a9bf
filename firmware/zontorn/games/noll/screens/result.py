"""Pictures of the open roll: its verdict, its backlashes, and what the GM can do about them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.games.noll.rules import INJURED, ZONE
from zontorn.games.shared.impuls import IMPULS
from zontorn.games.shared.screens import outcome, with_margin, with_target
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.dice import ALERT, BONUS, PLAIN, SOLID, dice_and_bonus, draw_dice, fits
from zontorn.ui.font import NARROW, SMALL, Font
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, headline, who

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.games.noll.rules import Roll, Side, Stake
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.ui.stage import Page
    from zontorn.ui.types import Die

UNSETTLED_MS = 60_000
TURN_MS = 2500  # for each of several backlashes, and for a buy-off
HALF = WIDTH // 2 - 2
ARROW, BONUS_WIDTH = 14, 24  # pixels


class Unsettled:
    """The open roll's backlashes, while they may still be bought off. They are shown in turn."""

    def __init__(self, home: NollHome, roll: Roll) -> None:
        self._ui, self._since = home.ui, home.ui.now
        self.struck = roll.backlashes()
        self.turn = 0
        # What a backlash does is known only with its kind of ability.
        self.effects = [
            _effect(home.table, roll, side, stake) for side, stake in self.struck if stake.kind
        ]
        self.cutting_in_until = 0  # the effects go before a set-up that has just begun

    def tick(self, now: int) -> int:
        """Returns the ms until the picture changes, or 0 once the time is up."""
        passed, several = now - self._since, len(self.struck) > 1
        turn = passed // TURN_MS % len(self.struck)
        cut_in = max(self.cutting_in_until - now, 0)
        if turn != self.turn or (self.cutting_in_until and not cut_in):
            self.turn, self._ui.changed = turn, True
            self.cutting_in_until *= bool(cut_in)
        left = max(UNSETTLED_MS - passed, 0)
        return min(left, cut_in or left, TURN_MS - passed % TURN_MS if several else left)

    def cut_in(self) -> None:
        """The next roll begins. If it turns out to be none, the backlash comes back."""
        self.cutting_in_until = self._ui.now + TURN_MS * len(self.effects)

    def draw_effect(self, canvas: Canvas) -> None:
        self.effects[self.turn % len(self.effects)](canvas)


def draw_for_gm(canvas: Canvas, home: NollHome, roll: Roll) -> None:
    table, side = home.table, roll.sides[home.side]
    stake = side.stakes[home.stake_in_view(roll)]
    room = _draw_throw(canvas, table, side)
    canvas.text(_verdict(home, roll, side, public=False), 2, 0, room)
    if stake.ones():
        canvas.text(_backlash_words(table, side, stake, room), 3, 0, room, inverse=True)
    elif side.perfect():
        canvas.text(t("noll.perfect"), 3, 0, room)
    advice, counts = _advice(home, roll, side, stake), _counts(table, side.seat())
    row = FOOT - 1 if advice or home.news or home.armed else FOOT
    home.draw_foot(canvas, row, [advice, counts] if advice else [counts])


def draw_for_players(canvas: Canvas, home: NollHome, roll: Roll) -> None:
    side, unsettled = roll.sides[0], home.unsettled
    verdict = "" if roll.opposed() else _verdict(home, roll, side, public=True)
    if unsettled and (roll.opposed() or any(helper.ones() for helper in side.stakes[1:])):
        _draw_struck(canvas, home.table, roll, verdict, *unsettled.struck[unsettled.turn])
    elif roll.opposed():
        _draw_contest(canvas, home.table, roll)
    else:
        _draw_alone(canvas, home.table, side, verdict)


def draw_buyoff(canvas: Canvas, table: Table, stake: Stake, faces: list[int]) -> None:
    """The ones give way to the new faces."""
    _centre(canvas, naming(table, stake.seat, WIDTH, NARROW, t("noll.buys_off")), 0)
    width = (WIDTH - ARROW) // 2
    draw_dice(canvas, _zone_dice([1] * len(faces)), 2, 4, 0, width, RIGHT)
    canvas.text("→", 3, width, ARROW, BOLD, CENTRE)
    draw_dice(canvas, _zone_dice(faces), 2, 4, width + ARROW, width)
    if stake.ones():
        _draw_severity(canvas, stake)
    else:
        _centre(canvas, t("noll.bought_off"), 6)


def effect_in_brief(roll: Roll, side: Side, stake: Stake) -> str:
    """Of a backlash whose kind of ability is known."""
    if stake.wounds():
        return f"{t('effect_of.damage')} {stake.damage(side.total())}"
    if stake.kind == "psionic" and stake.ones() == 1:
        return t("effect_of.exhausted" if roll.failed_openly(side) else "effect_of.tired")
    return t(f"effect_of.{stake.kind}_{stake.backlash()}")


def naming(table: Table, seat: int, room: int, font: Font, form: str, *values: object) -> str:
    """Fills in `form` with as much of a seat's name as there is room for, and then `values`."""
    name = who(table, seat)
    text = form.format(name, *values)
    excess = font.width(text) - room
    if excess <= 0:
        return text
    return form.format(who(table, seat, font.width(name) - excess, font), *values)


def _draw_alone(canvas: Canvas, table: Table, side: Side, verdict: str) -> None:
    """A roll in which nobody but the roller has a backlash."""
    room, stake = _draw_throw(canvas, table, side), side.stakes[0]
    if stake.ones():
        canvas.text(verdict, 2, 0, room, BOLD)
        _draw_severity(canvas, stake)
        return
    if side.perfect():
        canvas.text(t("noll.perfect"), 2, 0, room, BOLD)
    _centre(canvas, verdict, 6)


def _draw_contest(canvas: Canvas, table: Table, roll: Roll) -> None:
    """Both sides at once, for the players. The winner's line is white."""
    winner = roll.winner()
    for index, side in enumerate(roll.sides):
        if index == winner:
            word = " " + t("noll.wins")
        elif side.fumble():
            word = " " + t("noll.fumble")
        else:
            word = " " + t("noll.draw") if winner is None else ""
        line = naming(table, side.seat(), WIDTH - 5, NARROW, "{}{}  {}", word, side.total())
        _centre(canvas, line, 4 * index, index == winner)
        _draw_faces(canvas, side, 4 * index + 2)


def _draw_struck(
    canvas: Canvas, table: Table, roll: Roll, verdict: str, struck: Side, stake: Stake
) -> None:
    """An opposed or helped roll, above one of its backlashes. A winner's name is on white."""
    crowded = not all(fits(_dice(side), 2, HALF - BONUS_WIDTH) for side in roll.sides)
    width = HALF if roll.opposed() else WIDTH
    for index, side in enumerate(roll.sides):
        x, tail = index * (WIDTH - width), f" {side.total()}"
        if verdict and NARROW.width(tail + verdict) < WIDTH - 24:
            tail += " " + verdict
        name = who(table, side.seat(), width - 5 - NARROW.width(tail), NARROW)
        wins = roll.opposed() and roll.winner() == index
        canvas.text(name + tail, 0, x, width, BOLD, CENTRE, wins)
        if not crowded:
            _draw_faces(canvas, side, 2, x, width)
        elif side is struck:
            _draw_faces(canvas, side, 2)
    _centre(canvas, who(table, stake.seat, WIDTH, NARROW), 4)
    _draw_severity(canvas, stake)


def _effect(table: Table, roll: Roll, side: Side, stake: Stake) -> Page:
    """What a backlash did."""

    def draw(canvas: Canvas) -> None:
        _centre(canvas, who(table, stake.seat, WIDTH - 4, NARROW), 0, True)
        if stake.wounds():
            canvas.text(str(stake.damage(side.total())), 2, font=BIG, align=CENTRE)
            _centre(canvas, t("effect_of.damage"), 6)
        else:
            canvas.paragraph(effect_in_brief(roll, side, stake), 3, 4, NARROW, CENTRE)

    return draw


def _draw_throw(canvas: Canvas, table: Table, side: Side) -> int:
    """The roller, the total and the dice. Returns the width left of the total."""
    room = headline(canvas, who(table, side.seat()), str(side.total()))
    _draw_faces(canvas, side, 4)
    return room


def _draw_faces(canvas: Canvas, side: Side, row: int, x: int = 0, width: int = WIDTH) -> None:
    dice_and_bonus(canvas, _dice(side), side.flat(), row, 2, x, width)


def _draw_severity(canvas: Canvas, stake: Stake) -> None:
    _centre(canvas, t("noll.loud_" + stake.backlash()), 6, True)


def _centre(canvas: Canvas, text: str, row: int, inverse: bool = False) -> None:
    canvas.text(text, row, 0, WIDTH, BOLD, CENTRE, inverse)


def _dice(side: Side) -> list[Die]:
    dice = [(face, 6, PLAIN) for face in side.base[:2]]
    for stake in side.stakes:
        dice += _zone_dice(stake.faces)
    return dice + [(face, 6, BONUS) for face in side.base[2:]]


def _zone_dice(faces: Sequence[int]) -> list[Die]:
    return [(face, 6, ALERT if face == 1 else SOLID) for face in faces]


def _verdict(home: NollHome, roll: Roll, side: Side, public: bool) -> str:
    if side.fumble():
        return t("noll.fumble")
    total, target = side.total(), roll.target
    if roll.opposed():
        other, winner = roll.sides[1 - home.side], roll.winner()
        won = "noll.wins" if winner == home.side else "noll.loses"
        word = t("noll.draw" if winner is None else won)
        return word if other.fumble() else with_margin(word, total, other.total())
    if target is None or (roll.secret and (public or home.ui.discreet)):
        return home.reached(total)
    word = outcome(total >= target)
    return with_target(word, target) if public else with_margin(word, total, target)


def _backlash_words(table: Table, side: Side, stake: Stake, room: int) -> str:
    severity = stake.backlash()
    if stake is not side.stakes[0]:
        return naming(table, stake.seat, room - 4, SMALL, "{} {}", t("noll." + severity))
    if damage := stake.damage(side.total()):
        return t("noll.with_damage", t("noll." + severity), damage)
    return t("noll.brief_" + severity)


def _advice(home: NollHome, roll: Roll, side: Side, stake: Stake) -> str:
    has = home.table.state[ZONE[stake.seat]]
    if stake.ones() and stake.kind and not stake.wounds():
        asks = stake.injures() and INJURED not in home.table.state
        return t("noll.ask_injury") if asks else effect_in_brief(roll, side, stake)
    if stake.ones() and has:
        return t("noll.stake_buys", has)
    if stake.ones() and not stake.kind:
        return t("noll.ask_kind")
    if roll.opposed():
        struck = [other for other in roll.sides[1 - home.side].stakes if other.ones()]
        return t("noll.other_struck" if struck else "noll.other_side")
    return ""


def _counts(table: Table, roller: int) -> str:
    """The roller's zone dice, then the shared pools."""
    state, gm = table.state, t("common.gm")
    if IMPULS in state:
        shared = f"{gm:s} {state[ZONE[GM_SEAT]]:d}  {t('pool.impuls'):s} {state[IMPULS]:d}"
    else:
        shared = f"{gm:s} {state[ZONE[GM_SEAT]]:d}"
    if roller == GM_SEAT:
        return shared
    return naming(table, roller, WIDTH, SMALL, "{:s} ●{:d}  {:s}", state[ZONE[roller]], shared)
