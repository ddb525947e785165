"""The Jupyter Server extension, where the dashboard's games and the pupils' classes live."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: "ServerApp") -> None:
    """Runs before Voilà loads. By default it would serve pictures to anyone."""
    server.config.VoilaConfiguration.setdefault("file_allowlist", [])


def _load_jupyter_server_extension(server: "ServerApp") -> None:
    from libre.server.extension import install

    install(server)
