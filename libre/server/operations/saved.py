"""What has been played: its list, its debrief, its files, and its erasure."""

from dataclasses import replace
from datetime import date
from typing import Literal

import msgspec

from libre.desk import download, uploaded
from libre.errors import Error
from libre.games import records
from libre.games.protocol import Json
from libre.reports.debrief import Debrief, debrief
from libre.reports.spreadsheet import debrief_csv
from libre.rooms.lessons import saving
from libre.rooms.saving import on_one_screen, play_from, record_of
from libre.server.operations.office import Office, operation
from libre.wording import language, t

Kind = Literal["game", "lesson"]


def _name(what: str, extension: str) -> str:
    return f"{t(f'server.file-{what}')}-{date.today().isoformat()}.{extension}"


@operation("saved.list")
def listing(office: Office, /, lesson: str | None = None) -> Json:
    store = office.school.store
    games = [game | {"title": game["title"][language()]} for game in store.games(lesson)]
    return {"games": games, "lessons": [] if lesson else store.lessons()}


def _debrief(office: Office, kind: Kind, id: str) -> Debrief:
    if kind == "lesson":
        return debrief(office.school.lesson(id).sheets())
    play = office.school.room(id).play
    return debrief([(play.dealt.material, play.answers)])


@operation("saved.debrief")
def show_debrief(office: Office, /, kind: Kind, id: str) -> Json:
    return _debrief(office, kind, id).to_json()


@operation("saved.debrief-file")
def debrief_file(office: Office, /, kind: Kind, id: str, form: Literal["pdf", "csv"]) -> Json:
    found = _debrief(office, kind, id)
    if form == "csv":
        return download(_name("debrief", form), "text/csv", debrief_csv(found))
    from libre.paper.debrief import debrief_pdf

    return download(_name("debrief", form), "application/pdf", debrief_pdf(found))


@operation("saved.download")
def take_away(office: Office, /, kind: Kind, id: str) -> Json:
    school = office.school
    if kind == "game":
        document = record_of(school.room(id).play)
    else:
        lesson = school.lesson(id)
        plays = [school.room(game).play for game in lesson.register.games]
        document = saving.lesson_file(lesson.register, lesson.polls, plays)
    return download(_name(kind, "json"), "application/json", msgspec.json.encode(document))


@operation("saved.open")
def bring_back(office: Office, /, base64: str) -> Json:
    """A record or a lesson's file. It becomes a new game or lesson, so nothing is overwritten."""
    document = records.read_json(uploaded(base64), saving.MAX_BYTES)
    if not saving.is_lesson_file(document):
        return {"kind": "game", "id": office.school.add_game(on_one_screen(play_from(document)))}
    register, polls, plays = saving.read_lesson_file(document)
    # The pupils who sat at these tables have no seat on this server.
    plays = [
        replace(play, stopped=True)
        if play.dealt.mode == "devices" and play.phase != "over"
        else play
        for play in plays
    ]
    return {"kind": "lesson", "id": office.school.add_lesson(register, polls, plays).id}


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
