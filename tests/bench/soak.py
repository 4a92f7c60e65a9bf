"""Plays on the unix port's MicroPython, from the built archive, and prints the heap in use.

Each round visits every game's campaign, and the heap is read at the same point of each.
"""

import gc

from evening import begin

from zontorn.store.files import Files
from zontorn_host.script.hands import Hands
from zontorn_host.virtual.board import VirtualBoard

ROUNDS = 20


def play_one_turn(hands, turn):
    """Keys go straight to the shell, and only the last is drawn: ten times as quick."""
    ui = hands.app.ui
    for key, held in turn:
        ui.wake()
        ui.press(key, held)
    ui.home()
    hands.app.step()
    hands.board.advance(1600)
    while not hands.app.step():
        pass


def main(actions, scripts):
    hands = Hands(VirtualBoard(Files("data"), seed=1, panels=(None, None)))
    desk = hands.app.desk
    for place, game in enumerate(scripts, 1):
        begin(hands, game, place)
    done = 0
    for round_ in range(1, ROUNDS + 1):
        for place, game in enumerate(scripts, 1):
            desk.open(place)
            hands.app.ui.take_table()
            campaign, turns = desk.store.loaded[place], scripts[game]
            while done < actions * ((round_ - 1) * len(scripts) + place) // (ROUNDS * len(scripts)):
                before = campaign.number
                for turn in turns:
                    play_one_turn(hands, turn)
                if campaign.number == before:
                    raise ValueError(game + " refuses its whole evening")
                done += campaign.number - before
        hands.app._memory._unload_all_but([])  # or the figure depends on the latest chore
        gc.collect()
        print(done, gc.mem_alloc())
