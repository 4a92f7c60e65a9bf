"""Names for the shapes of the table's data. Only the type checker reads this file."""

from collections.abc import Callable, Generator
from typing import Any

# A flat map of JSON values. A value is replaced, never changed in place; None removes it.
State = dict[str, Any]

# [cause, pool, before, after]
Move = list[Any]

# What the log keeps of an action: [verb, facts, moves]. No language's words are in it.
Entry = list[Any]

# What the journal keeps of an action: [entry, patch, thrown]. See `Ledger.apply`.
Record = list[Any]

# Takes the table and its own arguments, changes the table, and returns the facts for the log.
Action = Callable[..., Any]

# Gives a seat its name, as it was when an entry was logged.
Namer = Callable[[int], str]

# A dialogue: yields the screens that ask, and is sent their answers.
Flow = Generator[Any, Any, Any]
