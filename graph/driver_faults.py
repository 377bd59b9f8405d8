"""What the driver's errors mean, and how to tell a user."""

from enum import Enum, auto

from neo4j.exceptions import (
    ConfigurationError,
    ConnectionAcquisitionTimeoutError,
    DatabaseError,
    DatabaseUnavailable,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
)

from graph.errors import LimitExceeded, Unavailable, WordgraftError


class Fault(Enum):
    OUTAGE = auto()
    DAMAGE = auto()  # The server answers, but cannot do its work: its disk is full, for example.
    CONTENTION = auto()
    ACCESS = auto()
    NO_DATABASE = auto()
    UNSUPPORTED = auto()
    TIME = auto()
    MEMORY = auto()
    KEY_SIZE = auto()


_OUTAGES = (ServiceUnavailable, SessionExpired, DatabaseUnavailable, ConnectionAcquisitionTimeoutError)

# Parts of Neo4j's status codes. These go first: Neo4j calls some retryable that no retry mends.
_BY_CODE = {
    "TimedOut": Fault.TIME,
    "LockClientStopped": Fault.TIME,
    "OutOfMemory": Fault.MEMORY,
    "TransactionMemoryLimit": Fault.MEMORY,
    ".Security.": Fault.ACCESS,
    "DatabaseNotFound": Fault.NO_DATABASE,
    "Transaction.Terminated": Fault.OUTAGE,  # A stopping server ends its transactions.
}


def classify(error: DriverError | Neo4jError) -> Fault | None:
    """None if the query itself is at fault, as with a broken constraint."""
    if isinstance(error, Neo4jError):
        for part, fault in _BY_CODE.items():
            if part in str(error.code):
                return fault
        if "too large to index" in _text(error):
            return Fault.KEY_SIZE
    if isinstance(error, _OUTAGES):
        return Fault.OUTAGE
    if isinstance(error, ConfigurationError):  # Neo4j 4, or another product.
        return Fault.UNSUPPORTED
    if isinstance(error, DatabaseError):
        return Fault.DAMAGE
    return Fault.CONTENTION if error.is_retryable() else None


def explain(fault: Fault, error: DriverError | Neo4jError, place: str, *, managed: bool) -> WordgraftError:
    said = _text(error).strip().splitlines()[-1].rstrip(".")
    match fault:
        case Fault.TIME:
            return LimitExceeded("The query took longer than its time limit, and was stopped.")
        case Fault.KEY_SIZE:
            return LimitExceeded("A name or an id is too long for Neo4j's index, which holds about 8,000 bytes.")
        case Fault.MEMORY:
            remedy = "Raise WORDGRAFT_HEAP_MEGABYTES" if managed else "Raise its heap size"
            return LimitExceeded(f"The work needs more memory than {place} has. {remedy}.")
        case Fault.ACCESS:
            remedy = "" if managed else " Check NEO4J_USERNAME and NEO4J_PASSWORD."
            return Unavailable(f"Access to {place} was refused: {said}.{remedy}")
        case Fault.NO_DATABASE:
            return Unavailable(f"The database is not on {place}: {said}. Check NEO4J_DATABASE.")
        case Fault.UNSUPPORTED:
            return Unavailable(f"Wordgraft needs a newer Neo4j than {place}: {said}.")
        case Fault.OUTAGE if managed:  # It was found running, or was started again, before each attempt.
            return Unavailable(
                f"The connection to {place} keeps breaking. The usual cause is work that outgrows its memory: "
                "raise WORDGRAFT_HEAP_MEGABYTES, or see its logs folder."
            )
        case Fault.OUTAGE:
            return Unavailable(f"Cannot reach {place}: {said}. Check NEO4J_URI, and that the server is running.")
        case Fault.DAMAGE | Fault.CONTENTION:
            return Unavailable(f"The work failed on {place}: {said}.")


def _text(error: DriverError | Neo4jError) -> str:
    return (error.message if isinstance(error, Neo4jError) else str(error)) or type(error).__name__
