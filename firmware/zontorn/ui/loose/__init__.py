"""The screens for rolls in dice notation: loose dice in any game, and Free dice's own rolls."""

from zontorn.ui.texts import t


def spelt(notation: str) -> str:
    """With the language's own letter for a die."""
    letter = t("loose.d")
    return notation.replace("d", letter).replace("D", letter.upper()).replace(">=", "≥")


def verdict(success: bool) -> str:
    return t("common.success" if success else "common.failure")
