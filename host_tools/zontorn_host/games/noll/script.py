"""Version Noll's script actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.core.refusal import Refused, within
from zontorn.core.table import LARGEST_POOL, Table
from zontorn.games.noll import actions, awards, growth, trust
from zontorn.games.noll.rules import FIRST_GM_POOL, KINDS, NOLL_ROLL, Plan, Roll
from zontorn.games.shared.effects import PAYERS
from zontorn_host.games.shared import spend
from zontorn_host.script.line import Line, Mistake, to_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.games.noll.actions import RollFacts

SIDES = ("active", "passive")


def options(line: Line) -> dict:
    """What `new` takes besides the players."""
    start = line.number("pool", FIRST_GM_POOL)
    within(start, 0, LARGEST_POOL, "no.range")
    return {"pool": start}


def report(table: Table, side: int = 0) -> dict | None:
    """What `show` answers."""
    return _result((table.state[NOLL_ROLL], side)) if table.state.get(NOLL_ROLL) else None


def _result(facts: RollFacts) -> dict:
    packed, index = facts
    roll = Roll.unpack(packed)
    side = roll.sides[index]
    total, own = side.total(), side.stakes[0]
    result: dict[str, Any] = {
        "total": total,
        "base": side.base,
        "zone": own.faces,
        "fumble": side.fumble(),
        "perfect": side.perfect(),
        "backlash": own.backlash(),
        "damage": own.damage(total),
        "success": roll.success(index),
        "margin": roll.margin(index),
    }
    if roll.opposed():
        winner = roll.winner()
        result["winner"] = None if winner is None else SIDES[winner]
    if side.stakes[1:]:
        result["helpers"] = [
            {"zone": each.faces, "backlash": each.backlash(), "damage": each.damage(total)}
            for each in side.stakes[1:]
        ]
    return result


def _plan(line: Line) -> Plan:
    plan = Plan(line.seat(), line.number("zone"), line.number("bonus"), line.choice("kind", KINDS))
    for helper in line.items("helpers"):
        name, _, zone = helper.partition(":")
        plan.stakes.append([line.seat(name.strip()), to_number(zone.strip() or "0", "a stake")])
    return plan


def _side(line: Line, default: int) -> int:
    last = len(actions.open_roll(line.table).sides) - 1
    side = line.choice("side", SIDES)
    if side == "passive" and not last:
        raise Mistake("the roll is not opposed, so it has no passive side")
    return SIDES.index(side) if side else min(default, last)


def _stake_of(line: Line) -> tuple[int, int]:
    """Where the named seat is in the open roll. The GM, if on both sides, is the passive one."""
    seat, side = line.seat(), line.choice("side", SIDES)
    found = [
        (index, place)
        for index, each in enumerate(actions.open_roll(line.table).sides)
        for place, stake in enumerate(each.stakes)
        if stake.seat == seat and side in (None, SIDES[index])
    ]
    if not found:
        raise Refused("no.part", line.table.name(seat))
    return found[-1]


def _roll(line: Line) -> dict:
    plans = [_plan(line)]
    target, secret = line.number("target", None), line.flag("secret")
    return _result(line.do(actions.roll, plans, target, secret, False))


def _oppose(line: Line) -> dict:
    return _result(line.do(actions.oppose, _plan(line), line.flag("even")))


def _stake(line: Line) -> None:
    line.do(actions.stake, [Plan(line.seat(), line.count())])


def _buyoff(line: Line) -> dict:
    index, place = _stake_of(line)
    return _result(line.do(actions.buyoff, index, place, line.count()))


def _trait(line: Line) -> dict:
    return _result(line.do(actions.trait, _stake_of(line)[0]))


def _reroll(line: Line) -> dict:
    return _result(line.do(actions.reroll, line.one_of("payer", PAYERS), _side(line, 1)))


def _judge(line: Line) -> dict:
    return _result(line.do(actions.judge, line.count("target"), line.flag("secret", None)))


def _fix(line: Line) -> dict:
    seat, bonus, side = line.player("seat"), line.number("bonus", None), _side(line, 0)
    zone = line.number("zone", None)
    if seat is None and bonus is None and zone is None:
        line.end()
        raise Mistake("say what to fix, as in seat=Bo, bonus=2 or zone=1")
    return _result(line.do(actions.fix, side, seat, bonus, zone))


def _usual(line: Line) -> None:
    seat, kind = line.seat(), line.one_of("kind", KINDS + ("none",))
    line.do(actions.usual, seat, None if kind == "none" else kind)


def _kind(line: Line) -> dict:
    index, place = _stake_of(line)
    return _result(line.do(actions.kind, index, place, line.one_of("kind", KINDS)))


def _between(action: Callable[[Table, int, int, int], object]) -> Callable[[Line], None]:
    def verb(line: Line) -> None:
        line.do(action, line.seat(), line.seat(), line.count())

    return verb


def _award(line: Line) -> None:
    seat, reason = line.seat(), line.one_of("reason", sorted(awards.DICE) + ["life"])
    line.do(awards.award, seat, reason, line.count() if reason == "life" else 0)


def _awards(line: Line) -> None:
    conviction, risk, goal = (
        [line.seat(name) for name in line.items(key)] for key in ("conviction", "risk", "goal")
    )
    seats = sorted(set(line.table.present() + conviction + risk + goal))
    deeds = [(at, 2 if at in risk else int(at in conviction), at in goal) for at in seats]
    line.do(awards.awards, line.number("mission"), deeds)


def _zonewins(line: Line) -> None:
    line.do(awards.zonewins)


def _pool(line: Line) -> None:
    line.do(awards.pool, line.count())


def _outcome(about: str, facts: tuple[int, object, bool, list[int]] | growth.Repair) -> dict:
    _, subject, success, faces, *_ = facts
    return {about: subject, "success": success, "faces": faces}


def _advance(line: Line) -> dict:
    seat, ability = line.seat(), line.one_of("ability", growth.ABILITIES)
    return _outcome("ability", line.do(growth.advance, seat, ability, line.number("bonus")))


def _status(line: Line) -> dict:
    facts = line.do(growth.status, line.seat(), line.count("status"), line.number("deformity"))
    return _outcome("status", facts)


def _injury(line: Line) -> str | None:
    return line.one_of("injury", growth.INJURIES) if line.words else None


def _injure(line: Line) -> dict:
    _, injury, _, _ = line.do(growth.injure, line.seat(), _injury(line))
    return {"injury": injury}


def _recover(line: Line) -> dict:
    return _outcome("injury", line.do(growth.recover, line.seat(), _injury(line)))


VERBS = {
    "roll": _roll,
    "oppose": _oppose,
    "stake": _stake,
    "buyoff": _buyoff,
    "trait": _trait,
    "reroll": _reroll,
    "judge": _judge,
    "fix": _fix,
    "kind": _kind,
    "usual": _usual,
    "trust": _between(trust.trust),
    "donate": _between(trust.donate),
    "betray": _between(trust.betray),
    "award": _award,
    "awards": _awards,
    "zonewins": _zonewins,
    "pool": _pool,
    "advance": _advance,
    "status": _status,
    "injure": _injure,
    "recover": _recover,
    "spend": spend,
}
