"""What has been played: its list, its debrief, its files, and its erasure."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

import msgspec

from libre.desk import download, uploaded
from libre.errors import Error
from libre.games import records
from libre.games.protocol import Json
from libre.reports.debrief import Debrief, debrief
from libre.reports.spreadsheet import debrief_csv
from libre.rooms.lessons import saving
from libre.rooms.lessons.lesson import sheets_of
from libre.rooms.lessons.polls import Poll
from libre.rooms.lessons.register import Register
from libre.rooms.play import Play
from libre.rooms.saving import on_one_screen, play_from, record_of
from libre.server.operations.office import Office, aside, operation
from libre.wording import language, t

Kind = Literal["game", "lesson"]


def _name(what: str, extension: str) -> str:
    return f"{t(f'server.file-{what}')}-{date.today().isoformat()}.{extension}"


@operation("saved.list")
def listing(office: Office, /, lesson: str | None = None) -> Json:
    store = office.school.store
    games = [game | {"title": game["title"][language()]} for game in store.games(lesson)]
    return {"games": games, "lessons": [] if lesson else store.lessons()}


async def _debrief(office: Office, kind: Kind, id: str) -> Debrief:
    if kind == "lesson":
        sheets = office.school.lesson(id).sheets()
    else:
        sheets = sheets_of([office.school.room(id).play])
    return await aside(lambda: debrief(sheets))


@operation("saved.debrief")
async def show_debrief(office: Office, /, kind: Kind, id: str) -> Json:
    return await aside((await _debrief(office, kind, id)).to_json)


def _debrief_file(found: Debrief, form: str) -> Json:
    if form == "csv":
        return download(_name("debrief", form), "text/csv", debrief_csv(found))
    from libre.paper.debrief import debrief_pdf

    return download(_name("debrief", form), "application/pdf", debrief_pdf(found))


@operation("saved.debrief-file")
async def debrief_file(office: Office, /, kind: Kind, id: str, form: Literal["pdf", "csv"]) -> Json:
    found = await _debrief(office, kind, id)
    return await aside(lambda: _debrief_file(found, form))


@operation("saved.download")
async def take_away(office: Office, /, kind: Kind, id: str) -> Json:
    school = office.school
    if kind == "game":
        document = partial(record_of, school.room(id).play)
    else:
        lesson = school.lesson(id)
        plays = [school.room(game).play for game in lesson.register.games]
        document = partial(saving.lesson_file, lesson.register, lesson.polls, plays)
    name = _name(kind, "json")
    return await aside(lambda: download(name, "application/json", msgspec.json.encode(document())))


def _read(base64: str) -> Play | tuple[Register, list[Poll], list[Play]]:
    document = records.read_json(uploaded(base64), saving.MAX_BYTES)
    if not saving.is_lesson_file(document):
        return on_one_screen(play_from(document))
    register, polls, plays = saving.read_lesson_file(document)
    # The pupils who sat at these tables have no seat on this server.
    plays = [
        replace(play, stopped=True)
        if play.dealt.mode == "devices" and play.phase != "over"
        else play
        for play in plays
    ]
    return register, polls, plays


@operation("saved.open")
async def bring_back(office: Office, /, base64: str) -> Json:
    """A record or a lesson's file. It becomes a new game or lesson, so nothing is overwritten."""
    found = await aside(lambda: _read(base64))
    if isinstance(found, Play):
        return {"kind": "game", "id": office.school.add_game(found)}
    return {"kind": "lesson", "id": office.school.add_lesson(*found).id}


@operation("saved.erase")
def erase(office: Office, /, kind: Kind, id: str) -> None:
    school = office.school
    if kind == "lesson":
        school.erase(lessons=[id])
    elif any(game["id"] == id for game in school.store.games()):
        school.erase(games=[id])
    else:
        raise Error(t("store.no-game"))


@operation("saved.erase-all")
def erase_all(office: Office, /) -> None:
    store = office.school.store
    office.school.erase(
        [row["id"] for row in store.lessons()], [row["id"] for row in store.games()]
    )
