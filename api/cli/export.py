"""`export`, and `decisions import`, which takes an exported table back."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from api.cli.common import Home, author, project
from graph.exports import EXPORTS, Options, checked_options

_SYNTAX_OF_ENDING = {
    ".nt": "ntriples",
    ".rdf": "rdfxml",
    ".owl": "rdfxml",
    ".xml": "rdfxml",
    ".jsonld": "jsonld",
    ".json": "jsonld",
}
_LISTED = "\b\n" + "\n".join(f"{name:<19}{found.summary}" for name, found in EXPORTS.items())


def export(
    what: Annotated[str, typer.Argument(metavar="WHAT", help=_LISTED, show_default=False)],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Default: standard output. .gz, .bz2 and .xz compress."),
    ] = None,
    status: Annotated[
        str | None,
        typer.Option(help="known, candidate, accepted, rejected or all. Default: all for relations, else accepted."),
    ] = None,
    min_confidence: Annotated[float | None, typer.Option(help="Leave out the candidates below this.")] = None,
    whole: Annotated[
        bool | None,
        typer.Option("--whole/--additions", help="With the base vocabulary, or only what was added to it."),
    ] = None,
    namespace: Annotated[
        str | None, typer.Option(metavar="URI", help="Where new concepts get their URIs. Default: the thesaurus's.")
    ] = None,
    syntax: Annotated[
        str | None,
        typer.Option(help="Of RDF: turtle, ntriples, rdfxml or jsonld. Default: by FILE's ending, or turtle."),
    ] = None,
    home: Home = None,
) -> None:
    """Write out the relations, the enriched vocabulary, or what else the project has learned."""
    from graph import exports
    from graph.vocabulary.files import plain_name

    options = checked_options(what, Options(status, min_confidence, whole, namespace, syntax))
    if output and not syntax and "syntax" in EXPORTS[what].options:
        options = options._replace(syntax=_SYNTAX_OF_ENDING.get(plain_name(output).suffix.lower()))
    with project(home) as store:
        chunks = exports.export(store, what, options)
        if output is None or str(output) == "-":
            sys.stdout.buffer.writelines(chunks)
            sys.stdout.buffer.flush()
        else:
            _save(chunks, output)


def _save(chunks: Iterable[bytes], path: Path) -> None:
    from xopen import xopen

    from graph.errors import BadInput
    from graph.files import replacing

    try:
        if path.exists() and not path.is_file():  # A pipe or a device is written to, never replaced.
            with path.open("wb") as stream:
                stream.writelines(chunks)
            return
        with replacing(path.resolve()) as scratch:
            if path.exists():
                scratch.touch(path.stat().st_mode)
            with xopen(scratch, "wb", threads=0) as file:
                for chunk in chunks:
                    file.write(chunk)
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror or error}") from error


decisions_app = typer.Typer(help="Take in decisions that were made offline.", no_args_is_help=True)


@decisions_app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A table from `export csv`, with accept or reject in `decision`.")],
    name: Annotated[str | None, typer.Option("--author", help="Who decided. Default: you.")] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Let a row overturn an earlier decision.")] = False,
    allow_redundant: Annotated[
        bool, typer.Option("--allow-redundant", help="Accept what the trusted relations imply already.")
    ] = False,
    home: Home = None,
) -> None:
    """Accept and reject as a CSV or xlsx file says: all of its rows, or none."""
    from graph.exports.table import import_decisions, read_decisions
    from graph.progress import say

    filled, curator = read_decisions(file), name or author()
    with project(home) as store:
        counts = store.write(
            lambda tx: import_decisions(
                tx, filled, str(file), author=curator, reverse=reverse, allow_redundant=allow_redundant
            )
        )
    say(f"Accepted {counts.accepted:,} and rejected {counts.rejected:,}; {counts.unchanged:,} were so already.")
