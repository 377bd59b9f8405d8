"""Java and Neo4j's jars: the user's own, or downloaded ones."""

import hashlib
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from graph.downloads import Download, conda_package, fetch_folder
from graph.errors import Unavailable
from graph.settings import Settings

JAR_LIST = Path(__file__).with_name("jars.sha256")
JAVA_VERSION = "21.*"


@dataclass(frozen=True)
class Runtime:
    java: Path
    jars: Path

    @property
    def release(self) -> str:
        """Neo4j's version, such as `5.26.30`."""
        for kernel in self.jars.glob("neo4j-kernel-[0-9]*.jar"):
            return kernel.stem.removeprefix("neo4j-kernel-")
        raise Unavailable(f"{self.jars} does not hold Neo4j's jars. WORDGRAFT_NEO4J_JARS names Neo4j's lib folder.")

    def command(self, *arguments: str) -> list[str]:
        return [str(self.java), "-Dfile.encoding=UTF-8", "-cp", str(self.jars / "*"), *arguments]


def environment(folder: Path) -> dict[str, str]:
    # Under another locale, Java cannot open a path with an accent in it.
    locale = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}
    return {**os.environ, **locale, "NEO4J_HOME": str(folder), "NEO4J_CONF": str(folder / "conf")}


def find_runtime(settings: Settings) -> Runtime:
    return Runtime(_java(settings).absolute(), (settings.neo4j_jars or _fetch_jars(settings)).absolute())


def _java(settings: Settings) -> Path:
    if settings.java is None:
        package = conda_package(settings, "openjdk", JAVA_VERSION)
        return package / ("Library/lib/jvm/bin/java.exe" if sys.platform == "win32" else "lib/jvm/bin/java")
    if program := shutil.which(settings.java):
        return Path(program)
    raise Unavailable(f"WORDGRAFT_JAVA is {settings.java}, which is not a program.")


def _fetch_jars(settings: Settings) -> Path:
    listing = JAR_LIST.read_text(encoding="utf-8")

    def downloads() -> list[Download]:
        from jgo.constants import MAVEN_CENTRAL_URL

        repository = (settings.maven_mirror or MAVEN_CENTRAL_URL).rstrip("/")
        lines = map(str.split, listing.splitlines())
        return [Download(f"{repository}/{path}", sha256, Path(path).name) for sha256, path in lines]

    folder = settings.cache / "neo4j" / f"jars-{hashlib.sha256(listing.encode()).hexdigest()[:12]}"
    return fetch_folder(folder, "Neo4j", downloads, "set WORDGRAFT_NEO4J_JARS or WORDGRAFT_MAVEN_MIRROR")
