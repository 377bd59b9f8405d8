"""The curators' workbench: empty pages, and the ES modules that fill them through the GraphQL API."""

from fastapi import FastAPI

from api.web import assets, explorer, pages, session
from api.web.session import sign_in_link

__all__ = ["mount", "sign_in_link"]


def mount(app: FastAPI) -> None:
    for module in (pages, session, explorer, assets):
        app.include_router(module.router, include_in_schema=False)
