"""Long work: uploads, learning, and going back to the previous model."""

from collections.abc import Callable
from enum import Enum

from strawberry import ID

from api.graphql.connections import Connection, keyed_page, place_of
from api.graphql.context import Context, Info
from api.graphql.errors import without_paths
from api.graphql.fields import about, argument, choice, field, output
from graph import jobs
from graph.documents import count_documents
from graph.errors import BadInput, NotFound
from learner.methods import METHODS, method_named
from learner.pipelines.jobs import RestoreRequest, resume_job
from learner.pipelines.learning import LearnRequest, example, previous_model


@choice
class JobKind(Enum):
    """What a job does."""

    ADD = "add"
    LEARN = "learn"
    RESTORE_MODEL = "restore_model"
    TERMS = "terms"
    FRAMES = "frames"


@choice
class JobState(Enum):
    """An INTERRUPTED job has lost its process; a server takes its own up again by itself."""

    QUEUED = "queued"
    RUNNING = "running"
    INTERRUPTED = "interrupted"
    CANCELLED = "cancelled"
    FAILED = "failed"
    DONE = "done"


@output
class AddReport:
    """What adding documents did."""

    added: int = about("New documents.")
    updated: int = about("Documents with a new version.")
    unchanged: int = about("Documents that were stored already.")
    removed: int = about("Documents that are no longer in the source, with `sync`.")
    relations_added: int = about("Relations that gained their first evidence.")
    relations_retracted: int = about("Relations that lost their last evidence.")
    problem_count: int = about("How many parts of the input could not be read.")
    problems: list[str] = about("The first of those, each with its place.")


@output
class Learned:
    """The model that a job put in force."""

    model: ID = about("Its id.")
    patterns: int = about("How many patterns it has.")
    changed: bool = about("False if it was in force already.")


@output
class Job:
    """Long work, which outlasts a restart."""

    id: ID = about("Its id.")
    kind: JobKind = about("What it does.")
    state: JobState = about("How far it is.")
    author: str = about("Who started it.")
    created: str = about("When it was queued, in ISO 8601.")
    finished: str | None = about("When it ended.")
    stage: str | None = about("What it is doing, in words.")
    done: int = about("How many documents this stage has been through.")
    total: int | None = about("How many it has in all, if that is known.")
    cancelling: bool = about("Whether it has been asked to stop, and is finishing its batch.")
    error: str | None = about("Why it failed.")
    sources: list[str] = about("The sources to which it adds.")
    report: AddReport | None = about("The result of an ADD job.")
    learned: Learned | None = about("The result of a LEARN or RESTORE_MODEL job.")


def _present(context: Context, job: jobs.Job) -> Job:
    names = ("id", "author", "created", "finished", "stage", "done", "total", "cancelling")
    return Job(
        **{name: getattr(job, name) for name in names},
        kind=JobKind(job.kind),
        state=JobState(job.state),
        error=job.error and without_paths(job.error, context.settings),
        sources=[given["source"] for given in job.request.get("inputs", ())],
        report=AddReport(**job.result) if job.result and job.kind == "add" else None,
        learned=Learned(**job.result) if job.result and job.kind in ("learn", "restore_model") else None,
    )


@argument
class ExampleInput:
    """A pair of names that shows a relation, such as Lisbon, capital_of, Portugal."""

    subject: str = about("The first name.")
    type: str = about("The relation: a known type, or one of your own.")
    object: str = about("The second name.")


@output
class JobQueries:
    @field
    async def job(self, info: Info, id: ID) -> Job | None:
        """One job. Once it is DONE, every later request sees all that it wrote."""
        context = info.context
        try:
            job = await context.compute(jobs.get_job, context.store.database, id)
        except NotFound:
            return None
        await context.catch_up()
        return _present(context, job)

    @field
    async def jobs(
        self, info: Info, states: list[JobState] | None = None, first: int | None = None, after: str | None = None
    ) -> Connection[Job]:
        """The jobs of this server and of the command line, newest first."""
        context, size = info.context, info.context.page_size(first)
        wanted = None if states is None else [state.value for state in states]

        async def listed(before: str | None, limit: int) -> list[jobs.Job]:
            return await context.compute(
                jobs.list_jobs, context.store.database, states=wanted, before=before, limit=limit
            )

        async def count() -> int:
            return len(await listed(None, 1 << 30))

        found = await listed(place_of(after, str) if after else None, size + 1)
        await context.catch_up()
        return keyed_page(found, size, after, lambda job: _present(context, job), lambda job: job.id, count)

    @field
    def methods(self) -> list[str]:
        """The methods that `learn` takes."""
        return list(METHODS)


async def changed_job(context: Context, change: Callable[[], jobs.Job]) -> Job:
    job = await context.write(change)
    context.runtime.jobs.wake()
    return _present(context, job)


def queued_job(context: Context, kind: jobs.JobKind, request: object) -> jobs.Job:
    return jobs.create_job(context.store.database, kind, request, author=context.caller.name, served=True)


@output
class JobMutations:
    @field
    async def learn(
        self,
        info: Info,
        method: str = "default",
        threshold: int | None = None,
        examples: list[ExampleInput] | None = None,
    ) -> Job:
        """Queue a job that learns a model from the documents and the decisions, and then switches to it at once.
        `threshold` is the greatest edit distance at which patterns merge. `examples` teach relations of your own."""
        context = info.context
        if threshold is not None and threshold < 0:
            raise BadInput("`threshold` is negative")
        pairs = [example(one.subject, one.type, one.object) for one in examples or ()]

        def queue() -> jobs.Job:
            method_named(method)
            if not count_documents(context.store.database):
                raise BadInput("there are no documents to learn from: add some first")
            return queued_job(context, "learn", LearnRequest(method=method, threshold=threshold, examples=pairs))

        return await changed_job(context, queue)

    @field
    async def restore_model(self, info: Info) -> Job:
        """Queue a job that puts the previous model in force again, on the documents as they are now."""
        context = info.context
        return await changed_job(
            context, lambda: queued_job(context, "restore_model", RestoreRequest(previous_model(context.store)))
        )

    @field
    async def cancel_job(self, info: Info, id: ID) -> Job:
        """Stop a job after its present batch. What it has stored stays."""
        return await changed_job(info.context, lambda: jobs.cancel_job(info.context.store.database, id))

    @field
    async def resume_job(self, info: Info, id: ID) -> Job:
        """Queue a cancelled, failed or interrupted job again. One that reads the server's own files is refused."""
        return await changed_job(info.context, lambda: resume_job(info.context.store, id, served=True))
