"""What each release stored, from `scripts/keep_release.py`."""

import json

import pytest

from support.paths import TESTS

FIRST_RELEASE = TESTS / "released" / "1.0.0"
NO_EXPIRY = "--limit", "draft-days=36500"


def releases_with(file):
    """Earlier ones lack the formats that came after them."""
    folders = sorted(one.parent for one in (TESTS / "released").glob(f"*/{file}"))
    assert folders
    return [pytest.param(folder, id=folder.name) for folder in folders]


def expected_of(release):
    return json.loads((release / "expected.json").read_bytes())


def holds(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def first_browser_storage():
    return json.loads((FIRST_RELEASE / "browser-storage.json").read_bytes())


def browser_state(file, origin):
    """Its localStorage and IndexedDB, as Playwright restores them at another address."""
    return {"cookies": [], "origins": [json.loads(file.read_bytes()) | {"origin": origin}]}
