"""The questions that shape a roll: its dice, which to keep, and what counts as a success."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.notation.dice import MOST_DICE, Group
from zontorn.notation.formula import LARGEST_BONUS, LARGEST_TARGET
from zontorn.ui.loose import spelt
from zontorn.ui.menu import ListPrompt, marked
from zontorn.ui.prompts import NumberPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.loose.builder import Builder
    from zontorn.ui.loose.result import Result
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item

DIRECTIONS = (1, -1, 0)  # at least, at most, neither


def menu_items(setup: Builder) -> tuple[str, list[Item]]:
    """The heading and the items that change a set-up's dice."""
    group = setup.formula.groups[-1]
    return spelt(str(group).lstrip("+")), [
        (t("loose.change_die"), lambda: change_die(setup)),
        (t("loose.how_many"), lambda: change_count(setup)),
        (t("loose.keep"), lambda: keep(setup)),
        (t("loose.count"), lambda: choose_success(setup)),
        (marked(group.explodes, t("loose.explode")), lambda: explode(setup)),
    ]


def change_die(setup: Builder) -> Flow[None]:
    from zontorn.ui.loose.die_choice import which_die

    sides, _, name = yield from which_die(setup.ui, t("loose.which_die"))
    draft = setup.draft()
    old = draft.groups.pop()
    new = Group(old.count, sides, old.sign, name)
    new.keep, new.times, new.divisor = old.keep, old.times, old.divisor
    new.explodes = old.explodes and not new.name
    draft.groups.append(new)
    setup.use(draft)


def change_count(setup: Builder) -> Flow[None]:
    group = setup.formula.groups[-1]
    most = group.count + (MOST_DICE - setup.formula.count()) // group.digits
    setup.set_count((yield from NumberPrompt(setup.ui, t("loose.how_many"), 1, most)))


def keep(setup: Builder) -> Flow[None]:
    draft = setup.draft()
    group = draft.groups[-1]
    labels = [t("loose.highest"), t("loose.lowest"), t("loose.all")]
    group.keep = (1, -1, 0)[(yield from ListPrompt(setup.ui, t("loose.keep"), labels))]
    if group.keep and group.count > 2:
        group.keep *= yield from NumberPrompt(setup.ui, t("loose.keep_how_many"), 1, group.count)
    setup.use(draft)


def explode(setup: Builder) -> None:
    draft = setup.draft()
    draft.groups[-1].explodes = not draft.groups[-1].explodes
    setup.use(draft)


def choose_success(setup: Builder) -> Flow[None]:
    labels = [t("loose.at_least"), t("loose.at_most"), t("loose.add_up")]
    chosen = yield from ListPrompt(setup.ui, t("loose.count"), labels + target_labels())
    if chosen >= len(labels):
        setup.aim(*(yield from ask_target(setup.ui, setup, chosen - len(labels))))
        return
    draft = setup.draft()
    if bool(draft.mark) != bool(DIRECTIONS[chosen]):
        draft.target, draft.under = None, False  # a total is no number of successes
    draft.mark = DIRECTIONS[chosen]
    if draft.mark:
        draft.mark *= yield from NumberPrompt(setup.ui, labels[chosen], 1, draft.highest())
    setup.use(draft)


def exact_target(setup: Builder) -> Flow[None]:
    formula = setup.formula
    under = formula.under or (formula.mark < 0 and formula.is_bare_check())
    setup.aim(*(yield from ask_target(setup.ui, setup, int(under))))


def target_labels() -> list[str]:
    return [t("loose.total_from"), t("loose.total_up_to"), t("loose.no_target")]


def ask_target(
    ui: Shell, roll: Builder | Result, chosen: int, secret: bool = False
) -> Flow[tuple[int | None, bool]]:
    """The target and whether to roll under it, for one of `target_labels`."""
    if not DIRECTIONS[chosen]:
        return None, False
    heading, start = target_labels()[chosen], roll.formula.target or 0
    question = NumberPrompt(ui, heading, -LARGEST_BONUS, LARGEST_TARGET, start)
    question.secret = roll.secret or secret
    return (yield from question), DIRECTIONS[chosen] < 0
