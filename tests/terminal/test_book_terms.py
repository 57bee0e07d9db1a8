"""A whole game, at the terminal, of a book that uses every construct."""

import json
import random
import re
from pathlib import Path

import pytest

from support import ROOT, cave_to

EVERYTHING = ROOT / "tests/village/everything.yaml"
# The first answer explores, or goes on. A number that a menu lacks is asked for again.
TYPED = random.Random(1).choices("11112", k=1500)
QUESTIONS = [
    "What do you stake?",
    "Which good do you give up?",
    "Which good do you take?",
    "encounter affects you too.",
    "Who is healed",
    "Which building do you take for free?",
]


def read(file):
    return json.loads(Path(file).read_text(encoding="utf-8"))


def test_every_decision_is_asked_and_told_with_labels_and_a_save_resumes_at_it(cli, play):
    options = ("--seats", "Ada,Bo,Cy,explorer")
    said = play(EVERYTHING, *options, "--save", "whole.json", typed=TYPED).stdout
    told = ["The die shows", "Stakes ", "The stake pays", "Heals ", "Builds ", "Swap seats with"]
    told += [
        "The world's keywords: the open sluice",
        "The world's counters: the water level 1 of 3",
    ]
    told += ["keywords: a ferry ticket"]
    assert [text for text in (*QUESTIONS, *told, "The game is over") if text not in said] == []
    assert not re.search("sluice-open|lock-house|tide", said)

    for number, question in enumerate(QUESTIONS):
        answered, file = (
            len(re.findall(r"(?m)^> ?\d$", said[: said.index(question)])),
            f"{number}.json",
        )
        first = play(EVERYTHING, *options, "--save", file, typed=TYPED[:answered]).stdout
        assert question in first and not read(file)["finished"]
        assert question in cli("play", "--resume", file).stdout
        cli("play", "--resume", file, input="\n".join(TYPED[answered:]))
        assert read(file) == read("whole.json")


@pytest.mark.parametrize(("typed", "is_told"), [("1111", False), ("11111", True)])
def test_no_reward_is_told_before_the_stake_is_named(play, write_pack, typed, is_told):
    bet = {"text": "Bet", "stake": {"of": ["coins"], "up_to": 2}, "result": {"text": "A win."}}
    paragraphs = [{"id": "room", "text": "A room.", "choices": [bet]}]
    folder = write_pack("book", caves=[cave_to("room")], paragraphs=paragraphs)
    said = play(folder, "--seats", "Ada,Bo", typed=["1", *typed]).stdout
    assert "What do you stake?" in said and ("A win." in said) is is_told


def test_an_encounters_counters_are_shown_above_its_choices(play, write_pack):
    knock = {"text": "Knock", "result": {"count": {"k": 1}, "goto": "room"}}
    paragraphs = [{"id": "room", "text": "A room.", "choices": [knock]}]
    counters = {"k": {"max": 3, "scope": "encounter", "name": "knocks"}}
    folder = write_pack("book", caves=[cave_to("room")], paragraphs=paragraphs, counters=counters)
    said = play(folder, "--seats", "Ada,Bo", typed="11111").stdout
    assert "This encounter's counters: knocks 1 of 3" in said
