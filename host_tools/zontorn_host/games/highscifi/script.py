"""High Science Fiction's script actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.core.refusal import within
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import actions, fight, hacking, harm, order, rules
from zontorn.games.highscifi.rules import FIRST_FOE, KILLED, LAST_FOE, MOST_DICE, Hit, Roll
from zontorn_host.script.line import Line, Mistake

if TYPE_CHECKING:
    from collections.abc import Callable


def options(line: Line) -> dict:
    return {}


def report(table: Table) -> dict | None:
    """The open roll and, in a fight, the turn order."""
    roll, now = rules.open_roll(table.state), order.now(table.state)
    result = {} if not roll else _hit(roll) if isinstance(roll, Hit) else _test(roll)
    if now:
        number, in_round, due = now
        names = [_fighter_name(table, fighter) for _, fighter in in_round]
        result.update(round=number, order=names, turn=names[due])
        waiting = order.sitting_out(table.state, number)
        result["sitting_out"] = [_fighter_name(table, fighter) for fighter in waiting]
    return result or None


def _test(roll: Roll) -> dict:
    throw, net = roll.sides[0], roll.net()
    result: dict[str, Any] = {"faces": _faces(throw.faces), "count": throw.count()}
    result.update(target=throw.target, successes=roll.successes())
    if roll.opposed:
        result.update(opposing_faces=_faces(roll.sides[1].faces), opposing=roll.against())
    if roll.kind == rules.CYBERFIGHT:
        result.update(dealt=roll.successes(), taken=roll.against())
        return result
    result["success"] = roll.success()
    if roll.opposed:
        result.update(net=net, winner="active" if net > 0 else "passive" if net else None)
    if roll.kind == rules.HACK:
        result.update(carried=max(net, 0), response=roll.provokes(), alarm=roll.alarm())
    if roll.kind == rules.MINOR:
        result["minor"] = "killed" if roll.kills() else "wounded"
    return result


def _hit(hit: Hit) -> dict:
    result: dict[str, Any] = {"faces": _faces(hit.faces), "weapon": hit.value, "net": hit.net}
    result.update(protection=hit.protection(), damage=hit.damage())
    result.update(stun=hit.weapon == rules.UNARMED, shield_down=hit.breaks_shield())
    result["type"] = hit.damage_type or None
    return result


def _faces(faces: str) -> list[int]:
    return [int(face) for face in faces]


def _fighter_name(table: Table, fighter: int) -> str:
    return table.name(fighter) or "gm" if fighter < FIRST_FOE else f"foe {fighter - FIRST_FOE + 1}"


def _doing(action: Any, arguments: Callable[[Line], tuple]) -> Callable[[Line], Any]:
    def verb(line: Line) -> dict | None:
        line.do(action, *arguments(line))
        return report(line.table)

    return verb


def _side(line: Line, seat: int) -> list:
    return [
        seat,
        line.number("pool", required=True),
        line.number("mod"),
        line.flag("skilled", True),
    ]


def _roll(line: Line) -> tuple:
    seat, pool, modifier, skilled = _side(line, line.seat())
    defences = [line.number(key) for key in ("defence", "parry", "specialisation")]
    for value in defences:
        within(value, 0, MOST_DICE, "no.range")
    return [(seat, pool, modifier - rules.defence(*defences), skilled)], line.number("need", None)


def _against_system(line: Line) -> list[list]:
    return [_side(line, line.seat()), [GM_SEAT, line.number("system", required=True), 0, True]]


def _response(line: Line) -> tuple:
    dice, skill = line.number("system", required=True), line.number("skill", required=True)
    return dice, skill, line.number("mod")


def _damage(line: Line) -> tuple:
    victim = line.seat()
    weapons = [(kind, line.number(kind, None)) for kind in (rules.WEAPON, rules.LASER)]
    weapons.append((rules.UNARMED, 1 if line.flag(rules.UNARMED) else None))
    given = [(kind, value) for kind, value in weapons if value is not None]
    gear, damage_type = _numbers(line, "gear", victim), line.choice("type", rules.DAMAGE_TYPES, "")
    if len(given) != 1:
        raise Mistake("give one of weapon=N, laser=N and unarmed=yes")
    ((weapon, value),) = given
    return victim, weapon, value, gear, damage_type


def _numbers(line: Line, part: str, seat: int) -> list[int]:
    """A part of a sheet, with the line's options in place of what it has."""
    kept = harm.read(line.table, part, seat)
    return [line.number(field, number) for (field, _), number in zip(rules.PARTS[part], kept)]


def _sheet(line: Line) -> dict:
    seat, table = line.seat(), line.table
    parts = {part: _numbers(line, part, seat) for part in rules.PARTS}
    changed = {part: parts[part] for part in parts if parts[part] != harm.read(table, part, seat)}
    if changed:
        line.do(harm.sheet, seat, changed)
    else:
        line.end()
    sheet: dict[str, int] = {
        field: number
        for part in ("hurt", "gear")
        for (field, _), number in zip(rules.PARTS[part], parts[part])
    }
    sheet["dead"] = KILLED.of(seat) in line.table.state
    return sheet


def _survive(line: Line) -> tuple:
    seat = line.seat()
    return seat, line.number("wounds", rules.hurt(line.table.state, seat)[harm.LETHAL])


def _rest(line: Line) -> tuple:
    return [line.seat()] if line.words else line.table.present(), line.number("minutes", 1)


def _fighter(line: Line) -> int:
    seat = line.seat()
    if seat != GM_SEAT:
        return seat
    foe = line.number("foe", 1)
    within(foe, 1, LAST_FOE - FIRST_FOE + 1, "no.range")
    return FIRST_FOE + foe - 1


def _initiative(line: Line) -> tuple:
    side = [_fighter(line), line.number("pool", required=True), line.number("mod"), True]
    return side, line.number("extra"), line.flag("afresh")


def _order(line: Line) -> None:
    raise Mistake("this game has its own turn order: use initiative WHO pool=N")


VERBS = {
    "order": _order,
    "roll": _doing(actions.roll, _roll),
    "oppose": _doing(actions.oppose, lambda line: (_side(line, line.seat()),)),
    "fix": _doing(actions.fix, lambda line: (line.seat(line.option("seat", True)),)),
    "dive": _doing(actions.dive, lambda line: (line.seat(), line.flag("diving", True))),
    "damage": _doing(harm.damage, _damage),
    "minor": _doing(harm.minor, lambda line: ()),
    "lethal": _doing(harm.lethal, lambda line: (line.seat(), line.count("wounds"))),
    "survive": _doing(harm.survive, _survive),
    "rest": _doing(harm.rest, _rest),
    "sheet": _sheet,
    "initiative": _doing(fight.initiative, _initiative),
    "turn": _doing(fight.turn, lambda line: (-1 if line.flag("back") else 1,)),
    "ahead": _doing(fight.ahead, lambda line: (_fighter(line),)),
    "drop": _doing(fight.drop, lambda line: (_fighter(line),)),
    "endfight": _doing(fight.endfight, lambda line: ()),
    "hack": _doing(hacking.hack, lambda line: (_against_system(line), line.number("need", None))),
    "cyberfight": _doing(hacking.cyberfight, lambda line: (_against_system(line),)),
    "response": _doing(hacking.response, _response),
    "logoff": _doing(hacking.logoff, lambda line: (line.seat(),)),
}
