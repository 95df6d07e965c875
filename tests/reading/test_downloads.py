import threading
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from authorship.errors import InputError, OptionError
from authorship.reading.downloads import fetch, read_manifest
from tests.reading.inputs import write

FILES = {"甲/春.txt": ("cards/1.txt", "春だ。"), "乙/秋.txt": ("cards/2 b.txt", "秋だ。")}


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A loopback server of the two files, and a manifest that names it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    requested = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requested.append(self.path)

    root = write(tmp_path / "server", dict(FILES.values()))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as http:
        threading.Thread(target=http.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{http.server_port}"
        lines = [
            f"{file}\t{path}\t{sha256(text.encode()).hexdigest()}"
            for file, (path, text) in FILES.items()
        ]
        write(tmp_path, {"a.tsv": "\n".join([f"# source: {url}/", "file\tpath\tsha256", *lines])})
        yield SimpleNamespace(url=url, root=root, requested=requested, manifest=tmp_path / "a.tsv")
        http.shutdown()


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
    assert not list((tmp_path / "out/甲").iterdir())


def test_a_failure_stops_the_run_and_names_the_url(server, tmp_path):
    with pytest.raises(InputError, match=f"{server.url}/cards/.*404.*--mirror"):
        fetch("novels", tmp_path / "out", mirror=server.url)
    assert len(server.requested) < 200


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


@pytest.mark.parametrize("name", ["novels", "novels-old-spelling", "writers", "background"])
def test_bundled_manifests_describe_the_real_corpora(shared, name):
    folder = shared / "corpora" / name
    assert {entry.file: entry.sha256 for entry in read_manifest(name).entries} == {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in folder.rglob("*.txt")
    }
