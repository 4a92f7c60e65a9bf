"""The dice: a SHA-256 chain that takes in the seed and the moment of every key press."""

from hashlib import sha256


class Generator:
    def __init__(self, seed: bytes) -> None:
        self._pool = sha256(seed)
        self._bytes, self._left = b"", 0

    def stir(self, data: bytes) -> None:
        """Make every later face depend on `data` too."""
        self._pool.update(data)
        self._left = 0

    def roll(self, sides: int) -> int:
        if not 2 <= sides <= 100:
            raise ValueError("a die has 2 to 100 sides")
        # Bytes past the last whole round of faces would favour the low ones, so they are skipped.
        # They come from the hash and never straight from the board: a dead source cannot hang this.
        limit = 256 - 256 % sides
        while True:
            if not self._left:
                self._refill()
            self._left -= 1
            byte = self._bytes[self._left]
            if byte < limit:
                return byte % sides + 1

    def _refill(self) -> None:
        key = self._pool.digest()
        self._pool = sha256(key + b"pool")
        self._bytes = sha256(key + b"dice").digest()
        self._left = len(self._bytes)
