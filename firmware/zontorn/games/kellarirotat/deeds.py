"""Shots, single blows, damage from anywhere else, and tasks."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.table import Table
from zontorn.games.kellarirotat import rules, scene
from zontorn.games.kellarirotat.rules import SHOTS as SHOTS
from zontorn.games.kellarirotat.rules import Character
from zontorn.games.kellarirotat.scene import hurt as hurt

SHOT_DAMAGE = (1, 1, 3, 5)
DOUBTFUL, EXECUTION = 1, 3
BURST = (1, 3, 5)  # people, by gun
SECONDS_BETWEEN_SHOTS = (5, 5, 3, 1)  # by skill
TASK_SECONDS = 240


def shoot(table: Table, seat: int, shot: int, targets: list[int]) -> tuple[int, int, scene.Bodies]:
    shooter = scene.actor(table, seat)
    scene.require_ready(table, "gun", seat)
    if not 0 < len(targets) <= BURST[shooter.gun]:
        raise Refused("no.kr_burst", BURST[shooter.gun])
    if len(set(targets + [seat])) <= len(targets):
        raise Refused("no.kr_same")
    victims = [_hit(table, target, shot) for target in targets]
    scene.start(table, "gun", seat, SECONDS_BETWEEN_SHOTS[shooter.skill(shooter.firearms)])
    return scene.finish(table, (seat, shot), "kr_hit", *victims)


def shot(table: Table, seat: int, kind: int) -> tuple[int, int, scene.Bodies]:
    """A shot from somebody who is not in the notebook."""
    return scene.finish(table, (seat, kind), "kr_hit", _hit(table, seat, kind))


def blow(table: Table, seat: int, target: int) -> tuple[int, int, int, scene.Bodies]:
    """A surprise, or a blow at somebody helpless, which takes time to repeat."""
    striker, victim = scene.actor(table, seat), scene.living(table, target)
    if seat == target:
        raise Refused("no.kr_same")
    helpless = scene.helpless(victim)
    if helpless:
        scene.require_ready(table, "blow", seat)
        scene.start(table, "blow", seat, 1 if striker.weapon in rules.BLADES else 5)
    else:
        scene.require_fighter(striker)
    scene.strike(striker, victim)
    return scene.finish(table, (seat, target, int(helpless)), "kr_hit", victim)


def task_seconds(one: Character, skill: int, difficulty: int) -> int:
    """0 for a task that is too hard."""
    spare = one.skill(skill) - difficulty
    return TASK_SECONDS >> spare if spare >= 0 else 0


def task(
    table: Table, seat: int, skill: int, difficulty: int
) -> tuple[int, int, int, int, scene.Bodies]:
    one = scene.actor(table, seat)
    within(skill, 1, 5, "no.range")
    within(difficulty, 1, 99, "no.range")
    if one.busy():
        raise Refused("no.kr_busy", table.name(seat))
    seconds = task_seconds(one, skill, difficulty)
    scene.start(table, "task", seat, seconds)
    return scene.finish(table, (seat, skill, difficulty, seconds))


def stop(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    if not scene.character(table, seat).busy():
        raise Refused("no.kr_task", table.name(seat))
    table.state[rules.DEADLINES["task"].of(seat)] = None
    return scene.finish(table, (seat,))


def _hit(table: Table, seat: int, kind: int) -> Character:
    one = scene.living(table, seat)
    if kind == DOUBTFUL:
        one.grazed ^= 1
    if kind != DOUBTFUL or not one.grazed:
        scene.suffer(one, SHOT_DAMAGE[kind], scene.EXECUTION if kind == EXECUTION else scene.SHOT)
    return one
