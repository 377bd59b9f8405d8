"""The caller, and the tokens that an admin manages."""

from enum import Enum

from api.graphql.context import Context, Info
from api.graphql.fields import about, choice, needing, output, vocabulary_field
from api.service.callers import Level
from graph import tokens


@choice
class Role(Enum):
    """A READER only reads. A CURATOR also decides, edits documents and runs jobs. An ADMIN also manages tokens."""

    READER = "reader"
    CURATOR = "curator"
    ADMIN = "admin"


@output
class Viewer:
    """Whoever is asking."""

    name: str | None = about("The name of their token; null for the public.")
    role: Role = about("What they may do.")
    vocabulary_only: bool = about("Whether they see only the trusted vocabulary, and nothing from a document.")


@output
class Token:
    """An access token. Only its hash is stored."""

    name: str = about("Who or what holds it. Decisions carry this name.")
    role: Role = about("What it may do.")
    vocabulary_only: bool = about("Whether it sees only the trusted vocabulary, and nothing from a document.")
    created: str = about("When it was made, in ISO 8601.")
    revoked: str | None = about("When it was revoked.")


@output
class NewToken:
    """A token that has just been made."""

    secret: str = about("What to send after `Authorization: Bearer`. It cannot be shown again.")
    token: Token = about("Its record.")


async def _tokens(context: Context) -> list[Token]:
    return [
        Token(
            name=one.name,
            role=Role(one.role),
            vocabulary_only=one.vocabulary_only,
            created=one.created,
            revoked=one.revoked,
        )
        for one in await context.compute(tokens.list_tokens, context.store.database)
    ]


async def _newest(context: Context, name: str) -> Token:
    return [token for token in await _tokens(context) if token.name == name][-1]


@output
class TokenQueries:
    @vocabulary_field
    def viewer(self, info: Info) -> Viewer:
        """Whoever is asking."""
        caller = info.context.caller
        name = caller.name if caller.token else None
        return Viewer(name=name, role=Role(caller.role), vocabulary_only=caller.vocabulary_only)

    @needing(Level.ADMIN)
    async def tokens(self, info: Info) -> list[Token]:
        """Every token by name, revoked ones too. For an admin."""
        return await _tokens(info.context)


@output
class TokenMutations:
    @needing(Level.ADMIN)
    async def create_token(self, info: Info, name: str, role: Role, vocabulary_only: bool = False) -> NewToken:
        """Make a token. Only a reader's can be `vocabularyOnly`. For an admin."""
        context = info.context
        secret = await context.write(
            lambda: tokens.create_token(context.store, name, role.value, vocabulary_only=vocabulary_only)
        )
        return NewToken(secret=secret, token=await _newest(context, name))

    @needing(Level.ADMIN)
    async def revoke_token(self, info: Info, name: str) -> Token:
        """Stop a token, its sessions and its subscriptions from working. For an admin."""
        await info.context.write(lambda: tokens.revoke_token(info.context.store, name))
        return await _newest(info.context, name)
