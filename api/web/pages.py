"""One route for each screen. A page holds the menu and who is signed in, and none of the project's data."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from api.service.access import visitor
from api.web import assets
from api.web.rendering import EXPLORER, STRICT, render
from api.web.screens import SCREENS, Screen

router = APIRouter()


def _page(screen: Screen) -> Callable[[Request], Awaitable[Response]]:
    async def page(request: Request) -> Response:
        caller = await visitor(request)
        if caller is None:
            wanted = f"{screen.path}?{request.url.query}".removesuffix("?")
            return RedirectResponse(f"./sign-in?{urlencode({'next': wanted})}" if wanted else "./sign-in", 303)
        menu = [entry for entry in SCREENS if entry.icon and entry.level <= caller.level]
        shell: dict[str, Any] = {"screen": screen, "caller": caller, "menu": menu}
        if caller.level < screen.level:
            if screen.home:
                return RedirectResponse(f"./{menu[0].path}", 303)
            return render("forbidden.html", status=403, **shell)
        sheet = f"css/screens/{screen.name}.css"
        return render(
            "screen.html",
            policy=EXPLORER if screen.name == "explorer" else STRICT,
            modules=assets.modules_of("js/main.js", f"js/screens/{screen.name}.js"),
            sheet=sheet if sheet in assets.files() else None,
            **shell,
        )

    return page


for _screen in SCREENS:
    router.add_api_route(f"/{_screen.path}", _page(_screen), name=_screen.name)
