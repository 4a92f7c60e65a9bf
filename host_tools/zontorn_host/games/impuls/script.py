"""Impuls d20's script actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.core.refusal import Refused
from zontorn.core.table import Table
from zontorn.games.impuls import actions, counters, rules
from zontorn.games.impuls.rules import COLLECTION, D20_ROLL, Damage, Group
from zontorn.games.shared.effects import PAYERS
from zontorn_host.games.shared import spend
from zontorn_host.script.line import Line, Mistake, to_number

if TYPE_CHECKING:
    from collections.abc import Callable


def options(line: Line) -> dict:
    return {}


def report(table: Table) -> dict | None:
    if not table.state.get(D20_ROLL):
        return None
    roll = rules.unpack(table.state[D20_ROLL])
    result: dict[str, Any] = {"faces": roll.faces}
    if isinstance(roll, Damage):
        result["total"] = roll.total()
    elif isinstance(roll, Group):
        result["successes"] = sum(roll.hits()) if roll.targets else None
        result.update(success=roll.success(), totals=roll.totals())
        result["rollers"] = [table.name(seat) or "gm" for seat in roll.seats]
    else:
        result.update(kept=roll.kept(), total=roll.total(), success=roll.success())
        result["critical"] = rules.is_critical(roll.kept())
        if len(roll.targets) > 1:
            result["hits"] = roll.hits()
    if table.state.get(COLLECTION):
        count, thresholds = rules.collected(table.state)
        result["collected"] = count
        result["reached"] = len([threshold for threshold in thresholds if count >= threshold])
    return result


def _rolling(action: Any, arguments: Callable[[Line], tuple]) -> Callable[[Line], Any]:
    def verb(line: Line) -> dict | None:
        line.do(action, *arguments(line))
        return report(line.table)

    return verb


def read_edge(line: Line) -> int:
    adv, dis = line.number("adv"), line.number("dis")
    if min(adv, dis) < 0:
        raise Mistake("adv and dis cannot be negative")
    return adv - dis


def _roll(line: Line) -> tuple:
    seat, bonus = line.seat(), line.number("bonus")
    return seat, bonus, read_edge(line), line.numbers("target"), line.flag("secret")


def _retry(line: Line) -> tuple:
    return line.seat(), line.number("bonus", None)


def _grouproll(line: Line) -> tuple:
    target = line.number("target", required=True)
    bonuses, present = line.numbers("bonuses", required=True), line.table.present()
    advantages, disadvantages = _each(line, "adv", len(bonuses)), _each(line, "dis", len(bonuses))
    edges = [adv - dis for adv, dis in zip(advantages, disadvantages)]
    seats = [line.seat(name) for name in line.items("rollers")]
    if not seats and len(present) == len(bonuses):
        seats = present
    return bonuses, [target], line.flag("secret"), edges, seats


def _each(line: Line, key: str, rollers: int) -> list[int]:
    numbers = line.numbers(key) or [0] * rollers
    if len(numbers) != rollers:
        raise Mistake(f"{key}= needs one number for each bonus: {rollers}, not {len(numbers)}")
    if min(numbers) < 0:
        raise Mistake("adv and dis cannot be negative")
    return numbers


def _reroll(line: Line) -> tuple:
    """A group check's roller goes by their place in it, from 1, or by name."""
    payer, roller = line.one_of("payer", PAYERS), line.option("roller")
    roll = actions.last_roll(line.table)
    if not isinstance(roll, Group):
        return payer, 0, None if roller is None else 0
    if roller is None:
        raise Mistake("say whose dice of the group check to throw again, as in roller=2")
    if roller.lstrip("+-").isdigit():
        return payer, 0, to_number(roller, "roller") - 1
    seat = line.seat(roller)
    if seat not in roll.seats:
        raise Refused("no.part", line.table.name(seat))
    return payer, 0, roll.seats.index(seat)


def read_dice(line: Line) -> tuple[int, int]:
    dice = line.word("dice, such as 2d6").lower().replace("w", "d")
    count, found, sides = dice.partition("d")
    if not found or not sides.isdigit():
        raise Mistake(f"write damage as in 2d6 bonus=3, not '{dice}'")
    return to_number(count or "1", "the count"), to_number(sides, "the die")


def _damage(line: Line) -> tuple:
    seat, (count, sides) = line.seat(), read_dice(line)
    return seat, count, sides, line.number("bonus")


def _judge(line: Line) -> tuple:
    return line.count("target"), line.flag("secret", None), line.flag("another")


def _fix(line: Line) -> tuple:
    seat, bonus = line.player("seat"), line.number("bonus", None)
    if seat is None and bonus is None:
        line.end()
        raise Mistake("say what to fix, as in seat=Bo or bonus=2")
    return 0, seat, bonus


def _collect(line: Line) -> None:
    words, line.words = ",".join(line.words).split(","), []
    line.do(actions.collect, [to_number(word, "a threshold") for word in words if word])


def _counting(action: Any) -> Callable[[Line], dict]:
    def verb(line: Line) -> dict:
        seat = line.seat()
        line.do(action, seat, line.one_of("counter", counters.COUNTERS), line.count())
        return _sheet(line.table, seat)

    return verb


def _rest(line: Line) -> dict | None:
    seats = [line.seat()] if line.words else line.table.present()
    returns = {kind: line.number(kind) for kind in counters.COUNTERS if kind != "talent"}
    line.do(counters.rest, seats, returns)
    return _sheet(line.table, seats[0]) if len(seats) == 1 else None


def _show_sheet(line: Line) -> dict:
    seat = line.seat()
    line.end()
    return _sheet(line.table, seat)


def _sheet(table: Table, seat: int) -> dict:
    return {kind: table.state.get(counters.POINTS[kind].of(seat)) for kind in counters.COUNTERS}


VERBS = {
    "roll": _rolling(actions.roll, _roll),
    "retry": _rolling(actions.retry, _retry),
    "grouproll": _rolling(actions.grouproll, _grouproll),
    "damage": _rolling(actions.damage, _damage),
    "reroll": _rolling(actions.reroll, _reroll),
    "halve": _rolling(actions.halve, lambda line: ()),
    "judge": _rolling(actions.judge, _judge),
    "fix": _rolling(actions.fix, _fix),
    "spend": spend,
    "collect": _collect,
    "counter": _counting(counters.counter),
    "adjust": _counting(counters.adjust),
    "rest": _rest,
    "sheet": _show_sheet,
}
