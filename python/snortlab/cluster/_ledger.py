"""Answers that are no rows of a census, kept in a table of their own in the census's store."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from .. import _core
from .._census import census_request, census_settings
from .._core import InputError
from .._limits import StrPath

_VERSION = 1
_STORE_VERSION = 1
_SCHEMA = """CREATE TABLE IF NOT EXISTS tasks (
  job TEXT NOT NULL, task TEXT NOT NULL, version INTEGER NOT NULL, answer TEXT NOT NULL,
  PRIMARY KEY (job, task))"""


class Ledger:
    """One job's answers by task. Without a store it keeps nothing."""

    def __init__(self, store: StrPath | None, job: str) -> None:
        self._path = None if store is None else os.path.abspath(store)
        self._job = job
        self.earlier: dict[str, Any] = {}
        if self._path is None:
            return
        _require_store(self._path)
        with self._transaction(self._path) as database:
            self._require(database.execute("PRAGMA user_version").fetchone()[0], _STORE_VERSION)
            database.execute(_SCHEMA)
            query = "SELECT task, version, answer FROM tasks WHERE job = ?"
            for task, version, answer in database.execute(query, (job,)):
                self._require(version, _VERSION)
                self.earlier[task] = json.loads(answer)

    def keep(self, task: str, answer: object) -> None:
        if self._path is not None:
            row = (self._job, task, _VERSION, json.dumps(answer))
            with self._transaction(self._path) as database:
                database.execute("INSERT OR REPLACE INTO tasks VALUES (?, ?, ?, ?)", row)

    def _require(self, version: int, known: int) -> None:
        if version != known:
            raise InputError(f"{self._path}: version {version} is from a newer snortlab")

    @staticmethod
    @contextmanager
    def _transaction(path: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, timeout=60)) as database, database:
                yield database
        except (sqlite3.Error, json.JSONDecodeError) as error:
            raise InputError(f"{path}: {error}") from error


def _require_store(path: str) -> None:
    """Any census's store will do. Otherwise the library makes one, or refuses the file."""
    if os.path.isfile(path):
        with open(path, "rb") as file:
            header = file.read(72)
        if header.startswith(b"SQLite format 3") and header.endswith(b"Snrt"):
            return
    _core.CensusChunks(census_request([], census_settings(None, (), "", path, "", None, "")), 1)
