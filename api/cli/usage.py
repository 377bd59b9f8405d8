"""`terms`, `frames`, and their evaluations."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.common import AsJson, Home, print_json, project
from api.cli.evaluate import report_lines
from api.cli.jobs import run_here

if TYPE_CHECKING:
    from graph.usage.records import Kind

terms_app = typer.Typer(help="Learn concepts from terms that are used alike.", no_args_is_help=True)
frames_app = typer.Typer(help="Learn what verbs take, and the concepts that say it.", no_args_is_help=True)

Method = Annotated[str, typer.Option(help="default, or paper for the published method.")]
TopTerms = Annotated[
    int | None, typer.Option("--top", min=2, metavar="N", help="How many of the most frequent terms. Default: 1500.")
]
TopNouns = Annotated[
    int | None, typer.Option("--top", min=2, metavar="N", help="How many of the most frequent nouns. Default: 4000.")
]
_NOUNS_SHOWN = 12


def _learn(kind: "Kind", home: Path | None, as_json: bool, method: str, top: int | None, unattended: bool) -> None:
    from graph.progress import say
    from graph.usage.loading import learned_groups
    from learner.pipelines.usage import UsageRequest

    request = UsageRequest(method=method, top=top, unattended=unattended).checked()
    with project(home) as store:
        run_here(store, kind, request, as_json=as_json)
        groups = learned_groups(store, store.state(), kind)
    counts = Counter((found.group.level, found.status) for found in groups.by_id.values())
    what = f"{len(groups.homes):,} terms" if kind == "terms" else f"{len(groups.grouping.attested):,} verbs"
    say(f"The {kind} cover {what}." if kind == "frames" else f"Clustered {what}.")
    for level in sorted({level for level, _ in counts}):
        figures = ", ".join(f"{counts[level, status]:,} {status}" for status in ("candidate", "accepted", "rejected"))
        say(f"{'Clusters' if kind == 'terms' else f'Concepts of level {level}'}: {figures}.")
    if not counts:
        say("Nothing is used alike often enough to make a concept: add more text.")
    elif kind == "frames" and not unattended:
        say("Decide them in the workbench, and run this again to build the next level on those that you accepted.")


@terms_app.command("learn")
def learn_terms(top: TopTerms = None, method: Method = "default", as_json: AsJson = False, home: Home = None) -> None:
    """Cluster the documents' most frequent terms, and propose each cluster as a concept."""
    _learn("terms", home, as_json, method, top, unattended=False)


@frames_app.command("learn")
def learn_frames(
    unattended: Annotated[
        bool, typer.Option("--unattended", help="Build all the levels now, on candidates as well as accepted concepts.")
    ] = False,
    top: TopNouns = None,
    method: Method = "default",
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Learn verb frames, and propose the next level of their concepts."""
    _learn("frames", home, as_json, method, top, unattended)


@frames_app.command()
def show(verb: str, home: Home = None) -> None:
    """What a verb takes: the nouns seen in each slot, its concepts, and the nouns that those add."""
    from graph.errors import NotFound
    from graph.usage.frames import frames_of
    from graph.usage.groups import STANDING
    from graph.usage.loading import learned_groups

    with project(home) as store:
        frames = frames_of(learned_groups(store, store.state(), "frames"), STANDING)
    lemma = frames.verb(verb)
    if lemma is None:
        raise NotFound(f"{verb!r} has no frame: the documents do not use it often enough as a verb")
    for slot in frames.slots(lemma):
        typer.echo(f"{lemma} + {slot.role}: {', '.join(list(slot.nouns)[:_NOUNS_SHOWN])}")
        for found in slot.concepts:
            induced = ", ".join(frames.unseen(found, (lemma, slot.role))[:_NOUNS_SHOWN])
            typer.echo(f"  {found.name} ({found.status}){f' adds {induced}' if induced else ''}")


def _report(report: dict[str, object], as_json: bool) -> None:
    if as_json:
        print_json(report)
    else:
        typer.echo("\n".join(report_lines(report)))


def evaluate_terms(
    gold: Annotated[
        Path | None,
        typer.Argument(exists=True, help="The folder of the MeSH tables, or a thesaurus. Default: the one loaded."),
    ] = None,
    top: TopTerms = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """The pairwise precision and recall of both methods' clusters of the project's terms."""
    from learner.pipelines.usage_evaluation import evaluate_terms as evaluate

    with project(home) as store:
        _report(evaluate(store, gold, top), as_json)


def evaluate_frames(
    labels: Annotated[
        Path | None, typer.Argument(help="The sample, with `plausible` or `implausible` in each row.")
    ] = None,
    sample: Annotated[bool, typer.Option("--sample", help="Print a random sample of the inductions as CSV.")] = False,
    size: Annotated[int, typer.Option(min=1, help="Of the sample.")] = 200,
    seed: Annotated[int, typer.Option(help="Another seed draws another sample.")] = 0,
    top: TopNouns = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Learn frames from four fifths of the documents, and see how often the rest bear out what they induce."""
    from graph.errors import BadInput
    from learner.evaluation.frames import draw, plausibility, read_labels, sample_table
    from learner.pipelines.usage_evaluation import evaluate_frames as evaluate

    if sample and (as_json or labels):
        raise BadInput("--sample prints CSV: use it without --json and without labels")
    verdicts = read_labels(labels) if labels else None
    with project(home) as store:
        report, induced = evaluate(store, top)
    drawn = draw(induced, size, seed)
    if sample:
        typer.echo("".join(sample_table(drawn)), nl=False)
    else:
        _report(report if verdicts is None else {**report, "plausibility": plausibility(drawn, verdicts)}, as_json)
