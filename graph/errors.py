"""Failures that a user can understand and mend. The command line prints them; the API returns their code."""


class WordgraftError(Exception):
    """Its message names the value, the cause and, where there is one, the remedy."""

    code = "ERROR"


class BadInput(WordgraftError):
    code = "BAD_INPUT"


class LimitExceeded(BadInput):
    code = "LIMIT_EXCEEDED"


class NotFound(WordgraftError):
    code = "NOT_FOUND"


class Conflict(WordgraftError):
    """Somebody else got there first."""

    code = "CONFLICT"


class Unsound(WordgraftError):
    """The change would damage the trusted taxonomy."""

    code = "UNSOUND"


class Unavailable(WordgraftError):
    """The database, or something that has to be downloaded, cannot be had."""

    code = "UNAVAILABLE"
