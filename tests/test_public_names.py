"""Every public name is typed and documented, and its example runs."""

import doctest
import inspect
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import authorship
from authorship.results import Result

every_name = pytest.mark.parametrize("name", authorship.__all__)
ROOT = Path(authorship.__file__).parents[1]


def parameters(public):
    return list(inspect.signature(public).parameters.values())


def is_made_by_users(public):
    """Results and errors are made by the library, so their fields are not options."""
    return not (inspect.isclass(public) and issubclass(public, Exception | Result))


def sections(public):
    """The numpydoc sections of a docstring, by their headings."""
    parts = re.split(r"^(\w[\w ]*)\n-{4,}\n", inspect.cleandoc(public.__doc__ or ""), flags=re.M)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


@every_name
def test_options_are_explicit_and_typed(name):
    public = getattr(authorship, name)
    options = parameters(public) if is_made_by_users(public) else []
    assert [each.name for each in options if each.annotation is each.empty] == []
    # The parameters of `make_classifier` depend on the classifier that is named.
    hidden = [each.name for each in options if each.kind is each.VAR_KEYWORD]
    assert hidden == [] or name == "make_classifier"
    assert inspect.isclass(public) or "return" in public.__annotations__


@every_name
def test_the_docstring_has_its_sections(name):
    public = getattr(authorship, name)
    found = sections(public)
    assert ">>>" in found.get("Examples", "")
    if is_made_by_users(public):
        described = " ".join(re.findall(r"^\S.*", found["Parameters"], re.M))
        names = [each.name for each in parameters(public)]
        assert [each for each in names if not re.search(rf"\b{each}\b", described)] == []
    if inspect.isfunction(public) and public.__annotations__["return"] not in (None, "None"):
        assert "Returns" in found


@pytest.mark.slow
@every_name
def test_the_examples_run(name, sample, tmp_path, monkeypatch):
    shutil.copytree(sample, tmp_path / "corpora" / "sample")
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    names = {"authorship": authorship}
    for example in doctest.DocTestFinder().find(getattr(authorship, name), name, globs=names):
        runner.run(example)
    assert runner.tries and not runner.failures


@pytest.mark.slow
def test_a_type_checker_sees_every_name(tmp_path):
    lines = [f"reveal_type(authorship.{name})" for name in authorship.__all__]
    program = "\n".join(["import authorship", *lines, "authorship.read_text('a', encodnig='x')"])
    options = ["--follow-imports=silent", "--no-site-packages", f"--cache-dir={tmp_path}"]
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", *options, "--config-file=", "-c", program],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
    )
    types = re.findall(r'Revealed type is "(.*)"', checked.stdout)
    assert len(types) == len(lines)
    assert [each for each in types if not each.startswith(("def ", "Overload("))] == []
    assert 'Unexpected keyword argument "encodnig"' in checked.stdout
