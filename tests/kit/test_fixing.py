"""After any fix, a table is as it would be had the roll been right at first."""

import random
from types import SimpleNamespace

import pytest

from support.play import Device
from zontorn.core import actions, seats, track_making, tracker
from zontorn.core.faces import Faces
from zontorn.core.refusal import Refused
from zontorn.core.state import ASKED
from zontorn.games import ONE_FILE, new_table
from zontorn.kit.actions import follow, roll
from zontorn.kit.fixing import fix
from zontorn.kit.turn import SECRET
from zontorn_host.games import host_of
from zontorn_host.record import history
from zontorn_host.record.evening import evening_of

ROUNDS = 100
# A few values of each option, so that the report has few different odds to count.
OPTIONS = {
    "yearzero": {
        "base": (0, 1, 3),
        "skill": (-1, 1),
        "gear": (0, 1),
        "need": (1, 2),
        "artifact": (0, 0, 8),
    },
    "2d20": {
        "target": (5, 15),
        "difficulty": (0, 2),
        "extra": (0, 1),
        "complication": (15, 20),
        "determined": (False, False, True),
        "pay": ("momentum", "threat"),
        "which": ([1],),
        "free": (False, True),
    },
    "duality": {
        "bonus": (0, 3),
        "target": (None, 13),
        "reaction": (False, True),
        "spend": (0, 0, 1),
        "helpers": ([], [], [2]),
        "critical": (False, True),
    },
    "blades": {
        "pool": (-1, 1, 2),
        "pool2": (None, 1),
        "push": (False, True),
        "boost": (False, True),
        "effect": ("limited", "great"),
        "clock": (None, "#Vault"),
        "helpers": ([], [], [2]),
    },
    "fate": {
        "bonus": (0, 2),
        "target": (None, 1),
        "reroll": (False, True),
        "free": (False, True),
        "helpers": ([], [], [2]),
    },
    "wilddie": {
        "die": (4,),
        "bonus": (0, 1),
        "target": (4,),
        "extra": (False, True),
        "toughness": (None, 4),
    },
    "bands": {"bonus": (-2, 0, 3), "adv": (-1, 0, 1)},
    "fifth": {
        "bonus": (0, 3),
        "target": (None, 11),
        "adv": (-1, 0, 1),
        "extra": (0, 0, -4),
        "critical": (False, True),
    },
    "quest": {
        "target": (None, 10),
        "helpers": ([], [2]),
        "clock": (None, "#Vault"),
        "effort": (0, 1),
        "quiet": (False, True),
    },
}


class Played:
    """A table that keeps its log."""

    def __init__(self, game, seed, levels):
        self.table, self.log = new_table(game, ["Ada", "Bo"], seed), []
        self.table.do(track_making.track, "Vault", None, {"max": 4})
        self.table.do(track_making.track, "Doom", None, {"max": 4, "step": -1})
        self.table.note(levels)

    def do(self, action, *args, faces=None):
        self.log.append(self.table.do(action, *args, faces=Faces(faces) if faces else None))
        return [face for _, face in self.table.thrown()]

    def state(self):
        return {key: value for key, value in self.table.state.items() if key != ASKED}

    def report(self, reporter):
        told = history.read(SimpleNamespace(log=self.log, settings={}), 1, self.table.state, "")
        told.reporter = reporter
        evening = evening_of(told, 1)
        throws = [(t.owner, t.dice, t.outcome, t.as_good, t.better) for t in evening.throws]
        charts = [(one.pool, one.counts) for one in evening.courses]
        return throws, evening.lucks, charts


def values(chance, game, action):
    return {
        one.name: chance.choice(OPTIONS[game].get(one.name, [one.default]))
        for one in action.options
    }


def near_the_ends(chance, table):
    levels = {}
    for _, key in tracker.pools(table):
        floor, cap = table.limits(key)
        top = (cap or 4) - bool(key[0] != "#" and table.game.fills(table, key))
        levels[key] = chance.choice((floor, floor + 1, top - 1, top))
    return levels


def something_later(chance, table):
    rules, luck = table.game.game(), chance.random()
    if rules.follow_ups and luck < 0.4:
        follow_up = rules.follow_ups[0]
        return follow, follow_up.name, values(chance, table.game.name, follow_up)
    if 0.8 < luck < 0.95 and (hit_points := tracker.hit_points(table, 1)):
        return tracker.strike, hit_points, chance.choice((1, 9))
    if luck > 0.95 and not table.name(3):
        return seats.add, "Cy"
    return actions.give, chance.choice(tracker.pools(table))[1], chance.choice((-2, -1, 1, 2, 3))


@pytest.mark.parametrize("game", [*ONE_FILE, "quest"])
def test_a_fixed_roll_leaves_the_table_as_a_right_one_would(game, monkeypatch):
    monkeypatch.setattr(history, "pruned_entries", lambda store, slot: None)
    monkeypatch.setattr(history, "read_log", lambda store, slot: reversed(store.log))
    chance, compared, moved = random.Random(game), 0, 0
    reporter = host_of(new_table(game, ["Ada"]).game).reporter()
    for round_ in range(ROUNDS):
        seed, levels = bytes([round_]), near_the_ends(chance, Played(game, b"", {}).table)
        wrong, right = Played(game, seed, levels), Played(game, seed, levels)
        action = chance.choice(wrong.table.game.game().rolls)
        seat, options = chance.choice((0, 1, 1, 2)), values(chance, game, action)
        options[SECRET] = ""  # or it would go by the roller, and a fix neither hides nor reveals
        try:
            faces = wrong.do(roll, seat, action.name, options)
        except Refused:
            continue
        later, fixed = [], False
        for step in reversed(range(chance.randint(2, 8))):
            try:
                if step and chance.random() < 0.75:
                    deed = something_later(chance, wrong.table)
                    later.append((deed, wrong.do(*deed)))
                    continue
                other = chance.choice((None, 0, 1, 2))
                change = dict([chance.choice(list(values(chance, game, action).items()))])
                wrong.do(fix, other, change)
                seat, options, fixed = seat if other is None else other, options | change, True
                moved += bool(wrong.log[-1][2])
            except Refused:
                pass
        if not fixed:
            continue
        right.do(roll, seat, action.name, options, faces=faces)
        for (deed, *args), thrown in later:
            if deed is actions.give:  # what was spent stays spent, as far as the pool reaches
                args[1] = max(args[1], right.table.limits(args[0])[0] - right.table.state[args[0]])
            right.do(deed, *args, faces=thrown)
        assert wrong.state() == right.state(), wrong.log
        assert wrong.report(reporter) == right.report(reporter), wrong.log
        compared += 1
    assert compared > ROUNDS / 3 and moved > 2


def test_a_newcomer_in_a_seat_that_was_left_can_have_rolled():
    lines = "give Bo 3", "roll Ada dice=3,3,3,3", "invoke", "remove Bo", "add Cy", "fix seat=Cy"
    device = Device("new fate players=Ada,Bo", *lines)
    assert [device.pool(name) for name in ("gm", "Ada", "Cy")] == [2, 3, 2]


def test_the_roll_of_a_player_who_has_gone_home_can_be_judged():
    device = Device("new duality players=Ada,Bo", "roll Ada dice=9,2", "absent Ada")
    assert device("fix target=10")["success"]
