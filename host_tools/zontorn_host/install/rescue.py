"""Picks Zontorn's saved files out of the remains of a filesystem.

A file counts only if its own checksum is right, and of several versions the latest wins.
"""

import json
import re
import zlib
from collections import Counter

from zontorn.store import SLOTS
from zontorn.store.disk import files_of, pages_of
from zontorn.store.state import checkpoint_names
from zontorn_host.install import remains
from zontorn_host.install.filesystem import Files
from zontorn_host.install.layout import Layout
from zontorn_host.saved.copy import SAVED_NAME

CHECKPOINT = re.compile(rb'zontorn .*\n\[\d+, ?\d+, ?"[ab]"')


def saved_files(flash: bytes, layout: Layout) -> Files:
    """By their names in the data folder."""
    # A file's place counts from where the filesystem began, so only the right guess finds many.
    guesses = (flash[start:] for start in (layout.boot, layout.radio, layout.data.start))
    image = max(guesses, key=lambda image: sum(bool(file.place) for file in _sound_files(image)))
    oldest_first = sorted(_sound_files(image), key=lambda file: _recency(file.content))
    latest = {file.name: file for file in oldest_first}.values()
    # A pruned segment's block may since have gone to another one of just the same size.
    claims = Counter(file.place for file in latest if file.place and file.name.startswith("log"))
    files = {file.name: file.content for file in latest if claims[file.place] < 2}
    texts = remains.unlisted_texts(image)
    _adopt(files, [text for text in texts if CHECKPOINT.match(text) and _has_checksum(text)])
    return files


def _sound_files(image: bytes) -> list[remains.Found]:
    return [file for file in remains.listed_files(image) if _is_sound(file.name, file.content)]


def _adopt(files: Files, checkpoints: list[bytes]) -> None:
    """Give a slot to each group that has a checkpoint, though no folder lists it any more."""
    named = {name: content for name, content in files.items() if name.startswith("campaign")}
    free = [s for s in range(1, SLOTS + 1) if not any(f"campaign{s}" in name for name in named)]
    groups = set(map(_group, named.values()))
    homeless = []
    for checkpoint in sorted(checkpoints, key=_recency, reverse=True):
        if _group(checkpoint) not in groups:
            groups.add(_group(checkpoint))
            own = [slot for slot in free if _journal_leads_to(checkpoint, files, slot)]
            if len(own) == 1:
                free.remove(own[0])
                files[checkpoint_names(own[0])[0]] = checkpoint
            else:
                homeless.append(checkpoint)
    for slot, checkpoint in zip(free, homeless, strict=False):
        for name in files_of(list(files), slot):  # they may be another campaign's
            del files[name]
        files[checkpoint_names(slot)[0]] = checkpoint


def _group(checkpoint: bytes) -> str:
    state = json.loads(checkpoint.split(b"\n")[1])[4]
    return repr((state["game"], state["names"]))


def _journal_leads_to(checkpoint: bytes, files: Files, slot: int) -> bool:
    _, number, _ = _recency(checkpoint)
    last_record = re.compile(rb"^\w+ %d " % (number - 1), re.MULTILINE)
    return any(last_record.search(files[page]) for page in pages_of(list(files), slot))


def _is_sound(name: str, content: bytes) -> bool:
    if not SAVED_NAME.fullmatch(name) or name.startswith("kept"):
        return False
    if name.startswith("journal"):  # the store checks each of its lines
        return bool(re.match(rb"[0-9a-f]+ \d+ ", content))
    is_of_its_kind = name.startswith("campaign") == bool(CHECKPOINT.match(content))
    return is_of_its_kind and _has_checksum(content)


def _has_checksum(content: bytes) -> bool:
    head, _, rest = content.partition(b"\n")
    return head.startswith(b"zontorn ") and head.endswith(b"%08x" % zlib.crc32(rest))


def _recency(content: bytes) -> tuple[int, int, int]:
    """After its checksum a file has the epoch, a record's number or both. Then it only grows."""
    numbers = re.match(rb"(?:zontorn .*\n|\w+ )\[?(\d*),? ?(\d*)", content)
    assert numbers
    return int(numbers[1] or 0), int(numbers[2] or 0), len(content)
