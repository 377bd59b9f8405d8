"""POST /upload: a file is streamed to the project folder, and a job reads it."""

import anyio
from starlette.requests import Request
from starlette.responses import Response

from api.service.access import authenticate
from api.service.bodies import chunks, json_response
from api.service.callers import Level
from api.service.runtime import runtime_of
from graph.errors import BadInput
from graph.jobs import create_job, new_job_id
from graph.records.documents import DocumentKind
from learner.pipelines.edits import checked_source
from learner.pipelines.jobs import AddRequest, Input
from learner.pipelines.uploads import discard_upload, upload_folder

MAX_NAME_LENGTH = 255
_KINDS: dict[str, DocumentKind | None] = {"": None, "entry": "entry", "text": "text"}
_SWITCH = {"": False, "false": False, "0": False, "true": True, "1": True}


async def upload(request: Request) -> Response:
    caller, runtime = await authenticate(request), runtime_of(request)
    caller.require(Level.CURATOR, "uploading")
    given, settings = request.query_params, runtime.settings
    # The name tells the format and makes the ids. It never becomes a path here.
    name = given.get("name", "")
    if not name.strip() or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise BadInput(
            f"give the file's name, of up to {MAX_NAME_LENGTH} characters, as in /upload?name=articles.jsonl"
        )
    kind, sync = given.get("kind", "").lower(), given.get("sync", "").lower()
    if kind not in _KINDS or sync not in _SWITCH:
        raise BadInput("`kind` is entry or text, and `sync` is true or false")
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise BadInput("send the file itself as the body, and not a form: curl --data-binary @FILE")
    job_id = new_job_id()
    path = upload_folder(settings, job_id) / "upload"
    wanted = AddRequest(
        inputs=[Input(path=str(path), source=checked_source(given.get("source") or name), name=name)],
        kind=_KINDS[kind],
        sync=_SWITCH[sync],
        max_unpacked_bytes=settings.max_unpacked_bytes,
    )
    path.parent.mkdir(mode=0o700, parents=True)
    try:
        async with await anyio.open_file(path, "wb") as file:
            async for chunk in chunks(request, settings.max_upload_bytes):
                await file.write(chunk)
        if not path.stat().st_size:
            raise BadInput("the upload is empty")
        database = runtime.store.database
        await runtime.run(
            runtime.writers, lambda: create_job(database, "add", wanted, author=caller.name, served=True, job_id=job_id)
        )
    except BaseException:
        discard_upload(settings, job_id)
        raise
    runtime.jobs.wake()
    return json_response({"job": job_id}, 202)
