"""The short dialogues: a sheet, survival and rest, and a system's response and logging off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.games.highscifi import hacking, harm, rules
from zontorn.games.highscifi.rules import INSIDE, MOST_DICE
from zontorn.games.highscifi.screens.form import Form
from zontorn.ui.prompts import NumberPrompt, SeatPrompt
from zontorn.ui.setup import throw_or_refuse
from zontorn.ui.texts import t
from zontorn.ui.widgets import SHORT_NAME, percent, who

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow

RESPONSE_FIELDS = [
    ("system", 1, MOST_DICE),
    ("skill", 0, MOST_DICE),
    ("modifier", -MOST_DICE, MOST_DICE),
]


def edit(ui: Shell, part: str, seat: int | None) -> Flow[None]:
    if seat is None:
        seat = yield from SeatPrompt(ui, t("scifi_menu." + part), gm=part == "gear")
    numbers = harm.read(ui.table, part, seat)
    ui.table.check(harm.sheet, seat, {part: numbers})
    fields = [(name, 0, most) for name, most in rules.PARTS[part]]
    edited = yield from Form(ui, who(ui.table, seat, 110), fields, list(numbers))
    if edited != numbers:
        ui.act(harm.sheet, seat, {part: edited})


def survival(ui: Shell, seat: int | None, wounded: bool) -> Flow[None]:
    """Roll for new lethal wounds, which add to the sheet's, or else for a number in all."""
    ui.table.require_dice(ui.base.CHIPS_ONLY)
    if seat is None:
        heading = t("scifi_menu.lethal" if wounded else "scifi_menu.survive")
        seat = yield from SeatPrompt(ui, heading, gm=True)
    action = harm.lethal if wounded else harm.survive
    ui.table.check(action, seat, 1)
    had = rules.hurt(ui.table.state, seat)[harm.LETHAL]
    field, first, besides = ("new_lethal", 1, had) if wounded else ("all_lethal", had or 1, 0)

    def chance(values: list[int]) -> str:
        return percent(*rules.odds(1, rules.ways(1, besides + max(values[0], 1) + 1)))

    heading = t("scifi_form.survival", who(ui.table, seat, SHORT_NAME))
    (wounds,) = yield from Form(ui, heading, [(field, 1, rules.MOST_LETHAL)], [first], chance, seat)
    yield from throw_or_refuse(ui, action, seat, wounds)
    ui.home()


def rest(ui: Shell, seat: int | None) -> Flow[None]:
    minutes = yield from NumberPrompt(ui, t("scifi_menu.minutes"), 1, harm.LONGEST_REST)
    ui.act(harm.rest, [seat] if seat else ui.table.present(), minutes)


def response(ui: Shell) -> Flow[None]:
    def chance(values: list[int]) -> str:
        dice, skill, modifier = values
        ways = rules.ways(dice, rules.SKILLED_TARGET)
        return percent(*rules.odds(hacking.response_need(skill, modifier), ways))

    ui.table.require_dice(ui.base.CHIPS_ONLY)
    roll = rules.open_roll(ui.table.state)
    dice = roll.sides[1].count() if isinstance(roll, rules.Roll) and roll.kind == rules.HACK else 0
    form = Form(ui, t("scifi_menu.response"), RESPONSE_FIELDS, [dice, 0, 0], chance, GM_SEAT)
    form.go_to(1 if dice else 0)
    dice, skill, modifier = yield from form
    yield from throw_or_refuse(ui, hacking.response, dice, skill, modifier)
    ui.home()


def log_off(ui: Shell, seat: int | None) -> Flow[None]:
    if seat is None:
        inside = [seat for seat in ui.table.present() if INSIDE.of(seat) in ui.table.state]
        gm_inside = INSIDE.of(GM_SEAT) in ui.table.state
        if not (inside or gm_inside):
            raise Refused("no.scifi_nobody_inside")
        seat = yield from SeatPrompt(ui, t("scifi_menu.logoff"), inside, gm_inside)
    ui.act(hacking.logoff, seat)
