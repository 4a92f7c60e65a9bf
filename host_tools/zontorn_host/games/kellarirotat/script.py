"""Kellarirotat's script actions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.core.table import Table
from zontorn.games.kellarirotat import care, deeds, locks, melee, scene
from zontorn.games.kellarirotat.rules import FIELDS, GUNS, SECOND, STATES, WEAPONS, watch_of
from zontorn_host.script.line import Line, Mistake, to_choice, to_number

if TYPE_CHECKING:
    from collections.abc import Callable


WORDS = {"weapon": WEAPONS, "gun": GUNS}
KINDS = ("stun", "lethal")


def options(line: Line) -> dict:
    return {}


def report(table: Table) -> dict:
    time = watch_of(table)
    characters = time.characters()
    return {
        "held": time.held,
        "body": {table.name(seat): characters[seat].body() for seat in table.players()},
        "state": {table.name(seat): STATES[characters[seat].state()] for seat in table.players()},
        "clocks": [
            [table.name(seat), kind, -((time.now - due) // SECOND)]
            for due, kind, seat in time.clocks(characters)
        ],
    }


def _answer(line: Line, **more: Any) -> dict:
    more.update(report(line.table))
    return more


def _on_seats(action: Callable[..., object], count: int) -> Callable[[Line], dict]:
    def verb(line: Line) -> dict:
        line.do(action, *[line.seat() for _ in range(count)])
        return _answer(line)

    return verb


def _sheet(line: Line) -> dict:
    seat = line.seat()
    values = [_value(line, field) for field in FIELDS]
    changes = [[field, value] for field, value in enumerate(values) if value is not None]
    if changes:
        line.do(care.sheet, seat, changes)
    line.end()
    one = scene.character(line.table, seat)
    sheet: dict[str, Any] = dict(zip(FIELDS, one.sheet))
    sheet.update(weapon=WEAPONS[one.weapon], gun=GUNS[one.gun], heavy=bool(one.heavy))
    sheet.update(stun=one.stun, lethal=one.lethal, armour_left=one.armour, immobile=one.immobile())
    return sheet


def _value(line: Line, field: str) -> int | None:
    if line.option(field) is None:
        return None
    if field in WORDS:
        return WORDS[field].index(line.choice(field, WORDS[field]))
    return int(line.flag(field)) if field == "heavy" else line.number(field)


def _hurt(line: Line) -> dict:
    seat, harm = line.seat(), line.one_of("kind of harm", KINDS + deeds.SHOTS)
    if harm in KINDS:
        line.do(deeds.hurt, seat, _points(line), KINDS.index(harm))
    else:
        line.do(deeds.shot, seat, deeds.SHOTS.index(harm))
    return _answer(line)


def _points(line: Line) -> int:
    return to_number(line.word("points"), "the points") if line.words else 1


def _shoot(line: Line) -> dict:
    seat, shot = line.seat(), line.one_of("shot", deeds.SHOTS)
    line.do(deeds.shoot, seat, deeds.SHOTS.index(shot), _seats(line, line.items("at", True)))
    return _answer(line)


def _seats(line: Line, names: list[str]) -> list[int]:
    if "" in names:
        raise Mistake("a name is missing from the list")
    return [line.seat(name) for name in names]


def _throws(line: Line, first: str, second: str) -> list[int]:
    words = ("draw", first, second, "device")
    return [words.index(to_choice(word, "winner", words)) for word in line.items("won")]


def _fight(line: Line, seat: int) -> dict:
    defender, attackers = melee.line_up(line.table, seat)
    fighters = [(line.table.name(fighter.seat), fighter) for fighter in [defender] + attackers]
    return {
        "skill": {name: fighter.skill for name, fighter in fighters},
        "edge": [name for name, fighter in fighters if fighter.edge],
    }


def _attack(line: Line) -> dict:
    _, target, _ = line.do(melee.attack, line.seat(), line.seat())
    return _answer(line, **_fight(line, target))


def _exchange(line: Line) -> dict:
    seat, throws = line.seat(), _throws(line, "attacker", "defender")
    before = _fight(line, seat)
    _, bouts, _ = line.do(melee.exchange, seat, throws, _seats(line, line.items("lock")))
    return _answer(line, winners=[line.table.name(winner) for _, winner, *_ in bouts], **before)


def _escape(line: Line) -> dict:
    _, _, free, _, _ = line.do(locks.escape, line.seat(), _throws(line, "victim", "holder"))
    return _answer(line, free=bool(free))


def _task(line: Line) -> dict:
    seat, skill = line.seat(), line.number("skill", required=True)
    difficulty = line.number("difficulty", required=True)
    _, _, _, seconds, _ = line.do(deeds.task, seat, skill, difficulty)
    return _answer(line, success=seconds > 0, seconds=seconds or None)


def _mend(line: Line) -> dict:
    line.do(care.mend, line.seat(), _points(line))
    return _answer(line)


def _restore(line: Line) -> dict:
    seat = scene.character(line.table, line.seat()).seat if line.words else 0
    line.do(care.restore, seat)
    return _answer(line)


def _hold(line: Line) -> dict:
    line.end()
    watch_of(line.table).hold()
    return _answer(line)


def _resume(line: Line) -> dict:
    line.end()
    watch_of(line.table).held = False
    return _answer(line)


VERBS = {
    "sheet": _sheet,
    "hurt": _hurt,
    "shoot": _shoot,
    "blow": _on_seats(deeds.blow, 2),
    "attack": _attack,
    "exchange": _exchange,
    "leave": _on_seats(melee.leave, 1),
    "squeeze": _on_seats(locks.squeeze, 1),
    "escape": _escape,
    "release": _on_seats(locks.release, 1),
    "task": _task,
    "stop": _on_seats(deeds.stop, 1),
    "aid": _on_seats(care.aid, 2),
    "rouse": _on_seats(care.rouse, 1),
    "stabilise": _on_seats(care.stabilise, 1),
    "wake": _on_seats(care.wake, 1),
    "mend": _mend,
    "restore": _restore,
    "hold": _hold,
    "resume": _resume,
}
