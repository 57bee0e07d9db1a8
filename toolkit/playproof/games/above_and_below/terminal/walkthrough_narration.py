"""An encounter told to its author, who is shown what a player would not be."""

import textwrap
from collections.abc import Callable

from playproof.diagnostics.wording import listed, printable, quoted
from playproof.locales.catalogue import signed

from ..encounter import interpreter as phases
from ..encounter.describing import (
    condition_text,
    effects_text,
    held_keywords,
    terms_text,
    why_closed,
)
from ..encounter.explorer import Explorer
from ..encounter.interpreter import Encounter
from ..encounter.step import NO_NUMBER, Step
from ..encounter.trace_text import start_text
from ..model.pack import NOWHERE, Book
from ..model.terms.pick import Pick
from ..model.things import things_text

_WIDEST = 100


class Narrator:
    def __init__(self, book: Book, write: Callable[[str], None], width: int) -> None:
        self.book = book
        self.write = write
        self.width = min(width, _WIDEST)

    def say(self, text: str = "", indent: int = 0, hanging: int = 0) -> None:
        first, rest = " " * indent, " " * (indent + hanging)
        for part in printable(text).strip().split("\n\n"):
            words = " ".join(part.split())
            self.write(
                textwrap.fill(words, self.width, initial_indent=first, subsequent_indent=rest)
            )

    def explorer(self, explorer: Explorer) -> None:
        keywords = listed(held_keywords(self.book, explorer.values)) or "none"
        self.say(f"You: {start_text(self.book, explorer)}. Keywords: {keywords}.")

    def arrival(self, step: Step) -> None:
        self.say()
        self.say(f"== {step.paragraph.id} ==")
        if step.redirected:
            self.say("A redirect holds, so the text is not read.")
        else:
            self.say(step.paragraph.text)

    def choices(self, encounter: Encounter) -> None:
        for number, choice in enumerate(encounter.paragraph.choices, 1):
            notes = [terms_text(self.book, choice)]
            if choice.tiers:
                notes.append(f"explore {', '.join(str(tier.lanterns) for tier in choice.tiers)}")
            if not encounter.explorer.may_choose(choice):
                notes = [f"closed: it {why_closed(self.book, choice, encounter.explorer)}"]
            said = "; ".join(filter(None, notes))
            self.say(f"{number}. {choice.text}" + (f" ({said})" if said else ""), 2, 3)

    def decisions(self, step: Step) -> None:
        """For a replay, in which nobody is asked."""
        if step.choice >= 0:
            choice = step.paragraph.choices[step.choice]
            self.say(f"> {step.choice + 1}. {choice.text}")
            for position in step.paid:
                self.say(f"> pay {things_text(choice.bonuses[position].cost)} for a bonus")

    def outcome(self, step: Step) -> None:
        if step.reached >= 0:
            failed = step.reached == NO_NUMBER
            self.say("The roll fails." if failed else f"Explore {step.reached} is reached.")
        if step.outcome is not None:
            if step.outcome.text:
                self.say(step.outcome.text)
            if effects := effects_text(self.book, step.outcome):
                self.say(f"[{effects}]")

    def pick(self, step: Step) -> None:
        if step.outcome is not None and (pick := step.outcome.effect(Pick)) and step.pick >= 0:
            self.say(f"> pick {things_text(pick.rewards[step.pick])}")

    def villagers(self, step: Step) -> None:
        for villager in step.injured:
            self.say(f"{villager.id} is injured.", 2)
        if (joined := step.joined) and joined.reputation:
            self.say(f"{joined.id} joins, for {signed(joined.reputation)} reputation.", 2)

    def ending(self, encounter: Encounter) -> None:
        self.say()
        if encounter.phase == phases.STUCK:
            self._stuck(encounter)
        elif encounter.phase == phases.ENDLESS:
            self.say(f"This goes round for ever, through {quoted(encounter.paragraph.id)}.")
        else:
            if unwritten := _unwritten_target(encounter):
                self.say(f"{quoted(unwritten)} is not written, which counts as an ending.")
            succeeded = encounter.phase == phases.SUCCEEDED
            self.say(f"The encounter ends in {'success' if succeeded else 'failure'}.")
        self.explorer(encounter.explorer)

    def _stuck(self, encounter: Encounter) -> None:
        paragraph = encounter.paragraph
        lacking = "no choice is open" if paragraph.choices else "it has no choices and no result"
        self.say(f"Stuck at {quoted(paragraph.id)}: {lacking}.")
        self.choices(encounter)
        for redirect in paragraph.redirects:
            needs = condition_text(self.book, redirect.condition)
            self.say(f"The redirect to {quoted(redirect.goto.id)} is followed only if {needs}.", 2)


def _unwritten_target(encounter: Encounter) -> str:
    if not encounter.steps:
        return ""
    step = encounter.steps[-1]
    link = step.outcome.goto if step.outcome else None
    if step.redirected:
        holding = (r for r in step.paragraph.redirects if encounter.explorer.meets(r.condition))
        link = next(holding).goto
    return link.id if link is not None and link.target == NOWHERE else ""
