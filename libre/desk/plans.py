"""The ready-made lessons."""

from libre.course.plans import all_plans
from libre.desk import operation
from libre.games.protocol import Json


@operation("plans.list")
def plans() -> list[Json]:
    return [plan.to_json() for plan in all_plans()]
