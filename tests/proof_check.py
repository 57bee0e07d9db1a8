"""The proof of one random book, held against the plain search and the interpreter."""

import json
from contextlib import contextmanager

import playproof
from brute_force import OWNED, BruteForce
from playproof.diagnostics import Diagnostic
from playproof.games.above_and_below.encounter.interpreter import STUCK
from playproof.games.above_and_below.encounter.trace import replay
from playproof.games.above_and_below.model import core
from playproof.games.above_and_below.model.things import MOST, REPUTATION, THINGS
from playproof.games.above_and_below.proof import prove

HEADER = {"format": 1, "kind": "book", "title": "Random", "language": "en"}


@contextmanager
def counting_to(most):
    """A lower end to each count, so that a plain search can list several things at once."""
    try:
        for held in core.HELD[:REPUTATION]:
            held.most = most
        yield
    finally:
        for held in core.HELD[:REPUTATION]:
            held.most = MOST


def seen_by_the_interpreter(book, trace, truth):
    """The values on entering the trace's last paragraph, by the plain search's names."""
    *_, before = replay(book, trace[:-1])
    explorer = before.encounter.explorer
    known = (*core.HELD, core.PARTY, core.ROUND, *core.SKILLS.values(), *book.memory)
    values = {one.name: explorer.value(one) for one in (*known, *book.pieces_asked)}
    values |= zip(truth.alike, sorted(values[good] for good in truth.alike), strict=True)
    if stake := explorer.value(core.STAKE):
        values["stake"] = THINGS[core.staked(stake)[0]], core.staked(stake)[1]
    # The proof says nothing of a skill that no condition asks for.
    return {name: value for name, value in values.items() if value or name != "hammer"}


def is_among(states, paragraph, values, truth):
    def agrees(name, value):
        return values.get(name, value) == value or (
            name in truth.buildings and values[name] == (value == OWNED)
        )

    return any(
        truth.paragraph_of(state) == paragraph and all(map(agrees, truth.names, state[1]))
        for state in states
    )


def compare(maker, file, data=None):
    """Returns the rules that were raised, and the keys, seats and rounds in their traces."""
    data = data or maker.data()
    file.write_text(json.dumps(HEADER | data))
    with counting_to(maker.most):
        return _compare(playproof.load(file), BruteForce(data, maker))


def _compare(book, truth):
    findings = prove(book)
    faults = [finding for finding in findings if isinstance(finding, Diagnostic)]

    def subjects(rule):
        return sorted(fault.subject for fault in faults if fault.rule == f"book/{rule}")

    entered, trapped = set(map(truth.paragraph_of, truth.options)), truth.trapped()
    assert not subjects("not-proven")
    assert subjects("unreachable") == sorted(set(truth.paragraphs) - entered)
    assert subjects("dead-end") == sorted(set(map(truth.paragraph_of, truth.stuck)))
    closed = {book.paragraph(name).choices[at].at for name, at in truth.offered - truth.opened}
    assert {fault.at for fault in faults if fault.rule == "book/closed-choice"} == closed
    loops = subjects("endless-loop")
    assert truth.all_lead_to(loops, trapped)
    assert len(set(loops)) == len(loops)
    assert all(truth.is_on_cycle(name, trapped) for name in loops)
    assert bool(subjects("farmable-loop")) == any(map(truth.can_farm, truth.things))
    assert (len(findings) > len(faults)) == (not trapped and not truth.stuck)

    for fault in (fault for fault in faults if fault.trace):
        *_, last = replay(book, fault.trace)
        assert last.encounter.paragraph.id == fault.subject
        assert last.encounter.phase == STUCK or fault.rule != "book/dead-end"
        states = {"book/dead-end": truth.stuck, "book/endless-loop": trapped}
        values = seen_by_the_interpreter(book, fault.trace, truth)
        assert is_among(states.get(fault.rule, truth.options), fault.subject, values, truth)
    openings = [step for fault in faults for step in fault.trace if "cave" in step]
    told = {f"{key} {step[key]}" for step in openings for key in ("seat", "round") if key in step}
    told |= {key for fault in faults for step in fault.trace for key in step}
    return ({fault.rule for fault in faults} or {"clean"}) | told
