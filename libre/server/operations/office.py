"""What the teacher's operations work with."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from typing import TypeVar

from libre.desk.calls import Operations
from libre.errors import Error
from libre.rooms.lessons.lesson import Lesson
from libre.server.gateway import Gateway
from libre.server.school import School
from libre.wording import t

OPERATIONS = Operations()
operation = OPERATIONS.operation
Result = TypeVar("Result")
_WORKER = ThreadPoolExecutor(1)


async def aside(work: Callable[[], Result]) -> Result:
    """Work long enough to hold up a class, one job at a time. It must not touch the school."""
    return await asyncio.get_running_loop().run_in_executor(_WORKER, copy_context().run, work)


@dataclass(frozen=True)
class Office:
    school: School
    gateway: Gateway

    def running(self, lesson: str) -> Lesson:
        found = self.school.lesson(lesson)
        if found.register.door == "closed":
            raise Error(t("lesson.closed"))
        return found
