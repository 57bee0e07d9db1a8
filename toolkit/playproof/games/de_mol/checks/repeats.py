"""Texts that come twice, in one set or in the sets of one run."""

import re
from collections.abc import Iterator, Sequence

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import quoted
from playproof.language import Lexicon, split_words, strip_accents
from playproof.packs.text import fold

from ..model.letters import letters_of
from ..model.pack import MoleSet, Question
from .examples import RIVER, TRAM, draft

DUPLICATE_ANSWER = Rule(
    "mole/duplicate-answer",
    Severity.WARNING,
    summary="Two answers in a set read the same.",
    reason="All 24 answers lie on the table with no symbol (M5), so players cannot know which of "
    "the two cards, and which letter, belongs to the question.",
    failing=draft(TRAM.replace("Purple", "green")),
    fixed=draft(TRAM),
)
REPEATED = Rule(
    "mole/repeated",
    Severity.WARNING,
    summary="A question comes twice in a set, or a question or code word in two sets of one run.",
    reason="Players who have met it before know the answer.",
    failing=draft(TRAM, RIVER.replace(RIVER.splitlines()[0], TRAM.splitlines()[0])),
    fixed=draft(TRAM, RIVER),
    stage=Stage.COMPARE,
)

_QUOTES = dict.fromkeys(map(ord, "\"'‘’“”„«»"))
# Only between letters: -5 is not 5.
_HYPHEN = re.compile(r"(?<=[^\W\d])[-‐‑–](?=[^\W\d])")


def check_repeats(pack: MoleSet, lexicon: Lexicon | None) -> Iterator[Diagnostic]:
    first_answers: dict[str, Question] = {}
    first_questions: dict[str, Question] = {}
    for question in pack.questions:
        earlier = first_questions.setdefault(wording_of(question.text), question)
        if earlier is not question:
            yield _repeated(question, f"question {earlier.number}")
        for answer in question.answers:
            text = reading_of(answer.text, lexicon)
            if owner := first_answers.get(text):
                other = "another" if owner is question else f"one to question {owner.number}"
                yield DUPLICATE_ANSWER.at(
                    answer.text_at,
                    f"the answer {quoted(answer.text)} reads the same as {other}",
                    hint="reword or replace one of them",
                    subject=question.subject,
                )
            first_answers.setdefault(text, question)


def check_together(packs: Sequence[MoleSet]) -> Iterator[Diagnostic]:
    words: dict[str, MoleSet] = {}
    asked: dict[tuple[str, str], tuple[MoleSet, Question]] = {}
    for pack in packs:
        owner = words.setdefault(pack.code_letters, pack)
        if owner is not pack and pack.code_letters:
            yield REPEATED.at(
                pack.code_word_at,
                f"{quoted(pack.code_word)} is also the code word of {owner.path}",
                hint="choose another word, then run `playproof deal`",
                subject=pack.code_word,
            )
        for question in pack.questions:
            # "What is the capital?" is a new question in every country.
            correct = question.correct_answer
            for same in (fold(pack.country), fold(correct.text) if correct else None):
                key = (wording_of(question.text), same or fold(pack.country))
                owner, earlier = asked.setdefault(key, (pack, question))
                if owner is not pack:
                    yield _repeated(question, f"question {earlier.number} of {owner.path}")
                    break


def reading_of(answer: str, lexicon: Lexicon | None) -> str:
    """What two answers share if they read the same: "The Côte-d'Or." and "cote d'or"."""
    text = strip_accents(fold(answer)).translate(_QUOTES).rstrip(".!")
    first, *rest = _HYPHEN.sub(" ", text).split() or [fold(answer)]
    has_article = lexicon and first in lexicon.articles and rest
    return " ".join(rest if has_article else [first, *rest])


def wording_of(text: str) -> str:
    return " ".join(map(letters_of, split_words(text))) or fold(text)


def _repeated(question: Question, earlier: str) -> Diagnostic:
    return REPEATED.at(
        question.text_at,
        f"question {question.number} repeats {earlier}",
        hint="ask something else here",
        subject=question.subject,
    )
