import pytest

from tests.window.desktop import Program


@pytest.fixture
def launch_python(display, home):
    programs = []

    def launch(*args, on=display, **environment):
        programs.append(Program(on, *args, **environment))
        return programs[-1]

    yield launch
    for program in programs:
        program.process.kill()
        program.process.communicate()


@pytest.fixture
def launch(launch_python):
    return lambda *args, **environment: launch_python("-m", "arcade_gl", *args, **environment)
