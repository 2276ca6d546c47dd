#!/usr/bin/env python3
"""Makes the pictures in this folder again, from build/tavli running in tmux.

With a size, as in `make.py 200x55`, it writes both boards at that size to the current folder.
"""
import pathlib
import subprocess
import sys
import tempfile
import time

sys.dont_write_bytecode = True
from terminal_png import render

HERE = pathlib.Path(__file__).resolve().parent
PROGRAM = HERE.parent.parent / "build" / "tavli"
NAMES = ["--white", "Eleni", "--black", "Nikos"]

# The arguments, then the moves that are typed. An empty move is Enter, which picks a piece up.
SCENES = {
    "dama": (["dama"], "e3f4,f6g5,f2e3,b6a5,g3h4,c7b6,h4f6,g7g3,h2f4,h8g7,f4g5,h6f4,e3g5,g7h6"),
    "fevga": (["fevga", "--seed", "5", "--match", "5"],
              "24/14,24/16,14/8 24/23,24/14,23/19 24/21,24/21,19/15 24/22,14/11 24/22,"
              "24/19 15/11,24/18 21/18,24/20 11/9,18/14 24/22,24/18 22/17,24/15,"
              "24/20 19/7,15/7,20/9,22/17(2) 16/11 7/2,21/11,11/7,"),
}


def picture(arguments, moves, columns, rows):
    with tempfile.TemporaryDirectory() as home:
        def tmux(*words):
            command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{home}/socket", *words]
            return subprocess.run(command, check=True, capture_output=True, text=True).stdout

        tmux("new-session", "-d", "-x", str(columns), "-y", str(rows), "env", "-i", f"HOME={home}",
             "LANG=C.UTF-8", "TERM=screen-256color", PROGRAM, *arguments, *NAMES)
        time.sleep(1)
        keys = "".join(f"/{move}\r" if move else "\r" for move in moves.split(","))
        tmux("send-keys", "-l", keys)
        time.sleep(2)
        capture = tmux("capture-pane", "-p", "-e", "-N")
        tmux("kill-server")
    return render(capture, columns, rows)


size = sys.argv[1] if len(sys.argv) > 1 else None
for name, scene in SCENES.items():
    image = picture(*scene, *map(int, (size or "120x40").split("x")))
    image.quantize().save(f"{name}-{size}.png" if size else HERE / f"{name}.png", optimize=True)
