"""For each sort of verdict: the edits to try, and how to tell whether one has worked."""

import math
from collections.abc import Iterable

from playproof.games.above_and_below.balance.buildings import OVERPOWERED_BUILDING, WEAK_BUILDING
from playproof.games.above_and_below.balance.choices import (
    DOMINATED_CHOICE,
    OVERPOWERED_CHOICE,
    ChoiceStudy,
    Way,
)
from playproof.games.above_and_below.balance.effects import Estimate
from playproof.games.above_and_below.balance.fairness import (
    DOMINANT_STRATEGY,
    SEAT_ADVANTAGE,
    seat_lead,
    style_lead,
)
from playproof.games.above_and_below.balance.study import Study
from playproof.games.above_and_below.balance.tuning.edits import Edit
from playproof.games.above_and_below.balance.tuning.prices import reprice, reseat
from playproof.games.above_and_below.balance.tuning.rewards import lean_against, strengthen, weaken
from playproof.games.above_and_below.balance.verdicts import Verdict
from playproof.games.above_and_below.bots.by_name import STYLES

_ABOUT_CHOICES = (OVERPOWERED_CHOICE, DOMINATED_CHOICE)
_ABOUT_BUILDINGS = (OVERPOWERED_BUILDING, WEAK_BUILDING)


def edits_for(study: Study, verdict: Verdict) -> list[Edit]:
    """Each is larger than the one before. There may be none."""
    rule = verdict.rule
    building = study.book.components.building(verdict.subject)
    edits: Iterable[Edit] = ()
    if rule in _ABOUT_CHOICES and study.choices:
        change = weaken if rule is OVERPOWERED_CHOICE else strengthen
        edits = change(study.choices, _way(study.choices, verdict), verdict)
    elif rule in _ABOUT_BUILDINGS and study.buildings and building:
        edits = reprice(study.buildings, building)
    elif rule is SEAT_ADVANTAGE:
        edits = reseat(study, int(verdict.subject) - 1)
    elif rule is DOMINANT_STRATEGY:
        edits = lean_against(study.book, verdict.subject)
    return list({edit.text: edit for edit in edits}.values())


def effect_in(study: Study, verdict: Verdict) -> Estimate | None:
    """What another study makes of the same thing. None: the choice is no longer always beaten."""
    rule = verdict.rule
    building = study.book.components.building(verdict.subject)
    if rule is OVERPOWERED_CHOICE and study.choices:
        return study.choices.overpowered(_way(study.choices, verdict)).effect
    if rule is DOMINATED_CHOICE and study.choices:
        beaten = study.choices.dominated(_way(study.choices, verdict))
        return beaten[0].effect if beaten else None
    if rule in _ABOUT_BUILDINGS and study.buildings and building:
        return study.buildings.best(building)
    if rule is SEAT_ADVANTAGE and study.can_judge:
        return seat_lead(study.results.ordinary, int(verdict.subject) - 1, study.players)
    if rule is DOMINANT_STRATEGY:
        others = (other for other in STYLES if other != verdict.subject)
        return min(style_lead(study.styles, verdict.subject, other) for other in others)
    return Estimate(0.0, math.inf)


def is_in_line(verdict: Verdict, effect: Estimate | None) -> bool:
    if effect is None:
        return True
    # A building or a seat can be overdone in the other direction.
    is_two_sided = verdict.rule in (*_ABOUT_BUILDINGS, SEAT_ADVANTAGE)
    return effect.is_known and (abs(effect.value) if is_two_sided else effect.value) < verdict.bar


def _way(study: ChoiceStudy, verdict: Verdict) -> Way:
    wanted = (verdict.subject, verdict.choice)
    return next(way for way in study.ways if (way.paragraph.id, way.position) == wanted)
