"""The whole way from the seed to the table, on a board whose entropy is dead."""

from zontorn.campaigns import Campaigns
from zontorn.store.log import read_log
from zontorn_host.virtual.files import MemoryFiles

DEAD = bytes(32)


def handful(table):
    return table.throw(12, 20)


def test_undo_gives_new_dice():
    table = Campaigns(MemoryFiles(), DEAD).table
    seen = set()
    for _ in range(20):
        seen.add(tuple(table.do(handful)[1]))
        table.undo()
    assert len(seen) == 20


def test_pulling_the_plug_gives_new_dice_and_keeps_the_old_ones():
    files = MemoryFiles()
    seen = [Campaigns(files, DEAD).table.do(handful)[1] for _ in range(20)]
    assert len(set(map(tuple, seen))) == 20
    assert [entry[1] for entry in read_log(Campaigns(files, DEAD).store)] == seen[::-1]
