"""Prints the figures of docs/figures.md. Name sections to run only those."""

import os
import platform
import sys
from pathlib import Path

sys.path[:0] = [str(Path(__file__).parents[1]), str(Path(__file__).parents[1] / "browser")]

import accuracy
import breaking_ciphers
import in_the_browser
import long_record
import marking
import opening
import peers
import speed
import the_call
import website

SECTIONS = {
    "ciphers": peers.ciphers_against_peers,
    "solve": speed.solve_and_import,
    "release": speed.beside_the_release,
    "logs": speed.logs,
    "puzzles": accuracy.puzzles,
    "play": accuracy.play,
    "repair": accuracy.repair,
    "asking": accuracy.asking,
    "slips": accuracy.slips,
    "pinning": accuracy.pinning,
    "record": long_record.opening_pages,
    "marking": marking.whole_classes,
    "breaking": breaking_ciphers.breaking_ciphers,
    "reading": in_the_browser.reading_the_course,
    "opening": opening.beside_the_release,
    "site": website.beside_the_reading_view,
    "call": the_call.keys_and_questions,
    "workbench": in_the_browser.keys_on_the_workbench,
    "notebooks": in_the_browser.keystrokes_and_memory,
}

if __name__ == "__main__":
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    )
    for name in sys.argv[1:] or SECTIONS:
        print(f"\n## {name}", flush=True)
        SECTIONS[name]()
