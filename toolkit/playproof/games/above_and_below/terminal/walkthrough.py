"""`play`: an author walks through an encounter, and can step back."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TextIO

from playproof.diagnostics import PlayproofError
from playproof.diagnostics.wording import counted, listed, printable, quoted
from playproof.play.chance import Chance
from playproof.play.game import IllegalActionError

from ..encounter import interpreter as phases
from ..encounter.describing import why_closed
from ..encounter.explorer import Explorer
from ..encounter.interpreter import Encounter
from ..encounter.odds import explorer_with, party_of
from ..encounter.step import NO_NUMBER
from ..encounter.world import NoBoard
from ..model.components import STARTING, Villager
from ..model.core import HELD
from ..model.lookup import cave_named, keyword_named, names_in, paragraph_named
from ..model.pack import NOWHERE, Book
from ..model.things import REPUTATION, ThingsError, parse_things, things_text
from .walkthrough_narration import Narrator

_HELP = "At any prompt: back (one step), look (what you hold), help, quit."
# Paragraphs that may follow each other with nothing to decide, beyond the book's length.
_IDLE_STEPS = 1_000
_MOST_TOLD = 30


class Start(NamedTuple):
    """As the user typed it."""

    cave: str | None = None
    roll: int | None = None
    paragraph: str | None = None
    keywords: tuple[str, ...] = ()
    holding: str | None = None
    reputation: int | None = None
    party: tuple[str, ...] = ()


@dataclass
class _Position:
    encounter: Encounter
    world: NoBoard
    # From the dice and exertion, once the dice have fallen.
    lanterns: int | None = None

    def copy(self) -> "_Position":
        world = self.world.clone()
        return _Position(
            self.encounter.clone(self.encounter.explorer.clone(), world), world, self.lanterns
        )


def walk(narrator: Narrator, start: Start, seed: int | None, keyboard: TextIO) -> None:
    """Ends on `quit` or at the end of input."""
    book = narrator.book
    party = book.components.villagers_of(STARTING)
    if start.party:
        party = party_of(book, names_in(start.party))
    explorer = _explorer(book, start, party)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    walker = _Walker(narrator, Chance(seed), tuple(party))
    first, heading = walker.entrance(start)
    narrator.say(f"{book.title}, with {listed(v.id for v in party)} (--seed {seed}).")
    narrator.say(_HELP)
    narrator.explorer(explorer)
    history = [walker.begin(explorer, NoBoard(book, party), first, heading)]
    for line in _lines(keyboard, narrator):
        if line in ("q", "quit", "exit"):
            return
        if line in ("b", "back", "undo"):
            if len(history) > 1:
                history.pop()
            else:
                narrator.say("This is the start.")
            walker.recall(history[-1])
        elif line in ("l", "look"):
            narrator.explorer(history[-1].encounter.explorer)
        elif line in ("h", "help", "?"):
            narrator.say(_HELP)
            walker.ask(history[-1])
        else:
            try:
                history.append(walker.answer(history[-1].copy(), line))
            except (IllegalActionError, PlayproofError) as error:
                narrator.say(f"No: {error}.")


def _explorer(book: Book, start: Start, party: list[Villager]) -> Explorer:
    explorer = explorer_with(book, party)
    explorer.most = sys.maxsize
    for name in names_in(start.keywords):
        explorer.put(keyword_named(book, name), 1)
    explorer.holding[REPUTATION] = start.reputation or 0
    try:
        for thing, count in parse_things(start.holding) if start.holding else ():
            explorer.add(HELD[thing], count)
    except ThingsError as error:
        raise PlayproofError(f"--holding: {error}: {error.hint}") from None
    return explorer


def _lines(keyboard: TextIO | None, narrator: Narrator) -> Iterator[str]:
    """Piped answers are shown, so that the transcript reads like a session."""
    with suppress(EOFError, UnicodeDecodeError):
        while keyboard is not None and keyboard.isatty():
            yield input("> ").strip().lower()
        for line in keyboard or ():
            narrator.write(f"> {printable(line.strip())}")
            yield line.strip().lstrip("\ufeff").lower()


def _numbers(line: str) -> list[int] | None:
    words = line.replace(",", " ").split()
    if all(word.isdecimal() and len(word) < 10 for word in words):
        return [int(word) for word in words]
    return None


def _number(line: str, wanted: str, most: int) -> int:
    numbers = _numbers(line) or []
    if len(numbers) != 1 or not 1 <= numbers[0] <= most:
        raise IllegalActionError(f"type the number of {wanted}, from 1 to {most:,}")
    return numbers[0]


class _Walker:
    def __init__(self, narrator: Narrator, chance: Chance, party: tuple[Villager, ...]) -> None:
        self.narrator = narrator
        self.say = narrator.say
        self.book = narrator.book
        self.chance = chance
        self.party = party

    def entrance(self, start: Start) -> tuple[int, str]:
        """The first paragraph, and how it was come by."""
        if start.paragraph is not None:
            return paragraph_named(self.book, start.paragraph).index, ""
        if not self.book.caves:
            raise PlayproofError("the book has no caves: start with --paragraph")
        cave = self.book.caves[self.chance.below(len(self.book.caves))]
        if start.cave is not None:
            cave = cave_named(self.book, start.cave)
        roll = start.roll or self.chance.die()
        link = cave.rolls[roll - 1]
        unwritten = f" {quoted(link.id)} is not written." if link.target == NOWHERE else ""
        return link.target, f"Cave {cave.id}, roll {roll}.{unwritten}"

    def begin(self, explorer: Explorer, world: NoBoard, first: int, heading: str) -> _Position:
        if heading:
            self.say(heading)
        world.party = list(self.party)
        position = _Position(Encounter(self.book, explorer, world), world)
        self._allow_steps(position)
        position.encounter.begin(first)
        return self._carry_on(position, 0, 0)

    def _allow_steps(self, position: _Position) -> None:
        encounter = position.encounter
        encounter.step_limit = len(encounter.steps) + len(self.book.paragraphs) + _IDLE_STEPS

    def recall(self, position: _Position) -> None:
        if position.encounter.steps:
            self.narrator.arrival(position.encounter.steps[-1])
        self.ask(position)

    def ask(self, position: _Position) -> None:
        encounter = position.encounter
        if encounter.phase == phases.CHOOSING:
            self.narrator.choices(encounter)
        elif encounter.phase == phases.PAYING:
            tier = encounter.tier
            self.say(f"Explore {tier.lanterns} costs {things_text(tier.cost)}. Pay it? yes or no")
        elif encounter.phase == phases.PICKING:
            for number, things in enumerate(encounter.picks, 1):
                self.say(f"{number}. {things_text(things)}", 2)
        elif encounter.is_over:
            self.narrator.ending(encounter)
            going_on = encounter.phase in (phases.SUCCEEDED, phases.FAILED)
            self.say("back, quit" + ", or next [PARAGRAPH] for another encounter" * going_on)
        elif position.lanterns is None:
            dice = counted(len(position.world.party), "die", "dice")
            self.say(f"Enter rolls {dice}. Or type what they show, or: reach NUMBER, fail")
        else:
            self.say(
                f"Enter settles for {self._total(position)}. Or: {', '.join(self._aids(position))}"
            )

    def _total(self, position: _Position) -> int:
        return (position.lanterns or 0) + position.encounter.bonus_lanterns

    def _aids(self, position: _Position) -> list[str]:
        """What can still be done to a roll, if that could reach a higher number."""
        encounter, total = position.encounter, self._total(position)
        aids, within = ["exert [VILLAGER]"] * bool(position.world.party), len(position.world.party)
        for at in encounter.payable_bonuses():
            bonus = encounter.choice.bonuses[at]
            aids.append(f"pay {at + 1} ({things_text(bonus.cost)} for {bonus.lanterns} more)")
            within += bonus.lanterns
        worth_it = any(total < tier.lanterns <= total + within for tier in encounter.choice.tiers)
        return aids if worth_it else []

    def answer(self, position: _Position, line: str) -> _Position:
        encounter = position.encounter
        if encounter.is_over:
            return self._next_encounter(position, line)
        arrived = len(encounter.steps)
        told = arrived if encounter.phase == phases.PICKING else arrived - 1
        self._allow_steps(position)
        if encounter.phase == phases.CHOOSING:
            self._choose(position, line)
        elif encounter.phase == phases.PICKING:
            encounter.pick(_number(line, "a pick", len(encounter.picks)) - 1)
        elif encounter.phase == phases.ROLLING:
            self._roll(position, line)
        elif line in ("y", "yes"):
            encounter.pay_tier()
        elif line in ("n", "no"):
            encounter.decline_tier()
        else:
            raise IllegalActionError("type yes or no")
        return self._carry_on(position, arrived, told)

    def _next_encounter(self, position: _Position, line: str) -> _Position:
        encounter = position.encounter
        word, _, name = line.partition(" ")
        if word not in ("n", "next") or encounter.phase not in (phases.SUCCEEDED, phases.FAILED):
            raise IllegalActionError("the encounter is over")
        ids = {found.id.lower(): found.id for found in self.book.paragraphs}
        first, heading = self.entrance(Start(paragraph=ids.get(name.strip(), name) or None))
        return self.begin(encounter.explorer, position.world, first, heading)

    def _choose(self, position: _Position, line: str) -> None:
        encounter = position.encounter
        number = _number(line, "a choice", len(encounter.paragraph.choices))
        choice = encounter.paragraph.choices[number - 1]
        if not encounter.explorer.may_choose(choice):
            raise IllegalActionError(f"it {why_closed(self.book, choice, encounter.explorer)}")
        encounter.choose(number - 1)
        position.lanterns = None

    def _roll(self, position: _Position, line: str) -> None:
        encounter = position.encounter
        word, _, rest = line.partition(" ")
        if word == "fail":
            encounter.reach(NO_NUMBER)
        elif word == "reach":
            encounter.reach(_number(rest, "lanterns", 999_999))
        elif position.lanterns is not None and not line:
            encounter.reach(self._total(position))
        else:
            if position.lanterns is None:
                position.lanterns = self._dice(position, line)
            elif word == "pay":
                encounter.pay_bonus(_number(rest, "a bonus", len(encounter.choice.bonuses)) - 1)
            elif word == "exert":
                hurt = position.world.injure(_weakest(position.world.party, rest.strip()))
                self.say(f"{hurt.id} is injured.", 2)
                position.lanterns += 1
            else:
                raise IllegalActionError(f"press Enter, or type: {', '.join(self._aids(position))}")
            bonus = f", {encounter.bonus_lanterns} from bonuses" if encounter.bonus_lanterns else ""
            self.say(f"{counted(self._total(position), 'lantern')}{bonus}.")
            if not self._aids(position):
                encounter.reach(self._total(position))

    def _dice(self, position: _Position, line: str) -> int:
        party = position.world.party
        dice = [self.chance.die() for _ in party] if line in ("", "r", "roll") else _numbers(line)
        if dice is None or len(dice) != len(party) or not all(1 <= die <= 6 for die in dice):
            raise IllegalActionError(f"type {counted(len(party), 'number')} from 1 to 6, or Enter")
        rolled = [(v.id, die, v.lanterns[die - 1]) for v, die in zip(party, dice, strict=True)]
        for name, die, lanterns in rolled:
            self.say(f"{name} rolls {die}: {counted(lanterns, 'lantern')}", 2)
        return sum(lanterns for *_, lanterns in rolled)

    def _carry_on(self, position: _Position, arrived: int, told: int) -> _Position:
        """Tell the steps after the first `arrived`, and the outcomes after the first `told`."""
        encounter = position.encounter
        while encounter.phase == phases.INJURING:
            encounter.injure(_weakest(position.world.party))
        for index in range(max(0, arrived - 1), len(encounter.steps)):
            step = encounter.steps[index]
            if index - arrived < _MOST_TOLD or step is encounter.steps[-1]:
                if index >= arrived:
                    self.narrator.arrival(step)
                if index >= told:
                    self.narrator.outcome(step)
                self.narrator.villagers(step)
            elif index - arrived == _MOST_TOLD:
                self.say("…")
        self.ask(position)
        return position


def _weakest(party: list[Villager], name: str = "") -> int:
    """The position of the villager with this id, or else of the one whose dice give least."""
    named = [at for at, villager in enumerate(party) if name in ("", villager.id.lower())]
    if not named:
        raise IllegalActionError("no such villager is on the cave")
    return min(named, key=lambda at: sum(party[at].lanterns))
