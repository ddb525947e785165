"""One of our pages as a widget."""

from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from libre import desk
from libre.bundle import link
from libre.desk.calls import reply
from libre.wording import language, languages, speaking


class _Widget(anywidget.AnyWidget):
    _options = traitlets.Dict().tag(sync=True)
    _lang = traitlets.Unicode().tag(sync=True)

    def __init__(self, module: str, options: Mapping[str, Any] | None) -> None:
        self._esm = module
        super().__init__(_options=dict(options or {}), _lang=language())

    def __repr__(self) -> str:
        return f"<libre {type(self).__name__}>"


class Remote(_Widget):
    """A page that talks to a server by itself. `entry` exports its `render`."""

    def __init__(self, entry: str, options: Mapping[str, Any] | None = None) -> None:
        super().__init__(link(entry) + "export default { render };", options)


class Page(_Widget):
    """The page `export` of static/`entry`, whose calls this kernel answers."""

    def __init__(self, entry: str, export: str, options: Mapping[str, Any] | None = None) -> None:
        module = link("hosts/cell.js", entry) + f"export default {{ render: inCell({export}) }};"
        super().__init__(module, options)
        self.on_msg(self._receive)

    def _call(self, name: object, parameters: object) -> Any:
        return desk.call(name, parameters)

    def _receive(self, widget: object, message: Any, buffers: object) -> None:
        with speaking(languages.known(message.get("lang")) or self._lang):
            self.send(
                reply(message.get("id"), lambda: self._call(message["op"], message.get("with")))
            )
