"""Throwing a roll and amending it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.refusal import Refused, within
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT, Table
from zontorn.core.targets import check_bonus, check_target
from zontorn.games.noll.rules import (
    ABILITY_KIND,
    INJURED,
    LARGEST_STAKE,
    NOLL_ROLL,
    ZONE,
    Plan,
    Roll,
    Side,
    Stake,
)
from zontorn.games.shared import impuls

if TYPE_CHECKING:
    from zontorn.games.noll.rules import SavedRoll

    RollFacts = tuple[SavedRoll, int]  # the roll as it then stands, and the side changed


def roll(
    table: Table, plans: list[Plan], target: int | None, secret: bool, even: bool
) -> RollFacts:
    """With two plans, both sides pay and throw at once, and there is no target."""
    check_target(target)
    stake(table, plans)
    sides = [throw_side(table, plan) for plan in plans]
    aimed = len(plans) == 1 and target is not None
    return _keep(table, Roll(sides, target if aimed else None, aimed and secret, even), 0)


def stake(table: Table, plans: list[Plan]) -> list[int]:
    """Pay for a roll. At a table of chips only, this is all that ROLL does."""
    check_seats(table, [[seat for seat, _ in plan.stakes] for plan in plans])
    table.game.close_roll(table)
    for plan in plans:
        _pay(table, plan)
    seats = [plan.seat() for plan in plans]
    if seats[0] != GM_SEAT:  # the other side only reacts
        tracks.advance(table)
    return seats


def oppose(table: Table, plan: Plan, even: bool) -> RollFacts:
    thrown = open_roll(table)
    if thrown.opposed():
        raise Refused("no.opposed")
    check_seats(table, [[seat for seat, _ in plan.stakes]], thrown.sides[0].seats())
    _pay(table, plan)
    return _keep(table, Roll(thrown.sides + [throw_side(table, plan)], None, False, even), 1)


def buyoff(table: Table, index: int, place: int, count: int) -> RollFacts:
    """`place` is the stake's within its side: 0 for the roller, then the helpers."""
    thrown = open_roll(table)
    staked = thrown.sides[index].stakes[place]
    if not staked.ones():
        raise Refused("no.backlash")
    require_unsuffered(table, staked)
    within(count, 1, staked.ones(), "no.buyoff")
    table.move(ZONE[staked.seat], -count, "buyoff")
    staked.replace_ones(table.throw(count, 6, ("noll.zone_die", staked.seat)))
    return _keep(table, thrown, index)


def trait(table: Table, index: int) -> RollFacts:
    thrown = open_roll(table)
    side = thrown.sides[index]
    side.base = table.throw(2, 6, ("noll.base_die", side.seat()))
    _settle_base(table, side)
    return _keep(table, thrown, index)


def reroll(table: Table, payer: str, index: int) -> RollFacts:
    impuls.pay(table, payer, 1, "reroll")
    return trait(table, index)


def judge(table: Table, target: int | None, secret: bool | None) -> RollFacts:
    """Set the target after the throw. None keeps the target, or its secrecy."""
    thrown = open_roll(table)
    if thrown.opposed():
        raise Refused("no.target_opposed")
    check_target(target)
    thrown.target = thrown.target if target is None else target
    thrown.secret = thrown.secret if secret is None else secret
    return _keep(table, thrown, 0)


def fix(
    table: Table, index: int, seat: int | None, bonus: int | None, zone: int | None = None
) -> RollFacts:
    """Put right the roller's seat, bonus or number of zone dice. The other faces stay."""
    thrown = open_roll(table)
    side = thrown.sides[index]
    if bonus is not None:
        check_bonus(bonus)
        side.bonus = bonus
    own = side.stakes[0]
    seat, zone = own.seat if seat is None else seat, len(own.faces) if zone is None else zone
    if seat != own.seat or zone != len(own.faces):
        from zontorn.games.noll.correction import Correction  # seldom needed, so no part of play

        within(zone, 0, LARGEST_STAKE, "no.stake")
        require_unsuffered(table, own)
        if seat != own.seat:
            others = thrown.sides[1 - index].seats() if thrown.opposed() else []
            check_seats(table, [[seat] + side.seats()[1:]], others)
        Correction(table, index).rebook(own, seat, zone)
    return _keep(table, thrown, index)


def kind(table: Table, index: int, place: int, ability: str) -> RollFacts:
    """Name the kind of ability behind a stake, which decides what its backlash does.

    The first kind that is named for a player becomes their usual one.
    """
    thrown = open_roll(table)
    staked = thrown.sides[index].stakes[place]
    if ability != staked.kind:
        require_unsuffered(table, staked)
    staked.kind, staked.named = ability, staked.named + 1
    if staked.seat != GM_SEAT:
        table.state.setdefault(ABILITY_KIND.of(staked.seat), ability)
    return _keep(table, thrown, index)


def usual(table: Table, seat: int, ability: str | None) -> tuple[int, str | None]:
    """Set the kind of ability that a player's rolls use unless another is named."""
    table.require_player(seat)
    table.state[ABILITY_KIND.of(seat)] = ability
    return as_saved(seat, ability)


def has_injured(table: Table, staked: Stake) -> bool:
    return staked.seat in (table.state.get(INJURED) or []) and staked.injures()


def open_roll(table: Table) -> Roll:
    return Roll.unpack(table.open_roll(NOLL_ROLL))


def _keep(table: Table, thrown: Roll, index: int) -> RollFacts:
    packed = table.state[NOLL_ROLL] = thrown.pack()
    return as_saved(packed, index)


def require_unsuffered(table: Table, staked: Stake) -> None:
    if has_injured(table, staked):
        raise Refused("no.suffered", table.name(staked.seat))


def check_seats(table: Table, sides: list[list[int]], taken: list[int] | None = None) -> None:
    """Everybody has one part in a roll, but the GM may have one on each side."""
    taken = list(taken or [])
    for seats in sides:
        taken = [seat for seat in taken if seat != GM_SEAT]
        for seat in seats:
            table.require_present(seat)
            if seat in taken:
                raise Refused("no.twice", table.name(seat))
            taken.append(seat)


def _pay(table: Table, plan: Plan) -> None:
    check_bonus(plan.bonus)
    for seat, zone in plan.stakes:
        within(zone, 0, LARGEST_STAKE, "no.stake")
        if zone:
            table.move(ZONE[seat], -zone, "stake")


def throw_side(table: Table, plan: Plan) -> Side:
    base = table.throw(2, 6, ("noll.base_die", plan.seat()))
    stakes = [Stake(at, table.throw(n, 6, ("noll.zone_die", at)), n) for at, n in plan.stakes]
    side = Side(plan.bonus, base, stakes, 0)
    for staked in stakes:
        staked.kind = table.state.get(ABILITY_KIND.of(staked.seat))
    if plan.kind:
        stakes[0].kind, stakes[0].named = plan.kind, 1
    _settle_base(table, side)
    return side


def _settle_base(table: Table, side: Side) -> None:
    if side.base == [6, 6]:
        side.base = side.base + table.throw(1, 6, ("noll.perfect_die", side.seat()))
    if side.perfect() or side.fumble():
        side.criticals += 1
        impuls.earn(table, side.seat(), "perfect" if side.perfect() else "fumble")
