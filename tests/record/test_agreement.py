"""For random evenings, the report's successes, owners and pools are the table's own.

The books below are kept from the table's state after each action, and never from its log.
"""

import copy
import random
from collections import Counter

import pytest

from zontorn.core import tracker
from zontorn.games import GAMES, ONE_FILE
from zontorn.games.highscifi import rules as scifi
from zontorn.games.impuls import rules as d20
from zontorn.games.kellarirotat.rules import Character
from zontorn.games.noll import rules as noll
from zontorn.notation import recall
from zontorn.ui import texts
from zontorn_host.record import history, page
from zontorn_host.record.evening import evening_of
from zontorn_host.record.findings import SUCCESSES
from zontorn_host.script.harness import Harness
from zontorn_host.virtual.board import VirtualBoard

# In a line, @ is a player, & anybody or the GM, # a small number and ? a name never used before.
# A line that begins a roll is marked with !.
EVERY_GAME = """
    add ?; add ?; remove @; rename @ ?; absent @; present @; present @; loose 2d6
    undo; undo; undo; undo
    track Mood min=-# step=-1; give Mood #; track grit each=yes value=#; give @.grit -1
"""
NOLL = """
    !roll & zone=# target=1#; !roll & bonus=# target=1#; !roll @ zone=# helpers=@:1; !roll &
    !roll & target=9 secret=yes; !advance @ robot bonus=#; oppose & zone=#; oppose & even=yes
    buyoff & 1; buyoff & 1; buyoff & 1; trait &; trait &; reroll group; reroll gm; judge 1#
    judge 8 secret=no; fix seat=&; fix seat=&; fix bonus=#; give @ #; give @ #; give gm #
    award @ feat; zonewins; trust @ @ 3; donate @ @ 1
"""
LINES = {
    "noll": NOLL,
    "noll+impuls": NOLL,
    "impuls": """
        !roll & bonus=# target=1#; !roll & adv=# target=1#,9; !roll & dis=1; !retry &
        !roll & target=9 secret=yes; !damage & #d6; !grouproll target=1# bonuses=#,#
        !grouproll target=1# bonuses=#,# adv=0,# rollers=@,&; reroll gm roller=#
        reroll group; reroll gm; reroll gm; halve; judge 1#; judge 8 secret=no; fix seat=&
        fix seat=&; fix bonus=#; give impuls #; counter @ life 1#; adjust @ life -#; rest
    """,
    "highscifi": """
        !roll & pool=#; !roll & pool=6 mod=-#; !roll & pool=1 mod=-#; !initiative & pool=5
        !hack @ pool=5 system=#; !survive @ wounds=#; oppose & pool=#; oppose & pool=6
        fix seat=&; fix seat=&; fix seat=&; damage & weapon=#; minor; turn
    """,
    "kellarirotat": """
        hurt @ stun; hurt @ stun; hurt @ lethal; shoot @ snap at=@; blow @ @; attack @ @
        exchange @; exchange @; mend @; mend @; restore @; sheet @ armour=#; stabilise @
    """,
    "free": """
        !roll & #d6; !roll & d20+#; !roll gm d%; !roll & d20+#>=1#; !roll & 3d6<=1#; !roll & 4dF
        !roll d66; fix seat=&; fix bonus=#; judge #; judge none
        give A #; give A -#; give B #; counter 2 cap=4
    """,
    "yearzero": "!roll & base=# gear=#; !roll @ base=# skill=-1; push; push; fix seat=&; give @ #",
    "2d20": """
        !roll & target=1#; !roll & target=9 extra=1 pay=threat; !roll @ target=1# extra=#
        fix seat=&; fix difficulty=#; scene; give momentum #
    """,
    "duality": "!roll & target=1#; !roll @ target=1# adv=1; fix seat=&; fix bonus=#; give fear -#",
    "blades": "!roll & pool=#; !roll @ pool=# push=yes; !resist @ pool=#; fix seat=&; give @ #",
    "fate": """
        !roll & target=#; invoke; invoke reroll=yes; fix seat=&; fix bonus=#; scene; give @ #
        give gm #
    """,
    "wilddie": "!roll & die=8; !roll @ die=4 bonus=-#; reroll; fix seat=&; give @ #; give gm #",
    "bands": "!roll & bonus=#; !roll @; fix seat=&; fix bonus=-#; give @ #",
    "fifth": "!roll & target=1#; !attack @ adv=1; !damage & die=6; inspire; fix seat=&; give @ 1",
}


def noll_sides(packed):
    roll = noll.Roll.unpack(packed)
    judged = roll.opposed() or (roll.target is not None and not roll.secret)
    return [(side.seat(), judged and roll.success(at)) for at, side in enumerate(roll.sides)]


def d20_sides(packed):
    roll = d20.unpack(packed)
    if isinstance(roll, d20.Group):
        judged = not roll.secret
        return [(seat, judged and hit) for seat, hit in zip(roll.seats, roll.hits(), strict=False)]
    judged = isinstance(roll, d20.Check) and roll.targets and not roll.secret
    return [(roll.seat, bool(judged and roll.success()))]


def scifi_sides(packed):
    roll = scifi.unpack(packed)
    if isinstance(roll, scifi.Hit):
        return None
    return [(side.seat * (side.seat < scifi.FIRST_FOE), side.successes()) for side in roll.sides]


def free_sides(packed):
    notation, _, total, seat, _ = packed
    margin = recall(notation).margin(total)
    return [(seat, margin is not None and margin >= 0)]


SIDES = {  # (seat, successes) for each side of the open roll
    "noll": noll_sides,
    "impuls": d20_sides,
    "highscifi": scifi_sides,
    "free": free_sides,
} | dict.fromkeys(ONE_FILE, lambda packed: [(packed[0][0], bool(packed[0][3][1]))])


class Books:
    """One game session. A person goes by the name that they sat down with."""

    def __init__(self, table, seated):
        self.seated = dict(seated)
        self.names = {"GM": "GM", None: "The table"}
        self.rolls = []
        self.pools = {}
        self.moved = set()
        self.follow(table, begins=False)

    def follow(self, table, begins):
        self.seated = {seat: self.seated.get(seat, table.name(seat)) for seat in table.players()}
        self.names |= {person: table.name(seat) for seat, person in self.seated.items()}
        people = self.seated | {0: "GM", None: None}
        self.rolls += [[]] * begins
        packed = table.state.get("open")
        if packed and (sides := SIDES[table.game.folder](packed)):
            self.rolls[-1] = [(people[seat], successes) for seat, successes in sides]
        for seat, person in people.items():
            for pool, count in pools_of(table, seat or 0).items():
                key = person or "GM", pool
                if self.pools.setdefault(key, count) != count:
                    self.moved.add(key)
                self.pools[key] = count

    def successes(self):
        counts = Counter()
        for person, successes in (side for roll in self.rolls for side in roll):
            counts[self.names[person]] += successes
        return dict(counts)


def pools_of(table, seat):
    counts = {}
    if seat and table.game.name == "kellarirotat":
        one = Character(table, seat, 0)
        counts = {"kr_stun": one.stun, "kr_lethal": one.lethal, "kr_armour": one.armour}
        counts = {f"{kind}:{seat}": count for kind, count in counts.items()}
    keys = [pool for _, pool in tracker.pools(table)] + [f"life:{seat}"]
    own = [key for key in keys if int(key.partition(":")[2] or 0) == seat]
    return {key: table.state.get(key, 0) for key in own} | counts


def play_evenings(tower, game, dice):
    """The books of each game session."""
    lines = [line.strip() for line in (EVERY_GAME + LINES[game]).replace("\n", ";").split(";")]
    lines, newcomers = list(filter(None, lines)), (f"N{number}" for number in range(999))
    table = tower.ui.table
    past = [[Books(table, {})]]  # as they stood after each action that stands
    for count in range(1, 200):
        players = [table.name(seat) for seat in table.players()]
        blanks = {"@": players, "&": [*players, "gm"], "#": "123", "?": [next(newcomers)]}
        line = dice.choice(lines) if count % 80 else "session"
        line = "".join(dice.choice(blanks.get(char, char)) for char in line)
        (answer,) = tower.run([line.removeprefix("!")])
        if not answer["ok"]:
            continue
        if line == "undo":
            past.pop()
            continue
        *earlier, books = past[-1]
        if line == "session":
            past.append([*earlier, books, Books(table, books.seated)])
        else:
            past.append([*earlier, copy.deepcopy(books)])
            past[-1][-1].follow(table, line.startswith("!"))
    return past[-1]


@pytest.mark.parametrize(
    ("game", "seed"),
    [(game, seed) for game in LINES for seed in range(1 if game in ONE_FILE else 4)],
)
def test_the_report_agrees_with_the_table(game, seed):
    tower = Harness(VirtualBoard(None, seed, ("ssd1306", None)))
    assert next(tower.run([f"new {game} players=Anna,Bo,Cy"]))["ok"]
    sessions = play_evenings(tower, game, random.Random(seed))
    store = tower.ui.campaigns.store
    campaign = history.read(store, store.slot, tower.ui.table.ledger.state, "memory")
    texts.use("en")
    for session, books in enumerate(sessions, 1):
        evening = evening_of(campaign, session)
        assert books.successes() == {
            evening.names[luck.owner]: luck.tallies.get(SUCCESSES, (0,))[0]
            for luck in evening.lucks
            if luck.ranks
        }
        reported = {(evening.names[it.owner], it.pool): it.counts[-1] for it in evening.courses}
        kept = {(books.names[person], pool): count for (person, pool), count in books.pools.items()}
        assert reported.items() <= kept.items()
        assert {(books.names[person], pool) for person, pool in books.moved} <= reported.keys()
        assert f"Game session {session}" in page.render(campaign, session)
    table = tower.ui.table
    assert {pool for _, pool in table.game.pools(table)} <= {pool for _, pool in reported}
    assert any(books.moved or books.rolls for books in sessions)


def test_every_game_is_played():
    assert LINES.keys() == set(GAMES)
