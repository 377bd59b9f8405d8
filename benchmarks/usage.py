"""The time and memory of `terms learn` and `frames learn`, from cached analyses.

Usage: python benchmarks/usage.py, after `wordgraft db start`, with WORDGRAFT_HOME naming a project of documents.
It replaces the project's clusters and frames. Neo4j's own time counts only in the wall clock.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

COMMANDS = (
    "terms learn --top 150",  # Fills the cache, if it is empty.
    "terms learn --top 1500",
    "frames learn",
    "frames learn --unattended",
    "terms learn --top 15000",
)


def main() -> None:
    program = Path(sys.executable).with_name("wordgraft")
    print("| Command | Wall s | CPU s | Largest process, MB |\n|---|---|---|---|")
    for command in COMMANDS:
        began = time.monotonic()
        with subprocess.Popen([program, *command.split()]) as process:
            _, status, used = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed")
        megabytes = used.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
        seconds = f"{time.monotonic() - began:.0f} | {used.ru_utime + used.ru_stime:.0f}"
        print(f"| `{command}` | {seconds} | {megabytes:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
