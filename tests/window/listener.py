"""Plays as the user of a screen reader would: it knows only what AT-SPI says, and finds its own routes.

Its arguments start the game. Run it on a session bus of its own.
"""

import re
import subprocess
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

STEPS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}
NEXT_MOVE = r"Tilt (\w+)\. (\d+) moves? to go"
heard = []


def wait_for(what, attempt):
    end = time.monotonic() + 90
    while time.monotonic() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := attempt():
                return found
        except GLib.Error:  # A node went while it was being read.
            pass
        time.sleep(0.05)
    raise AssertionError(f"never found {what}; heard {heard}")


def below(node):
    for child in filter(None, map(node.get_child_at_index, range(node.get_child_count()))):
        yield child
        yield from below(child)


def find_button(name):
    is_it = lambda node: node.get_name().split(":")[0] == name and node.get_role() == Atspi.Role.PUSH_BUTTON
    return wait_for(name, lambda: next(filter(is_it, below(Atspi.get_desktop(0))), None))


def press_button(name):
    button = find_button(name)
    assert button.get_state_set().contains(Atspi.StateType.ENABLED)
    heard.clear()
    assert button.do_action(0)


def hear(pattern):
    return wait_for(pattern, lambda: re.search(pattern, "\n".join(heard)))


def answer_to(key, pattern):
    heard.clear()
    subprocess.run(["xdotool", "key", key], check=True)
    return hear(pattern)


def read_board():
    rows = int(hear(r"(\d+) rows, \d+ columns")[1])
    while answer_to("i", r"edge|at row")[0] != "edge":
        pass
    board = {}
    for row in range(1, rows + 1):
        runs = [run.split(" × ") + [1] for run in answer_to("u", rf"Row {row}: (.*)\.")[1].split(", ")]
        things = [run[0] for run in runs for _ in range(int(run[1]))]
        board |= {(row, column): thing for column, thing in enumerate(things, 1)}
        answer_to("k", r"edge|at row")
    return board


def shortest_route(board):
    routes = [(cell, []) for cell, thing in board.items() if thing == "red"]
    for start, route in routes:
        for key, (down, right) in STEPS.items():
            cell = start
            while board[cell] != "hole" and board.get(ahead := (cell[0] + down, cell[1] + right), "wall") != "wall":
                cell = ahead
            if board[cell] == "hole":
                return route + [(key, cell)]
            if all(cell != seen for seen, _ in routes):
                routes.append((cell, route + [(key, cell)]))


def play():
    listener = Atspi.EventListener.new(lambda event: heard.append(event.any_data))
    listener.register("object:announcement")
    subprocess.run("xdotool search --sync --onlyvisible --class marble-escape windowfocus --sync".split(), timeout=90)
    for button in ["Play", "Next level", "Next level"]:
        press_button(button)
        for key, (row, column) in shortest_route(read_board()):
            answer_to(key, rf"Red (stops|falls into the hole) at row {row}, column {column}\.")
        hear("3 of 3 stars Perfect!")
    press_button("Menu")
    press_button("Main menu")
    # The menu that is closing has a button "Levels" too.
    find_button("Continue")
    for button in ["Levels", "Good company", "After You"]:
        press_button(button)
    hear(r"\d+ rows")
    answer_to("n", "Let blue stop red")
    answer_to("n", r"Next: .* row \d+, column \d+")
    advice = answer_to("n", NEXT_MOVE)
    while advice[2] != "1":
        advice = answer_to(advice[1].title(), NEXT_MOVE)
    answer_to(advice[1].title(), "3 of 3 stars")


switch_on = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
    "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set", switch_on, None, 0, -1
)
game = subprocess.Popen(sys.argv[1:])
try:
    play()
finally:
    game.kill()
    game.wait()
