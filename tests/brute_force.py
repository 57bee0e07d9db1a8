"""What the proof ranges over, listed state by state. It shares no code with the toolkit.

A state is (paragraph, keywords, counts, party, tokens). At the end the paragraph is None.
"""

from itertools import combinations, product

# By what `recruit` says: the reputation of the villager who may come, and its number of tokens.
RECRUITS = {"liquid-woman": (-1, 1), "twin": (2, 2), "cheapest": (0, 0), "glogo": (0, 0)}


class BruteForce:
    def __init__(self, data, things, party, recruit):
        self.paragraphs = {paragraph["id"]: paragraph for paragraph in data["paragraphs"]}
        self.things = things
        self.ends = [(-3, 8) if thing == "reputation" else (0, 20) for thing in things]
        self.offered, self.opened, self.stuck = set(), set(), set()
        # By state: the player's options; in each, the rolls; for each, what the player may then
        # do, as the next state and what was gained in name.
        self.options = {}
        sizes = (2, 3, 4) if party in ("party", "all") else (2,)
        skills = [
            ("", skill) if party in (skill, "all") else ("",) for skill in ("hammer", "quill")
        ]
        counts = list(product(*(range(low, high + 1) for low, high in self.ends)))
        tokens = RECRUITS[recruit][1] if "reputation" in things else 0
        firsts = {roll for cave in data["caves"] for roll in cave["rolls"]}
        self.starts = list(product(firsts, counts, product(sizes, *skills), range(tokens + 1)))
        self.search()

    def search(self):
        histories, waiting = set(), [(None, frozenset())]
        while waiting:
            state = waiting.pop()
            if state[0] is None and state[1] not in histories:
                histories.add(state[1])
                waiting += [(first, state[1], *rest) for first, *rest in self.starts]
            elif state[0] is not None and state not in self.options:
                self.options[state] = self.options_at(state)
                waiting += self.successors(state)

    def successors(self, state):
        return [to for option in self.options[state] for roll in option for to, _ in roll]

    def meets(self, state, condition):
        _, keywords, counts, party, _ = state
        reputation = dict(zip(self.things, counts, strict=True)).get("reputation", 0)
        limits = condition.get("reputation", {})
        return (
            keywords.issuperset(condition.get("keywords", ()))
            and keywords.isdisjoint(condition.get("without", ()))
            and self.has(counts, condition.get("has", {}))
            and limits.get("min", -99) <= reputation <= limits.get("max", 99)
            and party[0] >= condition.get("party", 0)
            and ("skill" not in condition or condition["skill"] in party)
            and ("any" not in condition or any(self.meets(state, c) for c in condition["any"]))
        )

    def has(self, counts, bundle):
        return all(counts[self.things.index(thing)] >= n for thing, n in bundle.items())

    def add(self, purse, bundle, sign):
        """A purse is the counts, and their changes in name."""
        if not bundle:
            return purse
        steps = [sign * bundle.get(thing, 0) for thing in self.things]
        counts = zip(purse[0], steps, self.ends, strict=True)
        return (
            tuple(min(high, max(low, count + step)) for count, step, (low, high) in counts),
            tuple(map(sum, zip(purse[1], steps, strict=True))),
        )

    def apply(self, state, purse, outcome):
        purse = self.add(self.add(purse, outcome.get("lose"), -1), outcome.get("gain"), 1)
        keywords = state[1].difference(outcome.get("clear", ())).union(outcome.get("set", ()))
        target = outcome.get("goto") if outcome.get("goto") in self.paragraphs else None
        picked = [self.add(purse, pick, 1) for pick in outcome.get("pick", [{}])]
        stays = [((target, keywords, counts, *state[3:]), net) for counts, net in picked]
        if "recruit" not in outcome or not state[4]:
            return stays
        joined = [
            self.add(one, {"reputation": RECRUITS[outcome["recruit"]][0]}, 1) for one in picked
        ]
        return [((target, keywords, counts, state[3], state[4] - 1), net) for counts, net in joined]

    def options_at(self, state):
        paragraph = self.paragraphs[state[0]]
        purse = state[2], (0,) * len(self.things)
        for redirect in paragraph.get("redirect", ()):
            if self.meets(state, redirect["if"]):
                return [[self.apply(state, purse, redirect)]]
        if "result" in paragraph:
            return [[self.apply(state, purse, paragraph["result"])]]
        options = []
        for position, choice in enumerate(paragraph.get("choices", ())):
            self.offered.add((state[0], position))
            cost = choice.get("cost", {})
            if self.meets(state, choice.get("requires", {})) and self.has(state[2], cost):
                self.opened.add((state[0], position))
                options += self.options_of(state, self.add(purse, cost, -1), paragraph, choice)
        if not options:
            self.stuck.add(state)
        return options

    def options_of(self, state, purse, paragraph, choice):
        if "explore" not in choice:
            yield [self.apply(state, purse, choice.get("result", choice))]
            return
        costs = [bonus["cost"] for bonus in choice.get("bonus", ()) if "cost" in bonus]
        failure = choice.get("failure", paragraph.get("failure", {}))
        for paid in (some for size in range(len(costs) + 1) for some in combinations(costs, size)):
            left = purse
            for cost in paid:
                left = left and self.has(left[0], cost) and self.add(left, cost, -1)
            if left:
                fallback = self.apply(state, left, failure)
                rolls = {0: fallback}
                for tier in sorted(choice["explore"], key=lambda tier: tier["lanterns"]):
                    cost = tier.get("cost", {})
                    if self.has(left[0], cost):
                        taken = self.apply(state, self.add(left, cost, -1), tier)
                        fallback = taken + fallback if cost else taken
                    rolls[tier["lanterns"]] = fallback
                yield list(rolls.values())

    def trapped(self):
        trapped = set(self.options) - self.stuck
        while free := {
            state
            for state in trapped
            if any(
                all(any(to not in trapped for to, _ in roll) for roll in option)
                for option in self.options[state]
            )
        }:
            trapped -= free
        return trapped

    def is_on_cycle(self, paragraph, trapped):
        for start in (state for state in trapped if state[0] == paragraph):
            seen, waiting = set(), [start]
            while waiting:
                new = trapped.intersection(self.successors(waiting.pop())) - seen
                seen |= new
                waiting += new
            if start in seen:
                return True
        return False

    def all_lead_to(self, paragraphs, trapped):
        left = {state for state in trapped if state[0] not in paragraphs}
        while near := {s for s in left if trapped.intersection(self.successors(s)) - left}:
            left -= near
        return not left

    def can_farm(self, thing):
        """Whether some way of playing never ends, is never let off a loss, and overflows on."""
        field = set(self.options)
        while True:
            leading, hopeful = {}, set()
            for state in field:
                for option in self.options[state]:
                    rolls = [
                        [
                            (to, spill)
                            for to, net in roll
                            if to in field
                            and (spill := state[2][thing] + net[thing] - to[2][thing]) >= 0
                        ]
                        for roll in option
                    ]
                    for to, spill in (way for roll in rolls for way in roll) if all(rolls) else ():
                        leading.setdefault(to, set()).add(state)
                        hopeful.update([state] if spill else [])
            waiting = list(hopeful)
            while waiting:
                new = leading.get(waiting.pop(), set()) - hopeful
                hopeful |= new
                waiting += new
            if hopeful == field:
                return bool(field)
            field = hopeful
