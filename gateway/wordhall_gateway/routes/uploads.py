from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from wordhall.dictionary.v1 import dictionary_pb2 as pb
from wordhall.dictionary.v1.dictionary_pb2_grpc import DictionaryServiceStub
from wordhall_chassis.errors import UserError
from wordhall_chassis.tasks import Turns
from wordhall_gateway.limits.rates import Limit
from wordhall_gateway.limits.table import PREVIEWS, UPLOADS
from wordhall_gateway.limits.upload_budget import UploadBudget
from wordhall_gateway.rest.bodies import json_response, response_model
from wordhall_gateway.rest.calls import AsPlayer, Call
from wordhall_gateway.site.watch import SiteWatch, TheSite

router = APIRouter(prefix="/api/word-lists", tags=["word lists"])

# The page asks again at each pause in typing. A large preview counts as an upload.
_SMALL_PREVIEW = 64 * 1024

# They guard the process's memory. Large files can't use up the room that small ones need.
_BUDGETS = {"small": UploadBudget(), "large": UploadBudget()}
_TURNS = Turns()
_RAW_BODY = {"content": {"application/octet-stream": {"schema": {"format": "binary"}}}}


async def _choices(
    column: Annotated[
        str, Query(description="The words' column: a header, a number, or all.")
    ] = "",
    meanings: Annotated[str, Query(description="The meanings' column, or none.")] = "",
    sheet: str = "",
    language: Annotated[str, Query(description="A code such as es, or und for any other.")] = "",
    ignore_accents: Annotated[bool, Query(alias="ignoreAccents")] = False,
) -> pb.ImportChoices:
    return pb.ImportChoices(
        column=column,
        meanings=meanings,
        sheet=sheet,
        language=language,
        ignore_accents=ignore_accents,
    )


Choices = Annotated[pb.ImportChoices, Depends(_choices)]
AnswersOnly = Annotated[
    bool, Query(alias="answersOnly", description="Its language's words are valid guesses too.")
]
KeepName = Annotated[
    bool,
    Query(alias="keepName", description="If these words have another name here, store them again."),
]


@router.post(
    "",
    status_code=201,
    response_model=response_model(pb.Upload.DESCRIPTOR),
    openapi_extra={"requestBody": _RAW_BODY},
)
async def upload_word_list(
    request: Request,
    call: AsPlayer,
    site: TheSite,
    choices: Choices,
    name: str = "",
    answers_only: AnswersOnly = False,
    keep_name: KeepName = False,
) -> Response:
    """The body is the file as it was saved, or pasted text. Games refer to the list by its id.

    The id is a hash of the words, with their meanings, language and spelling rules if they have
    any. Whoever has it can read the list. Too many tries get 429, and a gateway that is already
    holding too many uploads answers 503.
    """
    async with _file(request, call, site, UPLOADS) as content:
        file = pb.WordFile(content=content, choices=choices, answers_only=answers_only)
        file.name, file.keep_name = name, keep_name
        reply = await DictionaryServiceStub(call.to("dictionary")).UploadWordFile(file)
    return await json_response(reply, 201)


@router.post(
    "/preview",
    response_model=response_model(pb.ImportReport.DESCRIPTOR),
    openapi_extra={"requestBody": _RAW_BODY},
)
async def preview_word_list(
    request: Request,
    call: AsPlayer,
    site: TheSite,
    choices: Choices,
    answers_only: AnswersOnly = False,
) -> Response:
    """What an upload would make of the file, given the report's `choices`. It stores nothing."""
    async with _file(request, call, site, PREVIEWS if _is_small(request) else UPLOADS) as content:
        file = pb.WordFile(content=content, choices=choices, answers_only=answers_only)
        reply = await DictionaryServiceStub(call.to("dictionary")).PreviewWordFile(file)
    return await json_response(reply)


@router.post(
    "/entries",
    response_model=response_model(pb.HomeworkEntries.DESCRIPTOR),
    openapi_extra={"requestBody": _RAW_BODY},
)
async def read_homework_entries(
    request: Request,
    call: AsPlayer,
    site: TheSite,
    choices: Choices,
    keep_articles: Annotated[bool, Query(alias="keepArticles")] = False,
) -> Response:
    """A file's entries as they were typed, each with a clue, to set as homework. It stores none."""
    async with _file(request, call, site, PREVIEWS if _is_small(request) else UPLOADS) as content:
        file = pb.WordFile(content=content, choices=choices, keep_articles=keep_articles)
        reply = await DictionaryServiceStub(call.to("dictionary")).ReadHomeworkEntries(file)
    return await json_response(reply)


@asynccontextmanager
async def _file(
    request: Request, call: Call, site: SiteWatch, limit: Limit
) -> AsyncIterator[bytes]:
    if not site.status.uploads:
        raise UserError("This server takes no uploads", reason="no_uploads")
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise UserError("Send the file itself as the body, not a form")
    size = "small" if _is_small(request) else "large"
    # A player's next file waits unread, so that one player can't fill a budget.
    with call.charging(limit):
        async with (
            _TURNS.of(f"{size} {call.who.player}"),
            _BUDGETS[size].holding(request.stream()) as content,
        ):
            yield content


def _is_small(request: Request) -> bool:
    return int(request.headers.get("content-length", _SMALL_PREVIEW)) < _SMALL_PREVIEW
