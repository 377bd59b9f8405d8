"""Scripts and styles, under an address that changes with their content, so that browsers may keep them for good."""

import posixpath
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

from graph.records.names import digest

_FOLDER = Path(__file__).with_name("static")
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_IMPORT = re.compile(r'from "(\.[^"]+)";')

router = APIRouter()


@cache
def files() -> dict[str, bytes]:
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def version() -> str:
    return digest(b"".join(files().values()))[:10]


@cache
def modules_of(*entries: str) -> list[str]:
    """With all that they import. A page names them all, so that they load side by side and not level by level."""
    found = list(entries)
    for module in found:
        for relative in _IMPORT.findall(files()[module].decode()):
            if (imported := posixpath.normpath(f"{module}/../{relative}")) not in found:
                found.append(imported)
    return found


def cached(name: str, content: bytes, caching: str) -> Response:
    headers = {"Cache-Control": caching, "X-Content-Type-Options": "nosniff"}
    return Response(content, media_type=_MEDIA_TYPES[Path(name).suffix], headers=headers)


@router.get("/static/{release}/{name:path}")
async def static_file(release: str, name: str) -> Response:
    if release != version() or name not in files():
        raise HTTPException(404)
    return cached(name, files()[name], "public, max-age=31536000, immutable")
