import os
import subprocess
import sys

import pytest

from authorship.errors import InputError
from authorship.files import atomic_write
from authorship.messages import speaking


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "結果.txt"
    path.write_bytes(b"old")
    return path


def test_a_failed_write_leaves_the_old_file_and_no_other(old):
    with pytest.raises(ZeroDivisionError), atomic_write(old) as file:
        file.write(b"new")
        raise ZeroDivisionError
    assert old.read_bytes() == b"old" and list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("size", [10, 40 * 2**20])
def test_so_does_a_process_that_dies_while_writing(old, size):
    script = (
        "import os, sys; from authorship.files import atomic_write\n"
        f"with atomic_write(sys.argv[1]) as file: file.write(bytes({size})); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, old]).returncode == 9
    assert old.read_bytes() == b"old" and list(old.parent.iterdir()) == [old]


def test_only_a_draft_of_ours_that_was_abandoned_is_removed(old):
    names = [f".authorship-{'a' * 16}.part", f".authorship-{'b' * 16}.part", "notes.part"]
    abandoned, in_use, users = (old.with_name(name) for name in names)
    for path in (abandoned, in_use, users):
        path.touch()
    for path in (abandoned, users):
        os.utime(path, (10**9, 10**9))
    with atomic_write(old) as file:
        file.write(b"new")
    assert old.read_bytes() == b"new" and set(old.parent.iterdir()) == {old, in_use, users}


def test_a_file_that_another_program_holds_is_explained_in_japanese(old, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.replace", locked)
    with pytest.raises(InputError) as refusal, atomic_write(old) as file:
        file.write(b"new")
    with speaking("ja"):
        assert "アクセスが許可されていません" in str(refusal.value)
    assert old.read_bytes() == b"old" and list(old.parent.iterdir()) == [old]
