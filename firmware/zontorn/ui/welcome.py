"""Setting up the table of a new device, from the language to the dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import DICE_MODE
from zontorn.core.table import DICE_MODES
from zontorn.ui import texts
from zontorn.ui.campaigns import choose_game, choose_players
from zontorn.ui.menu import ListPrompt
from zontorn.ui.naming import Spelling, ask_name
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow


def set_up_table(ui: Shell) -> Flow[None]:
    """BACK goes to the question before, by starting again with all answers but the last."""
    answers: list[object] = []
    spellings: dict[int, Spelling] = {}  # by seat, so that going back loses no letter
    dialogue = _questions(ui, spellings)
    question = next(dialogue)
    while True:
        question.answers_back = bool(answers)
        answer = yield question
        if answer is None:
            answers.pop()
            dialogue = _questions(ui, spellings)
            question = next(dialogue)
            for answer in answers:
                question = dialogue.send(answer)
            continue
        answers.append(answer)
        try:
            question = dialogue.send(answer)
        except StopIteration:
            return


def _questions(ui: Shell, spellings: dict[int, Spelling]) -> Flow[None]:
    """The new table takes the place of the first, at which nothing has happened yet."""
    codes = texts.languages()
    labels = [texts.own_name(code) for code in codes]
    ui.change_setting("language", codes[(yield from ListPrompt(ui, t("device.language"), labels))])
    game = yield from choose_game(ui)
    names = yield from choose_players(ui, game)
    labels = [
        t("table.keep_names", ", ".join(names[:2]) + "…" * (len(names) > 2)),
        t("table.name_all"),
    ]
    if (yield from ListPrompt(ui, t("table.names"), labels)):
        yield from _spell(ui, names, spellings)
    mode = DICE_MODES[0]
    if game.USES_DICE:
        labels = [t("table." + mode) for mode in DICE_MODES]
        mode = DICE_MODES[(yield from ListPrompt(ui, t("table.which_dice"), labels))]
    ui.change_setting("set_up", True)
    ui.campaigns.start(ui.campaigns.store.slot or 1, game.name, names, {DICE_MODE: mode})


def _spell(ui: Shell, names: list[str], spellings: dict[int, Spelling]) -> Flow[None]:
    for index in range(len(names)):
        seat = index + 1
        spelling = ask_name(ui, seat, names[:index] + names[seat:])
        if seat in spellings:
            spelling.go_on_from(spellings[seat])
        spellings[seat] = spelling
        names[index] = yield from spelling
