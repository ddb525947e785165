"""Helpers that every test may import."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest


def need(present, what):
    """Skip when something optional is missing, except in CI, where nothing may be skipped."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def run_async(coroutine):
    """In a thread of its own, since Playwright keeps a loop running in the main one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()
