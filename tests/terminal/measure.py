#!/usr/bin/env python3
"""Measures the screen's costs on a pseudo-terminal, for docs/playing.md. It needs Linux."""
import fcntl
import os
import pathlib
import pty
import re
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time

PROGRAM = pathlib.Path(__file__).resolve().parents[2] / "build" / "tavli"
FEVGA_MIDGAME = "W:W24x7,20x2,18,17,11,9x2,7:B24x8,18,17x2,14,11,7,2"


class Run:
    def __init__(self, home, arguments):
        self.terminal, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        environment = {"HOME": home, "LANG": "C.UTF-8", "TERM": "xterm-256color"}
        started = time.perf_counter()
        self.process = subprocess.Popen([PROGRAM, *arguments], stdin=inner, stdout=inner,
                                        env=environment)
        os.close(inner)
        shown = b""
        while b"quit" not in shown:
            shown += os.read(self.terminal, 65536)
        self.first_frame = 1000 * (time.perf_counter() - started)

    def bytes_after(self, keys):
        os.write(self.terminal, keys)
        count = 0
        while select.select([self.terminal], [], [], 0.1)[0]:
            count += len(os.read(self.terminal, 65536))
        return count

    def status(self, name):
        text = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"^{name}:\s*(\d+)", text, re.M)[1])

    def end(self):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


with tempfile.TemporaryDirectory() as home:
    for arguments in [], ["dama"], ["dama", "--size", "10"], \
            ["fevga", "--seed", "5", "--position", FEVGA_MIDGAME]:
        frames = []
        for _ in range(21):
            run = Run(home, arguments)
            frames.append(run.first_frame)
            run.end()
        run = Run(home, arguments)
        run.bytes_after(b"")
        steps = [run.bytes_after(b"\t") for _ in range(10)]
        before = run.status("voluntary_ctxt_switches")
        time.sleep(3)
        wakes = run.status("voluntary_ctxt_switches") - before
        if arguments:
            run.bytes_after(b"\r" * 60)
        print(f"{' '.join(arguments[:3]) or 'menu':16} first frame {statistics.median(frames):.1f} ms, "
              f"cursor step at most {max(steps)} bytes, {wakes} wake-ups in 3 s, "
              f"{run.status('VmHWM') / 1024:.1f} MB")
        run.end()
