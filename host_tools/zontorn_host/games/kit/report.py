"""A one-file game in the report. A success beats a failure, and then the better number wins."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from statistics import fmean

from zontorn.core.refusal import Refused
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT
from zontorn.kit.rules import GM_TOKENS, Rules
from zontorn.kit.screens.result import words_of
from zontorn.kit.tray import Kind
from zontorn.kit.turn import SECRET, Result
from zontorn.kit.types import Course, SavedRoll
from zontorn_host.games.kit.counting import RAREST, Count, Results, assumed, estimate
from zontorn_host.games.kit.editions import THROWS, Editions
from zontorn_host.record.event import Event, Person
from zontorn_host.record.findings import SUCCESSES, Bet, Die, Finding, Throw
from zontorn_host.record.reporter import Reporter

# Exploding dice are followed further only until what is left is small beside the roll's own chance.
RARITIES, SMALL = (10**4, 10**7, RAREST), Fraction(1, 50)
PROBES = 300  # throws, to see whether high or low numbers succeed
LOOKS = "", "hit", "zone", "dropped"  # as the kit numbers them


class Report(Reporter):
    ROLLS = ("roll",)
    AMENDMENTS = ("follow", "fix")
    FIXES = ("fix",)
    OTHER_PLAY = ("scene",)
    GM_POOLS = (GM_TOKENS,)

    def __init__(self, rules: Rules) -> None:
        self._rules, self._editions = rules, Editions(rules)
        self._directions: dict[tuple[int, str], int] = {}  # by edition and action
        self._outdated: set[tuple[int, str, bool]] = set()
        self._left_out = self._estimated = False

    def caveats(self) -> Iterator[str]:
        name = self._rules.name
        try:
            self._rules.game()
        except Refused:
            yield (
                f"Luck and the best and worst rolls are left out, since they need the game {name}. "
                f"Add it with `zontorn game add {name}.py`, and the same --sim or --state if any."
            )
            return
        if self._left_out:
            yield f"Luck leaves out the throws of a version of {name} that is no longer here."
        if self._estimated:
            yield f"Some odds are estimates from {THROWS:,} random throws, and not exact."

    def total(self, event: Event) -> int | None:
        if event.verb not in self.ROLLS + self.AMENDMENTS:
            return None
        return Result(event.facts).outcome.number()

    def corrected(self, roll: list[Event], fix: Event) -> list[SavedRoll]:
        seat, steps, *_ = last = fix.facts[:7]
        if not fix.facts[7:]:
            return super().corrected(roll, fix)
        earlier = [as_saved(seat, steps[:at], *one) for at, one in enumerate(fix.facts[7], 1)]
        return [*earlier, last][-len(roll) :]

    def course(self, fix: Event) -> Course:
        return fix.facts[8] if fix.facts[8:] else []

    def rolls(self, standing: list[Event]) -> Iterator[list[Event]]:
        """If one that names no edition is impossible by the file, the file was another then."""
        rolls = [Result(event.facts) for event in standing if event.verb == "roll"]
        self._outdated |= {
            _sort(roll)
            for roll in rolls
            if not (roll.edition or roll.secret) and self._is_impossible(roll)
        }
        return super().rolls(standing)

    def findings(self, roll: list[Event]) -> Iterator[Finding]:
        last = Result(roll[-1].facts)
        owner = roll[-1].person(last.seat)
        if last.secret and last.options.get(str(last.secret)) is not None:
            roll = [replace(event, facts=_without_its_secret(event.facts)) for event in roll]
            last = Result(roll[-1].facts)
        expected: Fraction | None = None
        before: Result | None = None
        for event in roll:
            stage = Result(event.facts)
            follows = len(stage.steps) > 1
            odds = None
            if not follows or (before and event.verb == "follow"):
                odds = self._odds(stage, before if follows else None)
            if odds and (event.verb == "roll" or (follows and len(odds.results) > 1)):
                yield from self._throw(event, owner, odds)
            chance = _chance_of_success(odds.results) if odds else None
            if not follows:
                expected = chance
            elif expected is not None and before:
                # A follow-up adds only what it could be expected to, or rerolling would look lucky.
                chance = chance if odds else Fraction(bool(stage.outcome.success))
                expected = (
                    None if chance is None else expected + chance - bool(before.outcome.success)
                )
            before = stage
        if expected is not None and last.outcome.success is not None:
            yield Bet(roll[0], owner, SUCCESSES, int(last.outcome.success), expected)

    def _is_impossible(self, roll: Result) -> bool:
        odds, own = self._editions.odds(roll, None, RARITIES[0]), roll.outcome
        if not odds or odds.doubt or odds.throws:
            return False
        return (own.verdict, own.success, own.number()) not in [one[:3] for one in odds.results]

    def _odds(self, roll: Result, before: Result | None) -> Count | None:
        for rarest in RARITIES:
            odds = self._editions.odds(roll, before, rarest)
            if not odds or _sort(roll) in self._outdated:
                self._left_out = True
                return None
            if not odds.doubt or odds.doubt <= SMALL * self._standing(roll, odds.results)[0]:
                break
        self._estimated |= bool(odds and odds.throws)
        return odds

    def _standing(self, roll: Result, results: Results) -> tuple[Fraction, Fraction]:
        """The chances that the same dice do at least as well, and better."""
        outcome, direction = roll.outcome, self._direction(roll, results)

        def score(success: bool | None, number: int | None) -> tuple[bool, int]:
            return bool(success), direction * (number or 0)

        own = score(outcome.success, outcome.number())
        scores = [(score(one.success, one.number), chance) for one, chance in results.items()]
        as_good = sum((chance for other, chance in scores if other >= own), Fraction(0))
        return as_good, as_good - sum(chance for other, chance in scores if other == own)

    def _throw(self, event: Event, owner: Person, odds: Count) -> Iterator[Throw]:
        roll = Result(event.facts)
        as_good, better = self._standing(roll, odds.results)
        if odds.throws:  # this throw is one more, and may be the only one so rare
            as_good, better = (as_good * THROWS + 1) / (THROWS + 1), better * THROWS / (THROWS + 1)
        dice = [die for kind in roll.kinds for die in _dice(kind)]
        number, verdict, notes = words_of(event.table, roll.outcome)
        words = number, verdict.lower(), notes
        if as_good:
            yield Throw(event, owner, dice, ", ".join(filter(None, words)), as_good, better)

    def _direction(self, roll: Result, results: Results) -> int:
        """1 if high numbers are good, or -1. A roll that cannot fail goes by others of its kind."""
        key = _sort(roll)[:2]
        if direction := _leaning(results):
            return direction
        if key not in self._directions:
            self._directions[key] = next(filter(None, self._probes(roll)), 1)
        return self._directions[key]

    def _probes(self, roll: Result) -> Iterator[int]:
        """The same action with one option changed, which may make it uncertain."""
        rules, (name, values, levels) = self._editions.rules(roll), roll.steps[0]
        if not rules or not (action := rules.game().actions.get(name)):
            return
        for option in action.options:
            for value in option.values[:: len(option.values) // 5 + 1]:
                question = (
                    roll.seat,
                    assumed(rules, roll.seat, levels),
                    action,
                    {**values, option.name: value},
                    None,
                )
                with suppress(Refused):
                    yield _leaning(estimate(rules, question, PROBES).results)


def _without_its_secret(facts: SavedRoll) -> SavedRoll:
    """As the players saw it: with no target."""
    seat, ((name, values, levels), *later), dice, outcome, changed, edition, told = facts[:7]
    first = name, {key: one for key, one in values.items() if key != values.get(SECRET)}, levels
    return seat, [first, *later], dice, told.get("public", outcome), changed, edition, told


def _sort(roll: Result) -> tuple[int, str, bool]:
    """Rolls of one sort go by the same rules."""
    return roll.edition, roll.done[0], roll.seat == GM_SEAT


def _chance_of_success(results: Results) -> Fraction | None:
    if any(result.success is None for result in results):
        return None
    return sum((chance for result, chance in results.items() if result.success), Fraction(0))


def _leaning(results: Results) -> int:
    """1 if successes have higher numbers than failures, -1 if lower, and 0 if nothing tells."""
    means = []
    for success in (True, False):
        alike = [one for one in results if one.success is success and one.number is not None]
        if not alike:
            return 0
        means.append(fmean([one.number or 0 for one in alike], [results[one] for one in alike]))
    return (means[0] > means[1]) - (means[0] < means[1])


def _dice(kind: Kind) -> Iterator[Die]:
    symbols = kind.die.symbols
    for face, sides, look in kind.dice():
        label = symbols[face - 1] or " " if face <= len(symbols) else str(face) * (face > sides)
        yield Die(face, sides, LOOKS[look], label)
