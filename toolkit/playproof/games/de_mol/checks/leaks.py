"""Cards that give away the code word or a correct answer."""

from collections.abc import Iterator
from typing import NamedTuple

from playproof.diagnostics import Diagnostic, Location, Rule, Severity
from playproof.diagnostics.wording import quoted
from playproof.language import Lexicon, split_words

from ..model.letters import letters_of
from ..model.pack import Answer, MoleSet, Question
from .examples import RIVER, TRAM, draft
from .phrases import CardWord, Phrase

LEAK = Rule(
    "mole/leak",
    Severity.WARNING,
    summary="A card gives away the code word or a correct answer, or a joker states its answer.",
    reason="Players see the answer cards from the start and hear every question, so they get "
    "for nothing what they should argue over. Inflected forms count too. An answer that is one "
    "everyday word, such as white, counts only on its own question and joker.",
    failing=draft(TRAM.replace("Think of custard.", "They climb up from the Douro."), RIVER),
    fixed=draft(TRAM, RIVER),
)

# Zipf frequencies. An everyday word turns up on any card by chance; a rare one does not.
_EVERYDAY = 5.0
_RARE = 4.0
# Without frequencies to go by, short words are taken to be everyday ones.
_SHORT = 3


class _Text(NamedTuple):
    name: str
    text: str
    at: Location
    question: Question | None = None


def check_leaks(pack: MoleSet, lexicon: Lexicon | None) -> Iterator[Diagnostic]:
    told = [(text, Phrase(text.text, lexicon)) for text in _told(pack)]
    shown = [(text, Phrase(text.text, lexicon)) for text in _shown(pack)]
    if pack.has_sound_code_word:
        yield from _code_word_leaks(pack, Phrase(pack.code_word, lexicon), [*shown, *told])
    country = Phrase(pack.country, lexicon)
    for question in pack.questions:
        if correct := question.correct_answer:
            secret = _Secret(question, correct, country, lexicon)
            yield from (_leak(question, correct, t) for t, p in told if secret.is_in(t, p))
            yield from (_leak(question, correct, t) for t, p in shown if secret.is_shown(t, p))


def _told(pack: MoleSet) -> Iterator[_Text]:
    """Running text, which can state a fact."""
    yield _Text("the description", pack.header.description, pack.description_at)
    for advert, at in zip(pack.adverts, pack.adverts_at, strict=True):
        yield _Text("this advert", advert, at)
    for q in pack.questions:
        yield _Text(f"question {q.number}", q.text, q.text_at, q)
        yield _Text(f"the joker of question {q.number}", q.joker, q.joker_at, q)


def _shown(pack: MoleSet) -> Iterator[_Text]:
    yield _Text("the title", pack.title, pack.title_at)
    yield _Text("the flag card", pack.country, pack.country_at)
    for q in pack.questions:
        for answer in q.answers:
            yield _Text(f"an answer to question {q.number}", answer.text, answer.text_at, q)


def _code_word_leaks(
    pack: MoleSet, code_word: Phrase, texts: list[tuple[_Text, Phrase]]
) -> Iterator[Diagnostic]:
    for text, phrase in texts:
        # Eight letters in a row inside a longer word are a compound or an ending, not chance.
        spelt = any(pack.code_letters in letters_of(word) for word in split_words(text.text))
        if spelt or phrase.holds(code_word):
            yield LEAK.at(
                text.at,
                f"{text.name} gives away the code word {quoted(pack.code_word)}",
                hint="reword it, or choose another code word",
                subject=text.question.subject if text.question else pack.code_word,
            )


class _Secret:
    """A correct answer, and the words that tell it from the wrong ones."""

    def __init__(
        self, question: Question, correct: Answer, country: Phrase, lexicon: Lexicon | None
    ) -> None:
        self._question = question
        self._lexicon = lexicon
        self._phrase = Phrase(correct.text, lexicon)
        self._wrong = [Phrase(answer.text, lexicon) for answer in question.wrong_answers]
        self._telling = [
            word
            for word in self._phrase.words
            if not any(word in phrase for phrase in (country, *self._wrong))
        ]
        self._asked = Phrase(question.text, lexicon)

    def is_in(self, text: _Text, phrase: Phrase) -> bool:
        # A card that lists every option favours none.
        if not self._telling or (self._wrong and all(map(phrase.holds, self._wrong))):
            return False
        if text.question is not self._question:
            words = self._phrase.words
            by_chance = len(words) == 1 and self._is_everyday(words[0])
            return phrase.holds(self._phrase) and not by_chance
        if phrase.holds(self._phrase) or self._is_built_on(phrase):
            return True
        fresh = [word for word in self._telling if word not in self._asked]
        said = [word for word in fresh if word in phrase]
        states_it = len(said) == len(fresh) and not all(map(self._is_everyday, said))
        return states_it or any(map(self._is_distinctive, said))

    def is_shown(self, text: _Text, phrase: Phrase) -> bool:
        """On another question's answer card. One that says no more is a repeat, not a leak."""
        says_more = len(phrase.words) > len(self._phrase.words)
        return says_more and text.question is not self._question and self.is_in(text, phrase)

    def _is_built_on(self, phrase: Phrase) -> bool:
        """Dutch and Swedish write "tulip bulbs" as one word, which states "tulip" all the same."""
        if self._lexicon is None or len(self._phrase.words) > 1:
            return False
        (answer,) = self._phrase.words
        stems = [form[:_SHORT] for form in answer.forms]
        return any(
            answer in Phrase(" ".join(self._lexicon.parts(word.written)), self._lexicon)
            for word in phrase.words
            # Splitting is slow, so it is kept for words that could hold the answer at all.
            if any(stem in letters_of(word.written) for stem in stems)
        )

    def _is_everyday(self, word: CardWord) -> bool:
        if self._lexicon is None or word.written.isdecimal():
            return len(word.written) < _SHORT + word.written.isalpha()
        return self._lexicon.zipf(word.written) >= _EVERYDAY and self._lexicon.is_word(word.written)

    def _is_distinctive(self, word: CardWord) -> bool:
        return self._lexicon is not None and self._lexicon.zipf(word.written) < _RARE


def _leak(question: Question, correct: Answer, text: _Text) -> Diagnostic:
    answer = quoted(correct.text)
    message = f"{text.name} gives away {answer}, the answer to question {question.number}"
    hint = "reword it, or ask something else in that question"
    if text.question is question:
        message = f"{text.name} states its own answer, {answer}"
        hint = "point towards the answer without using its words"
    return LEAK.at(text.at, message, hint=hint, subject=(text.question or question).subject)
