"""The real application on a real socket, in a thread of the test's process."""

import threading
import time
from contextlib import contextmanager

import httpx

from api.service.app import create_app
from api.service.server import address_of, listen, server_for
from graph.store import Store
from graph.tokens import create_token


def eventually(check, seconds=20):
    """The first true result."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Client:
    def __init__(self, url, secret=None):
        self.secret = secret
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        self.http = httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False, verify=False)

    def ask(self, query, /, **variables):
        return self.http.post("/graphql", json={"query": query, "variables": variables}).json()

    def __call__(self, query, /, **variables):
        """The value of the operation's one field, or all its data. There must be no error."""
        answer = self.ask(query, **variables)
        assert "errors" not in answer, answer["errors"]
        return next(iter(answer["data"].values())) if len(answer["data"]) == 1 else answer["data"]

    def error(self, query, /, **variables):
        """The code and the message."""
        error = self.ask(query, **variables)["errors"][0]
        return error["extensions"]["code"], error["message"]

    def finished(self, job_id):
        query = """query($id: ID!) { job(id: $id) { state error sources learned { changed patterns }
          report { added updated unchanged removed problemCount problems } } }"""
        return eventually(lambda: (job := self(query, id=job_id))["state"] not in ("QUEUED", "RUNNING") and job, 120)


class Service:
    def __init__(self, store, app, url):
        self.store, self.app, self.url = store, app, url
        self._clients = []

    def token(self, role="curator", name=None, **options):
        return create_token(self.store, name or f"{role} {len(self._clients)}", role, **options)

    def client(self, role="curator", name=None, **options):
        """With the role None, it has no token."""
        self._clients.append(Client(self.url, role and self.token(role, name, **options)))
        return self._clients[-1]

    def close(self):
        for client in self._clients:
            client.http.close()


@contextmanager
def serving(store, **settings):
    """The server has a Store of its own, so what is written through `store` reaches it as from another process."""
    app = create_app(Store(store.database, store.settings.model_copy(update=settings)))
    server = server_for(app)
    with listen("127.0.0.1", 0) as listener:
        service = Service(store, app, address_of(listener))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield service
        finally:
            service.close()
            server.should_exit = True
            thread.join()
