"""A game's names in the language of the device, from the .words file beside the game's own.

Such a file has `[sv]` lines and `name = word` lines. A name that it leaves out is shown as it is.
"""

from __future__ import annotations

from zontorn.ui import texts

COMMON = __file__[: __file__.rfind("words.")] + "common.words"


class Words:
    def __init__(self, path: str) -> None:
        self._path = path
        self._language = ""
        self._words: dict[str, str] = {}

    def get(self, name: str) -> str:
        language = texts.language()
        if language != self._language:
            self._language, self._words = language, {}
            for path, section in ((self._path, "en"), (COMMON, language), (self._path, language)):
                self._read(path, section)
        return self._words.get(name, name)

    def _read(self, path: str, language: str) -> None:
        try:
            with open(path, "rb") as file:
                text = file.read()
        except OSError:
            return
        start = text.find(f"[{language}]".encode())
        if start >= 0:
            end = text.find(b"\n[", start)
            for line in text[start : end if end > 0 else None].split(b"\n"):
                name, found, word = line.partition(b"=")  # as bytes, since making a str is slow
                if found and not name.startswith(b"#"):
                    self._words[name.strip().decode()] = word.strip().decode()
