"""Measures Zontorn on an emulated Pico, and exits with 1 if it misses a target.

python -m zontorn_dev.bench                             all parts, in the games that matter
python -m zontorn_dev.bench --quick                     a short sample of the first game
python -m zontorn_dev.bench evening crowd --game free   chosen parts and games
python -m zontorn_dev.bench evening --profile rolls     where the time goes
"""

import argparse
import math
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from zontorn.games import GAMES, IN_FOLDERS, ONE_FILE
from zontorn_dev.bench import budget, measure, report, tables
from zontorn_dev.bench.parts import PARTS, Job
from zontorn_dev.bench.profiler import Profiler
from zontorn_dev.bench.soak import soak
from zontorn_host.install import firmware, stock
from zontorn_host.install.image import build_image
from zontorn_host.progress import progress

RANDOM_KEYS, SOAK_ACTIONS = 500, 100_000
QUICK_PARTS, QUICK_TURNS, QUICK_ACTIONS = ("evening", "crowd", "soak"), 20, 5000
EVENINGS = ("noll+impuls", "impuls", "fifth", "duality", "blades", "yearzero")
PROFILED = {"keys": report.keys, "rolls": report.rolls, "slowest": report.slowest}


def usual_games(part: str) -> list[str]:
    """The one-file game and the other game that their budgets show to be the heaviest."""
    heaviest = [max(games, key=budget.weight) for games in (ONE_FILE, IN_FOLDERS)]
    if part == "evening":
        return list(dict.fromkeys([*EVENINGS, *heaviest]))
    return heaviest[:1] if part == "log" else heaviest


def run(jobs: list[tuple[str, Job]], soaked: list[str], soak_actions: int) -> report.Report:
    outcome = report.Report()
    with ProcessPoolExecutor() as pool:
        playing = [(part, job.game, pool.submit(PARTS[part], job)) for part, job in jobs]
        soaking = pool.submit(soak, soaked, soak_actions) if soaked else None
        for part, game, future in progress(playing, "Benchmark"):
            try:
                result = future.result()
                outcome.results.setdefault(part, {})[game] = result
                outcome.crashes += [f"{part}, {game}, {crash}" for crash in result.crashes]
            except (measure.Crash, tables.StrayTurn) as crash:
                outcome.crashes.append(f"{part}, {game}, {crash}")
        outcome.soak = soaking.result() if soaking else []
    return outcome


def profile(part: str, job: Job, what: str) -> None:
    if what == "start":
        pico = measure.Session(job.image, tables.after_evenings(job.game)).pico
        profiler = Profiler(pico)
        profiler.print([(pico.now, pico.now + measure.power_on(pico)[0])])
        return
    profilers: list[Profiler] = []
    job = replace(job, on_start=lambda session: profilers.append(Profiler(session.pico)))
    result = PARTS[part](job)
    profilers[0].print([(press.edge, press.edge + press.gm) for press in PROFILED[what](result)])


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m zontorn_dev.bench",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    known = [*PARTS, "soak"]
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(known))
    parser.add_argument("--game", action="append", choices=GAMES, help="may be given again")
    parser.add_argument("--keys", type=int, default=RANDOM_KEYS, help="how many random ones in all")
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--profile", choices=[*PROFILED, "start"])
    args = parser.parse_args()
    parts = args.parts or (QUICK_PARTS if args.quick else known)
    if unknown := set(parts) - set(known):
        parser.error(f"there is no part called {min(unknown)}: choose from {', '.join(known)}")
    if args.profile and parts[0] not in ("evening", "crowd"):
        parser.error("only an evening or a crowd can be profiled")
    if not os.environ.get("ZONTORN_PICO_UF2"):
        parser.error("set ZONTORN_PICO_UF2 to the Pico's image from micropython.org")
    if "soak" in parts and not args.profile and not shutil.which("micropython"):
        parser.error("the soak needs MicroPython's unix port, `micropython`, on PATH")

    image = build_image(stock.obtain(None), firmware.firmware_files())
    games, turns = (
        args.game or (GAMES[:1] if args.quick else None),
        QUICK_TURNS if args.quick else None,
    )
    if args.profile:
        profile(parts[0], Job(image, (games or GAMES)[0], turns, args.keys), args.profile)
        return 0
    jobs = []
    for part in [part for part in PARTS if part in parts]:
        chosen = games or usual_games(part)
        keys = math.ceil(args.keys / len(chosen))
        jobs += [(part, Job(image, game, turns, keys)) for game in chosen]
    soaked = list(games or GAMES) * ("soak" in parts)
    outcome = run(jobs, soaked, QUICK_ACTIONS if args.quick else SOAK_ACTIONS)
    print("\n".join(outcome.lines()))
    return 0 if all(row.met for row in outcome.rows()) else 1


if __name__ == "__main__":
    sys.exit(main())
