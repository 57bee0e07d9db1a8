import pytest

from playproof.language import fold, lexicon_for, split_words, strip_accents


@pytest.mark.parametrize(("tag", "language"), [("SV", "sv"), ("en-GB", "en"), ("nl_BE", "nl")])
def test_a_lexicon_is_found_by_its_primary_subtag(tag, language):
    assert lexicon_for(tag) is lexicon_for(language)
    assert lexicon_for(tag).language == language


@pytest.mark.parametrize("tag", ["lb", "sve", "", "x-en"])
def test_other_languages_have_none(tag):
    assert lexicon_for(tag) is None


def test_a_phrase_is_as_common_as_its_rarest_word():
    english = lexicon_for("en")
    assert english.zipf("The") > english.zipf("the walrus") == english.zipf("WALRUS") > 2
    assert english.zipf("qzxwvk") == english.zipf("") == 0


def test_a_word_alone_is_itself_and_in_text_may_be_a_form():
    swedish = lexicon_for("sv")
    assert swedish.lemmas("banan") >= {"banan", "bana"}
    assert swedish.headwords("Banan") == {"banan"}
    assert "banan" in swedish.headwords("bananer")


def test_parts_go_down_to_plain_words():
    assert set(lexicon_for("sv").parts("fotbollslag")) >= {"fotboll", "fot", "boll", "lag"}
    assert lexicon_for("en").parts("season") == ()


def test_common_words_come_commonest_first_without_names():
    english = lexicon_for("en")
    words = english.common_words(6, min_zipf=4)
    assert {len(word) for word in words} == {6}
    assert words.index("people") < words.index("horses")
    assert not {"london", "france", "walrus"} & set(words)


def test_w5_the_swedish_letters_are_letters_of_their_own():
    assert fold("  HA\u030aR \t Ö ") == "hår ö"
    assert strip_accents("Åsa, idé, ruïne, här, öl") == "Åsa, ide, ruine, här, öl"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A T-shirt, isn’t it?", ["A", "T", "shirt", "isn't", "it"]),
        ("'007' R2_D2", ["007", "R2", "D2"]),
        ("किताब पढ़ो", ["किताब", "पढ़ो"]),
        ("☀\ufe0f sun 🌻", ["sun"]),
        ("", []),
    ],
)
def test_text_is_cut_into_words(text, words):
    assert split_words(text) == words
