"""Eight questions, each with three answers, one of them correct, and a symbol of its own."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import counted, listed, quoted

from ..model.pack import ANSWERS, QUESTIONS, SYMBOLS, MoleSet, Question, symbol_key
from .examples import RIVER, TRAM, draft

_SUMS = "".join(
    f"  - {{text: What is {n} + {n}, joker: Double it., answers: "
    f"[{{text: {2 * n}, correct: true}}, {{text: {2 * n + 1}}}, {{text: {2 * n + 2}}}]}}\n"
    for n in range(11, 99, 11)
)

CARD_COUNT = Rule(
    "mole/card-count",
    Severity.ERROR,
    summary="The set does not have eight questions of three answers.",
    reason="Each question gives one letter of the code word, and the board has eight places "
    "(M1). In a draft, too few is a note.",
    failing=f"questions:\n{TRAM}",
    fixed=f"questions:\n{_SUMS}",
)
CORRECT_ANSWER = Rule(
    "mole/correct-answer",
    Severity.ERROR,
    summary="A question does not have exactly one correct answer.",
    reason="The correct answer's letter is the question's share of the code word (M2).",
    failing=draft(TRAM.replace(", correct: true", "")),
    fixed=draft(TRAM),
)
DUPLICATE_SYMBOL = Rule(
    "mole/duplicate-symbol",
    Severity.ERROR,
    summary="Two questions have the same symbol.",
    reason="Players find a question's joker, and its line on the notepad, by the symbol (M2).",
    failing=draft(TRAM, "    symbol: ★\n", RIVER, "    symbol: ★\n"),
    fixed=draft(TRAM, "    symbol: ★\n", RIVER, "    symbol: ●\n"),
)


def check_counts(pack: MoleSet) -> Iterator[Diagnostic]:
    if pack.whole:
        yield from _question_count(pack)
    for question in pack.questions:
        yield from _answer_count(question)
        yield from _correct_answers(question)
    yield from _repeated_symbols(pack)


def _question_count(pack: MoleSet) -> Iterator[Diagnostic]:
    missing = QUESTIONS - len(pack.questions)
    message = f"the set has {counted(len(pack.questions), 'question')}, and needs {QUESTIONS}"
    if missing > 0:
        hint = f"add {missing} more to `questions`"
        yield CARD_COUNT.at(pack.questions_at, message, hint=hint, unwritten=True)
    elif missing < 0:
        extra = pack.questions[QUESTIONS]
        hint = f"take out {-missing}, or keep the spare ones for another set"
        yield CARD_COUNT.at(extra.text_at, message, hint=hint, subject=extra.subject)


def _answer_count(question: Question) -> Iterator[Diagnostic]:
    missing = ANSWERS - len(question.answers)
    if missing:
        yield CARD_COUNT.at(
            question.answers_at if missing > 0 else question.answers[ANSWERS].at,
            f"question {question.number} has {counted(len(question.answers), 'answer')}, "
            f"and needs {ANSWERS}",
            hint=f"add {missing} more" if missing > 0 else f"take out {-missing}",
            subject=question.subject,
            unwritten=missing > 0,
        )


def _correct_answers(question: Question) -> Iterator[Diagnostic]:
    correct = [answer for answer in question.answers if answer.correct]
    if len(correct) > 1:
        yield CORRECT_ANSWER.at(
            correct[1].correct_at,
            f"question {question.number} has {len(correct)} correct answers: "
            + listed(quoted(answer.text) for answer in correct),
            hint="keep `correct: true` on one of them",
            subject=question.subject,
        )
    elif question.answers and not correct:
        yield CORRECT_ANSWER.at(
            question.answers_at,
            f"question {question.number} has no correct answer",
            hint="add `correct: true` to one of its answers",
            subject=question.subject,
            unwritten=len(question.answers) < ANSWERS,
        )


def _repeated_symbols(pack: MoleSet) -> Iterator[Diagnostic]:
    written = {symbol_key(q.symbol) for q in pack.questions}
    free = (symbol for symbol in SYMBOLS if symbol not in written)
    first: dict[str, Question] = {}
    for question in pack.questions:
        owner = first.setdefault(symbol_key(question.symbol), question)
        if owner is not question:
            spare = next(free, None)
            yield DUPLICATE_SYMBOL.at(
                question.symbol_at,
                f"question {question.number} has the symbol {quoted(question.symbol)}, "
                f"like question {owner.number}",
                hint=f"use {spare or 'another'}, or leave `symbol` out to get a free one",
                subject=question.subject,
                suggestion=spare,
            )
