"""Version Noll's log entries in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.noll.rules import ROLL_VERBS, Roll, Side
from zontorn.games.noll.screens.result import effect_in_brief
from zontorn.games.shared.screens import outcome
from zontorn.ui.texts import t
from zontorn.ui.widgets import signed

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Json, Namer
    from zontorn.games.noll.growth import Growth, Repair


def describe(table: Table, verb: str, facts: Json, name: Namer, discreet: bool) -> str:
    if verb in ROLL_VERBS:
        packed, side = facts
        return _roll(verb, Roll.unpack(packed), side, name, discreet)
    if verb in ("trust", "donate", "betray"):
        one, other, count = facts
        return t("did." + verb, name(one), name(other), count)
    if verb == "spend":
        payer, effect, _ = facts
        return t("did.spend_" + payer, t("effect." + effect))
    if verb == "stake":
        return t("did.stake", ", ".join(name(seat) for seat in facts))
    if verb == "usual":
        seat, kind = facts
        return name(seat) + ": " + t("backlash." + (kind or "ask_each_time"))
    if verb == "award":
        seat, reason = facts
        return name(seat) + ": " + t("award." + reason)
    if verb in ("advance", "status", "injure", "recover"):
        return _growth(verb, facts, name)
    return t("did." + verb, facts)


def total(verb: str, facts: Json) -> str:
    if verb in ROLL_VERBS:
        packed, changed = facts
        sides = Roll.unpack(packed).sides
        return ":".join(
            str(side.total()) for side in (sides if verb == "roll" else [sides[changed]])
        )
    _, _, _, faces, *repair = facts
    return str(Roll.unpack(*repair).sides[0].total() if repair else sum(faces))


def _roll(verb: str, roll: Roll, index: int, name: Namer, discreet: bool) -> str:
    side = roll.sides[index]
    lines = [t("did." + verb, name(side.seat()), side.total()), _faces(side)]
    if roll.opposed():
        other = roll.sides[1 - index]
        lines.append(t("noll.versus", name(other.seat()), other.total()) + ": " + _faces(other))
        winner = roll.winner()
        wins = "" if winner is None else name(roll.sides[winner].seat()) + " " + t("noll.wins")
        lines.append(wins or t("noll.draw"))
    elif roll.target is not None and not (roll.secret and discreet):
        lines.append(t("common.target", roll.target) + ": " + outcome(roll.success(0)))
    if roll.repair and not (roll.secret and discreet):
        verdict = "did.advance_yes" if roll.success(0) else "did.advance_no"
        lines.append(t(verdict, name(side.seat()), t("ability.robot")))
    for struck, stake in roll.backlashes():
        words = name(stake.seat) + ": " + t("noll.brief_" + stake.backlash())
        lines.append(words + ", " + effect_in_brief(roll, struck, stake) if stake.kind else words)
    return "\n".join(lines)


def _faces(side: Side) -> str:
    words = [str(face) for face in side.base[:2]]
    words += [f"[{face}]" for stake in side.stakes for face in stake.faces]
    words += [f"({face})" for face in side.base[2:]]
    words += [signed(side.flat())] * bool(side.flat()) + [t("noll.fumble")] * side.fumble()
    return " ".join(words)


def _growth(verb: str, facts: Growth | Repair, name: Namer) -> str:
    seat, about, went_well, faces, *repair = facts
    if verb != "status":
        about = t(("ability." if verb == "advance" else "injury.") + about)
    text = t(f"did.{verb}_yes" if went_well else f"did.{verb}_no", name(seat), about)
    thrown = " ".join(str(face) for face in faces)
    for packed in repair:
        (side,) = Roll.unpack(packed).sides
        thrown = f"{_faces(side)} = {side.total()}"
    return text + "\n" + t("did.faces", thrown) if faces else text
