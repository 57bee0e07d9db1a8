"""For each sort of verdict: the edits to try, and how to tell whether one has worked."""

import math
from collections.abc import Iterable

from ...bots.by_name import STYLES
from ..buildings import OVERPOWERED_BUILDING, WEAK_BUILDING
from ..choices import DOMINATED_CHOICE, OVERPOWERED_CHOICE, ChoiceWorths, JudgedChoice
from ..effects import Estimate
from ..experiments import Experiments
from ..fairness import DOMINANT_STRATEGY, SEAT_ADVANTAGE, seat_lead, style_lead
from ..verdicts import Verdict
from .edits import Edit
from .prices import reprice, reseat
from .rewards import counter_style, strengthen, weaken

_ABOUT_CHOICES = (OVERPOWERED_CHOICE, DOMINATED_CHOICE)
_ABOUT_BUILDINGS = (OVERPOWERED_BUILDING, WEAK_BUILDING)


def edits_for(played: Experiments, verdict: Verdict) -> list[Edit]:
    """Each is larger than the one before. There may be none."""
    rule = verdict.rule
    building = played.book.components.building(verdict.subject)
    edits: Iterable[Edit] = ()
    if rule in _ABOUT_CHOICES and played.choices:
        change = weaken if rule is OVERPOWERED_CHOICE else strengthen
        edits = change(played.choices, _judged_choice(played.choices, verdict), verdict)
    elif rule in _ABOUT_BUILDINGS and played.buildings and building:
        edits = reprice(played.buildings, building)
    elif rule is SEAT_ADVANTAGE:
        edits = reseat(played, int(verdict.subject) - 1)
    elif rule is DOMINANT_STRATEGY:
        edits = counter_style(played.book, verdict.subject)
    return list({edit.text: edit for edit in edits}.values())


def effect_in(played: Experiments, verdict: Verdict) -> Estimate | None:
    """The same effect, measured in other games. None if the choice is no longer dominated."""
    rule = verdict.rule
    building = played.book.components.building(verdict.subject)
    if rule is OVERPOWERED_CHOICE and played.choices:
        return played.choices.overpowered(_judged_choice(played.choices, verdict)).effect
    if rule is DOMINATED_CHOICE and played.choices:
        beaten = played.choices.dominated(_judged_choice(played.choices, verdict))
        return beaten[0].effect if beaten else None
    if rule in _ABOUT_BUILDINGS and played.buildings and building:
        return played.buildings.best(building)
    if rule is SEAT_ADVANTAGE and played.can_judge:
        return seat_lead(played.tally.ordinary, int(verdict.subject) - 1, played.players)
    if rule is DOMINANT_STRATEGY:
        others = (other for other in STYLES if other != verdict.subject)
        return min(style_lead(played.styles, verdict.subject, other) for other in others)
    return Estimate(0.0, math.inf)


def is_fixed(verdict: Verdict, effect: Estimate | None) -> bool:
    if effect is None:
        return True
    # A building or a seat can be overdone in the other direction.
    is_two_sided = verdict.rule in (*_ABOUT_BUILDINGS, SEAT_ADVANTAGE)
    return effect.is_known and (abs(effect.value) if is_two_sided else effect.value) < verdict.bar


def _judged_choice(choices: ChoiceWorths, verdict: Verdict) -> JudgedChoice:
    wanted = (verdict.subject, verdict.choice)
    return next(
        judged for judged in choices.all if (judged.paragraph.id, judged.position) == wanted
    )
