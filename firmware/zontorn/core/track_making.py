"""Making, changing and removing tracks and foes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.core.letters import fold
from zontorn.core.refusal import Refused, within
from zontorn.core.state import FOES, ORDER, ROUND, SECRET, SHOWN, TRACKS, as_saved, limit_keys
from zontorn.core.table import LARGEST_POOL, Table
from zontorn.core.tracks import NEW, SET, name_of, of_seat

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping

    from zontorn.core.types import Fighter, Pool, Track

LONGEST_NAME = 12
MOST_TRACKS, MOST_EACH, MOST_FOES = 12, 4, 12


def taken_names(table: Table) -> list[str]:
    """Those that no player can have."""
    groups = [tracks.group_of(foe) for foe in tracks.foes(table)]
    return [name_of(pool) for pool, _, _, _, _ in tracks.listed(table)] + groups


def free_names(table: Table, wanted: Iterable[str]) -> Iterator[str]:
    """Those of them that nothing at the table is called yet."""
    used = [name for name, _ in table.game.pools(table) + table.game.counters(table)]
    used += ["gm"] + [table.name(seat) or "" for seat in table.players()] + taken_names(table)
    return (name for name in wanted if not _alike(name, used))


def check_name(table: Table, name: str) -> None:
    is_odd = any(code in b'.,:="' or code < ord(" ") for code in name.encode())
    if is_odd or not 0 < len(name) <= LONGEST_NAME or name != name.strip() or name.isdigit():
        raise Refused("no.track_name", LONGEST_NAME)
    if name not in free_names(table, [name]):
        raise Refused("no.name_taken", name)


def find(table: Table, name: str) -> Track | None:
    by_name = {name_of(one[0]): one for one in tracks.listed(table)}
    found = _alike(name, by_name)
    return by_name[found[0]] if found else None


def find_own(table: Table, name: str, seat: int) -> Pool | None:
    """A character's counter."""
    for known, prefix in tracks.counters(table):
        if _alike(name, [known]) and of_seat(prefix, seat) in table.state:
            return of_seat(prefix, seat)
    return None


def _alike(name: str, others: Iterable[str]) -> list[str]:
    """Those that are this name in any letter case. Lengths are far quicker to compare."""
    folded = fold(name)
    return [other for other in others if len(other) == len(name) and fold(other) == folded]


def pools_of(table: Table, pool: str, each: bool) -> list[Pool]:
    return [of_seat(pool, seat) for seat in table.players()] if each else [cast("Pool", pool)]


def track(table: Table, name: str, seat: int | None, settings: Mapping[str, int]) -> str:
    """Make a track, or change one or a foe. With a seat, change only that player's counter.

    `settings` has any of value, min, max, step, secret and each.
    """
    for number in settings.values():
        within(int(number), -LARGEST_POOL, LARGEST_POOL, "no.range")
    if seat is not None:
        return _set_own(table, name, seat, settings)
    old = find(table, name)
    if not old:
        check_name(table, name)
    pool, low, high, step, start = old or (cast("Pool", SHOWN + name), 0, None, 0, None)
    each = bool(settings.get("each", start is not None))
    low, high = settings.get("min", low), settings.get("max", high)
    step, value = settings.get("step", step), settings.get("value")
    is_foe = pool in tracks.foes(table)
    if (old and each != (start is not None)) or (each and step) or (is_foe and (step or low)):
        raise Refused("no.track_kind", name_of(pool))
    if value is None and not old:  # a countdown starts full
        value = high if step < 0 and high is not None else _nearest(0, low, high)
    if step > 0 and high is None:  # or it would refuse every roll once it got there
        high = LARGEST_POOL
    _check_range(low, high, value)
    if each:
        start = _nearest(cast("int", start) if value is None else value, low, high)
    marked = (SECRET if settings.get("secret", tracks.is_secret(pool)) else SHOWN) + name_of(pool)
    new: Track = as_saved(cast("Pool", marked), low, high, step, start)
    key = FOES if is_foe else TRACKS
    listed = [new if one is old else one for one in table.state.get(key) or ()]
    table.state[key] = listed if old else listed + [new]
    shared = len(tracks.shared(table))
    within(shared, 0, MOST_TRACKS, "no.tracks")
    within(len(table.state.get(TRACKS) or ()) - shared, 0, MOST_EACH, "no.counters")
    for was, now in zip(pools_of(table, pool, each), pools_of(table, marked, each)):
        if was != now:
            for before, after in zip((was,) + limit_keys(was), (now,) + limit_keys(now)):
                table.state[before], table.state[after] = None, table.state.get(before)
        for limit, word in zip(limit_keys(now), ("min", "max")):
            if word in settings:  # it now holds for everybody
                table.state[limit] = None
        _set(table, now, value, SET if old else NEW)
    return marked


def untrack(table: Table, name: str) -> str:
    """Remove a track or a foe."""
    old = find(table, name)
    if not old:
        raise Refused("no.track", name)
    pool, _, _, _, start = old
    key = FOES if pool in tracks.foes(table) else TRACKS
    table.state[key] = [one for one in table.state[key] if one is not old] or None
    for one in pools_of(table, pool, start is not None):
        least, most = limit_keys(one)
        table.state[one] = table.state[least] = table.state[most] = None
    _prune_order(table)
    return pool


def seats_changed(table: Table) -> None:
    """A new player gets the table's counters, and one who has left loses their turn."""
    for pool, _, _, _, start in table.state.get(TRACKS) or ():
        for own in pools_of(table, pool, True) if start is not None else ():
            if table.state.get(own) is None:
                _set(table, own, start)
    _prune_order(table)


def _set_own(table: Table, name: str, seat: int, settings: Mapping[str, int]) -> str:
    table.require_player(seat)
    pool = find_own(table, name, seat)
    if not pool:
        raise Refused("no.track", f"{table.name(seat)}.{name}")
    if [word for word in settings if word not in ("value", "min", "max")]:
        raise Refused("no.track_kind", name)
    for limit, word in zip(limit_keys(pool), ("min", "max")):
        if word in settings:
            table.state[limit] = settings[word]
    _check_range(*table.limits(pool), settings.get("value"))
    _set(table, pool, settings.get("value"))
    return pool


def _set(table: Table, pool: Pool, value: int | None, cause: str = SET) -> None:
    """With no value, only bring it within its limits."""
    before = table.state[pool] = table.state.get(pool) or 0
    after = _nearest(before if value is None else value, *table.limits(pool))
    if value is not None or after != before:
        table.set(pool, after, cause)
    table.game.adjusted(table, pool, before, after - before)


def _nearest(value: int, low: int, high: int | None) -> int:
    return max(low, value if high is None else min(value, high))


def _check_range(low: int, high: int | None, value: int | None) -> None:
    if high is not None and high <= low:
        raise Refused("no.track_range")
    if value is not None:
        within(value, low, LARGEST_POOL if high is None else high, "no.range")


def add_foes(table: Table, name: str, hp: int, count: int = 1, secret: bool = True) -> list[str]:
    """One goes by its name. Several, or more of a kind that is there already, are numbered."""
    within(hp, 1, LARGEST_POOL, "no.range")
    listed = list(table.state.get(FOES) or ())
    within(len(listed) + count, len(listed) + 1, MOST_FOES, "no.foes")
    alike = _alike(name, map(tracks.group_of, tracks.foes(table)))
    if not alike:
        check_name(table, name)
    names = [name]
    if alike or count > 1:
        group, numbers = alike[0] if alike else name, range(len(alike) + 1, LARGEST_POOL)
        free = free_names(table, (f"{group}{number}" for number in numbers))
        names = [next(free) for _ in range(count)]
    added = [cast("Pool", (SECRET if secret else SHOWN) + one) for one in names]
    table.state[FOES] = listed + [as_saved(pool, 0, hp, 0, None) for pool in added]
    for pool in added:
        _set(table, pool, hp, NEW)
    return names


def _prune_order(table: Table) -> None:
    """If it was the turn of somebody who is gone, the next turn follows on from the one before."""
    order = table.state.get(ORDER) or ()
    kept = [entered for entered in order if _is_there(table, entered[0])]
    if len(kept) == len(order):
        return
    table.state[ORDER] = kept or None
    if ROUND in table.state:
        number, fighter = table.state[ROUND]
        so_far = order[: [one for one, _ in order].index(fighter) + 1]
        earlier = [entered for entered in so_far if entered in kept]
        last, number = (earlier, number) if earlier else (kept, number - 1)
        table.state[ROUND] = as_saved(number, last[-1][0]) if last and number else None


def _is_there(table: Table, fighter: Fighter) -> bool:
    if isinstance(fighter, str):
        return bool(tracks.foes(table, fighter))
    return not fighter or bool(table.name(fighter))
