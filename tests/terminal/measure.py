#!/usr/bin/env python3
"""measure.py [PROGRAM [COLUMNSxROWS]]: the screen's costs, for docs/terminals.md. It needs Linux.

The program runs on a pseudo-terminal with cells of 10x20 pixels, which answers at once and draws
nothing. At the usual size the board has 1000x700 pixels to fill.
Times are medians, by the clock and, in brackets, by the program's own CPU time.
"""
import fcntl
import os
import pathlib
import pty
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
from statistics import median
from time import perf_counter, sleep

PROGRAM = sys.argv[1] if sys.argv[1:] else pathlib.Path(__file__).parents[2] / "build" / "tavli"
COLUMNS, ROWS = map(int, (sys.argv[2] if sys.argv[2:] else "148x39").split("x"))
IDENTITIES = {"cells": b"\x1b[?62c", "kitty": b"\x1b_Gi=31;OK\x1b\\\x1b[?62c", "sixel": b"\x1b[?62;4c"}
FEVGA_MIDGAME = "W:W24x7,20x2,18,17,11,9x2,7:B24x8,18,17x2,14,11,7,2"
# The arguments, and the keys that make a move.
GAMES = {"Dama": (["dama"], b"c3d4\r"),
         "Fevga": (["fevga", "--seed", "5", "--position", FEVGA_MIDGAME], b"\r\r")}
FRAME_END = b"\x1b[?2026l"
SLOW_LINK = 100_000


class Run:
    def __init__(self, protocol, arguments):
        self.home = tempfile.TemporaryDirectory()
        self.identity = IDENTITIES[protocol]
        self.terminal, inner = pty.openpty()
        window = struct.pack("HHHH", ROWS, COLUMNS, 10 * COLUMNS, 20 * ROWS)
        fcntl.ioctl(inner, termios.TIOCSWINSZ, window)
        environment = {"HOME": self.home.name, "LANG": "C.UTF-8", "TERM": "xterm-256color",
                       "COLORTERM": "truecolor"}
        self.started = perf_counter()
        self.process = subprocess.Popen([PROGRAM, *arguments], stdin=inner, stdout=inner,
                                        env=environment)
        os.close(inner)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)
        self.home.cleanup()

    def output(self, keys=b"", rate=float("inf"), quiet=0.25):
        """Each piece of output until all is quiet, with when a link of that rate delivers it."""
        start = delivered = perf_counter()
        os.write(self.terminal, keys)
        pieces, receipts, tail = [], [], b""
        while True:
            limit = max(0, receipts[0] - perf_counter()) if receipts else quiet
            if select.select([self.terminal], [], [], limit)[0]:
                piece = os.read(self.terminal, 1 << 16)
                delivered = max(delivered, perf_counter()) + len(piece) / rate
                pieces.append((delivered - start, piece))
                receipts += [delivered] * (tail[-3:] + piece).count(b"\x1b[5n")
                if b"\x1b[c" in piece:
                    os.write(self.terminal, self.identity)
                tail = piece
            elif receipts:
                receipts.pop(0)
                os.write(self.terminal, b"\x1b[0n")
            else:
                return pieces

    def cpu(self):
        return int(pathlib.Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e6

    def status(self, name):
        text = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"^{name}:\s*(\d+)", text, re.M)[1])


def kilobytes(pieces):
    return sum(len(piece) for _, piece in pieces) / 1000


def first_frame(protocol, arguments):
    samples = []
    for _ in range(9):
        with Run(protocol, arguments) as run:
            before = perf_counter() - run.started
            pieces = run.output()
            samples.append((1000 * (before + pieces[-1][0]), run.cpu(), kilobytes(pieces)))
    return "first frame {:.1f} ms ({:.1f}), {:.0f} kB".format(*map(median, zip(*samples)))


def cursor_step(run):
    samples = []
    for _ in range(15):
        before = run.cpu()
        pieces = run.output(b"\t", quiet=0.1)
        samples.append((1000 * pieces[-1][0], run.cpu() - before, kilobytes(pieces)))
    times, cpu, sizes = zip(*samples)
    return f"cursor step {median(times):.1f} ms ({median(cpu):.1f}), at most {max(sizes):.1f} kB"


def animation(protocol, arguments, keys, rate):
    with Run(protocol, arguments) as run:
        run.output()
        before = run.cpu()
        pieces = run.output(keys, rate)
        ends = [time for time, piece in pieces if protocol == "cells" or FRAME_END in piece]
        gaps = [later - earlier for earlier, later in zip(ends, ends[1:]) if later - earlier > 0.002]
        frames = len(gaps) + 1
        return (f"{frames} frames in {ends[-1]:.2f} s, {1 / median(gaps or [1]):.0f} a second, "
                f"({(run.cpu() - before) / frames:.1f} ms) and {kilobytes(pieces) / frames:.1f} kB each")


def idle(run):
    before = run.status("voluntary_ctxt_switches")
    sleep(2)
    return f"{run.status('voluntary_ctxt_switches') - before} wake-ups in 2 s"


print(f"{10 * COLUMNS}x{20 * ROWS} pixels, load {os.getloadavg()[0]:.1f}")
for protocol in IDENTITIES:
    for game, (arguments, keys) in GAMES.items():
        print(f"{game} in {protocol}:\n  {first_frame(protocol, arguments)}")
        with Run(protocol, arguments) as run:
            run.output()
            print(f"  {cursor_step(run)}\n  {idle(run)}")
            for _ in range(20):
                run.output(b"\r", quiet=0.05)
            print(f"  memory {run.status('VmHWM') / 1000:.1f} MB")
        print(f"  a move: {animation(protocol, arguments, keys, float('inf'))}")
        print(f"  at {SLOW_LINK // 1000} kB/s: {animation(protocol, arguments, keys, SLOW_LINK)}")
