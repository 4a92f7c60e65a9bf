"""High Science Fiction in the report. A throw is as good as the number of its successes."""

from collections.abc import Iterator
from fractions import Fraction

from zontorn.core.table import GM_SEAT
from zontorn.games.highscifi import Rules, rules
from zontorn_host.odds.distribution import Distribution
from zontorn_host.record.event import Event, Person
from zontorn_host.record.findings import SUCCESSES, Bet, Die, Finding, Throw
from zontorn_host.record.reporter import Reporter


class Report(Reporter):
    ROLLS = Rules.THROWS
    AMENDMENTS = ("oppose", "fix")
    FIXES = ("fix",)
    LUCK_NOTE = "Damage is what a character dealt, and its par is what those hits deal on average."

    def total(self, event: Event) -> int | None:
        if event.verb not in self.ROLLS + self.AMENDMENTS:
            return None
        roll = rules.unpack(event.facts)
        return roll.damage() if isinstance(roll, rules.Hit) else roll.successes()

    def findings(self, roll: list[Event]) -> Iterator[Finding]:
        first, last = roll[0], roll[-1]
        test = rules.unpack(last.facts)
        if isinstance(test, rules.Hit):
            yield from _hit(last, last.person(test.seat), test)
            return
        for side in test.sides:
            seat = GM_SEAT if side.seat >= rules.FIRST_FOE else side.seat
            yield from _side(first, last.person(seat), side)


def _side(event: Event, owner: Person, side: rules.Throw) -> Iterator[Finding]:
    spread, hits = Distribution(0, rules.ways(side.count(), side.target)), side.successes()
    faces = [int(face) for face in side.faces]
    dice = [Die(face, look="hit" if face >= side.target else "") for face in faces]
    outcome = f"{hits} success{'es' * (hits != 1)}, with a target of {side.target}"
    yield Throw(event, owner, dice, outcome, spread.at_least(hits), spread.at_least(hits + 1))
    yield Bet(event, owner, SUCCESSES, hits, spread.mean())


def _hit(event: Event, owner: Person, hit: rules.Hit) -> Iterator[Finding]:
    what = "stun" if hit.weapon == rules.UNARMED else f"{hit.damage_type} damage".strip()
    expected = Fraction(hit.damage())
    if hit.faces:
        sums = Distribution.of(range(1, 7)).times(len(hit.faces))
        dice, outcome = [Die(int(face)) for face in hit.faces], f"{hit.damage()} {what}"
        yield Throw(
            event, owner, dice, outcome, sums.at_least(hit.value), sums.at_least(hit.value + 1)
        )
        lead = hit.net - hit.protection()
        dealt = (
            max(0, value + lead) * sums.exactly(value) for value in range(sums.low, sums.high + 1)
        )
        expected = sum(dealt, Fraction())
    yield Bet(event, owner, f"{what.capitalize()} dealt", hit.damage(), expected)
