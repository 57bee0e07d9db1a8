"""Rules as sentences."""

import pytest

import playproof
from playproof.games.above_and_below.model.things import THINGS
from playproof.games.above_and_below.phrases.encounters import EncounterPhrases
from playproof.icons import all_icons
from playproof.locales import LANGUAGES
from playproof.locales.catalogue import plain
from support import cave_to


def phrases_for(write_pack, choice, **keys):
    paragraphs = [{"id": "a", "text": "A.", "choices": [{"text": "Go", **choice}]}]
    book = playproof.load(write_pack("book", caves=[cave_to("a")], paragraphs=paragraphs, **keys))
    return EncounterPhrases(book, [41]), book.paragraphs[0].choices[0]


@pytest.mark.parametrize(
    ("condition", "clause"),
    [
        ({"any": [{"keywords": [name]} for name in "abc"]}, "you have the keyword a, b or c"),
        ({"without": ["{n}", "[fish]"]}, "you have none of the keywords {n} and [fish]"),
        ({"has": "2 pots, coin"}, "you have at least 1 coin and 2 pots"),
        ({"reputation": {"max": -1}}, "your reputation is −1 or less"),
        ({"reputation": {"min": 0, "max": 2}}, "your reputation is from 0 to 2"),
        (
            {"party": 3, "any": [{"skill": "hammer"}, {"keywords": ["k"], "has": "ore"}]},
            "you sent at least 3 villagers and (your party has a hammer, or "
            "(you have the keyword k and you have at least 1 ore))",
        ),
    ],
)
def test_a_condition_is_one_plain_sentence(write_pack, condition, clause):
    phrases, choice = phrases_for(write_pack, {"requires": condition, "result": {}})
    assert list(map(plain, phrases.terms(choice))) == [f"Only if {clause}."]


@pytest.mark.parametrize(
    ("condition", "clause"),
    [
        ({"round": {"min": 7}}, "it is round 7"),
        ({"round": {"max": 1}}, "it is round 1"),
        ({"round": {"min": 6}}, "it is round 6 or later"),
        ({"counters": {"own": {"max": 0}}}, "own stands at exactly 0"),
        ({"counters": {"tide": {"max": 1}}}, "the tide (world) stands at 1 or less"),
        ({"party": 3, "any": [{}, {"skill": "quill"}]}, "you sent at least 3 villagers"),
        (
            {"any": [{"keywords": ["lit"]}, {"keywords": ["k"]}]},
            "you have the keyword k, or this encounter has the keyword lit",
        ),
    ],
)
def test_a_clause_says_whose_it_is_and_nothing_that_cannot_be(write_pack, condition, clause):
    counters = {"own": {"max": 2}, "tide": {"max": 2, "scope": "world", "name": "the tide"}}
    declared = {"counters": counters, "keywords": {"lit": {"scope": "encounter"}}}
    phrases, choice = phrases_for(write_pack, {"requires": condition, "result": {}}, **declared)
    assert list(map(plain, phrases.terms(choice))) == [f"Only if {clause}."]


@pytest.mark.parametrize("empty", [{}, {"round": {}}, {"any": [{"party": 3}, {"keywords": []}]}])
def test_a_condition_that_asks_nothing_is_not_said(write_pack, empty):
    choice = {"requires": empty, "bonus": [{"lanterns": 2, "if": empty}]}
    phrases, read = phrases_for(write_pack, choice | {"explore": [{"lanterns": 3}]})
    assert list(map(plain, phrases.terms(read))) == ["+2 lanterns."]


def test_an_outcome_is_told_in_the_order_in_which_it_applies(write_pack):
    result = {"set": ["b"], "clear": ["a"], "recruit": "cheapest", "injure": 2, "ends": "failure"}
    result |= {"pick": ["fish, rope", "ore"], "gain": "cave", "lose": "2 reputation"}
    phrases, choice = phrases_for(write_pack, {"result": result})
    told = [*phrases.outcome(choice.result), phrases.ending(choice.result, failed=False)]
    assert list(map(plain, told)) == [
        "Lose 2 reputation.",
        "Gain 1 empty cave.",
        "Take one of these: (1 fish and 1 rope) or 1 ore.",
        "2 villagers are injured.",
        "The cheapest villager on offer joins you for free.",
        "Cross out the keyword a.",
        "Note the keyword b.",
        "The encounter ends in failure.",
    ]


def test_bonuses_say_what_they_count(write_pack):
    bonus = [
        {"lanterns": 1, "per": "quill"},
        {"lanterns": 2, "per": "fish"},
        {"lanterns": 3, "cost": "pot"},
    ]
    choice = {"bonus": bonus, "explore": [{"lanterns": 3, "gain": "coin"}]}
    phrases, read = phrases_for(write_pack, choice, language="nl")
    assert list(map(plain, phrases.terms(read))) == [
        "+1 lantaarn per ganzenveer in je groep.",
        "+2 lantaarns per vis in je bezit.",
        "Je mag 1 pot betalen voor +3 lantaarns.",
    ]


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {"en"}))
def test_standard_names_are_translated_and_an_authors_are_not(write_pack, language):
    own = {
        "buildings": [{"id": "mine", "name": "Windmill", "type": "house", "cost": 3, "points": 1}]
    }
    phrases, _ = phrases_for(write_pack, {"result": {}}, language=language, components=own)
    components = phrases.book.components
    entries = components.buildings + components.villagers
    assert {entry.id for entry in entries if phrases.name_of(entry) == entry.name} <= {
        "mine",
        "glogo",
        "geode",
    }
    assert phrases.name_of(components.building("mine")) == "Windmill"


def test_every_thing_and_effect_has_an_icon(write_pack):
    phrases, _ = phrases_for(write_pack, {"result": {}})
    components = phrases.book.components
    cards = [*map(phrases.building_effects, components.buildings)]
    assert all(cards)
    cards += map(phrases.villager_effects, components.villagers)
    assert {*THINGS, *(effect.icon for card in cards for effect in card)} <= set(all_icons())
