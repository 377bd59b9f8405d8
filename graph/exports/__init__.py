"""Every export, by name. The command line and the web server both call `export`."""

import importlib
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from graph.errors import BadInput, Conflict
from graph.records.relations import STATUSES

if TYPE_CHECKING:
    from graph.exports.source import Source
    from graph.store import Store

_CHUNK_CHARACTERS = 1 << 16
_JSON_LINES = ("application/x-ndjson", ".jsonl")
# A vocabulary asserts what it holds, so it cannot hold what was rejected.
_ASSERTED = ("accepted", "candidate", "all")
_OF_CLUSTERS = ("all", "accepted", "candidate")
_OF_RELATIONS = ("min_confidence",)
_OF_VOCABULARIES = (*_OF_RELATIONS, "whole")
_OF_RDF = (*_OF_VOCABULARIES, "namespace", "syntax")


class Options(NamedTuple):
    """None leaves the choice to the export."""

    status: str | None = None
    min_confidence: float | None = None  # Of candidates.
    whole: bool | None = None  # With the base, or the additions alone.
    namespace: str | None = None
    syntax: str | None = None  # Of RDF: turtle, ntriples, rdfxml or jsonld.


class Export(NamedTuple):
    summary: str
    writer: str  # "module.function" in this package, imported when it is used: (Source) -> pieces of text.
    media_type: str
    ending: str
    statuses: tuple[str, ...] = ()  # Those that it takes, the default first.
    options: tuple[str, ...] = ()


EXPORTS = {
    "relations": Export(
        "Learned relations with their evidence", "lines.relations", *_JSON_LINES, ("all", *STATUSES), _OF_RELATIONS
    ),
    "entries": Export("The concept that each entry is about", "lines.entries", *_JSON_LINES),
    "patterns": Export("The patterns of the model in force", "lines.patterns", *_JSON_LINES),
    "decisions": Export("The decision log", "lines.decisions", *_JSON_LINES),
    "term-clusters": Export("Clusters of terms, and their links", "usage.term_clusters", *_JSON_LINES, _OF_CLUSTERS),
    "frames": Export("What each verb takes", "usage.frames", *_JSON_LINES, ("all", "accepted")),
    "lexons": Export("The clusters' links, as DOGMA lexons", "usage.lexons", "text/csv", ".csv", _ASSERTED),
    "csv": Export(
        "Relations for a spreadsheet, with a column for decisions",
        "table.table",
        "text/csv",
        ".csv",
        ("accepted", "candidate", "rejected", "known", "all"),
        _OF_RELATIONS,
    ),
    "lmf": Export(
        "A WN-LMF extension of the wordnet", "lmf.lexicon", "application/xml", ".xml", _ASSERTED, _OF_VOCABULARIES
    ),
    "skos": Export("The enriched vocabulary in SKOS", "rdf.skos", "text/turtle", ".ttl", _ASSERTED, _OF_RDF),
    "owl": Export("The enriched vocabulary in OWL", "rdf.owl", "text/turtle", ".ttl", _ASSERTED, _OF_RDF),
    "oewn": Export(
        "A script for Open English WordNet's editor",
        "oewn.script",
        "application/yaml",
        ".yaml",
        _ASSERTED,
        _OF_RELATIONS,
    ),
    "synonyms": Export(
        "Synonyms for Solr or Elasticsearch", "synonyms.synonyms", "text/plain", ".txt", _ASSERTED, _OF_VOCABULARIES
    ),
}


def export(store: "Store", name: str, options: Options | None = None) -> Iterator[bytes]:
    """UTF-8, in chunks. A wrong name or option is refused by this call, before any chunk is asked for."""
    from graph.exports.source import Source

    options = checked_options(name, options or Options())
    module, _, function = EXPORTS[name].writer.rpartition(".")
    writer: Callable[[Source], Iterable[str]] = getattr(importlib.import_module(f"{__name__}.{module}"), function)
    source = Source(store, options)
    return _chunks(writer(source), source)


def checked_options(name: str, options: Options) -> Options:
    if name not in EXPORTS:
        raise BadInput(f"there is no export {name!r}; choose one of {', '.join(EXPORTS)}")
    statuses, taken = EXPORTS[name].statuses, EXPORTS[name].options
    if options.status is not None and options.status not in (statuses or ("all",)):
        choice = f"choose one of {', '.join(statuses)}" if statuses else "it holds no relations"
        raise BadInput(f"the {name} export does not take the status {options.status!r}: {choice}")
    for option, value in options._asdict().items():
        if value is not None and option not in ("status", *taken):
            spelled = "additions" if value is False else option.replace("_", "-")
            raise BadInput(f"the {name} export does not take the option {spelled!r}")
    if options.min_confidence is not None and not 0 <= options.min_confidence <= 1:
        raise BadInput(f"a confidence lies between 0 and 1, and {options.min_confidence} does not")
    return options._replace(status=options.status or next(iter(statuses), None))


def _chunks(pieces: Iterable[str], source: "Source") -> Iterator[bytes]:
    waiting: list[str] = []
    size = 0
    for piece in pieces:
        waiting.append(piece)
        size += len(piece)
        if size >= _CHUNK_CHARACTERS:
            yield "".join(waiting).encode()
            waiting, size = [], 0
    if source.store.state().generation != source.state.generation:
        raise Conflict("another model came into force during the export, which may lack relations; run it again")
    yield "".join(waiting).encode()
