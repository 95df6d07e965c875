from hashlib import sha256

import pytest

from authorship.errors import InputError, OptionError
from authorship.progress import Listener, listening
from authorship.reading import downloads
from authorship.reading.downloads import fetch
from authorship.reading.manifests import BUNDLED, read_manifest
from tests.reading.inputs import write
from tests.reading.server import serving

FILES = {"甲/春.txt": ("cards/1.txt", "春だ。"), "乙/秋.txt": ("cards/2 b.txt", "秋だ。")}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server of the two files, and a manifest that names it."""
    monkeypatch.setattr(downloads, "_BACKOFF", 0)
    with serving(write(tmp_path / "server", dict(FILES.values())), monkeypatch) as server:
        lines = [
            f"{file}\t{path}\t{sha256(text.encode()).hexdigest()}"
            for file, (path, text) in FILES.items()
        ]
        heading = [f"# source: {server.url}/", "file\tpath\tsha256"]
        server.manifest = write(tmp_path, {"a.tsv": "\n".join(heading + lines)}) / "a.tsv"
        yield server


def test_fetching_resumes_and_mends(server, tmp_path, capfd):
    spring, autumn = fetch(server.manifest, tmp_path / "out")
    assert (spring, spring.read_bytes()) == (tmp_path / "out/甲/春.txt", "春だ。".encode())
    autumn.write_bytes(b"cut")
    server.requested.clear()
    fetch(server.manifest, tmp_path / "out")
    assert server.requested == ["/cards/2%20b.txt"]
    assert autumn.read_bytes() == "秋だ。".encode()
    assert capfd.readouterr() == ("", "")


def test_a_mirror_replaces_the_source(server, tmp_path):
    write(server.root / "mirror", dict(FILES.values()))
    fetch(server.manifest, tmp_path / "out", mirror=f"{server.url}/mirror")
    assert all(path.startswith("/mirror/cards/") for path in server.requested)
    assert len(server.requested) == 2


def test_a_wrong_file_is_not_kept(server, tmp_path):
    write(server.root, {"cards/1.txt": "違う。"})
    with pytest.raises(InputError, match="checksum listed for 甲/春"):
        fetch(server.manifest, tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_failure_stops_the_run_and_names_the_url(server, tmp_path):
    with pytest.raises(InputError, match=f"{server.url}/cards/.*404.*--mirror"):
        fetch("novels", tmp_path / "out", mirror=server.url)
    assert len(server.requested) == 1


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_given_the_pause_that_it_asks_for(server, tmp_path, monkeypatch, status):
    slept, told, listener = [], [], Listener()
    listener.notify = told.append
    monkeypatch.setattr("urllib3.util.retry.time.sleep", slept.append)
    server.refusals += [(status, "7"), (status, "90")]
    with listening(listener):
        spring, _ = fetch(server.manifest, tmp_path / "out")
    assert spring.read_bytes() == "春だ。".encode()
    assert slept == [7, 90] and "90 seconds" in told[1]


@pytest.mark.parametrize(
    ("refusals", "message", "requests"),
    [([(500, None)] * 9, "HTTP 500", 6), ([(429, "3600")], "pause of 60 minutes", 1)],
)
def test_retrying_has_an_end(server, tmp_path, refusals, message, requests):
    server.refusals += refusals
    with pytest.raises(InputError, match=message):
        fetch(server.manifest, tmp_path / "out")
    assert len(server.requested) == requests


def test_files_go_below_the_home_folder_with_the_usual_mode(server, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    spring, _ = fetch(server.manifest, "~/out")
    assert spring == tmp_path / "out/甲/春.txt"
    assert spring.stat().st_mode == server.manifest.stat().st_mode


def test_bad_options_are_refused(server, tmp_path):
    with pytest.raises(OptionError, match="Did you mean novels"):
        read_manifest("novel")
    with pytest.raises(OptionError, match="http"):
        fetch(server.manifest, tmp_path / "out", mirror="nowhere")
    with pytest.raises(InputError, match="Cannot write"):
        fetch(server.manifest, server.manifest)


@pytest.mark.parametrize("file", ["../a.txt", "/a.txt", "C:a.txt", "a\\..\\..\\b.txt", "a\tb"])
def test_a_manifest_cannot_write_outside_the_folder(tmp_path, file):
    with pytest.raises(InputError, match="Line 1"):
        read_manifest(write(tmp_path, {"a.tsv": f"{file}\ta.txt\t{'0' * 64}"}) / "a.tsv")


@pytest.mark.parametrize("name", BUNDLED)
def test_bundled_manifests_describe_the_real_corpora(shared, name):
    folder = shared / "corpora" / name
    assert {entry.file: entry.sha256 for entry in read_manifest(name).entries} == {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in folder.rglob("*.txt")
    }
