from importlib import import_module
from pathlib import Path

import pytest

from companion import moved

_LINES = Path(__file__).with_name("released-names.txt").read_text().splitlines()[1:]
RELEASED = {module: names for module, *names in map(str.split, _LINES)}


def test_everything_in_the_release_can_be_imported_by_its_released_name():
    missing = [
        f"{module}:{name}"
        for module, names in RELEASED.items()
        for name in names
        if not hasattr(import_module(module), name)
    ]
    assert missing == []


def test_a_moved_module_is_the_same_object_under_both_names():
    for old, new in moved.MODULES.items():
        assert f"companion.{old}" in RELEASED
        assert import_module(f"companion.{old}") is import_module(f"companion.{new}")


def test_each_renamed_name_was_released_and_is_no_longer_defined():
    released = {}
    for module, names in RELEASED.items():
        within = module.removeprefix("companion.")
        released.setdefault(moved.MODULES.get(within, within), set()).update(names)
    for module, names in moved.NAMES.items():
        assert set(names) <= released[module] - set(vars(import_module(f"companion.{module}")))


def test_a_renamed_class_is_the_class_itself_and_an_unknown_name_is_still_an_error():
    from companion.table.cup import Cup
    from companion.table.roller import Roller

    assert Cup is Roller
    with pytest.raises(ImportError):
        from companion.table.cup import Mug  # noqa: F401
