"""Helpers that every test may import."""

import os

import pytest


def need(present, what):
    """Skip when something optional is missing, except in CI, where nothing may be skipped."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
