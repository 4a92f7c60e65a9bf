"""A store in play, for the tests to spoil and restart."""

import random

from zontorn.store import Store
from zontorn.store.log import read_log
from zontorn.store.slots import create_campaign
from zontorn_dev.store.records import contents, first_state, random_record
from zontorn_host.virtual.files import MemoryFiles


class Game:
    def __init__(self, actions=0, files=None, idle=True):
        self.files = files or MemoryFiles()
        self.random = random.Random(1)
        self.store = Store(self.files)
        self.ledger = create_campaign(self.store, 1, first_state())
        self.log = []  # newest first
        self.states = [contents(self.ledger)]
        self.play(actions, idle)

    def play(self, actions, idle=True):
        for _ in range(actions):
            self.commit(random_record(self.random, self.ledger))
            if idle:
                self.rest()

    def rest(self):
        while self.store.tidy():
            pass

    def commit(self, record):
        self.store.commit(record)
        self.states.append(contents(self.ledger))
        if record[0]:
            self.log.insert(0, record[0])

    def reboot(self):
        self.store = Store(self.files)
        self.ledger = self.store.open(self.store.slot)

    def is_whole(self):
        return contents(self.ledger) == self.states[-1] and list(read_log(self.store)) == self.log

    def names(self, prefix):
        return sorted(name for name in self.files.names() if name.startswith(prefix))

    def kept(self):
        return [self.files.read(name) for name in self.names("kept-")]
