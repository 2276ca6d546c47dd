#!/usr/bin/env python3
"""Takes the pictures in this folder again, from build/tavli in a real kitty.

`make.py xterm 200x55` takes them in that terminal and at that size, into the current folder.
It needs Xvfb, xdotool, xwd, ImageMagick and DejaVu Sans Mono.
"""
import pathlib
import subprocess
import sys

HERE = pathlib.Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parents[1] / "tests" / "terminal"))
import x_terminal

PROGRAM = HERE.parents[1] / "build" / "tavli"
NAMES = ["--white", "Eleni", "--black", "Nikos"]

# The arguments, then the moves that are typed. An empty move is Enter, which picks a piece up.
SCENES = {
    "dama": (["dama"], "e3f4,f6g5,f2e3,b6a5,g3h4,c7b6,h4f6,g7g3,h2f4,h8g7,f4g5,h6f4,e3g5,g7h6"),
    "fevga": (["fevga", "--seed", "5", "--match", "5"],
              "24/14,24/16,14/8 24/23,24/14,23/19 24/21,24/21,19/15 24/22,14/11 24/22,"
              "24/19 15/11,24/18 21/18,24/20 11/9,18/14 24/22,24/18 22/17,24/15,"
              "24/20 19/7,15/7,20/9,22/17(2) 16/11 7/2,21/11,11/7,"),
}
SCENES["cells"] = (SCENES["dama"][0] + ["--graphics", "off"], SCENES["dama"][1])

terminal, size = sys.argv[1:] or ("kitty", "120x40")
if missing := x_terminal.missing_programs(terminal) + x_terminal.missing_programs("convert"):
    sys.exit(f"{missing[0]} is not installed")

for name, (arguments, moves) in SCENES.items():
    program = [PROGRAM, *arguments, *NAMES]
    with x_terminal.window(terminal, *map(int, size.split("x")), program) as window:
        window.wait_until("the board", lambda _, pixels: len(set(pixels)) > 20)
        window.type("".join(f"/{move}\r" if move else "\r" for move in moves.split(",")))
        (width, height), pixels = window.wait_until("the last move")
    file = f"{name}-{terminal}-{size}.png" if sys.argv[1:] else HERE / f"{name}.png"
    subprocess.run(["convert", "-size", f"{width}x{height}", "-depth", "8", "bgra:-", "-alpha", "off",
                    "-strip", "-quality", "95", f"png24:{file}"], input=pixels, check=True)
