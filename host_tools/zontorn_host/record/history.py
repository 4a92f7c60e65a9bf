"""A campaign's log as events, oldest first.

The oldest part of a log may be gone, so names and game sessions are traced back from the present.
"""

from dataclasses import dataclass

from zontorn.core.ledger import NOTED, UNDO
from zontorn.core.state import AWAY, GAME, NAMES, SESSION
from zontorn.core.types import Entry, Saved
from zontorn.store import Store
from zontorn.store.log import pruned_entries, read_log
from zontorn_host.games import host_named
from zontorn_host.problem import Problem
from zontorn_host.record.event import Event, Move
from zontorn_host.record.reporter import Reporter
from zontorn_host.record.seating import name_changes, note_seating
from zontorn_host.saved.copy import scratch_table


@dataclass
class History:
    slot: int
    where: str  # the folder, port or file that it came from
    state: Saved
    events: list[Event]
    language: str
    reporter: Reporter
    pruned: int | None  # entries gone from the start, if any are; 0 if they were never counted

    @property
    def title(self) -> str:
        return f"campaign {self.slot} in {self.where}"

    @property
    def loss(self) -> str:
        """A sentence on what is gone from the start of the log, if anything is."""
        if self.pruned is None:
            return ""
        gone = f"Entries 1 to {self.pruned}" if self.pruned else "The oldest entries"
        rest = f"It now begins in game session {self.events[0].session}" if self.events else ""
        return (
            f"{gone} were removed from the log of {self.title} to make room."
            f" {rest or 'None is left'}. An older backup may still have them."
        )

    def standing(self) -> list[Event]:
        return [event for event in self.events if event.stands]

    def of_session(self, session: int) -> list[Event]:
        sessions = [self.state[SESSION]] + [event.session for event in self.events]
        first, last = min(sessions), max(sessions)
        if not first <= session <= last:
            has = f"game sessions {first} to {last}" if first < last else f"game session {last}"
            raise Problem(f"the log of {self.title} has only {has}.")
        return [event for event in self.events if event.session == session]


def read(store: Store, slot: int, state: Saved, where: str) -> History:
    reporter = host_named(state[GAME]).reporter()
    pruned = pruned_entries(store, slot)
    events = _trace_back(state, list(read_log(store, slot)), pruned or 0)
    _mark_undone(events)
    events = reporter.completed(events)
    note_seating(events, state[AWAY])
    language = store.settings.get("language", "en")
    return History(slot, where, state, events, language, reporter, pruned)


def _trace_back(state: Saved, newest_first: list[Entry], pruned: int) -> list[Event]:
    table, session, events = scratch_table(state), state[SESSION], []
    for age, (verb, facts, moves) in enumerate(newest_first):
        if verb == UNDO:
            undone_verb, undone_facts = facts
            session = undone_facts if undone_verb == "session" else session
        number = pruned + len(newest_first) - age
        events.append(Event(number, verb, facts, [Move(*move) for move in moves], session, table))
        if verb == "session":
            session = facts - 1
        if changes := name_changes(verb, facts):
            names = list(table.state[NAMES])
            for seat, before, _ in changes:
                names[seat] = before
            table = scratch_table(state | {NAMES: names})
    return events[::-1]


def _mark_undone(events: list[Event]) -> None:
    steps: list[Event] = []
    for event in events:
        if event.verb not in (UNDO, NOTED):
            steps.append(event)
        elif event.verb == UNDO and steps and [steps[-1].verb, steps[-1].facts] == event.facts:
            steps.pop().undone = True
