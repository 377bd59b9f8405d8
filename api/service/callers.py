"""Who is asking, and what they may do."""

from dataclasses import dataclass
from enum import IntEnum

from graph.errors import WordgraftError
from graph.tokens import Role, Token


class Unauthenticated(WordgraftError):
    code = "UNAUTHENTICATED"


class Forbidden(WordgraftError):
    code = "FORBIDDEN"


class Level(IntEnum):
    """Each may do all that those below it may."""

    VOCABULARY = 0  # The trusted vocabulary, and nothing that was taken from a document.
    READER = 1
    CURATOR = 2
    ADMIN = 3


_NEEDED = {
    Level.READER: "a token that may read documents and candidates",
    Level.CURATOR: "a curator's token",
    Level.ADMIN: "an admin's token",
}


@dataclass(frozen=True)
class Caller:
    token: Token | None  # None for the public.
    csrf: str | None = None  # What the pages of a signed-in browser must send back.

    @property
    def name(self) -> str:
        return self.token.name if self.token else "public"

    @property
    def role(self) -> Role:
        return self.token.role if self.token else "reader"

    @property
    def vocabulary_only(self) -> bool:
        return self.token is None or self.token.vocabulary_only

    @property
    def level(self) -> Level:
        return Level.VOCABULARY if self.vocabulary_only else Level[self.role.upper()]

    def require(self, level: Level, what: str) -> None:
        if self.level < level:
            raise (Forbidden if self.token else Unauthenticated)(f"{what} needs {_NEEDED[level]}")
