"""CPU time of reading wordnets and thesauri: `python benchmarks/vocabularies.py FILE...`."""

import sys
import time
from pathlib import Path

import wn.lmf
import wn.project

from graph.settings import Settings
from graph.vocabulary.thesaurus import is_thesaurus, read_thesaurus
from graph.vocabulary.wordnet import read_wordnet

for path in map(Path, sys.argv[1:]):
    start = time.process_time()
    vocabulary = read_thesaurus(path, language="en") if is_thesaurus(path) else read_wordnet(str(path), Settings())
    seconds = time.process_time() - start
    print(f"{path.name}: {len(vocabulary.concepts):,} concepts, {len(vocabulary.edges):,} relations, {seconds:.1f} s")
    del vocabulary
    if path.is_file() and not is_thesaurus(path):
        start = time.process_time()
        for package in wn.project.iterpackages(path):
            wn.lmf.load(package.resource_file(), progress_handler=None)
        print(f"  wn.lmf.load: {time.process_time() - start:.1f} s")
