#!/usr/bin/env python3
"""Lists a library again and again with no cache, under other options, and counts the listings whose text differs.

usage: scripts/repeat.py INPUT TARGET [RUNS]     (for example: framework:System.Text.Json 10-arm64 10)

The runs take turns: all methods, a seeded choice with --method, all with --jit-listing, and a choice with both.
DISASMDIFF names the tool's command. Exits with 1 if a listing differs from the first run's.
"""
import difflib
import json
import os
import random
import re
import shlex
import subprocess
import sys
from pathlib import Path

BUILT = ["dotnet", "run", "--project", str(Path(__file__).parent.parent / "src/DisasmDiff"), "--"]
TOOL = shlex.split(os.environ.get("DISASMDIFF", "")) or BUILT
CHOSEN = 150
LINES_SHOWN = 8


def listings(source, target, options):
    command = [*TOOL, "show", source, "--target", target, "--format", "json", "--no-cache", *options]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {each["method"]: [f"{each['bytes']} bytes", *(line["text"] for line in each["instructions"])]
            for each in result["listings"]}


def choose(methods, seed):
    # A name is cut where it has type arguments or parameters, so it takes its overloads along.
    names = sorted({".".join(re.sub(r"<[\w, ]*>", "", name.split("(")[0]).split(".")[-2:]) for name in methods})
    plain = [name for name in names if re.fullmatch(r"\w+\.\w+", name) and not name.endswith((".get", ".set"))]
    return [word for name in random.Random(seed).sample(plain, min(CHOSEN, len(plain))) for word in ("--method", name)]


def repeat(source, target, runs):
    first = listings(source, target, [])
    compared, differing = 0, {}
    for run in range(1, runs):
        options = (choose(first, run) if run % 2 else []) + (["--jit-listing"] if run % 4 >= 2 else [])
        for method, text in listings(source, target, options).items():
            compared += 1
            if text != first.get(method):
                differing.setdefault(method, []).append((run, text))

    print(f"{source} on {target}: {len(first)} methods, {runs} runs, {compared} listings compared, "
          f"{sum(map(len, differing.values()))} differ, in {len(differing)} methods", flush=True)
    for method, others in differing.items():
        changes = [line for line in difflib.ndiff(first.get(method, []), others[0][1]) if line[0] in "+-"]
        print(f"  {method}, in runs {[run for run, _ in others]}", *changes[:LINES_SHOWN], sep="\n    ", flush=True)
    return not differing


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    sys.exit(0 if repeat(sys.argv[1], sys.argv[2], int(sys.argv[3]) if len(sys.argv) == 4 else 10) else 1)
