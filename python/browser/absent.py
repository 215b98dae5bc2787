"""A plugin of pytest for Pyodide: a test is skipped when it comes to use what is not there."""

import sys
from types import ModuleType

import pytest

# The tests import these, and the package must do without them.
ABSENT = ["numpy", "PIL", "ipythonblocks", "multiprocessing", "subprocess", "threading"]


class Absent(ModuleType):
    def __getattr__(self, name):
        if name.startswith("_") or name == "pytestmark":
            raise AttributeError(name)
        return Absent(f"{self.__name__}.{name}")

    def __call__(self, *_, **__):
        pytest.skip(f"a browser has no {self.__name__}")


def pytest_itemcollected(item):
    vars(item.module).update({name: Absent(name) for name in ABSENT if name in vars(item.module)})


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    missing = {name: Absent(name) for name in ABSENT[:3]}
    sys.modules.update(missing)
    try:
        return (yield)
    finally:
        for name in missing:
            del sys.modules[name]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except ModuleNotFoundError as error:
        # Only what takes or gives an array may need NumPy.
        frames = pytest.ExceptionInfo.from_exception(error).traceback
        if error.name == "numpy" and any(
            frame.name in ("step", "to_numpy", "from_numpy") for frame in frames
        ):
            pytest.skip("a browser may have no numpy")
        raise
