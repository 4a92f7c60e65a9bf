"""The fight's menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.games.highscifi import fight, order
from zontorn.games.highscifi.rules import KILLED
from zontorn.games.highscifi.screens.view import fighter_name
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.menu import LABEL_X, ListPrompt, Menu, doing
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.highscifi.screens.home import SciFiHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def fight_menu(home: SciFiHome) -> Menu:
    ui = home.ui
    items: list[Item] = [
        (t("scifi_fight.again"), home.call_initiative),
        (t("scifi_fight.join"), lambda: _join(home)),
        (t("scifi_fight.tie"), lambda: _break_tie(ui)),
        (t("scifi_fight.drop"), lambda: _drop(ui)),
        (t("scifi_fight.end"), doing(ui, fight.endfight)),
    ]
    return Menu(ui, t("scifi_menu.fight"), items)


def drop_foe(ui: Shell) -> Flow[None]:
    """After a foe's death."""
    foes = order.foes(ui.table.state)
    foe = foes[0] if len(foes) == 1 else (yield from _pick(ui, t("scifi_fight.which_foe"), foes))
    ui.act(fight.drop, foe)


def _pick(ui: Shell, heading: str, fighters: list[int]) -> Flow[int]:
    if not fighters:
        raise Refused("no.nobody")
    labels = []
    for fighter in fighters:
        note = " " + t("scifi.dead") if KILLED.of(fighter) in ui.table.state else ""
        room = WIDTH - LABEL_X - SMALL.width(note) - 1
        labels.append(SMALL.clip(fighter_name(ui.table, fighter), room) + note)
    return fighters[(yield from ListPrompt(ui, heading, labels))]


def _join(home: SciFiHome) -> Flow[None]:
    home.table.require_dice(home.CHIPS_ONLY)
    fighting = order.fighters(home.table.state)
    others = [one for one in home.table.present() + order.EVERY_FOE if one not in fighting]
    home.call_initiative((yield from _pick(home.ui, t("scifi_fight.join"), others)))


def _break_tie(ui: Shell) -> Flow[None]:
    tied = [one for one in order.fighters(ui.table.state) if fight.tied_before(ui.table, one)]
    if not tied:
        raise Refused("no.scifi_tie")
    ui.act(fight.ahead, (yield from _pick(ui, t("scifi_fight.who_first"), tied)))


def _drop(ui: Shell) -> Flow[None]:
    fighters = order.fighters(ui.table.state)
    ui.act(fight.drop, (yield from _pick(ui, t("scifi_fight.drop"), fighters)))
