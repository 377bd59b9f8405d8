import hashlib
import io
import json
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from graph.downloads import build_once, conda_package, fetch_file
from graph.errors import Unavailable
from graph.server import runtime
from graph.server.process import free_port
from graph.settings import Settings

CONTENT = b"explorer"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        content = self.server.files.get(self.path)
        status = self.server.refusals.pop() if self.server.refusals else 404 if content is None else 200
        body = content if status == 200 else b""
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.refusals = {"/a.js": CONTENT}, [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def settings(tmp_path, site):
    return Settings(cache=tmp_path / "cache", conda_channel=f"{site.url}/channel", maven_mirror=f"{site.url}/maven/")


def publish(site, *versions):
    packages = {}
    for version in versions:
        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
            for name in ("lib/wanted/version", "lib/other"):
                member = tarfile.TarInfo(name)
                member.size = len(version)
                tar.addfile(member, io.BytesIO(version.encode()))
        content, name = archive.getvalue(), f"model-{version}-0.tar.bz2"
        site.files[f"/channel/noarch/{name}"] = content
        build = {"name": "model", "version": version, "build": "0", "build_number": 0, "depends": ["absent"]}
        packages[name] = build | {"sha256": sha256(content), "size": len(content), "subdir": "noarch"}
    site.files["/channel/noarch/repodata.json"] = json.dumps({"packages": packages}).encode()


def test_a_file_is_fetched_once_however_many_ask_at_once(settings, site):
    with ThreadPoolExecutor(4) as pool:
        paths = set(pool.map(lambda _: fetch_file(settings, f"{site.url}/a.js", sha256(CONTENT), "a.js"), range(4)))
    assert [path.read_bytes() for path in paths] == [CONTENT]
    assert site.asked == ["/a.js"]


def test_a_busy_site_is_asked_again(settings, site):
    site.refusals = [429]
    assert fetch_file(settings, f"{site.url}/a.js", sha256(CONTENT), "a.js").read_bytes() == CONTENT


def test_a_wrong_download_is_discarded(settings, site):
    with pytest.raises(Unavailable, match="SHA-256"):
        fetch_file(settings, f"{site.url}/a.js", sha256(b"other"), "a.js")
    assert not [path for path in settings.cache.rglob("a.js*") if path.suffix != ".lock"]


def test_an_offline_machine_is_told_where_the_file_goes_and_the_copy_is_checked(settings):
    url, path = f"http://user:secret@127.0.0.1:{free_port()}/a.js", settings.cache / "files" / "a.js"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"damaged")
    with pytest.raises(Unavailable) as failure:
        fetch_file(settings, url, sha256(CONTENT), "a.js")
    assert str(path) in str(failure.value)
    assert "secret" not in str(failure.value)
    path.write_bytes(CONTENT)
    assert fetch_file(settings, url, sha256(CONTENT), "a.js") == path


def test_an_interrupted_build_leaves_nothing(tmp_path):
    def interrupted(scratch):
        (scratch / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_once(tmp_path / "made", interrupted)
    (tmp_path / "made.partial-left-by-a-kill").mkdir()
    build_once(tmp_path / "made", lambda scratch: (scratch / "whole").touch())
    assert sorted(path.name for path in tmp_path.rglob("*") if path.suffix != ".lock") == ["made", "whole"]


def test_the_newest_matching_package_is_unpacked_and_then_needs_no_network(settings, site):
    publish(site, "3.8.2", "3.8.10", "3.9.0")
    folder = conda_package(settings, "model", "3.8.*")
    assert (folder / "lib/wanted/version").read_text() == "3.8.10"
    site.asked.clear()
    assert conda_package(settings, "model", "3.8.*") == folder
    assert site.asked == []
    with pytest.raises(Unavailable, match=r"has no model 4\.\*"):
        conda_package(settings, "model", "4.*")


def test_part_of_a_package_is_kept(settings, site):
    publish(site, "1.0")
    folder = conda_package(settings, "model", "*", keep="*/wanted/*")
    assert [path.name for path in folder.rglob("*") if path.is_file()] == ["version"]


def test_a_missing_channel_names_the_folder_to_copy(settings):
    with pytest.raises(Unavailable, match=r"offline, copy the folder model-1-0-.* to .*cache.conda.model-1-0-"):
        conda_package(settings, "model", "1.0.*")


def test_jars_come_from_the_mirror_all_or_none(settings, site, tmp_path, monkeypatch):
    listing = tmp_path / "jars.sha256"
    listing.write_text(f"{sha256(b'k')}  org/neo4j-kernel-5.26.1.jar\n{sha256(b'b')}  org/bolt.jar\n")
    monkeypatch.setattr(runtime, "JAR_LIST", listing)
    settings = settings.model_copy(update={"java": "sh"})
    site.files["/maven/org/neo4j-kernel-5.26.1.jar"] = b"k"
    with pytest.raises(Unavailable, match=r"bolt\.jar: the server answered 404.*WORDGRAFT_NEO4J_JARS"):
        runtime.find_runtime(settings)
    assert not list(settings.cache.rglob("*.jar"))
    site.files["/maven/org/bolt.jar"] = b"b"
    assert runtime.find_runtime(settings).release == "5.26.1"
