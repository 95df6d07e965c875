"""Each case runs a tiny kernel in a new process, as a first and a later command would."""

import os
import subprocess
import sys

import numpy as np
import pytest
from numba.core import event

from authorship.classifiers.names import TREE_METHODS
from tests.classifiers.examples import frequencies, small
from tests.conftest import ROOT

PROGRAM = """
from authorship import progress
from authorship.classifiers.trees.kernels.compiling import kernel

class Printer(progress.Listener):
    notify = staticmethod(print)

@kernel
def double(number):
    return 2 * number

with progress.listening(Printer()):
    print(double(21))
"""


def two_runs(folder, home):
    (folder / "program.py").write_text(PROGRAM)
    places = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(home)) | {"PYTHONPATH": str(ROOT)}
    environment = {k: v for k, v in os.environ.items() if not k.startswith("NUMBA_")} | places
    command = [sys.executable, folder / "program.py"]
    outputs = [subprocess.check_output(command, env=environment, text=True) for _ in range(2)]
    assert all(output.endswith("42\n") for output in outputs)
    return [output.count("Compiling") for output in outputs]


@pytest.mark.slow
def test_compiles_once_and_says_so_once(tmp_path):
    assert two_runs(tmp_path, tmp_path / "home") == [1, 0]


@pytest.mark.slow
def test_a_read_only_installation_caches_for_the_user(tmp_path):
    (tmp_path / "__pycache__").touch()  # a file in the way stops even the superuser
    assert two_runs(tmp_path, tmp_path / "home") == [1, 0]


@pytest.mark.slow
def test_works_with_nowhere_to_write(tmp_path):
    (tmp_path / "__pycache__").touch()
    assert two_runs(tmp_path, tmp_path / "__pycache__") == [1, 1]


def test_no_input_or_setting_compiles_again():
    X, y = frequencies(3)
    frozen = X.copy()
    frozen.flags.writeable = False
    for name in TREE_METHODS:
        small(name).warm_up()
    with event.install_recorder("numba:compile") as compilations:
        for name in TREE_METHODS:
            for rows in X.astype(np.float32), np.asfortranarray(X), frozen, X[:, ::2], X[:, :1]:
                small(name, max_depth=np.int32(2)).fit(rows, y.astype(np.int8)).predict(rows)
        small("balanced-forest", oob_score=True, voting="hard").fit(X, y)
        small("gradient-boosting", learning_rate=1, subsample=1, loss="absolute").fit(X, y)
    assert compilations.buffer == []
