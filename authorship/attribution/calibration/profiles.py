"""What the known works show about each candidate, as far as it bears on how to read a score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.calibration.kinds import MEASURES, Kinds
from authorship.attribution.default.ridge import Ridge
from authorship.records import Record, array, field, require

_NEAREST = 5  # impostors
# What a text of each kind must differ by, from every known work, for us to say that it differs.
DIFFERENT = {"register": 0.35, "classical": 0.3, "dialogue": 0.3}
_OTHER_GENRE = -0.1  # the cosine of the genres
_SHORTEST_TO_JUDGE = 500  # letters; a shorter text's dialogue and genre are mostly chance


@dataclass(frozen=True, eq=False)
class Profiles:
    """Each array has a value or a row for each candidate.

    Multiplying scores by the `scales` makes chance spread them equally for every candidate.
    `lowest` and `highest` span the `MEASURES` of the known works. `genres` and `oddities` are their
    means, as in `Kinds`. `works` and `letters` count what is known. `marked` says whose works bear
    clear marks of a source.
    """

    traits: dict[str, np.ndarray]
    scales: np.ndarray
    lowest: np.ndarray
    highest: np.ndarray
    genres: np.ndarray
    oddities: np.ndarray
    works: np.ndarray
    letters: np.ndarray
    marked: np.ndarray

    @classmethod
    def of(
        cls, ridge: Ridge, typed: Ridge, kinds: Kinds, marked: Sequence[bool] | None = None
    ) -> "Profiles":
        """From the regressions on the wording and on the texts as typed, and the works' `kinds`."""
        means, scales = ridge.members / ridge.sizes, 10 / ridge.weight_norms()
        genres, letters = means.T @ kinds.genres, ridge.members.T @ kinds.letters
        classical = means.T @ kinds.measures[:, MEASURES.index("classical")]
        traits = {
            "works": np.log(ridge.sizes),
            "one_work": ridge.sizes == 1,
            "known_letters": np.log(np.maximum(letters, 1) / 10_000),
            "candidates": np.log(_peers(classical)),
            "scale": np.log(scales / np.sqrt(ridge.sizes)),
            "unlisted": means.T @ kinds.unlisted,
            "symbols": means.T @ kinds.symbols,
            "one_genre": (genres**2).sum(axis=1),
            "known_classical": classical,
            "typed_scale": np.log(ridge.weight_norms() / typed.weight_norms()),
            "own_score": ridge.own_scores() * scales,
            "own_typed_score": typed.own_scores() * scales,
            "others_score": ridge.others_scores() * scales,
            "others_typed_score": typed.others_scores() * scales,
            **_likenesses(ridge, scales),
        }
        own = [kinds.measures[ridge.authors == author] for author in range(len(scales))]
        return cls(
            {name: values.astype(np.float64) for name, values in traits.items()},
            scales,
            np.array([measures.min(axis=0) for measures in own]),
            np.array([measures.max(axis=0) for measures in own]),
            (genres / (np.linalg.norm(genres, axis=1, keepdims=True) + 1e-9)).astype(np.float64),
            means.T @ kinds.oddity,
            ridge.sizes.astype(np.float64),
            letters.astype(np.float64),
            np.zeros(len(scales), bool) if marked is None else np.array(marked),
        )

    def conditions(self, kinds: Kinds, typing: np.ndarray) -> dict[str, np.ndarray]:
        """All that calibration reads a score by. Each broadcasts to the shape of `typing`.

        That is (texts, candidates): what each text scores as typed, beyond its wording's score.
        """
        measures = kinds.measures[:, None]
        gaps = _gaps(measures, self.lowest, self.highest)
        return {
            "letters": np.log(np.maximum(kinds.letters, 1) / 1000)[:, None],
            "typing_excess": np.maximum(typing, 0),
            "text_symbols": kinds.symbols[:, None],
            "text_unlisted": kinds.unlisted[:, None],
            "shared_oddity": np.minimum(kinds.oddity[:, None], self.oddities),
            "pieces": np.log(kinds.pieces)[:, None],
            "text_classical": measures[..., MEASURES.index("classical")],
            "same_genre": np.einsum("td,cd->tc", kinds.genres, self.genres),
            **{name: gaps[..., index] for index, name in enumerate(MEASURES)},
            **self.traits,
        }

    def differences(self, kinds: Kinds, candidates: np.ndarray) -> dict[str, np.ndarray]:
        """For each way of differing in kind, whether each text does from its candidate's works."""
        gaps = _gaps(kinds.measures, self.lowest[candidates], self.highest[candidates])
        is_long = kinds.letters >= _SHORTEST_TO_JUDGE
        differs = {name: gaps[:, MEASURES.index(name)] >= at for name, at in DIFFERENT.items()}
        differs["dialogue"] &= is_long
        same_genre = (kinds.genres * self.genres[candidates]).sum(axis=1)
        return differs | {"genre": is_long & (same_genre < _OTHER_GENRE)}

    def to_record(self) -> Record:
        return dict(vars(self))

    @classmethod
    def from_record(cls, record: Record, n_authors: int, n_directions: int) -> "Profiles":
        stored = field(record, "traits", dict)
        profiles = cls(
            traits={name: array(stored, name, np.float64, n_authors) for name in stored},
            scales=array(record, "scales", np.float64, n_authors),
            lowest=array(record, "lowest", np.float64, n_authors, len(MEASURES)),
            highest=array(record, "highest", np.float64, n_authors, len(MEASURES)),
            genres=array(record, "genres", np.float64, n_authors, n_directions),
            oddities=array(record, "oddities", np.float64, n_authors),
            works=array(record, "works", np.float64, n_authors),
            letters=array(record, "letters", np.float64, n_authors),
            marked=array(record, "marked", np.bool_, n_authors),
        )
        arrays = (
            *profiles.traits.values(),
            profiles.scales,
            profiles.lowest,
            profiles.highest,
            profiles.genres,
            profiles.oddities,
        )
        require(all(np.abs(each).max(initial=0) < 1e6 for each in arrays), "profiles")
        return profiles


def _peers(classical: np.ndarray) -> np.ndarray:
    """How many candidates write as much 文語 as each does, counting that one.

    What they share cancels out in the regression. A candidate who alone writes 文語 gains from it,
    as a single suspect would.
    """
    return (np.abs(classical[:, None] - classical) < DIFFERENT["classical"]).sum(axis=1)


def _gaps(values: np.ndarray, lowest: np.ndarray, highest: np.ndarray) -> np.ndarray:
    return np.maximum(0, np.maximum(lowest - values, values - highest))


def _likenesses(ridge: Ridge, scales: np.ndarray) -> dict[str, np.ndarray]:
    """How near the other candidates and the impostors come to each candidate."""
    n_works, sizes, members = len(ridge.authors), ridge.sizes, ridge.members
    n_impostors = ridge.cosines.shape[1]  # with any that may be candidates
    impostors = ridge.rows_held_out()[n_works:] * scales
    impostors = impostors / np.sqrt(np.maximum(np.diag(ridge.products)[n_works:, None], 1e-3))
    nearest = np.sort(ridge.cosines[:, ridge.kept], axis=1)[:, -_NEAREST:]
    between = members.T @ ridge.products[:n_works, :n_works] @ members
    norms = np.sqrt(np.maximum(np.diag(between), 1e-3))
    cosines = between / np.outer(norms, norms) * (1 - np.eye(len(sizes)))
    return {
        "others_cosine": cosines.sum(axis=1) / max(1, len(sizes) - 1),
        "impostor_spread": np.sqrt((impostors**2).sum(axis=0) / max(1, len(impostors))),
        "impostor_cosine": nearest.sum(axis=1) / max(1, nearest.shape[1]),
        "no_impostors": np.full(len(sizes), not n_impostors),
        "few_impostors": np.full(len(sizes), 1 / np.sqrt(max(5, n_impostors)) * bool(n_impostors)),
    }
