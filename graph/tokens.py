"""Access tokens. Only their hashes are stored."""

import hashlib
import re
import secrets
from typing import Literal

import msgspec
from msgspec import Struct

from graph.connection import Database
from graph.errors import BadInput, Conflict, NotFound
from graph.store import Store
from graph.transaction import Queries, now

Role = Literal["reader", "curator", "admin"]

_NAME = re.compile(r"\S(?:[^\x00-\x1f]{0,98}\S)?")


class Token(Struct, frozen=True, kw_only=True):
    hash: str
    name: str  # The author of the decisions that are made with it.
    role: Role
    vocabulary_only: bool = False  # Sees the trusted vocabulary, and no document's text.
    created: str
    revoked: str | None = None


def hash_token(secret: str) -> str:
    # A fast hash is enough: a token is 256 random bits, not a password.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def create_token(store: Store, name: str, role: Role, *, vocabulary_only: bool = False) -> str:
    """Returns the secret, which cannot be had again."""
    if not _NAME.fullmatch(name):
        raise BadInput(f"{name!r} is not a token's name: use 1 to 100 characters on one line")
    if vocabulary_only and role != "reader":
        raise BadInput("only a reader's token can be limited to the vocabulary")
    secret = "wg_" + secrets.token_urlsafe(32)
    token = Token(hash=hash_token(secret), name=name, role=role, vocabulary_only=vocabulary_only, created=now())

    def write(tx: Queries) -> None:
        taken = "MATCH (t:Token {name: $name}) WHERE t.revoked IS NULL AND t.hash <> $hash RETURN t.name"
        if tx.run(taken, name=name, hash=token.hash):
            raise Conflict(f"there is a token named {name!r}; revoke it first, or choose another name")
        tx.run("MERGE (t:Token {hash: $token.hash}) SET t = $token", token=msgspec.to_builtins(token))

    store.write_plainly(write)
    return secret


def revoke_token(store: Store, name: str) -> None:
    revoke = "MATCH (t:Token {name: $name}) SET t.revoked = coalesce(t.revoked, $now) RETURN t.name"
    if not store.write_plainly(lambda tx: tx.run(revoke, name=name, now=now())):
        raise NotFound(f"there is no token named {name!r}")


def list_tokens(database: Database) -> list[Token]:
    """Revoked ones too."""
    rows = database.rows("MATCH (t:Token) RETURN t ORDER BY t.name, t.created")
    return [msgspec.convert(row["t"], Token) for row in rows]
