"""A roll: which dice are thrown, and what their faces come to."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.notation.dice import MOST_DICE, Group

LARGEST_BONUS = 999
LARGEST_TARGET = 9999
LONGEST_NOTATION = 48


class Formula:
    def __init__(self, groups: list[Group], bonus: int = 0) -> None:
        self.groups, self.bonus = groups, bonus
        # As in (2d6+3)/2: how many of the first groups are in it, its own bonus, and the divisor.
        self.bracket: tuple[int, int, int] | None = None
        self.mark = 0  # count the dice of at least this or, if negative, at most; 0 adds them up
        self.target: int | None = None  # for the total
        self.under = False  # the total must be at most the target, not at least
        self.notation = ""  # as of the latest `check`

    def copy(self) -> Formula:
        twin = Formula([group.copy() for group in self.groups], self.bonus)
        twin.mark, twin.target, twin.under = self.mark, self.target, self.under
        twin.bracket, twin.notation = self.bracket, self.notation
        return twin

    def __str__(self) -> str:
        """The one spelling that is saved and logged. Brackets tell a target from a count."""
        terms = [str(group) for group in self.groups]
        if self.bracket:
            count, bonus, divisor = self.bracket
            inside = "".join(terms[:count]).lstrip("+") + (f"{bonus:+}" if bonus else "")
            terms[:count] = [f"({inside})/{divisor}"]
        text = "".join(terms).lstrip("+")
        if self.mark:
            text += (">=" if self.mark > 0 else "<=") + str(abs(self.mark))
        if self.bonus:
            text += "+" * (self.bonus > 0) + str(self.bonus)
        if self.target is None:
            return text
        if self.mark or not (self.bonus or self.bracket):
            text = "(" + text + ")"
        return text + ("<=" if self.under else ">=") + str(self.target)

    def count(self) -> int:
        return sum([group.count * group.digits for group in self.groups])

    def is_check(self) -> bool:
        """Whether a single die is compared with a number, as in d20>=15 or 2d20kh1>=15."""
        kept = [group.sign * (abs(group.keep) or group.count) for group in self.groups]
        return bool(self.mark) and kept == [1] and self.target is None

    def is_bare_check(self) -> bool:
        """One with no extra successes, which simply passes or fails."""
        return not self.bonus and self.is_check()

    def counts_pool(self) -> bool:
        """Whether the total is a number of successes, and stays one with a modifier or a target."""
        return bool(self.mark) and not self.is_bare_check()

    def modify(self, bonus: int) -> None:
        """Set the modifier. That of a check goes to its die: d20>=15 becomes d20+5>=15."""
        if bonus and self.is_bare_check():
            self.target, self.under, self.mark = abs(self.mark), self.mark < 0, 0
        self.bonus = bonus

    def aim(self, target: int | None, under: bool | None = None) -> None:
        """Set or remove the target. It replaces the comparison of a check."""
        if self.is_bare_check():
            self.under, self.mark = self.mark < 0, 0
        self.target = target
        self.under = target is not None and (self.under if under is None else under)

    def without_target(self) -> Formula:
        """What the players may know of a roll whose target is secret."""
        twin = self.copy()
        twin.target, twin.under = None, False
        return twin.check()

    def check(self) -> Formula:
        """Refuse a formula that is past a limit, and bring `notation` up to date."""
        for group in self.groups:
            group.check()
        within(self.count(), 1, MOST_DICE, "no.dice")
        if self.mark:
            within(max(self.mark, 1), 1, self.highest(), "no.free_face")
        within(self.bonus, -LARGEST_BONUS, LARGEST_BONUS, "no.bonus")
        within(self.target or 0, -LARGEST_BONUS, LARGEST_TARGET, "no.target")
        self.notation = str(self)
        if len(self.notation) > LONGEST_NOTATION:
            raise Refused("no.free_long", LONGEST_NOTATION)
        return self

    def highest(self) -> int:
        """The highest score from which successes can be counted."""
        scores = [group.highest() for group in self.groups]
        if 0 in scores or self.bracket:
            raise Refused("no.free_uncounted")
        return max(scores)

    def worth(self, score: int) -> int:
        """What a kept die adds to its group."""
        if not self.mark:
            return score
        return int(score >= self.mark if self.mark > 0 else score <= -self.mark)

    def total(self, faces: list[list[int]]) -> int:
        """`faces` has a list for each group."""
        terms = []
        for group, thrown in zip(self.groups, faces):
            scores = group.scores(thrown)
            score = sum(map(self.worth, scores) if self.mark else scores)
            terms.append(group.sign * (score * group.times // group.divisor))
        if self.bracket:
            count, bonus, divisor = self.bracket
            terms[:count] = [(sum(terms[:count]) + bonus) // divisor]
        return sum(terms) + self.bonus

    def margin(self, total: int) -> int | None:
        """By how much a total beats the target: from 0 up, it succeeds."""
        if self.target is None:
            return None
        return self.target - total if self.under else total - self.target

    def succeeds(self, total: int) -> bool | None:
        """None for a roll that has no target and is no check."""
        margin = self.margin(total)
        if margin is not None:
            return margin >= 0
        return total > 0 if self.is_bare_check() else None

    def natural(self, faces: list[list[int]]) -> int | None:
        """20 or 1, if the only d20 that counts shows it."""
        scores: list[int] = []
        for group, thrown in zip(self.groups, faces):
            if group.sides == 20:
                scores += [group.sign * score for score in group.scores(thrown)[:2]]
        return scores[0] if scores in ([1], [20]) else None
