"""Placing texts on a plane: principal components, multidimensional scaling and Kohonen's map."""

from typing import TYPE_CHECKING

import numpy as np

from authorship.evidence.maps.spaces import Space

if TYPE_CHECKING:
    from sklearn.decomposition import KernelPCA

_KOHONEN_COMPONENTS, _KOHONEN_STEPS, _KOHONEN_SIDE = 30, 6_000, 20
_MOST_SOLVED_WHOLE = 200  # texts; past these, finding only the leading components is faster


def principal_components(space: Space, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Every text on the known texts' first components, and each one's share of the variance.

    The components come from the cosines, as the space may have 100,000 columns. They are fitted
    on the space's `sample`.
    """
    fitted, every = space.sample, np.arange(len(space.vectors))
    analysis, shares = _decompose(1 - space.among(fitted).astype(float), count)
    blocks = (analysis.transform(1 - d.astype(float)) for _, d in space.between(every, fitted))
    return np.vstack(list(blocks)), shares


def classical_scaling(distances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Two axes by Torgerson's scaling, as R's cmdscale, and their shares of the variance."""
    products = -0.5 * distances.astype(float) ** 2
    analysis, shares = _decompose(products, 2)
    return analysis.transform(products), shares


def kohonen_grid(space: Space, seed: int | None) -> tuple[np.ndarray, np.ndarray]:
    """Each text's cell, and each cell's distance from those around it."""
    from minisom import MiniSom

    points, _ = principal_components(space, _KOHONEN_COMPONENTS)
    known, n_cells = points[: space.n_known], 5 * space.n_known**0.5  # Vesanto's rule of thumb
    side = min(_KOHONEN_SIDE, round(n_cells**0.5) + 1)
    grid = MiniSom(side, side, points.shape[1], sigma=side / 4, random_seed=seed)
    weights, steps = grid.get_weights(), np.linspace(-2, 2, side)
    weights[:] = 0  # the grid starts flat, over two standard deviations of the first two components
    weights[..., :2] = np.dstack(np.meshgrid(steps, steps, indexing="ij")) * known[:, :2].std(0)
    grid.train(known, _KOHONEN_STEPS, random_order=True)
    return np.array([grid.winner(point) for point in points]), grid.distance_map("mean")


def _decompose(products: np.ndarray, count: int) -> tuple["KernelPCA", np.ndarray]:
    """The leading components of a matrix of inner products, and their shares of its variance."""
    from sklearn.decomposition import KernelPCA

    solver = "arpack" if len(products) > _MOST_SOLVED_WHOLE else "dense"
    count = min(count, len(products) - 1)
    analysis = KernelPCA(count, kernel="precomputed", eigen_solver=solver, random_state=0)
    variance = products.trace() - products.sum() / len(products)
    return analysis.fit(products), analysis.eigenvalues_ / variance
