"""The proof of one random book, held against the plain search and the interpreter."""

import json

import playproof
from brute_force import BruteForce
from playproof.diagnostics import Diagnostic
from playproof.games.above_and_below.encounter.describing import held_keywords
from playproof.games.above_and_below.encounter.interpreter import STUCK
from playproof.games.above_and_below.encounter.trace import replay
from playproof.games.above_and_below.model.core import HAMMERS, PARTY, QUILLS
from playproof.games.above_and_below.model.things import THINGS
from playproof.games.above_and_below.proof import prove

HEADER = {"format": 1, "kind": "book", "title": "Random", "language": "en"}


def state_before_last_step(book, trace, things):
    """By the real interpreter, in the terms of the plain search."""
    *_, whole = replay(book, trace)
    *_, before = replay(book, trace[:-1])
    explorer, last = before.encounter.explorer, whole.encounter
    party = (
        explorer.value(PARTY),
        *(skill.name * explorer.value(skill) for skill in (HAMMERS, QUILLS)),
    )
    counts = tuple(explorer.holding[THINGS.index(thing)] for thing in things)
    return (
        last.paragraph.id,
        frozenset(held_keywords(book, explorer.values)),
        counts,
        party,
    ), last.phase


def compare(maker, file, data=None):
    """Returns the rules that were raised."""
    data = data or maker.data()
    file.write_text(json.dumps(HEADER | data))
    book, truth = playproof.load(file), BruteForce(data, maker.things, maker.party, maker.recruit)
    findings = prove(book)
    faults = [finding for finding in findings if isinstance(finding, Diagnostic)]

    def subjects(rule):
        return sorted(fault.subject for fault in faults if fault.rule == f"book/{rule}")

    entered, trapped = {state[0] for state in truth.options}, truth.trapped()
    assert not subjects("not-proven")
    assert subjects("unreachable") == sorted(set(maker.ids) - entered)
    assert subjects("dead-end") == sorted({state[0] for state in truth.stuck})
    closed = {book.paragraph(name).choices[at].at for name, at in truth.offered - truth.opened}
    assert {fault.at for fault in faults if fault.rule == "book/closed-choice"} == closed
    loops = subjects("endless-loop")
    assert truth.all_lead_to(loops, trapped)
    assert len(set(loops)) == len(loops)
    assert all(truth.is_on_cycle(name, trapped) for name in loops)
    assert bool(subjects("farmable-loop")) == any(map(truth.can_farm, range(len(maker.things))))
    assert (len(findings) > len(faults)) == (not trapped and not truth.stuck)
    for fault in (fault for fault in faults if fault.trace):
        state, phase = state_before_last_step(book, fault.trace, maker.things)
        assert state[0] == fault.subject
        if fault.rule == "book/dead-end":
            assert state in {one[:4] for one in truth.stuck} and phase == STUCK
        else:
            assert state in {
                one[:4] for one in (trapped if fault.rule == "book/endless-loop" else truth.options)
            }
    return {fault.rule for fault in faults} or {"clean"}
