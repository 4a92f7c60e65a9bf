"""The benchmark's results as tables, beside their targets."""

import math
from statistics import median

from zontorn.games import GAMES

LEAST_ACTIONS = 100
LEAST_HEAP = 80_000
LEAST_PIECE = 5000  # the firmware asks for at most 4.2 KB at once
SOAK_DRIFT = 0.02
SAFE_STACK = 6700  # of 7,936 bytes: the rest is for a key's interrupt


def keys(evening):
    return [press for press in evening.presses if not press.saved]


def rolls(evening):
    return [press for press in evening.presses if press.saved and press.label.endswith("ROLL")]


def percentile(values, share):
    return sorted(values)[math.ceil(share * len(values)) - 1]


def targets(evenings, crowds, rounds):
    """(what, figure, target, met) for each line of the table."""
    main, runs = evenings[GAMES[0]], [*evenings.values(), *crowds.values()]

    def timed(what, ms, floors=None, most=None):
        target = f"≤ {floors} × floor" if floors else f"≤ {most} ms"
        figure = f"{ms:.1f} ms, {ms / main.floor:.2f} ×"
        return what, figure, target, ms <= (most or floors * main.floor)

    key_ms = [press.gm for press in keys(main)]
    roll_ms, both_ms = zip(*((press.gm, press.both) for press in rolls(main)), strict=True)
    yield "actions in the evening", main.actions, "≥ 100", main.actions >= LEAST_ACTIONS
    yield "floor: the bare driver sends one frame", f"{main.floor:.1f} ms", "", True
    yield timed(f"set-up or menu key, median of {len(key_ms)}", median(key_ms), 1.25)
    yield timed("… 99th percentile", percentile(key_ms, 0.99), 2.5)
    yield timed(f"ROLL to the GM's display, median of {len(roll_ms)}", median(roll_ms), 2)
    yield timed("… to both displays, median", median(both_ms), 3)
    yield timed("… 99th percentile", percentile(both_ms, 0.99), most=150)
    pools, both = max(evening.boot for evening in evenings.values())
    yield "power-on to pools shown, slowest game", f"{pools:.0f} ms", "≤ 400 ms", pools <= 400
    yield "… to the GM's display too", f"{both:.0f} ms", "", True
    free = min(min(evening.heap)[0] for evening in evenings.values())
    yield "free heap at its worst, any game", f"{free / 1000:.1f} KB", "≥ 80 KB", free >= LEAST_HEAP
    free = min(min(crowd.heap)[0] for crowd in crowds.values())
    yield "… with screens piled up on a crowded device", f"{free / 1000:.1f} KB", "", True
    piece = min(piece for run in runs for _, piece in run.heap)
    yield "… least in one piece", f"{piece / 1000:.1f} KB", "≥ 5 KB", piece >= LEAST_PIECE
    used, quarter = [used for _, used in rounds], len(rounds) // 4
    drift = median(used[-quarter:]) / median(used[quarter : 2 * quarter]) - 1
    what = f"heap in use over {rounds[-1][0]:,} actions, last quarter against second"
    yield what, f"{drift:+.1%}", f"≤ {SOAK_DRIFT:+.0%}", drift <= SOAK_DRIFT
    stack = max(run.stack for run in runs)
    yield "deepest C stack", f"{stack:,} bytes", f"≤ {SAFE_STACK:,}", stack <= SAFE_STACK
    idle = max(evening.idle for evening in evenings.values())
    yield "processor awake while idle, worst game", f"{idle:.1%}", "≤ 5%", idle <= 0.05


def print_targets(evenings, crowds, rounds):
    """Returns whether all are met."""
    table = list(targets(evenings, crowds, rounds))
    print("\n| | measured | target |\n|---|---|---|")
    for what, figure, target, met in table:
        print(f"| {what} | {figure} | {target}{'' if met else ' **missed**'} |")
    return all(met for *_, met in table)


def print_games(evenings, crowds):
    print("\n| game | actions | key | ROLL | pools shown | free heap | … crowded |")
    print("|---" * 7 + "|")
    for game, evening in evenings.items():
        times = [[press.gm for press in kind(evening)] for kind in (keys, rolls)]
        cells = [f"{median(ms):.0f} ({max(ms):.0f}) ms" for ms in times]
        cells.append(f"{evening.boot[0]:.0f} ms")
        cells += [f"{min(run.heap)[0] / 1000:.1f} KB" for run in (evening, crowds[game])]
        print(f"| `{game}` | {evening.actions} | {' | '.join(cells)} |")
    for game, evening in evenings.items():
        slowest = sorted(evening.presses, key=lambda press: -press.gm)[:8]
        print(f"\nSlowest in {game}:", ", ".join(f"{p.label} ({p.gm:.0f})" for p in slowest))
