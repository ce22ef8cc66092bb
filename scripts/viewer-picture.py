#!/usr/bin/env python3
"""Makes docs/images/viewer.png: runs the real viewer in tmux, and has Chromium draw what is on its screen.

Needs tmux, chromium and the DejaVu Sans Mono font. Usage: scripts/viewer-picture.py [DISASMDIFF]
"""
import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 140, 34
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 14
BACKGROUND, FOREGROUND = "#151a23", "#d5dbe5"
COLOURS = ["#151a23", "#f27983", "#7fcf8b", "#e2bb6b", "#6fa8f5", "#cb97ef", "#62c6d1", "#d5dbe5"]

SNIPPET = """\
static unsafe long Sum(int* values, int count, int limit)
{
    long total = 0;
    for (int i = 0; i < count; i++)
        if (values[i] > 0 && values[i] < limit)
            total += values[i];
    return total;
}

static int Scale(int a, int b, int c) => a * b + c;

static double Max(double a, double b) => Math.Max(a, b);

static unsafe void Copy(int* p, int i, int j) => p[i] = p[j];

static int Square(int value) => value * value;
"""


def capture(tool, folder):
    """The screen, with its escape sequences, once the cursor is on the load that .NET 7 improved."""
    def tmux(*arguments):
        command = ["tmux", "-u", "-L", f"viewer-picture-{os.getpid()}", "-f", os.devnull, *arguments]
        return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout

    def wait_for(text):
        deadline = time.monotonic() + 300
        while text not in (screen := tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                sys.exit(f"The viewer never showed '{text}':\n{screen}")
            time.sleep(0.1)

    (folder / "Sums.cs").write_text(SNIPPET)
    os.environ.pop("NO_COLOR", None)
    tmux("new-session", "-d", "-x", str(COLUMNS), "-y", str(ROWS), "-c", str(folder),
         str(tool), "view", "Sums.cs", "--from", "6", "--to", "7")
    try:
        wait_for("change 1/")
        tmux("send-keys", "j", "j")
        wait_for("scaled-addressing: ")
        return tmux("capture-pane", "-p", "-e", "-N")
    finally:
        tmux("kill-server")


def apply(style, codes):
    for code in codes:
        if code == 0:
            style.clear()
        elif code == 39:
            style.pop("colour", None)
        elif code in range(30, 38) or code in range(90, 98):
            style["colour"] = COLOURS[code % 10]
        else:
            style[code] = True


def css(style):
    bold, dim, underline, inverse = (code in style for code in (1, 2, 4, 7))
    colour = style.get("colour", FOREGROUND)
    return (f"background:{colour};color:{BACKGROUND}" if inverse else f"color:{colour}") + \
        ";font-weight:bold" * bold + ";opacity:.6" * dim + ";text-decoration:underline" * underline


def page(screen):
    """Each character gets a cell of its own, so that the columns line up whatever font has the glyph."""
    style, cells = {}, []
    for row, line in enumerate(screen.splitlines()):
        column = 0
        for codes, letter in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if letter:
                column += 1
                cells.append(f'<span style="grid-area:{row + 1}/{column};{css(style)}">{html.escape(letter)}</span>')
            else:
                basic = re.sub(r"38;5;(\d+)", lambda colour: str(30 + int(colour[1]) % 8), codes)
                apply(style, [int(code or 0) for code in basic.split(";")])
    return (f'<!doctype html><meta charset="utf-8"><body style="margin:{MARGIN}px;background:{BACKGROUND};display:grid;'
            f"grid:repeat({ROWS},{CELL_HEIGHT}px)/repeat({COLUMNS},{CELL_WIDTH}px);white-space:pre;"
            f"font:15px/{CELL_HEIGHT}px 'DejaVu Sans Mono',monospace\">{''.join(cells)}")


def photograph(screen, folder, picture):
    (folder / "screen.html").write_text(page(screen), encoding="utf-8")
    subprocess.run(
        ["chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--hide-scrollbars", "--force-device-scale-factor=1.5",
         *(["--no-sandbox"] if os.geteuid() == 0 else []), f"--user-data-dir={folder / 'profile'}", f"--screenshot={picture}",
         f"--window-size={COLUMNS * CELL_WIDTH + 2 * MARGIN},{ROWS * CELL_HEIGHT + 2 * MARGIN}",
         (folder / "screen.html").as_uri()],
        check=True, capture_output=True)


def main():
    for program in ("tmux", "chromium"):
        if shutil.which(program) is None:
            sys.exit(f"{program} is not on PATH. On Debian: apt-get install tmux chromium fonts-dejavu-core")
    if len(sys.argv) > 1:
        tool = Path(sys.argv[1]).resolve()
    else:
        subprocess.run(["dotnet", "build", ROOT / "src/DisasmDiff", "-v", "q"], check=True)
        tool = ROOT / "src/DisasmDiff/bin/Debug/net10.0/disasmdiff"

    picture = ROOT / "docs/images/viewer.png"
    with tempfile.TemporaryDirectory() as name:
        photograph(capture(tool, Path(name)), Path(name), picture)
    print(f"Wrote {picture}")


if __name__ == "__main__":
    main()
