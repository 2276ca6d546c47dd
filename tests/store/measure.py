#!/usr/bin/env python3
"""Measures the figures of docs/saves.md, in CPU time: measure.py PATH_TO_TAVLI"""

import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

NAMES = ["Anna", "Nikos", "Ελένη", "Zoe", "Petros", "Μαρία", "Kostas"]


def run(home, words, lines=""):
    """The CPU seconds that the program takes, with its saves in home/tavli."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CONFIG", "CACHE")}
    subprocess.run([sys.argv[1], "--lang=en", *words.split()], input=lines.encode(),
                   env=os.environ | folders, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def median(*call):
    return statistics.median(run(*call) for _ in range(9))


def played_games(home, game):
    """The games of a match that the computer plays to 3 points."""
    run(home, f"{game} --plain --match 3 --white computer:1 --black computer:1")
    [save] = (home / "tavli").glob("*.pdn")
    return re.split(r"(?=\[TavliFormat)", save.read_text())[1:]


def between_people(games, number):
    first, second = NAMES[number % 7], NAMES[(number + 1 + number % 5) % 7]
    text = ""
    for game in games:
        pair = (first, second) if '[FirstPlayer "white"]' in game else (second, first)
        for colour, name in zip(("White", "Black"), pair):
            game = re.sub(rf'\[{colour} "Tavli"\]\n.*', f'[{colour} "{name}"]', game)
        text += game
    return text


def fill(home, saves):
    (home / "tavli").mkdir(parents=True)
    for number, text in enumerate(saves):
        (home / "tavli" / f"{number}.pdn").write_text(text)


def series(games, length, number=0):
    """An open-ended series that repeats the first two games."""
    rounds = [re.sub(r'Round "\d+"', f'Round "{n + 1}"', games[n % 2]) for n in range(length)]
    text = re.sub(r"\[Match(Length|State) .*\n", "", between_people(rounds, number))
    return re.sub(r'MatchGames "\d+"', f'MatchGames "{length}"', text)


with tempfile.TemporaryDirectory() as scratch:
    root = Path(scratch)
    matches = [played_games(root / game, game) for game in ("dama", "fevga")]
    saves = [series(matches[number % 2], 3 - number % 2, number) for number in range(5000)]
    fill(root / "many", saves)
    games = sum(save.count("[Round") for save in saves)
    print(f"5,000 saves, {games:,} games, {sum(map(len, saves)) / 1e6:.0f} MB")
    print(f"  list: {median(root / 'many', '--plain', 'saves all'):.2f} s")
    print(f"  records: {median(root / 'many', 'stats --tsv'):.2f} s")
    for length in (30, 300):
        home = root / str(length)
        fill(home, [series(matches[0], length)])
        # Each undo and each redo is saved as a turn is. The last game's end is left out.
        resume, start = "resume --plain --quiet", "undo\n"
        turns = median(home, resume, start + "undo\nredo\n" * 200 + "redo\n")
        idle = median(home, resume, start + "redo\n")
        print(f"a turn in a series of {length} games: {(turns - idle) / 400 * 1000:.2f} ms")
