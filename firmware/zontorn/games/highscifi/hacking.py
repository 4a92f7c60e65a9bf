"""Hacking: breaking into a system, acting inside it, and its responses."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import actions, rules
from zontorn.games.highscifi.rules import INSIDE, MOST_DICE, Roll


def hack(table: Table, sides: list[rules.Side], need: int | None) -> rules.SavedRoll:
    """Break in, or act once inside. Naming a need makes it an action."""
    hacker, _, _, _ = sides[0]
    key = INSIDE.of(hacker)
    if need is None and key in table.state:
        need = 1
    roll = actions.make_roll(table, rules.HACK, sides, need)
    if key in table.state or roll.success():
        table.state[key] = max(0, roll.net())
    return actions.keep(table, roll)


def cyberfight(table: Table, sides: list[rules.Side]) -> rules.SavedRoll:
    """Nothing cancels and nothing is needed, so nothing is left to carry."""
    roll = actions.make_roll(table, rules.CYBERFIGHT, sides, None)
    key = INSIDE.of(roll.seat)
    if key in table.state:
        table.state[key] = 0
    return actions.keep(table, roll)


def response(table: Table, dice: int, skill: int, modifier: int) -> rules.SavedRoll:
    within(dice, 1, MOST_DICE, "no.dice")
    within(skill, 0, MOST_DICE, "no.range")
    within(modifier, -MOST_DICE, MOST_DICE, "no.scifi_modifier")
    throw = actions.throw(table, GM_SEAT, dice, rules.SKILLED_TARGET, system=True)
    return actions.keep(table, Roll(rules.RESPONSE, response_need(skill, modifier), [throw]))


def logoff(table: Table, seat: int) -> int:
    key = INSIDE.of(seat)
    if key not in table.state:
        raise Refused("no.scifi_outside", table.name(seat))
    table.state[key] = None
    return seat


def response_need(skill: int, modifier: int) -> int:
    return max(0, skill + modifier + 1)
