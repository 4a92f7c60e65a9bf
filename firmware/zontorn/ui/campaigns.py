"""Going back to a campaign, and starting another without losing one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.state import GAME, NAMES, SESSION
from zontorn.memory import Briefly
from zontorn.store import SLOTS
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.menu import LABEL_X, ListPrompt, Menu
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.game import GameRules
    from zontorn.core.types import Saved
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def campaigns_menu(ui: Shell) -> Menu:
    items: list[Item] = [
        (t("table.resume"), lambda: _resume(ui)),
        (t("table.new"), lambda: _new(ui)),
        (t("table.delete"), lambda: _delete(ui)),
    ]
    return Menu(ui, t("table.campaigns"), items)


def game_name(game: str) -> str:
    try:
        return t("game." + game.replace("+", "_"))
    except (KeyError, ValueError):  # an added game goes by the name of its file
        return game


def choose_game(ui: Shell) -> Flow[GameRules]:
    games = ui.campaigns.games()
    index = yield from ListPrompt(ui, t("table.which_game"), [game_name(name) for name in games])
    return ui.campaigns.rules_of(games[index])


def choose_players(ui: Shell, game: GameRules) -> Flow[list[str]]:
    """Asks how many, and gives them names to be going on with."""
    labels = [t("table.seats", count) for count in range(1, game.SEATS + 1)]
    count = 1 + (yield from ListPrompt(ui, t("table.how_many"), labels))
    return ["P" + str(seat) for seat in range(1, count + 1)]


def _summary(state: Saved) -> str:
    return game_name(state[GAME]) + ": " + ", ".join(name for name in state[NAMES] if name)


def _states(ui: Shell) -> dict[int, Saved | None]:
    with Briefly():
        from zontorn.store.slots import summaries

        return summaries(ui.campaigns.store)


def _pick(ui: Shell, heading: str) -> Flow[tuple[int, str]]:
    """A slot, and its campaign in words."""
    store = ui.campaigns.store
    labels, words = [""] * SLOTS, {}
    for slot, state in _states(ui).items():
        labels[slot - 1] = words[slot] = t("table.unreadable")
        if state:
            age = " #" + str(state[SESSION])
            label = "▶" * (slot == store.slot) + _summary(state)
            labels[slot - 1] = SMALL.clip(label, WIDTH - LABEL_X - SMALL.width(age) - 1) + age
            words[slot] = t("table.campaign", _summary(state), state[SESSION])
    slot = 1 + (yield from ListPrompt(ui, heading, labels, foot=t("table.session_mark")))
    return slot, words[slot]


def _pick_to_delete(ui: Shell, heading: str, spared: int | None = None) -> Flow[int]:
    slot, words = yield from _pick(ui, heading)
    if slot == spared:
        raise Refused("no.in_play")
    from zontorn.ui.prompts import Note

    yield from Note(
        ui, t("table.delete"), t("table.delete_text", slot, words), t("common.roll_yes")
    )
    return slot


def _resume(ui: Shell) -> Flow[None]:
    slot, _ = yield from _pick(ui, t("table.resume"))
    ui.between_tables(ui.campaigns.resume, slot)


def _new(ui: Shell) -> Flow[None]:
    game = yield from choose_game(ui)
    names = yield from choose_players(ui, game)
    same = [name for name in ui.table.state[NAMES] if name][: game.SEATS]
    if len(names) == len(same) and same != names:
        labels = [t("table.same_names"), t("table.new_names")]
        names = (same, names)[(yield from ListPrompt(ui, t("table.players"), labels))]
    from zontorn.store.slots import free_slot

    slot = free_slot(ui.campaigns.store) or (yield from _pick_to_delete(ui, t("table.all_taken")))
    ui.between_tables(ui.campaigns.start, slot, game.name, names)


def _delete(ui: Shell) -> Flow[None]:
    from zontorn.store.slots import delete_campaign

    store = ui.campaigns.store
    slot = yield from _pick_to_delete(ui, t("table.delete"), store.slot)
    ui.between_tables(delete_campaign, store, slot)
    ui.message = t("table.deleted", slot)
