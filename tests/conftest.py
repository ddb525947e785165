"""Fixtures that every test may use."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

from libre.wording import languages
from tests.support import need

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's data or language, or leaves its own to the next."""
    monkeypatch.setenv("LIBRE_DATA", str(tmp_path / "libre-data"))
    monkeypatch.delenv("LIBRE_LANG", raising=False)
    yield
    languages.set_default(None)


@pytest.fixture(scope="session")
def shared():
    """The folder of legal texts, authorities' tables and cases, which is not in the repository."""
    folder = Path(os.environ.get("LIBRE_SHARED", Path(__file__).parents[2] / "shared"))
    need((folder / "reference").is_dir(), "the reference data (../shared, or LIBRE_SHARED)")
    return folder
