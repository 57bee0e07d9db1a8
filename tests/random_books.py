"""Small random books that use every construct, as the data of a pack."""

import random

from support import cave_to

GOODS = ("coins", "cider", "potion", "cave", "fruit", "fish", "rope", "ore", "amethyst")
COMPONENTS = {
    "villagers": [
        {"id": "twin", "type": "special", "count": 2, "reputation": 2, "faces": {"1": 1}},
    ]
}


class RandomBook:
    """Each book counts few things, so that a plain search can list its states."""

    def __init__(self, seed, counted=None, valid=False):
        """Unless `valid`, a choice may have one explore number twice."""
        self.valid = valid
        chance = self.chance = random.Random(seed)
        self.ids = [f"p{number}" for number in range(chance.randint(2, 6))]
        self.keywords = ["a", "b", "c", "d"][: chance.choice((0, 1, 2, 2, 3, 4))]
        counted = chance.choice((0, 0, 1)) if counted is None else counted
        self.things = chance.sample([*chance.sample(GOODS, 2), "reputation"], counted)
        self.goods = [thing for thing in self.things if thing != "reputation"]
        self.party = chance.choice((None, None, None, "party", "hammer", "quill", "all"))
        if counted and self.party == "all":
            self.party = None
        self.recruit = chance.choice(("liquid-woman", "twin", "cheapest", "glogo"))
        self.linking = chance.choice((0.3, 0.5, 0.8))

    def data(self):
        starts = self.chance.sample(self.ids, self.chance.randint(1, 2))
        paragraphs = list(map(self.paragraph, self.ids))
        return {"components": COMPONENTS, "caves": [cave_to(*starts)], "paragraphs": paragraphs}

    def maybe(self, share, **makers):
        return {key: make() for key, make in makers.items() if self.chance.random() < share}

    def some(self, make, most):
        return [make() for _ in range(self.chance.randint(1, most))]

    def target(self):
        return "unwritten" if self.chance.random() < 0.02 else self.chance.choice(self.ids)

    def bundle(self, things):
        chosen = self.chance.sample(things, self.chance.randint(1, len(things)))
        return {thing: self.chance.choice((1, 1, 1, 2, 2, 3, 7, 12, 20)) for thing in chosen}

    def names(self):
        return list(dict.fromkeys(self.some(lambda: self.chance.choice(self.keywords), 2)))

    def cost(self, share):
        return self.maybe(share if self.goods else 0, cost=lambda: self.bundle(self.goods))

    def condition(self, depth=0):
        chance, condition = self.chance, {}
        if self.keywords:
            condition |= self.maybe(0.4, keywords=self.names, without=self.names)
        if self.goods:
            condition |= self.maybe(0.4, has=lambda: self.bundle(self.goods))
        if "reputation" in self.things and chance.random() < 0.5:
            ends = chance.sample(("min", "max"), chance.randint(1, 2))
            condition["reputation"] = {end: chance.randint(-4, 9) for end in ends}
        if self.party in ("party", "all"):
            condition |= self.maybe(0.3, party=lambda: chance.randint(1, 4))
        if self.party not in (None, "party"):
            skills = ("hammer", "quill") if self.party == "all" else (self.party,)
            condition |= self.maybe(0.3, skill=lambda: chance.choice(skills))
        if depth < 2:
            condition |= self.maybe(
                0.15, any=lambda: self.some(lambda: self.condition(depth + 1), 3)
            )
        return condition

    def outcome(self):
        outcome = self.maybe(0.05, injure=lambda: 1)
        share = 0.15 if "reputation" in self.things else 0.03
        outcome |= self.maybe(share, recruit=lambda: self.recruit)
        if self.things:
            outcome |= self.maybe(0.3, lose=self.reward, gain=self.reward)
            outcome |= self.maybe(0.12, pick=lambda: self.some(self.reward, 2))
        if self.keywords:
            outcome |= self.maybe(0.4, set=self.names) | self.maybe(0.25, clear=self.names)
        ending = self.maybe(0.1, ends=lambda: self.chance.choice(("success", "failure")))
        return outcome | (self.maybe(self.linking, goto=self.target) or ending)

    def reward(self):
        return self.bundle(self.things)

    def tier(self):
        return {"lanterns": self.chance.randint(1, 6), **self.cost(0.3), **self.outcome()}

    def bonus(self):
        other = self.chance.choice(({"if": self.condition()}, {"per": "hammer"}))
        return {"lanterns": 1, **(self.cost(0.7) or other)}

    def choice(self):
        choice = {"text": "Go", **self.maybe(0.5, requires=self.condition), **self.cost(0.25)}
        kind = self.chance.random()
        if kind < 0.15:
            return choice | {"goto": self.target()}
        if kind < 0.6:
            return choice | {"result": self.outcome()}
        choice |= self.maybe(0.4, failure=self.outcome, bonus=lambda: self.some(self.bonus, 2))
        tiers = self.some(self.tier, 3)
        once = {tier["lanterns"]: tier for tier in tiers}
        return choice | {"explore": list(once.values()) if self.valid else tiers}

    def redirect(self):
        return {"if": self.condition(), "goto": self.target()}

    def paragraph(self, name):
        paragraph = {"id": name, "text": "Dark."}
        paragraph |= self.maybe(0.2, redirect=lambda: self.some(self.redirect, 2))
        kind = self.chance.random()
        if kind < 0.2:
            return paragraph | {"result": self.outcome()}
        if kind < 0.22:
            return paragraph
        return (
            paragraph
            | self.maybe(0.3, failure=self.outcome)
            | {"choices": self.some(self.choice, 3)}
        )
