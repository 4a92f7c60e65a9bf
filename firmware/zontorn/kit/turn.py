"""Takes one roll through a game's functions, on any tray: for real, for a preview or for odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.refusal import Refused
from zontorn.core.state import as_saved
from zontorn.kit.game import Outcome, Pick, Target, option_of, unpack_outcome
from zontorn.kit.roll import Purse, Roll
from zontorn.kit.rules import GM_TOKENS, TOKENS, TOKENS_OF
from zontorn.kit.tray import Kind, as_faces, as_text, unpack_kind

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.kit.game import Action, FollowUp, Option
    from zontorn.kit.roll import Levels
    from zontorn.kit.rules import Rules
    from zontorn.kit.tray import Tray
    from zontorn.kit.types import Gains, OpenRoll, SavedOutcome, SavedRoll, SavedStep, Values

MOST_NOTES, LONGEST_WORDS, LARGEST_NUMBER = 8, 40, 99_999
SECRET = "?"  # among an action's options: the name of the target that is secret, or ""


class Result:
    """A saved roll, with names for its parts. Only the open one has `thrown` and `gained`."""

    def __init__(self, saved: SavedRoll, thrown: str = "", gained: Gains = ()) -> None:
        self.seat, self.steps, dice, outcome, self.changed = saved[:5]
        self.edition, self.told = saved[5:7] if len(saved) > 5 else (0, {})
        self.thrown, self.gained = thrown, gained
        self.done = [name for name, _, _ in self.steps]
        _, self.options, _ = self.steps[0]
        self.secret = self.options.get(SECRET)
        self.kinds = [unpack_kind(kind) for kind in dice]
        self.outcome = unpack_outcome(outcome)
        public = self.told.get("public")
        self.public = unpack_outcome(public) if public else self.outcome


def unpack(opened: OpenRoll) -> Result:
    saved, gained = opened[0], opened[-1]
    if len(opened) > 3:  # release 1.1 had a number for each of its three pools
        keys = TOKENS, GM_TOKENS, TOKENS_OF[saved[0]]
        gained = [one for one in zip(keys, cast("list[int]", gained)) if one[1]]
    return Result(saved, opened[1], gained)


class Turn:
    """`act` and then `read`: for an action, or for a follow-up of the roll `before`."""

    def __init__(
        self, rules: Rules, seat: int, levels: Levels, tray: Tray, before: Result | None = None
    ) -> None:
        self.rules, self.game, self.seat, self.tray = rules, rules.game(), seat, tray
        self.purse = Purse(rules.keys, seat, levels)
        self.roll = Roll(tray, self.purse)
        self.steps: list[SavedStep] = []
        self.outcome: Outcome | None = None
        self.gained: Gains = ()  # what the latest reading did to the pools
        if before:
            self.steps = list(before.steps)
            self.outcome, self.gained = before.outcome, before.gained
            tray.kinds = [Kind(kind.die, kind.faces, kind.dropped) for kind in before.kinds]
            tray.thrown = as_faces(before.thrown)
            for _, values, _ in self.steps:
                self.roll.values.update(values)
            self.roll.values.update(before.changed)

    def act(self, action: Action | FollowUp, values: Values) -> None:
        roll = self.roll
        for option in action.options:
            roll.values[option.name] = values.get(option.name, option.default)
        self.steps.append(as_saved(action.name, dict(values), self.rules.levels(self.purse)))
        roll.before, roll.done = self.outcome, [name for name, _, _ in self.steps]
        self.tray.closed = False
        self.rules.call(action.act, roll)

    def read(self) -> Outcome:
        """What the last reading gave is taken back first, so that nothing is gained twice."""
        purse = self.purse
        for key, change in self.gained:
            if purse.before.level(key) is not None:
                purse.levels[key] = purse.level(key) - change
        without = dict(purse.levels)
        self._unmark()
        outcome = self.outcome = self.outcome_now()
        gained = self.gained = []
        for key in sorted(purse.levels):
            level = purse.levels[key] = max(purse.levels[key], purse.before.limits(key)[0])
            if change := level - without.get(key, purse.before.level(key) or 0):
                gained.append(as_saved(key, change))
        return outcome

    def outcome_now(self) -> Outcome:
        self.tray.closed = True
        read = self.action().read
        outcome = self.rules.call(read, self.roll)
        if not (isinstance(outcome, Outcome) and isinstance(outcome.verdict, str)):
            raise self.rules.fault(TypeError("read must return an Outcome"), read)
        return outcome

    def action(self) -> Action:
        name, _, _ = self.steps[0]
        return cast("Action", self.game.actions[name])

    def secret(self) -> str:
        _, values, _ = self.steps[0]
        return cast("str", values.get(SECRET, ""))

    def counts_down(self) -> bool:
        return bool(self.seat) and self.roll.told.get("counts", self.action() is self.game.rolls[0])

    def pack(self) -> OpenRoll:
        read, told = self._packed(cast("Outcome", self.outcome)), self.roll.told
        changed = self._changed()
        if secret := self.secret():  # the players see it as it would be read with no target
            levels, self.roll.told = dict(self.purse.levels), {}
            self.roll.values[secret] = None
            self._unmark()
            if (public := self._packed(self.outcome_now())) != read:
                told["public"] = public
            self.purse.levels, self.roll.told = levels, told
        dice = [kind.pack() for kind in self.tray.kinds]
        saved = as_saved(self.seat, self.steps, dice, read, changed, self.rules.edition, told)
        return as_saved(saved, as_text(self.tray.thrown), self.gained)

    def _unmark(self) -> None:
        for kind in self.tray.kinds:
            kind.looks = {}

    def _packed(self, outcome: Outcome) -> SavedOutcome:
        notes = {name.rstrip("_"): note for name, note in outcome.notes.items()}
        for pool in self.rules.keys:
            if pool.fills:
                notes[pool.fills] = pool.fills in self.purse.filled.values()
        verdict, total, successes = outcome.verdict, outcome.total, outcome.successes
        words = [verdict] + list(notes.values())
        if not (_are_plain(words, LONGEST_WORDS) and _are_plain((total, successes), -1)):
            mistake = TypeError("an Outcome holds short words and whole numbers")
            raise self.rules.fault(mistake, None)
        success = None if outcome.success is None else bool(outcome.success)
        return as_saved(verdict, success, total, successes, notes)

    def _changed(self) -> Values:
        """The options whose values the steps do not tell."""
        told = {
            option.name: option.default
            for name, _, _ in self.steps
            for option in self.game.actions[name].options
        }
        for _, values, _ in self.steps:
            told.update(values)
        return {name: now for name, now in self.roll.values.items() if told.get(name, ()) != now}


def check_options(rules: Rules, action: Action | FollowUp, values: Values) -> None:
    for option in action.options:
        if not option.allows(values.get(option.name, option.default)):
            raise out_of_range(rules, option)


def out_of_range(rules: Rules, option: Option[object]) -> Refused:
    name, allowed = rules.word(option.name), option.values
    if isinstance(option, Pick):
        return Refused("no.kit_pick", option.most)
    if isinstance(allowed, range):
        return Refused("no.kit_range", name, allowed[0], allowed[-1])
    return Refused("no.kit_among", name, ", ".join([rules.word(str(one)) for one in allowed]))


def secret_of(action: Action | FollowUp, seat: int, values: Values) -> str:
    """The name of the target, if it is to be kept from the players."""
    target = option_of(action, Target)
    usual = target.name if target and target.secret and seat else ""
    return cast("str", values.get(SECRET, usual))


def _are_plain(values: Sequence[object], longest: int) -> bool:
    """What is saved must be small, and must read back from JSON."""
    for value in values:
        if isinstance(value, str):
            if len(value) > longest:
                return False
        elif value is not None and not (
            isinstance(value, (int, bool)) and abs(value) <= LARGEST_NUMBER
        ):
            return False
    return len(values) <= MOST_NOTES + 1
