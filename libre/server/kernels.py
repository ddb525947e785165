"""Each load of a Voilà page starts a kernel, and a tab that dies or reloads early leaves it."""

from datetime import UTC, datetime, timedelta
from typing import Any

from jupyter_core.utils import ensure_async

ABANDONED_AFTER = timedelta(seconds=90)
"""Long enough for a page to load on a poor network and connect to its kernel."""
LOADING_AT_ONCE = 2
"""Of the dashboard's kernels that no page has connected to, only the newest may still be wanted."""
DASHBOARD = "dashboard.ipynb"


def _page_of(kernel: Any) -> str | None:
    """The address that Voilà started this kernel for. JupyterLab's kernels have none."""
    page: str | None = getattr(kernel, "_launch_args", {}).get("env", {}).get("VOILA_REQUEST_URL")
    return page


async def sweep(manager: Any) -> None:
    orphans = [
        (kernel.last_activity, id, page)
        for id in manager.list_kernel_ids()
        if (page := _page_of(kernel := manager.get_kernel(id)))
        and hasattr(kernel, "last_activity")
        and not manager.kernel_model(id)["connections"]
    ]
    dashboards = [id for _, id, page in sorted(orphans) if DASHBOARD in page]
    now = datetime.now(UTC)
    stale = {id for last, id, _ in orphans if now - last > ABANDONED_AFTER}
    for id in stale.union(dashboards[:-LOADING_AT_ONCE]):
        if id in manager:
            await ensure_async(manager.shutdown_kernel(id, now=True))
