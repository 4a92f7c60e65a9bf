"""High Science Fiction's log entries in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.games.highscifi import rules
from zontorn.games.highscifi.rules import Hit, Roll
from zontorn.games.highscifi.screens import view
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Namer


def describe(table: Table, verb: str, facts: Any, name: Namer, discreet: bool) -> str:
    def fighter(number: int) -> str:
        return view.role(number) or name(number)

    key = "scifi_log." + verb
    if verb == "endfight":
        return t(key)
    if verb in ("drop", "logoff"):
        return t(key, fighter(facts))
    if verb == "turn":
        number, due = facts
        return t(key, number, fighter(due))
    if verb == "ahead":
        return t(key, *map(fighter, facts))
    if verb == "dive":
        seat, diving = facts
        return t(key if diving else "scifi_log.undive", name(seat))
    if verb == "rest":
        seats, minutes = facts
        return t(key, ", ".join(map(name, seats)), minutes)
    if verb == "sheet":
        seat, parts = facts
        return "\n".join([t(key, name(seat))] + _sheet(parts))
    roll = rules.unpack(facts)
    return "\n".join(_hit(roll, name) if isinstance(roll, Hit) else _roll(verb, roll, name))


def total(verb: str, facts: Any) -> str:
    roll = rules.unpack(facts)
    if isinstance(roll, Hit):
        return str(roll.damage())
    if roll.kind == rules.SURVIVAL:
        return str(roll.sides[0].total())
    return ":".join(str(side.successes()) for side in roll.sides)


def _roll(verb: str, roll: Roll, name: Namer) -> list[str]:
    names = [
        view.role(side.seat, roll.kind, index) or name(side.seat)
        for index, side in enumerate(roll.sides)
    ]
    score = total(verb, roll.pack())
    if verb == "fix":
        lines = [t("did.fix", names[0], score)]
    elif roll.opposed:
        lines = [t("scifi_log.opposed", names[0], names[1], score)]
    else:
        own_words = roll.kind in (rules.INITIATIVE, rules.SURVIVAL)
        lines = [t("scifi_log." + (roll.kind if own_words else rules.TEST), names[0], score)]
    lines += [t("scifi_log.faces", side.target, " ".join(side.faces)) for side in roll.sides]
    if roll.need:
        lines.append(t("scifi_log.need", roll.need))
    sits_out = roll.kind == rules.INITIATIVE and not roll.successes()
    if roll.need or roll.opposed or sits_out or roll.kind not in (rules.TEST, rules.INITIATIVE):
        lines.append(view.verdict(roll, name))
    return lines


def _hit(hit: Hit, name: Namer) -> list[str]:
    key = "scifi_log.stun" if hit.weapon == rules.UNARMED else "scifi_log.damage"
    lines = [t(key, name(hit.seat), name(hit.victim), hit.damage()), view.working(hit)]
    if hit.damage_type and hit.weapon != rules.UNARMED:
        lines.append(view.harm(hit))
    if hit.faces:
        lines.append(t("did.faces", " ".join(hit.faces)))
    if hit.breaks_shield():
        lines.append(t("scifi.shield_down"))
    return lines


def _sheet(parts: dict[str, list[int]]) -> list[str]:
    return [
        f"{t('scifi_form.' + field)} {number}"
        for part in sorted(parts)
        for (field, _), number in zip(rules.PARTS[part], parts[part])
        if number
    ]
