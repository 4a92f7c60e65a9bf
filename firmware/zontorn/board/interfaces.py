"""What the board needs from a chip, for the type checker. The shapes are those of `machine`.

pico.py has the real chip, and the host has a virtual one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    Bytes = bytes | bytearray | memoryview
    Colour = tuple[int, int, int]

    class Pin(Protocol):
        def init(self, mode: int, pull: int | None = None, *, value: int = ...) -> None: ...

        def value(self, level: int = ..., /) -> int: ...

        def irq(self, handler: Callable[[Pin], None] | None, *, hard: bool = False) -> object:
            """Call `handler` at both edges. A hard handler must not allocate."""

    class PinClass(Protocol):
        IN: int
        OUT: int
        OPEN_DRAIN: int
        PULL_UP: int

        def __call__(
            self, number: int, mode: int = ..., pull: int | None = None, *, value: int = ...
        ) -> Pin: ...

    class I2C(Protocol):
        """A refused address and a timeout raise OSError."""

        def writevto(self, address: int, parts: Sequence[Bytes], /) -> int:
            """Returns how many bytes were acknowledged: a refused one raises nothing."""

        def readfrom(self, address: int, count: int, /) -> bytes: ...

    class PWM(Protocol):
        def freq(self, hz: int, /) -> None: ...

        def duty_u16(self, duty: int, /) -> None: ...

    class ADC(Protocol):
        def read_u16(self) -> int: ...

    class Strip(Protocol):
        def __setitem__(self, at: int, colour: Colour, /) -> None: ...

        def write(self) -> None: ...

    class Watchdog(Protocol):
        strikes: int  # a count that outlives a restart, but not a power cut or the reset button
        running_game: int  # and so does this number

        def start(self) -> None: ...

        def feed(self) -> None: ...

        def stop(self) -> None: ...

    class Chip(Protocol):
        dozes_slowly: bool  # on a slower clock, which saves current

        def ticks_ms(self) -> int: ...

        def ticks_us(self) -> int: ...

        def sleep_us(self, us: int, /) -> None: ...

        def doze(self, ms: int, woken: Callable[[], bool], /) -> None:
            """Sleep for `ms`, or until an interrupt makes `woken` true."""

        def disable_irq(self) -> int: ...

        def enable_irq(self, state: int, /) -> None: ...

        def soft_reset(self) -> None: ...

        def urandom(self, count: int, /) -> bytes: ...

        def strip(self, pin: int, count: int, /) -> Strip: ...

        def I2C(self, bus: int, /, *, sda: Pin, scl: Pin, freq: int, timeout: int) -> I2C: ...

        def ADC(self, pin: int, /) -> ADC: ...

        def PWM(self, pin: Pin, /, *, freq: int, duty_u16: int) -> PWM: ...

        @property
        def watchdog(self) -> Watchdog: ...

        @property
        def Pin(self) -> PinClass: ...
