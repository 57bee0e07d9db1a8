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


def _toll(name: str) -> Data:
    """A dead end for a player who comes with fewer than 2 coins."""
    return room(name, choice(gain="ore") | {"cost": "2 coins"})


def _prize(needs: Iterable[str], safe: bool) -> tuple[Data, Data]:
    """A choice for a player who has done everything, and the toll behind it, which it may pay."""
    fare = {"gain": "2 coins"} if safe else {}
    return choice({"keywords": list(needs)}, goto="toll", **fare), _toll("toll")


def shop(orders: int, safe: bool, seed: int = 1) -> Data:
    """One paragraph that buys and sells every good, and pays well for each order, once."""
    chance, trades = random.Random(seed), []
    for number, good in enumerate(GOODS):
        price = 2 + number // 3
        trades.append(choice(gain=good, goto="shop") | {"cost": {"coins": price}})
        trades.append(choice(gain={"coins": price - 1}, goto="shop") | {"cost": good})
    names = [f"order{number}" for number in range(orders)]
    for name in names:
        wanted = {good: chance.randint(1, 3) for good in chance.sample(GOODS, 2)}
        filled = choice({"without": [name]}, gain="9 coins", set=[name], goto="shop")
        trades.append(filled | {"cost": wanted})
    prize, toll = _prize(names, safe)
    return book([room("shop", *trades, prize, LEAVE), toll], ["shop"])


def errands(count: int, safe: bool, seed: int = 1) -> Data:
    """A hub of people. Each asks for something that another sells, and pays for it once."""
    chance, houses = random.Random(seed), []
    sells = chance.sample(range(count), count)
    for own, other in enumerate(sells):
        asked, item, done = f"asked{own}", f"item{own}", f"done{own}"
        needs = {"keywords": [f"asked{other}"], "without": [f"item{other}"]}
        pay = {"coins": 2, chance.choice(GOODS): 1}
        houses.append(
            room(
                f"house-{own}",
                choice({"without": [asked, done]}, set=[asked], goto="hub"),
                choice(needs, set=[f"item{other}"], goto="hub") | {"cost": chance.choice(GOODS)},
                choice({"keywords": [item]}, gain=pay, clear=[item, asked], set=[done], goto="hub"),
                choice(goto="hub"),
            )
        )
    prize, toll = _prize((f"done{number}" for number in range(count)), safe)
    hub = room("hub", *(choice(goto=house["id"]) for house in houses), prize, LEAVE)
    return book([hub, *houses, toll], ["hub"])


def maze(side: int, keys: int, safe: bool, seed: int = 1) -> Data:
    """Rooms in a grid, with doors that are free, locked, tolled or climbed. Keys lie about.

    A tree of doors leads back to the entrance: free ones, and ones that the key opens which let
    the player in. The toll is in the farthest room, for whoever has every key.
    """
    chance = random.Random(seed)
    cells = [(row, column) for row in range(side) for column in range(side)]
    names = {cell: "room-{}-{}".format(*cell) for cell in cells}
    ways: dict[tuple[int, int], list[Data]] = {cell: [] for cell in cells}

    def beside(cell: tuple[int, int]) -> list[tuple[int, int]]:
        return [one for one in cells if abs(one[0] - cell[0]) + abs(one[1] - cell[1]) == 1]

    def door(source: tuple[int, int], target: tuple[int, int], found: list[str]) -> Data:
        sort, through = chance.random(), choice(goto=names[target])
        if sort < 0.3 and found:
            return through | {"requires": {"keywords": [chance.choice(found)]}}
        if sort < 0.5:
            return through | {"cost": chance.choice(GOODS)}
        slip = {"lose": chance.choice(GOODS), "goto": names[source]}
        climb = {"explore": [{"lanterns": 3, "goto": names[target]}], "failure": slip}
        return {"text": "Climb", **climb} if sort < 0.8 else through

    reached, found, holders = [cells[0]], [], chance.sample(range(len(cells)), keys)
    tree = set()
    while True:
        if len(reached) - 1 in holders:
            found.append(key := f"key{len(found)}")
            take = choice(
                {"without": [key]}, set=[key], gain=chance.choice(GOODS), goto=names[reached[-1]]
            )
            ways[reached[-1]].append(take)
        if len(reached) == len(cells):
            break
        source, target = chance.choice(
            [(a, b) for a in reached for b in beside(a) if b not in reached]
        )
        ways[source].append(inward := door(source, target, found))
        ways[target].append(choice(inward.get("requires"), goto=names[source]))
        tree |= {(source, target), (target, source)}
        reached.append(target)
    locks = {
        cell: [way for way in ways[cell] if way.get("requires", {}).get("keywords")]
        for cell in cells
    }
    for source in cells:
        for target in (one for one in beside(source) if (source, one) not in tree):
            # A short cut has every lock on it, so that nobody gets behind a door without its key.
            short_cut = door(source, target, [])
            ways[source].append(
                short_cut | {"requires": {"keywords": found}} if any(locks.values()) else short_cut
            )
    prize, toll = _prize(found, safe)
    ways[cells[0]].append(LEAVE)
    ways[cells[-1]].append(prize)
    return book([*(room(names[cell], *ways[cell]) for cell in cells), toll], [names[cells[0]]])


def remembering(length: int, safe: bool, seed: int = 1, most: Sequence[int] = (3, 5, 9)) -> Data:
    """An ordinary book in which 10 counters and 10 of the world's keywords depend on each other."""
    data, chance = ordinary(length), random.Random(seed)
    shared = [f"news{number}" for number in range(10)]
    counters = {
        f"count{number}": {
            "max": chance.choice(most),
            "scope": ("player", "world")[number % 3 == 0],
        }
        for number in range(10)
    }

    def add(requires: Data | None, **result: Any) -> None:
        chance.choice(data["paragraphs"])["choices"].append(choice(requires, **result))

    def at_least(name: str) -> Data:
        return {"counters": {name: {"min": chance.randint(1, counters[name]["max"])}}}

    for name, keyword in zip(counters, shared, strict=True):
        add(None, count={name: 1})
        add(
            {"without": [chance.choice(shared)]}, count={name: 2, chance.choice(list(counters)): -1}
        )
        add(at_least(name), set=[keyword], reset=[name])
        add({"keywords": [keyword]} | at_least(chance.choice(list(counters))), gain="ore")
        add({"keywords": chance.sample(shared, 2), "round": {"min": 4}}, clear=[keyword])
    everything = {name: {"min": counter["max"]} for name, counter in counters.items()}
    prize, toll = _prize(shared, safe)
    prize["requires"]["counters"] = everything
    data["paragraphs"][0]["choices"].append(prize)
    data["paragraphs"].append(toll)
    return data | {"keywords": {name: {"scope": "world"} for name in shared}, "counters": counters}
