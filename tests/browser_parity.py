"""Playing the same thing in Python and in the browser. `browser_parity.js` is the other half."""

import json
import random
from pathlib import Path

from playproof.games import KINDS
from playproof.games.above_and_below.encounter import interpreter as phases
from playproof.games.above_and_below.encounter.describing import held_keywords
from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.encounter.interpreter import Encounter
from playproof.games.above_and_below.encounter.world import NoBoard
from playproof.games.above_and_below.model import core
from playproof.games.above_and_below.model.numbering import printed_numbers
from playproof.games.above_and_below.model.things import THINGS

ENDINGS = {phases.SUCCEEDED: "success", phases.FAILED: "failure", phases.STUCK: "stuck"}
BROWSERS_HALF = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def data_of(pack):
    return next(KINDS[pack.kind].site().pages(pack)).data


def run(page, function, **values):
    """JSON crosses to the browser much faster as one string."""
    call = f"(text) => {{ {BROWSERS_HALF} return JSON.stringify({function}(JSON.parse(text))); }}"
    return json.loads(page.evaluate(call, json.dumps(values)))


ASKED = (*core.HELD, core.PARTY, core.HAMMERS, core.QUILLS)


def random_start(book, chance):
    holding = [chance.choice((0, 0, 1, 2, 3, 8, 20)) for _ in THINGS[:-1]] + [chance.randint(-3, 8)]
    explorer, world = Explorer(holding, most=10**6), NoBoard(book)
    for quantity in ASKED[len(THINGS) :]:
        explorer.put(quantity, quantity.least + chance.randint(0, 2))
    for keyword in book.keywords:
        explorer.put(keyword, int(chance.random() < 0.25))
    world.taken = [one.id for one in book.components.villagers if chance.random() < 0.3]
    return explorer, world, chance.choice(book.paragraphs).index


def play(book, start, seed, step_limit):
    """With random decisions. Also, by step: what the player held at the roll, and what it gave."""
    explorer, world, paragraph = start
    encounter = Encounter(book, explorer.clone(), world.clone(), step_limit)
    encounter.begin(paragraph)
    chance, rolls = random.Random(seed), {}
    while not encounter.is_over:
        if encounter.phase == phases.CHOOSING:
            encounter.choose(chance.choice(encounter.open_choices()))
        elif encounter.phase == phases.ROLLING:
            roll = {"rolling": held_by(encounter.explorer), "dice": chance.randint(0, 8)}
            rolls[len(encounter.steps) - 1] = roll
            while (payable := encounter.payable_bonuses()) and chance.random() < 0.5:
                encounter.pay_bonus(chance.choice(payable))
            encounter.reach(roll["dice"] + encounter.bonus_lanterns)
        elif encounter.phase == phases.PAYING:
            chance.choice((encounter.pay_tier, encounter.decline_tier))()
        else:
            encounter.pick(chance.randrange(len(encounter.picks)))
    return encounter, rolls


def held_by(explorer):
    return {quantity.name: explorer.value(quantity) for quantity in ASKED}


def play_encounter(book, numbers, chance):
    """What the browser is to do, and what must come of it. None if it goes on too long."""
    start, seed = random_start(book, chance), chance.random()
    encounter, rolls = play(book, start, seed, 25)
    if encounter.phase == phases.ENDLESS:
        return None
    decisions = []
    for position, step in enumerate(encounter.steps):
        explorer = play(book, start, seed, position)[0].explorer
        choices = enumerate(step.paragraph.choices)
        decisions.append(
            {
                **rolls.get(position, {}),
                "entering": held_by(explorer),
                # The player first wishes for each closed choice.
                "wished": [at for at, choice in choices if not explorer.meets(choice.requires)],
                "position": step.choice if step.choice >= 0 else None,
                "paid": [bonus + 1 for bonus in step.paid],
                "tier": step.reached,
                "pick": step.pick,
                "joined": step.joined and step.joined.name,
            }
        )
    steps = [
        step.to_json() | {"paragraph": numbers[step.paragraph.index]} for step in encounter.steps
    ]
    outcome = {
        "steps": [{key: step[key] for key in step if key != "recruit"} for step in steps],
        "ending": ENDINGS[encounter.phase],
        "keywords": sorted(held_keywords(book, encounter.explorer.values)),
    }
    keywords = held_keywords(book, start[0].values)
    return {"start": numbers[start[2]], "keywords": keywords, "decisions": decisions}, outcome


def compare_encounters(page, book, count, seed):
    numbers, chance = printed_numbers(book), random.Random(seed)
    played = list(filter(None, (play_encounter(book, numbers, chance) for _ in range(count))))
    outcomes = [outcome for _, outcome in played]
    assert (
        run(page, "readEncounters", book=data_of(book), plays=[play for play, _ in played])
        == outcomes
    )
    return outcomes
