"""Impuls d20's log entries in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.impuls import rules
from zontorn.games.impuls.rules import Check, Damage, Group
from zontorn.games.impuls.screens.result import listed
from zontorn.games.shared.screens import outcome
from zontorn.ui.texts import t
from zontorn.ui.widgets import signed

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Json, Namer


def describe(table: Table, verb: str, facts: Json, name: Namer, discreet: bool) -> str:
    if verb == "spend":
        payer, effect, _ = facts
        return t("did.spend_" + payer, t("effect." + effect))
    if verb == "collect":
        return t("did.collect", listed(facts)) if facts else t("did.uncollect")
    if verb == "rest":
        return t("did.rest", ", ".join(name(seat) for seat in facts))
    if verb in ("counter", "adjust"):
        seat, kind, amount = facts
        shown = amount if verb == "counter" else signed(amount)
        return t("did." + verb, name(seat), t("sheet." + kind), shown)
    packed, *rerolled = facts
    roll = rules.unpack(packed)
    if isinstance(roll, Group):
        lines = _group(roll, rerolled, name)
    else:
        sides = roll.sides if isinstance(roll, Damage) else 20
        faces = f"{t('impuls.die', sides)}: {listed(roll.faces)} {signed(roll.bonus)}"
        lines = [t("did." + verb, name(roll.seat), roll.total()), faces]
    if isinstance(roll, Check) and rules.is_critical(roll.kept()):
        lines.append(t("impuls.critical"))
    if not isinstance(roll, Damage) and roll.targets and not (roll.secret and discreet):
        lines.append(t("common.target", listed(roll.targets)) + ": " + outcome(roll.success()))
    return "\n".join(lines)


def total(verb: str, facts: Json) -> str:
    packed, *rerolled = facts
    roll = rules.unpack(packed)
    if not isinstance(roll, Group):
        return str(roll.total())
    return listed([roll.totals()[roller] for roller in rerolled]) or t("impuls.group")


def _group(group: Group, rerolled: list[int], name: Namer) -> list[str]:
    lines = [] if rerolled else [t("impuls.group")]
    for roller, check in enumerate(group.checks()):
        who = name(check.seat) if group.seats else f"#{roller + 1}"
        faces = f"{listed(check.faces)} {signed(check.bonus)}"
        if not rerolled:
            lines.append(f"{who}: {faces} = {check.total()}")
        elif roller in rerolled:
            lines += [t("did.reroll", who, check.total()), f"{t('impuls.die', 20)}: {faces}"]
            lines.append(t("impuls.group"))
    return lines
