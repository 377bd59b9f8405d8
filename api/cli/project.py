"""`init`, `status` and `check`."""

from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import AsJson, Home, print_json, project, settings_for

DEFAULT_WORDNET = "oewn:2024"


def init(
    wordnet: Annotated[
        str | None,
        typer.Option(metavar="X", help=f"A wn specifier, a WN-LMF file or a WNDB folder. Default: {DEFAULT_WORDNET}."),
    ] = None,
    thesaurus: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="SKOS, OWL, OBO or a table of terms; alone, or beside --wordnet."),
    ] = None,
    language: Annotated[
        str | None, typer.Option(help="The documents' language. Default: the wordnet's, or en.")
    ] = None,
    spacy_model: Annotated[
        str | None, typer.Option(metavar="NAME|DIR", help="Default: spaCy's small model for the language.")
    ] = None,
    namespace: Annotated[
        str | None, typer.Option(metavar="URI", help="Where a thesaurus's new concepts get their URIs.")
    ] = None,
    home: Home = None,
) -> None:
    """Make a project, with a wordnet or a thesaurus as its base."""
    from graph.errors import BadInput
    from graph.progress import say
    from graph.store import open_store
    from graph.vocabulary.thesaurus import combine, read_thesaurus
    from graph.vocabulary.wordnet import read_wordnet
    from learner.pipelines.project import initialise, refuse_if_initialised

    if namespace and not thesaurus:
        raise BadInput("--namespace belongs with --thesaurus")
    settings = settings_for(home)
    with open_store(settings) as store:
        refuse_if_initialised(store)
        parts = [read_thesaurus(thesaurus, language=language or "en", namespace=namespace)] if thesaurus else []
        if wordnet or not thesaurus:
            parts.append(read_wordnet(wordnet or DEFAULT_WORDNET, settings))
        initialise(store, combine(*parts), language=language, spacy_model=spacy_model)
    say(f"The project in {settings.home} is ready. Next: wordgraft add PATH")


def status(as_json: AsJson = False, home: Home = None) -> None:
    """Count what the project holds."""
    from graph.statistics import statistics

    with project(home) as store:
        counted = statistics(store)
    if as_json:
        print_json(counted)
        return
    lines = {
        "Concepts": f"{counted.base_concepts:,} in the base, {counted.new_concepts:,} new",
        "Documents": f"{counted.documents:,} ({counted.language})",
        "Model": f"{counted.model} ({counted.method} method, {counted.patterns:,} patterns)",
        "Relations": ", ".join(f"{count:,} {name}" for name, count in counted.relations.items()),
        "Decisions": f"{counted.decisions:,}",
    }
    for name, line in lines.items():
        typer.echo(f"{name:<11}{line}")


def check(home: Home = None) -> None:
    """Verify that the graph is exactly what its documents and decisions imply, and that its taxonomy is sound."""
    from graph.invariants import violations
    from graph.progress import say

    with project(home) as store:
        found = violations(store)
    for violation in found:
        typer.echo(violation)
    say(f"{len(found):,} faults were found." if found else "All is in order.")
    raise typer.Exit(1 if found else 0)
