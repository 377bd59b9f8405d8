"""Downloads that all projects share. Each is locked, checked and renamed into place, so it can be interrupted."""

import asyncio
import glob
import hashlib
import platform
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock

from graph.errors import Unavailable
from graph.progress import progress
from graph.settings import Settings

if TYPE_CHECKING:
    from requests import Session

THREADS = 8
TIMEOUT_SECONDS = (10, 60)  # To connect, and between two chunks.


class Download(NamedTuple):
    url: str
    sha256: str
    name: str


class _Failed(Exception):
    """Why a download failed. The public functions add what the user can do about it."""


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill an empty folder that only its owner can read, and rename it to `folder`, unless that exists."""
    if not folder.exists():
        with _scratch_for(folder) as scratch:
            if not folder.exists():
                build(scratch)
                scratch.rename(folder)
    return folder


def fetch_file(settings: Settings, url: str, sha256: str, name: str) -> Path:
    """One file, checked on every call, so that a copy put there by hand is checked too."""
    path = settings.cache / "files" / name
    if not _has_digest(path, sha256):
        with _scratch_for(path) as scratch:
            if not _has_digest(path, sha256):
                with _offering(f"save that file as {path}"), progress(f"Downloading {name}") as advance:
                    _download(_session(), Download(url, sha256, name), scratch, advance).replace(path)
    return path


def fetch_folder(folder: Path, what: str, downloads: Callable[[], Sequence[Download]], remedy: str) -> Path:
    """Many small files, side by side. `downloads` is called only if the folder is missing."""

    def build(scratch: Path) -> None:
        files, session = downloads(), _session()
        with (
            _offering(f"{_copy_hint(folder)}, or {remedy}"),
            progress(f"Downloading {what}", len(files)) as advance,
            ThreadPoolExecutor(THREADS) as pool,
        ):
            for _ in pool.map(lambda file: _download(session, file, scratch, lambda _size: None), files):
                advance(1)

    return build_once(folder, build)


def conda_package(settings: Settings, name: str, version_spec: str, *, keep: str | None = None) -> Path:
    """The unpacked folder of the newest build that matches, such as "3.8.*", without its dependencies.

    `keep` is a glob, in which `*` also matches slashes: only the files whose path in the package matches it are kept.
    """
    label = "-".join(re.findall(r"\w+", f"{name} {version_spec} {keep or ''} {sys.platform} {platform.machine()}"))
    folder = settings.cache / "conda" / label

    def build(scratch: Path) -> None:
        with _offering(f"{_copy_hint(folder)}, or set WORDGRAFT_CONDA_CHANNEL to a mirror"):
            download, size = asyncio.run(_newest_build(settings, f"{name} {version_spec}".strip()))
            with progress(f"Downloading {download.name}", size) as advance:
                archive = _download(_session(), download, scratch, advance)
        with progress(f"Unpacking {download.name}"):
            _unpack(archive, scratch, keep)
        archive.unlink()

    return build_once(folder, build)


@contextmanager
def _scratch_for(target: Path) -> Iterator[Path]:
    prefix = f"{target.name}.partial-"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{target.name}.lock")):
            for leftover in target.parent.glob(f"{glob.escape(prefix)}*"):
                shutil.rmtree(leftover, ignore_errors=True)
            # A new name each time, since a child of an interrupted attempt may still be writing to the last one.
            scratch = Path(tempfile.mkdtemp(prefix=prefix, dir=target.parent))
            try:
                yield scratch
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise Unavailable(f"Cannot write {target}: {error.strerror or error}.") from error


def _copy_hint(folder: Path) -> str:
    return f"copy the folder {folder.name} from the cache of a machine that has it to {folder}"


@contextmanager
def _offering(remedy: str) -> Iterator[None]:
    try:
        yield
    except _Failed as error:
        raise Unavailable(f"{error}. If this machine is offline, {remedy}.") from error


def _has_digest(path: Path, sha256: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


def _session() -> "Session":
    from requests import Session
    from requests.adapters import HTTPAdapter
    from urllib3 import Retry

    # Retry honours Retry-After. A machine that cannot connect at all is told so at once.
    retry = Retry(total=5, connect=1, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
    session = Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry, pool_maxsize=THREADS))
    return session


def _download(session: "Session", download: Download, folder: Path, advance: Callable[[int], None]) -> Path:
    from requests import HTTPError, RequestException

    path = folder / download.name
    address = _without_password(download.url)
    try:
        with session.get(download.url, stream=True, timeout=TIMEOUT_SECONDS) as response, path.open("wb") as file:
            response.raise_for_status()
            for chunk in response.iter_content(1 << 18):
                advance(file.write(chunk))
    except HTTPError as error:
        raise _Failed(f"Cannot download {address}: the server answered {response.status_code}") from error
    except RequestException as error:
        raise _Failed(f"Cannot download {address}: {_first_cause(error)}") from error
    if not _has_digest(path, download.sha256):
        raise _Failed(f"{address} does not have the expected SHA-256 sum, {download.sha256}, and was discarded")
    return path


def _without_password(text: str) -> str:
    return re.sub(r"(?<=://)[^/@\s]*@", "", text)


def _first_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return _without_password(str(error))


async def _newest_build(settings: Settings, spec: str) -> tuple[Download, int | None]:
    from rattler import Gateway, Subdir
    from rattler.exceptions import GatewayError

    channel = _without_password(settings.conda_channel)
    gateway = Gateway(cache_dir=settings.cache / "conda" / "index")
    try:
        found = await gateway.query([settings.conda_channel], [Subdir.current(), "noarch"], [spec], recursive=False)
    except GatewayError as error:
        raise _Failed(f"Cannot look up {spec} in the conda channel {channel}") from error
    builds = [build for builds in found for build in builds if build.sha256]
    if not builds:
        raise Unavailable(f"The conda channel {channel} has no {spec} for {Subdir.current()}.")
    newest = max(builds, key=lambda build: (build.version, build.build_number, build.file_name))
    return Download(newest.url, (newest.sha256 or b"").hex(), newest.file_name), newest.size


def _unpack(archive: Path, folder: Path, keep: str | None) -> None:
    from rattler.package_streaming import PackageArchive, extract

    async def extract_matching(pattern: str) -> None:
        async for entry in (await PackageArchive.from_path(archive)).stream():
            path = (folder / entry.name).resolve()
            if entry.is_file and fnmatchcase(entry.name, pattern) and path.is_relative_to(folder.resolve()):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(await entry.read())

    if keep is None:
        extract(archive, folder)
    else:
        asyncio.run(extract_matching(keep))
