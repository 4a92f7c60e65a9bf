"""Choosing helpers, or a track, in a set-up. A digit chooses one, or leaves it out again."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.keys import DIGITS
from zontorn.kit.game import Helpers
from zontorn.kit.screens.result import value_of
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.kit.game import Option
    from zontorn.kit.screens.setup import KitSetUp


def choose(setup: KitSetUp, option: Option[object], digit: int) -> None:
    chosen, now = dict(_choices(setup, option)).get(digit), setup.values.get(option.name)
    if chosen and isinstance(option, Helpers):
        setup.values[option.name] = sorted(set(cast("list[int]", now or [])) ^ {digit})
    elif chosen:
        setup.values[option.name] = None if chosen == now else chosen


def choices_in_words(setup: KitSetUp, option: Option[object]) -> str:
    names = [
        f"{digit}:{value_of(setup.table, option, one)}" for digit, one in _choices(setup, option)
    ]
    return " ".join(names) or t("no.untracked")


def _choices(setup: KitSetUp, option: Option[object]) -> list[tuple[int, object]]:
    """Each with its digit."""
    if isinstance(option, Helpers):
        return [(seat, [seat]) for seat in setup.table.present() if seat != setup.seat]
    newest = tracks.shared(setup.table)[-len(DIGITS) :]
    return list(enumerate(newest, 1))
