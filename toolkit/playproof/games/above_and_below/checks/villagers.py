"""What the book asks of villagers that no villager can do."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import did_you_mean, listed, nearest, quoted

from ..encounter.explorer import Explorer
from ..model.components import SPECIAL
from ..model.core import Sort
from ..model.pack import Book, Choice
from ..model.terms.recruit import CHEAPEST, Recruit
from ..model.things import MOST

_BOULDER = """\
paragraphs:
  - id: boulder
    text: Somebody is calling from behind a boulder.
    choices:
      - text: Roll it aside
        explore:
          - {lanterns: %d, recruit: %s}
"""
IMPOSSIBLE_ROLL = Rule(
    "book/impossible-roll",
    Severity.ERROR,
    summary="No party of eight could reach an explore number.",
    reason="Even the eight best villagers in the components fall short, with their best rolls, "
    "every bonus, and all of them exerted. Nobody will ever read that outcome.",
    failing=_BOULDER % (55, CHEAPEST),
    fixed=_BOULDER % (5, CHEAPEST),
)
UNKNOWN_RECRUIT = Rule(
    "book/unknown-recruit",
    Severity.ERROR,
    summary="`recruit` is neither `cheapest` nor the id of a special villager.",
    reason="There would be no token to give the player. Add your own special villagers in a "
    "`components` file.",
    failing=_BOULDER % (5, "metal-men"),
    fixed=_BOULDER % (5, "metal-man"),
)

_PARTY = 8


def check_villagers(book: Book) -> Iterator[Diagnostic]:
    for paragraph in book.as_far_as_read():
        for choice in paragraph.choices:
            # Exertion alone gives a lantern each, so the usual numbers need no closer look.
            if choice.tiers and choice.tiers[-1].lanterns > _PARTY:
                yield from _impossible_rolls(book, choice, paragraph.id)
        for outcome in paragraph.outcomes():
            recruit = outcome.effect(Recruit)
            if recruit is None or recruit.who == CHEAPEST:
                continue
            specials = {villager.id for villager in book.components.villagers_of(SPECIAL)}
            if recruit.who not in specials:
                known = [CHEAPEST, *sorted(specials)]
                suggestion = nearest(recruit.who, known)
                yield UNKNOWN_RECRUIT.at(
                    recruit.at,
                    f"there is no special villager {quoted(recruit.who)} to recruit",
                    hint=did_you_mean(suggestion, f"use {listed(known, 'or')}"),
                    subject=paragraph.id,
                    suggestion=suggestion,
                )


def _impossible_rolls(book: Book, choice: Choice, paragraph_id: str) -> Iterator[Diagnostic]:
    most = _most_lanterns(book, choice)
    for tier in choice.tiers:
        if tier.lanterns > most:
            yield IMPOSSIBLE_ROLL.at(
                tier.lanterns_at,
                f"no party can reach explore {tier.lanterns} of {quoted(choice.text)}",
                details=[("why", f"the best eight make {most}, with every bonus and exertion")],
                hint="lower the number; the usual ones are from 1 to 8",
                subject=paragraph_id,
            )


def _most_lanterns(book: Book, choice: Choice) -> int:
    per_skill = [bonus for bonus in choice.bonuses if bonus.per and bonus.per.sort is Sort.SKILL]
    each = []
    for villager in book.components.villagers:
        alone = Explorer()
        alone.set_out(book, [villager])
        lanterns = max(villager.lanterns) + 1 + sum(map(alone.free_lanterns, per_skill))
        each += [lanterns] * villager.count
    return sum(sorted(each)[-_PARTY:]) + sum(
        bonus.lanterns * (MOST if bonus.per else 1)
        for bonus in choice.bonuses
        if bonus not in per_skill
    )
