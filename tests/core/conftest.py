import pytest

from arcade_gl import core


@pytest.fixture(params=["any index", "trees only"])
def index(request):
    """Runs the test as the core would choose, then again on the trees that it falls back to."""
    core._use_trees_only(request.param == "trees only")
    yield
    core._use_trees_only(False)


@pytest.fixture
def set_threads():
    before = core.threads()
    core._let_helpers_rest(False)
    yield core.set_threads
    core._let_helpers_rest(True)
    core.set_threads(before)
