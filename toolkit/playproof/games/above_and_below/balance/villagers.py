"""Verdicts on a pack's own villagers: what a copy adds to a score, against the standard ones."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import listed, quoted

from ..model.components import HIRE, Villager
from ..model.pack import Book
from .buildings import SMALL_BOOK
from .effects import Effects, Estimate, z_for
from .tally import VILLAGER_ROUND
from .treatments import own_villagers, standard_sorts, villager_name
from .verdicts import Verdict

_STRANGER = "components:\n  villagers:\n    - {{id: stranger, {}}}\n"
_USUAL = _STRANGER.format("hammer: true, faces: {1: 1, 4: 2}") + SMALL_BOOK
OVERPOWERED_VILLAGER = Rule(
    "book/overpowered-villager",
    Severity.WARNING,
    summary="A villager is worth more than the best standard ones of its type, by the tolerance.",
    reason="A villager's price depends only on its place in the row, so whoever is offered this "
    "one first wins for that alone. It is measured by handing copies to players drawn at random.",
    failing=_STRANGER.format("hammer: true, faces: {1: 8}, discount: 5") + SMALL_BOOK,
    fixed=_USUAL,
    stage=Stage.PLAYTEST,
)
WEAK_VILLAGER = Rule(
    "book/weak-villager",
    Severity.WARNING,
    summary="A villager is worth less than the least standard ones of its type, by the tolerance.",
    reason="It costs as much as any other, and needs a bed as they do, so it is a trap for a "
    "beginner and a poor prize.",
    failing=_STRANGER.format("faces: {6: 1}, refuses: 5, reputation: -3") + SMALL_BOOK,
    fixed=_USUAL,
    stage=Stage.PLAYTEST,
)


class VillagerWorths:
    def __init__(self, book: Book, effects: Effects, tolerance: float) -> None:
        self.effects = effects
        self.tolerance = tolerance
        self.villagers = own_villagers(book)
        self.z = z_for(len(self.villagers))

    def leads(self, villager: Villager) -> dict[str, Estimate]:
        """Over each sort of standard villager of its type."""
        own = villager_name(villager.id)
        return {sort: self.effects.of({own: 1, sort: -1}) for sort in standard_sorts(villager.type)}

    def excess(self, villager: Villager) -> Estimate:
        """Its lead over the mean of those sorts."""
        sorts = standard_sorts(villager.type)
        return self.effects.of(
            {villager_name(villager.id): 1} | dict.fromkeys(sorts, -1 / len(sorts))
        )

    def verdicts(self) -> Iterator[tuple[Verdict, Diagnostic]]:
        """Standard villagers differ too, so only one that is well outside their range is named."""
        for villager in self.villagers:
            leads = self.leads(villager)
            if not all(lead.is_known for lead in leads.values()):
                continue
            best, least = min(leads, key=leads.__getitem__), max(leads, key=leads.__getitem__)
            for rule, sort, effect in (
                (OVERPOWERED_VILLAGER, best, leads[best]),
                (WEAK_VILLAGER, least, leads[least].negated()),
            ):
                games = self.effects.games
                verdict = Verdict(rule, villager.id, effect, self.tolerance, self.z, games)
                if verdict.is_suspect:
                    yield verdict, _diagnostic(villager, verdict, sort)


def _diagnostic(villager: Villager, verdict: Verdict, sort: str) -> Diagnostic:
    is_strong = verdict.rule is OVERPOWERED_VILLAGER
    type_ = "villagers for hire" if villager.type == HIRE else f"{villager.type} villagers"
    rivals = dict.fromkeys(one.name for one in standard_sorts(villager.type)[sort])
    why = (
        f"players were handed it and a bed in round {VILLAGER_ROUND}, "
        f"and others {listed(rivals, 'or')} and a bed"
    )
    return verdict.diagnostic(
        villager.id_at,
        f"the villager {quoted(villager.id)} is worth {verdict.size} "
        f"{'more than the best' if is_strong else 'less than the least'} of the standard {type_}",
        "give it fewer lanterns or skills, or a drawback such as `refuses`"
        if is_strong
        else "give it more lanterns or a skill, or lighten its drawbacks",
        [("why", why)],
        {"round": VILLAGER_ROUND},
    )
