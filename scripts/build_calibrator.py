"""Fit the shipped calibrator on simulated cases among the authors of the two background corpora.

    python -m scripts.build_calibrator LITERATURE PRESENT

Each case's authors are unknown to the background that it uses. Some cases get a background that
is small, of the wrong kind or without impostors, and some get misprinted texts, so
that the calibrator learns when to be careful.
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression

from authorship.attribution.calibration.calibrator import SHIPPED, Calibrator
from authorship.attribution.calibration.guards import Guards
from authorship.attribution.calibration.simulation import (
    KNOWN_LENGTHS,
    Excerpt,
    Simulation,
    cut_excerpts,
)
from authorship.attribution.default.constants import Learning
from authorship.attribution.default.learn_background import learn_from_works
from authorship.attribution.default.small_matrix import SmallMatrix
from authorship.attribution.passages import Passages, rank
from authorship.attribution.rules import SHORTEST_TEXT
from scripts.build_background import RECIPE, background_works, is_fiction

KIND_CONDITIONS = ("same_genre", "register", "classical", "dialogue")
KIND_DISCOUNT = 0.5  # 1 would leave likeness in kind no weight at all as evidence
NETWORKS, HIDDEN_UNITS, PENALTY, STEPS = 8, 4, 2e-5, 150
TYPING_LIMIT, BOUND = 5.0, 1000.0
CASES, POOLED_WEIGHT = 500, 2
ROUNDS = 2  # each deals the authors anew; with one, the luck of the deal shows in the verdicts


class Plan(NamedTuple):
    """A background `learnt` from some works, and `cases` among those `tried`."""

    works: Passages
    kinds: np.ndarray  # of each work; the people of a case all write one kind
    learnt: np.ndarray
    tried: np.ndarray
    cases: int
    impostors: bool = True
    misprinted_cases: int = 0


class Pool(NamedTuple):
    """One person's messages end to end, the works that they come from, and their number."""

    excerpt: Excerpt
    sources: np.ndarray
    pieces: int


def plans(literature, present, random):
    for works, kinds in ((literature, np.zeros(len(literature))), (present, is_fiction(present))):
        order, nth = random.permutation(works.authors.max() + 1)[works.authors], rank(works.authors)
        for fold in range(4):
            yield Plan(works, kinds, order % 4 != fold, order % 4 == fold, CASES, True, CASES // 3)
        for first, size, most in ((0, 5, 2), (5, 6, 9), (11, 10, 4), (21, 20, 4), (41, 40, 3)):
            learnt = (order >= first) & (order < first + size) & (nth < most)
            yield Plan(works, kinds, learnt, (order > 80) & (order % 3 == size % 3), CASES // 8)
        yield Plan(works, kinds, order % 4 > 0, order % 4 == 0, CASES // 8, impostors=False)
    for learnt in (kinds, ~kinds):
        yield Plan(present, kinds, learnt, ~learnt & (order % 3 > 0), CASES // 3)


def play(plan, seed):
    """The trials of each case of a plan."""
    random = np.random.default_rng(seed)
    sides = plan.learnt, plan.tried & ~plan.learnt
    learnt, tried = (plan.works.pick(np.flatnonzero(side)).renumbered() for side in sides)
    background = learn_from_works(learnt, RECIPE, Learning())
    if not plan.impostors:
        none = SmallMatrix(background.impostors.steps[:, :0], background.impostors.scales)
        background = replace(background, impostors=none)
    kinds, cases = plan.kinds[sides[1]], []
    for works, count in ((tried, plan.cases), (misprinted(tried, random), plan.misprinted_cases)):
        if count:
            pools = list(pooled(works, random))
            excerpts = cut_excerpts(works, random) + [pool.excerpt for pool in pools]
            simulation = Simulation.of(background, works, excerpts)
            cases += filter(
                None,
                (
                    trials_of(simulation, pools, kinds, works is not tried, random)
                    for _ in range(count)
                ),
            )
    return cases


def pooled(works, random):
    """For each work, short messages from it and from one or two more by its author."""
    texts = works.texts
    for work, author in enumerate(works.authors):
        others = np.setdiff1d(np.flatnonzero(works.authors == author), work)
        sources = [work, *random.permutation(others)[: random.integers(1, 3)]]
        size, count = random.choice([40, 80, 150, 400]), random.choice([3, 5, 8, 16])
        places = [
            (source, start)
            for source in sources
            for start in range(0, len(texts[source]) - size, size)
        ]
        if len(places) >= count and size * count >= SHORTEST_TEXT:
            shares = np.array([1 / len(texts[source]) for source, _ in places])
            picked = random.choice(places, count, replace=False, p=shares / shares.sum())
            text = "".join(texts[source][start : start + size] for source, start in picked)
            yield Pool(Excerpt(text, work, 0), np.resize(sources, 3), count)


def misprinted(works, random):
    """Half of the authors' works come from one source, which often has a few common kana wrong."""
    common = [each for each, _ in Counter("".join(works.texts[:20])).most_common(40)]
    wrong = dict(
        zip(
            random.choice(common, 8),
            random.choice([*common, *"カタハリロニヘ一二力"], 8),
            strict=True,
        )
    )
    share, proses = random.uniform(0.08, 0.45), list(works.proses)
    for row in np.flatnonzero(works.authors % 2):
        text = proses[row].text
        draws = zip(text, random.random(len(text)) < share, strict=True)
        proses[row] = replace(
            proses[row], text="".join(wrong.get(c, c) if hit else c for c, hit in draws)
        )
    return replace(works, proses=proses)


def draw_case(simulation, pools, kinds, is_misprinted, random):
    """Candidates and strangers of one kind, more or less alike, with few or narrow known works."""
    authors, n_works = simulation.author_of_work, len(simulation.author_of_work)
    genres = simulation.passages.kinds.genres[:n_works]
    own = [np.flatnonzero(authors == author) for author in range(authors.max() + 1)]
    seed, n_candidates = random.integers(n_works), random.choice([1, 1, 1, 2, 3, 5, 5, 10, 16])
    likeness = np.array([genres[works].mean(axis=0) @ genres[seed] for works in own])
    people = np.argsort(-likeness + random.normal(size=len(own)) * random.choice([0.1, 0.3, 3]))
    people = [each for each in people if kinds[own[each][0]] == kinds[seed]]
    people = people[: max(n_candidates + 8, 14)]
    candidates = random.permutation(people)
    if is_misprinted:  # the worst case is that one candidate alone shares the source
        is_odd = candidates % 2
        candidates = candidates[
            np.argsort(is_odd * np.where(is_odd.cumsum() == 1, -1, 1), kind="stable")
        ]
    candidates = candidates[: min(n_candidates, len(people) - 1)]
    usual, is_narrow = random.choice([1, 2, 3, 4, 5, 8]), random.random() < 0.4
    chosen = []
    for candidate in candidates:
        works = random.permutation(own[candidate])
        works = works[np.argsort(-genres[works] @ genres[works[0]])] if is_narrow else works
        size = usual if random.random() < 0.8 else random.integers(1, 9)
        chosen.append(works[: max(1, min(len(works) - 1, size))])
    known_works = np.concatenate(chosen)
    cut = simulation.cuts == random.choice(KNOWN_LENGTHS, p=[0.6, 0.15, 0.1, 0.15])
    known = [next(iter(np.flatnonzero(cut & (simulation.works == w))), w) for w in known_works]
    is_candidate = np.isin(simulation.authors, candidates)
    is_known = np.isin(simulation.works, known_works)
    is_known[-len(pools) :] = np.isin([pool.sources for pool in pools], known_works).any(axis=1)
    mine = random.permutation(np.flatnonzero(is_candidate & ~is_known))
    others = np.flatnonzero(~is_candidate & np.isin(simulation.authors, people))
    nearness = (genres @ genres[known_works].T).max(axis=1)[simulation.works[others]]
    others = others[np.argsort(-nearness * random.choice([0, 4]) - random.gumbel(size=len(others)))]
    labels = np.repeat(np.arange(len(chosen)), list(map(len, chosen)))
    return np.array(known), labels, np.append(mine[:30], others[:40]), candidates


def trials_of(simulation, pools, kinds, is_misprinted, random):
    """One case as columns: the two scores, the conditions, and each trial's truth and weight."""
    known, labels, asked, candidates = draw_case(simulation, pools, kinds, is_misprinted, random)
    scores, profiles = simulation.run_case(known, labels, asked)
    pieces = np.append(np.ones(len(simulation.works) - len(pools)), [pool.pieces for pool in pools])
    wording, typing = scores.wording, scores.typed - scores.wording
    conditions = profiles.conditions(scores.pooled(pieces[asked]).kinds, typing)
    wording, typing = wording * profiles.scales, typing * profiles.scales
    is_own = simulation.authors[asked, None] == candidates
    own = np.flatnonzero(is_own)
    others = random.permutation(np.flatnonzero(~is_own.any(axis=1, keepdims=True) & ~is_own))[:40]
    if not len(own) or not len(others):
        return None
    cells = np.append(own, others)
    # Odd kana tell of misprints only beyond the usual share. The input's range then starts there.
    conditions["shared_oddity"] = np.maximum(conditions["shared_oddity"], Guards.usual_oddity)
    columns = {"wording": wording, "typing": typing, "is_own": is_own, **conditions}
    picked = {name: np.broadcast_to(v, is_own.shape).ravel()[cells] for name, v in columns.items()}
    return picked | {"weight": balanced(picked["is_own"], picked["pieces"] > 0)}


def balanced(is_own, is_pooled):
    """Weights under which own and other texts weigh the same, among pooled texts and the rest.

    A candidate's pool often draws on a known work, and cannot be asked about. Left as they are,
    pools would seem to be strangers' as a rule.
    """
    strata = 2 * is_pooled + is_own
    counts = np.bincount(strata, minlength=4).reshape(2, 2)
    totals = counts[:, 1] * (counts[:, 0] > 0) * [1, POOLED_WEIGHT] / np.sqrt(is_own.sum())
    return (totals[:, None] / np.maximum(counts, 1)).ravel()[strata]


def simulate(literature, present):
    random = np.random.default_rng(0)
    planned = enumerate(plan for _ in range(ROUNDS) for plan in plans(literature, present, random))
    played = Parallel(-1)(delayed(play)(plan, seed) for seed, plan in planned)
    cases = [case for own in played for case in own]
    return {name: np.concatenate([case[name] for case in cases]) for name in cases[0]}


def kind_blind_weights(trials):
    """Inverse propensity weights, under which own and other texts are about as alike in kind."""
    kinds = np.column_stack([trials[name] for name in KIND_CONDITIONS])
    sizes = np.column_stack([trials["letters"], trials["works"]])
    table = np.hstack([kinds, sizes, kinds * sizes[:, :1], kinds * sizes[:, 1:]])
    model = LogisticRegression(max_iter=300).fit(table, trials["is_own"], trials["weight"])
    chance = model.predict_proba(table)[:, 1].clip(0.07, 0.93)
    weights = trials["weight"] / np.where(trials["is_own"], chance, 1 - chance) ** KIND_DISCOUNT
    return weights / np.bincount(trials["is_own"], weights)[trials["is_own"].astype(int)] / 2


def fit(trials):
    """The mean of several networks, which is one network with all their hidden units."""
    fitted = Parallel(-1)(delayed(fit_network)(trials, seed) for seed in range(NETWORKS))
    hidden = np.hstack([each.hidden for each in fitted])
    from_units = np.vstack([each.output[:HIDDEN_UNITS] for each in fitted]) / NETWORKS
    direct = np.mean([each.output[HIDDEN_UNITS:] for each in fitted], axis=0)
    return replace(fitted[0], hidden=hidden, output=np.vstack([from_units, direct]))


def fit_network(trials, seed):
    """Minimise the weighted logistic loss, which is Cllr, by L-BFGS."""
    inputs = tuple(name for name in trials if name not in ("wording", "typing", "is_own", "weight"))
    ranges = np.array([np.quantile(trials[name].astype(float), [0.002, 0.998]) for name in inputs])
    size = (len(inputs) + 1) * HIDDEN_UNITS

    def calibrator(values):
        hidden, output = values[:size].reshape(-1, HIDDEN_UNITS), values[size:].reshape(-1, 3)
        return Calibrator(inputs, ranges, hidden, output, TYPING_LIMIT, BOUND)

    start = np.zeros((HIDDEN_UNITS + len(inputs) + 1, 3))
    start[-1] = 2, 1, -2
    start = np.append(np.random.default_rng(seed).normal(size=size) * 0.3, start)
    wording, typing, is_own = (np.float32(trials[name]) for name in ("wording", "typing", "is_own"))
    scaled = np.ascontiguousarray(calibrator(start).scaled(trials, wording.shape))
    weights = np.float32(kind_blind_weights(trials))
    penalties = np.append(np.full(len(start) - 3, PENALTY), [0, 0, 0])

    def loss(values):
        current = calibrator(values)
        lines, units = current.lines(scaled)
        ratios, slopes = current.evidence(lines, wording, typing), current.slopes(lines)
        typed = slopes[:, 1] * typing
        by_line = [slopes[:, 0] * wording, TYPING_LIMIT * typed * (1 - np.tanh(typed) ** 2)]
        errors = weights * (special.expit(ratios) - is_own)
        by_line = np.column_stack([*by_line, np.ones_like(errors)]) * errors[:, None]
        by_unit = by_line @ current.output[:HIDDEN_UNITS].T * (1 - units**2)
        slope = np.append(scaled.T @ by_unit, np.vstack([units.T @ by_line, scaled.T @ by_line]))
        total = np.sum(weights * (np.logaddexp(0, ratios) - is_own * ratios), dtype=float)
        return total + penalties @ values**2, slope + 2 * penalties * values

    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS})
    print(f"{len(wording):,} trials, Cllr {found.fun / np.log(2):.3f}")
    return calibrator(found.x)


def save(calibrator):
    record = json.dumps(calibrator.to_record(), default=lambda array: array.round(4).tolist())
    SHIPPED.write_text(record + "\n", "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("literature")
    parser.add_argument("present")
    corpora = vars(parser.parse_args())
    save(fit(simulate(*(background_works(path) for path in corpora.values()))))


if __name__ == "__main__":
    main()
