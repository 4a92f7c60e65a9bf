"""Kellarirotat's log entries in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.games.kellarirotat import rules
from zontorn.games.kellarirotat.rules import FIELDS, GUNS, HANDS, SECOND, SHOTS, WEAPONS
from zontorn.games.kellarirotat.screens.view import ending, state_name, time_left
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.core.types import Namer

_OF_ONE = ("stop", "rouse", "stabilise", "wake", "leave", "restore")
_OF_TWO = ("aid", "attack", "squeeze", "release")
_OTHERS = ("shoot", "shot", "hurt", "blow", "task", "mend", "sheet", "exchange", "escape")
VERBS = _OF_ONE + _OF_TWO + _OTHERS
_NAMED_VALUES = {"weapon": WEAPONS, "gun": GUNS, "heavy": ("no", "yes")}


def describe(table: Table, verb: str, facts: Any, name: Namer, discreet: bool) -> str:
    if verb == "noted":
        return "\n".join(name(seat) + ": " + ending(kind) for kind, seat in facts)
    return "\n".join(lines(verb, facts, name))


def lines(verb: str, facts: Sequence[Any], name: Namer) -> list[str]:
    *_, bodies = facts
    after = [t("rats_did.body", name(seat), body, state_name(now)) for seat, body, now in bodies]
    return deed(verb, facts, name) + after


def total(verb: str, facts: Any) -> str:
    """Throws won and not won by the attackers, or by a lock's victim."""
    if verb == "escape":
        _, _, _, throws, _ = facts
        won = [winner == rules.FIRST_WINS for winner, *_ in throws]
    else:
        _, bouts, _ = facts
        won = [attacker == winner for attacker, winner, _, *hands in bouts if hands]
    return f"{sum(won)}/{len(won)}"


def value_name(field: int, value: int) -> str:
    names = _NAMED_VALUES.get(FIELDS[field])
    return t("rats_sheet." + names[value]) if names else str(value)


def field_line(field: int, value: int) -> str:
    return t("rats_sheet." + FIELDS[field]) + ": " + value_name(field, value)


def deed(verb: str, facts: Sequence[Any], name: Namer) -> list[str]:
    seat, *numbers, _ = facts
    key = "rats_did." + verb
    if verb == "restore" and not seat:
        return [t("rats_did.restore_all")]
    first = name(seat)
    if verb in _OF_ONE + _OF_TWO:
        return [t(key, first, *map(name, numbers))]
    if verb in ("shoot", "shot"):
        (shot,) = numbers
        return [t(key, first, t("rats_harm." + SHOTS[shot]))]
    if verb == "hurt":
        points, lethal = numbers
        return [t("rats_did.lethal" if lethal else "rats_did.stun", first, points)]
    if verb == "blow":
        target, helpless = numbers
        return [t("rats_did.hits" if helpless else key, first, name(target))]
    if verb == "task":
        skill, difficulty, seconds = numbers
        outcome = time_left(seconds * SECOND) if seconds else t("rats_ask.too_hard")
        return [t(key, first, outcome), t("rats_did.skill", skill, difficulty)]
    if verb == "mend":
        return [t(key, first, *numbers)]
    if verb == "sheet":
        (changes,) = numbers
        return [t(key, first)] + [field_line(*change) for change in changes]
    if verb == "escape":
        victim, free, throws = numbers
        told = [_hands(name(victim), first, hands) for _, *hands in throws if hands]
        return [t(key if free else "rats_did.stays", name(victim), first)] + told
    (bouts,) = numbers
    return [line for bout in bouts for line in _bout(seat, bout, name)]


def _bout(defender: int, bout: list[int], name: Namer) -> list[str]:
    attacker, winner, locked, *hands = bout
    sides = (defender, attacker) if winner == defender else (attacker, defender)
    outcome = "locks" if locked else "hits" if winner else "draw"
    told = [t("rats_did." + outcome, *map(name, sides))]
    return told + [_hands(name(attacker), name(defender), hands)] if hands else told


def _hands(first: str, second: str, hands: list[int]) -> str:
    first_hand, second_hand = [t("rats_melee." + HANDS[hand]) for hand in hands]
    return t("rats_did.hands", first, first_hand, second, second_hand)
