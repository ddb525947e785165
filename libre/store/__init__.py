"""Games and lessons in one SQLite file. What `write` has returned from survives a killed server."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from libre.errors import BadFile, Error, NotSaved
from libre.games.protocol import Json
from libre.rooms.lessons.polls import Poll
from libre.rooms.lessons.register import Register
from libre.rooms.lessons.saving import read_stored, stored_form
from libre.rooms.play import Play
from libre.rooms.saving import deal_half, joined, play_from, play_half
from libre.wording import t

FILE_NAME = "games.sqlite3"
# One script for each version of the database. A released script never changes.
_MIGRATIONS = (
    """
    CREATE TABLE lessons (
        id TEXT PRIMARY KEY, created REAL NOT NULL, updated REAL NOT NULL,
        open INTEGER NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE deals (
        id TEXT PRIMARY KEY, lesson TEXT REFERENCES lessons ON DELETE CASCADE,
        label BLOB NOT NULL, body BLOB NOT NULL
    );
    CREATE INDEX deals_by_lesson ON deals (lesson);
    CREATE TABLE plays (
        id TEXT PRIMARY KEY REFERENCES deals ON DELETE CASCADE, updated REAL NOT NULL,
        over INTEGER NOT NULL, body BLOB NOT NULL
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, body BLOB NOT NULL);
    """,
)
_encode = msgspec.json.encode


class Store:
    """One server at a time holds the file, since each keeps its rooms in memory."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=0, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _prepare(self) -> None:
        self._db.execute("PRAGMA locking_mode=EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise BadFile(t("store.newer", path=self.path))
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
            self._db.execute(f"PRAGMA {pragma}")
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version={number}; COMMIT;")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith("SQLITE_BUSY"):
                raise NotSaved(t("store.busy")) from None
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise BadFile(t("store.damaged", path=self.path)) from None
            if isinstance(error, sqlite3.OperationalError | OSError):
                raise NotSaved(t("store.not-saved")) from None
            raise

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._explained(), self._db:
            self._db.execute("BEGIN")
            yield self._db

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, parameters).fetchall()

    def _decode(self, body: bytes) -> Any:
        """SQLite does not notice damage inside a value."""
        try:
            return msgspec.json.decode(body)
        except (msgspec.DecodeError, UnicodeError):
            raise BadFile(t("store.damaged", path=self.path)) from None

    def close(self) -> None:
        self._db.close()

    def _write_game(self, id: str, play: Play, lesson: str | None) -> None:
        row = (time.time(), play.phase == "over", _encode(play_half(play)), id)
        if self._db.execute("UPDATE plays SET updated=?, over=?, body=? WHERE id=?", row).rowcount:
            return
        deal = deal_half(play.dealt)
        label = {
            "game": deal["game"],
            "title": deal["room"].board.title,
            "seats": len(play.players),
        }
        self._db.execute(
            "INSERT INTO deals VALUES (?, ?, ?, ?)", (id, lesson, _encode(label), _encode(deal))
        )
        self._db.execute("INSERT INTO plays (updated, over, body, id) VALUES (?, ?, ?, ?)", row)

    def save_game(self, id: str, play: Play) -> None:
        with self._transaction():
            self._write_game(id, play, None)

    def save_lesson(
        self, id: str, register: Register, polls: Sequence[Poll], plays: Mapping[str, Play]
    ) -> None:
        body, now = _encode(stored_form(register, polls)), time.time()
        with self._transaction() as db:
            db.execute(
                "INSERT INTO lessons VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET updated=excluded.updated, open=excluded.open, body=excluded.body",
                (id, now, now, register.door != "closed", body),
            )
            for game, play in plays.items():
                self._write_game(game, play, id)

    def game(self, id: str) -> tuple[Play, str | None]:
        """A game, and the lesson that it belongs to."""
        query = "SELECT deals.body, plays.body, lesson FROM deals JOIN plays USING (id) WHERE id=?"
        for deal, progress, lesson in self._rows(query, id):
            return play_from(joined(self._decode(deal), self._decode(progress))), lesson
        raise Error(t("store.no-game"))

    def lesson(self, id: str) -> tuple[Register, list[Poll]]:
        for (body,) in self._rows("SELECT body FROM lessons WHERE id=?", id):
            return read_stored(self._decode(body))
        raise Error(t("store.no-lesson"))

    def games(self, lesson: str | None = None) -> list[Json]:
        """The games of a lesson, or those that belong to none. The latest comes first."""
        rows = self._rows(
            "SELECT id, updated, over, label FROM deals JOIN plays USING (id)"
            " WHERE lesson IS ? ORDER BY updated DESC",
            lesson,
        )
        return [
            {"id": id, "updated": updated, "over": bool(over), **self._decode(label)}
            for id, updated, over, label in rows
        ]

    def lessons(self) -> list[Json]:
        rows = self._rows(
            "SELECT lessons.id, created, open, count(deals.id),"
            " max(lessons.updated, coalesce(max(plays.updated), 0)) FROM lessons"
            " LEFT JOIN deals ON deals.lesson = lessons.id LEFT JOIN plays ON plays.id = deals.id"
            " GROUP BY lessons.id ORDER BY created DESC"
        )
        keys = ("id", "created", "open", "games", "updated")
        return [dict(zip(keys, row, strict=True)) for row in rows]

    def setting(self, name: str) -> Any:
        rows = self._rows("SELECT body FROM settings WHERE name=?", name)
        return self._decode(rows[0][0]) if rows else None

    def set(self, name: str, value: object) -> None:
        with self._transaction() as db:
            db.execute("REPLACE INTO settings VALUES (?, ?)", (name, _encode(value)))

    def erase(self, lessons: Sequence[str] = (), games: Sequence[str] = ()) -> None:
        """Old pages of the file may keep a copy until `scrub` is called."""
        with self._transaction() as db:
            db.executemany("DELETE FROM lessons WHERE id=?", [(id,) for id in lessons])
            db.executemany("DELETE FROM deals WHERE id=?", [(id,) for id in games])

    def scrub(self) -> None:
        """Rebuild the file and empty its log, which takes room on the disk."""
        try:
            self._db.execute("VACUUM")
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.DatabaseError:
            raise Error(t("store.not-scrubbed")) from None
