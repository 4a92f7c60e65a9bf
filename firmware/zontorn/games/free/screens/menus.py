"""Free dice's menus, and the dialogues that save a roll, set up a counter or put a roll right."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import as_saved
from zontorn.core.table import LARGEST_POOL
from zontorn.core.usual import keep_usual, toggled
from zontorn.games.free import COUNTER_SETTINGS, COUNTERS, FIRST_NAMES, SAVED_ROLLS, actions, saving
from zontorn.keys import GM
from zontorn.notation.formula import LARGEST_BONUS, Formula
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.loose import spelt
from zontorn.ui.menu import LABEL_X, ListPrompt, LiveMenu, Menu, marked
from zontorn.ui.prompts import NumberPrompt, SeatPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.types import Pool
    from zontorn.games.free.screens.home import FreeHome
    from zontorn.games.free.types import Counter, SavedRoll
    from zontorn.ui.loose.builder import Builder
    from zontorn.ui.naming import Spelling
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step

AS_USUAL = -1  # in place of a digit


def home_items(home: FreeHome) -> list[Item]:
    def save_last() -> Flow[None]:
        last = home.open_roll()
        formula = last.formula.without_target() if last.secret else last.formula
        return save_roll(home.ui, formula, last.name, last.seat)

    def adjusting(pool: Pool, counter: Counter) -> Item:
        name, _, shown = counter
        return ("± " + name) * shown, lambda: _change(home.ui, pool)

    items: list[Item] = [
        (t("free.new"), home.new_roll),
        (t("free.save_last"), save_last),
        (t("free.name_roll"), lambda: _name_roll(home)),
    ]
    settings = home.table.state[COUNTER_SETTINGS]
    return items + list(map(adjusting, COUNTERS, settings))


def more(home: FreeHome, setup: Builder | None) -> Menu:
    from zontorn.ui.more import more_menu

    def item(index: int) -> Item:
        name, _, _ = home.table.state[COUNTER_SETTINGS][index]
        label = SMALL.clip(t("free.counter", index + 1, name), WIDTH - LABEL_X)
        return label, lambda: _counter_menu(home.ui, index)

    roll = setup or home.roll()
    label = t("free.reveal" if roll and roll.secret else "menu.secret")
    secrecy: Item = label, lambda: _secret_target(home, setup)
    return more_menu(home.ui, [item(0), item(1), (t("menu.fix"), home.fix_menu), secrecy])


def fixes(home: FreeHome) -> list[Item]:
    """Both questions open at the present value."""
    ui, formula = home.ui, home.open_roll().formula

    def bonus() -> Flow[None]:
        heading = t("free.right_extra" if formula.counts_pool() else "menu.right_bonus")
        question = NumberPrompt(ui, heading, -LARGEST_BONUS, LARGEST_BONUS, formula.bonus)
        home.fix(None, (yield from question))

    def target() -> Flow[None]:
        from zontorn.ui.loose.choices import ask_target, target_labels

        chosen = yield from ListPrompt(ui, t("free.fix_target"), target_labels())
        ui.act(actions.judge, *(yield from ask_target(ui, home.open_roll(), chosen)))
        ui.home()

    return [(t("menu.fix_bonus"), bonus), (t("free.fix_target"), target)]


def save_roll(ui: Shell, formula: Formula, name: str, roller: int | None) -> Flow[None]:
    """On a digit, or with GM among a player's usual rolls. Doing that again takes it out."""
    saved = ui.table.state[SAVED_ROLLS]
    question = which_roll(ui, t("free.save_where"), saved)
    question.keys, question.foot = {GM: AS_USUAL}, t("free.gm_keeps")
    index = yield from question
    if index == AS_USUAL:
        seat = roller or (yield from SeatPrompt(ui, t("free.whose")))
        ui.act(keep_usual, seat, toggled(ui.table, seat, [formula.notation, name]))
    else:  # it keeps its name only on the digit that has that name already
        ui.act(saving.save, index + 1, formula, name * (name == saved[index][1]))
    ui.home()


def which_roll(ui: Shell, heading: str, rolls: Sequence[SavedRoll]) -> ListPrompt:
    labels = [(name + " " + spelt(notation)).strip() for notation, name in rolls]
    return ListPrompt(ui, heading, [SMALL.clip(label, WIDTH - LABEL_X) for label in labels])


def _name_roll(home: FreeHome) -> Flow[None]:
    ui, saved = home.ui, home.table.state[SAVED_ROLLS]
    digit = 1 + (yield from which_roll(ui, t("free.name_roll"), saved))
    formula, (_, name) = home.formulas[digit - 1], saved[digit - 1]
    question = _ask_name(ui, t("free.name_or_none" if name else "free.name_roll"), name)
    question.check = lambda name: ui.table.check(saving.save, digit, formula, name)
    ui.act(saving.save, digit, formula, (yield from question))


def _ask_name(ui: Shell, heading: str, name: str) -> Spelling:
    """An empty answer takes the present name away, and AWARD offers it for changing."""
    from zontorn.ui.naming import Spelling

    question = Spelling(ui, heading, saving.LONGEST_NAME)
    question.known = [name] if name else []
    question.may_be_empty = bool(name)
    return question


def _change(ui: Shell, pool: Pool) -> Step:
    from zontorn.ui.tracker.changing import Change

    return Change(ui, pool)


def _secret_target(home: FreeHome, setup: Builder | None) -> Flow[None]:
    """For a set-up, or else for the open roll. A target that is secret already is revealed."""
    from zontorn.ui.loose.choices import ask_target

    roll = setup or home.open_roll()
    target, under, secret = roll.formula.target, roll.formula.under, not roll.secret
    if secret:
        target, under = yield from ask_target(home.ui, roll, int(under), secret=True)
    if setup:
        setup.aim(target, under)
        setup.secret = secret
    else:
        home.ui.act(actions.judge, target, under, secret)


def _counter_menu(ui: Shell, index: int) -> LiveMenu:
    def content() -> tuple[str, list[Item]]:
        name, cap, shown = ui.table.state[COUNTER_SETTINGS][index]

        def rename() -> Flow[None]:
            plain = FIRST_NAMES[index]
            heading = t("free.name_counter") if name == plain else t("free.name_or", plain)
            question = _ask_name(ui, heading, name * (name != plain))
            question.check = lambda name: ui.table.check(
                saving.counters, changed(name or plain, cap, shown)
            )
            change((yield from question) or plain, cap, shown)

        def set_cap() -> Flow[None]:
            question = NumberPrompt(ui, t("free.which_cap"), 0, LARGEST_POOL, cap or 0)
            change(name, (yield from question) or None, shown)

        return name, [
            (t("table.rename"), rename),
            (t("free.cap", cap) if cap else t("free.no_cap"), set_cap),
            (marked(shown, t("free.in_use")), lambda: change(name, cap, not shown)),
            (t("free.uncap") if cap else "", lambda: change(name, None, shown)),
        ]

    def changed(name: str, cap: int | None, shown: bool) -> list[Counter]:
        settings = list(ui.table.state[COUNTER_SETTINGS])
        settings[index] = as_saved(name, cap, shown)
        return settings

    def change(name: str, cap: int | None, shown: bool) -> None:
        settings = changed(name, cap, shown)
        if settings != ui.table.state[COUNTER_SETTINGS]:
            ui.act(saving.counters, settings)

    ui.done()  # so that one BACK leaves
    return LiveMenu(ui, content)
