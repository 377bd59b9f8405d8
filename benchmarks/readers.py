"""CPU time and peak memory of reading files: `python benchmarks/readers.py PATH...`."""

import resource
import sys
import time
from collections import Counter
from pathlib import Path

from learner.readers import Pending, read_lazily

for argument in sys.argv[1:]:
    counts: Counter[str] = Counter()
    converting = 0.0
    start = time.process_time()
    for item in read_lazily(Path(argument)):
        if isinstance(item, Pending):
            counts["bytes converted"] += item.size
            before = time.process_time()
            item = item.convert()
            converting += time.process_time() - before
        counts[type(item).__name__.lower() + "s"] += 1
    streaming = time.process_time() - start - converting
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    print(f"{argument}: {dict(counts)}; streaming {streaming:.2f} s, converting {converting:.2f} s; peak {peak} MB")
