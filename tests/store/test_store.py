import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from libre.errors import BadFile, NotSaved
from libre.rooms.lessons.register import Register
from libre.rooms.lessons.saving import lesson_file
from libre.store import FILE_NAME, Store
from tests.rooms.driving import new_room

DATA = Path(__file__).parents[1] / "data"


def test_the_sample_database_of_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((DATA / "database-1.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        (lesson,) = store.lessons()
        register, polls = store.lesson(lesson["id"])
        plays = [store.game(game)[0] for game in register.games]
    assert len(register.pupils) == 3
    assert lesson_file(register, polls, plays) == json.loads((DATA / "lesson-1.json").read_bytes())


@pytest.mark.parametrize(("version", "cause"), [(99, "plus récente"), (None, "abîmé")])
def test_a_newer_or_damaged_database_is_named_and_left_untouched(tmp_path, version, cause):
    path = tmp_path / FILE_NAME
    if version:
        with closing(sqlite3.connect(path)) as db:
            db.execute(f"PRAGMA user_version={version}")
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(BadFile, match=cause):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_second_server_is_told_that_the_games_are_in_use(tmp_path):
    Store(tmp_path).close()
    with closing(Store(tmp_path)), pytest.raises(NotSaved, match="autre serveur"):
        Store(tmp_path)


def test_a_lesson_and_its_games_are_saved_together_or_not_at_all(tmp_path):
    with closing(Store(tmp_path)) as store:
        store._db.execute("PRAGMA max_page_count=14")
        plays = {f"game-{seed}": new_room(seed=seed).play for seed in range(9)}
        with pytest.raises(NotSaved, match="disque est plein"):
            store.save_lesson("lesson", Register("creative-commons"), [], plays)
        assert store.lessons() == store.games("lesson") == []
        store.save_game("alone", plays["game-0"])
        assert [game["id"] for game in store.games()] == ["alone"]
