"""An action's name is its verb in the log, and a key of the state is saved as it is spelt."""

from importlib import import_module
from pathlib import Path

import pytest

from support.play import Device
from zontorn.core import state
from zontorn.core.tracks import is_tracked
from zontorn.kit.rules import MORE
from zontorn.store import Store

# Renaming one of these would leave old logs unreadable.
VERBS = {
    "core.tracker": "end_fight line_up nudge pass_turn reveal strike",
    "core.track_making": "add_foes track untrack",
    "core.seats": "add attend remove rename",
    "core.actions": "give mode session",
    "core.usual": "keep_usual",
    "games.free.actions": "fix judge loose roll",
    "games.free.saving": "counters save",
    "games.highscifi.actions": "dive fix oppose roll",
    "games.highscifi.fight": "ahead drop endfight initiative turn",
    "games.highscifi.hacking": "cyberfight hack logoff response",
    "games.highscifi.harm": "damage lethal minor rest sheet survive",
    "games.impuls.actions": "collect damage fix grouproll halve judge reroll retry roll",
    "games.impuls.counters": "adjust counter rest",
    "games.impuls.effects": "spend",
    "games.kellarirotat.care": "aid mend restore rouse sheet stabilise wake",
    "games.kellarirotat.deeds": "blow hurt shoot shot stop task",
    "games.kellarirotat.locks": "escape release squeeze",
    "games.kellarirotat.melee": "attack exchange leave",
    "games.noll.actions": "buyoff fix judge kind oppose reroll roll stake trait usual",
    "games.noll.awards": "award awards pool zonewins",
    "games.noll.growth": "advance injure recover status",
    "games.noll.trust": "betray donate trust",
    "kit.actions": "follow roll",
    "kit.levels": "scene",
    "kit.fixing": "fix",
}
KEY_LISTS = ["core.state", "games.shared.impuls", "core.usual", "kit.rules"]
KEY_LISTS += ["games.noll." + part for part in ("awards", "growth", "trust")]
KEY_LISTS += ["games.free", "games.impuls.counters"]
KEY_LISTS += [f"games.{game}.rules" for game in ("highscifi", "impuls", "kellarirotat", "noll")]
WITHOUT_ACTION = {"undo", "noted"}
TOURS = sorted((Path(__file__).parents[1] / "scripts").glob("*.txt"))


@pytest.fixture(scope="module")
def records():
    """All that is saved on the tours of every screen."""
    saved, add = [], Store.add
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Store, "add", lambda store, record: saved.append(record) or add(store, record)
        )
        for tour in TOURS:
            device = Device()
            list(device.run(tour.read_text("utf-8").splitlines()))
            saved.append((None, device.ui.table.ledger.state, None))
    return saved


def listed(value):
    """The keys, or their starts, that a constant stands for."""
    if isinstance(value, str):
        return {value}
    if isinstance(value, state.SeatKeys):
        return {value.prefix}
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return set().union(*map(listed, parts))


@pytest.mark.parametrize("module", VERBS)
def test_every_verb_is_still_an_actions_name(module):
    actions = vars(import_module("zontorn." + module))
    assert [actions[verb].__name__ for verb in VERBS[module].split()] == VERBS[module].split()


def test_the_verbs_above_are_just_those_that_are_saved(records):
    pinned = {verb for verbs in VERBS.values() for verb in verbs.split()}
    assert {entry[0] for entry, _, _ in records if entry} == pinned | WITHOUT_ACTION


def test_every_saved_key_is_listed_by_the_core_or_by_its_game(records):
    lists = [vars(import_module("zontorn." + module)) for module in KEY_LISTS]
    known = listed(
        tuple(value for names in lists for name, value in names.items() if name.isupper())
    )
    saved = {key.removeprefix("most-") for _, patch, _ in records for key in patch or ()}
    assert len(saved) > 60
    unknown = {key for key in saved - known if key.split(":")[0] + ":" not in known}
    assert {key for key in unknown if not (is_tracked(key) or key.startswith(MORE))} == set()
