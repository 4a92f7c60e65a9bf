"""The menu of awards, trust and the end of a game session: all that is not a roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.state import SESSION
from zontorn.core.table import LARGEST_POOL
from zontorn.core.targets import LARGEST_BONUS
from zontorn.games.noll import actions, awards, growth
from zontorn.games.noll.rules import ABILITY_KIND, GM_POOL_START, KINDS, MOST_DICE
from zontorn.games.noll.screens.trust import betray, set_trust
from zontorn.games.shared.buying import buying_items
from zontorn.games.shared.impuls import IMPULS
from zontorn.ui.menu import ListPrompt, Menu, doing, marked
from zontorn.ui.more import session_item
from zontorn.ui.prompts import Note, NumberPrompt, SeatPrompt, tell
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def story_menu(home: NollHome) -> Menu:
    ui = home.ui
    items: list[Item] = [
        (t("story.end"), lambda: _end_session(ui)),
        (t("story.award"), lambda: _award(home)),
        (t("story.trust"), lambda: set_trust(ui)),
        (t("story.betray"), lambda: betray(ui)),
        (t("story.zonewins"), doing(ui, awards.zonewins)),
        (t("story.recover"), lambda: _recover(ui)),
        (t("story.pool", ui.table.state[GM_POOL_START]), lambda: _pool(ui)),
        session_item(ui),
    ]
    if IMPULS in ui.table.state:
        items += buying_items(ui)
    items.append((t("story.usual"), lambda: _usual_kind(ui)))
    return Menu(ui, t("noll.story"), items)


def _award(home: NollHome) -> Flow[None]:
    ui = home.ui
    labels = [t("award." + reason) for reason in awards.DURING_PLAY]
    reason = awards.DURING_PLAY[(yield from ListPrompt(ui, t("story.what_for"), labels))]
    seat = yield from SeatPrompt(ui, t("story.to_whom"), gm=reason == "trait")
    ui.table.check(awards.award, seat, reason, 1)
    price = (
        (yield from NumberPrompt(ui, t("story.how_many"), 1, MOST_DICE)) if reason == "life" else 0
    )
    home.give_award(doing(ui, awards.award, seat, reason, price))


def _pool(ui: Shell) -> Flow[None]:
    now = ui.table.state[GM_POOL_START]
    ui.act(awards.pool, (yield from NumberPrompt(ui, t("story.pool_starts"), 0, LARGEST_POOL, now)))


def _usual_kind(ui: Shell) -> Flow[None]:
    seat = yield from SeatPrompt(ui, t("story.usual"))
    usual = ui.table.state.get(ABILITY_KIND.of(seat))
    labels = [marked(kind == usual, t("backlash." + kind)) for kind in KINDS]
    index = yield from ListPrompt(
        ui, who(ui.table, seat, 120), labels + [t("backlash.ask_each_time")]
    )
    ui.act(actions.usual, seat, KINDS[index] if index < len(KINDS) else None)


def _recover(ui: Shell) -> Flow[None]:
    hurt = [seat for seat in ui.table.present() if growth.injuries(ui.table, seat)]
    gm_hurt = bool(growth.injuries(ui.table, 0))
    if not hurt and not gm_hurt:
        raise Refused("no.injuries")
    seat = yield from SeatPrompt(ui, t("backlash.who_recovers"), hurt, gm_hurt)
    injuries = growth.injuries(ui.table, seat)
    labels = [t("injury." + injury) for injury in injuries]
    injury = injuries[(yield from ListPrompt(ui, t("backlash.which_injury"), labels))]
    heading = t("story.recover")
    text = t("backlash.recovery", t("injury." + injury))
    yield from Note(ui, heading, text, t("common.roll_throws"))
    yield from tell(ui, heading, (yield from ui.throw(growth.recover, seat, injury)))


def _end_session(ui: Shell) -> Flow[Menu]:
    """Awards, then advancement, trust and the next game session."""
    if not awards.awarded(ui.table):
        yield from _awards(ui)
    ui.home()
    items: list[Item] = [
        (t("ending.advance"), lambda: _advance(ui)),
        (t("ending.status"), lambda: _status(ui, None)),
        (t("ending.trust"), lambda: set_trust(ui)),
        session_item(ui),
    ]
    menu = Menu(ui, t("ending.title", ui.table.state[SESSION]), items)
    menu.passing = False
    return menu


def _awards(ui: Shell) -> Flow[None]:
    """One digit for the mission and one for each player say all that can happen."""
    labels = [t("ending.mission"), t("ending.quest"), t("ending.no_mission")]
    mission = (1 + (yield from ListPrompt(ui, t("ending.mission_done"), labels))) % 3
    deeds, lines = [], []
    for seat in ui.table.present():
        convinced = awards.has_conviction(ui.table, seat)
        labels = [t(f"ending.deed_{deed}") * (convinced or not deed % 3) for deed in range(6)]
        deed = yield from ListPrompt(ui, t("ending.acted_on", who(ui.table, seat, 50)), labels)
        deeds.append((seat, deed % 3, deed >= 3))
        lines.append(f"{who(ui.table, seat, 100)} +{mission + deed % 3 + deed // 3}")
    summary = Note(ui, t("ending.awards"), "\n".join(lines), t("common.roll_yes"))
    summary.ignores_seats = True
    yield from summary
    ui.act(awards.awards, mission, deeds)
    ui.message = "\n".join(ui.base.news)


def _advance(ui: Shell) -> Flow[None]:
    def struck(seat: int) -> str:
        return t("ending.struck") if growth.was_struck(ui.table, seat) else ""

    seat = yield from SeatPrompt(ui, t("ending.who_advances"), aside=struck)
    ui.table.check(growth.advance, seat, "mutation")  # the cheapest: if it is refused, all are
    labels = [t("ability." + ability) for ability in growth.ABILITIES]
    ability = growth.ABILITIES[(yield from ListPrompt(ui, t("ending.which_ability"), labels))]
    ui.table.check(growth.advance, seat, ability)
    bonus = 0
    if ability == "robot":
        bonus = yield from NumberPrompt(ui, t("ending.repair_bonus"), -LARGEST_BONUS, LARGEST_BONUS)
    else:
        text = t("ending.by_influence" if "influence" in ability else "ending.by_die")
        yield from Note(ui, t("ending.advance"), text, t("common.roll_yes"))
    entry = yield from ui.throw(growth.advance, seat, ability, bonus)
    yield from tell(ui, t("ending.advance"), entry)
    if "influence" in ability:
        yield from _status(ui, seat)


def _status(ui: Shell, seat: int | None) -> Flow[None]:
    seat = seat or (yield from SeatPrompt(ui, t("ending.status")))
    now = yield from NumberPrompt(ui, t("ending.status_now"), 0, growth.HIGHEST_STATUS - 1)
    deformity = yield from NumberPrompt(ui, t("ending.deformity"), 0, growth.HIGHEST_STATUS)
    entry = yield from ui.throw(growth.status, seat, now, deformity)
    yield from tell(ui, t("ending.status"), entry)
