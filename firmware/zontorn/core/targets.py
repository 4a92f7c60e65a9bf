"""Limits for the games that add dice up against a target."""

from zontorn.core.refusal import within

LARGEST_BONUS = 99
LARGEST_TARGET = 999


def check_bonus(bonus: int) -> None:
    within(bonus, -LARGEST_BONUS, LARGEST_BONUS, "no.bonus")


def check_target(target: int | None) -> None:
    within(target or 0, -LARGEST_BONUS, LARGEST_TARGET, "no.target")
