"""From a hit to its damage, wounds and survival. The GM plays many, so no wounds are kept there."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import actions, order, rules
from zontorn.games.highscifi.rules import KILLED, MOST_LETHAL, PARTS, SHEET, Hit, Roll

STRONGEST_WEAPON = 99
LONGEST_REST = 999  # minutes

# Places in `rules.HURT` and `rules.GEAR`.
DAMAGE, STUN, LETHAL, WOUND_PENALTY, STUN_PENALTY = range(5)
CONSTITUTION, ARMOUR, SHOCK_ARMOUR, SHIELD, LIMIT, CUT_ARMOUR, RADIATION_ARMOUR = range(7)


def damage(
    table: Table, victim: int, weapon: str, value: int, gear: list[int], damage_type: str = ""
) -> rules.SavedRoll:
    """The attacker's weapon and the victim's gear are remembered for the next hit."""
    attack = open_hit(table)
    actions.require_living(table, victim)
    if victim == attack.seat != GM_SEAT:
        raise Refused("no.scifi_self", table.name(victim))
    _check_numbers("gear", gear)
    if weapon == rules.LASER:
        within(value, 1, rules.MOST_DICE, "no.dice")
    within(value, 0, STRONGEST_WEAPON, "no.range")
    damage_type = damage_type or rules.usual_type(weapon)
    if weapon != rules.WEAPON and damage_type != rules.usual_type(weapon):
        raise Refused("no.scifi_type")
    table.state[rules.WEAPON_USED.of(attack.seat)] = as_saved(weapon, value, damage_type)
    faces = table.throw(rules.weapon_dice(weapon, value), 6, ("scifi.die", attack.seat))
    gear = read(table, "gear", victim, gear)
    value, thrown = sum(faces) or value, "".join(map(str, faces))
    hit = Hit(attack.seat, victim, weapon, value, attack.net(), list(gear), thrown, damage_type)
    if hit.breaks_shield():
        gear[SHIELD] = gear[LIMIT] = 0
    _write(table, "gear", victim, gear)
    _add(table, victim, STUN if weapon == rules.UNARMED else DAMAGE, hit.damage())
    return actions.keep(table, hit)


def minor(table: Table) -> rules.SavedRoll:
    """Settle the open attack without damage: the net successes wound or kill."""
    attack = open_hit(table)
    if attack.opposed and attack.sides[1].seat != GM_SEAT:
        raise Refused("no.scifi_minor")
    attack.kind = rules.MINOR
    return actions.keep(table, attack)


def lethal(table: Table, seat: int, wounds: int) -> rules.SavedRoll:
    """One hit's lethal wounds, and the one survival roll that they call for."""
    within(wounds, 1, MOST_LETHAL, "no.scifi_lethal")
    total = rules.hurt(table.state, seat)[LETHAL] + wounds
    _add(table, seat, LETHAL, wounds)
    return survive(table, seat, total)


def survive(table: Table, seat: int, wounds: int) -> rules.SavedRoll:
    """Whoever fails is dead, and out of the fight."""
    actions.require_living(table, seat)
    within(wounds, 1, MOST_LETHAL, "no.scifi_lethal")
    throw = actions.throw(table, seat, 1, wounds + 1)
    if not throw.successes():
        _die(table, seat)
    return actions.keep(table, Roll(rules.SURVIVAL, None, [throw]))


def rest(table: Table, seats: list[int], minutes: int) -> tuple[list[int], int]:
    within(minutes, 1, LONGEST_REST, "no.range")
    for seat in seats:
        table.require_player(seat)
        hurt = read(table, "hurt", seat)
        hurt[STUN] = max(0, hurt[STUN] - minutes)
        if not hurt[STUN]:
            hurt[STUN_PENALTY] = 0
        _write(table, "hurt", seat, hurt)
    return as_saved(seats, minutes)


def sheet(table: Table, seat: int, parts: dict[str, list[int]]) -> tuple[int, dict[str, list[int]]]:
    """Set "hurt", "gear" or both by hand. Taking a lethal wound away takes back a death."""
    if seat != GM_SEAT or "hurt" in parts:
        table.require_player(seat)
    lethal_before = rules.hurt(table.state, seat)[LETHAL]
    for part, numbers in parts.items():
        _check_numbers(part, numbers)
        _write(table, part, seat, read(table, part, seat, numbers))
    if rules.hurt(table.state, seat)[LETHAL] < lethal_before:
        table.state[KILLED.of(seat)] = None
    return as_saved(seat, parts)


def open_hit(table: Table) -> Roll:
    attack = actions.open_test(table)
    if not attack.success():
        raise Refused("no.scifi_miss")
    return attack


def read(table: Table, part: str, seat: int, given: list[int] | None = None) -> list[int]:
    """A part of a sheet, with any `given` numbers first. Release 1.0 saved fewer of the gear's."""
    numbers = list(given or ())
    numbers += (table.state.get(SHEET[part].of(seat)) or [])[len(numbers) :]
    return numbers + [0] * (len(PARTS[part]) - len(numbers))


def _write(table: Table, part: str, seat: int, numbers: list[int]) -> None:
    kept = [min(number, most) for number, (_, most) in zip(numbers, PARTS[part])]
    table.state[SHEET[part].of(seat)] = kept if any(kept) else None


def _die(table: Table, seat: int) -> None:
    """The GM's seat stands for a foe. Which one is plain only if there is no other."""
    if seat != GM_SEAT:
        table.state[KILLED.of(seat)] = True
    dead = order.foes(table.state) if seat == GM_SEAT else [seat]
    if len(dead) == 1:
        table.state[order.KEYS[dead[0]]] = None
        order.settle_round(table)


def _add(table: Table, seat: int, field: int, amount: int) -> None:
    if seat != GM_SEAT:
        hurt = read(table, "hurt", seat)
        hurt[field] += amount
        _write(table, "hurt", seat, hurt)


def _check_numbers(part: str, numbers: list[int]) -> None:
    for number, (_, most) in zip(numbers, PARTS[part]):
        within(number, 0, most, "no.range")
