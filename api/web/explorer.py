"""GraphiQL's files, from pinned and hash-checked WebJars that are fetched once for all projects."""

import asyncio
from typing import NamedTuple
from zipfile import ZipFile

from fastapi import APIRouter, HTTPException, Request, Response

from api.service.access import visitor
from api.service.callers import Unauthenticated
from api.service.runtime import runtime_of
from api.web.assets import cached
from graph.downloads import fetch_file
from graph.settings import Settings


class WebJar(NamedTuple):
    name: str
    version: str
    sha256: str


_GRAPHIQL = WebJar("graphiql", "2.4.7", "ac67a4428b8d3ac2a8110246387929179c54d7742de3306f9504db34c641c841")
_REACT = WebJar("react", "18.3.1", "18590234b5081b389dfceee69ffaa364a796db8e05c371953445171113e1fbc2")
_REACT_DOM = WebJar("react-dom", "18.3.1", "4fb1597d26fe78d91eac19e59b5b57d6b99c4dcd2463db336e0c4e060ec21f69")
_FILES = {
    "react.js": (_REACT, "umd/react.production.min.js"),
    "react-dom.js": (_REACT_DOM, "umd/react-dom.production.min.js"),
    "graphiql.js": (_GRAPHIQL, "graphiql.min.js"),
    "graphiql.css": (_GRAPHIQL, "graphiql.min.css"),
}

router = APIRouter()


def explorer_file(settings: Settings, name: str) -> bytes:
    from jgo.constants import MAVEN_CENTRAL_URL

    jar, member = _FILES[name]
    repository, file = (settings.maven_mirror or MAVEN_CENTRAL_URL).rstrip("/"), f"{jar.name}-{jar.version}.jar"
    url = f"{repository}/org/webjars/npm/{jar.name}/{jar.version}/{file}"
    with ZipFile(fetch_file(settings, url, jar.sha256, file)) as archive:
        return archive.read(f"META-INF/resources/webjars/{jar.name}/{jar.version}/{member}")


@router.get("/explorer/{name}")
async def serve_explorer_file(name: str, request: Request) -> Response:
    if await visitor(request) is None:  # A stranger may not make the server download anything.
        raise Unauthenticated("sign in to use the query explorer")
    if name not in _FILES:
        raise HTTPException(404)
    content = await asyncio.to_thread(explorer_file, runtime_of(request).settings, name)
    return cached(name, content, "private, max-age=86400")
