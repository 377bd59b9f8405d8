"""`jobs`, and running a job in the foreground."""

from typing import TYPE_CHECKING, Annotated

import typer

from api.cli.common import AsJson, Home, author, print_json, project

if TYPE_CHECKING:
    from graph.jobs import Job, JobKind
    from graph.store import Store

app = typer.Typer(help="List, cancel and resume long work.", no_args_is_help=True)

JobId = Annotated[str, typer.Argument(metavar="ID")]


def _tell(store: "Store", job: "Job", *, as_json: bool) -> None:
    from graph.progress import say
    from graph.statistics import statistics

    if as_json:
        print_json(job.result)
    if job.kind != "add":
        counts = statistics(store).relations
        news = "is now in force" if job.result["changed"] else "was in force already"
        say(f"Model {job.result['model']}, with {job.result['patterns']:,} patterns, {news}.")
        say(f"Relations: {counts['candidate']:,} candidates, {counts['known']:,} already known.")
        return
    documents = "Documents: {added:,} added, {updated:,} updated, {unchanged:,} unchanged, {removed:,} removed."
    say(documents.format_map(job.result))
    say("Relations: {relations_added:,} added, {relations_retracted:,} retracted.".format_map(job.result))
    if job.result["problem_count"]:
        say("Not everything could be read: see the {problem_count:,} message(s) above.".format_map(job.result))
        raise typer.Exit(1)


def run_here(store: "Store", kind: "JobKind", request: object, *, as_json: bool = False) -> None:
    from graph.jobs import create_job
    from learner.pipelines.jobs import run_job

    job = create_job(store.database, kind, request, author=author(), served=False)
    _tell(store, run_job(store, job.id), as_json=as_json)


@app.command("list")
def list_(as_json: AsJson = False, home: Home = None) -> None:
    """The latest jobs, newest first."""
    from graph.jobs import list_jobs

    with project(home) as store:
        jobs = list_jobs(store.database)
    if as_json:
        print_json(jobs)
        return
    for job in jobs:
        reached = f"{job.stage}: {job.done:,}" if job.stage and job.state != "done" else ""
        typer.echo(f"{job.id}  {job.kind:<13} {job.state:<11} {job.author}  {job.error or reached}".rstrip())


@app.command()
def cancel(job_id: JobId, home: Home = None) -> None:
    """Stop a job after its present batch. What it has stored stays."""
    from graph.jobs import cancel_job

    with project(home) as store:
        cancel_job(store.database, job_id)


@app.command()
def resume(job_id: JobId, as_json: AsJson = False, home: Home = None) -> None:
    """Finish a cancelled, failed or interrupted job."""
    from learner.pipelines.jobs import resume_job, run_job

    with project(home) as store:
        resume_job(store, job_id, served=False)
        _tell(store, run_job(store, job_id), as_json=as_json)
