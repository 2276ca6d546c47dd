"""A real xterm or kitty on an X server of its own, for real_test.py and the README's pictures."""
import contextlib
import os
import shutil
import struct
import subprocess
import tempfile
import time

FONT = "DejaVu Sans Mono"


def missing_programs(terminal):
    return [name for name in ("Xvfb", "xdotool", "xwd", terminal) if not shutil.which(name)]


def command_for(terminal, columns, rows):
    if terminal == "xterm":
        return ["xterm", "-ti", "vt340", "-b", "0", "-fa", FONT, "-fs", "12",
                "-geometry", f"{columns}x{rows}", "-e"]
    options = ["remember_window_size=no", f"initial_window_width={columns}c",
               f"initial_window_height={rows}c", f"font_family={FONT}", "font_size=12",
               "cursor_blink_interval=0", "update_check_interval=0"]
    return ["kitty", "--config", "NONE", *(f"--override={option}" for option in options)]


class Window:
    def __init__(self, terminal, environment):
        self.environment = environment
        self.id = int(self.run("xdotool", "search", "--sync", "--onlyvisible", "--class",
                               terminal).split()[0])
        self.run("xdotool", "windowmove", self.id, 0, 0, "mousemove", 1, 1, "windowfocus", self.id)

    def run(self, *words):
        return subprocess.run(list(map(str, words)), env=self.environment, check=True,
                              stdout=subprocess.PIPE, timeout=60).stdout

    def type(self, text):
        self.run("xdotool", "type", "--", text)

    def press(self, *keys):
        self.run("xdotool", "key", *keys)

    def resize(self, width, height):
        self.run("xdotool", "windowsize", "--sync", self.id, width, height)

    def look(self):
        """The window's size, and its pixels as bytes of blue, green, red and nothing."""
        dump = self.run("xwd", "-silent", "-nobdrs", "-id", self.id)
        width, height = struct.unpack_from(">II", dump, 16)
        return (width, height), dump[-4 * width * height:]

    def wait_until(self, what, condition=lambda size, pixels: True):
        """Returns a look that meets the condition, and has stood still for half a second."""
        last = None
        for _ in range(120):
            time.sleep(0.5)
            look = self.look()
            if look == last and condition(*look):
                return look
            last = look
        raise TimeoutError(f"never saw {what}")


@contextlib.contextmanager
def started(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def window(terminal, columns, rows, program):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "2200x1300x24", "-nolisten", "tcp",
              "-noreset"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, \
            started(server, stdout=subprocess.PIPE) as x:
        environment = {"DISPLAY": f":{int(x.stdout.readline())}", "HOME": home, "LANG": "C.UTF-8",
                       "PATH": os.environ["PATH"], "LIBGL_ALWAYS_SOFTWARE": "1",
                       "ASAN_OPTIONS": "detect_leaks=0"}
        with started(command_for(terminal, columns, rows) + program, env=environment):
            yield Window(terminal, environment)
