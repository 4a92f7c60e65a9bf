"""The parts of the benchmark that run on the emulator. Each plays one game on a Pico of its own."""

from collections.abc import Callable
from dataclasses import dataclass, field

from zontorn_dev.bench import measure, scripts, tables
from zontorn_dev.bench.heap import Heap, Room
from zontorn_dev.bench.measure import Press, Session
from zontorn_dev.emulator import EmulatedPico
from zontorn_dev.random_keys import presses

RANDOM_ROUND = 500  # keys, before the device is made crowded again
IDLE_MS = 10_000


@dataclass(frozen=True)
class Job:
    image: bytes
    game: str
    turns: int | None  # of the evening, if not all
    random_keys: int
    on_start: Callable[[Session], object] | None = None  # for the profiler

    def start(self, saved: tables.Saved) -> Session:
        session = Session(self.image, saved)
        if self.on_start:
            self.on_start(session)
        return session


@dataclass
class Result:
    presses: list[Press] = field(default_factory=list)
    heap: list[Room] = field(default_factory=list)
    heap_in_play: list[Room] = field(default_factory=list)
    stack: int = 0
    boot: tuple[float, float] = (0, 0)
    idle: float = 0
    names: int = 0
    random_keys: int = 0
    crashes: list[str] = field(default_factory=list)

    def add(self, session: Session) -> "Result":
        self.presses += session.presses
        self.stack = max(self.stack, session.pico.chip.deepest_stack)
        return self


def evening(job: Job) -> Result:
    session = job.start(tables.after_evenings(job.game))
    flash, most_written, untidiest = session.pico.flash, -1, job.image
    for turn in scripts.evening(job.game)[: job.turns]:
        session.play(turn)
        image, pages = flash.image(), flash.programs
        session.pause()
        # The slowest start follows a power cut just before a long journal is tidied away.
        if flash.programs - pages >= most_written:
            most_written, untidiest = flash.programs - pages, image
    restarted = EmulatedPico(untidiest)
    boot, idle = measure.power_on(restarted), session.idle_share(IDLE_MS)
    return Result(boot=boot, idle=idle, names=measure.names(restarted)).add(session)


def crowd(job: Job) -> Result:
    session = job.start(tables.crowded(job.game, nearly_due=True))
    heap = Heap(session.pico).watch(apart_ms=50)
    largest, *piles = scripts.crowd(job.game)
    session.play(largest)
    session.pause()
    in_play = heap[:]
    for turn in piles:
        session.play(turn)
        session.pause()
    return Result(heap=heap, heap_in_play=in_play).add(session)


def log(job: Job) -> Result:
    """Page through the log, filter it by seat, and leave it in the middle of a search."""
    result = Result()
    for saved in (tables.after_evenings(job.game), tables.after_huge_rolls(job.game)):
        session = job.start(saved)
        session.play(scripts.BROWSE_LOG.split())
        session.interrupt("3", "BACK", "BACK during a search")
        result.add(session)
    return result


def random(job: Job) -> Result:
    result, saved = Result(), tables.crowded(job.game)
    for seed, done in enumerate(range(0, job.random_keys, RANDOM_ROUND)):
        session = job.start(saved)
        heap = Heap(session.pico).watch(apart_ms=1000)
        recent: list[str] = []
        try:
            for key in presses(f"{job.game} {seed}", min(RANDOM_ROUND, job.random_keys - done)):
                if key:
                    recent = [*recent[-7:], key]
                    result.random_keys += 1
                    session.press(key, " ".join(recent))
                else:
                    session.pause()
            result.names = max(result.names, measure.names(session.pico))
        except measure.Crash as crash:
            result.crashes.append(f"round {seed}, {crash}")
        result.heap += heap
        result.add(session)
    return result


PARTS = {part.__name__: part for part in (random, log, evening, crowd)}  # longest first
