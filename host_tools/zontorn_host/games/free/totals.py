"""The exact distribution of a free roll's total."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import product
from math import comb, log2
from typing import NamedTuple

from zontorn.notation import recall
from zontorn.notation.dice import MOST_EXPLOSIONS, Group
from zontorn.notation.formula import Formula
from zontorn_host.odds.distribution import Distribution
from zontorn_host.problem import Problem
from zontorn_host.progress import progress

LONGEST_CHAIN = 1 + MOST_EXPLOSIONS
MOST_WORK = 400_000_000  # additions of small numbers, roughly

Faces = list[tuple[int, int]]  # what each score of a die is worth, and its ways; the lowest first


class TooLarge(Problem):
    pass


class Size(NamedTuple):
    work: float
    span: float  # the number of different totals
    bits: float  # in the number of ways


@lru_cache(maxsize=16)
def distribution(notation: str) -> Distribution:
    """For a roll as it is saved. Raises `TooLarge` at once if it would take too long."""
    formula = recall(notation)
    check_size(notation)
    count, bonus, divisor = formula.bracket or (0, 0, 1)
    inside = _added(formula, formula.groups[:count], Distribution.of([bonus]))
    start = _divided(inside, divisor) + Distribution.of([formula.bonus])
    return _added(formula, formula.groups[count:], start)


def _added(formula: Formula, groups: list[Group], total: Distribution) -> Distribution:
    for group in sorted(groups, key=lambda group: (not group.keep, -_width(group))):
        faces = [(group.sign * formula.worth(score), ways) for score, ways in _scores(group)]
        if group.keep:
            total = _scaled(Distribution.either(_kept_parts(group, faces)), group) + total
            continue
        die = _exploding(faces) if _grows(group) else _die(faces)
        if len(total.ways) == 1 or _is_unusual(group):
            total = _scaled(die.times(group.count), group) + total
        else:
            for _ in progress(range(group.count), f"Counting {formula.notation}"):
                total += die
    return total


def success(formula: Formula, totals: Distribution) -> Fraction | None:
    """The chance of it, for a roll that either succeeds or fails."""
    if formula.target is None:
        return totals.at_least(1) if formula.is_bare_check() else None
    if formula.under:
        return 1 - totals.at_least(formula.target + 1)
    return totals.at_least(formula.target)


def difference(ours: str, theirs: str) -> Distribution:
    check_size(ours, theirs)
    first, pieces = distribution(ours), (-distribution(theirs)).pieces(200)
    return Distribution.either(first + piece for piece in progress(pieces, "Comparing"))


def check_size(ours: str, theirs: str | None = None) -> None:
    """Refuse from the notation alone, before anything is counted."""
    sizes = {notation: _size(recall(notation)) for notation in (ours, theirs or ours)}
    for notation, size in sizes.items():
        if size.work > MOST_WORK:
            raise TooLarge(f"{notation} takes too long to count exactly: try fewer or smaller dice")
    if theirs:
        bits = sizes[ours].bits + sizes[theirs].bits
        if 3 * sizes[ours].span * sizes[theirs].span * (1 + bits / 200) > MOST_WORK:
            raise TooLarge(
                f"{ours} and {theirs} take too long to compare exactly: try fewer or smaller dice"
            )


def _chains(sides: int) -> Iterator[tuple[int, int]]:
    """How many highest faces may come before a lower one, and the ways for each lower one."""
    return ((tops, sides ** (MOST_EXPLOSIONS - tops)) for tops in range(LONGEST_CHAIN))


def _scores(group: Group) -> list[tuple[int, int]]:
    """What one die can score, and in how many ways."""
    sides, faces = group.sides, range(1, group.sides + 1)
    if group.reroll:
        low, high = group.reroll
        again = range(low, high + 1)
        return [(face, len(again) + sides * (face not in again)) for face in faces]
    if group.compounds and group.explodes:
        ended = [(tops * sides + low, ways) for tops, ways in _chains(sides) for low in faces[:-1]]
        return [*ended, (LONGEST_CHAIN * sides, 1)]
    if group.name:
        throws = product(faces, repeat=group.digits)
        return sorted(Counter(reduce(group.add, throw, 0) for throw in throws).items())
    return [(face, 1) for face in faces]


def _grows(group: Group) -> bool:
    """Whether explosions add dice of their own."""
    return group.explodes and group.is_plain()


def _is_unusual(group: Group) -> bool:
    return not group.is_plain() or group.times * group.divisor > 1


def _die(faces: Faces) -> Distribution:
    return Distribution.either(Distribution(worth, [ways]) for worth, ways in faces)


def _scaled(totals: Distribution, group: Group) -> Distribution:
    """Dice that are taken away are rounded down first."""
    totals = _multiplied(totals, group.times)
    if group.sign < 0:
        return -_divided(-totals, group.divisor)
    return _divided(totals, group.divisor)


def _divided(totals: Distribution, divisor: int) -> Distribution:
    low, short = divmod(totals.low, divisor)
    ways = [0] * short + list(totals.ways)
    return Distribution(low, [sum(ways[at : at + divisor]) for at in range(0, len(ways), divisor)])


def _multiplied(totals: Distribution, factor: int) -> Distribution:
    ways = [0] * ((len(totals.ways) - 1) * factor + 1)
    ways[::factor] = totals.ways
    return Distribution(totals.low * factor, ways)


def _exploding(faces: Faces) -> Distribution:
    (top, _), lower = faces[-1], _die(faces[:-1])
    ended = [lower + Distribution(tops * top, [ways]) for tops, ways in _chains(len(faces))]
    return Distribution.either([*ended, Distribution.of([LONGEST_CHAIN * top])])


def _kept_parts(group: Group, faces: Faces) -> Iterator[Distribution]:
    best_first, keep = -1 if group.keep > 0 else 1, abs(group.keep)
    if not _grows(group):
        yield _best(faces[::best_first], group.count, keep)
        return
    top, _ = faces[-1]
    for (tops, lower), ways in progress(_exploded_pools(group).items(), "Counting"):
        tops = tops if group.keep > 0 else max(keep - lower, 0)
        rest = _best(faces[:-1][::best_first], lower, keep - tops)
        yield rest + Distribution(tops * top, [ways])


def _exploded_pools(group: Group) -> Counter[tuple[int, int]]:
    """Ways by the number of highest faces, as far as it matters, and the number of lower ones."""
    most = max(group.keep, 0)
    endings = [(tops, 1, ways) for tops, ways in _chains(group.sides)] + [(LONGEST_CHAIN, 0, 1)]
    pools = Counter({(0, 0): 1})
    for _ in range(group.count):
        before, pools = pools, Counter()
        for (tops, lower), ways in before.items():
            for more_tops, more_lower, more_ways in endings:
                pools[min(tops + more_tops, most), lower + more_lower] += ways * more_ways
    return pools


def _best(faces: Faces, count: int, keep: int) -> Distribution:
    """The sum of the `keep` best of `count` dice, whose faces are given best first."""
    if not keep:
        return Distribution(0, [sum(ways for _, ways in faces) ** count])
    places = progress(range(len(faces)), "Counting")
    return Distribution.either(_ending_on(faces, at, count, keep) for at in places)


def _ending_on(faces: Faces, at: int, count: int, keep: int) -> Distribution:
    """The throws whose worst kept die shows face `at`, by Horner's rule over the better dice."""
    (worth, same), lesser = faces[at], sum(ways for _, ways in faces[at + 1 :])

    def term(better: int) -> Distribution:
        rest = count - better
        ways = sum(
            comb(rest, worse) * lesser**worse * same ** (rest - worse)
            for worse in range(count - keep + 1)
        )
        return Distribution((keep - better) * worth, [comb(count, better) * ways])

    if not at:
        return term(0)
    die, total = _die(faces[:at]), term(keep - 1)
    for better in reversed(range(keep - 1)):
        total = Distribution.either([total + die, term(better)])
    return total


def _width(group: Group) -> int:
    return group.count * group.sides * (LONGEST_CHAIN if group.explodes else 1)


def _size(formula: Formula) -> Size:
    work = span = bits = 0.0
    for group in sorted(formula.groups, key=lambda group: not group.keep):
        chain, keep, scores = LONGEST_CHAIN if _grows(group) else 1, abs(group.keep), _scores(group)
        (lowest, _), (highest, _) = scores[0], scores[-1]
        width = 1 if formula.mark else highest - lowest + 1
        bits += group.count * chain * log2(sum(ways for _, ways in scores))
        runs = 1 if group.is_plain() else len(scores) ** 0.7  # of equal ways in one die
        if keep:
            pools = 1 if chain == 1 else group.count if group.keep < 0 else keep + keep**2 / 20
            each = keep * len(scores) * (keep * width * runs + 5 * (group.count - keep) + 50)
            own = keep * (width - 1 or 1) * group.times
            work += pools * each + 3 * span * keep * width * group.times
        else:
            own = group.count * chain * width * group.times
            work += 2 * group.count * chain * (span + own)
            if _is_unusual(group):
                work += 3 * span * own + 10 * min(runs, width) * own
        span += own
    return Size((work + 50 * span) * (1 + bits / 1000), span, bits)
