from contextlib import ExitStack, closing

import pytest

from arcade_gl import games
from arcade_gl.records.client import Outbox
from arcade_gl.records.store import Store
from tests.records.toy import TOY


@pytest.fixture(autouse=True)
def toy_is_registered(monkeypatch):
    load = games.load
    monkeypatch.setattr(games, "load", lambda name: TOY if name == TOY.name else load(name))


@pytest.fixture
def store(home):
    return Store()


@pytest.fixture
def open_outbox(home):
    with ExitStack() as cleanup:
        yield lambda address: cleanup.enter_context(closing(Outbox(address)))
