"""Serves the built web client. Every path that is no file and no API is one of its pages."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_FOLDER = Path(__file__).parent / "static"


class WebClient(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=_FOLDER, check_dir=False)

    async def check_config(self) -> None:
        """The API works in a checkout whose client has not been built."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path.startswith("api/"):
            raise HTTPException(404, "There is no such route")
        is_page = not Path(path).suffix
        response = await super().get_response("index.html" if is_page else path, scope)
        named_by_content = path.startswith("assets/") and not is_page
        response.headers["Cache-Control"] = (
            "public, max-age=31536000, immutable" if named_by_content else "no-cache"
        )
        return response
