"""What a one-file game seldom asks or tells: whose roll it is, and the roll in full."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.keys import ROLL
from zontorn.kit.actions import roll
from zontorn.kit.screens.setup import KitSetUp
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.prompts import Note, SeatPrompt
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.kit.game import Action, FollowUp
    from zontorn.kit.screens.home import KitHome
    from zontorn.ui.types import Flow, Step

EVERYBODY = -2  # the answer to ROLL, in place of a seat


def ask_whose(home: KitHome, label: str, action: Action) -> Flow[Step]:
    heading = t("kit.whose", label)
    question = SeatPrompt(home.ui, heading if SMALL.width(heading) < WIDTH - 4 else label, gm=True)
    if action.order:
        question.keys[ROLL], question.foot = EVERYBODY, t("kit.everybody")
    seat = yield from question
    home.ui.home()
    return KitSetUp(home, seat, action) if seat >= GM_SEAT else _for_everybody(home, action)


def _for_everybody(home: KitHome, action: Action | FollowUp) -> Flow[Step]:
    """Each player's usual roll of this action, and the GM's for each foe that has no turn yet."""
    from zontorn.kit.order import waiting_foes
    from zontorn.kit.screens.going_on import take_usual

    table = home.table
    table.require_dice(home.CHIPS_ONLY)
    for seat in table.present() + [GM_SEAT] * len(waiting_foes(table)):
        setup = KitSetUp(home, seat, action)
        take_usual(setup, action.name)
        yield from home.ui.throw(roll, seat, action.name, setup.values)
    return None


def read_all(home: KitHome) -> Step:
    """The open roll and the news in full."""
    from zontorn.kit.screens.log import in_words

    table, result = home.table, home.open_roll().result
    text = in_words(table, "roll", result, lambda seat: who(table, seat), home.ui.discreet)
    return Note(home.ui, t("kit.in_full"), "\n".join([text] + home.news))
