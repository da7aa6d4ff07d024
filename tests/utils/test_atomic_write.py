"""`write_atomically`."""

import pytest

from wixoss_env.utils.atomic_write import write_atomically


def test_a_failed_write_keeps_the_old_file_and_removes_the_temporary_one(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError), write_atomically(path) as temp_path:
        temp_path.write_text(str(temp_path.write_text("half") / 0))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_only_an_ordinary_file_is_replaced(tmp_path):
    with pytest.raises(ValueError, match="not an ordinary file"), write_atomically(tmp_path):
        pass
