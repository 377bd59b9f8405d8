"""Uploaded files, which wait in the project folder until their job is done."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from graph.documents import labels_of
from graph.jobs import list_jobs
from graph.settings import Settings
from graph.store import Store


def upload_folder(settings: Settings, job_id: str) -> Path:
    return settings.home.resolve() / "uploads" / job_id


def discard_upload(settings: Settings, job_id: str) -> None:
    shutil.rmtree(upload_folder(settings, job_id), ignore_errors=True)


def discard_uploads_holding(store: Store, document_ids: Sequence[str]) -> None:
    """A stopped job keeps its file so that it can be resumed, but not at the price of keeping a removed text."""
    if not any(upload_folder(store.settings, "").glob("*")):
        return
    sources = {label["source"] for label in labels_of(store.database, document_ids).values()}
    for job in list_jobs(store.database, states=["cancelled", "failed", "interrupted", "done"], limit=1 << 30):
        if any(given["source"] in sources for given in job.request.get("inputs", ())):
            discard_upload(store.settings, job.id)
