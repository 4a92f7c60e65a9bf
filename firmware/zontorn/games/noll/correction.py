"""What a fix of the open roll's seat or zone dice does to the rest of the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.replay import Replay
from zontorn.core.state import SESSION
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.noll.rules import (
    ABILITY_KIND,
    ADVANCED,
    INJURED,
    MOST_DICE,
    ROLL_VERBS,
    ZONE,
    Roll,
    Stake,
)
from zontorn.games.shared.rebooking import rebook

if TYPE_CHECKING:
    from zontorn.core.replay import Change
    from zontorn.core.types import Json


class Correction:
    """The actions from the open roll on, as they would have gone had one side been right."""

    def __init__(self, table: Table, index: int) -> None:
        self._table, self._index = table, index
        self._replay = Replay(table, ("roll", "advance"))
        self._steps: list[tuple[str, Json, list[Change], Roll | None]] = []
        for verb, facts, changes in self._replay.actions:
            roll = logged_roll(verb, facts)
            if roll and verb == "fix":
                restake(self._rolls(), facts[1], roll.sides[facts[1]].stakes[0])
            else:
                self._steps.append((verb, facts, changes, roll))
        if not self._rolls():  # release 1.0 logged none for a repair
            raise Refused("no.old_roll")

    def rebook(self, own: Stake, seat: int, zone: int) -> None:
        """Give the roller's stake its right seat and size. Added dice are paid for and thrown."""
        table, wrong, added = self._table, own.seat, zone - len(own.faces)
        as_it_went = [
            (one, self._zone_dice(one), self._usual(one)) for one in sorted({wrong, seat})
        ]
        unthrown = [0] * added  # so that a refusal comes before the first die
        restake(self._rolls(), self._index, Stake(seat, own.faces[:zone] + unthrown, 0))
        own.seat, own.spent = seat, self._rolls()[-1].sides[self._index].stakes[0].spent
        for one, dice, usual in as_it_went:
            table.move(ZONE[one], self._zone_dice(one) - dice, "fix")
            # A usual kind that differs from what the log explains was set by a table file.
            if one != GM_SEAT and table.state.get(ABILITY_KIND.of(one)) == usual:
                table.state[ABILITY_KIND.of(one)] = self._usual(one)
        if seat != wrong:
            self._hand_over(own, wrong)
        own.faces = own.faces[:zone] + table.throw(added, 6, ("noll.zone_die", seat))
        injured = [facts[0] for verb, facts, _, _ in self._steps if verb == "injure"]
        if own.injures() and seat in injured:
            table.state[INJURED] = list(table.state.get(INJURED) or []) + [seat]

    def _hand_over(self, own: Stake, wrong: int) -> None:
        table = self._table
        if not own.named:
            own.kind = self._usual(own.seat, at_throw=True)
        is_repair = self._steps[0][0] == "advance"
        if is_repair and self._index == 0:
            table.require_player(own.seat)
            if table.state.get(ADVANCED.of(own.seat)) == table.state[SESSION]:
                raise Refused("no.advanced", table.name(own.seat))
            table.state[ADVANCED.of(own.seat)] = table.state[SESSION]
            table.state[ADVANCED.of(wrong)] = self._replay.before.get(ADVANCED.of(wrong))
        steps = [(verb, changes, _earned(roll)) for verb, _, changes, roll in self._steps]
        acts = not is_repair and self._rolls()[-1].sides[0].seat() != GM_SEAT
        rebook(table, self._replay, steps, acts)

    def _rolls(self) -> list[Roll]:
        return [roll for _, _, _, roll in self._steps if roll]

    def _zone_dice(self, seat: int) -> int:
        """What a seat has at the end. It may be in debt on the way, if later dice cover that."""
        pool = ZONE[seat]
        dice, paid = self._replay.level(pool), 0
        for verb, facts, changes, roll in self._steps:
            if roll:
                cost = sum([stake.spent for stake in roll.stakes() if stake.seat == seat])
                dice, paid = dice - (cost - paid), cost
                if verb == "advance" and roll.sides[0].seat() == seat:
                    dice -= 1
            elif verb == "award" and facts == [seat, "refused"]:
                dice -= dice > 0
            else:
                for change in [change for changed, change in changes if changed == pool]:
                    dice = dice + change if seat == GM_SEAT else min(dice + change, MOST_DICE)
        return dice

    def _usual(self, seat: int, at_throw: bool = False) -> str | None:
        """A seat's usual kind of ability at the end, or when this side threw."""
        newcomer = any(verb == "add" and facts[0] == seat for verb, facts, _, _ in self._steps)
        usual = None if newcomer else self._replay.before.get(ABILITY_KIND.of(seat))
        earlier = None
        for verb, facts, _, roll in self._steps:
            if verb == "usual" and facts[0] == seat:
                usual = facts[1]
            elif roll and self._index < len(roll.sides):
                own = roll.sides[self._index].stakes[0]
                if at_throw:
                    break
                if earlier and own.seat == seat and own.named > earlier.named:
                    usual = usual or own.kind
                earlier = own
        return usual


def logged_roll(verb: str, facts: Json) -> Roll | None:
    """The open roll as a log entry left it, if the entry threw or changed it."""
    if verb in ROLL_VERBS:
        return Roll.unpack(facts[0])
    repair = facts[4:] if verb == "advance" else []
    return Roll.unpack(*repair) if repair else None


def restake(steps: list[Roll], index: int, right: Stake) -> None:
    """Give one side's roller the right seat and number of zone dice, in each step of a roll.

    A die that is taken back was never there to be bought off.
    """
    zone = spent = len(right.faces)
    ones = spent_before = 0
    for own in [roll.sides[index].stakes[0] for roll in steps if index < len(roll.sides)]:
        spent += min(own.spent - spent_before, ones)
        spent_before, ones = own.spent, own.faces[:zone].count(1)
        own.seat, own.spent = right.seat, spent
        own.faces = own.faces[:zone] + right.faces[len(own.faces) :]


def _earned(roll: Roll | None) -> int | None:
    return sum([side.criticals for side in roll.sides if side.seat() != GM_SEAT]) if roll else None
