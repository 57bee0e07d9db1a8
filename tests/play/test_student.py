"""Student's t, against its published table."""

from statistics import NormalDist

import pytest

from playproof.play.statistics import student


@pytest.mark.parametrize(
    ("freedom", "below", "t"),
    [
        (1, 0.975, 12.706),
        (2, 0.975, 4.303),
        (5, 0.975, 2.571),
        (30, 0.975, 2.042),
        (120, 0.975, 1.980),
        (3, 0.995, 5.841),
        (10, 0.9995, 4.587),
        (60, 0.9995, 3.460),
    ],
)
def test_it_gives_the_tables_values(freedom, below, t):
    assert student(NormalDist().inv_cdf(below), freedom) == pytest.approx(t, abs=0.0005)
