"""The guide beside the towers. It asks the firmware, so it follows the game and the screen."""

from typing import Any, NoReturn

from zontorn.campaigns import Campaigns
from zontorn.core.generator import Generator
from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.core.table import Table
from zontorn.keys import LAYOUT
from zontorn.ui.campaigns import game_name
from zontorn.ui.canvas import DARK
from zontorn.ui.shell import Shell
from zontorn_host.simulator.grouping import runs

# By game. Each sets up a throw, and is offered only while the firmware agrees.
EXAMPLES = {
    "noll": [
        ("2 1 STAKE STAKE ROLL", "{} rolls at +1, with two zone dice."),
        ("STAKE ROLL", "{} buys off a one on a zone die."),
        ("1 3 VS 2 ROLL", "{} rolls at +3, against the GM at +2."),
    ],
    "impuls": [("1 4 ROLL", "{} makes a check at +4.")],
    "highscifi": [
        ("1 6 1 MINUS 2 ROLL", "{} throws seven dice at −2."),
        ("1 5 VS 4 ROLL", "{} throws five dice against the GM’s four."),
    ],
    "free": [("1 2 ROLL", "Throw the roll that is saved on key 1, at +2.")],
    "yearzero": [("1 3 VS 2 ROLL", "{} throws three base dice and two skill dice.")],
    "2d20": [("1 6 6 ROLL", "{} rolls against a target of 12, since digits add up.")],
    "duality": [("1 2 ROLL", "{} rolls at +2.")],
    "blades": [("1 2 ROLL", "{} throws two dice.")],
    "fate": [("1 3 ROLL", "{} rolls at +3.")],
    "wilddie": [("1 6 2 ROLL", "{} throws a d8, since digits add up.")],
    "bands": [("1 1 ROLL", "{} rolls at +1.")],
    "fifth": [
        ("1 5 STAKE ROLL", "{} makes a check at +5, with advantage."),
        ("1 MENU 2 5 ROLL", "{} attacks at +5. Hold 1 to 6 for Armor Class 11 to 16."),
    ],
}
IN_ANY_GAME = [("1 ROLL", "{} rolls.")]

ASLEEP = "The displays are asleep. The first press only wakes them."
SET_UP = "A roll is ready. ROLL throws it, and BACK drops it."
IN_A_MENU = "The GM’s display says what the keys do now. Hold BACK to go home."
NEW_DEVICE = "Pick an example to watch a roll, or press VS to choose a game and name the players."
TO_ROLL = "To roll, press a player’s number, add to the roll with the other keys, and press ROLL."
AT_HOME = {
    "free": "To roll, press the digit of a saved roll, or GM for a new one, and then ROLL.",
    "kellarirotat": "This game has no dice. A digit opens that character’s card.",
}
ENDING = {"noll": "MENU 6 5 1", "impuls": "MENU 6 5 6", "kellarirotat": "MENU 6 1"}


class Guide:
    def __init__(self, ui: Shell) -> None:
        self._ui = ui
        self._written_for = ""
        self._pages: dict[str, Any] = {}

    def view(self) -> dict[str, Any]:
        ui = self._ui
        table = repr((ui.settings.get("language"), ui.base.side, ui.table.state))
        if table != self._written_for:
            self._written_for, self._pages = table, _write(ui)
        advice = _obstacle(ui)
        return self._pages | {
            "ready": not advice,
            "advice": advice or _first_step(ui),
            "holdable": list(filter(ui.can_hold, LAYOUT)),
        }


class Rehearsal(Campaigns):
    """The same campaigns, at a table that takes no change."""

    def __init__(self, real: Campaigns) -> None:
        self.store, self.generator = real.store, Generator(b"")
        rules = real.rules_of(real.table.game.name)  # its own, since rules may keep their table
        self.table = Table(rules, real.table.ledger, self.generator, _refuse)


def _write(ui: Shell) -> dict[str, Any]:
    return {
        "game": game_name(ui.table.game.name),
        "language": ui.settings.get("language", "en"),
        "legend": _legend(ui.base.key_help()),
        "examples": _examples(ui),
    }


def _obstacle(ui: Shell) -> str:
    """Why the keys may not do now what they do at home."""
    if ui.glow() == DARK:
        return ASLEEP
    if ui.stack[-1].thrower() is not None:
        return SET_UP
    return IN_A_MENU if len(ui.stack) > 1 else ""


def _first_step(ui: Shell) -> str:
    if ui.campaigns.untouched():
        return NEW_DEVICE
    game = ui.table.game.folder
    rolling, ending = AT_HOME.get(game, TO_ROLL), ENDING.get(game, "MENU 6 5")
    return f"{rolling} Hold GM for the tracker. To end the evening, press {ending}."


def _legend(helps: dict[str, str]) -> list[tuple[list[str], str]]:
    """Keys that do the same share a line."""
    keys = [key for key in LAYOUT if key.isdigit()] + [key for key in LAYOUT if not key.isdigit()]
    return [(alike, words) for words, alike in runs(filter(helps.get, keys), helps.__getitem__)]


def _examples(ui: Shell) -> list[tuple[list[str], str]]:
    if ui.table.state[DICE_MODE] == "chips":
        return []
    examples = EXAMPLES.get(ui.table.game.name.partition("+")[0], IN_ANY_GAME)
    rehearsed = [(keys.split(), words, _rehearse(ui, keys.split())) for keys, words in examples]
    return [(keys, words.format(name)) for keys, words, name in rehearsed if name]


def _rehearse(ui: Shell, keys: list[str]) -> str | None:
    """Who would throw at the last key, unless one before it is refused. Nothing changes."""
    try:
        stage = Shell(Rehearsal(ui.campaigns), ui.board)
        stage.base.side = ui.base.side
        for key in keys[:-1]:
            stage.press(key)
            if stage.cue == "refuse":
                return None
        seat = stage.stack[-1].thrower()
        return None if seat is None else stage.base.roller_name(seat)
    except Exception:  # a fault in a user's own game shows when its key is really pressed
        return None


def _refuse(_: object) -> NoReturn:
    raise Refused("no.undo")
