"""Fights and their exchanges."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.table import Table
from zontorn.games.kellarirotat import locks, rules, scene
from zontorn.games.kellarirotat.rules import FIRST_WINS, MELEES, SECOND_WINS, Character

if TYPE_CHECKING:
    # The defender, and of each bout [attacker, winner or 0, locked] and any hands of the device.
    ExchangeFacts = tuple[int, list[list[int]], scene.Bodies]

BEST_SKILL = MOST_ATTACKERS = 3


class Fighter:
    def __init__(self, one: Character, allies: int = 0) -> None:
        self.one, self.seat = one, one.seat
        self.skill, self.edge = 0, False
        if scene.can_fight(one):
            skill = one.skill(one.melee) + allies + (one.weapon in rules.LARGE_WEAPONS)
            self.skill = min(skill, BEST_SKILL)
            self.edge = skill > BEST_SKILL or one.weapon in rules.SMALL_WEAPONS


def defenders(table: Table) -> list[int]:
    return sorted({defender for _, _, defender in scene.pairs(table, MELEES)})


def attackers(table: Table, defender: int) -> list[int]:
    """In the order they joined."""
    return [seat for _, seat, other in scene.pairs(table, MELEES) if other == defender]


def line_up(table: Table, seat: int) -> tuple[Fighter, list[Fighter]]:
    """The defender and the attackers."""
    defender, seats = Fighter(scene.character(table, seat)), attackers(table, seat)
    if not seats:
        raise Refused("no.kr_attacked", table.name(seat))
    return defender, [Fighter(scene.character(table, other), len(seats) - 1) for other in seats]


def attack(table: Table, seat: int, target: int) -> tuple[int, int, scene.Bodies]:
    """Start a fight or join one, leaving any other target."""
    one, other = scene.actor(table, seat), scene.living(table, target)
    if seat == target:
        raise Refused("no.kr_same")
    scene.require_fighter(one)
    if other.down:
        raise Refused("no.kr_helpless", table.name(target))
    if seat in attackers(table, target) or target in attackers(table, seat):
        raise Refused("no.kr_fighting", table.name(seat))
    if len(attackers(table, target)) == MOST_ATTACKERS:
        raise Refused("no.kr_crowd", MOST_ATTACKERS)
    fights = scene.pairs(table, MELEES)
    for _, attacker, defender in fights:
        if attacker == seat:
            table.state[MELEES.of(seat, defender)] = None
    table.state[MELEES.of(seat, target)] = 1 + max([joined for joined, _, _ in fights] + [0])
    return scene.finish(table, (seat, target))


def leave(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    """Stop attacking, and stop being attacked."""
    table.require_player(seat)
    fights = scene.pairs(table, MELEES, seat)
    if not fights:
        raise Refused("no.kr_peace", table.name(seat))
    for _, attacker, defender in fights:
        table.state[MELEES.of(attacker, defender)] = None
    return scene.finish(table, (seat,))


def exchange(table: Table, seat: int, throws: list[int], lockers: list[int]) -> ExchangeFacts:
    """All strike at once. `throws` has one for each attacker of equal skill, or none at all.

    Those in `lockers` take a lock if they win.
    """
    defender, fighters = line_up(table, seat)
    scene.require_ready(table, "bout", seat)
    needed = len([fighter for fighter in fighters if fighter.skill == defender.skill])
    if throws and len(throws) != needed:
        raise Refused("no.kr_throws", needed, len(throws))
    everybody = [defender] + fighters
    for locker in lockers:
        if locker not in [fighter.seat for fighter in everybody]:
            raise Refused("no.kr_peace", table.name(locker))
    pause = min(fighter.one.skill(fighter.one.melee) for fighter in everybody)
    throws = list(throws) or [rules.DEVICE] * needed
    bouts, struck = [], []
    for attacker in fighters:
        won, hands = _bout(table, attacker, defender, throws)
        winner, loser = (attacker, defender) if won == FIRST_WINS else (defender, attacker)
        even = winner.skill == loser.skill
        locked = bool(won) and winner.seat in lockers and locks.take(winner.one, loser.one, even)
        if won and not locked:
            scene.strike(winner.one, loser.one)
            struck.append(loser)
        bouts.append([attacker.seat, winner.seat if won else 0, int(locked)] + hands)
    changed = [fighter.one for fighter in everybody if fighter in struck]
    facts = scene.finish(table, (seat, bouts), "kr_hit", *changed)
    if attackers(table, seat):
        scene.start(table, "bout", seat, max(pause, 1))
    return facts


def _bout(
    table: Table, attacker: Fighter, defender: Fighter, throws: list[int]
) -> tuple[int, list[int]]:
    if attacker.skill != defender.skill:
        return FIRST_WINS if attacker.skill > defender.skill else SECOND_WINS, []
    won, hands = rules.throw(table, throws.pop(0))
    if won == rules.DRAW and attacker.edge != defender.edge:
        won = FIRST_WINS if attacker.edge else SECOND_WINS
    return won, hands
