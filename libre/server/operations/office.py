"""What the teacher's operations work with."""

from dataclasses import dataclass

from libre.desk.calls import Operations
from libre.errors import Error
from libre.rooms.lessons.lesson import Lesson
from libre.server.gateway import Gateway
from libre.server.school import School
from libre.wording import t

OPERATIONS = Operations()
operation = OPERATIONS.operation


@dataclass(frozen=True)
class Office:
    school: School
    gateway: Gateway

    def running(self, lesson: str) -> Lesson:
        found = self.school.lesson(lesson)
        if found.register.door == "closed":
            raise Error(t("lesson.closed"))
        return found
