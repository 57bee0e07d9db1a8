"""Generated books for the proof's benchmarks: hard ones, and ordinary ones of any length."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from playproof.games.above_and_below.model.things import GOODS

Data = dict[str, Any]
LEAVE = {"text": "Leave", "result": {"text": "You go home."}}
_WORDS = "the a lantern cave cold water stone you old path down light dark rope sees under".split()  # noqa: SIM905


def book(paragraphs: list[Data], entrances: Sequence[str] | None = None) -> Data:
    ids = list(entrances or (paragraph["id"] for paragraph in paragraphs))
    caves = [
        {"id": f"cave-{first // 6}", "rolls": (ids[first : first + 6] * 6)[:6]}
        for first in range(0, len(ids), 6)
    ]
    header = {"format": 1, "kind": "book", "title": "Generated", "language": "en"}
    return {**header, "caves": caves, "paragraphs": paragraphs}


def save(data: Data, file: Path) -> Path:
    yaml = YAML(typ="safe")
    yaml.default_flow_style = None
    yaml.representer.ignore_aliases = lambda _: True
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, file)
    return file


def room(name: str, *choices: Data) -> Data:
    return {"id": name, "text": "A room.", "choices": list(choices)}


def choice(requires: Data | None = None, **result: Any) -> Data:
    return {"text": "Go on", **({"requires": requires} if requires else {}), "result": result}


def vault(held: Iterable[str], lacked: Iterable[str] = ()) -> Data:
    """A dead end for a player with exactly this pattern."""
    ways = [{"without": [name]} for name in held] + [{"keywords": [name]} for name in lacked]
    return room("vault", choice({"any": ways}, gain="coin"))


def switches(count: int, safe: bool, shape: str = "rooms") -> Data:
    """Keywords set and cleared at will. In the safe twin the first and last exclude each other.

    The levers are in `rooms` of their own, in one `hall`, or in one hall that they `loop` back to.
    """
    names = [f"k{number}" for number in range(count)]
    rivals = {names[0]: [names[-1]], names[-1]: [names[0]]} if safe else {}
    back = {"goto": "hall"} if shape == "loop" else {}
    levers = [
        [choice(set=[name], clear=rivals.get(name, []), **back), choice(clear=[name], **back)]
        for name in names
    ]
    rooms = [room(f"lever-{number}", *pair) for number, pair in enumerate(levers)]
    if shape != "rooms":
        rooms = [room("hall", *(lever for pair in levers for lever in pair), LEAVE)]
    lacked = names[1:-1:3]
    return book([*rooms, vault([name for name in names if name not in lacked], lacked)])


def chains(length: int, count: int = 1, handed_on: bool = False) -> Data:
    """Each keyword needs the one before, and may replace it. Holding all the last is a dead end."""
    rooms = []
    for chain in range(count):
        for link in range(length):
            earlier = [f"k{chain}-{link - 1}"] if link else []
            spent = earlier if handed_on else []
            step = choice({"keywords": earlier}, set=[f"k{chain}-{link}"], clear=spent)
            rooms.append(room(f"link-{chain}-{link}", step, LEAVE))
    random.Random(1).shuffle(rooms)
    return book([*rooms, vault(f"k{chain}-{length - 1}" for chain in range(count))])


def counter(bits: int, safe: bool) -> Data:
    """Keywords that count in binary. The dead end is at the highest number."""
    names = [f"bit{number}" for number in range(bits)]
    turns = [
        choice({"keywords": names[:bit], "without": [name]}, clear=names[:bit], set=[name])
        for bit, name in enumerate(names)
    ]
    return book([room("wheels", *turns, *[LEAVE] * safe)])


def bazaar(stalls: int) -> Data:
    """One encounter through stalls that each test and trade several of all the goods."""
    chance = random.Random(1)

    def goods(kinds: int) -> Data:
        return {good: chance.randint(1, 3) for good in chance.sample(("coins", *GOODS), kinds)}

    rooms = []
    for stall in range(stalls):
        onward = {"goto": f"stall-{stall + 1}"} if stall + 1 < stalls else {}
        trades = [
            choice({"has": goods(2)}, gain=goods(2), **onward) | {"cost": goods(2)}
            for _ in range(3)
        ]
        rooms.append(room(f"stall-{stall}", *trades, LEAVE))
    return book(rooms, ["stall-0"])


def market(profit: int) -> Data:
    """A loop in which every good is bought and sold, and ore sells for `profit` over its price."""
    trades = []
    for number, good in enumerate(GOODS):
        price = 1 + number // 2
        sold = {"coins": price + profit * (good == "ore")}
        trades.append(choice(gain={good: 1}, goto="market") | {"cost": {"coins": price}})
        trades.append(choice(gain=sold, goto="market") | {"cost": {good: 1}})
    return book([room("market", *trades, LEAVE)])


def ordinary(length: int) -> Data:
    """The shape of a printed book, with an arc of three keywords to every 25 paragraphs."""
    chance = random.Random(1)
    entered = length * 7 // 10

    def prose(words: int) -> str:
        return " ".join(chance.choices(_WORDS, k=words)).capitalize() + "."

    def outcome(**more: Any) -> Data:
        gain = {"coins": chance.randint(1, 3), chance.choice((*GOODS, "reputation")): 1}
        return {"text": prose(12), "gain": gain, **more}

    def roll(*numbers: int) -> Data:
        tiers = [{"lanterns": n, **outcome(), "gain": {"coins": n, "ore": 1}} for n in numbers]
        return {"text": prose(5), "explore": tiers}

    paragraphs = [
        {
            "id": f"p{number}",
            "text": prose(68),
            "choices": [
                roll(3, 5),
                roll(7) if number % 3 else {"text": prose(5), "result": outcome()},
            ],
        }
        for number in range(length)
    ]
    for number in range(entered, length):
        source = paragraphs[chance.randrange(number)]
        source["choices"].append({"text": prose(5), "cost": {chance.choice(GOODS): 1}})
        source["choices"][-1]["goto"] = f"p{number}"
    for arc in range(length // 25):
        names = [f"arc{arc}-{part}" for part in range(3)]
        for part, paragraph in enumerate(chance.sample(paragraphs, 4)):
            needs = {"keywords": names[part - 1 : part]} if part else {"without": names}
            result = outcome(set=names[part : part + 1], clear=names if part == 3 else [])
            paragraph["choices"].append({"text": prose(5), "requires": needs, "result": result})
    return book(paragraphs, [f"p{number}" for number in range(entered)])
