"""Reading a campaign's log: the entries that wait to be sealed, and a row of segments."""

from __future__ import annotations

import json
from array import array
from typing import TYPE_CHECKING

from zontorn.store.disk import segment_index, segments_of
from zontorn.store.segment import END, FURTHER, Segment, read_segment

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.core.types import Entry
    from zontorn.store import Store
    from zontorn.store.state import Campaign

    Words = list[tuple[bytes, array[int]]]  # each row, and where its commas are


def read_log(store: Store, slot: int | None = None, skip: int = 0) -> Iterator[Entry]:
    """Of a campaign, by default the one in play, newest first, less `skip` entries."""
    campaign = _campaign_in(store, slot or store.slot or 0)
    if not campaign:
        return
    waiting, (_, last, count) = campaign.unsealed[::-1], campaign.log
    try:
        indexes = expected_segments(store, campaign)
    except OSError:
        indexes = range(0)
    yield from map(json.loads, waiting[skip:])
    skip -= len(waiting)
    for index in reversed(indexes):
        segment = read_segment(store, campaign.slot, index)
        if index == last:
            segment.shorten(count)
        if skip < segment.count:
            segment.shorten(segment.count - skip)
            skip = 0
            yield from unpack(segment)
        else:
            skip -= segment.count


def expected_segments(store: Store, campaign: Campaign) -> range:
    """Those that should be there. The oldest may have been pruned."""
    first, last, count = campaign.log
    end = last + 1 if count else last
    oldest = store.device.oldest.get(campaign.slot)
    if oldest is None:  # it is not recorded yet, so go by the files
        indexes = map(segment_index, segments_of(store.files.names(), campaign.slot))
        oldest = min([end] + [index for index in indexes if index >= first])
    return range(max(first, oldest), end)


def pruned_entries(store: Store, slot: int) -> int | None:
    """How many came before the oldest that is left. None if none did, and 0 if nobody counted."""
    campaign = _campaign_in(store, slot)
    if campaign and expected_segments(store, campaign).start > campaign.log[0]:
        return store.device.pruned.get(slot, 0)
    return None


def unpack(segment: Segment) -> Iterator[Entry]:
    """Its entries, newest first."""
    words = [(row, _commas(row)) for row in segment.words]  # a list of the words would be large
    for row in reversed(segment.codes):
        for codes in reversed(row.split(END)[:-1]):
            yield _entry(words, codes)


def _campaign_in(store: Store, slot: int) -> Campaign | None:
    if slot in store.loaded:
        return store.loaded[slot]
    from zontorn.store.recovery import salvage  # the log on the tower needs none

    return salvage(store.files, slot)[0]


def _commas(row: bytes) -> array[int]:
    commas = array("H", [0])
    for _ in range(row.count(b",") - 1):
        commas.append(row.find(b",", commas[-1] + 1))
    return commas


def _entry(words: Words, codes: bytes) -> Entry:
    parts, index = [], -1
    known: dict[int, bytes] = {}
    for code in codes:
        if code == FURTHER:
            index += 254
            continue
        index += code
        if index not in known:
            known[index] = _word(words, index)
        parts.append(known[index])
        index = -1
    entry: Entry = json.loads(b",".join(parts))
    return entry


def _word(words: Words, index: int) -> bytes:
    for row, commas in words:
        if index < len(commas) - 1:
            return row[commas[index] + 1 : commas[index + 1]]
        index -= len(commas) - 1
    raise IndexError
