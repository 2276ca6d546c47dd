#!/usr/bin/env python3
"""real_test.py xterm|kitty PROGRAM: a real terminal shows the board, and keeps no scrap of it."""
import shlex
import sys

import x_terminal


def is_board(size, pixels):
    """Much of the window is wood, in many shades. The shell's text is grey."""
    warm = [(blue, green, red) for blue, green, red
            in zip(pixels[0::28], pixels[1::28], pixels[2::28]) if red > blue + 20]
    return len(warm) > size[0] * size[1] / 7 / 8 and len(set(warm)) > 60


def is_shell(_, pixels):
    return all(abs(red - blue) < 20 for blue, red in zip(pixels[0::4], pixels[2::4])
               ) and any(pixels[0::4])


terminal, program = sys.argv[1:]
if missing := x_terminal.missing_programs(terminal):
    print("Skipped: no", ", ".join(missing))
    sys.exit()

with x_terminal.window(terminal, 80, 24, ["bash", "--norc", "--noprofile"]) as window:
    window.wait_until("the prompt", is_shell)
    window.type(f"{shlex.quote(program)} dama\r")
    board = window.wait_until("the board", is_board)

    def wait_for_the_board(after):
        window.wait_until(f"the same board after {after}", lambda *look: look == board)

    window.type("m")
    window.wait_until("the menu", lambda *look: look != board)
    window.press("Escape")
    wait_for_the_board("a dialog")

    window.resize(1100, 700)
    window.wait_until("a larger board", is_board)
    window.resize(*board[0])
    wait_for_the_board("resizing")

    window.press("ctrl+z")
    window.wait_until("the shell after Ctrl-Z", is_shell)
    window.type("fg\r")
    wait_for_the_board("fg")

    window.type("q")
    window.wait_until("the shell after quitting", is_shell)
