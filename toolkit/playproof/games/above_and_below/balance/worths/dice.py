"""The exact chances of a party's totals, with rerolls used as well as they can be."""

from collections import Counter
from functools import lru_cache, reduce
from typing import TypeAlias

# For each villager, the lanterns for die rolls 1 to 6. The strongest villager is first.
Dice: TypeAlias = tuple[tuple[int, ...], ...]

# In a larger party, the weakest dice lie as they fell.
_MOST_REROLLED = 6
_REMEMBERED = 4096


def chances(dice: Dice, rerolls: int, worths: list[float]) -> tuple[float, ...]:
    """V16. `worths` is by total from 0, and its last stands for all higher totals too."""
    if not rerolls or not dice or max(worths) == min(worths):
        return _without_rerolls(dice, len(worths) - 1)
    return _with_rerolls(dice, rerolls, tuple([round(one - worths[0], 6) for one in worths]))


@lru_cache(_REMEMBERED)
def _without_rerolls(dice: Dice, top: int) -> tuple[float, ...]:
    odds = [1.0] + [0.0] * top
    for die in dice:
        earlier, odds = odds, [0.0] * (top + 1)
        for lanterns in die:
            for total, chance in enumerate(earlier):
                odds[min(top, total + lanterns)] += chance / 6
    return tuple(odds)


@lru_cache(_REMEMBERED)
def _with_rerolls(dice: Dice, rerolls: int, worths: tuple[float, ...]) -> tuple[float, ...]:
    """Each die is an axis. The first axis is the sum of those that are not rerolled."""
    import numpy

    top = len(worths) - 1
    rest = _without_rerolls(dice[_MOST_REROLLED:], top)
    axes = [{total: chance for total, chance in enumerate(rest) if chance}]
    axes += [{n: faces / 6 for n, faces in Counter(die).items()} for die in dice[:_MOST_REROLLED]]
    totals = numpy.minimum(top, reduce(numpy.add.outer, [numpy.array(list(a)) for a in axes]))
    odds = numpy.meshgrid(*[list(axis.values()) for axis in axes], indexing="ij", sparse=True)
    kept = best = numpy.array(worths)[totals]
    # With 1, 2, … rerolls left: the axis to reroll, or 0 to stop.
    plans = []
    for _ in range(rerolls):
        earlier, best, plan = best, kept, numpy.zeros(kept.shape, int)
        for axis in range(1, len(axes)):
            rerolled = (earlier * odds[axis]).sum(axis, keepdims=True)
            is_better = rerolled > best + 1e-9
            best, plan = numpy.where(is_better, rerolled, best), numpy.where(is_better, axis, plan)
        plans.append(plan)
    rolling, settled = reduce(numpy.multiply, odds), numpy.zeros(kept.shape)
    for plan in reversed(plans):
        settled += rolling * (plan == 0)
        earlier, rolling = rolling, numpy.zeros(kept.shape)
        for axis in range(1, len(axes)):
            rolling += (earlier * (plan == axis)).sum(axis, keepdims=True) * odds[axis]
    return tuple(numpy.bincount(totals.ravel(), (settled + rolling).ravel(), top + 1).tolist())
