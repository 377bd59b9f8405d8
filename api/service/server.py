"""Listening on an address, and running the application there."""

import errno
import socket

import uvicorn
from fastapi import FastAPI

from graph.errors import BadInput, Unavailable

_SECONDS_TO_FINISH = 10


def listen(host: str, port: int) -> socket.socket:
    """Before any slow work, so that a wrong address is told at once. Port 0 takes a free one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Unavailable(
                f"port {port} of {host} is in use: stop what has it, or choose another with --port"
            ) from error
        raise BadInput(f"cannot listen on {host}, port {port}: {error.strerror}") from error


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def server_for(app: FastAPI) -> uvicorn.Server:
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            lifespan="on",
            ws_max_size=app.state.runtime.settings.max_body_bytes,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
    )
