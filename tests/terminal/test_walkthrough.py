import json

import pytest

BOOK = """
caves:
  - {id: shaft, rolls: [ledge, ledge, ledge, toll, spin, unwritten]}
paragraphs:
  - id: ledge
    text: "A narrow \\e[31mledge."
    choices:
      - text: Jump
        bonus: [{lanterns: 2, cost: rope}]
        explore:
          - {lanterns: 3, text: Just over., pick: [fish, ore], set: [over]}
          - {lanterns: 5, text: Well over., cost: coin}
        failure: {text: You slip., injure: 1, goto: ledge}
      - {text: Ring, requires: {keywords: [over]}, goto: toll}
      - {text: Leave, result: {ends: failure}}
  - id: toll
    redirect: [{if: {without: [over]}, goto: ledge}]
    text: A toll.
    choices: [{text: Pay, cost: 2 coins, result: {gain: reputation}}]
  - {id: spin, text: Round., result: {goto: spin}}
"""


@pytest.fixture
def pack(write_pack):
    return write_pack("book", BOOK)


@pytest.fixture
def play(cli, pack):
    def run(answers, *options):
        start = () if "--roll" in options else ("--paragraph", "ledge")
        result = cli("play", pack, *start, "--party", "builder,scout", *options, input=answers)
        assert result.exit_code == 0
        return " ".join(result.stdout.split())

    return run


def test_chosen_dice_and_a_pick_lead_to_the_end_and_keywords_carry_on(play):
    told = play("1\n4 3\n\n2\nnext toll\n")
    assert told.count("Just over.") == 1
    assert "ends in success. You: holding 1 ore" in told
    assert 'Stuck at "toll"' in told and "closed: it costs 2 coins" in told
    assert "\x1b" not in told


def test_back_takes_back_what_was_paid_and_gained(play):
    told = play(
        "1\n4 3\npay 1\nyes\nback\nback\nlook\nback\nback\nback\n", "--holding", "coin, rope"
    )
    assert "Well over." in told
    assert "> look You: holding 1 coin, 1 rope" in told
    assert told.count("This is the start.") == 1


def test_v18_a_declined_number_falls_to_the_next(play):
    assert "Explore 3 is reached." in play("1\nreach 5\nno\n", "--holding", "coin")


def test_v17_v20_the_exerted_and_the_injured_roll_no_more(play):
    assert "3 lanterns. Explore 3 is reached." in play("1\n1 3\nexert scout\n")
    assert "Enter rolls 1 die." in play("1\nfail\n1\n")


def test_a_wrong_answer_changes_nothing(play):
    told = play("2\n9\nx\n1\n7 7\n1\nquit\n3\n")
    assert told.count("No: ") == 5 and "No: it is open only if you have the keyword over." in told
    assert "encounter ends" not in told


def test_the_same_seed_gives_the_same_walk(play):
    assert play("1\n\n\n", "--seed", "4") == play("1\n\n\n", "--seed", "4")
    assert "builder rolls" in play("1\n\n", "--seed", "4")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--roll", "4"), "A redirect holds"),
        (("--roll", "4", "--keywords", "over", "--holding", "2 coins"), "1. Pay (costs 2 coins)"),
        (("--roll", "5"), "goes round for ever"),
        (("--roll", "6"), '"unwritten" is not written'),
    ],
)
def test_a_cave_roll_leads_where_the_book_says(play, options, said):
    assert said in play("", "--cave", "shaft", *options)


@pytest.mark.parametrize(
    "options",
    [
        ("--keywords", "ovre"),
        ("--holding", "2 cions"),
        ("--cave", "x"),
        ("--trace", "nothing.json"),
    ],
)
def test_a_slip_in_the_options_is_a_wrong_call(cli, pack, options):
    assert cli("play", pack, *options).exit_code == 2


def test_a_report_a_finding_and_a_bare_trace_all_replay_to_where_it_sticks(cli, pack, tmp_path):
    report = json.loads(cli("check", pack, "--format", "json").stdout)
    finding = next(found for found in report["diagnostics"] if found["rule"] == "book/dead-end")
    for data in (report, finding, finding["trace"]):
        (tmp_path / "trace.json").write_text(json.dumps(data), encoding="utf-16")
        told = cli("play", pack, "--trace", tmp_path / "trace.json").stdout
        assert told.index("Just over.") < told.index('Stuck at "toll"')
    loop = cli("play", pack, "--trace", "-", "--finding", "2", input=json.dumps(report))
    assert 'The trace ends at "spin".' in loop.stdout


START = {"cave": "shaft", "roll": 1}
JUMP = {"paragraph": "ledge", "choice": 1}


def test_spaces_around_an_id_and_a_decimal_point_do_not_count(cli, pack):
    trace = [{"cave": " shaft", "roll": 1.0}, {"paragraph": "ledge ", "choice": 3.0}]
    assert "ends in failure" in cli("play", pack, "--trace", "-", input=json.dumps(trace)).stdout


@pytest.mark.parametrize(
    ("trace", "said"),
    [
        ({"diagnostics": []}, "has 0 traces"),
        ([{"paragraph": "ledge"}], "must open with a `cave`"),
        ([START | {"roll": 7}], "`roll` must be"),
        ([START | {"holding": {"gold": 1}}], 'no thing called "gold"'),
        ([START | {"party": {"skills": [{}]}}], "the skills are"),
        ([START, 3], "step 2"),
        ([START, {"paragraph": "toll"}], 'leads to "ledge"'),
        ([START, JUMP | {"choice": 2}], "choice 2 is not open"),
        ([START, JUMP | {"paid": [1]}], "bonus 1 cannot be paid"),
        ([START, JUMP | {"outcome": 5}], "cannot be paid for"),
        ([START, JUMP, START], "has not ended"),
        ([START, JUMP | {"choice": 3}, JUMP], "is over before"),
    ],
)
def test_a_trace_that_does_not_fit_is_refused_with_its_step(cli, pack, trace, said):
    result = cli("play", pack, "--trace", "-", input=json.dumps(trace))
    assert result.exit_code == 2 and said in result.stderr
