import json
from dataclasses import asdict

import pytest

import playproof
from mole.sets import LAST_QUESTION, all_of_difficulty
from playproof.diagnostics import PlayproofError
from playproof.games.de_mol.model.pack import Simulation
from support import ROOT, rules_of


def summary_of(path, **settings):
    return playproof.playtest(path, **settings).packs[0].facts["summary"]


def figure(path, name, **settings):
    return summary_of(path, **{"games": 60} | settings)[name]["value"]


@pytest.mark.parametrize("games", [1, 2, 61, 97])
@pytest.mark.parametrize("bot", ["standard", "random"])
def test_every_game_is_counted_experiments_too(write_set, games, bot):
    facts = playproof.playtest(write_set(), games=games, bot=bot).packs[0].facts
    tables = [*facts["summary"]["tables"], *facts["summary"]["experiments"]]
    assert facts["games"] == sum(table["word_found"]["games"] for table in tables) == games
    assert facts["decisions"] > 50 * games
    assert sum(facts["summary"]["wins_by_seat"]) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(("players", "variant"), [(3, "starter"), (6, "starter"), (4, "advanced")])
@pytest.mark.parametrize(("difficulty", "rule"), [(1, "mole/too-easy"), (5, "mole/too-hard")])
def test_the_ends_of_the_scale_are_called_out(write_set, difficulty, rule, players, variant):
    pack = write_set(body=all_of_difficulty(difficulty), rules={"variant": variant})
    report = playproof.playtest(pack, games=200, players=players)
    assert rules_of(report) == [rule]
    assert [label for label, _ in report.diagnostics[0].details] == [
        "weaker players",
        "stronger players",
    ]


def test_a_middling_set_is_fair_and_the_report_covers_every_table(write_set):
    report = playproof.playtest(write_set(), games=300)
    summary = report.packs[0].facts["summary"]
    assert (report.diagnostics, summary["verdict"]) == ([], "fair")
    assert len(summary["tables"]) == 8
    chance = {each["change"]: each["word_found"]["value"] for each in summary["experiments"]}
    assert chance["weaker players"] < chance["stronger players"]


def test_too_few_games_give_no_verdict(write_set, cli):
    result = cli("playtest", write_set(body=all_of_difficulty(1)), "--games", 5, "--strict")
    assert result.exit_code == 0
    assert "too few games to tell" in result.output


def test_random_players_give_no_verdict(write_set):
    report = playproof.playtest(write_set(), games=60, bot="random")
    assert (report.diagnostics, report.packs[0].facts["summary"]["verdict"]) == ([], None)


def test_the_number_of_players_is_respected(write_set):
    summary = summary_of(write_set(), games=90, players=5)
    assert {table["players"] for table in summary["tables"]} == {5}
    with pytest.raises(PlayproofError, match="3 to 6"):
        playproof.playtest(write_set(), players=2)


def test_the_result_does_not_depend_on_the_jobs(write_set):
    runs = [playproof.playtest(write_set(), games=90, jobs=jobs).to_json() for jobs in (1, 2)]
    assert json.dumps(runs[0]) == json.dumps(runs[1])


def test_a_short_clock_gets_the_blame(write_set):
    (fault,) = playproof.playtest(write_set(rules={"minutes": 10}), games=60).diagnostics
    assert "rules.minutes" in fault.hint


def test_a_bold_mole_does_more_harm_and_is_caught_more_often(write_set):
    idle, bold = (summary_of(write_set(simulation={"boldness": b}), games=60) for b in (0, 1))
    for name in ("wrong_answers", "stalemates", "mole_unmasked"):
        assert idle[name]["value"] < bold[name]["value"]


def test_a_near_miss_is_repaired_only_in_the_starter_game(write_set):
    starter = figure(write_set(), "word_found")
    assert starter > 2 * figure(write_set(rules={"variant": "advanced"}), "word_found")


def test_the_hard_question_matters_most(write_set):
    edit = ("gold.\n    difficulty: 1", "gold.\n    difficulty: 5")
    pack = write_set(edit, body=all_of_difficulty(1), rules={"variant": "advanced"})
    questions = summary_of(pack, games=60)["questions"]
    assert max(questions, key=lambda q: q["stake"]["value"] if q["stake"] else 0)["question"] == 2


@pytest.mark.parametrize(
    ("keys", "severity"), [({"draft": True}, "note"), ({"ignore": ["mole/card-count"]}, "error")]
)
def test_a_set_that_is_too_short_to_play_says_so(write_set, keys, severity):
    report = playproof.playtest(write_set((LAST_QUESTION, ""), **keys))
    said = [fault.severity for fault in report.diagnostics if fault.rule == "mole/unplayable"]
    assert (said, report.packs[0].facts["games"]) == ([severity], 0)


def test_a_bot_that_breaks_the_rules_is_reported_with_its_seed(write_set):
    class Cheat:
        def __init__(self, seed):
            pass

        def decide(self, view, actions):
            return "peek"

    with pytest.raises(PlayproofError, match=r"seed \d+: 'peek' is not allowed"):
        playproof.playtest(write_set(), games=1, bot=Cheat)


def test_the_schema_states_the_assumptions_that_are_used():
    schema = json.loads((ROOT / "schemas" / "mole.schema.json").read_text(encoding="utf-8"))
    stated = {k: v["default"] for k, v in schema["properties"]["simulation"]["properties"].items()}
    assert stated == json.loads(json.dumps(asdict(Simulation())))


def test_a_set_with_warnings_is_played(write_set):
    twins = [("The tulip, letter: B", "The Tagus, letter: M"), ("A rooster", "Yellow")]
    ambiguous = [("letter: O", "letter: R"), ("letter: K", "letter: C")]
    assert summary_of(write_set(*twins, *ambiguous), games=30)["word_found"]["games"] == 30
