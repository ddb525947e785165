"""The plain summary of a licence, which any square opens."""

from libre.desk import operation
from libre.games.protocol import Json
from libre.library.licences import by_id


@operation("licence.sheet")
def sheet(id: str) -> Json:
    return by_id(id).to_json()
