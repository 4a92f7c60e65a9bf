"""Letter case for the Latin letters that the displays have. MicroPython's own knows only ASCII."""

_ODD_CAPITALS = {"ß": "SS", "ÿ": "Ÿ", "ı": "I", "ſ": "S"}
_ODD_SMALLS = {"Ÿ": "ÿ", "İ": "i"}


def upper(text: str) -> str:
    return text.upper() if len(text.encode()) == len(text) else "".join(map(_capital, text))


def fold(name: str) -> str:
    """For comparing names in any letter case. Going letter by letter is slow, and seldom needed."""
    codes = name.encode()
    if any(0x80 <= code < 0x9F or code > 0xC3 for code in codes):  # perhaps a capital beyond ASCII
        return "".join(map(_small, name))
    return codes.lower().decode()


def _capital(char: str) -> str:
    if char in _ODD_CAPITALS:
        return _ODD_CAPITALS[char]
    if "a" <= char <= "z" or ("à" <= char <= "þ" and char != "÷"):
        return chr(ord(char) - 32)
    return chr(ord(char) - _begins_pair(ord(char) - 1))


def _small(char: str) -> str:
    if char in _ODD_SMALLS:
        return _ODD_SMALLS[char]
    if "A" <= char <= "Z" or ("À" <= char <= "Þ" and char != "×"):
        return chr(ord(char) + 32)
    return chr(ord(char) + _begins_pair(ord(char)))


def _begins_pair(code: int) -> bool:
    """In Latin Extended-A, a capital comes just before its small letter."""
    if 0x139 <= code < 0x149 or 0x179 <= code < 0x17F:
        return code % 2 == 1
    return 0x100 <= code < 0x178 and code != 0x138 and code % 2 == 0
