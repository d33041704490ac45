"""Answers that are no rows of a census. Only the library may open the store that keeps them."""

import json
from typing import Any

from .. import _core
from .._core import InputError
from .._limits import DEFAULT_LIMITS, Limits, StrPath, encoded


class Ledger:
    """One job's answers by task. Without a store it keeps nothing."""

    def __init__(self, store: StrPath | None, job: str, limits: Limits = DEFAULT_LIMITS) -> None:
        self.job = job
        self._core = None if store is None else _core.Ledger(limits, encoded(store), job)
        answers = self._core.answers() if self._core else []
        try:
            self.earlier: dict[str, Any] = {task: json.loads(answer) for task, answer in answers}
        except json.JSONDecodeError as error:
            raise InputError(f"{store}: {error}") from error

    def keep(self, task: str, answer: object) -> None:
        if self._core:
            self._core.keep(task, json.dumps(answer))
