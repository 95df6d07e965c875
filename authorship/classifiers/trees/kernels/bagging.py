"""Independent trees on samples of the rows: CART, bagging and forests."""

import numpy as np

from authorship.classifiers.trees.kernels.compiling import kernel
from authorship.classifiers.trees.kernels.growing import grow, leaf_of
from authorship.classifiers.trees.kernels.layout import (
    ZERO,
    Columns,
    Limits,
    Nodes,
    Scratch,
    Strata,
    Targets,
)
from authorship.classifiers.trees.kernels.sampling import draw_rows
from authorship.classifiers.trees.kernels.voting import count_votes, vote_by_class


@kernel
def grow_bag(
    columns: Columns,
    targets: Targets,
    limits: Limits,
    scratch: Scratch,
    nodes: Nodes,
    seed: int,
    strata: Strata,
    manner: int,
    out_of_bag: np.ndarray,
) -> int:
    """Grow the trees, and count the nodes. Rows of `out_of_bag` get votes from unseen trees."""
    np.random.seed(seed)
    end = ZERO
    for tree in range(len(nodes.roots)):
        nodes.roots[tree] = root = end
        draw_rows(strata, targets.weights)
        end = grow(columns, targets, limits, scratch, nodes, root)
        vote_by_class(targets, scratch, nodes, root, end, manner)
        for row in range(len(out_of_bag)):
            if targets.weights[row] == 0:
                count_votes(nodes, leaf_of(columns, nodes, root, row), out_of_bag[row])
    return end
