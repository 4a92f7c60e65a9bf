"""What lasts beyond a roll: advancement, status and mental injuries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused, within
from zontorn.core.state import DICE_MODE, SESSION, SeatKeys, as_saved
from zontorn.core.table import Table
from zontorn.core.targets import check_bonus
from zontorn.games.noll import actions
from zontorn.games.noll.rules import (
    ADVANCED,
    INJURED,
    NOLL_ROLL,
    STRUCK,
    ZONE,
    Plan,
    Roll,
    saved_stakes,
)

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.games.noll.rules import SavedRoll

    # seat, what it was about, whether it went well, faces
    Growth = tuple[int, str, bool, list[int]]
    Repair = tuple[int, str, bool, list[int], SavedRoll]  # release 1.0 logged no roll

SUFFERED_INJURIES: SeatKeys[Sequence[str]] = SeatKeys("injuries")

ABILITIES = ("mutation", "new-mutation", "taught", "robot", "influence", "new-influence")
REPAIR_TARGET = 10
HIGHEST_STATUS = 10
INJURIES = (
    "amnesia",
    "blind",
    "delusions",
    "hallucinations",
    "mute",
    "personality",
    "paralysis",
    "paranoia",
    "stuck",
    "split",
)


def advance(table: Table, seat: int, ability: str, bonus: int = 0) -> Growth | Repair:
    """`bonus` is for a robot's repair roll, which stays open like any other roll."""
    table.require_player(seat)
    if table.state.get(ADVANCED.of(seat)) == table.state[SESSION]:
        raise Refused("no.advanced", table.name(seat))
    table.state[ADVANCED.of(seat)] = table.state[SESSION]
    sees_dice = table.state[DICE_MODE] != "chips"
    if ability == "new-mutation" and sees_dice and not was_struck(table, seat):
        raise Refused("no.unstruck", table.name(seat))
    table.move(ZONE[seat], -2 if ability == "new-influence" else -1, "advance")
    if ability in ("influence", "new-influence"):
        return as_saved(seat, ability, True, [])
    if ability == "robot":
        table.require_present(seat)
        check_bonus(bonus)
        table.game.close_roll(table)
        roll = Roll([actions.throw_side(table, Plan(seat, 0, bonus))], REPAIR_TARGET, False, False)
        roll.repair = True
        packed = table.state[NOLL_ROLL] = roll.pack()
        return as_saved(seat, ability, bool(roll.success(0)), roll.sides[0].base, packed)
    faces = table.throw(1)
    return as_saved(seat, ability, faces[0] % 2 == 0, faces)


def status(table: Table, seat: int, now: int, deformity: int) -> tuple[int, int, bool, list[int]]:
    """Status is on the character sheet: this says only what it becomes."""
    table.require_player(seat)
    within(now, 0, HIGHEST_STATUS - 1, "no.status")
    within(deformity, 0, HIGHEST_STATUS, "no.range")
    faces = table.throw(2)
    rises = sum(faces) > now + deformity
    return as_saved(seat, now + rises, rises, faces)


def injure(table: Table, seat: int, injury: str | None) -> Growth:
    """With no injury named, the device draws one. A backlash gives only one."""
    table.require_present(seat)
    packed = table.state.get(NOLL_ROLL)
    for _, stake in Roll.unpack(packed).backlashes() if packed else []:
        if stake.seat == seat and stake.injures():
            if actions.has_injured(table, stake):
                raise Refused("no.suffered", table.name(seat))
            table.state[INJURED] = list(table.state.get(INJURED) or []) + [seat]
            break
    faces = [] if injury else table.throw(1, len(INJURIES))
    injury = injury or INJURIES[faces[0] - 1]
    others = [other for other in injuries(table, seat) if other != injury]
    table.state[SUFFERED_INJURIES.of(seat)] = others + [injury]
    return as_saved(seat, injury, False, faces)


def recover(table: Table, seat: int, injury: str | None) -> Growth:
    """With no injury named, the roll is for the oldest."""
    suffered = injuries(table, seat)
    if not suffered or (injury and injury not in suffered):
        raise Refused("no.injury", table.name(seat))
    injury = injury or suffered[0]
    faces = table.throw(1)
    healed = faces[0] % 2 == 0
    if healed:
        table.state[SUFFERED_INJURIES.of(seat)] = [
            other for other in suffered if other != injury
        ] or None
    return as_saved(seat, injury, healed, faces)


def injuries(table: Table, seat: int) -> Sequence[str]:
    return table.state.get(SUFFERED_INJURIES.of(seat)) or []


def was_struck(table: Table, seat: int) -> bool:
    """Whether a seat has suffered a backlash in this game session."""
    lying = [staker for staker, faces, *_ in saved_stakes(table.state) if 1 in faces]
    return seat in lying or table.state.get(STRUCK.of(seat)) == table.state[SESSION]
