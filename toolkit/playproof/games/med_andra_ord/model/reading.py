"""From a validated document to the model of a word pack."""

from dataclasses import asdict

from playproof.diagnostics import Location
from playproof.language import fold
from playproof.packs import faults
from playproof.packs.document import Document
from playproof.packs.nodes import Node

from .pack import HornOption, Rules, Simulation, Word, WordPack, usual_specials


def read_words(document: Document) -> WordPack:
    root = document.root
    words = tuple(map(_word, root.items("words")))
    for word in words:
        if not fold(word.text):
            message = "an entry of `words` has only characters that cannot be seen"
            document.report(faults.SCHEMA.at(word.at, message, hint="fill it in, or remove it"))
    words = tuple(word for word in words if fold(word.text))
    tokens, rules = root.section("tokens"), root.section("rules")
    simulation = _simulation(root.section("simulation"), document)
    usual = Rules()
    return WordPack(
        header=document.header,
        whole=document.whole,
        words=words,
        thieves=tokens.integer("thief", usual_specials(len(words))),
        robin_hoods=tokens.integer("robin_hood", usual_specials(len(words))),
        intended_words=tokens.integer("words", None),
        rules=Rules(
            row_length=rules.integer("row_length", usual.row_length),
            seconds=rules.integer("seconds", usual.seconds),
            horn_option=HornOption(rules.integer("horn_option", usual.horn_option)),
        ),
        simulation=simulation,
        words_at=_words_at(root),
        intended_words_at=tokens.where("words"),
        tokens_at=tokens.at,
        row_length_at=rules.where("row_length"),
    )


def _word(node: Node) -> Word:
    text = node.get("word") or node
    return Word(
        text=text.as_name(),
        parts=tuple(part.as_name() for part in node.items("parts")),
        category=node.name("category"),
        difficulty=node.integer("difficulty", None),
        clue=node.text("clue"),
        at=text.at,
        clue_at=node.where("clue"),
    )


def _words_at(root: Node) -> Location:
    """What is said of the whole list is said in the main file, wherever the words are."""
    in_main_file = (root[key] for key in ("words", "include") if key in root)
    return next((node.key_at for node in in_main_file if node.at.file == root.at.file), root.at)


def _simulation(node: Node, document: Document) -> Simulation:
    usual = asdict(Simulation())
    simulation = Simulation(**{key: node.number(key, value) for key, value in usual.items()})
    shortest, longest = simulation.shortest_minutes, simulation.longest_minutes
    if shortest >= longest:
        key = "shortest_minutes" if "shortest_minutes" in node else "longest_minutes"
        message = f"no game can last more than {shortest:g} minutes and less than {longest:g}"
        hint = "make `shortest_minutes` less than `longest_minutes`"
        document.report(faults.SCHEMA.at(node.where(key), message, hint=hint, subject=key))
    return simulation
