"""The server's log: one JSON object a line, on standard error, with no token and no document's text."""

import logging
import sys
import traceback
from datetime import UTC, datetime

import msgspec

from graph.errors import Unavailable


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = type(error).__name__
            if isinstance(error, Unavailable):
                line["cause"] = str(error)
            else:  # Only where it happened: an exception's message may quote a document.
                line["stack"] = [
                    f"{at.filename}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)
                ]
        return msgspec.json.encode(line).decode()


def log_as_json(*, requests: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("api").setLevel(logging.INFO if requests else logging.WARNING)
