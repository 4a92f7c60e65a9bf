"""The grammar of dice notation. It has no recursion, since a Pico's stack is shallow."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.notation.dice import D66, D666, FATE, MOST_SIDES, Group
from zontorn.notation.formula import LARGEST_BONUS, LONGEST_NOTATION, Formula

DIE_LETTERS = ("d", "w", "t")  # English, German and Swedish
LARGEST_FACTOR = 1000

_DIGITS = "0123456789"
_TYPESET = (("−", "-"), ("–", "-"), ("×", "*"), ("÷", "/"), ("≥", ">="), ("≤", "<="))
_QUOTED = 24  # characters of what could not be read


def read(text: str, saved: bool) -> Formula:
    if len(text) > 4 * LONGEST_NOTATION:
        raise Refused("no.free_long", LONGEST_NOTATION)
    reader, formula = _Reader(text, saved), Formula([])
    bracket = reader.take("(")
    only_dice = _add_terms(reader, formula, reader.sign() or 1)
    if comparison := reader.comparison():
        _compare(reader, formula, only_dice, *comparison)
    if bracket:
        if not reader.take(")"):
            raise reader.puzzled()
        if not formula.mark and formula.target is None:
            _multiply(formula, reader.factor())
            _divide_bracket(formula, reader.divisor())
            _add_terms(reader, formula, reader.sign())
        if formula.target is None and (comparison := reader.comparison()):
            formula.under, formula.target = comparison
    if formula.target is not None and reader.sign():
        raise Refused("no.free_mark")
    if reader.rest or not reader.met_dice:
        raise reader.puzzled()
    return formula


def _add_terms(reader: _Reader, formula: Formula, sign: int) -> bool:
    """Returns whether they were all dice."""
    only_dice = True
    while sign:
        number, factor = reader.number(), 1
        if number is not None and reader.take("*"):
            factor, number = number, reader.number()
        group = _read_dice(reader, 1 if number is None else number, sign)
        if not group and number is None:
            raise reader.puzzled()
        factor, divisor = factor * reader.factor(), reader.divisor()
        if group and group.count:
            within(factor, 1, LARGEST_FACTOR, "no.free_factor")
            group.times, group.divisor = factor, divisor
            formula.groups.append(group)
        else:
            formula.bonus += sign * ((number or 0) * factor // divisor)
            only_dice = False
        sign = reader.sign()
    return only_dice


def _multiply(formula: Formula, factor: int) -> None:
    formula.bonus *= factor
    for group in formula.groups:
        if factor != 1 and group.divisor > 1:  # it would be rounded first
            raise Refused("no.free_divided")
        group.times *= factor
        within(group.times, 1, LARGEST_FACTOR, "no.free_factor")


def _divide_bracket(formula: Formula, divisor: int) -> None:
    if not formula.groups:
        formula.bonus //= divisor
    elif divisor > 1:
        within(formula.bonus, -LARGEST_BONUS, LARGEST_BONUS, "no.bonus")
        formula.bracket, formula.bonus = (len(formula.groups), formula.bonus, divisor), 0


def _read_dice(reader: _Reader, count: int, sign: int) -> Group | None:
    capital = reader.saved and reader.take("D")
    if not (capital or reader.take(*DIE_LETTERS)):
        return None
    reader.met_dice = True
    if reader.take("f", "F"):
        group = Group(count, 6, sign, FATE)
    else:
        percent = reader.take("%") or (reader.rest[2:3] not in list(_DIGITS) and reader.take("00"))
        sides = MOST_SIDES if percent else reader.required_number()
        if sides in (66, 666) and (capital or not reader.saved):
            group = Group(count, 6, sign, D66 if sides == 66 else D666)
        else:
            group = Group(count, sides, sign)
    if word := reader.take("ro", "r"):
        if word == "r" or group.name:  # dice rollers disagree on how often r rerolls
            raise Refused("no.free_reroll")
        group.reroll = _read_faces(reader, group.sides)
    marks = reader.take("!!", "!")
    _read_keep(reader, group, grows=marks == "!" and group.is_plain())
    marks = marks or reader.take("!!", "!")
    group.explodes, group.compounds = bool(marks), marks == "!!" and group.is_plain()
    return group


def _read_faces(reader: _Reader, sides: int) -> tuple[int, int]:
    """The lowest and the highest of them."""
    if comparison := reader.comparison():
        under, face = comparison
        return (1, face) if under else (face, sides)
    reader.take("=")
    face = reader.required_number()
    return face, face


def _read_keep(reader: _Reader, group: Group, grows: bool) -> None:
    """Dice that may grow in number have no fixed number to keep when some are dropped."""
    word = reader.take("kh", "kl", "k")
    if not word and not grows:
        word = reader.take("dl", "dh") or reader.drop()
    if word:
        number = reader.number()
        number = 1 if number is None else number
        kept = number if word[0] == "k" else group.count - number
        if group.count:
            within(kept, 1, group.count, "no.free_keep")
        group.keep = -kept if word in ("kl", "dh") else kept


def _compare(reader: _Reader, formula: Formula, only_dice: bool, under: bool, number: int) -> None:
    """Count successes if that makes sense die by die. If not, this is a target for the total."""
    formula.mark = -number if under else number
    by_die = number > 0 and (reader.saved or _suits_each_die(formula, under, number))
    if not (only_dice and by_die):
        if by_die and not reader.saved and _is_foregone(formula, under, number):
            raise Refused("no.free_mark")
        formula.mark, formula.under, formula.target = 0, under, number
        return
    groups = len(formula.groups)
    _add_terms(reader, formula, reader.sign())
    unclear = formula.bonus and formula.is_check() and formula.highest() >= 20  # d20>=15+5
    if len(formula.groups) > groups or (unclear and not reader.saved):
        raise Refused("no.free_mark")


def _is_foregone(formula: Formula, under: bool, number: int) -> bool:
    """Whether the verdict on the sum is all but certain, as in 6d10+2>=7 or 5d10-1<=3."""
    if any(group.sign < 0 for group in formula.groups):
        return False
    dice = sum([abs(group.keep) or group.count for group in formula.groups])
    least = dice + formula.bonus
    return (dice > 1 and least >= number + under) or (dice > 3 and least > 0)


def _suits_each_die(formula: Formula, under: bool, number: int) -> bool:
    """Whether every die can both pass and fail. A single ordinary die need only have that face."""
    if formula.is_check():
        (group,) = formula.groups
        return group.is_plain() and number <= group.highest()
    return all(1 < number + under <= group.highest() for group in formula.groups)


class _Reader:
    """What is left of a text. Spaces may stand between any two of its parts."""

    def __init__(self, text: str, saved: bool) -> None:
        self.text, self.saved = text.strip(), saved
        self.rest = self.text if saved else _plain(self.text)
        self.latest = ""
        self.spaced = False  # whether a space came after the latest part
        self.met_dice = False

    def take(self, *wanted: str) -> str:
        for word in wanted:
            if self.rest.startswith(word):
                after = self.rest[len(word) :]
                self.latest, self.rest = word, after.lstrip()
                self.spaced = after != self.rest
                return word
        return ""

    def number(self) -> int | None:
        digits = self.rest[: len(self.rest) - len(self.rest.lstrip(_DIGITS))]
        return int(self.take(digits), 10) if digits else None

    def required_number(self) -> int:
        number = self.number()
        if number is None:
            raise self.puzzled()
        return number

    def sign(self) -> int:
        """0 for none. There may be two, as in d6 + -1."""
        signs = self.take("+", "-") + self.take("+", "-")
        return (-1) ** signs.count("-") if signs else 0

    def factor(self) -> int:
        return self.required_number() if self.take("*", "x") else 1

    def divisor(self) -> int:
        if not self.take("/"):
            return 1
        divisor = self.required_number()
        within(divisor, 1, LARGEST_FACTOR, "no.free_factor")
        if self.take("*", "x"):
            raise Refused("no.free_divided")
        return divisor

    def drop(self) -> str:
        """The second d of 4d6d1. That of 8d6 d4 is more likely a die with its plus left out."""
        numbered = self.rest[1:2] in list(_DIGITS)
        return self.take("d") if numbered and not self.spaced else ""

    def comparison(self) -> tuple[bool, int] | None:
        """Whether it is "at most" or "at least", and of what."""
        word = self.take("<", ">")
        if not word:
            return None
        step = 0 if self.take("=") else 1 if word == ">" else -1
        return word == "<", (self.sign() or 1) * self.required_number() + step

    def puzzled(self) -> Refused:
        return Refused("no.free_notation", self.text[:_QUOTED], (self.rest or self.latest)[:8])


def _plain(text: str) -> str:
    """In small letters and ASCII signs, and without labels such as the one in 2d6 [fire]."""
    for typeset, plain in _TYPESET:
        text = text.replace(typeset, plain)
    text, *labelled = text.lower().split("[")
    for part in labelled:
        label, closed, rest = part.partition("]")
        is_label = closed and label.strip(_DIGITS + "+-dwt% ") and text.rstrip()[-1:] not in "+-*("
        text += " " + rest if is_label else "[" + part
    return text.strip()
