"""The dialogues for trust, donation and betrayal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.actions import give
from zontorn.core.refusal import Refused
from zontorn.games.noll import trust
from zontorn.games.noll.rules import MOST_DICE, ZONE
from zontorn.games.noll.trust import MOST_TRUST, trust_of
from zontorn.ui.menu import ListPrompt, marked
from zontorn.ui.prompts import Note, SeatPrompt
from zontorn.ui.texts import explain, t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow


def donate(ui: Shell) -> Flow[None]:
    table = ui.table
    giver = yield from _player(ui, "story.who_gives")
    table.check(give, ZONE[giver], -1)
    receiver = yield from _other(ui, "story.to_whom", giver, lambda at: trust_of(table, at, giver))
    _lacks_trust(ui, giver, receiver, 1)  # for any other refusal, before the next question
    count = yield from _count(ui)
    if lack := _lacks_trust(ui, giver, receiver, count):
        offer = lack + "\n" + t("story.raise_trust", count)
        yield from Note(ui, t("story.trust"), offer, t("common.roll_yes"))
        ui.act(trust.trust, receiver, giver, count)
    ui.act(trust.donate, giver, receiver, count)


def betray(ui: Shell) -> Flow[None]:
    table = ui.table
    thief = yield from _player(ui, "story.who_steals")
    if table.state[ZONE[thief]] == MOST_DICE:
        raise Refused("no.overflow", table.name(thief), MOST_DICE)
    victim = yield from _other(ui, "story.from_whom", thief, lambda at: trust_of(table, at, thief))
    table.check(trust.betray, thief, victim, 1)
    ui.act(trust.betray, thief, victim, (yield from _count(ui)))
    ui.base.news = ui.base.news + [t("story.lower_trust")]


def set_trust(ui: Shell) -> Flow[None]:
    table = ui.table
    one = yield from SeatPrompt(ui, t("story.whose_trust"))
    other = yield from _other(ui, "story.in_whom", one, lambda at: trust_of(table, one, at))
    levels = (1, 2, 3, 0)
    now = trust_of(table, one, other)
    labels = [marked(level == now, t("story.level", level)) for level in levels]
    ui.act(trust.trust, one, other, levels[(yield from ListPrompt(ui, t("story.trust"), labels))])
    ui.message = ui.base.news[0]


def _lacks_trust(ui: Shell, giver: int, receiver: int, count: int) -> str:
    """Says so if too little trust is all that stands in a gift's way. Raises any other refusal."""
    try:
        ui.table.check(trust.donate, giver, receiver, count)
    except Refused as refusal:
        if refusal.args[0] != "no.trust":
            raise
        return explain(refusal)
    return ""


def _player(ui: Shell, heading: str) -> SeatPrompt:
    return SeatPrompt(ui, t(heading), aside=lambda seat: t("noll.zone", ui.table.state[ZONE[seat]]))


def _other(ui: Shell, heading: str, first: int, level: Callable[[int], int]) -> SeatPrompt:
    others = [seat for seat in ui.table.present() if seat != first]
    return SeatPrompt(ui, t(heading), others, aside=lambda seat: t("story.level", level(seat)))


def _count(ui: Shell) -> Flow[int]:
    labels = ["●" * count for count in range(1, MOST_TRUST + 1)]
    return 1 + (yield from ListPrompt(ui, t("story.how_many"), labels))
