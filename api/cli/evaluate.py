"""`evaluate`: measuring the project's model on labelled data. None of these commands changes the project."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar

import typer

from api.cli.common import AsJson, Home, print_json, project

if TYPE_CHECKING:
    from graph.store import Store
    from learner.methods import Extractor

app = typer.Typer(help="Measure the method on labelled data.", no_args_is_help=True)

Documents = Annotated[list[Path], typer.Argument(help="The entries, in any format that `add` reads.")]
AllTitles = Annotated[
    bool,
    typer.Option("--all-titles", help="Score every title, and not only the third that the starter model never saw."),
]
Errors = Annotated[int, typer.Option(min=0, metavar="N", help="How many of the errors to show.")]


class _Titled(Protocol):
    @property
    def title(self) -> str: ...


Gold = TypeVar("Gold", bound=_Titled)


def _gold(path: Path, kind: type[Gold], all_titles: bool) -> list[Gold]:
    from graph.errors import BadInput
    from learner.evaluation.gold import is_held_out, read_records

    records = read_records(path, kind)
    chosen = [record for record in records if all_titles or is_held_out(record.title)]
    if not chosen:
        raise BadInput(
            f"{path} has no held-out title; --all-titles scores the others" if records else f"{path} is empty"
        )
    return chosen


@contextmanager
def _extractor(store: "Store") -> Iterator["Extractor"]:
    """That of the model in force. The texts are not the project's, so they stay out of its cache."""
    import dataclasses
    import tempfile

    from learner.methods import method_named
    from learner.pipelines.project import open_pool
    from learner.toolkit import Toolkit

    state = store.state()
    model = store.model(state.model)
    method = method_named(model.method)
    with open_pool(store, state) as pool, tempfile.TemporaryDirectory(prefix="wordgraft-") as folder:
        method.prepare(pool)
        paths = dataclasses.replace(pool.toolkit.paths, analyses=Path(folder) / "analyses.sqlite")
        yield method.extractor(Toolkit(paths), model)


def report_lines(report: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for name, value in report.items():
        heading = f"{indent}{name.replace('_', ' ')}"
        if not isinstance(value, Mapping):
            yield f"{heading:<40}{'-' if value is None else value}"
        elif any(isinstance(inner, Mapping) for inner in value.values()):
            yield heading
            yield from report_lines(value, indent + "  ")
        else:
            yield f"{heading:<40}" + ", ".join(f"{key} {inner}" for key, inner in value.items() if inner is not None)


def _show(report: Mapping[str, Any], errors: int, as_json: bool) -> None:
    figures = {name: value for name, value in report.items() if name != "errors"}
    shown: Sequence[Mapping[str, Any]] = report.get("errors", [])[:errors]
    if as_json:
        print_json({**figures, "errors": shown})
        return
    typer.echo("\n".join(report_lines(figures)))
    for error in shown:
        typer.echo()
        for name, value in error.items():
            typer.echo(f"  {name:<12}{'; '.join(value) if isinstance(value, list) else value or '-'}")


@app.command()
def senses(
    gold: Annotated[Path, typer.Argument(help="JSON Lines: title, synsets, senses_of_title.")],
    documents: Documents,
    all_titles: AllTitles = False,
    errors: Errors = 10,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """The share of entries that go to their right synset."""
    from learner.evaluation.gold import GoldSense, read_documents
    from learner.evaluation.senses import evaluate_senses

    titles = _gold(gold, GoldSense, all_titles)
    with project(home) as store, _extractor(store) as extract:
        report = evaluate_senses(store.refresh(store.state()).base, extract, titles, read_documents(documents))
    _show(report, errors, as_json)


@app.command()
def placement(
    gold: Annotated[Path, typer.Argument(help="JSON Lines: title, synset.")],
    documents: Documents,
    learn: Annotated[bool, typer.Option("--learn", help="Add all the documents, and learn before scoring.")] = False,
    all_titles: AllTitles = False,
    errors: Errors = 10,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Remove the synsets from a copy of the base, add their entries, and score where they are put."""
    from learner.evaluation.gold import GoldPlace, read_documents
    from learner.evaluation.placement import evaluate_placement

    titles = _gold(gold, GoldPlace, all_titles)
    with project(home) as store:
        report = evaluate_placement(store, titles, read_documents(documents), with_learning=learn)
    _show(report, errors, as_json)


@app.command()
def definitions(
    gold: Annotated[Path, typer.Argument(help="JSON Lines: id, title, text, definition, hypernyms.")],
    all_titles: AllTitles = False,
    errors: Errors = 10,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """The precision and recall of the hypernyms that single sentences state."""
    from learner.evaluation.definitions import MarkedSentence, evaluate_definitions

    sentences = _gold(gold, MarkedSentence, all_titles)
    with project(home) as store, _extractor(store) as extract:
        report = evaluate_definitions(extract, sentences)
    _show(report, errors, as_json)


@app.command()
def relations(
    labels: Annotated[Path | None, typer.Argument(help="The sample, with `right` or `wrong` in each row.")] = None,
    export: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="A `relations` export, in place of the project's.")
    ] = None,
    held_out: Annotated[bool, typer.Option("--held-out", help="Draw only from entries with held-out titles.")] = False,
    size: Annotated[int, typer.Option(min=1, help="How many confident relations of each kind are drawn.")] = 200,
    seed: Annotated[int, typer.Option(help="Another seed draws another sample.")] = 0,
    errors: Errors = 10,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Print a blind sample of new relations as CSV. Given it back with labels, report precision and calibration."""
    from graph.errors import BadInput
    from learner.evaluation.exported import EntryLine, Relation, exported
    from learner.evaluation.gold import is_held_out, read_records
    from learner.evaluation.relations import blind_table, draw, entries_with_is_a, evaluate_relations, read_labels

    if as_json and labels is None:
        raise BadInput("the sample is CSV: --json is for the report, which needs the labelled sample")
    verdicts = read_labels(labels) if labels else None
    with project(home) as store:
        found = read_records(export, Relation) if export else list(exported(store, "relations", Relation))
        entries = list(exported(store, "entries", EntryLine))
        unseen = {entry.document for entry in entries if is_held_out(entry.title)} if held_out else None
        strata = draw(found, size=size, seed=seed, documents=unseen)
        if not strata:
            raise BadInput("there are no new relations to sample: run `wordgraft add` first")
        if verdicts is None:
            typer.echo("".join(blind_table(store.refresh(store.state()).base, strata, seed)), nl=False)
            return
        report = evaluate_relations(strata, verdicts)
        if export is None:
            report["entries_with_a_confident_is_a"] = entries_with_is_a(entries, found)
    _show(report, errors, as_json)
