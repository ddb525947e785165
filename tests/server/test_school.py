"""A server's rooms and lessons when something fails under them."""

import asyncio
import base64
import json
import sqlite3
import threading
from contextlib import closing
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from libre.errors import BadFile, Error, NotSaved
from libre.rooms.lessons import polls
from libre.rooms.lessons.register import Register
from libre.rooms.saving import record_of
from libre.server import bots
from libre.server.channel import Call
from libre.server.operations import Office, saved
from libre.server.school import School, class_topic
from libre.server.teacher import TeacherSocket
from tests.rooms.driving import new_room
from tests.rooms.test_lesson import BOARD
from tests.rooms.test_saving import DATA
from tests.server.live import Classroom
from tests.support import run_async


def in_a_school(folder, scenario):
    async def run():
        school = School(folder, lambda: None)
        with closing(school.store):
            return await asyncio.wait_for(scenario(school), 60)

    return run_async(run())


def open_class(school):
    return school.add_lesson(Register("creative-commons", **school.fresh_codes()))


def test_a_class_goes_on_when_its_erasure_is_refused(tmp_path):
    async def scenario(school):
        lesson = open_class(school)
        school.store._db.execute("PRAGMA query_only=ON")
        with pytest.raises(NotSaved):
            school.erase([lesson.id])
        assert school.loaded_lesson(lesson.id) is lesson

    in_a_school(tmp_path, scenario)


def test_an_erasure_with_no_room_to_rebuild_the_file_says_what_is_left(tmp_path):
    async def scenario(school):
        lesson = open_class(school)
        refused = {sqlite3.SQLITE_ATTACH: sqlite3.SQLITE_DENY}
        school.store._db.set_authorizer(lambda action, *_: refused.get(action, sqlite3.SQLITE_OK))
        with pytest.raises(Error, match="traces"):
            school.erase([lesson.id])
        assert (school.store.lessons(), school.has_class()) == ([], False)

    in_a_school(tmp_path, scenario)


def test_a_garbled_lesson_does_not_keep_the_others_from_resuming(tmp_path):
    async def garble(school):
        sound, garbled = open_class(school), open_class(school)
        school.store._db.execute("UPDATE lessons SET body=x'00' WHERE id=?", [garbled.id])
        return sound, garbled

    async def resume(school):
        assert school.class_with(sound.register.code)
        with pytest.raises(BadFile, match="abîmé"):
            school.lesson(garbled.id)

    sound, garbled = in_a_school(tmp_path, garble)
    in_a_school(tmp_path, resume)


def test_bots_play_on_where_no_process_can_be_started(tmp_path, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr(bots, "PAUSE", 0)
    monkeypatch.setattr(bots, "ProcessPoolExecutor", refuse)

    async def scenario(school):
        room = school.room(school.add_game(new_room("race", bots=2, turn_limit=1).play))
        await school._bots._tasks[room.id]
        assert room.play.phase == "over"

    in_a_school(tmp_path, scenario)


@pytest.mark.parametrize(
    ("op", "work"),
    [
        ("saved.open", "play_from"),
        ("saved.download", "record_of"),
        ("saved.debrief", "debrief"),
        ("saved.debrief-file", "debrief_csv"),
    ],
)
def test_files_and_debriefs_are_made_beside_the_class(tmp_path, monkeypatch, op, work):
    threads, real, play = [], getattr(saved, work), new_room().play

    def spy(*arguments):
        threads.append(threading.current_thread())
        return real(*arguments)

    async def scenario(school):
        parameters = {"kind": "game", "id": school.add_game(play)}
        if op == "saved.open":
            parameters = {"base64": base64.b64encode(json.dumps(record_of(play)).encode()).decode()}
        elif op == "saved.debrief-file":
            parameters["form"] = "csv"
        socket = SimpleNamespace(_office=Office(school, None))
        assert await TeacherSocket.perform(socket, Call(1, op, parameters))
        assert len(threads) == 1
        assert threads[0] is not threading.current_thread()

    monkeypatch.setattr(saved, work, spy)
    in_a_school(tmp_path, scenario)


def test_a_long_call_holds_up_neither_the_heartbeat_nor_the_teachers_next_order(server):
    room = Classroom(server, 1)
    file = base64.b64encode((DATA / "lesson-1.json").read_bytes()).decode()
    lesson = room.teacher.call("saved.open", base64=file)["id"]
    # The server finds both calls waiting, however slowly they were sent.
    process = psutil.Process(server.process.pid)
    process.suspend()
    slow = room.teacher.send("saved.debrief-file", kind="lesson", id=lesson, form="pdf")
    quick = room.teacher.send("lesson.pause", lesson=room.id, paused=True)
    process.resume()
    room.teacher.reply(quick)
    assert not any(json.loads(text).get("id") == slow for text in room.teacher.heard)
    assert base64.b64decode(room.teacher.reply(slow)["base64"]).startswith(b"%PDF")


def test_an_answer_to_a_poll_redraws_that_pupils_page_and_not_the_whole_class(tmp_path):
    async def scenario(school):
        lesson = open_class(school)
        pages = {lesson.admit(secret).id: Mock() for secret in "abc"}
        lesson.start_poll(polls.drawn_poll("poll", BOARD, 1, None, Random(1)))
        for pupil, page in pages.items():
            school.audience.watch(page, [class_topic(lesson.id), pupil])
        school.audience.watch(teacher := Mock(), [lesson.id])
        school.audience.flush()
        lesson.answer(next(iter(pages)), lesson.poll_token(), True)
        school.audience.flush()
        assert [page.refresh.call_count for page in (teacher, *pages.values())] == [2, 2, 1, 1]

    in_a_school(tmp_path, scenario)
