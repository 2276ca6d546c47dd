#!/usr/bin/env python3
"""completion_test.py bash|zsh|fish PROGRAM: Tab in a real shell finishes a line as it should."""
import os
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# What is typed, with a tab, and the words that the program then gets.
LINES = [
    ("fe\t", "fevga"),
    ("--lang el mov\t", "--lang|el|moves"),
    ("--rules greek da\t", "--rules|greek|dama"),
    ("--rules ru\t", "--rules|ru"),
    ("--white open fev\t", "--white|open|fevga"),
    ("dama --black computer:g\t", "dama|--black|computer:gentle"),
    ("dama --white computer:2 --hand\t", "dama|--white|computer:2|--handicap"),
    ("moves fevga --rules na\t", "moves|fevga|--rules|narde"),
    ("moves dama --rules hea\t", "moves|dama|--rules|hea"),
    ("moves dama --rol\t", "moves|dama|--rol"),
    ("perft fevga --si\t", "perft|fevga|--si"),
    ("moves dama fe\t", "moves|dama|fe"),
    ("dama --rules=russian,king=st\t", "dama|--rules=russian,king=step"),
    ("dama --rules greek,king=step,capture=op\t", "dama|--rules|greek,king=step,capture=optional"),
    ("check --rules narde,first-roll=k\t", "check|--rules|narde,first-roll=keep"),
    ("puzzles fe\t", "puzzles|fevga"),
    ("puzzles dama --rules in\t", "puzzles|dama|--rules|international"),
    ("puzzles dama --rules ru\t", "puzzles|dama|--rules|ru"),
    ("puzzles one.\t--rules ru\t", "puzzles|one.pdn|--rules|russian"),
    ("review one.pdn --game a\t", "review|one.pdn|--game|all"),
    ("open game\\ 10:3\t", "open|game 10:30.pdn"),
    ("help fe\t", "help|fevga"),
    ("dama --rul greek --qu\t", "dama|--rul|greek|--quiet"),
    ("review --gam 1 on\t", "review|--gam|1|one.pdn"),
    ("convert 2>/dev/null on\t", "convert|one.pdn"),
    ("analyse 'dama' --ts\t", "analyse|dama|--tsv"),
    ("puzzles --export fevga --si\t", "puzzles|--export|fevga|--si"),
    ("fevga --rules head,start=roll-off,fi\t", "fevga|--rules|head,start=roll-off,first-roll=keep"),
    ("dama --rules 'greek,me\t", "dama|--rules|greek,men=forward"),
    ("check one.pdn tw\t", "check|one.pdn|two.pdn"),
    ("moves dama --position - < tw\t", "moves|dama|--position|-"),
]

SHELLS = {
    "bash": (["--norc", "--noprofile"], "source ./_tavli"),
    "zsh": (["-f"], "fpath=($PWD $fpath); autoload compinit; compinit -u -D"),
    "fish": (["--no-config"], "source ./_tavli"),
}

shell, program = sys.argv[1:]
if not shutil.which(shell):
    print("Skipped: no", shell)
    sys.exit()

with tempfile.TemporaryDirectory() as scratch:
    home = Path(scratch)
    for name in "one.pdn", "two.pdn", "game 10:30.pdn":
        (home / name).touch()
    (home / "_tavli").write_bytes(subprocess.check_output([program, "generate", "--format", shell]))
    (home / "bin").mkdir()
    (home / "bin/tavli").write_text('#!/bin/sh\nIFS="|"; echo "GOT $* END"\n')
    (home / "bin/tavli").chmod(0o755)

    flags, load = SHELLS[shell]
    child, terminal = pty.fork()
    if child == 0:
        os.chdir(home)
        os.execvpe(shell, [shell, *flags], {"HOME": scratch, "TERM": "xterm", "LC_ALL": "C.UTF-8",
                                            "PATH": f"{home}/bin:{os.environ['PATH']}"})

    def words_after(keys):
        os.write(terminal, keys.encode())
        shown, deadline = "", time.monotonic() + 30
        while " END" not in shown.partition("GOT ")[2]:
            if not select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]:
                sys.exit(f"No answer to {keys!r}: {shown!r}")
            shown += os.read(terminal, 4096).decode(errors="replace")
        return shown.partition("GOT ")[2].partition(" END")[0]

    words_after(f"{load}; tavli\n")
    wrong = [f"{typed!r} gave {got}, not {expected}" for typed, expected in LINES
             if (got := words_after(f"tavli {typed}\n")) != expected]
    os.write(terminal, b"exit\n")
    os.waitpid(child, 0)
sys.exit("\n".join(wrong) or None)
