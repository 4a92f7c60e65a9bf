"""The shapes of dice as plain data. Only the type checker reads this file."""

OneDie = tuple[int, int, str]  # its sides, its sign, and its name if it has one
Dice = tuple[str, list[list[int]], int]  # notation, faces by group, total

# Then who threw them, the roll's name, and last a True if its target is secret.
Throw = tuple[str, list[list[int]], int, int | None, str, *tuple[bool, ...]]
