"""Turning a template into a response, with the policy that confines its page."""

from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from api.web import assets

_CONFINED = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# With no trusted type allowed, the browser itself refuses to parse any string as markup.
STRICT = f"{_CONFINED}; style-src 'self'; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'"
# GraphiQL embeds its fonts, styles its dialogs inline and renders the schema's descriptions from Markdown.
EXPLORER = f"{_CONFINED}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:"

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, *, policy: str = STRICT, status: int = 200, **values: Any) -> HTMLResponse:
    headers = {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    page = _TEMPLATES.get_template(template).render(static=f"./static/{assets.version()}", **values)
    return HTMLResponse(page, status, headers)
