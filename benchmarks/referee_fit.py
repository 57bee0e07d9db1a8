"""Fit the weights that tell a compound from a word that only looks like one.

    python benchmarks/referee_fit.py

It reads the model-labelled words in `referee_cases/compounds_*.txt`, where `+` marks the seam of
a compound, prints the cross-validated accuracy, and rewrites `language/weights.py`. Run it after
any change to the grammars or to `Seams.evidence`. It needs numpy.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from playproof.language import LANGUAGES, weights
from playproof.language.compound_splits import Seams
from playproof.language.dictionary import Dictionary
from playproof.language.lexicon import GRAMMARS
from playproof.language.morphology import Morphology

CASES = Path(__file__).parent / "referee_cases"
FOLDS = 10
PENALTY = 1.0
HEADER = '''"""How much each piece of evidence adds to the log odds that a seam is real.

Written by benchmarks/referee_fit.py.
"""

WEIGHTS: dict[str, dict[str, float]] = {
'''
Array = NDArray[np.float64]


def labelled_seams(language: str) -> list[tuple[str, dict[str, float], bool]]:
    """Every seam of every labelled word: the word, the evidence, and whether the seam is real."""
    dictionary, grammar = Dictionary(language), GRAMMARS[language]
    seams = Seams(dictionary, grammar, Morphology(dictionary, grammar))
    rows = []
    for label in (CASES / f"compounds_{language}.txt").read_text("utf-8").split():
        word = label.replace("+", "")
        rows += [
            (word, seams.evidence(word, seam), label.endswith(f"+{seam.head}"))
            for seam in seams.of(word)
        ]
    return rows


def fit(evidence: Array, real: Array) -> Array:
    """Logistic regression with a ridge penalty, by Newton's method."""
    fitted = np.zeros(evidence.shape[1])
    ridge = PENALTY * np.eye(len(fitted))
    for _ in range(25):
        chance = 1 / (1 + np.exp(-evidence @ fitted))
        curvature = (evidence.T * (chance * (1 - chance))) @ evidence + ridge
        fitted += np.linalg.solve(curvature, evidence.T @ (real - chance) - ridge @ fitted)
    return fitted


def main() -> None:
    source = HEADER
    for language in LANGUAGES:
        words, measures, labels = zip(*labelled_seams(language), strict=True)
        evidence = np.array([list(row.values()) for row in measures], dtype=float)
        real = np.array(labels, dtype=float)
        folds = np.unique(words, return_inverse=True)[1] % FOLDS
        called = np.zeros(len(real), dtype=bool)
        for fold in range(FOLDS):
            out = folds == fold
            called[out] = evidence[out] @ fit(evidence[~out], real[~out]) > 0
        print(
            f"{language}: found {called[real == 1].mean():.1%} of {(real == 1).sum()} real seams, "
            f"took {called[real == 0].mean():.1%} of {(real == 0).sum()} false ones"
        )
        fitted = zip(measures[0], fit(evidence, real), strict=True)
        lines = "".join(f'        "{name}": {weight:.2f},\n' for name, weight in fitted)
        source += f'    "{language}": {{\n{lines}    }},\n'
    Path(weights.__file__).write_text(source + "}\n", "utf-8")


if __name__ == "__main__":
    main()
