"""Kellarirotat in the log's export and the report.

A clock that runs out is noted in the log, but it is no step to undo and it moves no pool. So what
it healed, and whether undo has since taken away its cause, are worked out here.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from zontorn.core.ledger import NOTED
from zontorn.core.state import seat_of
from zontorn.core.types import Pool
from zontorn.games.kellarirotat.rules import DEAD, DYING, FIT, OUT, POOLS, STABLE
from zontorn_host.record.event import Event, Move
from zontorn_host.record.reporter import Reporter
from zontorn_host.record.seating import name_changes

_, STUN, LETHAL = POOLS
CARE = ("aid", "rouse", "stabilise", "wake")
DEEDS = (
    "shoot", "shot", "hurt", "blow", "attack", "exchange", "leave",
    "squeeze", "escape", "release", "task", "stop",
)  # fmt: skip
REFEREE = ("sheet", "mend", "restore")


@dataclass
class Character:
    """As the entries that stand have left them."""

    state: int = FIT
    busy: bool = False
    bedridden: bool = False
    pools: dict[Pool, int] = field(default_factory=lambda: defaultdict(int))

    def has_clock(self, kind: str, seat: int) -> bool:
        return {
            "coma": self.state == DYING,
            "wake": self.state == OUT,
            "stable": self.state == STABLE,
            "heal": self.pools[STUN.of(seat)] > 0,
            "task": self.busy,
            "bed": self.bedridden,
        }.get(kind, True)

    def end_clock(self, kind: str, seat: int) -> list[Move]:
        if kind == "coma":
            self.state = DEAD
        self.busy &= kind != "task"
        if kind not in ("heal", "wake"):
            return []
        if self.state == OUT:
            self.state = FIT
        stun, lethal = STUN.of(seat), LETHAL.of(seat)
        pool = lethal if kind == "wake" and not self.pools[stun] else stun
        before = self.pools[pool]
        self.pools[pool] = max(before - 1, 0)
        return [Move("hand", pool, before, before - 1)] if before else []


class Report(Reporter):
    OTHER_PLAY = DEEDS + CARE

    def completed(self, events: list[Event]) -> list[Event]:
        characters: dict[int, Character] = defaultdict(Character)
        taken_back: set[int] = set()  # seats in the undone steps since the last one that stands
        done = []
        for event in events:
            if event.verb == NOTED:
                done += _settled(event, characters, taken_back)
                continue
            done.append(event)
            if event.undone:
                taken_back |= _affected(event)
            elif event.stands:
                taken_back.clear()
                _follow(event, characters)
        return done


def _settled(note: Event, characters: dict[int, Character], taken_back: set[int]) -> list[Event]:
    """A note of several clocks is split in two if only some of them were undone."""
    kept, undone, moves = [], [], []
    for kind, seat in note.facts:
        if seat in taken_back and not characters[seat].has_clock(kind, seat):
            undone.append([kind, seat])
        else:
            kept.append([kind, seat])
            moves += characters[seat].end_clock(kind, seat)
    parts = replace(note, facts=kept, moves=moves), replace(note, facts=undone, undone=True)
    return [part for part in parts if part.facts]


def _outcomes(event: Event) -> dict[int, int]:
    """The state in which an action left each character that it changed."""
    if event.verb not in DEEDS + CARE + REFEREE:
        return {}
    *_, changed = event.facts
    return {seat: state for seat, _body, state in changed}


def _affected(event: Event) -> set[int]:
    seats = set(_outcomes(event))
    if event.verb == "task":
        seat, *_ = event.facts
        seats.add(seat)
    return seats


def _follow(event: Event, characters: dict[int, Character]) -> None:
    for seat, before, _ in name_changes(event.verb, event.facts):
        if not before:
            characters[seat] = Character()
    for move in event.moves:
        characters[seat_of(move.pool) or 0].pools[move.pool] = move.after
    for seat, state in _outcomes(event).items():
        characters[seat].state = state
        characters[seat].bedridden |= state == STABLE
    if event.verb in ("task", "stop"):
        seat, *_ = event.facts
        characters[seat].busy = event.verb == "task"
    elif event.verb in ("session", "restore"):
        seat, *_ = event.facts if event.verb == "restore" else [0]  # seat 0 is everybody
        for one in [characters[seat]] if seat else characters.values():
            one.state, one.busy, one.bedridden = FIT, False, False
