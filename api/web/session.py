"""Signing in and out."""

from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response

from api.service.access import sign_in, sign_out, visitor
from api.web.rendering import render

router = APIRouter()


def sign_in_link(address: str, token: str) -> str:
    """The token is in the fragment, which a browser never sends, so no server or proxy can log it."""
    return f"{address.rstrip('/')}/sign-in#{urlencode({'token': token})}"


@router.get("/sign-in")
async def sign_in_page() -> Response:
    return render("sign_in.html")


@router.get("/session")
async def read_session(request: Request, response: Response) -> dict[str, bool]:
    response.headers["Cache-Control"] = "no-store"
    return {"signedIn": await visitor(request) is not None}


@router.post("/session", status_code=204)
async def begin_session(request: Request, response: Response) -> None:
    await sign_in(request, response, request.headers.get("authorization", "").removeprefix("Bearer "))


@router.delete("/session", status_code=204)
async def end_session(request: Request, response: Response) -> None:
    sign_out(request, response)
