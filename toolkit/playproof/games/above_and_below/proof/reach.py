"""The states in which each point of a book can be reached.

As a rule they are simply computed. Where that is too dear, as after many trades in many goods
or with tangled keywords, they are held between two small bounds, and a question that falls between
is searched backwards.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from .diagrams import EMPTY, EVERYTHING, levels_of
from .flow import END, Flow, Move
from .histories import Histories
from .regions import Slices

_EXACT_STEPS = 400_000
_EXACT_STEPS_A_POINT = 40
# The most nodes in a bound, beside two for each keyword.
_BOUND_NODES = 40


class _Lead(NamedTuple):
    """States at a point, from which `move` gives one of the `later` ones."""

    point: int
    states: int
    move: Move | None = None
    later: "_Lead | None" = None


class Reach:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.diagrams = flow.diagrams
        self.slices = Slices(flow)
        self.histories = Histories(flow, self.slices)
        self.moves_to: list[list[Move]] = [[] for _ in flow.moves_from]
        for region in self.slices.regions:
            for move in (*region.inner, *region.exits):
                self.moves_to[move.target].append(move)
        least, most = [EMPTY] * len(flow.moves_from), [EMPTY] * len(flow.moves_from)
        for point in flow.entrances:
            least[point], most[point] = self.histories.bounds(self.slices.live[point])
        # By entrance: those of its known states that an encounter can start in.
        self.starts = least
        # By point, over the variables that are live there. All `known` states can be reached, by
        # way of known ones. All that can be reached are `possible`, as is all that follows those.
        self.known = self.possible = []
        with self.diagrams.budget.attempt(_EXACT_STEPS + _EXACT_STEPS_A_POINT * len(most)):
            possible = self._spread(most, lambda _, __, wider: wider)
            self.known = possible if least == most else self._spread(least, self._at_least)
            self.possible = possible
        if not self.known:
            self.known = self._spread(least, self._at_least)
            self.possible = self._spread(most, self._at_most)

    def _spread(self, starts: list[int], trim: Callable[[int, int, int], int]) -> list[int]:
        states = starts.copy()

        def follow(move: Move) -> bool:
            point, old = move.target, states[move.target]
            arriving = self.flow.after(move, states[move.source], self.slices.live[point])
            wider = self.diagrams.either(old, arriving)
            if wider != old:
                states[point] = trim(point, old, wider)
            return states[point] != old

        for region in reversed(self.slices.regions):
            region.settle(follow, self.diagrams.budget, backwards=False)
            for move in region.exits:
                if move.target != END:
                    follow(move)
        return states

    def _is_small(self, point: int, states: int) -> bool:
        keywords = self.slices.live[point] & self.flow.variables.keyword_mask
        return self.diagrams.fits(states, _BOUND_NODES + 2 * keywords.bit_count())

    def _at_least(self, point: int, old: int, wider: int) -> int:
        return wider if old == EMPTY or self._is_small(point, wider) else old

    def _at_most(self, point: int, _: int, wider: int) -> int:
        """Forget how the variables go together."""
        if self._is_small(point, wider):
            return wider
        diagrams, hull = self.diagrams, EVERYTHING
        for level in reversed(list(levels_of(self.slices.live[point]))):
            hull = diagrams.both(diagrams.project(wider, 1 << level), hull)
        return hull

    def unite(self, point: int, old: int, new: int, thrifty: bool) -> int:
        """A `thrifty` union leaves out new holdings that would make it large."""
        wider, keywords = self.diagrams.either(old, new), self.flow.variables.keyword_mask
        if not thrifty or wider in (old, new) or self._is_small(point, wider):
            return wider
        same_keywords = self.diagrams.project(old, keywords) == self.diagrams.project(
            wider, keywords
        )
        return old if same_keywords else wider

    def find(self, point: int, wanted: int) -> int:
        """Some of the wanted states that can be reached, and EMPTY only if none can."""
        diagrams = self.diagrams
        found = diagrams.both(self.known[point], wanted)
        if found != EMPTY or self.known[point] == self.possible[point]:
            return found
        seen = {point: diagrams.both(wanted, self.possible[point])}
        waiting = deque([_Lead(point, seen[point])])
        while waiting:
            lead = waiting.popleft()
            if self._can_start(lead):
                return self._learn(lead)
            for move in self.moves_to[lead.point]:
                diagrams.budget.spend(1)
                source, old = move.source, seen.get(move.source, EMPTY)
                states = diagrams.both(self.flow.before(move, lead.states), self.possible[source])
                if diagrams.both(states, self.known[source]) != EMPTY:
                    return self._learn(_Lead(source, states, move, lead))
                seen[source] = diagrams.either(old, states)
                if seen[source] != old and self.known[source] != self.possible[source]:
                    waiting.append(_Lead(source, states, move, lead))
        return EMPTY

    def _can_start(self, lead: _Lead) -> bool:
        """Whether a history that was not yet known starts an encounter in one of these states."""
        if self.histories.is_whole or lead.point not in self.flow.entrances:
            return False
        goal = self.diagrams.project(lead.states, self.flow.variables.keyword_mask)
        start = goal and self.histories.find(goal, self.slices.live[lead.point])
        for states in (self.starts, self.known):
            states[lead.point] = self.diagrams.either(states[lead.point], start)
        return start != EMPTY

    def _learn(self, lead: _Lead) -> int:
        diagrams = self.diagrams
        states = diagrams.both(lead.states, self.known[lead.point])
        while lead.move is not None and lead.later is not None:
            move, lead = lead.move, lead.later
            states = self.flow.after(move, states, self.slices.live[lead.point])
            states = diagrams.both(states, lead.states)
            self.known[lead.point] = diagrams.either(self.known[lead.point], states)
        return states

    def can_enter(self, point: int) -> bool:
        return self.find(point, EVERYTHING) != EMPTY

    def can_make(self, move: Move) -> bool:
        return self.find(move.source, move.guard) != EMPTY

    def count(self) -> int:
        """The states that the proof covers: paragraphs, with all that may still be tested."""
        counts: dict[tuple[int, int], int] = {}
        total = 0
        for paragraph in self.flow.book.paragraphs:
            key = self.possible[paragraph.index], self.slices.live[paragraph.index]
            if key not in counts:
                counts[key] = self.diagrams.count(*key)
            total += counts[key]
        return total
