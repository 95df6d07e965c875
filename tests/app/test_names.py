from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.app.names import file_name, folder_name, upload_name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("夏目漱石", "夏目漱石"),
        ("夏目　漱石 ", "夏目 漱石"),
        ("か\u3099", "が"),
        ("A/B", "A／B"),
        ("C:\\Users", "C：＼Users"),
        ("..", "＿.．"),
        ("", "＿"),
        ("Jr.", "Jr．"),
        ("nul", "＿nul"),
        (".git", "＿.git"),
        ("a\x00\u202eb", "ab"),
    ],
)
def test_a_folders_name(name, expected):
    assert folder_name(name) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("雨.txt", "雨.txt"), ("CON.txt", "＿CON.txt"), ("README.txt", "＿README.txt")],
)
def test_a_files_name(name, expected):
    assert file_name(name) == expected


def test_long_names_keep_their_suffix_and_stay_apart():
    first, second = (file_name("あ" * 300 + f"{number}.docx") for number in (1, 2))
    assert first != second
    assert (len(first), first[-5:]) == (45, ".docx")


@given(st.text() | st.text("./\\: aCON~$"))
def test_any_name_is_one_ordinary_part_of_a_path_on_every_system(name):
    for safe in (folder_name(name), file_name(name), upload_name(name)):
        assert PurePosixPath(safe).parts == PureWindowsPath(safe).parts == (safe,)
        assert not PureWindowsPath(safe).anchor and safe[-1] not in ". "
        assert len(safe.encode()) <= 255
