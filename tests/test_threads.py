import pytest

from authorship.threads import _blas, in_threads, side_by_side


def blas_threads(*_):
    return {library["num_threads"] for library in _blas().info()}


@pytest.fixture(autouse=True)
def two_blas_threads():
    with _blas().limit(limits=2):
        if blas_threads() != {2}:
            pytest.skip("this build of NumPy has no BLAS whose threads can be set")
        yield


def test_blas_runs_no_threads_beside_ours_and_gets_them_back():
    assert in_threads(blas_threads, range(3)) == [{1}] * 3
    assert side_by_side(blas_threads, blas_threads) == ({1}, {1})
    assert blas_threads() == {2}


def test_a_failure_gives_them_back_too():
    with pytest.raises(ZeroDivisionError):
        in_threads(lambda n: 1 / n, range(3))
    assert blas_threads() == {2}


def test_an_inner_block_that_ends_leaves_the_limit_to_the_outer():
    def after_inner(_):
        side_by_side(list, list)
        return blas_threads()

    assert in_threads(after_inner, range(4)) == [{1}] * 4
