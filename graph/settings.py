"""Every setting, with its default and its help. Each is read from `WORDGRAFT_<NAME>`, or from its alias."""

from pathlib import Path

from platformdirs import user_cache_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

MEGABYTE = 1 << 20


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="WORDGRAFT_", env_ignore_empty=True, populate_by_name=True, frozen=True
    )

    home: Path = Field(
        default=Path(".wordgraft"), description="The project folder: the managed database and the caches."
    )
    cache: Path = Field(default=user_cache_path("wordgraft"), description="Downloads that all projects share.")
    workers: int | None = Field(
        default=None, ge=1, description="Processes that analyse text; by default, one for each core."
    )

    neo4j_uri: str | None = Field(
        default=None, alias="NEO4J_URI", description="An outside server, in place of the managed one."
    )
    neo4j_username: str = Field(default="neo4j", alias="NEO4J_USERNAME", description="Its user.")
    neo4j_password: SecretStr | None = Field(default=None, alias="NEO4J_PASSWORD", description="Its password.")
    neo4j_database: str = Field(default="neo4j", alias="NEO4J_DATABASE", description="Its database.")

    java: Path | None = Field(
        default=None, description="A `java` program, 17 or later, in place of the downloaded one."
    )
    neo4j_jars: Path | None = Field(
        default=None, description="A folder of Neo4j's jars, in place of the downloaded ones."
    )
    maven_mirror: str | None = Field(
        default=None, description="Where Neo4j's jars are fetched, in place of Maven Central."
    )
    conda_channel: str = Field(
        default="conda-forge", description="Where Java and spaCy models are fetched: a name or an address."
    )
    heap_megabytes: int | None = Field(
        default=None, ge=128, description="The managed server's heap; by default sized from memory."
    )
    page_cache_megabytes: int | None = Field(
        default=None, ge=8, description="Its page cache; by default sized from memory."
    )
    encoder: str = Field(
        default="Xenova/all-MiniLM-L6-v2", description="The sentence encoder: a Hugging Face name or a folder."
    )

    public_read: bool = Field(default=False, description="Let anyone read the trusted vocabulary without a token.")
    max_query_depth: int = Field(default=20, ge=1, description="The deepest nesting of a GraphQL query.")
    max_query_aliases: int = Field(
        default=100, ge=1, description="The most aliases in a query, with its fragments expanded."
    )
    max_query_cost: int = Field(default=500_000, ge=1, description="The most values that one query may ask for.")
    max_page_size: int = Field(default=1000, ge=1, description="The largest `first`.")
    max_query_seconds: float = Field(default=30, gt=0, description="How long a query may run.")
    max_body_bytes: int = Field(default=32 * MEGABYTE, ge=1, description="The largest GraphQL request.")
    max_upload_bytes: int = Field(default=4096 * MEGABYTE, ge=1, description="The largest uploaded file, as sent.")
    max_unpacked_bytes: int = Field(
        default=32768 * MEGABYTE, ge=1, description="The largest uploaded file, once decompressed."
    )
