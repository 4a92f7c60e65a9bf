"""The dialogue that names a backlash's kind of ability, tells what it does, and injures."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.games.noll import actions, growth
from zontorn.games.noll.rules import ABILITY_KIND, KINDS, SEVERITIES, Stake
from zontorn.keys import ROLL
from zontorn.ui.menu import ListPrompt, marked
from zontorn.ui.prompts import Note, SeatPrompt, tell
from zontorn.ui.texts import t
from zontorn.ui.widgets import SHORT_NAME, who

if TYPE_CHECKING:
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow


def explain(home: NollHome) -> Flow[None]:
    ui = home.ui
    if ui.table.state[DICE_MODE] == "chips" and not home.roll():
        return (yield from _explain_unseen(ui))
    roll = actions.open_roll(ui.table)
    side, place = roll.sides[home.side], home.stake_in_view(roll)
    stake = side.stakes[place]
    if not stake.ones():
        raise Refused("no.backlash")
    stake.kind = yield from _kind(ui, stake.kind)
    ui.act(actions.kind, home.side, place, stake.kind)
    return (yield from _tell_effect(ui, stake, side.total(), roll.failed_openly(side)))


def _explain_unseen(ui: Shell) -> Flow[None]:
    seat = yield from SeatPrompt(ui, t("menu.who_rolled"), gm=True)
    labels = [t("noll.brief_" + severity) for severity in SEVERITIES[1:]]
    ones = 1 + (yield from ListPrompt(ui, t("backlash.how_bad"), labels))
    kind = yield from _kind(ui, ui.table.state.get(ABILITY_KIND.of(seat)))
    yield from _tell_effect(ui, Stake(seat, [1] * ones, ones, kind), None, False)


def _kind(ui: Shell, named: str | None) -> Flow[str]:
    labels = [marked(kind == named, t("backlash." + kind)) for kind in KINDS]
    return KINDS[(yield from ListPrompt(ui, t("backlash.which"), labels))]


def _tell_effect(ui: Shell, stake: Stake, total: int | None, failed: bool) -> Flow[None]:
    heading = who(ui.table, stake.seat, SHORT_NAME) + ": " + t("noll.brief_" + stake.backlash())
    yield from Note(ui, heading, _effect(stake, total, failed))
    if stake.injures() and not actions.has_injured(ui.table, stake):
        yield from _injure(ui, stake.seat)


def _effect(stake: Stake, total: int | None, failed: bool) -> str:
    severity = stake.backlash()
    if stake.kind in ("animal", "influence"):
        return t(f"backlash.{stake.kind}_{severity}")
    if severity == "critical" and total is None:
        return t("backlash.whole")
    if stake.kind != "psionic" or severity == "critical":
        damage = stake.damage(total or 0)
        return t("backlash.graze" if severity == "minor" else "backlash.damage", damage)
    text = t("backlash.exhausted" if failed else "backlash.tired")
    return text + " " + t("backlash.and_injury") if severity == "severe" else text


def _injure(ui: Shell, seat: int) -> Flow[None]:
    labels = [t("injury." + injury) for injury in growth.INJURIES]
    heading = t("backlash.which_injury")
    picked = yield from ListPrompt(ui, heading, labels, {ROLL: -1}, t("backlash.roll_draws"))
    injury = None if picked < 0 else growth.INJURIES[picked]
    yield from tell(ui, t("backlash.injury"), (yield from ui.throw(growth.injure, seat, injury)))
