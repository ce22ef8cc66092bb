#!/usr/bin/env python3
"""Lists a whole framework assembly and says how much of it was decoded and named.

usage: scripts/survey.py ASSEMBLY TARGET...     (for example: System.Private.CoreLib 10-x64 10-arm64)

DISASMDIFF names the tool's command.
Exits with 1 if a word is left undecoded, or if under 99% of address uses have a name.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

BUILT = ["dotnet", "run", "--project", str(Path(__file__).parent.parent / "src/DisasmDiff"), "--"]
TOOL = shlex.split(os.environ.get("DISASMDIFF", "")) or BUILT
HIDDEN_NUMBER = re.compile(r"\[\w+(\+|, )<|<(id|slot) of ")
LEAST_NAMED = 0.99


def survey(assembly, target):
    command = [*TOOL, "show", f"framework:{assembly}", "--target", target, "--format", "json", "--no-cache"]
    result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    uses, undecoded = Counter(), Counter()
    for listing in result["listings"]:
        for instruction in listing["instructions"]:
            # A comment repeats a name, and so does the movk that continues an address.
            text = instruction["text"].split(" ; ")[0]
            if text.startswith((".inst", ".byte")):
                undecoded[listing["method"]] += 1
            elif "<" in text and "<...>" not in text and not HIDDEN_NUMBER.search(text):
                uses["unnamed" if re.search(r"<address \d+>", text) else "named"] += 1

    share = uses["named"] / uses.total()
    print(f"{target}: {len(result['listings'])} methods, {len(result['skipped'])} skipped, "
          f"{share:.1%} of {uses.total()} address uses named, {undecoded.total()} undecoded", flush=True)
    for method, count in undecoded.most_common(10):
        print(f"  {count} undecoded in {method}")
    return share >= LEAST_NAMED and not undecoded


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    sys.exit(0 if all([survey(sys.argv[1], target) for target in sys.argv[2:]]) else 1)
