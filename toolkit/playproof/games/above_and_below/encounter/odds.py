"""The exact chances of a roll."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from playproof.diagnostics import JsonObject, PlayproofError
from playproof.diagnostics.report_tables import Table
from playproof.diagnostics.wording import counted, did_you_mean, listed, nearest, quoted

from ..model.components import STARTING, Villager
from ..model.core import Sort, quantities_in
from ..model.graph import faces_text
from ..model.pack import Book, Paragraph, TableRow
from .explorer import Explorer
from .interpreter import ROLLING, Encounter
from .step import NO_NUMBER, Step
from .world import NoBoard

LARGEST_PARTY = 50
_DIE_FACES = 6

# By explore number, from NO_NUMBER (failure) upwards, without those that cannot come up.
Chances = dict[int, Fraction]


def party_of(book: Book, names: Iterable[str]) -> list[Villager]:
    """The villagers with these ids, which may repeat."""
    villagers = book.components.villagers
    known = {name.casefold(): v for v in villagers for name in (v.name, v.id)}
    ids = [villager.id for villager in villagers]
    party = []
    for name in names:
        if name.casefold() not in known:
            hint = did_you_mean(nearest(name, ids), f"the villagers are {listed(ids)}")
            raise PlayproofError(f"there is no villager {quoted(name)}: {hint}")
        party.append(known[name.casefold()])
    if not 1 <= len(party) <= LARGEST_PARTY:
        raise PlayproofError(f"a party has from 1 to {LARGEST_PARTY} villagers, not {len(party)}")
    return party


def explorer_with(book: Book, party: Sequence[Villager]) -> Explorer:
    """A player as the game begins, but with no holdings."""
    explorer = Explorer()
    explorer.set_out(book, party, book.components.buildings_of(STARTING))
    return explorer


def lantern_chances(party: Sequence[Villager]) -> dict[int, Fraction]:
    """V16: the chance of each total, with one die for each villager."""
    ways = Counter({0: 1})
    for villager in party:
        earlier, ways = ways, Counter()
        for total, count in earlier.items():
            for lanterns in villager.lanterns:
                ways[total + lanterns] += count
    return {total: Fraction(ways[total], _DIE_FACES ** len(party)) for total in sorted(ways)}


def odds(
    book: Book, paragraph: Paragraph, party: Sequence[Villager], exert: int = 0
) -> dict[int, Chances]:
    """For each choice that rolls, open or not, by its position from 0."""
    totals = lantern_chances(party)
    found: dict[int, Chances] = {}
    for position, choice in enumerate(paragraph.choices):
        if choice.tiers:
            added = sum(map(explorer_with(book, party).free_lanterns, choice.bonuses))
            added += min(exert, len(party))
            chances = found[position] = {}
            for total, chance in totals.items():
                number = _number_paid(book, paragraph, position, total + added)
                chances[number] = chances.get(number, Fraction()) + chance
    return found


def row_chance(row: TableRow) -> Fraction:
    """Nothing changes a table's one die."""
    return Fraction(len(row.faces), _DIE_FACES)


def _number_paid(book: Book, paragraph: Paragraph, choice: int, lanterns: int) -> int:
    """The interpreter is set down at the roll, since the choice need not be open."""
    encounter, step = Encounter(book, Explorer(), NoBoard(book), step_limit=1), Step(paragraph, {})
    step.choice, encounter.steps, encounter.phase = choice, [step], ROLLING
    encounter.reach(lanterns)
    return step.reached


def _name(number: int) -> str:
    return "failure" if number == NO_NUMBER else str(number)


def odds_json(paragraph: Paragraph, found: dict[int, Chances]) -> JsonObject:
    """It has `tables` only if the paragraph has any. Its own is for no `choice`."""
    choices: list[JsonObject] = [
        {"choice": position + 1, "chances": {_name(n): str(p) for n, p in chances.items()}}
        for position, chances in found.items()
    ]
    tables: list[JsonObject] = [
        {
            "choice": number or None,
            "rows": [{"rolls": list(row.faces), "chance": str(row_chance(row))} for row in table],
        }
        for number, table in enumerate((paragraph.table, *(one.table for one in paragraph.choices)))
        if table
    ]
    return {"choices": choices, **({"tables": tables} if tables else {})}


def odds_table(
    paragraph: Paragraph, party: Sequence[Villager], exert: int, found: dict[int, Chances]
) -> Table:
    rows = _table_rows("(no choice)", paragraph.table)
    for position, choice in enumerate(paragraph.choices):
        label = f"{position + 1}. {' '.join(choice.text.split())}"
        if position not in found:
            rows += _table_rows(label, choice.table) or [(label, "no roll", "", "")]
            continue
        free = {NO_NUMBER, *(tier.lanterns for tier in choice.tiers if not tier.cost)}
        for number in sorted({NO_NUMBER, *(tier.lanterns for tier in choice.tiers)}):
            chance = found[position].get(number, Fraction())
            name = _name(number) if number == NO_NUMBER else f"explore {number}"
            name += "" if number in free else " (has a cost)"
            rows.append((label, name, _percent(chance), str(chance)))
            label = ""
    exerting = f", exerting up to {counted(min(exert, len(party)), 'villager')}" if exert else ""
    caption = "For a player with no keywords, holdings or reputation, whose Cave Cats obey."
    bonuses = [bonus for choice in paragraph.choices for bonus in choice.bonuses]
    asked = (quantities_in(bonus.condition.test) for bonus in bonuses if bonus.condition)
    if any(one.sort in (Sort.ROUND, Sort.COUNTER, Sort.BUILDING) for some in asked for one in some):
        caption += " It is round 1, counters stand at 0, and nothing has been built."
    if not found and (paragraph.table or any(choice.table for choice in paragraph.choices)):
        caption = "A table takes one die, whoever is sent."
    return Table(
        f"{paragraph.id}, with {listed(villager.id for villager in party)}{exerting}",
        ("choice", "outcome", "chance", "exactly"),
        tuple(rows),
        caption if rows else "This paragraph has no choices.",
    )


def _table_rows(label: str, table: Sequence[TableRow]) -> list[tuple[str, ...]]:
    return [
        (
            "" if position else label,
            faces_text(row),
            _percent(row_chance(row)),
            str(row_chance(row)),
        )
        for position, row in enumerate(table)
    ]


def _percent(chance: Fraction) -> str:
    """Only what is impossible or certain reads so."""
    text = f"{float(chance):.1%}"
    return text if chance in (0, 1) else {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
