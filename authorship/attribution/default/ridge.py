"""Ridge regression for each author, of 1 on their works and 0 on everyone else's.

It is solved in the dual, from inner products alone, where the scores that a text would get with a
work or an author held out have a closed form.
"""

from typing import NamedTuple

import numpy as np

from authorship.attribution.default.constants import Fitting

_LEAST_EIGENVALUE = 0.05


class Products(NamedTuple):
    """Inner products among the known works, and with the background's authors as impostors.

    In `works`, items that only one work has are left out of the diagonal: they would only blur the
    solution. `squares` is the diagonal with them.
    """

    works: np.ndarray  # (works, works)
    squares: np.ndarray
    with_impostors: np.ndarray  # (works, impostors)
    impostors: np.ndarray  # (impostors, impostors)


class Ridge:
    """The rows are the works, and then the impostors that are `kept`.

    A text whose inner products with the rows are `k` has the scores `k @ duals`.
    """

    def __init__(self, products: Products, authors: np.ndarray, fitting: Fitting) -> None:
        self.authors, self.fitting, self.sizes = authors, fitting, np.bincount(authors)
        self.members = np.eye(len(self.sizes))[authors]  # (works, authors)
        self.cosines = _cosines(products, self.members)  # (authors, impostors)
        self.kept = _other_people(self.cosines, fitting.same_person)
        across = products.with_impostors[:, self.kept]
        among = products.impostors[np.ix_(self.kept, self.kept)]
        self.products = np.block([[products.works, across], [across.T, among]])
        lowest = np.linalg.eigvalsh(self.products)[0]
        sizes = len(authors), len(among)
        penalties = np.repeat([fitting.penalty, fitting.impostor_penalty], sizes)
        penalties += max(0, _LEAST_EIGENVALUE - lowest)
        self.inverse = np.linalg.inv(self.products + np.diag(penalties))
        self.unbalanced = self.inverse[:, : len(authors)] @ self.members
        self.duals = self.unbalanced * self.balance(self.sizes)
        self.products[np.diag_indices(len(authors))] = products.squares

    def balance(self, sizes: np.ndarray) -> np.ndarray:
        """Factors that undo the pull of an author with many works.

        A new work by an author with n known works scores about nr / (1 + (n − 1)r), where r is how
        alike one author's works are.
        """
        sizes, likeness = np.maximum(sizes, 1), self.fitting.likeness
        return (sizes * likeness / (1 + (sizes - 1) * likeness)) ** -self.fitting.balancing

    def weight_norms(self) -> np.ndarray:
        """The length of each author's vector of weights. Chance scores spread in proportion."""
        return np.sqrt(np.maximum((self.duals * (self.products @ self.duals)).sum(axis=0), 1e-6))

    def rows_held_out(self) -> np.ndarray:
        """Shape (rows, authors): each row's scores when it alone is left out."""
        targets = np.zeros_like(self.unbalanced)
        targets[: len(self.authors)] = self.members
        held_out = targets - self.unbalanced / np.diag(self.inverse)[:, None]
        return held_out * self.balance(self.sizes)

    def own_scores(self) -> np.ndarray:
        """The mean score of each author's works when each is left out; 0 for a single work."""
        held_out = self.rows_held_out()[: len(self.authors)]
        return (held_out * self.members).sum(axis=0) / self.sizes * (self.sizes > 1)

    def others_scores(self) -> np.ndarray:
        """For each author, the mean score of the other authors' works when each is left out."""
        held_out = self.rows_held_out()[: len(self.authors)]
        return (held_out * (1 - self.members)).sum(axis=0) / np.maximum(
            len(held_out) - self.sizes, 1
        )

    def held_out(
        self, products: np.ndarray, groups: np.ndarray, of_works: np.ndarray
    ) -> np.ndarray:
        """Each text's scores without the works of its own group; NaN for an author left with none.

        With H the inverse, leaving out the rows G takes k H[:, G] H[G, G]⁻¹ α[G] from k α.
        """
        scores, through = products @ self.unbalanced, products @ self.inverse[:, : len(of_works)]
        for group in np.unique(groups):
            asked, gone = np.flatnonzero(groups == group), np.flatnonzero(of_works == group)
            lost = np.linalg.solve(self.inverse[np.ix_(gone, gone)], self.unbalanced[gone])
            left = self.sizes - np.bincount(self.authors[gone], minlength=len(self.sizes))
            rest = scores[asked] - through[np.ix_(asked, gone)] @ lost
            scores[asked] = np.where(left > 0, rest * self.balance(left), np.nan)
        return scores


def _cosines(products: Products, members: np.ndarray) -> np.ndarray:
    whole = products.works + np.diag(products.squares - np.diag(products.works))
    norms = np.sqrt(np.maximum((members * (whole @ members)).sum(axis=0), 1e-3))
    impostor_norms = np.sqrt(np.maximum(np.diag(products.impostors), 1e-3))
    return members.T @ products.with_impostors / np.outer(norms, impostor_norms)


def _other_people(cosines: np.ndarray, same_person: float) -> np.ndarray:
    """The impostors, but for any that is so like a candidate that it may be the same person."""
    if not cosines.shape[1]:
        return np.zeros(0, np.intp)
    doubles = cosines.argmax(axis=1)[cosines.max(axis=1) > same_person]
    return np.setdiff1d(np.arange(cosines.shape[1]), doubles)
