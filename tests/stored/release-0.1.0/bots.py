"""Bots written for release 0.1.0. All that they read steers them, so a changed view shows."""

import zlib

COINS, CIDER, POTION, CAVE, FRUIT, AMETHYST, REPUTATION = 0, 1, 2, 3, 4, 11, 12
READY, EXHAUSTED, INJURED, ON_THE_CAVE = 0, 1, 2, 3
BUILDING_KEYS = """id name type cost points points_per beds income income_per stock refreshes gain
    each_round reputation rerolls coins_per_build coins_per_explore trains_ready spends_as_coins"""
UNINDEXED = ("pass", "explore", "labour", "withdraw", "done", "recall", "accept", "decline")
LIKED = {"explore": 12, "harvest": 12, "build": 8, "send": 3, "train": 3, "place": 3, "boost": 2}


class Reader:
    def __init__(self, seed):
        self.state = seed

    def pick(self, seen, actions):
        self.state = zlib.crc32(repr([self.state, seen]).encode())
        return actions[self.state % len(actions)]


class Thrifty:
    """The example in the manual."""

    def __init__(self, seed):
        pass

    def decide(self, view, actions):
        builds = [action for action in actions if action.kind == "build"]
        if builds:
            return max(builds, key=lambda action: view.offers[action.index].points)
        for kind in ("place", "explore", "labour", "send"):
            for action in actions:
                if action.kind == kind:
                    return action
        return actions[0]


class Book(Reader):
    def decide(self, view, actions):
        assert view.me is view.players[view.seat]
        stops = [action for action in actions if action.kind in ("pass", "done", "decline")]
        assert not stops or actions[0] in stops
        actions = sorted(actions, key=lambda action: (action.kind, action.index))
        seen = [
            [view.round, view.seat, view.cider_waits, view.top_cave, list(view.board.prices)],
            [player(one) for one in view.players],
            [card(one) for one in view.offers],
            [one and token(one) for one in view.for_hire],
            [(action.kind, target(view, action)) for action in actions],
        ]
        return self.pick(seen, [one for one in actions for _ in range(LIKED.get(one.kind, 1))])


def plain(value):
    return [plain(part) for part in value] if isinstance(value, list | tuple) else value


def token(one):
    return [one.hammer, one.quill, list(one.lanterns)]


def card(one):
    keys = [plain(getattr(one.building, key)) for key in BUILDING_KEYS.split()]
    return [one.cost, one.points, keys]


def option(one):
    return [one.text, plain(one.cost), list(one.numbers)]


def player(one):
    assert -3 <= one.holding[REPUTATION] <= 8
    assert all(FRUIT <= good <= AMETHYST and one.placed[good] for good in one.track)
    return [
        [one.holding[thing] for thing in range(REPUTATION + 1)],
        [one.placed[good] for good in range(FRUIT, AMETHYST + 1)],
        [list(one.track), one.for_sale, one.beds],
        [card(built) for built in one.buildings],
        [(crop.good, crop.left) for crop in one.crops],
        [(token(villager.token), villager.area) for villager in one.villagers],
    ]


def target(view, action):
    """What the action's index stands for, and what the view shows only at such a step."""
    kind, index, me = action.kind, action.index, view.me
    if kind == "accept":
        return (
            plain(view.toll) if any(one.area == ON_THE_CAVE for one in me.villagers) else view.price
        )
    if kind in UNINDEXED:
        return None
    if kind == "build":
        return card(view.offers[index])
    if kind == "train":
        return token(view.for_hire[index])
    if kind == "harvest":
        return me.crops[index].good
    if kind in ("place", "sell", "cash"):
        assert index not in (COINS, CAVE, REPUTATION)
        return index
    if kind == "buy":
        assert view.players[index].for_sale != -1
        return index
    if kind == "offer":
        return index
    if kind == "refresh":
        return ("houses", "outposts")[index]
    if kind == "choose":
        return [view.scene.text, option(view.scene.options[index]), view.bonuses[index]]
    if kind == "boost":
        return plain(view.option.boosts[index])
    if kind == "pick":
        return plain(view.picks[index])
    area = me.villagers[index].area
    if kind in ("reroll", "exert"):
        assert area == ON_THE_CAVE
        return [index, option(view.option), view.lanterns]
    areas = {"send": READY, "injure": ON_THE_CAVE, "heal": INJURED, "wake": EXHAUSTED}
    assert area in (EXHAUSTED, INJURED) if kind == "bed" else area == areas[kind]
    return index


class Mole(Reader):
    def decide(self, view, actions):
        assert view.is_mole == (view.code_word is not None)
        poll = view.last_poll
        seen = [
            [view.seat, view.players, view.code_word, view.phase.name, view.jokers_left],
            [round(view.seconds_left), view.joker, view.proposer],
            [plain(view.sheet.letters), plain(view.sheet.suspects), view.sheet.final_suspect],
            [(question(at.question), answers([at.chosen, *at.set_aside])) for at in view.board],
            [answers(view.spread), answers(view.options), answers(view.proposal)],
            view.question and question(view.question),
            poll and [poll.phase.name, [move(action) for action in poll.by_seat]],
        ]
        actions = sorted(actions, key=lambda action: repr(move(action)))
        # A table that votes at random seldom agrees.
        return self.pick(seen, actions[:1] * 4 + actions if view.phase.name == "VOTE" else actions)


def question(one):
    return [one.text, one.symbol, one.mole_points]


def answers(cards):
    return [(one.place, one.text, one.letter) for one in cards]


def move(action):
    flags = [getattr(action, key, None) for key in ("use", "sure", "seat", "swap", "accept")]
    return [type(action).__name__, flags, hasattr(action, "card") and answers([action.card])]


class Words(Reader):
    def decide(self, view, actions):
        word, rules = view.word, view.rules
        assert word is None or view.seat == view.describer
        seen = [
            [view.seat, view.team, str(view.phase), plain(view.scores), view.team_on_turn],
            [view.describer, view.seconds_left, view.seconds_on_word, view.slipped],
            [plain(view.horns), view.robin_hoods],
            [rules.row_length, rules.seconds, int(rules.horn_option)],
            word and [word.text, plain(word.parts), word.category, word.clue],
        ]
        assert all(one.seconds > 0 for one in actions if one.move in ("guess", "talk"))
        order = sorted(actions, key=lambda a: (a.move, a.seconds, a.seat, a.giver, a.taker))
        return self.pick(seen, order)
