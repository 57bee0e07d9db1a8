"""A dozen different faults to plant in `shaped.even_book`. At size 1 each is about 3 points."""

from village.shaped import even_book


def roll(lanterns=2, **outcome):
    return {"text": f"Try for {lanterns}", "explore": [{"lanterns": lanterns, **outcome}]}


def plain(**outcome):
    return roll(gain="fruit", **outcome)


def go(**outcome):
    return {"text": "Go on", "result": outcome}


def room(id, *choices, **keys):
    return {"id": id, "text": "A cave.", **({"choices": list(choices)} if choices else {}), **keys}


def _rich(size, lanterns=2):
    return roll(lanterns, gain={"fruit": 1, "fish": size})


def _prize(size):
    return [room("p0", _rich(size))]


def _follow_up(size):
    return [room("p0", plain(goto="behind")), room("behind", result={"gain": {"rope": size}})]


def _chain(size):
    links = [room(f"link{n}", go(gain={"coins": size}, goto=f"link{n + 1}")) for n in range(4)]
    return [room("p0", plain(goto="link0")), *links, room("link4", go(gain={"coins": size}))]


def _paid_bonus(size):
    bribe = roll(14, gain={"coins": 1, "fruit": 1, "fish": size})
    return [room("p0", plain(), bribe | {"bonus": [{"lanterns": 12, "cost": "coin"}]})]


def _keyword_bonus(size):
    """About half of all explorers have been to one of the eight friends."""
    friends = [room(f"p{n}", plain(set=["friend"])) for n in range(1, 24, 3)]
    bonus = {"bonus": [{"lanterns": 12, "if": {"keywords": ["friend"]}}]}
    return [room("p0", plain(), _rich(2 * size, 14) | bonus), *friends]


def _shop(size):
    """Each of its goods costs a coin, and it has only so many."""
    buy = go(gain="fish", count={"sold": 1}, goto="shop") | {"cost": "coin"}
    buy["requires"] = {"counters": {"sold": {"max": 2 * size - 1}}}
    return [room("p0", plain(goto="shop")), room("shop", buy, go(text="Goodbye."))]


def _table(size):
    rows = [{"rolls": [1, 2, 3, 4], "text": "No."}, {"rolls": [5, 6], "gain": {"pot": 3 * size}}]
    return [room("p0", plain(goto="lots")), room("lots", table=rows)]


def _hurt(size):
    return {"injure": size - 1} if size > 1 else {}


def _nothing(size):
    return [room("p0", roll(text="Nothing.", **_hurt(size)))]


def _penalty(size):
    return [room("p0", plain(injure=1, lose={"reputation": size, "coins": 3 * size - 2}))]


def _cave(size):
    return [room(f"p{n}", _rich(size)) for n in range(6)]


def _arc(size):
    """A charm brings coins in each later encounter, of which a player has two or three."""
    lucky = roll(gain={"fruit": 1, "coins": 3 * size}) | {"requires": {"keywords": ["charm"]}}
    others = (room(f"p{n}", plain(), lucky) for n in range(1, 24))
    return [room("p0", plain(set=["charm"])), *others]


def _thankless(size):
    return [room("p0", plain(), roll(4, text="Nothing.", **_hurt(size)))]


# By name: the paragraphs that take the place of the book's own, and the warning that is right.
FAULTS = {
    "a prize": (_prize, "book/overpowered-choice", "p0"),
    "a prize in a follow-up": (_follow_up, "book/overpowered-choice", "p0"),
    "a chain of small gains": (_chain, "book/overpowered-choice", "p0"),
    "a paid bonus": (_paid_bonus, "book/overpowered-choice", "p0"),
    "a keyword's bonus": (_keyword_bonus, "book/overpowered-choice", "p0"),
    "a shop": (_shop, "book/overpowered-choice", "p0"),
    "a table's top row": (_table, "book/overpowered-choice", "p0"),
    "an empty encounter": (_nothing, "book/harsh-encounter", "p0"),
    "a penalty": (_penalty, "book/harsh-encounter", "p0"),
    "a rich cave": (_cave, "book/uneven-cave", "c0"),
    "a keyword that keeps paying": (_arc, "book/overpowered-arc", "charm"),
    "a thankless choice": (_thankless, "book/dominated-choice", "p0"),
}


def book_with(paragraphs, encounters=24):
    book = even_book(encounters)
    book["paragraphs"] = list({one["id"]: one for one in book["paragraphs"] + paragraphs}.values())
    if any(one["id"] == "shop" for one in paragraphs):
        book["counters"] = {"sold": {"max": 20, "scope": "encounter"}}
    return book


def with_fault(name, size=1, encounters=24):
    return book_with(FAULTS[name][0](size), encounters)
