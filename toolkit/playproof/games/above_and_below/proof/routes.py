"""A short run of encounters from no keywords to a wanted set of them.

Sets of keywords are masks of levels, and a route lists what is held after each encounter.
"""

from itertools import islice

from .diagrams import EMPTY
from .keyword_search import head_for, ways_of
from .saturation import World

# Up to here the search is for the very shortest run.
_PATIENCE = 40_000
_WAYS_AN_EVENT = 2_000


def find_route(world: World, reachable: int, goal: int) -> list[int]:
    diagrams, goal = world.diagrams, world.diagrams.both(goal, reachable)
    with diagrams.budget.attempt(_PATIENCE):
        return _backwards(world, reachable, goal, shortest=True)
    ways = [
        way
        for events in world.events
        for event in events
        for way in islice(ways_of(diagrams, event), _WAYS_AN_EVENT)
    ]
    route = head_for(diagrams, ways, _plainest(world, goal))
    return _backwards(world, reachable, goal, shortest=False) if route is None else route


def _backwards(world: World, reachable: int, goal: int, shortest: bool) -> list[int]:
    """Search in layers. Short of `shortest`, start again from any state with fewer keywords.

    That cannot go astray, since every reachable state has a past.
    """
    diagrams = world.diagrams
    route: list[int] = []
    layers = [goal]
    while weight := diagrams.weight(layers[0]):
        seen = layers[0]
        while diagrams.weight(layers[-1]) >= (1 if shortest else weight):
            earlier = diagrams.both(world.step(layers[-1], backwards=True), reachable)
            layers.append(diagrams.minus(earlier, seen))
            assert layers[-1] != EMPTY
            seen = diagrams.either(seen, earlier)
        stretch = [_plainest(world, layers.pop())]
        for layer in reversed(layers[bool(route) :]):
            later = world.step(_exactly(world, stretch[-1]), backwards=False)
            stretch.append(_plainest(world, diagrams.both(later, layer)))
        route += reversed(stretch)
        layers = [_exactly(world, route[-1])]
    return route[-2::-1]


def _plainest(world: World, states: int) -> int:
    return sum(1 << level for level in world.diagrams.plainest(states))


def _exactly(world: World, held: int) -> int:
    return world.diagrams.exactly({level: held >> level & 1 for level in world.levels})
