"""Choosing the letters and symbols of a set. What the author has written stays if it is sound."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_uppercase

from playproof.diagnostics import PackError
from playproof.packs.rewriting import Rewrite
from playproof.play.chance import Chance, derive_seed

from .checks.counts import DUPLICATE_SYMBOL, check_counts
from .checks.spelling import check_code_word
from .model.anagrams import Anagrams
from .model.letters import is_letter, letters_of
from .model.pack import SYMBOLS, Answer, MoleSet, Question, symbol_key

# A letter with a smaller share of the language than this, such as Q, is plainly a decoy.
_PLAUSIBLE = 0.008
# What is left of a letter's chance for each card that has it already, and for each word that it
# would spell together with one other wrong answer.
_USED, _NEAR_RIVAL = 0.4, 0.1


def deal_letters(pack: MoleSet, seed: int) -> Rewrite:
    """Raises PackError for faults that no choice of letters can fix."""
    faults = [
        fault
        for fault in (*check_counts(pack), *check_code_word(pack))
        if fault.rule != DUPLICATE_SYMBOL.id and not (fault.unwritten and pack.header.draft)
    ]
    if faults:
        raise PackError(faults)
    rewrite = Rewrite()
    for answer, letter in _Dealer(pack, seed).deal().items():
        if letter != answer.letter:
            rewrite.set_key(answer.at, "letter", letter, after="text")
    for question, symbol in _new_symbols(pack):
        rewrite.set_key(question.at, "symbol", symbol, after="joker")
    return rewrite


def _new_symbols(pack: MoleSet) -> Iterator[tuple[Question, str]]:
    """A question keeps the default that it has been printed with."""
    taken = {symbol_key(question.symbol) for question in pack.questions}
    free = (symbol for symbol in SYMBOLS if symbol not in taken)
    seen = set()
    for question in pack.questions:
        if symbol_key(question.symbol) in seen:
            yield question, next(free)
        elif not question.has_own_symbol:
            yield question, question.symbol
        seen.add(symbol_key(question.symbol))


class _Dealer:
    def __init__(self, pack: MoleSet, seed: int) -> None:
        self._pack = pack
        self._chance = Chance(derive_seed(seed, "deal", pack.code_letters))
        self._common = Anagrams(pack)
        self._counted = Anagrams(pack, rare_too=True)
        self._shares = _letter_shares(pack, self._common)
        self._letters: dict[Answer, str] = {}
        # Each wrong letter dealt, with its question and the correct letter that it would oust.
        self._slips: list[tuple[Question, str, str]] = []

    def deal(self) -> dict[Answer, str]:
        rights = self._deal_correct_letters()
        open_answers = []
        for question, right in rights.items():
            for answer in question.wrong_answers:
                if answer.letter in self._allowed(question, right, [answer.letter]):
                    self._give(question, right, answer, answer.letter)
                else:
                    open_answers.append((question, right, answer))
        self._chance.shuffle(open_answers)
        for question, right, answer in open_answers:
            self._give(question, right, answer, self._choose(question, right))
        return self._letters

    def _deal_correct_letters(self) -> dict[Question, str]:
        """The correct letter of each question. In a draft, one with no correct answer waits."""
        unspelt = list(self._pack.code_letters)
        correct = {q: answer for q in self._pack.questions if (answer := q.correct_answer)}
        for answer in correct.values():
            if answer.letter in unspelt:
                unspelt.remove(answer.letter)
                self._letters[answer] = answer.letter
        self._chance.shuffle(unspelt)
        for answer in correct.values():
            if answer not in self._letters:
                self._letters[answer] = unspelt.pop()
        return {question: self._letters[answer] for question, answer in correct.items()}

    def _give(self, question: Question, right: str, answer: Answer, letter: str) -> None:
        self._letters[answer] = letter
        self._slips.append((question, right, letter))

    def _allowed(self, question: Question, right: str, letters: list[str]) -> list[str]:
        """Those that no check would object to."""
        taken = {*self._pack.code_letters, *map(self._letters.get, question.answers)}
        return [
            letter
            for letter in letters
            if is_letter(letter)
            and letter not in taken
            and not self._common.after_wrong_answers((right, letter))
        ]

    def _choose(self, question: Question, right: str) -> str:
        letters = self._allowed(question, right, list(self._shares))
        # A name or a rare word can mislead a table too, so it is avoided where there is a choice.
        letters = [
            c for c in letters if not self._counted.after_wrong_answers((right, c))
        ] or letters
        letters = [c for c in letters if self._shares[c] >= _PLAUSIBLE] or letters
        weights = [self._weight(question, right, letter) for letter in letters]
        point = self._chance.fraction() * sum(weights)
        for letter, weight in zip(letters, weights, strict=True):
            point -= weight
            if point < 0:
                return letter
        return letters[-1]

    def _weight(self, question: Question, right: str, letter: str) -> float:
        uses = sum(wrong == letter for _, _, wrong in self._slips)
        near_rivals = sum(
            len(self._common.after_wrong_answers((right, letter), (other_right, wrong)))
            for other, other_right, wrong in self._slips
            if other is not question
        )
        return self._shares[letter] * _USED**uses * _NEAR_RIVAL**near_rivals


def _letter_shares(pack: MoleSet, common: Anagrams) -> dict[str, float]:
    """How common each letter is in the language, or failing that in the set's own text."""
    written = (text for q in pack.questions for text in (q.text, q.joker))
    counts = Counter(filter(is_letter, "".join(common.words) or letters_of(" ".join(written))))
    total = counts.total() or 1
    # The alphabet is the last resort of a set with hardly any text.
    return {letter: counts[letter] / total for letter in sorted({*counts, *ascii_uppercase})}
